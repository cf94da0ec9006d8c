"""A step as a conversation: a pure function from its state and a move to its next state and what is said."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from bot.content.rubrics import Rubric
from bot.content.scenarios import Step
from bot.grading.typed import Assessment, Mark
from bot.modes.interview.answers import StepAnswer, Typed
from bot.modes.interview.moves import Asks, Chooses, Finishes, Hesitates, Move, Replies, Speaks, WantsHint, WantsOptions

PROBES = 3
FEWEST_WORDS = 4
#: Where a rubric has no hints, this many of its follow-ups serve.
SPARE_HINTS = 2
#: The weakest evidence first.
DOUBT = ("check", "missed", "mentioned", "covered")

NO_FACT = "I have nothing on that, so make a reasonable assumption."
STATE_IT = "If that was your answer, say it as a statement."
NO_REQUIREMENT = "I have nothing on that, so assume what is usual. What else do you need to know?"
SAY_MORE = "Say a little more: what would you do, and why? Your try is not used."
NO_HINT = "I have no more hints. You can still ask a question, or see the options."
ENCOURAGEMENT = (
    "That is all right, and your try is not used. Take a hint, see the options, or say what you would check."
)
CHOOSE_ONE = "Choose one of these by its letter, or say that you are not sure."


class InterviewerTurn(NamedTuple):
    """The new state, and a remark that the state does not hold."""

    answer: StepAnswer
    remark: str = ""


def respond(step: Step, answer: StepAnswer, move: Move) -> InterviewerTurn:
    """A move that comes twice or out of turn changes nothing."""
    if answer.typed and answer.typed.waiting:
        return _follow_up(step, answer, answer.typed, move)
    match move:
        case Speaks() if not answer.typed and _says_too_little(move):
            return InterviewerTurn(answer, SAY_MORE)
        case Speaks():
            return InterviewerTurn(_hear(step, answer, move))
        case Asks():
            return _tell(step, answer, move)
        case Chooses() if answer.option is None:
            return InterviewerTurn(replace(answer, option=move.option, chose_first=not answer.typed))
        case Finishes() if step.stage == "requirements" and not answer.begun:
            return InterviewerTurn(_close_requirements(step.rubric, answer))
        case _:
            return InterviewerTurn(answer) if answer.begun else _help(step, answer, move)


def hints_of(rubric: Rubric) -> tuple[str, ...]:
    return rubric.hints or tuple(point.follow_up for point in rubric.points if point.follow_up)[:SPARE_HINTS]


def points_to_probe(rubric: Rubric, assessment: Assessment) -> tuple[str, ...]:
    """Where a mistake is suspected or the evidence is weakest. One is a point that the words made, to confirm it."""
    marks = [mark for mark in assessment.marks if rubric.point(mark.id).probe]
    marks.sort(key=lambda mark: (mark.id not in assessment.suspected, DOUBT.index(mark.verdict)))
    doubted, credited = [each for each in marks if not each.credited], [each for each in marks if each.credited]
    return tuple(mark.id for mark in [*doubted[: PROBES - bool(credited)], *credited][:PROBES])


def _help(step: Step, answer: StepAnswer, move: Move) -> InterviewerTurn:
    match move:
        case WantsHint() if move.number >= len(hints_of(step.rubric)):
            return InterviewerTurn(answer, NO_HINT)
        case WantsHint() if move.number == answer.hints:
            return InterviewerTurn(replace(answer, hints=answer.hints + 1))
        case WantsOptions():
            return InterviewerTurn(replace(answer, saw_options=True))
        case Hesitates() | Finishes():
            return InterviewerTurn(answer, ENCOURAGEMENT)
        case _:
            return InterviewerTurn(answer)


def _tell(step: Step, answer: StepAnswer, move: Asks) -> InterviewerTurn:
    if not move.facts:
        return InterviewerTurn(answer, move.remark or _nothing_to_tell(step, answer))
    new = [fact.ask for fact in move.facts if fact.ask not in answer.told]
    if answer.begun or not new:
        return InterviewerTurn(answer, " ".join(fact.answer for fact in move.facts))
    return InterviewerTurn(replace(answer, told=(*answer.told, *new)))


def _nothing_to_tell(step: Step, answer: StepAnswer) -> str:
    if step.stage == "requirements":
        return NO_REQUIREMENT
    return NO_FACT if answer.begun else f"{NO_FACT} {STATE_IT}"


def _says_too_little(move: Speaks) -> bool:
    """As "ok" and "hello" do, which must not use up the try."""
    heard = move.assessment
    is_empty = not heard.mistakes and all(mark.verdict == "missed" for mark in heard.marks)
    return is_empty and len(move.text.split()) < FEWEST_WORDS


def _hear(step: Step, answer: StepAnswer, move: Speaks) -> StepAnswer:
    rubric, marks = step.rubric, move.assessment.marks
    typed = Typed(text=move.text, marks=marks, mistakes=move.assessment.mistakes)
    if answer.typed:
        return answer if answer.typed.text == move.text else replace(answer, retry=typed)
    probed = points_to_probe(rubric, move.assessment)
    gaps = (rubric.point(mark.id).follow_up for mark in marks if not mark.credited)
    follow_up = "" if probed else next(filter(None, gaps), "")
    return _with_words(answer, replace(typed, probed=probed, follow_up=follow_up))


def _follow_up(step: Step, answer: StepAnswer, typed: Typed, move: Move) -> InterviewerTurn:
    match move:
        case Replies() if move.number == len(typed.replies) < len(typed.probed):
            return InterviewerTurn(replace(answer, typed=replace(typed, replies=(*typed.replies, move.choice))))
        case Hesitates() if typed.probed:
            return _follow_up(step, answer, typed, Replies(len(typed.replies), None))
        case Speaks() if typed.follow_up:
            found = move.assessment
            return InterviewerTurn(
                _with_words(answer, Typed(text=move.text, marks=found.marks, mistakes=found.mistakes))
            )
        case Finishes() | Hesitates() if typed.follow_up:
            return InterviewerTurn(replace(answer, typed=replace(typed, follow_up="")))
        case Asks():
            return _tell(step, answer, move)
        case Speaks() | WantsHint() if typed.probed:
            return InterviewerTurn(answer, CHOOSE_ONE)
        case _:
            return InterviewerTurn(answer)


def _close_requirements(rubric: Rubric, answer: StepAnswer) -> StepAnswer:
    """Here a point is made by asking for a fact that names it."""
    asked = {fact.point: fact.ask for fact in rubric.facts if fact.ask in answer.told}
    marks = [
        Mark(point.id, "covered", asked[point.id]) if point.id in asked else Mark(point.id, "missed")
        for point in rubric.points
    ]
    return _with_words(answer, Typed(text="", marks=tuple(marks)))


def _with_words(answer: StepAnswer, typed: Typed) -> StepAnswer:
    return replace(answer, typed=typed, made=frozenset(mark.id for mark in typed.marks if mark.credited))
