"""What the commands that start a live game share."""

import discord
from discord import app_commands

from bot.errors import CoachError
from bot.modes.quiz.asking import QuizPlan
from bot.screens.templating import plural
from cogs.connection import CoachClient
from cogs.delivery.access import NOT_IN_THREAD, check_present, obstacle
from cogs.feature import Feature
from cogs.replies import reply

Seconds = app_commands.Range[int, 5, 600]
SECONDS_HELP = "Time for each question. Default: its reading time plus 20 seconds"


def check_can_post(interaction: discord.Interaction) -> None:
    """Commands work in places where the bot cannot post, such as a private thread that it is not in."""
    client, channel, server_id = interaction.client, interaction.channel, interaction.guild_id or 0
    assert isinstance(client, CoachClient)
    check_present(client, server_id)
    problem = obstacle(client, server_id, interaction.channel_id or 0)
    # Discord tells the bot of a private thread only once the bot can use it.
    if isinstance(channel, discord.Thread) and channel.is_private() and not channel.guild.get_thread(channel.id):
        problem = NOT_IN_THREAD
    if problem:
        raise CoachError(f"I cannot post here. {problem}.")


async def start_quiz(feature: Feature, interaction: discord.Interaction, plan: QuizPlan, seconds: int | None) -> None:
    coach, caller = feature.coach, await feature.caller(interaction)
    check_can_post(interaction)
    count = await coach.store.write(coach.quizzes.start, coach.games, caller, plan, seconds, coach.now())
    fewer = ", which is all that I have on it" if count < plan.questions else ""
    await reply(interaction, f"Starting {plural(count, 'question')} on {plan.title}{fewer}. Everyone here can join.")
