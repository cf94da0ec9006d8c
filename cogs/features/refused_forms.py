"""A refused form loses nothing: the refusal has a button that opens it again, filled in."""

from __future__ import annotations

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

import discord

from bot.errors import CoachError
from bot.outbox import NO_SERVER
from bot.screens.actions import Action, encode
from bot.screens.refused_forms import ReopenForm, drop_refused, keep_refused, plain_form, refused_form
from cogs.connection import CoachClient
from cogs.feature import Feature
from cogs.replies import error_screen, reply, show_form


@asynccontextmanager
async def keeping_text(
    client: CoachClient, interaction: discord.Interaction, action: Action, texts: Mapping[str, str]
) -> AsyncIterator[None]:
    """Around every action. Only one that came from a form has `texts`."""
    if not texts:
        yield
        return
    store, whose = client.coach.store, _whose(interaction)
    try:
        yield
    except CoachError as error:
        form = client.opened_forms.get((interaction.user.id, encode(action))) or plain_form(action, texts)
        await reply(interaction, await store.write(keep_refused, *whose, form, texts, error_screen(error)))
    else:
        await store.write(drop_refused, *whose, action)


class RefusedForms(Feature):
    async def press(self, interaction: discord.Interaction, action: ReopenForm) -> None:
        await show_form(interaction, await self.store.read(refused_form, *_whose(interaction), action.token))


def _whose(interaction: discord.Interaction) -> tuple[int, int]:
    return interaction.guild_id or NO_SERVER, interaction.user.id
