"""A round's life up to its deadline: queued, posted, begun."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

from sqlalchemy import Connection, exists, func, insert, select, update

from bot.content.questions import Question
from bot.outbox import Occasion, new_token, queue_post
from bot.rounds.rows import Round, RoundKind, get_round, update_round
from bot.rounds.views import Framing
from bot.servers import get_server
from bot.store.sql import Shards
from bot.store.tables.columns import EPOCH
from bot.store.tables.play import games, posts, rounds

WORDS_A_MINUTE = 100
THINKING_SECONDS = 20
#: A card is edited only when the deadline that it shows is wrong by more than this.
NOTICEABLE = timedelta(seconds=2)
#: More than can be closing at once. Listing all of a crowd at each pulse would take the time that serving it needs.
MOST_OFFERED = 200


@dataclass(frozen=True)
class Timing:
    """A round is open for `seconds` from its post, or until `latest_close`, whichever comes first."""

    post_by: datetime
    seconds: int | None = None
    latest_close: datetime | None = None
    live: bool = False
    daily_date: date | None = None
    usual_seconds: int | None = None
    #: For a card that must come only once, even after a restore.
    occasion: Occasion | None = None


def reading_seconds(question: Question, lead: str = "") -> int:
    text = " ".join([lead, question.prompt, question.evidence, *(option.text for option in question.options)])
    return round(len(re.findall(r"\S+", text)) * 60 / WORDS_A_MINUTE) + THINKING_SECONDS


def queue_round(
    db: Connection,
    server_id: int,
    channel_id: int,
    kind: RoundKind,
    question: Question,
    framing: Framing,
    timing: Timing,
    now: datetime,
    game_id: int | None = None,
) -> None:
    first = not db.scalar(select(exists().where(rounds.c.server_id == server_id, rounds.c.kind != "lab")))
    row = {
        "token": new_token(),
        "server_id": server_id,
        "channel_id": channel_id,
        "kind": kind,
        "game_id": game_id,
        "question_id": question.id,
        "question": question.stored(),
        "framing": replace(framing, welcome=first).stored(),
        "state": "posting",
        "live": timing.live,
        "seconds": timing.seconds,
        "latest_close": timing.latest_close,
        "daily_date": timing.daily_date,
        "usual_seconds": timing.usual_seconds,
    }
    round_id = db.scalar(insert(rounds).returning(rounds.c.id), row)
    queue_post(
        db, server_id, channel_id, "card", now, round_id=round_id, expires_at=timing.post_by, occasion=timing.occasion
    )


def deadline(round_: Round, start: datetime) -> datetime:
    after_seconds = start + timedelta(seconds=round_.seconds) if round_.seconds else None
    return min(limit for limit in (after_seconds, round_.latest_close) if limit)


def prepare_card(db: Connection, round_: Round, may_seal: bool, now: datetime) -> Round:
    """Fix what the card will say about voting and its deadline, just before it is sent."""
    day = get_server(db, round_.server_id).day(now)
    sealed = may_seal and not round_.live
    return update_round(db, round_, sealed=sealed, opened_at=now, day=day, closes_at=deadline(round_, now))


def card_posted(db: Connection, round_: Round, message_id: int, marker: str = "") -> Round:
    # A live card's time starts only when it has its letters.
    due_at = None if round_.live else round_.closes_at
    framing = replace(round_.framing, marker=marker)
    return update_round(db, round_, state="open", message_id=message_id, due_at=due_at, framing=framing)


def letters_added(db: Connection, round_id: int, now: datetime) -> None:
    if (round_ := get_round(db, round_id)) and round_.state == "open" and round_.due_at is None:
        move_deadline(db, round_, deadline(round_, now), now)


def move_deadline(db: Connection, round_: Round, closes_at: datetime, now: datetime) -> None:
    stale = abs(closes_at - (round_.closes_at or now)) > NOTICEABLE
    update_round(db, round_, closes_at=closes_at, due_at=closes_at, refresh_at=now if stale else round_.refresh_at)


def close_soon(db: Connection, round_: Round, now: datetime) -> None:
    """End a round now. One whose card is not yet posted is withdrawn instead."""
    if round_.state == "posting":
        db.execute(update(posts).where(posts.c.round_id == round_.id).values(expires_at=now, due_at=now))
        update_round(db, round_, latest_close=now, closes_at=now)
    elif round_.state == "open":
        update_round(db, round_, due_at=now)


def put_off(db: Connection, round_id: int, now: datetime, wait: timedelta) -> None:
    """Try later to close a round whose card could not be read."""
    round_ = get_round(db, round_id)
    if round_ and round_.due_at and round_.due_at <= now:
        update_round(db, round_, due_at=now + wait, closes_at=min(round_.closes_at or now, round_.due_at))


def due_to_close(db: Connection, shards: Shards, now: datetime) -> dict[int, bool]:
    """Whether each is live, by id, with the longest overdue first. Of a crowd, only the first few and the live ones."""
    query = select(rounds.c.id, rounds.c.live).where(shards.own(rounds.c.server_id))
    due = dict(db.execute(query.where(rounds.c.due_at <= now).order_by(rounds.c.due_at).limit(MOST_OFFERED)).all())
    if len(due) == MOST_OFFERED:
        running = rounds.c.game_id.in_(select(games.c.id).where(games.c.seen_at > EPOCH))
        due |= dict(db.execute(query.where(running, rounds.c.live, rounds.c.due_at <= now)).all())
    return due


def due_to_refresh(db: Connection, shards: Shards, now: datetime) -> list[int]:
    return list(db.scalars(select(rounds.c.id).where(rounds.c.refresh_at <= now, shards.own(rounds.c.server_id))))


def retry_overdue(db: Connection, shards: Shards, now: datetime, server_id: int | None = None) -> None:
    """End the back-off of rounds that could not be read at their deadline."""
    scope = shards.own(rounds.c.server_id) if server_id is None else rounds.c.server_id == server_id
    db.execute(
        update(rounds)
        .where(rounds.c.state == "open", rounds.c.due_at > now, rounds.c.closes_at <= now, scope)
        .values(due_at=now)
    )


def next_reveal(db: Connection, server_id: int) -> datetime | None:
    closes_at: datetime | None = db.scalar(
        select(func.min(rounds.c.closes_at)).where(rounds.c.state == "open", rounds.c.server_id == server_id)
    )
    return closes_at
