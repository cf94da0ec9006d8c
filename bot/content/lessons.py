"""A lesson: one idea, taught in a few phone screens and then checked."""

from __future__ import annotations

from typing import Annotated

from bot.content.model import Limits, Model
from bot.content.questions import QuestionId, Slug, Source, Text

#: For a lesson with its checks. It is assumed, and not measured.
LESSON_MINUTES = 8


class Diagram(Model):
    """What people would draw on a whiteboard, as fixed-width text."""

    drawing: Annotated[str, Limits(min_length=1)]
    caption: Text
    """Says in words what the drawing shows."""


class WorkedExample(Model):
    """The lesson's idea applied to real numbers or real output."""

    text: Text
    evidence: str = ""
    """Real output or a calculation, shown in a fixed-width block."""
    conclusion: str = ""
    """Shown after the evidence."""


class Lesson(Model):
    """The unit of the course. It teaches concepts, which questions, drills, steps and labs name as their first tag."""

    id: Slug
    title: Text
    topic: Slug
    needs: tuple[Slug, ...] = ()
    """The lessons to take first."""
    concepts: Annotated[tuple[Slug, ...], Limits(min_length=1)]
    terms: tuple[Text, ...] = ()
    """The glossary terms that lead here."""
    idea: Text
    diagram: Diagram | None = None
    example: WorkedExample
    mistake: Text
    say: Text
    """How to say it in an interview."""
    checks: Annotated[tuple[QuestionId, ...], Limits(min_length=3, max_length=3)]
    """Questions that follow it."""
    sources: Annotated[tuple[Source, ...], Limits(min_length=1)]
