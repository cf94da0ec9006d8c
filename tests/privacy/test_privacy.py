import io
import json
from dataclasses import replace
from zipfile import ZipFile

import pytest

from bot.attempts import record_attempt
from bot.errors import CoachError
from bot.modes.privacy.exporting import export_file
from bot.outbox import NO_SERVER, queue_post
from tests.support.history import all_rows, answer, play_days, start_dailies, tables_naming
from tests.support.organising import SUGGESTION, dispute, suggest
from tests.support.questions import question, stock
from tests.support.stage import text_of


async def export_of(world, member, privacy):
    reply = await world.press(member, privacy, "Export my data")
    assert reply.private
    return json.loads(world.env.backend.cdn.get(reply.message.attachments[0]["url"]))["tables"]


async def forget(world, member, privacy):
    return await world.press(member, await world.press(member, privacy, "Forget me…"), "Delete everything")


async def test_hiding_in_a_direct_message_holds_in_servers_joined_later_and_can_be_undone(world, guild):
    user = world.env.create_user("wallflower")
    privacy = await world.replied(await user.slash("privacy"))
    await world.press(user, privacy, "Hide me from boards")
    shy, ada = guild.guild.add_member(user), guild.member("ada")
    round_ = await guild.quiz(ada)
    for member in (shy, ada):
        await guild.react(member, round_, round_.question.key)
    await world.advance(minutes=1)
    _, reveal, podium = guild.messages()
    for text in (text_of(reveal), text_of(podium), (await guild.slash(ada, "leaderboard")).text):
        assert "ada" in text and "wallflower" not in text
    assert "You are hidden" in await guild.slash(shy, "leaderboard")
    await world.press(user, privacy, "Show me on boards")
    assert "wallflower" in await guild.slash(ada, "leaderboard")


async def test_an_export_has_the_members_own_data_and_no_key_of_an_open_round_or_exam(world, guild):
    ada, bob = guild.member("ada"), guild.member("bob")
    await stock(guild, question("only", key="C"))
    practice = await guild.slash(ada, "practice", topic="test")
    await world.press(ada, practice, "C")
    privacy = await world.replied(await ada.user.slash("privacy"))
    before = await export_of(world, ada.user, privacy)
    assert before["attempts"][0]["correct"] and "why C" in str(before["practice_turns"])

    await answer(guild, await guild.quiz(bob, "test"), {ada: "B", bob: "D"})
    during = await export_of(world, ada.user, privacy)
    practised, open_answer = during["attempts"]
    assert "withheld" in practised and "choice" not in practised and open_answer["choice"] == "B"
    assert not any(word in str(during) for word in ("only C", "'correct': True", "'known'", str(bob.id), "bob"))
    await world.advance(minutes=1)
    assert [each["correct"] for each in (await export_of(world, ada.user, privacy))["attempts"]] == [True, False]

    await guild.slash(ada, "exam", topic="hardware")
    asked = (await all_rows(world.store))["exam_questions"][0]["question_id"]
    seen = replace(question(), id=asked)
    await world.store.write(record_attempt, ada.id, "practice", seen, world.now, correct=True, choice="A")
    sitting = await export_of(world, ada.user, privacy)
    assert sitting["exams"] and "withheld" in sitting["attempts"][-1] and "hardware/" not in str(sitting["exams"])


async def test_an_export_leaves_out_an_interview_while_one_of_its_steps_is_open(world, guild):
    ada = guild.member("ada")
    await guild.slash(ada, "interview solo", scenario="gpu-cluster-engineer")
    privacy = await guild.slash(ada, "privacy")
    assert "answers" in (await export_of(world, ada, privacy))["sittings"][0]
    await guild.slash(ada, "interview start", scenario="gpu-cluster-engineer")
    assert "answers" not in (await export_of(world, ada, privacy))["sittings"][0]


async def test_forgetting_needs_confirming_and_leaves_no_trace_even_in_a_running_game(world, guild):
    ada, bob = guild.member("lovelace"), guild.member("bob")
    await start_dailies(guild, count=4, author_id=ada.id)
    await play_days(guild, {ada: "A", bob: "A"})
    await guild.slash(ada, "practice")
    round_ = await guild.quiz(ada, "test", questions=2)
    for member in (ada, bob):
        await guild.react(member, round_, "A")
    await world.store.write(queue_post, NO_SERVER, ada.id, "reminder", world.now.replace(year=2028))
    privacy = await guild.slash(ada, "privacy")
    assert "2 answers of yours from 1 server" in privacy
    await world.press(ada, privacy, "Forget me…")
    await world.press(ada, privacy, "Keep my data")
    assert {"attempts", "games", "posts", "rounds", "server_questions"} <= await tables_naming(world.store, ada.id)

    done = await forget(world, ada, privacy)
    assert not done.refused and "⚠️" not in done
    for _ in range(3):
        await world.advance(seconds=20)
    assert not await tables_naming(world.store, ada.id) and not await tables_naming(world.store, "lovelace")
    *_, second_card, _, podium = guild.messages()
    assert "Suggested by" not in text_of(second_card) and "bob" in text_of(podium)
    assert (await guild.standing(bob))["streak"] == 1


async def test_forgetting_keeps_a_bar_and_tells_of_a_reaction_that_it_cannot_remove(world, guild):
    rude = guild.member("troublemaker")
    guild.bot_may(manage_messages=False)
    round_ = await guild.first_daily()
    await guild.react(rude, round_, "A")
    await guild.slash(guild.organiser, "bar", member=rude)
    done = await forget(world, rude, await guild.slash(rude, "privacy"))
    assert "except an organiser's bar" in done and f"/{round_.message_id})" in done
    await guild.unreact(rude, round_, "A")
    await world.advance(days=1)
    assert await tables_naming(world.store, rude.id) == {"members"}
    assert not await tables_naming(world.store, "troublemaker") and "barred" in await guild.slash(rude, "quiz scaling")
    assert f"<@{rude.id}>" in await guild.slash(guild.organiser, "bar")


def test_a_large_export_is_zipped(monkeypatch):
    export = {"typed": ["words " * 100] * 10}
    monkeypatch.setattr("bot.modes.privacy.exporting.LARGEST_FILE", 1_000)
    name, data = export_file(export)
    assert name.endswith(".zip") and json.loads(ZipFile(io.BytesIO(data)).read("rank-zero-data.json")) == export
    monkeypatch.setattr("bot.modes.privacy.exporting.LARGEST_FILE", 10)
    with pytest.raises(CoachError, match="too large"):
        export_file(export)


@pytest.mark.slow
async def test_the_inbox_and_a_partner_carry_on_after_a_member_is_forgotten(world, guild):
    ada, bob = guild.member("lovelace"), guild.member("bob")
    await start_dailies(guild, count=3)
    (round_,) = await play_days(guild, {ada: "B"})
    await dispute(guild, ada, round_, "My private reason")
    await suggest(guild, ada)
    await guild.slash(ada, "interview pair", partner=bob, scenario="gpu-cluster-engineer")
    invitation = guild.messages()[-1]
    await world.press(bob, invitation, "Accept")
    privacy = await guild.slash(ada, "privacy")
    export = await export_of(world, ada, privacy)
    assert export.keys() >= {"disputes", "inbox_items", "pair_seats", "sittings"} and str(bob.id) not in str(export)

    await forget(world, ada, privacy)
    for trace in (ada.id, "lovelace", "My private reason"):
        assert not await tables_naming(world.store, trace)
    assert (await world.press(bob, invitation, "Open my view")).refused
    inbox = await guild.slash(guild.organiser, "inbox")
    assert round_.question.prompt in inbox and SUGGESTION["prompt"] not in inbox
    assert "Disputed by a member whose data was deleted" in inbox
    assert "Void only" in (await world.press(guild.organiser, await guild.reveal(round_), "Dispute")).labels
