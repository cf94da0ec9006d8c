"""Work that must not hold up the event loop or stay in memory, done in another process."""

from __future__ import annotations

import asyncio
import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Thread
from typing import Any, TypeVar, cast

from bot.errors import CoachError

T = TypeVar("T")


def _prepare(parent_id: int, background: bool) -> None:
    if sys.platform == "win32":
        return
    os.nice(5 * background)
    Thread(target=_end_with, args=[parent_id], daemon=True).start()


def _end_with(parent_id: int) -> None:
    """A pool's process does not notice that the bot was killed."""
    while os.getppid() == parent_id:
        time.sleep(1)
    os._exit(1)


class Worker:
    """Runs one job at a time. A job past its `seconds` is ended, and refused with the words of `too_slow`."""

    def __init__(self, seconds: float, too_slow: str, *, idle_seconds: float = 5, background: bool = False) -> None:
        """The process keeps what it has loaded until it has been idle for that long. Starting it counts as work.

        A `background` process gives way to the bot's own when the processors are busy.
        """
        self._prepare = partial(_prepare, os.getpid(), background)
        self.seconds, self._too_slow, self._idle_seconds = seconds, too_slow, idle_seconds
        self._turns = ThreadPoolExecutor(1, "worker")
        self._pool: Any = None

    async def run(self, job: Callable[[], T]) -> T:
        """The job, its result and its errors are pickled: pass a `partial` of a module's function."""
        return await asyncio.get_running_loop().run_in_executor(self._turns, self.run_and_wait, job)

    def run_and_wait(self, job: Callable[[], T]) -> T:
        """The same, for one caller that has no event loop."""
        # Unlike multiprocessing, loky neither forks our threads nor runs the main script again.
        from loky import BrokenProcessPool, ProcessPoolExecutor

        self._pool = pool = self._pool or ProcessPoolExecutor(1, timeout=self._idle_seconds, initializer=self._prepare)
        try:
            return cast(T, pool.submit(job).result(self.seconds))
        except (TimeoutError, BrokenProcessPool) as error:
            self.stop()
            if isinstance(error, TimeoutError):
                raise CoachError(self._too_slow) from None
            raise

    def stop(self) -> None:
        """End the process, and any job in it. The next job starts another."""
        pool, self._pool = self._pool, None
        if pool:
            pool.shutdown(kill_workers=True)


def run_apart(job: Callable[[], T], seconds: float | None = None) -> T:
    """Run one job, as a `Worker` takes them, in a process that then ends. A pool's helper processes would stay."""
    command = [sys.executable, "-P", "-m", __name__]
    outcome = pickle.loads(subprocess.check_output(command, input=pickle.dumps(job), timeout=seconds))
    if isinstance(outcome, CoachError):
        raise outcome
    return cast(T, outcome)


def _run_piped_job() -> None:
    try:
        outcome = pickle.load(sys.stdin.buffer)()
    except CoachError as refusal:
        outcome = refusal
    pickle.dump(outcome, sys.stdout.buffer)


if __name__ == "__main__":
    _run_piped_job()
