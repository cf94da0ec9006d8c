from datetime import datetime, timedelta

import pytest
from sqlalchemy import select

from bot.catalog import Catalog
from bot.modes.interview.listing import answers_seen, kept_for_pairs
from bot.screens.links import StartSolo
from bot.sessions import Visit
from bot.store.tables.interviews import pairs
from bot.together.pairing.matches import find_matches
from bot.together.pairing.members import Joiner, join, use_channel
from bot.together.pairing.scheduling import carry_out, leave, plan_pairs
from tests.support.history import tables_naming
from tests.support.postgres import both_databases
from tests.support.stage import text_of
from tests.support.together import EVENINGS, TUESDAY_EVENING, TUESDAY_MORNING, direct_messages, join_pairs
from tests.support.world import labels


async def joined(guild, *names):
    members = [guild.member(name) for name in names]
    world = guild.world
    await world.store.write(use_channel, guild.id, guild.channel.id)
    for member in members:
        await world.store.write(join, Joiner(guild.id, member.id, member.name, EVENINGS), world.now)
    return members


async def couples(world):
    return [set(each.scenarios) for each in await world.store.read(find_matches)]


async def invitations(world):
    return await world.store.read(lambda db: db.scalars(select(pairs.c.scenario_id)).all())


async def test_two_are_paired_across_zones_told_once_and_start_from_the_message(world, guild, ada):
    bob, night = guild.member("bob"), guild.member("cy")
    await join_pairs(guild, ada, TUESDAY_EVENING, "Tokyo")
    await join_pairs(guild, bob, TUESDAY_MORNING, "Berlin")
    await join_pairs(guild, night, TUESDAY_EVENING)
    await world.restart(hours=1)
    await world.restart(days=1)
    (match,) = await world.store.read(find_matches)
    assert set(match.scenarios) == {ada.id, bob.id} and len(set(match.scenarios.values()) - {""}) == 2
    assert match.meet_at == datetime.fromisoformat("2027-02-02T09:00Z") and not guild.messages()
    (told,), (other,), (alone,) = (direct_messages(world, each) for each in (ada, bob, night))
    assert "ada asks me" in labels(other) and labels(alone) == ["My times", "Leave the pairs"]

    # She meets her scenario by herself before they start.
    await guild.slash(ada, "interview solo", scenario=match.scenarios[ada.id])
    seen = await world.store.read(answers_seen, ada.id)
    await world.press(ada.user, told, "bob asks me")
    await world.press(bob.user, other, "I ask ada")
    (asked,) = await invitations(world)
    assert asked not in {*seen, match.scenarios[bob.id]}
    assert "End early" in (await world.press(bob, guild.messages()[0], "Accept")).labels


async def test_a_pairs_scenarios_are_not_suggested_until_the_week_is_over(world, guild):
    ada, _ = await joined(guild, "ada", "bob")
    await world.advance(hours=1)
    (match,) = await world.store.read(find_matches)
    given, coach, visit = set(match.scenarios.values()), world.client.coach, Visit(ada.id, guild.id, world.now)
    _, (suggested, *_) = (await coach.respond(visit, StartSolo())).rows
    assert suggested.action.scenario_id not in given
    planned = {task.action for task in await world.store.read(coach.planner.offered, visit)}
    assert suggested.action in planned and not planned & set(map(StartSolo, given))
    assert await world.store.read(kept_for_pairs, ada.id, world.now + timedelta(days=6)) == given
    assert not await world.store.read(kept_for_pairs, ada.id, world.now + timedelta(days=8))


@pytest.mark.slow
async def test_each_week_brings_a_new_partner_and_downtime_no_backlog(world, guild):
    members = await joined(guild, "ada", "bob", "cy", "di")
    await world.advance(hours=1)
    await world.advance(weeks=1)
    await world.restart(weeks=3)
    made = await couples(world)
    assert len(made) == len(set(map(frozenset, made))) == 6
    assert [len(direct_messages(world, each)) for each in members] == [3] * 4


@both_databases
async def test_an_odd_member_is_a_second_partner_and_a_plan_is_carried_out_once(store, library):
    before, now = (datetime.fromisoformat(f"2027-02-01T0{hour}:00Z") for hour in (8, 9))
    await store.write(use_channel, 1, 2)
    for member_id in (10**17 + each for each in range(3)):
        await store.write(join, Joiner(1, member_id, "", EVENINGS), before)
    plan = await store.read(plan_pairs, Catalog(library), 1, now)
    first, second = plan.made
    assert len({*first.scenarios, *second.scenarios}) == 3 and first.meet_at != second.meet_at
    assert len({*first.scenarios.values(), *second.scenarios.values()}) == 4
    (leaver,) = second.scenarios.keys() - first.scenarios.keys()
    await store.write(leave, 1, leaver, now)
    for _ in range(2):
        await store.write(carry_out, plan, now)
    assert await store.read(find_matches) == [first] and not await tables_naming(store, leaver)


@pytest.mark.slow
async def test_closed_direct_messages_bring_one_call_in_the_channel(world, guild):
    ada, bob = await joined(guild, "ada", "bob")
    world.env.inject_error("POST", "/users/@me/channels", status=403, code=50007, message="Cannot send messages")
    await world.advance(hours=1)
    await world.restart(days=1)
    (call,) = guild.messages()
    closed, partner = (bob, ada) if direct_messages(world, ada) else (ada, bob)
    assert call.content == f"<@{closed.id}>" and partner.name not in text_of(call)
    assert f"{partner.name} asks me" in (await world.press(closed, call, "See it privately")).labels


@pytest.mark.slow
async def test_whoever_loses_a_partner_is_told_and_paired_again(world, guild):
    ada, bob = await joined(guild, "ada", "bob")
    await world.advance(hours=1)
    (stale,) = direct_messages(world, ada)
    (cy,) = await joined(guild, "cy")
    await world.press(bob.user, direct_messages(world, bob)[0], "Leave the pairs")
    assert await couples(world) == [{ada.id, cy.id}] and "cy asks me" in labels(direct_messages(world, ada)[1])
    await world.press(ada.user, stale, "bob asks me")
    assert not await invitations(world)

    asking = await world.press(cy, await guild.slash(cy, "privacy"), "Forget me…")
    await world.press(cy, asking, "Delete everything")
    assert not await tables_naming(world.store, cy.id) and not await couples(world)
    assert [len(direct_messages(world, each)) for each in (ada, bob, cy)] == [3, 1, 1]


@pytest.mark.slow
async def test_the_departed_and_the_barred_are_left_out(world, guild):
    ada, bob, gone, barred = await joined(guild, "ada", "bob", "cy", "di")
    guild.guild.remove_member(gone)
    await guild.slash(guild.organiser, "bar", member=barred)
    await world.advance(hours=1)
    assert await couples(world) == [{ada.id, bob.id}]
    assert not direct_messages(world, gone) and not direct_messages(world, barred)
    assert "pairing_members" not in await tables_naming(world.store, gone.id)
