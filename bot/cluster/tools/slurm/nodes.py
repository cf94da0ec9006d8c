"""sinfo."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from bot.cluster.files.settings import PARTITIONS, SLURM_VERSION
from bot.cluster.model.hardware import CPUS, MEMORY_MIB, ClusterNode
from bot.cluster.model.health import responds
from bot.cluster.model.hostlists import fold
from bot.cluster.model.processes import host_load, processes
from bot.cluster.model.scheduling import in_service
from bot.cluster.model.state import Cluster, stamp
from bot.cluster.tools.calls import ToolCall, ToolFailure
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.layout import clock, columns
from bot.cluster.tools.slurm import formats
from bot.cluster.tools.slurm.formats import FormatField, moment
from bot.cluster.tools.slurm.queue import dated


def _short_state(cluster: Cluster, node: ClusterNode) -> str:
    state, star, _ = formats.node_state(cluster, node).partition("*")
    return formats.SHORT_NODE_STATES.get(state, state) + star


#: Nodes share a line when all these fields agree.
NODE_FIELDS: dict[str, tuple[str, str, Callable[[Cluster, ClusterNode, str], object]]] = {
    "partition": ("P", "PARTITION", lambda c, n, p: p + "*" * (p == "train")),
    "partitionname": ("R", "PARTITION", lambda c, n, p: p),
    "available": ("a", "AVAIL", lambda c, n, p: "up"),
    "time": ("l", "TIMELIMIT", lambda c, n, p: clock(60 * PARTITIONS[p], short=True)),
    "defaulttime": ("L", "DEFAULTTIME", lambda c, n, p: "n/a"),
    "size": ("s", "JOB_SIZE", lambda c, n, p: "1-infinite"),
    "root": ("r", "ROOT", lambda c, n, p: "no"),
    "oversubscribe": ("h", "OVERSUBSCRIBE", lambda c, n, p: "NO"),
    "groups": ("g", "GROUPS", lambda c, n, p: "all"),
    "prioritytier": ("p", "PRIO_TIER", lambda c, n, p: 1),
    "priorityjobfactor": ("I", "PRIO_JOB_FACTOR", lambda c, n, p: 1),
    "preemptmode": ("M", "PREEMPT_MODE", lambda c, n, p: "OFF"),
    "maxcpuspernode": ("B", "MAX_CPUS_PER_NODE", lambda c, n, p: "UNLIMITED"),
    "allocnodes": ("S", "ALLOCNODES", lambda c, n, p: "all"),
    "cluster": ("V", "CLUSTER", lambda c, n, p: c.name),
    "comment": ("", "COMMENT", lambda c, n, p: "(null)"),
    "statecompact": ("t", "STATE", lambda c, n, p: _short_state(c, n)),
    "statelong": ("T", "STATE", lambda c, n, p: formats.node_state(c, n)),
    "statecomplete": ("", "STATECOMPLETE", lambda c, n, p: formats.allocation_state(c, n) + "+drain" * bool(n.drained)),
    "nodehost": ("n", "HOSTNAMES", lambda c, n, p: n.name),
    "nodeaddr": ("o", "NODE_ADDR", lambda c, n, p: n.name),
    "cpus": ("c", "CPUS", lambda c, n, p: CPUS),
    "sockets": ("X", "SOCKETS", lambda c, n, p: 2),
    "cores": ("Y", "CORES", lambda c, n, p: 56),
    "threads": ("Z", "THREADS", lambda c, n, p: 2),
    "socketcorethread": ("z", "S:C:T", lambda c, n, p: "2:56:2"),
    "memory": ("m", "MEMORY", lambda c, n, p: MEMORY_MIB),
    "allocmem": ("", "ALLOCMEM", lambda c, n, p: sum(job.memory_gib for job in c.jobs_on(n)) * 1_024),
    "freemem": ("e", "FREE_MEM", lambda c, n, p: host_load(processes(c, n)).free_mib),
    "cpusload": ("O", "CPU_LOAD", lambda c, n, p: f"{host_load(processes(c, n)).average:.2f}"),
    "disk": ("d", "TMP_DISK", lambda c, n, p: 0),
    "weight": ("w", "WEIGHT", lambda c, n, p: 1),
    "features": ("f", "AVAIL_FEATURES", lambda c, n, p: "h100"),
    "featuresact": ("b", "ACTIVE_FEATURES", lambda c, n, p: "h100"),
    "gres": ("G", "GRES", lambda c, n, p: "gpu:h100:8(S:0-1)"),
    "gresused": ("", "GRES_USED", lambda c, n, p: formats.gpus_used(c, n)),
    "version": ("v", "VERSION", lambda c, n, p: SLURM_VERSION),
    "reason": ("E", "REASON", lambda c, n, p: formats.node_reason(c, n) or "none"),
    "user": (
        "u",
        "USER",
        lambda c, n, p: formats.reason_author(c, n),
    ),
    "userlong": ("U", "USER", lambda c, n, p: f"{n.drained_by}({c.uid(n.drained_by)})" if n.drained else "Unknown"),
    "timestamp": ("H", "TIMESTAMP", lambda c, n, p: moment(n.drained_at if formats.node_reason(c, n) else 0)),
}
#: These describe all the nodes of a line together.
TOTALS = {
    "nodelist": ("N", "NODELIST"),
    "nodes": ("D", "NODES"),
    "nodeai": ("A", "NODES(A/I)"),
    "nodeaiot": ("F", "NODES(A/I/O/T)"),
    "cpusstate": ("C", "CPUS(A/I/O/T)"),
}
NODE_STATES = (
    "alloc", "allocated", "mix", "mixed", "idle", "drain", "drained", "draining", "drng", "down", "no_respond",
    "fail", "maint", "resv", "reserved", "comp", "completing", "unk", "unknown", "failing", "future", "inval",
    "planned", "power_down", "powered_down", "powering_up", "reboot", "reboot_issued", "reboot_requested", "all",
)  # fmt: skip


@tool(
    "sinfo",
    "list the nodes and their states",
    "all|a long|l noheader|h format|o= Format|O= Node|N list-reasons|R summarize|s partition|p= states|t|state= nodes|n="
    " dead|d responding|r exact|e sort|S= reservation|T iterate|i= version|V noconvert local hide",
    on="slurm",
)
def sinfo(call: ToolCall) -> str:
    if "version" in call:
        return f"slurm {SLURM_VERSION}"
    formats.need_controller(call)
    call.no_words()
    cluster = call.cluster
    if "reservation" in call:
        rows = [
            (
                each.name,
                "ACTIVE" if each.start <= cluster.now else "INACTIVE",
                stamp(each.start),
                stamp(each.end),
                clock(each.end - each.start),
                fold(each.nodes),
            )
            for each in cluster.reservations
        ]
        return columns([("RESV_NAME", "STATE", "START_TIME", "END_TIME", "DURATION", "NODELIST"), *rows], 2)
    about = {key: field[:2] for key, field in NODE_FIELDS.items()} | TOTALS
    letters = {letter: key for key, (letter, _) in about.items() if letter}
    fields = formats.read_format(call, _default_format(call), letters, about)
    rows_of_nodes = [partial(_value, cluster, nodes, partition) for partition, nodes in _groups(call, fields)]
    for key, descending in formats.sort_keys(call, letters):
        rows_of_nodes.sort(key=lambda row: formats.natural(row(key)), reverse=descending)
    return dated(call, formats.table(call, fields, {key: title for key, (_, title) in about.items()}, rows_of_nodes))


def _default_format(call: ToolCall) -> str:
    if "list-reasons" in call:
        return "%20E %12U %19H %6t %N" if "long" in call else "%20E %9u %19H %N"
    if "summarize" in call:
        return "%9P %.5a %.10l %.16F %N"
    if "Node" in call:
        return "%9N %.6D %.9P %.11T %.4c %.8z %.7m %.8d %.6w %.8f %20E" if "long" in call else "%9N %.6D %.9P %6t"
    return "%9P %.5a %.10l %.10s %.4r %.8h %.10g %.6D %.11T %N" if "long" in call else "%9P %.5a %.10l %.6D %.6t %N"


def _groups(call: ToolCall, fields: list[FormatField]) -> list[tuple[str, list[ClusterNode]]]:
    cluster = call.cluster
    nodes = [
        node
        for node in (call.nodes(call.get("nodes")) if "nodes" in call else cluster.nodes.values())
        if _is_shown(call, node)
    ]
    partitions = [name for name in PARTITIONS if name in (call.listed("partition") or PARTITIONS)]
    if "Node" in call:
        return [(partition, [node]) for node in nodes for partition in partitions]
    groups: dict[tuple[object, ...], tuple[str, list[ClusterNode]]] = {}
    for partition in partitions:
        for node in nodes:
            shared = tuple(
                NODE_FIELDS[field.key][2](cluster, node, partition) for field in fields if field.key in NODE_FIELDS
            )
            members = groups.setdefault(shared, (partition, []))[1]
            if not any(each is node for each in members):
                members.append(node)
    return list(groups.values())


def _is_shown(call: ToolCall, node: ClusterNode) -> bool:
    cluster, wanted = call.cluster, {each.lower() for each in call.listed("states")}
    if unknown := wanted - set(NODE_STATES):
        raise ToolFailure(f"sinfo: error: Invalid node state specified: {min(unknown)}")
    base, alive = formats.allocation_state(cluster, node), responds(cluster, node)
    states = {
        "all",
        base,
        formats.SHORT_NODE_STATES.get(base),
        formats.node_state(cluster, node).rstrip("*"),
        _short_state(cluster, node).rstrip("*"),
    }
    states |= {"drain" if node.drained else "", "" if alive else "no_respond"}
    if ("list-reasons" in call and not formats.node_reason(cluster, node)) or ("dead" in call and alive):
        return False
    return bool(not wanted or wanted & states) and (alive or "responding" not in call)


def _value(cluster: Cluster, nodes: list[ClusterNode], partition: str, key: str) -> object:
    if key in NODE_FIELDS:
        return NODE_FIELDS[key][2](cluster, nodes[0], partition)
    if key in ("nodelist", "nodes"):
        return fold(node.name for node in nodes) if key == "nodelist" else len(nodes)
    each = CPUS if key == "cpusstate" else 1
    used = [min(each, sum(job.cpus_per_node for job in cluster.jobs_on(node))) for node in nodes]
    idle = sum(each - busy for node, busy in zip(nodes, used, strict=True) if in_service(cluster, node))
    counts = [sum(used), idle, each * len(nodes) - sum(used) - idle, each * len(nodes)]
    return "/".join(map(str, counts[:2] if key == "nodeai" else counts))
