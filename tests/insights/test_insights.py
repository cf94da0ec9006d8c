from dataclasses import replace

import pytest

from bot.attempts import record_attempt
from bot.modes.insights.reading import Insights, Suspect, Tally
from bot.modes.insights.screens import insights_screen
from bot.screens.screen import MESSAGE_LIMIT
from bot.servers import Server
from tests.support.history import answer, open_daily, play_days, start_dailies
from tests.support.questions import question, stock


@pytest.mark.slow
async def test_insights_point_at_a_key_that_strong_members_reject_but_not_at_a_hard_question(world, guild):
    assert "Nobody has answered" in await guild.slash(guild.organiser, "insights")
    ada, bob, *weak = (guild.member(name) for name in ("ada", "bob", "cy", "di", "ed"))
    await start_dailies(guild, count=8)
    played = await play_days(guild, {ada: "AAAAAAC", bob: "AAAAAAC"} | dict.fromkeys(weak, "ADDDDBA"))
    await stock(guild, question("fresh", topic="storage"))
    await answer(guild, await guild.quiz(ada, "storage"), {ada: "A"})
    await world.advance(minutes=1)
    before = await guild.slash(guild.organiser, "insights")

    assert before.private and "5 members took part" in before and "From 1 Feb: 5\nThis week: 1" in before
    assert "Dailies: 35 answers to 7 questions, from 5 members" in before
    assert before.text.index("**51%** test (18 of 35)") < before.text.index("**100%** storage (1 of 1)")
    doubted = played[-1]
    assert doubted.question.prompt in before and before.text.count("⚠️") == 1
    assert "2 of 2 strong members chose **C.**" in before and "0 chose the key, **A.**" in before
    assert f"/{(await guild.reveal(doubted)).id})" in before
    assert "1 member took part" in await guild.slash(guild.organiser, "insights", days=1)

    await world.store.write(record_attempt, ada.id, "practice", question(topic="secret"), world.now, correct=False)
    await answer(guild, await open_daily(guild), {ada: "B"})
    assert (await guild.slash(guild.organiser, "insights")).text == before.text

    await stock(guild, replace(doubted.question, topic="again"))
    await guild.quiz(ada, "again")
    assert doubted.question.prompt not in await guild.slash(guild.organiser, "insights"), "it is open again"


async def test_the_default_board_can_count_dailies_only(world, guild):
    ada, bob = guild.member("ada"), guild.member("bob")
    await start_dailies(guild)
    await answer(guild, await guild.quiz(bob, "test"), {bob: "A"})
    await play_days(guild, {ada: "A"})
    chosen = await guild.slash(guild.organiser, "setup board", scope="dailies")
    board = await guild.slash(ada, "leaderboard")
    assert "ada" in board and "bob" not in board and "bob" in await guild.slash(ada, "leaderboard", scope="everything")
    await world.press(guild.organiser, chosen, "Count everything on the board")
    assert "bob" in await guild.slash(ada, "leaderboard")


async def test_the_largest_insights_fit(guild):
    round_ = await guild.first_daily()
    long = question(key="ABC", options=6, prompt="word " * 500)
    options = tuple(replace(each, text="word " * 200) for each in long.options)
    round_ = replace(round_, question=replace(long, options=options), reveal_id=2**62)
    kinds = [Tally(kind, *[10**6] * 4) for kind in ("daily", "quiz", "interview")]
    topics, suspects = [Tally("t" * 50, *[10**6] * 4)] * 99, [Suspect(round_, "DEF", 999, 999, 999)] * 99
    screen = insights_screen(Server(guild.id), Insights(365, 10**6, kinds, {round_.day: 10**6}, topics, suspects))
    assert screen.size < MESSAGE_LIMIT and "87 stronger topics" in screen.body
