from datetime import UTC, date, datetime, time

import pytest

from bot.modes.daily.scheduling import get_daily
from bot.modes.inbox.items import find_items, items
from bot.servers import get_server
from tests.support.postgres import both_databases
from tests.support.programmes import control, edit_programme, events_of, programme_of, start_programme, titled
from tests.support.replaying import controls, press_id
from tests.support.stage import text_of

THURSDAYS = [datetime(2027, 2, day, 18, tzinfo=UTC) for day in (4, 11, 18, 25)]


async def daily_of(guild):
    return await guild.world.store.read(get_daily, guild.id)


async def test_nothing_happens_until_the_calendar_that_was_seen_is_confirmed(world, guild):
    boss = guild.organiser
    older = await guild.slash(boss, "setup programme", track="ml-platform", weeks=5)
    draft = await guild.slash(boss, "setup programme", timezone="Berlin")
    await world.press(boss, older, "Confirm")
    refused = await world.submit(
        boss,
        await world.press(boss, draft, "Dates and times"),
        date="3 Feb",
        day="mon, tue",
        time="7pm",
        timezone="Oslo",
    )
    form = await world.press(boss, refused, "Open the form again")
    assert "mon, tue" in form.form
    draft = await world.submit(boss, form, date="3 Feb", day="tue", time="7pm", timezone="Oslo")
    assert not await programme_of(guild) and not guild.messages() and not events_of(guild)
    assert (await world.store.read(get_server, guild.id)).timezone == "UTC"

    await world.press(boss, draft, "Confirm")
    programme = await programme_of(guild)
    assert (programme.track_id, programme.starts_on, programme.zone.key) == (
        "ml-platform",
        date(2027, 2, 3),
        "Europe/Oslo",
    )
    assert events_of(guild)[0] == (1, datetime(2027, 2, 9, 18, tzinfo=UTC)) and len(events_of(guild)) == 5
    assert len(guild.messages()) == 1 and not await daily_of(guild)


async def test_only_a_manager_can_use_the_controls(world, guild, ada):
    shown = await start_programme(guild)
    before = await programme_of(guild)
    for custom_id in controls(shown).values():
        await press_id(world, ada, guild, custom_id)
    assert await programme_of(guild) == before


@pytest.mark.slow
async def test_a_start_later_on_its_own_day_opens_the_week_and_its_daily_at_once(world, guild):
    await world.go_to("2027-02-04T19:00Z")
    await start_programme(guild, start="today")
    assert [each.embeds[0]["title"][:6] for each in guild.messages()] == ["Week 1", "Daily "]
    assert (await programme_of(guild)).week(1).meeting_state == "skipped" and len(events_of(guild)) == 3


@pytest.mark.slow
async def test_the_servers_own_daily_follows_the_themes_and_is_otherwise_untouched(world, guild):
    await guild.setup_daily(time="8:30", topics="mlops", difficulty="hard")
    own = await daily_of(guild)
    await start_programme(guild, channel=guild.guild.create_text_channel("course"))
    await world.go_to("2027-02-01T08:30Z")
    await world.go_to("2027-02-01T09:00Z")
    themed = (await guild.latest()).question
    assert themed.topic in (await programme_of(guild)).week(1).areas and themed.difficulty == "easy"
    for label, day in (("Pause", 2), ("End", 3)):
        shown = await control(guild, label)
        if label == "End":
            await world.press(guild.organiser, shown, "End the programme")
        await world.go_to(f"2027-02-0{day}T08:30Z")
        question = (await guild.latest()).question
        assert (question.topic, question.difficulty) == ("mlops", "hard")
    daily = await daily_of(guild)
    assert (daily.channel_id, daily.at, daily.topics) == (own.channel_id, own.at, own.topics) and daily.next_at


@both_databases
@pytest.mark.slow
async def test_a_pause_loses_no_week_and_takes_its_events_and_daily_with_it(world, guild):
    await start_programme(guild)
    await world.go_to("2027-02-02T10:00Z")
    await control(guild, "Pause")
    assert not events_of(guild) and not (await daily_of(guild)).next_at
    await world.restart(days=16)
    await control(guild, "Resume")
    assert events_of(guild)[0] == (1, THURSDAYS[2]) and len(events_of(guild)) == 4
    assert len(titled(guild, "Week")) == 1 and (await daily_of(guild)).next_at
    await world.go_to("2027-02-18T18:00Z")
    assert (await programme_of(guild)).week(1).meeting_state == "held"


async def test_a_shift_moves_the_same_events_once_and_can_be_taken_back(world, guild):
    shown = await start_programme(guild)
    await world.go_to("2027-02-01T10:00Z")
    later = controls(shown)["A week later"]
    for _ in range(2):
        await press_id(world, guild.organiser, guild, later)
    assert [at for _, at in events_of(guild)][:3] == THURSDAYS[1:] and len(
        titled(guild, "The programme has moved")
    ) == 1
    shown = await control(guild, "A week earlier")
    assert [at for _, at in events_of(guild)] == THURSDAYS and "A week earlier" not in shown.labels
    assert len(world.requests("POST", "/scheduled-events")) == 4
    put_off, taken_back = map(text_of, titled(guild, "The programme has moved"))
    assert "1 week later" in put_off and "1 week earlier" in taken_back


async def test_the_post_of_a_change_gives_what_was_and_what_is(world, guild):
    await start_programme(guild)
    await edit_programme(guild, start="4 Feb", weeks=5, time="7pm")
    (post,) = map(text_of, titled(guild, "The programme has changed"))
    for change in (
        "3 days later",
        "5 weeks, not 4",
        "Thursdays at 19:00 (UTC), not Thursdays at 18:00",
        "(was Review)",
    ):
        assert change in post.replace("\\", "")
    assert "this channel" not in post


@pytest.mark.slow
async def test_an_edit_keeps_the_weeks_that_have_begun_and_moves_the_daily_along(world, guild):
    await start_programme(guild)
    await world.go_to("2027-02-08T10:00Z")
    before, other = await programme_of(guild), guild.guild.create_text_channel("other")
    for refused in ({"track": "ml-platform"}, {"start": "tomorrow"}):
        assert not (await guild.slash(guild.organiser, "setup programme", **refused)).labels
    draft = await guild.slash(guild.organiser, "setup programme", weeks=6, channel=other, day="Friday", time="20:00")
    kinds = await world.select(guild.organiser, draft, ["3"], custom_id=controls(draft)["Change or drop a meeting"])
    await world.press(guild.organiser, await world.press(guild.organiser, kinds, "No meeting"), "Save the changes")
    after = await programme_of(guild)
    assert after.weeks[:2] == before.weeks[:2] and after.forms == before.forms and after.meeting_at == time(20)
    assert [(week, at.weekday()) for week, at in events_of(guild) if week > 1] == [(2, 4), (4, 4), (5, 4), (6, 4)]
    assert (await daily_of(guild)).channel_id == other.id


@pytest.mark.slow
async def test_the_meeting_follows_a_change_of_the_servers_zone(world, guild):
    await start_programme(guild)
    await guild.setup_daily(timezone="Tokyo")
    assert events_of(guild)[0] == (1, datetime(2027, 2, 4, 9, tzinfo=UTC))
    await world.go_to("2027-02-04T09:00Z")
    assert (await programme_of(guild)).week(1).meeting_state == "held"


@pytest.mark.parametrize("offline", [False, True])
@pytest.mark.slow
async def test_a_deleted_channel_pauses_it_until_it_has_another(world, guild, offline):
    doomed = guild.guild.create_text_channel("doomed")
    await start_programme(guild, channel=doomed)
    if offline:
        async with world.downtime():
            world.env.backend.delete_channel(doomed.id)
    else:
        world.env.backend.delete_channel(doomed.id)
        await world.settle()
    await world.go_to("2027-02-01T09:00Z")
    await control(guild, "Resume")
    assert (await programme_of(guild)).state == "paused" and await world.store.read(find_items, items.kind == "warning")
    await edit_programme(guild, channel=guild.channel)
    await control(guild, "Resume")
    await world.go_to("2027-02-02T09:00Z")
    assert titled(guild, "Daily question") and len(titled(guild, "Week 1 of 4")) == 1


@pytest.mark.slow
async def test_after_weeks_offline_only_the_current_week_is_posted(world, guild):
    await start_programme(guild)
    await world.restart(days=15, hours=2)
    assert [each.embeds[0]["title"][:6] for each in guild.messages()[1:]] == ["Week 3", "Daily "]
