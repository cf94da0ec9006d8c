"""The kernel's modules, settings and limits."""

from __future__ import annotations

import re

from bot.cluster.files.procfs import OPEN_FILES, SYSCTLS, modules
from bot.cluster.files.settings import SLURM_VERSION
from bot.cluster.model import operations
from bot.cluster.model.hardware import CPUS, KERNEL, MEMORY_MIB
from bot.cluster.model.processes import SHELL_PID, processes
from bot.cluster.tools.calls import NotSimulated, ToolCall, ToolFailure
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.host.processes import process_with
from bot.cluster.tools.layout import columns, lines


@tool("lsmod", "list the kernel's modules")
def lsmod(call: ToolCall) -> str:
    return lines(
        [
            "Module                  Size  Used by",
            *(
                f"{name:<19} {size:8}  {len(users)} {','.join(users)}".rstrip()
                for name, size, users in modules(call.node)
            ),
        ]
    )


def _module(call: ToolCall, spelt: str) -> str:
    name = spelt.replace("-", "_")
    if name not in call.node.modules | (operations.NVIDIA_MODULES | {"nouveau"} if call.node.gpus else set()):
        raise NotSimulated(spelt, "`lsmod` lists the modules of the lab.")
    return name


@tool("modinfo", "describe a module as it is on disk", "field|F= filename|n", words="MODULE")
def modinfo(call: ToolCall) -> str:
    name = _module(call, call.word(0))
    version = {"nvi": call.node.installed_driver, "lus": "2.15.5", "lne": "2.15.5"}.get(name[:3], "24.04-0.7.0")
    about = {
        "filename": f"/lib/modules/{KERNEL}/updates/dkms/{name.replace('nvidia_', 'nvidia-')}.ko",
        "version": version,
        "license": "NVIDIA" if name == "nvidia" else "Dual BSD/GPL",
        "name": name,
        "vermagic": f"{KERNEL} SMP mod_unload modversions",
    }
    if "filename" in call:
        return about["filename"]
    return (
        call.choose(about, call.get("field"), "-F")
        if "field" in call
        else lines(f"{key + ':':<16}{value}" for key, value in about.items())
    )


@tool(
    "modprobe rmmod",
    "load or unload a module of the GPU driver",
    "remove|r all|a verbose|v",
    words="MODULE...",
    acts=True,
)
def modprobe(call: ToolCall) -> str:
    node, unloading = call.node, call.name == "rmmod" or "remove" in call
    for spelt in call.words:
        if unloading and spelt.replace("-", "_") in ("nvidia_drm", "nvidia_modeset"):
            continue
        name = _module(call, spelt)
        if not name.startswith(("nvidia", "nouveau")) and unloading:
            raise ToolFailure(f"rmmod: ERROR: Module {name} is in use")
        if unloading:
            _unload(call, name)
        elif name == "nouveau" or "nouveau" in node.modules:
            raise ToolFailure(f"modprobe: ERROR: could not insert '{name}': No such device")
        elif "nvidia" not in node.modules:
            operations.load_driver(node)
        else:
            node.modules.add(name)
            for job in call.cluster.jobs_on(node):
                call.terminal.note(
                    f"NCCL chose its paths when job {job.id} started. Only a new start will use this module."
                )
    return ""


def _unload(call: ToolCall, name: str) -> None:
    node = call.node
    users = next((users for each, _, users in modules(node) if each == name), [])
    holders = [
        each.name
        for each in processes(call.cluster, node)
        if each.gpu is not None or (name == "nvidia" and each.unit.startswith("nvidia"))
    ]
    if users or (holders and name != "nouveau"):
        call.terminal.note(f"It is held by {', '.join(dict.fromkeys(users or holders))}.")
        raise ToolFailure(f"rmmod: ERROR: Module {name} is in use{' by: ' * bool(users)}{' '.join(users)}")
    node.modules.discard(name)
    if name == "nouveau":
        # The driver's pod keeps retrying, and now succeeds.
        operations.load_driver(node)
        for unit in ("nvidia-persistenced", "nvidia-fabricmanager", "nvidia-dcgm"):
            operations.start_service(call.cluster, node, unit)


@tool("dkms", "list the modules that were built for this kernel", words="status")
def dkms(call: ToolCall) -> str:
    built = [
        "lustre-client-modules/2.15.5",
        "mlnx-ofed-kernel/24.04.OFED.24.04.0.7.0.1",
        *([f"nvidia/{call.node.installed_driver}"] if call.node.gpus else []),
    ]
    return call.choose({"status": lines(f"{name}, {KERNEL}, x86_64: installed" for name in built)}, call.word(0))


@tool("update-initramfs", "rebuild the boot image", "u k=")
def update_initramfs(call: ToolCall) -> str:
    return f"update-initramfs: Generating /boot/initrd.img-{KERNEL}"


@tool("sysctl", "show the kernel's settings", "all|a values|n", words="NAME")
def sysctl(call: ToolCall) -> str:
    under = ([name for name in SYSCTLS if name.startswith(f"{word}.")] or [word] for word in call.words)
    names = sorted(SYSCTLS) if "all" in call else [name for found in under for name in found]
    return lines(f"{'' if 'values' in call else f'{name} = '}{call.choose(SYSCTLS, name)}" for name in names)


@tool("ulimit", "show this shell's limits. Under srun, they are the job's", "a l n s u c m v H S")
def ulimit(call: ToolCall) -> str:
    if call.words == ["unlimited"] and call.given.keys() == {"l"} and "SLURM_JOB_ID" not in call.invocation.environment:
        return ""
    call.no_words()
    in_job = "SLURM_JOB_ID" in call.invocation.environment and call.node.memlock is not None
    limits = {
        "c": ("core file size", "blocks, ", "unlimited"),
        "l": ("max locked memory", "kbytes, ", call.node.memlock if in_job else "unlimited"),
        "m": ("max memory size", "kbytes, ", "unlimited"),
        "n": ("open files", "", OPEN_FILES),
        "s": ("stack size", "kbytes, ", "unlimited" if "H" in call else 8_192),
        "u": ("max user processes", "", 8_254_871),
        "v": ("virtual memory", "kbytes, ", "unlimited"),
    }
    asked = {letter: limit for letter, limit in limits.items() if letter in call or "a" in call}
    if len(asked) < 2:
        return str(next(iter(asked.values()))[2]) if asked else "unlimited"
    return lines(f"{name:<20}{f'({unit}-{letter})':>20} {value}" for letter, (name, unit, value) in asked.items())


@tool("prlimit", "show a process's limits", "pid|p= memlock|l nofile|n")
def prlimit(call: ToolCall) -> str:
    call.no_words()
    pid = process_with(call, call.get("pid", str(SHELL_PID))).pid
    names = {
        "Max locked memory": "MEMLOCK",
        "Max open files": "NOFILE",
        "Max processes": "NPROC",
        "Max stack size": "STACK",
    }
    limits = (re.split(r"  +", row.strip()) for row in (call.read(f"/proc/{pid}/limits") or "").splitlines()[1:])
    rows = sorted((names[what], what.lower(), *rest) for what, *rest in limits)
    asked = [row for row in rows if row[0].lower() in call] or rows
    return columns([("RESOURCE", "DESCRIPTION", "SOFT", "HARD", "UNITS"), *asked], right=(2, 3))


@tool("mokutil", "show whether Secure Boot is on", "sb-state")
def mokutil(call: ToolCall) -> str:
    return "SecureBoot disabled"


@tool("ldconfig", "list the GPU libraries that programs can load", "print-cache|p", on="gpu")
def ldconfig(call: ToolCall) -> str:
    names = ("libnvidia-ml.so.1", "libnccl.so.2", "libibverbs.so.1", "libcudart.so.12", "libcuda.so.1")
    return lines(f"\t{name} (libc6,x86-64) => /lib/x86_64-linux-gnu/{name}" for name in names if call.given)


@tool("slurmd", "show the hardware that slurmd finds", "C G version|V", on="slurm")
def slurmd(call: ToolCall) -> str:
    gpus = (
        f"slurmd: Gres Name=gpu Type=h100 Count=1 Index={gpu.index} File=/dev/nvidia{gpu.index}"
        for gpu in call.node.gpus
        if gpu.on_bus
    )
    found = f"NodeName={call.node.name} CPUs={CPUS} Boards=1 SocketsPerBoard=2 CoresPerSocket=56 ThreadsPerCore=2 RealMemory={MEMORY_MIB}"
    return call.choose({"C": found, "G": lines(gpus), "version": f"slurm {SLURM_VERSION}"}, next(iter(call.given), ""))
