"""A sitting of practice in the terminal."""

from __future__ import annotations

import asyncio
import re
import sys
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from random import Random

import typer

from bot.catalog import Catalog
from bot.coach import utc_now
from bot.content.banks import load_library
from bot.errors import CoachError
from bot.modes.practice.answering import answer
from bot.modes.practice.asking import Practice
from bot.modes.practice.exercises import Exercise
from bot.modes.practice.judging import Outcome, judge_choice, judge_typed
from bot.modes.practice.materials import Materials
from bot.modes.practice.screens import turn_screen
from bot.modes.practice.turns import Run, Turn
from bot.settings import Settings
from bot.store.database import Store, open_store
from rankzero.terminal import local_visit, read_line, show

HELP = "Type your letters, such as B or AC. Add ? if it is a guess; ? alone shows the answer, and q stops."


def sit(settings: Settings, topic: str, questions: int) -> None:
    practice = Practice(Materials(Catalog(load_library(settings.bank_folders))), Random())
    # The loop runs only for the store, so that Ctrl-C at the prompt stops at once.
    with asyncio.Runner() as runner:
        stack = AsyncExitStack()
        store = runner.run(stack.enter_async_context(open_store(settings.database)))
        try:
            run = _ask_all(runner, store, practice, topic, questions)
        finally:
            runner.run(stack.aclose())
    typer.echo(f"\nYou knew {run.known} of {run.answered}." if run.answered else "\nNothing was answered.")


def _ask_all(runner: asyncio.Runner, store: Store, practice: Practice, topic: str, questions: int) -> Run:
    turn, run = runner.run(store.write(practice.start, local_visit(), "mixed", topic)), Run()
    typer.echo(HELP)
    with suppress(EOFError, KeyboardInterrupt):
        while isinstance(turn, Turn):
            # Words for a rubric's point are followed by its probe.
            while not turn.outcome:
                show(turn_screen(turn), utc_now())
                outcome = _read_answer(turn.exercise)
                turn = runner.run(store.write(answer, local_visit(), turn.token, outcome))
            run = turn.run_after()
            show(turn_screen(turn), utc_now())
            if run.answered == questions:
                break
            if sys.stdin.isatty():
                read_line("Press Enter for the next question. ")
            turn = runner.run(store.write(practice.next, local_visit(), turn.token))
    return run


def _read_answer(exercise: Exercise) -> Outcome:
    while True:
        line = read_line("Your answer: ")
        if line == "?":
            return Outcome()
        try:
            return replace(_judge(exercise, line.rstrip("? ")), guessed=line.endswith("?"))
        except CoachError as error:
            typer.echo(str(error))


def _judge(exercise: Exercise, text: str) -> Outcome:
    question = exercise.question
    if not question.options or (question.computed and re.search(r"\d", text)):
        return judge_typed(exercise, text)
    return judge_choice(exercise, re.sub(r"\bAND\b|[\s,;.+&]", "", text.upper()))
