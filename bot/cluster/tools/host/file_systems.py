"""df, mount and the other tools for whole file systems."""

from __future__ import annotations

from bot.cluster.model.mounts import Mount, mounts
from bot.cluster.model.running import end, interrupt
from bot.cluster.model.state import LUSTRE_SOURCE
from bot.cluster.shell import Printed
from bot.cluster.tools.calls import NotSimulated, ToolCall, ToolFailure
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.layout import columns, human, lines, read_size
from bot.cluster.tools.lustre import SHUT_DOWN

DF_TITLES = {
    "source": "Filesystem", "fstype": "Type", "size": "Size", "used": "Used", "avail": "Avail", "pcent": "Use%",
    "itotal": "Inodes", "iused": "IUsed", "iavail": "IFree", "ipcent": "IUse%", "target": "Mounted on",
}  # fmt: skip


def _holding(call: ToolCall, name: str) -> Mount:
    path = call.path(name) + "/"
    return max(
        (each for each in mounts(call.cluster, call.node) if path.startswith(each.path.rstrip("/") + "/")),
        key=lambda each: len(each.path),
    )


@tool(
    "df",
    "show how full each file system is",
    "human-readable|h|H print-type|T inodes|i type|t= exclude-type|x= portability|P local|l k m block-size|B= output= total all|a",
    words="[PATH...]",
)
def df(call: ToolCall) -> Printed:
    found = [_holding(call, name) for name in call.words] or mounts(call.cluster, call.node)
    left_out = [*call.listed("exclude-type"), *(("lustre", "nfs4") if "local" in call else ())]
    found = [each for each in found if each.kind in (call.listed("type") or [each.kind]) and each.kind not in left_out]
    stale = [each for each in found if each.kind == "lustre" and call.node.mount == "stale"]
    found = [each for each in found if each not in stale]
    if "total" in call and found:
        sums = (sum(getattr(each, name) for each in found) for name in ("size", "used", "inodes", "files"))
        found.append(Mount("total", "-", "-", "", *sums))
    figures = "itotal iused iavail ipcent" if "inodes" in call else "size used avail pcent"
    names = call.listed("output") or f"source {'fstype' * ('print-type' in call)} {figures} target".split()
    block = call.get("block-size", call.pick({"m": "1M"}, "1K"))
    titles = (
        DF_TITLES
        if "human-readable" in call
        else DF_TITLES | {"size": f"{'1' * block.isalpha()}{block}-blocks", "avail": "Available"}
    )
    rows = [
        [call.choose(row, name, "--output") for name in names]
        for row in (titles, *(_usage(call, each, block) for each in found))
    ]
    text = columns(rows, 2, (at for at, name in enumerate(names) if name not in ("source", "fstype", "target")))
    return Printed(text, lines(f"df: {each.path}: {SHUT_DOWN}" for each in stale), len(stale))


def _usage(call: ToolCall, mount: Mount, block: str) -> dict[str, str]:
    if not (unit := read_size("1" * block.isalpha() + block)):
        raise ToolFailure(f"df: invalid -B argument '{block}'")

    def amounts(size: int, used: int, unit: int, suffix: str) -> list[str]:
        shown = (
            human(each) if "human-readable" in call else f"{-(-each // unit)}{suffix}"
            for each in (size, used, size - used)
        )
        return [*shown, f"{-(-100 * used // size)}%"]

    cells = [
        *amounts(mount.size, mount.used, unit, block * block.isalpha()),
        *amounts(mount.inodes, mount.files, 1, ""),
    ]
    return dict(zip(DF_TITLES, [mount.source, mount.kind, *cells, mount.path], strict=True))


@tool("mount", "list the mounts, or mount /lustre", "types|t= all|a options|o= l", words="[/lustre]", acts=True)
def mount(call: ToolCall) -> str:
    if not call.words and "all" not in call:
        return lines(
            f"{each.source} on {each.path} type {each.kind} ({each.options})"
            for each in mounts(call.cluster, call.node)
            if each.kind in (call.listed("types") or [each.kind])
        )
    if {word.rstrip("/") for word in call.words} - {"/lustre", LUSTRE_SOURCE} or "remount" in call.listed("options"):
        raise NotSimulated(" ".join(call.invocation.arguments), "Only /lustre can be unmounted and mounted.")
    if call.node.mount == "unmounted":
        call.node.mount = "mounted"
        call.node.log(call.cluster.now, "kernel", "Lustre: Mounted lustre-client")
    elif call.words:
        raise ToolFailure("mount.lustre: according to /etc/mtab lustre is already mounted on /lustre", 17)
    return ""


@tool("umount", "unmount /lustre", "force|f lazy|l", words="/lustre", acts=True)
def umount(call: ToolCall) -> str:
    call.choose({"/lustre": 0}, call.word(0).rstrip("/"))
    busy = call.cluster.jobs_on(call.node)
    if busy and not call.given:
        raise ToolFailure("umount: /lustre: target is busy.", 32)
    for job in busy:
        interrupt(call.cluster, job, f"Unmounting /lustre on {call.node.name}")
        end(call.cluster, job, "FAILED", "1:0")
    call.node.mount = "unmounted"
    return ""


@tool("findmnt", "list the mounts", "types|t= target|T= noheadings|n output|o= list|l", words="[PATH]")
def findmnt(call: ToolCall) -> Printed:
    place, names = call.get("target", call.word(0)), [name.upper() for name in call.listed("output")]
    found = [_holding(call, place)] if place else mounts(call.cluster, call.node)
    found = [each for each in found if each.kind in (call.listed("types") or [each.kind])]
    if not found or (call.words and found[0].path != call.path(place)):
        return Printed(status=1)
    records = [
        {"TARGET": each.path, "SOURCE": each.source, "FSTYPE": each.kind, "OPTIONS": each.options} for each in found
    ]
    rows = [names or list(records[0]), *([call.choose(each, name, "-o") for name in names or each] for each in records)]
    return Printed(columns(rows["noheadings" in call :]))


@tool("mountpoint", "say whether a folder is a mount", "quiet|q", words="PATH")
def mountpoint(call: ToolCall) -> Printed:
    mounted = _holding(call, call.word(0)).path == call.path(call.word(0))
    return Printed(
        "" if "quiet" in call else f"{call.word(0)} is {'not ' * (not mounted)}a mountpoint\n",
        status=32 * (not mounted),
    )


@tool("nfsstat", "list the NFS mounts", "mounts|m")
def nfsstat(call: ToolCall) -> str:
    if "mounts" not in call:
        raise NotSimulated("without -m")
    return lines(
        f"{each.path} from {each.source}\n Flags:\t{each.options}\n"
        for each in mounts(call.cluster, call.node)
        if each.kind == "nfs4"
    )
