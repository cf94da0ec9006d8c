import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from bot.content.glossary import Term, look_up, terms_before_answering, terms_in
from bot.content.questions import TOPICS, Option, Question, Recall
from bot.errors import CoachError
from bot.lint.course import course_faults
from bot.modes.learn.screens import pages_of
from bot.readiness.learners import finished_by
from bot.reviews import reviews_of
from rankzero.cli import app
from tests.support.practising import answer_all, asked, respond
from tests.support.questions import question, stock
from tests.support.stage import shows


def test_the_course_covers_every_topic_in_an_order_of_prerequisites():
    listed = json.loads(CliRunner().invoke(app, ["bank", "lessons", "--json"]).output)
    places = {each["id"]: place for place, each in enumerate(listed)}
    assert len(listed) >= 60 and sum(each["diagram"] for each in listed) >= 20
    assert {each["topic"] for each in listed} == set(TOPICS)
    assert all(places[need] < places[each["id"]] for each in listed for need in each["needs"])


def test_bank_check_finds_a_cycle_an_unknown_name_and_a_concept_with_no_lesson(library):
    first = replace(library.lessons["gpu-anatomy"], needs=("rdma", "nowhere"))
    untaught = question(tags=("untaught",))
    broken = replace(
        library, lessons=library.lessons | {first.id: first}, questions=library.questions | {untaught.id: untaught}
    )
    faults = " ".join(course_faults(broken, complete=True))
    assert "nowhere" in faults and "untaught" in faults and "need each other" in faults


async def test_a_lesson_is_read_then_checked_and_its_checks_join_the_reviews(world, guild, ada, library):
    lesson = library.lessons["rdma"]
    screen = await guild.slash(ada, "learn", lesson="RDMA")
    assert screen.private and any(label.startswith("First:") for label in screen.labels)
    for _ in pages_of(lesson)[1:]:
        await world.press(ada, screen, "Next")
    assert shows(screen.message, lesson.say)
    await world.restart()
    checks = await answer_all(world, ada, await world.press(ada, screen, "Check yourself"))
    assert tuple(each.question.id for each in checks) == lesson.checks
    assert set(await world.store.read(reviews_of, ada.id, world.now)) == set(lesson.checks)
    assert list(await world.store.read(finished_by, ada.id)) == ["rdma"]


async def test_a_miss_leads_to_its_lesson(world, guild, ada):
    screen = await guild.slash(ada, "practice", topic="storage")
    missed = (await asked(world, ada)).question
    await respond(world, ada, screen, right=False)
    opened = await world.press(ada, screen, "Lesson")
    assert shows(opened.message, world.coach.catalog.course.lesson_on(missed.topic, missed.tags).idea)
    assert missed.difficulty == "easy" and opened.message is not screen.message


@pytest.mark.parametrize(
    ("typed", "term"),
    [
        ("what is RDMA?", "RDMA"),
        ("nvlnik", "NVLink"),
        ("All Reduce", "all-reduce"),
        ("infinband", "InfiniBand"),
        ("what does HBM mean?", "HBM"),
    ],
)
def test_a_term_is_found_as_people_ask_for_it(library, typed, term):
    assert look_up(typed, library.glossary).term == term


@pytest.mark.parametrize("typed", ["sourdough", "?", "qz", "zzzz", "banana", "hello", "football"])
def test_nothing_is_suggested_for_a_word_that_is_near_no_term(library, typed):
    with pytest.raises(CoachError) as refusal:
        look_up(typed, library.glossary)
    assert "nearest" not in str(refusal.value)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("ncl", "NCCL"), ("pipeline", "pipeline parallelism"), ("kv", "KV cache"), ("infiniband link", "InfiniBand")],
)
def test_a_term_that_is_near_is_suggested(library, typed, meant):
    with pytest.raises(CoachError, match=f"nearest are: .*{meant}"):
        look_up(typed, library.glossary)


async def test_explain_links_to_the_lesson(world, guild, ada, library):
    opened = await world.press(ada, await guild.slash(ada, "explain", term="rdma"), "Open the lesson")
    assert shows(opened.message, library.lessons["rdma"].idea)


def test_before_answering_no_term_points_to_the_key():
    glossary = [
        Term(term="ACS", meaning="Routes traffic through the processor."),
        Term(term="NIC", meaning="A card."),
        Term(term="hang", meaning="No progress."),
    ]
    options = (Option(text="Traffic crosses the processor", correct=True), Option(text="A cable is loose"))
    asking = Question(
        id="t/one", topic="t", prompt="The NIC is slow with ACS on. Why?", options=options, tags=("hangs",)
    )
    assert [each.term for each in terms_before_answering(asking, glossary)] == ["NIC"]
    assert [each.term for each in terms_in(asking, glossary)] == ["hang", "NIC", "ACS"]


async def test_a_review_is_asked_from_memory_once_the_choice_is_known(world, guild, ada):
    await stock(guild, question(recall=Recall(prompt="How many GPUs?", answers=("8",))))
    forms = []
    for right in (False, True, True, False, True):
        screen = await guild.slash(ada, "practice", topic="test")
        forms.append(bool((await asked(world, ada)).question.options))
        await respond(world, ada, screen, right=right)
        await world.advance(days=60)
    assert forms == [True, True, False, False, True]


def test_a_lesson_can_be_taken_in_the_terminal(database, library):
    lesson = library.lessons["processes"]
    lines = ["next"] * (len(pages_of(lesson)) - 1) + ["check yourself", "nonsense", *["I don't know", "next"] * 3]
    run = CliRunner().invoke(app, ["learn", "processes"], input="\n".join(lines), env={"RANKZERO_DATABASE": database})
    assert run.exit_code == 0 and f"Done · {lesson.title}" in run.output
