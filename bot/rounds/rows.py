"""A round's row, and the ways to find one."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, select, update

from bot.content.model import as_columns
from bot.content.questions import Question
from bot.errors import CoachError
from bot.outbox import Occasion
from bot.rounds.views import Framing
from bot.store.sql import Shards
from bot.store.tables.play import rounds

RoundKind = Literal["daily", "quiz", "interview", "lab"]


@dataclass(frozen=True)
class Round:
    """One question, asked once in one channel."""

    id: int
    token: str
    server_id: int
    channel_id: int
    kind: RoundKind
    game_id: int | None
    question_id: str
    question: Question
    framing: Framing
    state: Literal["posting", "open", "closed"]
    live: bool
    sealed: bool
    seconds: int | None
    latest_close: datetime | None
    daily_date: date | None
    usual_seconds: int | None
    message_id: int | None
    reveal_id: int | None
    thread_id: int | None
    opened_at: datetime | None
    day: date | None
    closes_at: datetime | None
    due_at: datetime | None
    refresh_at: datetime | None
    refreshed_at: datetime | None
    closed_at: datetime | None
    closed_number: int | None
    breaks_streaks: bool
    voided: bool
    note: str
    correction: str

    @property
    def occasion(self) -> Occasion:
        """For the posts that follow its card, one of each kind."""
        assert self.opened_at, "it has been posted"
        return Occasion(self.token, self.opened_at)


def find_rounds(db: Connection, *conditions: ColumnElement[bool]) -> list[Round]:
    """Oldest first."""
    found = db.execute(select(rounds).where(*conditions)).mappings()
    return [
        Round(
            **{**row, "question": Question.from_stored(row["question"]), "framing": Framing.from_stored(row["framing"])}
        )
        for row in sorted(found, key=lambda row: row["id"])
    ]


def get_round(db: Connection, round_id: int | None) -> Round | None:
    return next(iter(find_rounds(db, rounds.c.id == round_id)), None)


def is_live(db: Connection, round_id: int | None) -> bool:
    return bool(db.scalar(select(rounds.c.live).where(rounds.c.id == round_id)))


def round_by_token(db: Connection, server_id: int, token: str) -> Round:
    found = find_rounds(db, rounds.c.token == token, rounds.c.server_id == server_id)
    if not found:
        raise CoachError("I have no record of that question any more. Try the latest one.")
    return found[0]


def open_rounds(db: Connection, shards: Shards) -> list[Round]:
    return find_rounds(db, rounds.c.state == "open", shards.own(rounds.c.server_id))


def update_round(db: Connection, round_: Round, /, **changes: Any) -> Round:
    stored = as_columns(changes)
    db.execute(update(rounds).where(rounds.c.id == round_.id).values(stored))
    return replace(round_, **changes)


def reframe(db: Connection, round_: Round, now: datetime, **changes: Any) -> Round:
    """Change what a card says around its question. An open card is redrawn."""
    refresh_at = now if round_.state == "open" else round_.refresh_at
    return update_round(db, round_, framing=replace(round_.framing, **changes), refresh_at=refresh_at)
