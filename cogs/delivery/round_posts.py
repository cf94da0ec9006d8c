"""The posts of a round: its card with the letters, and its reveal with a thread."""

from __future__ import annotations

import logging
from abc import ABC, abstractmethod
from datetime import datetime

import discord
from sqlalchemy import Connection

from bot import games
from bot.closing import withdraw_round
from bot.modes.cards.screens import card_screen, live_controls, reveal_screen, thread_name
from bot.modes.lab.war_room.screens import vote_screen
from bot.outbox import Post, queue_thread
from bot.rounds import timing
from bot.rounds.rows import Round, get_round, reframe, update_round
from bot.rounds.showing import card_of, reveal_of
from bot.screens.markup import EMOJI
from bot.screens.screen import Screen
from bot.setup import ping
from cogs.connection import CoachClient
from cogs.delivery.access import REQUEST_ERRORS, channel_in, is_refusal, permissions_in, require_available
from cogs.delivery.collector import Collector
from cogs.delivery.kinds import PostKind
from cogs.delivery.sealing import may_seal
from cogs.delivery.threads import forum_at
from cogs.pacer import Lane

log = logging.getLogger(__name__)
THREAD_EXISTS = 160004


def draw_card(db: Connection, round_: Round) -> Screen:
    card = card_of(db, round_)
    return vote_screen(card, live_controls(card.token, "Run now")) if round_.kind == "lab" else card_screen(card)


class RoundPost(PostKind, ABC):
    """A post that is drawn from its round, and is dropped if the round is gone."""

    def __init__(self, client: CoachClient, collector: Collector) -> None:
        super().__init__(self._compose)
        self.client, self.coach, self.collector = client, client.coach, collector

    def _compose(self, db: Connection, post: Post) -> Screen | None:
        round_ = get_round(db, post.round_id)
        return self.draw(db, post, round_) if round_ else None

    @abstractmethod
    def draw(self, db: Connection, post: Post, round_: Round) -> Screen: ...


class CardPost(RoundPost):
    """A new card, or an edit that adds the payload's `letters` to an open one."""

    # The other card asked another question.
    interchangeable = False

    def draw(self, db: Connection, post: Post, round_: Round) -> Screen:
        if post.edits_id:
            return draw_card(db, round_)
        now, guild, role_id = self.coach.now(), self.client.get_guild(post.server_id), round_.framing.role_id
        if role_id and guild and not guild.unavailable and not guild.get_role(role_id):
            ping.drop_role(db, post.server_id, role_id, now)
            round_ = reframe(db, round_, now, role_id=None)
        elif role_id:
            ping.ask_to_confirm(db, post.server_id, now)
        sealed = may_seal(self.client, post.server_id, post.channel_id)
        return draw_card(db, timing.prepare_card(db, round_, sealed, now))

    def posted(self, db: Connection, post: Post, message_id: int, now: datetime) -> None:
        if not post.edits_id and (round_ := get_round(db, post.round_id)):
            if forum_at(self.client, post.server_id, post.channel_id):
                # The card began a thread with its own id, and the rest of the round happens there.
                round_ = update_round(db, round_, channel_id=message_id, thread_id=message_id)
            timing.card_posted(db, round_, message_id, post.marker)

    async def finish(self, post: Post, message_id: int) -> None:
        round_ = await self.coach.store.read(get_round, post.round_id)
        if not round_ or round_.state != "open":
            return
        # A card found after a doubt may have reactions that no event will tell of.
        self.collector.watch(round_, unread=bool(post.tried_at or post.doubted_since))
        require_available(self.client, post.server_id)
        allowed = permissions_in(self.client, post.server_id, post.channel_id)
        message = self.client.message_at(round_.channel_id, message_id)
        letters = post.payload.get("letters", round_.question.letters)
        try:
            for letter in letters if allowed.add_reactions and allowed.read_message_history else "":
                await self.client.pacer.wait(Lane.BEGUN, urgent=round_.live)
                await message.add_reaction(EMOJI[letter])
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise
            log.warning("Could not add letters in channel %s: %s", post.channel_id, error)
        if round_.live:
            await self.coach.store.write(timing.letters_added, round_.id, self.coach.now())

    def dropped(self, db: Connection, post: Post, now: datetime) -> None:
        withdraw_round(db, post.round_id, now)


class RevealPost(RoundPost):
    """Posts a reveal, and opens its thread."""

    def draw(self, db: Connection, post: Post, round_: Round) -> Screen:
        return reveal_screen(reveal_of(db, round_, continues=post.payload.get("continues", False)))

    def posted(self, db: Connection, post: Post, message_id: int, now: datetime) -> None:
        if not post.edits_id and (round_ := get_round(db, post.round_id)):
            games.reveal_posted(db, update_round(db, round_, reveal_id=message_id), now)

    async def finish(self, post: Post, message_id: int) -> None:
        if post.edits_id:
            return
        round_ = await self.coach.store.read(get_round, post.round_id)
        if not round_ or round_.kind != "daily":
            return
        try:
            await _open_thread(self.client, round_, message_id)
        except REQUEST_ERRORS as error:
            # A thread is not worth holding up the next card for, so it is tried again in a queue of its own.
            self.client.pacer.heed(error)
            await self.coach.store.write(queue_thread, post, message_id, self.coach.now())


class ThreadPost(PostKind):
    """The thread of a reveal, after a first try failed."""

    def __init__(self, client: CoachClient) -> None:
        super().__init__(lambda db, post: None)
        self.client = client

    async def finish(self, post: Post, message_id: int) -> None:
        require_available(self.client, post.server_id)
        if round_ := await self.client.coach.store.read(get_round, post.round_id):
            await _open_thread(self.client, round_, message_id)


async def _open_thread(client: CoachClient, round_: Round, reveal_id: int) -> None:
    """Raises what trying again could mend."""
    channel = channel_in(client, round_.server_id, round_.channel_id)
    allowed = permissions_in(client, round_.server_id, round_.channel_id)
    if not allowed.create_public_threads or not isinstance(channel, discord.TextChannel):
        return
    try:
        await client.pacer.wait(Lane.BEGUN)
        await channel.get_partial_message(reveal_id).create_thread(name=thread_name(round_.question))
    except discord.HTTPException as error:
        if not is_refusal(error):
            raise
        if error.code != THREAD_EXISTS:
            log.warning("Could not open a thread in channel %s: %s", round_.channel_id, error)
            return
    await client.coach.store.write(update_round, round_, thread_id=reveal_id)
