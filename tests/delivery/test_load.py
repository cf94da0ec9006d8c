"""What keeps the bot quick and small. The timings themselves are in benchmarks/."""

import asyncio
import subprocess
import sys
from collections import Counter
from datetime import timedelta
from types import SimpleNamespace

import discord
import pytest
from sqlalchemy import event

from bot.rounds.timing import due_to_close
from bot.store.sql import Shards
from cogs.delivery.limiting import Work, WorkLimiter
from cogs.pacer import Lane, Pacer
from cogs.shortcuts import sweep_rate_limits_rarely
from cogs.tasks import BackgroundTasks
from tests.support.questions import question, stock
from tests.support.stage import EMOJI

HEAVY = {
    "PIL",
    "alembic",
    "bashkit",
    "bot.cluster",
    "genanki",
    "openpyxl",
    "bs4",
    "chardet",
    "dateparser",
    "sqlalchemy.orm",
    "loky",
    "pydantic",
    "yaml",
    "rapidfuzz",
    "rich",
    "snowballstemmer",
}
START_UP = """
import asyncio, sys
import cogs.client, cogs.serving, rankzero.cli
from bot.coach import Coach
from bot.content.banks import load_library
from bot.store.database import open_store

async def start():
    async with open_store(sys.argv[1]) as store:
        client = cogs.client.RankZero(Coach(store, load_library()))
        for feature in cogs.client._features():
            feature(client, client.delivery)

asyncio.run(start())
print(*sys.modules)
"""


def test_starting_loads_no_heavy_library(tmp_path, monkeypatch):
    """Not even the first start, which reads the banks."""
    monkeypatch.setenv("RANKZERO_CACHE", str(tmp_path / "cache"))
    loaded = subprocess.check_output([sys.executable, "-c", START_UP, tmp_path / "new.db"], text=True).split()
    assert "cogs.features.boards" in loaded and not HEAVY.intersection(loaded)


@pytest.mark.parametrize("command", ["practice", "interview", "learn rdma"])
def test_playing_never_loads_pydantic(sqlite, monkeypatch, command):
    monkeypatch.setenv("RANKZERO_DATABASE", sqlite)
    code = "import sys, rankzero.cli; rankzero.cli.app(standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code, *command.split()], input="1\n1\n", text=True).split()
    assert "msgspec" in loaded and "pydantic" not in loaded


def test_help_loads_nothing_that_only_a_command_needs():
    code = "import sys, rankzero.cli; rankzero.cli.app(['--help'], standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "doctor" in loaded and not {"asyncio", "discord", "pydantic", "rich", "sqlalchemy"}.intersection(loaded)


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_an_idle_tick_writes_nothing_and_scans_no_table(world, guild):
    await guild.first_daily()
    statements = []
    for engine in (world.store._readers, world.store._writer):
        event.listen(engine.sync_engine, "before_cursor_execute", lambda *call: statements.append(call[2:4]))
    await world.advance(seconds=1)
    queries = [each for each in statements if each[0] != "BEGIN"]
    assert queries and all(sql.startswith("SELECT") for sql, _ in queries)

    def steps(db):
        return [
            row.detail for sql, values in queries for row in db.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", values)
        ]

    assert not [step for step in await world.store.read(steps) if step.startswith("SCAN")]


async def test_a_day_costs_four_requests_and_the_letters(world, guild):
    await stock(guild, question("one"), question("two"))
    await guild.first_daily(topics="test")
    before = len(world.env.http_requests)
    await world.advance(days=1)
    assert Counter(each.method for each in world.env.http_requests[before:]) == {"GET": 1, "POST": 3, "PUT": 4}


@pytest.mark.parametrize("bound", ["collector.MOST_WAITING", "open_card.MOST_TO_HIDE"])
async def test_reactions_past_a_bound_are_still_stored_and_hidden(world, guild, monkeypatch, bound):
    monkeypatch.setattr(f"cogs.delivery.{bound}", 2)
    monkeypatch.setattr("bot.rounds.answers.MEMBERS_AT_A_TIME", 3)
    round_ = await guild.first_daily()
    members, card = [guild.member(f"member {number}") for number in range(7)], guild.card(round_)
    for member in members:  # all at once, with no turn for the bot in between
        world.env.backend.add_reaction(round_.channel_id, card.id, EMOJI["B"], member.id)
    assert 0 < len(world.client.delivery.collector.cards[card.id].waiting) <= (2 if "WAITING" in bound else 7)
    await world.settle()
    assert [await guild.choice(member, round_) for member in members] == ["B"] * 7
    assert len(card.reaction_for(EMOJI["B"]).user_ids) == 1


async def test_turns_go_by_lane_and_then_by_arrival(monkeypatch):
    monkeypatch.setattr("cogs.pacer.PER_SECOND", 1_000)
    monkeypatch.setattr("cogs.pacer.SAVED_SECONDS", 0)
    # With its clock stopped, the pacer has only the turn that it begins with and those that its timer earns.
    monkeypatch.setattr("cogs.pacer.time", SimpleNamespace(monotonic=lambda: 0))
    pacer, served = Pacer(), []

    async def request(name, lane):
        await pacer.wait(lane)
        served.append(name)

    lanes = {
        "first": Lane.UPKEEP,
        "hide": Lane.UPKEEP,
        "read": Lane.USUAL,
        "gone": Lane.USUAL,
        "read again": Lane.USUAL,
    }
    lanes |= {"letter": Lane.BEGUN, "quiz": Lane.LIVE}
    tasks = {name: asyncio.create_task(request(name, lane)) for name, lane in lanes.items()}
    await asyncio.sleep(0)
    tasks["gone"].cancel()
    await asyncio.wait(tasks.values())
    assert served == ["first", "quiz", "letter", "read", "read again", "hide"]


async def test_reads_get_every_other_turn_once_few_posts_wait(monkeypatch):
    monkeypatch.setattr("cogs.pacer.PER_SECOND", 1_000)
    monkeypatch.setattr("cogs.pacer.SAVED_SECONDS", 0)
    monkeypatch.setattr("cogs.pacer.RUNNING_LOW", 4)
    monkeypatch.setattr("cogs.pacer.time", SimpleNamespace(monotonic=lambda: 0))
    pacer, served = Pacer(), []

    async def request(lane):
        await pacer.wait(lane)
        served.append(lane)

    await asyncio.gather(*map(request, [Lane.BEGUN] * 6 + [Lane.UPKEEP] + [Lane.USUAL] * 2))
    post, read = Lane.BEGUN, Lane.USUAL
    assert served == [post, post, post, read, post, read, post, post, Lane.UPKEEP]


async def test_new_channels_do_not_each_cost_a_sweep_of_all_rate_limits(monkeypatch):
    client, looked_at = discord.Client(intents=discord.Intents.none()), []
    monkeypatch.setattr("discord.http.Ratelimit.is_inactive", lambda bucket: looked_at.append(bucket))
    for number in range(300):
        client.http.get_ratelimit(f"earlier {number}")
    looked_at.clear()
    sweep_rate_limits_rarely(client)
    for number in range(100):
        client.http.get_ratelimit(f"later {number}")
    assert len(looked_at) == 301


async def test_a_crowd_is_let_in_gradually_and_stuck_work_stops_counting(monkeypatch):
    clock, tasks, never = SimpleNamespace(monotonic=lambda: 0), BackgroundTasks(), asyncio.Event()
    monkeypatch.setattr("cogs.delivery.limiting.time", clock)
    monkeypatch.setattr("cogs.delivery.limiting.MOST_AT_ONCE", 2)
    intake, waiting = WorkLimiter(tasks), [Work(key, never.wait, live=key == 5) for key in range(6)]
    for now, running in ((0, [0, 1, 5]), (1, [0, 1, 5]), (3, [0, 1, 2, 3, 5])):
        clock.monotonic = lambda now=now: now
        intake.start(waiting)
        assert [key for key in range(6) if key in tasks] == running
    never.set()
    await tasks.idle()


async def test_a_live_round_closes_ahead_of_a_crowd(world, guild, monkeypatch):
    monkeypatch.setattr("bot.rounds.timing.MOST_OFFERED", 1)
    others = [await world.guild(name) for name in ("first", "second")]
    for each in others:
        await each.setup_daily(hours=1)
    await world.advance(hours=1)
    await world.advance(minutes=59, seconds=50)
    live, later = await guild.quiz(guild.organiser), world.now + timedelta(minutes=1)
    due = await world.store.read(due_to_close, Shards(), later)
    assert list(due.values()) == [False, True] and due[live.id]
    await world.advance(minutes=1)
    assert {(await each.latest()).state for each in (guild, *others)} == {"closed"}
