"""A tick with nothing due, as the number of servers grows."""

from __future__ import annotations

import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime, timedelta
from datetime import time as time_of_day
from functools import partial

import discord
from sqlalchemy import Connection, insert, select

from benchmarks.support.figures import Figure, ratio
from benchmarks.support.seeding import FIRST_ID, answer, catalog, open_daily, scattered_ids
from benchmarks.support.stores import scratch_store
from benchmarks.support.timing import side_by_side
from bot.closing import close_round
from bot.coach import Coach
from bot.setup.schedules import set_weekly
from bot.store.tables import metadata
from cogs.client import RankZero
from cogs.connection import PULSE_SECONDS
from tests.support.wire import Wire

POSTED = datetime(2027, 2, 2, 9, tzinfo=UTC)
TICKS = 20
#: Far enough apart that the rows of one copy never meet those of the next.
STRIDE = 1_000


def seed(db: Connection, coach: Coach, count: int) -> None:
    """One server with a scored daily, an open one, a weekly interview and five members; then copies of it."""
    member_ids = scattered_ids(5)
    for now in (POSTED - timedelta(days=1), POSTED):
        round_ = open_daily(db, FIRST_ID, FIRST_ID, FIRST_ID + now.day, now)
        answer(db, round_, member_ids, now)
        close_round(db, coach.games, round_.id, POSTED)
    set_weekly(db, FIRST_ID, FIRST_ID, None, {"weekday": 4, "at": time_of_day(18)}, POSTED)
    for table in metadata.sorted_tables:
        if "server_id" in table.c and (rows := db.execute(select(table)).mappings().all()):
            db.execute(insert(table), [copy(row, number) for number in range(1, count) for row in rows])


def copy(row: dict, number: int) -> dict:
    ids = {"id", "round_id", "server_id", "channel_id", "message_id", "member_id"}
    moved = {name: row[name] + number * STRIDE for name in ids & row.keys() if row[name] is not None}
    return {**row, **moved, **({"token": f"{row['token']}{number}"} if "token" in row else {})}


@asynccontextmanager
async def idle_bot(count: int) -> AsyncIterator[RankZero]:
    """Logged in, so that every feature has added its duties."""
    async with scratch_store() as store:
        coach = Coach(store, catalog().library, clock=lambda: POSTED + timedelta(hours=1))
        await store.write(seed, coach, count)
        async with RankZero(coach, timer=False) as client:
            await client.login("loopback")
            assert len(client.delivery.collector.cards) == count
            client.delivery.collector.unread.clear()  # as after the reading that follows a start
            for _ in range(10_000):
                if not await store.read(coach._due, coach.shards, coach.now()):
                    break
                await coach.tick(coach.now())
            else:
                raise AssertionError("work is still due, so the ticks would not be idle")
            yield client


async def time_ticks(client: RankZero) -> float:
    coach, started = client.coach, time.process_time()
    for _ in range(TICKS):
        await coach.tick(coach.now())
        await client.delivery.dispatch(coach.now())
    return (time.process_time() - started) / TICKS


async def measure(quick: bool) -> list[Figure]:
    counts = (2_000 if quick else 10_000, 100)
    async with Wire(POSTED, rate_limits=False) as wire, AsyncExitStack() as stack:
        discord.http.Route.BASE = f"http://{wire.address}/api/v10"
        clients = [await stack.enter_async_context(idle_bot(count)) for count in counts]
        wire.requests.clear()
        many, few = await side_by_side(*(partial(time_ticks, client) for client in clients), repeats=15)
        assert not wire.requests, "something was due"
    return [
        ratio(f"CPU time with {counts[0]:,} servers, against {counts[1]}", many, few, at_most=2),
        Figure("Share of one core that idle ticks use", many / PULSE_SECONDS * 100, "%"),
    ]
