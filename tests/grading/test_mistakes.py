"""Known mistakes, wrong figures and stuffing, and the faults of a rubric that `bank check` finds."""

from dataclasses import replace

import pytest

from bot.content.rubrics import KnownMistake
from bot.grading.typed import assess
from bot.grading.typed.figures import amounts
from bot.grading.typed.mistakes import shows_cue
from bot.lint.rubrics import rubric_faults
from tests.support.interviews import sample_scenario

SCENARIO = sample_scenario()
STEP = SCENARIO.steps[1]


def cancelled(text):
    assessment = assess(STEP.rubric, text, STEP.given)
    found = {point_id for each in assessment.mistakes for point_id in each.cancels}
    assert all(each.quote in text for each in assessment.mistakes)
    assert not any(mark.credited for mark in assessment.marks if mark.id in found)
    return found


@pytest.mark.parametrize(
    ("text", "point"),
    [
        ("I'd run TP between the servers.", "tensor"),
        ("Is better we put the tensor paralelism over the fabric", "tensor"),
        ("We really don't need any autoscaling here.", "autoscale"),
        ("The weights are about 14 GB.", "memory"),
        ("Weights come to 1.4 terabytes.", "memory"),
        ("Those weights easily fit on one card.", "memory"),
        (f"{STEP.rubric.model_answer} Later I would spread tensor parallelism across nodes.", "tensor"),
    ],
)
def test_a_mistake_is_quoted_and_cancels_its_point(text, point):
    assert cancelled(text) == {point}


@pytest.mark.parametrize(
    "text",
    [
        "Tensor parallelism stays on NVLink and replicas go across nodes.",
        "I would never run tensor parallelism across nodes.",
        "Tensor parallelism across nodes would be too slow.",
        "Tensor parallelism across nodes is a mistake.",
        "If tensor parallelism goes across nodes, every layer waits.",
        "I keep it on NVLink rather than running tensor parallelism over the fabric.",
        "It is tempting to run tensor parallelism across nodes.",
        "We need autoscaling.",
        "We cannot say it is tensor parallelism across nodes.",
        "The weights do not fit on one GPU.",
        "The weights take roughly 130 GiB.",
        "The weights take 0.14 TB, or 35 GB on each of four cards.",
        "In FP8 the weights take 70 GB.",
        "The weights are more than the 80 GB of a card.",
    ],
)
def test_naming_a_mistake_is_not_making_it(text):
    assert cancelled(text) == set()


@pytest.mark.parametrize(
    "text",
    [
        "I would deliver excellence with NVLink, replicas, queue depth, two bytes, load balancer, for stakeholders.",
        "We embrace tensor parallelism on NVLink. Replicas behind a load balancer are our backbone. "
        "Autoscaling on queue depth unlocks a world-class service.",
    ],
)
def test_a_list_or_a_pitch_with_the_right_names_earns_nothing(text):
    assert not any(mark.credited for mark in assess(STEP.rubric, text, STEP.given).marks)


@pytest.mark.parametrize(
    ("one", "other"),
    [("400 Gb/s", "50 GB/s"), ("400 Gbps", "50 gigabytes per second"), ("1,5 TB", "1,500 GB"), ("2 hours", "120 min")],
)
def test_figures_are_compared_in_one_unit(one, other):
    assert next(amounts(one)).is_near(next(amounts(other)), 0)


@pytest.mark.parametrize(("cue", "faults"), [("skip + NVLink", False), ("other", True), ("skip | NVLink", True)])
def test_the_check_refuses_a_cue_that_misses_its_mistake_or_accuses_right_words(cue, faults):
    mistake = KnownMistake(says="Skip NVLink.", cues=[cue], correction="Use it.", cancels=["tensor"])
    step = replace(STEP, rubric=replace(STEP.rubric, mistakes=(mistake,)))
    assert bool(list(rubric_faults(SCENARIO, step, is_built_in=False))) is faults


@pytest.mark.parametrize(("cue", "shown"), [("not come from mmap", True), ("come from mmap", False)])
def test_a_cue_finds_what_follows_not_only_if_it_asks_for_the_not(cue, shown):
    mistake = KnownMistake(says="The regions do not come from mmap.", cues=[cue], correction="They do.", cancels=["x"])
    assert shows_cue(mistake, mistake.says) is shown
