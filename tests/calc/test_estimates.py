from dataclasses import replace

import pytest

from bot.content.drills import DRILLS
from bot.content.drills.drill import EXACT
from bot.content.questions import Option, Question
from bot.errors import CoachError
from bot.grading.estimates import judge_estimate


def stored(key: str, wrong: str, *tags: str) -> Question:
    """As read back from storage, after its drill has been withdrawn."""
    options = (Option(text=wrong, why="Reads 400 Gb/s as bytes, but it is bits."), Option(text=key, correct=True))
    return Question(
        id="drill/withdrawn", topic="networking", prompt="How much?", options=options, tags=tags, computed=True, seed=1
    )


TIME = stored("800 ms", "100 ms")


@pytest.mark.parametrize("typed", ["800 ms", "0.8s", "800", "about 750 ms.", "~880ms", "720"])
def test_an_estimate_within_a_tenth_is_right_in_any_unit(typed: str) -> None:
    assert judge_estimate(TIME, typed).right


@pytest.mark.parametrize(
    ("typed", "feedback"),
    [
        ("0.1 s", "That is 8 times too low: it reads 400 Gb/s as bytes, but it is bits. The answer is 800 ms."),
        ("900", "That is 12% too high. The answer is 800 ms."),
        ("0.8", "That is 1,000 times too low. The answer is 800 ms."),
        ("0", "That is far too low. The answer is 800 ms."),
    ],
)
def test_a_wrong_estimate_is_told_how_far_off_it_is_and_why(typed: str, feedback: str) -> None:
    estimate = judge_estimate(TIME, typed)
    assert (estimate.right, estimate.feedback) == (False, feedback)


@pytest.mark.parametrize(
    ("key", "wrong", "spellings"),
    [
        ("40%", "20%", ["40", "0.4", "41 percent"]),
        ("33.6 million parameters", "1 million parameters", ["33.6", "34M", "3.4e7", "33,554,432", "34m params"]),
        ("$115,000", "$3,840", ["115k", "$0.12M", "115200 USD", "$115k a month"]),
        ("1,630 GPUs", "204 GPUs", ["1600", "1.6k GPUs", "1630 gpu"]),
        ("1 hour", "8 hours", ["1", "60 min"]),
        ("50 GB/s", "400 GB/s", ["400 Gb/s", "50"]),
        ("295 FLOP/byte", "590 FLOP/byte", ["300", "300 flops per byte"]),
    ],
)
def test_each_kind_of_answer_takes_its_usual_spellings(key: str, wrong: str, spellings: list[str]) -> None:
    assert [typed for typed in spellings if not judge_estimate(stored(key, wrong), typed).right] == []


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        *(
            (typed, "2.5 hours")
            for typed in ("2h 30m", "2h30", "2 hours 30 minutes", "2 hrs and 30 mins?", "2,5 hours")
        ),
        ("1 day, 12 hours", "1.5 days"),
        ("1m30s", "1.5 min"),
        ("two hours", "2 hours"),
        ("one second", "1 s"),
        ("half an hour", "0.5 hour"),
        ("1 500 GB", "1,500 GB"),
        ("1\u202f500 GB", "1,500 GB"),
        ("1,5 TB", "1.5 TB"),
        ("0,125 TB", "0.125 TB"),
        ("1.5T", "1.5 TB"),
        ("~80g", "80 GB"),
        ("12,5%", "12.5%"),
    ],
)
def test_an_estimate_that_needs_interpreting_is_shown_as_it_was_read(typed, read):
    estimate = judge_estimate(stored(read, read), typed)
    assert estimate.right and estimate.feedback.startswith(f"I read that as {read}. Right")


def test_a_prefix_alone_is_bits_where_a_bandwidth_is_asked():
    estimate = judge_estimate(stored("50 GB/s", "400 GB/s"), "400G")
    assert estimate.right and "400 Gb/s" in estimate.feedback


@pytest.mark.parametrize(
    "typed",
    [
        *("2 hrs?", "maybe about 2h", "2ish", "2 hours or so!", "7.2e3 s", "7,200 s", "abt 2 h", "Approx. 2h", "c. 2h"),
        *("ca 2h", "circa 2 hours", "I'd say ~2h", "I think it's like 2h", "on the order of 2 h", "2h (approx.)"),
        *("2 hours, give or take", "2 h or so, I think", "just under 2h", "est. 120 min", "about .0833333333333 days"),
    ],
)
def test_hedges_are_passed_over(typed):
    assert judge_estimate(stored("2 hours", "8 hours"), typed).feedback.startswith("Right")


def test_an_exact_answer_has_no_tolerance() -> None:
    question = stored("48 switches", "32 switches", EXACT)
    assert judge_estimate(question, "48").right
    assert judge_estimate(question, "47").feedback == "That is 2.1% too low. The answer is exactly 48 switches."


def test_a_mistake_that_was_not_an_option_is_named_only_while_the_drill_is_unchanged() -> None:
    drill = DRILLS["drill/fine-tune-memory"]
    question = next(each for each in map(drill.draw, range(50)) if each.key == "A")
    without_optimiser = f"{drill.problem(question.seed or 0).value / 4} bytes"
    older = replace(question, prompt="An earlier wording.")

    assert "4 times too low: it forgets the optimiser" in judge_estimate(question, without_optimiser).feedback
    assert "4 times too low. The answer" in judge_estimate(older, without_optimiser).feedback


@pytest.mark.parametrize(
    "typed", ["80 GB", "-5", "1,5,0", "2h 3h", "1-2 s", "1:30", "2h 30GB", "nan", "9**9**9", "", "soon", "1e999"]
)
def test_an_unreadable_estimate_is_asked_for_again(typed: str) -> None:
    with pytest.raises(CoachError, match="Type a time"):
        judge_estimate(TIME, typed)


def test_a_written_question_takes_no_estimate() -> None:
    with pytest.raises(CoachError, match="Choose one of its options"):
        judge_estimate(replace(TIME, computed=False), "800")
