"""The way taken through a scenario."""

from __future__ import annotations

from dataclasses import replace

from bot.content.model import Model
from bot.content.scenarios import Choice, Scenario, Step


class PathTurn(Model):
    """The option that was taken at a step."""

    step_id: str
    #: The chosen option's place in the step as written.
    option: int


class Path(Model):
    """It holds the whole scenario, so that editing a bank never strands an interview in the middle."""

    scenario: Scenario
    turns: tuple[PathTurn, ...] = ()

    @property
    def taken(self) -> list[tuple[Step, Choice]]:
        steps = {step.id: step for step in self.scenario.steps}
        return [(steps[turn.step_id], steps[turn.step_id].options[turn.option]) for turn in self.turns]

    @property
    def place(self) -> str | None:
        """The id of the step or ending reached."""
        return self.scenario.after(*self.taken[-1]) if self.turns else self.scenario.steps[0].id

    @property
    def step(self) -> Step | None:
        return self.scenario.step(self.place)

    @property
    def gpu_hours(self) -> int:
        return sum(choice.gpu_hours for _, choice in self.taken)

    @property
    def heading(self) -> str:
        number = len(self.turns) + 1
        place = f"Step {number}" if self.scenario.branches else f"{number}/{len(self.scenario.steps)}"
        return f"{place} · {self.scenario.title}"

    @property
    def lead(self) -> str:
        """What the interviewer says before the question."""
        if not self.turns:
            return self.scenario.intro
        return f"🕒 {self.gpu_hours:,} GPU-hours lost so far." if self.scenario.branches else ""

    def after(self, choice: Choice) -> Path:
        assert self.step, "the interview is over"
        turn = PathTurn(step_id=self.step.id, option=self.step.options.index(choice))
        return replace(self, turns=(*self.turns, turn))
