"""`rankzero grade`: mark an answer on standard input against a rubric."""

from __future__ import annotations

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.errors import CoachError
from rankzero.output import AsJson, print_json

if TYPE_CHECKING:
    from bot.content.rubrics import Given, Rubric
    from bot.grading.typed import Assessment

SHAPE = "A rubric is {question, points: [{id, text, paraphrases, terms}]}."


def grade(
    rubric_file: Annotated[Path | None, typer.Argument(metavar="RUBRIC.json", help=SHAPE)] = None,
    step: Annotated[str | None, typer.Option(metavar="SCENARIO/STEP", help="Use this step's own rubric.")] = None,
    as_json: AsJson = False,
) -> None:
    """Grade the answer on standard input against a rubric."""
    from bot.grading.typed import LONGEST_ANSWER, assess

    rubric, given = _chosen_rubric(rubric_file, step)
    if sys.stdin.isatty():
        typer.echo(f"{rubric.question}\nType your answer, then press Ctrl-D on a line of its own.", err=True)
    # A character takes four bytes at most, so this reads enough to refuse an answer that is too long.
    assessment = assess(rubric, _decode(sys.stdin.buffer.read(4 * (LONGEST_ANSWER + 2))), given)
    marks, mistakes = assessment.marks, assessment.mistakes
    if as_json:
        print_json(_step_record(assessment) if step else {"points": [asdict(mark) for mark in marks]})
        return
    for point, mark in zip(rubric.points, marks, strict=True):
        typer.echo(f"{mark.verdict:<10} {point.text}")
        if mark.quote:
            typer.echo(f"{'':<10} > {mark.quote}")
    for mistake in mistakes:
        typer.echo(f"\nMistake: {mistake.quote}\nCorrection: {mistake.correction}")


def _step_record(assessment: Assessment) -> dict[str, object]:
    return {
        "points": [asdict(mark) | {"credited": mark.credited} for mark in assessment.marks],
        "mistakes": [{"quote": each.quote, "correction": each.correction} for each in assessment.mistakes],
    }


def _chosen_rubric(file: Path | None, step_name: str | None) -> tuple[Rubric, Given | None]:
    """The rubric, and what else its step says."""
    from bot.content.banks import load_library
    from bot.settings import read_settings

    if file and not step_name:
        return _read_rubric(file), None
    if step_name and not file:
        step = load_library(read_settings().bank_folders).step(step_name)
        return step.rubric, step.given
    raise CoachError("Give either a rubric file or --step SCENARIO/STEP.")


def _decode(raw: bytes) -> str:
    # Windows shells write UTF-16, and Windows editors put a byte-order mark before UTF-8.
    return raw.decode(json.detect_encoding(raw), errors="replace")


def _read_rubric(file: Path) -> Rubric:
    from pydantic import ValidationError

    from bot.content.model import complaint
    from bot.content.rubrics import Rubric

    try:
        document = json.loads(_decode(file.read_bytes()))
    except OSError as error:
        raise CoachError(f"Cannot read {file}: {error.strerror}.") from error
    except (ValueError, RecursionError) as error:
        raise CoachError(f"{file} is not valid JSON: {error}.") from error
    if not isinstance(document, dict) or not isinstance(document.get("points"), list) or not document["points"]:
        raise CoachError(f"{file} has no list of points. {SHAPE}")
    try:
        return Rubric.from_written(
            {"question": document.get("question"), "points": [_point_fields(each) for each in document["points"]]}
        )
    except ValidationError as error:
        problem = error.errors()[0]
        place = ".".join(map(str, problem["loc"]))
        raise CoachError(f"{file}: {place}: {complaint(problem)}. {SHAPE}") from error


def _point_fields(point: object) -> object:
    """Only what grading reads, so that a rubric written for another program loads too."""
    if not isinstance(point, dict):
        return point
    fields = {key: point[key] for key in ("id", "text", "paraphrases", "terms") if point.get(key) is not None}
    if isinstance(fields.get("id"), int):
        fields["id"] = str(fields["id"])
    return fields
