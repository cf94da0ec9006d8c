from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import select, update

from bot.attempts import record_attempt
from bot.content.drills import DRILLS
from bot.modes.barring.bars import bar
from bot.modes.exam.marking import end_exam
from bot.modes.exam.rows import create_exam, paper_of, update_exam
from bot.reviews import catch_up, reviews_of
from bot.sessions import Visit
from bot.standings.rebuilding import rebuild
from bot.store.tables.play import games
from bot.store.tables.standings import members, standings
from tests.support.history import attempts_of
from tests.support.organising import (
    answer_form,
    banked,
    dispute,
    inbox_states,
    notices,
    own_ids,
    pick,
    private_channel,
    review,
)
from tests.support.questions import question, stock
from tests.support.stage import text_of
from tests.support.world import labels, wrong


def letter_of(round_, text):
    return next(each for each in round_.question.letters if round_.question.option(each).text == text)


async def play(guild, topic, answers):
    """A quiz of one question, with each member's option given by its text."""
    round_ = await guild.quiz(guild.organiser, topic)
    for member, text in answers.items():
        await guild.react(member, round_, letter_of(round_, text))
    await guild.world.advance(seconds=21)
    return round_


async def totals(guild):
    def read(db):
        return [set(db.execute(select(table).where(table.c.server_id == guild.id))) for table in (members, standings)]

    return await guild.world.store.read(read)


async def assert_matches_a_rebuild(guild):
    before = await totals(guild)
    await guild.world.store.write(rebuild, guild.id)
    assert await totals(guild) == before


@pytest.mark.slow
async def test_a_new_key_corrects_points_reviews_reveals_and_later_rounds(world, guild):
    staff, ada, bob = await private_channel(guild), guild.member("ada"), guild.member("bob")
    written = replace(question(trap="B looks right."), keep_order=False)
    await stock(guild, written)
    first, second = [await play(guild, "test", {ada: "one A", bob: "one B"}) for _ in range(2)]
    await world.store.write(catch_up, bob.id, world.now)
    await dispute(guild, bob, second)
    await dispute(guild, ada, second, "# I agree")
    (notice,) = notices(guild, staff)
    assert "The manual says otherwise." in text_of(notice) and "\\# I agree" in text_of(notice)

    shown, key = await world.press(guild.organiser, notice, "Review"), letter_of(second, "one B")
    assert "in 2 rounds" in (await world.press(guild.organiser, shown, "Change the key")).form
    for typed, refusal in ((second.question.key, "already"), ("A, B", "choose 1"), ("E", "from A to D")):
        assert refusal in await answer_form(guild, shown, "Change the key", key=typed, reason="See the manual.")
    done = await answer_form(guild, shown, "Change the key", key=key, reason="See the manual.")
    assert "changed for 2 members" in done and "Later rounds here use the new key" in done
    # A question pays once a month, though it was asked twice.
    assert [(await guild.standing(each))["points"] for each in (ada, bob)] == [0, 2]
    assert (await world.store.read(reviews_of, bob.id, world.now))["test/one"].known
    for round_ in (first, second):
        reveal = text_of(await guild.reveal(round_))
        assert f"Answer: {letter_of(round_, 'one B')}.** one B" in reveal and "1 of 2 right**: bob" in reveal
        assert "changed the key" in reveal and "See the manual." in reveal
        assert "Because of one" not in reveal and "B looks right" not in reveal
    assert len(guild.showing("Correction")) == 1 and await inbox_states(guild) == ["corrected"]
    assert not notice.components and (await world.press(bob, await guild.reveal(second), "Dispute")).refused
    history = await world.press(guild.organiser, await guild.slash(guild.organiser, "inbox"), "Past corrections")
    assert f"from {second.question.key} to {key} by organiser" in history
    later = await play(guild, "test", {})
    assert later.question.option(later.question.key).text == "one B"
    await assert_matches_a_rebuild(guild)

    await answer_form(guild, await review(guild, second), "Change the key", key=second.question.key, reason="Sorry.")
    assert await banked(guild, "test/one") == written and (await guild.standing(ada))["points"] == 2


@pytest.mark.slow
async def test_voiding_a_daily_mends_the_streaks_that_it_broke(world, guild):
    await stock(guild, *(question(f"n{number}") for number in range(12)))
    # On the tenth day, cy has used a freeze and bob has none. Both miss it.
    played = {"ada": range(10), "bob": [7, 8, 10], "cy": [*range(8), 10]}
    crowd = {name: guild.member(name) for name in played}
    await guild.first_daily(topics="test")
    for day in range(11):
        round_ = await guild.latest()
        for name in (name for name in played if day in played[name]):
            await guild.react(crowd[name], round_, "A")
        await world.advance(days=1)
    tenth = (await guild.rounds())[9]

    async def figures():
        return [((found := await guild.standing(each))["points"], found["streak"]) for each in crowd.values()]

    assert await figures() == [(20, 10), (6, 1), (18, 1)]
    stale = await review(guild, tenth)
    await answer_form(guild, await review(guild, tenth), "Void and retire", note="Two are right.")
    assert (await answer_form(guild, stale, "Void only")).refused
    assert await figures() == [(18, 10), (6, 3), (18, 9)]
    assert "Two are right." in text_of(await guild.reveal(tenth)) and tenth.question_id not in await own_ids(
        guild, "test"
    )
    assert (await world.press(crowd["bob"], await guild.reveal(tenth), "Dispute")).refused
    await assert_matches_a_rebuild(guild)
    await answer_form(guild, await review(guild, tenth), "Count it again", key="A", reason="It was fine.")
    assert await figures() == [(20, 10), (6, 1), (18, 1)]


async def test_a_member_disputes_once_and_an_open_question_stays_hidden(world, guild):
    ada, bob = guild.member("ada"), guild.member("bob")
    await stock(guild, question())
    round_ = await play(guild, "test", {})
    forms = [await world.press(each, await guild.reveal(round_), "Dispute") for each in (ada, ada, bob)]
    await world.store.write(bar, guild.id, bob.id, "bob", world.now)
    for member, opened, reply in zip((ada, ada, bob), forms, ("Sent", "already", "barred"), strict=True):
        assert reply in await world.submit(member, opened, reason="Wrong.")
    await guild.first_daily(topics="test")
    inbox = await guild.slash(guild.organiser, "inbox")
    assert "Disputed by 1 member" in inbox and "What is" not in inbox
    shown = await pick(guild, inbox)
    assert "Wrong." in shown and "one A" not in shown and "What is" not in shown
    assert (await world.press(guild.organiser, shown, "Change the key")).refused
    await answer_form(guild, shown, "Make no change", note="It is right.")
    assert await inbox_states(guild) == ["dismissed"]
    assert "It is right." in await world.press(ada, await guild.reveal(round_), "Dispute")


async def test_a_drill_with_a_wrong_key_is_retired(world, guild, monkeypatch):
    monkeypatch.setattr("bot.catalog.DRILL_SHARE", 1)
    ada, round_ = guild.member("ada"), await guild.quiz(guild.organiser, questions=2)
    await guild.react(ada, round_, wrong(round_.question))
    await world.advance(seconds=21)
    done = await answer_form(
        guild, await review(guild, round_), "Change the key", key=wrong(round_.question), reason="x"
    )
    assert "drill is retired" in done and (await guild.standing(ada))["points"] > 0
    assert round_.question_id in DRILLS and round_.question_id not in await own_ids(guild, "scaling")
    assert "Next" in labels(await guild.reveal(round_))


@pytest.mark.parametrize("voided", [False, True])
@pytest.mark.slow
async def test_later_interviews_use_a_corrected_step(world, guild, voided):
    ada, other = guild.member("ada"), await world.guild("other")

    async def first_step(text=None):
        await guild.slash(ada, "interview start", scenario="gpu-cluster-engineer", seconds=20)
        round_ = await guild.latest()
        if text:
            await guild.react(ada, round_, letter_of(round_, text))
        await world.advance(seconds=21)
        await guild.slash(ada, "quiz stop")
        return round_

    round_ = await first_step()
    key = round_.question.key if voided else wrong(round_.question)
    if voided:
        assert "without scoring" in await answer_form(guild, await review(guild, round_), "Void and retire")
    else:
        await answer_form(guild, await review(guild, round_), "Change the key", key=key, reason="It is safer.")
    later = await first_step(round_.question.option(key).text)
    assert ((await guild.standing(ada))["points"] == 0) == voided == ("voided" in text_of(await guild.reveal(later)))
    assert await banked(other, round_.question_id) == world.coach.catalog.steps[round_.question_id]
    await assert_matches_a_rebuild(guild)


async def test_a_posted_podium_follows_a_new_key_and_a_void(world, guild):
    await stock(guild, question())
    round_ = await play(guild, "test", {guild.member("ada"): "one A", guild.member("bob"): "one B"})
    podium = guild.messages()[-1]

    def named():
        return [each for each in ("ada", "bob") if f"**{each}**" in text_of(podium)]

    assert named() == ["ada"]
    await answer_form(guild, await review(guild, round_), "Change the key", key="B", reason="See the manual.")
    assert named() == ["bob"]
    await answer_form(guild, await review(guild, round_), "Void only")
    assert named() == [] and len(guild.showing("Results Quiz")) == 1


@pytest.mark.parametrize("known", [True, False], ids=["edited", "from the last release"])
@pytest.mark.slow
async def test_a_scorecard_follows_a_new_key(world, guild, ada, known):
    await guild.slash(ada, "interview start", scenario="gpu-cluster-engineer")
    round_ = await guild.latest()
    await guild.react(ada, round_, wrong(round_.question))
    await guild.slash(ada, "quiz stop")
    posted = guild.messages()[-1]
    assert "❌" in text_of(posted)
    if not known:
        await world.store.write(lambda db: db.execute(update(games).values(results_id=None)))
    await answer_form(guild, await review(guild, round_), "Change the key", key=wrong(round_.question), reason="x")
    latest = guild.showing("Try it solo")[-1]
    assert (latest is posted) == known and "❌" not in text_of(latest) and "✅" in text_of(latest)


async def test_private_answers_follow_a_new_key_but_not_in_other_servers(world, guild):
    ada, bob, other = guild.member("ada"), guild.member("bob"), await world.guild("other")
    stranger, asked = other.member("stranger"), question()
    for each in (guild, other):
        await stock(each, asked)
    for member in (ada, stranger):
        await world.store.write(record_attempt, member.id, "practice", asked, world.now, correct=True, choice="A")
    exam = await world.store.write(create_exam, Visit(bob.id, guild.id, world.now), "Exam", [asked], timedelta(hours=1))
    await world.store.write(end_exam, await world.store.write(update_exam, exam, choices=["B"]), world.now)
    round_ = await play(guild, "test", {ada: "one C"})

    async def marks():
        made = [await attempts_of(world, each) for each in (ada, bob, stranger)]
        (copy,) = await world.store.read(paper_of, exam)
        return [next(each.correct for each in some if not each.round_id) for some in made], copy.key

    await world.store.write(catch_up, bob.id, world.now)
    await answer_form(guild, await review(guild, round_), "Change the key", key="B", reason="See the manual.")
    assert await marks() == ([False, True, True], "B")
    assert (await world.store.read(reviews_of, bob.id, world.now))[asked.id].known
    await answer_form(guild, await review(guild, round_), "Change the key", key="A", reason="Sorry.")
    assert await marks() == ([True, False, True], "A")
