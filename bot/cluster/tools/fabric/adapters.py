"""The tools that show this node's own InfiniBand adapters."""

from __future__ import annotations

import json

from bot.cluster.model.building import FIRST_HOST_LID
from bot.cluster.model.devices import gid, port_rate, port_state, transport_counters
from bot.cluster.model.hardware import FIRMWARE, Adapter
from bot.cluster.tools.calls import NotSimulated, ToolCall, ToolFailure
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.layout import lines


def adapters(call: ToolCall, name: str = "") -> list[Adapter]:
    """The one with this name, address or MST device, or all."""
    found = [
        each for each in call.node.adapters if name in ("", each.name, each.address, each.address[5:], mst_device(each))
    ]
    if not found:
        raise ToolFailure(f"{call.name}: IB device '{name}' wasn't found", 255)
    return found


def mst_device(adapter: Adapter) -> str:
    return f"/dev/mst/mt4129_pciconf{adapter.index}"


def _lids(adapter: Adapter) -> tuple[int, int]:
    """Its own LID, and its subnet manager's."""
    return (adapter.lid, FIRST_HOST_LID) if adapter.active else (65_535, 0)


@tool("ibstat", "show each adapter's state and rate", "list_of_cas|l short|s port_list|p", words="[ADAPTER [PORT]]")
def ibstat(call: ToolCall) -> str:
    out = []
    for each in adapters(call, call.word(0)):
        state = {"1": "Down", "2": "Initializing", "4": "Active"}[port_state(each)[0][0]]
        guid, (lid, manager) = f"0x{each.guid:016x}", _lids(each)
        about = [
            "CA type: MT4129",
            "Number of ports: 1",
            f"Firmware version: {FIRMWARE}",
            "Hardware version: 0",
            f"Node GUID: {guid}",
            f"System image GUID: {guid}",
        ]
        port = [
            f"State: {state}",
            f"Physical state: {port_state(each)[1][3:]}",
            f"Rate: {each.rate}",
            f"Base lid: {lid}",
            "LMC: 0",
            f"SM lid: {manager}",
            "Capability mask: 0xa751e848",
            f"Port GUID: {guid}",
            "Link layer: InfiniBand",
        ]
        if "list_of_cas" in call or "port_list" in call:
            out.append(guid if "port_list" in call else each.name)
        elif call.word(1):
            out += [f"CA: '{each.name}'", "Port 1:", *port]
        else:
            out += [f"CA '{each.name}'", *(f"\t{row}" for row in about)]
            out += [] if "short" in call else ["\tPort 1:", *(f"\t\t{row}" for row in port)]
    return lines(out)


@tool("ibstatus", "show each port's state and rate", words="[ADAPTER...]")
def ibstatus(call: ToolCall) -> str:
    return lines(
        f"Infiniband device '{each.name}' port 1 status:\n\tdefault gid:\t {gid(each)}\n\tbase lid:\t {_lids(each)[0]:#x}\n\tsm lid:\t\t {_lids(each)[1]:#x}\n"
        f"\tstate:\t\t {port_state(each)[0]}\n\tphys state:\t {port_state(each)[1]}\n\trate:\t\t {port_rate(each)}\n\tlink_layer:\t InfiniBand\n"
        for name in call.words or [""]
        for each in adapters(call, name.partition(":")[0])
    )


@tool("ibv_devinfo", "show each adapter as the verbs library sees it", "ib-dev|d= ib-port|i= list|l verbose|v")
def ibv_devinfo(call: ToolCall) -> str:
    found, out = adapters(call, call.get("ib-dev")), []
    if "list" in call:
        return lines([f"{len(found)} HCA{'s' * (len(found) > 1)} found:", *(f"\t{each.name}" for each in found), ""])
    for each in found:
        number, _, state = port_state(each)[0].partition(": ")
        about = {
            "transport": "InfiniBand (0)",
            "fw_ver": FIRMWARE,
            "node_guid": gid(each)[20:],
            "sys_image_guid": gid(each)[20:],
            "vendor_id": "0x02c9",
            "vendor_part_id": 4_129,
            "hw_ver": "0x0",
            "board_id": "MT_0000000838",
            "phys_port_cnt": 1,
        }
        port = {
            "state": f"PORT_{state} ({number})",
            "max_mtu": "4096 (5)",
            "active_mtu": "4096 (5)",
            "sm_lid": _lids(each)[1],
            "port_lid": _lids(each)[0],
            "port_lmc": "0x00",
            "link_layer": "InfiniBand",
        }
        if "verbose" in call:
            about |= {
                "max_mr_size": "0xffffffffffffffff",
                "max_qp": 131_072,
                "max_qp_wr": 32_768,
                "max_cq": 16_777_216,
                "max_mr": 16_777_216,
                "max_pkeys": 128,
            }
            width = {1: "1X (1)", 2: "2X (16)", 4: "4X (2)"}[each.lanes]
            port |= {
                "max_msg_sz": "0x40000000",
                "bad_pkey_cntr": "0x0",
                "qkey_viol_cntr": "0x0",
                "pkey_tbl_len": 128,
                "gid_tbl_len": 8,
                "active_width": width,
                "active_speed": "100.0 Gbps (128)" if each.linked else "2.5 Gbps (1)",
                "phys_state": "LINK_UP (5)" if each.linked else "POLLING (2)",
                "GID[  0]": gid(each),
            }
        out += [
            f"hca_id:\t{each.name}",
            *(f"\t{name}:" + "\t" * (4 - (len(name) + 1) // 8) + str(value) for name, value in about.items()),
            "\t\tport:\t1",
        ]
        out += [
            *(f"\t\t\t{name}:" + "\t" * (3 - (len(name) + 1) // 8) + str(value) for name, value in port.items()),
            "",
        ]
    return lines(out)


@tool("ibv_devices", "list the adapters")
def ibv_devices(call: ToolCall) -> str:
    return lines(
        [
            "    device          \t   node GUID",
            "    ------          \t----------------",
            *(f"    {each.name:<16}\t{each.guid:016x}" for each in adapters(call)),
        ]
    )


@tool("ibdev2netdev", "match adapters to network interfaces", "verbose|v")
def ibdev2netdev(call: ToolCall) -> str:
    def about(each: Adapter) -> str:
        if "verbose" in call:
            return f"{each.address} {each.name} (MT4129 - MCX75310AAS-NEAT) ConnectX-7 fw {FIRMWARE} port 1 ({port_state(each)[0][3:]:<6})"
        return f"{each.name} port 1"

    return lines(f"{about(each)} ==> {each.interface} ({'Up' if each.active else 'Down'})" for each in adapters(call))


@tool("show_gids", "list each port's GIDs", words="[ADAPTER]")
def show_gids(call: ToolCall) -> str:
    rows = [f"{each.name}\t1\t0\t{gid(each)}\t\t\tv1\t" for each in adapters(call, call.word(0))]
    return lines(
        [
            "DEV\tPORT\tINDEX\tGID\t\t\t\t\tIPv4  \t\tVER\tDEV",
            "---\t----\t-----\t---\t\t\t\t\t------------  \t---\t---",
            *rows,
            f"n_gids_found={len(rows)}",
        ]
    )


@tool(
    "rdma", "show RDMA links, devices and counters", "pretty|p details|d json|j", words="link, dev, statistic, system"
)
def rdma(call: ToolCall) -> str:
    kind, rest = call.word(0), [word for word in call.words[1:] if word not in ("show", "list", "link")]
    found = adapters(call, "".join(rest[:1]).partition("/")[0]) if not rest or rest[0].startswith("mlx") else None
    if not kind or found is None:
        raise NotSimulated(" ".join(call.words))
    if "json" in call:
        call.choose({"link": 0}, kind, "-j")
        states = ((each, port_state(each)[0][3:], "LINK_UP" if each.linked else "POLLING") for each in found)
        return json.dumps(
            [
                {"ifindex": each.index, "ifname": each.name, "port": 1, "state": state, "physical_state": physical}
                for each, state, physical in states
            ]
        )
    if "link".startswith(kind):
        return lines(
            f"link {each.name}/1 subnet_prefix fe80:0000:0000:0000 lid {_lids(each)[0]} sm_lid {_lids(each)[1]} lmc 0 state {port_state(each)[0][3:]} physical_state {'LINK_UP' if each.linked else 'POLLING'}"
            for each in found
        )
    if "dev".startswith(kind):
        return lines(
            f"{each.index}: {each.name}: node_type ca fw {FIRMWARE} node_guid {gid(each)[20:]} sys_image_guid {gid(each)[20:]}"
            for each in found
        )
    if "statistic".startswith(kind):
        mark = "\n    " if "pretty" in call else " "
        return lines(
            mark.join([f"link {each.name}/1", *(f"{name} {count}" for name, count in transport_counters(each).items())])
            for each in found
        )
    return call.choose({"system": "netns shared copy-on-fork on"}, kind)
