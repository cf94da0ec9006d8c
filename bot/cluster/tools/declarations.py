"""What a tool is: a function of the cluster, a host and its arguments. It never knows which lab is running."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from bot.cluster.shell import Printed


@dataclass(frozen=True)
class Tool:
    """A command of the lab, and its grammar."""

    name: str
    summary: str
    #: It takes a ToolCall, which in turn can reach every tool.
    function: Callable[[Any], str | Printed]
    #: Its options, as in "all|a output|o=". The first spelling is the name, and = marks one that takes a value.
    #: A spelling that starts with a dash is a long one with a single dash. With None, the tool reads its own.
    options: str | None = ""
    #: Its subcommands and other words, for `man` and for completion.
    words: str = ""
    #: Where it is installed: on "gpu" nodes, or under "slurm" or "kubernetes". By default, everywhere.
    on: str = ""
    #: Whether it can change the state.
    acts: bool = False
    #: Its subcommands that change nothing, if it acts.
    looks: str = ""
    #: Options end at the first other word, because a command follows.
    wraps: bool = False
    #: Other paths by which people call it.
    folders: tuple[str, ...] = ()
    #: Rewrites the arguments that getopt would misread.
    prepare: Callable[[list[str]], list[str]] = list

    def acts_with(self, arguments: list[str]) -> bool:
        return self.acts and not (arguments and arguments[0] in self.looks.split())

    @property
    def family(self) -> str:
        return self.function.__module__.split(".")[3] if ".tools." in self.function.__module__ else "lab"


TOOLS: dict[str, Tool] = {}
Function = TypeVar("Function", bound=Callable[[Any], str | Printed])


def tool(
    names: str,
    summary: str,
    options: str | None = "",
    *,
    words: str = "",
    on: str = "",
    acts: bool = False,
    looks: str = "",
    wraps: bool = False,
    folders: tuple[str, ...] = (),
    prepare: Callable[[list[str]], list[str]] = list,
) -> Callable[[Function], Function]:
    def register(function: Function) -> Function:
        for name in names.split():
            TOOLS[name] = Tool(name, summary, function, options, words, on, acts, looks, wraps, folders, prepare)
        return function

    return register


@cache
def grammar(options: str) -> tuple[str, list[str], dict[str, str]]:
    """getopt's two lists, and the name of each spelling."""
    short, long, names = "", [], {}
    for option in options.split():
        spellings, valued = option.rstrip("=").split("|"), option.endswith("=")
        name = spellings[0].lstrip("-")
        for spelling in spellings:
            if len(spelling) == 1:
                short += spelling + ":" * valued
                names[f"-{spelling}"] = name
            else:
                long.append(spelling.lstrip("-") + "=" * valued)
                names[f"--{spelling.lstrip('-')}"] = name
                if spelling[0] == "-":
                    names[spelling] = name
    return short, long, names
