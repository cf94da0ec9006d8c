"""Bank files, and the library loaded from them."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Literal, TypeVar

import msgspec

from bot.content.glossary import Term
from bot.content.index import BankIndex, IndexRow, open_index
from bot.content.labs import Lab
from bot.content.lessons import Lesson
from bot.content.model import Model, complaint
from bot.content.on_demand import OnDemand, OnFirstUse
from bot.content.outlines import Entry, ScenarioOutline
from bot.content.questions import Question
from bot.content.scenarios import STEP_PREFIX, Scenario, Step
from bot.content.story_questions import StoryQuestion
from bot.errors import CoachError
from bot.paths import data_folder
from bot.workers import run_apart

BUILT_IN = data_folder("banks")
#: These have a shape of their own, wherever a copy of the built-in banks is.
CALCULATOR_TABLES = {("reference", "hardware.yaml"), ("reference", "models.yaml")}
Named = TypeVar("Named", Question, Scenario, Lesson, Lab, StoryQuestion)


class BankFile(Model):
    """A Rank Zero bank file: questions, one scenario, lessons, labs, story questions, or glossary entries."""

    format: Literal[1]
    questions: tuple[Question, ...] = ()
    scenario: Scenario | None = None
    lessons: tuple[Lesson, ...] = ()
    labs: tuple[Lab, ...] = ()
    story_questions: tuple[StoryQuestion, ...] = ()
    glossary: tuple[Term, ...] = ()

    def named(self) -> Iterator[Question | Scenario | Lesson | Lab | StoryQuestion]:
        yield from self.questions
        yield from self.lessons
        yield from self.labs
        yield from self.story_questions
        if self.scenario:
            yield self.scenario


@dataclass
class Library:
    """All that the banks hold, by id. `load_library` reads an item when it is asked for: list with the outlines."""

    questions: Mapping[str, Question] = field(default_factory=dict)
    scenarios: Mapping[str, Scenario] = field(default_factory=dict)
    lessons: Mapping[str, Lesson] = field(default_factory=dict)
    labs: Mapping[str, Lab] = field(default_factory=dict)
    glossary: Sequence[Term] = field(default_factory=list)
    story_questions: Mapping[str, StoryQuestion] = field(default_factory=dict)

    @cached_property
    def entries(self) -> Mapping[str, Entry]:
        """The outlines of the questions."""
        return _outlines(self.questions, Entry.of)

    @cached_property
    def outlines(self) -> Mapping[str, ScenarioOutline]:
        """The outlines of the scenarios."""
        return _outlines(self.scenarios, ScenarioOutline.of)

    def step(self, name: str) -> Step:
        """The step that `SCENARIO/STEP` names."""
        scenario_id, _, step_id = name.removeprefix(STEP_PREFIX).partition("/")
        scenario = self.scenarios.get(scenario_id)
        if step := scenario and scenario.step(step_id):
            return step
        raise CoachError(f"There is no step {name}. Give SCENARIO/STEP, as `rankzero bank steps` lists them.")


def bank_files(path: Path) -> Iterator[Path]:
    if not path.exists():
        raise CoachError(f"There is no bank at {path}. Give a YAML file or a folder of them.")
    found = [path] if path.is_file() else sorted(path.rglob("*.y*ml"))
    return (file for file in found if not _is_calculator_table(file))


def load_library(extra_folders: Iterable[Path] = ()) -> Library:
    """The built-in banks and these. A broken bank is refused here, and never later."""
    folders = [BUILT_IN, *extra_folders]
    files = [file for folder in folders for file in bank_files(folder)]
    # Apart, so that neither the checks nor the libraries that they need stay in memory.
    index = open_index(folders, files, lambda: run_apart(partial(_index_rows, files)))
    return Library(
        _on_demand(index, Question, Entry.from_json, keep=1_000),
        _on_demand(index, Scenario, ScenarioOutline.from_json, keep=16),
        _on_demand(index, Lesson, keep=0),  # the course keeps them all
        _on_demand(index, Lab, keep=50),
        OnFirstUse(lambda: [msgspec.json.decode(each, type=Term) for each in index.items("Term")]),
        _on_demand(index, StoryQuestion, keep=50),
    )


def library_of(files: Iterable[Path]) -> Library:
    """These files alone, read whole."""
    banks = list(_checked(files))
    return Library(
        {each.id: each for bank in banks for each in bank.questions},
        {bank.scenario.id: bank.scenario for bank in banks if bank.scenario},
        {each.id: each for bank in banks for each in bank.lessons},
        {each.id: each for bank in banks for each in bank.labs},
        [each for bank in banks for each in bank.glossary],
        {each.id: each for bank in banks for each in bank.story_questions},
    )


def _is_calculator_table(file: Path) -> bool:
    return any(file.name == name and file.resolve().parent.name == folder for folder, name in CALCULATOR_TABLES)


def _checked(files: Iterable[Path]) -> Iterator[BankFile]:
    import yaml

    from bot.content.yaml_loader import Loader

    taken: set[tuple[type, str]] = set()
    for file in files:
        try:
            bank = BankFile.from_written(yaml.load(file.read_bytes(), Loader))
            if bank.scenario and (fault := next(bank.scenario.faults(), None)):
                raise ValueError(fault[1])
            for item in bank.named():
                if (type(item), item.id) in taken:
                    raise ValueError(f"the id {item.id} is already taken")
                taken.add((type(item), item.id))
        except (OSError, ValueError, yaml.YAMLError) as error:
            raise CoachError(
                f"The bank {file} is broken: {_summary(error)}. `rankzero bank check {file}` lists every fault."
            ) from error
        yield bank


def _index_rows(files: Iterable[Path]) -> list[IndexRow]:
    return [_index_row(item) for bank in _checked(files) for item in (*bank.named(), *bank.glossary)]


def _index_row(item: Question | Scenario | Lesson | Lab | StoryQuestion | Term) -> IndexRow:
    outline_of: dict[type, Callable[[Any], object]] = {Question: Entry.of, Scenario: ScenarioOutline.of}
    outline = json.dumps(outline_of[type(item)](item) if type(item) in outline_of else [])
    key = item.term if isinstance(item, Term) else item.id
    return IndexRow(type(item).__name__, key, outline, msgspec.json.encode(item.stored()).decode())


def _on_demand(
    index: BankIndex, model: type[Named], outline: Callable[[Any], object] = tuple, *, keep: int
) -> OnDemand[Named]:
    return OnDemand(
        lambda: index.outlines(model.__name__, lambda text: outline(json.loads(text))),
        lambda key: msgspec.json.decode(index.item(model.__name__, key), type=model),
        keep=keep,
    )


def _outlines(items: Mapping[str, Named], outline_of: Callable[[Named], Any]) -> Mapping[str, Any]:
    return items.outlines if isinstance(items, OnDemand) else {key: outline_of(each) for key, each in items.items()}


def describe(problem: Any) -> str:
    """One of pydantic's error details, as a line for whoever wrote the file."""
    where = ".".join(map(str, problem["loc"])) or "the file"
    return f"{where}: {complaint(problem)}"


def _summary(error: Exception) -> str:
    from pydantic import ValidationError

    return describe(error.errors()[0]) if isinstance(error, ValidationError) else " ".join(str(error).split())
