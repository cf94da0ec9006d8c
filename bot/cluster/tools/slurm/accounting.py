"""sacct, sstat and seff."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence

from bot.cluster.model.hostlists import fold
from bot.cluster.model.jobs import NEEDED_GPU_MIB, NEEDED_MEMORY_GIB, ClusterJob
from bot.cluster.model.state import Cluster, stamp
from bot.cluster.tools.calls import NotSimulated, ToolCall, ToolFailure
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.layout import clock, lines, read_size, read_time
from bot.cluster.tools.slurm import formats
from bot.cluster.tools.slurm.formats import moment

REPORT = "noheader|n parsable|p parsable2|P delimiter= "


def _peak(job: ClusterJob, step: str) -> str:
    """KiB in the task that used most."""
    if step != "0":
        return "21480K" if step else ""
    return f"{min(job.memory_gib, NEEDED_MEMORY_GIB) * 2**20 // 8}K"


def _usage(job: ClusterJob) -> str:
    return f"gres/gpumem={NEEDED_GPU_MIB * job.gpus}M,mem={min(job.memory_gib, NEEDED_MEMORY_GIB) * job.size}G"


#: Each field's width, which is negative if it is aligned to the left, and its value for a job or one of its steps.
FIELDS: dict[str, tuple[int, Callable[[Cluster, ClusterJob, str], object]]] = {
    "JobID": (-12, lambda c, j, s: f"{j.id}.{s}" if s else j.id),
    "JobIDRaw": (-12, lambda c, j, s: f"{j.id}.{s}" if s else j.id),
    "JobName": (10, lambda c, j, s: {"": j.name, "0": "python"}.get(s, s)),
    "Partition": (10, lambda c, j, s: "" if s else j.partition),
    "Account": (10, lambda c, j, s: "research"),
    "Cluster": (10, lambda c, j, s: c.name),
    "User": (9, lambda c, j, s: "" if s else j.user),
    "Group": (9, lambda c, j, s: "" if s else j.user),
    "UID": (6, lambda c, j, s: "" if s else c.uid(j.user)),
    "QOS": (10, lambda c, j, s: "" if s else j.qos),
    "AllocCPUS": (10, lambda c, j, s: j.cpus_per_node * (1 if s == "batch" else len(j.placed))),
    "NCPUS": (10, lambda c, j, s: j.cpus_per_node * (1 if s == "batch" else j.size)),
    "ReqCPUS": (8, lambda c, j, s: j.cpus_per_node * j.size),
    "NNodes": (8, lambda c, j, s: 1 if s == "batch" else j.size),
    "AllocNodes": (10, lambda c, j, s: 1 if s == "batch" else len(j.placed)),
    "NTasks": (8, lambda c, j, s: {"": "", "batch": 1}.get(s, j.size * j.tasks_per_node)),
    "NodeList": (15, lambda c, j, s: fold(list(j.placed)[: 1 if s == "batch" else None]) or "None assigned"),
    "State": (10, lambda c, j, s: j.state),
    "Reason": (22, lambda c, j, s: "" if s else j.reason),
    "ExitCode": (8, lambda c, j, s: j.exit_code),
    "DerivedExitCode": (15, lambda c, j, s: "" if s else j.exit_code),
    "FailedNode": (10, lambda c, j, s: ""),
    "Submit": (19, lambda c, j, s: stamp(j.submitted)),
    "Eligible": (19, lambda c, j, s: stamp(j.submitted)),
    "Start": (19, lambda c, j, s: moment(j.started)),
    "End": (19, lambda c, j, s: moment(j.ended)),
    "Elapsed": (10, lambda c, j, s: clock(j.elapsed(c.now))),
    "ElapsedRaw": (10, lambda c, j, s: j.elapsed(c.now)),
    "Planned": (10, lambda c, j, s: "" if s else clock((j.started or c.now) - j.submitted)),
    "Timelimit": (10, lambda c, j, s: "" if s else clock(60 * j.limit_minutes)),
    "CPUTime": (10, lambda c, j, s: clock(j.elapsed(c.now) * j.cpus_per_node * j.size)),
    "CPUTimeRAW": (10, lambda c, j, s: j.elapsed(c.now) * j.cpus_per_node * j.size),
    "TotalCPU": (
        10,
        lambda c, j, s: clock(0 if s == "batch" or j.active else j.elapsed(c.now) * min(j.cpus_per_node, 58) * j.size),
    ),
    "AveCPU": (10, lambda c, j, s: s and clock(j.elapsed(c.now) * min(j.cpus_per_task, 7) * (s == "0"))),
    "ReqMem": (10, lambda c, j, s: "" if s else f"{j.memory_gib * j.size}G"),
    "MaxRSS": (10, lambda c, j, s: _peak(j, s)),
    "AveRSS": (10, lambda c, j, s: _peak(j, s)),
    "MaxVMSize": (10, lambda c, j, s: s and 0),
    "AveVMSize": (10, lambda c, j, s: s and 0),
    "MaxRSSNode": (10, lambda c, j, s: s and (j.trouble.node if j.trouble and s == "0" else next(iter(j.placed)))),
    "AllocTRES": (10, lambda c, j, s: formats.resources(j) if j.placed else ""),
    "ReqTRES": (10, lambda c, j, s: "" if s else formats.resources(j)),
    "AllocGRES": (12, lambda c, j, s: f"gpu:{j.gpus}" if j.placed else ""),
    "TRESUsageInTot": (14, lambda c, j, s: _usage(j) if s == "0" else ""),
    "Restarts": (8, lambda c, j, s: "" if s else j.restarts),
    "MaxDiskRead": (12, lambda c, j, s: s and f"{j.steps * 2.4 * (s == '0'):.2f}M"),
    "MaxDiskWrite": (12, lambda c, j, s: s and f"{len(j.log) / 12_000:.2f}M"),
    "ConsumedEnergy": (14, lambda c, j, s: 0),
    "Priority": (10, lambda c, j, s: "" if s else 4_294_901_759 - j.id),
    "Comment": (14, lambda c, j, s: "" if s else j.comment),
    "ReqNodes": (8, lambda c, j, s: j.size),
    "TimelimitRaw": (12, lambda c, j, s: "" if s else j.limit_minutes),
    "Suspended": (10, lambda c, j, s: "00:00:00"),
    "Constraints": (19, lambda c, j, s: ""),
    "Reservation": (20, lambda c, j, s: ""),
    "AdminComment": (14, lambda c, j, s: ""),
    "SystemComment": (14, lambda c, j, s: ""),
    "Flags": (19, lambda c, j, s: "" if s else "SchedMain"),
    "SystemCPU": (10, lambda c, j, s: "00:00:00"),
    "MaxPages": (8, lambda c, j, s: s and 0),
    "AvePages": (10, lambda c, j, s: s and 0),
    "MaxRSSTask": (10, lambda c, j, s: s and 0),
    "WorkDir": (20, lambda c, j, s: "" if s else j.folder),
    "SubmitLine": (20, lambda c, j, s: "" if s or not j.script_path else f"sbatch {j.script_path}"),
}
#: These have the same value as another field here.
_SAME = {
    "UserCPU": "TotalCPU", "MinCPU": "AveCPU", "AveDiskRead": "MaxDiskRead", "AveDiskWrite": "MaxDiskWrite",
    "Reserved": "Planned", "GID": "UID", "ConsumedEnergyRaw": "ConsumedEnergy",
}  # fmt: skip
FIELDS |= {name: FIELDS[other] for name, other in _SAME.items()}


def report(
    call: ToolCall, names: Sequence[str], widths: Mapping[str, int], rows: Sequence[Callable[[str], object]]
) -> str:
    """The table that sacct and sacctmgr share. A name may be cut short, and may end in %WIDTH."""
    chosen = []
    for spelt, _, width in (name.partition("%") for name in names):
        matches = sorted(
            (key for key in widths if spelt and key.lower().startswith(spelt.lower())),
            key=lambda key: key.lower() != spelt.lower(),
        )
        if not matches:
            raise NotSimulated(f"format={spelt}", f"Its fields are {', '.join(widths)}.")
        chosen.append(
            (
                matches[0],
                max(-formats.WIDEST, min(formats.WIDEST, call.integer(width))) if width else widths[matches[0]],
            )
        )
    cells = [[str(row(key)) for key, _ in chosen] for row in rows]
    titles = [] if "noheader" in call else [[key for key, _ in chosen]]
    if "parsable" in call or "parsable2" in call:
        mark = call.get("delimiter", "|")
        return lines(mark.join(row) + mark * ("parsable" in call) for row in [*titles, *cells])
    rules = [["-" * abs(width) for _, width in chosen] for _ in titles]
    return lines(
        "".join(_cell(text, width) for text, (_, width) in zip(row, chosen, strict=True))
        for row in [*titles, *rules, *cells]
    )


def _cell(text: str, width: int) -> str:
    if width and len(text) > abs(width):
        text = text[: abs(width) - 1] + "+"
    return (text.rjust(width) if width > 0 else text.ljust(-width)) + " "


def _in_units(call: ToolCall, value: object) -> object:
    if "units" not in call or not re.fullmatch(r"[\d.]+[KMG]", str(value)):
        return value
    unit = call.get("units").upper()
    size = call.choose({name: 1_024**power for power, name in enumerate("KMGT", 1)}, unit, "--units")
    return f"{(read_size(str(value)) or 0) / size:.2f}".removesuffix(".00") + unit


def _job_report(call: ToolCall, default: str, steps: Sequence[tuple[ClusterJob, str]]) -> str:
    def row(job: ClusterJob, step: str) -> Callable[[str], object]:
        # Accounting learns of a step's memory only when the step ends.
        hidden = job.active and call.name == "sacct"
        return lambda key: "" if "RSS" in key and hidden else _in_units(call, FIELDS[key][1](call.cluster, job, step))

    widths = {key: width for key, (width, _) in FIELDS.items()}
    return report(call, call.listed("format") or default.split(), widths, [row(*each) for each in steps])


@tool(
    "sacct",
    "list past and present jobs. In the lab, everybody's by default",
    REPORT
    + "jobs|j|job= format|o|fields= allusers|a allocations|X user|u= state|s= starttime|S= endtime|E= nodelist|N= name="
    " partition|r= accounts|A= brief|b long|l duplicates|D batch-script|B helpformat|e"
    " units= noconvert qos|q= allclusters|L local",
    on="slurm",
)
def sacct(call: ToolCall) -> str:
    call.no_words()
    if "helpformat" in call:
        return lines(FIELDS)
    starts = (each for job in call.cluster.jobs.values() for each in (*job.requeued * ("duplicates" in call), job))
    jobs = [job for job in starts if _is_listed(call, job)]
    if "batch-script" in call:
        return lines(f"Batch Script for {job.id}\n{'-' * 80}\n{job.script or 'NONE'}" for job in jobs)
    default = "JobID State ExitCode" if "brief" in call else "JobID JobName Partition Account AllocCPUS State ExitCode"
    if "long" in call:
        default = "JobID JobIDRaw JobName Partition MaxVMSize MaxRSS MaxRSSNode AveRSS AveCPU NTasks AllocCPUS Elapsed State ExitCode ReqMem ReqTRES AllocTRES"
    with_steps = "allocations" not in call
    return _job_report(
        call,
        default,
        [
            (job, step)
            for job in jobs
            for step in (("", "batch", "0") if with_steps and job.started and job.run else ("",))
        ],
    )


def _is_listed(call: ToolCall, job: ClusterJob) -> bool:
    start, end = (
        read_time(call.get(option, default), call.now)
        for option, default in (("starttime", "1970-01-02"), ("endtime", "now"))
    )
    if start is None or end is None:
        raise ToolFailure("sacct: error: Invalid time specification")
    filters = {"user": job.user, "name": job.name, "partition": job.partition, "accounts": "research", "qos": job.qos}
    return (
        all(value in call.listed(option) for option, value in filters.items() if option in call)
        and ("jobs" not in call or str(job.id) in [each.partition(".")[0] for each in call.listed("jobs")])
        and ("nodelist" not in call or bool(job.placed.keys() & set(call.names(call.get("nodelist")))))
        and formats.in_states(call, job, "state")
        and job.submitted <= end
        and (job.ended or call.now) >= start
    )


@tool("sstat", "show what a running job uses", REPORT + "jobs|j= format|o|fields= allsteps|a", on="slurm")
def sstat(call: ToolCall) -> str:
    jobs = formats.find_jobs(call, call.get("jobs", call.word(0)))
    return _job_report(
        call,
        "JobID MaxVMSize MaxRSS MaxRSSNode AveRSS AveCPU NTasks",
        [(job, "0") for job in jobs if job.state == "RUNNING"],
    )


@tool("seff", "summarise a job's use of memory and time", words="JOB", on="slurm")
def seff(call: ToolCall) -> str:
    job = formats.find_jobs(call, call.word(0))[0]
    used = min(job.memory_gib, NEEDED_MEMORY_GIB) * len(job.placed) * bool(job.run)
    wall, cores = job.elapsed(call.now), job.cpus_per_node * job.size
    busy = 0 if job.active else wall * min(job.cpus_per_node, 58) * job.size
    return (
        f"Job ID: {job.id}\nCluster: {call.cluster.name}\nUser/Group: {job.user}/{job.user}\nState: {job.state} (exit code {job.exit_code.partition(':')[0]})\n"
        f"Nodes: {job.size}\nCores per node: {job.cpus_per_node}\nCPU Utilized: {clock(busy)}\n"
        f"CPU Efficiency: {busy / max(1, wall * cores):.2%} of {clock(wall * cores)} core-walltime\nJob Wall-clock time: {clock(job.elapsed(call.now))}\n"
        f"Memory Utilized: {used:.2f} GB (estimated maximum)\nMemory Efficiency: {used / max(1, job.memory_gib * job.size):.2%} of {job.memory_gib * job.size:.2f} GB ({job.memory_gib:.2f} GB/node)"
    )
