"""Small questions whose keys a test knows in advance."""

from bot.catalog import save_server_questions
from bot.content.questions import LETTERS, Option, Question


def question(name="one", key="A", *, topic="test", options=4, **fields):
    written = {
        "prompt": f"What is {name}?",
        "explanation": f"Because of {name}.",
        "options": [
            Option(text=f"{name} {each}", correct=each in key, why=f"why {each}") for each in LETTERS[:options]
        ],
    }
    return Question.from_written({"id": f"{topic}/{name}", "topic": topic, "keep_order": True} | written | fields)


async def stock(guild, *questions):
    """Give a server questions of its own."""
    await guild.world.store.write(save_server_questions, guild.id, questions)
