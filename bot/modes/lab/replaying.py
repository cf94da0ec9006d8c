"""The jobs that run in a worker process. Only they import the simulator."""

from __future__ import annotations

import re
import time
from dataclasses import replace
from typing import TYPE_CHECKING

import msgspec
from cachetools import LRUCache

from bot.content.labs import Lab
from bot.errors import CoachError
from bot.modes.lab.phone import phone_rows
from bot.modes.lab.views import CauseChoice, LabChanged, LabRun, LabStep, LabView, Printout

if TYPE_CHECKING:
    from bot.cluster.records import LabReply
    from bot.cluster.session import LabSession

#: The processor time that all of a lab's lines may take. It bounds a replay, and what one member's loops can cost.
MOST_SECONDS = 20
#: Output of up to WHOLE_ROWS is shown whole, and of any longer, the FIRST_ROWS.
FIRST_ROWS, WHOLE_ROWS, PAGE_ROWS = 20, 32, 90
MOST_NOTES = 3
OWN_WORDS = re.compile(r"(?i)hint|status|ticket|diagnose [\w -]+")
LARGEST_TRANSCRIPT = 2_000_000
#: By token. One that has dropped out is rebuilt from its commands. All but the last used are set aside,
#: so that they fit in the usual limit of 1,024 file descriptors.
WARM: LRUCache[str, LabSession] = LRUCache(100)
IN_USE: list[LabSession] = []


def play(token: str, lab: Lab, run: LabRun, line: str = "", *, debrief: bool = True) -> LabStep:
    """Run a line. With none, only say where the lab stands. A solved lab always comes with its debrief."""
    session, seconds = _session(token, lab, run, whole=debrief or not line), run.seconds
    if line:
        if seconds >= MOST_SECONDS:
            raise CoachError(f"This lab has used its {MOST_SECONDS} seconds of computing. End it, and start another.")
        began = time.process_time()
        session.run(line)
        seconds += time.process_time() - began
    commands, looks = tuple(session.commands), tuple(session.looks)
    after = replace(run, commands=commands, looks=looks, digest=session.digest, seconds=round(seconds, 3))
    last, exact = _first_look(session.replies[-1]) if after.commands else (None, "")
    view = _view(session, last)
    if not (debrief or view.solved):
        return LabStep(after, view, None, exact)
    return LabStep(after, view, msgspec.json.decode(msgspec.json.encode(_session(token, lab, after).debrief())), exact)


def complete(token: str, lab: Lab, run: LabRun, typed: str) -> list[str]:
    return _session(token, lab, run, whole=False).complete(typed)


def output_page(token: str, lab: Lab, run: LabRun, step: int, page: int) -> Printout:
    """A page of the output of the line with this number, which counts from 1."""
    if not 0 < step <= len(run.commands):  # as after a backup was restored
        raise CoachError("I have no record of that output.")
    reply = _session(token, lab, run).replies[step - 1]
    return _printout(reply, phone_rows(reply.output), page * PAGE_ROWS, PAGE_ROWS)


def transcript(token: str, lab: Lab, run: LabRun) -> str:
    whole = "".join(map(_as_typed, _session(token, lab, run).replies))
    return whole if len(whole) <= LARGEST_TRANSCRIPT else f"[lab] The start is left out.\n{whole[-LARGEST_TRANSCRIPT:]}"


def _session(token: str, lab: Lab, run: LabRun, *, whole: bool = True) -> LabSession:
    """Unless it must be `whole`, with every output, the lines that only looked are passed over."""
    from bot.cluster.session import LabSession

    session = WARM.get(token)
    if IN_USE and IN_USE[0] is not session:
        IN_USE.pop().set_aside()
    usable = session and session.lab == lab and (session.whole or not whole)
    if not (session and usable and tuple(session.commands) == run.commands[: len(session.commands)]):
        session = WARM[token] = LabSession(lab, run.seed)
    IN_USE[:], looks = [session], set(() if whole else run.looks)
    for place in range(len(session.commands), len(run.commands)):
        if place in looks:
            session.pass_over(run.commands[place])
        else:
            session.run(run.commands[place])
    if run.digest and session.digest != run.digest:
        del WARM[token]
        if session.whole:
            raise LabChanged
        return _session(token, lab, run)
    return session


def _view(session: LabSession, last: Printout | None) -> LabView:
    from bot.cluster.model.hostlists import expand

    lab, verdict = session.lab, session.verdict()
    suggested = {line: why for line, why in session.suggestions().items() if line not in ("hint", "causes")}
    return LabView(
        title=lab.title,
        kind=lab.kind,
        topic=lab.topic,
        concept=lab.concept,
        ticket=session.ticket,
        host=_host(session.prompt),
        nodes=tuple(expand(session.fill("{all}"))),
        causes=tuple(
            CauseChoice(id=each.id, text=each.text, on_a_node=each.place == "node") for each in session.causes
        ),
        suggestions=tuple(suggested),
        purposes=suggested,
        hints=tuple(session.hints),
        hints_left=len(lab.hints) - verdict.hints,
        last=last,
        solved=verdict.solved,
        diagnosed=verdict.diagnosed,
        remaining=verdict.remaining,
        harm=verdict.harm,
        minutes=verdict.minutes,
        lost_gpu_hours=verdict.lost_gpu_hours,
    )


def _first_look(reply: LabReply) -> tuple[Printout, str]:
    """What a screen shows of a line at first and, unless that is all of it unchanged, the exact text."""
    lines = [each.rstrip() for each in reply.output.splitlines()]
    if OWN_WORDS.fullmatch(reply.command) and len(reply.output) < 1_000:
        return replace(_printout(reply, lines, 0, len(lines)), prose=True), ""
    rows = phone_rows(reply.output)
    shown = _printout(reply, rows, 0, WHOLE_ROWS if len(rows) <= WHOLE_ROWS else FIRST_ROWS)
    if len(rows) > WHOLE_ROWS:
        notes = tuple(line[:200] for line in lines[-MOST_NOTES:] if line.startswith("[lab] "))
        shown = replace(shown, notes=notes)
    return shown, "" if list(shown.rows) == lines else _as_typed(reply)


def _printout(reply: LabReply, rows: list[str], start: int, count: int) -> Printout:
    shown = tuple(rows[start : start + count])
    return Printout(host=_host(reply.prompt), command=reply.command, rows=shown, total_rows=len(rows))


def _host(prompt: str) -> str:
    return prompt.partition("@")[2].partition(":")[0]


def _as_typed(reply: LabReply) -> str:
    ending = "\n" if reply.output and not reply.output.endswith("\n") else ""
    return f"{reply.prompt}{reply.command}\n{reply.output}{ending}"
