"""The Dispute button, and the corrections that organisers make."""

from __future__ import annotations

from typing import Literal

import discord
from sqlalchemy import Connection

from bot.modes.inbox import disputes, forms, screens
from bot.modes.inbox.actions import (
    AskToKeepKey,
    AskToRekey,
    AskToVoid,
    DisputeAction,
    KeepKey,
    Rekey,
    ReviewRound,
    SendDispute,
    VoidRound,
)
from bot.modes.inbox.corrections import changes
from bot.modes.inbox.views import review_of
from bot.outbox import Post
from bot.rounds.rows import get_round
from bot.screens.links import DisputeRound
from bot.screens.screen import Screen
from cogs.feature import Feature, composes
from cogs.features.inbox.items import show_inbox
from cogs.replies import reply, show_form, update


class Disputes(Feature):
    async def press(self, interaction: discord.Interaction, action: DisputeAction) -> None:
        match action:
            case DisputeRound(token):
                await self.start(interaction, token)
            case SendDispute(token, reason=reason):
                caller = await self.caller(interaction)
                await self.store.write(disputes.dispute, caller, token, forms.cleaned(reason), self.coach.now())
                await reply(interaction, "Sent to the organisers. If they correct the round, I say so in this channel.")
            case ReviewRound(token, page):
                await self.review(interaction, token, page)
            case AskToRekey(token):
                rounds = await self.store.read(changes.rekeyable, await self.organiser(interaction), token)
                await show_form(interaction, forms.rekey_form(token, rounds[0].question, len(rounds)))
            case Rekey(token, key=key, reason=reason):
                await self.rekey(interaction, token, key, reason)
            case AskToVoid(token, later):
                await self.store.read(disputes.closed_round, (await self.organiser(interaction)).server_id, token)
                await show_form(interaction, forms.void_form(token, later))
            case VoidRound(token, later, note=note):
                await self.void(interaction, token, later, note)
            case AskToKeepKey(token):
                await self.store.read(disputes.closed_round, (await self.organiser(interaction)).server_id, token)
                await show_form(interaction, forms.keep_form(token))
            case KeepKey(token, note=note):
                caller = await self.organiser(interaction)
                await self.store.write(disputes.dismiss, caller.server_id, token, forms.cleaned(note), self.coach.now())
                await show_inbox(self, interaction, caller, "The round stands as it is.")

    async def start(self, interaction: discord.Interaction, token: str) -> None:
        caller = await self.caller(interaction)
        if caller.organiser:
            await self.review(interaction, token, 0)
        else:
            await self.store.read(disputes.disputable, caller, token)
            await show_form(interaction, forms.dispute_form(token))

    async def review(self, interaction: discord.Interaction, token: str, page: int) -> None:
        review = await self.store.read(review_of, await self.organiser(interaction), token, page)
        await update(interaction, screens.review_screen(review))

    async def rekey(self, interaction: discord.Interaction, token: str, key: str, reason: str) -> None:
        caller, coach = await self.organiser(interaction), self.coach
        outcome = await self.store.write(
            changes.rekey, coach.catalog, caller, token, key, forms.cleaned(reason), coach.now()
        )
        await update(interaction, screens.outcome_screen(outcome))

    async def void(
        self, interaction: discord.Interaction, token: str, later: Literal["retire", "keep"], note: str = ""
    ) -> None:
        caller, coach = await self.organiser(interaction), self.coach
        outcome = await self.store.write(
            changes.void, coach.catalog, caller, token, forms.cleaned(note), coach.now(), retire=later == "retire"
        )
        await update(interaction, screens.outcome_screen(outcome))

    @composes(changes.ANNOUNCEMENT)
    def announcement(self, db: Connection, post: Post) -> Screen | None:
        round_ = get_round(db, post.payload["round_id"])
        return screens.announcement_screen(round_) if round_ else None
