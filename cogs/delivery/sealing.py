"""Whether the bot can hide answers in a channel, and what it says when it no longer can."""

from __future__ import annotations

from datetime import datetime

from sqlalchemy import Connection

from bot.modes.inbox.warnings import warn_organisers
from bot.rounds.rows import get_round, reframe
from cogs.connection import CoachClient
from cogs.delivery.access import TWO_FACTOR, channel_in, permissions_in
from cogs.delivery.open_card import OpenCard


def may_seal(client: CoachClient, server_id: int, channel_id: int) -> bool:
    return server_id not in client.two_factor_servers and permissions_in(client, server_id, channel_id).manage_messages


async def stop_sealing(client: CoachClient, card: OpenCard) -> None:
    """Correct the card and tell the organisers. The round stays sealed, so answers that were hidden still count."""
    if not channel_in(client, card.server_id, card.channel_id):
        return  # an archived thread, whose permissions are not known
    cause = TWO_FACTOR if card.server_id in client.two_factor_servers else "I need Manage Messages to remove them"

    def expose(db: Connection, now: datetime) -> None:
        if (round_ := get_round(db, card.round_id)) and not round_.framing.exposed:
            reframe(db, round_, now, exposed=True)
            warn_organisers(db, card.server_id, f"Members can see each other's reactions to a question. {cause}", now)

    await client.coach.store.write(expose, client.coach.now())
    client.nudge()
