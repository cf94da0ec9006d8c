"""What a war room posts: a vote, the output, and at last the debrief."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from bot.games import Game
from bot.modes.lab.actions import (
    AskForProposal,
    DebriefPage,
    ProposeCause,
    ProposeLine,
    ShowRoomDebrief,
    ShowRoomOutput,
    StartLab,
)
from bot.modes.lab.debrief_screens import debrief_screen, lesson_for
from bot.modes.lab.shared_screens import terminal, text_file, whole_output_buttons
from bot.modes.lab.views import LabView
from bot.modes.lab.war_room.proposals import LONGEST_PROPOSAL
from bot.modes.lab.war_room.rooms import MOST_LINES, RoomPlan
from bot.results import ENDINGS
from bot.rounds.views import Card
from bot.screens.screen import Blank, Button, Form, Screen
from bot.screens.templating import render

ROOM_ENDINGS = {**ENDINGS, "unanswered": "Ended, since the votes stopped."}


def vote_screen(card: Card, controls: Sequence[Button]) -> Screen:
    """`controls` are those of any live game."""
    proposing = [
        Button("Propose a command", AskForProposal(card.token), "primary"),
        Button("Name the cause", ProposeCause(card.token), "success"),
    ]
    body = render("lab/vote", card=card, question=card.question, proposers=card.framing.proposers)
    return Screen(card.framing.heading, body, tone="ask", rows=[] if card.closed else [proposing, controls])


def proposal_form(token: str, view: LabView) -> Form:
    blank = Blank("line", f"Command on {view.host}", hint="The channel sees it, with your name", most=LONGEST_PROPOSAL)
    return Form("Propose a command", ProposeLine(token), [blank], render("lab/ticket", view=view, history=False))


def room_output_screen(payload: Mapping[str, Any]) -> Screen:
    view, step = LabView.from_stored(payload["view"]), payload["step"]
    assert view.last, "a line was run"
    buttons = whole_output_buttons(view.last, ShowRoomOutput(payload["token"], step, 0))
    body = render("lab/room_output", tally=payload["tally"], output=terminal(view.last))
    file = text_file(f"output-{step}", payload["exact"])
    return Screen("", body, view.clock, rows=[buttons] if buttons else [], attachment=file)


def room_debrief_screen(game: Game, token: str, page: DebriefPage = "cause") -> Screen | None:
    """None for a room in which nothing was run."""
    plan = RoomPlan.from_stored(game.plan)
    if not (plan.view and plan.debrief and plan.run.commands):
        return None
    note = "" if plan.view.solved else ROOM_ENDINGS.get(game.ending or "", f"A war room has {MOST_LINES} commands.")
    onward = [*lesson_for(plan.view), Button("Try it alone", StartLab(plan.lab_id))]
    turn_to = partial(ShowRoomDebrief, token)
    return debrief_screen(plan.view.title, plan.debrief, page, turn_to, onward, note=note, whose="Our")
