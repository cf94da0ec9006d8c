from datetime import timedelta
from random import Random

import pytest

from bot.content.tracks import TRACKS
from bot.errors import CoachError
from bot.goals.postings import read_posting
from bot.goals.rows import goal_of, set_goal
from bot.home.places import PLACES
from bot.home.plan import plan_for
from bot.modes.practice.answering import answer
from bot.modes.practice.judging import Outcome
from bot.modes.practice.turns import Turn
from bot.modes.stories.actions import SaveStory
from bot.readiness.learners import finish_lesson
from bot.sessions import Visit
from tests.support.organising import send_form
from tests.support.practising import answer_all, main_label, overview_of
from tests.support.replaying import controls

POSTING = """Senior HPC Engineer
About us: we value curiosity, and our team has experience in many fields.
What you will do
* Operate Slurm and Kubernetes clusters of H100 nodes, and be on-call for them.
* Debug InfiniBand fabrics, RoCE and NCCL.
* Write tools in Rust.
Requirements:
* 5+ years of experience with Linux
* Working knowledge of FPGA toolchains
* Excellent communication skills
"""


async def welcomed(world, member):
    """In the bot's DM, up to the offer of a placement."""
    screen = await world.replied(await member.slash("start"))
    screen = await world.select(
        member, screen, ["cluster-operator"], custom_id=controls(screen)["Choose a role or an exam"]
    )
    return await send_form(world, member, await world.press(member, screen, "Set a date"), date="in 8 weeks")


@pytest.mark.parametrize("right", [True, False])
@pytest.mark.slow
async def test_the_placement_adapts_and_sets_where_the_course_starts(world, ada, right):
    screen = await world.press(ada.user, await welcomed(world, ada.user), "Find my level")
    asked = [each.question for each in await answer_all(world, ada.user, screen, right=right)]
    learner = (await overview_of(world, ada)).learner
    assert "Placement finished" in screen and f"{12 * right} of 12" in screen
    assert len({each.id for each in asked}) == 12 and asked[0].difficulty == "medium"
    assert {each.topic for each in asked} <= set(TRACKS["cluster-operator"].weights) and len(
        {each.topic for each in asked}
    ) > 6
    assert asked[-1].difficulty == learner.overall.level == ("hard" if right else "easy")
    assert ("processes" in learner.known) == right
    assert all(each.verdict != "ready" for each in learner.areas.values()), "twelve answers cannot show that"


@pytest.mark.slow
async def test_the_main_button_leads_through_a_day_that_keeps_to_its_minutes(world, ada):
    member = ada.user
    screen = await world.press(member, await welcomed(world, member), "Start from the basics")
    lesson, asked = (await overview_of(world, ada)).day.next_lesson, []
    assert not lesson.needs
    while (await overview_of(world, ada)).day.to_do:
        await world.press(member, screen, main_label(screen))
        while "Terms" in screen.labels and "Skip" not in screen.labels:
            await world.press(member, screen, "Check yourself" if "Check yourself" in screen.labels else "Next")
        asked += await answer_all(world, member, screen)
        screen = await world.replied(await member.slash("start"))
    day = (await overview_of(world, ada)).day
    assert [each.question.id for each in asked[:3]] == list(lesson.checks) and lesson in day.done.lessons
    assert 28 <= day.done.minutes <= 30
    assert day.next_lesson != lesson and day.next_lesson.title in screen and lesson.title in screen


@pytest.mark.slow
async def test_every_entry_of_the_menu_opens(world, guild, ada):
    await guild.slash(ada, "goal", minutes=20)
    for place in PLACES:
        await world.advance(seconds=10)
        home = await guild.slash(ada, "start")
        before = home.text
        assert (await world.select(ada, home, [place])).text != before, place


@pytest.mark.slow
async def test_the_menu_opens_for_a_member_with_no_goal_and_gives_them_none(world, guild, ada):
    for place in [each for each in PLACES if each != "goal"]:
        await world.advance(seconds=10)
        welcome = await guild.slash(ada, "start")
        shown = await world.select(ada, welcome, [place], custom_id=controls(welcome)["Something else"])
        assert not shown.refused and "Just practise" not in shown.labels, place
    assert not await world.store.read(goal_of, ada.id)


@pytest.mark.parametrize(
    ("track", "minutes"), [("ncp-aio", 10), pytest.param("ml-engineer-exam", 60, marks=pytest.mark.slow)]
)
@pytest.mark.slow
async def test_a_week_keeps_to_its_minutes_its_prerequisites_and_its_promise(world, track, minutes):
    planner, practice, random = world.coach.planner, world.coach.practice.practice, Random(3)

    def study(db, visit):
        while to_do := (overview := planner.overview(db, visit)).day.to_do:
            action = to_do[0].action
            if to_do[0].kind == "lesson":
                assert set(overview.day.next_lesson.needs) <= set(overview.learner.known)
                turn = practice.start(db, visit, "lesson", action.lesson_id, 3)
                finish_lesson(db, 7, action.lesson_id, visit.now)
            else:
                turn = practice.start(db, visit, action.focus, action.subject, action.limit)
            while isinstance(turn, Turn):
                answer(db, visit, turn.token, Outcome(right=random.random() < 0.7))
                turn = practice.next(db, visit, turn.token)
        return overview

    await world.store.write(set_goal, 7, None, world.now, day="in 7 days", track=track, minutes=minutes)
    first = await world.store.read(planner.overview, Visit(7, 0, world.now))
    for day in range(7):
        last = await world.store.write(study, Visit(7, 0, world.now + timedelta(days=day)))
        assert minutes - 2 <= last.day.done.minutes <= minutes + 1
    promised, reached = (
        plan_for(first.goal, first.state, first.learner, 7),
        plan_for(last.goal, last.state, last.learner, 0),
    )
    assert reached.questions_reached >= 0.9 * promised.questions_reached
    assert reached.lessons_reached >= 0.9 * promised.lessons_reached


async def test_a_posting_weighs_the_plan_and_lists_what_we_do_not_teach(world, guild, ada):
    form = await world.press(ada, await guild.slash(ada, "start"), "Paste a job posting")
    screen = await world.submit(ada, form, text=POSTING)
    track = (await world.store.read(goal_of, ada.id)).track
    assert list(track.weights)[:2] == ["networking", "orchestration"] and not {"mlops", "serving"} & set(track.weights)
    assert track.gaps == ("Rust", "Working knowledge of FPGA toolchains") and "FPGA" in screen
    await guild.slash(ada, "goal", track="ncp-aii")
    assert (await world.store.read(goal_of, ada.id)).track is TRACKS["ncp-aii"]


@pytest.mark.parametrize("text", ["We are a bakery, and need a pastry chef.", "Slurm " * 1_000])
def test_a_posting_with_none_of_our_subjects_or_past_the_limit_is_refused(text):
    with pytest.raises(CoachError):
        read_posting(text, [])


def test_writing_kernels_is_a_gap_in_a_posting_as_it_is_in_a_role(library):
    assert read_posting("Write CUDA kernels for inference.", library.glossary).gaps == ("CUDA kernels",)


def test_a_requirement_that_names_a_term_of_the_glossary_is_no_gap(library):
    text = "Run our Slurm clusters.\nExperience tuning PFC.\nExperience with loyalty token schemes."
    assert read_posting(text, library.glossary).gaps == ("Experience with loyalty token schemes",)


async def test_a_story_comes_on_a_day_with_no_interview_or_lab_and_holds_neither_back(world, ada):
    async def kinds_to_do():
        return {task.kind for task in (await overview_of(world, ada)).day.to_do} & {"interview", "lab", "story"}

    await world.store.write(set_goal, ada.id, None, world.now, track="gpu-cluster", minutes=60)
    for lesson_id in list(world.library.lessons)[:3]:
        await world.store.write(finish_lesson, ada.id, lesson_id, world.now - timedelta(days=1))
    (practical,) = await kinds_to_do()
    await world.store.write(set_goal, ada.id, None, world.now, minutes=8)
    assert await kinds_to_do() == {"story"} != {practical}
    await world.coach.respond(Visit(ada.id, 0, world.now), SaveStory("hardest-bug", text="I found it."))
    await world.store.write(set_goal, ada.id, None, world.now, minutes=60)
    assert await kinds_to_do() == {practical}
