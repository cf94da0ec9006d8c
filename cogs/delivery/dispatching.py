"""Starts whatever is due on Discord. Each channel and each round proceeds alone, so a broken one delays no other."""

from __future__ import annotations

import logging
from collections.abc import Container, Iterator
from datetime import datetime, timedelta
from functools import partial
from itertools import chain, islice

import discord
from sqlalchemy import Connection

from bot import outbox
from bot.closing import close_round
from bot.rounds import timing
from bot.rounds.rows import Round, get_round, open_rounds, update_round
from bot.screens.screen import Screen
from bot.store.long_jobs import unfinished_jobs
from cogs.connection import CoachClient
from cogs.delivery.access import (
    REQUEST_ERRORS,
    UNKNOWN_CHANNEL,
    Blocked,
    is_refusal,
    is_unavailable,
    permissions_in,
    require_available,
)
from cogs.delivery.collector import Collector
from cogs.delivery.jobs import DiscordJob
from cogs.delivery.kinds import PostKind
from cogs.delivery.limiting import Work, WorkLimiter
from cogs.delivery.open_card import OpenCard
from cogs.delivery.round_posts import CardPost, RevealPost, ThreadPost, draw_card
from cogs.delivery.sender import Sender
from cogs.delivery.threads import edit_message
from cogs.pacer import Lane

log = logging.getLogger(__name__)
#: How long past its deadline a scheduled round waits for a channel that the bot cannot see, or for Discord.
PATIENCE = timedelta(days=3)
LIVE_PATIENCE = timedelta(minutes=15)
EDIT_RETRY = timedelta(minutes=5)


class Delivery:
    """At each pulse it sends posts, closes rounds, refreshes cards and runs the features' jobs."""

    def __init__(self, client: CoachClient) -> None:
        self.client, self.coach, self.store = client, client.coach, client.coach.store
        self.collector = collector = Collector(client)
        self.kinds: dict[str, PostKind] = {
            "card": CardPost(client, collector),
            "reveal": RevealPost(client, collector),
            outbox.THREAD: ThreadPost(client),
        }
        self.jobs: dict[str, DiscordJob] = {}
        self.sender, self._limiter = Sender(client, self.kinds), WorkLimiter(client.tasks)
        client.on_pulse.append(self.dispatch)

    async def start(self) -> None:
        await self.end_back_offs(None)
        for round_ in await self.store.read(open_rounds, self.coach.shards):
            self.collector.watch(round_, unread=True)

    async def end_back_offs(self, server_id: int | None) -> None:
        def end(db: Connection, now: datetime) -> None:
            outbox.end_back_offs(db, self.coach.shards, now, server_id)
            timing.retry_overdue(db, self.coach.shards, now, server_id)

        await self.store.write(end, self.coach.now())

    async def dispatch(self, now: datetime) -> None:
        closing, channels, stale, jobs = await self.store.read(self._due, now)
        tasks = self.client.tasks
        self._limiter.start(Work(("close", key), partial(self._close, key), live) for key, live in closing.items())
        for channel_id in channels:
            tasks.start(("send", channel_id), partial(self.sender.drain, channel_id))
        for round_id in stale:
            tasks.start(("refresh", round_id), partial(self._refresh, round_id))
        for name, key in jobs:
            tasks.start((name, key), partial(self._run_job, name, key))
        unread = self._to_read(closing)
        self._limiter.start(Work(("read", card.round_id), partial(self._catch_up, card), card.live) for card in unread)
        self.collector.resume()

    def _to_read(self, closing: Container[int]) -> Iterator[OpenCard]:
        """Cards of live games, then the first few others. Closing reads a card anyway."""
        client, unread = self.client, self.collector.unread
        cards = chain((card for card in unread if card.live), unread)
        up = (card for card in cards if card.round_id not in closing and client.is_up_for(card.server_id))
        return islice((card for card in up if not is_unavailable(client, card.server_id)), timing.MOST_OFFERED)

    async def _run_job(self, name: str, key: int) -> None:
        if long_job := self.coach.long_jobs.get(name):
            await long_job.finish(self.store, key)
            self.client.nudge()
        else:
            await self.jobs[name].run(key)

    def _due(self, db: Connection, now: datetime) -> tuple[dict[int, bool], set[int], list[int], list[tuple[str, int]]]:
        shards = self.client.shards_up
        jobs = [(name, key) for name, job in self.jobs.items() for key in job.due(db, shards, now)]
        return (
            timing.due_to_close(db, shards, now),
            outbox.due_channels(db, shards, now),
            timing.due_to_refresh(db, shards, now),
            jobs + unfinished_jobs(db, shards, list(self.coach.long_jobs)),
        )

    async def _read(self, card: OpenCard) -> bool:
        """Read a card if there is anything to read. False while the bot is shut out of its channel."""
        require_available(self.client, card.server_id)
        allowed = permissions_in(self.client, card.server_id, card.channel_id)
        if card.channel_id in self.client.deleted_channels or not allowed.read_message_history:
            self.collector.unread.discard(card)
            return allowed.view_channel
        try:
            await self.collector.read(card)
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise
            if error.code == UNKNOWN_CHANNEL:
                self.client.deleted_channels.add(card.channel_id)
            return not isinstance(error, discord.Forbidden)
        return True

    async def _catch_up(self, card: OpenCard) -> None:
        try:
            await self._read(card)
        except Exception:
            self.collector.doubt(card)
            raise
        self.client.nudge()

    async def _close(self, round_id: int) -> None:
        round_ = await self.store.read(get_round, round_id)
        if not round_ or round_.state != "open" or not round_.due_at or round_.due_at > self.coach.now():
            return
        card = self.collector.watch(round_)
        overdue = self.coach.now() - min(round_.closes_at or round_.due_at, round_.due_at)
        soon = min(max(overdue, timedelta(seconds=1)), timedelta(minutes=1))
        wait = soon if round_.live else outbox.LONGEST_BACK_OFF
        try:
            was_read = await self._read(card)
        except REQUEST_ERRORS as error:
            self.client.pacer.heed(error)
            log.warning("Could not read the card of round %s: %r", round_id, error)
            was_read, wait = False, soon
        if not was_read and overdue < (LIVE_PATIENCE if round_.live else PATIENCE):
            await self.store.write(timing.put_off, round_id, self.coach.now(), wait)
            return
        await self.collector.save(card)
        if await self.store.write(close_round, self.coach.games, round_id, self.coach.now()):
            self.collector.forget(card)
        self.client.nudge()

    async def _refresh(self, round_id: int) -> None:
        round_, screen = await self.store.write(self._redraw, round_id, self.coach.now())
        if not round_ or not round_.message_id or not screen or round_.channel_id in self.client.deleted_channels:
            return
        message = self.client.message_at(round_.channel_id, round_.message_id)
        try:
            require_available(self.client, round_.server_id)
            if permissions_in(self.client, round_.server_id, round_.channel_id).send_messages:
                await self.client.pacer.wait(Lane.UPKEEP, urgent=round_.live)
                await edit_message(self.client, message, screen, round_.framing.marker)
        except (*REQUEST_ERRORS, Blocked) as error:
            self.client.pacer.heed(error)
            log.warning("Could not refresh the card of round %s: %r", round_id, error)
            if not is_refusal(error) and round_.state == "open":
                await self.store.write(update_round, round_, refresh_at=self.coach.now() + EDIT_RETRY)

    def _redraw(self, db: Connection, round_id: int, now: datetime) -> tuple[Round | None, Screen | None]:
        round_ = get_round(db, round_id)
        if not round_ or not round_.refresh_at or round_.refresh_at > now:
            return None, None
        return update_round(db, round_, refresh_at=None, refreshed_at=now), draw_card(db, round_)
