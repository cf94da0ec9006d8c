"""An exam's rows, and the ways to find one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Connection, insert, select, update

from bot.content.questions import Question
from bot.sessions import Sessions, Visit
from bot.store.tables.exams import exam_questions, exams
from bot.store.tables.programmes import programme_tests, programmes


@dataclass(frozen=True)
class Exam:
    """An exam's row. Its questions are in `paper_of`."""

    id: int
    token: str
    member_id: int
    server_id: int
    title: str
    choices: list[str]
    flagged: list[int]
    set_aside: list[int]
    place: int
    started_at: datetime
    due_at: datetime | None
    ended_at: datetime | None
    timed_out: bool
    results_seen: bool

    @property
    def size(self) -> int:
        return len(self.choices)


def latest_exam(db: Connection, condition: ColumnElement[bool]) -> Exam | None:
    row = db.execute(select(exams).where(condition).order_by(exams.c.id.desc()).limit(1)).first()
    return Exam(**row._mapping) if row else None


def update_exam(db: Connection, exam: Exam, /, **changes: Any) -> Exam:
    db.execute(update(exams).where(exams.c.id == exam.id).values(changes))
    return replace(exam, **changes)


def paper_of(db: Connection, exam: Exam) -> list[Question]:
    query = select(exam_questions.c.question).where(exam_questions.c.exam_id == exam.id)
    return [Question.from_stored(stored) for stored in db.scalars(query.order_by(exam_questions.c.place))]


def programme_of(db: Connection, exam: Exam) -> str:
    """The token of the programme that set it. Empty for a member's own exam."""
    query = select(programmes.c.token).join(programme_tests).where(programme_tests.c.exam_token == exam.token)
    return db.scalar(query) or ""


EXAMS = Sessions(
    exams,
    "exam",
    "/exam",
    load=lambda _, row: Exam(**row),
    questions=lambda db, exam: [each.id for each in paper_of(db, exam)],
    keep=(5, exams.c.id),
)


def create_exam(db: Connection, visit: Visit, title: str, paper: Sequence[Question], time: timedelta) -> Exam:
    blank = {"choices": [""] * len(paper), "flagged": [], "set_aside": []}
    timing = {"started_at": visit.now, "due_at": visit.now + time}
    exam = EXAMS.start(db, visit.member_id, {"server_id": visit.server_id, "title": title, **blank, **timing})
    asked = [
        {"exam_id": exam.id, "place": place, "question_id": question.id, "question": question.stored()}
        for place, question in enumerate(paper)
    ]
    db.execute(insert(exam_questions), asked)
    return exam
