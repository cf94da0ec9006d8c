"""Reading a bank file with its line numbers, and the faults of its YAML and schema."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from bot.content.banks import BUILT_IN, BankFile, describe
from bot.content.questions import Question
from bot.content.scenarios import Scenario
from bot.content.yaml_loader import Loader
from bot.lint.labs import lab_faults
from bot.lint.rubrics import rubric_faults
from bot.lint.stories import story_faults

TYPED_KEYS = {
    "format",
    "correct",
    "keep_order",
    "checked",
    "gpu_hours",
    "author_id",
    "computed",
    "seed",
    "nodes",
    "within",
}
TEXT_TAG = "tag:yaml.org,2002:str"


@dataclass(frozen=True, order=True)
class Fault:
    """Something wrong in a bank, and where."""

    file: Path
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


@dataclass(frozen=True)
class Located:
    """A question, or a scenario's step as a question, and where it is written."""

    question: Question
    file: Path
    line: int
    in_scenario: bool = False
    intro: str = ""

    def fault(self, message: str) -> Fault:
        return Fault(self.file, self.line, f"{self.question.id}: {message}")


def read_bank(file: Path) -> tuple[list[Located], list[Fault]]:
    """The sound questions of a file, and its faults. One bad question does not hide the faults of the rest."""
    try:
        source = file.read_bytes()
        root, data = yaml.compose(source, Loader), yaml.load(source, Loader)
    except (OSError, ValueError, yaml.YAMLError) as error:
        mark = getattr(error, "problem_mark", None)
        return [], [Fault(file, mark.line + 1 if mark else 1, f"not readable: {getattr(error, 'problem', error)}")]
    if not root or not isinstance(data, dict):
        return [], [Fault(file, 1, "a bank file starts with `format: 1`, then has questions, a scenario or a glossary")]
    faults = [Fault(file, line, message) for line, message in _yaml_faults(root, "", set())]
    try:
        bank = BankFile.from_written(data)
        for index, lab in enumerate(bank.labs):
            faults += [Fault(file, _line(root, ("labs", index)), f"{lab.id}: {each}") for each in lab_faults(lab)]
        for index, asked in enumerate(bank.story_questions):
            line, earlier = _line(root, ("story_questions", index)), bank.story_questions[:index]
            faults += [Fault(file, line, f"{asked.id}: {each}") for each in story_faults(asked, earlier)]
    except ValidationError as error:
        faults += [Fault(file, _line(root, each["loc"]), describe(each)) for each in _causes(error)]
    found = [Located(each, file, _line(root, ("questions", index))) for index, each in _sound_questions(data)]
    try:
        scenario = Scenario.from_written(data.get("scenario"))
    except ValidationError:
        return found, faults
    lines = [_line(root, ("scenario", "steps", index)) for index in range(len(scenario.steps))]
    lines += [_line(root, ("scenario", "endings", index)) for index in range(len(scenario.endings))]
    faults += [Fault(file, lines[index], message) for index, message in scenario.faults()]
    is_built_in = file.resolve().is_relative_to(BUILT_IN)
    for step, line in zip(scenario.steps, lines, strict=False):
        if sum(choice.correct for choice in step.options) == 1:
            faults += [Fault(file, line, f"{step.id}: {each}") for each in rubric_faults(scenario, step, is_built_in)]
            found.append(Located(scenario.question(step), file, line, in_scenario=True, intro=scenario.intro))
    return found, faults


def _causes(error: ValidationError) -> list[Any]:
    """Pydantic also calls a list too short when its items were refused, which would only confuse."""
    problems = error.errors()
    parents = {each["loc"][:depth] for each in problems for depth in range(len(each["loc"]))}
    return [each for each in problems if not (each["type"] == "too_short" and each["loc"] in parents)]


def _sound_questions(data: dict[str, Any]) -> Iterator[tuple[int, Question]]:
    written = data.get("questions")
    for index, each in enumerate(written if isinstance(written, list) else []):
        try:
            yield index, Question.from_written(each)
        except ValidationError:
            continue


def _yaml_faults(node: yaml.Node, key: str, visited: set[int]) -> Iterator[tuple[int, str]]:
    if id(node) in visited:  # an alias
        return
    visited.add(id(node))
    if isinstance(node, yaml.MappingNode):
        names: set[str] = set()
        for name, value in node.value:
            if name.value in names:
                yield name.start_mark.line + 1, f"the key `{name.value}` is repeated, and YAML keeps only the last"
            names.add(name.value)
            yield from _yaml_faults(value, name.value, visited)
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _yaml_faults(item, key, visited)
    elif node.tag != TEXT_TAG and key not in TYPED_KEYS and node.value:
        kind = node.tag.rpartition(":")[2]
        yield node.start_mark.line + 1, f"YAML reads `{node.value}` as {kind}, not text: put it in quotes"


def _line(node: yaml.Node, path: Sequence[str | int]) -> int:
    """The line of the deepest part of the path that exists."""
    for part in path:
        if isinstance(node, yaml.MappingNode):
            node = next((value for name, value in node.value if name.value == part), node)
        elif isinstance(node, yaml.SequenceNode) and isinstance(part, int):
            node = node.value[part]
    return int(node.start_mark.line) + 1
