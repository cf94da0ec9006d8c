from dataclasses import replace

import pytest
from sqlalchemy import delete

from bot.content.rubrics import Fact
from bot.modes.interview.solo import completed
from bot.store.tables.interviews import pair_seats
from cogs.features.interview.pair import PairInterviews
from cogs.replies import acknowledge
from tests.support.history import attempts_of
from tests.support.interviews import sees, shown_letter, weaker
from tests.support.stage import shows, text_of
from tests.support.world import labels

pytestmark = pytest.mark.slow


async def test_a_pair_plays_a_story_gets_the_scorecard_and_swaps(world, guild, ada, bo, branching, linear):
    await world.select(ada, await guild.slash(ada, "interview pair", partner=bo), [branching.id])
    (notice,), stranger = guild.messages(), guild.organiser
    assert "for someone else" in await world.press(stranger, notice, "Accept")
    assert "your own invitation" in await world.press(ada, notice, "Accept")
    sheet = await world.press(bo, notice, "Accept")
    assert "two other members" in await world.press(stranger, notice, "Open my view")
    view = await world.press(ada, notice, "Open my view")
    step, expected = branching.steps[0], []
    while step:
        rubric, choice = step.rubric, step.best if expected else weaker(step)
        assert sheet.private and sees(sheet, rubric.question) and sees(sheet, rubric.points[1].follow_up)
        if step is branching.step(weaker(branching.steps[0]).next):
            assert guild.messages()[-1].content == ada.mention, "a restart forgot her view, so she is called"
            view = await world.press(ada, guild.messages()[-1], "Open my view")
        assert view.private and sees(view, step.evidence) and not sees(view, rubric.points[0].text)
        for label in ("1", "2", "✓ 1"):
            await world.press(bo, sheet, label)
        await world.press(bo, sheet, "Their move")
        await world.press(bo, sheet, shown_letter(sheet, choice))
        assert sees(sheet, f"Tell them: {choice.outcome}")
        if not expected:
            await world.restart(hours=1)
        expected += [(f"{branching.question(step).id}#{each.id}", each is rubric.points[1]) for each in rubric.points]
        step = branching.step(choice.next)
        await world.press(bo, sheet, "Next step" if step else "Finish")
    ending = guild.messages()[-1]
    card = await world.press(ada, ending, "See the scorecard")
    assert card.private and card.text == sheet.text and sees(card, branching.debrief.story) and "Skills" in card
    assert [
        (each.question_id, each.correct) for each in await attempts_of(world, ada) if each.mode == "pair"
    ] == expected
    assert not await attempts_of(world, bo) and await world.store.read(completed, ada.id)
    assert len(guild.messages()) == 3 and not guild.showing("Skills") and not guild.showing(rubric.question)

    await world.select(bo, await world.press(bo, ending, "Swap roles"), [linear.id])
    assert "You are the interviewer" in await world.press(ada, guild.messages()[-1], "Accept")


async def test_an_open_invitation_a_withheld_step_and_an_early_end(world, guild, ada, bo, linear):
    await guild.slash(ada, "interview pair", scenario=linear.id, role="interviewer")
    (notice,) = guild.messages()
    assert "anyone here" in text_of(notice)
    view = await world.press(bo, notice, "Accept")
    sheet, stale = [await world.press(ada, notice, "Open my view") for _ in range(2)]
    await guild.slash(guild.organiser, "interview start", scenario=linear.id)
    assert "open right now" in await world.press(ada, sheet, "Next step") and not await attempts_of(world, bo)
    await guild.slash(guild.organiser, "quiz stop")
    await world.press(ada, sheet, "Check again")
    await world.press(ada, sheet, "1")
    for screen in (sheet, stale):
        assert "2/5" in await world.press(ada, screen, "Next step")
    await world.press(bo, await world.press(bo, view, "End early"), "End it")
    assert "Ended early" in view and f"1 of {len(linear.steps[0].rubric.points)} points" in view
    assert "Scorecard" in await world.press(ada, sheet, "1") and not await world.store.read(completed, bo.id)
    await world.store.write(lambda db: db.execute(delete(pair_seats).where(pair_seats.c.member_id == bo.id)))
    assert "no record" in await world.press(ada, sheet, "Swap roles"), "a partner who was forgotten"


async def test_invitations_are_refused_declined_and_lapse(world, guild, ada, bo, linear):
    assert "another person" in await guild.slash(ada, "interview pair", partner=ada)
    assert "only in a server" in await world.replied(await ada.user.slash("interview pair"))
    outsider = world.env.create_user("outsider")
    assert "not in this server" in await guild.slash(ada, "interview pair", partner=outsider, scenario=linear.id)
    for _ in range(2):
        await guild.slash(ada, "interview pair", partner=bo, scenario=linear.id)
    declined, lapsed = guild.messages()
    assert shows(declined, "ada invites bo") and declined.content == bo.mention
    assert world.requests("POST", "/messages")[0].json["allowed_mentions"] == {
        "parse": [],
        "roles": [],
        "users": [bo.id],
    }
    assert "two other members" in await world.press(guild.member("cy"), declined, "Decline or cancel")
    await world.press(bo, declined, "Decline or cancel")
    assert shows(declined, "was cancelled") and not declined.components
    await world.advance(hours=25)
    assert "over a day old" in await world.press(bo, lapsed, "Accept")
    arena = guild.guild.create_text_channel("arena")
    await guild.slash(guild.organiser, "setup channels", add=arena)
    assert arena.mention in await guild.slash(ada, "interview pair", scenario=linear.id)


async def begin(world, guild, candidate, interviewer, scenario):
    """The two private views, with no press by the candidate."""
    view = await guild.slash(candidate, "interview pair", partner=interviewer, scenario=scenario.id)
    return view, await world.press(interviewer, guild.messages()[-1], "Accept")


async def test_the_candidates_view_follows_by_itself_until_discord_would_refuse(world, guild, ada, bo, linear):
    view, sheet = await begin(world, guild, ada, bo, linear)
    assert "1/5" in view and not sees(view, linear.steps[0].rubric.points[0].text)
    await world.press(bo, sheet, "Next step")
    assert "2/5" in view and len(guild.messages()) == 1
    await world.advance(minutes=15)
    await world.press(bo, sheet, "Next step")
    _, call = guild.messages()
    assert call.content == ada.mention and "3/5" in await world.press(ada, call, "Open my view")


async def test_a_view_never_replaces_the_public_notice(world, guild, ada, bo, linear, monkeypatch):
    await guild.slash(bo, "interview pair", role="interviewer", scenario=linear.id)
    (notice,), reading = guild.messages(), PairInterviews.view

    async def slowly(self, interaction, *arguments, **options):
        await acknowledge(interaction)
        await reading(self, interaction, *arguments, **options)

    monkeypatch.setattr(PairInterviews, "view", slowly)
    await world.press(ada, notice, "Accept")
    await world.press(bo, await world.press(bo, notice, "Open my view"), "Next step")
    assert labels(notice) == ["Open my view"] and guild.messages()[-1].content == ada.mention


async def test_an_early_end_asks_first_and_keeps_the_ticks(world, guild, ada, bo, linear):
    view, sheet = await begin(world, guild, ada, bo, linear)
    for label in ("1", "2", "End early", "Keep going"):
        await world.press(bo, sheet, label)
    assert {"✓ 1", "✓ 2"} <= set(sheet.labels) and len(guild.messages()) == 1
    for label in ("End early", "End it"):
        await world.press(bo, sheet, label)
    points = linear.steps[0].rubric.points
    kept = {each.question_id.split("#")[1]: each.correct for each in await attempts_of(world, ada)}
    assert kept == {each.id: True for each in points[:2]}
    assert view.text == sheet.text and f"2 of {len(points)} points" in sheet


@pytest.mark.parametrize("presser", [0, 1])
async def test_a_swap_suggests_what_the_new_candidate_has_not_seen(world, guild, ada, bo, library, presser):
    def suggested(picker):
        (title,) = (each.removeprefix("Start: ") for each in picker.labels if each.startswith("Start: "))
        return next(each for each in library.scenarios.values() if each.title == title)

    first = suggested(await guild.slash(ada, "interview pair"))
    await guild.slash(bo, "interview start", scenario=first.id)
    await guild.react(bo, await guild.latest(), "A")
    await guild.slash(bo, "quiz stop")
    second = suggested(await guild.slash(bo, "interview pair"))
    _, sheet = await begin(world, guild, ada, bo, second)
    for label in ("End early", "End it"):
        await world.press(bo, sheet, label)
    third = suggested(await world.press((ada, bo)[presser], guild.messages()[-1], "Swap roles"))
    assert len({first.id, second.id, third.id}) == 3


async def test_the_interviewer_of_an_open_design_has_the_facts_to_give(world, guild, ada, bo, linear):
    first, second, *_ = linear.steps
    fact = Fact(ask="How many users?", terms=["users"], answer="Nine thousand.")
    asking = replace(first, stage="requirements", rubric=replace(first.rubric, facts=(fact,)))
    steps = (asking, replace(second, stage="estimate", story="It serves nine thousand users."))
    world.library = replace(world.library, scenarios={linear.id: replace(linear, steps=steps)})
    await world.restart()
    view, sheet = await begin(world, guild, ada, bo, linear)
    assert sees(await world.press(bo, sheet, "If they ask"), fact.answer) and not sees(view, fact.answer)
    for label in ("Back to the points", "Next step"):
        await world.press(bo, sheet, label)
    assert sees(view, steps[1].story) and sees(sheet, steps[1].story)
