"""From starting the process until the bot is ready, and until `rankzero --help` ends."""

from __future__ import annotations

import subprocess
import sys
import time
from functools import partial

from benchmarks.support.arena import open_arena
from benchmarks.support.banks import tenfold_banks
from benchmarks.support.figures import Figure, ratio
from benchmarks.support.stores import scratch_folder
from benchmarks.support.timing import side_by_side, timed

FLAT = 1.1


async def time_to_ready(settings: dict[str, str]) -> float:
    async with open_arena() as arena:
        arena.settings |= settings
        return await timed(arena.start("rankzero"))


async def time_python(code: str, *arguments: str) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, "-c", code, *arguments], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


async def measure(quick: bool) -> list[Figure]:
    with scratch_folder() as folder:
        usual = {"RANKZERO_CACHE": str(folder / "cache")}
        larger = usual | tenfold_banks(folder / "banks")
        first = await time_to_ready(larger), await time_to_ready(usual)
        trials = partial(time_to_ready, larger), partial(time_to_ready, usual)
        later = await side_by_side(*trials, repeats=1 if quick else 21, warm_up=False)
    helping = partial(time_python, "from rankzero.cli import main; main()", "--help")
    helped = await side_by_side(helping, partial(time_python, "import typer"), repeats=5 if quick else 21)
    return [
        ratio("To ready with ten times the banks, against all banks", *later, at_most=FLAT),
        ratio("The first start after a bank has changed, likewise", *first),
        ratio("`rankzero --help`, against importing typer", *helped, at_most=2),
    ]
