"""What is wrong with the channels that a server has chosen, in words for its organisers."""

from __future__ import annotations

from collections.abc import Callable, Iterator

import discord
from sqlalchemy import Connection

from bot.errors import CoachError
from bot.modes.daily.scheduling import get_daily
from bot.modes.digest.scheduling import Digest
from bot.modes.interview.weekly import Weekly
from bot.modes.lab.incident_rows import IncidentSchedule
from bot.servers import Caller
from cogs.connection import CoachClient
from cogs.delivery.access import (
    FOR_DAILIES,
    TO_POST,
    TWO_FACTOR,
    WITHOUT,
    missing,
    obstacle,
    permissions_in,
)
from cogs.delivery.threads import forum_at

DailyChannel = discord.TextChannel | discord.Thread | discord.ForumChannel


def channel_troubles(client: CoachClient, guild: discord.Guild, channel_id: int) -> Iterator[str]:
    allowed, channel = permissions_in(client, guild.id, channel_id), guild.get_channel_or_thread(channel_id)
    if channel_id in client.deleted_channels:
        yield "this channel was deleted. Choose another."
    elif not channel:
        yield "I cannot see it, or it was deleted. If it is only an archived thread, my next post reopens it."
    elif problem := obstacle(client, guild.id, channel_id, FOR_DAILIES if missing(allowed, TO_POST) else TO_POST):
        yield f"I cannot post. {problem}."
    else:
        for permission, without in WITHOUT.items():
            if permission != "create_public_threads" or isinstance(channel, discord.TextChannel):
                yield from (f"without {name}, {without}." for name in missing(allowed, [permission]))
        if guild.id in client.two_factor_servers:
            yield f"{WITHOUT['manage_messages']}. {TWO_FACTOR}."


async def refuse_forum(
    client: CoachClient,
    caller: Caller,
    get_schedule: Callable[[Connection, int], Weekly | Digest | IncidentSchedule | None],
) -> None:
    """With no channel given, a schedule keeps its own, or takes the daily's or the caller's. That may be a forum."""
    store = client.coach.store
    own, daily = await store.read(get_schedule, caller.server_id), await store.read(get_daily, caller.server_id)
    known = own or daily
    if forum_at(client, caller.server_id, known.channel_id if known else caller.parent_id or caller.channel_id):
        raise CoachError("That would post in a forum, which takes no plain messages. Add the `channel` option.")
