"""An interview that a group plays by reactions. The most-chosen option picks the path."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from random import Random

from sqlalchemy import Connection

from bot.catalog import Catalog
from bot.content.scenarios import Scenario
from bot.errors import WrongChannel
from bot.games import Game, GameRunner, NextRound, create_live_game, running_games, update_game
from bot.modes.interview.paths import Path
from bot.modes.interview.votes import count_votes
from bot.modes.interview.weekly import step_timing
from bot.rounds.rows import Round, update_round
from bot.rounds.showing import choices, letter_counts
from bot.rounds.views import Framing
from bot.servers import Caller

ONE_A_DAY = "This is the weekly interview, with one step a day."
MOST_CHOSEN = "The most-chosen answer decides what happens next. A tie goes to the stronger answer."


@dataclass(frozen=True)
class Interviews:
    """The rules of an interview that a channel plays."""

    catalog: Catalog
    random: Random

    def start(
        self, db: Connection, runner: GameRunner, caller: Caller, scenario: Scenario, seconds: int | None, now: datetime
    ) -> None:
        others = running_games(db, caller.server_id)
        game = create_live_game(db, caller, "interview", Path(scenario=scenario).stored(), seconds, now)
        for other in others:
            if other.kind == "interview" and other.plan["scenario"]["id"] == scenario.id:
                message = "Playing that scenario here would give away its answers. Choose another, or join it in"
                raise WrongChannel(message, [other.channel_id])
        runner.ask_next(db, game, now)

    def ask(self, db: Connection, game: Game, now: datetime) -> NextRound | None:
        path = Path.from_stored(game.plan)
        if not path.step:
            return None
        question = path.scenario.question(path.step)
        corrected = self.catalog.question(db, game.server_id, question.id, self.random)
        if corrected and {each.text for each in corrected.options} == {each.text for each in question.options}:
            question = corrected
        timing = None if game.live else step_timing(db, game.server_id, now)
        rules = [ONE_A_DAY] * (not game.live) + [MOST_CHOSEN] * path.scenario.branches
        lead = path.lead if path.turns else "\n\n".join(filter(None, [path.lead, " ".join(rules)]))
        return NextRound(question, Framing(heading=path.heading, lead=lead), timing)

    def advance(self, db: Connection, game: Game, round_: Round) -> bool:
        path = Path.from_stored(game.plan)
        assert path.step, "a round is asked only at a step"
        counts = letter_counts(round_, choices(db, round_.id))
        vote = count_votes(path.step, round_.question, counts)
        if path.scenario.branches:
            cost = f"That costs {vote.choice.gpu_hours:,} GPU-hours." if vote.choice.gpu_hours else ""
            update_round(db, round_, note=" ".join(filter(None, [vote.reason, vote.choice.outcome, cost])))
        path = path.after(vote.choice)
        update_game(db, game, plan=path.stored())
        return path.step is not None
