"""Which of a file's questions a server can take."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from bot.catalog import Catalog, own_rows
from bot.content.formats import ImportedFile, Skipped, fingerprint, wording
from bot.content.formats.drafts import quoted
from bot.content.questions import Question
from bot.content.scenarios import STEP_PREFIX
from bot.own_questions.editing import own

#: Whether a question fits its screens. It is passed in, because the screens are built on this package.
Fits = Callable[[Question], bool]
RESERVED_PREFIXES = (STEP_PREFIX, "drill/")
#: Only the bot says who wrote a question, or that it is a drill.
UNTRUSTED: dict[str, Any] = {"author_id": None, "computed": False, "seed": None}
TOO_LONG = "It is too long for a Discord message. Shorten its text or its explanations."


class KnownQuestion(NamedTuple):
    """A question that the server has already."""

    id: str
    fingerprint: str
    wording: str
    retired: bool = False


def held_by(db: Connection, catalog: Catalog, server_id: int) -> list[KnownQuestion]:
    """The built-in questions, then the server's own."""
    return known(catalog.library.questions.values()) + own_questions(db, server_id)


def known(questions: Iterable[Question]) -> list[KnownQuestion]:
    return [KnownQuestion(each.id, fingerprint(each), wording(each)) for each in questions]


def own_questions(db: Connection, server_id: int) -> list[KnownQuestion]:
    query = select(own.question_id, own.fingerprint, own.wording, own.retired).where(own.server_id == server_id)
    return [KnownQuestion(*row) for row in own_rows(db, query)]


def vet(reading: ImportedFile, held: Iterable[KnownQuestion], fits: Fits) -> ImportedFile:
    """Skip whatever would repeat or replace one of the server's questions, or would not fit."""
    by_id = {each.id: each for each in held}
    by_wording = {each.wording: each for each in by_id.values()}
    taken, skipped = [], list(reading.skipped)
    for question in (replace(each, **UNTRUSTED) for each in reading.questions):
        reason = _clash(question, by_wording.get(wording(question)), question.id in by_id)
        if reason or not fits(question):
            skipped.append(Skipped(reading.lines[question.id], reason or TOO_LONG))
        else:
            taken.append(question)
    return replace(reading, questions=taken, skipped=sorted(skipped, key=lambda each: each.line))


def _clash(question: Question, same_wording: KnownQuestion | None, id_taken: bool) -> str | None:
    if same_wording and same_wording.fingerprint != fingerprint(question):
        return "The server has this question with a different key. If this key is right, set it with /bank edit."
    if same_wording:
        return "The server has this question already" + (", and has retired it." if same_wording.retired else ".")
    if id_taken:
        return (
            f"The server has a different question with the id {quoted(question.id)}, or has edited this one. "
            "An import replaces nothing: use /bank edit, or give this one another id."
        )
    if question.id.startswith(RESERVED_PREFIXES):
        return f"The id {quoted(question.id)} is of a kind kept for drills and interviews. Give it another id."
    return None
