"""Storing a step's conversation, and the attempts that come of it."""

from __future__ import annotations

from dataclasses import replace

from sqlalchemy import Connection, update

from bot import reviews
from bot.attempts import record_attempt
from bot.errors import CoachError
from bot.modes.interview.answers import StepAnswer, Typed
from bot.modes.interview.conversation import respond
from bot.modes.interview.marking import feedback_on
from bot.modes.interview.moves import Chooses, Move, Speaks
from bot.modes.interview.sittings import Place, save_answer
from bot.modes.interview.solo import Press, place_of
from bot.store.tables.play import attempts


def make_move(db: Connection, press: Press, move: Move) -> str:
    """Returns the interviewer's remark. Words are saved even if their step was withheld after the form opened."""
    place = place_of(db, press, withhold=not isinstance(move, Speaks))
    if isinstance(move, Chooses) and not place.current:
        return ""
    before = place.answer
    after, remark = respond(place.step, before, move)
    if after == before:
        return remark
    if before.option != after.option:
        question = place.question
        letter = next(each for each in question.letters if place.option_of(each) == after.option)
        visit = press.visit
        record_attempt(db, visit.member_id, "solo", question, visit.now, correct=letter == question.key, choice=letter)
    # Words that come after the choice have seen its explanation.
    if after.has_feedback and not before.has_feedback and not after.chose_first:
        after = _with_attempts(db, press, place, after)
    save_answer(db, place, after, press.visit.now)
    return remark


def _with_attempts(db: Connection, press: Press, place: Place, answer: StepAnswer) -> StepAnswer:
    """A point that was only mentioned is neither known nor missed, so it makes no attempt."""
    assert answer.typed, "feedback is on words"
    visit, text = press.visit, answer.typed.text
    attempt_ids = {
        each.point.id: record_attempt(
            db,
            visit.member_id,
            "typed",
            place.question,
            visit.now,
            correct=each.confirmed,
            typed=text,
            part=each.point.id,
        )
        for each in feedback_on(place.step, answer).points
        if each.status != "mentioned"
    }
    return replace(answer, typed=replace(answer.typed, attempt_ids=attempt_ids))


def correct_verdict(db: Connection, press: Press, number: int, made: bool) -> None:
    """Take the member's word on what they said. What they answered to a probe stands."""
    place = place_of(db, press)
    typed, member_id = typed_at(place), press.visit.member_id
    mark = typed.marks[number]
    corrections = {key: value for key, value in typed.corrections.items() if key != mark.id}
    if made != mark.credited:
        corrections[mark.id] = made
    corrected = replace(typed, corrections=corrections, advice=None)
    answer = replace(place.answer.with_point(mark.id, made=made), typed=corrected)
    for each in feedback_on(place.step, answer).points:
        theirs = attempts.c.id == typed.attempt_ids.get(each.point.id), attempts.c.member_id == member_id
        db.execute(update(attempts).where(*theirs).values(correct=each.confirmed or each.status == "mentioned"))
    reviews.recompute(db, member_id, [place.question.id + reviews.PART + each for each in typed.attempt_ids])
    save_answer(db, place, answer, press.visit.now)


def typed_at(place: Place) -> Typed:
    """The member's words, once they have had their feedback."""
    if not place.answer.typed or not place.answer.has_feedback:
        raise CoachError("You have not finished answering this step. Use `/interview solo` to continue.")
    return place.answer.typed
