"""Importing files of questions."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from benchmarks.support.figures import Figure, ratio
from benchmarks.support.timing import side_by_side
from bot.content.banks import load_library
from bot.content.formats import read_questions, write_csv, write_yaml
from bot.content.questions import Question

#: Ten times the questions may take this many times as long. Time that grew with the square would show as 100.
IN_PROPORTION = 15


def write_exam(questions: list[Question]) -> bytes:
    lines = []
    for number, question in enumerate(questions, 1):
        options = (f"{letter}. {question.option(letter).text}" for letter in question.letters)
        lines += [f"{number}. {question.prompt}", *options, f"Answer: {', '.join(question.key)}", ""]
    return "\n".join(lines).encode()


WRITERS: dict[str, Callable[[list[Question]], bytes]] = {"CSV": write_csv, "YAML": write_yaml, "exam text": write_exam}


def numbered(questions: list[Question], count: int) -> list[Question]:
    """Real questions over and over, each made distinct so that none is skipped as a duplicate."""
    repeated = (questions[number % len(questions)] for number in range(count))
    return [
        replace(each, id=f"{each.id}-{number}", prompt=f"Case {number}: {each.prompt}")
        for number, each in enumerate(repeated)
    ]


async def time_import(file: bytes, count: int) -> float:
    started = time.process_time()
    reading = read_questions(file)
    seconds = time.process_time() - started
    assert len(reading.questions) == count, reading.skipped[:3]
    return seconds


async def measure(quick: bool) -> list[Figure]:
    library, figures = load_library(), []
    questions = [each for each in library.questions.values() if each.options and not each.evidence]
    counts = (500, 50) if quick else (2_000, 200)
    for name, write in WRITERS.items():
        trials = (partial(time_import, write(numbered(questions, count)), count) for count in counts)
        times = await side_by_side(*trials, repeats=1 if quick else 3, warm_up=False)
        title = f"Importing {counts[0]:,} questions of {name}, against {counts[1]}"
        figures.append(ratio(title, *times, at_most=IN_PROPORTION))
    return figures
