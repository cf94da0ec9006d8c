"""Choosing a scenario."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from bot.modes.interview.actions import InvitePartner, ShowPicker, StartForGroup
from bot.modes.interview.listing import Offer
from bot.modes.interview.weekly import FIRST_SCENARIO
from bot.screens.actions import encode
from bot.screens.links import StartSolo
from bot.screens.screen import Button, Menu, MenuItem, Screen
from bot.screens.templating import plural, render

#: The most that a menu holds.
PAGE = 25
LEVELS = {"beginner": "Beginner", "mid": "Mid-level", "senior": "Senior", "staff": "Staff"}
#: What the choice of a scenario completes.
Start = StartForGroup | StartSolo | InvitePartner
TITLES = {
    StartForGroup: "An interview for this channel",
    StartSolo: "A solo interview",
    InvitePartner: "A pair interview",
}
COMPLETED = {StartForGroup: "completed here", StartSolo: "completed", InvitePartner: "completed by you"}


def picker_screen(offers: Sequence[Offer], start: Start, page: int = 0) -> Screen:
    pages = -(-len(offers) // PAGE)
    page %= pages
    shown = offers[page * PAGE : (page + 1) * PAGE]
    begun = [each for each in offers if isinstance(start, StartSolo) and each.unfinished is not None]
    latest = [("Continue", each.scenario) for each in begun if each.unfinished == 0]
    first = [("Start", each.scenario) for each in offers if _comes_first(each, start)]
    buttons = [
        Button(f"{verb}: {scenario.title}", replace(start, scenario_id=scenario.id), "primary")
        for verb, scenario in [*latest, *first]
    ]
    if pages > 1:
        buttons.append(Button("More scenarios", ShowPicker(page + 1, encode(start))))
    menu = Menu("Choose a scenario", [_item(each, start, each in begun) for each in shown])
    body = render("interview/picker", offers=offers, levels=LEVELS, done=COMPLETED[type(start)])
    footer = f"Page {page + 1} of {pages}" if pages > 1 else ""
    return Screen(TITLES[type(start)], body, footer, "ask", [menu, buttons] if buttons else [menu])


def _comes_first(offer: Offer, start: Start) -> bool:
    if isinstance(start, StartForGroup):
        return offer.scenario.id == FIRST_SCENARIO and not offer.completed
    return offer.suggested


def _item(offer: Offer, start: Start, begun: bool) -> MenuItem:
    scenario = offer.scenario
    facts = [LEVELS[scenario.level], "open design" if scenario.is_open_design else scenario.area, _length(offer)]
    facts = ["Kept for your weekly pair"] * offer.kept + facts
    facts += ["branching"] * scenario.branches + ["completed"] * offer.completed + ["in progress"] * begun
    sign = "⏸️ " if begun else "✅ " * offer.completed
    return MenuItem(sign + scenario.title, replace(start, scenario_id=scenario.id), " · ".join(facts))


def _length(offer: Offer) -> str:
    fewest, most = offer.scenario.fewest_steps, offer.scenario.most_steps
    if offer.scenario.is_open_design:
        return "30 to 45 minutes"
    return plural(most, "step") if fewest == most else f"{fewest} to {most} steps"
