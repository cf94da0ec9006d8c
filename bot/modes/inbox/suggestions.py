"""Questions that members suggest, and that an organiser approves, edits or declines."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime

from sqlalchemy import Connection, exists, select

from bot.catalog import Catalog, save_server_questions
from bot.content.formats import wording
from bot.content.questions import Question
from bot.errors import CoachError
from bot.modes.inbox.items import (
    InboxItem,
    add_item,
    count_items,
    find_items,
    items,
    update_item,
    waiting_in,
    waiting_item,
)
from bot.outbox import new_token
from bot.own_questions.drafting import edited, written
from bot.own_questions.editing import check_room, own
from bot.own_questions.vetting import Fits
from bot.servers import Caller, is_barred, remember_members

MOST_PENDING = 3


def check_may_suggest(db: Connection, caller: Caller) -> None:
    if is_barred(db, caller.server_id, caller.member_id):
        raise CoachError("An organiser has barred you from suggesting questions here. You can still answer them.")
    if count_items(db, waiting_in(caller.server_id), items.member_id == caller.member_id) >= MOST_PENDING:
        raise CoachError(
            f"You have {MOST_PENDING} suggestions waiting, which is the limit. "
            "You can send another once an organiser has answered one."
        )


def suggestions_by(db: Connection, caller: Caller, most: int) -> list[InboxItem]:
    return find_items(db, items.server_id == caller.server_id, items.member_id == caller.member_id, most=most)


def suggest(db: Connection, caller: Caller, texts: Mapping[str, str], fits: Fits, now: datetime) -> Question:
    check_may_suggest(db, caller)
    question = replace(written(texts, fits), id=f"suggested/{new_token()}", author_id=caller.member_id)
    if not question.options:
        raise CoachError("The question needs 2 to 6 options, one on each line.")
    waiting = find_items(db, waiting_in(caller.server_id), items.member_id == caller.member_id, most=MOST_PENDING)
    if any(each.question and wording(each.question) == wording(question) for each in waiting):
        raise CoachError("You have suggested this question already, and it is waiting for an organiser.")
    remember_members(db, caller.server_id, {caller.member_id: caller.name})
    add_item(db, caller.server_id, "suggestion", now, member_id=caller.member_id, question=question.stored())
    return question


def waiting_suggestion(db: Connection, server_id: int, token: str) -> tuple[InboxItem, Question]:
    item = waiting_item(db, server_id, token, "suggestion")
    assert item.question, "a suggestion has a question"
    return item, item.question


def edit(db: Connection, server_id: int, token: str, texts: Mapping[str, str], fits: Fits, now: datetime) -> None:
    item, question = waiting_suggestion(db, server_id, token)
    update_item(db, item, now, question=edited(question, texts, fits))


def approve(db: Connection, catalog: Catalog, server_id: int, token: str, now: datetime) -> Question:
    item, question = waiting_suggestion(db, server_id, token)
    words = wording(question)
    built_in = any(
        each.prompt == question.prompt and wording(each) == words for each in catalog.library.questions.values()
    )
    if built_in or db.scalar(select(exists().where(own.server_id == server_id, own.wording == words))):
        raise CoachError("The server has this question already. Edit the suggestion, or decline it.")
    check_room(db, server_id, 1)
    save_server_questions(db, server_id, [question])
    update_item(db, item, now, state="approved")
    return question


def decline(db: Connection, server_id: int, token: str, reason: str, now: datetime) -> None:
    update_item(db, waiting_item(db, server_id, token, "suggestion"), now, state="declined", note=reason)
