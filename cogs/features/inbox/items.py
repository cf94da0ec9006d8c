"""`/inbox`, `/setup organisers`, and the notices in the organisers' channel."""

from __future__ import annotations

from datetime import datetime
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands
from sqlalchemy import Connection

from bot.errors import CoachError
from bot.modes.awards.roles import get_awards
from bot.modes.daily.scheduling import get_daily
from bot.modes.inbox import items, screens
from bot.modes.inbox.actions import DismissFailure, InboxAction, OpenItem, ShowCorrections, ShowInbox
from bot.modes.inbox.views import case_to_post, history_of, inbox_of, review_of, waiting_case
from bot.outbox import Post
from bot.screens.screen import Screen
from bot.servers import Caller, get_server
from cogs.delivery.access import TO_POST, channel_in, missing
from cogs.delivery.kinds import PostKind
from cogs.delivery.sender import PostFailure
from cogs.feature import Feature
from cogs.replies import reply, update


def is_public(channel: object) -> bool:
    return isinstance(channel, discord.TextChannel) and channel.permissions_for(channel.guild.default_role).view_channel


async def show_inbox(feature: Feature, interaction: discord.Interaction, caller: Caller, done: str) -> None:
    """Say what was just done, above whatever still waits."""
    await update(interaction, screens.inbox_screen(await feature.store.read(inbox_of, caller, 0), done))


class NoticePost(PostKind):
    """Remembers where an item's notice went, so that it can be edited."""

    def posted(self, db: Connection, post: Post, message_id: int, now: datetime) -> None:
        items.notice_posted(db, post, message_id)


class InboxCog(Feature):
    """`/inbox`, and the notices."""

    async def cog_load(self) -> None:
        self.delivery.kinds[items.NOTICE] = NoticePost(self._notice)

    def _notice(self, db: Connection, post: Post) -> Screen | None:
        case = case_to_post(db, post.server_id, post.payload["token"])
        # If the channel has since been opened to everyone, the item waits in the inbox alone.
        channel = channel_in(self.client, post.server_id, post.channel_id)
        return screens.case_screen(case) if case and not is_public(channel) else None

    @commands.Cog.listener()
    async def on_post_failed(self, post: Post, failure: PostFailure) -> None:
        guild = self.client.get_guild(post.server_id)
        # An edit fails when its message was deleted, and in an outage everything fails. Neither needs an organiser.
        if guild and not guild.unavailable and not post.edits_id:
            await self.store.write(items.note_failure, post, failure.problem, self.coach.now())
            self.client.nudge()

    @app_commands.command(name="inbox", description="For organisers: suggestions, disputes and failed deliveries")
    @app_commands.guild_only()
    async def show(self, interaction: discord.Interaction) -> None:
        await self.turn_page(interaction, 0)

    async def press(self, interaction: discord.Interaction, action: InboxAction) -> None:
        match action:
            case ShowInbox(page):
                await self.turn_page(interaction, page)
            case OpenItem(token):
                await self.open(interaction, token)
            case DismissFailure(token):
                caller = await self.organiser(interaction)
                await self.store.write(items.dismiss_failure, caller.server_id, token, self.coach.now())
                await show_inbox(self, interaction, caller, "Dismissed.")
            case ShowCorrections(page):
                server_id = (await self.organiser(interaction)).server_id
                await update(interaction, screens.history_screen(*await self.store.read(history_of, server_id, page)))

    async def turn_page(self, interaction: discord.Interaction, page: int) -> None:
        waiting = await self.store.read(inbox_of, await self.organiser(interaction), page)
        await update(interaction, screens.inbox_screen(waiting))

    async def open(self, interaction: discord.Interaction, token: str) -> None:
        caller = await self.organiser(interaction)
        case = await self.store.read(waiting_case, caller, token)
        if case.round:
            await update(interaction, screens.review_screen(await self.store.read(review_of, caller, case.round.token)))
        else:
            await update(
                interaction, screens.suggestion_screen(case) if case.item.question else screens.case_screen(case)
            )


class OrganiserSetup(Feature):
    """`/setup organisers`."""

    parent = "setup"

    @app_commands.command(description="Name the organisers' role, and a private channel for their inbox")
    @app_commands.describe(
        role="Its members can manage questions and correct rounds",
        channel="A private channel for suggestions, disputes and failed deliveries",
        clear="Stop using the role, the channel or both",
    )
    async def organisers(
        self,
        interaction: discord.Interaction,
        role: discord.Role | None = None,
        channel: discord.TextChannel | None = None,
        clear: Literal["role", "channel", "both"] | None = None,
    ) -> None:
        server_id = (await self.manager(interaction)).server_id
        changes: dict[str, int | None] = {
            f"organiser_{each}_id": None for each in ("role", "channel") if clear in (each, "both")
        }
        if role:
            await self._check_role(server_id, role)
            changes["organiser_role_id"] = role.id
        if channel:
            _check_channel(channel)
            changes["organiser_channel_id"] = channel.id
        await self.store.write(items.set_organisers, server_id, **changes)
        waiting = await self.store.read(items.count_items, items.waiting_in(server_id))
        await reply(interaction, screens.organisers_screen(await self.store.read(get_server, server_id), waiting))

    async def _check_role(self, server_id: int, role: discord.Role) -> None:
        daily = await self.store.read(get_daily, server_id)
        if role.is_default() or (daily and daily.role_id == role.id):
            raise CoachError("Any member has that role or can join it. Choose a role that only organisers have.")
        if role.id in (await self.store.read(get_awards, server_id)).role_ids:
            raise CoachError("I give that role as an award. Choose a role that only organisers have.")


def _check_channel(channel: discord.TextChannel) -> None:
    if is_public(channel):
        raise CoachError("Everyone can read that channel, and disputes are private. Choose a private channel.")
    if lacking := missing(channel.permissions_for(channel.guild.me), (*TO_POST, "read_message_history")):
        raise CoachError(
            f"I need these permissions in that channel: {', '.join(lacking)}. Add me to it, then try again."
        )
