"""The rows of the incident of the week: a server's schedule, its incidents, and members' ranked tries."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, time

from sqlalchemy import ColumnElement, Connection, select, update

from bot.content.labs import Lab
from bot.errors import CoachError
from bot.modes.lab.views import LabRun, LabView, StoredDebrief
from bot.store.tables.labs import incident_schedules, incident_tries, lab_incidents


@dataclass(frozen=True)
class IncidentSchedule:
    """When and where a server's incidents are posted."""

    server_id: int
    channel_id: int
    at: time
    weekday: int = 0
    #: Posted next; after it, the bot takes the lab that the server has gone longest without.
    lab_id: str | None = None
    next_at: datetime | None = None


@dataclass(frozen=True)
class WeeklyIncident:
    """One lab with one seed, for a whole server."""

    id: int
    token: str
    server_id: int
    channel_id: int
    question_id: str
    lab: Lab
    run: LabRun
    ticket: str
    debrief: StoredDebrief
    #: When it is revealed. None once it has been.
    due_at: datetime | None


def get_incident_schedule(db: Connection, server_id: int) -> IncidentSchedule | None:
    row = db.execute(select(incident_schedules).where(incident_schedules.c.server_id == server_id)).first()
    return IncidentSchedule(**row._mapping) if row else None


def find_incident(db: Connection, *conditions: ColumnElement[bool]) -> WeeklyIncident | None:
    row = db.execute(select(lab_incidents).where(*conditions)).mappings().first()
    if not row:
        return None
    return WeeklyIncident(**{**row, "lab": Lab.from_stored(row["lab"]), "run": LabRun.from_stored(row["run"])})


def open_incident(db: Connection, server_id: int) -> WeeklyIncident | None:
    return find_incident(db, lab_incidents.c.server_id == server_id, lab_incidents.c.due_at.is_not(None))


def incident_by_token(db: Connection, server_id: int, token: str) -> WeeklyIncident:
    if found := find_incident(db, lab_incidents.c.server_id == server_id, lab_incidents.c.token == token):
        return found
    raise CoachError("I have no record of that incident any more. `/lab start` opens a lab of your own.")


def update_incident(db: Connection, token: str, /, **changes: object) -> None:
    db.execute(update(lab_incidents).where(lab_incidents.c.token == token).values(changes))


def try_of(db: Connection, incident_id: int, member_id: int) -> str | None:
    """The token of the member's ranked try."""
    token: str | None = db.scalar(select(incident_tries.c.token).where(*_own(incident_id, member_id)))
    return token


def note_result(db: Connection, incident_id: int | None, member_id: int, view: LabView, now: datetime) -> None:
    result = {"solved": view.solved, "harmful": bool(view.harm), "finished_at": now}
    cost = {"minutes": view.minutes, "lost_gpu_hours": view.lost_gpu_hours}
    db.execute(update(incident_tries).where(*_own(incident_id, member_id)).values(result | cost))


def _own(incident_id: int | None, member_id: int) -> tuple[ColumnElement[bool], ...]:
    return incident_tries.c.incident_id == incident_id, incident_tries.c.member_id == member_id
