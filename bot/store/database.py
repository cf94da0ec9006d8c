"""The store: one writer that groups commits, and a pool of readers.

Work is a plain function that takes a connection first. A write may be rolled back and run again, so it must change
nothing outside the database.
"""

from __future__ import annotations

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection
from sqlalchemy.exc import OperationalError

from bot.errors import CoachError
from bot.store import engines, migrating
from bot.store.sql import Shards
from bot.store.sqlite_cursor import use_one_trip_cursors
from bot.store.turns import acting_member, is_deadlock, lock_members

P = ParamSpec("P")
T = TypeVar("T")
GROUP_SIZE = 32
#: Several for each server of a large bot. Only a database that has stopped answering lets so many pile up.
MOST_WAITING = 50_000
#: The rest after a step of long work, as a multiple of its time. SQLite has no queue for its lock, so another process
#: gets a turn only if it tries during a gap. The command line leaves long gaps, since that other process is the bot.
BOT_REST, COMMAND_LINE_REST = 0.25, 2


@dataclass(frozen=True)
class Job:
    """A write that waits for the next commit."""

    work: Callable[[Connection], Any]
    result: asyncio.Future[Any]
    member_id: int | None


class Store:
    """The database: many readers, and one writer that commits in groups."""

    def __init__(self, url: URL, shards: Shards | None = None) -> None:
        """A bot that serves gives its `shards`, and writes side by side with other shards: see `bot.store.turns`."""
        self.url, self._shards = url, shards or Shards()
        self._writer = engines.connect(url, "write", self._shards)
        self._readers = engines.connect(url, "read")
        if engines.sqlite_file(url):
            use_one_trip_cursors(self._writer)
            use_one_trip_cursors(self._readers)
        self._jobs: deque[Job] = deque()
        self._draining: asyncio.Task[None] | None = None
        self._stepping, self._rest = asyncio.Lock(), BOT_REST if shards else COMMAND_LINE_REST

    async def read(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run the work on one consistent snapshot."""
        async with self._readers.connect() as connection:
            return await connection.run_sync(work, *args, **kwargs)

    async def write(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run the work all or nothing, and return once it is durable. Cancelling the caller does not undo it."""
        if len(self._jobs) >= MOST_WAITING:
            raise CoachError("My database is too busy, so nothing was saved. Try again in a minute.")
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._jobs.append(Job(lambda db: work(db, *args, **kwargs), result, acting_member.get()))
        if not self._draining or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return await result

    async def write_step(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Write one step of long work. Steps take turns, so another write waits for one at most."""
        async with self._stepping:
            started = time.monotonic()
            value = await self.write(work, *args, **kwargs)
            await asyncio.sleep((time.monotonic() - started) * self._rest)
        return value

    async def close(self) -> None:
        if self._draining:
            await asyncio.wait([self._draining])
        await self._writer.dispose()
        await self._readers.dispose()

    async def _drain(self) -> None:
        while self._jobs:
            await self._commit([self._jobs.popleft() for _ in range(min(GROUP_SIZE, len(self._jobs)))])

    def _run(self, db: Connection, group: list[Job]) -> list[Any]:
        if self._shards.ids:
            lock_members(db, {job.member_id for job in group if job.member_id})
        return [job.work(db) for job in group]

    async def _commit(self, group: list[Job]) -> None:
        try:
            async with self._writer.begin() as connection:
                values = await connection.run_sync(self._run, group)
        except Exception as error:
            # A locked or full database fails them all. Anything else is one job's fault: find it by running each alone.
            alone = is_deadlock(error) or (len(group) > 1 and not isinstance(error, OperationalError))
            for job in group:
                if alone:
                    await self._commit([job])
                elif not job.result.done():
                    job.result.set_exception(error)
            return
        for job, value in zip(group, values, strict=True):
            if not job.result.done():
                job.result.set_result(value)


@asynccontextmanager
async def open_store(setting: str, *, read_only: bool = False, shards: Shards | None = None) -> AsyncIterator[Store]:
    """Open the database, creating or upgrading it unless `read_only`."""
    store = Store(engines.database_url(setting), shards)
    try:
        await _prepare(store, read_only)
        yield store
    finally:
        await store.close()


async def _prepare(store: Store, read_only: bool) -> None:
    with engines.explained(store.url):
        if not read_only:
            await migrating.migrate(store.url)
            return
        engines.require_file(store.url)
        if not await store.read(migrating.is_current):
            where = engines.describe(store.url)
            raise CoachError(f"The database {where} needs upgrading. `rankzero run` does that when it starts.")
