"""Answering in one's own words, through Discord."""

from dataclasses import replace

import pytest
from sqlalchemy import update

from bot.goals.rows import set_goal
from bot.modes.interview.history import latest_interview, level_for
from bot.store.tables.interviews import sittings
from tests.support.history import attempts_of
from tests.support.interviews import answer_probes, choose_option, menu_of, sees, type_answer, weaker


async def at_the_design(world, guild, member, sample):
    screen = await guild.slash(member, "interview solo", scenario=sample.id)
    await type_answer(world, member, screen, "What latency do we need? And how much traffic?", "Ask")
    assert all(sees(screen, fact.answer) for fact in sample.steps[0].rubric.facts)
    for label in ("I have what I need", "Model answer", "Next step"):
        await world.press(member, screen, label)
    return screen


async def known_points(world, member):
    made = await attempts_of(world, member)
    return {each.question_id.partition("#")[2]: each.correct for each in made if "/layout#" in each.question_id}


async def test_a_right_answer_is_probed_before_it_is_praised(world, guild, ada, sample):
    step, screen = sample.steps[1], await at_the_design(world, guild, ada, sample)
    rubric = step.rubric
    assert sees(screen, step.story) and sees(screen, rubric.question) and not sees(screen, step.best.text)
    await type_answer(world, ada, screen, "can I have a hint?")
    assert sees(screen, rubric.hints[0]) and not sees(screen, rubric.hints[1])
    await type_answer(world, ada, screen, rubric.model_answer)
    assert not any(sees(screen, each.text) for each in rubric.points) and not await known_points(world, ada)
    await world.restart()
    probed = await answer_probes(world, ada, screen, step)
    assert await known_points(world, ada) == {each.id: True for each in probed} and len(probed) == 3
    assert "Talk it through" not in screen.labels, "no language model is used unless the host sets one up"
    await world.press(ada, screen, "Model answer")
    assert screen.text.count(rubric.model_answer) == 2, "theirs stands beside it"
    await world.press(ada, screen, "Scorecard")
    assert "3 shown · 1 mentioned · 1 hint" in screen and screen.private and not guild.messages()
    assert (await world.store.read(latest_interview, ada.id)).verdict == "strong"
    assert await world.store.read(level_for, world.coach.catalog, ada.id) == "senior"
    await world.store.write(set_goal, ada.id, None, world.now, track="gpu-cluster", minutes=30)
    for command in ("progress", "goal"):
        assert "1 finished" in await guild.slash(ada, command)


async def test_a_wrong_answer_is_corrected_and_then_practised(world, guild, ada, sample):
    step, screen = sample.steps[1], await at_the_design(world, guild, ada, sample)
    rubric, wrong = step.rubric, "The weights take 14 GB. I run tensor parallelism across nodes."
    await type_answer(world, ada, screen, wrong)
    probed = await answer_probes(world, ada, screen, step, right=False)
    assert all(sees(screen, each) for each in (rubric.mistakes[0].correction, rubric.figures[0].working))
    assert all(sees(screen, each.probe.why) for each in probed) and "✅" not in screen
    await world.press(ada, screen, "Model answer")
    before = await known_points(world, ada)
    await type_answer(world, ada, screen, rubric.model_answer, "Say it again")
    assert "✅" not in screen and await known_points(world, ada) == before and not any(before.values())
    await world.press(ada, screen, "Scorecard")
    assert (await world.store.read(latest_interview, ada.id)).verdict == "not yet"

    practice = await world.press(ada, screen, "Practise these")
    assert sees(practice, step.story) and sees(practice, rubric.points[0].follow_up)
    await type_answer(
        world, ada, practice, "It goes over the fabric, so tensor parallelism runs across nodes.", "Type your answer"
    )
    assert sees(practice, rubric.mistakes[0].correction) and "❌" in practice
    await world.press(ada, practice, "Next")
    count = len(await attempts_of(world, ada))
    await type_answer(world, ada, practice, rubric.model_answer, "Type your answer")
    assert len(await attempts_of(world, ada)) == count, "the words alone decide nothing"
    point = next(each for each in rubric.points if sees(practice, each.probe.ask))
    await choose_option(world, ada, practice, replace(step.best, text=point.probe.wrong[0]))
    assert not (await attempts_of(world, ada))[-1].correct and sees(practice, point.probe.why)
    assert sees(await world.select(ada, screen, ["1"]), rubric.mistakes[0].correction), "a step can be looked at again"


@pytest.mark.slow
async def test_a_misreading_can_be_withdrawn_but_a_failed_probe_cannot(world, guild, ada, bo, sample):
    step = sample.steps[1]
    text = f"{step.rubric.model_answer} Others run tensor parallelism across nodes."
    screen = await type_answer(world, ada, await at_the_design(world, guild, ada, sample), text)
    await answer_probes(world, ada, screen, step)
    assert not (await known_points(world, ada))["tensor"]
    await world.select(ada, screen, ["1:1"])
    assert (await known_points(world, ada))["tensor"] and not sees(screen, step.rubric.mistakes[0].correction)
    screen = await type_answer(world, bo, await at_the_design(world, guild, bo, sample), text)
    await answer_probes(world, bo, screen, step, right=False)
    assert len(menu_of(screen)) == 1 and menu_of(screen)[0]["value"] != "1:1"


async def test_an_answer_stored_by_the_last_release_opens_and_goes_on(world, guild, ada, linear):
    await guild.slash(ada, "interview solo", scenario=linear.id)
    points = linear.steps[0].rubric.points
    marks = [{"id": each.id, "verdict": "covered", "quote": "Old words."} for each in points]
    typed = {"text": "Old words.", "marks": marks, "attempt_ids": {}, "tries": 2, "advice": {"follow_up": "Why?"}}
    stored = [{"typed": typed, "made": [points[0].id]}]
    await world.store.write(lambda db: db.execute(update(sittings).values(answers=stored, options_hidden=True)))
    screen = await guild.slash(ada, "interview solo", scenario=linear.id)
    assert all(sees(screen, each.text) for each in points) and "✅" not in screen
    assert "Old words." in await world.press(ada, screen, "Model answer")
    assert sees(await world.press(ada, screen, "Next step"), linear.steps[1].rubric.question)


async def test_a_typed_answer_in_a_story_is_followed_by_a_move_and_only_then_by_feedback(world, guild, ada, branching):
    step = branching.steps[0]
    screen = await guild.slash(ada, "interview solo", scenario=branching.id)
    await type_answer(world, ada, screen, "I would restart the job from its checkpoint.")
    await answer_probes(world, ada, screen, step)
    assert screen.labels == ["A", "B", "C", "D"] and not sees(screen, step.rubric.points[0].text)
    await choose_option(world, ada, screen, weaker(step))
    assert sees(screen, weaker(step).outcome) and sees(screen, step.rubric.points[0].text)
    await world.press(ada, screen, "Model answer")
    await world.press(ada, screen, "Next step")
    following = branching.step(weaker(step).next)
    assert sees(screen, following.rubric.question) and not sees(screen, following.best.text)


async def test_typed_text_stays_text_and_is_given_back_if_it_cannot_be_saved(world, guild, ada, sample):
    screen = await at_the_design(world, guild, ada, sample)
    hostile = f"@everyone **tensor parallelism across nodes** <@{ada.id}> [here](//x) {{{{ 7*7 }}}} now."
    await type_answer(world, ada, screen, hostile)
    await answer_probes(world, ada, screen, sample.steps[1])
    for _ in range(2):
        assert "\\*\\*" in screen and "@everyone" not in screen and f" <@{ada.id}>" not in screen
        if "Model answer" in screen.labels:
            await world.press(ada, screen, "Model answer")
    form = await world.press(ada, screen, "Say it again")
    await world.press(ada, await guild.slash(ada, "interview solo", scenario=sample.id), "Start again")
    refused = await world.submit(ada, form, text="My careful answer.")
    assert "no record" in refused and "My careful answer." in refused
