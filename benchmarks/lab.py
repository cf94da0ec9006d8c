"""The cluster lab: a command on 32 nodes, the 200th after a restart, and a bot with 200 members in labs."""

from __future__ import annotations

import asyncio
import sqlite3
import statistics
import time
from contextlib import closing
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from benchmarks.burst import reaction_event
from benchmarks.support.arena import Arena, open_arena, websocket_frames
from benchmarks.support.figures import Figure, ratio
from benchmarks.support.seeding import catalog, scattered_ids, servers_with_dailies
from bot.cluster.session import LabSession
from bot.modes.lab import replaying
from bot.modes.lab.simulator import WORKERS, Simulator
from bot.modes.lab.views import LabRun
from bot.rounds.rows import Round
from bot.screens.markup import EMOJI
from tests.support.stage import Server, text_of, until

#: An investigation, with three lines in twenty that reach every node.
LINES = (
    "squeue",
    "sinfo -N -l",
    "tail -n 20 {log}",
    "scontrol show job {job}",
    "sacct -X -o jobid,state,elapsed",
    "clush -b -a nvidia-smi --query-gpu=clocks.sm,power.limit --format=csv",
    "clush -b -w {nodes} 'dmesg -T | grep -i xid'",
    "ibqueryerrors",
    "ssh {first}",
    "nvidia-smi",
    "nvidia-smi -q -d PERFORMANCE | grep Active | sort | uniq -c",
    "cat /sys/class/infiniband/*/ports/1/rate",
    "lspci -vv | grep LnkSta",
    "ps aux | grep python | head",
    "journalctl -u slurmd -n 20",
    "exit",
    "pdsh -a 'ibstat | grep -c Active' | dshbak -c",
    "for n in $(sinfo -hN -p train -o %N); do ssh $n uptime; done",
    "lfs df -h",
    "grep NET/ {log}",
)
#: What the members of the crowd type, and the seconds that each takes to read an answer and type again.
CROWD_LINES, THINKING_SECONDS = ("squeue", "sinfo -N -l", "clush -b -a 'dmesg | grep -i xid'", "ibqueryerrors"), 10
LOOP = "while true; do pdsh -a nvidia-smi -q | wc -l; done"


async def timed(simulator: Simulator, token: str, *arguments) -> tuple[LabRun, float]:
    started = time.perf_counter()
    step = await simulator.run(replaying.play, token, *arguments, debrief=False)
    return step.run, time.perf_counter() - started


async def on_32_nodes(quick: bool) -> list[Figure]:
    """Through the worker processes, as the bot runs a line."""
    slow = next(lab for lab in catalog().library.labs.values() if lab.symptom == "slow")
    lab, simulator = replace(slow, nodes=(32, 32)), Simulator()
    *earlier, last = map(LabSession(lab, 1).fill, islice(cycle(LINES), 200))
    run, times, restarts = LabRun(seed=1), [], []
    for line in earlier:
        run, seconds = await timed(simulator, "one", lab, run, line)
        times.append(seconds)
    for _ in range(1 if quick else 3):
        for worker in WORKERS:
            worker.stop()
        restarts.append((await timed(Simulator(), "one", lab, run, last))[1])
    processor = f"{await WORKERS[0].run(time.process_time):.2f} s of CPU"

    # With one lab more than there are processes, the last shares its process with the first.
    simulator = Simulator()
    runs = [(await timed(simulator, str(each), lab, LabRun(seed=each)))[0] for each in range(len(WORKERS) + 1)]
    loop = asyncio.create_task(timed(simulator, "0", lab, runs[0], LOOP))
    await asyncio.sleep(0.05)
    _, beside = await timed(simulator, str(len(WORKERS)), lab, runs[-1], "squeue")
    _, looped = await loop
    for worker in WORKERS:
        worker.stop()
    return [
        Figure("A command on 32 nodes, at the median", statistics.median(times), "s", 0.05, f"of {len(times)}"),
        Figure("The 200th, with a process to start and a replay", statistics.median(restarts), "s", 1, processor),
        ratio("A command beside another's loop, against the loop", beside, looped, at_most=0.25),
    ]


async def reaction_seconds(arena: Arena, round_: Round, member_ids: list[int]) -> list[float]:
    """For each member in turn, from their reaction until their answer is on the disk."""
    card, letter = arena.wire.backend.get_message(round_.channel_id, round_.message_id), round_.question.letters[0]
    times = []
    with closing(sqlite3.connect(arena.database)) as db:
        for number, member_id in enumerate(member_ids):
            card.reaction_for(EMOJI[letter]).user_ids.append(member_id)
            started = time.perf_counter()
            arena.wire.gateway.transport.write(websocket_frames([reaction_event(round_, member_id, letter, number)]))
            while not db.execute("SELECT 1 FROM attempts WHERE member_id = ?", [member_id]).fetchone():
                assert time.perf_counter() - started < 30, "a reaction was lost"
                await asyncio.sleep(0.001)
            times.append(time.perf_counter() - started)
            await asyncio.sleep(0.15)
    return times


async def answered(server: Server, member, name: str, **options: str) -> float:
    started = time.perf_counter()
    result = await member.slash(server.channel, name, **options)
    await until(
        lambda: any(sent and "Lab" in text_of(sent._message) for sent in [result.response, *result.followups]),
        f"a lab's screen after /{name}",
        60,
    )
    return time.perf_counter() - started


async def keep_typing(server: Server, member, random: Random, waits: list[float]) -> None:
    await asyncio.sleep(random.uniform(0, THINKING_SECONDS))
    while True:
        waits.append(await answered(server, member, "sh", command=random.choice(CROWD_LINES)))
        await asyncio.sleep(THINKING_SECONDS)


async def in_a_crowd(count: int) -> list[Figure]:
    async with open_arena() as arena:
        ((server, round_),) = await servers_with_dailies(arena, 1)
        members, reactors = [server.member(f"member {each}") for each in range(count)], scattered_ids(90)
        await arena.start("rankzero")
        await asyncio.sleep(0.5)
        quiet = await reaction_seconds(arena, round_, reactors[:30])
        idle = arena.sizes_mib()
        for first in range(0, count, 10):
            starts = (answered(server, each, "lab start", lab="slow-since-lunch") for each in members[first:][:10])
            await asyncio.gather(*starts)
        random, waits = Random(1), []
        typing = [asyncio.create_task(keep_typing(server, each, random, waits)) for each in members]
        busy = await reaction_seconds(arena, round_, reactors[30:])
        assert all(task.cancel() for task in typing), "a member's command failed"
        grown = sum(arena.sizes_mib()) - sum(idle)
    name = f"A reaction with {count} members in labs, against none"
    return [
        ratio(name, statistics.median(busy), statistics.median(quiet), at_most=1.5),
        Figure("The slowest of those reactions", max(busy), "s", detail=f"of {len(busy)}"),
        Figure("Their commands, at the median", statistics.median(waits), "s", detail=f"of {len(waits)}"),
        Figure("Processes besides the bot, before a lab is opened", len(idle) - 1, "", 0),
        Figure(f"Memory that {count} open labs add", grown, "MiB", detail=f"to {sum(idle):.0f} MiB"),
    ]


async def measure(quick: bool) -> list[Figure]:
    return [*await on_32_nodes(quick), *await in_a_crowd(40 if quick else 200)]
