"""nvidia-smi: its table, its queries, and the settings that it changes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from uuid import UUID, uuid5

from bot.cluster.model.hardware import CUDA, GPU_MHZ, GPU_MIB, GPU_NAME, GPU_WATTS, Gpu
from bot.cluster.model.operations import reset_gpu
from bot.cluster.model.readings import read_gpu
from bot.cluster.model.scheduling import MIG_PROFILES, mig_profile
from bot.cluster.model.state import stamp
from bot.cluster.shell import Printed
from bot.cluster.tools.calls import NotSimulated, ToolCall, ToolFailure
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.layout import lines
from bot.cluster.tools.nvidia import fields
from bot.cluster.tools.nvidia.fields import bus_id, gpu_fields, gpu_processes, present_gpus
from bot.cluster.tools.nvidia.report import report, xml_report
from bot.cluster.tools.nvidia.subcommands import SUBCOMMANDS

OPTIONS = (
    "list-gpus|L id|i= query|q|a display|d= query-gpu= query-compute-apps= query-remapped-rows= query-retired-pages= format="
    " query-accounted-apps= query-supported-clocks= xml-format|x"
    " loop|l= loop-ms|-lms= filename|f= power-limit|-pl= persistence-mode|-pm= gpu-reset|r lock-gpu-clocks|-lgc="
    " reset-gpu-clocks|-rgc reset-applications-clocks|-rac help-query-gpu version"
)
SETTINGS = (
    "power-limit",
    "persistence-mode",
    "gpu-reset",
    "lock-gpu-clocks",
    "reset-gpu-clocks",
    "reset-applications-clocks",
)
#: An H100 remaps rows and retires no pages, and accounting is off.
NEVER_ANY = {
    "query-retired-pages": "retired_pages.address retired_pages.timestamp retired_pages.cause",
    "query-accounted-apps": "pid gpu_utilization gpu_util mem_utilization mem_util max_memory_usage time",
}
WORDS = "topo -m, nvlink -s|-e|-c|-R|-gt d, dmon [-s pucmet], pmon [-s um], mig -lgi|-lgip"
HEAD = """\
|-----------------------------------------+------------------------+----------------------+
| GPU  Name                 Persistence-M | Bus-Id          Disp.A | Volatile Uncorr. ECC |
| Fan  Temp   Perf          Pwr:Usage/Cap |           Memory-Usage | GPU-Util  Compute M. |
|                                         |                        |               MIG M. |
|=========================================+========================+======================|"""
PROCESSES = """\
| Processes:                                                                              |
|  GPU   GI   CI        PID   Type   Process name                              GPU Memory |
|        ID   ID                                                               Usage      |
|=========================================================================================|"""
RULE = f"+{'-' * 89}+"


def _prepare(words: list[str]) -> list[str]:
    """A subcommand has options of its own, and -l may come without its interval."""
    if words and not words[0].startswith("-"):
        return ["--", *words]
    return [
        "--loop=5" if word in ("-l", "--loop") and not "".join(words[at + 1 : at + 2]).isdigit() else word
        for at, word in enumerate(words)
    ]


@tool(
    "nvidia-smi",
    "show and set the state of this node's GPUs",
    OPTIONS,
    words=WORDS,
    on="gpu",
    prepare=_prepare,
)
def nvidia_smi(call: ToolCall) -> Printed:
    fields.need_driver(call.node)
    if call.words:
        options, subcommand = call.choose(SUBCOMMANDS, call.words[0])
        call = call.parse(options, call.words[1:])
        call.no_words()
        text = subcommand(call)
    elif call.given.keys() & SETTINGS:
        call.terminal.unsettled = True
        text = lines([*(_change(call, gpu) for gpu in present_gpus(call)), "All done."]) if present_gpus(call) else ""
    else:
        looping = "loop" in call or "loop-ms" in call
        text = "".join(_show(call, sample * call.number("loop", 1)) for sample in call.samples(None if looping else 1))
    if "filename" in call:
        call.write(call.get("filename"), text)
        text = ""
    lost = lines(
        f"Unable to determine the device handle for GPU{gpu.index}: {gpu.address.upper()}: Unknown Error"
        for gpu in fields.chosen_gpus(call)
        if not gpu.on_bus
    )
    return Printed(text, lost, 15 if lost else 0)


def _show(call: ToolCall, later: int) -> str:
    cluster, node, gpus = call.cluster, call.node, present_gpus(call)
    if "version" in call:
        return f"NVIDIA-SMI version  : {node.installed_driver}\nNVML version        : {node.installed_driver.rpartition('.')[0]}\nDRIVER version      : {node.loaded_driver}\nCUDA Version        : {CUDA}\n"
    if "list-gpus" in call:
        return lines(row for gpu in gpus for row in _listed(gpu, mig_profile(node)))
    if "query" in call and not {"xml-format", "display"} <= call.given.keys():
        return xml_report(call, later) if "xml-format" in call else report(call, later)
    if "display" in call or "xml-format" in call:
        raise ToolFailure("Invalid combination of input arguments. Please run 'nvidia-smi -h' for help.", 2)
    option = next((name for name in call.given if "query-" in name), None)
    if not option:
        return _table(call, later)
    rows = [gpu_fields(cluster, node, gpu, later) for gpu in gpus]
    blank = dict(rows[0]) if rows else gpu_fields(cluster, node, node.gpus[0])
    if option == "help-query-gpu":
        return lines(f'"{name}"' for name in blank)
    if option == "query-compute-apps":
        blank |= {"pid": 0, "process_name": "", "used_gpu_memory": "0 MiB"}
        by_index = {row["index"]: row for row in rows}
        rows = [
            by_index[each.gpu]
            | {"pid": each.pid, "process_name": each.command.split()[0], "used_gpu_memory": f"{each.gpu_mib} MiB"}
            for each in gpu_processes(call)
        ]
    if option in NEVER_ANY:
        blank, rows = blank | dict.fromkeys(NEVER_ANY[option].split(), ""), []
    if option == "query-supported-clocks":
        blank |= {"memory": "0 MHz", "graphics": "0 MHz"}
        rows = [row | {"memory": "2619 MHz", "graphics": f"{mhz} MHz"} for row in rows for mhz in fields.CLOCKS]
    return _csv(call, option, blank, rows, titled=not later)


def _listed(gpu: Gpu, profile: str) -> list[str]:
    slices = (
        f"  MIG {profile:<11} Device {number:2}: (UUID: MIG-{uuid5(UUID(gpu.uuid[4:]), f'{profile}/{number}')})"
        for number in range(MIG_PROFILES.get(profile, 0))
    )
    return [f"GPU {gpu.index}: {GPU_NAME} (UUID: {gpu.uuid})", *slices]


def _csv(
    call: ToolCall, option: str, blank: Mapping[str, object], rows: Sequence[Mapping[str, object]], *, titled: bool
) -> str:
    form = call.listed("format")
    if "csv" not in form or set(form) - {"csv", "noheader", "nounits"}:
        raise ToolFailure("\"--format=\" switch is missing or invalid. Please run 'nvidia-smi -h' for help.", 2)
    aliases = fields.ALIASES | ({"name": "process_name"} if option == "query-compute-apps" else {})
    aliases |= {"mem": "memory", "gr": "graphics"}
    names = [aliases.get(name, name).replace("_throttle_", "_event_") for name in call.listed(option)]
    if unknown := [name for name in names if name not in blank]:
        raise NotSimulated(f"--{option}={unknown[0]}", "`nvidia-smi --help-query-gpu` lists the fields.")
    units = {name: unit for name in names if (unit := str(blank[name]).rpartition(" ")[2]) in fields.UNITS}
    # The queries of other things than GPUs name a GPU's fields apart.
    own = {} if option == "query-gpu" else {name: spelt for spelt, name in aliases.items() if spelt.startswith("gpu_")}
    titles = ", ".join(f"{name} [{units[name]}]" if name in units else own.get(name, name) for name in names)
    out = [titles] if titled and "noheader" not in form else []
    for row in rows:
        out.append(
            ", ".join(
                str(row[name]).split()[0] if name in units and "nounits" in form else str(row[name]) for name in names
            )
        )
    return lines(out)


def _table(call: ToolCall, later: int) -> str:
    node = call.node
    out = [
        stamp(call.now + later, "%a %b %e %T %Y"),
        RULE,
        f"| NVIDIA-SMI {node.installed_driver:<22} Driver Version: {node.loaded_driver:<14} CUDA Version: {CUDA:<8} |",
        HEAD,
    ]
    for gpu in present_gpus(call):
        now = read_gpu(call.cluster, node, gpu, later)
        out += [
            f"| {gpu.index:3}  {GPU_NAME:<30} {'On ' if gpu.persistent else 'Off'} |   {bus_id(gpu)} Off | {gpu.uncorrected:20} |",
            f"| N/A  {now.celsius:3}C    P0 {now.watts:15.0f}W / {gpu.power_limit:4}W | {now.used_mib:7}MiB / {GPU_MIB:6}MiB | {now.utilisation:6}%      Default |",
            f"|{'':41}|{'':24}| {'Enabled' if mig_profile(node) else 'Disabled':>20} |",
            f"+{'-' * 41}+{'-' * 24}+{'-' * 22}+",
        ]
    running = [
        f"| {each.gpu:4}   N/A  N/A {each.pid:9}      C   {each.command.split()[0]:<41} {each.gpu_mib:7}MiB |"
        for each in gpu_processes(call)
    ]
    return lines([*out, "", RULE, PROCESSES, *(running or [f"|{'  No running processes found':<89}|"]), RULE])


def _change(call: ToolCall, gpu: Gpu) -> str:
    name = f"GPU {bus_id(gpu)}"
    if "power-limit" in call:
        before, watts = gpu.power_limit, call.integer(call.get("power-limit").partition(".")[0])
        if not 200 <= watts <= GPU_WATTS:
            raise ToolFailure(
                f"Provided power limit {watts:.2f} W is not a valid power limit which should be between 200.00 W and {GPU_WATTS:.2f} W for {name}",
                2,
            )
        gpu.power_limit = watts
        return f"Power limit for {name} was set to {watts:.2f} W from {before:.2f} W."
    if "persistence-mode" in call:
        gpu.persistent = call.choose(
            {"1": True, "ENABLED": True, "0": False, "DISABLED": False}, call.get("persistence-mode").upper(), "-pm"
        )
        return f"{'Enabled' if gpu.persistent else 'Disabled'} persistence mode for {name}."
    if "lock-gpu-clocks" in call:
        low, _, high = call.get("lock-gpu-clocks").partition(",")
        gpu.clock_limit = max(345, min(GPU_MHZ, call.integer(high or low))) // 15 * 15
        return f'GPU clocks set to "(gpuClkMin {call.integer(low)}, gpuClkMax {gpu.clock_limit})" for {name}'
    if "gpu-reset" not in call:
        gpu.clock_limit = GPU_MHZ if "reset-gpu-clocks" in call else gpu.clock_limit
        return f"Clocks were reset for {name}."
    if any(each.gpu == gpu.index for each in gpu_processes(call)):
        raise ToolFailure(f"The following GPUs could not be reset:\n  {name}: In use by another client", 255)
    reset_gpu(gpu)
    call.terminal.wait(15)
    return f"{name} was successfully reset."
