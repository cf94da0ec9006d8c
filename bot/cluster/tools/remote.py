"""Running commands on other hosts."""

from __future__ import annotations

import re
import shlex
from collections.abc import Callable, Iterable
from difflib import unified_diff
from typing import TypeVar

from bot.cluster.model.hostlists import fold
from bot.cluster.shell import Printed, apart
from bot.cluster.tools.calls import NotSimulated, ToolCall, ToolFailure
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.layout import lines

Target = TypeVar("Target")


def side_by_side(call: ToolCall, targets: Iterable[Target], run: Callable[[Target], Printed]) -> list[Printed]:
    """The clock moves by the longest of the waits, and not by their sum."""
    terminal = call.terminal
    outer, waits = terminal.waits, [0]

    def run_one(target: Target) -> Printed:
        waits.append(0)
        return run(target)

    terminal.waits = waits
    try:
        results = apart(lambda: list(map(run_one, targets)))
    finally:
        terminal.waits = outer
    if max(waits):
        terminal.wait(max(waits))
    return results


def _run(call: ToolCall, name: str, text: str) -> Printed:
    node = call.node if name == "localhost" else call.cluster.host(name.rpartition("@")[2])
    if not node:
        return Printed("", f"ssh: Could not resolve hostname {name}: Name or service not known\n", 255)
    if text and call.invocation.stdin and call.name == "ssh" and "n" not in call:
        text = f"printf %s {shlex.quote(call.invocation.stdin)} | {{ {text}\n}}"
    if text or (text := call.invocation.stdin):
        return call.terminal.run_on(node, text)
    call.terminal.log_in_to(node)
    return Printed()


SSH_OPTIONS = "o= l= i= p= F= J= t T q n x X Y A C 4"


@tool("ssh", "go to a node, or run a command there", SSH_OPTIONS, words="NODE [COMMAND]", wraps=True)
def ssh(call: ToolCall) -> Printed:
    if not call.words:
        raise ToolFailure("usage: ssh NODE [COMMAND]", 255)
    # Options may follow the host too.
    text = " ".join(call.parse(SSH_OPTIONS, call.words[1:], wraps=True).words)
    if call.invocation.stdin and text in ("bash", "bash -s", "sh"):
        text = ""
    return _run(call, call.words[0], text)


@tool("scp", "copy one file to or from a node", "o= i= q p", words="[NODE:]FILE [NODE:]PATH", acts=True)
def scp(call: ToolCall) -> Printed:
    if len(call.words) != 2:
        raise NotSimulated("of several files")
    (source, _, name), (target, _, path) = (word.rpartition(":") for word in call.words)
    name, path = (each if host else call.path(each) for host, each in ((source, name), (target, path or ".")))
    read = _run(call, source or "localhost", f"cat {shlex.quote(name)}")
    if read.status:
        return Printed("", read.errors.replace("cat:", "scp:"), 1)
    place = f'p={shlex.quote(path)}; [ -d "$p" ] && p="$p"/{shlex.quote(name.rpartition("/")[2])}'
    return _run(call, target or "localhost", f'{place}; printf %s {shlex.quote(read.out)} > "$p"')


def _hosts_in(call: ToolCall, ranges: str) -> list[str]:
    """From ranges, from a job, or from the file that follows a caret."""
    if ranges.startswith("@job:"):
        return [name for job in call.cluster.jobs.values() if f"@job:{job.id}" == ranges for name in job.placed]
    if not ranges.startswith("^"):
        return call.names(ranges.replace("@all", fold(call.cluster.nodes)))
    if (text := call.read(ranges[1:])) is None:
        raise ToolFailure(f"{call.name}: {ranges[1:]}: No such file or directory")
    return call.names(text)


def _everywhere(call: ToolCall) -> dict[str, Printed]:
    sources = [*call.given.get("w", []), *(f"^{name}" for name in call.given.get("hostfile", []))]
    names = [name for ranges in sources for name in _hosts_in(call, ranges)]
    if "all" in call or call.get("group") in ("all", "compute", "gpu"):
        names += call.cluster.nodes
    left_out = {name for ranges in call.given.get("x", []) for name in call.names(ranges)}
    names = [name for name in dict.fromkeys(names) if name not in left_out]
    if not names:
        raise ToolFailure(f"{call.name}: no remote hosts specified")
    if not call.words:
        raise NotSimulated("with no command")
    text = " ".join(call.words)
    return dict(zip(names, side_by_side(call, names, lambda name: _run(call, name, text)), strict=True))


def _labelled(texts: dict[str, str], *, bare: bool = False) -> str:
    return lines(line if bare else f"{name}: {line}" for name, text in texts.items() for line in text.splitlines())


def _counted(names: list[str]) -> str:
    return f"{fold(names)} ({len(names)})" if len(names) > 1 else names[0]


def _groups(texts: dict[str, str]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for name, text in texts.items():
        if text:
            groups.setdefault(text, []).append(name)
    return groups


def _gathered(texts: dict[str, str], *, width: int, counted: bool = False) -> str:
    blocks = []
    for text, names in _groups(texts).items():
        blocks += ["-" * width, _counted(names) if counted else fold(names), "-" * width, text.removesuffix("\n")]
    return lines(blocks)


def _differences(texts: dict[str, str]) -> str:
    """Each other output against the commonest."""
    groups = sorted(_groups(texts).items(), key=lambda group: -len(group[1]))
    if any(text.count("\n") > 2_000 for text, _ in groups):
        raise NotSimulated("--diff of so much output", "Narrow it with grep first.")
    return lines(
        row
        for usual, most in groups[:1]
        for text, names in groups[1:]
        for row in unified_diff(usual.splitlines(), text.splitlines(), _counted(most), _counted(names), lineterm="")
    )


@tool("pdsh", "run a command on many nodes", "w= x= all|a group|g= N S R= f= l= t= u= b", words="COMMAND", wraps=True)
def pdsh(call: ToolCall) -> Printed:
    results = _everywhere(call)
    errors = _labelled({name: each.errors for name, each in results.items()}) + lines(
        f"pdsh@{call.node.name}: {name}: ssh exited with exit code {each.status}"
        for name, each in results.items()
        if each.status
    )
    out = _labelled({name: each.out for name, each in results.items()}, bare="N" in call)
    return Printed(out, errors, max(each.status for each in results.values()) if "S" in call else 0)


@tool(
    "clush",
    "run a command on many nodes, and gather equal output with -b",
    "w= x= all|a group|g= dshbak|b B L N maxrc|S quiet|q fanout|f= user|l= t= u= options|o= nostdin|n"
    " diff hostfile|machinefile= color= worker|R=",
    words="COMMAND",
    wraps=True,
)
def clush(call: ToolCall) -> Printed:
    results = _everywhere(call)
    texts = {name: each.out + (each.errors if "B" in call else "") for name, each in results.items()}
    errors = "" if "B" in call else _labelled({name: each.errors for name, each in results.items()})
    gather = bool(call.given.keys() & {"dshbak", "B", "diff"})
    failed: dict[int, list[str]] = {}
    for name, each in results.items():
        if each.status and "quiet" not in call:
            failed.setdefault(each.status, []).append(name)
    for status, names in failed.items():
        who = [_counted(names)] if gather else names
        errors += lines(f"clush: {each}: exited with exit code {status}" for each in who)
    if "diff" in call:
        out = _differences(texts)
    elif gather and "L" in call:
        out = _labelled({fold(name for name in texts if texts[name] == text): text for text in texts.values()})
    else:
        out = _gathered(texts, width=15, counted=True) if gather else _labelled(texts, bare="N" in call)
    return Printed(out, errors, max(each.status for each in results.values()) if "maxrc" in call else 0)


@tool("dshbak clubak", "group pdsh's output by node, and gather equal output with -c", "c|b")
def dshbak(call: ToolCall) -> str:
    texts: dict[str, str] = {}
    for name, line in re.findall(r"(?m)^(\S+?): ?(.*)$", call.invocation.stdin):
        texts[name] = texts.get(name, "") + line + "\n"
    if "c" in call:
        return _gathered(texts, width=16)
    return "".join(_gathered({name: text}, width=16) for name, text in texts.items())


@tool(
    "nodeset cluset",
    "fold, expand or count node names",
    "fold|f expand|e count|c all|a exclude|x= intersection|i= separator|S=",
)
def nodeset(call: ToolCall) -> str:
    names = list(call.cluster.nodes) if "all" in call else call.names(" ".join(call.words) or call.invocation.stdin)
    names = sorted(set(names) - set(call.names(call.get("exclude"))))
    for ranges in call.given.get("intersection", []):
        names = sorted(set(names) & set(call.names(ranges)))
    if "count" in call:
        return str(len(names))
    return call.get("separator", " ").replace("\\n", "\n").join(names) if "expand" in call else fold(names)
