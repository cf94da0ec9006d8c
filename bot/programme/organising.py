"""What an organiser can do to a programme that is under way. Repeating any of it changes nothing."""

from __future__ import annotations

from dataclasses import replace
from datetime import date, datetime

from sqlalchemy import Connection

from bot.errors import CoachError
from bot.modes.inbox.warnings import warn_organisers
from bot.programme.calendar import WEEK, Programme
from bot.programme.posts import announce
from bot.programme.rows import current_programme, programme_to_change, save_programme
from bot.programme.running import finish
from bot.programme.themes import start_daily, stop_daily

CHANNEL_GONE = (
    "The programme's channel was deleted, so I have paused it. "
    "Choose another with `/setup programme channel:`, then press Resume"
)


def pause(db: Connection, server_id: int, token: str, now: datetime) -> Programme:
    programme = programme_to_change(db, server_id, token)
    if programme.state == "running":
        announce(db, programme, "paused", now)
    return _rest(db, programme, now)


def resume(db: Connection, server_id: int, token: str, now: datetime) -> Programme:
    programme = programme_to_change(db, server_id, token)
    if programme.state == "running":
        return programme
    before, programme = programme, resumed(programme, now)
    if programme.owns_daily:
        start_daily(db, programme, now)
    announce(db, programme, "resumed", now, before=before)
    return save_programme(db, programme, now)


def resumed(programme: Programme, now: datetime) -> Programme:
    """Moved by the fewest whole weeks with which no meeting is lost, and no week passes unseen."""
    while any(week.meeting_ahead and programme.meets_at(week.number) <= now for week in programme.weeks) or any(
        not week.checkpoint_open and programme.ends_at(week.number) <= now for week in programme.weeks
    ):
        programme = moved(programme, programme.starts_on + WEEK)
    return replace(programme, state="running")


def shift(db: Connection, server_id: int, token: str, starts_on: date, now: datetime) -> Programme:
    """Move all that is still to come a week later, or earlier."""
    programme = programme_to_change(db, server_id, token)
    if starts_on == programme.starts_on:
        return programme
    if starts_on not in shifts(programme, now):
        raise CoachError("The calendar has moved on since that button was made. Run `/setup programme` again.")
    before, programme = programme, moved(programme, starts_on)
    announce(db, programme, "moved", now, before=before)
    return save_programme(db, programme, now)


def shifts(programme: Programme, now: datetime) -> list[date]:
    """The start dates that a shift can give: a week later, and a week earlier if that puts nothing in the past."""
    if programme.state != "running":
        return []
    later, earlier = programme.starts_on + WEEK, programme.starts_on - WEEK
    return [later, earlier] if moved(programme, earlier).steps()[0].at > now else [later]


def moved(programme: Programme, starts_on: date) -> Programme:
    """Those who were reminded of a meeting are reminded again at its new time."""
    for week in programme.weeks:
        if week.meeting_state == "reminded":
            programme = programme.with_week(week.number, meeting_state="planned")
    return replace(programme, starts_on=starts_on)


def end(db: Connection, server_id: int, token: str, now: datetime) -> Programme:
    return save_programme(db, finish(db, programme_to_change(db, server_id, token), now), now)


def channel_deleted(db: Connection, server_id: int, channel_id: int, now: datetime) -> None:
    """Weeks must not pass while nobody can see them."""
    programme = current_programme(db, server_id)
    if programme and programme.channel_id == channel_id and programme.state == "running":
        _rest(db, programme, now)
        warn_organisers(db, server_id, CHANNEL_GONE, now)


def follow_zone(db: Connection, server_id: int, now: datetime) -> None:
    """After the server's time zone has changed, the same local times fall at other instants."""
    if programme := current_programme(db, server_id):
        save_programme(db, programme, now)


def _rest(db: Connection, programme: Programme, now: datetime) -> Programme:
    stop_daily(db, programme, now)
    return save_programme(db, replace(programme, state="paused"), now)
