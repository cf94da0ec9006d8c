"""Weekly pairs: opting in, the morning's matching, and telling both."""

from __future__ import annotations

from datetime import datetime
from zoneinfo import ZoneInfo

import discord
from sqlalchemy import Connection

from bot.errors import CoachError
from bot.games import check_may_start
from bot.home.reminders import change_zone
from bot.modes.interview.invitations import Role
from bot.outbox import Occasion, Post, queue_post
from bot.schedule import parse_zone
from bot.screens.links import ShowPairing
from bot.screens.screen import Screen
from bot.servers import Caller
from bot.together.pairing import actions, matches, members, scheduling, screens
from bot.together.pairing.actions import PairingAction
from bot.together.pairing.scheduling import PARTNER_CALL, PARTNER_NEWS
from cogs.delivery.access import channel_in, obstacle
from cogs.delivery.jobs import DiscordJob
from cogs.delivery.kinds import PostKind
from cogs.feature import Feature, composes
from cogs.features.together.absence import who_left
from cogs.live import check_can_post
from cogs.replies import reply, show_form, update

START_IN_SERVER = "I cannot post in the pairs' channel. Run `/start` in the server, and start from Study together."


class PartnerNews(PostKind):
    """A direct message. If it cannot be sent, the member is called in the pairs' channel instead."""

    def dropped(self, db: Connection, post: Post, now: datetime) -> None:
        pairing = members.get_pairing(db, post.payload["server_id"])
        if pairing and now < post.expires_at and self.compose(db, post):
            where = pairing.server_id, pairing.channel_id
            once = Occasion(f"{post.channel_id} {post.occasion}", post.doubted_since or now)
            queue_post(db, *where, PARTNER_CALL, now, payload=post.payload, expires_at=post.expires_at, occasion=once)


class WeeklyPairs(Feature):
    """Every control acts on the member who presses it."""

    async def cog_load(self) -> None:
        self.delivery.kinds[PARTNER_NEWS] = PartnerNews(self.news)
        self.delivery.jobs["pairing"] = DiscordJob(scheduling.due_servers, self._pair_up)

    async def press(self, interaction: discord.Interaction, action: PairingAction) -> None:
        if isinstance(action, actions.StartMatch):
            await self.start(interaction, action.token, action.role)
            return
        member_id, now, write = interaction.user.id, self.coach.now(), self.store.write
        server_id = getattr(action, "server_id", 0) or (await self.caller(interaction)).server_id
        match action:
            case actions.ChooseTimes(times=times):
                if not await self.store.read(members.get_pairing, server_id):
                    await self._use_this_channel(interaction)
                await write(
                    members.join, members.Joiner(server_id, member_id, interaction.user.display_name, times), now
                )
            case actions.LeavePairing():
                await write(scheduling.leave, server_id, member_id, now)
            case actions.EditPairingZone():
                await show_form(interaction, screens.zone_form(await self.store.read(self._view, server_id, member_id)))
                return
            case actions.SavePairingZone(timezone=typed):
                if typed.strip():
                    await write(change_zone, member_id, ZoneInfo(parse_zone(typed)), now)
            case ShowPairing():
                pass
            case actions.MovePairing():
                await self.organiser(interaction)
                await self._use_this_channel(interaction)
        view = await self.store.read(self._view, server_id, member_id)
        elsewhere = view.pairing and interaction.guild_id and view.pairing.channel_id != interaction.channel_id
        movable = bool(elsewhere) and (await self.caller(interaction)).organiser
        await update(interaction, screens.pairing_screen(view, movable=movable))

    async def start(self, interaction: discord.Interaction, token: str, role: Role) -> None:
        """In the pairs' channel, which is where both were told to meet. Failing that, where it was pressed."""
        coach, user = self.coach, interaction.user
        match = await self.store.read(matches.standing_match, token, user.id)
        pairing = await self.store.read(members.get_pairing, match.server_id)
        assert pairing, "a match comes of one"
        if pairing.channel_id not in self.client.deleted_channels and not self._obstacle(pairing):
            channel = channel_in(self.client, pairing.server_id, pairing.channel_id)
            parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
            name = (await self.store.read(members.joiners, match.server_id))[user.id].name
            caller = Caller(match.server_id, pairing.channel_id, user.id, name, parent_id=parent_id)
        elif interaction.guild_id:
            check_can_post(interaction)
            caller = await self.caller(interaction)
        else:
            raise CoachError(START_IN_SERVER)
        channel_id = await self.store.write(
            matches.start, coach.catalog, caller, token, role, coach.random, coach.now()
        )
        await reply(interaction, screens.invited_screen(channel_id))

    def news(self, db: Connection, post: Post) -> Screen | None:
        view = self._view(db, post.payload["server_id"], post.payload["member_id"])
        return screens.news_screen(view, post.payload["occasion"])

    @composes(PARTNER_CALL)
    def call(self, db: Connection, post: Post) -> Screen | None:
        return self.news(db, post) and screens.call_screen(post.payload["member_id"])

    @Feature.listener()
    async def on_member_forgotten(self) -> None:
        await self.store.write(scheduling.mend_soon, self.coach.now())
        self.client.nudge()

    def _view(self, db: Connection, server_id: int, member_id: int) -> screens.PairingView:
        return screens.pairing_view(db, self.coach.catalog, server_id, member_id)

    def _obstacle(self, pairing: members.Pairing) -> str:
        """A direct message comes to shard 0, whose process may know nothing of the server."""
        known = self.client.get_guild(pairing.server_id)
        return obstacle(self.client, pairing.server_id, pairing.channel_id) if known else ""

    async def _use_this_channel(self, interaction: discord.Interaction) -> None:
        caller = await self.caller(interaction)
        check_can_post(interaction)
        await self.store.read(check_may_start, caller)
        await self.store.write(members.use_channel, caller.server_id, caller.channel_id)

    async def _pair_up(self, server_id: int) -> None:
        gone = await who_left(self.client, server_id, await self.store.read(members.joiners, server_id))
        await self.store.write(members.remove_joiners, server_id, gone)
        plan = await self.store.read(scheduling.plan_pairs, self.coach.catalog, server_id, self.coach.now())
        await self.store.write(scheduling.carry_out, plan, self.coach.now())
        self.client.nudge()
