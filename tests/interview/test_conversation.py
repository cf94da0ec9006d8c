"""A step's conversation and its marking, with no store and no screens."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.errors import CoachError
from bot.modes.interview.answers import StepAnswer
from bot.modes.interview.conversation import respond
from bot.modes.interview.marking import feedback_on
from bot.modes.interview.moves import LONGEST_ANSWER, Chooses, Finishes, Replies, WantsHint, WantsOptions, interpret
from bot.modes.interview.scorecard import STRONG
from tests.support.interviews import sample_scenario

SCENARIO = sample_scenario()
REQUIREMENTS, STEP = SCENARIO.steps
RIGHT = STEP.rubric.model_answer
MISTAKEN = RIGHT.replace("inside the node, on NVLink", "across nodes")


def play(*moves, step=STEP):
    answer = StepAnswer()
    for move in moves:
        heard = interpret(step, SCENARIO.facts, answer, move) if isinstance(move, str) else move
        answer = respond(step, answer, heard).answer
    return answer


def replies(*choices):
    return [Replies(number, choice) for number, choice in enumerate(choices)]


def statuses(answer, step=STEP):
    return {each.point.id: each.status for each in feedback_on(step, answer).points}


def mark(*moves, step=STEP):
    return feedback_on(step, play(*moves, step=step)).mark


def test_only_a_probe_confirms_a_point():
    answer = play(RIGHT, *replies(0, 0, 0))
    assert sorted(statuses(answer).values()) == ["mentioned", "shown", "shown", "shown"]
    assert feedback_on(STEP, answer).mark == 1


@pytest.mark.parametrize("choices", [(1, 0, 0), (0, 0, 2), (0, None, 0)])
def test_the_right_words_with_one_failed_probe_are_not_strong(choices):
    assert mark("Which precision do we serve?", RIGHT, *replies(*choices)) < STRONG


def test_a_mistake_is_probed_first_and_stands_whatever_the_probes_show():
    answer = play(MISTAKEN, *replies(0, 0, 0))
    assert answer.typed.probed[0] == "tensor" and statuses(answer)["tensor"] == "wrong"
    assert feedback_on(STEP, answer).mark < STRONG


def test_a_probe_earns_a_point_that_the_words_left_out_but_probes_alone_are_not_strong():
    most = RIGHT.replace("I autoscale on queue depth.", "")
    assert statuses(play(most, *replies(0, 0, 0)))["autoscale"] == "prompted"
    assert STRONG <= mark(most, *replies(0, 0, 0)) < 1
    assert mark("I autoscale on queue depth.", *replies(0, 0, 0)) < STRONG


@pytest.mark.parametrize(
    ("text", "hints", "told"),
    [
        ("can I have a hint?", 1, 0),
        ("hint pls", 1, 0),
        ("I'm a bit stuck", 1, 0),
        ("Is it in BF16?", 0, 1),
        ("Quick question. what precison are we using?", 0, 1),
        ("who are the customers", 0, 1),
        ("What colour is the rack?", 0, 0),
        ("I don't know", 0, 0),
        ("No clue, sorry.", 0, 0),
        ("show me the options", 0, 0),
        ("could you give me a little help here", 1, 0),
        ("Can I get help from the vendor?", 0, 0),
        ("ok", 0, 0),
        ("hello there", 0, 0),
    ],
)
def test_a_request_never_uses_up_the_try(text, hints, told):
    answer = play(text)
    assert (answer.begun, answer.hints, len(answer.told)) == (False, hints, told)


@pytest.mark.parametrize(
    "text",
    [
        "Does it fit? I would work out the weights first, and then split them over two GPUs.",
        "What I would do is add replicas",
        "Do the arithmetic first.",
        "The job is stuck.",
        "I would get help",
        "Add replicas.",
        "The queue depth gives a hint that we are overloaded.",
    ],
)
def test_an_answer_that_looks_like_a_request_is_an_answer(text):
    assert play(text).typed.text == text


def test_help_has_its_stated_cost_and_a_good_question_earns_some_back():
    confirmed = RIGHT, *replies(0, 0, 0)
    assert mark(WantsHint(0), WantsHint(0), *confirmed) == 0.9
    assert mark("hint", "hint", "hint", *confirmed) == 0.8
    assert mark(WantsOptions(), *confirmed) == 0.8
    partly = "I autoscale on queue depth. I add replicas behind a load balancer.", *replies(0, 0, 1)
    assert mark("Which precision?", *partly) == pytest.approx(mark("Who are the users?", *partly) + 0.05)


def test_a_rubric_with_no_probes_asks_its_follow_up_first_and_is_never_strong():
    points = tuple(replace(each, probe=None) for each in STEP.rubric.points)
    step = replace(STEP, rubric=replace(STEP.rubric, points=points))
    first, rest = RIGHT.split(". ", 1)
    waiting = play(rest, step=step)
    assert waiting.typed.follow_up == points[0].follow_up and not waiting.has_feedback
    assert set(statuses(play(rest, first, step=step), step).values()) == {"mentioned"}
    assert mark(rest, Finishes(), step=step) < mark(rest, first, step=step) < STRONG


def test_requirements_are_earned_by_asking():
    one = play("I need to know the latency.", "Who are the users?", Finishes(), step=REQUIREMENTS)
    assert statuses(one, REQUIREMENTS) == {"latency": "shown", "load": "missed"}
    assert mark("How fast must it be, and how much traffic is there?", "that's all", step=REQUIREMENTS) == 1


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("What's the p99 that we need to hit?", 1),
        ("What are the latency target, the traffic and the users?", 3),
        ("I would put a load balancer in front of the users, to keep the latency low.", 0),
        ("Thanks", 0),
    ],
)
def test_requirements_are_told_to_a_question_and_not_to_a_design(text, told):
    answer = play(text, step=REQUIREMENTS)
    assert (len(answer.told), answer.begun) == (told, False)
    assert play(text, "ok I think I have enough, let's move on", step=REQUIREMENTS).begun


def test_a_model_answers_questions_find_every_requirement(library):
    designs = [each for each in library.scenarios.values() if each.is_open_design]
    first_steps = [each.steps[0] for each in designs]
    assert len(designs) >= 4 and all(each.steps[-1].stage == "change" for each in designs)
    assert {mark(step.rubric.model_answer, Finishes(), step=step) for step in first_steps} == {1}


@pytest.mark.parametrize("text", [" \n", "x" * (LONGEST_ANSWER + 1)])
def test_an_empty_or_overlong_text_is_refused(text):
    with pytest.raises(CoachError):
        play(text)


MOVES = st.sampled_from(
    [MISTAKEN, "hint", "Which precision?", Finishes(), Chooses(0), WantsOptions(), *replies(0, 0, 0)]
)


@settings(max_examples=30)
@given(st.lists(MOVES | st.just(RIGHT), max_size=6))
def test_nothing_done_later_makes_a_mistaken_answer_strong(moves):
    answer = play(MISTAKEN, *moves, *replies(0, 0, 0))
    assert answer.typed.text == MISTAKEN and not answer.hints and feedback_on(STEP, answer).mark < STRONG
    assert StepAnswer.from_stored(answer.stored()) == answer
