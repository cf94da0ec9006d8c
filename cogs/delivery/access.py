"""What the bot may do in a channel, known from the gateway without a request that Discord could refuse."""

from __future__ import annotations

from collections.abc import Iterable

import aiohttp
import discord
from discord.abc import GuildChannel

from bot.errors import CoachError
from cogs.connection import CoachClient

TO_POST = ("view_channel", "send_messages", "embed_links")
TO_PLAY = (*TO_POST, "add_reactions", "read_message_history")
FOR_DAILIES = (*TO_PLAY, "manage_messages", "create_public_threads")
#: What is lost without each permission that posting can do without.
WITHOUT = {
    "add_reactions": "members must answer with the button",
    "read_message_history": "I cannot add letters, or recover answers after downtime",
    "manage_messages": "members can see each other's answers",
    "create_public_threads": "reveals have no discussion thread",
}
LOCKED = "The thread is locked. A moderator must unlock it"
NOT_IN_THREAD = "I am not in this private thread. Mention me there first"
TWO_FACTOR = (
    "This server requires two-factor sign-in of moderators, and the account that owns me has none. "
    "My host must turn it on, and restart me"
)
UNKNOWN_CHANNEL, TWO_FACTOR_REQUIRED = 10003, 60003


class Blocked(Exception):
    """The post must wait for someone to change a permission."""


class ServerUnavailable(Exception):
    """Discord has not described the server since connecting, or it is in an outage. Nothing is known of it."""


class NotInvited(CoachError):
    """The server added the commands and not the bot, or has removed the bot."""

    def __init__(self) -> None:
        super().__init__("This server has my commands, but I am not a member of it. Ask an organiser to invite me.")


#: What a request can raise. Unless it is a refusal, Discord may have carried the request out.
REQUEST_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, ServerUnavailable)


def is_refusal(error: BaseException) -> bool:
    return isinstance(error, discord.HTTPException) and error.status in (400, 403, 404)


def is_unavailable(client: discord.Client, server_id: int) -> bool:
    guild = client.get_guild(server_id)
    return bool(guild and guild.unavailable)


def require_available(client: discord.Client, server_id: int) -> None:
    """For background work, which then waits as it does after a failed request."""
    if is_unavailable(client, server_id):
        raise ServerUnavailable


def check_present(client: discord.Client, server_id: int) -> None:
    """For a command that needs the bot to be a member of its server."""
    if not client.get_guild(server_id):
        raise NotInvited
    if is_unavailable(client, server_id):
        raise CoachError("I am still connecting to this server. Try again in a moment.")


def channel_in(client: discord.Client, server_id: int, channel_id: int) -> GuildChannel | discord.Thread | None:
    """`client.get_channel` would search every server."""
    guild = client.get_guild(server_id)
    return guild.get_channel_or_thread(channel_id) if guild else None


def permissions_in(client: discord.Client, server_id: int, channel_id: int) -> discord.Permissions:
    guild = client.get_guild(server_id)
    if not guild or guild.unavailable or not guild.me:
        return discord.Permissions.none()
    channel = guild.get_channel_or_thread(channel_id)
    if channel is None or (isinstance(channel, discord.Thread) and channel.parent is None):
        # Deleted, or an archived thread. Only a request can tell which.
        return discord.Permissions(**dict.fromkeys(TO_PLAY, True))
    permissions = channel.permissions_for(guild.me)
    if isinstance(channel, discord.Thread):
        permissions.send_messages = permissions.send_messages_in_threads
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel) and not permissions.connect:
        permissions.read_message_history = False
    return permissions


def obstacle(client: CoachClient, server_id: int, channel_id: int, wanted: Iterable[str] = TO_POST) -> str:
    """Why the bot cannot post there, as far as the gateway tells. Empty if it can."""
    guild, allowed = client.get_guild(server_id), permissions_in(client, server_id, channel_id)
    if not guild:
        return "I am not a member of this server"
    channel = guild.get_channel_or_thread(channel_id)
    if isinstance(channel, discord.Thread) and not allowed.manage_threads:
        if channel.locked:
            return LOCKED
        if channel.is_private() and channel_id in client.left_threads:
            return NOT_IN_THREAD
    lacking = missing(allowed, wanted)
    if isinstance(channel, discord.Thread):
        lacking = ["Send Messages In Threads" if each == "Send Messages" else each for each in lacking]
    elif isinstance(channel, discord.ForumChannel):
        lacking += missing(allowed, ["send_messages_in_threads"])
    elif isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        lacking += missing(allowed, ["connect"])
    return f"I need these permissions there: {', '.join(lacking)}" if lacking else ""


def missing(permissions: discord.Permissions, wanted: Iterable[str]) -> list[str]:
    """Named as Discord's settings name them."""
    return [name.replace("_", " ").title() for name in wanted if not getattr(permissions, name)]


def invitation(application_id: int, *, roles: bool) -> str:
    wanted = discord.Permissions(**dict.fromkeys(FOR_DAILIES, True), attach_files=True, send_messages_in_threads=True)
    wanted.create_events, wanted.manage_roles = True, roles
    return discord.utils.oauth_url(application_id, permissions=wanted)
