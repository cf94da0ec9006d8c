"""scontrol and scancel."""

from __future__ import annotations

from collections.abc import Callable

from bot.cluster.files.settings import PARTITIONS, SLURM_VERSION
from bot.cluster.model import operations, running
from bot.cluster.model.hardware import ClusterNode
from bot.cluster.model.jobs import ClusterJob
from bot.cluster.model.processes import processes
from bot.cluster.model.state import OPERATOR
from bot.cluster.tools.calls import NotSimulated, ToolCall, ToolFailure
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.layout import columns
from bot.cluster.tools.slurm import formats
from bot.cluster.tools.slurm.showing import show


@tool(
    "scontrol",
    "show or change nodes, jobs and reservations",
    "details|d oneliner|o all|a version|V json quiet|Q",
    words="show job|node|partition|reservation|step|config|hostnames, update NodeName=N State=DRAIN|DOWN|RESUME Reason=R,"
    " update JobId=J TimeLimit=T|ExcNodeList=N|QOS=Q|Partition=P, requeue, hold, release, reboot, ping, listpids, pidinfo, reconfigure,"
    " write batch_script J -, delete ReservationName=R",
    on="slurm",
    acts=True,
    looks="show ping",
)
def scontrol(call: ToolCall) -> str:
    verb = call.word(0).lower()
    if "version" in call or verb == "version":
        return f"slurm {SLURM_VERSION}"
    if verb == "ping":
        return f"Slurmctld(primary) at {call.cluster.login.name} is {'UP' if call.cluster.login.runs('slurmctld') else 'DOWN'}"
    formats.need_controller(call)
    return call.choose(VERBS, verb)(call) or ""


def _settings(call: ToolCall) -> dict[str, str]:
    words = call.words[1:]
    if words[1:] and "=" not in words[0] + words[1]:  # as in `update job 12`
        words = [f"{words[0]}={words[1]}", *words[2:]]
    if bare := [word for word in words if "=" not in word]:
        raise ToolFailure(f"scontrol: error: Invalid input: {bare[0]}")
    names = {
        "node": "nodename",
        "nodes": "nodename",
        "job": "jobid",
        "reservation": "reservationname",
        "time": "timelimit",
    }
    return {names.get(key.lower(), key.lower()): value for key, _, value in (word.partition("=") for word in words)}


def _update(call: ToolCall) -> None:
    settings = _settings(call)
    if "nodename" in settings:
        if extra := settings.keys() - {"nodename", "state", "reason"}:
            raise NotSimulated(f"update {min(extra)}")
        for node in call.nodes(settings["nodename"]):
            _update_node(call, node, settings.get("state", "").upper(), settings.get("reason", ""))
    elif "jobid" in settings:
        for job in formats.find_jobs(call, settings.pop("jobid")):
            for key, value in settings.items():
                _update_job(call, job, key, value)
    else:
        raise NotSimulated(f"update {' '.join(settings)}")


def _update_node(call: ToolCall, node: ClusterNode, state: str, reason: str) -> None:
    if state in ("DRAIN", "DRAINING", "DRAINED", "DOWN", "FAIL"):
        if not reason:
            raise ToolFailure("You must specify a reason when DOWNING or DRAINING a node. Request denied")
        running.drain(call.cluster, node, reason)
        node.down = state == "DOWN"
        if node.down:
            operations.evict(call.cluster, node, f"Setting {node.name} down")
    elif state in ("RESUME", "UNDRAIN", "IDLE"):
        if not formats.node_reason(call.cluster, node):
            raise ToolFailure("slurm_update error: Invalid node state specified")
        node.drained, node.down = "", False
        operations.register(call.cluster, node)
    elif state:
        raise NotSimulated(f"update State={state}")
    elif node.drained and reason:
        node.drained = reason


def _update_job(call: ToolCall, job: ClusterJob, key: str, value: str) -> None:
    if not job.active:
        raise ToolFailure(f"Job has already finished for job {job.id}")
    if key == "comment":
        job.comment = value
        return
    if key == "timelimit":
        change = formats.read_minutes(call, value.lstrip("+-"))
        limit = {"+": job.limit_minutes + change, "-": max(1, job.limit_minutes - change)}.get(value[0], change)
        if job.started and job.started + 60 * limit <= call.cluster.now:
            running.interrupt(call.cluster, job, "A shorter time limit")
        job.limit_minutes = limit
        return
    if job.state != "PENDING":
        raise ToolFailure(f"Job is no longer pending execution for job {job.id}")
    if key == "excnodelist":
        job.excluded = {node.name for node in call.nodes(value)}
    elif key in ("reqnodelist", "nodelist"):
        job.required = {node.name for node in call.nodes(value)}
    elif key == "qos":
        job.qos = checked_qos(call, value)
    elif key == "partition" and value in PARTITIONS:
        job.partition, job.limit_minutes = value, min(job.limit_minutes, PARTITIONS[value])
    elif key == "numnodes":
        job.size = max(1, call.integer(value.partition("-")[0]))
    elif key == "cpuspertask":
        job.cpus_per_task = max(1, call.integer(value))
    elif key == "minmemorynode":
        job.memory_gib = call.integer(value) // 1_024
    else:
        raise NotSimulated(f"update {key}={value}")


def checked_qos(call: ToolCall, name: str) -> str:
    if name not in ("normal", "large", "scavenger"):
        raise ToolFailure(f"{call.name}: error: Invalid qos specification")
    return name


def _jobs(call: ToolCall) -> list[ClusterJob]:
    return formats.find_jobs(call, ",".join(word.rpartition("=")[2] for word in call.words[1:]))


def _requeue(call: ToolCall) -> None:
    for job in _jobs(call):
        if job.state == "PENDING":
            raise ToolFailure(f"Job is pending execution for job {job.id}")
        if not job.script:
            raise ToolFailure(f"Only batch jobs are accepted or processed for job {job.id}")
        running.interrupt(call.cluster, job, "A requeue")
        running.requeue(call.cluster, job)
        job.held = call.word(0).lower() == "requeuehold"


def _hold(call: ToolCall) -> None:
    for job in _jobs(call):
        job.held = call.word(0).lower() != "release"


def _reboot(call: ToolCall) -> None:
    """Slurm waits until a node is idle. The lab has no queue of reboots, so it says so."""
    named = [word for word in call.words[1:] if "=" not in word and word.upper() != "ASAP"]
    nodes = list(call.cluster.nodes.values()) if named in ([], ["ALL"]) else call.nodes(",".join(named))
    if busy := [node.name for node in nodes if call.cluster.jobs_on(node)]:
        raise NotSimulated(
            "reboot", f"It would wait for the jobs on {busy[0]} to end. Drain the node and move them first."
        )
    for node in nodes:
        operations.reboot(call.cluster, node)
        node.back_at = call.cluster.now + operations.REBOOT_SECONDS
    call.terminal.note(f"The reboot took {operations.REBOOT_SECONDS // 60} minutes.")
    call.terminal.wait(operations.REBOOT_SECONDS)
    for node in nodes if "nextstate=resume" in map(str.lower, call.words) else ():
        node.drained, node.down = "", False


def _write(call: ToolCall) -> str:
    if call.word(1) != "batch_script":
        raise NotSimulated(f"write {call.word(1)}")
    job = formats.find_jobs(call, call.word(2))[0]
    if call.word(3) == "-":
        return job.script
    call.write(name := call.word(3, f"slurm-{job.id}.sh"), job.script)
    return f"batch script for job {job.id} written to {name}"


def _delete(call: ToolCall) -> None:
    name = _settings(call).get("reservationname")
    found = next((each for each in call.cluster.reservations if each.name == name), None)
    if not found:
        raise ToolFailure(f"delete_reservation {name}: Requested reservation is invalid")
    call.cluster.reservations.remove(found)
    call.cluster.add_harm(f"The reservation {name} was deleted, so jobs will be running when the maintenance begins.")


def _list_pids(call: ToolCall) -> str:
    wanted = formats.find_jobs(call, call.word(1)) if call.word(1) else call.cluster.jobs_on(call.node)
    found = [each for each in processes(call.cluster, call.node) if each.job in [job.id for job in wanted]]
    if not found:
        raise ToolFailure("No job steps exist on this node.")
    rows = [
        (each.pid, each.job, 0, "-" if each.gpu is None else each.gpu, "-" if each.rank is None else each.rank)
        for each in found
    ]
    return columns([("PID", "JOBID", "STEPID", "LOCALID", "GLOBALID"), *rows], 2)


def _job_of_pid(call: ToolCall) -> str:
    owners = {str(each.pid): each.job for each in processes(call.cluster, call.node)}
    job = call.cluster.jobs.get(owners.get(call.word(1)) or 0)
    if not job:
        raise ToolFailure("slurm_pid2jobid error: Invalid job id specified")
    return f"Slurm JobId={job.id} ends at {formats.moment(job.started + 60 * job.limit_minutes)}"


VERBS: dict[str, Callable[[ToolCall], str | None]] = {
    "show": show,
    "update": _update,
    "requeue": _requeue,
    "requeuehold": _requeue,
    "hold": _hold,
    "release": _hold,
    "reboot": _reboot,
    "write": _write,
    "delete": _delete,
    "listpids": _list_pids,
    "pidinfo": _job_of_pid,
    "reconfigure": lambda call: "",
    "reconfig": lambda call: "",
}


@tool(
    "scancel",
    "cancel jobs",
    "user|u= name|n|jobname= state|t= nodelist|w= partition|p= me full|f quiet|Q",
    words="JOB...",
    on="slurm",
    acts=True,
)
def scancel(call: ToolCall) -> str:
    formats.need_controller(call)
    if not call.words and not call.given.keys() - {"full", "quiet"}:
        raise ToolFailure("scancel: error: No job identification provided")
    for job in formats.find_jobs(call, ",".join(call.words)) if call.words else list(call.cluster.jobs.values()):
        filters = {"user": job.user, "name": job.name, "partition": job.partition}
        matches = all(call.get(option, value) == value for option, value in filters.items()) and formats.in_states(
            call, job, "state"
        )
        here = "nodelist" not in call or any(node.name in job.placed for node in call.nodes(call.get("nodelist")))
        if job.active and matches and here and ("me" not in call or job.user == OPERATOR):
            running.interrupt(call.cluster, job, "scancel")
            running.end(call.cluster, job, "CANCELLED", "0:15")
    return ""
