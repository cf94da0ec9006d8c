"""ipmitool and sensors."""

from __future__ import annotations

from dataclasses import dataclass

from bot.cluster.model.hardware import ClusterNode
from bot.cluster.model.readings import read_gpu
from bot.cluster.model.state import Cluster, stamp, wobble
from bot.cluster.tools.calls import ToolCall, ToolFailure
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.host.services import restart
from bot.cluster.tools.layout import lines


@dataclass(frozen=True)
class Sensor:
    """One reading of the management controller, with its limits."""

    name: str
    kind: str
    value: float
    unit: str
    low: float | None = None
    high: float | None = None

    @property
    def state(self) -> str:
        return "cr" if (self.low and self.value < self.low) or (self.high and self.value >= self.high) else "ok"


def _sensors(cluster: Cluster, node: ClusterNode) -> list[Sensor]:
    readings = {gpu.index: read_gpu(cluster, node, gpu) for gpu in node.gpus if gpu.on_bus}
    watts = 1_400 + sum(each.watts for each in readings.values())
    return [
        Sensor("Inlet Temp", "temperature", round(23 + wobble(1, node.name)), "degrees C", high=40),
        *(
            Sensor(f"CPU{index} Temp", "temperature", 48 + index + watts // 700, "degrees C", high=95)
            for index in range(2)
        ),
        *(
            Sensor(f"GPU{index} Temp", "temperature", each.celsius, "degrees C", high=87)
            for index, each in readings.items()
        ),
        *(
            Sensor(
                f"FAN{gpu.index}",
                "fan",
                0 if gpu.poorly_cooled else round(5_000 + watts + wobble(200, gpu.serial), -2),
                "RPM",
                low=1_000,
            )
            for gpu in node.gpus
        ),
        *(Sensor(f"PSU{index} Power", "power supply", watts // 6, "Watts") for index in range(6)),
        Sensor("12V", "voltage", 12.1, "Volts", 10.8, 13.2),
    ]


@tool(
    "ipmitool",
    "ask a node's management controller. -H NODE-bmc reaches another node's",
    "I= H= U= P= E c",
    words="sensor, sdr [elist|type T], sel list|elist|info, chassis status, power status|cycle|reset, dcmi power reading, mc info, lan print, fru",
    acts=True,
    looks="sdr sel sensor",
)
def ipmitool(call: ToolCall) -> str:
    node = call.cluster.host(call.get("H", call.node.name).removesuffix("-bmc"))
    if not node:
        raise ToolFailure("Error: Unable to establish IPMI v2 / RMCP+ session")
    words = [word.lower() for word in call.words]
    request, sensors = (
        " ".join(words).removeprefix("chassis ").removesuffix(" 0").removesuffix(" print").removesuffix(" 1"),
        _sensors(call.cluster, node),
    )
    if words[:1] != ["sdr"]:
        call.only("I H U P E", request)
    if "c" in call:
        return lines(
            f"{each.name},{each.value:g},{each.unit},{each.state}"
            for each in sensors
            if each.kind.startswith(" ".join(words[2:]) * (words[1:2] == ["type"]))
        )
    if request in ("power cycle", "power reset"):
        restart(call, node)
        return f"Chassis Power Control: {words[-1].title()}"
    if words[:1] == ["sel"]:
        return _event_log(call, node, words[1:])
    if words[:2] in (["sensor", "get"], ["sensor", "reading"], ["sdr", "get"]):
        each = call.choose({each.name.lower(): each for each in sensors}, " ".join(words[2:]), words[0])
        return f"Sensor ID              : {each.name}\n Sensor Reading        : {each.value:g} {each.unit}\n Status                : {each.state}"
    if request in ("sensor", "sensor list"):
        limits = [
            [f"{value:.3f}" if value else "na" for value in (None, each.low, None, None, each.high, None)]
            for each in sensors
        ]
        return lines(
            f"{each.name:<16} | {each.value:<10.3f} | {each.unit:<10} | {each.state:<6}"
            + "".join(f"| {limit:<10}" for limit in row)
            for each, row in zip(sensors, limits, strict=True)
        )
    if request in ("sdr", "sdr list", "sdr list all", "sdr list full"):
        return lines(f"{each.name:<16} | {f'{each.value:g} {each.unit}':<17} | {each.state}" for each in sensors)
    if words[:2] in (["sdr", "elist"], ["sdr", "type"]):
        kind = " ".join(words[2:]) if words[1] == "type" else ""
        return lines(
            f"{each.name:<16} | {number:02X}h | {each.state:<3} |  7.1 | {each.value:g} {each.unit}"
            for number, each in enumerate(sensors, 1)
            if each.kind.startswith(kind)
        )
    watts, fan_failed = (
        sum(each.value for each in sensors if each.unit == "Watts"),
        any(gpu.poorly_cooled for gpu in node.gpus),
    )
    pages = {
        "mc selftest": "Selftest: passed",
        "power status": "Chassis Power is on",
        "status": f"System Power         : on\nPower Overload       : false\nMain Power Fault     : false\nPower Control Fault  : false\nChassis Intrusion    : inactive\nDrive Fault          : false\nCooling/Fan Fault    : {str(fan_failed).lower()}",
        "dcmi power reading": f"\n    Instantaneous power reading:             {watts:6.0f} Watts\n    Power reading state is:                   activated\n",
        "mc info": "Device ID                 : 32\nFirmware Revision         : 1.12\nIPMI Version              : 2.0\nDevice Available          : yes",
        "lan": f"IP Address Source       : Static Address\nIP Address              : 10.9.0.{10 + node.index}\nSubnet Mask             : 255.255.255.0",
        "fru": f"FRU Device Description : Builtin FRU Device (ID 0)\n Product Manufacturer  : Lab Systems\n Product Name          : HGX H100 8-GPU\n Product Serial        : {serial_number(node)}",
    }
    return call.choose(pages, request.replace("bmc ", "mc ").replace("lan print", "lan").replace("fru list", "fru"))


def _event_log(call: ToolCall, node: ClusterNode, words: list[str]) -> str:
    events = [
        (node.services["ssh"].since - 90 * 86_400, "Event Logging Disabled SEL | Log area reset/cleared | Asserted")
    ]
    events += [(each.time, each.text) for each in node.journal if each.unit == "bmc"]
    if words in ([], ["info"]):
        return f"SEL Information\nVersion          : 1.5 (v1.5, v2 compliant)\nEntries          : {len(events)}\nOverflow         : false"
    if words == ["time", "get"]:
        return stamp(call.cluster.now, "%m/%d/%Y %T")
    call.choose({"list": 0, "elist": 0}, words[0], "sel")
    rows = [f"{number:4x} | {stamp(time, '%m/%d/%Y | %T')} | {text}" for number, (time, text) in enumerate(events, 1)]
    return lines(rows[-call.integer(words[2]) :] if words[1:2] == ["last"] and words[2:] else rows)


def serial_number(node: ClusterNode) -> str:
    return f"LS{node.adapters[0].guid % 10**8:08}"


@tool("sensors", "show the CPUs' temperatures")
def show_sensors(call: ToolCall) -> str:
    found = [each for each in _sensors(call.cluster, call.node) if each.name.startswith("CPU")]
    return lines(
        f"coretemp-isa-000{at}\nAdapter: ISA adapter\nPackage id {at}:  +{each.value:.1f}°C  (crit = +{each.high:.1f}°C)\n"
        for at, each in enumerate(found)
    )
