"""What waits for a server's organisers. Each item has one notice in their channel, if they have one."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, delete, exists, func, insert, select, update

from bot.content.model import as_columns
from bot.content.questions import Question
from bot.errors import CoachError
from bot.outbox import Post, new_token, queue_post
from bot.servers import get_server, update_server
from bot.store.tables.organising import inbox_items
from bot.store.tables.play import posts

NOTICE = "inbox-notice"
#: How long a channel that keeps failing stays with one item, while that waits and once it is dismissed.
QUIET = {"waiting": timedelta(days=7), "dismissed": timedelta(days=1)}
ItemKind = Literal["suggestion", "dispute", "failure", "warning"]
ItemState = Literal["waiting", "approved", "declined", "corrected", "dismissed"]
items = inbox_items.c


@dataclass(frozen=True)
class InboxItem:
    """A suggestion, dispute, failure or warning, and how it was settled."""

    id: int
    token: str
    server_id: int
    kind: ItemKind
    state: ItemState
    created_at: datetime
    member_id: int | None
    question: Question | None
    round_id: int | None
    channel_id: int | None
    failures: int
    note: str
    notice_channel_id: int | None
    notice_id: int | None


def find_items(db: Connection, *conditions: ColumnElement[bool], most: int = 1, skip: int = 0) -> list[InboxItem]:
    """Newest first."""
    rows = db.execute(select(inbox_items).where(*conditions).order_by(items.id.desc()).offset(skip).limit(most))
    return [
        InboxItem(**{**row._mapping, "question": row.question and Question.from_stored(row.question)}) for row in rows
    ]


def waiting_in(server_id: int) -> ColumnElement[bool]:
    return (items.server_id == server_id) & (items.state == "waiting")


def count_items(db: Connection, *conditions: ColumnElement[bool]) -> int:
    return db.scalar(select(func.count()).where(*conditions)) or 0


def waiting_item(db: Connection, server_id: int, token: str, kind: ItemKind | None = None) -> InboxItem:
    found = find_items(db, items.server_id == server_id, items.token == token)
    if not found or kind not in (None, found[0].kind):
        raise CoachError("I have no record of that any more. `/inbox` shows what is waiting.")
    if found[0].state != "waiting":
        raise CoachError(f"An organiser has {found[0].state} that already. `/inbox` shows what is waiting.")
    return found[0]


def add_item(db: Connection, server_id: int, kind: ItemKind, now: datetime, **fields: Any) -> str:
    """Return its token."""
    row = {"token": (token := new_token()), "server_id": server_id, "kind": kind, "state": "waiting"}
    db.execute(insert(inbox_items), row | {"created_at": now} | fields)
    channel_id = get_server(db, server_id).organiser_channel_id
    # A notice that the organisers' own channel fails would fail too, and so on for ever.
    if channel_id and channel_id != fields.get("channel_id"):
        queue_post(db, server_id, channel_id, NOTICE, now, payload={"token": token})
    return token


def update_item(db: Connection, item: InboxItem, now: datetime, /, **changes: Any) -> None:
    """Change an item, and have its notice redrawn. Changes in quick succession share one edit."""
    if changes:
        stored = as_columns(changes)
        db.execute(update(inbox_items).where(items.token == item.token).values(stored))
    channel_id = item.notice_channel_id
    if channel_id and channel_id == get_server(db, item.server_id).organiser_channel_id:
        untried = posts.c.channel_id == channel_id, posts.c.edits_id == item.notice_id, posts.c.tried_at.is_(None)
        if not db.scalar(select(exists().where(*untried))):
            queue_post(
                db, item.server_id, channel_id, NOTICE, now, payload={"token": item.token}, edits_id=item.notice_id
            )


def notice_posted(db: Connection, post: Post, message_id: int) -> None:
    where = {"notice_channel_id": post.channel_id, "notice_id": message_id}
    db.execute(update(inbox_items).where(items.token == post.payload["token"]).values(where))


def set_organisers(db: Connection, server_id: int, /, **changes: int | None) -> None:
    """Notices that wait for another channel are dropped. Their items stay in the inbox."""
    update_server(db, server_id, **changes)
    elsewhere = posts.c.channel_id != (get_server(db, server_id).organiser_channel_id or 0)
    db.execute(delete(posts).where(posts.c.server_id == server_id, posts.c.kind == NOTICE, elsewhere))


def note_failure(db: Connection, post: Post, problem: str, now: datetime) -> None:
    """Record a post that was refused or dropped. A channel has one such item at most."""
    # When a post runs out of time, what held it up is the useful part.
    note = "; then ".join(dict.fromkeys(filter(None, [post.problem, problem])))
    same_channel = items.server_id == post.server_id, items.kind == "failure", items.channel_id == post.channel_id
    for item in find_items(db, *same_channel):
        if now - item.created_at < QUIET[item.state]:
            counted = {"note": note, "failures": item.failures + 1}
            db.execute(update(inbox_items).where(items.token == item.token).values(counted))
            return
    db.execute(delete(inbox_items).where(*same_channel))
    add_item(db, post.server_id, "failure", now, channel_id=post.channel_id, note=note, failures=1)


def dismiss_failure(db: Connection, server_id: int, token: str, now: datetime) -> None:
    """Or a warning."""
    kind = waiting_item(db, server_id, token).kind
    item = waiting_item(db, server_id, token, "warning" if kind == "warning" else "failure")
    update_item(db, item, now, state="dismissed")
