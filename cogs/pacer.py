"""Keeps requests under Discord's global limit. discord.py learns of it only from 429s, and too many bring a ban."""

from __future__ import annotations

import asyncio
import logging
import time
from collections import deque
from contextlib import AbstractAsyncContextManager, nullcontext
from enum import IntEnum

import discord

log = logging.getLogger(__name__)
#: A little under Discord's 50, since requests do not arrive as evenly as they leave.
PER_SECOND = 48
#: Turns that go unused for this long are kept. Otherwise every late wake-up would slow a crowd down.
SAVED_SECONDS = 0.06
#: Few enough that a post is sent within a couple of seconds of being drawn.
MOST_PREPARED = 16
#: While fewer posts than this wait, reads get every other turn. Otherwise a crowd would run out of posts, and turns
#: would go unused until the cards that are read next had become posts.
RUNNING_LOW = 32
#: Each request made during a ban counts towards the next one.
BANNED_SECONDS = 60


class Lane(IntEnum):
    """Who goes first when requests must queue."""

    LIVE = 0
    #: A post, its letters and its thread. A crowd is then served server by server, and no card is left half made.
    BEGUN = 1
    USUAL = 2
    #: Removing sealed reactions and refreshing counts, which must never delay a reveal or a new card.
    UPKEEP = 3


class Pacer:
    """Hands out evenly spaced turns, so that a live game waits for one gap and not for the next second."""

    def __init__(self, share: float = 1) -> None:
        """The limit is the bot's, so a process with a `share` of the shards takes that share of it."""
        self._rate = PER_SECOND * share
        self._turns = self._most_turns = max(self._rate * SAVED_SECONDS, 1)
        self._counted_at = time.monotonic()
        self._lanes: list[deque[asyncio.Future[None]]] = [deque() for _ in Lane]
        self._last_served = Lane.LIVE
        self._timer: asyncio.TimerHandle | None = None
        self._prepared = asyncio.Semaphore(MOST_PREPARED)

    def preparing(self, *, urgent: bool) -> AbstractAsyncContextManager[None]:
        """A place near the front, to be held while a post is drawn and then waits for its turn."""
        return nullcontext() if urgent else self._prepared

    async def wait(self, lane: Lane = Lane.USUAL, *, urgent: bool = False) -> None:
        """Wait for a turn, and then make the request at once: waiting for anything else would bunch requests up.

        An `urgent` request is for a live game.
        """
        turn: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._lanes[Lane.LIVE if urgent else lane].append(turn)
        if not self._timer:
            self._hand_out()
        await turn

    def heed(self, error: BaseException) -> None:
        """Stop all turns for a while after a 401, or a 429 that discord.py did not wait out, which is a ban."""
        if isinstance(error, discord.HTTPException) and error.status in (401, 429):
            log.warning("Discord answered %d, so I make no request for %d seconds", error.status, BANNED_SECONDS)
            if self._timer:
                self._timer.cancel()
            self._timer = asyncio.get_running_loop().call_later(BANNED_SECONDS, self._hand_out)

    def _hand_out(self, earned: float = 0) -> None:
        now, self._timer = time.monotonic(), None
        earned, self._counted_at = max((now - self._counted_at) * self._rate, earned), now
        self._turns = min(self._turns + earned, self._most_turns)
        while (lane := self._next_lane()) is not None:
            if self._turns < 1:
                lacking = 1 - self._turns
                self._timer = asyncio.get_running_loop().call_later(lacking / self._rate, self._hand_out, lacking)
                return
            if not (turn := self._lanes[lane].popleft()).cancelled():
                turn.set_result(None)
                self._turns, self._last_served = self._turns - 1, lane

    def _next_lane(self) -> Lane | None:
        first = next((lane for lane in Lane if self._lanes[lane]), None)
        if first is self._last_served is Lane.BEGUN and self._lanes[Lane.USUAL]:
            return Lane.USUAL if len(self._lanes[Lane.BEGUN]) < RUNNING_LOW else first
        return first


class Unpaced(Pacer):
    """For a stand-in for Discord that has no limit."""

    async def wait(self, lane: Lane = Lane.USUAL, *, urgent: bool = False) -> None:
        return
