"""The last screen of any interview."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from bot.modes.interview.paths import Path
from bot.modes.interview.scorecard import DEVELOPING, STRONG, Scorecard, group_scorecard
from bot.results import Results
from bot.screens.links import StartSolo
from bot.screens.screen import Button, Screen, first_fitting
from bot.screens.templating import render

#: What is quoted at each step: as much as lets the debrief fit, and always whole.
QUOTES = (("chosen", "stronger", "add"), ("stronger", "add"), ("add",), ())


def rating(mark: float) -> str:
    if mark >= STRONG:
        return "🟢 strong"
    return "🟡 developing" if mark >= DEVELOPING else "🔴 needs work"


def scorecard_screen(
    card: Scorecard,
    buttons: Sequence[Button],
    withheld: Collection[str] = (),
    *,
    note: str = "",
    results: Results | None = None,
) -> Screen:
    """While any step is withheld, the path and the debrief are left out, as they would give it away."""
    scenario = card.path.scenario
    sealed = any(scenario.question(step).id in withheld for step in scenario.steps)
    values = {"card": card, "scenario": scenario, "results": results, "note": note, "rating": rating, "sealed": sealed}
    bodies = (render("interview/scorecard", quotes=each, **values) for each in QUOTES)
    return first_fitting(Screen(f"Scorecard · {scenario.title}", body, tone="good", rows=[buttons]) for body in bodies)


def group_scorecard_screen(results: Results) -> Screen:
    path = Path.from_stored(results.game.plan)
    buttons = [Button("Try it solo", StartSolo(path.scenario.id))]
    return scorecard_screen(group_scorecard(path, results.outcomes), buttons, note=results.note, results=results)
