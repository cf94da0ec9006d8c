"""Lists and exports of a server's bank. None of them shows a question that is open."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, Text, and_, cast, func, select, true

from bot.catalog import Catalog, own_rows, withheld_from
from bot.content.drills import DRILLS
from bot.content.formats import write_anki, write_csv, write_yaml
from bot.content.questions import Question
from bot.own_questions.editing import own
from bot.screens.paging import within
from bot.servers import Caller

PAGE = 10
#: A search travels in the buttons that turn the pages.
LONGEST_SEARCH = 50
BankSection = Literal["ours", "built-in", "retired"]
FileKind = Literal["yaml", "csv", "anki"]


@dataclass(frozen=True)
class ListedQuestion:
    """One line of a listing."""

    id: str
    topic: str
    prompt: str


@dataclass(frozen=True)
class Listing:
    """One page of a server's questions."""

    section: BankSection
    search: str
    lines: list[ListedQuestion]
    total: int
    page: int
    #: How many of the section's questions are left out because they are open, whatever the search.
    withheld: int


def list_bank(
    db: Connection,
    catalog: Catalog,
    caller: Caller,
    section: BankSection,
    search: str = "",
    page: int = 0,
    size: int = PAGE,
) -> Listing:
    """The questions that have every word of the search in their prompt, topic or id."""
    search = " ".join(re.findall(r"\w+", search[:LONGEST_SEARCH]))
    withheld, built_in = withheld_from(db, caller.member_id, caller.server_id), _built_in(catalog)
    matching = [line for line in built_in.values() if line.id not in withheld and _matches(line, search)]
    here = own.server_id == caller.server_id
    if section == "built-in":
        unchanged = built_in.keys() - db.scalars(select(own.question_id).where(here))
        found = [line for line in matching if line.id in unchanged]
        page = within(page, len(found), size)
        return Listing(section, search, found[page * size :][:size], len(found), page, len(withheld & unchanged))
    on_section = here & (own.retired if section == "retired" else ~own.retired)
    # The row of a retired built-in question has no prompt.
    prompt = func.coalesce(own.question["prompt"].as_string(), "")
    text = own.question_id + " " + own.topic + " " + prompt
    has_words = and_(true(), *(text.icontains(word, autoescape=True) for word in search.split()))
    wanted = (
        on_section
        & own.question_id.not_in(withheld)
        & (has_words | own.question_id.in_([each.id for each in matching]))
    )
    total = db.scalar(select(func.count()).where(wanted)) or 0
    page = within(page, total, size)
    query = select(own.question_id, own.topic, prompt).where(wanted).order_by(own.topic, own.question_id)
    rows = [ListedQuestion(*row) for row in db.execute(query.offset(page * size).limit(size))]
    lines = [line if line.prompt else built_in.get(line.id, line) for line in rows]
    hidden = db.scalar(select(func.count()).where(on_section, own.question_id.in_(withheld))) or 0
    return Listing(section, search, lines, total, page, hidden)


def own_topics(db: Connection, server_id: int) -> list[str]:
    return sorted(db.scalars(select(own.topic).where(own.server_id == server_id, ~own.retired).distinct()))


def stored_for_export(db: Connection, caller: Caller, topic: str | None) -> tuple[list[str], int]:
    """The questions in use as JSON, which `export_file` parses off the event loop, and how many are open."""
    query = select(own.question_id, cast(own.question, Text)).where(own.server_id == caller.server_id, ~own.retired)
    rows = [tuple(row) for row in own_rows(db, query.where(own.topic == topic) if topic else query)]
    withheld = withheld_from(db, caller.member_id, caller.server_id)
    stored = [text for question_id, text in rows if question_id not in withheld]
    return stored, len(rows) - len(stored)


def export_file(stored: list[str], kind: FileKind, now: datetime) -> tuple[str, bytes]:
    """A file's name and contents. A file may be passed on, so it names no member."""
    questions = [Question.from_stored(json.loads(text) | {"author_id": None}) for text in stored]
    questions.sort(key=lambda each: each.topic)
    if kind == "anki":
        return "questions.apkg", write_anki(questions, timestamp=now.timestamp())
    return f"questions.{kind}", write_csv(questions) if kind == "csv" else write_yaml(questions)


def _built_in(catalog: Catalog) -> dict[str, ListedQuestion]:
    written = [*catalog.library.questions.values(), *catalog.steps.values()]
    drills = {each.id: ListedQuestion(each.id, each.topic, f"Drill: {each.title}") for each in DRILLS.values()}
    return {each.id: ListedQuestion(each.id, each.topic, each.prompt) for each in written} | drills


def _matches(line: ListedQuestion, search: str) -> bool:
    text = f"{line.id} {line.topic} {line.prompt}".casefold()
    return all(word in text for word in search.casefold().split())
