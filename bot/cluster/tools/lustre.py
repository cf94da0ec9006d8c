"""lfs, lctl and lnetctl."""

from __future__ import annotations

from collections.abc import Callable
from fnmatch import fnmatchcase

from bot.cluster.model.hardware import MEMORY_MIB, StoredFile
from bot.cluster.model.mounts import LUSTRE_FILES, LUSTRE_INODES, target_bytes
from bot.cluster.model.state import OPERATOR, TARGET_BYTES, TARGETS
from bot.cluster.tools.calls import NotSimulated, ToolCall, ToolFailure
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.layout import human, lines, read_size

VERSION, CLIENT = "2.15.5", "ff3a1c2e4b8d7000"
SERVERS = ("10.10.0.2@tcp", "10.10.0.3@tcp")
OSTS = [f"lustre-OST{index:04x}" for index in range(TARGETS)]
SHUT_DOWN = "Cannot send after transport endpoint shutdown"


@tool(
    "lfs",
    "show and change how Lustre stores files",
    None,
    words="df [-h] [-i], getstripe, migrate -c N, setstripe, quota [-h] -u USER, setquota -u USER -B SIZE, getdirstripe, find, check, osts, mdts",
    acts=True,
    looks="df getstripe quota check",
)
def lfs(call: ToolCall) -> str:
    if call.word(0) == "--version":
        return f"lfs {VERSION}"
    options, subcommand = call.choose(SUBCOMMANDS, call.word(0))
    if call.node.mount == "unmounted":
        raise ToolFailure("lfs: no Lustre file system is mounted")
    if call.node.mount == "stale" and call.word(0) != "check":
        raise ToolFailure(f"lfs: cannot open '/lustre': {SHUT_DOWN} (108)", 108)
    return subcommand(call.parse(options, call.words[1:]))


def _df(call: ToolCall) -> str:
    used = [target_bytes(call.cluster, index) for index in range(TARGETS)]
    sizes = [(8 * 2**40, 2**39), *((TARGET_BYTES, each) for each in used), (TARGETS * TARGET_BYTES, sum(used))]
    titles = ("bytes" if "human-readable" in call else "1K-blocks", "Used", "Available", "Use%")
    if "inodes" in call:
        whole = (LUSTRE_INODES, LUSTRE_FILES)
        sizes, titles = (
            [whole, *[(whole[0] // 4, whole[1] // TARGETS)] * TARGETS, whole],
            ("Inodes", "IUsed", "IFree", "IUse%"),
        )
    names = [
        ("lustre-MDT0000_UUID", "/lustre[MDT:0]"),
        *((f"{name}_UUID", f"/lustre[OST:{index}]") for index, name in enumerate(OSTS)),
        ("\nfilesystem_summary: ", "/lustre\n"),
    ]
    unit = 1 if "inodes" in call else 1_024
    out = [f"{'UUID':<20} {titles[0]:>11} {titles[1]:>11} {titles[2]:>11} {titles[3]:>4} Mounted on"]
    for (name, place), (size, taken) in zip(names, sizes, strict=True):
        figures = (_amount(each) if "human-readable" in call else each // unit for each in (size, taken, size - taken))
        out.append(f"{name:<20} {' '.join(f'{each:>11}' for each in figures)} {-(-100 * taken // size):3}% {place}")
    return lines(out)


def _amount(size: int) -> str:
    power = max(0, size.bit_length() - 1) // 10
    return f"{size / 1_024**power:.1f}{' KMGTP'[power].strip()}"


def _files(call: ToolCall, name: str) -> dict[str, StoredFile]:
    """The file with this name, or all those under it."""
    path, cluster = call.path(name), call.cluster
    logs = {job.output: StoredFile("", job.logged_at) for job in cluster.jobs.values() if job.log}
    found = {each: file for each, file in (cluster.files | logs).items() if each == path or each.startswith(path + "/")}
    if not found or not path.startswith("/lustre"):
        raise ToolFailure(f"lfs: cannot get the layout of '{name}': it is not a file of the lab on Lustre", 2)
    return found


def _getstripe(call: ToolCall) -> str:
    out = []
    for name in call.words or ["."]:
        found, path = _files(call, name), call.path(name)
        if path not in found:
            out += (
                ["1"]
                if "stripe-count" in call
                else [f"{name}\nstripe_count:  1 stripe_size:   1048576 pattern:       raid0 stripe_offset: -1\n"]
            )
            found = {
                each: file
                for each, file in found.items()
                if "directory" not in call and ("recursive" in call or "/" not in each[len(path) + 1 :])
            }
        for each, file in found.items():
            values = {"stripe-count": len(file.targets), "stripe-size": 1_048_576, "stripe-index": file.targets[0]}
            if asked := [str(value) for option, value in values.items() if option in call]:
                out += asked
                continue
            out += [
                each,
                f"lmm_stripe_count:  {len(file.targets)}",
                "lmm_stripe_size:   1048576",
                "lmm_pattern:       raid0",
                "lmm_layout_gen:    0",
                f"lmm_stripe_offset: {file.targets[0]}",
                "\tobdidx\t\t objid\t\t objid\t\t group",
            ]
            out += [
                *(
                    f"\t{target:6}\t{(number := 41_200 + len(each) * 97 + target):14}\t{number:#14x}\t{0:14}"
                    for target in file.targets
                ),
                "",
            ]
    return lines(out)


def _migrate(call: ToolCall) -> str:
    count = call.number("stripe-count", 1)
    for name in call.words:
        file = _files(call, name).get(call.path(name))
        if not file:
            raise ToolFailure(f"lfs migrate: {name}: not a regular file", 22)
        file.targets = tuple(range(TARGETS if count < 0 else max(1, min(count, TARGETS))))
        if file.size:
            call.terminal.note(
                "Copying the file to its new layout took 20 minutes. On a real system it can take hours."
            )
            call.terminal.wait(1_200)
    return ""


def _setstripe(call: ToolCall) -> str:
    if call.path(call.word(0)) in _files(call, call.word(0)):
        raise ToolFailure(f"lfs setstripe: setstripe error for '{call.word(0)}': stripe already set", 17)
    raise NotSimulated(
        "setstripe on a folder", "It would apply only to files made later. `lfs migrate` restripes a file."
    )


def _user(call: ToolCall) -> str:
    name = call.get("user", call.get("group", OPERATOR))
    if name not in (*call.cluster.users, OPERATOR, "root"):
        raise ToolFailure(f"lfs quota: invalid id '{name}'")
    return name


def _quota(call: ToolCall) -> str:
    user, kind = _user(call), "grp" if "group" in call else "usr"
    used, limit = call.cluster.stored_bytes(user), 0 if "group" in call else call.cluster.quotas.get(user, 0)
    shown = [human(size) if "h" in call else str(size // 1_024) for size in (used, 0, limit)]
    count = sum(file.owner == user for file in call.cluster.files.values())
    head = [
        f"Disk quotas for {kind} {user} ({kind[0]}id {call.cluster.uid(user)}):",
        f"     Filesystem {'used' if 'h' in call else 'kbytes':>7}   quota   limit   grace   files   quota   limit   grace",
    ]
    row = f"        /lustre {shown[0] + '*' * (0 < limit <= used):>7} {shown[1]:>7} {shown[2]:>7}       - {count:7}       0       0       -"
    return lines([row] if "q" in call else [*head, row])


def _setquota(call: ToolCall) -> str:
    user, size = _user(call), read_size(call.get("block-hardlimit"), 1_024)
    if size is None:
        raise NotSimulated("setquota with no -B", "The lab has only the hard limit on blocks.")
    call.cluster.quotas[user] = size or 2**60
    return ""


def _find(call: ToolCall) -> str:
    call.choose({"f": 0}, call.get("type", "f" * ("size" in call or "ost" in call)), "find -type")
    size = call.get("size", "+0")
    if (least := read_size(size.removeprefix("+"))) is None or size[0] != "+":
        raise NotSimulated(f"find -size {size}", "It takes a least size, as in +1G.")
    return lines(
        path
        for path, file in _files(call, call.word(0, ".")).items()
        if fnmatchcase(path.rpartition("/")[2], call.get("name", "*"))
        and (file.size or len(file.text)) >= least
        and call.number("ost", file.targets[0]) in file.targets
    )


def _check(call: ToolCall) -> str:
    names = ["lustre-MDT0000-mdc"] * (call.word(0) != "osts") + [
        f"{name}-osc" for name in OSTS if call.word(0) not in ("mds", "mdts")
    ]
    if call.node.mount == "stale":
        raise ToolFailure("\n".join(f"lfs check: error: check '{name}-{CLIENT}': {SHUT_DOWN} (108)" for name in names))
    return lines(f"{name}-{CLIENT} active." for name in names)


STRIPES = "stripe-count|c= stripe-size|S= non-block|n"
SUBCOMMANDS: dict[str, tuple[str, Callable[[ToolCall], str]]] = {
    "df": ("human-readable|h inodes|i lazy|l verbose|v", _df),
    "getstripe": ("stripe-count|c stripe-size|S stripe-index|i directory|d recursive|r verbose|v", _getstripe),
    "migrate": (STRIPES, _migrate),
    "setstripe": (STRIPES, _setstripe),
    "quota": ("user|u= group|g= h q", _quota),
    "setquota": ("user|u= block-hardlimit|B= block-softlimit|b=", _setquota),
    "find": ("-type= -name= -size= ost|O|-ost=", _find),
    "getdirstripe": ("", lambda call: "lmv_stripe_count: 0 lmv_stripe_offset: 0 lmv_hash_type: none"),
    "check": ("", _check),
    "osts": ("", lambda call: lines(["OBDS:", *(f"{index}: {name}_UUID ACTIVE" for index, name in enumerate(OSTS))])),
    "mdts": ("", lambda call: "MDTS:\n0: lustre-MDT0000_UUID ACTIVE"),
    "getname": ("", lambda call: f"lustre-{CLIENT} /lustre"),
}


@tool("lctl", "show the Lustre client's devices and settings", "n", words="dl, list_nids, ping NID, get_param NAME")
def lctl(call: ToolCall) -> str:
    verb, healthy = call.word(0), call.node.mount == "mounted"
    if verb in ("--version", "lustre_build_version"):
        return f"lctl {VERSION}"
    if verb not in ("get_param", "list_param"):
        devices = [
            "mgc MGC10.10.0.2@tcp",
            f"mdc lustre-MDT0000-mdc-{CLIENT}",
            *(f"osc {name}-osc-{CLIENT}" for name in OSTS),
        ]
        listed = lines(f"{number:3} {'UP' if healthy else 'IN'} {name} 5" for number, name in enumerate(devices))
        pings = {"ping": f"12345-0@lo\n12345-{call.word(1)}"} if call.word(1) in SERVERS else {}
        return call.choose({"dl": listed, "device_list": listed, "list_nids": f"{call.node.ip}@tcp", **pings}, verb)
    settings = {
        "version": VERSION,
        "health_check": "healthy",
        "timeout": "100",
        "at_max": "600",
        "jobid_var": "disable",
        f"llite.lustre-{CLIENT}.max_read_ahead_per_file_mb": "256",
        f"llite.lustre-{CLIENT}.statahead_max": "32",
        f"llite.lustre-{CLIENT}.max_cached_mb": f"\nmax_cached_mb: {MEMORY_MIB // 2}",
        f"llite.lustre-{CLIENT}.max_read_ahead_mb": "1024",
        f"mdc.lustre-MDT0000-mdc-{CLIENT}.max_rpcs_in_flight": "8",
    }
    for name in OSTS:
        values = {
            "max_rpcs_in_flight": "8",
            "max_dirty_mb": "2000",
            "max_pages_per_rpc": "1024",
            "checksums": "1",
            "import": f"\nimport:\n    name: {name}-osc-{CLIENT}\n    target: {name}_UUID\n    state: {'FULL' if healthy else 'EVICTED'}",
            "state": f"\ncurrent_state: {'FULL' if healthy else 'EVICTED'}",
            "active": "1",
            "ost_server_uuid": f"{name}_UUID\t{'FULL' if healthy else 'EVICTED'}",
        }
        settings |= {f"osc.{name}-osc-{CLIENT}.{key}": value for key, value in values.items()}
    found = [
        (name, value) for pattern in call.words[1:] for name, value in settings.items() if fnmatchcase(name, pattern)
    ]
    if not found:
        raise NotSimulated(" ".join(call.words), "`lctl get_param '*'` lists the settings that are.")
    if verb == "list_param":
        return lines(name for name, _ in found)
    return lines(value if "n" in call else f"{name}={value}" for name, value in found)


@tool("lnetctl", "show Lustre's network", "verbose|v", words="net show, peer show")
def lnetctl(call: ToolCall) -> str:
    shown = f"net:\n    - net type: tcp\n      local NI(s):\n        - nid: {call.node.ip}@tcp\n          status: up\n          interfaces:\n              0: eth0"
    peers = lines(["peer:", *(f"    - primary nid: {nid}\n      peer ni:\n        - nid: {nid}" for nid in SERVERS)])
    return call.choose({"net show": shown, "peer show": peers}, " ".join(call.words))
