"""Reading and answering the practice question that a member has in front of them."""

from sqlalchemy import select

from bot.attempts import record_attempt
from bot.modes.practice.turns import TURNS
from bot.outbox import NO_SERVER
from bot.sessions import Visit
from bot.store.tables.coaching import practice_turns
from tests.support.world import wrong


async def turn_of(world, member):
    """The member's latest turn of practice."""

    def latest(db):
        own = select(practice_turns).where(practice_turns.c.member_id == member.id)
        return TURNS.load(db, db.execute(own.order_by(practice_turns.c.serial.desc())).mappings().first())

    return await world.store.read(latest)


async def asked(world, member):
    return (await turn_of(world, member)).exercise


async def outcome_of(world, member):
    return (await turn_of(world, member)).outcome


async def type_in(world, member, screen, text):
    label = next(each for each in screen.labels if each.startswith(("Type", "Fill")))
    return await world.submit(member, await world.press(member, screen, label), text=text)


async def respond(world, member, screen, *, right=True):
    question = (await asked(world, member)).question
    if not question.options:
        screen = await type_in(world, member, screen, question.answers[0] if right else "no idea at all")
        # Words for a rubric's point are followed by its probe.
        if not (question := (await asked(world, member)).question).options:
            return screen
    letters = question.key if right else wrong(question)
    return await (world.select(member, screen, letters) if len(letters) > 1 else world.press(member, screen, letters))


async def answered(world, member, question, *, correct, mode="practice", part=""):
    """An attempt made elsewhere."""
    await world.store.write(record_attempt, member.id, mode, question, world.now, correct=correct, part=part)


async def overview_of(world, member):
    return await world.store.read(world.coach.planner.overview, Visit(member.id, NO_SERVER, world.now))


def main_label(screen):
    """Of the button that the screen highlights."""
    return next(
        each["label"] for row in screen.message.components for each in row["components"] if each.get("style") == 1
    )


async def answer_all(world, member, screen, *, right=True):
    """Answer until the run ends, and return what was asked."""
    exercises = []
    while "Skip" in screen.labels:
        exercises.append(await asked(world, member))
        await world.advance(seconds=20)
        await respond(world, member, screen, right=right)
        await world.press(member, screen, screen.labels[0])
    return exercises
