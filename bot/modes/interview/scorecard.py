"""How an interview went."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from bot.content.questions import Question
from bot.content.rubrics import Point
from bot.content.scenarios import Choice, Ending, Step
from bot.modes.interview.paths import Path
from bot.modes.interview.sittings import Place, Sitting
from bot.modes.interview.votes import count_votes
from bot.results import RoundOutcome
from bot.rounds.showing import letter_counts

STRONG, DEVELOPING = 0.8, 0.4
MOST_TO_PRACTISE = 3


@dataclass(frozen=True)
class StepResult:
    """How one step went."""

    step: Step
    #: From 0 to 1; None if nobody answered.
    mark: float | None
    choice: Choice | None = None
    #: The rubric's points that were left out, if the answer was in the candidate's own words.
    missed: Sequence[Point] | None = None
    #: How a group answered, or why the step has no full mark.
    remark: str = ""
    tied: bool = False

    @property
    def wrong_turn(self) -> bool:
        return self.choice is not None and not self.choice.correct


@dataclass(frozen=True)
class Scorecard:
    """The result of a group's or a pair's interview."""

    path: Path
    lines: Sequence[StepResult]

    @property
    def skills(self) -> dict[str, float]:
        marks = defaultdict(list)
        for line in self.lines:
            if line.mark is not None:
                marks[line.step.skill].append(line.mark)
        return {skill: fmean(each) for skill, each in marks.items()}

    @property
    def ending(self) -> Ending | None:
        return self.path.scenario.ending(self.path.place)

    @property
    def fewest_gpu_hours(self) -> int:
        return sum(step.best.gpu_hours for step in self.path.scenario.best_path())

    @property
    def to_practise(self) -> list[Step]:
        """The weakest steps, weakest first, and one for each concept."""
        weak = [line for line in self.lines if line.mark is not None and (line.mark < STRONG or line.wrong_turn)]
        by_concept: dict[tuple[str, ...], Step] = {}
        for line in sorted(weak, key=lambda line: line.mark or 0):
            by_concept.setdefault(line.step.tags[:1] or (line.step.skill,), line.step)
        return list(by_concept.values())[:MOST_TO_PRACTISE]


def group_scorecard(path: Path, outcomes: Sequence[RoundOutcome]) -> Scorecard:
    lines = []
    for turn, (written, _), outcome in zip(path.turns, path.taken, outcomes, strict=False):
        question = outcome.round.question
        step = _keyed_like(written, question)
        if not outcome.answered:
            lines.append(StepResult(step, None, remark="voided" if outcome.round.voided else "nobody answered"))
            continue
        vote = count_votes(step, question, letter_counts(outcome.round, dict(outcome.answers)))
        # A story that branched keeps the turn that it took, even if the key has changed since.
        choice = step.options[turn.option] if path.scenario.branches else vote.choice
        remark = f"{outcome.right} of {outcome.answered} right" + ", a tie" * vote.tied
        lines.append(StepResult(step, outcome.right / outcome.answered, choice, remark=remark, tied=vote.tied))
    return Scorecard(path, lines)


def _keyed_like(step: Step, question: Question) -> Step:
    """An organiser may have corrected the key."""
    right = {option.text for option in question.options if option.correct}
    options = tuple(replace(each, correct=each.text in right) for each in step.options)
    return replace(step, options=options)


def sitting_scorecard(sitting: Sitting) -> Scorecard:
    lines = [_line(sitting.place(index)) for index in range(sitting.position)]
    if (latest := sitting.place()).current and latest.answer.made:
        lines.append(replace(_line(latest), choice=None, remark="unfinished"))
    return Scorecard(sitting.path_to(sitting.position), lines)


def _line(place: Place) -> StepResult:
    step, choice, answer = place.step, place.choice, place.answer
    missed = [point for point in step.rubric.points if point.id not in (answer.made or ())]
    return StepResult(step, 1 - len(missed) / len(step.rubric.points), choice, missed)
