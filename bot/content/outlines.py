"""Enough of a question or a scenario to list it and choose it by, without holding its text."""

from __future__ import annotations

import re
from collections.abc import Collection
from graphlib import TopologicalSorter
from sys import intern
from typing import Any, NamedTuple
from zlib import crc32

from bot.content.questions import Question
from bot.content.scenarios import Level, Scenario, Step

WORD = re.compile(r"[^\W\d_]+")


class Entry(NamedTuple):
    """Enough of a question to choose it by."""

    id: str
    topic: str
    difficulty: str
    tags: tuple[str, ...]
    computed: bool = False
    typed: bool = False

    @classmethod
    def of(cls, question: Question) -> Entry:
        return cls(question.id, question.topic, question.difficulty, question.tags, typed=not question.options)

    @classmethod
    def from_json(cls, values: list[Any]) -> Entry:
        """Entries share their few topics and tags."""
        key, topic, difficulty, tags, *flags = values
        return cls(key, intern(topic), intern(difficulty), tuple(map(intern, tags)), *flags)

    def is_about(self, subjects: Collection[str]) -> bool:
        """Whether any of these is its topic or one of its tags. No subjects means everything."""
        return not subjects or self.topic in subjects or any(tag in subjects for tag in self.tags)


class StepOutline(NamedTuple):
    """A step as a question, with the ids of its rubric's points and the keys of its phrases that have words."""

    entry: Entry
    points: tuple[str, ...]
    phrases: tuple[str, ...]


class ScenarioOutline(NamedTuple):
    """What pickers and plans know of a scenario."""

    id: str
    title: str
    topic: str
    area: str
    level: Level
    branches: bool
    is_open_design: bool
    #: How many steps are on the shortest path, the longest and the best.
    fewest_steps: int
    most_steps: int
    best_steps: int
    steps: tuple[StepOutline, ...]

    @classmethod
    def of(cls, scenario: Scenario) -> ScenarioOutline:
        named = scenario.id, scenario.title, scenario.topic, scenario.area, scenario.level
        shape = scenario.branches, scenario.is_open_design, *_path_lengths(scenario), len(scenario.best_path())
        return cls(*named, *shape, tuple(_step_outline(scenario, step) for step in scenario.steps))

    @classmethod
    def from_json(cls, values: list[Any]) -> ScenarioOutline:
        steps = (
            StepOutline(Entry.from_json(entry), tuple(map(intern, points)), tuple(phrases))
            for entry, points, phrases in values[-1]
        )
        return cls._make([*values[:-1], tuple(steps)])


def phrase_key(phrase: str) -> str:
    """Members' reviews are stored under it."""
    return f"{crc32(phrase.encode()):08x}"


def _step_outline(scenario: Scenario, step: Step) -> StepOutline:
    phrases = dict.fromkeys(phrase_key(each) for each in step.phrases if WORD.search(each))
    return StepOutline(Entry.of(scenario.question(step)), tuple(each.id for each in step.rubric.points), tuple(phrases))


def _path_lengths(scenario: Scenario) -> tuple[int, int]:
    leads_to = {step.id: {scenario.after(step, each) or "" for each in step.options} for step in scenario.steps}
    spans: dict[str, tuple[int, int]] = {}
    for place in TopologicalSorter(leads_to).static_order():
        onward = [spans[each] for each in leads_to.get(place, ())]
        spans[place] = (1 + min(onward)[0], 1 + max(most for _, most in onward)) if onward else (0, 0)
    return spans[scenario.steps[0].id]
