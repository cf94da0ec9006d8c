"""Logging in and serving until told to stop."""

from __future__ import annotations

import asyncio
import signal
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress

import aiohttp
import discord

from bot.coach import Coach
from bot.content.banks import load_library
from bot.errors import CoachError
from bot.hosting.standby import Standby
from bot.modes.interview.endpoint import endpoint_from
from bot.settings import Settings
from bot.speech.listening import listener_from
from bot.store.database import open_store
from bot.store.engines import database_url
from bot.store.sql import Shards
from cogs.client import RankZero
from cogs.memory import keep_memory_low, share_one_heap


@contextmanager
def explained_login() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise CoachError(
            "Discord rejected DISCORD_TOKEN. Reset the token on the Developer Portal's Bot page, and copy it whole."
        ) from None
    except (
        aiohttp.ClientError,
        discord.HTTPException,
        discord.GatewayNotFound,
        discord.ConnectionClosed,
        OSError,
    ) as error:
        raise CoachError(f"Could not connect to Discord: {error or type(error).__name__}. Try again shortly.") from None


def cancel_on_signals() -> None:
    """Make SIGTERM and Ctrl-C cancel the current task, so that it stops cleanly."""
    task = asyncio.current_task()
    assert task
    for stop in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(stop, task.cancel)


async def serve(client: RankZero, token: str) -> None:
    """Serve until cancelled."""
    with explained_login():
        async with client:
            try:
                await client.login(token)
                client.tasks.start("memory", keep_memory_low)
                await client.connect()
            finally:
                # Closing waits for the database, which may be out of reach while another process takes over.
                stops = (shard.disconnect() for shard in client.shards.values())
                await asyncio.gather(client.tasks.stop(), *stops, return_exceptions=True)


async def host(settings: Settings, shards: Shards) -> None:
    """Serve whenever no other process does, until a signal stops it."""
    cancel_on_signals()
    share_one_heap()
    library, standby = load_library(settings.bank_folders), Standby(database_url(settings.database), shards)
    endpoint, health = endpoint_from(settings), None
    if settings.health:
        from cogs.health import Health

        health = Health(settings.health, standby)

    async def take_turn() -> None:
        async with open_store(settings.database, shards=shards) as store:
            client = RankZero(Coach(store, library, shards=shards, endpoint=endpoint, listener=listener_from(settings)))
            async with health.watching(client) if health else nullcontext():
                await serve(client, settings.token())

    with suppress(asyncio.CancelledError):
        async with health or nullcontext():
            await standby.run(take_turn)


async def application_id(token: str) -> int:
    with explained_login():
        async with discord.Client(intents=discord.Intents.none()) as client:
            await client.login(token)
            return (await client.application_info()).id
