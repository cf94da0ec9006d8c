"""A behavioural or past-work question, which a member answers with a story of their own."""

from __future__ import annotations

from typing import Annotated

from bot.content.model import Limits, Model
from bot.content.questions import Difficulty, Slug, Source, Text


class StoryQuestion(Model):
    """A behavioural or past-work question. It has no key."""

    id: Slug
    title: Annotated[Text, Limits(max_length=45)]
    """Names it in a menu, and heads its form."""
    difficulty: Difficulty = "medium"
    """An easy one needs the least experience."""
    prompt: Text
    listening_for: Annotated[tuple[Text, ...], Limits(min_length=2)]
    """What the interviewer hopes to hear."""
    follow_ups: Annotated[tuple[Text, ...], Limits(min_length=2)]
    measure: Text
    """What a result could count. It follows “Try: ”."""
    sources: Annotated[tuple[Source, ...], Limits(min_length=1)]
