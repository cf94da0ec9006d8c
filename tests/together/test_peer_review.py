import json

import pytest
from simcord.backend.serializers import message_payload

from bot.modes.privacy.choices import forget
from bot.modes.privacy.exporting import export_member
from bot.together.pairing.matches import unseen_scenario
from bot.together.peer_review.answers import MOST_A_DAY, find_answers
from tests.support.history import all_rows
from tests.support.interviews import LINEAR, menu_of, sees
from tests.support.together import direct_messages, feedback_on, open_together, put_up
from tests.support.world import labels

ANSWER = "I would check the **slowest** rank first, @everyone."


async def review(guild, member, card, *ticks, comment=""):
    world = guild.world
    screen = await world.press(member, card, "Review it")
    for label in ticks:
        await world.press(member, screen, label)
    await world.submit(member, await world.press(member, screen, "Comment and send"), comment=comment)
    return screen


async def stored(world):
    return str(await all_rows(world.store))


async def test_an_anonymous_answer_is_reviewed_and_its_author_shown_to_nobody(world, guild):
    author, bob, organiser = guild.member("zelda"), guild.member("bob"), guild.organiser
    await put_up(guild, author, ANSWER)
    await world.restart()
    (card,) = guild.messages()
    opened = await world.press(organiser, card, "Review it")
    assert opened.private and r"\*\*slowest" in opened and "slowest" not in str(card)
    await world.press(organiser, opened, "1")
    await review(guild, bob, card, "1", "2", "✓ 1", comment="Name the link.")
    listed = await world.press(bob, await open_together(guild, bob), "Peer review")
    shown = [message_payload(world.env.backend, each) for each in (card, opened.message, listed.message)]
    shown += [await world.store.read(export_member, bob.id, guild.id, world.now), await guild.export()]
    assert not any(each in json.dumps(shown, default=str) for each in ("zelda", str(author.id)))

    (news,) = direct_messages(world, author)
    read = await world.press(author.user, news, "Read the reviews")
    assert "**bob** ticked point 2\n> Name the link." in read and read.text.count("1 of 1") == 1, "and no unsent review"
    others = set(world.library.scenarios) - {LINEAR}
    unseen = await world.store.read(unseen_scenario, world.coach.catalog, bob.id, others, world.now)
    assert not unseen, "he has seen its rubric"


@pytest.mark.slow
async def test_withdrawing_erases_the_answer_and_its_reviews_and_closes_the_card(world, guild, ada):
    own, bob = await put_up(guild, ada, ANSWER, "With my name"), guild.member("bob")
    (card,) = guild.messages()
    reviewing = await world.press(bob, card, "Review it")
    assert "**ada answered**" in reviewing and "Take it down" not in reviewing.labels
    await review(guild, bob, card, comment="Name the link.")
    await world.press(ada, await world.press(ada, own, "Withdraw it"), "Remove it")
    await world.restart()
    (card,), (answer,) = guild.messages(), await world.store.read(find_answers)
    assert not labels(card) and not answer.text and not answer.name and "Name the link" not in await stored(world)
    assert "slowest" not in await world.press(bob, reviewing, "1")


@pytest.mark.slow
async def test_export_and_forgetting_cover_answers_and_reviews(world, guild, ada):
    await put_up(guild, ada, ANSWER, "With my name")
    (card,), bob, cy = guild.messages(), guild.member("bob"), guild.member("cy")
    for member in (bob, cy):
        await review(guild, member, card, comment=f"Said by {member.name}")
    hers, his = [(await world.store.read(export_member, each.id, guild.id, world.now))["tables"] for each in (ada, bob)]
    assert hers["shared_answers"][0]["text"] == ANSWER and his["peer_reviews"][0]["comment"] == "Said by bob"
    await forget(world.store, bob.id, world.now)
    assert "Said by bob" not in (left := await stored(world)) and "Said by cy" in left
    await forget(world.store, ada.id, world.now)
    assert "check the **slowest" not in (left := await stored(world)) and "Said by" not in left
    assert "slowest" not in await world.press(cy, card, "Review it")


@pytest.mark.slow
async def test_nothing_is_shown_or_put_up_while_a_step_of_the_scenario_is_open(world, guild, ada):
    bob, cy = guild.member("bob"), guild.member("cy")
    await put_up(guild, ada, ANSWER)
    (card,) = guild.messages()
    offer = await world.press(cy, await feedback_on(guild, cy, ANSWER), "Ask the group")
    point = world.library.scenarios[LINEAR].steps[0].rubric.points[0].text
    await guild.slash(guild.organiser, "interview start", scenario=LINEAR)
    for member in (ada, bob):
        assert not (await world.press(member, card, "Review it")).labels
    await world.press(cy, offer, "Anonymously")
    assert len(await world.store.read(find_answers)) == 1
    await guild.slash(guild.organiser, "quiz stop")
    assert sees(await world.press(bob, card, "Review it"), point)


@pytest.mark.slow
async def test_a_long_answer_comes_whole_and_an_organiser_can_take_it_down(world, guild, ada):
    text = "Check " + "*[_]* " * 600
    await put_up(guild, ada, text)
    opened = await world.press(guild.organiser, guild.messages()[0], "Review it")
    assert [each["size"] for each in opened.message.attachments] == [len(text.strip())]
    await world.press(guild.organiser, await world.press(guild.organiser, opened, "Take it down"), "Remove it")
    assert not labels(guild.messages()[0])


@pytest.mark.slow
async def test_an_answer_goes_up_once_and_reposting_has_a_limit(world, guild, ada):
    await feedback_on(guild, ada, ANSWER)
    listed = await world.press(ada, await open_together(guild, ada), "Peer review")
    for _ in range(MOST_A_DAY + 1):
        offers = [await world.select(ada, listed, [menu_of(listed)[0]["value"]]) for _ in range(2)]
        own, _ = [await world.press(ada, each, "Anonymously") for each in offers]
        if "Withdraw it" in own.labels:
            await world.press(ada, await world.press(ada, own, "Withdraw it"), "Remove it")
    assert len(guild.messages()) == MOST_A_DAY
