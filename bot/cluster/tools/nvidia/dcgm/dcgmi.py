"""dcgmi's grammar, and its subcommands that describe the node."""

from __future__ import annotations

from collections.abc import Callable

from bot.cluster.model.devices import NUMA_CPUS
from bot.cluster.model.hardware import GPU_NAME, GPU_WATTS, NVLINKS, VBIOS, Gpu
from bot.cluster.shell import Printed
from bot.cluster.tools.calls import ToolCall, ToolFailure
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.layout import lines
from bot.cluster.tools.nvidia.dcgm.diagnostics import diag, health
from bot.cluster.tools.nvidia.dcgm.monitoring import dmon, profile
from bot.cluster.tools.nvidia.dcgm.reports import VERSION, box, gpus_named
from bot.cluster.tools.nvidia.fields import bus_id


@tool(
    "dcgmi",
    "watch and test this node's GPUs",
    None,
    words="discovery -l, diag -r 1..4 [-i GPUS], health -c|-s a, dmon -e FIELDS|-l, nvlink -s, group -l, profile -l, topo, config --get",
    on="gpu",
)
def dcgmi(call: ToolCall) -> str | Printed:
    if call.word(0) in ("-v", "--version"):
        return f"\ndcgmi  version: {VERSION}"
    options, subcommand = call.choose(SUBCOMMANDS, call.word(0))
    if not call.node.runs("nvidia-dcgm"):
        raise ToolFailure("Error: unable to establish a connection to the specified host: localhost", 255)
    call = call.parse(f"{options} group|g= host=", call.words[1:])
    call.choose(dict.fromkeys(("localhost", "127.0.0.1", call.node.name)), call.get("host", "localhost"), "--host")
    return subcommand(call)


def _discovery(call: ToolCall) -> str:
    gpus, rule = [gpu for gpu in gpus_named(call) if gpu.on_bus], f"+--------+{'-' * 70}+"
    if "info" in call:
        return "".join(box((f"GPU ID: {gpu.index}", "Device Information"), _attributes(gpu)) for gpu in gpus)
    out = [f"{len(gpus)} GPUs found.", rule, f"| GPU ID | {'Device Information':<68} |", rule]
    for gpu in gpus:
        about = (f"Name: {GPU_NAME}", f"PCI Bus ID: {bus_id(gpu)}", f"Device UUID: {gpu.uuid}")
        out += [*(f"| {'' if at else gpu.index:<6} | {text:<68} |" for at, text in enumerate(about)), rule]
    return lines([*out, "4 NvSwitches found."])


def _nvlink(call: ToolCall) -> str:
    if "errors" in call:
        named = call.get("gpuid", call.get("group"))
        broken = any(gpu.broken_nvlink is not None for gpu in call.node.gpus if str(gpu.index) == named)
        counts = {"CRC FLIT Error": 65_535, "CRC Data Error": 0, "Replay Error": 4_812, "Recovery Error": 3}
        return box(
            ("NVLINK Error Counts", f"GPU {named}, all links"),
            ((name, str(count * broken)) for name, count in counts.items()),
        )
    out = ["+----------------------+", "|  NvLink Link Status  |", "+----------------------+", "GPUs:"]
    for gpu in call.node.gpus:
        out += [
            f"    gpuId {gpu.index}:",
            "        " + " ".join("D" if link == gpu.broken_nvlink or not gpu.on_bus else "U" for link in range(18)),
        ]
    return lines([*out, "", "Key: Up=U, Down=D, Disabled=X, Not Supported=_"])


def _groups(call: ToolCall) -> str:
    entities = ", ".join(f"GPU {gpu.index}" for gpu in call.node.gpus if gpu.on_bus)
    return box(
        ("GROUPS", "1 group found."),
        [("Group ID", "0"), ("Group Name", "DCGM_ALL_SUPPORTED_GPUS"), ("Entities", entities)],
    )


def _attributes(gpu: Gpu) -> list[tuple[str, str]]:
    return [
        ("Device Name", GPU_NAME),
        ("PCI Bus ID", bus_id(gpu)),
        ("UUID", gpu.uuid),
        ("Serial Number", gpu.serial),
        ("VBIOS", VBIOS),
        ("Current Power Limit (W)", str(gpu.power_limit)),
        ("Default Power Limit (W)", str(GPU_WATTS)),
    ]


def _topology(call: ToolCall) -> str:
    def rows(gpu: Gpu) -> list[tuple[str, str]]:
        others = (each for each in call.node.gpus if each is not gpu and each.on_bus)
        links = ((each, NVLINKS - ({gpu.broken_nvlink, each.broken_nvlink} != {None})) for each in others)
        peers = ((f"To GPU {each.index}", f"Connected via {count} NVLINKs") for each, count in links)
        return [("CPU Core Affinity", NUMA_CPUS[gpu.numa]), *peers]

    return "".join(
        box(("Topology Information", f"GPU ID: {gpu.index}"), rows(gpu)) for gpu in gpus_named(call) if gpu.on_bus
    )


def _settings(call: ToolCall) -> str:
    limits = {gpu.power_limit for gpu in call.node.gpus}
    limit = str(limits.pop()) if len(limits) == 1 else "**** (non-homogenous)"
    return box(
        ("Field", "Current"), [("Compute Mode", "Unrestricted"), ("ECC Mode", "Enabled"), ("Power Limit", limit)]
    )


SUBCOMMANDS: dict[str, tuple[str, Callable[[ToolCall], str | Printed]]] = {
    "discovery": ("list|l info|i= gpu-id|gpuid= verbose|v", _discovery),
    "diag": ("run|r= gpu-id|i|gpuList= json|j verbose|v fail-early parameters|p=", diag),
    "health": ("check|c set|s= fetch|f json|j", health),
    "dmon": ("field-id|e= count|c= delay|d= gpu-id|i|entity-id= list|l", dmon),
    "nvlink": ("link-status|s errors|e gpuid=", _nvlink),
    "group": ("list|l info|i", _groups),
    "profile": ("list|l gpu-id|i|entity-id=", profile),
    "topo": ("gpu-id|gpuid=", _topology),
    "fieldgroup": ("list|l", lambda call: box(("FIELD GROUPS", "0 groups made by users."), [])),
    "config": ("get", _settings),
}
