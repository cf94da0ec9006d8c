"""The Discord client: it loads the features, and routes presses to them."""

from __future__ import annotations

import logging
from collections.abc import Awaitable, Callable, Iterator
from datetime import datetime, timedelta
from importlib import import_module
from pkgutil import walk_packages
from typing import Any

import discord
from discord import app_commands

from bot.coach import Coach
from bot.errors import CoachError
from bot.screens.actions import NO_LONGER_IN_USE, Action, handled_by
from bot.store.turns import acting_member
from cogs import features
from cogs.connection import CoachClient
from cogs.delivery.access import REQUEST_ERRORS, NotInvited
from cogs.delivery.dispatching import Delivery
from cogs.feature import Feature, visit_of
from cogs.features.refused_forms import keeping_text
from cogs.limits import past_limit
from cogs.recent import Recent
from cogs.rendering import PREFIX, action_of, texts_in
from cogs.replies import acknowledge, defer_if_slow, reply, report, show
from cogs.throttle import COMMAND_COST, PRESS_COST, Throttle

log = logging.getLogger(__name__)
SYNC_RETRY = timedelta(minutes=15)
#: Discord may deliver an event more than once, so this many interactions are remembered.
REMEMBERED = 500
IN_SERVERS = app_commands.AppCommandContext(guild=True)


class GuardedCommands(app_commands.CommandTree["RankZero"]):
    """Gives slash commands the same admission and error replies as presses."""

    async def interaction_check(self, interaction: discord.Interaction[RankZero], /) -> bool:
        refusal = past_limit(interaction)
        if interaction.type is discord.InteractionType.autocomplete:
            if refusal:
                await interaction.response.autocomplete([])
        elif not await self.client.admit(interaction):
            return False
        elif refusal:
            await report(interaction, CoachError(refusal))
        return not refusal

    async def on_error(
        self, interaction: discord.Interaction[RankZero], error: app_commands.AppCommandError, /
    ) -> None:
        if isinstance(error, app_commands.TransformerError) and not self.client.get_guild(interaction.guild_id or 0):
            await report(interaction, NotInvited())
        elif isinstance(error, app_commands.TransformerError):
            await report(interaction, CoachError(f"I cannot use {error.value} there. Check that I can see it."))
        else:
            await report(interaction, getattr(error, "original", error))


class RankZero(CoachClient):
    """The whole bot."""

    def __init__(self, coach: Coach, *, timer: bool = True) -> None:
        super().__init__(coach, GuardedCommands, timer=timer)
        self.delivery = Delivery(self)
        #: For the actions that need Discord. The coach responds to the private ones.
        self.handlers: dict[type[Action], Callable[[discord.Interaction, Any], Awaitable[None]]] = {}
        self._throttle = Throttle()
        self._admitted = Recent(REMEMBERED)
        self._sync_at: datetime | None = None

    async def setup_hook(self) -> None:
        await self.load_features()
        await self.delivery.start()
        if 0 in (self.coach.shards.ids or [0]):
            self.on_pulse.append(self._sync_if_due)
            await self._sync()

    async def load_features(self) -> None:
        """Fill the command tree and the table of handlers. It makes no request."""
        groups = {group.name: group for group in _shared_groups()}
        for group in groups.values():
            self.tree.add_command(group)
        offered = [kind for kind in _features() if kind.is_offered(self.coach)]
        # A subcommand is registered at the top first, so it must move before a command of the same name arrives.
        for kind in sorted(offered, key=lambda kind: kind.parent is None):
            feature = kind(self, self.delivery)
            if press := getattr(feature, "press", None):
                self.handlers |= dict.fromkeys(handled_by(press), press)
            await self.add_cog(feature)
            for command in feature.get_app_commands() if feature.parent else ():
                self.tree.remove_command(command.name)
                groups[feature.parent or ""].add_command(command)
        for each in self.tree.get_commands():
            if each.guild_only:  # which for a group sets only the deprecated `dm_permission`
                each.allowed_contexts = IN_SERVERS

    async def _sync(self) -> None:
        """Until Discord takes the list of commands, the one that it has goes on working."""
        self._sync_at = None
        try:
            await self.tree.sync()
        except REQUEST_ERRORS as error:
            log.warning("Could not update my commands, and will try again: %s", error)
            self._sync_at = self.coach.now() + SYNC_RETRY

    async def _sync_if_due(self, now: datetime) -> None:
        if self._sync_at and self._sync_at <= now:
            self.tasks.start("sync", self._sync)

    async def admit(self, interaction: discord.Interaction) -> bool:
        """Whether to handle it: not if it is a repeat, or its member is going too fast."""
        if interaction.id in self._admitted:
            return False
        self._admitted.add(interaction.id)
        cost = COMMAND_COST if interaction.type is discord.InteractionType.application_command else PRESS_COST
        if not self._throttle.allows(interaction.user.id, cost, self.coach.now()):
            await reply(interaction, "You are going too fast for me. Wait a few seconds, then try again.")
            return False
        defer_if_slow(interaction)
        acting_member.set(interaction.user.id)
        return True

    async def on_app_command_completion(self, *_: object) -> None:
        self.nudge()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data: dict[str, Any] = dict(interaction.data or {})
        if not data.get("custom_id", "").startswith(PREFIX) or not await self.admit(interaction):
            return
        try:
            action = action_of(data)
            async with keeping_text(self, interaction, action, texts_in(data)):
                await self._carry_out(interaction, action)
            await acknowledge(interaction)
        except Exception as error:
            await report(interaction, error)
        self.nudge()

    async def _carry_out(self, interaction: discord.Interaction, action: Action) -> None:
        if type(action) in self.coach.responders:
            await show(interaction, await self.coach.respond(visit_of(interaction, self.coach.now()), action))
        elif type(action) in self.handlers:
            await self.handlers[type(action)](interaction, action)
        else:
            raise CoachError(NO_LONGER_IN_USE)

    async def close(self) -> None:
        await self.stop_working()
        await self.delivery.collector.save_all()
        await super().close()


def _shared_groups() -> Iterator[app_commands.Group]:
    managers = discord.Permissions(manage_guild=True)
    yield app_commands.Group(
        name="setup", description="Set up Rank Zero here", default_permissions=managers, allowed_contexts=IN_SERVERS
    )
    yield app_commands.Group(name="lab", description="The cluster lab")
    yield app_commands.Group(name="interview", description="Mock interviews")


def _features() -> Iterator[type[Feature]]:
    for found in walk_packages(features.__path__, f"{features.__name__}."):
        for each in vars(import_module(found.name)).values():
            if isinstance(each, type) and issubclass(each, Feature) and each.__module__ == found.name:
                yield each
