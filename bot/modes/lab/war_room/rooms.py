"""A war room is a live game whose rounds are votes. The simulator runs between one round and the next."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from random import Random

from sqlalchemy import Connection, insert

from bot.catalog import Catalog, last_asked, open_in_server
from bot.content.labs import Lab
from bot.content.model import Model
from bot.content.questions import Option, Question
from bot.errors import CoachError
from bot.games import NO_STARTER, Game, NextRound, channel_is_busy, create_game, create_live_game
from bot.modes.lab.offers import DIFFICULTY, find_lab, lab_for_group
from bot.modes.lab.views import LabRun, LabView, StoredDebrief, new_run
from bot.outbox import new_token
from bot.rounds.rows import Round
from bot.rounds.showing import choices
from bot.rounds.views import Framing
from bot.screens.templating import plural
from bot.servers import Caller
from bot.store.tables.labs import war_room_lines

#: Not a lab's own id, which would keep members from that lab in private while a vote is open.
ROUND_PREFIX = "war-room/"
VOTE_SECONDS, MOST_LINES, SUGGESTED = 45, 40, 3


class RoomPlan(Model):
    """A war room's state, stored with its game."""

    token: str
    lab_id: str
    run: LabRun
    #: Both are set once the simulator has opened the lab.
    view: LabView | None = None
    debrief: StoredDebrief | None = None


@dataclass(frozen=True)
class WarRooms:
    """Starts war rooms, and is their `GameRules`."""

    catalog: Catalog
    random: Random

    def start(self, db: Connection, caller: Caller, name: str | None, seconds: int | None, now: datetime) -> Lab:
        lab = self._lab(db, caller.server_id, name)
        _queue_line(db, create_live_game(db, caller, "lab", self._plan(lab), seconds or VOTE_SECONDS, now), now)
        return lab

    def start_unattended(
        self, db: Connection, server_id: int, channel_id: int, now: datetime, lab_id: str = ""
    ) -> bool:
        """For a schedule. False, and nothing starts, while another live game has the channel or no lab is free.

        If that lab is gone or withheld, another is played. If nobody votes, the room ends with no further post.
        """
        if channel_is_busy(db, server_id, channel_id):
            return False
        labs, withheld = self.catalog.library.labs, open_in_server(db, server_id)
        usable = lab_id in labs and labs[lab_id].kind == "incident" and labs[lab_id].item_id not in withheld
        try:
            lab = self._lab(db, server_id, lab_id if usable else None)
        except CoachError:
            return False
        live = {"starter_id": NO_STARTER, "seconds": VOTE_SECONDS, "seen_at": now}
        _queue_line(db, create_game(db, server_id, channel_id, "lab", self._plan(lab), **live), now)
        return True

    def ask(self, db: Connection, game: Game, now: datetime) -> NextRound | None:
        plan = RoomPlan.from_stored(game.plan)
        view, step = plan.view, len(plan.run.commands)
        if not view or view.solved or step >= MOST_LINES:
            return None
        lines = [*view.suggestions, *["hint"] * bool(view.hints_left)][:SUGGESTED]
        lines += [line for line in ("status", "ticket") if line not in lines][: max(0, 2 - len(lines))]
        question = Question(
            id=ROUND_PREFIX + plan.lab_id,
            topic=view.topic,
            difficulty=DIFFICULTY[self.catalog.library.labs[plan.lab_id].level],
            prompt=f"What do we run on {view.host}?",
            # A vote has no key. One option is marked only so that each member has one vote.
            options=tuple(
                Option(text=line, correct=not at, why=view.purposes.get(line, "")) for at, line in enumerate(lines)
            ),
            keep_order=True,
        )
        to_do = f"Still to do: {' '.join(view.remaining)}" if view.diagnosed else ""
        heading = f"War room · command {step + 1}" if step else f"War room · {view.title}"
        return NextRound(question, Framing(heading=heading, lead=to_do if step else view.ticket))

    def advance(self, db: Connection, game: Game, round_: Round) -> bool:
        votes = {letter: count for letter, count in choices(db, round_.id).items() if letter}
        if not votes:
            return False
        leaders = sorted(letter for letter, count in votes.items() if count == max(votes.values()))
        letter = self.random.choice(leaders)
        tally = f"{letter} won, with {votes[letter]:,} of {plural(sum(votes.values()), 'vote')}."
        if len(leaders) > 1:
            tally = f"{', '.join(leaders[:-1])} and {leaders[-1]} tied, and a draw picked {letter}."
        assert round_.closed_at, "the vote has just closed"
        _queue_line(db, game, round_.closed_at, round_.question.option(letter).text, tally)
        return True

    def _lab(self, db: Connection, server_id: int, name: str | None) -> Lab:
        labs, withheld = self.catalog.library.labs, open_in_server(db, server_id)
        if not name:
            played = {key.removeprefix(ROUND_PREFIX): order for key, order in last_asked(db, server_id).items()}
            return lab_for_group(labs.values(), played, withheld, self.random)
        lab = find_lab(labs, name)
        if lab.kind != "incident":
            raise CoachError("A war room needs an incident. Sandboxes and scripting tasks are in `/lab start`.")
        if lab.item_id in withheld:
            raise CoachError("That lab is the incident of the week here, so it must wait for the reveal.")
        return lab

    def _plan(self, lab: Lab) -> dict[str, object]:
        return RoomPlan(token=new_token(), lab_id=lab.id, run=new_run(self.random)).stored()


def _queue_line(db: Connection, game: Game, now: datetime, line: str = "", tally: str = "") -> None:
    row = {"game_id": game.id, "server_id": game.server_id, "line": line, "tally": tally, "due_at": now}
    db.execute(insert(war_room_lines), row)
