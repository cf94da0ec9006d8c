from dataclasses import replace
from datetime import date

import pytest

from bot.modes.digest.scheduling import get_digest
from bot.modes.digest.screens import digest_screen
from bot.modes.digest.week import Improvement, Misconception, Week
from bot.screens.screen import MESSAGE_LIMIT
from bot.standings.boards import BoardPlace
from tests.support.history import answer, play_days, start_dailies
from tests.support.questions import question, stock
from tests.support.stage import text_of


def digests(guild):
    return guild.showing("Weekly digest")


@pytest.mark.slow
async def test_digest_tells_the_week_and_its_button_starts_a_quiz_on_what_misled(world, guild):
    ada, bob, cy, shy, rude = (guild.member(name) for name in ("ada", "**bob**", "cy", "shy", "rude"))
    await start_dailies(guild, tags=["pools"])
    await stock(guild, question("sibling", topic="other", tags=["pools"]))
    await guild.slash(guild.organiser, "setup digest")
    await play_days(guild, {ada: "---AAAA", bob: "---BBBA", cy: "-------", shy: "---CCCC", rude: "---DDDD"})
    await world.press(shy, await guild.slash(shy, "privacy"), "Hide me from boards")
    await guild.slash(guild.organiser, "bar", member=rude)
    week = await play_days(guild, {ada: "AAAAABA", bob: "AAAA-BA", cy: "A----B-", shy: "AAAAAAA", rude: "AAAAAAA"})

    _, digest = digests(guild)
    text = text_of(digest)
    assert "8 Feb to 14 Feb" in text and "5 members gave 29 answers, 90% of them right" in text
    assert "🥇 ada · 12 points\n🥈 \\*\\*bob\\*\\* · 10 points\n🥉 cy · 2 points" in text, "Sunday's points count"
    assert "🔥 ada · 11 days" in text and "📈 \\*\\*bob\\*\\* · from 25% to 83% right" in text
    assert "shy" not in text and "rude" not in text
    missed = week[5].question
    assert f"3 of 5 chose: {missed.option('B').text}" in text and "why B" in text and text.count("❌") == 1

    assert "barred" in await world.press(rude, digest, "Quiz us on these")
    assert "Starting 2 questions" in await world.press(cy, digest, "Quiz us on these")
    for _ in range(3):
        await world.advance(seconds=40)
    asked = [each.question for each in await guild.rounds() if each.kind == "quiz"]
    assert (
        len(asked) == 2 and missed.id in {each.id for each in asked} and {each.concept for each in asked} == {"pools"}
    )


@pytest.mark.slow
async def test_one_digest_a_week_after_the_last_reveal_and_no_backlog(world, guild):
    ada = guild.member("ada")
    await start_dailies(guild)
    await guild.slash(guild.organiser, "setup digest", time="7:00")
    await world.restart(days=6)
    await answer(guild, await guild.latest(), {ada: "A"})
    await world.go_to("2027-02-08T08:59Z")
    assert not digests(guild), "Sunday's question is still open"
    await world.advance(minutes=1)
    (first,) = digests(guild)
    assert "ada · 2 points" in text_of(first)

    await guild.slash(guild.organiser, "setup digest", enabled=False)
    again = await guild.slash(guild.organiser, "setup digest", time="23:00", timezone="New York")
    assert "23:00 (America/New\\_York)" in again
    await answer(guild, await guild.latest(), {ada: "A"})
    await world.advance(days=1)
    assert len(digests(guild)) == 1

    # The week of 8 February had an answer, but its turn has passed. The latest week had none.
    await world.restart(weeks=3)
    assert len(digests(guild)) == 1
    await answer(guild, await guild.latest(), {ada: "A"})
    await world.restart(days=9)
    assert len(digests(guild)) == 2 and "1 Mar to 7 Mar" in text_of(digests(guild)[1])


async def test_a_blocked_digest_follows_a_new_channel_and_hides_an_open_question(world, guild):
    ada, news = guild.member("ada"), guild.guild.create_text_channel("news")
    await stock(guild, question("only"))
    await answer(guild, await guild.quiz(ada, "test"), {ada: "B"})
    await world.advance(minutes=1)
    setup = await guild.slash(guild.organiser, "setup digest", channel=news, time="8:00")
    assert "What is only?" in await world.press(guild.organiser, setup, "Preview this week")

    world.env.inject_error("POST", f"/channels/{news.id}/messages", status=403, code=50013, times=None)
    await world.advance(weeks=1)
    await guild.quiz(ada, "test")
    await guild.slash(guild.organiser, "setup digest", channel=guild.channel)
    (digest,) = digests(guild)
    assert "1 member gave 1 answer" in text_of(digest) and "only" not in text_of(digest)


async def test_the_largest_digest_fits(guild):
    round_ = await guild.first_daily()
    option = replace(round_.question.options[0], text="word " * 200, why="word " * 200, correct=True)
    long = replace(round_.question, prompt="word " * 500, options=(option,) * 6, tags=("t" * 50,))
    places = [BoardPlace(1, 2**62, "_" * 32, 999, 999, 999, 999)] * 10
    missed = [Misconception(replace(round_, question=long, reveal_id=2**62), option, 999, 999)] * 3
    week = Week(date(2027, 2, 1), 999, 999, 999, True, places, places, Improvement(1, "_" * 32, 0, 1), missed)
    assert digest_screen(week).size < MESSAGE_LIMIT


@pytest.mark.slow
async def test_the_digest_comes_on_the_organisers_day_and_once_a_week(world, guild, ada):
    async def digests_after(instant):
        await world.go_to(instant)
        return len(guild.showing("Weekly digest"))

    await guild.react(ada, await guild.quiz(ada), "A")
    await world.advance(seconds=21)
    await guild.slash(guild.organiser, "setup digest", weekday="Friday")
    assert [await digests_after(f"2027-02-{day}T09:00Z") for day in ("05", "08", "11", "12")] == [0, 0, 0, 1]
    await guild.slash(guild.organiser, "setup digest", weekday="Sunday")
    assert await digests_after("2027-02-14T09:00Z") == 1
    await guild.react(ada, await guild.quiz(ada), "A")
    await world.advance(seconds=21)
    assert await digests_after("2027-02-17T09:00Z") == 1
    await guild.slash(guild.organiser, "setup digest", weekday="Tuesday")
    assert len(guild.showing("Weekly digest")) == 2, "moving it to a day that has passed loses no week"
    assert (await world.store.read(get_digest, guild.id)).next_at.isoformat() == "2027-02-23T09:00:00+00:00"
