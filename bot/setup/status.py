"""What a server's schedules will do next."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection

from bot.catalog import Catalog
from bot.games import Game
from bot.modes.daily.scheduling import has_today
from bot.modes.interview.paths import Path
from bot.modes.interview.weekly import get_weekly, live_rival, next_scenario, weekly_game
from bot.programme.calendar import Programme
from bot.programme.rows import current_programme


@dataclass(frozen=True)
class ScheduleStatus:
    """What set-up says beyond the stored settings."""

    today_asked: bool
    programme: Programme | None
    next_title: str = ""
    #: The weekly interview in progress.
    game: Game | None = None
    #: A live game of the next scenario, whose end the weekly interview waits for.
    rival: Game | None = None

    @property
    def path(self) -> Path | None:
        return Path.from_stored(self.game.plan) if self.game else None


def read_status(db: Connection, catalog: Catalog, server_id: int, now: datetime) -> ScheduleStatus:
    today_asked, programme = has_today(db, server_id, now), current_programme(db, server_id)
    if not (weekly := get_weekly(db, server_id)):
        return ScheduleStatus(today_asked, programme)
    scenario = next_scenario(db, catalog, weekly)
    return ScheduleStatus(
        today_asked, programme, scenario.title, weekly_game(db, server_id), live_rival(db, server_id, scenario)
    )
