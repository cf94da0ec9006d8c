"""A terminal on the cluster: it runs a line on the current host, and gives the shell the lab's tools."""

from __future__ import annotations

import logging
import re
import shlex
import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from cachetools import LRUCache

from bot.cluster.disks import MOST_BYTES, READ_ONLY, Disks, top_folder
from bot.cluster.files import FOLDERS
from bot.cluster.model.hardware import ClusterNode
from bot.cluster.model.running import advance, settle
from bot.cluster.model.state import OPERATOR, Cluster
from bot.cluster.shell import Invocation, Printed, Shell, apart
from bot.cluster.tools import TOOLS
from bot.cluster.tools.calls import NotSimulated, ToolFailure
from bot.cluster.tools.declarations import Tool
from bot.cluster.tools.invoking import invoke
from bot.cluster.typing_aids import REAL_CLOCK, gaps_in

log = logging.getLogger(__name__)
HOME = f"/home/{OPERATOR}"
MOST_TOOL_CALLS, MOST_DEPTH, MOST_SECONDS, MOST_CHARACTERS = 1_500, 4, 5.0, 1_000_000
#: A shell holds three file descriptors. So few logins are kept, and no spare shell outlives its line.
MOST_LOGINS = 3
LEAVING = re.compile(r"(^|; *|&& *)(exit|logout)( \d+)?$")
TIMED = re.compile(r"(^|[;&(] *|\bdo +)time +(?:-p +)?")
PLAIN_WORDS = re.compile(r"[\w\s=,.:/%@+-]+")
MAY_WRITE = re.compile(
    r"(?<![0-9])>(?!\s*/dev/null|&)|\b(rm|mv|cp|tee|find|bash|sh|source|truncate|unlink|patch|dd)\b|\bsed\b.*-\w*i"
)
#: A line that can reach paths which it does not spell out.
INDIRECT = re.compile(r"[$`]|\b(ba)?sh\b|\b(source|xargs|eval)\b|\./")
#: What may leave something behind in the shell: a variable, a function, a definition or a draw from $RANDOM.
MAY_REMEMBER = re.compile(
    r"\$(?!\d|NF\b)|`|\(\)|\(\(|(^|[;&|({\n] *)\w+(\[.*)?\+?=|\b(for|select|function)\b|\bsort\b.* -o"
)
FILTERS = frozenset({"awk", "cat", "column", "cut", "echo", "egrep", "grep", "head", "jq", "sort", "tr", "uniq", "wc"})
EVERY_FOLDER = re.compile(r"(^|\s)/(\s|;|$|\w*[*?\[{])|(?<![\w.])\.\.(?!\w)")
NAMED_PATH = re.compile(rf"(?:{'|'.join(FOLDERS)})\b[\w/.:-]*")


@dataclass
class LineReport:
    """What one line did, besides printing."""

    #: What it asked for that the lab does not have.
    gaps: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    hosts: set[str] = field(default_factory=set)
    tool_calls: int = 0
    deadline: float = 0
    #: It changed, or may have changed, something in the cluster or on a disk.
    acted: bool = False
    #: It changed nothing there or in the shell, so a replay can pass over it.
    only_looked: bool = False
    #: The host that an `ssh` with no command goes to.
    destination: ClusterNode | None = None


@dataclass
class Frame:
    """A piece of shell text that is running on a host."""

    node: ClusterNode
    folders: set[str]
    writes: bool


class Terminal:
    """One member's logins on the cluster."""

    def __init__(self, cluster: Cluster, seed: int, extra_tools: Mapping[str, Tool]) -> None:
        self.cluster, self.disks, self.tools = cluster, Disks(cluster), {**TOOLS, **extra_tools}
        self.report = LineReport()
        #: While hosts work side by side, their waits are noted here, and only the longest is taken.
        self.waits: list[int] | None = None
        #: The state has changed, and what follows from that is yet to be applied.
        self.unsettled = False
        self._seed, self._status = seed, 0
        self._logins = [(cluster.login, self._new_shell())]
        self._spare_shells: list[Shell] = []
        self._frames: list[Frame] = []
        self._named_folders: set[str] = set()
        self._harmless: LRUCache[str, bool] = LRUCache(20)

    @property
    def node(self) -> ClusterNode:
        return self._logins[-1][0]

    @property
    def prompt(self) -> str:
        folder = self._logins[-1][1].folder
        return f"{OPERATOR}@{self.node.name}:{'~' + folder[len(HOME) :] if folder.startswith(HOME) else folder}$ "

    def run(self, line: str) -> tuple[str, int]:
        """What the line shows, and its exit status. `report` has the rest."""
        # The real clock is only a last guard: the other limits count work, so that a replay meets them alike.
        self.report, self.waits = LineReport(deadline=time.monotonic() + MOST_SECONDS), None
        node, shell = self._logins[-1]
        if found := REAL_CLOCK.search(line):
            advice = "Use `date`, `ls -lt` or $RANDOM, which follow the lab's own clock and seed."
            self.report.gaps.append(f"`{found[0].split()[-1]}` is not simulated. {advice}")
            return "", 2
        line, timed = TIMED.subn(r"\1", line)
        if timed:
            self.report.gaps.append("`time` is not simulated, so the command ran untimed.")
        line, leaves = LEAVING.subn("", line)
        printed, shown = Printed(), ""
        if line:
            # The shell forgets the last status between lines.
            text = f"(exit {self._status}); " * ("$?" in line) + line
            printed, shown = self._execute(shell, node, text, shell.folder)
        self._status = printed.status
        self._spare_shells.clear()
        self._settle()
        shown += self._leave() if leaves else ""
        gaps, notes = gaps_in(shown, shell.commands_in(line) if "/dev/null" in line else set(), self.tools)
        self.report.gaps += gaps
        self.report.notes += notes
        moved = leaves or self.report.destination or self.report.acted or printed.status
        self.report.only_looked = not moved and not MAY_REMEMBER.search(line)
        if self.report.destination:
            self._logins.append((self.report.destination, self._new_shell()))
            del self._logins[1 : 1 - MOST_LOGINS]
        if len(shown) > MOST_CHARACTERS:
            self.report.notes.append(f"The output was cut at {MOST_CHARACTERS:,} characters.")
        return shown[:MOST_CHARACTERS], printed.status

    def pass_over(self, line: str) -> None:
        """In place of running a line that only looked."""
        self.report, self._status = LineReport(only_looked=True), 0
        self._named_folders |= _named_in(line, self._logins[-1][1].folder)

    def run_alone(self, line: str) -> Printed:
        """Run a line on the login node, keeping its two streams apart."""
        self.report = LineReport(deadline=time.monotonic() + MOST_SECONDS / 3)
        return self.run_on(self.cluster.login, line)

    def run_on(
        self, node: ClusterNode, text: str, environment: Mapping[str, str] | None = None, folder: str = HOME
    ) -> Printed:
        """Run shell text on a host, in a shell that forgets it afterwards."""
        depth = len(self._frames)
        if depth > MOST_DEPTH:
            raise ToolFailure(f"bash: resource limit exceeded: commands nested more than {MOST_DEPTH} deep")
        words = text.removeprefix("sudo ").split()
        if words and words[0] in self.tools and PLAIN_WORDS.fullmatch(text) and "\n" not in text:
            self._frames.append(Frame(node, set(), False))
            try:
                return self._answer(Invocation(words[0], words[1:], "", environment or {}, folder))
            finally:
                self._frames.pop()
        exports = "".join(f"export {shlex.quote(f'{name}={value}')}; " for name, value in (environment or {}).items())

        def run() -> Printed:
            shell = self._spare_shells.pop() if self._spare_shells else self._new_shell()
            printed, _ = self._execute(shell, node, f"( cd {shlex.quote(folder)}; {exports}{text}\n)", folder, text)
            self._spare_shells.append(shell)
            return printed

        return apart(run)

    def wait(self, seconds: int) -> None:
        self.report.acted = True
        if self.waits is None:
            advance(self.cluster, seconds)
        else:
            self.waits[-1] += seconds

    def open(self, node: ClusterNode, path: str) -> None:
        """Make an absolute path ready for a tool to read."""
        apart(lambda: self.disks.render(node, FOLDERS if path == "/" else [path]))

    def note(self, text: str) -> None:
        self.report.notes.append(text)

    def log_in_to(self, node: ClusterNode) -> None:
        self.report.destination = node

    def log_out_of(self, node: ClusterNode) -> None:
        self._logins[1:] = [each for each in self._logins[1:] if each[0] is not node]

    def _settle(self) -> None:
        """Once for a command on many hosts, and not once for each."""
        self.report.acted |= self.unsettled
        if self.unsettled and self.waits is None:
            self.unsettled = False
            settle(self.cluster)

    def _leave(self) -> str:
        if len(self._logins) == 1:
            self.report.notes.append("You are on the login node already.")
            return ""
        return f"logout\nConnection to {self._logins.pop()[0].name} closed.\n"

    def _new_shell(self) -> Shell:
        names = [*self.tools, *(folder + name for name in TOOLS for folder in TOOLS[name].folders)]
        return Shell(OPERATOR, names, self._answer, self._seed)

    def _execute(self, shell: Shell, node: ClusterNode, text: str, folder: str, typed: str = "") -> tuple[Printed, str]:
        typed = typed or text
        indirect = bool(INDIRECT.search(typed))
        named = _named_in(typed, folder)
        self._named_folders |= named
        # A function or an alias of the member's own shell can also hide a path.
        hidden = indirect or (not self._frames and not self.tools.keys() & set(typed.split()[:2]))
        folders = {top_folder(folder), *(self._named_folders if hidden else named)}
        self._frames.append(Frame(node, folders, bool(MAY_WRITE.search(typed))))
        self.report.hosts.add(node.name)
        self.report.acted = self.report.acted or self._frames[-1].writes or not self._only_filters(shell, typed)
        try:
            self.disks.render(node, folders)
            shell.attach(node.name, self.disks.mounts(node), READ_ONLY)
            printed, shown = shell.run(text, max(0.01, self.report.deadline - time.monotonic()))
        finally:
            frame = self._frames.pop()
        if frame.writes or hidden:
            self.unsettled |= self.disks.read_back(node)
            if self.disks.trim(node):
                self.report.notes.append(f"Your own files were deleted: they may take {MOST_BYTES:,} bytes in all.")
        if node.mount == "stale":
            return replace(printed, errors=_as_stale(printed.errors)), _as_stale(shown)
        return printed, shown

    def _only_filters(self, shell: Shell, text: str) -> bool:
        """Whether the text runs nothing but the lab's tools and filters that write no file."""
        if text not in self._harmless:
            named = shell.commands_in(text.removeprefix("sudo "))
            self._harmless[text] = bool(named) and named <= FILTERS | TOOLS.keys()
        return self._harmless[text]

    def _answer(self, invocation: Invocation) -> Printed:
        frame, report = self._frames[-1], self.report
        report.tool_calls += 1
        if report.tool_calls > MOST_TOOL_CALLS or time.monotonic() > report.deadline:
            return Printed("", "bash: resource limit exceeded: too many commands in one line\n", 1)
        report.hosts.add(frame.node.name)
        if frame.writes:
            self.unsettled |= apart(lambda: self.disks.read_back(frame.node))
        before = (self.cluster.now, self.cluster.next_job, len(frame.node.journal))
        tool = self.tools[invocation.name]
        acts = tool.acts_with(invocation.arguments)
        report.acted |= tool.family == "lab"
        try:
            printed = invoke(tool, self, frame.node, invocation)
        except NotSimulated as gap:
            self.unsettled |= acts
            report.gaps.append(gap.explain(invocation.name))
            return Printed(status=2)
        except Exception:
            # The shell would swallow it, and show the member a message about Python.
            log.exception("The lab's %s failed on %r", invocation.name, invocation.arguments)
            report.gaps.append(f"The lab failed to simulate this use of `{invocation.name}`.")
            return Printed(status=2)
        self.unsettled |= acts
        changed = self.unsettled
        self._settle()
        changed |= before != (self.cluster.now, self.cluster.next_job, len(frame.node.journal))
        if changed and FOLDERS.keys() & map(top_folder, frame.folders):
            apart(lambda: self.disks.render(frame.node, frame.folders))
        return printed


def _named_in(text: str, folder: str) -> set[str]:
    return set(FOLDERS if EVERY_FOLDER.search(text) or folder == "/" else NAMED_PATH.findall(text))


def _as_stale(text: str) -> str:
    return re.sub(r"(/lustre\S*: )No such file or directory", r"\1Cannot send after transport endpoint shutdown", text)
