from dataclasses import replace
from datetime import timedelta

import pytest

from bot.games import get_game
from bot.modes.interview.paths import Path
from bot.modes.interview.scorecard import group_scorecard
from bot.results import results_of
from tests.support.interviews import letter_of, menu_of, sees, weaker
from tests.support.questions import stock
from tests.support.stage import shows, text_of


async def vote(guild, votes):
    round_ = await guild.latest()
    for member, choice in votes.items():
        await guild.react(member, round_, letter_of(round_.question, choice))
    return round_


@pytest.mark.slow
async def test_a_wrong_turn_costs_hours_and_survives_a_restart_at_every_step(world, guild, ada, bo, branching):
    await guild.slash(ada, "interview start", scenario=branching.id, seconds=20)
    step, lost, number = branching.steps[0], 0, 0
    while step:
        number += 1
        choice = weaker(step) if number == 1 else step.best
        card = guild.card(await guild.latest())
        assert f"Step {number}" in text_of(card) and shows(card, step.evidence)
        assert ("most-chosen" if number == 1 else f"{lost:,} GPU-hours lost so far") in text_of(card)
        round_ = await vote(guild, {ada: step.best, bo: choice, guild.organiser: choice})
        await world.restart(seconds=20)
        reveal = await guild.reveal(round_)
        assert f"The group chose {letter_of(round_.question, choice)}" in text_of(reveal)
        assert shows(reveal, choice.outcome)
        await world.restart(seconds=20)
        step, lost, place = branching.step(choice.next), lost + choice.gpu_hours, choice.next
    assert number > len(branching.best_path()) and len(guild.messages()) == 2 * number + 1
    scorecard, first = guild.messages()[-1], branching.steps[0]
    for passage in (
        branching.ending(place).text,
        f"1 · {first.skill} · 1 of 3 right · {weaker(first).gpu_hours:,} GPU-hours lost",
        f"Stronger: {first.best.text}",
        f"{lost:,} GPU-hours lost in {number} steps",
        f"The best path loses {sum(each.best.gpu_hours for each in branching.best_path()):,}",
        f"Practise next {first.tags[0]}",
        branching.debrief.story,
        branching.debrief.invented,
    ):
        assert shows(scorecard, passage), passage
    assert branching.debrief.sources[0].url in text_of(scorecard)
    assert sees(await world.press(bo, scorecard, "Try it solo"), branching.intro)
    done = [each["value"] for each in menu_of(await guild.slash(bo, "interview start")) if "completed" in str(each)]
    assert done == [branching.id]


async def test_a_tie_goes_to_the_stronger_answer(world, guild, ada, bo, branching):
    await guild.slash(ada, "interview start", scenario=branching.id, seconds=20)
    first = branching.steps[0]
    await vote(guild, {ada: weaker(first), bo: first.best})
    for _ in range(2):
        await world.advance(seconds=20)
    second = branching.step(first.best.next)
    cheapest, *_, dearest = sorted(
        (each for each in second.options if not each.correct), key=lambda each: each.gpu_hours
    )
    round_ = await vote(guild, {ada: dearest, bo: cheapest})
    assert round_.question_id == branching.question(second).id
    await world.advance(seconds=20)
    path = Path.from_stored((await world.store.read(get_game, round_.game_id)).plan)
    assert path.gpu_hours == first.best.gpu_hours + cheapest.gpu_hours
    assert shows(await guild.reveal(round_), path.taken[-1][1].outcome)
    await guild.slash(ada, "quiz stop")
    scorecard = guild.messages()[-1]
    assert shows(scorecard, "Stopped early") and shows(scorecard, "in 2 steps so far")
    assert not shows(scorecard, branching.debrief.story)


async def test_equal_splits_get_equal_marks_and_decide_nothing_in_a_line(world, guild, ada, bo, linear):
    await guild.slash(ada, "interview start", scenario=linear.id, seconds=20)
    for step, (right, mistaken) in zip(linear.steps, [(ada, bo), (bo, ada)], strict=False):
        await vote(guild, {right: step.best, mistaken: weaker(step)})
        for _ in range(2):
            await world.advance(seconds=20)
    await guild.slash(ada, "quiz stop")
    played = await guild.rounds()
    results = await world.store.read(results_of, played[0].game_id)
    lines = group_scorecard(Path.from_stored(results.game.plan), results.outcomes).lines
    assert [(each.mark, each.wrong_turn, each.tied) for each in lines[:2]] == [(0.5, False, True)] * 2
    assert not any(each.note for each in played)


async def test_the_picker_starts_it_and_silence_ends_it_with_no_credit(world, guild, ada, bo, linear):
    picker = await guild.slash(ada, "interview start", seconds=7)
    assert picker.private and f"Start: {linear.title}" in picker.labels and not guild.messages()
    await world.select(ada, picker, [linear.id])
    assert (await guild.latest()).seconds == 7
    elsewhere = guild.guild.create_text_channel("elsewhere")
    assert "give away" in await guild.slash(bo, "interview start", elsewhere, scenario=linear.title)
    assert "no scenario called" in await guild.slash(bo, "interview start", elsewhere, scenario="nothing")
    for _ in range(3):
        await world.advance(seconds=7)
    scorecard = text_of(guild.messages()[-1])
    assert "no answers" in scorecard and "✅" not in scorecard and "Skills" not in scorecard


async def test_the_scorecard_follows_a_key_that_the_server_corrected(world, guild, ada, linear):
    step = linear.steps[0]
    written, choice = linear.question(step), weaker(step)
    options = tuple(replace(each, correct=each.text == choice.text) for each in written.options)
    await stock(guild, replace(written, options=options))
    await guild.slash(ada, "interview start", scenario=linear.id)
    await vote(guild, {ada: choice})
    await guild.slash(ada, "quiz stop")
    scorecard = text_of(guild.messages()[-1])
    assert f"strong · {step.skill}" in scorecard and "Stronger" not in scorecard


@pytest.mark.slow
async def test_the_weekly_interview_takes_a_sealed_step_a_day(world, guild, ada, linear):
    await guild.slash(guild.organiser, "setup scenario", channel=guild.channel, time="9:00", timezone="UTC")
    await world.advance(hours=1)
    for number, step in enumerate(linear.steps, 1):
        round_ = await vote(guild, {ada: step.best})
        card = guild.card(round_)
        assert f"{number}/5" in text_of(card) and round_.sealed and round_.closes_at == world.now + timedelta(days=1)
        assert not any(ada.id in each.user_ids for each in card.reactions)
        if number == 1:
            assert "one step a day" in text_of(card)
            assert (await guild.quiz(ada)).kind == "quiz", "the channel is free"
            await guild.slash(ada, "quiz stop")
        await world.restart(days=1)
        assert "1 of 1 right" in text_of(await guild.reveal(round_))
    assert "5 of 5 right" in text_of(guild.messages()[-1])
    await world.advance(days=2)
    following = await guild.latest()
    assert following.state == "open" and linear.id not in following.question_id


async def test_a_weekly_story_waits_out_downtime_and_a_pause(world, guild, ada, branching):
    shown = await guild.slash(guild.organiser, "setup scenario", weekday="Friday", scenario=branching.id)
    await world.press(guild.organiser, shown, "Start the interview now")
    choice = weaker(branching.steps[0])
    await vote(guild, {ada: choice})
    await world.restart(days=3)
    assert [each.state for each in await guild.rounds()] == ["closed", "open"], "there is no backlog"
    assert (await guild.latest()).question_id.endswith(choice.next)
    await guild.slash(guild.organiser, "setup pause", which="interview")
    assert (await guild.latest()).state == "open", "the open step keeps its time"
    await world.advance(days=1)
    await world.restart(days=14)
    assert [each.state for each in await guild.rounds()] == ["closed", "closed"]
    await guild.slash(guild.organiser, "setup resume")
    first, _, third = await guild.rounds()
    assert (third.state, third.game_id) == ("open", first.game_id)
    paused = await guild.slash(guild.organiser, "setup pause")
    await world.press(guild.organiser, paused, "End this interview")
    assert (await world.store.read(get_game, first.game_id)).results_id == guild.messages()[-1].id
    await world.advance(days=14)
    assert len(await guild.rounds()) == 3
