"""Draws the picture in a process that then ends, since Pillow would stay in memory for good."""

from __future__ import annotations

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from bot.modes.progress.figures import ProgressFigures
from bot.modes.progress.picture import draw_progress
from bot.workers import run_apart

LONGEST_SECONDS = 60
_ONE_AT_A_TIME = ThreadPoolExecutor(1, "painter")


async def paint(figures: ProgressFigures) -> bytes:
    """A PNG."""
    job = partial(draw_progress, figures)
    return await asyncio.get_running_loop().run_in_executor(_ONE_AT_A_TIME, run_apart, job, LONGEST_SECONDS)
