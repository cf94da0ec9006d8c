"""What a candidate did at one step: the state of its conversation."""

from __future__ import annotations

from dataclasses import field, replace

from bot.content.model import Model
from bot.grading.typed import FoundMistake, Mark


class Advice(Model):
    """Written by a language model, so untrusted. It changes no verdict."""

    explanation: str = ""
    follow_up: str = ""
    wording: str = ""
    #: What the member had said back, if this continues earlier advice.
    replying_to: str = ""


class Typed(Model):
    """A try in the member's own words, and the follow-ups that came of it."""

    text: str
    marks: tuple[Mark, ...]
    mistakes: tuple[FoundMistake, ...] = ()
    #: The ids of the points to probe, in order.
    probed: tuple[str, ...] = ()
    #: For each probe answered: 0 for the right choice, a wrong one's place from 1, or None for "not sure".
    replies: tuple[int | None, ...] = ()
    #: An open follow-up that waits for its reply. A rubric with no probes asks one.
    follow_up: str = ""
    attempt_ids: dict[str, int] = field(default_factory=dict)
    #: Points on which the member overruled the grader, and whether they say that they made them.
    corrections: dict[str, bool] = field(default_factory=dict)
    #: Above 1 only where an earlier release stored a later try in place of the first.
    tries: int = 1
    advice: Advice | None = None

    @property
    def waiting(self) -> bool:
        """Whether the interviewer has more to ask before any feedback."""
        return bool(self.follow_up) or len(self.replies) < len(self.probed)


class StepAnswer(Model):
    """Everything that has happened at a step."""

    #: The chosen option's place in the step as written.
    option: int | None = None
    typed: Typed | None = None
    #: The latest try after the feedback. It is for practice, and never counts.
    retry: Typed | None = None
    #: The rubric's points that the first try's words made, or that a pair's interviewer ticked.
    made: frozenset[str] | None = None
    #: Whichever came first, the choice or the words, is what the scorecard counts.
    chose_first: bool = False
    hints: int = 0
    #: The `ask` of each fact that the interviewer has told.
    told: tuple[str, ...] = ()
    #: Whether the options were shown before any answer.
    saw_options: bool = False

    @property
    def begun(self) -> bool:
        """Whether the try has been used."""
        return self.typed is not None or self.option is not None

    @property
    def has_feedback(self) -> bool:
        return self.typed is not None and not self.typed.waiting

    @property
    def was_probed(self) -> bool:
        return self.typed is not None and bool(self.typed.probed) and not self.typed.waiting

    @property
    def is_open(self) -> bool:
        """Whether the interviewer still waits for something."""
        return self.typed.waiting if self.typed else self.option is None

    def with_point(self, point_id: str, *, made: bool) -> StepAnswer:
        others = (self.made or frozenset()) - {point_id}
        return replace(self, made=others | {point_id} if made else others)
