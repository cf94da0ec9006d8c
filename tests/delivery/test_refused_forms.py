"""Whatever form is refused, it opens again as it was filled in."""

import pytest

from bot.goals.rows import goal_of
from bot.store.tables.interviews import sittings
from bot.store.tables.organising import refused_forms
from tests.support.interviews import LINEAR
from tests.support.organising import filled_in, send_form
from tests.support.postgres import both_databases

AGAIN = "Open the form again"


def shape(opened):
    """A form without what its blanks hold."""
    parts = opened.result.modal["components"]
    return [(each.get("content"), each.get("label"), each.get("component", {}).get("max_length")) for each in parts]


@pytest.mark.parametrize(
    ("command", "options", "label", "typed"),
    [
        ("goal", {"minutes": 20}, "Change goal", {"date": "in 6 weeks", "minutes": "lots", "timezone": "Oslo"}),
        ("start", {}, "Paste a job posting", {"text": "We bake bread."}),
        ("drill", {}, "Type an estimate", {"text": "1 or 2"}),
    ],
)
async def test_a_refused_form_opens_again(world, guild, command, options, label, typed):
    ada = guild.member("ada")
    opened = await world.press(ada, await guild.slash(ada, command, **options), label)
    refused = await world.submit(ada, opened, **typed)
    assert refused.refused
    await world.restart()
    reopened = await world.press(ada, refused, AGAIN)
    assert filled_in(reopened) == typed and shape(reopened) == shape(opened)


@both_databases
async def test_a_form_that_was_opened_before_a_restart_is_mended_and_then_forgotten(world, guild):
    ada = guild.member("ada")
    opened = await world.press(ada, await guild.slash(ada, "goal", minutes=20), "Change goal")
    await world.restart()
    refused = await send_form(world, ada, opened, date="in 6 weeks", minutes="lots")
    other = await world.press(ada, await guild.slash(ada, "goal"), "Paste a job posting")
    assert not (
        await world.submit(ada, other, text="Run Slurm, Kubernetes, InfiniBand and NCCL on Linux GPU nodes.")
    ).refused
    reopened = await world.press(ada, refused, AGAIN)
    assert filled_in(reopened)["date"] == "in 6 weeks"
    assert not (await send_form(world, ada, reopened, minutes="45")).refused
    assert (await world.store.read(goal_of, ada.id)).minutes == 45
    assert not await world.store.read(lambda db: db.execute(refused_forms.select()).all())


async def test_an_interview_answer_that_has_no_place_left_is_given_back(world, guild):
    ada = guild.member("ada")
    step = await guild.slash(ada, "interview solo", scenario=LINEAR)
    opened = await world.press(ada, step, step.labels[0])
    await world.store.write(lambda db: db.execute(sittings.update().values(member_id=1)))
    refused = await world.submit(ada, opened, text="Check the slowest rank")
    assert refused.refused and "Check the slowest rank" in refused
    assert filled_in(await world.press(ada, refused, AGAIN)) == {"text": "Check the slowest rank"}
