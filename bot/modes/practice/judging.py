"""Whether an answer in practice is right."""

from __future__ import annotations

from datetime import datetime

from bot.content.model import Model
from bot.content.outlines import WORD
from bot.content.rubrics import Rubric
from bot.errors import CoachError
from bot.grading.choices import is_right
from bot.grading.estimates import judge_estimate
from bot.grading.short_answers import is_accepted
from bot.grading.typed import assess
from bot.grading.typed.intent import intent_of
from bot.modes.practice.exercises import Exercise

LONGEST_ANSWER = 1_000
#: In a shorter word, one letter often makes another word.
SHORTEST_MISSPELT = 7


class Outcome(Model):
    """With no `choice` and nothing `typed`, the member asked for the answer."""

    right: bool = False
    choice: str = ""
    typed: str = ""
    remark: str = ""
    #: The words hold a known mistake, which `remark` corrects.
    mistaken: bool = False
    guessed: bool = False
    due_at: datetime | None = None

    @property
    def known(self) -> bool:
        return self.right and not self.guessed


def judge_choice(exercise: Exercise, letters: str) -> Outcome:
    question = exercise.question
    if not letters or not set(letters) <= set(question.letters):
        raise CoachError(f"Choose from {', '.join(question.letters)}.")
    choice = "".join(sorted(set(letters)))
    return Outcome(right=is_right(question, choice), choice=choice, typed=exercise.said)


def judge_typed(exercise: Exercise, text: str) -> Outcome:
    """This can run the grader, so keep it off the event loop."""
    typed, question = text.strip(), exercise.question
    if not 0 < len(typed) <= LONGEST_ANSWER:
        raise CoachError(f"Type an answer of 1 to {LONGEST_ANSWER:,} characters.")
    if exercise.said:
        raise CoachError(f"I have your answer. Now choose from {', '.join(question.letters)}.")
    if question.options:
        estimate = judge_estimate(question, typed)
        return Outcome(right=estimate.right, typed=typed, remark=estimate.feedback)
    if exercise.rubric:
        return _judge_point(exercise, exercise.rubric, typed)
    if exercise.kind == "phrase":
        return Outcome(right=_fills_gap(exercise, typed), typed=typed)
    return Outcome(right=is_accepted(typed, question.answers), typed=typed)


def _judge_point(exercise: Exercise, rubric: Rubric, typed: str) -> Outcome:
    intent = intent_of(typed)
    if intent == "unsure":
        return Outcome()
    if intent != "answer":
        raise CoachError("That reads as a question, so your try is not used. Hints and facts are in `/interview solo`.")
    assessment = assess(rubric, typed, exercise.given)
    if assessment.mistakes:
        return Outcome(typed=typed, remark=assessment.mistakes[0].correction, mistaken=True)
    mark = next(mark for mark in assessment.marks if mark.id == exercise.part)
    remark = "Your answer seems to say the opposite." if mark.verdict == "check" else ""
    return Outcome(right=mark.credited, typed=typed, remark=remark)


def _fills_gap(exercise: Exercise, typed: str) -> bool:
    """The word or the whole phrase will do. One letter may differ, as between British and American spelling."""
    from rapidfuzz.distance import DamerauLevenshtein

    wanted, words = exercise.question.answers[0].casefold(), WORD.findall(typed.casefold())
    of_phrase = WORD.findall(exercise.question.explanation.casefold())
    slips = int(len(wanted) >= SHORTEST_MISSPELT)
    added = [word for word in words if word == wanted or word not in of_phrase]
    return bool(added) and all(DamerauLevenshtein.distance(word, wanted) <= slips for word in added)
