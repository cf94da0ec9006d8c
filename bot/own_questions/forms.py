"""The form in which a question is written or edited."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal

from bot.content.questions import Question
from bot.own_questions.drafting import texts_of
from bot.screens.actions import Action
from bot.screens.screen import LONGEST_BLANK, Blank, Form

FormPart = Literal["main", "details"]


def _long(name: str, label: str, hint: str = "", *, required: bool = False) -> Blank:
    return Blank(name, label, hint=hint, long=True, required=required, most=LONGEST_BLANK)


PROMPT = _long("prompt", "Question", required=True)


OPTIONS = _long("options", "Options, one on each line", "2 to 6. I shuffle them when I ask")


EXPLANATION = _long("explanation", "Why it is right", "Name options by their words, since their letters change")


#: A form holds five blanks, so a question is edited in two parts.
PARTS: Mapping[FormPart, Sequence[Blank]] = {
    "main": (
        PROMPT,
        OPTIONS,
        _long(
            "key", "Right letter, or answers to type", "B, or A, C. With no options: one answer a line", required=True
        ),
        EXPLANATION,
        Blank("topic", "Topic", most=50),
    ),
    "details": (
        Blank("difficulty", "Difficulty", hint="easy, medium or hard", most=10),
        _long("whys", "Why each option is right or wrong", "B. It counts the bytes twice."),
        _long("trap", "The trap", "What makes a wrong option tempting"),
        _long("evidence", "Log or code to show with the question"),
        replace(_long("tags", "Tags, with commas between"), long=False),
    ),
}


def edit_form(action: Action, part: FormPart, question: Question | None = None) -> Form:
    texts = texts_of(question) if question else {}
    blanks = [replace(each, text=texts.get(each.name, "")) for each in PARTS[part]]
    return Form("Edit the question", action, blanks)
