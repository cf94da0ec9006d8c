"""What a member sees of a programme."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import ceil

from bot.content.lessons import LESSON_MINUTES
from bot.outbox import NO_SERVER
from bot.programme.actions import (
    JoinProgramme,
    LeaveProgramme,
    OfferPaper,
    ShowCalendar,
    SignUp,
    StartPaper,
)
from bot.programme.calendar import Programme
from bot.programme.members import Participation
from bot.programme.papers import COMMON, paper_title
from bot.programme.scores import CLOSING, FEWEST_ANSWERED, OPENING, PaperScore, member_change
from bot.screens.links import OpenLesson, ShowHome, ShowPairing, ShowProgramme, ShowScores, ShowSharing
from bot.screens.screen import MENU_ITEMS, Button, Menu, MenuItem, Screen
from bot.screens.templating import render
from bot.sessions import Visit


def heading(programme: Programme) -> str:
    if programme.state != "ended" and (week := programme.this_week):
        return f"Week {week.number} of {len(programme.weeks)} · {week.theme}"
    return f"{programme.track.title} in {len(programme.weeks)} weeks"


def programme_screen(mine: Participation, visit: Visit, note: str = "") -> Screen:
    programme, token = mine.programme, mine.programme.token
    body = render(
        "programme/member", mine=mine, programme=programme, note=note, lesson_minutes=LESSON_MINUTES, title=paper_title
    )
    looks = [Button("Calendar", ShowCalendar(token)), *[Button("My scores", ShowScores(token))] * bool(mine.scores)]
    rows: list[Sequence[Button] | Menu]
    if programme.state == "ended":
        rows = [[*looks[1:], Button("Home", ShowHome())]]
    elif not mine.joined:
        rows = [[Button("Join", JoinProgramme(token), "primary"), *looks]]
    else:
        leaving = [Button("Home", ShowHome()), Button("Leave", LeaveProgramme(token))]
        rows = [_next_steps(mine), *_lesson_menu(mine), _with_others(visit), [*looks, *leaving]]
    return Screen(heading(programme), body, programme.track.title, "ask", [row for row in rows if row])


def calendar_screen(programme: Programme) -> Screen:
    body = render("programme/calendar", programme=programme)
    return Screen(f"Calendar · {programme.track.title}", body, tone="explain", rows=[[_back(programme)]])


def paper_screen(programme: Programme, name: str) -> Screen:
    questions = len(programme.forms[0])
    minutes, fewest = COMMON.time_for(questions).seconds // 60, ceil(FEWEST_ANSWERED * questions)
    body = render("programme/paper", name=name, questions=questions, minutes=minutes, fewest=fewest)
    buttons = [Button("Start the test", StartPaper(programme.token, name), "primary"), _back(programme, "Not now")]
    return Screen(paper_title(name), body, tone="ask", rows=[buttons])


def scores_screen(programme: Programme, scores: Mapping[str, PaperScore]) -> Screen:
    order = [OPENING, *(str(week.number) for week in programme.weeks), CLOSING]
    ended = {name: scores[name] for name in order if name in scores and scores[name].ended}
    body = render("programme/scores", programme=programme, scores=ended, change=member_change(ended), title=paper_title)
    return Screen("Your scores", body, "Only you can see these", "explain", [[_back(programme)]])


def paper_button(programme: Programme, name: str, *, primary: bool = True) -> Button:
    """A checkpoint is short, so it starts at once."""
    action = OfferPaper if name in (OPENING, CLOSING) else StartPaper
    return Button(paper_title(name), action(programme.token, name), "primary" if primary else "secondary")


def _next_steps(mine: Participation) -> list[Button]:
    programme = mine.programme
    buttons = [paper_button(programme, name, primary=not at) for at, name in enumerate(mine.papers[:2])]
    if lesson := mine.next_lesson:
        buttons.append(Button("Next lesson", OpenLesson(lesson.id), "secondary" if buttons else "primary"))
    if week := programme.next_meeting:
        label = "Cancel my sign-up" if mine.signed_up else "Sign up for the meeting"
        buttons.append(Button(label, SignUp(programme.token, week.number, not mine.signed_up)))
    return buttons


def _lesson_menu(mine: Participation) -> list[Menu]:
    items = [MenuItem(each.title, OpenLesson(each.id), "This week") for each in mine.lessons]
    items += [MenuItem(each.title, OpenLesson(each.id), "To catch up") for each in mine.missed]
    return [Menu("Open a lesson", items[:MENU_ITEMS])] if items else []


def _with_others(visit: Visit) -> list[Button]:
    if visit.server_id == NO_SERVER:
        return []
    return [Button("Weekly pairs", ShowPairing()), Button("Activity sharing", ShowSharing())]


def _back(programme: Programme, label: str = "My programme") -> Button:
    return Button(label, ShowProgramme(programme.token))
