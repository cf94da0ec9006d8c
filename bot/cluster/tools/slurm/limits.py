"""sacctmgr, and the reports on shares and priorities."""

from __future__ import annotations

from collections import Counter

from bot.cluster.model.state import OPERATOR, Cluster, stamp
from bot.cluster.tools.calls import NotSimulated, ToolCall, ToolFailure
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.layout import columns, lines, read_time
from bot.cluster.tools.slurm import formats
from bot.cluster.tools.slurm.accounting import REPORT, report
from bot.cluster.tools.slurm.formats import moment


def _records(cluster: Cluster) -> dict[str, tuple[str, list[dict[str, object]]]]:
    """For each of sacctmgr's entities, its usual fields and its rows."""
    limit = "" if cluster.gpu_limit is None else f"gres/gpu={cluster.gpu_limit}"
    qos: list[dict[str, object]] = [
        {"Name": "normal", "Priority": 10, "MaxTRESPU": limit, "MaxTRESPerUser": limit},
        {"Name": "large", "Priority": 10},
        {"Name": "scavenger", "Priority": 0},
    ]
    qos = [each | {"PreemptMode": "cluster", "GraceTime": "00:00:00", "UsageFactor": "1.000000"} for each in qos]
    users: list[dict[str, object]] = [
        {
            "Cluster": cluster.name,
            "Account": "research",
            "DefaultAccount": "research",
            "ParentName": "root",
            "User": user,
            "Share": 1,
            "Fairshare": 1,
            "QOS": "large,normal,scavenger",
            "Admin": "Administrator" if user == OPERATOR else "None",
        }
        for user in sorted([*cluster.users, OPERATOR])
    ]
    events: list[dict[str, object]] = [
        {
            "Cluster": cluster.name,
            "NodeName": node.name,
            "TimeStart": moment(node.drained_at),
            "Start": moment(node.drained_at),
            "TimeEnd": "Unknown",
            "End": "Unknown",
            "State": "DRAIN" if node.drained else "DOWN*",
            "Reason": reason,
            "User": node.drained_by,
        }
        for node in cluster.nodes.values()
        if (reason := formats.node_reason(cluster, node))
    ]
    return {
        "qos": ("Name Priority Flags GrpTRES MaxTRES MaxWall MaxTRESPU%14 MaxJobsPU", qos),
        "associations": ("Cluster Account User Partition Share GrpTRES MaxJobs MaxTRES MaxWall QOS%22", users),
        "users": ("User DefaultAccount%14 Admin%13", users),
        "accounts": ("Account Descr Org", [{"Account": "research", "Descr": "research", "Org": "research"}]),
        "clusters": (
            "Cluster ControlHost%15 ControlPort%12 QOS",
            [{"Cluster": cluster.name, "ControlHost": cluster.login.ip, "ControlPort": 6817, "QOS": "normal"}],
        ),
        "events": ("Cluster NodeName TimeStart%19 TimeEnd%19 State Reason%30 User", events),
        "tres": (
            "Type Name ID",
            [
                {"Type": "cpu", "ID": 1},
                {"Type": "mem", "ID": 2},
                {"Type": "node", "ID": 4},
                {"Type": "gres", "Name": "gpu", "ID": 1001},
            ],
        ),
        "problems": ("Cluster Account User Problem%40", []),
        "runawayjobs": ("ID Name State", []),
    }


UNSET = "GraceTime UsageFactor MinTRES MaxNodesPU MaxTRESPA GrpWall GrpSubmit Flags Partition Preempt PreemptMode GrpTRES GrpJobs GrpTRESMins MaxTRES MaxTRESPerJob MaxWall MaxJobs MaxJobsPU MaxSubmit MaxSubmitPU MaxNodes DefaultQOS GrpCPUs GrpNodes GrpMem MaxCPUs MaxCPUsPU MaxJobsPerUser MaxSubmitJobs MaxSubmitJobsPerUser MaxWallDurationPerJob MaxTRESPerNode MaxTRESPerAccount MaxTRESMins GrpTRESRunMins Priority ParentName"


@tool(
    "sacctmgr",
    "show accounts and limits",
    REPORT + "immediate|i associations|s",
    words="show qos|assoc|user|account|cluster|event|tres [format=...], modify qos normal set MaxTRESPerUser=gres/gpu=N",
    on="slurm",
    acts=True,
)
def sacctmgr(call: ToolCall) -> str:
    verb, kind, records = call.word(0).lower(), call.word(1).lower(), _records(call.cluster)
    pairs = (
        word.partition("=")
        for word in call.words[2:]
        if word.lower() not in ("where", "set", "withassoc", "withsubaccounts", "tree")
    )
    settings = {key.lower() if equals else "name": value if equals else key for key, equals, value in pairs}
    if (verb, kind, settings.get("name")) == ("modify", "qos", "normal") and (
        value := settings.get("maxtresperuser") or settings.get("maxtrespu")
    ):
        limit = call.integer(value.rpartition("=")[2])
        call.cluster.gpu_limit = None if limit < 0 else limit
        call.cluster.add_harm("The limit of GPUs for each user was changed for everybody, to suit one job.")
        return " Modified qos...\n  normal"
    entity = next((name for name in records if kind and name.startswith(kind)), None)
    if verb not in ("show", "list") or not entity:
        raise NotSimulated(f"{verb} {kind}")
    default, rows = records[
        "associations"
        if entity in ("users", "accounts") and ("associations" in call or "withassoc" in map(str.lower, call.words))
        else entity
    ]
    names = settings.pop("format").split(",") if "format" in settings else default.split()
    own = {
        "name": {"qos": "Name", "accounts": "Account", "clusters": "Cluster"}.get(entity, "User"),
        "node": "NodeName",
        "parent": "ParentName",
    }
    if entity == "events":
        # Only the events that are still open are kept, and any span that reaches now includes them.
        settings = {key: value for key, value in settings.items() if key not in ("start", "end", "event")}
    for key, wanted in settings.items():
        field = call.choose(
            own | {each.lower(): each for each in ("User", "Account", "Cluster")}, key.removesuffix("s"), f"show {kind}"
        )
        rows = [row for row in rows if row.get(field) in wanted.split(",")]
    known = [
        *(name.partition("%")[0] for name in default.split()),
        *(key for row in records[entity][1] for key in row),
        *UNSET.split(),
    ]
    widths = dict.fromkeys(known, 10) | {key: 14 for key in known if "TRES" in key}
    return report(call, names, widths, [(dict.fromkeys(known, "") | row).__getitem__ for row in rows])


@tool(
    "sshare",
    "show each user's share and usage",
    REPORT + "all|a users|u= accounts|A= Users|U long|l format|o=",
    on="slurm",
)
def sshare(call: ToolCall) -> str:
    cluster = call.cluster
    usage = {
        user: sum(
            job.elapsed(cluster.now) * job.cpus_per_node * job.size for job in cluster.jobs.values() if job.user == user
        )
        for user in sorted([*cluster.users, OPERATOR])
    }
    shown = call.listed("users") or (list(usage) if "all" in call else [OPERATOR])
    total, order = sum(usage.values()) or 1, sorted(usage, key=usage.__getitem__, reverse=True)
    rows: list[dict[str, object]] = [
        {
            "Account": "research",
            "User": user,
            "RawShares": 1,
            "NormShares": f"{1 / len(usage):.6f}",
            "RawUsage": used,
            "EffectvUsage": f"{used / total:.6f}",
            "FairShare": f"{(order.index(user) + 1) / len(usage):.6f}",
            "LevelFS": f"{total / len(usage) / used:.6f}" if used else "inf",
        }
        for user, used in usage.items()
        if user in shown and "research" in (call.listed("accounts") or ["research"])
    ]
    widths = {
        "Account": -20,
        "User": 10,
        "RawShares": 10,
        "NormShares": 11,
        "RawUsage": 11,
        "EffectvUsage": 13,
        "FairShare": 10,
        "LevelFS": 10,
    }
    return report(
        call,
        call.listed("format") or list(widths)[: None if "long" in call else -1],
        widths,
        [row.__getitem__ for row in rows],
    )


@tool("sprio", "show the priority of waiting jobs", "jobs|j= long|l user|u= noheader|h weights|w norm|n", on="slurm")
def sprio(call: ToolCall) -> str:
    if "weights" in call:
        raise ToolFailure(
            "You are not running a supported priority plugin\n(priority/basic).\nOnly 'priority/multifactor' is supported."
        )
    jobs = formats.find_jobs(call, call.get("jobs")) if "jobs" in call else call.cluster.jobs.values()
    rows = [
        (job.id, job.partition, *([job.user] * ("long" in call)), 4_294_901_759 - job.id, 0)
        for job in jobs
        if job.state == "PENDING" and call.get("user", job.user) == job.user
    ]
    titles = [] if "noheader" in call else [("JOBID", "PARTITION", *(["USER"] * ("long" in call)), "PRIORITY", "SITE")]
    return columns([*titles, *rows], 3)


@tool("sdiag", "show the controller's counts of jobs", on="slurm")
def sdiag(call: ToolCall) -> str:
    formats.need_controller(call)
    states = [job.state for job in call.cluster.jobs.values()]
    counts = {
        "submitted": len(states),
        "started": len(states) - states.count("PENDING"),
        "completed": states.count("COMPLETED"),
        "canceled": states.count("CANCELLED"),
        "failed": states.count("FAILED"),
        "pending": states.count("PENDING"),
        "running": states.count("RUNNING"),
    }
    head = [
        "*" * 55,
        f"sdiag output at {stamp(call.now, '%a %b %d %T %Y')} ({call.now})",
        "*" * 55,
        "Server thread count:  3",
        "Agent queue size:     0",
        "DBD Agent queue size: 0",
        "",
    ]
    return lines([*head, *(f"{f'Jobs {name}:':<16}{count}" for name, count in counts.items())])


@tool(
    "sreport",
    "add up the use of the cluster, over the jobs that the lab knows",
    REPORT + "t= tres|T=",
    words="cluster AccountUtilizationByUser, user top",
    on="slurm",
)
def sreport(call: ToolCall) -> str:
    kind = " ".join(call.words[:2]).lower()
    if kind not in (
        "user top",
        "user topusage",
        "cluster accountutilizationbyuser",
        "cluster userutilizationbyaccount",
    ):
        raise NotSimulated(kind)
    seconds = call.choose({"sec": 1, "min": 60, "hou": 3_600}, call.get("t", "min").lower()[:3], "-t")
    gpus = call.choose({"cpu": False, "gres/gpu": True}, call.get("tres", "cpu"), "--tres")
    span = {
        key.lower(): read_time(value, call.now) for key, _, value in (word.partition("=") for word in call.words[2:])
    }
    if unknown := span.keys() - {"start", "end"}:
        raise NotSimulated(min(unknown))
    used: Counter[str] = Counter()
    for job in (job for job in call.cluster.jobs.values() if job.started):
        ran = min(job.ended or call.now, span.get("end") or call.now) - max(job.started, span.get("start") or 0)
        used[job.user] += max(0, ran) * (job.gpus if gpus else job.cpus_per_node * job.size) // seconds
    rows = [
        {"Cluster": call.cluster.name, "Login": user, "Account": "research", "Used": amount}
        for user, amount in used.most_common()
    ]
    widths = dict.fromkeys(("Cluster", "Login", "Account", "Used"), 10)
    return report(call, list(widths), widths, [row.__getitem__ for row in rows])
