"""`rankzero learn`."""

from typing import Annotated

import typer


def learn(
    lesson: Annotated[str, typer.Argument(help="A lesson's id. Default: the map.", show_default=False)] = "",
) -> None:
    """Take a lesson in the terminal."""
    from bot.screens.links import OpenLesson, ShowCourse
    from bot.settings import read_settings
    from rankzero.playing import play

    play(read_settings(), OpenLesson(lesson) if lesson else ShowCourse())
