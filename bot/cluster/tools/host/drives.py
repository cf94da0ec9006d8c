"""The tools that list a node's own disks, and their health."""

from __future__ import annotations

from bot.cluster.tools.calls import ToolCall, ToolFailure
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.host.sensors import serial_number
from bot.cluster.tools.layout import columns, lines

DISK_MODEL = "SAMSUNG MZQL21T9HCJR-00A07"


@tool("lsblk", "list the disks", "output|o= nodeps|d fs|f noheadings|n all|a exclude|e= list|l paths|p")
def lsblk(call: ToolCall) -> str:
    call.no_words()
    rows = []
    for index in range(2):
        disk = {
            "NAME": f"nvme{index}n1",
            "MAJ:MIN": f"259:{2 * index}",
            "RM": "0",
            "SIZE": "1.7T",
            "RO": "0",
            "TYPE": "disk",
            "MOUNTPOINTS": "",
            "MOUNTPOINT": "",
            "FSTYPE": "",
            "MODEL": DISK_MODEL,
            "ROTA": "0",
            "SERIAL": f"S64G{serial_number(call.node)}{index}",
            "LABEL": "",
            "TRAN": "nvme",
        }
        part = disk | {
            "NAME": f"└─nvme{index}n1p2",
            "MAJ:MIN": f"259:{2 * index + 1}",
            "TYPE": "part",
            "FSTYPE": "linux_raid_member",
            "MODEL": "",
            "SERIAL": "",
        }
        rows += [
            disk,
            part,
            part
            | {
                "NAME": "  └─md0",
                "MAJ:MIN": "9:0",
                "TYPE": "raid1",
                "FSTYPE": "ext4",
                "MOUNTPOINTS": "/",
                "MOUNTPOINT": "/",
            },
        ][: 1 if "nodeps" in call else 3]
    names = [name.upper() for name in call.listed("output")] or (
        "NAME FSTYPE LABEL MOUNTPOINTS" if "fs" in call else "NAME MAJ:MIN RM SIZE RO TYPE MOUNTPOINTS"
    ).split()
    for row in rows:
        tree, _, name = row["NAME"].rpartition("─")
        row["NAME"] = f"{tree}─" * bool(tree and "list" not in call) + "/dev/" * ("paths" in call) + name
    return columns([names, *([call.choose(row, name, "-o") for name in names] for row in rows)]["noheadings" in call :])


@tool("nvme", "list the NVMe disks, and show their health", words="list, smart-log DEVICE, id-ctrl DEVICE")
def nvme(call: ToolCall) -> str:
    rows = [
        (
            f"/dev/nvme{index}n1",
            f"S64G{serial_number(call.node)}{index}",
            DISK_MODEL,
            1,
            "1.92 TB",
            "512 B + 0 B",
            "GDC5902Q",
        )
        for index in range(2)
    ]
    health = {
        "critical_warning": 0,
        "temperature": "34 C",
        "available_spare": "100%",
        "available_spare_threshold": "10%",
        "percentage_used": "1%",
        "power_on_hours": "7,412",
        "unsafe_shutdowns": 3,
        "media_errors": 0,
        "num_err_log_entries": 0,
    }
    smart = lines(
        [
            f"Smart Log for NVME device:{call.word(1).rpartition('/')[2]} namespace-id:ffffffff",
            *(f"{name:<36}: {value}" for name, value in health.items()),
        ]
    )
    return call.choose(
        {
            "list": columns([("Node", "SN", "Model", "Namespace", "Usage", "Format", "FW Rev"), *rows], 2),
            "smart-log": smart,
            "id-ctrl": f"NVME Identify Controller:\nvid       : 0x144d\nmn        : {DISK_MODEL}\nfr        : GDC5902Q",
        },
        call.word(0),
    )


@tool("smartctl", "show a disk's health", "all|a|x health|H info|i attributes|A scan device|d=", words="DEVICE")
def smartctl(call: ToolCall) -> str:
    if "scan" in call:
        return lines(f"/dev/nvme{index} -d nvme # /dev/nvme{index}, NVMe device" for index in range(2))
    if not call.word(0).startswith(("/dev/nvme0", "/dev/nvme1")):
        raise ToolFailure(f"Smartctl open device: {call.word(0)} failed: No such device", 2)
    pages = {
        "info": f"=== START OF INFORMATION SECTION ===\nModel Number:                       {DISK_MODEL}\nFirmware Version:                   GDC5902Q\n",
        "health": "=== START OF SMART DATA SECTION ===\nSMART overall-health self-assessment test result: PASSED\n",
        "attributes": "SMART/Health Information (NVMe Log 0x02)\nCritical Warning:                   0x00\nTemperature:                        34 Celsius\nAvailable Spare:                    100%\nPercentage Used:                    1%\nMedia and Data Integrity Errors:    0",
    }
    return lines(text for name, text in pages.items() if name in call or "all" in call)


@tool("mdadm", "show the RAID array", "detail|D", words="/dev/md0")
def mdadm(call: ToolCall) -> str:
    shown = "/dev/md0:\n        Raid Level : raid1\n      Raid Devices : 2\n             State : clean\n    Active Devices : 2\n    Failed Devices : 0"
    return call.choose({"/dev/md0": shown}, call.word(0))
