"""Keeps reviews from falling after a member's interview. Stored reviews are untouched, so a goal can change freely."""

from __future__ import annotations

from datetime import UTC, datetime, time, timedelta
from zlib import crc32
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, select

from bot.reviews.memory import Review
from bot.store.tables.coaching import goals, time_zones

DAY = timedelta(days=1)
LAST_DAYS = 7
LAST_WEEK = LAST_DAYS * DAY


def before_interview(db: Connection, member_id: int, reviews: dict[str, Review], now: datetime) -> dict[str, Review]:
    query = select(goals.c.day, time_zones.c.timezone).join(time_zones, time_zones.c.member_id == goals.c.member_id)
    goal = db.execute(query.where(goals.c.member_id == member_id)).first()
    if not goal or not goal.day:
        return reviews
    zone = ZoneInfo(goal.timezone)
    start, end = (datetime.combine(day, time(), zone).astimezone(UTC) for day in (goal.day, goal.day + DAY))
    if now >= end:
        return reviews
    late = (review for review in reviews.values() if review.due_at and review.due_at >= end)
    return reviews | {review.item_id: review._replace(due_at=_last_look(review, start)) for review in late}


def _last_look(review: Review, interview: datetime) -> datetime | None:
    """A day in the last week, so that they do not all come at once. None if it has had its look in that week."""
    if review.last_seen >= interview - LAST_WEEK:
        return None
    spread = interview - DAY * (1 + crc32(review.item_id.encode()) % LAST_DAYS)
    return max(spread, review.last_seen + (interview - review.last_seen) / 2)
