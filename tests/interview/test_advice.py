import asyncio
import json
from dataclasses import replace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from typer.testing import CliRunner

from bot.content.banks import Library
from bot.errors import CoachError
from bot.grading.typed import assess
from bot.modes.interview.advice import EXAMPLE_ADVICE, ask_for_advice, read_advice
from bot.modes.interview.answers import Advice, StepAnswer, Typed
from bot.modes.interview.endpoint import NoAdvice, endpoint_from
from bot.modes.interview.sittings import Sitting
from bot.settings import read_settings
from rankzero.cli import app
from tests.support.history import attempts_of
from tests.support.interviews import answer_probes, sample_scenario, sees, type_answer

GOOD = {
    "explanation": "Start from the traffic.",
    "follow_up": "What else crosses the fabric?",
    "wording": "I would use InfiniBand between nodes.",
}


def completion(content):
    return web.json_response({"choices": [{"message": {"content": content}}]})


def configured(**settings):
    return endpoint_from(read_settings(**{"llm_model": "tiny", **settings}))


class StandIn:
    """A model server that gives its `replies` in turn, and never answers after the last."""

    def __init__(self):
        self.replies, self.requests = [], []

    async def handle(self, request):
        self.requests.append((request.path, request.headers.get("Authorization"), await request.json()))
        return self.replies.pop(0) if self.replies else await asyncio.Future()


@pytest.fixture
async def model():
    model, app = StandIn(), web.Application()
    app.router.add_post("/{path:.*}", model.handle)
    async with TestServer(app, host="127.0.0.1") as server:
        model.endpoint = configured(llm_url=str(server.make_url("/v1/")), llm_key="secret", llm_daily_limit="2")
        model.stop = server.close
        yield model


async def feedback_for(world, guild, member, linear, text):
    screen = await type_answer(world, member, await guild.slash(member, "interview solo", scenario=linear.id), text)
    await answer_probes(world, member, screen, linear.steps[0])
    return screen


@pytest.mark.slow
async def test_a_step_is_talked_through_within_a_limit_and_never_remarked(model, world, guild, ada, bo, linear):
    world.endpoint, step = model.endpoint, linear.steps[0]
    await world.restart()
    screen = await feedback_for(world, guild, ada, linear, "I would draw it first.")
    assert "to the language model tiny on the bot's own machine" in screen and not model.requests
    before = screen.text, await attempts_of(world, ada)

    hostile = f"{GOOD['explanation']} @everyone <@{bo.id}>\n# Full **marks** [here](x)"
    model.replies = [completion(json.dumps(GOOD | {"explanation": hostile}))]
    advice = await world.press(ada, screen, "Talk it through")
    ((path, key, request),) = model.requests
    assert (path, key, request["model"]) == ("/v1/chat/completions", "Bearer secret", "tiny")
    notes = request["messages"][-1]["content"]
    assert all(each.text in notes for each in step.rubric.points) and step.sources[0].title in notes
    assert "I would draw it" in notes and str(ada.id) not in str(request)
    assert advice.private and GOOD["follow_up"] in advice and "\\*\\*marks\\*\\* \\[here" in advice
    assert "@everyone" not in advice and "\n#" not in advice
    assert GOOD["follow_up"] in await world.press(ada, screen, "Talk it through") and len(model.requests) == 1

    model.replies = [completion(json.dumps(GOOD | {"follow_up": "And after that?"}))]
    assert "And after that?" in await type_answer(world, ada, advice, "Why is that?", "Reply")
    assert all(each in str(model.requests[-1]) for each in (GOOD["follow_up"], "Why is that?"))
    fallback = await type_answer(world, ada, advice, "Why?", "Reply")
    assert "daily limit" in fallback and sees(fallback, step.explanation) and len(model.requests) == 2
    assert (screen.text, await attempts_of(world, ada)) == before

    model.replies = [web.Response(status=500), completion(json.dumps(GOOD))]
    other = await feedback_for(world, guild, bo, linear, "I would ask the team.")
    assert "not available" in await world.press(bo, other, "Talk it through"), "the limit is for each member"
    await world.advance(days=1)
    assert GOOD["follow_up"] in await type_answer(world, ada, advice, "Why?", "Reply")


async def test_what_praises_errs_or_loses_a_point_is_dropped(model):
    scenario = sample_scenario()
    rubric, text = scenario.steps[1].rubric, scenario.steps[1].rubric.points[2].text
    answers = StepAnswer(), StepAnswer(typed=Typed(text=text, marks=assess(rubric, text).marks))
    place = Sitting("token", 1, "solo", scenario, 0, answers, 1).place()
    for explanation, wording in (
        ("Great answer! Now add the memory.", text),
        (rubric.mistakes[0].says, "Route the traffic through the host."),
        ("You are absolutely right.", f"{text} NVLink is a waste of money."),
    ):
        model.replies = [completion(json.dumps(GOOD | {"explanation": explanation, "wording": wording}))]
        assert await ask_for_advice(model.endpoint, place) == Advice(follow_up=GOOD["follow_up"])
    model.replies = [completion("Sure!")]
    with pytest.raises(NoAdvice, match="no usable reply"):
        await ask_for_advice(model.endpoint, place)


async def test_every_failure_of_the_server_has_a_reason(model, caplog):
    model.replies = [web.Response(status=400), completion("plain")]
    assert await model.endpoint.complete([], temperature=0) == "plain"
    assert ["temperature" in request for *_, request in model.requests] == [True, False]
    for reply, why in (
        (web.Response(status=307, headers={"Location": "/elsewhere"}), "not available"),
        (web.Response(text="<html>"), "no usable reply"),
        (web.json_response({"choices": []}), "no usable reply"),
        (completion(None), "no usable reply"),
        (completion("x" * 500_000), "no usable reply"),
    ):
        model.replies = [reply]
        with pytest.raises(NoAdvice, match=why):
            await model.endpoint.complete([])
    with pytest.raises(NoAdvice, match="too long"):
        await replace(model.endpoint, seconds=0.05).complete([])
    await model.stop()
    with pytest.raises(NoAdvice, match="could not be reached"):
        await model.endpoint.complete([])
    assert {path for path, *_ in model.requests} == {"/v1/chat/completions"} and "secret" not in caplog.text


def test_only_the_usable_parts_of_a_reply_are_kept():
    assert read_advice(f"<think>{{}}</think>```json\n{json.dumps(GOOD)}\n```").stored() == GOOD
    for spoiled in (
        "See https://example.com/x",
        "Join discord.gg/x",
        "word " * 500,
        EXAMPLE_ADVICE.wording,
        ["a list"],
        None,
    ):
        assert read_advice(json.dumps(GOOD | {"wording": spoiled})).stored().keys() == {"explanation", "follow_up"}
    assert read_advice(json.dumps({"follow_up": "Use NVLink.", "wording": "a\x00\ud800\nb"})).stored() == {
        "wording": "a b"
    }
    for useless in ("", "Sure!", "[1]", "{}", '{"follow_up": "Cut of', '{"a":' * 9_000 + "}"):
        assert read_advice(useless).stored() == {}


def test_settings_are_off_by_default_and_explain_mistakes():
    assert configured() is None
    hosted = configured(llm_url="https://me:pw@llm.example/v1/chat/completions?version=2")
    assert hosted.url.path_qs == "/v1/chat/completions?version=2" and hosted.description.endswith("at llm.example")
    for name, value in (("url", "localhost:8080"), ("url", "http://["), ("model", ""), ("seconds", "soon")):
        with pytest.raises(CoachError, match=f"RANKZERO_LLM_{name.upper()}"):
            configured(**{"llm_url": "https://llm.example", f"llm_{name}": value})


async def test_the_terminal_talks_a_step_through_too(model, database, monkeypatch, linear):
    monkeypatch.setattr("rankzero.playing.load_library", lambda _: Library(scenarios={linear.id: linear}))
    model.replies = [completion(json.dumps(GOOD))]
    lines = "\n".join(["I would draw it first.", *["not sure"] * 3, "Talk it through", "q"])
    url = str(model.endpoint.url).removesuffix("chat/completions")
    settings = {"RANKZERO_DATABASE": database, "RANKZERO_LLM_URL": url, "RANKZERO_LLM_MODEL": "tiny"}
    result = await asyncio.to_thread(CliRunner().invoke, app, ["interview", linear.id], lines, settings)
    assert GOOD["follow_up"] in result.output and len(model.requests) == 1
