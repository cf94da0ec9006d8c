"""Closing a round, for every mode: score it and queue its reveal, in one transaction."""

from __future__ import annotations

from datetime import datetime, timedelta

from sqlalchemy import Connection, case, delete, func, select, update

from bot.catalog import is_retired
from bot.games import GameRunner, end_game, get_game, is_first_call
from bot.grading.choices import fingerprints, is_right
from bot.outbox import queue_post
from bot.rounds.rows import Round, get_round, update_round
from bot.rounds.showing import choices
from bot.rounds.timing import NOTICEABLE, deadline, move_deadline
from bot.standings.roles import review_soon
from bot.standings.scoring import pay_round
from bot.standings.streaks import count_daily
from bot.store.tables.play import attempts, rounds

#: A vote that nobody has joined stays open this long, and then its war room ends. So does a meeting's first card.
WAIT_FOR_VOTES = timedelta(minutes=5)


def close_round(db: Connection, runner: GameRunner, round_id: int, now: datetime) -> bool:
    """False if the round was closed already, or has been given more time."""
    round_ = get_round(db, round_id)
    if not round_ or round_.state != "open" or not round_.due_at or round_.due_at > now:
        return False
    assert round_.opened_at and round_.closes_at and round_.day, "an open round has been posted"
    if round_.kind == "lab":
        return _close_vote(db, runner, round_, now)
    if _waits_for_players(db, round_, now):
        move_deadline(db, round_, deadline(round_, now), now)
        return False
    question, daily, day = round_.question, round_.kind == "daily", round_.day
    seconds_open = (min(now, round_.closes_at) - round_.opened_at).total_seconds()
    last_number = db.scalar(select(func.max(rounds.c.closed_number)).where(rounds.c.server_id == round_.server_id))
    # A daily that ran its course keeps its card as it is, with a deadline now past, which saves a request.
    outdated = round_.live or round_.refresh_at or round_.closes_at - now > NOTICEABLE
    round_ = update_round(
        db,
        round_,
        state="closed",
        due_at=None,
        closed_at=now,
        closed_number=(last_number or 0) + 1,
        refresh_at=now if outdated else None,
        breaks_streaks=daily and seconds_open * 2 >= (round_.usual_seconds or 0),
        # A story needs all its steps, so a retired one is still asked, but not scored.
        voided=round_.kind == "interview" and is_retired(db, round_.server_id, question.id),
    )
    answered = mark_attempts(db, round_, now)
    if not round_.voided:
        pay_round(db, round_.server_id, round_.id, question.id, question.difficulty, day, daily=daily)
    if daily:
        count_daily(db, round_.server_id, round_.id, breaks_streaks=round_.breaks_streaks)
    review_soon(db, round_.server_id, now)
    game = runner.round_scored(db, round_, answered, now) if round_.game_id else None
    payload = {"continues": bool(game and game.live and not game.ending)}
    where = round_.server_id, round_.channel_id
    queue_post(db, *where, "reveal", now, round_id=round_.id, payload=payload, occasion=round_.occasion)
    if game and game.ending:
        end_game(db, game, game.ending, now)
    return True


def _waits_for_players(db: Connection, round_: Round, now: datetime) -> bool:
    """People come late to a meeting, so its first card waits a little, unless an organiser has closed it."""
    assert round_.opened_at and round_.closes_at, "an open round has been posted"
    if not round_.live or round_.closes_at > now or now - round_.opened_at >= WAIT_FOR_VOTES:
        return False
    game = get_game(db, round_.game_id)
    return not game.ending and is_first_call(db, game) and not choices(db, round_.id)


def _close_vote(db: Connection, runner: GameRunner, vote: Round, now: datetime) -> bool:
    """A war room's round. Its votes choose a command and are then deleted, so they never count as answers."""
    game, voted = get_game(db, vote.game_id), any(choices(db, vote.id))
    if not voted and not game.ending and now - (vote.opened_at or now) < WAIT_FOR_VOTES:
        move_deadline(db, vote, deadline(vote, now), now)
        return False
    vote = update_round(db, vote, state="closed", voided=True, due_at=None, closed_at=now, refresh_at=now)
    if game.ending or not runner.rules[game.kind].advance(db, game, vote):
        end_game(db, game, "unanswered", now)
    db.execute(delete(attempts).where(attempts.c.round_id == vote.id))
    return True


def mark_attempts(db: Connection, round_: Round, now: datetime | None = None) -> int:
    """Mark each attempt against the round's key, and return how many there are. Without `now` they keep their time."""
    answers, scored = choices(db, round_.id), {"scored_at": now} if now else {}
    if answers:
        choice, question = attempts.c.choice, round_.question
        right = choice.in_([each for each in answers if is_right(question, each)])
        chosen = case({each: fingerprints(question, each) for each in answers}, value=choice)
        marked = update(attempts).where(attempts.c.round_id == round_.id)
        db.execute(marked.values(correct=None if round_.voided else right, chosen=chosen, **scored))
    return sum(answers.values())


def withdraw_round(db: Connection, round_id: int | None, now: datetime) -> None:
    """Drop a round whose card could not be posted in time. Its game ends unless paused, and its date is free again."""
    if (round_ := get_round(db, round_id)) and round_.state == "posting":
        db.execute(delete(rounds).where(rounds.c.id == round_.id))
        game = get_game(db, round_.game_id) if round_.game_id else None
        if game and (game.ending or not game.paused):
            end_game(db, game, "interrupted", now)
