"""The table that we export. It is safe to open in a spreadsheet, and reads back to the same text."""

import csv
import re
from collections.abc import Iterable

from bot.content.formats.drafts import slug, with_imported_id
from bot.content.formats.keys import WrittenKey
from bot.content.formats.reading import KeyStyle, UnusableError
from bot.content.formats.tables.rows import Row
from bot.content.questions import LETTERS, Question

_OPTIONS = [f"option_{letter}" for letter in LETTERS.lower()]
_WHYS = [f"why_{letter}" for letter in LETTERS.lower()]
_PLAIN = ["evidence", "explanation", "trap"]
HEADER = [
    *("topic", "difficulty", "question", *_OPTIONS, "correct", "accepted_answers", *_PLAIN, *_WHYS),
    *("keep_order", "tags", "phrases", "sources", "checked"),
]
# A leading apostrophe is itself defused, so that removing one always restores the text.
_FORMULA = re.compile(r"[\t\r\n']|\s*+[=+\-@＝＋－＠]")


def is_own_header(header: Row) -> bool:
    """Whether the table is one that we exported."""
    return set(_names(header)) >= set(HEADER)


def to_cells(question: Question) -> list[str]:
    cells = {
        "topic": question.topic,
        "difficulty": question.difficulty,
        "question": question.prompt,
        "correct": ", ".join(question.key),
        "accepted_answers": _joined(question.answers),
        "keep_order": "yes" if question.keep_order else "no",
        "tags": " ".join(question.tags),
        "phrases": _joined(question.phrases),
        "sources": _joined(f"{source.title} {source.url}" for source in question.sources),
        "checked": question.checked.isoformat() if question.checked else "",
        **{name: getattr(question, name) for name in _PLAIN},
        **{name: option.text for name, option in zip(_OPTIONS, question.options, strict=False)},
        **{name: option.why for name, option in zip(_WHYS, question.options, strict=False)},
    }
    return [f"'{cell}" if _FORMULA.match(cell := cells.get(name, "")) else cell for name in HEADER]


def from_cells(header: Row, row: Row, default_topic: str) -> Question:
    cells = {name: _restored(row.raw(column)) for column, name in enumerate(_names(header))}
    texts = [cells[name].strip() for name in _OPTIONS]
    key = (
        WrittenKey(row.line, cells["correct"].strip(), texts).positions(KeyStyle.LETTER) if any(texts) else frozenset()
    )
    sources = [source.rpartition(" ") for source in _split(cells["sources"])]
    fields = {
        "id": "imported/draft",
        "topic": slug(cells["topic"]) or default_topic,
        "difficulty": cells["difficulty"].strip().lower() or "medium",
        "prompt": cells["question"],
        "options": [
            {"text": text, "correct": position in key, "why": cells[_WHYS[position]]}
            for position, text in enumerate(texts)
            if text
        ],
        "answers": _split(cells["accepted_answers"]),
        "keep_order": cells["keep_order"].strip() or False,
        "tags": [tag for tag in map(slug, cells["tags"].split()) if tag],
        "phrases": _split(cells["phrases"]),
        "sources": [{"title": title or url, "url": url} for title, _, url in sources],
        "checked": cells["checked"].strip() or None,
        **{name: cells[name] for name in _PLAIN},
    }
    return with_imported_id(Question.from_written(fields))


def _names(header: Row) -> list[str]:
    return [re.sub("[ -]", "_", cell.strip().lower()) for cell in header.cells]


def _restored(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell, 1) else cell


def _joined(items: Iterable[str]) -> str:
    return "|".join('"' + item.replace('"', '""') + '"' if re.search(r'[|"\r\n]', item) else item for item in items)


def _split(cell: str) -> list[str]:
    try:
        return [item.strip() for item in next(csv.reader([cell], delimiter="|")) if item.strip()]
    except csv.Error:
        raise UnusableError("Separate the items of a list with |, and quote any that has several lines.") from None
