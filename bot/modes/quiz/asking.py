"""A live quiz: several timed questions on a subject."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import datetime
from random import Random

from sqlalchemy import Connection

from bot.catalog import Catalog, Entry, open_in_server
from bot.content.model import Model
from bot.content.questions import EASE
from bot.errors import CoachError
from bot.games import Game, GameRunner, NextRound, create_live_game, rounds_of
from bot.rounds.rows import Round
from bot.rounds.views import Framing
from bot.servers import Caller

DEFAULT_QUESTIONS = 5


class QuizPlan(Model):
    """What a quiz asks about. It is stored with the game."""

    title: str
    #: Topics or tags. None at all means everything.
    subjects: tuple[str, ...] = ()
    difficulty: str | None = None
    questions: int = DEFAULT_QUESTIONS
    #: If there are any, nothing else is asked.
    question_ids: tuple[str, ...] = ()
    easier_first: bool = False

    def offers(self, entry: Entry) -> bool:
        if self.question_ids and entry.id not in self.question_ids:
            return False
        return entry.is_about(self.subjects) and self.difficulty in (None, entry.difficulty) and not entry.typed


@dataclass(frozen=True)
class Quizzes:
    """Starts quizzes, and is their `GameRules`."""

    catalog: Catalog
    random: Random

    def start(
        self, db: Connection, runner: GameRunner, caller: Caller, plan: QuizPlan, seconds: int | None, now: datetime
    ) -> int:
        """Start a quiz, and return how many questions it has: fewer than planned if the subject is small."""
        withheld = open_in_server(db, caller.server_id)
        on_offer = sum(
            plan.offers(each) and each.id not in withheld for each in self.catalog.entries(db, caller.server_id)
        )
        if not on_offer:
            level = f"{plan.difficulty} " if plan.difficulty else ""
            raise CoachError(f"No {level}question on {plan.title} is free now. Try another subject or difficulty.")
        plan = replace(plan, questions=min(plan.questions, on_offer))
        runner.ask_next(db, create_live_game(db, caller, "quiz", plan.stored(), seconds, now), now)
        return plan.questions

    def ask(self, db: Connection, game: Game, now: datetime) -> NextRound | None:
        plan, asked = QuizPlan.from_stored(game.plan), {each.question_id for each in rounds_of(db, game)}
        left = [each for each in self.catalog.entries(db, game.server_id) if plan.offers(each) and each.id not in asked]
        if plan.easier_first:
            left = _easiest(left, open_in_server(db, game.server_id))
        question = self.catalog.pick(db, game.server_id, left, self.random)
        heading = f"Quiz: {plan.title} · {len(asked) + 1}/{plan.questions}"
        return NextRound(question, Framing(heading=heading)) if question else None

    def advance(self, db: Connection, game: Game, round_: Round) -> bool:
        return len(rounds_of(db, game)) < QuizPlan.from_stored(game.plan).questions


def _easiest(entries: list[Entry], withheld: set[str]) -> list[Entry]:
    free = [each for each in entries if each.id not in withheld]
    lowest = min((EASE[each.difficulty] for each in free), default=0)
    return [each for each in free if EASE[each.difficulty] == lowest]
