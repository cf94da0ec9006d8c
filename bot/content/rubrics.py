"""What an answer in the member's own words is judged by."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import Annotated

from bot.content.model import Limits, Model
from bot.content.questions import Text

#: A pair's interviewer has a button for each point of a step.
MOST_POINTS = 10

#: Parts joined by `+` that one clause must all have. `|` separates a part's wordings.
Cue = Annotated[str, Limits(strip_whitespace=True, pattern=r"^[^+|]*\w[^+|]*([+|][^+|]*\w[^+|]*)*$")]


class Probe(Model):
    """A closed question that decides whether the candidate understands a point."""

    ask: Text
    right: Text
    wrong: Annotated[tuple[Text, ...], Limits(min_length=2, max_length=3)]
    """What the known mistakes would answer."""
    why: Text

    @property
    def choices(self) -> tuple[str, ...]:
        """The right one first."""
        return self.right, *self.wrong

    def order(self, random: Random) -> list[int]:
        """The places of the choices, in the order to show them."""
        return random.sample(range(len(self.choices)), len(self.choices))


class Point(Model):
    """One thing that a strong answer says."""

    id: Text
    text: Text
    paraphrases: tuple[Text, ...] = ()
    terms: tuple[Text, ...] = ()
    reversals: tuple[Text, ...] = ()
    """The opposite, as a confident candidate would say it."""
    follow_up: str = ""
    """What the interviewer asks when the point was left out."""
    probe: Probe | None = None


class KnownMistake(Model):
    """A wrong belief that candidates really hold."""

    says: Text
    """The belief, as a candidate would say it."""
    cues: Annotated[tuple[Cue, ...], Limits(min_length=1)]
    """Any one of them shows the belief. `+` joins parts that one clause must all have, and `|` a part's wordings."""
    correction: Text
    cancels: Annotated[tuple[Text, ...], Limits(min_length=1)]
    """The ids of the points that it contradicts."""


class KnownFigure(Model):
    """A number that an answer may work out."""

    cue: Cue
    """What a clause that gives this figure speaks of."""
    value: Annotated[str, Limits(pattern=r"^\$?\d")]
    """With its unit, as in `2.8 TB`."""
    within: Annotated[int, Limits(ge=0, le=100)] = 15
    """The tolerance, in percent."""
    also: tuple[Text, ...] = ()
    """Other figures that a right answer may give near the cue."""
    working: Text
    """The correction for a wrong figure."""
    point: Text
    """The id of the point that a wrong figure cancels."""


class Fact(Model):
    """What the interviewer tells a candidate who asks."""

    ask: Text
    """The clarifying question, as a candidate would put it."""
    terms: Annotated[tuple[Text, ...], Limits(min_length=1)]
    """Words of which any such question has one."""
    answer: Text
    point: Text | None = None
    """The id of the point that it bears on. Asking then earns credit."""


class Given(Model):
    """What a step says outside its rubric: what it shows, what it holds to be true, and its wrong options."""

    shown: tuple[str, ...] = ()
    true: tuple[str, ...] = ()
    false: tuple[str, ...] = ()


class Rubric(Model):
    """The key to one step."""

    question: Text
    """The step's question, worded to be answered with no options in sight."""
    points: Annotated[tuple[Point, ...], Limits(min_length=1)]
    """The most important first."""
    mistakes: tuple[KnownMistake, ...] = ()
    figures: tuple[KnownFigure, ...] = ()
    facts: tuple[Fact, ...] = ()
    hints: Annotated[tuple[Text, ...], Limits(max_length=3)] = ()
    """The gentlest first."""
    model_answer: str = ""

    def point(self, point_id: str) -> Point:
        return next(point for point in self.points if point.id == point_id)

    def faults(self) -> Iterator[str]:
        """What would stop an interview."""
        ids = {point.id for point in self.points}
        if len(self.points) > min(MOST_POINTS, len(ids)):
            yield f"can have {MOST_POINTS} points at most, each with its own id"
        named = {point_id for mistake in self.mistakes for point_id in mistake.cancels}
        named |= {figure.point for figure in self.figures} | {fact.point for fact in self.facts if fact.point}
        for point_id in sorted(named - ids):
            yield f"names the point {point_id}, which it does not have"
