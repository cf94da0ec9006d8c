"""top, free, vmstat and the other views of a host's load."""

from __future__ import annotations

from bot.cluster.model.devices import interfaces
from bot.cluster.model.hardware import CPUS, KERNEL, MEMORY_MIB, Process
from bot.cluster.model.processes import HostLoad, host_load, load_averages, processes
from bot.cluster.model.state import OPERATOR, stamp
from bot.cluster.tools.calls import NotSimulated, ToolCall
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.host.processes import cpu_seconds, virtual_kib
from bot.cluster.tools.layout import columns, human, lines


def _load(call: ToolCall) -> HostLoad:
    return host_load(processes(call.cluster, call.node))


def _repeats(call: ToolCall) -> range:
    """From an interval and a count at the end of the line."""
    numbers = [call.integer(word) for word in call.words if word.isdecimal()]
    if not numbers:
        return range(1)
    return call.samples(numbers[1] if numbers[1:] else None)


def _banner(call: ToolCall) -> str:
    return f"Linux {KERNEL} ({call.node.name}) \t{stamp(call.now, '%D')} \t_x86_64_\t({CPUS} CPU)\n"


def _summary(call: ToolCall) -> str:
    age, averages = call.cluster.now - call.node.booted, load_averages(call.cluster, call.node, _load(call))
    days = f"{age // 86_400} day{'s' * (age >= 172_800)}, " if age >= 86_400 else ""
    rest = f"{age // 3_600 % 24:2}:{age // 60 % 60:02}" if age % 86_400 >= 3_600 else f"{age // 60 % 60} min"
    return f"{stamp(call.now, '%T')} up {days}{rest},  1 user,  load average: {', '.join(averages)}"


@tool("uptime", "show the time since boot, and the load", "pretty|p since|s")
def uptime(call: ToolCall) -> str:
    age = call.cluster.now - call.node.booted
    if "pretty" in call:
        return f"up {age // 86_400} days, {age // 3_600 % 24} hours, {age // 60 % 60} minutes"
    return stamp(call.node.booted, "%F %T") if "since" in call else f" {_summary(call)}"


@tool("w who last", "show who is logged in, and the last boot", "boot|b x n=")
def who(call: ToolCall) -> str:
    if "boot" in call:
        return f"         system boot  {stamp(call.node.booted, '%F %R')}"
    if call.name == "last":
        mine = (
            []
            if call.word(0) == "reboot"
            else [f"{OPERATOR}   pts/0        10.10.0.10       {stamp(call.now - 60, '%a %b %e %R')}   still logged in"]
        )
        return lines(
            [*mine, f"reboot   system boot  {KERNEL[:16]} {stamp(call.node.booted, '%a %b %e %R')}   still running"]
        )
    if call.name == "who":
        return f"{OPERATOR}   pts/0        {stamp(call.now - 60, '%F %R')} (10.10.0.10)"
    return f" {_summary(call)}\nUSER     TTY      FROM             LOGIN@   IDLE   JCPU   PCPU WHAT\n{OPERATOR}   pts/0    10.10.0.10       {stamp(call.now - 60, '%R')}    0.00s  0.02s  0.00s w"


@tool(
    "top",
    "show the busiest processes, once",
    "b n= d= c u|U= p= o= w i",
    prepare=lambda words: [w for at, w in enumerate(words) if words[at - 1 : at] != ["-w"]],
)
def top(call: ToolCall) -> str:
    running = processes(call.cluster, call.node)
    load, busy = host_load(running), sum(each.state == "R" for each in running)
    by_memory = call.choose({"%CPU": False, "%MEM": True, "RES": True}, call.get("o", "%CPU").lstrip("+"), "-o")
    out = [
        f"top - {_summary(call)}",
        f"Tasks: {len(running):3} total, {busy:3} running, {len(running) - busy:3} sleeping,   0 stopped,   0 zombie",
        f"%Cpu(s): {load.user:4.1f} us,  0.0 sy,  0.0 ni, {100 - load.user - load.waiting:4.1f} id, {load.waiting:4.1f} wa,  0.0 hi,  0.0 si,  0.0 st",
        f"MiB Mem : {MEMORY_MIB:.1f} total, {load.free_mib:.1f} free, {load.used_mib:.1f} used, {load.cached_mib:.1f} buff/cache",
        f"MiB Swap:      0.0 total,      0.0 free,      0.0 used. {MEMORY_MIB - load.used_mib:.1f} avail Mem",
        "",
        "    PID USER      PR  NI    VIRT    RES    SHR S  %CPU  %MEM     TIME+ COMMAND",
    ]
    for each in sorted(running, key=lambda each: -(each.resident_mib if by_memory else each.cpu)):
        if "i" in call and not each.cpu:
            continue
        if call.get("u", each.user) == each.user and str(each.pid) in (call.listed("p") or [str(each.pid)]):
            virtual, resident = (
                f"{kib / 2**20:.1f}g" if kib > 999_999 else kib
                for kib in (virtual_kib(each), each.resident_mib * 1_024)
            )
            used = cpu_seconds(call, each)
            out.append(
                f"{each.pid:7} {each.user:<9} 20   0 {virtual:>7} {resident:>6} {min(9_216, each.resident_mib * 512):6} {each.state} {each.cpu:5.1f} {100 * each.resident_mib / MEMORY_MIB:5.1f} {used // 60:3}:{used % 60:02}.00 {each.command if 'c' in call else each.name}"
            )
    return "\n".join(lines(out) for _ in call.samples(call.number("n", 1)))


@tool("free", "show the host's memory", "human|h bytes|b kibi|k mebi|m gibi|g total|t wide|w seconds|s= count|c=")
def free(call: ToolCall) -> str:
    load = _load(call)
    unit = next((size for name, size in (("bytes", 1), ("mebi", 2**20), ("gibi", 2**30)) if name in call), 1_024)
    memory = (MEMORY_MIB, load.used_mib, load.free_mib, 96, load.cached_mib, MEMORY_MIB - load.used_mib)
    rows: dict[str, tuple[int, ...]] = {"Mem:": memory, "Swap:": (0, 0, 0)}
    rows |= {"Total:": memory[:3]} if "total" in call else {}
    titles = ["total", "used", "free", "shared", "buff/cache", "available"]
    if "wide" in call:
        titles[4:5], rows["Mem:"] = ["buffers", "cache"], (*memory[:4], 0, *memory[4:])
    shown = (
        f"{name:<8}"
        + "".join(f" {human(mib * 2**20, 'i') if 'human' in call else mib * 2**20 // unit:>11}" for mib in sizes)
        for name, sizes in rows.items()
    )
    text = lines([" " * 8 + "".join(f"{title:>12}" for title in titles), *shown])
    return "\n".join(text for _ in call.samples(call.number("count", int("seconds" not in call)) or None))


@tool(
    "vmstat",
    "show run queue, memory and CPU use",
    "wide|w unit|S= stats|s timestamp|t one-header|n",
    words="[INTERVAL [COUNT]]",
)
def vmstat(call: ToolCall) -> str:
    running, unit = processes(call.cluster, call.node), call.get("unit", "K")
    load, scale = host_load(running), call.choose({"K": 1_024, "k": 1_024, "M": 1, "m": 1}, unit, "-S")
    if "stats" in call:
        memory = {
            "total memory": MEMORY_MIB,
            "used memory": load.used_mib,
            "free memory": load.free_mib,
            "buffer memory": 0,
        }
        memory |= {"swap cache": load.cached_mib, "total swap": 0, "used swap": 0, "free swap": 0}
        return lines(
            [*(f"{mib * scale:13} {unit} {name}" for name, mib in memory.items()), f"{call.node.booted:13} boot time"]
        )
    states, user, waiting = [each.state for each in running], round(load.user), round(load.waiting)
    row = {
        "r": states.count("R"), "b": states.count("D"),
        "swpd": 0, "free": load.free_mib * scale, "buff": 0, "cache": load.cached_mib * scale,
        "si": 0, "so": 0, "bi": 0, "bo": 36, "in": 900 + 2_100 * user, "cs": 1_400 + 3_300 * user,
        "us": user, "sy": 0, "id": 100 - user - waiting, "wa": waiting, "st": 0,
    }  # fmt: skip
    timed, step = "timestamp" in call, call.integer(call.word(0, "1")) % 3_600
    rows = ([*row.values(), *[stamp(call.now + at * step, "%F %T")] * timed] for at in _repeats(call))
    head = (
        "procs -----------memory---------- ---swap-- -----io---- -system-- ------cpu-----"
        + " -----timestamp-----" * timed
    )
    return f"{head}\n" + columns([[*row, *["UTC"] * timed], *rows], right=range(18))


@tool(
    "iostat", "show the load on local disks. Lustre is not among them", "x z d c m k t y N", words="[INTERVAL [COUNT]]"
)
def iostat(call: ToolCall) -> str:
    load, unit, written = _load(call), "MB" if "m" in call else "kB", 36 / (1_024 if "m" in call else 1)
    cpu = f"avg-cpu:  %user   %nice %system %iowait  %steal   %idle\n        {load.user:7.2f}    0.00    0.00 {load.waiting:7.2f}    0.00 {100 - load.user - load.waiting:7.2f}\n"
    figures = {"tps": 4.0, f"{unit}_read/s": 0, f"{unit}_wrtn/s": written, f"{unit}_dscd/s": 0}
    if "x" in call:
        figures = {
            "r/s": 0,
            f"r{unit}/s": 0,
            "rrqm/s": 0,
            "%rrqm": 0,
            "r_await": 0,
            "rareq-sz": 0,
            "w/s": 4.0,
            f"w{unit}/s": written,
            "wrqm/s": 0,
            "%wrqm": 0,
            "w_await": 0.03,
            "wareq-sz": 9.0,
            "aqu-sz": 0,
            "%util": 0.12,
        }
    disks = columns(
        [
            ("Device", *figures),
            *((name, *(f"{value:.2f}" for value in figures.values())) for name in ("md0", "nvme0n1", "nvme1n1")),
        ],
        3,
        range(1, 15),
    )
    parts = (
        [stamp(call.now, "%D %T")] * ("t" in call)
        + [cpu] * ("c" in call or "d" not in call)
        + [disks] * ("d" in call or "c" not in call)
    )
    return lines([_banner(call), *(part for _ in _repeats(call) for part in parts)])


@tool("mpstat", "show CPU use", "P= u", words="[INTERVAL [COUNT]]")
def mpstat(call: ToolCall) -> str:
    load = _load(call)
    cpus = range(CPUS) if call.get("P").upper() == "ALL" else [call.integer(each) for each in call.listed("P")]
    busy = load.user * CPUS / 100
    shares = [
        ("all", load.user, load.waiting),
        *((str(cpu), 100 * max(0, min(1, busy - cpu)), load.waiting * (cpu >= busy)) for cpu in cpus),
    ]
    out = [
        _banner(call),
        f"{stamp(call.now, '%T')}     CPU    %usr   %nice    %sys %iowait    %irq   %soft  %steal  %guest  %gnice   %idle",
    ]
    for sample in _repeats(call):
        out += [
            f"{stamp(call.now + sample, '%T')} {name:>7} {user:7.2f}    0.00    0.00 {waiting:7.2f}{'    0.00' * 5} {100 - user - waiting:7.2f}"
            for name, user, waiting in shares
        ]
    return lines(out)


@tool("pidstat", "show each process's use of CPU or memory", "u r l h p= C=", words="[INTERVAL [COUNT]]")
def pidstat(call: ToolCall) -> str:
    def figures(each: Process) -> dict[str, object]:
        cpu = f"{each.cpu:.2f}"
        used: dict[str, object] = {
            "%usr": cpu,
            "%system": "0.00",
            "%guest": "0.00",
            "%wait": "0.00",
            "%CPU": cpu,
            "CPU": each.pid % CPUS,
        }
        memory = {
            "VSZ": virtual_kib(each),
            "RSS": each.resident_mib * 1_024,
            "%MEM": f"{100 * each.resident_mib / MEMORY_MIB:.2f}",
        }
        return {
            "UID": call.cluster.uid(each.user),
            "PID": each.pid,
            **(used if "u" in call or "r" not in call else {}),
            **(memory if "r" in call else {}),
        }

    running, pids = processes(call.cluster, call.node), call.listed("p")
    chosen = [each for each in running if pids == ["ALL"] or str(each.pid) in pids or (each.cpu and not pids)]
    titles = ["# Time" if "h" in call else stamp(call.now, "%T"), *figures(running[0]), "Command"]
    rows = (
        [
            call.now + sample if "h" in call else stamp(call.now + sample, "%T"),
            *figures(each).values(),
            each.command if "l" in call else each.name,
        ]
        for sample in _repeats(call)
        for each in chosen
        if call.get("C") in each.name
    )
    return f"{_banner(call)}\n" + columns([titles, *rows], 2, range(1, len(titles) - 1))


@tool("sar", "show CPU, memory or network use", "u r q n=", words="INTERVAL [COUNT]")
def sar(call: ToolCall) -> str:
    if not call.words:
        raise NotSimulated("with no interval", "The lab keeps no history of load.")
    load, age = _load(call), max(1, call.cluster.now - call.node.booted)
    rates = [(each.name, each.received_bytes / age) for each in interfaces(call.node, call.cluster.now)]
    reports: dict[str, tuple[str, list[tuple[object, ...]]]] = {
        "u": ("CPU %user %nice %system %iowait %steal %idle", [("all", load.user, 0.0, 0.0, load.waiting, 0.0, 100 - load.user - load.waiting)]),
        "r": ("kbmemfree kbavail kbmemused %memused kbcached", [(load.free_mib << 10, (MEMORY_MIB - load.used_mib) << 10, load.used_mib << 10, 100 * load.used_mib / MEMORY_MIB, load.cached_mib << 10)]),
        "q": ("ldavg-1 ldavg-5 ldavg-15", [(load.average,) * 3]),
        "DEV": ("IFACE rxpck/s txpck/s rxkB/s txkB/s", [(name, rate / 4_000, rate / 4_000, rate / 1_024, rate / 1_024) for name, rate in rates]),
        "EDEV": ("IFACE rxerr/s txerr/s rxdrop/s txdrop/s", [(name, 0.0, 0.0, 0.0, 0.0) for name, _ in rates]),
        "TCP": ("active/s passive/s iseg/s oseg/s", [(0.0, 0.0, rates[1][1] / 4_000, rates[1][1] / 4_000)]),
        "ETCP": ("atmptf/s estres/s retrans/s isegerr/s orsts/s", [(0.0,) * 5]),
    }  # fmt: skip
    chosen = [
        call.choose(reports, name, "-n") for name in [*filter(call.__contains__, "urq"), *call.listed("n")] or "u"
    ]
    out = [_banner(call)]
    for time in (stamp(call.now + sample, "%T") for sample in _repeats(call)):
        for titles, rows in chosen:
            cells = ([time, *(f"{cell:.2f}" if isinstance(cell, float) else cell for cell in row)] for row in rows)
            out.append(columns([[time, *titles.split()], *cells], 3, range(1, 9)))
    return lines(out)
