"""A sitting is one candidate's way through one scenario, alone or with an interviewer."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace
from datetime import datetime
from hashlib import sha256
from random import Random
from typing import Literal

from sqlalchemy import ColumnElement, Connection, RowMapping, select, update

from bot.content.questions import LETTERS, Question
from bot.content.rubrics import Probe
from bot.content.scenarios import Choice, Scenario, Step
from bot.modes.interview.answers import StepAnswer
from bot.modes.interview.paths import Path
from bot.sessions import Sessions
from bot.store.sql import insert_into
from bot.store.tables.interviews import scenario_versions, sittings

Mode = Literal["solo", "pair"]


@dataclass(frozen=True)
class Sitting:
    """One candidate's way through one scenario."""

    token: str
    member_id: int
    mode: Mode
    scenario: Scenario
    #: Fixes the order of each step's options.
    seed: int
    #: One for each step reached.
    answers: tuple[StepAnswer, ...] = (StepAnswer(),)
    #: How many steps are behind the candidate.
    position: int = 0
    finished_at: datetime | None = None

    def path_to(self, position: int) -> Path:
        """A step that was answered with no option leads where its best one does."""
        path = Path(scenario=self.scenario)
        for answer in self.answers[:position]:
            assert path.step, "an answer belongs to a step"
            path = path.after(path.step.best if answer.option is None else path.step.options[answer.option])
        return path

    def place(self, index: int | None = None) -> Place:
        """A step that has been reached; by default the latest."""
        latest = len(self.answers) - 1
        index = index if index is not None and 0 <= index <= latest else latest
        return Place(self, index, self.path_to(index))


@dataclass(frozen=True)
class Place:
    """One step of a sitting."""

    sitting: Sitting
    index: int
    #: The way here.
    path: Path

    @property
    def step(self) -> Step:
        assert self.path.step, "a place is a step that was reached"
        return self.path.step

    @property
    def answer(self) -> StepAnswer:
        return self.sitting.answers[self.index]

    @property
    def current(self) -> bool:
        return self.index == self.sitting.position

    @property
    def question(self) -> Question:
        return self.sitting.scenario.question(self.step).shuffled(Random(self.sitting.seed + self.index))

    @property
    def choice(self) -> Choice | None:
        return None if self.answer.option is None else self.step.options[self.answer.option]

    @property
    def letter(self) -> str:
        """The chosen option's letter, or nothing."""
        question, choice = self.question, self.choice
        return next((each for each in question.letters if choice and question.option(each).text == choice.text), "")

    @property
    def last(self) -> bool:
        return self.sitting.path_to(self.index + 1).step is None

    @property
    def needs_choice(self) -> bool:
        """Only an option can say where a branching story goes."""
        return self.sitting.scenario.branches and self.choice is None

    @property
    def awaits_move(self) -> bool:
        """After the probes a story's move comes before the feedback, which would give it away."""
        return self.needs_choice and self.answer.was_probed

    def probe(self, number: int) -> Probe | None:
        probed = self.answer.typed.probed if self.answer.typed else ()
        return self.step.rubric.point(probed[number]).probe if 0 <= number < len(probed) else None

    def probe_choices(self, number: int) -> dict[str, int]:
        """For each letter of a probe, the place of its choice in `Probe.choices`."""
        probe = self.probe(number)
        order = probe.order(Random(f"{self.sitting.seed}/{self.index}/{number}")) if probe else []
        return dict(zip(LETTERS, order, strict=False))

    def option_of(self, letter: str) -> int:
        return [each.text for each in self.step.options].index(self.question.option(letter).text)


def _load(db: Connection, row: RowMapping) -> Sitting:
    versions = scenario_versions.c
    scenario = db.execute(select(versions.scenario).where(versions.version == row["version"])).scalar_one()
    plain = ("token", "member_id", "mode", "seed", "position", "finished_at")
    answers = tuple(StepAnswer.from_stored(each) for each in row["answers"])
    return Sitting(scenario=Scenario.from_stored(scenario), answers=answers, **{name: row[name] for name in plain})


def _steps_reached(_: Connection, sitting: Sitting) -> list[str]:
    return [sitting.place(index).question.id for index in range(len(sitting.answers))]


SITTINGS = Sessions(sittings, "interview", "/interview solo", _load, _steps_reached)


def create_sitting(
    db: Connection, token: str, member_id: int, mode: Mode, scenario: Scenario, random: Random, now: datetime
) -> Sitting:
    stored = scenario.stored()
    version = sha256(json.dumps(stored).encode()).hexdigest()
    db.execute(insert_into(db, scenario_versions).on_conflict_do_nothing(), {"version": version, "scenario": stored})
    row = {"token": token, "mode": mode, "scenario_id": scenario.id, "version": version, "seed": random.getrandbits(30)}
    return SITTINGS.start(db, member_id, row | {"answers": [{}], "touched_at": now})


def find_sitting(db: Connection, *conditions: ColumnElement[bool]) -> Sitting | None:
    row = db.execute(select(sittings).where(*conditions)).mappings().first()
    return _load(db, row) if row else None


def save_sitting(db: Connection, sitting: Sitting, now: datetime) -> Sitting:
    db.execute(update(sittings).where(sittings.c.token == sitting.token).values(_progress(sitting, now)))
    return sitting


def save_answer(db: Connection, place: Place, answer: StepAnswer, now: datetime) -> Place:
    answers = tuple(answer if index == place.index else each for index, each in enumerate(place.sitting.answers))
    return save_sitting(db, replace(place.sitting, answers=answers), now).place(place.index)


def move_on(db: Connection, sitting: Sitting, now: datetime) -> Sitting:
    """Go to the next step, or finish."""
    moved = replace(sitting, position=sitting.position + 1)
    if moved.path_to(moved.position).step:
        return save_sitting(db, replace(moved, answers=(*moved.answers, StepAnswer())), now)
    return save_sitting(db, replace(moved, finished_at=now), now)


def _progress(sitting: Sitting, now: datetime) -> dict[str, object]:
    return {
        "answers": [answer.stored() for answer in sitting.answers],
        "position": sitting.position,
        "finished_at": sitting.finished_at,
        "touched_at": now,
    }
