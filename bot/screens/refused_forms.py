"""Discord closes a form when it is sent, so what a member typed into a refused one is kept here."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, replace

from sqlalchemy import Connection, delete, select

from bot.errors import CoachError
from bot.outbox import new_token
from bot.screens.actions import Action, decode, encode
from bot.screens.screen import LONGEST_BLANK, Blank, Button, Form, Screen
from bot.store.sql import upsert
from bot.store.tables.organising import refused_forms

column = refused_forms.c
ROOM_TO_MEND = 100


class ReopenForm(Action, name="reopen-form"):
    """Open a refused form again, as it was filled in."""

    token: str


def plain_form(action: Action, texts: Mapping[str, str]) -> Form:
    """Stands in for a form that was opened before a restart. Discord sends back only its blanks' names."""
    blanks = [
        Blank(name, name.capitalize(), long=True, required=False, most=min(len(text) + ROOM_TO_MEND, LONGEST_BLANK))
        for name, text in texts.items()
    ]
    return Form("What you typed", action, blanks)


def keep_refused(
    db: Connection, server_id: int, member_id: int, form: Form, texts: Mapping[str, str], refusal: Screen
) -> Screen:
    """Return the refusal, with a button that opens the form again as it was filled in."""
    filled = replace(form, blanks=[replace(each, text=texts.get(each.name, "")) for each in form.blanks])
    stored = asdict(filled) | {"action": encode(form.action)}
    row = {"server_id": server_id, "member_id": member_id, "form": stored}
    upsert(db, refused_forms, [row | {"token": (token := new_token())}])
    return replace(refusal, rows=[[Button("Open the form again", ReopenForm(token), "primary")]])


def refused_form(db: Connection, server_id: int, member_id: int, token: str) -> Form:
    mine = column.server_id == server_id, column.member_id == member_id
    if not (stored := db.scalar(select(column.form).where(*mine, column.token == token))):
        raise CoachError("I keep only your last refused form, until it is mended. Please start this one again.")
    # Format 0001 kept an action's arguments apart from its name.
    action = decode(":".join([stored["action"], *stored.get("arguments", ())]))
    return Form(stored["title"], action, [Blank(**each) for each in stored["blanks"]], stored["body"])


def drop_refused(db: Connection, server_id: int, member_id: int, accepted: Action) -> None:
    """Sending some other form leaves it to be mended later."""
    mine = column.server_id == server_id, column.member_id == member_id
    db.execute(delete(refused_forms).where(*mine, column.form["action"].as_string() == encode(accepted)))
