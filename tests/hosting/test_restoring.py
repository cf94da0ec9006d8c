"""A restored database has forgotten what was posted since its backup. Discord has not."""

from contextlib import asynccontextmanager
from datetime import timedelta

import pytest
from sqlalchemy import update

from bot.games import running_games
from bot.hosting.backups import back_up, restore
from bot.modes.lab.incident_rows import open_incident
from bot.store.tables.programmes import programme_weeks
from bot.together.pairing.matches import find_matches
from bot.together.pairing.members import Joiner, join, use_channel
from tests.support.labs import LAB, propose
from tests.support.organising import answer_form, review
from tests.support.postgres import both_databases
from tests.support.practising import answered
from tests.support.programmes import control, pass_time, start_programme, titled
from tests.support.together import EVENINGS, direct_messages
from tests.support.world import labels


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@asynccontextmanager
async def lost(world):
    """What happens inside the block is lost to the bot, by a restore."""
    backup = await back_up(world.store.url, None, world.now)
    yield
    async with world.downtime():
        await world.store.close()
        await restore(world.store.url, backup, world.now)


@both_databases
@pytest.mark.slow
async def test_a_reveal_a_daily_and_a_digest_are_not_posted_again(world, guild, ada):
    await guild.slash(guild.organiser, "setup digest")
    await world.go_to("2027-02-07T08:00:00Z")
    first = await guild.first_daily()
    await guild.react(ada, first, first.question.key)
    async with lost(world):
        await world.advance(days=1, hours=12)
        _, reveal, *_ = posted = guild.messages()
    assert guild.messages() == posted and len(posted) == 4
    assert await guild.reveal(first) is reveal and (await guild.standing(ada))["points"] > 0
    assert "restored a backup" in await guild.slash(guild.organiser, "inbox")

    await world.advance(days=1)
    await guild.react(ada, await guild.latest(), "A")
    await world.advance(days=1)
    assert len(guild.messages()) == 7 and (await guild.standing(ada))["streak"] == 2


async def test_a_daily_posted_early_is_not_posted_again_at_its_time(world, guild):
    setup = await guild.setup_daily()
    async with lost(world):
        await world.press(guild.organiser, setup, setup.labels[0])
    await world.advance(hours=1)
    assert len(guild.messages()) == 1 and not await guild.rounds()


async def test_a_daily_whose_card_was_redrawn_for_an_answer_is_not_posted_again(world, guild, ada):
    await guild.setup_daily()
    async with lost(world):
        await world.advance(hours=1)
        await guild.react(ada, await guild.latest(), "A")
        await world.advance(hours=1)
    assert world.requests("PATCH", str(guild.messages()[0].id)) and len(guild.messages()) == 1


async def test_a_card_that_was_waiting_in_the_backup_is_taken_up_with_its_answers(world, guild, ada):
    guild.bot_may(manage_messages=False)
    allow = guild.deny("send_messages")
    await guild.first_daily()
    async with lost(world):
        allow()
        await world.settle()
        await guild.react(ada, round_ := await guild.latest(), "B")
    assert len(guild.messages()) == 1 and await guild.choice(ada, round_) == "B"
    await world.advance(days=1)
    assert len(guild.messages()) == 3


@pytest.mark.parametrize("readable", [True, False])
@pytest.mark.slow
async def test_what_was_never_posted_still_is(world, guild, readable):
    await guild.first_daily()
    if not readable:
        guild.deny("read_message_history")
    async with lost(world):
        pass
    await world.advance(days=1)
    assert len(guild.messages()) == 3


async def test_a_reminder_is_not_sent_again_and_the_next_days_is(world, guild, ada):
    await answered(world, ada, next(iter(world.library.questions.values())), correct=False)
    await guild.slash(ada, "reminders", time="19:00", timezone="UTC")
    async with lost(world):
        await world.go_to("2027-02-01T19:30Z")
    assert len(direct_messages(world, ada)) == 1
    await world.advance(days=1)
    assert len(direct_messages(world, ada)) == 2


@pytest.mark.parametrize("days", [0, 7])
@pytest.mark.slow
async def test_a_lost_weekly_interview_is_not_begun_again_unless_an_organiser_asks(world, guild, ada, days):
    await guild.slash(guild.organiser, "setup scenario", channel=guild.channel, time="9:00", timezone="UTC")
    await world.advance(hours=bool(days))
    async with lost(world):
        await pass_time(world, world.now + timedelta(days=days, hours=2))
        *_, card = posted = guild.messages()
    await world.advance(minutes=2)
    assert guild.messages() == posted and not await world.store.read(running_games, guild.id)
    assert (await world.press(ada, card, labels(card)[0])).refused
    await world.press(guild.organiser, await guild.slash(guild.organiser, "setup show"), "Start the interview now")
    assert (await guild.latest()).state == "open"


async def test_a_weekly_interview_ends_at_a_lost_step_and_the_next_weeks_comes(world, guild):
    await guild.slash(guild.organiser, "setup scenario", channel=guild.channel, time="9:00", timezone="UTC")
    await world.advance(hours=1)
    async with lost(world):
        await world.advance(days=1, hours=1)
        posted = guild.messages()
    await world.advance(minutes=1)
    assert guild.messages()[:-1] == posted and len(await guild.rounds()) == 1, "only its scorecard is new"
    assert "restored a backup" in await guild.slash(guild.organiser, "inbox")
    await world.advance(days=6)
    assert (await guild.latest()).state == "open"


async def test_a_quiz_repeats_no_card_reveal_or_results_though_each_was_edited(world, guild, ada):
    await guild.react(ada, first := await guild.quiz(ada, questions=2), "A")
    async with lost(world):
        await pass_time(world, world.now + timedelta(minutes=2))
        await answer_form(guild, await review(guild, first), "Void only", note="Unclear")
        posted = guild.messages()
    await world.advance(minutes=1)
    assert guild.messages() == posted and not await world.store.read(running_games, guild.id)


@pytest.mark.slow
async def test_a_war_room_repeats_no_output(world, guild, ada):
    await guild.slash(ada, "lab group", lab=LAB)
    await guild.react(ada, await guild.latest(), "A")
    async with lost(world):
        await world.advance(minutes=1)
        await propose(guild, ada, "uptime")
        posted = guild.messages()
    assert guild.messages()[:-1] == posted and not await world.store.read(running_games, guild.id)


@pytest.mark.parametrize(("kind", "late"), [("quiz", "18:01"), ("lab", "18:01"), ("quiz", "19:00")])
@pytest.mark.slow
async def test_a_programme_repeats_no_post_reminder_or_meeting(world, guild, ada, kind, late):
    await start_programme(guild)
    await world.store.write(lambda db: db.execute(update(programme_weeks).values(meeting=kind)))
    await world.go_to("2027-02-04T16:00Z")
    await world.press(ada, titled(guild, "Week 1 of 4")[0], "Sign up for the meeting")
    async with lost(world):
        await pass_time(world, f"2027-02-04T{late}Z")
        posted = guild.messages()
    assert guild.messages() == posted and len(direct_messages(world, ada)) == 1
    assert not await world.store.read(running_games, guild.id)
    assert "did not start" not in await guild.slash(guild.organiser, "inbox")


@pytest.mark.slow
async def test_a_programmes_weeks_checkpoints_and_end_are_not_posted_again(world, guild):
    await start_programme(guild)
    for instant in ("02-01T10", "02-07T10", "03-01T10"):
        async with lost(world):
            await world.go_to(f"2027-{instant}:00Z")
            posted = guild.messages()
        assert guild.messages() == posted
    assert all(titled(guild, each) for each in ("Week 1 of 4", "Week 1 checkpoint", "The programme is over"))


@pytest.mark.slow
async def test_the_reminder_of_a_meeting_that_moved_is_not_taken_for_the_earlier_one(world, guild, ada):
    await start_programme(guild)
    await world.go_to("2027-02-04T16:00Z")
    await world.press(ada, titled(guild, "Week 1 of 4")[0], "Sign up for the meeting")
    await world.advance(hours=1)
    await control(guild, "A week later")
    async with lost(world):
        world.now += timedelta(days=7, minutes=10)
    assert len(direct_messages(world, ada)) == 2


@both_databases
@pytest.mark.slow
async def test_an_incident_is_not_revealed_or_opened_again_and_the_next_weeks_comes(world, guild, ada):
    await guild.slash(guild.organiser, "setup incident", lab=LAB)
    await world.advance(hours=1)
    async with lost(world):
        await world.advance(days=7)
        await world.advance(days=6)
        _, reveal, announcement = posted = guild.messages()
    assert guild.messages() == posted and not await world.store.read(open_incident, guild.id)
    assert (await world.press(ada, announcement, "Take the incident")).refused
    assert not (await world.press(ada, reveal, "My debrief")).refused
    await world.advance(days=1)
    assert guild.messages()[:-1] == posted and "Take the incident" in labels(guild.messages()[-1])


@pytest.mark.slow
async def test_an_organiser_can_replace_a_lost_incident(world, guild):
    setup = await guild.slash(guild.organiser, "setup incident", lab=LAB)
    async with lost(world):
        await world.advance(hours=2)
    assert len(guild.messages()) == 1
    await world.press(guild.organiser, setup, "Post one now")
    assert len(guild.messages()) == 2


async def in_pairs(world, guild, names):
    members = [guild.member(name) for name in names]
    await world.store.write(use_channel, guild.id, guild.channel.id)
    for member in members:
        await world.store.write(join, Joiner(guild.id, member.id, member.name, EVENINGS), world.now)
    return members


async def test_the_same_pairs_are_made_again_and_the_news_that_was_sent_still_starts_them(world, guild):
    members = await in_pairs(world, guild, "abcdef")
    async with lost(world):
        await world.advance(hours=1)
        made = await world.store.read(find_matches)
        await world.advance(days=2)
    assert [len(direct_messages(world, each)) for each in members] == [1] * 6
    assert all(each in made for each in await world.store.read(find_matches))
    (news,) = direct_messages(world, members[0])
    assert not (await world.press(members[0].user, news, labels(news)[0])).refused


@pytest.mark.slow
async def test_whoever_has_another_pair_after_a_restore_is_told(world, guild):
    ada, _ = await in_pairs(world, guild, "ab")
    async with lost(world):
        await in_pairs(world, guild, "cd")
        await world.advance(hours=2)
    stale, news = direct_messages(world, ada)
    assert (await world.press(ada.user, stale, labels(stale)[0])).refused
    assert not (await world.press(ada.user, news, labels(news)[0])).refused


async def test_a_member_who_takes_no_direct_messages_is_not_called_again(world, guild):
    await in_pairs(world, guild, "ab")
    closed = {"status": 403, "code": 50007, "message": "Cannot send messages", "times": 100}
    world.env.inject_error("POST", "/users/@me/channels", **closed)
    async with lost(world):
        await world.advance(hours=2)
    assert len(guild.messages()) == 2
