import json
from dataclasses import replace

import pytest
from sqlalchemy import func, select
from typer.testing import CliRunner

from bot.content.formats import MAX_BYTES, write_yaml
from bot.content.questions import Option
from bot.lint.fit import has_room
from bot.store.tables.organising import staged_questions
from rankzero.cli import app
from tests.support.organising import QUIZ, banked, imported, menu_values, own_ids, pick, preview, review, uncut
from tests.support.organising import answer_form as fill
from tests.support.questions import question
from tests.support.stage import shows, text_of


async def test_a_file_is_previewed_saved_once_played_and_undone(world, guild):
    shown, twin = await preview(guild), await preview(guild)
    assert shown.private and "Save 2 questions" in shown.labels and "✅ **B** · NVLink" in shown
    assert "Line 4: The question has no key" in shown and not await own_ids(guild)
    await world.restart()
    for each in (shown, twin):
        await world.press(guild.organiser, each, "Save 2 questions")
        assert len(await own_ids(guild)) == 2
    again = await preview(guild, QUIZ.replace(b"I2C,A", b"I2C,B"))
    assert "has this question already" in again and "with a different key" in again
    assert again.labels == ["See every note"] and len(await own_ids(guild)) == 2

    member, daily = guild.member("ada"), await guild.first_daily(topics="links")
    quiz = await guild.quiz(member, "links")
    assert sorted([daily.question_id, quiz.question_id]) == await own_ids(guild)
    await guild.react(member, quiz, quiz.question.key)
    await world.advance(seconds=21)
    assert shows((await guild.slash(member, "practice", topic="links")).message, quiz.question.prompt)

    asked = await guild.slash(guild.organiser, "bank undo")
    undone = await world.press(guild.organiser, asked, "Remove 2 questions")
    assert "Removed 2 questions" in undone and "topics have no questions left" in undone
    await world.advance(days=1)
    assert not await own_ids(guild) and (await guild.standing(member))["points"] == 2
    assert shows(await guild.reveal(daily), daily.question.prompt)
    assert (await guild.slash(guild.organiser, "bank undo")).refused
    await imported(guild)
    assert len(await own_ids(guild)) == 2
    await imported(guild, b"Question,Answer\nWhich link joins the GPUs?,NVLink", topic="cards")
    assert "a daily needs options" in await guild.setup_daily(topics="cards")


async def test_an_ambiguous_key_is_settled_from_a_menu_and_previews_lapse(world, guild):
    data = b"question,a,b,c,correct\n" + b"".join(b"Pick %d,x,y,z,1\n" % number for number in range(7))
    asked = await preview(guild, data, topic="Links")
    assert "`key:number`" in asked and "--key" not in asked and sorted(menu_values(asked)) == ["index", "number"]
    shown = await world.select(guild.organiser, asked, ["index"])
    assert "✅ **B** · y" in shown and "links (7)" in shown
    for label in ("See every question", "Next", "Next"):
        await world.press(guild.organiser, shown, label)
    assert "Pick 6" in shown and "Pick 5" not in shown
    direct = await preview(guild, data, key="number")
    assert "✅ **A** · x" in direct
    await world.press(guild.organiser, direct, "Cancel")
    await world.advance(hours=1)
    assert (await world.press(guild.organiser, shown, "Save 7 questions")).refused and not await own_ids(guild)
    assert not await world.store.read(lambda db: db.scalar(select(func.count()).select_from(staged_questions)))


async def test_a_file_replaces_nothing_and_credits_nobody(world, guild, library):
    await imported(guild, write_yaml([question("first", topic="links")]))
    built_in, step = next(iter(library.questions.values())), next(iter(world.coach.catalog.steps))
    taken = [built_in.id, "links/first", step, "drill/later"]
    intruders = [replace(question(f"n{index}"), id=each) for index, each in enumerate(taken)]
    forged = question("forged", topic="links", author_id=guild.organiser.id, computed=True, seed=1)
    copy = replace(built_in, id="links/copy")
    shown = await preview(guild, write_yaml([*intruders, copy, forged]))
    await world.press(guild.organiser, shown, "Save 1 question")
    assert await banked(guild, built_in.id) == built_in
    assert await banked(guild, "links/first") == question("first", topic="links")
    assert await banked(guild, forged.id) == question("forged", topic="links")
    await world.press(
        guild.organiser, await pick(guild, await guild.slash(guild.organiser, "bank undo")), "Remove 1 question"
    )
    assert await own_ids(guild) == ["links/first"]


async def test_limits_refuse_the_whole_file(world, guild, monkeypatch):
    with monkeypatch.context() as patch:
        patch.delattr("discord.Attachment.read")
        assert "limit of 5 MB" in await preview(guild, b"x" * (MAX_BYTES + 1))
    assert "empty" in await preview(guild, b" ")
    monkeypatch.setattr("bot.own_questions.editing.MOST_QUESTIONS", 1)
    assert (await imported(guild)).refused and not await own_ids(guild)


async def test_a_large_file_is_read_and_written_in_another_process(world, guild, monkeypatch):
    monkeypatch.setattr("bot.modes.bank.worker.SMALL_JOB", 0)
    monkeypatch.setattr("bot.modes.bank.previewing.STAGED_AT_A_TIME", 1)
    monkeypatch.setattr("bot.catalog.ROWS_AT_A_TIME", 1)
    monkeypatch.delattr("bot.modes.bank.previewing.read_questions")
    monkeypatch.delattr("bot.modes.bank.listing.write_yaml")
    await imported(guild)
    assert len(await own_ids(guild)) == 2
    assert "The file is empty" in await preview(guild, b" ")
    assert (await guild.slash(guild.organiser, "bank export")).message.attachments


def swollen(size, field):
    """Text that doubles when it is escaped, in one part of a question."""
    text = "*_" * size
    options = tuple(Option(text=f"{text}{each}", correct=each < 5) for each in range(6))
    return replace(question("big", topic="links"), **{field: options if field == "options" else text})


@pytest.mark.parametrize("field", ["prompt", "options"])
@pytest.mark.slow
async def test_the_largest_and_the_barest_questions_fit_their_cards_and_reveals(world, guild, field):
    fitting, too_large = 1, 4_000
    while too_large - fitting > 1:
        middle = (fitting + too_large) // 2
        fitting, too_large = (middle, too_large) if has_room(swollen(middle, field)) else (fitting, middle)
    assert "too long for a Discord message" in await preview(guild, write_yaml([swollen(too_large, field)]))
    await imported(guild, write_yaml([swollen(fitting, field)]))
    await imported(guild, b"Question,A,B,Correct\n?,x,y,A\n", topic="bare")
    member = guild.member("*" * 32)
    for topic in ("links", "bare"):
        round_ = await guild.quiz(member, topic)
        await guild.react(member, round_, round_.question.key)
        await world.advance(seconds=21)
        assert uncut(guild.card(round_)) and "1 of 1 right" in text_of(await guild.reveal(round_))
        await fill(guild, await review(guild, round_), "Void only", note="*" * 200)
        assert uncut(await guild.reveal(round_))
    listed = await guild.slash(guild.organiser, "bank list")
    assert uncut((await pick(guild, listed, 1)).message)


def test_the_command_line_saves_and_undoes(database, tmp_path, library, monkeypatch):
    monkeypatch.setenv("RANKZERO_DATABASE", database)
    monkeypatch.setattr("bot.content.banks.load_library", lambda _: library)
    (file := tmp_path / "quiz.csv").write_bytes(QUIZ)

    def run(*options, server="7"):
        return CliRunner().invoke(app, ["bank", "import", "--server", server, *map(str, options)])

    assert json.loads(run(file, "--dry-run", "--json").stdout)["saved"] == 0
    assert "Saved 2 for server 7" in run(file).stdout
    again = json.loads(run(file, "--json").stdout)
    assert (again["saved"], [each["line"] for each in again["skipped"]]) == (0, [2, 3, 4])
    assert "no import to undo" in str(run("--undo", server="8").exception)
    assert "no import of other.csv" in str(run("other.csv", "--undo").exception)
    assert "Removed 0" in run("--undo", "--dry-run").stdout
    assert json.loads(run("--undo", "--json").stdout) == {"file": "quiz.csv", "removed": 2}
    assert "Saved 2" in run(file).stdout


async def test_the_preview_keeps_the_lines_of_an_option(guild):
    code = "for batch in loader:\n    step(batch)"
    shown = await preview(guild, f'Question,A,B,Correct\nWhich loop trains?,"{code}",pass,A\n'.encode())
    assert f"```\n{code}\n```" in shown
