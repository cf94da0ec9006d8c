"""An import's life: staged as a preview, saved, and perhaps undone."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, delete, exists, func, insert, select, update

from bot.content.formats import Hints
from bot.content.formats.decoding import printable
from bot.content.model import Model
from bot.content.questions import Question
from bot.errors import CoachError
from bot.outbox import new_token
from bot.own_questions.editing import check_room, own
from bot.store.database import Store
from bot.store.long_jobs import JobState, LongJob
from bot.store.sql import Shards, delete_some, insert_into
from bot.store.tables.organising import imports, staged_questions
from bot.store.tables.servers import server_questions

PREVIEW_LIFE = timedelta(hours=1)
MOST_PREVIEWS = 5
LONGEST_NAME = 80
QUESTIONS_AT_A_TIME = 500
GONE = "That preview has expired or was cancelled, and nothing was saved. Import the file again."
staged = staged_questions.c


class Summary(Model):
    """What an import would add, as its preview shows it."""

    hints: Hints = Hints()
    format: str = ""
    questions: int = 0
    typed: int = 0
    #: How many questions each topic has, largest first.
    topics: tuple[tuple[str, int], ...] = ()
    #: Each with its line and reason.
    skipped: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Import:
    """A file's questions, staged or saved."""

    token: str
    name: str
    summary: Summary
    saved_at: datetime | None
    #: How many of its questions are in the bank.
    held: int


def begin(db: Connection, server_id: int, name: str, summary: Summary, now: datetime, data: bytes | None = None) -> str:
    """Start a preview, and return its token."""
    waiting = select(imports.c.token).where(imports.c.server_id == server_id, imports.c.expires_at.is_not(None))
    for oldest in db.scalars(waiting.order_by(imports.c.id.desc())).all()[MOST_PREVIEWS - 1 :]:
        cancel(db, server_id, oldest)
    row = {"server_id": server_id, "name": _shown(name), "summary": summary.stored(), "data": data}
    db.execute(insert(imports), row | {"token": (token := new_token()), "expires_at": now + PREVIEW_LIFE})
    return token


def stage(db: Connection, token: str, rows: list[dict[str, Any]], first_place: int) -> None:
    if not db.scalar(select(exists().where(imports.c.token == token, imports.c.expires_at.is_not(None)))):
        raise CoachError(GONE)
    placed = [row | {"import_token": token, "place": place} for place, row in enumerate(rows, first_place)]
    db.execute(insert(staged_questions), placed)


def get_import(db: Connection, server_id: int, token: str, missing: str = GONE) -> Import:
    if row := db.execute(_IMPORTS.where(imports.c.server_id == server_id, imports.c.token == token)).first():
        return _import(row)
    raise CoachError(missing)


def saved_imports(db: Connection, server_id: int, most: int, name: str | None = None) -> list[Import]:
    """Newest first."""
    query = _IMPORTS.where(imports.c.server_id == server_id, imports.c.saved_at.is_not(None))
    query = query.where(imports.c.name == _shown(name)) if name else query
    found = db.execute(query.order_by(imports.c.saved_at.desc(), imports.c.id.desc()).limit(most))
    return [_import(row) for row in found]


def staged_page(db: Connection, server_id: int, token: str, first: int, count: int) -> list[Question]:
    query = select(staged.question).where(staged.server_id == server_id, staged.import_token == token)
    stored = db.scalars(query.where(staged.place >= first).order_by(staged.place).limit(count))
    return [Question.from_stored(each) for each in stored]


def unread_file(db: Connection, server_id: int, token: str) -> tuple[Import, bytes]:
    """An import that waits for an organiser to say how its file should be read."""
    found = get_import(db, server_id, token)
    if data := db.scalar(select(imports.c.data).where(imports.c.token == token)):
        return found, data
    raise CoachError(GONE)


def cancel(db: Connection, server_id: int, token: str) -> bool:
    """False if there is no such preview."""
    preview = imports.c.server_id == server_id, imports.c.token == token, imports.c.expires_at.is_not(None)
    return _remove(db, server_id, token, *preview)


def save(db: Connection, server_id: int, token: str, now: datetime) -> Import:
    """Begin to add a preview's questions, except any that the server has gained since. Safe to repeat."""
    found = get_import(db, server_id, token)
    if found.saved_at:
        return found
    if SAVING.is_under_way(db, server_id):
        raise CoachError("I am still saving another import. Try this one again in a moment.")
    previewed = staged.import_token == token
    if db.scalar(select(func.count()).where(previewed)) != found.summary.questions:
        raise CoachError(GONE)
    here = own.server_id == server_id
    same_id = staged.question_id.in_(select(own.question_id).where(here))
    known = same_id | staged.wording.in_(select(own.wording).where(here))
    if not (count := db.scalar(select(func.count()).where(previewed, ~known))):
        raise CoachError("The server has all of these questions already, so nothing was added.")
    check_room(db, server_id, count)
    if count < found.summary.questions:
        db.execute(delete(staged_questions).where(previewed, known))
    SAVING.start(db, server_id, {"token": token})
    summary = replace(found.summary, skipped=(), warnings=()).stored()
    db.execute(update(imports).where(imports.c.token == token).values(saved_at=now, expires_at=None, summary=summary))
    return get_import(db, server_id, token)


async def save_whole(store: Store, server_id: int, token: str, now: datetime) -> Import:
    await store.write(save, server_id, token, now)
    await SAVING.finish(store, server_id)
    return await store.read(get_saved, server_id, token)


def get_saved(db: Connection, server_id: int, token: str) -> Import:
    return get_import(db, server_id, token, "That import has been undone already.")


def undo(db: Connection, server_id: int, token: str) -> Import:
    """Begin to remove what an import added. Rounds keep their own copy of a question, so no result changes."""
    found = get_saved(db, server_id, token)
    _remove(db, server_id, token, imports.c.token == token)
    return found


async def undo_whole(store: Store, server_id: int, token: str) -> Import:
    undone = await store.write(undo, server_id, token)
    await REMOVING.finish(store, server_id)
    return undone


class StalePreviews:
    """Deletes previews that nobody saved."""

    def due(self, db: Connection, shards: Shards, now: datetime) -> list[int]:
        query = select(imports.c.id).where(imports.c.expires_at <= now, shards.own(imports.c.server_id))
        return list(db.scalars(query))

    def run(self, db: Connection, key: int, now: datetime, /) -> None:
        stale = select(imports.c.server_id, imports.c.token).where(imports.c.id == key, imports.c.expires_at <= now)
        if found := db.execute(stale).first():
            cancel(db, found.server_id, found.token)


def _remove(db: Connection, server_id: int, token: str, *which: ColumnElement[bool]) -> bool:
    """With neither of its times an import is gone for the organisers, though its rows take longer to go."""
    if found := db.execute(update(imports).where(*which).values(saved_at=None, expires_at=None)).rowcount > 0:
        REMOVING.start(db, server_id, {"token": token})
    return found


def _save_step(db: Connection, _server_id: int, state: JobState) -> JobState | None:
    previewed = staged.import_token == state["token"]
    places = db.scalars(select(staged.place).where(previewed).order_by(staged.place).limit(QUESTIONS_AT_A_TIME)).all()
    some, columns = previewed & staged.place.in_(places), [column for column in staged if column is not staged.place]
    adding = insert_into(db, server_questions).on_conflict_do_nothing()
    db.execute(adding.from_select([each.name for each in columns], select(*columns).where(some)))
    db.execute(delete(staged_questions).where(some))
    return state if len(places) == QUESTIONS_AT_A_TIME else None


def _remove_step(db: Connection, _server_id: int, state: JobState) -> JobState | None:
    """Staged questions go first, so that an import that is still being saved gains no more."""
    for table in (staged_questions, server_questions):
        if delete_some(db, table, table.c.import_token == state["token"], QUESTIONS_AT_A_TIME) == QUESTIONS_AT_A_TIME:
            return state
    db.execute(delete(imports).where(imports.c.token == state["token"]))
    return None


SAVING, REMOVING = LongJob("saving import", _save_step), LongJob("removing import", _remove_step)
_HELD = select(func.count()).where(own.import_token == imports.c.token).scalar_subquery()
_IMPORTS = select(imports.c.token, imports.c.name, imports.c.summary, imports.c.saved_at, _HELD.label("held")).where(
    imports.c.saved_at.is_not(None) | imports.c.expires_at.is_not(None)
)


def _shown(file_name: str) -> str:
    return printable(file_name).strip()[:LONGEST_NAME] or "file"


def _import(row: Row[*tuple[Any, ...]]) -> Import:
    return Import(row.token, row.name, Summary.from_stored(row.summary), row.saved_at, row.held)
