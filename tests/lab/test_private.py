import asyncio
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.cluster.session import expert_key
from bot.modes.lab import replaying
from bot.modes.lab.actions import RunLine
from bot.modes.lab.offers import labs_for
from bot.modes.lab.rows import update_lab
from bot.modes.lab.views import LabRun
from bot.sessions import Visit
from tests.support.labs import LAB, current_lab, expert_lines, files_of, recorded, solve
from tests.support.questions import question, stock
from tests.support.replaying import controls, press_id


async def test_a_lab_is_solved_by_taps_alone_and_recorded_once(world, guild, ada):
    shown = await guild.slash(ada, "lab start")
    begun = await current_lab(world, ada)
    assert shown.private and begun.lab_id == LAB
    await world.press(ada, shown, "Try 1")
    await world.press(ada, shown, "Hint")
    _, cause, node, *_ = next(line for line in await expert_lines(world, ada) if line.startswith("diagnose")).split()
    await world.press(ada, shown, "Name the cause")
    await world.select(ada, shown, [cause])
    await world.select(ada, shown, [node], custom_id=list(controls(shown).values())[1])
    await world.press(ada, shown, "Try 1")
    await guild.slash(ada, "sh", command="sleep 60")
    session = await current_lab(world, ada)
    assert session.run.commands[:2] == (begun.view.suggestions[0], "hint") and session.view.solved
    await world.press(ada, shown, "Debrief")
    assert node in shown and {"Lesson", "Your path", "Expert's path"} <= set(shown.labels)
    assert await recorded(world) == [(ada.id, "lab", f"lab/{LAB}", True)]
    tasks = await world.store.read(world.coach.planner.offered, Visit(ada.id, guild.id, world.now))
    assert [each.kind for each in tasks if each.done_at] == ["lab"]


async def test_a_late_or_foreign_press_runs_nothing(world, guild, ada):
    tap = controls(await guild.slash(ada, "lab start"))["Try 1"]
    for member in (guild.member("bo"), ada, ada):
        await press_id(world, member, guild, tap)
    assert (await current_lab(world, ada)).step == 1


async def test_lines_sent_at_once_all_run_in_order(world, guild, ada):
    await guild.slash(ada, "lab start", lab="sandbox")
    lines, visit = [f"echo {each}" for each in range(5)], Visit(ada.id, guild.id, world.now)
    await asyncio.gather(*(world.coach.respond(visit, RunLine(line=line)) for line in lines))
    assert (await current_lab(world, ada)).run.commands == tuple(lines)


async def test_a_lab_goes_on_after_a_restart_and_in_a_dm(world, guild, ada):
    await guild.slash(ada, "lab start", lab="sandbox")
    node = (await current_lab(world, ada)).view.nodes[0]
    await guild.slash(ada, "sh", command=f"ssh {node}")
    await guild.slash(ada, "sh", command="kept=41")
    await world.restart(days=2)
    await world.replied(await ada.user.slash("sh", command="echo $((kept + 1))"))
    session = await current_lab(world, ada)
    assert (session.view.host, session.view.last.rows) == (node, ("42",))
    # This process has nothing warm, so it replays from the row alone.
    assert replaying.play("cold", world.library.labs["sandbox"], session.run).view == session.view


async def test_a_quick_replay_after_a_restart_still_ends_in_the_whole_debrief(world):
    lab, run = world.library.labs[LAB], LabRun(seed=3)
    for line in expert_key(lab, 3)[1][:-1]:
        replaying.WARM.clear()
        step = replaying.play("restarted", lab, run, line, debrief=False)
        run = step.run
    assert run.looks and step.debrief == replaying.play("whole", lab, run).debrief
    assert any(move["clue"] for move in step.debrief["path"])


@pytest.mark.parametrize("change", ["digest", "removed"])
async def test_a_lab_that_an_upgrade_changed_ends_and_records_nothing(world, guild, ada, change):
    await guild.slash(ada, "lab start")
    session = await current_lab(world, ada)
    changes = {"digest": {"run": replace(session.run, digest="0")}, "removed": {"question_id": "lab/x"}}
    await world.store.write(update_lab, session, **changes[change])
    assert "upgrade" in await guild.slash(ada, "sh", command="sinfo")
    await guild.slash(ada, "lab start")
    assert (await current_lab(world, ada)).token != session.token and not await recorded(world)


async def test_long_or_wide_output_also_comes_as_a_file_and_can_be_paged(world, guild, ada):
    await guild.slash(ada, "lab start", lab="sandbox")
    assert not (await guild.slash(ada, "sh", command="echo short")).message.attachments
    wide = await guild.slash(ada, "sh", command="printf '%-60s|\\n' wide")
    assert "wide".ljust(60) + "|" in files_of(world, wide.message)[0]
    long = await guild.slash(ada, "sh", command="seq 1000 1099")
    assert "1099\n```" not in long and files_of(world, long.message)[0].endswith("1098\n1099\n")
    await world.press(ada, long, "Show all 100 rows")
    assert "1099\n```" in await world.press(ada, long, "Next")


async def test_what_the_lab_says_after_long_output_is_still_shown(world, guild, ada):
    await guild.slash(ada, "lab start", lab="sandbox")
    shown = await guild.slash(ada, "sh", command="seq 100; frobnicate")
    (note,) = (await current_lab(world, ada)).view.last.notes
    assert "frobnicate" in note and note.rpartition("` ")[2] in shown


async def test_output_cannot_leave_its_block(world, guild, ada):
    await guild.slash(ada, "lab start", lab="sandbox")
    shown = await guild.slash(ada, "sh", command="echo '``` @everyone'")
    assert shown.message.embeds[0]["description"].count("```") == 2 and "@everyone" not in shown


async def test_completion_offers_what_was_typed_and_then_the_clusters_names(world, guild, ada):
    async def offered(typed):
        return [each["value"] for each in await ada.autocomplete(guild.channel, "sh", "command", typed)]

    assert await offered("ssh g") == ["ssh g"]
    await guild.slash(ada, "lab start")
    view = (await current_lab(world, ada)).view
    typed = f"ssh {view.nodes[0][:2]}"
    found = await offered(typed)
    assert found[0] == typed and {f"ssh {node}" for node in view.nodes} <= set(found)
    assert await offered("") == [line for line in view.suggestions if len(line) <= 100]


async def test_a_lab_stops_taking_lines_once_its_computing_is_spent_but_can_end(world, guild, ada):
    await guild.slash(ada, "lab start")
    shown = await guild.slash(ada, "sh", command="sinfo")
    session = await current_lab(world, ada)
    spent = LabRun.from_stored({**session.run.stored(), "seconds": replaying.MOST_SECONDS})
    await world.store.write(update_lab, session, run=spent)
    await guild.slash(ada, "sh", command="squeue")
    assert (await current_lab(world, ada)).step == 1
    await world.press(ada, await world.press(ada, shown, "End"), "End it")
    assert await recorded(world) == [(ada.id, "lab", f"lab/{LAB}", False)]


async def test_a_finished_lab_brings_questions_on_its_concept_due_and_another_lab_is_offered(world, guild, ada):
    concept = world.library.labs[LAB].concept
    await stock(guild, *(replace(question(name), tags=(concept,)) for name in ("one", "two", "three")))
    await guild.slash(ada, "lab start")
    await solve(guild, ada)

    async def due(**later):
        visit = Visit(ada.id, guild.id, world.now + timedelta(**later))
        return (await world.store.read(world.coach.materials.state, visit)).due()

    assert not await due(hours=1) and [concept in each.tags for each in await due(days=1)] == [True, True]
    assert len(await world.store.read(world.coach.materials.upcoming, Visit(ada.id, guild.id, world.now))) == 2
    await world.advance(days=1)
    assert "review" in (await guild.slash(ada, "practice")).text.lower()
    offers = await world.store.read(labs_for, world.coach.catalog, Visit(ada.id, guild.id, world.now))
    assert [lab.id for lab, done in offers if done] == [LAB] and offers[0][0].id != LAB


async def test_a_scripting_task_is_handed_in_by_its_form(world, guild, ada):
    lab = next(each for each in world.library.labs.values() if each.kind == "script")
    shown = await guild.slash(ada, "lab start", lab=lab.title.upper())
    answer = (await expert_lines(world, ada))[-1].removeprefix("submit ")
    for line in ("echo nothing", answer):
        assert not await recorded(world)
        await world.submit(ada, await world.press(ada, shown, "Hand in"), line=line)
    assert await recorded(world) == [(ada.id, "lab", lab.item_id, True)]
