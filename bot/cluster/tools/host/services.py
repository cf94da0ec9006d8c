"""systemctl, and restarting a node."""

from __future__ import annotations

from collections.abc import Callable
from fnmatch import fnmatchcase

from bot.cluster.model import operations
from bot.cluster.model.hardware import ClusterNode
from bot.cluster.model.kernel import journal
from bot.cluster.model.processes import DAEMONS, service_pid
from bot.cluster.model.state import stamp
from bot.cluster.shell import Printed
from bot.cluster.tools.calls import NotSimulated, ToolCall, ToolFailure
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.host.logs import journal_line
from bot.cluster.tools.layout import columns, lines

OTHER_NAMES = {"chronyd": "chrony", "sshd": "ssh", "dcgm": "nvidia-dcgm", "opensmd": "opensm", "munged": "munge"}
OPTIONS = "failed type|t= state= all|a no-pager full|l now quiet|q lines|n= property|p= value no-legend plain"


@tool(
    "systemctl",
    "show and control services",
    OPTIONS,
    words="status, start, stop, restart, enable, disable, is-active, is-enabled, is-failed, list-units, list-unit-files, cat, show, daemon-reload, reset-failed, reboot",
    acts=True,
    looks="status is-active is-enabled list-units cat show --failed",
)
def systemctl(call: ToolCall) -> str | Printed:
    verb, node = call.word(0, "list-units"), call.node
    if verb in WHOLE_NODE:
        return WHOLE_NODE[verb](call)
    action = call.choose(FOR_A_UNIT, verb)
    if call.words == ["status"]:
        failed = sum(each.state == "failed" for each in node.services.values())
        since = stamp(node.booted, "%a %F %T UTC")
        return f"● {node.name}\n    State: {'degraded' if failed else 'running'}\n     Jobs: 0 queued\n   Failed: {failed} units\n    Since: {since}"
    if not call.words[1:]:
        raise NotSimulated(f"{verb} with no unit", "`systemctl list-units` lists them.")
    results = []
    for name in call.words[1:]:
        units = _matching(node, name)
        results += [action(call, unit) for unit in units]
        if not units:
            call.terminal.note("`systemctl list-units` shows the services that this node has.")
            missing = f"Unit {name.removesuffix('.service')}.service could not be found.\n"
            results.append(Printed("inactive\n", "", 4) if verb == "is-active" else Printed("", missing, 4))
    return Printed(
        "".join(each.out for each in results),
        "".join(each.errors for each in results),
        max(each.status for each in results),
    )


@tool("service", "show or control a service", "status-all", words="NAME status|start|stop|restart", acts=True)
def service(call: ToolCall) -> str | Printed:
    if "status-all" in call:
        return lines(f" [ {'-+'[call.node.runs(unit)]} ]  {unit}" for unit in sorted(call.node.services))
    return systemctl(call.parse(OPTIONS, call.words[::-1]))


def _matching(node: ClusterNode, name: str) -> list[str]:
    name = name.removesuffix(".service")
    return [unit for unit in sorted(node.services) if fnmatchcase(unit, OTHER_NAMES.get(name, name))]


def _detail(node: ClusterNode, unit: str) -> str:
    running = "running" if DAEMONS[unit].command else "exited"
    return {"active": running, "inactive": "dead", "failed": "failed"}[node.services[unit].state]


def _enabled(node: ClusterNode, unit: str) -> str:
    return "enabled" if node.services[unit].enabled else "disabled"


def _status(call: ToolCall, unit: str) -> Printed:
    node, state, daemon = call.node, call.node.services[unit], DAEMONS[unit]
    age, detail = (
        call.cluster.now - state.since,
        "Result: exit-code" if state.state == "failed" else _detail(node, unit),
    )
    ago = f"{age // 86_400} days" if age > 172_800 else f"{age // 3_600}h {age // 60 % 60}min".removeprefix("0h ")
    out = [
        f"{ {'active': '●', 'inactive': '○', 'failed': '×'}[state.state] } {unit}.service - {daemon.description}",
        f"     Loaded: loaded (/lib/systemd/system/{unit}.service; {_enabled(node, unit)}; vendor preset: enabled)",
    ]
    if unit == "slurmd" and (added := operations.drop_ins(node)):
        names = ", ".join(path.rpartition("/")[2] for path in added)
        out += [f"    Drop-In: {operations.SLURMD_FOLDER}", f"             └─{names}"]
    out.append(f"     Active: {state.state} ({detail}) since {stamp(state.since, '%a %F %T UTC')}; {ago} ago")
    if detail == "running":
        pid = service_pid(node, unit)
        out += [
            f"   Main PID: {pid} ({daemon.command.split()[0].rpartition('/')[2][:15]})",
            f"     CGroup: /system.slice/{unit}.service",
            f"             └─{pid} {daemon.command}",
        ]
    recent = [
        journal_line(call, each)
        for each in journal(node)
        if each.unit == unit and node.booted <= each.time <= call.cluster.now
    ]
    return Printed(
        lines([*out, "", *recent[max(0, len(recent) - call.number("lines", 10)) :]]), status=0 if node.runs(unit) else 3
    )


def _start(call: ToolCall, unit: str) -> Printed:
    if "restart" in call.words:
        operations.stop_service(call.cluster, call.node, unit)
    if operations.start_service(call.cluster, call.node, unit):
        return Printed()
    return Printed(
        "",
        f'Job for {unit}.service failed because the control process exited with error code.\nSee "systemctl status {unit}.service" and "journalctl -xeu {unit}.service" for details.\n',
        1,
    )


def _stop(call: ToolCall, unit: str) -> Printed:
    operations.stop_service(call.cluster, call.node, unit)
    return Printed()


def _enable(call: ToolCall, unit: str) -> Printed:
    state, enabled = call.node.services[unit], call.word(0) == "enable"
    link, said = f"/etc/systemd/system/multi-user.target.wants/{unit}.service", ""
    if enabled != state.enabled:
        said = f"Created symlink {link} → /lib/systemd/system/{unit}.service.\n" if enabled else f"Removed {link}.\n"
    state.enabled, act = enabled, _start if enabled else _stop
    done = act(call, unit) if "now" in call else Printed()
    return Printed("", said + done.errors, done.status)


def _answer(call: ToolCall, text: str, is_so: bool) -> Printed:
    return Printed("" if "quiet" in call else f"{text}\n", status=0 if is_so else {"is-active": 3}.get(call.word(0), 1))


def _cat(call: ToolCall, unit: str) -> Printed:
    daemon = DAEMONS[unit]
    text = f"# /lib/systemd/system/{unit}.service\n[Unit]\nDescription={daemon.description}\n\n[Service]\nExecStart={daemon.command or f'/usr/local/sbin/{unit}'}\n"
    text += "Type=oneshot\nRemainAfterExit=yes\n" * (not daemon.command) + "LimitMEMLOCK=infinity\n" * (
        unit == "slurmd"
    )
    text += "\n[Install]\nWantedBy=multi-user.target\n"
    added = operations.drop_ins(call.node) if unit == "slurmd" else {}
    return Printed(text + "".join(f"\n# {path}\n{settings}" for path, settings in added.items()))


def _show(call: ToolCall, unit: str) -> Printed:
    node = call.node
    locked = node.unit_memlock * 1_024 if unit == "slurmd" and node.unit_memlock is not None else "infinity"
    values = {
        "Id": f"{unit}.service",
        "ActiveState": node.services[unit].state,
        "SubState": _detail(node, unit),
        "UnitFileState": _enabled(node, unit),
        "MainPID": service_pid(node, unit) * node.runs(unit),
        "NRestarts": 0,
        "LoadState": "loaded",
        "Description": DAEMONS[unit].description,
        "FragmentPath": f"/lib/systemd/system/{unit}.service",
        "Result": "exit-code" if node.services[unit].state == "failed" else "success",
        "ExecMainStatus": int(node.services[unit].state == "failed"),
        "ExecMainStartTimestamp": stamp(node.services[unit].since, "%a %F %T UTC"),
        "TasksMax": "infinity",
        "LimitSTACK": "infinity",
        "ActiveEnterTimestamp": stamp(node.services[unit].since, "%a %F %T UTC"),
        "LimitMEMLOCK": locked,
        "LimitMEMLOCKSoft": locked,
        "LimitNOFILE": 131_072,
    }
    return Printed(
        lines(
            f"{'' if 'value' in call else f'{name}='}{call.choose(values, name, 'show -p')}"
            for name in call.listed("property") or values
        )
    )


def _list(call: ToolCall) -> str:
    node = call.node
    call.choose({"service": 0}, call.get("type", "service"), "--type")
    units = [unit for pattern in call.words[1:] or ["*"] for unit in _matching(node, pattern)]
    if call.word(0) == "list-unit-files":
        return columns(
            [
                ("UNIT FILE", "STATE", "VENDOR PRESET"),
                *(
                    (f"{unit}.service", _enabled(node, unit), "enabled")
                    for unit in units
                    if call.get("state") in ("", _enabled(node, unit))
                ),
            ]
        )
    wanted = (
        {"failed"}
        if "failed" in call
        else set(call.listed("state") or ("active", "failed", "inactive" * ("all" in call)))
    )
    rows = [
        (
            "●" if node.services[unit].state == "failed" else " ",
            f"{unit}.service",
            "loaded",
            node.services[unit].state,
            _detail(node, unit),
            DAEMONS[unit].description,
        )
        for unit in units
        if wanted & {node.services[unit].state, _detail(node, unit)}
    ]
    if "no-legend" in call:
        return columns(row["plain" in call :] for row in rows)
    return columns([(" ", "UNIT", "LOAD", "ACTIVE", "SUB", "DESCRIPTION"), *rows]) + f"{len(rows)} loaded units listed."


def _reload(call: ToolCall) -> str:
    operations.reload_units(call.node)
    return ""


def _reset_failed(call: ToolCall) -> str:
    for each in call.node.services.values():
        each.state = "inactive" if each.state == "failed" else each.state
    return ""


@tool("reboot shutdown", "restart this node, and wait until it is back", "reboot|r force|f", acts=True)
def reboot(call: ToolCall) -> str:
    if call.name == "shutdown" and "reboot" not in call:
        raise NotSimulated("without -r", "A node can only be restarted.")
    return restart(call, call.node)


def restart(call: ToolCall, node: ClusterNode) -> str:
    if not node.gpus:
        raise ToolFailure(
            f"The lab does not let you restart {node.name}. Everybody works on it, and it runs the cluster's services."
        )
    operations.reboot(call.cluster, node)
    call.terminal.log_out_of(node)
    node.back_at = call.cluster.now + operations.REBOOT_SECONDS
    call.terminal.wait(operations.REBOOT_SECONDS)
    call.terminal.note(f"The reboot took {operations.REBOOT_SECONDS // 60} minutes.")
    return f"Connection to {node.name} closed by remote host." if node is call.node else ""


WHOLE_NODE: dict[str, Callable[[ToolCall], str]] = {
    "list-units": _list,
    "list-unit-files": _list,
    "daemon-reload": _reload,
    "reset-failed": _reset_failed,
    "reboot": lambda call: restart(call, call.node),
    "list-jobs": lambda call: "No jobs running.",
    "list-timers": lambda call: "NEXT LEFT LAST PASSED UNIT ACTIVATES\n\n0 timers listed.",
    "get-default": lambda call: "multi-user.target",
    "is-system-running": lambda call: (
        "degraded" if any(each.state == "failed" for each in call.node.services.values()) else "running"
    ),
}
FOR_A_UNIT: dict[str, Callable[[ToolCall, str], Printed]] = {
    "status": _status,
    "start": _start,
    "restart": _start,
    "stop": _stop,
    "enable": _enable,
    "disable": _enable,
    "is-active": lambda call, unit: _answer(call, call.node.services[unit].state, call.node.runs(unit)),
    "is-failed": lambda call, unit: _answer(
        call, call.node.services[unit].state, call.node.services[unit].state == "failed"
    ),
    "is-enabled": lambda call, unit: _answer(call, _enabled(call.node, unit), call.node.services[unit].enabled),
    "list-dependencies": lambda call, unit: Printed(f"{unit}.service\n● ├─system.slice\n● └─sysinit.target\n"),
    "cat": _cat,
    "show": _show,
}
