"""The places where we go around discord.py's public API, and why. They are why its version is capped."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import Any

import discord
import yarl
from cachetools import TTLCache, cached
from discord.ext import commands

from cogs.identifying import IdentifyBuckets

SWEEP_SECONDS = 10


class DirectEvents(commands.AutoShardedBot):
    """A listener gets a task for each event, which is slow in a burst of reactions and can reorder them.

    So `direct_listeners` are called at once, in the gateway's order. Ordinary listeners still hear every event.
    """

    direct_listeners: dict[str, Callable[[Any], None]]

    def dispatch(self, event_name: str, /, *args: Any, **kwargs: Any) -> None:
        if listener := self.direct_listeners.get(event_name):
            listener(*args)
        super().dispatch(event_name, *args, **kwargs)

    def take_over(self, event: str, parser: Callable[[Any], None]) -> None:
        """Give a reaction event's JSON to `parser`. discord.py's own parser is slow, so it runs only for a listener."""
        usual, name = self._connection.parsers[event], event.removeprefix("MESSAGE_").lower()
        listened_as = f"on_raw_{name}", f"on_{name}"

        def parse(data: Any) -> None:
            parser(data)
            if any(map(self.extra_events.get, listened_as)):
                usual(data)

        self._connection.parsers[event] = parse


class ConcurrentShards(commands.AutoShardedBot):
    """discord.py starts one shard every 5 s, whatever Discord allows the bot."""

    async def launch_shards(self) -> None:
        recommended, url, limits = await self.http.get_bot_gateway()
        self._buckets = IdentifyBuckets(limits["max_concurrency"])
        self.shard_count = self._connection.shard_count = self.shard_count or recommended
        self._connection.shard_ids = shard_ids = self.shard_ids or range(self.shard_count)

        async def launch(queue: list[int]) -> None:
            for shard_id in queue:
                await self.launch_shard(yarl.URL(url), shard_id)

        await asyncio.gather(*map(launch, self._buckets.queues(shard_ids)))

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await self._buckets.wait(shard_id or 0)


def sweep_rate_limits_rarely(client: discord.Client) -> None:
    """For each new route and channel, discord.py looks through all of the last five minutes', thousands in a crowd."""
    sweep = cached(TTLCache(1, SWEEP_SECONDS))(client.http._try_clear_expired_ratelimits)
    client.http._try_clear_expired_ratelimits = sweep  # type: ignore[method-assign]


async def reactors_page(
    client: discord.Client, message: discord.Message, emoji: str, kind: discord.ReactionType, size: int, after: int
) -> list[Any]:
    """`Reaction.users()` builds an object for each user, and stops at a count that misses whoever reacted since."""
    return await client.http.get_reaction_users(message.channel.id, message.id, emoji, size, after or None, kind.value)
