"""A new programme, or a change to the current one, between the organiser's command and their confirmation."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field, replace
from datetime import date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, delete, select

from bot.catalog import Catalog
from bot.content.model import Model
from bot.content.tracks import TRACKS
from bot.errors import CoachError
from bot.goals.dates import parse_date
from bot.goals.rows import DEFAULT_TRACK
from bot.outbox import new_token
from bot.programme.calendar import FEWEST_WEEKS, MOST_WEEKS, MeetingKind, Programme
from bot.programme.posts import announce
from bot.programme.rows import current_programme, save_programme
from bot.programme.syllabus import plan_weeks
from bot.programme.themes import move_daily
from bot.schedule import parse_time, parse_weekdays, parse_zone
from bot.servers import Caller, get_server
from bot.store.sql import upsert
from bot.store.tables.programmes import programme_drafts

DEFAULT_WEEKS, DEFAULT_DAY, DEFAULT_TIME = 8, 3, time(18)
drafts = programme_drafts.c


class ProgrammeChoices(Model):
    """What the organiser has chosen. Whatever is None stays as it is."""

    track_id: str | None = None
    starts_on: date | None = None
    weeks: int | None = None
    channel_id: int | None = None
    meeting_day: int | None = None
    meeting_at: time | None = None
    timezone: str | None = None
    meetings: dict[int, MeetingKind] = field(default_factory=dict)


@dataclass(frozen=True)
class ProgrammeDraft:
    """The programme as it would be. Each change gives a new token, so that only what was seen can be confirmed."""

    token: str
    choices: ProgrammeChoices
    programme: Programme


def read_times(zone: ZoneInfo, now: datetime, start: str, day: str, at: str, timezone: str) -> dict[str, Any]:
    """The choices in what was typed. What is empty is left out."""
    changes: dict[str, Any] = {}
    if timezone.strip():
        changes["timezone"] = parse_zone(timezone)
        zone = ZoneInfo(changes["timezone"])
    if start.strip():
        changes["starts_on"] = parse_date(start, now.astimezone(zone).date())
    if day.strip():
        changes["meeting_day"], *others = parse_weekdays(day)
        if others:
            raise CoachError("A programme meets once a week. Give one day, such as Thursday.")
    if at.strip():
        changes["meeting_at"] = parse_time(at)
    return changes


def begin_draft(
    db: Connection, catalog: Catalog, caller: Caller, changes: dict[str, Any], now: datetime
) -> ProgrammeDraft:
    """Until a programme is confirmed, each command adds to the choices before it. An edit starts afresh."""
    chosen: dict[str, Any] = {}
    if not current_programme(db, caller.server_id):
        stored = db.scalar(select(drafts.changes).where(drafts.server_id == caller.server_id))
        chosen = {"channel_id": caller.parent_id or caller.channel_id, **(stored or {})}
        today = get_server(db, caller.server_id).day(now)
        if chosen.get("starts_on", "") < today.isoformat():
            chosen["starts_on"] = today + timedelta(days=-today.weekday() % 7)
    return _keep(db, catalog, caller.server_id, ProgrammeChoices.from_stored(chosen | changes), now)


def change_draft(
    db: Connection, catalog: Catalog, server_id: int, token: str, changes: dict[str, Any], now: datetime
) -> ProgrammeDraft:
    before = _choices(db, server_id, token)
    changes = changes | {"meetings": before.meetings | changes.get("meetings", {})}
    return _keep(db, catalog, server_id, replace(before, **changes), now)


def open_draft(db: Connection, catalog: Catalog, server_id: int, token: str, now: datetime) -> ProgrammeDraft:
    choices = _choices(db, server_id, token)
    return ProgrammeDraft(token, choices, _proposed(db, catalog, server_id, choices, now))


def drop_draft(db: Connection, server_id: int) -> None:
    db.execute(delete(programme_drafts).where(drafts.server_id == server_id))


def adopt(db: Connection, programme: Programme, now: datetime) -> Programme:
    """Make a draft's programme the server's own, and tell its channel."""
    before = current_programme(db, programme.server_id)
    drop_draft(db, programme.server_id)
    if not before:
        announce(db, programme, "planned", now, until=programme.opens_at(1))
    elif programme != before:
        announce(db, programme, "changed", now, before=before)
    if before and before.channel_id != programme.channel_id:
        move_daily(db, before, programme.channel_id, now)
        if week := programme.this_week:
            announce(db, programme, "week", now, week.number)
    return save_programme(db, programme, now)


def _choices(db: Connection, server_id: int, token: str) -> ProgrammeChoices:
    stored = db.scalar(select(drafts.changes).where(drafts.server_id == server_id, drafts.token == token))
    if stored is None:
        raise CoachError("That calendar was confirmed, or a newer one has replaced it. Run `/setup programme` again.")
    return ProgrammeChoices.from_stored(stored)


def _keep(db: Connection, catalog: Catalog, server_id: int, choices: ProgrammeChoices, now: datetime) -> ProgrammeDraft:
    draft = ProgrammeDraft(new_token(), choices, _proposed(db, catalog, server_id, choices, now))
    upsert(db, programme_drafts, [{"server_id": server_id, "token": draft.token, "changes": choices.stored()}])
    return draft


def _proposed(db: Connection, catalog: Catalog, server_id: int, choices: ProgrammeChoices, now: datetime) -> Programme:
    before = current_programme(db, server_id) or _blank(db, server_id, choices)
    apart = "weeks", "timezone", "meetings"
    settings = {name: value for name, value in asdict(choices).items() if value is not None and name not in apart}
    programme = replace(before, **settings, zone=ZoneInfo(choices.timezone) if choices.timezone else before.zone)
    count = choices.weeks or len(before.weeks) or DEFAULT_WEEKS
    _check(before, programme, count, now)
    if count != len(before.weeks) or programme.track_id != before.track_id:
        begun = [week for week in before.weeks if week.opened]
        programme = replace(programme, weeks=plan_weeks(catalog, programme.track, count, begun))
        for week in before.weeks:
            if week.meeting == "none":
                programme = programme.with_week(week.number, meeting="none")
    for week in programme.weeks:
        if week.number in choices.meetings and week.meeting_state not in ("held", "missed"):
            programme = programme.with_week(week.number, meeting=choices.meetings[week.number])
    # A meeting that is waiting for its channel outlasts any other change.
    return programme if before.id and programme.meets_at(1) == before.meets_at(1) else _retimed(programme, now)


def _blank(db: Connection, server_id: int, choices: ProgrammeChoices) -> Programme:
    if not choices.channel_id or not choices.starts_on:
        raise CoachError("The programme that you were changing has ended. Run `/setup programme` to plan another.")
    where, zone = (server_id, choices.channel_id), get_server(db, server_id).zone
    return Programme(0, new_token(), *where, DEFAULT_TRACK, choices.starts_on, DEFAULT_DAY, DEFAULT_TIME, zone)


def _check(before: Programme, programme: Programme, count: int, now: datetime) -> None:
    this_week, new_start = before.this_week, programme.starts_on != before.starts_on
    if programme.track_id not in TRACKS or not FEWEST_WEEKS <= count <= MOST_WEEKS:
        raise CoachError(f"Choose a track from the list, and {FEWEST_WEEKS} to {MOST_WEEKS} weeks.")
    if this_week and programme.track_id != before.track_id:
        raise CoachError("The programme has begun, and its tests follow its track. End it to start one on another.")
    if this_week and new_start:
        raise CoachError("The programme has begun, so its start is fixed. **A week later** moves what is left.")
    if this_week and count != len(before.weeks) and this_week.number >= min(count, len(before.weeks)):
        raise CoachError(f"Week {this_week.number} has begun, and the last week must be one that has not.")
    if (new_start or not before.id) and programme.starts_on < now.astimezone(programme.zone).date():
        raise CoachError("That start date has passed. Give another with `/setup programme start:`.")


def _retimed(programme: Programme, now: datetime) -> Programme:
    """Each meeting that has not been held is planned afresh, or skipped if its new time is past."""
    for week in programme.weeks:
        if week.meeting_state not in ("held", "missed"):
            past = programme.state == "running" and programme.meets_at(week.number) <= now
            programme = programme.with_week(week.number, meeting_state="skipped" if past else "planned")
    return programme
