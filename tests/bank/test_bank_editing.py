from dataclasses import replace

import pytest

from bot.content.drills import DRILLS
from bot.content.formats import read_questions
from bot.errors import CoachError
from bot.lint.fit import has_room
from bot.own_questions.drafting import edited, texts_of, written
from tests.support.organising import (
    QUIZ,
    SUGGESTION,
    answer_form,
    banked,
    filled_in,
    imported,
    menu_values,
    own_ids,
    pick,
    preview,
    send_form,
)
from tests.support.questions import question, stock


def exported(guild, reply):
    return guild.wire.backend.cdn.get(reply.message.attachments[0]["url"])


async def offers_to_save(guild, data):
    shown = await preview(guild, data)
    assert not shown.refused
    return any(each.startswith("Save") for each in shown.labels)


async def offered(guild, command, typed=""):
    return await guild.organiser.autocomplete(guild.channel, command, "question", typed)


async def test_a_question_is_found_edited_retired_and_brought_back(world, guild):
    await imported(guild)
    (choice,) = await offered(guild, "bank edit", "JOINS gpus links")
    opened = await guild.slash(guild.organiser, "bank edit", question=choice["value"])
    refused = await send_form(world, guild.organiser, opened, prompt="Which link is fastest?", key="F")
    assert refused.refused
    shown = await answer_form(guild, refused, "Open the form again", key="C")
    assert "Which link is fastest?" in shown and "✅ **C** · USB" in shown
    await answer_form(guild, shown, "Edit details", difficulty="Hard", whys="A. For disks.", tags="GPU links")
    assert "> For disks." in shown and "hard · gpu links" in shown
    assert not await offers_to_save(guild, QUIZ)

    await world.press(guild.organiser, shown, "Retire")
    assert len(await own_ids(guild)) == 1
    assert "fastest" in await guild.slash(guild.organiser, "bank list", which="retired")
    (choice,) = await offered(guild, "bank restore")
    assert "fastest" in await guild.slash(guild.organiser, "bank restore", question=choice["value"])
    assert len(await own_ids(guild)) == 2


async def test_built_in_questions_and_drills_change_for_one_server_only(world, guild, library):
    other, built_in, drill = await world.guild("other"), next(iter(library.questions.values())), next(iter(DRILLS))
    before = await world.store.read(world.coach.catalog.entries, guild.id)
    for each in (built_in.id, drill):
        await guild.slash(guild.organiser, "bank retire", question=each)
    assert built_in.id not in await own_ids(guild, built_in.topic) and built_in.id in await own_ids(
        other, built_in.topic
    )
    listed = await guild.slash(guild.organiser, "bank list", which="retired", search="drill")
    assert len(menu_values(listed)) == 1 and DRILLS[drill].title in listed
    await world.press(guild.organiser, await pick(guild, listed), "Bring back")
    await guild.slash(guild.organiser, "bank restore", question=built_in.id)
    assert await world.store.read(world.coach.catalog.entries, guild.id) == before
    assert (await guild.slash(guild.organiser, "bank edit", question=drill)).refused

    opened = await guild.slash(guild.organiser, "bank edit", question=built_in.id)
    await send_form(world, guild.organiser, opened, explanation="Ours.")
    assert (await banked(guild, built_in.id)).options == built_in.options
    assert (await banked(guild, built_in.id)).explanation == "Ours." and await banked(other, built_in.id) == built_in
    step = await guild.slash(guild.organiser, "bank edit", question=next(iter(world.coach.catalog.steps)))
    assert (await send_form(world, guild.organiser, step, options="x\ny", key="A")).refused


async def test_an_open_question_is_not_listed_edited_or_exported(world, guild):
    await stock(guild, *(question(f"n{number}", topic="links") for number in range(11)), question("secret"))
    listed = await guild.slash(guild.organiser, "bank list")
    await world.press(guild.organiser, listed, "Next")
    assert "secret" in listed and len(menu_values(listed)) == 2
    shown = await pick(guild, listed, -1)
    opened = await world.press(guild.organiser, shown, "Edit")
    await guild.first_daily(topics="test")
    replies = [
        await pick(guild, listed, -1),
        await world.press(guild.organiser, shown, "Edit details"),
        await world.submit(guild.organiser, opened, **filled_in(opened)),
        await guild.slash(guild.organiser, "bank edit", question="test/secret"),
        await guild.slash(guild.organiser, "bank list", search="secret"),
        await guild.slash(guild.organiser, "bank restore", question="test/secret"),
    ]
    assert not any("What is" in each or "secret A" in each or each.result.modal for each in replies)
    assert not await offered(guild, "bank retire", "test secret")
    for kind in ("yaml", "csv"):
        reply = await guild.slash(guild.organiser, "bank export", format=kind)
        prompts = [each.prompt for each in read_questions(exported(guild, reply)).questions]
        assert len(prompts) == 11 and "What is secret?" not in prompts and "Left out while open: 1" in reply
        assert not await offers_to_save(guild, exported(guild, reply))
    deck = await guild.slash(guild.organiser, "bank export", format="anki", topic="Links")
    assert deck.private and exported(guild, deck).startswith(b"PK")


@pytest.mark.parametrize(
    ("texts", "options", "key"),
    [
        ({"options": "a) x\nb) y\n\nc) z", "key": "(c)"}, ["x", "y", "z"], "C"),
        ({"options": "- x\n- y\n- z", "key": "c and a"}, ["x", "y", "z"], "AC"),
        ({"options": "A. x\nmore\nB. y", "key": "B."}, ["x\nmore", "y"], "B"),
    ],
)
def test_options_are_read_as_people_type_them(texts, options, key):
    made = written(SUGGESTION | texts, has_room)
    assert ([each.text for each in made.options], made.key) == (options, key)


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        ({"key": "2"}, "by its letter"),
        ({"key": "A, B, C"}, "Every option"),
        ({"options": "x, y, z"}, "only one option"),
        ({"options": "A. x\nC. y"}, "no letter missing"),
        ({"options": "x\nx"}, "both right and wrong"),
        ({"prompt": " "}, "no text"),
        ({"prompt": "p" * 4000, "explanation": "e" * 4000}, "too long"),
        ({"difficulty": "cruel"}, "easy, medium or hard"),
        ({"whys": "No letter."}, "letter of its option"),
    ],
)
def test_a_faulty_form_names_its_fault(texts, message):
    with pytest.raises(CoachError, match=message):
        written(SUGGESTION | texts, has_room)


def test_an_edit_changes_only_what_was_edited(library):
    for each in library.questions.values():
        texts = texts_of(each)
        changed = edited(each, texts | {"trap": "New.", "options": texts["options"].replace("A. ", "a) ", 1)}, bool)
        tidied = {"evidence": each.evidence.strip("\n"), "keep_order": each.keep_order or changed.keep_order}
        assert changed == replace(each, trap="New.", **tidied)
    typed = question(options=0, answers=("x", "y"))
    assert edited(typed, texts_of(typed) | {"key": "x\nz"}, has_room).answers == ("x", "z")
