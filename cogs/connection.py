"""The connection to Discord, and the pulse that does whatever is due. Delivery and the features stand on it."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from datetime import datetime
from typing import Any

import discord
from cachetools import LRUCache
from discord import app_commands
from discord.ext import commands

from bot.coach import Coach
from bot.screens.screen import Form
from bot.store.sql import Shards
from cogs.pacer import Pacer
from cogs.recent import Recent
from cogs.shortcuts import ConcurrentShards, DirectEvents, sweep_rate_limits_rarely
from cogs.tasks import BackgroundTasks

log = logging.getLogger(__name__)
PULSE_SECONDS = 0.5
LONGEST_REST_SECONDS = 0.2


class CoachClient(DirectEvents, ConcurrentShards):
    """A Discord client with a coach."""

    def __init__(self, coach: Coach, tree_cls: type[app_commands.CommandTree[Any]], *, timer: bool) -> None:
        """Without `timer`, the caller keeps the pulse."""
        shards: dict[str, Any] = {"shard_ids": list(coach.shards.ids)} if coach.shards.ids else {}
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=tree_cls,
            intents=discord.Intents(guilds=True, guild_reactions=True, dm_messages=coach.listener is not None),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            guild_ready_timeout=0.5,
            shard_count=coach.shards.count,
            **shards,
        )
        sweep_rate_limits_rarely(self)
        self.coach, self.pacer = coach, Pacer(coach.shards.share)
        self.tasks = BackgroundTasks(on_error=lambda error: self.pacer.heed(error))
        self.direct_listeners = {}
        #: Forgetting one costs a single request, which Discord refuses.
        self.deleted_channels = Recent(10_000)
        #: Threads that the bot was taken out of. discord.py goes on listing them.
        self.left_threads = Recent(10_000)
        #: By member and encoded action, so that one that is refused can be opened again.
        self.opened_forms: LRUCache[tuple[int, str], Form] = LRUCache(1_000)
        #: Servers where Discord has refused to moderate for want of two-factor sign-in. A restart tries them again.
        self.two_factor_servers: set[int] = set()
        #: Run in turn at each pulse, with the time.
        self.on_pulse: list[Callable[[datetime], Awaitable[None]]] = [lambda now: coach.tick(now, self.shards_up)]
        self._ready_shards: set[int] = set()
        self.pulsed_at = time.monotonic()
        self._keeps_time = timer
        self._pulse_wanted = False

    def message_at(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        """A handle on a message, which costs no request."""
        return self.get_partial_messageable(channel_id).get_partial_message(message_id)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no text commands to look for."""

    @property
    def shards_up(self) -> Shards:
        """The shards to work for, once there is any. Until a shard is up, nothing is known of its servers."""
        return self.coach.shards if self.is_ready() else Shards(tuple(sorted(self._ready_shards)), self.shard_count)

    def is_up_for(self, server_id: int) -> bool:
        return self.is_ready() or (server_id >> 22) % (self.shard_count or 1) in self._ready_shards

    async def on_shard_ready(self, shard_id: int) -> None:
        self._ready_shards.add(shard_id)
        if self._keeps_time:
            self.tasks.start("timer", self._keep_time)
        self.nudge()

    async def on_ready(self) -> None:
        log.info("Ready in %d servers as %s", len(self.guilds), self.user)

    def nudge(self) -> None:
        """Do what is due without waiting for the timer."""
        self._pulse_wanted = True
        if self._ready_shards:
            self.tasks.start("pulse", self._pulse)

    async def stop_working(self) -> None:
        """End the pulse and all background work."""
        await self.tasks.stop()

    async def _keep_time(self) -> None:
        """The event loop's clock is monotonic, so no jump of the system's disturbs this."""
        while True:
            await asyncio.sleep(PULSE_SECONDS)
            self.nudge()

    async def _pulse(self) -> None:
        while self._pulse_wanted:
            self._pulse_wanted, started = False, time.monotonic()
            for work in self.on_pulse:
                await work(self.coach.now())
            self.pulsed_at = time.monotonic()
            if self._keeps_time:
                # In a crowd every post asks for a pulse, and pulses without a rest would crowd out the posts.
                await asyncio.sleep(min(3 * (self.pulsed_at - started), LONGEST_REST_SECONDS))
