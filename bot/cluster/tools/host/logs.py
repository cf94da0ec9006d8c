"""dmesg and journalctl."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from fnmatch import fnmatchcase

from bot.cluster.model.hardware import LogEntry
from bot.cluster.model.kernel import journal
from bot.cluster.model.processes import service_pid
from bot.cluster.model.state import stamp
from bot.cluster.tools.calls import ToolCall, ToolFailure
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.layout import lines, read_time

LEVELS = ("emerg", "alert", "crit", "err", "warn", "notice", "info", "debug")
PRIORITIES = {name: level for level, each in enumerate(LEVELS) for name in (each, str(level))} | {
    "warning": 4,
    "error": 3,
}


def _between(call: ToolCall, entries: list[LogEntry]) -> list[LogEntry]:
    since, until = (
        read_time(call.get(option, default), call.cluster.now)
        for option, default in (("since", "1970-01-02"), ("until", "now"))
    )
    if since is None or until is None:
        raise ToolFailure(f"Failed to parse timestamp: {call.get('since' if since is None else 'until')}")
    if "follow" in call:
        call.terminal.note(f"`{call.name}` would wait for more lines. The lab stopped it.")
    return [entry for entry in entries if since <= entry.time <= min(until, call.cluster.now)]


@tool(
    "dmesg",
    "show the kernel's log since the last boot",
    "ctime|T|human|H|e level|l= kernel|k decode|x notime|t time-format= since= until= follow|w|W nopager|P color|L"
    " raw|r facility|f= syslog|S buffer-size|s=",
    prepare=lambda words: [word for word in words if not word.startswith("--color=")],
)
def dmesg(call: ToolCall) -> str:
    node = call.node
    levels = {call.choose(PRIORITIES, name.rstrip("+"), "--level") for name in call.listed("level")} or set(range(8))
    levels |= set(range(max(levels))) if "+" in call.get("level") else set()
    forms: dict[str, Callable[[int], str]] = {
        "raw": lambda time: f"[{time - node.booted:5}.{time * 7_919 % 1_000_000:06}] ",
        "ctime": lambda time: stamp(time, "[%a %b %e %T %Y] "),
        "iso": lambda time: stamp(time, "%FT%T,000000+00:00 "),
        "notime": lambda time: "",
    }
    form = call.choose(
        forms,
        call.get("time-format", next((name for name in ("notime", "ctime") if name in call), "raw")),
        "--time-format",
    )
    entries = _between(
        call,
        [
            each
            for each in journal(node)
            if each.unit == "kernel" and each.time >= node.booted and each.priority in levels
        ],
    )
    prefix = call.pick({"decode": "kern  :{1:<6}: ", "raw": "<{0}>"}, "")
    shown = entries if "kern" in call.get("facility", "kern") else []
    return lines(prefix.format(each.priority, LEVELS[each.priority]) + form(each.time) + each.text for each in shown)


def _prepare(words: list[str]) -> list[str]:
    """-b and -n may come with a number or without. A match on a field becomes --unit."""
    prepared: list[str] = []
    for word in words:
        word = re.sub(r"^(_COMM|_SYSTEMD_UNIT|SYSLOG_IDENTIFIER|_TRANSPORT)=", "--unit=", word)
        if re.fullmatch(r"-?\d", word) and prepared and re.fullmatch(r"-[a-z]*b|--boot", prepared[-1]):
            word = f"--which-boot={word}"
        if prepared[-1:] == ["-n"] and word.startswith("-"):
            prepared.append("10")
        prepared.append(re.sub(r"^(-b|--boot=)(-?\d)$", r"--which-boot=\2", word))
    return [*prepared, "10"] if prepared[-1:] == ["-n"] else prepared


@tool(
    "journalctl",
    "show the logs of the kernel and of services",
    "unit|u= identifier|t= dmesg|k boot|b which-boot= priority|p= since|S= until|U= lines|n= reverse|r grep|g= output|o= follow|f"
    " list-boots no-pager pager-end|e catalog|x quiet|q full|l all|a utc no-hostname system merge|m no-tail disk-usage",
    prepare=_prepare,
)
def journalctl(call: ToolCall) -> str:
    call.no_words()
    node, entries = call.node, _between(call, [each for each in journal(call.node) if each.unit != "bmc"])
    earlier = [each for each in entries if each.time < node.booted]
    if "disk-usage" in call:
        return f"Archived and active journals take up {8 * (1 + len(entries) // 5_000)}.0M in the file system."
    if "list-boots" in call:
        spans = [(-1, earlier[0].time, earlier[-1].time)] if earlier else []
        return lines(
            f"{number:2} {start:032x} {stamp(start, '%a %F %T UTC')}—{stamp(end, '%a %F %T UTC')}"
            for number, start, end in [*spans, (0, node.booted, call.now)]
        )
    if call.given.keys() & {"boot", "dmesg", "which-boot"}:
        entries = {0: entries[len(earlier) :], -1: earlier}.get(call.number("which-boot", 0), [])
    units = [
        name.removesuffix(".service").replace("chronyd", "chrony").replace("sshd", "ssh")
        for name in (*call.listed("unit"), *call.listed("identifier"))
    ]
    units += ["kernel"] * ("dmesg" in call)
    worst, _, mildest = call.get("priority", "debug").rpartition("..")
    bounds = sorted(call.choose(PRIORITIES, name or "0", "-p") for name in (worst, mildest))
    entries = [
        each
        for each in entries
        if bounds[0] <= each.priority <= bounds[1] and any(fnmatchcase(each.unit, unit) for unit in units or "*")
    ]
    if "grep" in call:
        entries = [
            entries[at]
            for at in call.matching(
                call.get("grep"), [each.text for each in entries], ignore_case=call.get("grep").islower()
            )
        ]
    usual = call.pick({"follow": 10}, len(entries))
    count = len(entries) if call.get("lines") == "all" else call.number("lines", usual)
    entries = entries[max(0, len(entries) - count) :][:: -1 if "reverse" in call else 1]
    if call.get("output") == "verbose":
        records = ((stamp(each.time, "%a %F %T.000000 UTC"), _record(call, each)) for each in entries)
        return lines(
            row for time, each in records for row in (time, *(f"    {key}={text}" for key, text in each.items()))
        )
    if call.get("output") in ("json", "json-pretty"):
        return lines(
            json.dumps(_record(call, each), indent=None if call.get("output") == "json" else "\t") for each in entries
        )
    form = call.choose(
        {
            "short-iso-precise": "%FT%T.000000+0000",
            "with-unit": "%a %F %T UTC",
            "short": "%b %d %T",
            "short-iso": "%FT%T+0000",
            "short-precise": "%b %d %T.000000",
            "short-full": "%a %F %T UTC",
            "cat": "",
        },
        call.get("output", "short"),
        "-o",
    )
    return lines(journal_line(call, each, form) for each in entries) or (
        "" if "quiet" in call or not form else "-- No entries --"
    )


def _record(call: ToolCall, entry: LogEntry) -> dict[str, str]:
    return {
        "__REALTIME_TIMESTAMP": f"{entry.time}000000",
        "_HOSTNAME": call.node.name,
        "PRIORITY": str(entry.priority),
        "SYSLOG_IDENTIFIER": entry.unit,
        "MESSAGE": entry.text,
    }


def journal_line(call: ToolCall, entry: LogEntry, form: str = "%b %d %T") -> str:
    source = entry.unit
    if entry.text.startswith(("Started ", "Stopped ", "Failed to start ", f"{entry.unit}.service")):
        source = "systemd[1]"
    elif entry.unit in call.node.services:
        source += f"[{service_pid(call.node, entry.unit)}]"
    host = "" if "no-hostname" in call else f"{call.node.name} "
    return f"{stamp(entry.time, form)} {host}{source}: {entry.text}" if form else entry.text
