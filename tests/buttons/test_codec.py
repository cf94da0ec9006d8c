"""Posted messages keep their buttons. `released.jsonl` has the ids that each release drew. Only add to it."""

import json
from dataclasses import fields
from datetime import date
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from bot.errors import CoachError
from bot.modes.exam.actions import AnswerInExam, SetFlag
from bot.modes.inbox.actions import Rekey
from bot.screens.actions import ACTIONS, ActionWithTexts, decode, encode
from bot.speech.listening import Listener
from cogs.client import _features
from cogs.rendering import PREFIX, action_of
from tests.support.speaking import ScriptedModel

RELEASED = [json.loads(line) for line in Path(__file__).with_name("released.jsonl").read_text().splitlines()]


def pressed(id, values=None, blanks=()):
    typed = [{"type": 18, "component": {"type": 4, "custom_id": name, "value": f"typed {name}"}} for name in blanks]
    return action_of({"custom_id": id, "components": typed} | ({"values": values} if values else {}))


async def test_every_action_has_one_handler(world):
    world.listener = Listener(ScriptedModel())
    await world.restart()
    handled = [*world.client.handlers, *world.coach.responders]
    assert sorted(kind.name for kind in handled) == sorted(ACTIONS)


def test_every_released_control_decodes_with_nothing_lost():
    for control in RELEASED:
        action = pressed(**control)
        carried = ":".join(filter(None, [control["id"], "".join(control.get("values", ()))]))
        assert f"{PREFIX}{encode(action)}:".startswith(f"{carried}:"), control
        blanks = {each.name: getattr(action, each.name) for each in fields(action) if each.kw_only}
        typed = action.texts if isinstance(action, ActionWithTexts) else blanks
        assert all(typed[name] == f"typed {name}" for name in control.get("blanks", ())), control


def test_every_action_decodes_to_itself_and_equals_no_other():
    list(_features())
    samples = {str: "text", int: 2**62, bool: True, date: date(2026, 1, 31)}
    made = []
    for kind in ACTIONS.values():
        types = [get_type_hints(kind)[each.name] for each in fields(kind) if not each.kw_only]
        blanks = {each.name: "typed" for each in fields(kind) if each.kw_only}
        typed = {"texts": blanks} if issubclass(kind, ActionWithTexts) else blanks
        action = kind(*(samples.get(each) or get_args(each)[-1] for each in types), **typed)
        assert decode(encode(action), blanks) == action and action not in made
        made.append(action)
    assert len(made) > 200


def test_released_ids_mean_what_they_meant():
    assert pressed("rz:exam-flag:abc:3:0") == SetFlag(token="abc", place=3, flagged=False)
    assert pressed("rz:exam-choose:abc:3", ["A", "C"]) == AnswerInExam(token="abc", place=3, letters="AC")
    assert pressed("rz:rekey:abc", blanks=["key", "reason"]) == Rekey("abc", key="typed key", reason="typed reason")


@pytest.mark.parametrize("text", ["", "gone:1", "exam-flag:abc", "exam-flag:abc:three:1", "practise:nonsense"])
def test_an_id_that_fits_no_action_is_refused(text):
    with pytest.raises(CoachError):
        decode(text)
