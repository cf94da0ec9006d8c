"""The banks, checked once and kept in a SQLite file in the user's cache folder, so that starting reads none of them.

A file is written whole under another name and never changed. So a process keeps the version that it opened, whatever
happens to the banks or the cache afterwards.
"""

from __future__ import annotations

import logging
import os
import sqlite3
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

from bot.settings import read_settings

log = logging.getLogger(__name__)
#: An index that has been superseded is deleted once it is this old, in seconds. Deleting one in use does no harm.
STALE_AFTER = 7 * 24 * 3600
SCHEMA = """
CREATE TABLE stamp (digest TEXT);
CREATE TABLE items (kind TEXT, id TEXT, outline TEXT, item TEXT);
CREATE INDEX items_by_id ON items (kind, id, outline);
"""


class IndexRow(NamedTuple):
    """One item of a bank. The last two are JSON."""

    kind: str
    id: str
    outline: str
    item: str


class BankIndex:
    """Reads an index, from any thread."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db, self._turn = db, Lock()
        db.execute("PRAGMA cache_size=-128")  # KiB. The system's own cache has the rest.

    def outlines(self, kind: str, parse: Callable[[str], Any]) -> dict[str, Any]:
        """By id, in the order written. Each is parsed as it is read, so their texts are never all held."""
        with self._turn:
            rows = self._db.execute("SELECT id, outline FROM items WHERE kind = ? ORDER BY rowid", [kind])
            parsed = ((key, parse(text)) for key, text in rows)
            # An outline begins with its id, and using that as the key saves a second copy.
            return {outline[0] if outline else key: outline for key, outline in parsed}

    def items(self, kind: str) -> list[str]:
        return [item for (item,) in self._rows("SELECT item FROM items WHERE kind = ? ORDER BY rowid", kind)]

    def item(self, kind: str, key: str) -> str:
        return str(self._rows("SELECT item FROM items WHERE kind = ? AND id = ?", kind, key)[0][0])

    def _rows(self, query: str, *values: str) -> list[Any]:
        with self._turn:
            return self._db.execute(query, values).fetchall()


def cache_folder() -> Path:
    return Path(read_settings().cache).expanduser()


def open_index(folders: Sequence[Path], files: Sequence[Path], rows: Callable[[], Iterable[IndexRow]]) -> BankIndex:
    """The index of these folders. It is made anew if any of the files, or the code that reads them, has changed."""
    path = cache_folder() / f"banks-{_digest([each.resolve() for each in folders])}.db"
    stamp = _digest([_state_of(each) for each in (*files, *sorted(Path(__file__).parent.glob("*.py")))])
    if saved := _open_saved(path, stamp):
        return BankIndex(saved)
    fresh = sqlite3.connect(":memory:", check_same_thread=False)
    fresh.executescript(SCHEMA)
    with fresh:
        fresh.executemany("INSERT INTO items VALUES (?, ?, ?, ?)", rows())
        fresh.execute("INSERT INTO stamp VALUES (?)", [stamp])
    try:
        _save(fresh, path)
    except (OSError, sqlite3.Error) as error:
        log.info("Cannot keep an index of the banks in %s, so each start reads them all: %s", path.parent, error)
    if saved := _open_saved(path, stamp):
        fresh.close()
    return BankIndex(saved or fresh)


def _digest(value: object) -> str:
    return sha256(repr(value).encode()).hexdigest()[:32]


def _state_of(file: Path) -> tuple[object, ...]:
    """The change time shows an edit even where the size and the modification time were kept."""
    with suppress(OSError):  # reading the file then says what is wrong
        found = file.stat()
        return os.path.abspath(file), found.st_size, found.st_mtime_ns, found.st_ctime_ns
    return (str(file),)


def _open_saved(path: Path, stamp: str) -> sqlite3.Connection | None:
    """None if it is missing, damaged or out of date."""
    with suppress(sqlite3.Error):
        db = sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro&immutable=1", uri=True, check_same_thread=False)
        with suppress(sqlite3.Error):
            if db.execute("SELECT digest FROM stamp").fetchone() == (stamp,):
                return db
        db.close()
    return None


def _save(db: sqlite3.Connection, path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.urandom(8).hex()}")
    try:
        with closing(sqlite3.connect(draft)) as file:
            db.backup(file)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    for each in path.parent.glob(f"banks-{'?' * 32}.*"):
        with suppress(OSError):
            if each.stat().st_mtime < time.time() - STALE_AFTER and each != path:
                each.unlink()
