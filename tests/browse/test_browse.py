from dataclasses import replace
from datetime import UTC, datetime
from random import Random

import pytest

from bot.attempts import record_attempt
from bot.catalog import Catalog
from bot.content.drills import DRILLS
from bot.modes.browse.finding import Filters, find
from bot.modes.browse.screens import page_screen, reading_screen
from bot.modes.browse.searches import SEARCHES, OpenedQuestion, Page, Search
from bot.modes.browse.shares import Shares, shares_of
from bot.modes.exam.marking import Answered
from bot.modes.exam.result_screens import explanation_screen
from bot.modes.exam.rows import Exam
from bot.modes.exam.sitting import ExamView
from bot.screens.screen import MESSAGE_LIMIT
from bot.sessions import Visit
from tests.support.history import all_rows
from tests.support.questions import question, stock
from tests.support.replaying import controls, press_id


async def listed(guild, member, **filters):
    """The ids of the questions that a search finds."""
    before = (await all_rows(guild.world.store)).get("searches", [])
    await guild.slash(member, "browse", **filters)
    after = (await all_rows(guild.world.store)).get("searches", [])
    return [each for row in after if row not in before for each in row["question_ids"]]


async def answer_privately(world, member_ids, asked, choice):
    for each in member_ids:
        right = choice == asked.key
        await world.store.write(record_attempt, each, "practice", asked, world.now, correct=right, choice=choice)


async def test_filters_combine_and_answers_stay_hidden_until_asked_for(world, guild, ada):
    rings = question("rings", difficulty="hard", tags=("ring-buffers",), prompt="Why is all-reduce 100% slow?")
    await stock(guild, rings, *(question(f"q{number}") for number in range(6)))
    shown = await guild.slash(ada, "browse", topic="test")
    assert shown.private and set("12345") == set(filter(str.isdigit, shown.labels)) and "✅" not in shown
    assert "✅ q0 A" in await world.press(ada, shown, "Show all answers")
    assert "✅ q5 A" in await world.press(ada, shown, "Next") and set("67") == set(filter(str.isdigit, shown.labels))
    assert "Because of q5" in await world.press(ada, shown, "6")
    assert "Because of q4" in await world.press(ada, shown, "Previous")
    for label in ("List", "Hide answers", "1"):
        await world.press(ada, shown, label)
    assert "What is q0?" in shown and "Because" not in shown
    assert "Because of q0" in await world.press(ada, shown, "Show answer") and "%" not in shown
    assert "Because" not in await world.press(ada, shown, "Next")

    for filters in ({"tag": "Ring Buffers"}, {"difficulty": "hard"}, {"words": "ALL REDUCE why"}, {"words": "%"}):
        assert await listed(guild, ada, topic="test", **filters) == [rings.id]
    assert not await listed(guild, ada, topic="test", words="**@everyone** `x")
    assert (await world.replied(await ada.user.slash("browse", topic="test"))).refused
    assert "networking" in await world.replied(await ada.user.slash("browse", words="nccl", topic="networking"))
    suggested = await ada.autocomplete(guild.channel, "browse", "tag", "", topic="test")
    assert [each["value"] for each in suggested] == ["ring-buffers"]


@pytest.mark.slow
async def test_bookmarks_and_mistakes_are_the_members_own_and_survive_stale_presses(world, guild, ada):
    bob, drill = guild.member("bob"), next(iter(DRILLS.values())).draw(1)
    shown = await guild.slash(ada, "browse", topic="hardware")
    saving = controls(await world.press(ada, shown, "2"))["Bookmark"]
    assert (await press_id(world, bob, guild, saving)).refused
    await world.restart()
    for _ in range(2):
        assert "Remove bookmark" in (await press_id(world, ada, guild, saving)).labels
    saved = await world.replied(await ada.user.slash("browse", only="bookmarks"))
    assert len(await listed(guild, ada, only="bookmarks")) == 1 and not await listed(guild, bob, only="bookmarks")
    await world.press(ada.user, saved, "Remove bookmark")
    assert not await listed(guild, ada, only="bookmarks")

    await answer_privately(world, [ada.id], drill, next(each for each in drill.letters if each != drill.key))
    await answer_privately(world, [ada.id], known := next(iter(world.library.questions.values())), known.key)
    mistake = await guild.slash(ada, "browse", only="my mistakes")
    prompt = mistake.message.embeds[0]["description"].splitlines()[0]
    assert await listed(guild, ada, only="my mistakes") == [drill.id] and prompt in await world.press(
        ada, mistake, "Show answer"
    )
    assert "0 right, 1 wrong" in mistake

    for _ in range(SEARCHES.keep[0]):
        await guild.slash(ada, "browse", only="my mistakes")
    assert (await press_id(world, ada, guild, saving)).refused


async def test_an_open_question_is_withheld_and_then_shows_its_shares_and_thread(world, guild, ada):
    await stock(guild, question())
    before = await guild.slash(ada, "browse", topic="test")
    round_ = await guild.first_daily(topics="test", hours=1)
    for member, letter in ((ada, "A"), (guild.member("bob"), "B")):
        await guild.react(member, round_, letter)
    assert not await listed(guild, ada, words="because of one", topic="test")
    await world.press(ada, before, "Show answer")
    assert "What is one?" not in before and "Because" not in before

    await world.advance(hours=1)
    other = await world.guild("another group")
    await stock(other, question())
    await answer_privately(world, range(10), question(), "C")
    here = await guild.slash(ada, "browse", topic="test", answers=True)
    assert "B · *1 chose it (50%)" in here and "C · *0 chose it (0%)" in here and "2 members in this server" in here
    thread = f"https://discord.com/channels/{guild.id}/{(await guild.latest()).thread_id}"
    assert thread in str(here.message.components)
    there = await other.slash(other.organiser, "browse", topic="test", answers=True)
    assert "%" not in there and "Discussion" not in there.labels
    assert "What is one?" in await world.press(ada, here, "Practise this")


async def test_shares_count_first_answers_in_a_crowd_and_nothing_of_an_open_round(world, guild, ada):
    round_ = await guild.first_daily(topics="hardware", hours=1)
    while round_.question.computed or len(round_.question.key) > 1:
        await world.advance(days=1)
        round_ = await guild.latest()
    asked = round_.question
    await guild.react(ada, round_, "B")
    await answer_privately(world, range(4), asked, "A")
    await answer_privately(world, range(4), asked, "C")
    assert await world.store.read(shares_of, 0, asked) is None

    await world.advance(hours=1)
    reordered = asked.shuffled(Random(3))
    shares = await world.store.read(shares_of, 0, reordered)
    chosen = {reordered.option(letter).text: count for letter, count in shares.counts.items() if count}
    assert (shares.members, chosen) == (5, {asked.option("A").text: 4, asked.option("B").text: 1})

    # The private answers may now have been given to another server's own version.
    await stock(await world.guild("another group"), replace(asked, prompt="Our own version?"))
    assert await world.store.read(shares_of, 0, asked) is None
    assert (await world.store.read(shares_of, guild.id, asked)).members == 1


def test_every_question_fits_with_its_answer_in_a_search_and_in_an_exam(library):
    drills = [each.draw(1) for each in DRILLS.values()]
    questions = [*library.questions.values(), *Catalog(library).steps.values(), *drills]
    search, now = Search(1, "t", 1, 1, "w" * 240, ["id"] * 1000, True), datetime(2027, 1, 1, tzinfo=UTC)
    exam = Exam(1, "t", 1, 1, "exam", ["A"], [0], [0], 0, now, None, now, False, True)
    longest = sorted(questions, key=lambda each: len(each.prompt))[-5:]
    screens = [page_screen(Page(search, dict(enumerate(longest)), set()), "all")]
    for each in questions:
        shares = Shares(dict.fromkeys(each.letters, 10_000), 10_000, local=True)
        screens.append(reading_screen(OpenedQuestion(search, 999, each, shares=shares, times_wrong=100), "all"))
        screens.append(explanation_screen(ExamView(exam, {0: Answered(each, each.key)})))
    assert max(each.size for each in screens) <= MESSAGE_LIMIT


async def test_words_match_whole_and_the_best_come_first(world, guild, ada):
    await stock(
        guild,
        question("aside", explanation="An all-reduce follows."),
        question("part", prompt="Do small batches reduce it?"),
        question("apart", prompt="Do all ranks reduce it?"),
        question("asked", prompt="Why are the all-reduces slow?"),
        question("tagged", tags=("all-reduce",)),
    )
    visit, filters = Visit(ada.id, guild.id, world.now), Filters(("test",), words="All-Reduce")
    found = await world.store.read(find, world.coach.private_catalog, visit, filters)
    assert found == ["test/tagged", "test/asked", "test/aside"]
