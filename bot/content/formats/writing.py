"""Questions to files."""

import csv
import html
import io
import itertools
import sqlite3
import zipfile
from collections.abc import Iterable
from contextlib import closing

from bot.content.formats.decoding import printable
from bot.content.formats.tables import own_layout
from bot.content.questions import Question

# Anki knows a deck and a note type by these numbers, so that importing again updates them in place.
_DECK_ID = 1_732_050_807
_NOTE_TYPE_ID = 1_618_033_988
_CARD_STYLE = ".card { font-family: sans-serif; font-size: 18px; text-align: left; } div { white-space: pre-wrap; }"
_FIXED_TIME = 1_700_000_000


def write_yaml(questions: Iterable[Question]) -> bytes:
    import yaml

    bank = {"format": 1, "questions": [each.stored() for each in questions]}
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    return yaml.dump(bank, Dumper=dumper, sort_keys=False, allow_unicode=True, width=120).encode()


def write_csv(questions: Iterable[Question]) -> bytes:
    output = io.StringIO()
    # Every cell is quoted, so that a spreadsheet that splits at semicolons cannot find a formula inside one.
    csv.writer(output, quoting=csv.QUOTE_ALL).writerows([own_layout.HEADER, *map(own_layout.to_cells, questions)])
    return output.getvalue().encode("utf-8-sig")  # Excel needs the mark to read UTF-8


def write_anki(questions: Iterable[Question], *, timestamp: float = _FIXED_TIME) -> bytes:
    """An .apkg deck. Anki replaces a note that it already has only if `timestamp` is later than that note's."""
    import genanki

    note_type = genanki.Model(
        _NOTE_TYPE_ID,
        "Rank Zero",
        fields=[{"name": "Front"}, {"name": "Back"}],
        templates=[{"name": "Card", "qfmt": "{{Front}}", "afmt": '{{FrontSide}}<hr id="answer">{{Back}}'}],
        css=_CARD_STYLE,
    )
    deck = genanki.Deck(_DECK_ID, "Rank Zero")
    for question in questions:
        fields = [_front(question), _back(question)]
        tags = [question.topic, *question.tags]
        deck.add_note(genanki.Note(note_type, fields, tags=tags, guid=genanki.guid_for(question.id)))
    output = io.BytesIO()
    # genanki's own write_to_file leaves a temporary file behind.
    with (
        closing(sqlite3.connect(":memory:")) as database,
        zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as package,
    ):
        genanki.Package(deck).write_to_db(database.cursor(), timestamp, itertools.count(int(timestamp * 1000)))
        database.commit()
        package.writestr("collection.anki2", database.serialize())
        package.writestr("media", "{}")
    return output.getvalue()


def _front(question: Question) -> str:
    evidence = f"<pre>{_as_text(question.evidence)}</pre>" if question.evidence else ""
    options = [f"{letter}. {question.option(letter).text}" for letter in question.letters]
    how_many = f"Choose {len(question.key)}." if len(question.key) > 1 else ""
    return _paragraphs([question.prompt]) + evidence + _paragraphs([*options, how_many])


def _back(question: Question) -> str:
    key = [f"{letter}. {question.option(letter).text}" for letter in question.key] or question.answers
    whys = [f"{letter}: {why}" for letter in question.letters if (why := question.option(letter).why)]
    sources = [f"{source.title}: {source.url}" for source in question.sources]
    trap = question.trap and f"Trap: {question.trap}"
    return f"<b>{_paragraphs(key)}</b>{_paragraphs([question.explanation, trap, *whys, *sources])}"


def _paragraphs(texts: Iterable[str]) -> str:
    return "".join(f"<div>{_as_text(text)}</div><br>" for text in texts if text)


def _as_text(text: str) -> str:
    """Brackets and braces are escaped too: Anki acts on [sound:…], [latex] and {{…}}."""
    return html.escape(printable(text)).replace("[", "&#91;").replace("{", "&#123;").replace("\n", "<br>")
