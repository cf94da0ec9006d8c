"""A mock interview: steps in a line, or steps that branch to several endings."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Literal

from bot.content.model import Limits, Model
from bot.content.questions import Difficulty, Option, Question, Slug, Source, Text
from bot.content.rubrics import Fact, Given, Rubric

STEP_PREFIX = "interview/"
AS_IN_A_QUESTION = "difficulty", "prompt", "evidence", "explanation", "trap", "phrases", "tags", "sources", "checked"

Level = Literal["beginner", "mid", "senior", "staff"]
DesignStage = Literal["requirements", "estimate", "design", "change"]


class Choice(Option):
    """A step's option, with where it leads and what it costs in a branching scenario."""

    next: Slug | None = None
    """The step or ending that this choice leads to."""
    outcome: str = ""
    """What happens after this choice."""
    gpu_hours: Annotated[int, Limits(ge=0)] = 0
    """GPU-hours that this choice loses."""


class Step(Model):
    """One question of an interview, with options to pick and a rubric for typed answers."""

    id: Slug
    skill: Text
    topic: Slug | None = None
    """Default: the scenario's."""
    difficulty: Difficulty = "medium"
    stage: DesignStage | None = None
    """The step's part in an open design."""
    story: str = ""
    """The story so far, for someone who meets this step alone."""
    prompt: Text
    evidence: str = ""
    options: Annotated[tuple[Choice, ...], Limits(min_length=2, max_length=6)]
    explanation: Text
    trap: Text
    phrases: tuple[Text, ...] = ()
    rubric: Rubric
    tags: tuple[Slug, ...] = ()
    sources: tuple[Source, ...] = ()
    checked: date | None = None

    @property
    def best(self) -> Choice:
        return next(choice for choice in self.options if choice.correct)

    @property
    def given(self) -> Given:
        return Given(
            shown=(self.story, self.prompt, self.evidence),
            true=(self.best.text, self.best.why, self.explanation, *self.phrases),
            false=tuple(choice.text for choice in self.options if not choice.correct),
        )


class Ending(Model):
    """One way in which a branching scenario turns out."""

    id: Slug
    title: Text
    text: Text


class Debrief(Model):
    """The real story behind an incident, and which details were invented."""

    story: Text
    """What really happened."""
    invented: Text
    """Which details of the scenario were made up."""
    sources: Annotated[tuple[Source, ...], Limits(min_length=1)]


class Scenario(Model):
    """A whole interview: its introduction, steps and endings."""

    id: Slug
    title: Text
    topic: Slug
    area: Literal["design", "diagnosis", "reliability", "capacity", "serving", "scaling"]
    level: Level
    intro: Text
    facts: tuple[Fact, ...] = ()
    """Background that can be asked for at every step."""
    steps: Annotated[tuple[Step, ...], Limits(min_length=1)]
    endings: tuple[Ending, ...] = ()
    debrief: Debrief | None = None

    @property
    def branches(self) -> bool:
        return any(choice.next for step in self.steps for choice in step.options)

    @property
    def is_open_design(self) -> bool:
        return self.steps[0].stage == "requirements"

    def step(self, step_id: str | None) -> Step | None:
        return next((step for step in self.steps if step.id == step_id), None)

    def ending(self, ending_id: str | None) -> Ending | None:
        return next((ending for ending in self.endings if ending.id == ending_id), None)

    def after(self, step: Step, choice: Choice) -> str | None:
        """The id of the step or ending that follows; None after the last step of a line."""
        following = self.steps[self.steps.index(step) + 1 :]
        return choice.next or (following[0].id if following else None)

    def best_path(self) -> list[Step]:
        path = [self.steps[0]]
        while (step := self.step(self.after(path[-1], path[-1].best))) and step not in path:
            path.append(step)
        return path

    def question(self, step: Step) -> Question:
        """The step as an ordinary question, so that rounds, points and reviews need know nothing of scenarios."""
        return Question(
            id=f"{STEP_PREFIX}{self.id}/{step.id}",
            topic=step.topic or self.topic,
            options=tuple(Option(text=each.text, correct=each.correct, why=each.why) for each in step.options),
            **{name: getattr(step, name) for name in AS_IN_A_QUESTION},
        )

    def faults(self) -> Iterator[tuple[int, str]]:
        """What would stop a game, each with the index of its step: every step is reachable and every path ends."""
        places = [step.id for step in self.steps] + [ending.id for ending in self.endings]
        leads_to = {step.id: {self.after(step, choice) for choice in step.options} for step in self.steps}
        for index, step in enumerate(self.steps):
            if sum(choice.correct for choice in step.options) != 1:
                yield index, f"step {step.id} needs exactly one correct option"
            for fault in step.rubric.faults():
                yield index, f"the rubric of step {step.id} {fault}"
            if self.branches and not all(choice.next for choice in step.options):
                yield index, f"every option of step {step.id} needs a `next`, because the scenario branches"
            for target in leads_to[step.id] - {None, *places}:
                yield index, f"step {step.id} leads to {target}, which is no step or ending"
        reached: set[str | None] = {places[0]}
        for _ in self.steps:
            reached |= {target for place in reached for target in leads_to.get(place or "", ())}
        for index, place in enumerate(places):
            if place not in reached:
                yield index, f"no path reaches {place}"
            if places.index(place) != index:
                yield index, f"the id {place} is used twice"
        try:
            TopologicalSorter(leads_to).prepare()
        except CycleError as cycle:
            yield 0, f"a path never ends: {' to '.join(reversed(cycle.args[1]))}"
