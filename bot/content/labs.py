"""A lab: a ticket, the faults behind it, and how an expert would go about it."""

from __future__ import annotations

from typing import Annotated, Literal, Self

from bot.content.model import Limits, Model
from bot.content.questions import Slug, Source, Text

#: Before a lab's id, where it stands among the ids of questions.
LAB_PREFIX = "lab/"
NodeCount = Annotated[int, Limits(ge=8, le=32)]


class ExpertStep(Model):
    """A line that an expert types, why, and the clue in its output."""

    run: Text
    """One line, typed on the login node."""
    why: Text
    """What it finds, rules out or changes."""
    clue: str = ""
    """Text in its output that points to the cause."""


class Lab(Model):
    """Any text may hold names in braces, such as {job} or {node}, which the seed fills in. docs/lab.md lists them."""

    id: Slug
    title: Text
    kind: Literal["incident", "script", "sandbox"] = "incident"
    level: Literal["beginner", "intermediate", "senior"]
    scheduler: Literal["slurm", "kubernetes"] = "slurm"
    topic: Slug
    tags: tuple[Slug, ...] = ()
    """The first is the concept that the lab practises."""
    symptom: Literal["slow", "hang", "crash", "cuda", "queued", "pending"] | None = None
    """Decides which causes are offered, and which commands are suggested."""
    ticket: Text
    nodes: tuple[NodeCount, NodeCount] = (8, 16)
    """The fewest and the most GPU nodes."""
    faults: Annotated[tuple[Slug, ...], Limits(max_length=4)] = ()
    noise: tuple[Slug, ...] = ()
    """Harmless things that mislead."""
    answer: Slug | None = None
    """What a scripting task's one-liner must print."""
    hints: tuple[Text, ...] = ()
    """From a nudge to nearly the answer."""
    expert: tuple[ExpertStep, ...] = ()
    explanation: str = ""
    say: str = ""
    """Three sentences to say in an interview."""
    sources: tuple[Source, ...] = ()

    @property
    def item_id(self) -> str:
        return LAB_PREFIX + self.id

    @property
    def concept(self) -> str:
        return self.tags[0] if self.tags else self.topic

    def require_whole(self) -> Self:
        shared = ("tags", "hints", "expert", "explanation", "sources")
        needs = {"incident": (*shared, "symptom", "faults", "say"), "script": (*shared, "answer"), "sandbox": ()}
        if missing := [name for name in needs[self.kind] if not getattr(self, name)]:
            raise ValueError(f"a lab of the kind {self.kind} needs {', '.join(missing)}")
        if self.nodes[0] > self.nodes[1]:
            raise ValueError("nodes gives the fewest first, then the most")
        return self
