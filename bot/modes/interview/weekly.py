"""The weekly interview, which posts one step a day."""

from __future__ import annotations

from dataclasses import asdict, dataclass, replace
from datetime import datetime, time, timedelta

from sqlalchemy import Connection, exists, select

from bot.catalog import Catalog, last_asked
from bot.content.scenarios import Scenario
from bot.errors import CoachError
from bot.games import Game, GameRunner, create_game, pause_game, resume_game, running_games, wind_up
from bot.modes.interview.paths import Path
from bot.outbox import Occasion
from bot.rounds.timing import Timing
from bot.schedule import SHORTEST_USEFUL, Schedule
from bot.servers import get_server
from bot.store.sql import Shards, upsert
from bot.store.tables.play import games
from bot.store.tables.servers import weeklies

FIRST_SCENARIO = "gpu-cluster-engineer"
RETRY_WHILE_BUSY = timedelta(minutes=1)


@dataclass(frozen=True)
class Weekly:
    """A server's schedule for its weekly interview."""

    server_id: int
    channel_id: int
    at: time
    weekday: int
    #: Asked next; after it, the bot takes the scenario that the server has gone longest without.
    scenario_id: str | None = None
    next_at: datetime | None = None


def get_weekly(db: Connection, server_id: int) -> Weekly | None:
    row = db.execute(select(weeklies).where(weeklies.c.server_id == server_id)).first()
    return Weekly(**row._mapping) if row else None


def weekly_game(db: Connection, server_id: int) -> Game | None:
    """The weekly interview in progress."""
    return next((game for game in running_games(db, server_id) if game.kind == "interview" and not game.live), None)


def live_rival(db: Connection, server_id: int, scenario: Scenario) -> Game | None:
    """A live game of this scenario, which would give its answers away."""
    live = (game for game in running_games(db, server_id) if game.kind == "interview" and game.live)
    return next((game for game in live if game.plan["scenario"]["id"] == scenario.id), None)


def next_scenario(db: Connection, catalog: Catalog, weekly: Weekly) -> Scenario:
    library, asked = catalog.library, last_asked(db, weekly.server_id)
    outline = library.outlines.get(weekly.scenario_id or "") or min(
        library.outlines.values(), key=lambda each: (asked.get(each.steps[0].entry.id, 0), each.id != FIRST_SCENARIO)
    )
    return library.scenarios[outline.id]


def schedule_weekly(db: Connection, weekly: Weekly, now: datetime) -> Weekly:
    """Save a new or changed schedule. An interview that was paused goes on."""
    if game := weekly_game(db, weekly.server_id):
        resume_game(db, game, now)
    return save_weekly(db, replace(weekly, next_at=_schedule(db, weekly).next_slot(now).at))


def pause_weekly(db: Connection, server_id: int, now: datetime) -> None:
    """An open step still closes on time. The interview keeps its place."""
    if weekly := get_weekly(db, server_id):
        save_weekly(db, replace(weekly, next_at=None))
    if game := weekly_game(db, server_id):
        pause_game(db, game, now)


def end_weekly(db: Connection, server_id: int, game_id: int, now: datetime) -> None:
    """Reveal the open step, if there is one, and post the scorecard."""
    game = weekly_game(db, server_id)
    if not game or game.id != game_id:
        raise CoachError("That interview has ended already.")
    wind_up(db, game, "stopped", now)


def step_timing(db: Connection, server_id: int, now: datetime) -> Timing:
    weekly = get_weekly(db, server_id)
    assert weekly, "a scheduled game has a schedule"
    closes = Schedule(weekly.at, get_server(db, server_id).zone).next_slot(now + SHORTEST_USEFUL).at
    return Timing(post_by=closes - SHORTEST_USEFUL / 2, latest_close=closes)


@dataclass(frozen=True)
class Weeklies:
    """Starts each server's weekly interview when it is due."""

    catalog: Catalog
    runner: GameRunner

    def due(self, db: Connection, shards: Shards, now: datetime) -> list[int]:
        query = select(weeklies.c.server_id).where(weeklies.c.next_at <= now, shards.own(weeklies.c.server_id))
        # Waiting for the last one to end leaves `next_at` as it is, since that dates the occasion.
        scheduled = games.c.server_id == weeklies.c.server_id, games.c.state == "running", games.c.starter_id.is_(None)
        return list(db.scalars(query.where(~exists().where(*scheduled))))

    def run(self, db: Connection, server_id: int, now: datetime) -> None:
        weekly = get_weekly(db, server_id)
        if not weekly or not weekly.next_at or weekly.next_at > now or weekly_game(db, server_id):
            return
        scenario = next_scenario(db, self.catalog, weekly)
        if live_rival(db, server_id, scenario):
            save_weekly(db, replace(weekly, next_at=now + RETRY_WHILE_BUSY))
            return
        schedule_weekly(db, replace(weekly, scenario_id=None), now)
        game = create_game(db, server_id, weekly.channel_id, "interview", Path(scenario=scenario).stored())
        # One that an organiser starts is due later than the week's slot.
        began = max(weekly.next_at, _schedule(db, weekly).latest_slot(now).at)
        self.runner.ask_next(db, game, now, Occasion("weekly", began))


def _schedule(db: Connection, weekly: Weekly) -> Schedule:
    return Schedule(weekly.at, get_server(db, weekly.server_id).zone, [weekly.weekday])


def save_weekly(db: Connection, weekly: Weekly) -> Weekly:
    upsert(db, weeklies, [asdict(weekly)])
    return weekly
