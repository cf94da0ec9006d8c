"""Drafting, editing and deleting stories, through the real cogs."""

from dataclasses import replace

import pytest

from bot.errors import CoachError
from bot.modes.privacy.exporting import export_member
from bot.modes.stories import screens
from bot.modes.stories.actions import DeleteStory, OpenStory, SaveStory
from bot.modes.stories.rows import LONGEST_STORY, Story
from bot.outbox import NO_SERVER
from bot.screens.screen import MESSAGE_LIMIT
from bot.sessions import Visit
from tests.support.stories import FIRST, TOLD, kept, write_story


def respond(world, member, action):
    return world.coach.respond(Visit(member.id, NO_SERVER, world.now), action)


async def test_a_story_is_private_outlives_a_restart_and_can_be_edited(world, guild, ada):
    shown = await write_story(guild, ada)
    assert shown.private and not guild.messages() and "I drained the node" in shown
    await world.restart()
    form = await world.press(ada, shown, "Edit")
    assert TOLD in form.form
    await world.submit(ada, form, text="I replaced it.")
    assert await kept(world) == {(ada.id, FIRST): "I replaced it."}


async def test_it_follows_its_member_into_a_direct_message(world, guild, ada):
    await write_story(guild, ada)
    listed = await world.replied(await ada.user.slash("interview stories"))
    assert TOLD in await world.select(ada.user, listed, [FIRST])


async def test_deleting_asks_first_and_takes_one_story(world, guild, ada):
    await write_story(guild, ada)
    shown = await write_story(guild, ada)
    await world.press(ada, await world.press(ada, shown, "Delete…"), "Keep it")
    assert len(await kept(world)) == 2
    await world.press(ada, await world.press(ada, shown, "Delete…"), "Delete it")
    assert await kept(world) == {(ada.id, FIRST): TOLD}


async def test_no_button_reaches_another_members_story(world, guild, ada):
    await write_story(guild, ada)
    assert "drained" not in (await respond(world, guild.organiser, OpenStory(FIRST))).body
    await respond(world, guild.organiser, DeleteStory(FIRST))
    assert await kept(world) == {(ada.id, FIRST): TOLD}


async def test_what_cannot_be_kept_leaves_the_story_as_it_was(world, guild, ada):
    await write_story(guild, ada)
    for action in (SaveStory(FIRST, text=" \n"), SaveStory(FIRST, text="a" * 4_001), SaveStory("unknown", text="Hi")):
        with pytest.raises(CoachError):
            await respond(world, ada, action)
    assert await kept(world) == {(ada.id, FIRST): TOLD}


async def test_export_and_forgetting_cover_stories(world, guild, ada):
    await write_story(guild, ada)
    await write_story(guild, guild.organiser, "I asked.")
    exported = await world.store.read(export_member, ada.id, guild.id, world.now)
    assert [row["text"] for row in exported["tables"]["stories"]] == [TOLD]
    confirm = await world.press(ada, await guild.slash(ada, "privacy"), "Forget me…")
    await world.press(ada, confirm, "Delete everything")
    assert await kept(world) == {(guild.organiser.id, FIRST): "I asked."}


async def test_a_story_still_opens_after_its_question_leaves_the_banks(world, guild, ada):
    await write_story(guild, ada)
    others = {name: each for name, each in world.library.story_questions.items() if name != FIRST}
    world.library = replace(world.library, story_questions=others)
    await world.restart()
    assert TOLD in await world.select(ada, await guild.slash(ada, "interview stories"), [FIRST])


async def test_the_plan_and_progress_count_a_story(world, guild, ada):
    await write_story(guild, ada)
    offered = await world.store.read(world.coach.planner.offered, Visit(ada.id, guild.id, world.now))
    assert [(task.action, task.done_at) for task in offered if task.done_at] == [(OpenStory(FIRST), (world.now,))]
    assert "**Stories:** 1" in await guild.slash(ada, "progress")


@pytest.mark.parametrize("text", ["*" * LONGEST_STORY, "Last year I cut *_*_* by 5% <@1> @everyone\n" * 90])
def test_a_story_stays_text_and_fits(library, text):
    for page in screens.PAGE_LABELS:
        screen = screens.story_screen(Story(library.story_questions[FIRST], text), page)
        assert screen.size <= MESSAGE_LIMIT
        assert not any(each in screen.body for each in ("@everyone", " <@", "*_*", "****"))


def test_every_question_of_a_large_bank_is_on_some_page(library):
    many = [Story(replace(library.story_questions[FIRST], id=f"q{each}")) for each in range(60)]
    items = [item for page in range(3) for item in screens.list_screen(many, page).rows[1].items]
    assert [item.action.question_id for item in items] == [each.question.id for each in many]
