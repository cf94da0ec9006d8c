import asyncio
import sqlite3
from contextlib import closing

import aiosqlite
import pytest
from sqlalchemy import delete, select, text

from bot.servers import update_server
from bot.store.tables.servers import servers

pytestmark = pytest.mark.parametrize("database", ["sqlite"], indirect=True)
LONG_READ = text(
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000000) SELECT i FROM n, servers"
)


async def test_a_statement_is_one_trip_and_gives_its_rows_and_their_count(store, monkeypatch):
    trips, hand_over = [], aiosqlite.Connection._execute

    def counted(*args, **options):
        trips.append(args)
        return hand_over(*args, **options)

    monkeypatch.setattr(aiosqlite.Connection, "_execute", counted)

    def work(db):
        update_server(db, 1)
        update_server(db, 2)
        trips.clear()
        listed = db.scalars(select(servers.c.server_id)).all()
        deleted = db.execute(delete(servers).where(servers.c.server_id == 1)).rowcount
        return listed, deleted, db.scalars(delete(servers).returning(servers.c.server_id)).all(), len(trips)

    assert await store.write(work) == ([1, 2], 1, [2], 3)


async def test_a_read_that_is_cancelled_halfway_holds_no_snapshot(store, database):
    await store.write(update_server, 1)
    begun = asyncio.Event()
    reading = asyncio.create_task(store.read(lambda db: begun.set() or db.execute(LONG_READ).all()))
    await begun.wait()
    await asyncio.sleep(0.02)
    reading.cancel()
    await asyncio.wait([reading])
    await store.write(update_server, 2)
    with closing(sqlite3.connect(database)) as other:
        assert reading.cancelled() and other.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone() == (0, 0, 0)
