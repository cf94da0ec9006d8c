"""A programme's posts, drawn as they are sent. None of them names a member."""

from __future__ import annotations

from sqlalchemy import Connection

from bot.catalog import Catalog
from bot.modes.daily.scheduling import get_daily
from bot.outbox import Post
from bot.programme.actions import JoinProgramme, SignUp
from bot.programme.calendar import Programme, ProgrammeWeek
from bot.programme.member_screens import paper_button
from bot.programme.members import signed_up
from bot.programme.papers import CHECKPOINT_QUESTIONS
from bot.programme.rows import find_programme
from bot.programme.scores import CLOSING, OPENING, SMALLEST_GROUP, group_change
from bot.screens.links import ShowHome, ShowPairing, ShowProgramme, ShowScores
from bot.screens.screen import Button, Screen
from bot.screens.templating import render
from bot.store.tables.programmes import programmes

NEWS = {
    "paused": "The programme is paused",
    "resumed": "The programme goes on",
    "moved": "The programme has moved",
    "changed": "The programme has changed",
}


def channel_post(db: Connection, catalog: Catalog, post: Post) -> Screen | None:
    """None for a post that waited, and that the programme has since left behind."""
    programme, about = find_programme(db, programmes.c.token == post.payload["token"]), post.payload["about"]
    number = post.payload["week"]
    if not programme or (programme.state == "ended" and about != "ended"):
        return None
    match about:
        case "planned":
            return _planned(programme)
        case "week":
            return _week(db, catalog, programme, programme.week(number))
        case "meeting" | "missed":
            body = render(f"programme/{about}", programme=programme, week=programme.week(number))
            return Screen(f"Week {number} meeting", body, tone="ask")
        case "checkpoint":
            return _checkpoint(programme, number)
        case "ended":
            return _ended(db, programme)
        case _:
            body = render("programme/news", programme=programme, about=about, changes=post.payload.get("changes", ()))
            return Screen(NEWS[about], body, rows=[[Button("My programme", ShowProgramme(programme.token))]])


def reminder_post(db: Connection, post: Post) -> Screen | None:
    """None if the member has withdrawn, or the meeting has moved."""
    programme, number = find_programme(db, programmes.c.token == post.payload["token"]), post.payload["week"]
    week = programme.next_meeting if programme else None
    if not programme or not week or (week.number, week.meeting_state) != (number, "reminded"):
        return None
    if post.channel_id not in signed_up(db, programme, number):
        return None
    place = f"https://discord.com/channels/{programme.server_id}/{programme.channel_id}"
    body = render("programme/reminder", programme=programme, week=week)
    footer = "You signed up for this meeting. I remind you of no other unless you ask."
    return Screen(f"Week {number} meeting · {week.theme}", body, footer, "ask", [[Button("Go there", url=place)]])


def _planned(programme: Programme) -> Screen:
    title = f"{programme.track.title} in {len(programme.weeks)} weeks"
    buttons = [Button("Join", JoinProgramme(programme.token), "primary")]
    return Screen(title, render("programme/planned", programme=programme), tone="ask", rows=[buttons])


def _week(db: Connection, catalog: Catalog, programme: Programme, week: ProgrammeWeek) -> Screen:
    lessons = [catalog.course.lessons[each] for each in week.lessons if each in catalog.course.lessons]
    daily, token = get_daily(db, programme.server_id), programme.token
    body = render("programme/week", programme=programme, week=week, lessons=lessons, daily=daily)
    buttons = [Button("Take part", JoinProgramme(token), "primary")]
    if week.number in (1, len(programme.weeks)):
        buttons.append(paper_button(programme, OPENING if week.number == 1 else CLOSING, primary=False))
    company = [Button("Weekly pairs", ShowPairing())]
    if week == programme.next_meeting:
        company.insert(0, Button("Sign up for the meeting", SignUp(token, week.number, True)))
    title = f"Week {week.number} of {len(programme.weeks)} · {week.theme}"
    return Screen(title, body, programme.track.title, "ask", [buttons, company])


def _checkpoint(programme: Programme, number: int) -> Screen:
    last = number == len(programme.weeks)
    body = render("programme/checkpoint", programme=programme, number=number, questions=CHECKPOINT_QUESTIONS)
    title = "Last call for the closing test" if last else f"Week {number} checkpoint · {programme.week(number).theme}"
    return Screen(title, body, tone="ask", rows=[[paper_button(programme, CLOSING if last else str(number))]])


def _ended(db: Connection, programme: Programme) -> Screen:
    """The group's figures are given here alone. Given twice, their difference could show one member's score."""
    group = group_change(db, programme) if programme.weeks[-1].opened else None
    daily = get_daily(db, programme.server_id)
    body = render("programme/ended", programme=programme, group=group, fewest=SMALLEST_GROUP, daily=daily)
    buttons = [Button("My scores", ShowScores(programme.token), "primary"), Button("What next", ShowHome())]
    return Screen("The programme is over", body, programme.track.title, "good", [buttons])
