"""The timed job that takes a programme through its calendar. A step and its posts share one transaction."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from random import Random

from sqlalchemy import Connection, select, update

from bot.catalog import Catalog
from bot.games import LATEST_START, channel_is_busy
from bot.modes.inbox.warnings import warn_organisers
from bot.outbox import NO_SERVER, queue_post, restored_since
from bot.programme.calendar import CalendarStep, Programme
from bot.programme.meetings import Meetings
from bot.programme.members import signed_up
from bot.programme.papers import draw_forms
from bot.programme.posts import MEETING_REMINDER, announce, occasion_of
from bot.programme.rows import find_programme, save_programme
from bot.programme.themes import start_daily, stop_daily
from bot.store.sql import Shards
from bot.store.tables.programmes import programmes

RETRY_WHILE_BUSY = timedelta(minutes=1)
MISSED = "The programme's meeting of week {} did not start, because I was offline or its channel had another game"


@dataclass(frozen=True)
class Programmes:
    """After downtime it catches up with the calendar, and posts only what still holds."""

    catalog: Catalog
    meetings: Meetings
    random: Random

    def due(self, db: Connection, shards: Shards, now: datetime) -> list[int]:
        query = select(programmes.c.id).where(programmes.c.due_at <= now, shards.own(programmes.c.server_id))
        return list(db.scalars(query))

    def run(self, db: Connection, programme_id: int, now: datetime, /) -> None:
        row = programmes.c.id == programme_id
        if not (programme := find_programme(db, row, programmes.c.due_at <= now)):
            return
        for step in programme.steps():
            if step.at <= now:
                programme = self._take(db, programme, step, now)
        save_programme(db, programme, now)
        # Only a meeting that waits for its channel is still due.
        db.execute(update(programmes).where(row, programmes.c.due_at <= now).values(due_at=now + RETRY_WHILE_BUSY))

    def _take(self, db: Connection, programme: Programme, step: CalendarStep, now: datetime) -> Programme:
        number = step.week
        match step.kind:
            case "open":
                announce(db, programme, "week", now, number, programme.ends_at(number), step)
                if number == 1:
                    programme = replace(programme, forms=draw_forms(db, self.catalog, programme, self.random))
                    # From just before, so that the first day has its question.
                    programme = start_daily(db, programme, step.at - timedelta(seconds=1))
                return programme.with_week(number, opened=True)
            case "remind":
                _remind(db, programme, step, now)
                return programme.with_week(number, meeting_state="reminded")
            case "meet":
                return self._meet(db, programme, step, now)
            case "checkpoint":
                announce(db, programme, "checkpoint", now, number, programme.ends_at(number), step)
                return programme.with_week(number, checkpoint_open=True)
            case "close":
                return finish(db, programme, now, step)

    def _meet(self, db: Connection, programme: Programme, step: CalendarStep, now: datetime) -> Programme:
        number, latest = step.week, step.at + LATEST_START
        if now >= latest:
            if not restored_since(db, step.at):  # or else it may well have been held
                warn_organisers(db, programme.server_id, MISSED.format(number), now)
            if signed_up(db, programme, number):
                announce(db, programme, "missed", now, number, step.at + timedelta(days=1), step)
            return programme.with_week(number, meeting_state="missed")
        if channel_is_busy(db, programme.server_id, programme.channel_id):
            return programme
        announce(db, programme, "meeting", now, number, latest, step)
        self.meetings.start(db, programme, programme.week(number), now)
        return programme.with_week(number, meeting_state="held")


def finish(db: Connection, programme: Programme, now: datetime, step: CalendarStep | None = None) -> Programme:
    """End it, on time or early. A game that is under way plays on."""
    stop_daily(db, programme, now)
    announce(db, programme, "ended", now, step=step)
    return replace(programme, state="ended")


def _remind(db: Connection, programme: Programme, step: CalendarStep, now: datetime) -> None:
    starts, payload = programme.meets_at(step.week), {"token": programme.token, "week": step.week}
    once = occasion_of(programme, step)
    for member_id in signed_up(db, programme, step.week) if now < starts else ():
        queue_post(db, NO_SERVER, member_id, MEETING_REMINDER, now, payload=payload, expires_at=starts, occasion=once)
