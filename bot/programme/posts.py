"""The kinds of post that a programme queues."""

from __future__ import annotations

from datetime import datetime

from sqlalchemy import Connection

from bot.outbox import Occasion, queue_post
from bot.programme.calendar import CalendarStep, Programme
from bot.programme.differences import differences

#: A post to its channel. The payload's `about` says which.
PROGRAMME_POST, MEETING_REMINDER = "programme", "meeting-reminder"


def announce(
    db: Connection,
    programme: Programme,
    about: str,
    now: datetime,
    week: int = 0,
    until: datetime | None = None,
    step: CalendarStep | None = None,
    before: Programme | None = None,
) -> None:
    """Queue a post, which is dropped if it cannot go out before `until`.

    `step` is what brought it, if not a person. With `before`, it says how the programme differs from that.
    """
    if until and now >= until:
        return
    where, changes = (programme.server_id, programme.channel_id), [*differences(before or programme, programme)]
    payload = {"token": programme.token, "about": about, "week": week, "changes": changes}
    queue_post(
        db, *where, PROGRAMME_POST, now, payload=payload, expires_at=until, occasion=occasion_of(programme, step)
    )


def occasion_of(programme: Programme, step: CalendarStep | None) -> Occasion | None:
    """By this a step is not posted again after a backup is restored."""
    return Occasion(f"{programme.token} {step.kind} {step.week}", step.at) if step else None
