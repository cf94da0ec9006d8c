"""`rankzero lab`: the cluster lab in the terminal."""

from __future__ import annotations

import json
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from bot.errors import CoachError
from rankzero.output import AsJson, print_json, print_table

if TYPE_CHECKING:
    from bot.cluster.records import LabDebrief
    from bot.cluster.session import LabSession
    from bot.content.labs import Lab

app = typer.Typer(help="Find faults on a simulated GPU cluster.", no_args_is_help=True)
LabId = Annotated[str, typer.Argument(metavar="LAB", help="An id from `rankzero lab list`.")]
SEED_HELP = "The same seed gives the same incident."
HOW_TO_PLAY = "Type `help` for the tools, `hint` for a hint, `suggest` for lines to try, and `quit` to end."
LEVELS = ("beginner", "intermediate", "senior")


@app.command("list")
def list_labs(as_json: AsJson = False) -> None:
    """List the labs."""
    from bot.content.banks import load_library
    from bot.settings import read_settings

    fields = ("id", "title", "level", "scheduler", "kind")
    labs = sorted(
        load_library(read_settings().bank_folders).labs.values(), key=lambda lab: (LEVELS.index(lab.level), lab.id)
    )
    records = [{name: getattr(lab, name) for name in fields} for lab in labs]
    if as_json:
        print_json(records)
    else:
        print_table(fields, (record.values() for record in records))


@app.command()
def play(lab: LabId, seed: Annotated[int | None, typer.Option(help=SEED_HELP)] = None, as_json: AsJson = False) -> None:
    """Play a lab. With --json, read one command a line, and print one JSON object for each."""
    import secrets

    from bot.cluster.session import LabSession

    session = LabSession(_find(lab), secrets.randbelow(100_000) if seed is None else seed)
    if as_json:
        _play_for_script(session)
        return
    typer.secho(f"{session.lab.title} (seed {session.seed})", bold=True)
    typer.echo(f"\n{session.ticket}\n\n{HOW_TO_PLAY}\n")
    _converse(session)
    if session.lab.kind != "sandbox":
        _show_debrief(session.debrief())


@app.command()
def key(lab: LabId, seed: Annotated[int, typer.Option(help=SEED_HELP)], as_json: AsJson = False) -> None:
    """Give the answer away: the cause, and an expert's commands for this seed."""
    from bot.cluster.session import expert_key

    cause, commands = expert_key(_find(lab), seed)
    if as_json:
        print_json({"cause": cause, "commands": commands})
    else:
        typer.echo("\n".join([f"# {cause or 'There is no fault to find.'}", *commands]))


def _find(name: str) -> Lab:
    from bot.content.banks import load_library
    from bot.settings import read_settings

    labs = load_library(read_settings().bank_folders).labs
    if name not in labs:
        raise CoachError(f"There is no lab called {name}. `rankzero lab list` shows them all.")
    return labs[name]


def _play_for_script(session: LabSession) -> None:
    for line in (raw.decode(errors="replace").rstrip("\r\n") for raw in sys.stdin.buffer):
        try:
            reply = session.run(line)
            record = {"command": line, "output": reply.output, "status": reply.status, "simulated": reply.simulated}
        except CoachError as refusal:
            record = {"command": line, "output": f"[lab] {refusal}\n", "status": 2, "simulated": False}
        typer.echo(json.dumps(record))
    verdict = session.verdict()
    typer.echo(json.dumps({"solved": verdict.solved, "harm": verdict.harm, "minutes": verdict.minutes}))


def _converse(session: LabSession) -> None:
    with suppress(ImportError):  # Windows has no readline
        _complete_with_tab(session)
    announced = False
    while True:
        try:
            line = input(session.prompt)
        except KeyboardInterrupt:
            typer.echo()
            continue
        except EOFError:
            typer.echo()
            return
        if not sys.stdin.isatty():
            typer.echo(line)
        if line.strip().lower() == "quit":
            return
        try:
            if line.strip().lower() == "suggest":
                typer.echo("\n".join(f"# {purpose}\n{each}" for each, purpose in session.suggestions().items()))
            else:
                typer.echo(session.run(line).output, nl=False)
        except CoachError as refusal:
            typer.echo(f"[lab] {refusal}")
        if not announced and (announced := session.verdict().solved):
            typer.secho("[lab] Solved. Check your work if you like. `quit` shows the debrief.", fg="green")


def _complete_with_tab(session: LabSession) -> None:
    import readline

    def complete(word: str, number: int) -> str | None:
        start = readline.get_begidx()
        found = session.complete(readline.get_line_buffer()[:start] + word)
        return found[number][start:] if number < len(found) else None

    readline.set_completer_delims(" =,'\"(|;")
    readline.set_completer(complete)
    readline.parse_and_bind("bind ^I rl_complete" if "libedit" in (readline.__doc__ or "") else "tab: complete")


def _show_debrief(debrief: LabDebrief) -> None:
    verdict, yours = debrief.verdict, []
    for move in debrief.path:
        yours.append(f"$ {move.command}")
        if move.ruled_out:
            yours.append(f"    Ruled out, where it looked: “{'”, “'.join(move.ruled_out)}”")
        if move.clue:
            yours.append(f"    {'You passed over this clue' if move.passed_over else 'A clue'}: {move.clue}")
    unseen = " You did not see this."
    outcome = "Solved" if verdict.solved else "Not solved"
    sections = {
        outcome: [
            f"Minutes: {verdict.minutes}. GPU-hours lost: {verdict.lost_gpu_hours:g}.",
            *(f"Harm: {each}" for each in verdict.harm),
            *(f"Still to do: {each}" for each in verdict.remaining),
        ],
        "What happened": [*debrief.causes, debrief.explanation],
        "Your path": yours,
        "An expert's path": [
            f"$ {each.command}\n    {each.why}{unseen * (each.seen is False)}" for each in debrief.expert
        ],
        "In an interview": [debrief.say] if debrief.say else [],
        "Sources": [f"{each.title}: {each.url}" for each in debrief.sources],
    }
    for title, lines in sections.items():
        if lines:
            typer.secho(f"\n{title}", bold=True)
            typer.echo("\n".join(lines))
