"""What a running tool has: its arguments, its host and the terminal, and the two ways to fail."""

from __future__ import annotations

import getopt
import posixpath
import re
import shlex
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from bot.cluster.disks import Disks
from bot.cluster.model import hostlists
from bot.cluster.model.hardware import ClusterNode
from bot.cluster.model.state import Cluster
from bot.cluster.shell import Invocation, Printed
from bot.cluster.tools.declarations import Tool, grammar

Choice = TypeVar("Choice")
#: How many samples a command that would repeat for ever prints.
SAMPLES = 3


class ToolFailure(Exception):
    """An error that the real tool would give."""

    def __init__(self, text: str, status: int = 1, out: str = "") -> None:
        self.printed = Printed(out, f"{text}\n" if text else "", status)


class NotSimulated(Exception):
    """Something that the lab does not have. The real tool may."""

    def __init__(self, what: str = "", advice: str = "") -> None:
        self.what, self.advice = what, advice

    def explain(self, name: str) -> str:
        return f"`{f'{name} {self.what}'.strip()}` is not simulated. {self.advice or f'`man {name}` says what is.'}"


class Console(Protocol):
    """What a tool may ask of the terminal."""

    cluster: Cluster
    disks: Disks
    tools: dict[str, Tool]
    waits: list[int] | None
    unsettled: bool

    def run_on(
        self, node: ClusterNode, text: str, environment: Mapping[str, str] | None = ..., folder: str = ...
    ) -> Printed: ...
    def wait(self, seconds: int) -> None: ...
    def open(self, node: ClusterNode, path: str) -> None: ...
    def note(self, text: str) -> None: ...
    def log_in_to(self, node: ClusterNode) -> None: ...
    def log_out_of(self, node: ClusterNode) -> None: ...


@dataclass
class ToolCall:
    """One use of a tool: where it runs, and its parsed arguments."""

    terminal: Console
    node: ClusterNode
    invocation: Invocation
    #: Each option that was given, by its name, with all its values.
    given: dict[str, list[str]] = field(default_factory=dict)
    words: list[str] = field(default_factory=list)

    @property
    def cluster(self) -> Cluster:
        return self.terminal.cluster

    @property
    def name(self) -> str:
        return self.invocation.name

    @property
    def now(self) -> int:
        """By this host's clock."""
        return self.cluster.now + self.node.clock_skew

    def __contains__(self, option: str) -> bool:
        return option in self.given

    def get(self, option: str, default: str = "") -> str:
        return self.given[option][-1] if option in self.given else default

    def listed(self, option: str) -> list[str]:
        """The values of an option that takes a list with commas."""
        return [item.strip() for value in self.given.get(option, []) for item in value.split(",") if item.strip()]

    def number(self, option: str, default: int) -> int:
        return self.integer(self.get(option, str(default)))

    def integer(self, text: str) -> int:
        try:
            return int(text[:20], 16 if text.startswith("0x") else 10)
        except ValueError:
            raise ToolFailure(f"{self.name}: invalid number '{text}'") from None

    def word(self, place: int, default: str = "") -> str:
        return self.words[place] if place < len(self.words) else default

    def choose(self, choices: Mapping[str, Choice], key: str, before: str = "") -> Choice:
        if key not in choices:
            raise NotSimulated(f"{before} {key}".strip())
        return choices[key]

    def pick(self, choices: Mapping[str, Choice], otherwise: Choice) -> Choice:
        """What goes with the first of these options that was given."""
        return next((value for option, value in choices.items() if option in self), otherwise)

    def only(self, options: str, what: str = "") -> None:
        """Refuse the options that this form of the command would ignore."""
        if extra := [name for name in self.given if name not in options.split()]:
            raise NotSimulated(f"{what} {'-' if len(extra[0]) == 1 else '--'}{extra[0]}".strip())

    def no_words(self, beyond: int = 0) -> None:
        if self.words[beyond:]:
            raise NotSimulated(" ".join(self.words))

    def parse(self, options: str, arguments: Iterable[str], *, wraps: bool = False) -> ToolCall:
        """The same call, with these arguments read by this grammar."""
        short, long, names = grammar(options)
        spelt = [
            f"-{each}" if re.match(r"-\w\w", each) and each.partition("=")[0] in names else each for each in arguments
        ]
        try:
            pairs, words = (getopt.getopt if wraps else getopt.gnu_getopt)(spelt, short, long)
        except getopt.GetoptError as error:
            if "requires argument" in error.msg:
                raise ToolFailure(f"{self.name}: {error.msg}", 2) from None
            raise NotSimulated(f"{'-' if len(error.opt) == 1 else '--'}{error.opt}") from None
        given: dict[str, list[str]] = {}
        for flag, value in pairs:
            given.setdefault(names[flag], []).append(value.removeprefix("=") if len(flag) == 2 else value)
        return ToolCall(self.terminal, self.node, self.invocation, given, words)

    def path(self, name: str) -> str:
        return "/" + posixpath.normpath(posixpath.join(self.invocation.folder, name)).lstrip("/")

    def read(self, name: str) -> str | None:
        self.terminal.open(self.node, self.path(name))
        disk, inner = self.terminal.disks.locate(self.node, self.path(name))
        return disk.read(inner)

    def write(self, name: str, text: str) -> None:
        disk, inner = self.terminal.disks.locate(self.node, self.path(name))
        self.terminal.unsettled = True
        try:
            disk.write(inner, text)
        except RuntimeError:
            raise ToolFailure(f"{self.name}: cannot write to {name}") from None

    def names(self, ranges: str) -> list[str]:
        try:
            return hostlists.expand(ranges)
        except ValueError:
            raise ToolFailure(f"{self.name}: error: invalid host list: {ranges}") from None

    def nodes(self, ranges: str) -> list[ClusterNode]:
        names = self.names(ranges)
        if unknown := [name for name in names if name not in self.cluster.nodes]:
            raise ToolFailure(f"{self.name}: error: Invalid node name specified: {unknown[0]}")
        return [self.cluster.nodes[name] for name in names]

    def matching(self, pattern: str, texts: Sequence[str], *, ignore_case: bool = False) -> list[int]:
        """Which texts match a member's pattern. The shell's grep decides, since Python's `re` has no time limit."""
        found = self.terminal.run_on(
            self.node, f"grep -nE{'i' * ignore_case} -e {shlex.quote(pattern)} <<< {shlex.quote(chr(10).join(texts))}"
        )
        if found.status > 1:
            raise ToolFailure(f"{self.name}: invalid pattern: {pattern}", 2)
        return [int(line.partition(":")[0]) - 1 for line in found.out.splitlines() if texts]

    def samples(self, wanted: int | None) -> range:
        """For a command that repeats: as many times as were asked for, or a few."""
        if wanted is None or wanted > 60:
            self.terminal.note(f"`{self.name}` would go on. The lab stopped it after {SAMPLES} samples.")
            return range(SAMPLES)
        return range(max(1, wanted))
