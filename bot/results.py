"""How the members did in a game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, case, func, select

from bot.games import Game, get_game, rounds_of
from bot.rounds.rows import Round
from bot.rounds.showing import choices
from bot.standings.points import POINTS
from bot.store.tables.play import attempts
from bot.store.tables.standings import members

PODIUM_PLACES = 10
CORRECTED = "✏️ These results include an organiser's correction."
ENDINGS = {
    "stopped": "Stopped early.",
    "unanswered": "Ended after two questions in a row with no answers.",
    "interrupted": "Ended early, because I could not post the next question.",
}


@dataclass(frozen=True)
class Finisher:
    """A member's place in a game."""

    rank: int
    name: str
    points: int
    right: int


@dataclass(frozen=True)
class RoundOutcome:
    """One round of a game, with its answers."""

    round: Round
    #: How many members gave each answer. A voided round has none.
    answers: Mapping[str, int]

    @property
    def answered(self) -> int:
        return sum(self.answers.values())

    @property
    def right(self) -> int:
        return self.answers.get(self.round.question.key, 0)


@dataclass(frozen=True)
class Results:
    """A game's rounds and podium."""

    game: Game
    outcomes: list[RoundOutcome]
    #: By the game's own points, which no cap limits.
    podium: list[Finisher]
    players: int

    @property
    def scored(self) -> int:
        return sum(not each.round.voided for each in self.outcomes)

    @property
    def note(self) -> str:
        """Why the game ended early, and whether an organiser has changed a round."""
        changed = any(each.round.correction or each.round.voided for each in self.outcomes)
        return " ".join(filter(None, [ENDINGS.get(self.game.ending or ""), CORRECTED if changed else ""]))

    @property
    def missed(self) -> list[RoundOutcome]:
        """The questions that half the group or more got wrong, worst first."""
        missed = [each for each in self.outcomes if each.answered and each.right * 2 <= each.answered]
        return sorted(missed, key=lambda each: each.right / each.answered)


def results_of(db: Connection, game_id: int) -> Results:
    game = get_game(db, game_id)
    played = rounds_of(db, game)
    column = attempts.c
    # Counted in the database: a long game in a large server has too many attempts to handle on the event loop.
    counted = column.round_id.in_([each.id for each in played if not each.voided])
    outcomes = [RoundOutcome(each, {} if each.voided else choices(db, each.id)) for each in played]
    players = db.execute(select(func.count(column.member_id.distinct())).where(counted)).scalar_one()
    return Results(game, outcomes, _podium(db, game.server_id, counted), players)


def _podium(db: Connection, server_id: int, counted: ColumnElement[bool]) -> list[Finisher]:
    column = attempts.c
    points = func.sum(case(POINTS, value=column.difficulty)).label("earned")
    best = db.execute(
        select(members.c.name, points, func.count())
        .join_from(attempts, members, (members.c.server_id == server_id) & (members.c.member_id == column.member_id))
        .where(counted, column.correct, ~members.c.hidden, ~members.c.barred)
        .group_by(members.c.member_id, members.c.name)
        .order_by(points.desc(), func.min(column.id))
        .limit(PODIUM_PLACES)
    ).all()
    return [Finisher(1 + sum(other.earned > row.earned for other in best), *row) for row in best]
