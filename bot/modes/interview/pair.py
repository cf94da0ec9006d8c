"""One member interviews another, and ticks the rubric's points while the candidate speaks."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import Connection

from bot.attempts import record_attempt
from bot.catalog import withheld_from
from bot.errors import CoachError
from bot.modes.interview.invitations import OTHER, Pair, Role, announce, get_pair
from bot.modes.interview.sittings import Place, Sitting, find_sitting, move_on, save_answer
from bot.servers import Caller
from bot.store.tables.interviews import sittings


@dataclass(frozen=True)
class Seat:
    """A pair's interview, as one of the two has it."""

    pair: Pair
    role: Role
    sitting: Sitting
    #: From either of them, since they talk.
    withheld: set[str]

    @property
    def other(self) -> Seat:
        return replace(self, role=OTHER[self.role])

    @property
    def member_id(self) -> int:
        return self.pair.seats[self.role].member_id


def seat_of(db: Connection, caller: Caller, token: str) -> Seat:
    pair = get_pair(db, caller, token)
    role, sitting = pair.role_of(caller.member_id), find_sitting(db, sittings.c.token == token)
    if not sitting:
        raise CoachError("That interview was cancelled. Start another with `/interview pair`.")
    withheld = {each for member_id, _ in pair.seats.values() for each in withheld_from(db, member_id, pair.server_id)}
    return Seat(pair, role, sitting, withheld)


def tick(db: Connection, caller: Caller, token: str, index: int, number: int, made: bool, now: datetime) -> None:
    if place := _being_asked(seat_of(db, caller, token), index):
        save_answer(db, place, place.answer.with_point(place.step.rubric.points[number].id, made=made), now)


def choose(db: Connection, caller: Caller, token: str, index: int, letter: str, now: datetime) -> None:
    """Note which option is closest to what the candidate would do. It can change until the next step."""
    if place := _being_asked(seat_of(db, caller, token), index):
        save_answer(db, place, replace(place.answer, option=place.option_of(letter)), now)


def next_step(db: Connection, caller: Caller, token: str, index: int, now: datetime) -> bool:
    """False if nothing changed."""
    seat = seat_of(db, caller, token)
    place = _being_asked(seat, index)
    if not place or place.needs_choice:
        return False
    _record(db, place, now)
    if move_on(db, place.sitting, now).finished_at:
        announce(db, seat.pair, "ended", now)
    return True


def end_early(db: Connection, caller: Caller, token: str, now: datetime) -> None:
    """Either of the two can. Points ticked at the step in hand count; its others do not become reviews."""
    seat = seat_of(db, caller, token)
    if seat.pair.state == "running":
        place = seat.sitting.place()
        for point_id in sorted(place.answer.made or ()):
            record_attempt(db, seat.sitting.member_id, "pair", place.question, now, correct=True, part=point_id)
        announce(db, seat.pair, "ended", now)


def _being_asked(seat: Seat, index: int) -> Place | None:
    """None for a press that came twice or late."""
    if seat.role != "interviewer":
        raise CoachError("Only the interviewer can do that.")
    place = seat.sitting.place(index)
    return place if seat.pair.state == "running" and place.current and place.question.id not in seat.withheld else None


def _record(db: Connection, place: Place, now: datetime) -> None:
    question, made = place.question, place.answer.made or frozenset()
    for point in place.step.rubric.points:
        record_attempt(db, place.sitting.member_id, "pair", question, now, correct=point.id in made, part=point.id)
