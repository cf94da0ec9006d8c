"""What is stored of a lab in progress. With it, a screen can be drawn without the simulator."""

from __future__ import annotations

from dataclasses import dataclass, field
from random import Random
from typing import Any

from bot.content.model import Model
from bot.errors import CoachError

#: A `bot.cluster.records.LabDebrief`, as JSON.
StoredDebrief = dict[str, Any]
SEEDS = 2**40


class LabChanged(CoachError):
    """The stored commands no longer lead where they did."""


class LabRun(Model):
    """All that the simulator needs to rebuild a lab."""

    seed: int
    commands: tuple[str, ...] = ()
    digest: str = ""
    #: The places of the commands that only looked, which a replay need not run.
    looks: tuple[int, ...] = ()
    #: The processor time that the commands took, which a replay takes again.
    seconds: float = 0


def new_run(random: Random) -> LabRun:
    return LabRun(seed=random.randrange(SEEDS))


class CauseChoice(Model):
    """A cause that a diagnosis can name."""

    id: str
    text: str
    on_a_node: bool


class Printout(Model):
    """One line that was run, and the start of its output as a phone shows it."""

    host: str
    command: str
    rows: tuple[str, ...]
    total_rows: int
    #: The lab itself is speaking, as in a hint. Its rows are sentences, and are not wrapped.
    prose: bool = False
    #: What the lab said at the end of output that is cut short, such as that the line was stopped or did harm.
    notes: tuple[str, ...] = ()


class LabView(Model):
    """Where a lab stands."""

    title: str
    kind: str
    topic: str
    concept: str
    ticket: str
    host: str
    nodes: tuple[str, ...]
    causes: tuple[CauseChoice, ...]
    suggestions: tuple[str, ...]
    #: What each suggested line is for.
    purposes: dict[str, str] = field(default_factory=dict)
    hints: tuple[str, ...]
    hints_left: int
    last: Printout | None
    solved: bool
    diagnosed: bool
    remaining: tuple[str, ...]
    harm: tuple[str, ...]
    minutes: int
    lost_gpu_hours: float

    @property
    def clock(self) -> str:
        return f"{self.minutes:,} min · {self.lost_gpu_hours:,g} GPU-hours lost"


@dataclass(frozen=True)
class LabStep:
    """What comes back from the simulator."""

    run: LabRun
    view: LabView
    #: None if it was not asked for, and the lab is not solved.
    debrief: StoredDebrief | None
    #: The line that was just run with its exact output, if a phone could not show that as it is.
    exact: str = ""
