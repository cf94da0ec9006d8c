from datetime import timedelta
from random import Random

import pytest
from sqlalchemy import update

from bot.content.questions import EASE
from bot.games import find_games
from bot.modes.quiz.asking import QuizPlan
from bot.programme.themes import quiz_questions
from bot.store.tables.play import games
from bot.store.tables.programmes import programme_weeks
from tests.support.programmes import (
    control,
    direct_messages,
    edit_programme,
    events_of,
    my_programme,
    pass_time,
    programme_of,
    start_programme,
    title_of,
    titled,
)


@pytest.fixture
async def thursday(world, guild):
    """Two hours before the first meeting."""
    await start_programme(guild)
    await world.go_to("2027-02-04T16:00Z")
    return titled(guild, "Week 1 of 4")[0]


async def meeting_state(guild):
    return (await programme_of(guild)).week(1).meeting_state


async def test_only_those_still_signed_up_are_reminded_and_again_if_it_moves(world, guild, ada, thursday):
    bo, cy = guild.member("bo"), guild.member("cy")
    for member in (ada, ada, bo):
        shown = await world.press(member, thursday, "Sign up for the meeting")
    await world.press(bo, shown, "Cancel my sign-up")
    await world.press(cy, thursday, "Take part")
    await world.advance(hours=1)
    await world.restart(minutes=5)
    assert [len(direct_messages(world, each)) for each in (ada, bo, cy)] == [1, 0, 0]
    await control(guild, "A week later")
    await world.go_to("2027-02-11T17:00Z")
    assert len(direct_messages(world, ada)) == 2


@pytest.mark.parametrize(
    ("kind", "posts"),
    [("quiz", 3), ("interview", 3), ("lab", 2)],
)
@pytest.mark.slow
async def test_an_empty_meeting_waits_five_minutes_and_ends_with_no_results(world, guild, thursday, kind, posts):
    await world.store.write(lambda db: db.execute(update(programme_weeks).values(meeting=kind)))
    before = len(guild.messages())
    await pass_time(world, "2027-02-04T18:04:55Z")
    assert (await guild.latest()).state == "open"
    await pass_time(world, "2027-02-04T18:15Z")
    (game,) = await world.store.read(find_games, games.c.server_id == guild.id)
    assert (game.kind, game.state) == (kind, "ended") and len(guild.messages()) - before == posts


@pytest.mark.slow
async def test_a_meeting_waits_for_another_game_to_leave_the_channel(world, guild, ada, thursday):
    await world.go_to("2027-02-04T17:59Z")
    await guild.quiz(ada, seconds=300)
    await pass_time(world, "2027-02-04T18:03Z")
    assert not titled(guild, "Week 1 meeting")
    await pass_time(world, "2027-02-04T18:05Z")
    assert [title_of(each)[:7] for each in guild.messages()[-3:]] == ["Results", "Week 1 ", "Quiz: w"]


@pytest.mark.slow
async def test_a_meeting_that_is_waiting_starts_in_the_channel_that_it_is_moved_to(world, guild, ada, thursday):
    await world.go_to("2027-02-04T17:59Z")
    await guild.quiz(ada, seconds=300)
    await world.advance(minutes=2)
    await edit_programme(guild, channel=(free := guild.guild.create_text_channel("free")))
    assert await meeting_state(guild) == "held" and (await guild.latest()).channel_id == free.id


@pytest.mark.parametrize(("late", "state"), [(29, "held"), (31, "missed")])
@pytest.mark.slow
async def test_after_downtime_a_meeting_starts_late_or_is_called_off(world, guild, ada, thursday, late, state):
    await world.press(ada, thursday, "Sign up for the meeting")
    await world.restart(hours=2, minutes=late)
    assert await meeting_state(guild) == state and len(titled(guild, "Week 1 meeting")) == 1
    assert bool(titled(guild, "Quiz")) == (state == "held") and not direct_messages(world, ada)
    assert not (await world.press(ada, thursday, "Sign up for the meeting")).labels
    assert "Sign up for the meeting" in (await my_programme(guild, ada)).labels, "which is next week's"


async def test_events_that_discord_made_before_a_crash_are_not_made_again(world, guild):
    await start_programme(guild)
    await world.store.write(lambda db: db.execute(update(programme_weeks).values(event_made=False)))
    await world.restart(hours=1)
    assert len(events_of(guild)) == len(world.requests("POST", "/scheduled-events")) == 4


async def test_a_failed_event_is_tried_again_and_one_deleted_on_purpose_stays_deleted(world, guild):
    world.env.inject_error("POST", "/guilds/*/scheduled-events", status=503)
    await start_programme(guild)
    assert not events_of(guild)
    await world.advance(minutes=15)
    backend = world.env.backend
    backend.delete_scheduled_event(guild.id, next(iter(backend.guilds[guild.id].scheduled_events)))
    await pass_time(world, world.now + timedelta(hours=1))
    assert [week for week, _ in events_of(guild)] == [2, 3, 4]
    await world.press(guild.organiser, await control(guild, "End"), "End the programme")
    assert not events_of(guild)


async def test_without_the_permission_no_event_is_asked_for(world, guild):
    guild.deny("create_events")
    await start_programme(guild)
    assert await programme_of(guild) and not [each for each in world.env.http_requests if "events" in each.path]


async def test_a_quiz_has_the_levels_of_its_week(world, guild, thursday):
    programme = await programme_of(guild)
    for number, levels in ((1, {"easy", "medium"}), (4, {"medium", "hard"})):
        week = programme.week(number)
        chosen = await world.store.read(quiz_questions, world.coach.catalog, programme, week, 8, Random(1))
        assert len(set(chosen)) == 8 and {each.difficulty for each in chosen} == levels


@pytest.mark.slow
async def test_a_quiz_asks_its_easier_questions_first(world, guild, ada, thursday):
    await pass_time(world, "2027-02-04T18:00Z")
    (game,) = await world.store.read(find_games, games.c.server_id == guild.id)
    entries, asked = world.coach.catalog.library.entries, []
    for _ in QuizPlan.from_stored(game.plan).question_ids:
        round_ = await guild.latest()
        asked.append(EASE[entries[round_.question_id].difficulty])
        await guild.react(ada, round_, "A")
        for _ in range(5):
            if (await guild.latest()).id == round_.id:
                await world.advance(seconds=60)
    assert asked == sorted(asked) and asked[0] < asked[-1]
