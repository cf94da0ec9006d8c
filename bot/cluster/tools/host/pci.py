"""lspci and setpci."""

from __future__ import annotations

import re
from collections.abc import Sequence

from bot.cluster.model.devices import PciDevice, pci_devices
from bot.cluster.tools.calls import NotSimulated, ToolCall, ToolFailure
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.layout import lines

ACS_FLAGS = ("SrcValid", "TransBlk", "ReqRedir", "CmpltRedir", "UpstreamFwd", "EgressCtrl", "DirectTrans")
MODULES = {"0302": "nouveau, nvidia", "0207": "mlx5_core", "0200": "mlx5_core", "0108": "nvme"}
ACS_ON = 0x1D


def _chosen(call: ToolCall) -> list[PciDevice]:
    slot = re.fullmatch(
        r"(?:(?:([0-9a-f]*|\*):)?([0-9a-f]*|\*):)?([0-9a-f]*|\*)(?:\.([0-7*]?))?", call.get("s").lower()
    )
    ids = call.get("d", ":").lower().split(":")
    if not slot or not all(re.fullmatch(r"[0-9a-f]*|\*", each) for each in ids) or len(ids) < 2:
        raise ToolFailure(f"{call.name}: invalid filter for -s or -d")

    def matches(wanted: Sequence[str | None], actual: list[str]) -> bool:
        pairs = zip(wanted, actual, strict=False)
        return all(not want or want == "*" or int(want, 16) == int(have, 16) for want, have in pairs)

    return [
        each
        for each in pci_devices(call.node)
        if matches(slot.groups(), re.split(r"[:.]", each.address))
        and matches(ids, [*each.ids.split(":"), each.class_id])
    ]


@tool("lspci", "list PCI devices. -vv shows each link", "s= d= v n k D t m")
def lspci(call: ToolCall) -> str:
    call.no_words()
    detail, out = len(call.given.get("v", [])), []
    if "t" in call:
        return _tree(call)
    for each in _chosen(call):
        names = (
            f"{each.kind}: {each.vendor} {each.name}",
            f"{each.class_id}: {each.ids}",
            f"{each.kind} [{each.class_id}]: {each.vendor} {each.name} [{each.ids}]",
        )
        if "m" in call:
            out.append(_for_machines(call, each))
            continue
        out.append(
            f"{each.address[0 if 'D' in call else 5 :]} {names[min(2, len(call.given.get('n', [])))]}{f' (rev {each.revision})' * bool(each.revision)}"
        )
        if detail:
            out += [
                f"\t{row}" for row in (_details(call, each, detail) if each.present else ["!!! Unknown header type 7f"])
            ]
        out += [f"\tKernel driver in use: {each.driver}"] if (detail or "k" in call) and each.driver else []
        out += (
            [f"\tKernel modules: {MODULES[each.class_id]}"]
            if (detail or "k" in call) and each.class_id in MODULES
            else []
        )
        out += [""] if detail else []
    return lines(out)


def _for_machines(call: ToolCall, device: PciDevice) -> str:
    slot, names = device.address[0 if "D" in call else 5 :], (device.kind, device.vendor, device.name)
    numbers = (device.class_id, *device.ids.split(":"))
    form = ("{0}", "{1}", "{0} [{1}]")[min(2, len(call.given.get("n", [])))]
    kind, vendor, name = map(form.format, names, numbers)
    if "v" in call:
        return f"Slot:\t{slot}\nClass:\t{kind}\nVendor:\t{vendor}\nDevice:\t{name}\nNUMANode:\t{device.numa}\n"
    return f'{slot} "{kind}" "{vendor}" "{name}"{f" -r{device.revision}" * bool(device.revision)} "" ""'


def _tree(call: ToolCall) -> str:
    found = [each for each in _chosen(call) if each.driver != "pcieport"]
    branches = (f"[0000:{each.address[5:7]}]---00.0{f'  {each.vendor} {each.name}' * ('v' in call)}" for each in found)
    joints = {len(found) - 1: " \\-", 0: "-+-"}
    return lines(joints.get(at, " +-") + branch for at, branch in enumerate(branches))


def _details(call: ToolCall, device: PciDevice, detail: int) -> list[str]:
    link, best, is_bridge = device.link, device.best, device.driver == "pcieport"
    express = f"Capabilities: [60] Express {'(v2) ' * (detail > 1)}{'Downstream Port (Slot+)' if is_bridge else 'Endpoint'}, MSI 00"
    region = [
        f"Memory at {0x200 + int(device.address[5:7], 16):x}000000000 (64-bit, prefetchable) [size={'128G' if device.gpu else '32M'}]"
    ] * (not is_bridge)
    if detail == 1:
        return [f"Flags: bus master, fast devsel, latency 0, NUMA node {device.numa}", *region, express]
    slower, narrower = (
        " (downgraded)" if worse else " (ok)" for worse in (link.generation < best.generation, link.width < best.width)
    )
    rows = [
        "Control: I/O- Mem+ BusMaster+ SpecCycle- MemWINV- VGASnoop- ParErr+ Stepping- SERR+ FastB2B- DisINTx+",
        f"NUMA node: {device.numa}",
        *(f"Region 0: {each}" for each in region),
        express,
        "\tDevCap:\tMaxPayload 256 bytes, PhantFunc 0",
        "\tDevCtl:\tCorrErr+ NonFatalErr+ FatalErr+ UnsupReq-",
        "\t\tMaxPayload 256 bytes, MaxReadReq 4096 bytes",
        "\tDevSta:\tCorrErr- NonFatalErr- FatalErr- UnsupReq- AuxPwr- TransPend-",
        f"\tLnkCap:\tPort #0, Speed {best.transfers}GT/s, Width x{best.width}, ASPM not supported",
        "\tLnkCtl:\tASPM Disabled; RCB 64 bytes, Disabled- CommClk+",
        f"\tLnkSta:\tSpeed {link.transfers}GT/s{slower}, Width x{link.width}{narrower}",
        "\t\tTrErr- Train- SlotClk+ DLActive- BWMgmt- ABWMgmt-",
        "\tDevCtl2: Completion Timeout: 50us to 50ms, TimeoutDis-",
        f"\tLnkCtl2: Target Link Speed: {best.transfers}GT/s, EnterCompliance- SpeedDis-",
        "Capabilities: [420 v2] Advanced Error Reporting",
        "\tUESta:\tDLP- SDES- TLP- FCP- CmpltTO- CmpltAbrt- UnxCmplt- RxOF- MalfTLP- ECRC- UnsupReq- ACSViol-",
        f"\tCESta:\tRxErr{'-+'[device.receiver_errors]} BadTLP- BadDLLP- Rollover- Timeout- AdvNonFatalErr-",
    ]
    if device.class_id == "0207":
        rows += [
            "Capabilities: [48] Vital Product Data",
            "\tRead-only fields:",
            "\t\t[PN] Part number: MCX75310AAS-NEAT",
        ]
    if is_bridge:
        control = " ".join(name + "-+"[ACS_ON * call.node.acs >> bit & 1] for bit, name in enumerate(ACS_FLAGS))
        rows += [
            "Capabilities: [170 v1] Access Control Services",
            f"\tACSCap:\t{'+ '.join(ACS_FLAGS)}+",
            f"\tACSCtl:\t{control}",
        ]
    return rows


@tool(
    "setpci",
    "read or set a bridge's ACS control. The lab sets all of a node's bridges together",
    "s= d= v",
    words="-s ADDRESS ECAP_ACS+0x6.w[=0000]",
    acts=True,
)
def setpci(call: ToolCall) -> str:
    register, _, value = call.word(0).lower().partition("=")
    if register not in ("ecap_acs+0x6.w", "ecap_acs+6.w", "ecap_acs+0x06.w", "ecap_acs+06.w"):
        raise NotSimulated(call.word(0))
    bridges = [each for each in _chosen(call) if each.driver == "pcieport"]
    if not bridges:
        raise ToolFailure("setpci: Extended capability 000d not found")
    if value:
        call.node.acs = bool(call.integer(f"0x{value.removeprefix('0x')}"))
        return ""
    return lines(f"{ACS_ON * call.node.acs:04x}" for _ in bridges)
