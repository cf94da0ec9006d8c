"""Each week a server's incident is revealed, and the next one opens."""

from __future__ import annotations

import logging
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from random import Random

from sqlalchemy import Connection, delete, func, insert, select, union

from bot.content.labs import LAB_PREFIX, Lab
from bot.errors import CoachError
from bot.games import running_games
from bot.modes.lab import replaying
from bot.modes.lab.incident_rows import (
    IncidentSchedule,
    WeeklyIncident,
    get_incident_schedule,
    incident_by_token,
    open_incident,
    update_incident,
)
from bot.modes.lab.offers import lab_for_group, record_lab
from bot.modes.lab.simulator import Simulator
from bot.modes.lab.views import LabStep, new_run
from bot.outbox import Occasion, new_token, queue_post
from bot.schedule import Schedule
from bot.servers import get_server
from bot.store.database import Store
from bot.store.sql import Shards, upsert
from bot.store.tables.labs import incident_schedules, incident_tries, lab_incidents

log = logging.getLogger(__name__)
ANNOUNCEMENT, REVEAL = "incident", "incident-reveal"
#: One that opens late, or by the button, stays open past the next slot if that is nearer than this.
SHORTEST = timedelta(days=2)
LONGEST = SHORTEST + timedelta(weeks=1)
RETRY = timedelta(hours=1)


def schedule_incidents(db: Connection, schedule: IncidentSchedule, now: datetime) -> None:
    """Save a new or changed schedule. An open incident keeps the deadline that was announced, and the next follows."""
    current = open_incident(db, schedule.server_id)
    after = max(now, current.due_at - datetime.resolution) if current and current.due_at else now
    _save(db, replace(schedule, next_at=_slots(db, schedule).next_slot(after).at))


def stop_incidents(db: Connection, server_id: int) -> None:
    """An open one is still revealed on time."""
    if schedule := get_incident_schedule(db, server_id):
        _save(db, replace(schedule, next_at=None))


def open_now(db: Connection, server_id: int, now: datetime) -> None:
    schedule = get_incident_schedule(db, server_id)
    if not schedule or not schedule.next_at:
        raise CoachError("The incident of the week is off. Start it with `/setup incident`.")
    if open_incident(db, server_id):
        raise CoachError("This week's incident is open already.")
    _save(db, replace(schedule, next_at=now))


def reveal_now(db: Connection, server_id: int, token: str, now: datetime) -> None:
    incident = incident_by_token(db, server_id, token)
    if not incident.due_at:
        raise CoachError("That incident has been revealed already.")
    _reveal(db, incident, now)


def withdraw_incident(db: Connection, server_id: int, token: str, now: datetime) -> None:
    """Forget an open one that was never announced. The next comes at the next slot."""
    db.execute(delete(lab_incidents).where(lab_incidents.c.token == token, lab_incidents.c.due_at.is_not(None)))
    if (schedule := get_incident_schedule(db, server_id)) and schedule.next_at:
        schedule_incidents(db, schedule, now)


@dataclass(frozen=True)
class IncidentRunner:
    """The job that reveals and opens incidents."""

    store: Store
    labs: Mapping[str, Lab]
    simulator: Simulator
    random: Random
    clock: Callable[[], datetime]

    def due(self, db: Connection, shards: Shards, now: datetime) -> list[int]:
        planned, posted = incident_schedules.c, lab_incidents.c
        to_open = select(planned.server_id).where(planned.next_at <= now, shards.own(planned.server_id))
        to_reveal = select(posted.server_id).where(posted.due_at <= now, shards.own(posted.server_id))
        return list(db.scalars(union(to_open, to_reveal)))

    async def run(self, server_id: int) -> None:
        await self.store.write(_reveal_if_due, server_id, self.clock())
        try:
            if lab := await self.store.read(self._next_lab, server_id, self.clock()):
                token = new_token()
                step = await self.simulator.run(replaying.play, token, lab, new_run(self.random))
                await self.store.write(_open, server_id, token, lab, step, self.clock())
        except CoachError as refusal:
            log.warning("The incident of the week in server %s must wait: %s", server_id, refusal)
            await self.store.write(_put_off, server_id, self.clock())

    def _next_lab(self, db: Connection, server_id: int, now: datetime) -> Lab | None:
        if not (schedule := _due_schedule(db, server_id, now)):
            return None
        column = lab_incidents.c
        latest = select(column.question_id, func.max(column.id)).where(column.server_id == server_id)
        played = {key.removeprefix(LAB_PREFIX): at for key, at in db.execute(latest.group_by(column.question_id))}
        # A war room's debrief would give the cause away.
        in_rooms = {LAB_PREFIX + game.plan["lab_id"] for game in running_games(db, server_id) if game.kind == "lab"}
        lab = self.labs.get(schedule.lab_id or "") or lab_for_group(self.labs.values(), played, in_rooms, self.random)
        if lab.item_id in in_rooms:
            raise CoachError("a war room is playing its lab")
        return lab


def _open(db: Connection, server_id: int, token: str, lab: Lab, step: LabStep, now: datetime) -> None:
    if not (schedule := _due_schedule(db, server_id, now)):
        return
    assert schedule.next_at, "it is due"
    slots = _slots(db, schedule)
    due_at = slots.next_slot(now + SHORTEST).at
    where = {"token": token, "server_id": server_id, "channel_id": schedule.channel_id, "due_at": due_at}
    what = {"question_id": lab.item_id, "lab": lab.stored(), "run": step.run.stored(), "ticket": step.view.ticket}
    db.execute(insert(lab_incidents), {**where, **what, "debrief": step.debrief})
    # One that an organiser opens is due later than the week's slot.
    payload, once = {"token": token}, Occasion("weekly", max(schedule.next_at, slots.latest_slot(now).at))
    queue_post(db, server_id, schedule.channel_id, ANNOUNCEMENT, now, payload=payload, expires_at=due_at, occasion=once)
    _save(db, replace(schedule, lab_id=None, next_at=due_at))


def _reveal_if_due(db: Connection, server_id: int, now: datetime) -> None:
    if (incident := open_incident(db, server_id)) and incident.due_at and incident.due_at <= now:
        _reveal(db, incident, now)


def _reveal(db: Connection, incident: WeeklyIncident, now: datetime) -> None:
    """Tries are recorded only now, since the reviews that follow a lab would tell its cause."""
    update_incident(db, incident.token, due_at=None)
    column = incident_tries.c
    finished = select(incident_tries).where(column.incident_id == incident.id, column.finished_at.is_not(None))
    for each in db.execute(finished).all():
        record_lab(db, each.member_id, incident.lab, incident.run.seed, now, clean=each.solved and not each.harmful)
    payload, once = {"token": incident.token}, Occasion(incident.token, (incident.due_at or now) - LONGEST)
    queue_post(db, incident.server_id, incident.channel_id, REVEAL, now, payload=payload, occasion=once)


def _put_off(db: Connection, server_id: int, now: datetime) -> None:
    if schedule := _due_schedule(db, server_id, now):
        _save(db, replace(schedule, next_at=now + RETRY))


def _due_schedule(db: Connection, server_id: int, now: datetime) -> IncidentSchedule | None:
    schedule = get_incident_schedule(db, server_id)
    due = schedule and schedule.next_at and schedule.next_at <= now and not open_incident(db, server_id)
    return schedule if due else None


def _slots(db: Connection, schedule: IncidentSchedule) -> Schedule:
    return Schedule(schedule.at, get_server(db, schedule.server_id).zone, [schedule.weekday])


def _save(db: Connection, schedule: IncidentSchedule) -> None:
    upsert(db, incident_schedules, [asdict(schedule)])
