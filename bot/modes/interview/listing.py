"""The scenarios on offer, as the picker shows them."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from sqlalchemy import Connection, exists, select

from bot.catalog import Catalog
from bot.content.outlines import ScenarioOutline
from bot.content.scenarios import STEP_PREFIX, Scenario
from bot.errors import CoachError
from bot.modes.interview.history import LEVELS, level_for
from bot.modes.interview.solo import completed, unfinished
from bot.store.tables.interviews import pair_seats, pairs, sittings
from bot.store.tables.play import attempts, games
from bot.store.tables.together import match_seats, matches, pairing_members


@dataclass(frozen=True)
class Offer:
    """A scenario in the picker, and how far it has been played."""

    scenario: ScenarioOutline
    completed: bool
    #: Among the member's unfinished ones, 0 for the latest.
    unfinished: int | None = None
    #: The one that suits the member next.
    suggested: bool = False
    #: Playing it now would spoil the member's weekly pair.
    kept: bool = False


def find_scenario(catalog: Catalog, text: str) -> Scenario:
    """A scenario by its id or its title."""
    for scenario in catalog.library.outlines.values():
        if text.strip().casefold() in (scenario.id, scenario.title.casefold()):
            return catalog.library.scenarios[scenario.id]
    raise CoachError(f"There is no scenario called “{text[:60]}”. Start typing its title, and pick from the list.")


def offers_to_member(
    db: Connection, catalog: Catalog, member_id: int, now: datetime, seen: Collection[str] = ()
) -> list[Offer]:
    """None of `seen` is suggested, nor one that is kept for the member's weekly pair."""
    kept = kept_for_pairs(db, member_id, now)
    offers = _offers(catalog, {each.scenario_id for each in completed(db, member_id)}, unfinished(db, member_id))
    level = LEVELS.index(level_for(db, catalog, member_id))

    def distance(offer: Offer) -> tuple[int, bool, int]:
        return abs(LEVELS.index(offer.scenario.level) - level), offer.scenario.is_open_design, offer.scenario.most_steps

    avoided = {*seen, *kept}
    fresh = [
        each for each in offers if not each.completed and each.unfinished is None and each.scenario.id not in avoided
    ]
    best = min(fresh, key=distance, default=None)
    return [replace(each, suggested=each is best, kept=each.scenario.id in kept) for each in offers]


def kept_for_pairs(db: Connection, member_id: int, now: datetime) -> set[str]:
    """The scenarios that this week's pairs were given and have not begun, whichever of the two is to answer."""
    seat, mine = match_seats.c, match_seats.alias()
    servers = select(pairing_members.c.server_id).where(pairing_members.c.member_id == member_id)
    # A week of pairs runs from a Monday into the next.
    current = matches.c.server_id.in_(servers), matches.c.week >= now.date() - timedelta(weeks=1)
    tokens = select(mine.c.token).join(matches).where(mine.c.member_id == member_id, *current)
    begun = exists().where(pairs.c.token == seat.invitation, pairs.c.state.in_(("running", "ended")))
    return set(db.scalars(select(seat.scenario_id).where(seat.token.in_(tokens), ~begun)))


def answers_seen(db: Connection, member_id: int) -> set[str]:
    """The scenarios that a member has begun alone, as either of a pair, or with a group."""
    sat = select(sittings.c.scenario_id).where(sittings.c.member_id == member_id)
    seats = select(pair_seats.c.token).where(pair_seats.c.member_id == member_id)
    paired = select(pairs.c.scenario_id).where(pairs.c.token.in_(seats), pairs.c.state.in_(("running", "ended")))
    steps = select(attempts.c.question_id).where(attempts.c.member_id == member_id, attempts.c.mode == "interview")
    in_groups = {each.removeprefix(STEP_PREFIX).split("/")[0] for each in db.scalars(steps.distinct())}
    return {*db.scalars(sat), *db.scalars(paired), *in_groups}


def offers_to_server(db: Connection, catalog: Catalog, server_id: int) -> list[Offer]:
    played = games.c.server_id == server_id, games.c.kind == "interview", games.c.ending == "finished"
    return _offers(catalog, set(db.scalars(select(games.c.plan[("scenario", "id")].as_string()).where(*played))), [])


def _offers(catalog: Catalog, done: Collection[str], begun: list[str]) -> list[Offer]:
    scenarios = sorted(catalog.library.outlines.values(), key=lambda each: (LEVELS.index(each.level), each.title))
    return [Offer(each, each.id in done, begun.index(each.id) if each.id in begun else None) for each in scenarios]
