"""Choosing a scenario, by autocomplete or with the picker."""

from __future__ import annotations

import discord
from discord import app_commands

from bot.catalog import Catalog
from bot.coach import Coach
from bot.modes.interview.actions import InvitePartner, ShowPicker, StartForGroup
from bot.modes.interview.listing import answers_seen, offers_to_member, offers_to_server
from bot.modes.interview.screens.picker import Start, picker_screen
from bot.screens.actions import decode
from cogs.feature import Feature, suggest
from cogs.replies import update

SCENARIO_HELP = "Which interview. Leave it out to choose from a list"


def suggest_scenarios(catalog: Catalog, typed: str) -> list[app_commands.Choice[str]]:
    return suggest(((f"{each.title} ({each.level})", each.id) for each in catalog.library.outlines.values()), typed)


async def show_picker(coach: Coach, interaction: discord.Interaction, start: Start, page: int = 0) -> None:
    if isinstance(start, StartForGroup):
        offers = await coach.store.read(offers_to_server, coach.catalog, interaction.guild_id or 0)
    elif isinstance(start, InvitePartner):
        candidate_id = start.partner_id if start.role == "interviewer" else interaction.user.id
        seen = await coach.store.read(answers_seen, candidate_id)
        offers = await coach.store.read(offers_to_member, coach.catalog, interaction.user.id, coach.now(), seen)
    else:
        offers = await coach.store.read(offers_to_member, coach.catalog, interaction.user.id, coach.now())
    await update(interaction, picker_screen(offers, start, page))


class Picker(Feature):
    """Turns the pages of the scenario picker."""

    async def press(self, interaction: discord.Interaction, action: ShowPicker) -> None:
        start = decode(action.start)
        assert isinstance(start, Start), "the picker encoded it"
        await show_picker(self.coach, interaction, start, action.page)
