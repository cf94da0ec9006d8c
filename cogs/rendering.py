"""Turns Screens and Forms into discord.py's embeds, views and modals, and presses back into actions."""

from __future__ import annotations

import io
import re
import zlib
from collections.abc import Iterator, Mapping
from typing import Any

import discord
from discord import ui

from bot.screens.actions import Action, decode, encode, encode_choice
from bot.screens.markup import plain_title, shorten
from bot.screens.screen import MESSAGE_LIMIT, Button, Form, Menu, Screen
from cogs.markers import mark

PREFIX = "rz:"
DESCRIPTION_LIMIT = 4_096
FORM_STAMP = re.compile(r"^~[0-9a-f]{4}:")
COLOURS = {"ask": 0x5865F2, "explain": 0x1ABC9C, "good": 0x2ECC71, "bad": 0xE67E22, "plain": 0x95A5A6}


def action_of(data: Mapping[str, Any]) -> Action:
    """What an interaction with one of our buttons, menus or forms asks for."""
    text = FORM_STAMP.sub("", data["custom_id"].removeprefix(PREFIX))
    if "values" in data:
        text += ":" + "".join(data["values"])
    return decode(text, texts_in(data))


def texts_in(data: Mapping[str, Any]) -> dict[str, str]:
    """What was typed into a form, by the blank's name."""
    return dict(_blanks(data))


def message_of(screen: Screen, marker: str = "") -> dict[str, Any]:
    """Arguments for sending. Nothing can ping, except the role or the member that the screen names."""
    role, member = screen.ping_role_id, screen.ping_member_id
    roles, users = ([discord.Object(each)] if each else [] for each in (role, member))
    pings = [f"<@&{each.id}>" for each in roles] + [f"<@{each.id}>" for each in users]
    arguments: dict[str, Any] = {
        "content": " ".join(pings) or None,
        "embeds": _embeds(screen, marker),
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, users=users or False, roles=roles, replied_user=False
        ),
    }
    if screen.rows:
        arguments["view"] = _view(screen)
    if file := screen.attachment:
        arguments["files"] = [discord.File(io.BytesIO(file.data), file.name, description=file.alt[:1024] or None)]
    return arguments


def edit_of(screen: Screen, marker: str = "") -> dict[str, Any]:
    """Arguments for replacing all of a message."""
    arguments = {"view": None, **message_of(screen, marker)}
    arguments["attachments"] = arguments.pop("files", [])
    return arguments


def modal_of(form: Form) -> ui.Modal:
    modal = ui.Modal(title=shorten(form.title, 45), custom_id=_form_id(form))
    if form.body:
        modal.add_item(ui.TextDisplay(shorten(form.body, 4_000)))
    for blank in form.blanks:
        text_input: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=blank.name,
            style=discord.TextStyle.paragraph if blank.long else discord.TextStyle.short,
            default=blank.text[: blank.most] or None,
            placeholder=shorten(blank.hint, 100) or None,
            required=blank.required,
            max_length=blank.most,
        )
        modal.add_item(ui.Label(text=shorten(blank.label, 45), component=text_input))
    modal.stop()
    return modal


def _form_id(form: Form) -> str:
    """Discord's apps may keep a draft for each id. A form that is filled in differently gets a different one."""
    texts, action = [blank.text for blank in form.blanks], encode(form.action)
    stamped = f"{PREFIX}~{zlib.crc32(ascii(texts).encode()) & 0xFFFF:04x}:{action}"
    return stamped if any(texts) and len(stamped) <= 100 else PREFIX + action


def _embeds(screen: Screen, marker: str) -> list[discord.Embed]:
    title, footer = shorten(plain_title(screen.title), 256), shorten(screen.footer, 500)
    # Banks are checked to fit. Cutting is the last resort, since Discord would refuse the whole message.
    body = shorten(screen.body, MESSAGE_LIMIT - len(title) - len(footer))
    embeds = [discord.Embed(description=part or None, colour=COLOURS[screen.tone]) for part in _parts(body)]
    embeds[0].title = title or None
    if footer:
        embeds[-1].set_footer(text=footer)
    if marker:
        mark(embeds, marker)
    if screen.attachment and screen.attachment.name.endswith(".png"):
        embeds[-1].set_image(url=f"attachment://{screen.attachment.name}")
    return embeds


def _parts(body: str) -> Iterator[str]:
    while len(body) > DESCRIPTION_LIMIT:
        cut = body.rfind("\n\n", 1, DESCRIPTION_LIMIT)
        cut = cut if cut > 0 else DESCRIPTION_LIMIT
        yield body[:cut]
        body = body[cut:].removeprefix("\n\n")
    yield body


def _view(screen: Screen) -> ui.View:
    view = ui.View(timeout=None)
    for index, row in enumerate(screen.rows):
        for item in [_select(row, index)] if isinstance(row, Menu) else [_button(each, index) for each in row]:
            view.add_item(item)
    # discord.py keeps no stopped view in memory. Presses are routed by their custom id, so they outlive restarts.
    view.stop()
    return view


def _button(button: Button, row: int) -> ui.Item[ui.View]:
    return ui.Button(
        label=shorten(button.label, 80),
        style=discord.ButtonStyle[button.style],
        custom_id=PREFIX + encode(button.action) if button.action else None,
        url=button.url,
        disabled=button.disabled,
        row=row,
    )


def _select(menu: Menu, row: int) -> ui.Item[ui.View]:
    options = [
        discord.SelectOption(
            label=shorten(item.label, 100),
            value=encode_choice(item.action)[1],
            description=shorten(item.description, 100) or None,
            default=item.selected,
        )
        for item in menu.items
    ]
    return ui.Select(
        custom_id=PREFIX + encode_choice(menu.items[0].action)[0],
        placeholder=shorten(menu.placeholder, 150),
        options=options,
        min_values=menu.fewest,
        max_values=menu.most,
        row=row,
    )


def _blanks(node: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    if node.get("type") == discord.ComponentType.text_input.value:
        yield node["custom_id"], node.get("value") or ""
    for child in [*node.get("components", ()), *filter(None, [node.get("component")])]:
        yield from _blanks(child)
