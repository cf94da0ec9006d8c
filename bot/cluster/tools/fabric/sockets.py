"""ping, ss and the tools that look up names."""

from __future__ import annotations

from bot.cluster.model.devices import interfaces
from bot.cluster.model.processes import service_pid
from bot.cluster.tools.calls import NotSimulated, ToolCall, ToolFailure
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.fabric.ethernet import named_interfaces, routing_table
from bot.cluster.tools.layout import columns, lines

LISTENERS = {
    "ssh": (22, "sshd"),
    "nvidia-dcgm": (5_555, "nv-hostengine"),
    "slurmctld": (6_817, "slurmctld"),
    "slurmd": (6_818, "slurmd"),
    "slurmdbd": (6_819, "slurmdbd"),
    "kubelet": (10_250, "kubelet"),
}


@tool("ping", "see whether a host answers", "c= s= M= W= w= i= I= q n 4", words="HOST")
def ping(call: ToolCall) -> str:
    target, size = call.word(0), call.number("s", 56)
    node = call.node if target == "localhost" else call.cluster.host(target)
    ends = [
        each
        for host in call.cluster.hosts
        for each in interfaces(host, call.now)
        if each.address.partition("/")[0] == (node.ip if node else target)
    ]
    if not ends:
        raise NotSimulated(target, "The lab has no hosts but the cluster's own.")
    if call.get("M") == "do" and size + 28 > ends[0].mtu:
        raise ToolFailure(f"ping: local error: message too long, mtu={ends[0].mtu}")
    address, sent = ends[0].address.partition("/")[0], call.samples(call.number("c", 0) or None)
    reached = ends[0].up and any(each.up for _, each in named_interfaces(call) if each.name == ends[0].name)
    replies = [
        f"{size + 8} bytes from {address}: icmp_seq={number + 1} ttl=64 time=0.081 ms"
        for number in sent
        if reached and "q" not in call
    ]
    text = lines(
        [
            f"PING {target} ({address}) {size}({size + 28}) bytes of data.",
            *replies,
            "",
            f"--- {target} ping statistics ---",
            f"{len(sent)} packets transmitted, {len(sent) * reached} received, {100 * (not reached)}% packet loss, time {1_000 * (len(sent) - 1)}ms",
        ]
    )
    if not reached:
        raise ToolFailure("", 1, text)
    return text + "rtt min/avg/max/mdev = 0.081/0.081/0.081/0.000 ms"


@tool(
    "ss netstat",
    "list TCP sockets",
    "tcp|t udp|u listening|l all|a numeric|n processes|p summary|s interfaces|i route|r ipv4|4 no-header|H wide|W",
)
def sockets(call: ToolCall) -> str:
    if call.words == ["state", "listening"]:
        call.given["listening"] = []
    elif call.words != ["state", "established"]:
        call.no_words()
    node = call.node
    if "route" in call and call.name == "netstat":
        return routing_table(call)
    if "interfaces" in call and call.name == "netstat":
        rows = (
            (each.name, each.mtu, *(each.received_bytes // 4_000, 0, 0, 0) * 2, "BMRU" if each.up else "BMU")
            for _, each in named_interfaces(call)
        )
        return "Kernel Interface table\n" + columns(
            [
                ("Iface", "MTU", "RX-OK", "RX-ERR", "RX-DRP", "RX-OVR", "TX-OK", "TX-ERR", "TX-DRP", "TX-OVR", "Flg"),
                *rows,
            ],
            2,
        )
    call.only("tcp udp listening all numeric processes ipv4 no-header wide" + " summary" * (call.name == "ss"))
    listening = [
        ("LISTEN", f"0.0.0.0:{port}", "0.0.0.0:*", name, service_pid(node, unit))
        for unit, (port, name) in LISTENERS.items()
        if node.runs(unit)
    ]
    open_now = [
        (
            "ESTAB",
            f"{node.ip}:{41_000 + job.id % 1_000}",
            f"{call.cluster.nodes_of(job)[0].ip}:29500",
            "python",
            job.pid(node.name) + 1,
        )
        for job in call.cluster.jobs_on(node)
        if job.run
    ]
    if "summary" in call:
        return f"Total: {len(listening + open_now)}\nTCP:   {len(listening + open_now)} (estab {len(open_now)}, closed 0, orphaned 0, timewait 0)"
    found = (
        listening * ("listening" in call or "all" in call) + open_now * ("listening" not in call)
        if "tcp" in call or "udp" not in call
        else []
    )
    if call.name == "netstat":
        table = [
            ("Proto", "Recv-Q", "Send-Q", "Local Address", "Foreign Address", "State", "PID/Program name"),
            *(
                ("tcp", 0, 0, here, there, state.replace("ESTAB", "ESTABLISHED"), f"{pid}/{name}")
                for state, here, there, name, pid in found
            ),
        ]
        return "Active Internet connections\n" + columns(
            (row[: None if "processes" in call else -1] for row in table), 2
        )
    listed = [
        ("State", "Recv-Q", "Send-Q", "Local Address:Port", "Peer Address:Port", "Process"),
        *(
            (state, 0, 0, here, there, f'users:(("{name}",pid={pid},fd=3))' * ("processes" in call))
            for state, here, there, name, pid in found
        ),
    ]
    return columns(listed["no-header" in call :], 2)


@tool("getent host nslookup", "look up a node's name or address", words="[hosts] NAME")
def look_up(call: ToolCall) -> str:
    if (call.name, call.word(0)) == ("getent", "passwd"):
        rows = (call.read("/etc/passwd") or "").splitlines()
        if found := [row for row in rows if not call.words[1:] or set(row.split(":")[:3:2]) & set(call.words[1:])]:
            return lines(found)
        raise ToolFailure("", 2)
    if call.name == "getent" and call.word(0) not in ("hosts", "ahosts"):
        raise NotSimulated(call.word(0))
    node = call.cluster.host("".join(call.words[-1:]))
    if not node:
        raise ToolFailure("" if call.name == "getent" else f"Host {' '.join(call.words)} not found: 3(NXDOMAIN)", 2)
    forms = {"getent": f"{node.ip:<15} {node.name}", "host": f"{node.name} has address {node.ip}"}
    return forms.get(call.name, f"Server:\t\t10.10.0.1\n\nName:\t{node.name}\nAddress: {node.ip}")
