"""Sends a channel's posts in order, each exactly once."""

from __future__ import annotations

import logging
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

import discord
from sqlalchemy import Connection

from bot import outbox
from bot.errors import NotYet
from bot.outbox import Post
from bot.rounds.rows import is_live
from bot.screens.screen import Screen
from cogs.connection import CoachClient
from cogs.delivery.access import (
    REQUEST_ERRORS,
    UNKNOWN_CHANNEL,
    Blocked,
    is_refusal,
    obstacle,
    permissions_in,
    require_available,
)
from cogs.delivery.kinds import PostKind
from cogs.delivery.threads import edit_message, forum_at, own_forum_posts, post_in_forum
from cogs.markers import bears, is_for
from cogs.pacer import Lane, Pacer
from cogs.rendering import message_of

log = logging.getLogger(__name__)
#: Discord says only that it remembers a nonce for a few minutes.
NONCE_TRUSTED = timedelta(minutes=1)
#: How long a post in doubt may hold its channel while the bot cannot read history to settle it.
LONGEST_DOUBT = timedelta(hours=1)
CLOCK_SKEW = timedelta(minutes=30)
ASK_AGAIN = timedelta(seconds=2)
PAGE = 100
LOST_IN_RESTORE = (
    "my host restored a backup from before a question or an incident was posted there. "
    "I cannot reveal or score it, or go on with its game. It breaks no streak"
)
#: The member takes no direct messages from the bot, shares no server with it, or no longer exists.
UNREACHABLE_MEMBER = (50007, 50278, 10013)
#: Of all turns, for opening direct messages: about one a second. Discord limits it, and does not say how.
OPENING_SHARE = 0.02


@dataclass(frozen=True)
class PostFailure:
    """Why a post did not go out."""

    problem: str
    #: Set when Discord itself said no, for good.
    refusal: discord.HTTPException | None = None


class Undeliverable(Exception):
    """Waiting would not help."""


class Sender:
    """Dispatches `post_failed`, with the post and a PostFailure, when one is dropped or must wait for someone."""

    def __init__(self, client: CoachClient, kinds: Mapping[str, PostKind]) -> None:
        self.client, self.coach, self.store, self.kinds = client, client.coach, client.coach.store, kinds
        self._opening = Pacer(self.coach.shards.share * OPENING_SHARE)

    async def drain(self, channel_id: int) -> None:
        while post := await self.store.read(outbox.next_post, channel_id, now := self.coach.now()):
            if post.due_at > now and (post.tried_at or post.expires_at > now):
                await self.store.write(outbox.hold_channel, channel_id, post.due_at)
                return
            try:
                await self._deliver(post)
            except Undeliverable as reason:
                await self._drop(post, str(reason))
            except NotYet:
                await self.store.write(outbox.hold_channel, channel_id, now + ASK_AGAIN)
            except Blocked as reason:
                await self._back_off(post, str(reason), refused=True)
            except REQUEST_ERRORS as error:
                await self._failed(post, error)
            self.client.nudge()

    async def _deliver(self, post: Post) -> None:
        kind, message_id = self.kinds[post.kind], post.message_id
        if not message_id:
            message_id = await self._find_or_send(post)
            await self.store.write(self._record, post, message_id, self.coach.now())
        await kind.finish(post, message_id)
        await self.store.write(outbox.remove_post, post)

    async def _find_or_send(self, post: Post) -> int:
        if post.channel_id in self.client.deleted_channels:
            raise Undeliverable("the channel was deleted")
        if post.tried_at and not post.edits_id and (found := await self._find(post, post.tried_at)):
            return found
        if post.expires_at <= self.coach.now():
            raise Undeliverable("its time passed before it could be posted")
        require_available(self.client, post.server_id)
        if not post.direct and (problem := obstacle(self.client, post.server_id, post.channel_id)):
            raise Blocked(problem)
        if post.doubted_since and not post.edits_id and (found := await self._find_restored(post, post.doubted_since)):
            await self.store.write(self._begin, post, self.coach.now())
            return found
        channel = await self._channel(post)
        urgent = await self.store.read(is_live, post.round_id)
        async with self.client.pacer.preparing(urgent=urgent):
            screen = await self.store.write(self._begin, post, self.coach.now())
            if not screen:
                raise Undeliverable("")
            await self.client.pacer.wait(Lane.BEGUN, urgent=urgent)
        try:
            if post.edits_id:
                marker = post.payload.get("marker", post.marker)
                await edit_message(self.client, channel.get_partial_message(post.edits_id), screen, marker)
                return post.edits_id
            if forum := forum_at(self.client, post.server_id, post.channel_id):
                return await post_in_forum(forum, screen.title, message_of(screen, post.marker))
            return (await channel.send(**message_of(screen, post.marker), nonce=post.marker)).id
        except discord.HTTPException as error:
            if is_refusal(error):
                await self.store.write(outbox.update_post, post, tried_at=None)
            raise

    async def _find(self, post: Post, tried_at: datetime) -> int | None:
        """Look for the marker of a post that an earlier try may have delivered."""
        require_available(self.client, post.server_id)
        allowed = permissions_in(self.client, post.server_id, post.channel_id)
        # Without the permission Discord would answer with an empty history, which proves nothing.
        if post.direct or allowed.read_message_history:
            with suppress(discord.Forbidden):
                async for message in self._history(post, tried_at - CLOCK_SKEW):
                    if message.author == self.client.user and bears(message, post.marker):
                        return message.id
                return None
        doubted = self.coach.now() - tried_at
        if doubted > LONGEST_DOUBT and (post.direct or allowed.view_channel):
            raise Undeliverable("I cannot read the channel's history, so I cannot tell whether it was already posted")
        if doubted > NONCE_TRUSTED or forum_at(self.client, post.server_id, post.channel_id):  # a forum takes no nonce
            raise Blocked("I need these permissions there: Read Message History")
        return None

    async def _find_restored(self, post: Post, since: datetime) -> int | None:
        """Look for what was posted after the backup was made. Where history cannot be read, the post goes out."""
        if post.direct or permissions_in(self.client, post.server_id, post.channel_id).read_message_history:
            with suppress(discord.Forbidden):
                async for message in self._history(post, since - CLOCK_SKEW):
                    same = bears(message, post.marker)
                    alike = is_for(message, post.occasion) and message.created_at >= since - CLOCK_SKEW
                    if message.author == self.client.user and (same or alike):
                        if not same and not self.kinds[post.kind].interchangeable:
                            raise Undeliverable(LOST_IN_RESTORE)
                        return message.id
        return None

    async def _history(self, post: Post, since: datetime) -> AsyncIterator[discord.Message]:
        if forum := forum_at(self.client, post.server_id, post.channel_id):
            async for message in own_forum_posts(self.client, forum, since):
                yield message
            return
        channel, before = await self._channel(post), None
        while True:
            await self.client.pacer.wait()
            page = [message async for message in channel.history(limit=PAGE, before=before)]
            for message in page:
                yield message
            if len(page) < PAGE or page[-1].created_at < since:
                return
            before = page[-1]

    async def _channel(self, post: Post) -> discord.PartialMessageable:
        if not post.direct:
            return self.client.get_partial_messageable(post.channel_id)
        if not (channel_id := await self.store.read(outbox.direct_channel, post.channel_id)):
            await self._opening.wait()
            await self.client.pacer.wait()
            channel_id = (await self.client.create_dm(discord.Object(post.channel_id))).id
            await self.store.write(outbox.keep_direct_channel, post, channel_id)
        return self.client.get_partial_messageable(channel_id)

    def _begin(self, db: Connection, post: Post, now: datetime) -> Screen | None:
        outbox.update_post(db, post, tried_at=post.tried_at or now)
        return self.kinds[post.kind].compose(db, post)

    def _record(self, db: Connection, post: Post, message_id: int, now: datetime) -> None:
        outbox.update_post(db, post, message_id=message_id)
        self.kinds[post.kind].posted(db, post, message_id, now)

    async def _failed(self, post: Post, error: Exception) -> None:
        self.client.pacer.heed(error)
        if not isinstance(error, discord.HTTPException) or not is_refusal(error):
            await self._back_off(post, f"Discord could not be reached ({type(error).__name__})", refused=False)
        elif post.direct and error.code not in UNREACHABLE_MEMBER:
            if error.code == UNKNOWN_CHANNEL:
                await self.store.write(outbox.keep_direct_channel, post, None)
            await self._back_off(post, f"Discord refused it: {error.text}", refused=True)
        elif error.code == UNKNOWN_CHANNEL:
            self.client.deleted_channels.add(post.channel_id)
            await self._drop(post, "the channel was deleted")
        elif error.status == 403 and not post.direct and not post.edits_id:
            await self._back_off(post, f"Discord refused it: {error.text}", refused=True)
        else:
            await self._drop(post, f"Discord refused it: {error.text}", error)

    async def _back_off(self, post: Post, problem: str, *, refused: bool) -> None:
        await self.store.write(outbox.back_off, post, problem, self.coach.now(), refused=refused)
        if problem != post.problem:
            log.warning("A %s for channel %s is waiting: %s", post.kind, post.channel_id, problem)
            if refused:
                self.client.dispatch("post_failed", post, PostFailure(problem))

    async def _drop(self, post: Post, problem: str, refusal: discord.HTTPException | None = None) -> None:
        def drop(db: Connection) -> None:
            outbox.remove_post(db, post)
            self.kinds[post.kind].dropped(db, post, self.coach.now())

        await self.store.write(drop)
        if problem:
            log.warning("A %s for channel %s was dropped: %s", post.kind, post.channel_id, problem)
            self.client.dispatch("post_failed", post, PostFailure(problem, refusal))
