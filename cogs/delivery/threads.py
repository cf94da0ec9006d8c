"""What differs in threads and forums: a forum takes only new threads, and an archived thread takes no edit."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import suppress
from datetime import datetime
from typing import Any

import discord

from bot.screens.markup import shorten
from bot.screens.screen import Screen
from cogs.connection import CoachClient
from cogs.delivery.access import LOCKED, Blocked, channel_in
from cogs.rendering import edit_of

THREAD_ARCHIVED = 50083


def forum_at(client: discord.Client, server_id: int, channel_id: int) -> discord.ForumChannel | None:
    channel = channel_in(client, server_id, channel_id)
    return channel if isinstance(channel, discord.ForumChannel) else None


async def post_in_forum(forum: discord.ForumChannel, title: str, message: dict[str, Any]) -> int:
    """Return the id that the new thread shares with its first message."""
    tags = sorted(forum.available_tags, key=lambda tag: tag.moderated)[:1] if forum.flags.require_tag else []
    name = shorten(title, 100) or "Rank Zero"
    return (await forum.create_thread(name=name, applied_tags=tags, auto_archive_duration=10080, **message)).thread.id


async def own_forum_posts(
    client: CoachClient, forum: discord.ForumChannel, since: datetime
) -> AsyncIterator[discord.Message]:
    """The first message of each thread that the bot has made there since then."""
    await client.pacer.wait()
    threads = [each for each in await forum.guild.active_threads() if each.parent_id == forum.id]
    await client.pacer.wait()
    async for thread in forum.archived_threads(limit=None):
        if thread.archive_timestamp < since:
            break
        threads.append(thread)
    for thread in threads:
        if thread.owner_id == forum.guild.me.id and discord.utils.snowflake_time(thread.id) >= since:
            await client.pacer.wait()
            with suppress(discord.NotFound):
                yield await thread.fetch_message(thread.id)


async def edit_message(client: CoachClient, message: discord.PartialMessage, screen: Screen, marker: str) -> None:
    """Replace a message, reopening its thread if need be. The caller has waited for the first request's turn."""
    try:
        await message.edit(**edit_of(screen, marker))
    except discord.HTTPException as error:
        if error.code != THREAD_ARCHIVED:
            raise
        await _reopen(client, message.channel.id)
        await client.pacer.wait()
        await message.edit(**edit_of(screen, marker))


async def _reopen(client: CoachClient, thread_id: int) -> None:
    await client.pacer.wait()
    thread = await client.fetch_channel(thread_id)
    assert isinstance(thread, discord.Thread), "only a thread can be archived"
    if thread.locked:
        raise Blocked(LOCKED)
    await client.pacer.wait()
    await thread.edit(archived=False)
