"""A cursor that asks SQLite's thread once for each statement.

aiosqlite's asks four times: to open, execute, fetch and close. Those hand-overs cost more than most of our statements.
This uses aiosqlite's private parts, which is why its version is held.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import Any, Self

import aiosqlite
from sqlalchemy import event

from bot.store.async_engine import AsyncEngine


class OneTripCursor(aiosqlite.Cursor):
    """Reads every row at once, as SQLAlchemy does unless it streams."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        super().__init__(connection, connection._conn.cursor())
        self._rows: list[Any] = []

    async def execute(self, sql: str, parameters: Iterable[Any] | None = None) -> Self:
        values: Any = parameters or ()
        self._rows = await self._execute(lambda: self._cursor.execute(sql, values).fetchall())  # type: ignore[no-untyped-call]
        return self

    async def fetchall(self) -> list[Any]:
        return self._rows

    async def fetchmany(self, size: int | None = None) -> list[Any]:
        raise NotImplementedError("Stream from `engines.transaction`, not from the store.")

    async def close(self) -> None:
        """A statement that has been read to its end holds nothing."""


def use_one_trip_cursors(engine: AsyncEngine) -> None:
    @event.listens_for(engine.sync_engine, "connect")
    def replace_cursor(connection: Any, _record: object) -> None:
        driver = connection.driver_connection
        driver.cursor = partial(OneTripCursor, driver)
