"""Runs the line that a war room chose. The line is a row until its output is a post, so a crash repeats neither."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import Connection, delete, select

from bot.content.labs import Lab
from bot.errors import CoachError
from bot.games import Game, GameRunner, end_game, get_game, rounds_of, update_game
from bot.modes.lab import replaying
from bot.modes.lab.simulator import Simulator
from bot.modes.lab.views import LabChanged, LabStep
from bot.modes.lab.war_room.rooms import RoomPlan
from bot.outbox import queue_post
from bot.store.database import Store
from bot.store.sql import Shards
from bot.store.tables.labs import war_room_lines

OUTPUT, FAILURE = "lab-output", "lab-failure"
CHANGED = "This lab has changed since the war room began, most likely in an upgrade."


@dataclass(frozen=True)
class RoomRunner:
    """The job between a vote and the next."""

    store: Store
    labs: Mapping[str, Lab]
    simulator: Simulator
    games: GameRunner
    clock: Callable[[], datetime]

    def due(self, db: Connection, shards: Shards, now: datetime) -> list[int]:
        column = war_room_lines.c
        return list(db.scalars(select(column.game_id).where(column.due_at <= now, shards.own(column.server_id))))

    async def run(self, game_id: int) -> None:
        if not (waiting := await self.store.read(_waiting, game_id)):
            return
        plan, line = waiting
        outcome: LabStep | str
        try:
            outcome = await self.simulator.run(replaying.play, plan.token, self.lab_of(plan), plan.run, line)
        except LabChanged:
            outcome = CHANGED
        except CoachError as refusal:
            outcome = str(refusal)
        await self.store.write(self._go_on, game_id, outcome, self.clock())

    def lab_of(self, plan: RoomPlan) -> Lab:
        if plan.lab_id not in self.labs:
            raise LabChanged
        return self.labs[plan.lab_id]

    def _go_on(self, db: Connection, game_id: int, outcome: LabStep | str, now: datetime) -> None:
        taken = delete(war_room_lines).where(war_room_lines.c.game_id == game_id).returning(war_room_lines.c.tally)
        tally = db.scalar(taken)
        if tally is None or (game := get_game(db, game_id)).state != "running":
            return
        if isinstance(outcome, str):
            queue_post(db, game.server_id, game.channel_id, FAILURE, now, payload={"reason": outcome})
            end_game(db, game, "stopped", now)
            return
        plan = replace(RoomPlan.from_stored(game.plan), run=outcome.run, view=outcome.view, debrief=outcome.debrief)
        game = update_game(db, game, plan=plan.stored())
        if tally:
            _queue_output(db, game, outcome, tally, now)
        self.games.ask_next(db, game, now)


def _waiting(db: Connection, game_id: int) -> tuple[RoomPlan, str] | None:
    line = db.scalar(select(war_room_lines.c.line).where(war_room_lines.c.game_id == game_id))
    return None if line is None else (RoomPlan.from_stored(get_game(db, game_id).plan), line)


def _queue_output(db: Connection, game: Game, step: LabStep, tally: str, now: datetime) -> None:
    vote = rounds_of(db, game)[-1]
    shown = {"view": step.view.stored(), "exact": step.exact, "step": len(step.run.commands)}
    payload = {"token": vote.token, "tally": tally, **shown}
    queue_post(
        db, game.server_id, game.channel_id, OUTPUT, now, payload=payload, round_id=vote.id, occasion=vote.occasion
    )
