"""A practice question as it was asked. It is a row, so that its buttons outlive a restart and act only once."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, RowMapping, func, select, update

from bot.content.model import Model, as_columns
from bot.modes.practice.exercises import Exercise
from bot.modes.practice.judging import Outcome
from bot.outbox import NO_SERVER
from bot.screens.links import Focus
from bot.servers import name_of
from bot.sessions import Sessions, Visit
from bot.store.tables.coaching import practice_turns

TURNS_KEPT = 50


class Run(Model):
    """One sitting. The counts are of the turns before this one."""

    focus: Focus = "mixed"
    #: A topic or a tag, or for a lesson's checks its id.
    subject: str = ""
    #: It ends after this many answers. 0 means never.
    limit: int = 0
    answered: int = 0
    known: int = 0
    skipped: tuple[str, ...] = ()
    #: The `question_key` of each item that the member asked to practise next.
    wanted: tuple[str, ...] = ()

    @property
    def is_over(self) -> bool:
        return 0 < self.limit <= self.answered


class Turn(Model):
    """One exercise of a run, with its outcome once it is answered."""

    token: str
    member_id: int
    server_id: int | None
    serial: int
    run: Run
    exercise: Exercise
    outcome: Outcome | None = None
    attempt_id: int | None = None
    next_token: str | None = None
    #: Who suggested the question. Never stored here, so that the name goes when its owner is forgotten.
    author: str = ""

    def run_after(self) -> Run:
        run = self.run
        if not self.outcome:
            return replace(run, skipped=(*run.skipped[-TURNS_KEPT:], self.exercise.item_id))
        return replace(run, answered=run.answered + 1, known=run.known + self.outcome.known)


def _load(db: Connection, row: RowMapping) -> Turn:
    turn = Turn.from_stored({str(column): value for column, value in row.items()})
    author = name_of(db, turn.server_id or NO_SERVER, turn.exercise.question.author_id)
    return replace(turn, author=author)


TURNS = Sessions(
    practice_turns,
    "practice question",
    "/practice",
    load=_load,
    questions=lambda _, turn: [turn.exercise.question.id],
    keep=(TURNS_KEPT, practice_turns.c.serial),
)


def add_turn(db: Connection, visit: Visit, run: Run, exercise: Exercise) -> Turn:
    latest = db.scalar(select(func.max(practice_turns.c.serial)).where(practice_turns.c.member_id == visit.member_id))
    asked = {"serial": (latest or 0) + 1, "run": run.stored(), "exercise": exercise.stored()}
    return TURNS.start(db, visit.member_id, {"server_id": visit.server_id or None, **asked})


def update_turn(db: Connection, turn: Turn, /, **changes: Any) -> Turn:
    values = as_columns(changes)
    db.execute(update(practice_turns).where(practice_turns.c.token == turn.token).values(values))
    return replace(turn, **changes)
