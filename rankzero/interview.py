"""`rankzero interview`."""

from __future__ import annotations

from typing import Annotated

import typer


def interview(
    scenario: Annotated[str, typer.Argument(help="An id or a title. Default: choose one.", show_default=False)] = "",
) -> None:
    """Take a solo interview in the terminal. Run it again to continue where you stopped."""
    from bot.screens.links import StartSolo
    from bot.settings import read_settings
    from rankzero.playing import play

    play(read_settings(), StartSolo(scenario))
