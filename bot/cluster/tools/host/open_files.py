"""fuser and lsof."""

from __future__ import annotations

from bot.cluster.model import operations
from bot.cluster.model.hardware import Process
from bot.cluster.model.processes import processes
from bot.cluster.shell import Printed
from bot.cluster.tools.calls import NotSimulated, ToolCall
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.layout import columns, lines

#: Each device's major and minor number. A GPU's minor number is its index.
DEVICES = {"/dev/nvidiactl": "195,255", "/dev/nvidia-uvm": "508,0"}


def _held(call: ToolCall, process: Process) -> list[str]:
    """The devices and the files on Lustre that a process has open."""
    if process.unit.startswith("nvidia"):
        return ["/dev/nvidiactl", *(f"/dev/nvidia{gpu.index}" for gpu in call.node.gpus if gpu.on_bus)]
    devices = [] if process.gpu is None else [*DEVICES, f"/dev/nvidia{process.gpu}"]
    job = call.cluster.jobs.get(process.job or 0)
    if not job or process.user == "root":
        return devices
    return [*devices, *(path for path in (job.folder, *job.arguments.split()) if path.startswith("/lustre/"))]


def _openings(call: ToolCall) -> list[tuple[str, Process]]:
    paths = [call.path(word) for word in call.words if word != "+D"]
    if not (paths or "p" in call) or not all(path.startswith(("/dev/nvidia", "/lustre")) for path in paths):
        raise NotSimulated("except on /dev/nvidia*, /lustre or a process")
    found = [
        (path, each)
        for each in processes(call.cluster, call.node)
        if "p" not in call or str(each.pid) in call.listed("p")
        for path in _held(call, each)
        if not paths or any(f"{path}/".startswith(f"{wanted}/") for wanted in paths)
    ]
    return sorted(found, key=lambda each: each[0]) if call.name == "fuser" else found


@tool("lsof", "list who has a GPU or Lustre open", "t n P w p=", words="/dev/nvidia*, /lustre")
def lsof(call: ToolCall) -> Printed:
    found = _openings(call)
    if not found or "t" in call:
        return Printed(lines(dict.fromkeys(str(each.pid) for _, each in found)), status=int(not found))
    rows: list[tuple[object, ...]] = [("COMMAND", "PID", "USER", "FD", "TYPE", "DEVICE", "NAME")]
    for path, each in found:
        about = ("mem", "CHR", DEVICES.get(path, f"195,{path[-1]}"))
        if path.startswith("/lustre"):
            about = ("5r", "REG", "0,62") if path in call.cluster.files else ("cwd", "DIR", "0,62")
        rows.append((each.name[:9], each.pid, each.user, *about, path))
    return Printed(columns(rows))


@tool(
    "fuser",
    "list, or kill, who has a GPU or Lustre open",
    "verbose|v mount|m kill|k user|u",
    words="/dev/nvidia*, /lustre",
    acts=True,
)
def fuser(call: ToolCall) -> Printed:
    found = _openings(call)
    holders = {each.pid: each for _, each in found}
    for each in holders.values() if "kill" in call else ():
        operations.kill(call.cluster, call.node, each)
    if not found or "verbose" not in call:
        return Printed(lines(map(str, holders)), status=int(not found))
    rows = (
        (f"{path}:", each.user, each.pid, "F...m" if path.startswith("/dev") else "f.c..", each.name)
        for path, each in found
    )
    return Printed(columns([("", "USER", "PID", "ACCESS", "COMMAND"), *rows], 2))
