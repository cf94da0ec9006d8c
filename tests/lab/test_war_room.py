import pytest

from bot.cluster.session import expert_key
from bot.games import get_game
from bot.modes.lab.war_room.rooms import RoomPlan
from tests.support.labs import LAB, files_of, propose, recorded, run_in_room
from tests.support.world import labels

pytestmark = pytest.mark.slow


async def room(guild):
    game = await guild.world.store.read(get_game, (await guild.latest()).game_id)
    return game, RoomPlan.from_stored(game.plan)


async def test_a_channel_solves_an_incident_and_its_votes_count_for_nothing_else(world, guild, ada):
    await guild.slash(ada, "lab group", lab=LAB)
    _, plan = await room(guild)
    for line in expert_key(world.library.labs[LAB], plan.run.seed)[1]:
        if (await room(guild))[0].state == "running":
            await run_in_room(guild, ada, line)
    game, plan = await room(guild)
    assert game.ending == "finished" and plan.view.solved
    *turns, debrief = guild.messages()
    assert len(turns) == 2 * len(plan.run.commands) and "Our path" in labels(debrief)
    assert not any(labels(each) for each in turns[::2])
    assert (await world.press(guild.member("bo"), debrief, "Expert's path")).private
    assert not await recorded(world) and not any((await guild.export()).values())


async def test_a_proposal_gets_a_letter_and_can_be_outvoted(world, guild, ada):
    bo, cy = guild.member("bo"), guild.member("cy")
    await guild.slash(ada, "lab group", lab=LAB)
    await propose(guild, ada, "echo first")
    await propose(guild, ada, "echo a second of mine")
    await propose(guild, bo, "seq 100")
    vote = await guild.latest()
    assert [each.text for each in vote.question.options[-2:]] == ["echo first", "seq 100"]
    assert len(guild.card(vote).reactions) == len(vote.question.options) and len(guild.messages()) == 1
    await guild.react(cy, vote, vote.question.letters[-1])
    await world.advance(seconds=46)
    assert (await room(guild))[1].run.commands == ("seq 100",)
    assert files_of(world, guild.messages()[1])[0].endswith("99\n100\n")


async def test_votes_cast_while_the_bot_was_down_are_read(world, guild, ada):
    await guild.slash(ada, "lab group", lab=LAB)
    vote = await guild.latest()
    async with world.downtime():
        await guild.react(ada, vote, "B")
        await world.advance(minutes=2)
    assert (await room(guild))[1].run.commands == (vote.question.option("B").text,)
    assert len(guild.messages()) == 3


async def test_a_line_that_was_chosen_before_a_crash_runs_once(world, guild, ada):
    await guild.slash(ada, "lab group", lab=LAB)
    del world.client.delivery.jobs["war-room"]
    await run_in_room(guild, ada, "sinfo")
    assert len(guild.messages()) == 1
    await world.restart()
    await world.restart()
    assert (await room(guild))[1].run.commands == ("sinfo",) and len(guild.messages()) == 3


async def test_a_room_with_no_caller_ends_quietly_if_nobody_comes(world, guild, ada):
    start = world.coach.war_rooms.start_unattended
    assert await world.store.write(start, guild.id, guild.channel.id, world.now, "no-such-lab")
    assert not await world.store.write(start, guild.id, guild.channel.id, world.now)
    await world.settle()
    await world.press(ada, guild.messages()[0], "Stop")
    for minute in range(1, 7):
        await world.advance(minutes=1)
        assert (await room(guild))[0].state == ("running" if minute < 5 else "ended")
    (card,) = guild.messages()
    assert not labels(card)


async def test_the_rules_on_who_starts_games_and_where_hold(world, guild, ada):
    eve, other = guild.member("eve"), guild.guild.create_text_channel("other")
    await guild.slash(guild.organiser, "bar", member=eve)
    await guild.slash(guild.organiser, "setup channels", add=guild.channel)
    await guild.slash(eve, "lab group")
    await guild.slash(ada, "lab group", channel_used=other)
    await guild.slash(ada, "lab group", lab="sandbox")
    assert not await guild.rounds()
    await guild.slash(ada, "lab group")
    await guild.slash(guild.organiser, "lab group")
    assert len(await guild.rounds()) == 1
    assert not (await world.press(eve, guild.messages()[0], "Propose a command")).result.modal


async def test_stopping_runs_nothing_more_and_posts_the_debrief(world, guild, ada):
    await guild.slash(ada, "lab group", lab=LAB)
    await run_in_room(guild, ada, "sinfo")
    await guild.react(ada, await guild.latest(), "A")
    await guild.slash(ada, "quiz stop")
    game, plan = await room(guild)
    assert (game.ending, plan.run.commands) == ("stopped", ("sinfo",))
    assert "Expert's path" in labels(guild.messages()[-1]) and not await recorded(world)
