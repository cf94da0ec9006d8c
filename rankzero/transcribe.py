"""`rankzero transcribe`: hear a recording as the bot would."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.errors import CoachError
from rankzero.output import AsJson, print_json

if TYPE_CHECKING:
    from bot.settings import Settings


def transcribe(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="Audio of up to five minutes.")],
    step: Annotated[str | None, typer.Option(metavar="SCENARIO/STEP", help="Expect this step's jargon.")] = None,
    as_json: AsJson = False,
) -> None:
    """Print the words of a recording. Needs the `speech` extra."""
    import asyncio

    from bot.settings import read_settings
    from bot.speech.audio import check_limits
    from bot.speech.listening import NEEDS_EXTRA, has_extra, listener_from
    from bot.speech.whisper import SpeechModelError

    if not has_extra():
        raise CoachError(NEEDS_EXTRA)
    settings = read_settings()
    if not (listener := listener_from(settings)):
        raise CoachError("Speech is turned off. Unset RANKZERO_SPEECH_MODEL, or set it to a model.")
    check_limits(file.stat().st_size)
    prompt = _prompt(settings, step) if step else ""
    try:
        samples = asyncio.run(listener.decode(file.read_bytes()))
        transcript = asyncio.run(listener.transcribe(samples, prompt))
    except SpeechModelError as error:
        raise CoachError(str(error)) from None
    finally:
        listener.stop()
    if as_json:
        delivery = {"words_a_minute": transcript.words_a_minute, "long_pauses": transcript.long_pauses}
        print_json({"text": transcript.text, "seconds": round(transcript.seconds, 2), **delivery})
    else:
        typer.echo(transcript.text)


def _prompt(settings: Settings, name: str) -> str:
    from bot.content.banks import load_library
    from bot.speech.vocabulary import prompt_for

    library = load_library(settings.bank_folders)
    step = library.step(name)
    scenario = next(each for each in library.scenarios.values() if step in each.steps)
    return prompt_for(library, scenario, step)
