"""ip, ethtool and the older tools for a node's interfaces."""

from __future__ import annotations

import json
from ipaddress import IPv4Address, IPv4Interface

from bot.cluster.model.devices import Interface, interfaces
from bot.cluster.model.hardware import FIRMWARE
from bot.cluster.tools.calls import NotSimulated, ToolCall, ToolFailure
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.layout import columns, lines

DEFAULT_ROUTE = "default via 10.10.0.1 dev eth0 proto static"


def named_interfaces(call: ToolCall, name: str = "") -> list[tuple[int, Interface]]:
    found = [
        (number, each)
        for number, each in enumerate(interfaces(call.node, call.cluster.now), 1)
        if name in ("", each.name)
    ]
    if not found:
        raise ToolFailure(f'Device "{name}" does not exist.')
    return found


@tool(
    "ip",
    "show interfaces, addresses and routes",
    "brief|-br|-brief stats|s|-stats oneline|o|-oneline 4 c|-color details|d|-details json|j|-json pretty|p|-pretty h",
    words="addr, link, route, neigh",
)
def ip(call: ToolCall) -> str:
    kind = next(
        (
            name
            for name in ("address", "link", "route", "neighbour", "neighbor")
            if call.words and name.startswith(call.words[0])
        ),
        None,
    )
    rest = [word for word in call.words[1:] if word not in ("show", "sh", "s", "list", "ls", "dev", "up")]
    if kind == "route" and rest[:1] == ["get"] and rest[1:]:
        return _route_to(call, rest[1])
    if (kind, rest) == ("route", ["default"]):
        return DEFAULT_ROUTE
    if "rule".startswith(call.word(0)) and not kind and not rest:
        return "0:\tfrom all lookup local\n32766:\tfrom all lookup main\n32767:\tfrom all lookup default"
    if not kind or len(rest) > (kind in ("address", "link")):
        raise NotSimulated(" ".join(call.words))
    found = [
        (number, each) for number, each in named_interfaces(call, "".join(rest)) if each.up or "up" not in call.words
    ]
    if "json" in call:
        call.choose({"address": 0, "link": 0}, kind, "-j")
        return json.dumps(
            [_record(number, each, kind == "address") for number, each in found], indent=4 if "pretty" in call else None
        )
    if kind == "route":
        networks = (
            f"{each.address.rpartition('.')[0]}.0/24 dev {each.name} proto kernel scope link src {each.address[:-3]}{' linkdown' * (not each.up)}"
            for _, each in found[1:]
        )
        return lines([DEFAULT_ROUTE, *networks])
    if kind.startswith("neigh"):
        return lines(
            f"{node.ip} dev eth0 lladdr a0:88:c2:1f:40:{node.index:02x} REACHABLE"
            for node in call.cluster.hosts
            if node is not call.node
        )
    return lines(_interface(call, number, each, kind == "address") for number, each in found)


def _route_to(call: ToolCall, target: str) -> str:
    try:
        address = IPv4Address(target)
    except ValueError:
        raise ToolFailure(f'Error: any valid prefix is expected rather than "{target}".') from None
    for _, each in named_interfaces(call):
        if address in (own := IPv4Interface(each.address)).network:
            return f"{target} dev {each.name} src {own.ip} uid 1000\n    cache"
    return f"{target} via 10.10.0.1 dev eth0 src {call.node.ip} uid 1000\n    cache"


def _record(number: int, each: Interface, addressed: bool) -> dict[str, object]:
    state, own = "UP" if each.up else "DOWN", IPv4Interface(each.address)
    record = {"ifindex": number, "ifname": each.name, "mtu": each.mtu, "operstate": state if each.pci else "UNKNOWN"}
    record |= {"link_type": each.kind, "address": each.hardware_address}
    inet = {"family": "inet", "local": str(own.ip), "prefixlen": own.network.prefixlen}
    return record | {"addr_info": [inet]} if addressed else record


@tool("route", "show the routes", "n")
def routing_table(call: ToolCall) -> str:
    call.no_words()
    networks = ((IPv4Interface(each.address).network, each.name) for _, each in named_interfaces(call) if each.pci)
    rows = [
        ("Destination", "Gateway", "Genmask", "Flags", "Metric", "Ref", "Use", "Iface"),
        ("0.0.0.0", "10.10.0.1", "0.0.0.0", "UG", 0, 0, 0, "eth0"),
        *((network.network_address, "0.0.0.0", network.netmask, "U", 0, 0, 0, name) for network, name in networks),
    ]
    return "Kernel IP routing table\n" + columns(rows, 3)


@tool("arp", "show the neighbours' hardware addresses", "n a")
def arp(call: ToolCall) -> str:
    call.no_words()
    known = [
        (node, interfaces(node, call.now)[1].hardware_address) for node in call.cluster.hosts if node is not call.node
    ]
    if "a" in call:
        return lines(f"{node.name} ({node.ip}) at {address} [ether] on eth0" for node, address in known)
    rows = ((node.ip, "ether", address, "C", "eth0") for node, address in known)
    return columns([("Address", "HWtype", "HWaddress", "Flags Mask", "Iface"), *rows], 3)


def _interface(call: ToolCall, number: int, each: Interface, addressed: bool) -> str:
    flags, state = (
        ("<BROADCAST,MULTICAST,UP,LOWER_UP>", "UP") if each.up else ("<NO-CARRIER,BROADCAST,MULTICAST,UP>", "DOWN")
    )
    if each.name == "lo":
        flags, state = "<LOOPBACK,UP,LOWER_UP>", "UNKNOWN"
    if "brief" in call:
        return f"{each.name:<16} {state:<14} {each.address if addressed else f'{each.hardware_address} {flags}'}"
    address = f"inet {each.address} scope {'host' if each.name == 'lo' else 'global'} {each.name}"
    if addressed and "oneline" in call:
        return f"{number}: {each.name}    {address}\\       valid_lft forever preferred_lft forever"
    rows = [
        f"{number}: {each.name}: {flags} mtu {each.mtu} qdisc {'mq' if each.pci else 'noqueue'} state {state} {'' if addressed else 'mode DEFAULT '}group default qlen 1000"
    ]
    rows += [] if addressed and "4" in call else [f"    link/{each.kind} {each.hardware_address}"]
    rows += [f"    {address}", "       valid_lft forever preferred_lft forever"] if addressed else []
    for way, last in (("RX", " missed   mcast"), ("TX", "carrier collsns")) if "stats" in call else ():
        rows += [
            f"    {way}: {'bytes':>14} {'packets':>12} errors dropped {last}",
            f"    {each.received_bytes:18} {each.received_bytes // 4_000:12}      0       0       0       0",
        ]
    return ("\\" if "oneline" in call else "\n").join(rows)


@tool("ifconfig", "show interfaces", "a", words="[INTERFACE]")
def ifconfig(call: ToolCall) -> str:
    call.no_words(1)
    return lines(
        f"{each.name}: flags={'4163<UP,BROADCAST,RUNNING,MULTICAST>' if each.up else '4099<UP,BROADCAST,MULTICAST>'}  mtu {each.mtu}\n        inet {each.address.partition('/')[0]}  netmask {'255.255.255.0' if each.pci else '255.0.0.0'}\n        {each.kind} {each.hardware_address}  txqueuelen 1000\n"
        + lines(
            f"        {way} packets {each.received_bytes // 4_000}  bytes {each.received_bytes}\n        {way} errors 0  dropped 0  overruns 0"
            for way in ("RX", "TX")
        )
        for _, each in named_interfaces(call, call.word(0))
    )


@tool(
    "ethtool",
    "show an interface's link, driver and counters",
    "statistics|S driver|i show-ring|g show-pause|a show-channels|l show-features|k show-coalesce|c show-fec module-info|m show-permaddr|P",
    words="INTERFACE",
)
def ethtool(call: ToolCall) -> str:
    call.no_words(1)
    each = named_interfaces(call, call.word(0, "none"))[0][1]
    if not each.pci:
        return f"Settings for {each.name}:\n\tLink detected: yes"
    if "statistics" in call:
        counts = {
            f"{way}_{name}": value
            for way in ("rx", "tx")
            for name, value in (("packets", each.received_bytes // 4_000), ("bytes", each.received_bytes))
        }
        quiet = ["rx_out_of_buffer", "tx_queue_dropped", "rx_wqe_err", "tx_cqe_err"]
        if each.kind == "ether":
            quiet += [
                "rx_crc_errors_phy",
                "rx_symbol_err_phy",
                "rx_discards_phy",
                "tx_discards_phy",
                "rx_pause_ctrl_phy",
                "tx_pause_ctrl_phy",
                "link_down_events_phy",
                "rx_ecn_mark",
            ]
            quiet += [
                f"{way}_prio{level}_{name}"
                for level in range(8)
                for way, name in (("rx", "discards"), ("rx", "pause"), ("tx", "pause"))
            ]
        return lines(
            [
                "NIC statistics:",
                *(f"     {name}: {value}" for name, value in (counts | dict.fromkeys(quiet, 0)).items()),
            ]
        )
    speed = f"{each.megabits}Mb/s" if each.up else "Unknown!"
    pages = {
        "driver": f"driver: mlx5_core{'[ib_ipoib]' * (each.kind != 'ether')}\nversion: 24.04-0.7.0\nfirmware-version: {'22.39.3560' if each.kind == 'ether' else FIRMWARE}\nexpansion-rom-version: \nbus-info: {each.pci}\nsupports-statistics: yes",
        "show-ring": f"Ring parameters for {each.name}:\nPre-set maximums:\nRX:\t\t8192\nTX:\t\t8192\nCurrent hardware settings:\nRX:\t\t1024\nTX:\t\t1024",
        "show-pause": f"Pause parameters for {each.name}:\nAutonegotiate:\toff\nRX:\t\ton\nTX:\t\ton",
        "show-channels": f"Channel parameters for {each.name}:\nPre-set maximums:\nCombined:\t63\nCurrent hardware settings:\nCombined:\t63",
        "show-features": f"Features for {each.name}:\nrx-checksumming: on\ntx-checksumming: on\nscatter-gather: on\ntcp-segmentation-offload: on\ngeneric-receive-offload: on\nlarge-receive-offload: off",
        "show-coalesce": f"Coalesce parameters for {each.name}:\nAdaptive RX: on  TX: on\nrx-usecs: 8\nrx-frames: 128\ntx-usecs: 8\ntx-frames: 128",
        "module-info": "\tIdentifier                                : 0x11 (QSFP28)\n\tVendor name                               : NVIDIA\n\tModule temperature                        : 44.00 degrees C"
        if each.kind == "ether"
        else "Cannot get module EEPROM information: Operation not supported",
        "show-permaddr": f"Permanent address: {each.hardware_address}",
        "show-fec": f"FEC parameters for {each.name}:\nConfigured FEC encodings: Auto\nActive FEC encoding: RS",
        "": f"Settings for {each.name}:\n\tSpeed: {speed}\n\tDuplex: Full\n\tAuto-negotiation: on\n\tPort: {'FIBRE' if each.kind == 'ether' else 'Other'}\n\tLink detected: {'yes' if each.up else 'no'}",
    }
    return pages[next(iter(call.given), "")]
