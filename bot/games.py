"""A game is a series of rounds in one channel: a quiz, an interview or a war room. Its rules say what is asked."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from random import Random
from typing import Any, Literal, Protocol

from sqlalchemy import ColumnElement, Connection, insert, select, update

from bot.content.questions import Question
from bot.errors import CoachError, WrongChannel
from bot.outbox import Occasion, queue_post
from bot.rounds.rows import Round, RoundKind, find_rounds
from bot.rounds.timing import Timing, close_soon, queue_round, reading_seconds
from bot.rounds.views import Framing
from bot.servers import Caller, get_server, is_barred
from bot.store.sql import Shards
from bot.store.tables.play import games, posts, rounds

LONGEST_INTERRUPTION = timedelta(minutes=15)
#: A live game notes this often that the bot is up, which is how a restart knows how long it was away.
HEARTBEAT = timedelta(seconds=15)
LONGEST_PAUSE = timedelta(seconds=30)
MOST_UNANSWERED = 2
#: The starter of a live game that a schedule opened. Only organisers can control it.
NO_STARTER = 0
#: Such a game waits this long for the bot to come back, or for another game to leave the channel.
LATEST_START = timedelta(minutes=30)
#: "empty" is for such a game that nobody came to. It has no results.
GameEnding = Literal["finished", "stopped", "unanswered", "interrupted", "empty"]


@dataclass(frozen=True)
class Game:
    """A game's row."""

    id: int
    server_id: int
    channel_id: int
    kind: RoundKind
    #: None for a scheduled game, which is not live.
    starter_id: int | None
    seconds: int | None
    plan: dict[str, Any]
    unanswered: int
    state: Literal["running", "ended"]
    #: Why it ended, or will end once its open round is revealed.
    ending: GameEnding | None
    #: When the pause after a reveal is over.
    due_at: datetime | None
    seen_at: datetime | None
    #: A paused game reveals its open round on time, and asks no other.
    paused: bool
    #: The message with its podium or scorecard.
    results_id: int | None

    @property
    def live(self) -> bool:
        return self.starter_id is not None


@dataclass(frozen=True)
class NextRound:
    """What a game's rules want asked next."""

    question: Question
    framing: Framing
    #: Only for a scheduled game.
    timing: Timing | None = None


class GameRules(Protocol):
    """What differs between kinds of game. `GameRunner` does the rest."""

    def ask(self, db: Connection, game: Game, now: datetime) -> NextRound | None:
        """The next question, if there is one."""

    def advance(self, db: Connection, game: Game, round_: Round) -> bool:
        """Take note of a round that was just scored, and say whether the game goes on."""


def find_games(db: Connection, *conditions: ColumnElement[bool]) -> list[Game]:
    return [Game(**row) for row in db.execute(select(games).where(*conditions)).mappings()]


def get_game(db: Connection, game_id: int | None) -> Game:
    return find_games(db, games.c.id == game_id)[0]


def running_games(db: Connection, server_id: int) -> list[Game]:
    return find_games(db, games.c.server_id == server_id, games.c.state == "running")


def channel_is_busy(db: Connection, server_id: int, channel_id: int) -> bool:
    return any(game.live and game.channel_id == channel_id for game in running_games(db, server_id))


def is_first_call(db: Connection, game: Game) -> bool:
    """Whether a schedule opened this live game, and it has not got past its first card."""
    return game.starter_id == NO_STARTER and len(rounds_of(db, game)) == 1


def rounds_of(db: Connection, game: Game) -> list[Round]:
    return find_rounds(db, rounds.c.game_id == game.id)


def update_game(db: Connection, game: Game, /, **changes: Any) -> Game:
    db.execute(update(games).where(games.c.id == game.id).values(changes))
    return replace(game, **changes)


def create_game(
    db: Connection, server_id: int, channel_id: int, kind: RoundKind, plan: dict[str, Any], **live: Any
) -> Game:
    row = {"server_id": server_id, "channel_id": channel_id, "kind": kind, "plan": plan, "state": "running", **live}
    return get_game(db, db.scalar(insert(games).returning(games.c.id), row))


def check_may_start(db: Connection, caller: Caller) -> None:
    allowed = get_server(db, caller.server_id).quiz_channel_ids
    if allowed and caller.channel_id not in allowed and caller.parent_id not in allowed:
        raise WrongChannel("The organisers keep quizzes, interviews and war rooms to these channels:", allowed)
    if is_barred(db, caller.server_id, caller.member_id):
        raise CoachError("An organiser has barred you from starting games here. You can still answer and practise.")


def create_live_game(
    db: Connection, caller: Caller, kind: RoundKind, plan: dict[str, Any], seconds: int | None, now: datetime
) -> Game:
    check_may_start(db, caller)
    for game in running_games(db, caller.server_id):
        if game.live and game.channel_id == caller.channel_id:
            raise CoachError("A game is already running in this channel. Join it, or use another channel.")
        if game.starter_id == caller.member_id:
            raise WrongChannel(
                "You already have a game running. End it with `/quiz stop`, or finish it in", [game.channel_id]
            )
    live = {"starter_id": caller.member_id, "seconds": seconds, "seen_at": now}
    return create_game(db, caller.server_id, caller.channel_id, kind, plan, **live)


def pause_after(round_: Round) -> timedelta:
    return min(timedelta(seconds=round_.seconds or 0), LONGEST_PAUSE)


@dataclass(frozen=True)
class GameRunner:
    """Moves games from round to round."""

    rules: Mapping[RoundKind, GameRules]
    random: Random

    def ask_next(self, db: Connection, game: Game, now: datetime, occasion: Occasion | None = None) -> bool:
        asking = None if game.ending else self.rules[game.kind].ask(db, game, now)
        if not asking:
            end_game(db, game, "finished", now)
            return False
        seconds = game.seconds or reading_seconds(asking.question, asking.framing.lead)
        timing = asking.timing or Timing(now + LONGEST_INTERRUPTION, seconds, live=True)
        timing = replace(timing, occasion=occasion or _next_occasion(db, game, now))
        question = asking.question.shuffled(self.random)
        queue_round(db, game.server_id, game.channel_id, game.kind, question, asking.framing, timing, now, game.id)
        update_game(db, game, due_at=None)
        return True

    def round_scored(self, db: Connection, round_: Round, answered: int, now: datetime) -> Game:
        """Decide what follows. The caller queues the reveal, and then calls `end_game` if the game has an ending."""
        game = get_game(db, round_.game_id)
        goes_on = self.rules[game.kind].advance(db, game, round_)
        unanswered = 0 if answered else game.unanswered + 1
        ending = game.ending if goes_on else "finished"
        if not answered and is_first_call(db, game):
            ending = "empty"
        if not ending and game.live and unanswered >= MOST_UNANSWERED:
            ending = "unanswered"
        return update_game(db, game, unanswered=unanswered, ending=ending, due_at=now + pause_after(round_))

    def due(self, db: Connection, shards: Shards, now: datetime) -> list[int]:
        wanted = (games.c.due_at <= now) | (games.c.seen_at <= now - HEARTBEAT)
        return list(db.scalars(select(games.c.id).where(wanted, shards.own(games.c.server_id))))

    def run(self, db: Connection, game_id: int, now: datetime) -> None:
        game = get_game(db, game_id)
        if game.seen_at:
            interrupted = now - game.seen_at > LONGEST_INTERRUPTION
            game = update_game(db, game, seen_at=now)
            if interrupted:
                wind_up(db, game, "interrupted", now)
                return
        if game.due_at and game.due_at <= now:
            if game.paused:
                update_game(db, game, due_at=None)
            else:
                self.ask_next(db, game, now)


def _next_occasion(db: Connection, game: Game, now: datetime) -> Occasion | None:
    """A card is known by the one before it. If a restore has lost it, its game cannot go on."""
    if asked := rounds_of(db, game):
        return asked[-1].occasion
    return Occasion("meeting", now - LATEST_START) if game.starter_id == NO_STARTER else None


def end_game(db: Connection, game: Game, ending: GameEnding, now: datetime) -> None:
    if game.state == "running":
        update_game(db, game, state="ended", ending=game.ending or ending, due_at=None, seen_at=None)
        _queue_results(db, game, now)


def correct_results(db: Connection, game: Game, now: datetime) -> None:
    """Edit an ended game's results. Where their message is not known, post them again."""
    waiting = posts.c.channel_id == game.channel_id, posts.c.kind == f"{game.kind}-results", posts.c.tried_at.is_(None)
    if game.state == "ended" and {"game_id": game.id} not in db.scalars(select(posts.c.payload).where(*waiting)).all():
        _queue_results(db, game, now)


def _queue_results(db: Connection, game: Game, now: datetime) -> None:
    if game.ending != "empty" and (asked := rounds_of(db, game)):
        kind, payload = f"{game.kind}-results", {"game_id": game.id}
        where = game.server_id, game.channel_id
        queue_post(db, *where, kind, now, payload=payload, edits_id=game.results_id, occasion=asked[0].occasion)


def pause_game(db: Connection, game: Game, now: datetime) -> None:
    """A card that was never posted is withdrawn, and asked again on resuming."""
    update_game(db, game, paused=True)
    for round_ in find_rounds(db, rounds.c.game_id == game.id, rounds.c.state == "posting"):
        close_soon(db, round_, now)


def resume_game(db: Connection, game: Game, now: datetime) -> None:
    if game.paused:
        unscored = find_rounds(db, rounds.c.game_id == game.id, rounds.c.state != "closed")
        update_game(db, game, paused=False, due_at=None if unscored else now)


def wind_up(db: Connection, game: Game, ending: GameEnding, now: datetime) -> None:
    """End a game early, after revealing its open round."""
    unscored = find_rounds(db, rounds.c.game_id == game.id, rounds.c.state != "closed")
    if unscored:
        update_game(db, game, ending=game.ending or ending)
        close_soon(db, unscored[0], now)
    else:
        end_game(db, game, ending, now)


def reveal_posted(db: Connection, round_: Round, now: datetime) -> None:
    """The pause counts from when members can read the reveal."""
    if round_.live and (game := get_game(db, round_.game_id)).due_at and rounds_of(db, game)[-1].id == round_.id:
        update_game(db, game, due_at=max(game.due_at, now + pause_after(round_)))
