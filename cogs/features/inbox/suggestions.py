"""`/suggest`, and what organisers do with a suggestion."""

from __future__ import annotations

from collections.abc import Mapping

import discord
from discord import app_commands

from bot.content.formats.drafts import slug
from bot.content.questions import TOPICS, Difficulty
from bot.lint.fit import has_room
from bot.modes.bank.listing import own_topics
from bot.modes.inbox import forms, screens, suggestions
from bot.modes.inbox.actions import (
    ApproveSuggestion,
    AskToDecline,
    DeclineSuggestion,
    EditSuggestion,
    SaveSuggestion,
    SendSuggestion,
    SuggestionAction,
)
from bot.modes.inbox.views import waiting_case
from bot.own_questions.forms import FormPart, edit_form
from bot.screens.templating import spaced
from cogs.feature import Feature, suggest_slugs
from cogs.features.inbox.items import show_inbox
from cogs.limits import ShortText
from cogs.replies import reply, show_form, update

EARLIER_SHOWN = 3


class SuggestedQuestions(Feature):
    @app_commands.command(name="suggest", description="Suggest a question to this server's organisers")
    @app_commands.describe(topic="Default: general", difficulty="Default: medium")
    @app_commands.guild_only()
    async def start(
        self, interaction: discord.Interaction, topic: ShortText = "", difficulty: Difficulty = "medium"
    ) -> None:
        caller = await self.caller(interaction)
        await self.store.read(suggestions.check_may_suggest, caller)
        earlier = await self.store.read(suggestions.suggestions_by, caller, EARLIER_SHOWN)
        await show_form(interaction, forms.suggestion_form(slug(topic), difficulty, earlier))

    @start.autocomplete("topic")
    async def topics(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        topics = dict.fromkeys([*TOPICS, *await self.store.read(own_topics, interaction.guild_id or 0)])
        return suggest_slugs(topics, typed)

    async def press(self, interaction: discord.Interaction, action: SuggestionAction) -> None:
        match action:
            case SendSuggestion(topic, difficulty, texts=texts):
                await self.send(interaction, topic, difficulty, texts)
            case ApproveSuggestion(token):
                await self.approve(interaction, token)
            case EditSuggestion(token, part):
                server_id = (await self.organiser(interaction)).server_id
                _, question = await self.store.read(suggestions.waiting_suggestion, server_id, token)
                await show_form(interaction, edit_form(SaveSuggestion(token, part), part, question))
            case SaveSuggestion(token, part, texts=texts):
                await self.save_edit(interaction, token, part, texts)
            case AskToDecline(token):
                await self.store.read(
                    suggestions.waiting_suggestion, (await self.organiser(interaction)).server_id, token
                )
                await show_form(interaction, forms.decline_form(token))
            case DeclineSuggestion(token, note=note):
                caller = await self.organiser(interaction)
                await self.store.write(
                    suggestions.decline, caller.server_id, token, forms.cleaned(note), self.coach.now()
                )
                await show_inbox(
                    self, interaction, caller, "Declined. Its author sees that when they next use /suggest."
                )

    async def send(
        self, interaction: discord.Interaction, topic: str, difficulty: Difficulty, texts: Mapping[str, str]
    ) -> None:
        caller, fields = await self.caller(interaction), {**texts, "topic": topic, "difficulty": difficulty}
        question = await self.store.write(suggestions.suggest, caller, fields, has_room, self.coach.now())
        await reply(interaction, screens.sent_screen(question))

    async def approve(self, interaction: discord.Interaction, token: str) -> None:
        caller = await self.organiser(interaction)
        question = await self.store.write(
            suggestions.approve, self.coach.catalog, caller.server_id, token, self.coach.now()
        )
        await show_inbox(self, interaction, caller, f"Approved. It is in the bank, under {spaced(question.topic)}.")

    async def save_edit(
        self, interaction: discord.Interaction, token: str, part: FormPart, texts: Mapping[str, str]
    ) -> None:
        caller = await self.organiser(interaction)
        await self.store.write(suggestions.edit, caller.server_id, token, texts, has_room, self.coach.now())
        await update(interaction, screens.suggestion_screen(await self.store.read(waiting_case, caller, token)))
