"""Makes a server's pairs each Monday, and mends them on the other mornings or when someone drops out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from datetime import date, datetime, timedelta
from random import Random
from typing import Literal, NamedTuple

from sqlalchemy import Connection, func, select, update

from bot.catalog import Catalog
from bot.goals.zones import zone_of
from bot.outbox import NO_SERVER, TOKEN_DIGITS, Occasion, queue_post, restored_since
from bot.schedule import monday_of
from bot.store.sql import Shards
from bot.store.tables.together import match_seats, matches, pairing_members, pairing_schedules
from bot.together.pairing.matches import WeeklyMatch, delete_matches, find_matches, save_match, unseen_scenario
from bot.together.pairing.matching import Couple, Options, match_up
from bot.together.pairing.members import get_pairing, joiners, mornings, remove_joiners, set_next
from bot.together.pairing.times import Window

PARTNER_NEWS, PARTNER_CALL = "partner-news", "partner-call"
WEEK = timedelta(weeks=1)
#: How long a match is kept, and counts as a repeat.
REMEMBERED = timedelta(weeks=16)
#: Why a member is written to: they have a new partner, lost one, or share no time with anyone.
PairingNews = Literal["paired", "lost", "alone"]


def due_servers(db: Connection, shards: Shards, now: datetime) -> list[int]:
    column = pairing_schedules.c
    return list(db.scalars(select(column.server_id).where(column.next_at <= now, shards.own(column.server_id))))


def leave(db: Connection, server_id: int, member_id: int, now: datetime) -> None:
    remove_joiners(db, server_id, [member_id])
    mend_soon(db, now)


def mend_soon(db: Connection, now: datetime) -> None:
    """Make each server due in which a coming match has lost one of its members."""
    seat, joiner = match_seats.c, pairing_members.c
    still_in = select(func.count()).where(
        seat.token == matches.c.token, joiner.member_id == seat.member_id, joiner.server_id == matches.c.server_id
    )
    broken = select(matches.c.server_id).where(matches.c.meet_at > now, still_in.scalar_subquery() < 2)
    db.execute(update(pairing_schedules).where(pairing_schedules.c.server_id.in_(broken)).values(next_at=now))


class PairingPlan(NamedTuple):
    """A morning's new matches, and those that it calls off."""

    server_id: int
    week: date
    due_at: datetime
    made: list[WeeklyMatch]
    broken: list[WeeklyMatch]


def plan_pairs(db: Connection, catalog: Catalog, server_id: int, now: datetime) -> PairingPlan:
    """It reads each member's history, so it runs on a reader.

    From a restored backup it makes the same matches again, tokens included, so that the news already sent stays true.
    """
    pairing, joined, schedule = get_pairing(db, server_id), joiners(db, server_id), mornings(db, server_id)
    week = max(monday_of(schedule.latest_slot(now).day), (pairing and pairing.week) or date.min)
    due_at = min(now, max((pairing and pairing.next_at) or now, schedule.on(week).at))
    if restored_since(db, due_at):
        now = due_at
    window = Window(now, schedule.on(week + WEEK).at)
    starts = {key: window.starts(each.times, zone_of(db, key, server_id)) for key, each in joined.items()}
    stored = find_matches(db, matches.c.server_id == server_id, matches.c.week >= week - REMEMBERED)
    random = Random(f"{server_id} {due_at.timestamp()} {sorted(each.token for each in stored)}")
    broken = [each for each in stored if each.meet_at > now and not each.stands(joined)]
    history = [each for each in stored if each not in broken]
    earlier = [each for each in history if each.week == week]
    existing = [Couple(each.scenarios) for each in earlier]
    made: list[WeeklyMatch] = []
    for couple in match_up(_options(starts, history, week), existing, _extra_turns(history), random):
        theirs = [each for each in [*earlier, *made] if couple & set(each.scenarios)]
        first, second = sorted(couple)
        meet_at = window.choose(starts[first] & starts[second], [each.meet_at for each in theirs])
        # An interviewer sees the answers, so neither meets a scenario twice in the week, in either role.
        spoken_for = {scenario for each in theirs for scenario in each.scenarios.values()}
        scenarios = {first: unseen_scenario(db, catalog, first, spoken_for, now)}
        scenarios[second] = unseen_scenario(db, catalog, second, {*spoken_for, scenarios[first]}, now)
        made.append(WeeklyMatch(random.randbytes(TOKEN_DIGITS // 2).hex(), server_id, week, meet_at, scenarios))
    return PairingPlan(server_id, week, due_at, made, broken)


def carry_out(db: Connection, plan: PairingPlan, now: datetime) -> None:
    """One transaction stores the matches, queues the news of them and sets the next time, so nothing comes twice."""
    server_id, week = plan.server_id, plan.week
    pairing, joined, schedule = get_pairing(db, server_id), joiners(db, server_id), mornings(db, server_id)
    if not pairing or not pairing.next_at or pairing.next_at > now:
        return
    over = (matches.c.week < week - REMEMBERED) | matches.c.token.in_([each.token for each in plan.broken])
    delete_matches(db, (matches.c.server_id == server_id) & over)
    news: dict[int, PairingNews] = dict.fromkeys(joined if week != pairing.week and len(joined) > 1 else (), "alone")
    # Someone may have left, or been forgotten, since the plan was made.
    for match in (each for each in plan.made if each.stands(joined)):
        save_match(db, match)
        news |= dict.fromkeys(match.scenarios, "paired")
    news |= {member: "lost" for each in plan.broken for member in each.scenarios if member in joined}
    until = schedule.on(week + WEEK).at
    for member_id, why in news.items():
        payload = {"server_id": server_id, "member_id": member_id, "occasion": why}
        # Named by what it tells, so that a member whose pair a restore has changed is told again.
        theirs = [(each.token, sorted(each.scenarios)) for each in plan.made if member_id in each.scenarios]
        once = Occasion(f"{server_id} {why} {theirs}", plan.due_at)
        queue_post(db, NO_SERVER, member_id, PARTNER_NEWS, now, payload=payload, expires_at=until, occasion=once)
    anyone = db.scalar(select(pairing_members.c.member_id).where(pairing_members.c.server_id == server_id))
    set_next(db, server_id, schedule.next_slot(now).at if anyone else None, week=week)


def _options(starts: Mapping[int, int], history: list[WeeklyMatch], week: date) -> Options:
    """The more recent a meeting, the more its repeat costs."""
    costs: Counter[Couple] = Counter()
    for match in history:
        costs[Couple(match.scenarios)] += 1 + (REMEMBERED - (week - match.week)) // WEEK
    return {
        member: {other: costs[Couple((member, other))] for other in starts if other != member and own & starts[other]}
        for member, own in starts.items()
    }


def _extra_turns(history: list[WeeklyMatch]) -> Counter[int]:
    """In how many weeks each member has had a second partner."""
    weekly = Counter((member, match.week) for match in history for member in match.scenarios)
    return Counter(member for (member, _), partners in weekly.items() if partners > 1)
