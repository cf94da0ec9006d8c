"""Answering an interaction within Discord's three seconds, whatever happens."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import Any, Literal, cast

import discord
from sqlalchemy.exc import OperationalError

from bot.errors import CoachError, UnsavedText, WrongChannel
from bot.outbox import new_token
from bot.screens.actions import encode
from bot.screens.screen import Aside, Button, Form, Response, Screen
from bot.screens.templating import notice, render
from cogs.connection import CoachClient
from cogs.delivery.access import NotInvited, invitation
from cogs.rendering import edit_of, message_of, modal_of

log = logging.getLogger(__name__)
DEFER_AFTER_SECONDS = 1.8
ALREADY_ACKNOWLEDGED = 40060


@dataclass
class Exchange:
    """How far an interaction has been answered. Its lock keeps a reply from racing the timer."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    timer: asyncio.TimerHandle | None = None
    deferring: asyncio.Task[None] | None = None
    answered: bool = False
    #: Set while "thinking" stands in for the reply. Discord never changes who can see a message.
    thinking: Literal["private", "public"] | None = None
    #: What `update` replaces once something is shown: the original response, or a follow-up by its id.
    shown: Literal["original"] | int | None = None


def defer_if_slow(interaction: discord.Interaction) -> None:
    exchange = _exchange(interaction)

    def start() -> None:
        exchange.deferring = asyncio.create_task(acknowledge(interaction))

    exchange.timer = asyncio.get_running_loop().call_later(DEFER_AFTER_SECONDS, start)


def _exchange(interaction: discord.Interaction) -> Exchange:
    exchange: Exchange = interaction.extras.setdefault("exchange", Exchange())
    return exchange


@asynccontextmanager
async def _turn(interaction: discord.Interaction) -> AsyncIterator[Exchange]:
    exchange = _exchange(interaction)
    if exchange.timer:
        exchange.timer.cancel()
    async with exchange.lock:
        yield exchange


async def _answer(exchange: Exchange, callback: Awaitable[object]) -> None:
    try:
        await callback
    except discord.HTTPException as error:
        # discord.py repeats a callback after a server error, although the first may have landed.
        if error.code != ALREADY_ACKNOWLEDGED:
            raise
    exchange.answered = True


async def acknowledge(interaction: discord.Interaction) -> None:
    """Tell Discord that the interaction arrived. A command shows "thinking", to all if its `share` option is on."""
    async with _turn(interaction) as exchange:
        if exchange.answered:
            return
        thinking, private = interaction.message is None, not interaction.namespace.share
        with suppress(discord.NotFound):
            await _answer(exchange, interaction.response.defer(ephemeral=private, thinking=thinking))
            if thinking:
                exchange.thinking = "private" if private else "public"


async def reply(interaction: discord.Interaction, screen: Screen | str, *, private: bool = True) -> None:
    """Send a new message."""
    screen = notice(screen) if isinstance(screen, str) else screen
    async with _turn(interaction) as exchange:
        if not exchange.shown:
            await _reset_menu(interaction, exchange)
        shown: Literal["original"] | int = "original"
        if not exchange.answered:
            await _answer(exchange, interaction.response.send_message(**message_of(screen), ephemeral=private))
        elif exchange.thinking == ("private" if private else "public"):
            await interaction.edit_original_response(**edit_of(screen))
        else:
            if exchange.thinking:
                # A follow-up would take the place of "thinking", and be seen by whoever sees that.
                await interaction.edit_original_response(content="…")
            shown = (await interaction.followup.send(**message_of(screen), ephemeral=private, wait=True)).id
            if exchange.thinking:
                await interaction.delete_original_response()
        exchange.thinking, exchange.shown = None, exchange.shown or shown


async def update(interaction: discord.Interaction, screen: Screen | str) -> None:
    """Replace the private message that was pressed, or the reply that came first. From elsewhere, reply privately."""
    if not (interaction.message and interaction.message.flags.ephemeral):
        await reply(interaction, screen)
        return
    async with _turn(interaction) as exchange:
        await _edit(interaction, exchange, edit_of(notice(screen) if isinstance(screen, str) else screen))
        exchange.shown = exchange.shown or "original"


async def _edit(interaction: discord.Interaction, exchange: Exchange, edit: dict[str, Any]) -> None:
    if not exchange.answered:
        await _answer(exchange, interaction.response.edit_message(**edit))
    elif isinstance(exchange.shown, int):
        await interaction.followup.edit_message(exchange.shown, **edit)
    else:
        await interaction.edit_original_response(**edit)


async def _reset_menu(interaction: discord.Interaction, exchange: Exchange) -> None:
    """A menu shows the entry that was picked until its message is edited, and that entry cannot be picked again."""
    if interaction.message and interaction.message.flags.ephemeral and "values" in (interaction.data or {}):
        view = discord.ui.View.from_message(interaction.message, timeout=None)
        view.stop()
        await _edit(interaction, exchange, {"view": view})


async def show_form(interaction: discord.Interaction, form: Form) -> None:
    async with _turn(interaction) as exchange:
        if exchange.answered:
            raise CoachError("I was too slow to open the form. Please try again.")
        emptied = replace(form, blanks=[replace(each, text="") for each in form.blanks])
        cast(CoachClient, interaction.client).opened_forms[interaction.user.id, encode(form.action)] = emptied
        await _answer(exchange, interaction.response.send_modal(modal_of(form)))


async def show(interaction: discord.Interaction, response: Response) -> None:
    """Show what came of a private action."""
    if isinstance(response, Form):
        await show_form(interaction, response)
    elif isinstance(response, Aside):
        await reply(interaction, response.screen)
    else:
        await update(interaction, response)


async def report(interaction: discord.Interaction, error: BaseException) -> None:
    """Tell the member what went wrong."""
    screen = error_screen(error)
    if isinstance(error, NotInvited):
        invite = Button("Invite Rank Zero", url=invitation(interaction.application_id, roles=False))
        screen = replace(screen, rows=[[invite]])
    try:
        await reply(interaction, screen)
    except discord.HTTPException as refusal:
        log.warning("Could not tell a member about an error: %s", refusal)


def error_screen(error: BaseException) -> Screen:
    """The one place where an error becomes a reply. An unexpected one is logged."""
    if isinstance(error, WrongChannel):
        return Screen("", render("wrong_channel", message=str(error), channel_ids=error.channel_ids), tone="bad")
    if isinstance(error, UnsavedText):
        return Screen("", render("unsaved", problem=str(error), text=error.text), tone="bad")
    if isinstance(error, CoachError):
        return notice(str(error), "bad")
    reference = new_token()
    log.error("Unexpected error, reference %s", reference, exc_info=error)
    stored = not isinstance(error, OperationalError)
    cause = "Something went wrong on my side" if stored else "My database is unavailable, so that was not saved"
    return notice(f"{cause}. Try again, or give the host this reference: {reference}", "bad")
