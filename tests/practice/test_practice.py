from copy import deepcopy
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.catalog import Catalog
from bot.content.glossary import Term, terms_in
from bot.errors import CoachError
from bot.modes.practice.answering import answer
from bot.modes.practice.exercises import Exercise, phrase_exercise
from bot.modes.practice.judging import Outcome, judge_typed
from bot.modes.practice.materials import Materials
from bot.modes.practice.screens import turn_screen, typing_form
from bot.modes.practice.turns import Run, Turn
from bot.modes.privacy.choices import forget
from bot.screens.links import PractiseQuestion, question_key
from bot.screens.screen import MESSAGE_LIMIT
from bot.servers import remember_members
from bot.sessions import Visit
from tests.support.history import attempts_of
from tests.support.practising import answered, asked, outcome_of, respond, turn_of, type_in
from tests.support.questions import question, stock
from tests.support.world import wrong


async def test_a_missed_daily_returns_as_a_review_in_a_direct_message(world, guild):
    ada = guild.member("ada")
    daily = await guild.first_daily()
    await guild.react(ada, daily, wrong(daily.question))
    await world.advance(days=1)
    await world.advance(minutes=10)

    screen = await world.replied(await ada.user.slash("practice"))
    review = await asked(world, ada)
    assert (review.reason, review.question.id) == ("review", daily.question.id)
    await respond(world, ada.user, screen)
    assert (await turn_of(world, ada)).run_after() == Run(answered=1, known=1)
    terms = await world.press(ada.user, screen, "Terms")
    assert terms.private and all(each.term in terms for each in terms_in(daily.question, world.library.glossary)[:5])
    await world.press(ada.user, screen, "Next")
    assert (await asked(world, ada)).reason == "new"
    assert (await guild.standing(ada))["points"] == 0


async def test_a_guess_counts_as_not_known_and_buttons_outlive_a_restart(world, guild):
    ada = guild.member("ada")
    await stock(guild, question("one", "BC"))
    screen = await guild.slash(ada, "practice", topic="Test")
    assert screen.private and "Because of one" not in screen
    await world.restart()
    await respond(world, ada, screen)
    await world.press(ada, screen, "I guessed")
    assert not (await outcome_of(world, ada)).known and "Because of one" in screen and "I guessed" not in screen.labels
    assert [(each.correct, each.guessed, each.server_id) for each in await attempts_of(world, ada)] == [
        (True, True, None)
    ]

    await world.advance(minutes=10)
    await guild.slash(ada, "practice")
    assert (await asked(world, ada)).reason == "review"
    elsewhere = await world.guild("another")
    visitor = elsewhere.guild.add_member(ada.user)
    assert "What is one?" not in await elsewhere.slash(visitor, "practice"), "it belongs to the first server"


async def test_stale_presses_record_nothing_twice_and_strangers_nothing_at_all(world, guild):
    ada, bob = guild.member("ada"), guild.member("bob")
    await stock(guild, question("one"), question("two"), question("three"))
    screen = await guild.slash(ada, "practice", topic="test")

    async def press_twice(first, second):
        before = deepcopy(screen.message.components)
        await world.press(ada, screen, first)
        shown, screen.message.components = screen.text, before
        await world.press(ada, screen, second)
        assert screen.text == shown

    await press_twice("B", "A")
    await press_twice("Next", "Next")
    assert [(each.choice, each.correct) for each in await attempts_of(world, ada)] == [("B", False)]

    token = screen.message.components[0]["components"][0]["custom_id"].split(":")[2]
    with pytest.raises(CoachError, match="another member's"):
        await world.store.write(answer, Visit(bob.id, guild.id, world.now), token, Outcome(right=True, choice="A"))
    assert not await attempts_of(world, bob)


async def test_reviews_come_first_then_the_weakest_topic_then_new_material(world, guild, library):
    ada = guild.member("ada")
    on = lambda topic: [each for each in library.questions.values() if each.topic == topic]  # noqa: E731
    await answered(world, ada, on("data")[0], correct=False)
    await world.advance(hours=1)
    for each, correct in zip(on("serving")[:2] + on("mlops")[:3], (False, False, True, True, False), strict=True):
        await answered(world, ada, each, correct=correct)

    screen, picks = await guild.slash(ada, "practice"), []
    for _ in range(9):
        exercise = await asked(world, ada)
        picks.append((exercise.reason, exercise.question.topic))
        world.now += timedelta(seconds=5)
        await respond(world, ada, screen)
        await world.press(ada, screen, "Next")
    assert picks[:3] == [("review", "data"), ("weak topic", "serving"), ("weak topic", "serving")]
    assert ("weak topic", "mlops") in picks
    assert picks[-1][0] == "new"


async def test_an_open_question_is_neither_asked_nor_explained(world, guild):
    ada = guild.member("ada")
    await stock(guild, question("one"))
    screen = await guild.slash(ada, "practice", topic="test")
    await guild.quiz(guild.organiser, "test")
    assert (await world.press(ada, screen, "A")).refused
    assert (await guild.slash(ada, "practice", topic="test")).refused
    with pytest.raises(CoachError):
        await world.coach.respond(Visit(ada.id, guild.id, world.now), PractiseQuestion(question_key("test/one")))
    assert not await attempts_of(world, ada)


async def test_practise_this_asks_the_question_that_was_browsed(world, guild):
    ada = guild.member("ada")
    await stock(guild, question("one"))
    screen = await world.press(ada, await guild.slash(ada, "browse", topic="test"), "Practise this")
    assert screen.private and (await asked(world, ada)).reason == "your choice" and "What is one?" in screen
    await world.press(ada, screen, "A")
    assert (await outcome_of(world, ada)).right


async def test_a_drill_takes_an_estimate_and_names_its_mistake(world, guild):
    ada = guild.member("ada")
    screen = await guild.slash(ada, "drill", topic="networking")
    drill = (await asked(world, ada)).question
    assert drill.computed and {"A", "Type an estimate"} <= set(screen.labels)
    assert (await type_in(world, ada, screen, "9**9**9")).refused
    assert not await attempts_of(world, ada)

    mistake = drill.option(wrong(drill))
    await type_in(world, ada, screen, mistake.text)
    assert not (await outcome_of(world, ada)).right and f": it {mistake.why[0].lower()}" in screen
    assert "I was right" not in screen.labels
    await world.advance(minutes=10)
    await world.press(ada, screen, "Next")
    again = (await asked(world, ada)).question
    assert again.id == drill.id and again.seed != drill.seed and (await asked(world, ada)).reason == "review"
    await type_in(world, ada, screen, "about " + again.option(again.key).text)
    assert (await outcome_of(world, ada)).right
    assert "networking" in await guild.slash(ada, "drill", topic="netwrking")


async def test_a_servers_short_answer_is_typed_and_can_be_overruled_or_skipped(world, guild):
    ada = guild.member("ada")
    short = {"options": 0, "answers": ["NVLink"]}
    await stock(guild, question("one", **short), question("two", **short))
    screen = await guild.slash(ada, "practice", topic="test")
    skipped = await asked(world, ada)
    await world.press(ada, screen, "Skip")
    assert (await asked(world, ada)).item_id != skipped.item_id
    await type_in(world, ada, screen, "**the** fast link @everyone")
    assert not (await outcome_of(world, ada)).right and r"\*\*the\*\*" in screen and "@everyone" not in screen
    await world.press(ada, screen, "I was right")
    assert [each.correct for each in await attempts_of(world, ada)] == [True]
    await world.advance(hours=1)
    await guild.slash(ada, "practice", topic="test")
    assert (await asked(world, ada)).reason == "new"


@pytest.mark.parametrize(
    ("key", "typed", "right"),
    [
        ("all-reduce", " All Reduce. ", True),
        ("The Hague", "hague", True),
        ("Zürich", "zurich", True),
        ("80 GB", "80gb", True),
        ("C++", "C#", False),
        ("-5", "5", False),
        ("1.5", "15", False),
        ("1 2", "12", False),
        ("Austria", "Australia", False),
        ("?", "!", False),
    ],
)
def test_short_answers_ignore_only_what_carries_no_meaning(key, typed, right):
    exercise = Exercise(kind="question", question=question(options=0, answers=[key]))
    assert judge_typed(exercise, typed).right is right


async def test_points_left_out_and_phrases_come_back(world, guild, library):
    ada, scenario = guild.member("ada"), library.scenarios["gpu-cluster-engineer"]
    step = scenario.steps[0]
    said, missed, *_ = step.rubric.points
    assert step.phrases[0] not in await guild.slash(ada, "phrases")
    for point in (said, missed):
        await answered(world, ada, scenario.question(step), correct=point is said, mode="typed", part=point.id)
    book = await guild.slash(ada, "phrases")
    assert all(phrase in book for phrase in step.phrases) and scenario.steps[1].phrases[0] not in book

    await world.advance(hours=1)
    screen = await guild.slash(ada, "practice")
    assert (await asked(world, ada)).reason == "review" and missed.follow_up in screen and missed.text not in screen
    assert "✅" not in await type_in(world, ada, screen, missed.paraphrases[0])
    assert "✅" in await respond(world, ada, screen)
    for _ in range(2):
        await world.press(ada, screen, "Next")
        await world.press(ada, screen, "I don't know")
    await world.press(ada, screen, "Next")
    gap = (await asked(world, ada)).question
    assert "Fill the gap" in screen.labels and gap.explanation in step.phrases and gap.explanation not in screen
    await type_in(world, ada, screen, gap.answers[0].upper())
    assert (await outcome_of(world, ada)).right
    book = await guild.slash(ada, "phrases")
    assert f"✅ {gap.explanation}" in book
    await world.press(ada, book, "Practise phrases")
    fresh = await asked(world, ada)
    assert (fresh.kind, fresh.reason) == ("phrase", "new")


@pytest.mark.parametrize(
    ("phrase", "gap"),
    [
        ("One straggler disproportionately slows us.", "straggler"),
        ("Unquestionably, that belongs on NVSwitch or InfiniBand.", "InfiniBand"),
        ("Whatever happens, I would escalate.", "escalate"),
        ("So be it.", "So"),
    ],
)
def test_a_gap_is_a_term_that_is_not_on_the_screen_or_else_a_long_word(library, phrase, gap):
    scenario, glossary = library.scenarios["gpu-cluster-engineer"], [Term(term="straggler", meaning="A slow rank.")]
    assert phrase_exercise(scenario, scenario.steps[0], phrase, glossary).question.answers == (gap,)


async def test_every_private_screen_credits_an_author_by_name_until_they_are_forgotten(world, guild):
    ada, bo = guild.member("ada"), guild.member("bo")
    await world.store.write(remember_members, guild.id, {bo.id: "bo*"})
    await stock(guild, question("hers", topic="ours", author_id=bo.id))
    screens = [await guild.slash(ada, command, topic="ours") for command in ("practice", "browse", "exam")]
    await world.press(ada, screens[-1], "A")
    screens.append(await world.press(ada, guild.card(await guild.quiz(ada, "ours")), "Answer or check privately"))
    assert all("Suggested by bo\\*" in each and "<@" not in each for each in screens)
    await forget(world.store, bo.id, world.now)
    assert "Suggested by" not in await world.press(ada, screens[-1], "A")


@pytest.mark.slow
def test_every_exercise_fits_and_accepts_its_own_answer(library):
    materials = Materials(Catalog(library))
    written = [Exercise(kind="question", question=each) for each in library.questions.values()]
    longest = sorted(written, key=lambda each: len(str(each.stored())))[-20:]
    for exercise in [*longest, *materials.interviews.values()]:
        turn = Turn(token="t", member_id=1, server_id=None, serial=1, run=Run(), exercise=exercise)
        result = replace(turn, outcome=Outcome(typed="_" * 1_000))
        assert max(turn_screen(turn).size, turn_screen(result).size) <= MESSAGE_LIMIT
        if exercise.kind == "phrase":
            phrase, word = exercise.question.explanation, exercise.question.answers[0]
            assert phrase not in typing_form(turn).body
            assert judge_typed(exercise, word).right and judge_typed(exercise, phrase).right
            assert not judge_typed(exercise, phrase.replace(word, "thing")).right
