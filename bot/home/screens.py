"""The welcome, the home screen and readiness."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from bot.content.tracks import TRACKS, Track
from bot.goals.dates import spelt
from bot.goals.rows import DEFAULT_MINUTES
from bot.home.actions import ChooseRole, EditGoal, GoTo, OfferPlacement, PastePosting
from bot.home.day import Day, best_task, lesson_task
from bot.home.overview import Overview
from bot.home.places import PLACEMENT, PLACES
from bot.programme.member_screens import paper_button
from bot.programme.members import Participation
from bot.readiness.estimates import FEWEST_ANSWERS, READY
from bot.readiness.learners import Learner
from bot.screens.actions import Action
from bot.screens.links import FinishPlacement, ShowHome, ShowProgramme, StartPractice
from bot.screens.screen import Button, Menu, MenuItem, Screen
from bot.screens.templating import render, spaced
from bot.tasks import StudyTask

SIGNS = {"unknown": "⚪", "starting": "🔴", "on the way": "🟡", "ready": "🟢"}
#: How many areas get a button that raises them.
MOST_RAISED = 3


def welcome_screen(mine: Participation | None) -> Screen:
    others = [Button("Paste a job posting", PastePosting()), Button("Just practise", StartPractice("mixed"))]
    # With no goal, "My goal" would only lead back here.
    elsewhere = _places_menu(key for key in PLACES if key != "goal")
    return Screen(
        "Welcome to Rank Zero",
        render("home/welcome", mine=mine),
        "1 of 3",
        "ask",
        [role_menu("Choose a role or an exam", ChooseRole), [*_programme_buttons(mine), *others], elsewhere],
    )


def date_screen(track: Track) -> Screen:
    buttons = [Button("Set a date", EditGoal(True), "primary"), Button("No date yet", OfferPlacement())]
    return Screen(track.title, render("home/date", minutes=DEFAULT_MINUTES), "2 of 3", "ask", [buttons])


def placement_screen() -> Screen:
    buttons = [Button("Find my level", PLACEMENT, "primary"), Button("Start from the basics", ShowHome())]
    return Screen(
        "Where shall we start?", render("home/placement", questions=PLACEMENT.limit), "3 of 3", "ask", [buttons]
    )


def home_screen(overview: Overview) -> Screen:
    goal, day, mine = overview.goal, overview.day, overview.programme
    days_left = goal.days_left(overview.state.now)
    body = render("home/home", goal=goal, day=day, date=goal.day and spelt(goal.day), days_left=days_left, mine=mine)
    buttons = [main_button(day), *_programme_buttons(mine)]
    if mine and mine.due_test:
        buttons = [paper_button(mine.programme, mine.due_test), *(replace(each, style="secondary") for each in buttons)]
    rows: list[Sequence[Button] | Menu] = [buttons, _places_menu(PLACES)]
    if not day.to_do:
        return Screen(goal.track.title, body, tone="good", rows=rows)
    return Screen(goal.track.title, body, "Times are estimates", "ask", rows)


def readiness_screen(learner: Learner, offered: list[StudyTask], placement: FinishPlacement | None = None) -> Screen:
    weights = learner.track.weights
    areas = {area: learner.areas[area] for area in weights}
    unready = [area for area, each in areas.items() if each.verdict != "ready"]
    neediest = sorted(unready, key=lambda area: weights[area] * (areas[area].share - 1))[:MOST_RAISED]
    raising = {area: _what_raises(learner, area, offered) for area in neediest}
    # Two areas can wait on one lesson, and Discord refuses a message in which two buttons have one id.
    raised = {task.action: [spaced(area) for area in raising if raising[area] == task] for task in raising.values()}
    buttons = [Button(f"Raise {' and '.join(names)}", action) for action, names in raised.items()]
    unknown = [spaced(area) for area, each in areas.items() if each.verdict == "unknown"]
    body = render(
        "home/readiness",
        areas=areas,
        unknown=unknown,
        raising=raising,
        signs=SIGNS,
        overall=learner.overall,
        placement=placement,
    )
    footer = (
        "From first tries, recall after a day, labs and interviews. An answer repeated after its key counts for little."
    )
    rows = [[Button("Home", ShowHome(), "primary")], *filter(None, [buttons])]
    heading = "Placement finished" if placement else "Readiness"
    return Screen(f"{heading} · {learner.track.title}", body, footer, "explain", rows)


def help_screen() -> Screen:
    return Screen("Rank Zero", render("home/help"), tone="ask", rows=[[Button("Start", ShowHome(), "primary")]])


def main_button(day: Day) -> Button:
    if not day.to_do:
        return Button("Practise more", StartPractice("mixed"))
    task = day.to_do[0]
    return Button(
        f"Start {task.title}" if task.kind == "practice" else f"Start the {task.kind}", task.action, "primary"
    )


def role_menu(placeholder: str, choose: Callable[[str], Action], chosen: Track | None = None) -> Menu:
    def about(track: Track) -> str:
        return ", ".join(map(spaced, list(track.weights)[:4]))

    return Menu(
        placeholder, [MenuItem(each.title, choose(each.id), about(each), each is chosen) for each in TRACKS.values()]
    )


def _places_menu(keys: Iterable[str]) -> Menu:
    return Menu("Something else", [MenuItem(PLACES[key].label, GoTo(key), PLACES[key].description) for key in keys])


def _programme_buttons(mine: Participation | None) -> list[Button]:
    if not mine:
        return []
    return [Button("My programme" if mine.joined else "See the programme", ShowProgramme(mine.programme.token))]


def _what_raises(learner: Learner, area: str, offered: list[StudyTask]) -> StudyTask:
    """A lesson while the area is weak; then doing, if they have not; and otherwise more first tries."""
    readiness, lesson = learner.areas[area], learner.next_lesson(area)
    if lesson and readiness.share < READY and readiness.verdict != "unknown":
        return lesson_task(lesson)
    fresh = best_task(learner, (task for task in offered if task.topic == area and not task.done_at))
    if fresh and learner.track.job and readiness.first_tries >= FEWEST_ANSWERS and not readiness.practical:
        return fresh
    return StudyTask("practice", "5 new questions", 8, StartPractice("new", 5, area))
