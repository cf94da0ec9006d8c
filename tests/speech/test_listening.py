"""Decoding, the prompt, the workers and the command, with no model."""

import asyncio
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest
from PIL import Image

from bot.errors import CoachError
from bot.settings import Settings
from bot.speech import audio
from bot.speech.listening import Listener, listener_from
from bot.speech.vocabulary import LONGEST_PROMPT, prompt_for
from rankzero.transcribe import transcribe
from tests.support.speaking import ScriptedModel, silence

ENCODINGS = [
    ("ogg", "libopus"),
    ("webm", "libopus"),
    ("mp3", "libmp3lame"),
    ("ipod", "aac"),
    ("wav", "pcm_s16le"),
    ("flac", "flac"),
]


@pytest.mark.parametrize(("container", "codec"), ENCODINGS)
def test_each_named_format_decodes_to_its_length(container, codec):
    samples = audio.decode(silence(2, container=container, codec=codec, layout="stereo"))
    assert len(samples) / audio.BYTES_A_SECOND == pytest.approx(2, abs=0.1)


def test_five_minutes_are_allowed():
    assert len(audio.decode(silence(300, container="flac", codec="flac"))) == 300 * audio.BYTES_A_SECOND


def test_other_files_are_not_audio_and_a_playlist_opens_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "private.ogg").write_bytes(silence())
    Image.new("RGB", (8, 8)).save("picture.png")
    playlist = b"ffconcat version 1.0\nfile private.ogg\n"
    for file in (b"", b"words", (tmp_path / "picture.png").read_bytes(), silence()[:60], playlist):
        with pytest.raises(CoachError, match=audio.NOT_AUDIO):
            audio.decode(file)


async def test_a_damaged_file_is_decoded_or_refused_even_if_it_crashes_the_decoder():
    listener = Listener(ScriptedModel())
    for container, codec in ENCODINGS:
        random, whole = Random(1), silence(container=container, codec=codec)
        for _ in range(30):
            damaged = bytearray(whole)
            for place in random.sample(range(min(len(whole), 600)), 4):
                damaged[place] = random.randrange(256)
            try:
                assert await listener.decode(bytes(damaged))
            except CoachError as refusal:
                assert str(refusal) in (audio.NOT_AUDIO, audio.TOO_LONG)
    assert await listener.decode(silence())
    listener.stop()


def test_the_prompt_follows_the_question_and_never_the_key(library):
    scenario, *_, other = library.scenarios.values()
    step, unrelated = scenario.steps[0], other.steps[-1]

    def prompt(question):
        rubric = replace(unrelated.rubric, question=question)
        key = {name: getattr(unrelated, name) for name in ("options", "explanation", "trap", "phrases")}
        return prompt_for(library, scenario, replace(step, **key | {"rubric": rubric}))

    usual = prompt_for(library, scenario, step)
    assert prompt(step.rubric.question) == usual and len(usual) < LONGEST_PROMPT + 10
    unused = next(each.term for each in library.glossary if each.term not in usual)
    assert unused in prompt(f"What is {unused}?")


async def test_a_busy_model_holds_up_neither_a_refusal_nor_a_stop(tmp_path):
    listener = Listener(ScriptedModel(began=tmp_path / "began"))
    endless = asyncio.create_task(listener.transcribe(b""))
    while not (listener.model.began.exists() or endless.done()):
        await asyncio.sleep(0.02)
    with pytest.raises(CoachError, match=audio.NOT_AUDIO):
        await listener.decode(b"words")
    assert not endless.done()
    listener.stop()
    await asyncio.wait([endless], timeout=30)
    assert endless.exception()


def test_speech_needs_the_extra_and_can_be_turned_off(monkeypatch, tmp_path):
    monkeypatch.setattr("bot.speech.listening.has_extra", lambda: True)
    assert listener_from(Settings(speech_model="mine")).model.name == "mine"
    assert not listener_from(Settings(speech_model="OFF"))
    monkeypatch.setattr("bot.speech.listening.has_extra", lambda: False)
    assert not listener_from(Settings(speech_model="mine"))
    with pytest.raises(CoachError, match=r"\[speech\]"):
        transcribe(tmp_path / "answer.ogg")


def test_the_bots_own_process_loads_no_audio_library():
    code = "import sys, cogs.serving, cogs.features.speech; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"av", "ctranslate2", "faster_whisper", "huggingface_hub", "numpy"}.intersection(loaded)
