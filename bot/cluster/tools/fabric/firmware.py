"""NVIDIA's tools for an adapter's link and firmware."""

from __future__ import annotations

import json

from bot.cluster.model.devices import port_state
from bot.cluster.model.hardware import FIRMWARE
from bot.cluster.tools.calls import ToolCall, ToolFailure
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.fabric.adapters import adapters, mst_device
from bot.cluster.tools.layout import columns, lines

OFED = "MLNX_OFED_LINUX-24.04-0.7.0.0"


@tool(
    "mlxlink mstlink",
    "show a link's physical state, errors and cable",
    "device|d= port|p= show_counters|c show_module|m show_eye|e json port_type=",
    words="-d ADAPTER",
)
def mlxlink(call: ToolCall) -> str:
    if "device" not in call:
        raise ToolFailure("-E- Please provide a device name")
    each = adapters(call, call.get("device"))[0]
    advice = ("15", "Bad signal integrity") if each.error_rate else ("0", "No issue was observed")
    if not each.linked:
        advice = ("1032", "Bad or shorted cable or module")
    link = {"Speed": "IB-NDR", "Width": f"{each.lanes}x", "FEC": "Standard_RS-FEC - (544,514)"}
    sections: dict[str, dict[str, str]] = {
        "Operational Info": {
            "State": "Active" if each.linked else "Polling",
            "Physical state": port_state(each)[1][3:],
            **(link if each.linked else dict.fromkeys(link, "N/A")),
            "Loopback Mode": "No Loopback",
            "Auto Negotiation": "ON",
        },
        "Supported Info": {
            "Enabled Link Speed": "0x000000c1 (NDR,HDR,SDR)",
            "Supported Cable Speed": "0x000000f1 (NDR,HDR,EDR,FDR,SDR)",
        },
        "Troubleshooting Info": {
            "Status Opcode": advice[0],
            "Group Opcode": "N/A" if advice[0] == "0" else "PHY FW",
            "Recommendation": advice[1],
        },
        "Tool Information": {"Firmware Version": FIRMWARE, "MFT Version": "mft 4.28.0-92"},
    }
    if "show_module" in call:
        powers = ",".join("1.21" if lane < each.lanes and each.linked else "-40.00" for lane in range(4))
        sections["Module Info"] = {
            "Identifier": "OSFP",
            "Cable Type": "Optical Module (separated)",
            "Vendor Name": "NVIDIA",
            "Vendor Part Number": "MMA4Z00-NS400",
            "Temperature [C]": "48 [-10..80]",
            "Rx Power Current [dBm]": f"{powers.replace('1.21', '-7.90', bool(each.error_rate))} [-8..6]",
        }
    if "show_counters" in call:
        # Errors for each bit since the counters were cleared. 15E-255 is how the firmware says none.
        share = each.symbol_errors / (max(1, call.now - call.node.booted) * 4e11)
        rate = f"{share:.0E}".replace("E-0", "E-") if each.symbol_errors >= 1 else "15E-255"
        sections["Physical Counters and BER Info"] = {
            "Time Since Last Clear [Min]": f"{(call.now - call.node.booted) / 60:.1f}",
            "Symbol Errors": f"{each.symbol_errors:.0f}",
            "Symbol BER": rate,
            "Effective Physical Errors": f"{each.symbol_errors:.0f}",
            "Effective Physical BER": rate,
            "Raw Physical BER": "2E-4" if each.error_rate else "4E-9",
            "Link Down Counter": str(each.link_downed),
            "Link Error Recovery Counter": f"{each.symbol_errors // 200:.0f}",
        }
    if "show_eye" in call:
        grades = (
            41 if each.error_rate and not lane else 112 * (lane < each.lanes and each.linked) for lane in range(4)
        )
        sections["EYE Opening Info"] = {"Lane": "0, 1, 2, 3", "Last FOM": ", ".join(map(str, grades))}
    if call.choose({"NETWORK": False, "PCIE": True}, call.get("port_type", "NETWORK").upper(), "--port_type"):
        call.only("device port_type json", "--port_type PCIE")
        speed, width = f"{each.pcie.transfers}G-Gen {each.pcie.generation} (32G-Gen 5)", f"{each.pcie.width}X (16X)"
        sections = {
            "PCIe Operational (Enabled) Info": {
                "Link Speed Active (Enabled)": speed,
                "Link Width Active (Enabled)": width,
            }
        }
    if "json" in call:
        return json.dumps({"result": {"output": sections}, "status": {"code": 0, "message": "success"}}, indent=4)
    return lines(
        row
        for title, values in sections.items()
        for row in ("", title, "-" * len(title), *(f"{name:<35}: {value}" for name, value in values.items()))
    )


@tool("mst", "list the adapters' management devices", "v", words="start, status")
def mst(call: ToolCall) -> str:
    if call.choose({"start": True, "status": False}, call.word(0)):
        return "Starting MST (Mellanox Software Tools) driver set\nLoading MST PCI configuration module - Success\nCreate devices"
    rows = [
        ("ConnectX7(rev:0)", mst_device(each), each.address[5:], each.name, f"net-{each.interface}", each.index // 4)
        for each in adapters(call)
    ]
    return (
        "MST modules:\n------------\n    MST PCI configuration module loaded\nPCI devices:\n------------\n"
        + columns([("DEVICE_TYPE", "MST", "PCI", "RDMA", "NET", "NUMA"), *rows], 4)
    )


@tool("ofed_info", "show the version of the adapters' drivers", "s n")
def ofed_info(call: ToolCall) -> str:
    return OFED.removeprefix("MLNX_OFED_LINUX-") if "n" in call else f"{OFED}:"


@tool("flint mstflint", "show an adapter's firmware", "device|d=", words="-d ADAPTER query")
def flint(call: ToolCall) -> str:
    call.choose({"q": 0, "query": 0}, call.word(0))
    each = adapters(call, call.get("device", "none"))[0]
    return f"Image type:            FS4\nFW Version:            {FIRMWARE}\nProduct Version:       {FIRMWARE}\nBase GUID:             {each.guid:016x}        4\nPSID:                  MT_0000000838"


@tool("mlxfwmanager", "show every adapter's firmware", "query dev|d=")
def mlxfwmanager(call: ToolCall) -> str:
    return "Querying Mellanox devices firmware ...\n\n" + lines(
        f"Device #{each.index + 1}:\n----------\n\n  Device Type:      ConnectX7\n  PSID:             MT_0000000838\n  PCI Device Name:  {each.address}\n  Base GUID:        {each.guid:016x}\n"
        f"  Versions:         Current        Available\n     FW             {FIRMWARE}     N/A\n\n  Status:           No matching image found\n"
        for each in adapters(call, call.get("dev"))
    )


@tool("mget_temp", "show an adapter's temperature", "d=")
def mget_temp(call: ToolCall) -> str:
    return str(52 + adapters(call, call.get("d", "none"))[0].index % 4)


@tool(
    "mlxconfig mstconfig",
    "show an adapter's main firmware settings",
    "dev|d= enable_verbosity|e yes|y",
    words="-d ADAPTER query",
)
def mlxconfig(call: ToolCall) -> str:
    call.choose({"q": 0, "query": 0}, call.word(0))
    each = adapters(call, call.get("dev", "mlx5_0"))[0]
    settings = {
        "LINK_TYPE_P1": "IB(1)",
        "SRIOV_EN": "False(0)",
        "NUM_OF_VFS": "0",
        "ATS_ENABLED": "False(0)",
        "PCI_WR_ORDERING": "per_mkey(0)",
        "MAX_ACC_OUT_READ": "0",
        "ADVANCED_PCI_SETTINGS": "False(0)",
    }
    rows = (f"        {name:<44}{call.choose(settings, name)}" for name in call.words[1:] or settings)
    return lines(
        [
            "",
            "Device #1:",
            "----------",
            "",
            "Device type:    ConnectX7",
            f"Device:         {each.address}",
            "",
            f"{'Configurations:':<52}Next Boot",
            *rows,
        ]
    )


@tool("mlxcables", "show the module in each adapter's port", "dev|d= query|q")
def mlxcables(call: ToolCall) -> str:
    return "Querying Cables ....\n\n" + lines(
        f"Cable #{each.index + 1}:\n---------\nCable name    : {mst_device(each).rpartition('/')[2]}_cable_0\nIdentifier    : OSFP (19h)\n"
        "Vendor        : NVIDIA\nPart number   : MMA4Z00-NS400\nTemperature [c] : 48 [-10..80]\n"
        for each in adapters(call, call.get("dev").removesuffix("_cable_0"))
    )
