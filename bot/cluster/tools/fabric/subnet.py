"""The tools that see the whole InfiniBand fabric."""

from __future__ import annotations

from bot.cluster.model.devices import gid
from bot.cluster.model.hardware import Adapter
from bot.cluster.tools.calls import NotSimulated, ToolCall, ToolFailure
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.fabric.adapters import adapters
from bot.cluster.tools.fabric.topology import (
    FROM,
    PORTS,
    FabricPort,
    addressed,
    discover,
    is_down,
    link_state,
    link_text,
)
from bot.cluster.tools.layout import lines


@tool(
    "iblinkinfo",
    "show every link of the fabric, with its width and state",
    FROM + "line|l down|d switches-only cas-only switch|S|G|port-guid=",
)
def iblinkinfo(call: ToolCall) -> str:
    out, last = [], ""
    for port, peer in discover(call):
        hidden = "cas-only" if port.on_switch else "switches-only"
        if hidden in call or ("down" in call and not is_down(port)) or call.number("switch", port.guid) != port.guid:
            continue
        if "line" in call:
            out.append(f'0x{port.guid:016x} "{port.device:>30}" {link_text(port, peer, guids=True)}')
            continue
        if port.device != last:
            out.append(f"Switch: 0x{port.guid:016x} {port.device}:" if port.on_switch else f"CA: {port.device}:")
        out.append(f"      {'' if port.on_switch else f'0x{port.guid:016x} '}{link_text(port, peer)}")
        last = port.device
    return lines(out)


@tool("ibportstate", "show a port, or retrain its link", FROM + "Guid|G", words="LID PORT [query|reset]", acts=True)
def ibportstate(call: ToolCall) -> str:
    port, action = addressed(call, call.word(0), call.word(1)), call.word(2, "query")
    adapter = port.adapter or Adapter(0, 0, 0)
    if call.choose({"query": False, "reset": True, "enable": True}, action) and adapter.linked:
        adapter.link_downed += 1
        call.terminal.note("The link trained again, and came back as it was.")
    rows = {
        "LinkState": link_state(port),
        "PhysLinkState": "LinkUp" if adapter.linked else "Polling",
        "Lid": port.lid,
        "LinkWidthSupported": "1X or 4X or 2X",
        "LinkWidthEnabled": "1X or 4X or 2X",
        "LinkWidthActive": f"{adapter.lanes}X",
        "LinkSpeedExtActive": "106.25 Gbps",
    }
    return lines(
        [
            f"{'Switch' if port.on_switch else 'CA/RT'} PortInfo:",
            f"# Port info: Lid {port.lid} port {port.number}",
            *(f"{name + ':':.<33}{value}" for name, value in rows.items()),
        ]
    )


@tool("sminfo", "ask for the subnet manager", FROM)
def sminfo(call: ToolCall) -> str:
    login = call.cluster.login
    if not login.runs("opensm") or not adapters(call, call.get("Ca"))[0].active:
        raise ToolFailure("sminfo: iberror: failed: query", 255)
    return f"sminfo: sm lid {login.adapters[0].lid} sm guid {login.adapters[0].guid:#x}, activity count {call.cluster.now - login.services['opensm'].since + 1} priority 15 state 3 SMINFO_MASTER"


@tool("ibswitches ibhosts ibnodes", "list the fabric's switches, adapters, or both", FROM)
def ibnodes(call: ToolCall) -> str:
    ports = {port.device: port for port, _ in discover(call)}.values()
    hosts = [f'Ca\t: 0x{port.guid:016x} ports 1 "{port.device}"' for port in ports if not port.on_switch]
    switches = [
        f'Switch\t: 0x{port.guid:016x} ports {PORTS + 1} "{port.device}" enhanced port 0 lid {port.lid} lmc 0'
        for port in ports
        if port.on_switch
    ]
    return lines({"ibhosts": hosts, "ibswitches": switches}.get(call.name, hosts + switches))


@tool("ibnetdiscover", "print the fabric's topology", FROM + "ports|p list|l Switch_list|S Hca_list|H")
def ibnetdiscover(call: ToolCall) -> str:
    if call.given.keys() & {"list", "Switch_list", "Hca_list"}:
        start = "Switch" if "Switch_list" in call else "Ca" * ("Hca_list" in call)
        return lines(line for line in ibnodes(call).splitlines() if line.startswith(start))
    out, last = [], ""
    for port, peer in (pair for pair in discover(call) if not is_down(pair[0])):
        width, kinds = (
            f"{port.adapter.lanes if port.adapter else 4}x",
            ["SW" if each.on_switch else "CA" for each in (port, peer)],
        )
        if "ports" in call:
            out.append(
                f"{kinds[0]} {port.lid:5} {port.number:2} 0x{port.guid:016x} {width} NDR - {kinds[1]} {peer.lid:5} {peer.number:2} 0x{peer.guid:016x} ( '{port.device}' - '{peer.device}' )"
            )
            continue
        if port.device != last:
            out += [
                "",
                f'Switch\t{PORTS + 1} "S-{port.guid:016x}"\t\t# "{port.device}" enhanced port 0 lid {port.lid} lmc 0'
                if port.on_switch
                else f'Ca\t1 "H-{port.guid:016x}"\t\t# "{port.device}"',
            ]
        out.append(
            f'[{port.number}]\t"{"S" if peer.on_switch else "H"}-{peer.guid:016x}"[{peer.number}]\t\t# "{peer.device}" lid {peer.lid} {width}NDR'
        )
        last = port.device
    return lines(out)


@tool("ibaddr", "show a port's GID and LID", FROM)
def ibaddr(call: ToolCall) -> str:
    call.no_words()
    each = adapters(call, call.get("Ca"))[0]
    return f"GID fe80::{gid(each)[20:]} LID start {each.lid:#x} end {each.lid:#x}"


@tool("smpquery", "ask a port about itself", FROM + "Guid|G", words="portinfo|nodeinfo|nodedesc LID [PORT]")
def smpquery(call: ToolCall) -> str:
    kind, call.words = call.word(0).lower(), call.words[1:3]
    if kind in ("nodeinfo", "ni"):
        port = addressed(call, call.word(0), "")
        return lines(
            [f"# Node info: Lid {port.lid}", *(f"{name + ':':.<33}{value}" for name, value in _about(port).items())]
        )
    if call.choose({"portinfo": True, "pi": True, "nodedesc": False, "nd": False}, kind):
        return ibportstate(call).partition("\n")[2]
    return f"Node Description:{addressed(call, call.word(0), '').device:.>32}"


@tool(
    "ibping",
    "see whether a LID answers. The lab starts the other end",
    FROM + "count|c= Guid|G Lid|L Server|S",
    words="LID",
)
def ibping(call: ToolCall) -> str:
    if "Server" in call:
        call.terminal.note("The lab needs no server. Run `ibping LID` on another node.")
        return ""
    port, sent = addressed(call, call.word(0), ""), call.samples(call.number("count", 0) or None)
    who = f"{port.device.split()[0]} (Lid {port.lid})"
    summary = f"{len(sent)} packets transmitted, {len(sent)} received, 0% packet loss"
    return lines([*(f"Pong from {who}: time 0.021 ms" for _ in sent), "", f"--- {who} ibping statistics ---", summary])


def _about(port: FabricPort) -> dict[str, object]:
    kind, count, device = ("Switch", PORTS + 1, "0xd2f2") if port.on_switch else ("Channel Adapter", 1, "0x1021")
    return {"NodeType": kind, "NumPorts": count, "Guid": f"0x{port.guid:016x}", "DevId": device, "VendorId": "0x0002c9"}


@tool("saquery", "ask the subnet manager for its records of nodes", FROM + "N s", words="[NR] [LID]")
def saquery(call: ToolCall) -> str:
    login = call.cluster.login
    if not login.runs("opensm"):
        raise ToolFailure("Query SA failed: Connection timed out", 110)
    if "s" in call:
        return f"IsSM ports\nPortInfoRecord dump:\n\t\t{'EndPortLid':.<24}{login.adapters[0].lid}\n\t\t{'PortNum':.<24}0x1\n\nIsSMdisabled ports"
    lids = [word for word in call.words if word.lower() not in ("nr", "noderecord")]
    if not all(map(str.isdecimal, lids)):
        raise NotSimulated(call.word(0))
    ports = {port.lid: port for port, _ in discover(call) if str(port.lid) in lids or not lids}.values()
    records = (
        {
            "lid": port.lid,
            "node_type": _about(port)["NodeType"],
            "node_guid": f"0x{port.guid:016x}",
            "NodeDescription": port.device,
        }
        for port in ports
    )
    return lines(
        row
        for record in records
        for row in ("NodeRecord dump:", *(f"\t\t{name:.<24}{value}" for name, value in record.items()))
    )


@tool("ibtracert", "show the path between two adapters", FROM + "Guid|G", words="LID LID")
def ibtracert(call: ToolCall) -> str:
    start, end = (addressed(call, call.word(place), "") for place in (0, 1))
    if start.on_switch or end.on_switch:
        raise NotSimulated("for a switch", "Give the LIDs of two adapters.")
    peers = {(port.lid, port.number): (port, peer) for port, peer in discover(call)}
    hops = [peers[start.lid, 1]]
    last = peers[end.lid, 1][1]
    if hops[0][1].lid != last.lid:
        hops.append(peers[hops[0][1].lid, 33])
        hops.append(next(pair for pair in peers.values() if (pair[0].lid, pair[1].lid) == (hops[1][1].lid, last.lid)))
    steps = (
        f'[{port.number}] -> {"switch" if peer.on_switch else "ca"} port {{0x{peer.guid:016x}}}[{peer.number}] lid {peer.lid}-{peer.lid} "{peer.device}"'
        for port, peer in [*hops, (last, end)]
    )
    ends = [f'ca {{0x{each.guid:016x}}} portnum 1 lid {each.lid}-{each.lid} "{each.device}"' for each in (start, end)]
    return lines([f"From {ends[0]}", *steps, f"To {ends[1]}"])
