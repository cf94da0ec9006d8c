"""Spoken answers: words misheard, and the time and memory of a minute. Needs the `speech` and `voices` extras."""

from __future__ import annotations

import json
import re
import time
from functools import partial
from importlib.util import find_spec
from itertools import cycle
from pathlib import Path

from benchmarks.support.figures import Figure
from bot.content.banks import Library, load_library
from bot.settings import read_settings
from bot.speech.audio import BYTES_A_SECOND, decode
from bot.speech.listening import Listener, has_extra
from bot.speech.vocabulary import prompt_for
from bot.speech.whisper import Whisper
from bot.workers import Worker

HELD_OUT = Path(__file__).resolve().parents[1] / "tests" / "grading" / "answers" / "held_out.json"


def jargon_in(text: str, library: Library) -> list[str]:
    return [each.term for each in library.glossary if each.position_in(text) is not None]


def fullest_of_jargon(library: Library, count: int) -> list[dict]:
    """Of the answers in sentences: the stuffed ones are lists of terms."""
    answers = [each for each in json.loads(HELD_OUT.read_bytes()) if each["kind"] != "stuffed"]
    return sorted(answers, key=lambda each: -len(jargon_in(each["text"], library)))[:count]


def prompt_of(answer: dict, library: Library) -> str:
    return prompt_for(library, library.scenarios[answer["step"].split("/")[0]], library.step(answer["step"]))


def accuracy(name: str, said: list[str], heard: list[str], library: Library, at_most: float | None) -> list[Figure]:
    """Whisper's own normaliser evens out case, punctuation and the writing of numbers."""
    import jiwer
    from whisper_normalizer.english import EnglishTextNormalizer

    from tests.support.voices import in_words

    normalise = EnglishTextNormalizer()
    said_words, heard_words = ([normalise(in_words(each)) for each in texts] for texts in (said, heard))
    errors = jiwer.process_words(said_words, heard_words)
    detail = f"{len(said)} answers, {len(' '.join(said_words).split())} words, {errors.insertions} inserted"
    lost = [
        _letters(term) not in _letters(transcript)
        for text, transcript in zip(said, heard, strict=True)
        for term in jargon_in(text, library)
        if _letters(term) in _letters(text)
    ]
    return [
        Figure(f"Word error rate, {name}", 100 * errors.wer, "%", at_most, detail),
        Figure(f"Glossary terms misheard, {name}", 100 * sum(lost) / len(lost), "%", detail=f"of {len(lost)}"),
    ]


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


def cost_of(model: Whisper, samples: bytes, prompt: str) -> tuple[float, float]:
    """In a new worker: the CPU seconds, loading included, and the peak of its resident MiB."""
    model.transcribe(samples, prompt)
    peak = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    return time.process_time(), int(peak[1]) / 1024


async def measure(quick: bool) -> list[Figure]:
    if not (has_extra() and find_spec("piper")):
        print("  Skipped: the extras are not installed.")
        return []
    from tests.support.voices import VOICES, speak, voice_message

    library, listener = load_library(), Listener(Whisper(read_settings().speech_model))
    answers = fullest_of_jargon(library, 6 if quick else 24)
    said, prompts = [each["text"] for each in answers], [prompt_of(each, library) for each in answers]
    sounds = [decode(voice_message(speak(text, voice))) for text, voice in zip(said, cycle(VOICES))]
    prompted = [(await listener.transcribe(*each)).text for each in zip(sounds, prompts, strict=True)]
    plain = [(await listener.transcribe(each)).text for each in sounds]
    listener.stop()
    minute = b"".join(sounds)[: 60 * BYTES_A_SECOND]
    seconds, memory = await Worker(600, "Too slow.").run(partial(cost_of, listener.model, minute, prompts[0]))
    return [
        *accuracy("with the step's prompt", said, prompted, library, at_most=15),
        *accuracy("with no prompt", said, plain, library, at_most=None),
        Figure("CPU time for a minute of speech, from a cold start", seconds, "s", detail=listener.model.name),
        Figure("Peak memory of the worker", memory, "MiB"),
    ]
