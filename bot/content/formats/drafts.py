"""A question as a reader found it, and how it becomes a Question."""

import hashlib
import json
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from textwrap import dedent

from bot.content.formats.decoding import printable
from bot.content.formats.markup import code_language, split_code
from bot.content.formats.reading import UnusableError
from bot.content.questions import LETTERS, Difficulty, Question

_DIFFICULTIES: dict[str, Difficulty] = {
    "easy": "easy",
    "beginner": "easy",
    "basic": "easy",
    "hard": "hard",
    "difficult": "hard",
    "advanced": "hard",
    "expert": "hard",
}
_CATCH_ALL = re.compile(
    r"\b(?:the|of|all|any|none|both) (?:above|below)\b|\b(?:above|previous|preceding) (?:answer|option|choice|stat)"
    r"|\b(?:all|none|both|neither|any|either) of (?:these|them|those|the (?:other|mention|answer|option|choice|listed))"
    r"|^(?:both|neither)\W?$|\banteriores\b|\bci-dessus\b|\boben genannten\b",
    re.IGNORECASE,
)
_NAMES_A_POSITION = re.compile(
    r"\b(?i:option|answer|choice)s? (?:is )?\(?(?:[A-F1-6]\b|[a-f]\))"
    r"|\b(?i:first|second|third|fourth|last) (?i:two |three )?(?i:option|answer|choice)"
)
_LISTS_POSITIONS = re.compile(
    r"(?<![\w'])[A-Fa-f]\)?(?:,| and| or| nor| y| ?&) \(?[A-Fa-f](?![\w'+#])|\b(?i:both) \(?[1-6]\b"
    r"|^(?i:only )?[1-6](?:, ?[1-6])* (?:and|&) [1-6]\b|^(?i:only) [A-F]$|^[A-F] only$"
)
OWN_LABEL = re.compile(r"\(?([A-Fa-f])[.)]\s+(?=\S)")


@dataclass(frozen=True)
class DraftOption:
    """An option as a reader found it."""

    text: str
    correct: bool = False
    why: str = ""


@dataclass(frozen=True)
class Draft:
    """A question as a reader found it, not yet cleaned or checked."""

    prompt: str
    choices: Sequence[DraftOption] = ()
    answers: Sequence[str] = ()
    explanation: str = ""
    evidence: str = ""
    language: str = ""
    trap: str = ""
    category: str = ""
    difficulty: str = ""
    tags: Sequence[str] = ()
    keep_order: bool = False


def true_or_false(truth: bool, why_true: str = "", why_false: str = "") -> list[DraftOption]:
    return [DraftOption("True", truth, why_true), DraftOption("False", not truth, why_false)]


def with_distractors(right: Iterable[str], wrong: Iterable[str]) -> list[DraftOption]:
    """Options from a file that lists the key apart, in an order that does not give it away if it has to be kept."""
    choices = [DraftOption(text, True) for text in right] + [DraftOption(text) for text in wrong if text.strip()]
    if _is_true_or_false(choices):
        return sorted(choices, key=lambda choice: choice.text.casefold(), reverse=True)
    if _order_matters(choices):
        return sorted(choices, key=lambda choice: (bool(_CATCH_ALL.search(choice.text)), choice.text))
    return choices


def slug(text: str) -> str:
    plain = "".join(letter for letter in unicodedata.normalize("NFKD", text[:200]) if not unicodedata.combining(letter))
    return "-".join(re.findall(r"[a-z0-9]+", plain.casefold()))[:50].strip("-")


def normalised(text: str) -> str:
    """Letter case stays, because `CO` and `Co` are different answers."""
    return " ".join(_composed(text).split())


def quoted(text: str) -> str:
    """A short excerpt of the file, for a message."""
    text = " ".join(printable(text[:200]).split())
    return f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”"


def fingerprint(question: Question) -> str:
    """The same for questions that differ only in spacing, the order of their options, or their commentary."""
    content = [
        normalised(question.prompt),
        question.evidence.strip(),
        sorted((normalised(option.text), option.correct) for option in question.options),
        sorted(normalised(answer) for answer in question.answers),
    ]
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:16]


def wording(question: Question) -> str:
    """As `fingerprint`, but the same whatever the key."""
    texts = sorted(normalised(option.text) for option in question.options)
    content = [normalised(question.prompt), question.evidence.strip(), texts]
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:16]


def with_imported_id(question: Question) -> Question:
    """The id comes from the content, so a second import gives the same one."""
    return replace(question, id=f"imported/{fingerprint(question)}")


def finish(draft: Draft, default_topic: str) -> Question:
    """Cleans and checks a draft. Raises UnusableError if it makes no question."""
    prompt, code = split_code(_clean(draft.prompt))
    if not prompt and not code:
        raise UnusableError("The question has no text.")
    _check_choices(draft.choices)
    answers = tuple(dict.fromkeys(filter(None, map(_clean, draft.answers))))
    if not draft.choices and not answers:
        raise UnusableError("The question has no options and no answer.")
    choices = _without_own_labels(draft.choices)
    commentary = " ".join([draft.explanation, *(choice.why for choice in choices)])
    ordered = draft.keep_order or _order_matters(choices) or bool(_NAMES_A_POSITION.search(commentary))
    written = {
        "id": "imported/draft",
        "topic": slug(draft.category) or default_topic,
        "difficulty": _DIFFICULTIES.get(draft.difficulty.strip().casefold(), "medium"),
        "prompt": prompt or code,
        "evidence": "\n\n".join(filter(None, [code if prompt else "", printable(draft.evidence).strip("\n")])),
        "language": code_language(draft.prompt) if prompt and code else draft.language,
        "options": [{"text": _clean(each.text), "correct": each.correct, "why": _clean(each.why)} for each in choices],
        "answers": answers,
        "keep_order": bool(choices) and ordered,
        "explanation": _clean(draft.explanation),
        "trap": _clean(draft.trap),
        "tags": tuple(dict.fromkeys(filter(None, map(slug, draft.tags)))),
    }
    return with_imported_id(Question.from_written(written))


def check_option_count(count: int) -> None:
    if count == 1:
        raise UnusableError("The question has only one option; it needs at least two.")
    if count > len(LETTERS):
        raise UnusableError(f"The question has {count} options; a card holds at most {len(LETTERS)}.")


def _composed(text: str) -> str:
    """Piece by piece, because normalising a long run of accents takes quadratic time."""
    return text if text.isascii() else re.sub(r"\S.{0,199}(?!\S)|\S{1,200}", _compose, text)


def _compose(piece: re.Match[str]) -> str:
    return unicodedata.normalize("NFC", piece[0])


def _clean(text: str) -> str:
    return dedent(_composed(printable(text)).replace("\xa0", " ")).strip()


def _check_choices(choices: Sequence[DraftOption]) -> None:
    check_option_count(len(choices))
    right = {_clean(choice.text) for choice in choices if choice.correct}
    wrong = {_clean(choice.text) for choice in choices if not choice.correct}
    if "" in right | wrong:
        raise UnusableError("An option has no text.")
    if choices and not right:
        raise UnusableError("No option is marked as correct.")
    if choices and not wrong:
        raise UnusableError("Every option is marked as correct; at least one must be wrong.")
    if both := right & wrong:
        raise UnusableError(f"Identical options: {quoted(min(both))} is both right and wrong.")


def _without_own_labels(choices: Sequence[DraftOption]) -> Sequence[DraftOption]:
    """`A. Paris` would contradict the letter that it gets on a shuffled card."""
    labels = [label for choice in choices if (label := OWN_LABEL.match(choice.text))]
    if "".join(label[1].upper() for label in labels) != LETTERS[: len(choices)]:
        return choices
    return [replace(choice, text=choice.text[label.end() :]) for choice, label in zip(choices, labels, strict=True)]


def _is_true_or_false(choices: Sequence[DraftOption]) -> bool:
    texts = {choice.text.strip(" .").casefold() for choice in choices}
    return texts in ({"true", "false"}, {"yes", "no"}, {"verdadero", "falso"}, {"vrai", "faux"}, {"wahr", "falsch"})


def _order_matters(choices: Sequence[DraftOption]) -> bool:
    texts = [choice.text.strip() for choice in choices]
    return (
        _is_true_or_false(choices)
        or [text.upper() for text in texts] == list(LETTERS[: len(texts)])
        or any(pattern.search(text) for text in texts for pattern in (_CATCH_ALL, _NAMES_A_POSITION, _LISTS_POSITIONS))
    )
