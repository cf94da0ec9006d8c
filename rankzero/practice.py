"""`rankzero practice`."""

from __future__ import annotations

import io
import sys
from typing import Annotated

import typer


def practice(
    topic: Annotated[str, typer.Argument(help="A topic or a tag. Default: all of them.", show_default=False)] = "",
    questions: Annotated[int, typer.Option(min=1, help="How many to ask.")] = 5,
) -> None:
    """Practise in the terminal: reviews that are due, then your weakest topics, then new questions."""
    from bot.settings import read_settings
    from rankzero.sitting import sit

    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    sit(read_settings(), topic, questions)
