"""`rankzero bank import`: previews a file of questions, saves it for a server, or undoes that."""

import json
import sys
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.errors import CoachError

if TYPE_CHECKING:
    from bot.content.formats import Hints, ImportedFile
    from bot.content.questions import Question

_FORMATS = "yaml, csv, xlsx, gift, aiken, moodle, opentdb, red, anki, markdown or exam"
_KEY_STYLES = "letter, number (from 1), index (from 0), text, first or separate"


@dataclass(frozen=True)
class _Mode:
    dry_run: bool
    as_json: bool
    ask: bool

    def agrees(self, question: str) -> bool:
        return not self.dry_run and (not self.ask or typer.confirm(question))


def import_bank(
    file: Annotated[
        Path | None, typer.Argument(help="A file of questions. Its format is told from its content.")
    ] = None,
    server: Annotated[
        int | None, typer.Option(min=1, max=2**63 - 1, help="The id of the server to save them for.")
    ] = None,
    undo: Annotated[
        bool, typer.Option("--undo", help="Undo the server's latest import, or its latest of FILE.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first. Only a terminal is asked.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what was understood, and save nothing.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the preview as JSON.")] = False,
    file_format: Annotated[str | None, typer.Option("--format", help=f"One of {_FORMATS}.")] = None,
    key: Annotated[str | None, typer.Option(help=f"How the key is given: {_KEY_STYLES}.")] = None,
    topic: Annotated[str | None, typer.Option(help="The topic of questions that have no category.")] = None,
    separator: Annotated[str | None, typer.Option(help="The character between cells, or tab.")] = None,
    encoding: Annotated[str | None, typer.Option(help="The file's encoding, such as cp1251.")] = None,
) -> None:
    """Import a spreadsheet, a Moodle or Anki export, a trivia list or pasted exam text."""
    import asyncio

    from bot.content.formats import read_questions

    mode = _Mode(dry_run, as_json, ask=not (yes or as_json) and sys.stdin.isatty())
    if undo:
        if not server:
            raise CoachError("Say whose import to undo, with --server ID.")
        asyncio.run(_undo(server, file.name if file else None, mode))
        return
    if not file:
        raise CoachError("Name the file to import.")
    if not server and not dry_run:
        raise CoachError("Add --server ID to save the questions for a server, or --dry-run to preview them.")
    hints, data = _hints(file_format, key, topic, separator, encoding), _read(file)
    if server:
        asyncio.run(_import(server, file.name, data, hints, mode))
    else:
        reading = read_questions(data, hints)
        _echo(_as_json(reading, 0) if as_json else f"{_as_text(reading)} Nothing was saved.")


def _hints(
    file_format: str | None, key: str | None, topic: str | None, separator: str | None, encoding: str | None
) -> "Hints":
    from bot.content.formats import Format, Hints, KeyStyle

    if file_format and file_format.lower() not in list(Format):
        raise CoachError(f"--format must be {_FORMATS}.")
    if key and key.lower() not in list(KeyStyle):
        raise CoachError(f"--key must be {_KEY_STYLES}.")
    return Hints(
        Format(file_format.lower()) if file_format else None,
        KeyStyle(key.lower()) if key else None,
        topic,
        separator,
        encoding,
    )


def _read(file: Path) -> bytes:
    from bot.content.formats import MAX_BYTES

    try:
        with file.open("rb") as stream:
            return stream.read(MAX_BYTES + 1)  # enough to know that it is too large
    except OSError as error:
        raise CoachError(f"Cannot read {file}: {error.strerror}.") from None


async def _import(server_id: int, name: str, data: bytes, hints: "Hints", mode: _Mode) -> None:
    from bot.catalog import Catalog
    from bot.content.banks import load_library
    from bot.content.formats import read_questions
    from bot.lint.fit import has_room
    from bot.modes.bank import imports
    from bot.modes.bank.previewing import preview_of, stage_preview
    from bot.own_questions.vetting import held_by, vet
    from bot.settings import read_settings
    from bot.store.database import open_store

    settings, saved = read_settings(), 0
    catalog = Catalog(load_library(settings.bank_folders))
    async with open_store(settings.database, read_only=mode.dry_run) as store:
        reading = vet(read_questions(data, hints), await store.read(held_by, catalog, server_id), has_room)
        if not mode.as_json:
            _echo(_as_text(reading))
        if reading.questions and mode.agrees(f"Save them for server {server_id}?"):
            token = await stage_preview(store, server_id, name, preview_of(reading, server_id), datetime.now(UTC))
            saved = (await imports.save_whole(store, server_id, token, datetime.now(UTC))).held
    if mode.as_json:
        _echo(_as_json(reading, saved))
    else:
        _echo(f"Saved {saved} for server {server_id}. --undo removes them." if saved else "Nothing was saved.")


async def _undo(server_id: int, name: str | None, mode: _Mode) -> None:
    from bot.modes.bank import imports
    from bot.settings import read_settings
    from bot.store.database import open_store

    async with open_store(read_settings().database, read_only=mode.dry_run) as store:
        saved = await store.read(imports.saved_imports, server_id, 1, name)
        if not saved:
            raise CoachError(f"Server {server_id} has no import{f' of {name}' if name else ''} to undo.")
        latest, removed = saved[0], 0
        if not mode.as_json:
            _echo(f"{latest.name} was imported on {latest.saved_at:%Y-%m-%d}. Its questions: {latest.held}.")
        if mode.agrees("Remove them, with any edits made since?"):
            removed = (await imports.undo_whole(store, server_id, latest.token)).held
    _echo(json.dumps({"file": latest.name, "removed": removed}) if mode.as_json else f"Removed {removed}.")


def _echo(text: str) -> None:
    # A terminal that cannot show a character gets a question mark, not a crash.
    encoding = sys.stdout.encoding or "utf-8"
    typer.echo(text.encode(encoding, "replace").decode(encoding))


def _as_json(reading: "ImportedFile", saved: int) -> str:
    from bot.content.records import question_record

    preview = {
        "format": reading.format,
        "questions": [question_record(question) for question in reading.questions],
        "skipped": [asdict(skipped) for skipped in reading.skipped],
        "warnings": reading.warnings,
        "saved": saved,
    }
    return json.dumps(preview, indent=2)


def _as_text(reading: "ImportedFile") -> str:
    questions = [_question_text(number, question) for number, question in enumerate(reading.questions, 1)]
    notes = [f"Skipped line {skipped.line}: {skipped.reason}" for skipped in reading.skipped]
    notes += [f"Warning: {warning}" for warning in reading.warnings]
    total = f"Read as {reading.format}: {len(reading.questions)} understood, {len(reading.skipped)} skipped."
    return "\n\n".join([*questions, "\n".join([*notes, total])])


def _question_text(number: int, question: "Question") -> str:
    details = [question.evidence] if question.evidence else []
    details += [f"[{'x' if option.correct else ' '}] {option.text}" for option in question.options]
    details += [f"Answer: {answer}" for answer in question.answers]
    return "\n".join([f"{number}. ({question.topic}) {question.prompt}", *details]).replace("\n", "\n   ")
