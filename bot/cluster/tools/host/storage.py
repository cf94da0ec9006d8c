"""ls, du and stat. The shell's own would show the real clock, and know nothing of large files."""

from __future__ import annotations

from dataclasses import dataclass

from bot.cluster.model.devices import interfaces
from bot.cluster.model.state import OPERATOR, stamp
from bot.cluster.shell import Printed
from bot.cluster.tools.calls import ToolCall
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.layout import columns, human, lines
from bot.cluster.tools.lustre import SHUT_DOWN

#: What df counts on the root disk, and the lab has no files for.
UNLISTED_BYTES = {"/usr": 38 * 2**30, "/opt": 23 * 2**30}
NO_FILE = "No such file or directory"


@dataclass(frozen=True)
class Listed:
    """A file or folder, under the name by which it was asked for."""

    name: str
    path: str
    size: int
    owner: str
    modified: int
    is_folder: bool


def _children(call: ToolCall, path: str) -> list[Listed] | None:
    """None if it is not a folder."""
    disk, inner = call.terminal.disks.locate(call.node, path)
    sizes = disk.entries(inner)
    if sizes is None:
        return None
    sizes |= dict.fromkeys(("home", "lustre", "proc", "sys") if path == "/" else ())
    return [_listed(call, name, f"{path.rstrip('/')}/{name}", size) for name, size in sorted(sizes.items())]


def _listed(call: ToolCall, name: str, path: str, size: int | None) -> Listed:
    cluster = call.cluster
    owner = next((user for user in (*cluster.users, OPERATOR) if f"/{user}/" in f"{path}/"), "root")
    if stored := call.node.files.get(path) or cluster.files.get(path):
        return Listed(name, path, stored.size or len(stored.text), stored.owner, stored.modified, False)
    changing = size is not None and not path.startswith(("/etc", "/usr", "/dev"))
    modified = next(
        (job.logged_at for job in cluster.jobs.values() if job.output == path),
        call.now if changing else call.node.booted,
    )
    return Listed(name, path, 4_096 if size is None else size, owner, modified, size is None)


def _find(call: ToolCall, name: str) -> Listed | None:
    path = call.path(name)
    call.terminal.open(call.node, path)
    disk, inner = call.terminal.disks.locate(call.node, path)
    if disk.entries(inner) is not None:
        return _listed(call, name, path, None)
    text = disk.read(inner)
    return None if text is None else _listed(call, name, path, len(text))


def _missing(call: ToolCall, found: dict[str, Listed | None]) -> str:
    def why(name: str) -> str:
        return SHUT_DOWN if call.path(name).startswith("/lustre") and call.node.mount == "stale" else NO_FILE

    return lines(f"{call.name}: cannot access '{name}': {why(name)}" for name, each in found.items() if not each)


@tool(
    "ls",
    "list files",
    "l all|a|A human-readable|h t S reverse|r directory|d recursive|R classify|F 1 color= full-time time-style= dereference|L group-directories-first v",
    prepare=lambda words: [word for word in words if word != "--color"],
    words="[PATH...]",
)
def ls(call: ToolCall) -> Printed:
    found = {name: _find(call, name) for name in call.words or ["."]}
    folders = [each for each in found.values() if each and each.is_folder and "directory" not in call]
    blocks = (
        [_listing(call, files)] if (files := [each for each in found.values() if each and each not in folders]) else []
    )
    while folders:
        folder = folders.pop(0)
        inside = [each for each in _children(call, folder.path) or [] if "all" in call or not each.name.startswith(".")]
        title = f"{folder.name}:\n" if len(found) > 1 or "recursive" in call else ""
        total = sum(each.size for each in inside)
        blocks.append(
            title
            + f"total {human(total) if 'human-readable' in call else -(-total // 1_024)}\n" * ("l" in call)
            + _listing(call, inside)
        )
        if "recursive" in call and len(blocks) < 2_000:
            folders[:0] = [
                _listed(call, f"{folder.name.rstrip('/')}/{each.name}", each.path, None)
                for each in inside
                if each.is_folder
            ]
    errors = _missing(call, found)
    return Printed("\n".join(blocks), errors, 2 if errors else 0)


def _listing(call: ToolCall, files: list[Listed]) -> str:
    if "t" in call or "S" in call:
        files = sorted(files, key=lambda each: -(each.modified if "t" in call else each.size))
    style = call.get("time-style", call.pick({"full-time": "full-iso"}, "locale"))
    pattern = call.choose(
        {"locale": "%b %e %R", "long-iso": "%F %R", "full-iso": "%F %T.000000000 +0000"}, style, "--time-style"
    )
    rows = []
    for each in files[:: -1 if "reverse" in call else 1]:
        mode = "crw-rw-rw-" if each.path.startswith(("/dev/nv", "/dev/inf")) else "-rw-r--r--"
        size, name = (
            human(each.size) if "human-readable" in call else each.size,
            each.name + "/" * (each.is_folder and "classify" in call),
        )
        rows.append(
            (
                "drwxr-xr-x" if each.is_folder else mode,
                1 + each.is_folder,
                each.owner,
                each.owner,
                size,
                stamp(each.modified, pattern),
                name,
            )
        )
    return columns(rows, right=[4]) if "l" in call or "full-time" in call else lines(row[-1] for row in rows)


@tool(
    "du",
    "add up the sizes of the lab's files",
    "human-readable|h summarize|s all|a max-depth|d= total|c one-file-system|x m k bytes|b apparent-size",
    words="[PATH...]",
)
def du(call: ToolCall) -> Printed:
    found, rows = {name: _find(call, name) for name in call.words or ["."]}, []
    deepest = 0 if "summarize" in call else call.number("max-depth", 99)

    def measure(each: Listed, name: str, depth: int) -> int:
        inside = _children(call, each.path) or [] if each.is_folder else []
        skipped = ("/proc", "/sys", *(("/lustre", "/home") if "one-file-system" in call else ()))
        size = (
            each.size
            + UNLISTED_BYTES.get(each.path, 0)
            + sum(
                measure(child, f"{name.rstrip('/')}/{child.name}", depth + 1)
                for child in inside
                if child.path not in skipped
            )
        )
        if depth <= deepest and (each.is_folder or "all" in call or not depth):
            rows.append((size, name))
        return size

    total = sum(measure(each, each.name, 0) for each in found.values() if each)
    unit = call.pick({"m": 2**20, "bytes": 1}, 1_024)
    shown = (
        f"{human(size) if 'human-readable' in call else -(-size // unit)}\t{name}"
        for size, name in rows + [(total, "total")] * ("total" in call)
    )
    return Printed(lines(shown), _missing(call, found), int(None in found.values()))


@tool("stat", "show a file's size, owner and age", "format|c=", words="PATH")
def stat(call: ToolCall) -> Printed:
    found, out = {name: _find(call, name) for name in call.words}, []
    for each in filter(None, found.values()):
        text = call.get("format", "  File: %n\n  Size: %s\t%F\n   Uid: %U\nModify: %y")
        values = {
            "n": each.name,
            "s": each.size,
            "U": each.owner,
            "G": each.owner,
            "a": 755 if each.is_folder else 644,
            "F": "directory" if each.is_folder else "regular file",
            "Y": each.modified,
            "y": stamp(each.modified, "%F %T.000000000 +0000"),
        }
        first, *rest = text.split("%")
        out.append(first + "".join(f"{call.choose(values, part[:1], '-c %')}{part[1:]}" for part in rest))
    return Printed(lines(out), _missing(call, found), int(None in found.values()))


@tool("realpath readlink", "show where a link in /sys leads", "canonicalize|f|e|m", words="PATH")
def realpath(call: ToolCall) -> Printed:
    links = {f"/sys/class/infiniband/{each.name}/device": each.address for each in call.node.adapters}
    links |= {f"/sys/class/net/{each.name}/device": each.pci for each in interfaces(call.node, call.now) if each.pci}
    out = []
    for path in map(call.path, call.words):
        disk, inner = call.terminal.disks.locate(call.node, path)
        whole = call.name == "realpath" or "canonicalize" in call
        if address := links.get(path):
            out.append(f"/sys/devices/pci{address[:7]}/{address}" if whole else f"../../../{address}")
        elif target := disk.link(inner):
            out.append(target)
        elif whole:
            out.append(path)
    return Printed(lines(out), status=int(len(out) < len(call.words)))
