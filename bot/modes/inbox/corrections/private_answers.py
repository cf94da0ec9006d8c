"""Marking again what members answered in private, once a server has changed the key."""

from __future__ import annotations

from sqlalchemy import ColumnElement, Connection, exists, select, true, update

from bot import reviews
from bot.catalog import Catalog
from bot.content.formats import wording
from bot.content.questions import Question
from bot.grading.choices import fingerprints
from bot.modes.inbox.corrections.copies import in_order_of
from bot.store.long_jobs import JobState, LongJob
from bot.store.tables.exams import exam_questions, exams
from bot.store.tables.play import attempts
from bot.store.tables.servers import server_questions
from bot.store.tables.standings import members
from bot.store.turns import lock_members

ATTEMPTS_AT_A_TIME, EXAMS_AT_A_TIME = 100, 25


def remark_private(db: Connection, catalog: Catalog, server_id: int, corrected: Question) -> None:
    """Nothing is returned, since organisers may not learn who studies in private."""
    own = server_questions.c
    elsewhere = db.scalar(select(exists().where(own.question_id == corrected.id, own.server_id != server_id)))
    ours_alone = not elsewhere and not catalog.built_in(corrected.id)
    state = {"question": corrected.stored(), "ours_alone": ours_alone, "after_exam": 0, "after_attempt": 0}
    REMARKING.start(db, server_id, state)


def _step(db: Connection, server_id: int, state: JobState) -> JobState | None:
    """Exams come first, since one that ends meanwhile adds attempts."""
    corrected = Question.from_stored(state["question"])
    exam_ids = _correct_exams(db, server_id, corrected, state["after_exam"])
    state = state | {"after_exam": max(exam_ids, default=state["after_exam"])}
    if len(exam_ids) == EXAMS_AT_A_TIME:
        return state
    ours = true() if state["ours_alone"] else _by_our_members(server_id)
    attempt_ids = _remark_attempts(db, corrected, ours & (attempts.c.id > state["after_attempt"]))
    return state | {"after_attempt": attempt_ids[-1]} if len(attempt_ids) == ATTEMPTS_AT_A_TIME else None


REMARKING = LongJob("remarking", _step)


def _correct_exams(db: Connection, server_id: int, corrected: Question, after: int) -> list[int]:
    """Correct the question's copies in the server's next few exams that have one, and return those exams."""
    column = exam_questions.c
    copies = (
        select(column.exam_id, exams.c.member_id, column.question).join(exams).where(column.question_id == corrected.id)
    )
    copies = copies.where(exams.c.server_id == server_id, exams.c.id > after).order_by(exams.c.id)
    found = db.execute(copies.limit(EXAMS_AT_A_TIME)).all()
    lock_members(db, [each.member_id for each in found])
    for exam_id, _, stored in found:
        if wording(copy := Question.from_stored(stored)) == wording(corrected):
            place = column.exam_id == exam_id, column.question_id == corrected.id
            db.execute(update(exam_questions).where(*place).values(question=in_order_of(copy, corrected).stored()))
    return [each.exam_id for each in found]


def _remark_attempts(db: Connection, corrected: Question, which: ColumnElement[bool]) -> list[int]:
    """Mark the first few of these private attempts again, and return them."""
    column = attempts.c
    key = set(fingerprints(corrected, corrected.key).split())
    options = set(fingerprints(corrected, corrected.letters).split())
    # A solo interview plays its scenario as written, whatever a server has changed.
    private = column.question_id == corrected.id, column.round_id.is_(None), column.mode != "solo", column.chosen != ""
    query = select(column.id, column.member_id, column.chosen, column.correct).where(*private, which)
    found = db.execute(query.order_by(column.id).limit(ATTEMPTS_AT_A_TIME)).all()
    turned = [
        each for each in found if (chosen := set(each.chosen.split())) <= options and each.correct != (chosen == key)
    ]
    reviews.invalidate(db, {each.member_id for each in turned})
    db.execute(update(attempts).where(column.id.in_([each.id for each in turned])).values(correct=~column.correct))
    return [each.id for each in found]


def _by_our_members(server_id: int) -> ColumnElement[bool]:
    """A private answer names no server. It counts as this one's if the question or the member is."""
    plays = exists().where(members.c.server_id == server_id, members.c.member_id == attempts.c.member_id)
    return plays | exists().where(exams.c.server_id == server_id, exams.c.member_id == attempts.c.member_id)
