"""Recording the answer to a turn, and the member's second thoughts about it."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime
from random import Random

from sqlalchemy import Connection, update

from bot import reviews
from bot.attempts import record_attempt
from bot.modes.practice.exercises import probe_exercise
from bot.modes.practice.judging import Outcome
from bot.modes.practice.turns import TURNS, Turn, update_turn
from bot.sessions import Visit
from bot.store.tables.play import attempts

MODES = {"point": "point", "phrase": "phrase"}


def answer(db: Connection, visit: Visit, token: str, outcome: Outcome) -> Turn:
    """Only a turn's first answer counts."""
    turn = TURNS.open(db, visit, token)
    if turn.outcome:
        return turn
    exercise = turn.exercise
    probe = exercise.rubric and exercise.rubric.point(exercise.part).probe
    if probe and outcome.typed and not (outcome.choice or outcome.mistaken):
        # Words only suggest a point, so its probe decides.
        return update_turn(db, turn, exercise=probe_exercise(exercise, probe, outcome.typed, Random(token)))
    attempt_id = record_attempt(
        db,
        visit.member_id,
        MODES.get(exercise.kind, "practice"),
        exercise.question,
        visit.now,
        correct=outcome.right,
        choice="" if exercise.part else outcome.choice,
        typed=outcome.typed or None,
        part=exercise.part,
    )
    if outcome.guessed:
        db.execute(update(attempts).where(attempts.c.id == attempt_id).values(guessed=True))
    return _settle(db, update_turn(db, turn, attempt_id=attempt_id), outcome, visit.now)


def admit_guess(db: Connection, visit: Visit, token: str) -> Turn:
    turn = TURNS.open(db, visit, token)
    if not turn.outcome or not turn.outcome.known:
        return turn
    return _amend(db, turn, replace(turn.outcome, guessed=True), visit.now)


def can_overrule(turn: Turn) -> bool:
    """Words can be right in a way that no key or grader foresaw. Letters and numbers cannot."""
    outcome = turn.outcome
    return bool(outcome and outcome.typed and not outcome.right and not turn.exercise.question.options)


def overrule(db: Connection, visit: Visit, token: str) -> Turn:
    turn = TURNS.open(db, visit, token)
    if not turn.outcome or not can_overrule(turn):
        return turn
    return _amend(db, turn, replace(turn.outcome, right=True, remark="You marked it right."), visit.now)


def _amend(db: Connection, turn: Turn, outcome: Outcome, now: datetime) -> Turn:
    own = update(attempts).where(attempts.c.id == turn.attempt_id)
    db.execute(own.values(correct=outcome.right, guessed=outcome.guessed))
    reviews.recompute(db, turn.member_id, [turn.exercise.item_id])
    return _settle(db, turn, outcome, now)


def _settle(db: Connection, turn: Turn, outcome: Outcome, now: datetime) -> Turn:
    reviews.catch_up(db, turn.member_id, now)
    review = reviews.reviews_of(db, turn.member_id, now, turn.exercise.item_id).get(turn.exercise.item_id)
    return update_turn(db, turn, outcome=replace(outcome, due_at=review and review.due_at))
