"""The debrief, in three pages: what happened, the path taken, and an expert's."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from bot.content.questions import TOPICS, Source
from bot.modes.lab.actions import DebriefPage, ListLabs, ShowLabDebrief, StartLab
from bot.modes.lab.rows import PrivateLab
from bot.modes.lab.screens import title_of
from bot.modes.lab.views import LabView, StoredDebrief
from bot.screens.actions import Action
from bot.screens.links import LessonOn
from bot.screens.screen import Button, Screen, first_fitting
from bot.screens.templating import render

#: A long path keeps its clues, and then as many of its other lines as fit.
MOVES_SHOWN = (40, 25, 12, 0)


def lesson_on(topic: str, concept: str) -> list[Button]:
    return [Button("Lesson", LessonOn(topic, concept))] if topic in TOPICS else []


def debrief_screen(
    title: str,
    debrief: StoredDebrief,
    page: DebriefPage,
    turn_to: Callable[[DebriefPage], Action],
    onward: Sequence[Button],
    *,
    note: str = "",
    whose: str = "Your",
) -> Screen:
    pages: dict[DebriefPage, str] = {"cause": "What happened", "yours": f"{whose} path", "expert": "Expert's path"}
    tabs = [
        Button(label, turn_to(each), "primary")
        for each, label in pages.items()
        if each != page and (each != "yours" or debrief["path"])
    ]
    shown = {"debrief": debrief, "sources": [Source.from_stored(each) for each in debrief["sources"]], "note": note}
    return first_fitting(
        Screen(
            f"{'Debrief' if page == 'cause' else pages[page]} · {title}",
            render(f"lab/debrief_{page}", moves=_moves(debrief, most), **shown),
            tone="explain",
            rows=[row for row in (tabs, onward) if row],
        )
        for most in MOVES_SHOWN
    )


def ended_screen(session: PrivateLab, page: DebriefPage = "cause") -> Screen:
    view = session.view
    if session.sealed_until or not session.debrief:
        body = render("lab/ended", session=session, verdict=session.debrief and session.debrief["verdict"])
        return Screen(title_of(session), body, rows=[[Button("Other labs", ListLabs(), "primary")]])
    onward = [*lesson_for(view), Button("Try again", StartLab(session.lab_id)), Button("Next lab", ListLabs())]
    return debrief_screen(view.title, session.debrief, page, partial(ShowLabDebrief, session.token), onward)


def lesson_for(view: LabView) -> list[Button]:
    return lesson_on(view.topic, view.concept)


def _moves(debrief: StoredDebrief, most: int) -> list[tuple[int, StoredDebrief]]:
    """The lines to show, with their numbers."""
    numbered = list(enumerate(debrief["path"], 1))
    clues = sum(bool(move["clue"]) for _, move in numbered)
    telling_first = sorted(numbered, key=lambda each: (not each[1]["clue"], not each[1]["ruled_out"]))
    return sorted(telling_first[: max(most, clues)], key=lambda each: each[0])
