"""Posts: a message is a row here until Discord has it."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from hashlib import sha256
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, exists, insert, select, update

from bot.store.sql import Shards
from bot.store.tables.play import direct_channels, posts
from bot.store.tables.upkeep import restores

LONGEST_BACK_OFF = timedelta(minutes=15)
SHELF_LIFE = timedelta(days=30)
#: The `server_id` of a direct message. Discord sends those to shard 0, which is where this number falls.
NO_SERVER = 0
THREAD = "thread"
#: With a token, these fill the room that `bot.screens.screen.MESSAGE_LIMIT` leaves for a marker.
OCCASION_DIGITS, TOKEN_DIGITS = 7, 12


class Occasion(NamedTuple):
    """What a post is for, named so that a database restored from a backup would name it the same."""

    name: str
    #: It cannot have been posted before this, so an older message of the same name was for another occasion.
    earliest: datetime


@dataclass(frozen=True)
class Post:
    """A message to send or edit, and how its tries have gone."""

    id: int
    marker: str
    server_id: int
    channel_id: int
    direct: bool
    kind: str
    round_id: int | None
    payload: dict[str, Any]
    edits_id: int | None
    message_id: int | None
    due_at: datetime
    expires_at: datetime
    tried_at: datetime | None
    failures: int
    problem: str
    doubted_since: datetime | None = None

    @property
    def occasion(self) -> str:
        """The start of its marker, which any other post for the same occasion has too. Empty for most posts."""
        return self.marker[:-TOKEN_DIGITS]


def new_token() -> str:
    """Never seeded and never a row id, so that it cannot repeat after a restart or a restored backup."""
    return secrets.token_hex(TOKEN_DIGITS // 2)


def queue_post(
    db: Connection,
    server_id: int,
    channel_id: int,
    kind: str,
    now: datetime,
    *,
    payload: Mapping[str, Any] | None = None,
    round_id: int | None = None,
    edits_id: int | None = None,
    expires_at: datetime | None = None,
    occasion: Occasion | None = None,
) -> None:
    """Queue a message, or an edit of `edits_id`. With `NO_SERVER`, `channel_id` is the member to write to.

    A post with an `occasion` is not sent if it turns out to have been posted before a backup was restored.
    An edit replaces its message's marker, so it needs the same occasion, or else the old `marker` in its payload.
    """
    marker, doubted_since = new_token(), None
    if occasion:
        marker = sha256(f"{kind} {occasion.name}".encode()).hexdigest()[:OCCASION_DIGITS] + marker
        if restored_since(db, occasion.earliest):
            doubted_since = occasion.earliest
    db.execute(
        insert(posts),
        {
            "marker": marker,
            "doubted_since": doubted_since,
            "server_id": server_id,
            "channel_id": channel_id,
            "direct": server_id == NO_SERVER,
            "kind": kind,
            "payload": dict(payload or {}),
            "round_id": round_id,
            "edits_id": edits_id,
            "due_at": now,
            "expires_at": expires_at or now + SHELF_LIFE,
        },
    )


def note_restore(db: Connection, now: datetime) -> None:
    """The database has gone back in time, and Discord has not: whatever waits here may have been posted since."""
    db.execute(insert(restores), {"restored_at": now})
    db.execute(update(posts).where(posts.c.doubted_since.is_(None)).values(doubted_since=posts.c.due_at))


def restored_since(db: Connection, instant: datetime) -> bool:
    """If so, the database may have forgotten what was done then."""
    return bool(db.scalar(select(exists().where(restores.c.restored_at > instant))))


def queue_thread(db: Connection, reveal: Post, message_id: int, now: datetime) -> None:
    """Queue a thread on a message that is posted. It waits under its own future id, so it holds up no channel."""
    queue_post(db, reveal.server_id, message_id, THREAD, now, round_id=reveal.round_id)
    db.execute(update(posts).where(posts.c.channel_id == message_id).values(message_id=message_id))


def direct_channel(db: Connection, member_id: int) -> int | None:
    """The channel for a member's direct messages, if it is known. Discord limits how fast they may be opened."""
    return db.scalars(select(direct_channels.c.channel_id).where(direct_channels.c.member_id == member_id)).first()


def keep_direct_channel(db: Connection, post: Post, channel_id: int | None) -> None:
    db.execute(delete(direct_channels).where(direct_channels.c.member_id == post.channel_id))
    # The post is gone if its member asked meanwhile to be forgotten.
    if channel_id and db.scalar(select(exists().where(posts.c.marker == post.marker))):
        db.execute(insert(direct_channels), {"member_id": post.channel_id, "channel_id": channel_id})


def due_channels(db: Connection, shards: Shards, now: datetime) -> set[int]:
    return set(db.scalars(select(posts.c.channel_id).where(posts.c.due_at <= now, shards.own(posts.c.server_id))))


def next_post(db: Connection, channel_id: int, now: datetime) -> Post | None:
    """The channel's oldest post. One that expired untried comes first, so that a stuck channel still lets it go."""
    lapsed = (posts.c.expires_at <= now) & posts.c.tried_at.is_(None)
    query = select(posts).where(posts.c.channel_id == channel_id).order_by(lapsed.desc(), posts.c.id)
    row = db.execute(query.limit(1)).first()
    return Post(**row._mapping) if row else None


def update_post(db: Connection, post: Post, /, **changes: Any) -> None:
    db.execute(update(posts).where(posts.c.marker == post.marker).values(changes))


def remove_post(db: Connection, post: Post) -> None:
    db.execute(delete(posts).where(posts.c.marker == post.marker))


def hold_channel(db: Connection, channel_id: int, until: datetime) -> None:
    db.execute(update(posts).where(posts.c.channel_id == channel_id).values(due_at=until))


def back_off(db: Connection, post: Post, problem: str, now: datetime, *, refused: bool) -> None:
    """Hold the channel: briefly after a hiccup, and for the longest time after a refusal, which will not pass alone."""
    wait = LONGEST_BACK_OFF if refused else min(timedelta(seconds=2 ** min(post.failures, 10)), LONGEST_BACK_OFF)
    update_post(db, post, failures=post.failures + 1, problem=problem)
    hold_channel(db, post.channel_id, now + wait)


def end_back_offs(db: Connection, shards: Shards, now: datetime, server_id: int | None = None) -> None:
    scope = shards.own(posts.c.server_id) if server_id is None else posts.c.server_id == server_id
    db.execute(update(posts).where(posts.c.due_at > now, scope).values(due_at=now))


def problems(db: Connection, server_id: int) -> dict[int, str]:
    """Why posts are waiting, by channel."""
    query = select(posts.c.channel_id, posts.c.problem).where(posts.c.server_id == server_id, posts.c.problem != "")
    return dict(db.execute(query.where(posts.c.kind != THREAD)).all())
