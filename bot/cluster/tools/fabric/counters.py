"""The tools that read and clear the fabric's error counters."""

from __future__ import annotations

from collections import Counter

from bot.cluster.model.devices import port_counters
from bot.cluster.model.hardware import Adapter
from bot.cluster.tools.calls import ToolCall
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.fabric.topology import (
    FROM,
    FabricPort,
    addressed,
    discover,
    link_text,
)
from bot.cluster.tools.layout import lines

ERROR_COUNTERS = 12


def _errors(port: FabricPort) -> dict[str, int]:
    """Both ends count a link that goes down. Only the adapter, which receives the bad symbols, counts those."""
    if not port.adapter or not (port.adapter.symbol_errors or port.adapter.link_downed):
        return {}
    counters = port_counters(port.adapter)[:ERROR_COUNTERS]
    return {name: count for name, _, count in counters if count and (not port.on_switch or name == "LinkDownedCounter")}


def _clear(call: ToolCall, adapter: Adapter | None) -> None:
    if adapter:
        call.terminal.unsettled = True
        adapter.symbol_errors = adapter.link_downed = 0


@tool(
    "ibqueryerrors ibcheckerrors",
    "list the ports whose error counters are not zero",
    FROM
    + "suppress|s= suppress-common|c report-port|r switch ca clear-errors|k details skip-sl data counters port-guid|G=",
)
def ibqueryerrors(call: ToolCall) -> str:
    links = [pair for pair in discover(call) if ("ca" if pair[0].on_switch else "switch") not in call]
    if "port-guid" in call:
        links = [pair for pair in links if pair[0].guid == call.number("port-guid", 0)]
    out, bad = [], []
    for port, peer in links:
        if "counters" in call and port.adapter:
            data = "".join(f" [{name} == {count}]" for name, _, count in port_counters(port.adapter)[ERROR_COUNTERS:-1])
            out += [
                f'Data Counters for {port.guid:#x} "{port.device}"',
                f"   GUID {port.guid:#x} port {port.number}:{data}",
            ]
        elif errors := {name: count for name, count in _errors(port).items() if name not in call.listed("suppress")}:
            if port.device not in bad:
                out.append(f'Errors for {f"{port.guid:#x} " * port.on_switch}"{port.device}"')
            bad.append(port.device)
            if "data" in call and port.adapter:
                errors |= {name: count for name, _, count in port_counters(port.adapter)[ERROR_COUNTERS:-1]}
            out.append(
                f"   GUID {port.guid:#x} port {port.number}:"
                + "".join(f" [{name} == {count}]" for name, count in errors.items())
            )
            out += [f"       Link info: {link_text(port, peer, guids=True)}"] * ("report-port" in call)
    for port, _ in links if "clear-errors" in call else ():
        _clear(call, port.adapter)
    summary = [
        f"## Summary: {len({port.device for port, _ in links})} nodes checked, {len(set(bad))} bad nodes found",
        f"##          {len(links)} ports checked, {len(bad)} ports have errors beyond threshold",
    ]
    return lines([*out, "", *summary, "## Thresholds: ", f"## Suppressed: {' '.join(call.listed('suppress'))}"])


@tool("ibclearerrors ibclearcounters", "set every error counter of the fabric to zero", FROM)
def ibclearerrors(call: ToolCall) -> str:
    links = discover(call)
    for port, _ in links:
        _clear(call, port.adapter)
    return f"\n## Summary: {len({port.device for port, _ in links})} nodes cleared 0 errors"


@tool(
    "perfquery",
    "show a port's counters",
    FROM + "extended|x Guid|G reset_after_read|r Reset_only|R all_ports|a",
    words="[LID [PORT]]",
)
def perfquery(call: ToolCall) -> str:
    port = addressed(call, call.word(0), call.word(1))
    ports, number, extended = [port], port.number, "extended" in call
    if port.on_switch and ("all_ports" in call or not call.word(1)):
        ports, number = [each for each, _ in discover(call) if each.lid == port.lid], 255
    totals: Counter[str] = Counter()
    for each in ports:
        counters = port_counters(each.adapter or Adapter(0, 0, 0))
        totals.update({name: _errors(each).get(name, 0) for name, _, _ in counters[:ERROR_COUNTERS]})
        totals.update({name: count for name, _, count in counters[ERROR_COUNTERS:]})
        if "reset_after_read" in call or "Reset_only" in call:
            _clear(call, each.adapter)
    # The classic counters have 32 bits, and stop when they are full.
    most = 2**64 - 1 if extended else 2**32 - 1
    rows = [("PortSelect", number), ("CounterSelect", "0x0000"), *((name, min(n, most)) for name, n in totals.items())]
    title = f"# Port {'extended ' * extended}counters: Lid {port.lid} port {number} (CapMask: 0x5A00)"
    return "" if "Reset_only" in call else lines([title, *(f"{name + ':':.<33}{value}" for name, value in rows)])


@tool(
    "ibdiagnet",
    "check the whole fabric. The lab prints its warnings and summary, and writes no files",
    "-pc -ls= -lw= P= pm_pause_time= get_phy_info get_cable_info r|routing device|i= port|p= output_path|o= skip= extended_speeds= pm_per_lane ber_test",
)
def ibdiagnet(call: ToolCall) -> str:
    links = [(port, peer) for port, peer in discover(call) if not port.on_switch and port.adapter]
    for port, _ in links if "pc" in call else ():
        _clear(call, port.adapter)
    call.terminal.wait(min(600, max(0, call.number("pm_pause_time", 0))) + 30)
    ends = [
        (port, port.adapter, f"{port.device}/P1<-->{peer.device}/P{peer.number}")
        for port, peer in links
        if port.adapter
    ]
    stages = {
        "Discovery": [],
        "Links Check": [
            f"Link: {cable} - Unexpected port state INIT" for _, adapter, cable in ends if not adapter.configured
        ],
        "Subnet Manager": []
        if call.cluster.login.runs("opensm")
        else ["No master subnet manager was found in the fabric"],
        "Port Counters": [
            f"{port.device}/P1 - {name}={count} (threshold=0)"
            for port, _, _ in ends
            for name, count in _errors(port).items()
        ],
        "Speed / Width checks": [
            f"Link: {cable} - Unexpected actual link width {adapter.lanes}x"
            for _, adapter, cable in ends
            if adapter.lanes < 4
        ],
    }
    out = [
        row
        for title, found in stages.items()
        for row in (
            "-" * 45,
            title,
            *(f"-E- {each}" for each in found),
            f"-I- {title} finished {'with errors' if found else 'successfully'}",
            "",
        )
    ]
    return lines(
        [
            *out,
            "-" * 45,
            "Summary",
            f"-I- {'Stage':<26}Warnings   Errors",
            *(f"-I- {title:<26}{0:<11}{len(found)}" for title, found in stages.items()),
        ]
    )
