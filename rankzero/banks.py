"""`rankzero bank`: checking and listing banks."""

from __future__ import annotations

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from bot.errors import CoachError
from rankzero.output import AsJson, print_json, print_table


def check(
    path: Annotated[
        Path | None, typer.Argument(help="A file or folder. Default: the banks that the bot loads.")
    ] = None,
) -> None:
    """Report every fault in a bank, and how well guessing does on it."""
    from bot.content.banks import BUILT_IN
    from bot.lint import guessing
    from bot.lint.checking import check_banks
    from bot.settings import read_settings

    report = check_banks(*([path] if path else [BUILT_IN, *read_settings().bank_folders]))
    rows: dict[str, list[str]] = {}
    for score in (each for each in report.scores if each.rule in guessing.RULES):
        rows.setdefault(score.group, [score.group, f"{score.limit:.0%}"]).append(f"{score.share:.0%}")
    if rows:
        print_table(["Guessing", "limit", *guessing.RULES], rows.values())
    for score in (each for each in report.scores if each.rule == guessing.LEARNED):
        typer.echo(f"A guesser that learns words scores {score.share:.1%} on {score.group} (limit {score.limit:.1%}).")
    checked = f"{report.questions} questions and {report.scenarios} scenarios"
    if report.faults:
        raise CoachError("\n".join([*map(str, report.faults), f"{len(report.faults)} faults in {checked}."]))
    typer.echo(f"No faults in {checked}.")


def list_questions(as_json: AsJson = False) -> None:
    """Count the written questions by topic, or print them all as JSON."""
    from bot.content.banks import load_library
    from bot.content.records import question_record
    from bot.settings import read_settings

    questions = load_library(read_settings().bank_folders).questions.values()
    if as_json:
        print_json([question_record(question) for question in questions])
        return
    levels = ("easy", "medium", "hard")
    topics = Counter(question.topic for question in questions)
    counts: Counter[tuple[str, str]] = Counter((question.topic, question.difficulty) for question in questions)
    rows = ([topic, total, *(counts[topic, level] for level in levels)] for topic, total in topics.items())
    print_table(["topic", "questions", *levels], rows)


def list_scenarios(as_json: AsJson = False) -> None:
    """List the mock interviews."""
    from bot.content.banks import load_library
    from bot.settings import read_settings

    records = [
        {"id": each.id, "title": each.title, "steps": len(each.steps), "endings": len(each.endings) or 1}
        for each in load_library(read_settings().bank_folders).scenarios.values()
    ]
    if as_json:
        print_json(records)
    else:
        print_table(["id", "title", "steps", "endings"], (record.values() for record in records))


def list_steps(as_json: AsJson = False) -> None:
    """List the steps of the mock interviews, or print them as questions in JSON."""
    from bot.content.banks import load_library
    from bot.content.records import question_record
    from bot.settings import read_settings

    scenarios = load_library(read_settings().bank_folders).scenarios.values()
    steps = [(scenario, step) for scenario in scenarios for step in scenario.steps]
    if as_json:
        print_json([question_record(scenario.question(step)) | {"scenario": scenario.id} for scenario, step in steps])
    else:
        print_table(["step", "skill"], ([f"{scenario.id}/{step.id}", step.skill] for scenario, step in steps))


def list_lessons(as_json: AsJson = False) -> None:
    """List the lessons, each after those that it needs."""
    from bot.content.banks import load_library
    from bot.content.course import Course
    from bot.settings import read_settings

    records = [
        {"id": each.id, "title": each.title, "topic": each.topic, "needs": each.needs, "diagram": bool(each.diagram)}
        for each in Course(load_library(read_settings().bank_folders).lessons).lessons.values()
    ]
    if as_json:
        print_json(records)
    else:
        print_table(["id", "topic", "title"], ([each["id"], each["topic"], each["title"]] for each in records))


def schema() -> None:
    """Print the JSON Schema of a bank file, for editors."""
    from bot.content.banks import BankFile

    print_json(BankFile.checker().json_schema())
