"""Reminders by direct message: at most one a day, and only when there is something to do."""

from __future__ import annotations

from dataclasses import asdict, dataclass, replace
from datetime import datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, exists, select

from bot import reviews
from bot.goals.rows import goal_of
from bot.goals.zones import save_zone, zone_of
from bot.modes.practice.materials import Materials
from bot.outbox import NO_SERVER, Occasion, queue_post
from bot.schedule import Schedule
from bot.sessions import Visit
from bot.store.sql import Shards, upsert
from bot.store.tables.coaching import reminders
from bot.store.tables.play import attempts, rounds
from bot.store.tables.standings import members
from bot.store.turns import lock_members

POST = "reminder"
DEFAULT_TIME = time(18)
#: After downtime, a reminder later than this is dropped: the member chose its hour.
LATEST = timedelta(hours=3)
#: Kept between two reminders, even when the member changes their time or zone.
LEAST_GAP = timedelta(hours=12)


@dataclass(frozen=True)
class Reminder:
    """When a member wants reminding, and whether their direct messages refused it."""

    member_id: int
    server_id: int = NO_SERVER
    at: time = DEFAULT_TIME
    next_at: datetime | None = None
    sent_at: datetime | None = None
    refused: bool = False


class Lapse(NamedTuple):
    """An open daily that the member must answer to keep their streak."""

    streak: int
    closes_at: datetime
    server_id: int
    channel_id: int
    message_id: int


class News(NamedTuple):
    """What makes a reminder worth sending."""

    reviews_due: int
    lapses: list[Lapse]
    days_left: int | None


def get_reminder(db: Connection, member_id: int) -> Reminder:
    row = db.execute(select(reminders).where(reminders.c.member_id == member_id)).first()
    return Reminder(**row._mapping) if row else Reminder(member_id)


def turn_on(db: Connection, member_id: int, server_id: int | None, at: time | None, now: datetime) -> None:
    save_zone(db, member_id, zone_of(db, member_id, server_id))
    old = get_reminder(db, member_id)
    _schedule(db, replace(old, at=at or old.at, refused=False), now)


def turn_off(db: Connection, member_id: int, *, refused: bool = False) -> None:
    lock_members(db, [member_id])
    if (reminder := get_reminder(db, member_id)).next_at:
        upsert(db, reminders, [asdict(replace(reminder, next_at=None, refused=refused))])


def change_zone(db: Connection, member_id: int, zone: ZoneInfo, now: datetime) -> None:
    save_zone(db, member_id, zone)
    if (reminder := get_reminder(db, member_id)).next_at:
        _schedule(db, reminder, now)


@dataclass(frozen=True)
class Reminders:
    """Queues each member's reminder when it is due."""

    materials: Materials

    def due(self, db: Connection, shards: Shards, now: datetime) -> list[int]:
        query = select(reminders.c.member_id).where(reminders.c.next_at <= now, shards.own(reminders.c.server_id))
        return list(db.scalars(query))

    def run(self, db: Connection, member_id: int, now: datetime) -> None:
        lock_members(db, [member_id])
        reminder = get_reminder(db, member_id)
        if not reminder.next_at or reminder.next_at > now:
            return
        zone = zone_of(db, member_id)
        slot = Schedule(reminder.at, zone).latest_slot(now)
        # One that slipped past midnight would share its day with the next.
        expires_at = min(slot.at + LATEST, Schedule(time(), zone).on(slot.day + timedelta(days=1)).at)
        reviews.catch_up(db, member_id, now)
        if now < expires_at and news_for(db, self.materials, member_id, now):
            occasion = Occasion(slot.day.isoformat(), Schedule(time(), zone).on(slot.day).at)
            queue_post(db, NO_SERVER, member_id, POST, now, expires_at=expires_at, occasion=occasion)
            reminder = replace(reminder, sent_at=now)
        _schedule(db, reminder, now)


def news_for(db: Connection, materials: Materials, member_id: int, now: datetime) -> News | None:
    """None when there is nothing to say, or the member has stopped their reminders."""
    if not get_reminder(db, member_id).next_at:
        return None
    due, lapses = materials.state(db, Visit(member_id, NO_SERVER, now)).due(), _lapses(db, member_id, now)
    if not (due or lapses):
        return None
    goal = goal_of(db, member_id)
    return News(len(due), lapses, goal.days_left(now) if goal else None)


def _schedule(db: Connection, reminder: Reminder, now: datetime) -> None:
    zone, sent_at = zone_of(db, reminder.member_id), reminder.sent_at
    after, used = (max(now, sent_at + LEAST_GAP), sent_at.astimezone(zone).date()) if sent_at else (now, None)
    upsert(db, reminders, [asdict(replace(reminder, next_at=Schedule(reminder.at, zone).next_slot(after, used).at))])


def _lapses(db: Connection, member_id: int, now: datetime) -> list[Lapse]:
    """Those that close before the next reminder, and that no freeze would cover."""
    answered = exists().where(attempts.c.round_id == rounds.c.id, attempts.c.member_id == member_id)
    query = (
        select(members.c.streak, rounds.c.closes_at, rounds.c.server_id, rounds.c.channel_id, rounds.c.message_id)
        .join(rounds, rounds.c.server_id == members.c.server_id)
        .where(members.c.member_id == member_id, members.c.streak > 0, members.c.freezes == 0, ~answered)
        .where(rounds.c.state == "open", rounds.c.kind == "daily", ~rounds.c.voided)
        .where(rounds.c.closes_at > now, rounds.c.closes_at <= now + timedelta(days=1))
    )
    return [Lapse(*row) for row in db.execute(query.order_by(members.c.streak.desc()))]
