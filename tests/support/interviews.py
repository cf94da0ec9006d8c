"""Playing interviews as members do."""

from pathlib import Path

import yaml

from bot.content.banks import BankFile
from tests.support.stage import shows

LINEAR, BRANCHING = "gpu-cluster-engineer", "silent-at-step-45000"
WITHOUT_PROBES = "without-probes"


def letter_of(question, choice):
    return next(letter for letter in question.letters if question.option(letter).text == choice.text)


def shown_letter(reply, choice):
    """The letter that a private screen gives an option."""
    line = next(line for line in reply.text.splitlines() if choice.text[:60].replace("_", "") in line.replace("_", ""))
    return chr(ord("A") + ord(line[0]) - 0x1F1E6)


def weaker(step):
    return next(choice for choice in step.options if not choice.correct)


def sees(reply, passage):
    return shows(reply.message, passage)


def menu_of(reply):
    return next(each for row in reply.message.components for each in row["components"] if "options" in each)["options"]


async def type_answer(world, member, on, text, button="Answer in my own words"):
    return await world.submit(member, await world.press(member, on, button), text=text)


async def answer_probes(world, member, screen, step, *, right=True):
    """Answer each closed follow-up on the screen, and return the points that were probed."""
    probed = []
    while "Not sure" in screen.labels:
        point = next(each for each in step.rubric.points if each.probe and sees(screen, each.probe.ask))
        wanted = point.probe.right if right else point.probe.wrong[0]
        line = next(each for each in screen.text.splitlines() if each[2:].replace("\\", "") == wanted)
        screen = await world.press(member, screen, chr(ord("A") + ord(line[0]) - 0x1F1E6))
        probed.append(point)
    return probed


async def choose_option(world, member, screen, choice):
    if "Show the options" in screen.labels:
        screen = await world.press(member, screen, "Show the options")
    return await world.press(member, screen, shown_letter(screen, choice))


def sample_scenario():
    file = Path(__file__).parents[1] / "interview" / "sample.yaml"
    return BankFile.from_written(yaml.safe_load(file.read_text())).scenario


def without_probes(scenario):
    """A copy whose rubrics are as the first release wrote them."""
    written = scenario.stored() | {"id": WITHOUT_PROBES, "title": "Without probes"}
    for step in written["steps"]:
        for point in step["rubric"]["points"]:
            point["probe"] = None
    return type(scenario).from_written(written)
