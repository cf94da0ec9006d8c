"""A question, as written in a bank and as stored with a round."""

from __future__ import annotations

from dataclasses import replace
from datetime import date
from random import Random
from typing import Annotated, Literal, Self

from bot.content.model import Limits, Model

LETTERS = "ABCDEF"
TOPICS = {
    "scaling": "Taking a prototype to a production model",
    "networking": "Fabrics, collectives and NCCL",
    "parallelism": "Data, tensor, pipeline and expert parallelism",
    "performance": "Profiling, utilisation and throughput",
    "reliability": "Failures, checkpoints and recovery",
    "capacity": "Scheduling, quotas and cost",
    "hardware": "GPUs, TPUs, memory and number formats",
    "data": "Input pipelines, formats and datasets",
    "serving": "Inference, batching and latency",
    "mlops": "Pipelines, releases and monitoring",
    "linux": "A GPU node's host: processes, memory, limits and services",
    "fleet": "BMCs, network boot, rollouts, power, cooling and automation",
    "orchestration": "Operating Slurm and Kubernetes, containers and tenants",
    "sre": "Monitoring, SLOs, incidents and postmortems",
    "storage": "Parallel file systems, NVMe and object stores",
}

CODE_LANGUAGE = r"^[a-z0-9+#-]{0,20}$"
Difficulty = Literal["easy", "medium", "hard"]
EASE = {"easy": 0, "medium": 1, "hard": 2}
Text = Annotated[str, Limits(strip_whitespace=True, min_length=1)]
Slug = Annotated[str, Limits(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=50)]
QuestionId = Annotated[str, Limits(pattern=r"^[a-z0-9-]+(/[a-z0-9-]+)+$", max_length=120)]


class Source(Model):
    """A page that bears out the key."""

    title: Text
    url: Annotated[str, Limits(pattern=r"^https?://[^\s<>]+$")]


class Option(Model):
    """One answer on offer, and why it is right or wrong."""

    text: Text
    correct: bool = False
    why: str = ""


class Recall(Model):
    """The same question, to be answered from memory with a number, a command or a term."""

    prompt: Text
    """Worded to be answered with no options in sight. The evidence is still shown."""
    answers: Annotated[tuple[Text, ...], Limits(min_length=1)]
    """Every spelling that is right. The first is shown."""


class Question(Model):
    """A prompt with options or short answers, and all that its reveal teaches."""

    id: QuestionId
    topic: Slug
    difficulty: Difficulty = "medium"
    prompt: Text
    evidence: str = ""
    """A log excerpt or a small table, shown in a fixed-width block."""
    language: Annotated[str, Limits(pattern=CODE_LANGUAGE)] = ""
    """Colours the evidence, as in python or yaml."""
    options: Annotated[tuple[Option, ...], Limits(max_length=len(LETTERS))] = ()
    answers: tuple[Text, ...] = ()
    """What a short-answer question accepts, in place of options."""
    recall: Recall | None = None
    keep_order: bool = False
    """Show the options as written, because they mention each other."""
    explanation: str = ""
    trap: str = ""
    phrases: tuple[Text, ...] = ()
    """Professional English worth borrowing."""
    tags: tuple[Slug, ...] = ()
    """The first is the concept that the question tests."""
    sources: tuple[Source, ...] = ()
    checked: date | None = None
    """When a fact that can change was last checked."""
    author_id: int | None = None
    """The Discord member who suggested it."""
    computed: bool = False
    """True for a drill, whose numbers are drawn from `seed`."""
    seed: int | None = None

    def require_whole(self) -> Self:
        if self.answers and self.options:
            raise ValueError("give options or answers, not both")
        if not self.answers and len(self.options) < 2:
            raise ValueError("needs 2 to 6 options")
        if self.options and not 0 < len(self.key) < len(self.options):
            raise ValueError("needs at least one correct option and one wrong one")
        return self

    @property
    def letters(self) -> str:
        return LETTERS[: len(self.options)]

    @property
    def key(self) -> str:
        """The letters of the correct options, in order."""
        return "".join(letter for letter, option in zip(LETTERS, self.options, strict=False) if option.correct)

    @property
    def concept(self) -> str:
        return self.tags[0] if self.tags else self.topic

    def option(self, letter: str) -> Option:
        return self.options[LETTERS.index(letter)]

    def shuffled(self, random: Random) -> Question:
        if self.keep_order:
            return self
        return replace(self, options=tuple(random.sample(self.options, len(self.options))))
