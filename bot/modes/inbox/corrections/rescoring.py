"""Putting right everything that was derived from a round."""

from __future__ import annotations

from datetime import datetime

from sqlalchemy import Connection, select

from bot.closing import mark_attempts
from bot.games import correct_results, get_game, rounds_of
from bot.outbox import queue_post
from bot.rounds.rows import Round
from bot.standings.rescoring import start_rescoring
from bot.standings.roles import review_soon
from bot.standings.streaks import MOST_FREEZES
from bot.store.tables.play import attempts, rounds


def rescore(db: Connection, round_: Round, *, was_voided: bool, now: datetime) -> set[int]:
    """Follow a change to a closed round. Return the members whose answer is now marked differently.

    The marks change at once. In a large server, points, streaks and reviews follow as a long job.
    """
    answered = select(attempts.c.member_id).where(attempts.c.round_id == round_.id)
    right_before = set(db.scalars(answered.where(attempts.c.correct)).all())
    # The old time stays, since reviews are scheduled from it.
    mark_attempts(db, round_)
    if round_.voided != was_voided:
        remarked = set(db.scalars(answered).all())
    else:
        remarked = right_before.symmetric_difference(db.scalars(answered.where(attempts.c.correct)).all())
    earlier = _streaks_at_stake(db, round_) if round_.breaks_streaks and round_.voided != was_voided else []
    start_rescoring(db, round_.server_id, [round_.id, *earlier])
    review_soon(db, round_.server_id, now)
    if round_.reveal_id:
        edit = {"continues": _awaits_next(db, round_)}
        queue_post(
            db,
            round_.server_id,
            round_.channel_id,
            "reveal",
            now,
            round_id=round_.id,
            edits_id=round_.reveal_id,
            payload=edit,
            occasion=round_.occasion,
        )
    if round_.game_id:
        correct_results(db, get_game(db, round_.game_id), now)
    return remarked


def _streaks_at_stake(db: Connection, daily: Round) -> list[int]:
    """The dailies whose players may have had a streak as this one closed: none outlasts more misses than freezes."""
    column = rounds.c
    earlier = column.server_id == daily.server_id, column.kind == "daily", column.closed_number < daily.closed_number
    counted = select(column.closed_number).where(*earlier, column.breaks_streaks, ~column.voided)
    since = db.scalar(counted.order_by(column.closed_number.desc()).offset(MOST_FREEZES).limit(1)) or 0
    return list(db.scalars(select(column.id).where(*earlier, column.closed_number >= since)))


def _awaits_next(db: Connection, round_: Round) -> bool:
    """Whether the reveal's Next button still has a use."""
    if not round_.live:
        return False
    game = get_game(db, round_.game_id)
    return game.state == "running" and not game.ending and rounds_of(db, game)[-1].id == round_.id
