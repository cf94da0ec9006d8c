"""A private lab's row, and what changes it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, RowMapping, select, update

from bot.content.labs import LAB_PREFIX, Lab
from bot.content.model import as_columns
from bot.errors import CoachError
from bot.modes.lab.incident_rows import note_result
from bot.modes.lab.offers import WITHHELD, record_lab
from bot.modes.lab.views import LabChanged, LabRun, LabStep, LabView, StoredDebrief
from bot.sessions import Sessions, Visit, Withheld
from bot.store.tables.labs import lab_incidents, lab_sessions

KEPT = 20


@dataclass(frozen=True)
class PrivateLab:
    """A member's lab, in progress or ended."""

    token: str
    member_id: int
    server_id: int
    question_id: str
    incident_id: int | None
    run: LabRun
    view: LabView
    debrief: StoredDebrief | None
    ended: bool
    used_at: datetime
    #: For a ranked try, when its incident is revealed. None once it has been.
    sealed_until: datetime | None

    @property
    def lab_id(self) -> str:
        return self.question_id.removeprefix(LAB_PREFIX)

    @property
    def step(self) -> int:
        return len(self.run.commands)

    def lab(self, labs: Mapping[str, Lab]) -> Lab:
        if self.lab_id not in labs:
            raise LabChanged
        return without_hints(labs[self.lab_id]) if self.sealed_until else labs[self.lab_id]


def without_hints(lab: Lab) -> Lab:
    """For a ranked try, since the last hint is nearly the answer and costs no GPU-hours."""
    return replace(lab, hints=())


def _load(db: Connection, row: RowMapping) -> PrivateLab:
    due_at = row["incident_id"] and db.scalar(
        select(lab_incidents.c.due_at).where(lab_incidents.c.id == row["incident_id"])
    )
    return PrivateLab(
        **{**row, "run": LabRun.from_stored(row["run"]), "view": LabView.from_stored(row["view"])}, sealed_until=due_at
    )


LABS = Sessions(
    lab_sessions,
    "lab",
    "/lab start",
    load=_load,
    # A ranked try is the one place where the week's lab can be played.
    questions=lambda _, session: ["" if session.sealed_until else session.question_id],
    keep=(KEPT, lab_sessions.c.used_at),
)


def open_lab(db: Connection, visit: Visit, token: str) -> PrivateLab:
    """With no token, the lab that the member used last."""
    token = token or next((each.token for each in labs_in_progress(db, visit)), "")
    if not token:
        raise CoachError("You have no lab open. Start one with `/lab start`.")
    try:
        return LABS.open(db, visit, token)
    except Withheld:
        raise CoachError(WITHHELD) from None


def labs_in_progress(db: Connection, visit: Visit) -> list[PrivateLab]:
    """The latest used comes first."""
    column = lab_sessions.c
    query = select(lab_sessions).where(column.member_id == visit.member_id, ~column.ended)
    return [_load(db, row) for row in db.execute(query.order_by(column.used_at.desc())).mappings().all()]


def begin(db: Connection, visit: Visit, token: str, lab: Lab, step: LabStep, incident_id: int | None) -> PrivateLab:
    row = {"token": token, "server_id": visit.server_id, "question_id": lab.item_id, "incident_id": incident_id}
    state = {"run": step.run.stored(), "view": step.view.stored(), "used_at": _latest(db, visit)}
    return LABS.start(db, visit.member_id, row | state)


def update_lab(db: Connection, session: PrivateLab, /, **changes: Any) -> PrivateLab:
    stored = as_columns(changes)
    db.execute(update(lab_sessions).where(lab_sessions.c.token == session.token).values(stored))
    return replace(session, **changes)


def resume(db: Connection, visit: Visit, token: str) -> PrivateLab:
    return update_lab(db, open_lab(db, visit, token), used_at=_latest(db, visit))


def save_step(db: Connection, visit: Visit, before: PrivateLab, lab: Lab, step: LabStep, *, end: bool) -> PrivateLab:
    """The result is fixed when the lab is first solved, or is given up. Later lines only let the member check."""
    session = open_lab(db, visit, before.token)
    if session.ended or session.step != before.step:  # two of the bot's processes can serve one member
        raise CoachError("Your lab moved on meanwhile, so that was not done. Try again.")
    session = update_lab(db, session, run=step.run, view=step.view, ended=end, used_at=_latest(db, visit))
    if session.debrief or lab.kind == "sandbox" or not (end or step.view.solved):
        return session
    if session.sealed_until:
        note_result(db, session.incident_id, session.member_id, step.view, visit.now)
    elif session.step:
        record_lab(db, session.member_id, lab, step.run.seed, visit.now, clean=step.view.solved and not step.view.harm)
    return update_lab(db, session, debrief=step.debrief)


def _latest(db: Connection, visit: Visit) -> datetime:
    """Now, but after every other use, so that `/sh` reaches the right lab even if the clock has gone back."""
    used = db.scalars(select(lab_sessions.c.used_at).where(lab_sessions.c.member_id == visit.member_id))
    return max([visit.now, *(each + datetime.resolution for each in used)])
