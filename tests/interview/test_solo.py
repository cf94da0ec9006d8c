from dataclasses import replace

from bot.attempts import record_attempt
from bot.modes.interview.history import FEWEST_TRIES, LEVELS
from bot.modes.interview.solo import completed
from tests.support.history import attempts_of
from tests.support.interviews import (
    answer_probes,
    choose_option,
    letter_of,
    menu_of,
    sees,
    type_answer,
    weaker,
)
from tests.support.stage import shows


async def test_a_story_in_a_direct_message_resumes_after_restarts(world, guild, ada, branching):
    user, step, taken = ada.user, branching.steps[0], []
    screen = await world.replied(await user.slash("interview solo"))
    screen = await world.select(user, screen, [branching.id])
    while step:
        choice = step.best if taken else weaker(step)
        assert sees(screen, step.rubric.question) and sees(screen, step.evidence) and not sees(screen, step.best.text)
        screen = await choose_option(world, user, screen, choice)
        assert sees(screen, choice.outcome) and sees(screen, step.explanation) and sees(screen, step.phrases[0])
        taken.append(choice)
        step = branching.step(choice.next)
        if len(taken) == 1:
            await world.restart(days=40)
            picker = await guild.slash(ada, "interview solo")
            screen = await world.press(user := ada, picker, f"Continue: {branching.title}")
            assert screen.private and "Continuing" in screen and sees(screen, choice.outcome)
        screen = await world.press(user, screen, "Next step" if step else "Scorecard")
    assert f"{sum(each.gpu_hours for each in taken):,} GPU-hours lost" in screen
    assert sees(screen, branching.steps[0].rubric.points[0].text)
    assert "🟢" not in screen, "to pick from options is never strong"
    assert sees(await world.press(ada, screen, "What really happened"), branching.debrief.story)
    await world.press(ada, screen, "Scorecard")
    made = await attempts_of(world, ada)
    assert [(each.mode, each.correct, each.server_id) for each in made] == [
        ("solo", each.correct, None) for each in taken
    ]
    assert await world.store.read(completed, ada.id) == [(branching.id, world.now)]
    picker = await world.press(ada, screen, "Another interview")
    assert f"✅ {branching.title}" in picker and not guild.messages() and not (await guild.export())["members"]


async def test_old_buttons_change_nothing_and_a_bank_edit_strands_nobody(world, guild, ada, library, linear):
    one, two, three = [await guild.slash(ada, "interview solo", scenario=linear.id) for _ in range(3)]
    for screen in (one, two, three):
        await world.press(ada, screen, "Show the options")
    assert one.text == two.text
    await choose_option(world, ada, one, linear.steps[0].best)
    assert "the strongest answer." in await choose_option(world, ada, two, weaker(linear.steps[0]))
    assert len(await attempts_of(world, ada)) == 1
    edited = replace(linear, steps=linear.steps[-1:])
    world.library = replace(library, scenarios={linear.id: edited})
    await world.restart()
    for screen in (one, two):
        assert "2/5" in await world.press(ada, screen, "Next step")
    resumed = await guild.slash(ada, "interview solo", scenario=linear.id)
    assert "1/1" in await world.press(ada, resumed, "Start again")
    blank = await type_answer(world, ada, await guild.slash(ada, "interview solo", scenario=linear.id), "  ")
    assert "empty" in blank and "no record" in await world.press(ada, three, "A")


async def test_a_step_that_is_open_in_a_server_is_withheld(world, guild, ada, bo, linear):
    step = linear.steps[0]
    early = await guild.slash(ada, "interview solo", scenario=linear.id)
    other = await guild.slash(ada, "interview solo", scenario=linear.id)
    form = await world.press(ada, other, "Answer in my own words")
    await world.press(ada, early, "Show the options")
    await guild.slash(bo, "interview start", scenario=linear.id, seconds=60)
    assert "must wait" in await world.press(ada, early, "Answer in my own words")
    assert "open right now" in await choose_option(world, ada, early, step.best) and not await attempts_of(world, ada)
    waiting = await world.submit(ada, form, text=step.rubric.model_answer)
    assert "open right now" in waiting and not sees(waiting, step.rubric.points[0].text)
    round_ = await guild.latest()
    await guild.react(bo, round_, letter_of(round_.question, step.best))
    assert "open right now" in await world.replied(await bo.user.slash("interview solo", scenario=linear.id))
    await world.advance(seconds=60)
    await world.press(ada, waiting, "Check again")
    assert await answer_probes(world, ada, waiting, step), "the answer was kept"


async def test_a_scorecard_keeps_back_the_story_while_a_step_is_open(world, guild, ada, bo, branching):
    screen = await guild.slash(ada, "interview solo", scenario=branching.id)
    for step in branching.best_path():
        await choose_option(world, ada, screen, step.best)
        if "Next step" in screen.labels:
            await world.press(ada, screen, "Next step")
    await guild.slash(bo, "interview start", scenario=branching.id)
    await world.press(ada, screen, "Scorecard")
    assert sees(screen, branching.steps[0].skill) and not {"What really happened", "Practise these"} & set(
        screen.labels
    )
    await guild.slash(bo, "quiz stop")
    assert not shows(guild.messages()[-1], branching.debrief.story)
    await world.press(ada, screen, "Check again")
    assert sees(await world.press(ada, screen, "What really happened"), branching.debrief.story)


async def test_the_picker_pages_through_more_than_a_menu_holds(world, guild, ada, library, linear):
    copies = {f"copy-{n}": replace(linear, id=f"copy-{n}", title=f"Copy {n}") for n in range(30)}
    world.library = replace(library, scenarios=copies)
    await world.restart()
    picker = await guild.slash(ada, "interview start", seconds=9)
    first = [each["value"] for each in menu_of(picker)]
    assert menu_of(picker)[0]["description"] == "Senior · design · 5 steps"
    second = [each["value"] for each in menu_of(await world.press(ada, picker, "More scenarios"))]
    assert sorted(first + second) == sorted(copies)
    await world.select(ada, picker, second[:1])
    assert (await guild.latest()).seconds == 9


async def test_the_first_interview_suggested_fits_the_level(world, guild, ada, bo, library, linear):
    levels = {each: replace(linear, id=each, title=each, level=each) for each in LEVELS}
    world.library = replace(library, scenarios=levels)
    await world.restart()
    for question in [each for each in library.questions.values() if each.difficulty == "hard"][:FEWEST_TRIES]:
        await world.store.write(record_attempt, bo.id, "practice", question, world.now, correct=True)
    assert "Start: beginner" in (await guild.slash(ada, "interview solo")).labels
    assert "Start: senior" in (await guild.slash(bo, "interview solo")).labels
