"""The memory of the running bot: when idle, and over a simulated year."""

from __future__ import annotations

import asyncio
from collections import deque
from datetime import timedelta
from random import Random

from benchmarks.support.arena import Arena, open_arena
from benchmarks.support.banks import tenfold_banks
from benchmarks.support.figures import Figure, ratio
from benchmarks.support.seeding import servers_with_dailies
from benchmarks.support.stores import scratch_folder
from tests.support.stage import EMOJI, Server, text_of

IDLE_SERVERS = 10
REGULARS = 4
COMMANDS = ("leaderboard", "streak", "practice", "browse", "progress")
#: Caches fill and modules load as each feature is first used, so growth is counted from this share of the year.
WARM_AFTER = 1 / 4


async def bare_mib() -> float:
    async with open_arena() as arena:
        await servers_with_dailies(arena, IDLE_SERVERS)
        await arena.start("counting")
        return await arena.idle_mib()


async def idle_mib(settings: dict[str, str]) -> tuple[float, float]:
    """Before and after a picture has been drawn."""
    async with open_arena() as arena:
        arena.settings |= settings
        (server, _), *_ = await servers_with_dailies(arena, IDLE_SERVERS, answers=5)
        await arena.start("rankzero")
        before = await arena.idle_mib()
        await server.slash(server.member("ada"), "progress")
        replies = arena.wire.backend.messages[server.channel.id].values()
        await arena.wait_for(lambda: any(each.attachments for each in replies), "the picture")
        return before, await arena.idle_mib()


class Group:
    """A server in which someone joins and someone leaves each day, so that a leak for each member would show."""

    def __init__(self, arena: Arena, server: Server) -> None:
        self.arena, self.server, self.random = arena, server, Random(1)
        self.members = deque(maxlen=REGULARS)
        self.last_card = server.messages()[-1]

    async def play_day(self, day: int) -> None:
        server = self.server
        self.members.append(server.member(f"member {day}"))
        card = self.last_card = await server.next_card(after=self.last_card.id, seconds=60)
        offered = [letter for letter, emoji in EMOJI.items() if emoji in text_of(card)]
        for member in self.members:
            await server.react(member, card, self.random.choice(offered))
        await server.slash(self.members[-1], COMMANDS[day % len(COMMANDS)])
        await self.arena.wait_for(
            lambda: all(len(each.user_ids) == 1 for each in card.reactions), "answers to be hidden"
        )
        # Old messages slow the loopback Discord and its readers, and the bot never asks for them.
        stored = self.arena.wire.backend.messages[server.channel.id]
        for message_id in [each for each in stored if each < card.id]:
            del stored[message_id]


async def year_mib(days: int) -> tuple[float, float]:
    async with open_arena(rate_limits=False) as arena:
        ((server, first),) = await servers_with_dailies(arena, 1)
        group, sizes = Group(arena, server), []
        await arena.start("hurried")
        for day in range(days):
            arena.go_to(first.closes_at + timedelta(days=day))
            await group.play_day(day)
            if day in (int(days * WARM_AFTER), days - 1):
                sizes.append(await arena.idle_mib())
    return sizes[1], sizes[0]


async def measure(quick: bool) -> list[Figure]:
    days = 40 if quick else 365
    with scratch_folder() as folder:
        usual = {"RANKZERO_CACHE": str(folder / "cache")}
        larger = usual | tenfold_banks(folder / "banks")
        # Sizes do not depend on load, so these run together. The first start with each makes its index.
        (_, first), _, bare = await asyncio.gather(idle_mib(usual), idle_mib(larger), bare_mib())
        (fresh, ours), (_, tenfold) = await asyncio.gather(idle_mib(usual), idle_mib(larger))
    growth = f"After {days} days of play, against day {int(days * WARM_AFTER)}"
    used, warm = await year_mib(days)
    return [
        ratio("Idle after a picture, against bare discord.py", ours, bare, at_most=2, unit="MiB"),
        ratio("Before the picture", fresh, bare, unit="MiB"),
        ratio("After it, on the first start after a bank has changed", first, bare, at_most=2, unit="MiB"),
        ratio("With ten times the banks, against all banks", tenfold, ours, at_most=1.05, unit="MiB"),
        ratio(growth, used, warm, at_most=1.05, unit="MiB"),
        ratio("The same, against bare discord.py when idle", used, bare, unit="MiB"),
    ]
