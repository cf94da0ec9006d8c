"""Properties that every drill keeps, over many seeds."""

import math
import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from bot.calc.display import answer_unit, show_in
from bot.calc.units import split_quantity
from bot.content.drills import DRILLS
from bot.content.questions import TOPICS, Question
from bot.grading.estimates import judge_estimate
from bot.lint.fit import fit_faults
from bot.lint.wording import faults_in

SEEDS = 120
every_drill = pytest.mark.parametrize("name", DRILLS)


@cache
def drawn(name: str) -> list[Question]:
    return [DRILLS[name].draw(seed) for seed in range(SEEDS)]


def amounts(question: Question) -> list[float]:
    return [float(split_quantity(option.text)[0]) for option in question.options]


def test_ten_topics_have_several_drills_each() -> None:
    topics = Counter(drill.topic for drill in DRILLS.values())
    assert len(topics) >= 10 and set(topics) <= set(TOPICS)
    assert min(topics.values()) >= 3


@every_drill
def test_a_seed_fixes_the_question_and_others_vary_it(name: str) -> None:
    assert DRILLS[name].draw(7) == drawn(name)[7]
    assert [(each.id, each.seed, each.computed) for each in drawn(name)] == [(name, n, True) for n in range(SEEDS)]
    assert len({question.prompt for question in drawn(name)}) >= 20


@every_drill
def test_four_options_rise_in_clear_steps_and_one_is_right(name: str) -> None:
    for question in drawn(name):
        values = amounts(question)
        assert (len(values), len(question.key), question.keep_order) == (4, 1, True)
        assert all(math.isfinite(value) and value > 0 for value in values)
        assert all(low <= high * 0.85 for low, high in pairwise(values))
        assert len({option.why for option in question.options}) == 4


@every_drill
def test_the_key_is_as_likely_in_each_place(name: str) -> None:
    places = Counter(question.key for question in drawn(name))
    chi_squared = sum((places[letter] - SEEDS / 4) ** 2 / (SEEDS / 4) for letter in "ABCD")
    assert chi_squared < 16.27, places  # An even draw passes 999 times in 1,000.


@every_drill
def test_the_text_is_complete_and_plain(name: str) -> None:
    for question in drawn(name):
        answer, *working = question.explanation.splitlines()
        key = question.option(question.key).text
        assert key in answer
        assert working[-1].endswith(key)
        assert not list(faults_in(question))
        text = " ".join((question.prompt, question.explanation, question.trap, *(o.why for o in question.options)))
        assert not re.search(r"[*{}]|\d\.\d{7}", text), text


@every_drill
def test_the_longest_question_fits_discord(name: str) -> None:
    longest = sorted(drawn(name), key=lambda question: len(str(question.stored())))[-3:]
    assert [fault for question in longest for fault in fit_faults(question)] == []


@every_drill
def test_typing_an_option_is_judged_as_choosing_it(name: str) -> None:
    for question in drawn(name)[:10]:
        for option in question.options:
            estimate = judge_estimate(question, option.text)
            assert estimate.right == option.correct
            assert option.correct or option.why[1:] in estimate.feedback


@every_drill
def test_the_key_is_the_problems_value_rounded(name: str) -> None:
    drill = DRILLS[name]
    for question in drawn(name)[:10]:
        key = amounts(question)["ABCD".index(question.key)] * answer_unit(drill.unit)[1]
        assert key == pytest.approx(drill.problem(question.seed or 0).value, rel=0.03)


@every_drill
def test_no_named_mistake_is_judged_right(name: str) -> None:
    drill, random = DRILLS[name], Random(name)
    for seed in (random.getrandbits(63) for _ in range(25)):
        # Without its seed the question is judged the same, and the problem is not dealt again for each mistake.
        question = replace(drill.draw(seed), seed=None)
        for why, value in drill.problem(seed).mistakes.items():
            if value >= 0:
                typed = show_in(value / answer_unit(drill.unit)[1], drill.unit)
                assert not judge_estimate(question, typed).right, (seed, why)
