"""A member's own command joins the open vote as its next letter."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime, timedelta

from sqlalchemy import Connection

from bot.content.questions import LETTERS, Option
from bot.errors import CoachError
from bot.games import Game, get_game, rounds_of
from bot.modes.lab.war_room.rooms import RoomPlan
from bot.outbox import queue_post
from bot.rounds.rows import Round, round_by_token, update_round
from bot.screens.markup import one_line
from bot.servers import Caller, is_barred

LONGEST_PROPOSAL = 300
#: The vote stays open at least this long after a proposal, so that others can read it.
READING_TIME = timedelta(seconds=20)


def room_of(db: Connection, server_id: int, token: str) -> tuple[Game, RoomPlan]:
    game = get_game(db, round_by_token(db, server_id, token).game_id)
    return game, RoomPlan.from_stored(game.plan)


def proposing_in(db: Connection, caller: Caller, token: str) -> tuple[Game, RoomPlan]:
    game, plan = room_of(db, caller.server_id, token)
    if game.state != "running" or game.ending:
        raise CoachError("That war room has ended. Start another with `/lab group`.")
    if is_barred(db, caller.server_id, caller.member_id):
        raise CoachError("An organiser has barred you from proposing commands here. You can still vote.")
    return game, plan


def propose(db: Connection, caller: Caller, token: str, typed: str, now: datetime) -> tuple[Round, str]:
    """The vote and the line's letter. Typing takes time, so it joins whichever vote is open by now."""
    line, vote = one_line(typed), rounds_of(db, proposing_in(db, caller, token)[0])[-1]
    if not 0 < len(line) <= LONGEST_PROPOSAL:
        raise CoachError(f"A proposal is one command of at most {LONGEST_PROPOSAL} characters.")
    if vote.state != "open" or not vote.closes_at:
        raise CoachError(f"The vote had just closed. Propose it again on the next card: `{line}`")
    options, proposers = vote.question.options, vote.framing.proposers
    for letter, option in zip(LETTERS, options, strict=False):
        if one_line(option.text) == line:
            return vote, letter
    if caller.member_id in proposers.values():
        raise CoachError(f"You have a proposal on this card already. Keep this for the next: `{line}`")
    if len(options) == len(LETTERS):
        raise CoachError(f"This card is full. Vote for one of its commands, and keep this for the next: `{line}`")
    letter, closes_at = LETTERS[len(options)], max(vote.closes_at, now + READING_TIME)
    vote = update_round(
        db,
        vote,
        question=replace(vote.question, options=(*options, Option(text=line))),
        framing=replace(vote.framing, proposers={**proposers, letter: caller.member_id}),
        closes_at=closes_at,
        due_at=vote.due_at and closes_at,
    )
    edit = {"letters": letter, "marker": vote.framing.marker}
    queue_post(
        db, vote.server_id, vote.channel_id, "card", now, payload=edit, round_id=vote.id, edits_id=vote.message_id
    )
    return vote, letter
