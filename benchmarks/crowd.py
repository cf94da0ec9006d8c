"""Many servers whose dailies fall due in the same minute, under Discord's limit of 50 requests a second.

Serving 10,000 takes 28 minutes.
"""

from __future__ import annotations

import asyncio
import gc
import statistics
import time
from itertools import cycle

from benchmarks.support.arena import open_arena
from benchmarks.support.figures import Figure, ratio
from benchmarks.support.seeding import servers_with_dailies
from tests.support.rate_limits import GLOBAL_PER_SECOND, UNLIMITED
from tests.support.stage import EMOJI, Server, text_of, until
from tests.support.wire import Request

#: What the rules ask for besides the letters: read the old card, reveal it, open its thread, and post the new card.
BESIDES_LETTERS = 4
#: The crowd has passed once the bot has made no request for this long.
QUIET_SECONDS = 10


def limited(requests: list[Request]) -> list[Request]:
    """Replies to commands do not count against Discord's limit."""
    return [each for each in requests if not each.path.startswith(UNLIMITED)]


def letters_offered(server: Server) -> list[str]:
    messages = server.messages()
    return [emoji for emoji in EMOJI.values() if emoji in text_of(messages[2])] if len(messages) > 2 else []


def is_served(server: Server) -> bool:
    """Whether it has yesterday's card, its reveal, and a new card with all its letters."""
    offered = letters_offered(server)
    return bool(offered) and all(map(server.messages()[2].reaction_for, offered))


async def time_command(server: Server, command: str, **options: object) -> float:
    """Until the reply itself can be read. A "thinking" notice does not count."""
    started = time.monotonic()
    result = await server.organiser.slash(server.channel, command, **options)
    await until(
        lambda: any(sent and text_of(sent._message).strip() for sent in [result.response, *result.followups]),
        command,
        60,
    )
    return time.monotonic() - started


async def keep_commanding(server: Server, waits: list[float]) -> None:
    """Commands that read and commands that write, slowly enough not to be taken for a flood."""
    setup = {"channel": server.channel, "time": f"{(server.wire.clock.now().hour + 12) % 24}:00", "timezone": "UTC"}
    for command, options in cycle([("leaderboard", {}), ("setup daily", setup)]):
        waits.append(await time_command(server, command, **options))
        await asyncio.sleep(1)


def letter_delays(requests: list[Request]) -> list[float]:
    """For each channel, the seconds from its last message to its last reaction."""
    last = {(each.path.split("/")[2], each.method): each.at for each in requests if not each.path.endswith("threads")}
    return [at - last[channel, "POST"] for (channel, method), at in last.items() if method == "PUT"]


async def until_quiet(requests: list[Request]) -> None:
    seen = None
    while seen is None or limited(requests[seen:]):
        seen = len(requests)
        await asyncio.sleep(QUIET_SECONDS)


async def measure(quick: bool) -> list[Figure]:
    count = 1_000 if quick else 10_000
    async with open_arena() as arena:
        wire, seeded = arena.wire, await servers_with_dailies(arena, count, answers=5)
        bystander, waits = Server(wire, "bystander"), []
        await arena.start("rankzero")
        await asyncio.sleep(2)
        gc.disable()  # or else the loopback Discord would pause, and then count the requests that had queued as a burst

        started = time.monotonic()
        arena.go_to(seeded[0][1].closes_at)
        commanding = asyncio.create_task(keep_commanding(bystander, waits))
        await until_quiet(wire.requests)
        assert commanding.cancel(), commanding.exception()

    assert all(is_served(server) and len(server.messages()) == 3 for server, _ in seeded), "a post is missing or double"
    requests = [each for each in limited(wire.requests) if each.at >= started]
    made = [each for each in requests if each.status != 429]
    needed = sum(BESIDES_LETTERS + len(letters_offered(server)) for server, _ in seeded)
    seconds, least = made[-1].at - started, needed / GLOBAL_PER_SECOND
    typical = f"median {statistics.median(waits) * 1000:.0f} ms of {len(waits):,}"
    return [
        # A smaller crowd has no target, since the second or two of its start and end then count for too much.
        ratio(f"{count:,} servers, against the requests needed ÷ 50", seconds, least, at_most=None if quick else 1.05),
        # A card that was being read after the start is read again when it closes.
        Figure("Requests made, against those needed", len(made) / needed, "×", 1.01, f"{needed / count:.2f} a server"),
        Figure("Requests that Discord turned back with 429", len(requests) - len(made), ""),
        Figure("Slowest command meanwhile", max(waits), "s", 3, typical),
        Figure("Longest that a card waited for its letters", max(letter_delays(made)), "s"),
    ]
