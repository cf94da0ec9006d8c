"""Starts the bot on simcord with a throwaway database, and serves the page until a signal stops it."""

from __future__ import annotations

import asyncio
import threading
import webbrowser
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import simcord

from bot.coach import Coach
from bot.content.banks import load_library
from bot.settings import read_settings
from bot.store.database import open_store
from bot.store.sql import Shards
from cogs.client import RankZero
from cogs.connection import PULSE_SECONDS
from cogs.pacer import Unpaced
from cogs.serving import cancel_on_signals
from rankzero.demo.clock import DemoClock, settle
from rankzero.demo.daily import hurry_daily, start_daily
from rankzero.demo.group import StudyGroup
from rankzero.demo.website import Website


async def serve_demo(port: int, open_browser: bool) -> None:
    cancel_on_signals()
    library, clock = load_library(read_settings().bank_folders), DemoClock()
    with TemporaryDirectory(prefix="rankzero-demo-") as folder:
        async with open_store(str(Path(folder, "demo.db"))) as store:
            client = RankZero(Coach(store, library, clock=clock.now, shards=Shards(count=1)), timer=False)
            client.pacer = Unpaced()
            async with simcord.run(client, check_errors=False, settle_timeout=60) as env:
                env.backend.clock.now = clock.now  # type: ignore[method-assign]
                _allow_slow_replies(env)
                try:
                    await _host(StudyGroup(env, client, clock), port, open_browser)
                finally:
                    await client.tasks.stop()


def _allow_slow_replies(env: simcord.Env) -> None:
    """simcord holds back the timer that shows "thinking", so a first lab on a slow machine would miss the 3 seconds."""
    begin = env.backend.new_interaction

    def begin_patiently(*args: Any, **kwargs: Any) -> Any:
        record = begin(*args, **kwargs)
        record.initial_response_deadline = None
        return record

    env.backend.new_interaction = begin_patiently  # type: ignore[method-assign]


async def _host(group: StudyGroup, port: int, open_browser: bool) -> None:
    store, server_id = group.client.coach.store, group.guild.id
    await store.write(start_daily, server_id, group.study.id, group.clock.now())
    await settle(group.env, group.client)
    await group.alex.slash(group.study, "start")
    async with Website(group).serving(port) as url:
        print(f"The demo is at {url}\nPress Ctrl-C to stop it. Nothing is kept.", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        while True:
            async with group.turn:
                await store.write(hurry_daily, server_id, list(group.members), group.clock.now())
                await settle(group.env, group.client)
            await asyncio.sleep(PULSE_SECONDS)
