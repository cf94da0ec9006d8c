"""Locks for SQLite: files in a folder beside the database.

filelock's ReadWriteLock takes SQLite's own lock, as the first release did, so an upgrade sees an older process.
"""

from __future__ import annotations

import asyncio
import secrets
from contextlib import closing
from pathlib import Path
from sqlite3 import DatabaseError

import msgspec
from filelock import ReadWriteLock, Timeout

from bot.store.locks.base import Holder, Locks
from bot.store.postgres import process_name
from bot.store.sql import Shards

CHECK_SECONDS = 1


class FileLocks(Locks):
    """A process that serves holds the lock `serving-ID`, and describes itself in `ID.json`."""

    def __init__(self, database: Path) -> None:
        self._folder = Path(f"{database.resolve()}.locks")
        self._gate = ReadWriteLock(self._folder / "gate", is_singleton=False)
        self._file = self._folder / f"serving-{secrets.token_hex(6)}"
        self._held: ReadWriteLock | None = None

    async def hold(self, shards: Shards) -> None:
        self._held = ReadWriteLock(self._file, is_singleton=False)
        self._held.acquire_write(blocking=False)
        _description(self._file).write_bytes(msgspec.json.encode(Holder(process_name(), shards)))

    async def lost(self) -> str:
        while self._file.exists():
            await asyncio.sleep(CHECK_SECONDS)
        return f"the lock file {self._file} was deleted"

    async def close(self) -> None:
        self._gate.close()
        if self._held:
            self._held.close()

    async def _enter_gate(self) -> bool:
        return _take(self._gate)

    async def _leave_gate(self) -> None:
        self._gate.release()

    async def _holders(self) -> list[Holder]:
        holders = []
        for file in sorted(self._folder.glob("serving-*")):
            description = _description(file)
            if not _is_held(file):
                file.unlink(missing_ok=True)
                description.unlink(missing_ok=True)
            elif description.exists():
                holders.append(msgspec.json.decode(description.read_bytes(), type=Holder))
            else:
                holders.append(Holder("an older release", Shards()))
        return holders


def _description(lock_file: Path) -> Path:
    return lock_file.with_name(f"{lock_file.name.removeprefix('serving-')}.json")


def _take(lock: ReadWriteLock) -> bool:
    try:
        lock.acquire_write(blocking=False)
    except Timeout:
        return False
    return True


def _is_held(file: Path) -> bool:
    try:
        with closing(ReadWriteLock(file, is_singleton=False)) as lock:
            return not _take(lock)
    except DatabaseError:
        return False  # a power cut can leave the file half written, and leaves no holder
