"""The processes that are measured, each pointed at the loopback Discord.

Usage: python -m benchmarks.support.contestants 127.0.0.1:PORT NAME [ARGUMENT...]

Each imports only what it needs, since its memory is measured too. A line on standard input moves the clock to that
instant, and the end of input ends the process.
"""

from __future__ import annotations

import os
import sys
import threading
from datetime import datetime

import discord
import yarl

INTENTS = discord.Intents(guilds=True, guild_reactions=True)


def rank_zero(*arguments: str) -> None:
    from rankzero.cli import main

    sys.argv = ["rankzero", "run", *arguments]
    main()


def hurried() -> None:
    """Rank Zero without its waits for the timer and for Discord's limit, so that a day passes in a moment."""
    import cogs.connection
    import cogs.pacer

    cogs.connection.PULSE_SECONDS, cogs.pacer.PER_SECOND = 0.05, 1_000
    rank_zero()


class Counting(discord.Client):
    """Bare discord.py, which only counts reactions."""

    def __init__(self, expected: str = "0") -> None:
        super().__init__(intents=INTENTS, max_messages=None, guild_ready_timeout=0.5)
        self.left = int(expected)

    async def on_ready(self) -> None:
        print(f"Ready in {len(self.guilds)} servers", file=sys.stderr, flush=True)

    async def on_raw_reaction_add(self, event: discord.RawReactionActionEvent) -> None:
        self.left -= 1
        if not self.left:
            print("done", flush=True)


class Committing(Counting):
    """The usual way to be durable: one row and one commit for each reaction, with Rank Zero's SQLite settings."""

    async def setup_hook(self) -> None:
        import asyncio

        import aiosqlite

        self.turn = asyncio.Lock()
        self.db = await aiosqlite.connect(f"{os.environ['RANKZERO_DATABASE']}-plain", isolation_level=None)
        await self.db.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
            "CREATE TABLE answers (message_id, member_id, letter, PRIMARY KEY (message_id, member_id))"
        )

    async def on_raw_reaction_add(self, event: discord.RawReactionActionEvent) -> None:
        async with self.turn:
            await self.db.execute(
                "REPLACE INTO answers VALUES (?, ?, ?)", (event.message_id, event.user_id, event.emoji.name)
            )
        await super().on_raw_reaction_add(event)


def follow_input() -> None:
    traveller = None
    sys.modules["pytest"] = None  # time_machine would import it, and its memory would count as the bot's
    for line in sys.stdin:
        import time_machine

        instant = datetime.fromisoformat(line.strip()).timestamp()
        traveller = traveller or time_machine.travel(instant, tick=True).start()
        traveller.move_to(instant)
    os._exit(0)


def main(address: str, name: str, *arguments: str) -> None:
    if not address.startswith("127.0.0.1:"):
        sys.exit("The benchmarks only talk to loopback")
    discord.http.Route.BASE = f"http://{address}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/")
    threading.Thread(target=follow_input, daemon=True).start()
    if client := {"counting": Counting, "committing": Committing}.get(name):
        client(*arguments).run("loopback")
    else:
        {"rankzero": rank_zero, "hurried": hurried}[name](*arguments)


if __name__ == "__main__":
    main(*sys.argv[1:])
