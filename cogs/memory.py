"""Settings of the interpreter and the allocator that suit a process which runs for months."""

from __future__ import annotations

import asyncio
import ctypes
import gc
import platform

# Parameters of glibc's mallopt(3).
M_MMAP_THRESHOLD, M_ARENA_MAX = -3, -8
TRIM_SECONDS = 2
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def share_one_heap() -> None:
    """Call it before any thread starts. Left to adapt, glibc keeps an imported file's memory, once for each thread."""
    if _GLIBC:
        _GLIBC.mallopt(M_ARENA_MAX, 1)
        _GLIBC.mallopt(M_MMAP_THRESHOLD, 2**20)


async def keep_memory_low() -> None:
    """Run it once start-up is over."""
    # Modules last as long as the process. Each pass of the collector over them would stall the loop.
    gc.unfreeze()  # an earlier turn's client may be among them
    gc.collect()
    gc.freeze()
    while _GLIBC:
        _GLIBC.malloc_trim(0)  # by itself, glibc gives back only what is free at the top of the heap
        await asyncio.sleep(TRIM_SECONDS)
