"""ps, pgrep and kill."""

from __future__ import annotations

import re
from collections.abc import Callable

from bot.cluster.files.procfs import allowed_cpus, cgroup_of, waiting_in
from bot.cluster.model import operations
from bot.cluster.model.hardware import CPUS, MEMORY_MIB, Process
from bot.cluster.model.processes import processes
from bot.cluster.model.state import OPERATOR, stamp
from bot.cluster.shell import Printed
from bot.cluster.tools.calls import NotSimulated, ToolCall, ToolFailure
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.layout import clock, columns, lines
from bot.cluster.tools.slurm.formats import natural


def virtual_kib(process: Process) -> int:
    return (process.resident_mib * 3 + process.gpu_mib) * 1_024


def cpu_seconds(call: ToolCall, process: Process) -> int:
    return int((call.cluster.now - process.started) * process.cpu / 100)


def _started(call: ToolCall, process: Process) -> str:
    return stamp(process.started, "%H:%M" if call.now - process.started < 86_400 else "%b%d")


#: Each field's names, with its title and its value.
_FIELDS: dict[str, tuple[str, Callable[[ToolCall, Process], object]]] = {
    "pid tid lwp pgid": ("PID", lambda c, p: p.pid),
    "ppid": ("PPID", lambda c, p: p.parent),
    "user ruser euser uname": ("USER", lambda c, p: p.user),
    "uid": ("UID", lambda c, p: c.cluster.uid(p.user)),
    "%cpu pcpu": ("%CPU", lambda c, p: f"{p.cpu:.1f}"),
    "c": ("C", lambda c, p: min(99, int(p.cpu))),
    "%mem pmem": ("%MEM", lambda c, p: f"{100 * p.resident_mib / MEMORY_MIB:.1f}"),
    "vsz vsize": ("VSZ", lambda c, p: virtual_kib(p)),
    "rss rssize": ("RSS", lambda c, p: p.resident_mib * 1_024),
    "tty tt tname": ("TTY", lambda c, p: "pts/0" if p.user == OPERATOR else "?"),
    "stat": ("STAT", lambda c, p: p.state + "l" * (p.gpu is not None)),
    "state s": ("S", lambda c, p: p.state),
    "start start_time": ("START", _started),
    "stime": ("STIME", _started),
    "lstart": ("STARTED", lambda c, p: stamp(p.started, "%a %b %e %T %Y")),
    "time cputime": ("TIME", lambda c, p: clock(cpu_seconds(c, p))),
    "bsdtime": ("TIME", lambda c, p: f"{cpu_seconds(c, p) // 60}:{cpu_seconds(c, p) % 60:02}"),
    "etime": ("ELAPSED", lambda c, p: clock(c.cluster.now - p.started).removeprefix("00:")),
    "etimes": ("ELAPSED", lambda c, p: c.cluster.now - p.started),
    "comm ucomm": ("COMMAND", lambda c, p: p.name),
    "command args": ("COMMAND", lambda c, p: p.command),
    "cmd": ("CMD", lambda c, p: p.command),
    "ucmd": ("CMD", lambda c, p: p.name),
    "wchan": ("WCHAN", lambda c, p: waiting_in(p).replace("0", "-")),
    "psr": ("PSR", lambda c, p: p.pid % (c.cluster.jobs[p.job].cpus_per_node // 2 or 1 if p.job else CPUS)),
    "nlwp thcount": ("NLWP", lambda c, p: 1 if p.gpu is None else 24),
    "sid sess": ("SID", lambda c, p: c.cluster.jobs[p.job].pid(c.node.name) if p.job else p.pid),
    "group egroup": ("GROUP", lambda c, p: p.user),
    "cls class policy": ("CLS", lambda c, p: "TS"),
    "rtprio": ("RTPRIO", lambda c, p: "-"),
    "unit": ("UNIT", lambda c, p: f"{p.unit}.service" if p.unit else "-"),
    "cgroup": ("CGROUP", lambda c, p: f"0::/{cgroup_of(c.cluster, p)}"),
    "ni nice": ("NI", lambda c, p: 0),
    "pri": ("PRI", lambda c, p: 19),
}
FIELDS = {name: field for names, field in _FIELDS.items() for name in names.split()}


def _prepare(words: list[str]) -> list[str]:
    """The BSD letters, as in `ps aux`, become ordinary options."""
    if not words or not re.fullmatch(r"-?(?=.*x)[auxwfejh]+o?|[auxwfh]+o?", words[0]):
        return words
    letters = words[0]
    return [
        "-e",
        *["-h"] * ("h" in letters),
        "--bsd-user" if "u" in letters else "--bsd",
        *(["-o"] if letters.endswith("o") else []),
        *words[1:],
    ]


@tool(
    "ps",
    "list processes",
    "e|A|a f|F format|o= pid|p|q= ppid= user|u|U= C= sort= no-headers|no-heading|h w forest|H l bsd bsd-user",
    words="aux, -ef, -eo FIELDS",
    prepare=_prepare,
)
def ps(call: ToolCall) -> str:
    found = processes(call.cluster, call.node)
    wanted = {
        "pid": [*call.listed("pid"), *call.words],
        "ppid": call.listed("ppid"),
        "user": call.listed("user"),
        "comm": call.listed("C"),
    }
    if any(wanted.values()) or "e" not in call:
        wanted = wanted if any(wanted.values()) else {"user": [OPERATOR]}
        found = [
            each for each in found if any(str(FIELDS[name][1](call, each)) in values for name, values in wanted.items())
        ]
    for key in reversed(call.listed("sort")):
        value = call.choose(FIELDS, key.lstrip("+-"), "--sort")[1]
        found.sort(key=lambda each: natural(value(call, each)), reverse=key.startswith("-"))
    usual = {
        "l": "s uid pid ppid c pri ni wchan tty time cmd",
        "bsd-user": "user pid %cpu %mem vsz rss tty stat start bsdtime command",
        "f": "user=UID pid ppid c stime tty time cmd",
        "bsd": "pid tty stat bsdtime command",
    }
    asked = " ".join(call.listed("format")) or next(
        (text for option, text in usual.items() if option in call), "pid tty time ucmd"
    )
    chosen = [(call.choose(FIELDS, re.split("[:=]", each)[0], "-o"), each) for each in asked.split()]
    titles = [spelt.partition("=")[2] if "=" in spelt else title for (title, _), spelt in chosen]
    rows = [[value(call, each) for (_, value), _ in chosen] for each in found]
    numeric = [at for at, cell in enumerate(rows[0] if rows else []) if str(cell)[:1].isdigit()]
    text = columns([*([titles] if any(titles) and "no-headers" not in call else []), *rows], right=numeric)
    if not found:
        raise ToolFailure("", 1, text)
    return text


def _signal_last(words: list[str]) -> list[str]:
    return [f"--signal={word[1:]}" if re.fullmatch(r"-(\d+|[A-Z]{3,})", word) else word for word in words]


def _named(call: ToolCall) -> list[Process]:
    found = processes(call.cluster, call.node)
    users, parents = call.listed("euid"), call.listed("parent")
    found = [
        each
        for each in found
        if (not users or {each.user, str(call.cluster.uid(each.user))} & set(users))
        and (not parents or str(each.parent) in parents)
    ]
    if call.name in ("pidof", "killall"):
        return [each for each in found if each.name in call.words]
    if call.words:
        pattern = f"^({call.words[0]})$" if "exact" in call else call.words[0]
        found = [
            found[at]
            for at in call.matching(
                pattern,
                [each.command if "full" in call else each.name for each in found],
                ignore_case="ignore-case" in call,
            )
        ]
    elif not users and not parents:
        raise ToolFailure(f"{call.name}: no matching criteria specified", 2)
    return found[:1] if "oldest" in call else found[-("newest" in call) :]


MATCHING = "full|f euid|u|U= parent|P= exact|x ignore-case|i oldest|o newest|n "


@tool(
    "pgrep pidof", "find processes by name", MATCHING + "list-name|l list-full|a count|c delimiter|d=", words="PATTERN"
)
def pgrep(call: ToolCall) -> Printed:
    found = _named(call)
    shown = [
        f"{each.pid} {each.command if 'list-full' in call else each.name * ('list-name' in call)}".strip()
        for each in found
    ]
    between = call.get("delimiter", " " if call.name == "pidof" else "\n")
    text = str(len(found)) if "count" in call else between.join(shown)
    return Printed(text and text + "\n", status=int(not found))


@tool(
    "kill pkill killall",
    "end processes",
    MATCHING + "signal|s=",
    words="PID or PATTERN",
    acts=True,
    prepare=_signal_last,
)
def kill(call: ToolCall) -> Printed:
    signal = call.get("signal", "TERM").removeprefix("SIG")
    ends = call.choose({"0": False} | dict.fromkeys(("2", "9", "15", "INT", "KILL", "TERM"), True), signal, "signal")
    found = [process_with(call, pid) for pid in call.words] if call.name == "kill" else _named(call)
    for each in found if ends else ():
        operations.kill(call.cluster, call.node, each)
    return Printed(status=int(not found))


def process_with(call: ToolCall, pid: str) -> Process:
    found = next((each for each in processes(call.cluster, call.node) if str(each.pid) == pid), None)
    if not found:
        raise ToolFailure(f"{call.name}: ({pid}) - No such process")
    return found


@tool("taskset", "show the CPUs that a process may use", "cpu-list|c pid|p", words="-cp PID")
def taskset(call: ToolCall) -> str:
    if len(call.words) != 1 or "pid" not in call:
        raise NotSimulated("in this form", "Try `taskset -cp PID`.")
    cpus = allowed_cpus(call.cluster, process_with(call, call.words[0]))
    if "cpu-list" in call:
        return f"pid {call.words[0]}'s current affinity list: {cpus}"
    mask = sum(1 << int(cpu) for cpu in call.names(f"[{cpus}]"))
    return f"pid {call.words[0]}'s current affinity mask: {mask:x}"


@tool("pstree", "show processes as a tree, one on each line", "p a l u", words="[PID]")
def pstree(call: ToolCall) -> str:
    everything = processes(call.cluster, call.node)

    def branch(process: Process, depth: int) -> list[str]:
        name = (process.command if "a" in call else process.name) + f"({process.pid})" * ("p" in call)
        below = (line for each in everything if each.parent == process.pid for line in branch(each, depth + 1))
        return ["  " * depth + "└─" * bool(depth) + name, *below]

    return lines(branch(process_with(call, call.word(0, "1")), 0))
