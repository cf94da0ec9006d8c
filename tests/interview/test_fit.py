"""Every built-in scenario, on its costliest path and with the longest answer, within Discord's limits."""

from dataclasses import replace
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from bot.content.rubrics import Rubric
from bot.grading.typed import Assessment, FoundMistake, Mark
from bot.modes.interview.answers import StepAnswer, Typed
from bot.modes.interview.conversation import points_to_probe
from bot.modes.interview.invitations import Pair, Partner
from bot.modes.interview.pair import Seat
from bot.modes.interview.paths import Path
from bot.modes.interview.scorecard import sitting_scorecard
from bot.modes.interview.screens.pair import MOVE, seat_screen
from bot.modes.interview.screens.scorecard import scorecard_screen
from bot.modes.interview.screens.solo import step_screen
from bot.modes.interview.screens.verdict import closing_screen
from bot.modes.interview.sittings import Sitting
from bot.results import Finisher
from bot.screens.screen import MESSAGE_LIMIT

NAME, LONGEST = "_" * 32, "*" * 4_000
SEATS = {"candidate": Partner(1, NAME), "interviewer": Partner(2, NAME)}
PAIR = Pair("token", 1, 1, "any", "candidate", "running", datetime(2027, 1, 1, tzinfo=UTC), SEATS)
FULL_PODIUM = SimpleNamespace(podium=[Finisher(10, NAME, 18, 6)] * 10, scored=6)


def endings(path):
    """Each way to the end, with one option for every step that it can lead to: a weak one if there is one."""
    if not path.step:
        return [path]
    strongest_first = sorted(path.step.options, key=lambda choice: not choice.correct)
    onward = {choice.next: choice for choice in strongest_first}
    return [each for choice in onward.values() for each in endings(path.after(choice))]


def wordy_answer(step, option):
    rubric = step.rubric
    marks = [Mark(point.id, "check", LONGEST) for point in rubric.points]
    mistakes = [FoundMistake(each.says + LONGEST, each.correction, each.cancels) for each in rubric.mistakes]
    probed = points_to_probe(rubric, Assessment(marks))
    typed = Typed(text=LONGEST, marks=marks, mistakes=mistakes, probed=probed, replies=[1] * len(probed))
    return StepAnswer(option=option, typed=typed, retry=typed, made=frozenset())


def with_every_help(sitting, index):
    rubric = sitting.place(index).step.rubric
    told = [fact.ask for fact in (*rubric.facts, *sitting.scenario.facts)]
    answers = (*sitting.answers[:index], StepAnswer(hints=len(rubric.hints), told=told))
    return replace(sitting, answers=answers, position=index).place()


@pytest.mark.slow
def test_every_screen_fits_and_the_picker_knows_the_length(library):
    for scenario in library.scenarios.values():
        paths = sorted(endings(Path(scenario=scenario)), key=lambda path: len(path.turns))
        outline = library.outlines[scenario.id]
        assert (outline.fewest_steps, outline.most_steps) == (len(paths[0].turns), len(paths[-1].turns))
        answers = tuple(wordy_answer(scenario.step(turn.step_id), turn.option) for turn in paths[-1].turns)
        sitting = Sitting("token", 1, "solo", scenario, 0, answers, len(answers))
        screens = [scorecard_screen(sitting_scorecard(sitting), [], results=FULL_PODIUM), closing_screen(sitting, ())]
        for index in range(len(answers)):
            screens += [
                step_screen(sitting.place(index), view, "a model") for view in ("", "feedback", "model", "retry")
            ]
            screens.append(step_screen(with_every_help(sitting, index)))
            seat = Seat(PAIR, "interviewer", replace(sitting, answers=answers[: index + 1], position=index), set())
            screens += [seat_screen(seat), seat_screen(seat, MOVE)]
        assert [each.title for each in screens if each.size > MESSAGE_LIMIT] == []


def test_a_rubric_needs_few_enough_points_for_the_buttons(linear):
    step = linear.steps[0]
    many = [replace(step.rubric.points[0], id=f"p{number}") for number in range(11)]
    for points, faults in ((many[:10], 0), (many, 1), (many[:1] * 2, 1)):
        changed = replace(step, rubric=Rubric(question="Why?", points=points))
        assert len(list(replace(linear, steps=[changed]).faults())) == faults
