"""kubectl's grammar, and its commands that only look."""

from __future__ import annotations

import shlex
from collections.abc import Callable

from bot.cluster.model.hardware import CPUS, MEMORY_MIB
from bot.cluster.model.processes import host_load, processes
from bot.cluster.shell import Printed
from bot.cluster.tools.calls import NotSimulated, ToolCall, ToolFailure
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.kubernetes import changing
from bot.cluster.tools.kubernetes.describing import describe
from bot.cluster.tools.kubernetes.events import container_log
from bot.cluster.tools.kubernetes.kinds import LISTERS
from bot.cluster.tools.kubernetes.objects import VERSION, Json, job_pods, when
from bot.cluster.tools.kubernetes.selecting import kind_named, query, select, show
from bot.cluster.tools.kubernetes.tables import full_name, get
from bot.cluster.tools.layout import columns, lines, read_time

OPTIONS = (
    "namespace|n= all-namespaces|A selector|l= field-selector= output|o= no-headers show-labels label-columns|L= sort-by= watch|w"
    " container|c= all-containers tail= since= prefix previous follow stdin|i tty|t filename|f= patch|p= type= overwrite all force"
    " ignore-daemonsets delete-emptydir-data grace-period= timeout= client for= types= timestamps since-time= ignore-not-found show-kind"
    " raw= image= profile= context= request-timeout= containers minify show-events"
)
WORDS = (
    "get, describe, logs, exec, top, events, cordon, uncordon, drain, taint, label, delete, apply, create, replace, patch,"
    " rollout, wait, debug node/NAME, version; for nodes, pods, jobs, events, daemonsets, deployments, resourcequotas and namespaces;"
    " -o wide|json|yaml|name|jsonpath=|custom-columns="
)


def _prepare(words: list[str]) -> list[str]:
    """For `logs`, -f and -p mean something else. A switch may be written with =true."""
    if words and not words[0].startswith("-") and words[0] not in VERBS:
        raise NotSimulated(words[0])
    other = {"-f": "--follow", "-p": "--previous"} if "logs" in words else {}
    return [
        other.get(word, word.removesuffix("=true") if word.startswith("--") and word.count("=") == 1 else word)
        for word in words
    ]


@tool(
    "kubectl",
    "show and change the Kubernetes cluster",
    OPTIONS,
    words=WORDS,
    on="kubernetes",
    acts=True,
    looks="get describe logs top events",
    prepare=_prepare,
)
def kubectl(call: ToolCall) -> str | Printed:
    options, verb = call.choose(VERBS, call.word(0))
    call.only(f"namespace all-namespaces selector context request-timeout {options}", call.word(0))
    if call.get("context", call.cluster.name) != call.cluster.name:
        raise ToolFailure(f'error: context "{call.get("context")}" does not exist')
    return verb(call)


def _pods(call: ToolCall) -> list[Json]:
    """The pod that is named, the first of the job or daemon set that is named, or those that a selector picks."""
    kind, slash, name = call.word(1).partition("/")
    if not slash or kind_named(kind) == "pods":
        if not kind and "selector" not in call:
            raise ToolFailure(f"error: expected '{call.word(0)} POD'")
        return select(call, ["pods", *filter(None, [name or kind])])["pods"]
    select(call, [call.word(1)])
    return [
        pod
        for pod in select(call, ["pods"])["pods"]
        if pod["metadata"]["ownerReferences"][0]["name"].removesuffix("-7d9f6c8b54") == name
    ][:1]


def _logs(call: ToolCall) -> str:
    out: list[str] = []
    for pod in _pods(call):
        names = [each["name"] for each in (*pod["spec"].get("initContainers", []), *pod["spec"]["containers"])]
        wanted = call.get("container", call.word(2, names[-1]))
        if wanted not in names:
            raise ToolFailure(f"error: container {wanted} is not valid for pod {pod['metadata']['name']}")
        if "previous" in call and not pod["status"].get("containerStatuses", [{}])[0].get("restartCount"):
            raise ToolFailure(
                f'Error from server (BadRequest): previous terminated container "{wanted}" in pod "{pod["metadata"]["name"]}" not found'
            )
        logged = [
            line
            for name in (names if "all-containers" in call else [wanted])
            for line in container_log(call.cluster, pod, name)
        ]
        prefix = f"[pod/{pod['metadata']['name']}/{wanted}] " * ("prefix" in call)
        logged = [
            prefix + f"{when(time)} " * ("timestamps" in call) + line for time, line in _recent(call, pod, logged)
        ]
        count = call.number("tail", 10 if "selector" in call else -1)
        out += logged if count < 0 else logged[max(0, len(logged) - count) :]
    if "follow" in call:
        call.terminal.note("`kubectl logs -f` would wait for more lines. The lab stopped it.")
    return lines(out)


def _recent(call: ToolCall, pod: Json, logged: list[str]) -> list[tuple[int, str]]:
    """Each line with its time. One with no time of its own goes with the last that had one, or the pod's start."""
    since = read_time(
        f"-{call.get('since')}" if "since" in call else call.get("since-time", "1970-01-02"), call.cluster.now
    )
    if since is None:
        raise ToolFailure(f"error: invalid duration or time: {call.get('since', call.get('since-time'))}")
    time, timed = read_time(pod["metadata"]["creationTimestamp"], 0) or 0, []
    for line in logged:
        if line.startswith("[20"):
            time = read_time(line[1:20], 0) or time
        timed.append((time, line))
    return [(time, line) for time, line in timed if time >= since]


def _exec(call: ToolCall) -> Printed:
    pod, command = next(iter(_pods(call)), None), call.words[2:]
    if not pod or not pod["status"].get("containerStatuses", [{}])[0].get("ready"):
        raise ToolFailure("error: unable to upgrade connection: the pod's container is not running")
    if not command or command[-1].endswith(("/sh", "bash")) or command == ["sh"]:
        raise NotSimulated("exec of a shell", "Give it one command after --, or go to the node with `ssh`.")
    environment = {each["name"]: each["value"] for each in pod["spec"]["containers"][0].get("env", [])}
    return call.terminal.run_on(call.cluster.nodes[pod["spec"]["nodeName"]], shlex.join(command), environment)


def _debug(call: ToolCall) -> Printed:
    kind, _, name = call.word(1).partition("/")
    command = call.words[4:] if call.words[2:4] == ["chroot", "/host"] else call.words[2:]
    if not name or kind_named(kind) != "nodes" or not command or command[-1].endswith("sh"):
        raise NotSimulated(
            "debug of a pod, or with a shell", "Give it node/NAME and one command after --, or use `ssh`."
        )
    select(call, [call.word(1)])
    return call.terminal.run_on(call.cluster.nodes[name], shlex.join(command))


def _wait(call: ToolCall) -> str:
    kind, _, condition = call.get("for").partition("=")
    path, _, wanted = condition.rpartition("=")
    if not call.choose({"jsonpath": True, "condition": False}, kind, "wait --for"):
        call.choose({"ready": 0, "ready=true": 0}, condition.lower(), "wait --for condition")
        path, wanted = ".status.conditions[?(@.type=='Ready')].status", "True"
    for last_look in (False, True):
        found = [each for objects in select(call, call.words[1:]).values() for each in objects]
        late = [each for each in found if show(query(each, path)) != wanted]
        if not late:
            break
        if last_look:
            raise ToolFailure(f"error: timed out waiting for the condition on {full_name(late[0])}")
        call.terminal.wait(max(0, min(3_600, read_time(f"+{call.get('timeout', '30s')}", 0) or 0)))
    return lines(f"{full_name(each)} condition met" for each in found)


def _top(call: ToolCall) -> str:
    cluster, rows = call.cluster, list[tuple[str, int, int]]()
    kind, objects = next(iter(select(call, call.words[1:]).items()))
    call.choose({"nodes": 0, "pods": 0}, kind, "top")
    jobs = {job.pod_name(index): job.id for job, index, _ in job_pods(cluster)}
    for each in objects:
        name = each["metadata"]["name"]
        if kind == "nodes":
            load = host_load(processes(cluster, cluster.nodes[name]))
            rows.append((name, round(load.user * CPUS * 10) + 410, load.used_mib))
        elif each["status"]["phase"] == "Running":
            own = [
                process
                for process in processes(cluster, cluster.nodes[each["spec"]["nodeName"]])
                if process.job == jobs.get(name, -1)
            ]
            rows.append(
                (
                    name,
                    2 + round(10 * sum(process.cpu for process in own)),
                    30 + sum(process.resident_mib for process in own),
                )
            )
    if "sort-by" in call:
        place = call.choose({"cpu": 1, "memory": 2}, call.get("sort-by"), "top --sort-by")
        rows.sort(key=lambda row: row[place], reverse=True)
    table: list[tuple[str, ...]] = [
        ("NAME", "CPU(cores)", "CPU%", "MEMORY(bytes)", "MEMORY%"),
        *(
            (name, f"{cpu}m", f"{cpu // CPUS // 10}%", f"{mib}Mi", f"{100 * mib // MEMORY_MIB}%")
            for name, cpu, mib in rows
        ),
    ]
    if kind == "pods":
        table = [(*row[:2], row[3]) for row in table]
    if kind == "pods" and "containers" in call:
        inside = {each["metadata"]["name"]: each["spec"]["containers"][0]["name"] for each in objects}
        table = [("POD", *table[0]), *((name, inside[name], *used) for name, *used in table[1:])]
    return columns(table["no-headers" in call :], 3)


def _events(call: ToolCall) -> str | Printed:
    terms = [f"type={call.get('types')}"] if "types" in call else []
    terms += [f"involvedObject.name={call.get('for').partition('/')[2]}"] if "for" in call else []
    call.given["field-selector"], call.words = terms, ["get", "events"]
    return get(call)


def _config(call: ToolCall) -> str:
    name = call.cluster.name
    contexts = columns(
        [("CURRENT", "NAME", "CLUSTER", "AUTHINFO", "NAMESPACE"), ("*", name, name, "oncall", "default")], 3
    )
    view = f"apiVersion: v1\nclusters:\n- cluster:\n    server: https://10.10.0.5:6443\n  name: {name}\ncurrent-context: {name}\nkind: Config"
    return call.choose({"current-context": name, "get-contexts": contexts, "view": view}, call.word(1), "config")


FILE = "filename force grace-period timeout"
#: Each command, with the options that it heeds.
VERBS: dict[str, tuple[str, Callable[[ToolCall], str | Printed]]] = {
    "get": (
        "field-selector output no-headers show-labels label-columns sort-by watch ignore-not-found show-kind raw",
        get,
    ),
    "describe": ("show-events", describe),
    "logs": ("container all-containers tail since since-time timestamps prefix previous follow", _logs),
    "exec": ("container stdin tty", _exec),
    "debug": ("image profile stdin tty", _debug),
    "wait": ("for timeout all", _wait),
    "top": ("sort-by no-headers containers", _top),
    "events": ("for types watch", _events),
    "cordon": ("", changing.cordon),
    "uncordon": ("", changing.cordon),
    "drain": ("ignore-daemonsets delete-emptydir-data force grace-period timeout", changing.cordon),
    "taint": ("overwrite all", changing.taint),
    "label": ("overwrite all", changing.label),
    "delete": (f"{FILE} all field-selector", changing.delete),
    **dict.fromkeys(("apply", "create", "replace"), (FILE, changing.apply)),
    "patch": ("patch type", changing.patch),
    "rollout": ("timeout", changing.rollout),
    "config": ("minify", _config),
    "version": (
        "client",
        lambda call: f"Client Version: {VERSION}" + f"\nServer Version: {VERSION}" * ("client" not in call),
    ),
    "auth": ("", lambda call: call.choose({"can-i": "yes"}, call.word(1), "auth")),
    "cluster-info": ("", lambda call: "Kubernetes control plane is running at https://10.10.0.5:6443"),
    "api-versions": (
        "",
        lambda call: (
            "apiextensions.k8s.io/v1\napps/v1\nbatch/v1\nnode.k8s.io/v1\nnvidia.com/v1\nscheduling.k8s.io/v1\nv1"
        ),
    ),
    "api-resources": ("", lambda call: lines(["NAME", *sorted(LISTERS)])),
}
