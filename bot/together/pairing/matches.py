"""A match is two members, a time, and a scenario for each of them to answer."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, datetime
from random import Random

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from bot.catalog import Catalog
from bot.errors import CoachError
from bot.modes.interview.invitations import Partner, Role, find_pair, invite
from bot.modes.interview.listing import answers_seen, offers_to_member
from bot.servers import Caller
from bot.store.tables.together import match_seats, matches
from bot.together.pairing.members import joiners
from bot.together.peer_review.reviews import scenarios_reviewed

CALLED_OFF = "That pair is no longer on. To see your partner now, run `/start` and choose Study together."


@dataclass(frozen=True)
class WeeklyMatch:
    """`scenarios` has what each member answers, by their id. It lacks a member who has been forgotten."""

    token: str
    server_id: int
    week: date
    meet_at: datetime
    scenarios: dict[int, str]

    def stands(self, joined: Collection[int]) -> bool:
        """Whether both are still in the pairs."""
        return sum(each in joined for each in self.scenarios) == 2

    def partner_of(self, member_id: int) -> int:
        return next(each for each in self.scenarios if each != member_id)


def find_matches(db: Connection, *conditions: ColumnElement[bool]) -> list[WeeklyMatch]:
    seated: dict[str, dict[int, str]] = defaultdict(dict)
    for seat in db.execute(select(match_seats).join(matches).where(*conditions)):
        seated[seat.token][seat.member_id] = seat.scenario_id
    rows = db.execute(select(matches).where(*conditions).order_by(matches.c.meet_at))
    return [WeeklyMatch(**row._mapping, scenarios=seated[row.token]) for row in rows]


def save_match(db: Connection, match: WeeklyMatch) -> None:
    db.execute(insert(matches), {column.name: getattr(match, column.name) for column in matches.c})
    seats = [{"token": match.token, "member_id": key, "scenario_id": each} for key, each in match.scenarios.items()]
    db.execute(insert(match_seats), seats)


def delete_matches(db: Connection, which: ColumnElement[bool]) -> None:
    db.execute(delete(match_seats).where(match_seats.c.token.in_(select(matches.c.token).where(which))))
    db.execute(delete(matches).where(which))


def standing_match(db: Connection, token: str, member_id: int) -> WeeklyMatch:
    for match in find_matches(db, matches.c.token == token):
        if member_id in match.scenarios and match.stands(joiners(db, match.server_id)):
            return match
    raise CoachError(CALLED_OFF)


def unseen_scenario(
    db: Connection, catalog: Catalog, member_id: int, spoken_for: Collection[str], now: datetime
) -> str:
    """The one nearest the member's level. Empty if there is none."""
    offers = offers_to_member(db, catalog, member_id, now, {*_seen(db, member_id), *spoken_for})
    return next((each.scenario.id for each in offers if each.suggested), "")


def start(
    db: Connection, catalog: Catalog, caller: Caller, token: str, role: Role, random: Random, now: datetime
) -> int:
    """Invite the partner, unless that invitation is open already. Return the channel that it is in."""
    match = standing_match(db, token, caller.member_id)
    partner = joiners(db, match.server_id)[match.partner_of(caller.member_id)]
    candidate_id = caller.member_id if role == "candidate" else partner.member_id
    interviewer_id = match.partner_of(candidate_id)
    seat = match_seats.c.token == token, match_seats.c.member_id == candidate_id
    earlier = find_pair(db, match.server_id, db.scalars(select(match_seats.c.invitation).where(*seat)).one())
    if earlier and earlier.state in ("invited", "running") and now < earlier.lapses_at:
        return earlier.channel_id
    scenario_id, scenarios = match.scenarios[candidate_id], catalog.library.outlines
    # They may have met it since the pairs were made.
    if scenario_id not in scenarios or scenario_id in _seen(db, candidate_id):
        scenario_id = unseen_scenario(db, catalog, candidate_id, match.scenarios.values(), now)
    asked = scenario_id or random.choice(sorted(scenarios.keys() - {match.scenarios[interviewer_id]} or scenarios))
    invitation = invite(db, caller, role, Partner(partner.member_id, partner.name), asked, now)
    db.execute(update(match_seats).where(*seat).values(scenario_id=scenario_id, invitation=invitation))
    return caller.channel_id


def _seen(db: Connection, member_id: int) -> set[str]:
    return answers_seen(db, member_id) | scenarios_reviewed(db, member_id)
