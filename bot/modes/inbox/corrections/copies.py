"""Carrying a correction over to other copies of its question."""

from __future__ import annotations

from dataclasses import replace

from bot.content.formats.drafts import normalised
from bot.content.questions import Question

COMMENTARY = ("explanation", "trap", "phrases", "sources", "checked", "recall")


def in_order_of(shown: Question, corrected: Question) -> Question:
    """The correction as it applies to another copy of the question, whose options may be in another order."""
    by_text = {normalised(each.text): each for each in corrected.options}
    options = tuple(replace(by_text[normalised(each.text)], text=each.text) for each in shown.options)
    commentary = {name: getattr(corrected, name) for name in COMMENTARY}
    return replace(shown, options=options, **commentary)
