"""The host's name and clock, and the shell commands that must follow the lab's clock."""

from __future__ import annotations

import re
import shlex
from itertools import count

from bot.cluster.model.devices import interfaces
from bot.cluster.model.hardware import KERNEL
from bot.cluster.model.health import MUNGE_LIFETIME
from bot.cluster.model.state import OPERATOR, stamp
from bot.cluster.shell import Printed
from bot.cluster.tools.calls import NotSimulated, ToolCall, ToolFailure
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.layout import UNIT_SECONDS, lines, read_time
from bot.cluster.typing_aids import SHELL_WORDS

LONGEST_SLEEP = 4 * 3_600


@tool("hostname", "show the host's name", "short|s fqdn|f ip-address|i all-ip-addresses|I")
def hostname(call: ToolCall) -> str:
    call.no_words()
    if "all-ip-addresses" in call:
        return " ".join(each.address.partition("/")[0] for each in interfaces(call.node, call.now) if each.pci)
    return call.node.ip if "ip-address" in call else call.node.name


@tool(
    "uname",
    "show the kernel's version",
    "all|a s|kernel-name nodename|n kernel-release|r v|kernel-version machine|m p i o",
)
def uname(call: ToolCall) -> str:
    parts = {
        "s": "Linux",
        "nodename": call.node.name,
        "kernel-release": KERNEL,
        "v": "#129-Ubuntu SMP Fri Aug 2 19:25:20 UTC 2024",
        "machine": "x86_64",
        "p": "x86_64",
        "i": "x86_64",
        "o": "GNU/Linux",
    }
    return " ".join(text for option, text in parts.items() if option in call or "all" in call) or "Linux"


@tool(
    "hostnamectl lsb_release", "describe the operating system", "all|a id|i description|d release|r codename|c short|s"
)
def hostnamectl(call: ToolCall) -> str:
    if call.name == "lsb_release":
        about = {
            "Distributor ID": "Ubuntu",
            "Description": "Ubuntu 22.04.4 LTS",
            "Release": "22.04",
            "Codename": "jammy",
        }
        asked = [name for name in about if "all" in call or name.split()[-1].lower() in call]
        return lines(about[name] if "short" in call else f"{name}:\t{about[name]}" for name in asked)
    return f" Static hostname: {call.node.name}\nOperating System: Ubuntu 22.04.4 LTS\n          Kernel: Linux {KERNEL}\n    Architecture: x86-64"


@tool("id", "show a user's ids", "user|u name|n", words="[USER]")
def identify(call: ToolCall) -> str:
    user = call.word(0, OPERATOR)
    if user not in (*call.cluster.users, OPERATOR, "root", "slurm"):
        raise ToolFailure(f"id: '{user}': no such user")
    uid = call.cluster.uid(user)
    if "user" in call:
        return user if "name" in call else str(uid)
    return f"uid={uid}({user}) gid={uid}({user}) groups={uid}({user})"


@tool(
    "date",
    "show this host's clock",
    "utc|u date|d= iso|I= rfc-email|R",
    words="[+FORMAT]",
    prepare=lambda words: ["-Idate" if word == "-I" else word for word in words],
)
def date(call: ToolCall) -> str:
    text = call.get("date", "now")
    time = call.integer(text[1:]) if text.startswith("@") else read_time(text, call.now)
    if time is None or not 0 <= time < 2**34 or not call.word(0, "+").startswith("+"):
        raise NotSimulated(" ".join(call.invocation.arguments))
    usual = "%a, %d %b %Y %T +0000" if "rfc-email" in call else "%a %b %e %T UTC %Y"
    if "iso" in call:
        usual = "%F" if call.get("iso") == "date" else "%FT%T+00:00"
    # Python would read %s in the machine's own zone, and a width could ask for a huge string.
    return stamp(
        time, re.sub(r"%\d+", "%", call.word(0, f"+{usual}")[1:]).replace("%s", str(time)).replace("%N", "0" * 9)
    )


@tool("sleep", "let time pass on the lab's clock", words="SECONDS, or a number with m or h")
def sleep(call: ToolCall) -> str:
    found = re.fullmatch(r"(\d{1,9}(?:\.\d*)?)([smhd]?)", call.word(0))
    if not found:
        raise ToolFailure(f"sleep: invalid time interval '{call.word(0)}'")
    seconds = round(float(found[1]) * UNIT_SECONDS[found[2] or "s"])
    if seconds > LONGEST_SLEEP:
        raise NotSimulated(call.word(0), "The lab sleeps for 4 hours at most.")
    call.terminal.wait(seconds)
    return ""


@tool(
    "watch",
    "run a command a few times",
    "interval|n= differences|d no-title|t color|c exec|x precise|p",
    words="COMMAND",
    wraps=True,
)
def watch(call: ToolCall) -> Printed:
    seconds = max(1, min(600, call.integer(call.get("interval", "2").partition(".")[0] or "0")))
    text, errors = " ".join(call.words), ""
    out: list[str] = []
    for _ in call.samples(None):
        title = (
            ""
            if "no-title" in call
            else f"Every {seconds:.1f}s: {text}    {call.node.name}: {stamp(call.now, '%a %b %e %T %Y')}\n\n"
        )
        printed = call.terminal.run_on(call.node, text or "true", call.invocation.environment, call.invocation.folder)
        out, errors = [*out, title + printed.out], printed.errors
        call.terminal.wait(seconds)
    return Printed("\n".join(out), errors)


def _plain_count(words: list[str]) -> list[str]:
    return [
        re.sub(r"^-(\d+)f?$", r"-n\1", word) if words[at - 1 : at] not in (["-n"], ["-c"]) else word
        for at, word in enumerate(words)
    ]


@tool("tail", "show the end of a file", "lines|n= bytes|c= follow|f|F quiet|q", words="[FILE...]", prepare=_plain_count)
def tail(call: ToolCall) -> Printed:
    amount, out, errors = call.get("bytes", call.get("lines", "10")), [], ""
    for name in call.words or ["-"]:
        text = call.invocation.stdin if name == "-" else call.read(name)
        if text is None:
            errors += f"tail: cannot open {shlex.quote(name)}: No such file or directory\n"
            continue
        parts, number = list(text) if "bytes" in call else text.splitlines(keepends=True), abs(call.integer(amount))
        title = f"==> {name} <==\n" if call.words[1:] and "quiet" not in call else ""
        out.append(title + "".join(parts[max(0, number - 1 if amount.startswith("+") else len(parts) - number) :]))
    if "follow" in call:
        call.terminal.note("`tail -f` would wait for more. Use `sleep 60`, and look again.")
    return Printed(("" if "quiet" in call else "\n").join(out), errors, int(bool(errors)))


@tool("mktemp", "make a file in /tmp")
def mktemp(call: ToolCall) -> str:
    call.no_words()
    path = next(name for number in count() if call.read(name := f"/tmp/tmp.{number:06}") is None)
    call.write(path, "")
    return path


@tool("which whereis type", "show where a tool is", "a p", words="NAME")
def which(call: ToolCall) -> Printed:
    usable = ("", call.cluster.scheduler, "gpu" if call.node.gpus else "")
    found = [
        name
        for name in call.words
        if name in SHELL_WORDS or (name in call.terminal.tools and call.terminal.tools[name].on in usable)
    ]
    form = {"which": "/usr/bin/{0}", "whereis": "{0}: /usr/bin/{0}", "type": "{0} is /usr/bin/{0}"}[call.name]
    return Printed(lines(map(form.format, found)), status=int(found != call.words))


@tool("timedatectl", "show whether the clock is kept right", words="status, show")
def timedatectl(call: ToolCall) -> str:
    now, kept = stamp(call.now, "%a %F %T UTC"), call.node.runs("chrony")
    if call.choose({"status": False, "show": True}, call.word(0, "status")):
        return f"Timezone=Etc/UTC\nNTP={'yes' if kept else 'no'}\nNTPSynchronized={'yes' if kept else 'no'}\nTimeUSec={now}"
    rows = {
        "Local time": now,
        "Universal time": now,
        "Time zone": "Etc/UTC (UTC, +0000)",
        "System clock synchronized": "yes" if kept else "no",
        "NTP service": "active" if kept else "inactive",
        "RTC in local TZ": "no",
    }
    return lines(f"{name:>25}: {value}" for name, value in rows.items())


@tool("chronyc", "ask the time service", "n N v a", words="tracking, sources, sourcestats, activity, makestep")
def chronyc(call: ToolCall) -> str:
    if not call.node.runs("chrony"):
        raise ToolFailure("506 Cannot talk to daemon")
    pages = {
        "tracking": f"Reference ID    : 0A0A0001 (10.10.0.1)\nStratum         : 3\nRef time (UTC)  : {stamp(call.now - 31, '%a %b %d %T %Y')}\nSystem time     : 0.000004127 seconds fast of NTP time\nLast offset     : +0.000002210 seconds\nRMS offset      : 0.000011846 seconds\nFrequency       : 7.412 ppm slow\nUpdate interval : 64.2 seconds\nLeap status     : Normal",
        "sources": f"MS Name/IP address         Stratum Poll Reach LastRx Last sample\n{'=' * 79}\n^* 10.10.0.1                     2   6   377    31  +2210ns[+4127ns] +/-  412us",
        "sourcestats": f"Name/IP Address            NP  NR  Span  Frequency  Freq Skew  Offset  Std Dev\n{'=' * 78}\n10.10.0.1                  14   8   840     +0.001      0.021    +12ns  5120ns",
        "activity": "200 OK\n1 sources online\n0 sources offline",
        "makestep": "200 OK",
    }
    return call.choose(pages, call.word(0))


@tool("munge", "make a credential", "no-input|n", on="slurm")
def munge(call: ToolCall) -> str:
    _need_munge(call)
    return f"MUNGE:{f'{call.node.name} {call.now}'.encode().hex()}:"


@tool("unmunge", "check a credential, as in `munge -n | ssh NODE unmunge`", on="slurm")
def unmunge(call: ToolCall) -> Printed:
    _need_munge(call)
    try:
        host, made = bytes.fromhex(call.invocation.stdin.split(":")[1]).decode().split()
        age, encoded = call.now - int(made), stamp(int(made), "%F %T +0000")
    except (IndexError, ValueError, OverflowError, OSError):
        raise ToolFailure("unmunge: Error: Invalid credential format", 8) from None
    text, status = ("Expired credential", 15) if age > 0 else ("Rewound credential", 16)
    if abs(age) < MUNGE_LIFETIME:
        text, status = "Success", 0
    rows = {
        "STATUS": f"{text} ({status})",
        "ENCODE_HOST": host,
        "ENCODE_TIME": encoded,
        "DECODE_TIME": stamp(call.now, "%F %T +0000"),
        "TTL": MUNGE_LIFETIME,
    }
    return Printed(lines(f"{name + ':':<17}{value}" for name, value in rows.items()), status=status)


def _need_munge(call: ToolCall) -> None:
    if not call.node.runs("munge"):
        raise ToolFailure(f'{call.name}: Error: Failed to access "/run/munge/munge.socket.2": No such socket', 6)


ADVICE = {
    "vi vim nano emacs": "There is no editor. Change a file with sed -i, or write it with > or tee.",
    "curl wget http": "The lab has no network beyond the cluster's own tools.",
    "strace gdb perf nsys": "Use `py-spy dump`, `ps` or /proc/PID/stack.",
    "nvidia-bug-report.sh": "Use `nvidia-smi -q` and `dmesg`, which it would collect.",
    "shuf uuidgen": "A lab must replay the same way every time. $RANDOM is seeded, and works.",
    "rpm yum dnf": "The nodes run Ubuntu. Use `dpkg -l` or `apt list --installed`.",
    "docker crictl ctr enroot": "Use `ps`, or `kubectl` on a Kubernetes cluster.",
    "ntpq ntpstat": "The nodes keep time with chrony. Use `chronyc tracking`.",
    "su": "You do not need it: every command may act as root.",
    "salloc": "Use `srun COMMAND`, or `ssh NODE`.",
    "htop nvtop nvitop": "Use `top` or `nvidia-smi`.",
    "torchrun": "The lab runs no programs but its own tools.",
}


@tool(" ".join(ADVICE), "not simulated", None)
def absent(call: ToolCall) -> str:
    raise NotSimulated("", next(advice for names, advice in ADVICE.items() if call.name in names.split()))
