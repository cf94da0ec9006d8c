"""squeue."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from bot.cluster.files.settings import SLURM_VERSION
from bot.cluster.model.hostlists import fold
from bot.cluster.model.jobs import ClusterJob
from bot.cluster.model.state import OPERATOR, Cluster, stamp
from bot.cluster.tools.calls import ToolCall
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.layout import clock, columns
from bot.cluster.tools.slurm import formats
from bot.cluster.tools.slurm.formats import moment
from bot.cluster.tools.slurm.records import jobs_as_json

#: Each field's long name, with its letter, its title and its value.
JOB_FIELDS: dict[str, tuple[str, str, Callable[[Cluster, ClusterJob], object]]] = {
    "jobid": ("iA", "JOBID", lambda c, j: j.id),
    "jobarrayid": ("", "JOBID", lambda c, j: j.id),
    "arrayjobid": ("F", "ARRAY_JOB_ID", lambda c, j: j.id),
    "arraytaskid": ("K", "ARRAY_TASK_ID", lambda c, j: "N/A"),
    "partition": ("P", "PARTITION", lambda c, j: j.partition),
    "name": ("j", "NAME", lambda c, j: j.name),
    "username": ("u", "USER", lambda c, j: j.user),
    "userid": ("U", "UID", lambda c, j: c.uid(j.user)),
    "groupname": ("g", "GROUP", lambda c, j: j.user),
    "account": ("a", "ACCOUNT", lambda c, j: "research"),
    "qos": ("q", "QOS", lambda c, j: j.qos),
    "statecompact": ("t", "ST", lambda c, j: formats.JOB_STATES[j.state]),
    "state": ("T", "STATE", lambda c, j: j.state),
    "timeused": ("M", "TIME", lambda c, j: clock(j.elapsed(c.now), short=True)),
    "timelimit": ("l", "TIME_LIMIT", lambda c, j: clock(60 * j.limit_minutes, short=True)),
    "timeleft": ("L", "TIME_LEFT", lambda c, j: clock(60 * j.limit_minutes - j.elapsed(c.now), short=True)),
    "numnodes": ("D", "NODES", lambda c, j: j.size),
    "numcpus": ("C", "CPUS", lambda c, j: j.size * j.cpus_per_node),
    "numtasks": ("", "TASKS", lambda c, j: j.size * j.tasks_per_node),
    "mincpus": ("c", "MIN_CPUS", lambda c, j: j.cpus_per_node),
    "cpuspertask": ("", "CPUS_PER_TASK", lambda c, j: j.cpus_per_task),
    "minmemory": ("m", "MIN_MEMORY", lambda c, j: f"{j.memory_gib}G"),
    "reasonlist": ("R", "NODELIST(REASON)", lambda c, j: fold(j.placed) or f"({j.reason})"),
    "reason": ("r", "REASON", lambda c, j: j.reason),
    "nodelist": ("N", "NODELIST", lambda c, j: fold(j.placed)),
    "reqnodes": ("n", "REQ_NODES", lambda c, j: fold(j.required)),
    "excnodes": ("x", "EXC_NODES", lambda c, j: fold(j.excluded)),
    "schednodes": ("Y", "SCHEDNODES", lambda c, j: "(null)"),
    "batchhost": ("B", "EXEC_HOST", lambda c, j: next(iter(j.placed), "n/a")),
    "submittime": ("V", "SUBMIT_TIME", lambda c, j: stamp(j.submitted)),
    "starttime": ("S", "START_TIME", lambda c, j: moment(j.started, "N/A")),
    "endtime": (
        "e",
        "END_TIME",
        lambda c, j: moment(j.ended or (j.started and j.started + 60 * j.limit_minutes), "N/A"),
    ),
    "prioritylong": ("Q", "PRIORITY", lambda c, j: 0 if j.held else 4_294_901_759 - j.id),
    "priority": ("p", "PRIORITY", lambda c, j: f"{0 if j.held else 1 - j.id / 2**32:.14f}"),
    "nice": ("y", "NICE", lambda c, j: 0),
    "dependency": ("E", "DEPENDENCY", lambda c, j: f"afterok:{j.after_job}" if j.after_job else "(null)"),
    "feature": ("f", "FEATURES", lambda c, j: "(null)"),
    "comment": ("k", "COMMENT", lambda c, j: j.comment or "(null)"),
    "reservation": ("v", "RESERVATION", lambda c, j: "(null)"),
    "command": ("o", "COMMAND", lambda c, j: j.script_path or "(null)"),
    "workdir": ("Z", "WORK_DIR", lambda c, j: j.folder),
    "cluster": ("", "CLUSTER", lambda c, j: c.name),
    "groupid": ("G", "GROUP_ID", lambda c, j: c.uid(j.user)),
    "licenses": ("W", "LICENSES", lambda c, j: "(null)"),
    "oversubscribe": ("h", "OVER_SUBSCRIBE", lambda c, j: "OK"),
    "mintmpdisk": ("d", "MIN_TMP_DISK", lambda c, j: 0),
    "sct": ("z", "S:C:T", lambda c, j: "*:*:*"),
    "eligibletime": ("", "ELIGIBLE_TIME", lambda c, j: stamp(j.submitted)),
    "pendingtime": ("", "PENDING_TIME", lambda c, j: (j.started or c.now) - j.submitted),
    "exitcode": ("", "EXIT_CODE", lambda c, j: j.exit_code),
    "requeue": ("", "REQUEUE", lambda c, j: 1),
    "tres-per-job": ("", "TRES_PER_JOB", lambda c, j: "N/A"),
    "stderr": ("", "STDERR", lambda c, j: j.output),
    "stdout": ("", "STDOUT", lambda c, j: j.output),
    "restartcnt": ("", "RESTART_COUNT", lambda c, j: j.restarts),
    "tres-per-node": ("b", "TRES_PER_NODE", lambda c, j: f"gres/gpu:{j.gpus_per_node}" if j.gpus else "N/A"),
    "tres-alloc": ("", "TRES_ALLOC", lambda c, j: formats.resources(j)),
}
JOB_FIELDS |= {"gres": ("", *JOB_FIELDS["tres-per-node"][1:]), "tres": ("", *JOB_FIELDS["tres-alloc"][1:])}


@tool(
    "squeue",
    "list the jobs that are running or waiting",
    "all|a long|l noheader|h format|o= Format|O= jobs|j|job= user|u|users= me partition|p= states|t|state= nodelist|w= name|n="
    " account|A= qos|q= sort|S= start array|r iterate|i= version|V steps|s json noconvert local hide priority|P",
    on="slurm",
)
def squeue(call: ToolCall) -> str:
    if "version" in call:
        return f"slurm {SLURM_VERSION}"
    formats.need_controller(call)
    if call.words and all(word.replace(",", "").isdecimal() for word in call.words):
        call.given["jobs"], call.words = [",".join(call.words)], []
    call.no_words()
    cluster, letters = call.cluster, {letter: key for key, field in JOB_FIELDS.items() for letter in field[0]}
    default = "%.18i %.9P %.8j %.8u %.2t %.10M %.6D %R"
    if "long" in call:
        default = "%.18i %.9P %.8j %.8u %.8T %.10M %.9l %.6D %R"
    if "start" in call:
        default = "%.18i %.9P %.8j %.8u %.2t %.19S %.6D %20Y %R"
    fields = formats.read_format(call, default, letters, JOB_FIELDS)
    jobs = sorted(
        (job for job in cluster.jobs.values() if _is_listed(call, job)),
        key=lambda job: (job.partition, job.state, job.id),
    )
    for key, descending in formats.sort_keys(call, letters):
        jobs.sort(key=lambda job: formats.natural(JOB_FIELDS[key][2](cluster, job)), reverse=descending)
    if "json" in call:
        return jobs_as_json(jobs)
    if "steps" in call:
        call.only("steps jobs user me partition nodelist noheader", "--steps")
        steps = (
            (
                f"{job.id}.0",
                "python",
                job.partition,
                job.user,
                clock(job.elapsed(cluster.now), short=True),
                fold(job.placed),
            )
            for job in jobs
            if job.run and job.state == "RUNNING"
        )
        titles = ("STEPID", "NAME", "PARTITION", "USER", "TIME", "NODELIST")
        return columns([titles, *steps]["noheader" in call :], 2, range(5))
    rows = [partial(lambda job, key: JOB_FIELDS[key][2](cluster, job), job) for job in jobs]
    return dated(call, formats.table(call, fields, {key: field[1] for key, field in JOB_FIELDS.items()}, rows))


def dated(call: ToolCall, text: str) -> str:
    if ("long" in call or "iterate" in call) and "noheader" not in call:
        text = stamp(call.now, "%a %b %d %T %Y\n") + text
    return "\n".join(text for _ in call.samples(None)) if "iterate" in call else text


def _is_listed(call: ToolCall, job: ClusterJob) -> bool:
    filters = {"user": job.user, "partition": job.partition, "name": job.name, "account": "research", "qos": job.qos}
    recent = job.active or ("states" in call and call.cluster.now - job.ended < 300)
    return (
        recent
        and formats.in_states(call, job, "states")
        and all(value in call.listed(option) for option, value in filters.items() if option in call)
        and ("jobs" not in call or job in formats.find_jobs(call, call.get("jobs")))
        and ("nodelist" not in call or any(node.name in job.placed for node in call.nodes(call.get("nodelist"))))
        and ("me" not in call or job.user == OPERATOR)
        and ("start" not in call or job.state == "PENDING")
    )
