"""The tools that list CPUs and memory."""

from __future__ import annotations

import json

from bot.cluster.files.procfs import CPU_FLAGS, CPU_MODEL
from bot.cluster.model.devices import NUMA_CPUS
from bot.cluster.model.hardware import CPUS, MEMORY_MIB
from bot.cluster.model.processes import host_load, processes
from bot.cluster.tools.calls import NotSimulated, ToolCall
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.host.sensors import serial_number
from bot.cluster.tools.layout import columns, lines


@tool(
    "lstopo lstopo-no-graphics hwloc-ls",
    "show which devices are near which CPUs",
    "no-graphics of= physical|p logical|l",
)
def lstopo(call: ToolCall) -> str:
    call.choose({"console": 0}, call.get("of", "console"), "--of")
    out = [f"Machine ({MEMORY_MIB // 1_024}GB total)"]
    for index in range(2):
        out += [f"  Package L#{index}", f"    NUMANode L#{index} (P#{index} {MEMORY_MIB // 2_048}GB)"]
        for gpu, adapter in zip(call.node.gpus[4 * index :][:4], call.node.adapters[4 * index :], strict=False):
            out += [
                "    HostBridge",
                "      PCIBridge",
                f"        PCI {adapter.address[5:]} (InfiniBand)",
                f'          OpenFabrics "{adapter.name}"',
                f"        PCI {gpu.address[5:]} (3D)",
            ]
    return lines(out)


@tool("lscpu", "describe the CPUs", "extended|e parse|p json|J")
def lscpu(call: ToolCall) -> str:
    if "parse" in call:
        return lines(
            ["# CPU,Core,Socket,Node", *(f"{cpu},{cpu % 112},{cpu // 56 % 2},{cpu // 56 % 2}" for cpu in range(CPUS))]
        )
    if "extended" in call:
        rows = ((cpu, cpu // 56 % 2, cpu // 56 % 2, cpu % 112, "yes") for cpu in range(CPUS))
        return columns([("CPU", "NODE", "SOCKET", "CORE", "ONLINE"), *rows], right=range(5))
    about = {
        "Architecture": "x86_64",
        "CPU op-mode(s)": "32-bit, 64-bit",
        "Byte Order": "Little Endian",
        "CPU(s)": CPUS,
        "On-line CPU(s) list": f"0-{CPUS - 1}",
        "Vendor ID": "GenuineIntel",
        "Model name": CPU_MODEL,
        "Thread(s) per core": 2,
        "Core(s) per socket": 56,
        "Socket(s)": 2,
        "CPU max MHz": "3800.0000",
        "CPU min MHz": "800.0000",
        "Flags": CPU_FLAGS,
        "L2 cache": "224 MiB (112 instances)",
        "L3 cache": "210 MiB (2 instances)",
        "NUMA node(s)": 2,
        "NUMA node0 CPU(s)": NUMA_CPUS[0],
        "NUMA node1 CPU(s)": NUMA_CPUS[1],
    }
    if "json" in call:
        return json.dumps(
            {"lscpu": [{"field": f"{name}:", "data": str(value)} for name, value in about.items()]}, indent=3
        )
    return lines(f"{name + ':':<33}{value}" for name, value in about.items())


@tool("nproc", "count the CPUs", "all")
def nproc(call: ToolCall) -> str:
    return str(CPUS)


@tool("numactl", "show the NUMA nodes", "hardware|H show|s")
def numactl(call: ToolCall) -> str:
    if "show" in call:
        return f"policy: default\npreferred node: current\nphyscpubind: {' '.join(map(str, range(CPUS)))}\ncpubind: 0 1\nnodebind: 0 1\nmembind: 0 1"
    if "hardware" not in call:
        raise NotSimulated(" ".join(call.words))
    free = host_load(processes(call.cluster, call.node)).free_mib // 2
    nodes = (
        f"node {index} cpus: {' '.join(str(cpu) for cpu in range(CPUS) if cpu // 56 % 2 == index)}\nnode {index} size: {MEMORY_MIB // 2} MB\nnode {index} free: {free} MB"
        for index in range(2)
    )
    return lines(
        ["available: 2 nodes (0-1)", *nodes, "node distances:", "node   0   1", "  0:  10  21", "  1:  21  10"]
    )


@tool("numastat", "count memory allocations by NUMA node", "m c z p=")
def numastat(call: ToolCall) -> str:
    running = processes(call.cluster, call.node)
    if wanted := call.get("p", call.word(0)):
        found = [each for each in running if wanted == str(each.pid) or wanted in each.name]
        return _by_node(
            "process memory", [(f"{each.pid} ({each.name})", each.resident_mib, each.gpu) for each in found]
        )
    if "m" in call:
        free = host_load(running).free_mib
        return _by_node(
            "system memory",
            [("MemTotal", MEMORY_MIB, None), ("MemFree", free, None), ("MemUsed", MEMORY_MIB - free, None)],
        )
    hits = (call.cluster.now - call.node.booted) * 9_100
    counts = {
        "numa_hit": hits,
        "numa_miss": 0,
        "numa_foreign": 0,
        "interleave_hit": 2_814,
        "local_node": hits - hits // 400,
        "other_node": hits // 400,
    }
    return lines(
        [f"{'':16}{'node0':>16}{'node1':>16}", *(f"{name:<16}{count:16}{count:16}" for name, count in counts.items())]
    )


def _by_node(title: str, sizes: list[tuple[str, int, int | None]]) -> str:
    """A GPU's process has its memory beside that GPU. Any other memory is spread evenly."""
    rows = [("", "Node 0", "Node 1", "Total")]
    for name, mib, gpu in sizes:
        first = mib / 2 if gpu is None else mib * (gpu < 4)
        rows.append((name, f"{first:.2f}", f"{mib - first:.2f}", f"{mib:.2f}"))
    return f"Per-node {title} usage (in MBs)\n" + columns(rows, 4, (1, 2, 3))


@tool("lsmem", "show how much memory is online", "summary")
def lsmem(call: ToolCall) -> str:
    return "Memory block size:         2G\nTotal online memory:       2T\nTotal offline memory:      0B"


@tool("swapon", "list the swap space, of which there is none", "show summary|s")
def swapon(call: ToolCall) -> str:
    call.no_words()
    return ""


@tool("edac-util ras-mc-ctl", "count the host memory's errors", "verbose|v summary errors")
def memory_errors(call: ToolCall) -> str:
    return "edac-util: No errors to report." if call.name == "edac-util" else "No Memory errors.\n\nNo MCE errors."


@tool("dmidecode", "describe the server", "string|s= type|t= quiet|q")
def dmidecode(call: ToolCall) -> str:
    strings = {
        "system-manufacturer": "Lab Systems",
        "system-product-name": "HGX H100 8-GPU",
        "system-serial-number": serial_number(call.node),
        "baseboard-serial-number": f"B{serial_number(call.node)}",
        "chassis-serial-number": f"C{serial_number(call.node)}",
        "baseboard-manufacturer": "Lab Systems",
        "bios-vendor": "Lab Systems",
        "bios-version": "1.4.2",
        "bios-release-date": "06/11/2024",
        "processor-version": f"{CPU_MODEL}\n{CPU_MODEL}",
    }
    if "string" in call:
        return call.choose(strings, call.get("string"), "-s")
    bios = "BIOS Information\n\tVendor: Lab Systems\n\tVersion: 1.4.2\n\tRelease Date: 06/11/2024\n"
    system = f"System Information\n\tManufacturer: Lab Systems\n\tProduct Name: HGX H100 8-GPU\n\tSerial Number: {serial_number(call.node)}\n"
    memory = lines(
        f"Memory Device\n\tSize: 64 GB\n\tLocator: CPU{slot // 16}_DIMM{slot % 16}\n\tType: DDR5\n\tSpeed: 4800 MT/s\n"
        for slot in range(32)
    )
    processors = lines(
        f"Processor Information\n\tSocket Designation: CPU{index}\n\tVersion: {CPU_MODEL}\n\tMax Speed: 3800 MHz\n\tCore Count: 56\n\tThread Count: 112\n"
        for index in range(2)
    )
    board = (
        f"Base Board Information\n\tManufacturer: Lab Systems\n\tSerial Number: {strings['baseboard-serial-number']}\n"
    )
    pages = {
        **dict.fromkeys(("processor", "4"), processors),
        **dict.fromkeys(("baseboard", "2"), board),
        "bios": bios,
        "0": bios,
        "system": system,
        "1": system,
        "memory": memory,
        "17": memory,
        "": lines([bios, system, board, processors, memory]),
    }
    return "# dmidecode 3.3\nSMBIOS 3.5.0 present.\n\n" + call.choose(pages, call.get("type"), "-t")


@tool("cpupower", "show the CPUs' frequency policy", "cpu|c= policy|p", words="frequency-info")
def cpupower(call: ToolCall) -> str:
    shown = 'analyzing CPU 0:\n  driver: intel_pstate\n  hardware limits: 800 MHz - 3.80 GHz\n  available cpufreq governors: performance powersave\n  current policy: The governor "performance" may decide which speed to use.\n  current CPU frequency: 2.90 GHz'
    return call.choose({"frequency-info": shown}, call.word(0))
