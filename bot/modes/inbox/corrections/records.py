"""The record of corrections."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, func, insert, select

from bot.content.questions import Question
from bot.rounds.rows import Round, get_round
from bot.servers import Caller, name_of, remember_members
from bot.store.tables.organising import corrections, correctors

column = corrections.c


@dataclass(frozen=True)
class Correction:
    """A round that was voided or given another key: by whom, and why."""

    round: Round
    old_key: str
    #: Empty if the round was voided.
    new_key: str
    reason: str
    made_at: datetime
    #: Their name, which is empty once they have been forgotten.
    organiser: str


def record(db: Connection, caller: Caller, round_: Round, new_key: str, reason: str, now: datetime) -> None:
    row = {"server_id": round_.server_id, "round_id": round_.id, "question": round_.question.stored()}
    row |= {"new_key": new_key, "reason": reason, "made_at": now}
    remember_members(db, caller.server_id, {caller.member_id: caller.name})
    made = db.scalar(insert(corrections).returning(column.id), row)
    db.execute(
        insert(correctors), {"correction_id": made, "server_id": caller.server_id, "member_id": caller.member_id}
    )


def as_first_asked(db: Connection, round_: Round) -> Question:
    stored = db.scalar(select(column.question).where(column.round_id == round_.id).order_by(column.id).limit(1))
    return Question.from_stored(stored) if stored else round_.question


def count_corrections(db: Connection, server_id: int) -> int:
    return db.scalar(select(func.count()).where(column.server_id == server_id)) or 0


def find_corrections(db: Connection, condition: ColumnElement[bool], most: int, skip: int = 0) -> list[Correction]:
    """Newest first."""
    query = select(corrections, correctors.c.member_id).select_from(corrections.outerjoin(correctors)).where(condition)
    return [
        Correction(
            round_,
            Question.from_stored(row.question).key,
            row.new_key,
            row.reason,
            row.made_at,
            name_of(db, row.server_id, row.member_id),
        )
        for row in db.execute(query.order_by(column.id.desc()).offset(skip).limit(most)).all()
        if (round_ := get_round(db, row.round_id))
    ]
