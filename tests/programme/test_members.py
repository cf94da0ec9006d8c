import pytest

from bot.modes.privacy.choices import forget
from bot.modes.privacy.exporting import export_member
from bot.programme.scores import PaperScore, group_change, member_change, scores_of
from bot.screens.links import OpenLesson, ShowProgramme
from bot.sessions import Visit
from bot.store.sql import upsert
from bot.store.tables.programmes import programme_tests
from tests.support.history import tables_naming
from tests.support.postgres import both_databases
from tests.support.programmes import my_programme, programme_of, start_programme, take_paper, titled


@pytest.fixture
async def first_week(world, guild):
    await start_programme(guild)
    await world.advance(hours=1)
    return titled(guild, "Week 1 of 4")[0]


def score(name, correct, answered=20, member_id=1):
    return PaperScore(member_id, name, f"{name}{member_id}", 0, 0, True, 20, answered, correct)


async def test_a_latecomer_is_led_through_what_this_weeks_lessons_build_on(world, guild, ada, first_week):
    await world.go_to("2027-02-15T10:00Z")
    joined = await world.press(ada, await my_programme(guild, ada), "Join")
    programme, visit = await programme_of(guild), Visit(ada.id, guild.id, world.now)
    overview = await world.store.read(world.coach.planner.overview, visit)
    assert [each.id for each in overview.programme.missed] == programme.week(1).lessons + programme.week(2).lessons
    assert OpenLesson("gpu-anatomy") in [task.action for task in overview.day.to_do]
    assert overview.goal.track is programme.track and joined.labels[:2] == ["Opening test", "Week 2 checkpoint"]
    home = await guild.slash(ada, "start")
    assert programme.week(3).theme in home and f"<t:{programme.meets_at(3).timestamp():.0f}:" in home
    in_private = await world.coach.respond(Visit(ada.id, 0, world.now), ShowProgramme())
    assert programme.week(3).theme in in_private.title


@pytest.mark.slow
@both_databases
async def test_each_member_takes_one_form_once_and_then_the_other(world, guild, ada, first_week):
    bo, forms = guild.member("bo"), (await programme_of(guild)).forms
    opening = [(await take_paper(guild, each, "Opening test", 6, on=first_week))[1] for each in (ada, bo)]
    assert [[question.id for question in paper] for paper in opening] == list(forms)
    assert "Start the test" not in (await world.press(ada, first_week, "Opening test")).labels
    for _ in range(5):
        await guild.slash(ada, "exam", questions=1)
        await world.advance(minutes=3)
        await guild.slash(ada, "exam", last=True)
    await world.go_to("2027-02-22T10:00Z")
    assert not (await world.press(guild.member("cy"), first_week, "Opening test")).labels
    results, paper = await take_paper(guild, ada, "Closing test", 16)
    assert [question.id for question in paper] == forms[1] and "Closing test results" in results
    change = member_change(await world.store.read(scores_of, await programme_of(guild), ada.id))
    assert (change.before, change.after, change.clear) == (0.3, 0.8, True)
    shown = await world.press(ada, results, "Compare my scores")
    assert shown.private and "30%" in shown and "80%" in shown


@pytest.mark.slow
async def test_a_test_that_runs_out_of_time_is_scored_and_blocks_no_other(world, guild, ada, first_week):
    await guild.slash(ada, "exam", questions=1)
    offer = await world.press(ada, first_week, "Opening test")
    assert not (await world.press(ada, offer, "Start the test")).labels, "another exam is running"
    await world.advance(minutes=3)
    await world.press(ada, offer, "Start the test")
    await world.advance(minutes=41)
    taken = (await world.store.read(scores_of, await programme_of(guild), ada.id))["opening"]
    assert taken.ended and not taken.counts


async def test_a_member_is_exported_and_forgotten(world, guild, ada, first_week):
    await take_paper(guild, ada, "Opening test", 9, on=first_week)
    await world.press(ada, first_week, "Sign up for the meeting")
    await world.advance(hours=12)
    tables = (await world.store.read(export_member, ada.id, guild.id, world.now))["tables"]
    assert tables["programme_tests"][0]["correct"] == 9 and tables["programme_members"] and tables["meeting_signups"]
    await forget(world.store, ada.id, world.now)
    assert not await tables_naming(world.store, ada.id)


@pytest.mark.parametrize(("before", "after", "clear"), [(10, 15, False), (6, 14, True), (14, 6, True), (0, 2, False)])
def test_a_members_change_is_called_clear_only_beyond_luck(before, after, clear):
    assert member_change({"opening": score("opening", before), "closing": score("closing", after)}).clear == clear


@pytest.mark.parametrize(
    ("gains", "clear"),
    [([5] * 4, None), ([5] * 5, False), ([1] * 6, True), ([9, 9, 9, 9, 9, -1, -1], False), ([0] * 6, False)],
)
@pytest.mark.slow
async def test_the_groups_change_needs_five_who_finished_both(world, guild, gains, clear):
    await start_programme(guild)
    programme = await programme_of(guild)
    rows = [score("opening", 1, answered=2, member_id=98), score("closing", 20, member_id=98)]
    for member_id, gain in enumerate(gains, 1):
        rows += [score("opening", 8, member_id=member_id), score("closing", 8 + gain, member_id=member_id)]
    await world.store.write(upsert, programme_tests, [vars(each) | {"programme_id": programme.id} for each in rows])
    group = await world.store.read(group_change, programme)
    assert (group.both, group.one, group.change and group.change.clear) == (len(gains), 1, clear)
