"""The default model, on synthesised speech. These download it, and need the `speech` and `voices` extras."""

import json
import os
import subprocess
import sys
from random import Random

import pytest

from bot.modes.interview import solo
from bot.settings import Settings
from bot.speech.audio import BYTES_A_SECOND, decode
from bot.speech.checks import check_speech
from bot.speech.listening import Listener
from bot.speech.vocabulary import prompt_for
from bot.speech.whisper import Whisper
from tests.support.interviews import LINEAR
from tests.support.speaking import send_files
from tests.support.voices import RATE, speak, voice_message

pytestmark = pytest.mark.slow
pytest.importorskip("faster_whisper")
pytest.importorskip("piper")

MODEL = Settings().speech_model
WRONG = (
    "I would run tensor parallelism across the nodes. One slow Ethernet card is enough, and we do not need switches."
)


@pytest.fixture
def listener():
    listener = Listener(Whisper(MODEL))
    yield listener
    listener.stop()


@pytest.fixture
def prompt(library):
    return prompt_for(library, library.scenarios[LINEAR], library.scenarios[LINEAR].steps[0])


def words(text):
    return text.lower().replace(",", "").replace(".", "").split()


async def test_the_prompt_puts_no_words_into_silence_or_noise(listener, prompt):
    hum = b"".join(each.to_bytes(2, "little", signed=True) for each in range(-8_000, 8_000, 100)) * 1_000
    for samples in (bytes(10 * BYTES_A_SECOND), Random(1).randbytes(10 * BYTES_A_SECOND), hum):
        assert (await listener.transcribe(samples, prompt)).text == ""


async def test_a_wrong_answer_is_heard_as_it_was_said_with_its_pause(listener, prompt):
    first, second = (speak(each) for each in WRONG.split(". "))
    quiet = bytes(2 * 5 * RATE)
    heard = await listener.transcribe(decode(voice_message(quiet + first + quiet + second + quiet * 4)), prompt)
    assert words(heard.text) == words(WRONG)
    assert heard.long_pauses == [pytest.approx(5, abs=0.7)]


async def test_a_voice_message_reaches_the_interviewer(world, guild, ada, listener):
    await listener.prepare()
    world.listener = listener
    await world.restart()
    await guild.slash(ada, "interview solo", scenario=LINEAR)
    replies = await send_files(world, ada, voice_message(speak(WRONG)), seconds=7)
    await world.press(ada.user, replies[-1], "Send it")
    assert words((await world.store.read(solo.current_place, ada.id)).answer.typed.text) == words(WRONG)


async def test_doctor_tells_a_model_from_an_empty_folder(listener, tmp_path):
    assert (await check_speech(listener)).level == "ok"
    listener.model = Whisper(str(tmp_path))
    assert (await check_speech(listener)).level == "problem"


def test_the_command_prints_json(tmp_path, library):
    samples, step = speak(WRONG), f"{LINEAR}/{library.scenarios[LINEAR].steps[0].id}"
    (tmp_path / "answer.ogg").write_bytes(voice_message(samples))
    command = [sys.executable, "-c", "from rankzero.cli import main; main()", "transcribe", tmp_path / "answer.ogg"]
    environment = os.environ | {"RANKZERO_SPEECH_MODEL": MODEL}
    heard = json.loads(subprocess.check_output([*command, "--step", step, "--json"], env=environment))
    assert words(heard["text"]) == words(WRONG)
    assert heard["seconds"] == pytest.approx(len(samples) / 2 / RATE, abs=0.1)
