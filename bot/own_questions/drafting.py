"""A question as the texts of a form, and back."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, get_args

from bot.content.formats.drafts import Draft, DraftOption, check_option_count, finish, slug
from bot.content.formats.keys import letters_in
from bot.content.formats.reading import UnusableError
from bot.content.questions import LETTERS, Difficulty, Question
from bot.errors import CoachError
from bot.own_questions.vetting import TOO_LONG, Fits
from bot.screens.screen import LONGEST_BLANK

DEFAULT_TOPIC = "general"
LABEL = re.compile(r"\s*\(?([A-Za-z])[.):](?:\s+|$)")
#: No form shows these, so an edit keeps them.
KEPT = ("recall", "id", "phrases", "sources", "checked", "author_id")


def texts_of(question: Question) -> dict[str, str]:
    options = {letter: question.option(letter) for letter in question.letters}
    return {
        "prompt": question.prompt,
        "options": "\n".join(f"{letter}. {option.text}" for letter, option in options.items()),
        "key": ", ".join(question.key) or "\n".join(question.answers),
        "explanation": question.explanation,
        "topic": question.topic,
        "difficulty": question.difficulty,
        "evidence": question.evidence,
        "trap": question.trap,
        "whys": "\n".join(f"{letter}. {option.why}" for letter, option in options.items() if option.why),
        "tags": ", ".join(question.tags),
    }


def written(texts: Mapping[str, str], fits: Fits) -> Question:
    return _finished(_filled(Draft(""), dict(texts)), {}, fits)


def edited(question: Question, texts: Mapping[str, str], fits: Fits) -> Question:
    """Only the blanks that were changed are read, so that a form never damages what it could not show in full."""
    shown = texts_of(question)
    changed = {name: text for name, text in texts.items() if text.strip() != shown[name][:LONGEST_BLANK].strip()}
    if not changed:
        return question
    if "options" in changed:
        changed.setdefault("key", shown["key"])
    draft = Draft(
        prompt=question.prompt,
        choices=[DraftOption(each.text, each.correct, each.why) for each in question.options],
        answers=question.answers,
        explanation=question.explanation,
        evidence=question.evidence,
        language=question.language,
        trap=question.trap,
        category=question.topic,
        difficulty=question.difficulty,
        tags=question.tags,
        keep_order=question.keep_order,
    )
    return _finished(_filled(draft, changed), {name: getattr(question, name) for name in KEPT}, fits)


def read_key(text: str, options: int) -> str:
    """The letters that someone typed, in order."""
    positions = letters_in(text)
    if not positions or max(positions) >= options:
        raise CoachError(f"Give the right answer by its letter, from A to {LETTERS[options - 1]}. For two, write A, C.")
    return "".join(LETTERS[position] for position in sorted(positions))


def _filled(draft: Draft, texts: dict[str, str]) -> Draft:
    difficulty = texts.get("difficulty", draft.difficulty).strip().lower() or "medium"
    if difficulty not in get_args(Difficulty):
        raise CoachError("The difficulty must be easy, medium or hard.")
    if texts.get("topic", "").strip() and not slug(texts["topic"]):
        raise CoachError("A topic needs letters from a to z, or digits.")
    draft = _with_options(draft, texts) if "key" in texts else draft
    return replace(
        draft,
        prompt=texts.get("prompt", draft.prompt),
        choices=_with_whys(draft, texts["whys"]) if "whys" in texts else draft.choices,
        explanation=texts.get("explanation", draft.explanation),
        evidence=texts.get("evidence", draft.evidence),
        trap=texts.get("trap", draft.trap),
        category=texts.get("topic", draft.category),
        difficulty=difficulty,
        tags=texts["tags"].split(",") if "tags" in texts else draft.tags,
    )


def _with_options(draft: Draft, texts: dict[str, str]) -> Draft:
    options = _options(texts["options"]) if "options" in texts else [each.text for each in draft.choices]
    if not options:
        return replace(draft, choices=(), answers=texts["key"].splitlines())
    try:
        check_option_count(len(options))
    except UnusableError as error:
        raise CoachError(f"{error} Write one option on each line.") from None
    key = read_key(texts["key"], len(options))
    # A reason is kept only while its option and that option's verdict stay the same.
    whys = {(each.text, each.correct): each.why for each in draft.choices}
    marked = [(text, letter in key) for letter, text in zip(LETTERS, options, strict=False)]
    return replace(draft, choices=[DraftOption(*each, whys.get(each, "")) for each in marked], answers=())


def _options(text: str) -> list[str]:
    """One a line, or else from one label such as `A.` to the next."""
    lines = [line for line in text.splitlines() if line.strip()]
    if not lines or not (first := LABEL.match(lines[0])) or first[1].upper() != "A":
        return [re.sub(r"^\s*[-•*] ", "", line).strip() for line in lines]
    labelled = _by_label(lines)
    if "".join(labelled) != "ABCDEFGHIJ"[: len(labelled)]:
        raise CoachError("Label the options A, B, C and so on, with no letter missing, or give them no labels.")
    return list(labelled.values())


def _with_whys(draft: Draft, text: str) -> list[DraftOption]:
    whys = _by_label([line for line in text.splitlines() if line.strip()])
    letters = LETTERS[: len(draft.choices)]
    if not whys.keys() <= set(letters):
        raise CoachError("Start each reason with the letter of its option, such as “B. It counts the bytes twice.”")
    return [replace(each, why=whys.get(letter, "")) for letter, each in zip(letters, draft.choices, strict=True)]


def _by_label(lines: list[str]) -> dict[str, str]:
    """A line with no label continues the one before."""
    found: dict[str, str] = {}
    letter = ""
    for line in lines:
        if label := LABEL.match(line):
            letter, line = label[1].upper(), line[label.end() :]
            if letter in found:
                raise CoachError(f"Two lines start with the label {letter}. Give each its own letter.")
        found[letter] = f"{found.get(letter, '')}\n{line}".strip()
    return found


def _finished(draft: Draft, kept: dict[str, Any], fits: Fits) -> Question:
    try:
        question = replace(finish(draft, DEFAULT_TOPIC), **kept)
    except UnusableError as error:
        raise CoachError(str(error)) from None
    if not fits(question):
        raise CoachError(TOO_LONG)
    return question
