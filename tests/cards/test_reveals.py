import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.content.glossary import Term, terms_in
from bot.content.questions import Option
from bot.modes.cards.screens import reveal_screen
from bot.rounds.views import Card, Framing, Reveal
from bot.screens.markup import ZERO_WIDTH, block, escape, name, shorten
from bot.screens.screen import MESSAGE_LIMIT
from tests.support.questions import question, stock
from tests.support.stage import plain, shows, text_of
from tests.support.world import labels


def in_order(message, *passages):
    return re.search(".*".join(map(plain, passages)), plain(text_of(message)))


async def test_a_reveal_teaches_and_counts(world, guild):
    round_ = await guild.quiz(guild.organiser, "model-garden")
    asked = round_.question
    members = [guild.member(f"member{number}") for number in range(12)]
    for member in members:
        await guild.react(member, round_, asked.key)
    await world.advance(seconds=20)
    reveal = await guild.reveal(round_)
    text = text_of(reveal)
    assert in_order(reveal, asked.option(asked.key[0]).text, asked.explanation, asked.prompt, asked.evidence)
    assert f"/{guild.id}/{guild.channel.id}/{round_.message_id})" in text and asked.sources[0].url in text
    assert all(shows(reveal, each) for each in (asked.explanation, asked.trap, asked.tags[0]))
    assert all(shows(reveal, option.why) for option in asked.options)
    assert "12 chose it (100%)" in text and "0 chose it (0%)" in text
    assert "member9 and 2 more" in text and "member10" not in text


async def test_the_key_why_and_top_mistake_come_first_and_nothing_is_cut(world, guild):
    options = [Option(text=f"{'long ' * 60}end {each}", correct=each == "B", why=f"why {each}") for each in "ABCD"]
    await stock(guild, replace(question(), options=tuple(options), evidence="rank 7 late", trap="A snare"))
    round_ = await guild.quiz(guild.organiser, "test")
    for number, letter in enumerate("ABDD"):
        await guild.react(guild.member(f"member{number}"), round_, letter)
    await world.advance(seconds=20)
    reveal = await guild.reveal(round_)
    first = ("end B", "why B", "Because of one", "end D", "why D")
    assert in_order(reveal, *first, "What is one", "rank 7 late", "A snare", "end A", "why A", "end C", "why C")
    assert [text_of(reveal).count(each.text) for each in options] == [1] * 4


async def test_an_interviews_reveal_is_brief_and_the_rest_is_a_tap_away(world, guild, ada, library):
    scenario = next(each for each in library.scenarios.values() if each.steps[0].evidence)
    await guild.slash(ada, "interview start", scenario=scenario.id, seconds=20)
    round_ = await guild.latest()
    asked = round_.question
    chosen, *others = (each for each in asked.letters if each != asked.key)
    await guild.react(ada, round_, chosen)
    await world.advance(seconds=20)
    reveal, mistake = await guild.reveal(round_), asked.option(chosen)
    assert in_order(reveal, asked.option(asked.key).text, asked.explanation, mistake.text, mistake.why, asked.evidence)
    assert not any(shows(reveal, asked.option(each).text) for each in others)
    full = await world.press(ada, reveal, "Full explanation")
    passages = [asked.trap, *asked.phrases, *(text for each in asked.options for text in (each.text, each.why))]
    assert full.private and all(shows(full.message, each) for each in passages)


@pytest.mark.parametrize(
    ("evidence", "text", "shown", "brief"), [(10, 10, True, False), (5_900, 10, False, False), (10, 1_600, True, True)]
)
def test_a_long_reveal_loses_whole_parts(world, evidence, text, shown, brief):
    options = [Option(text=each * text, correct=each == "a") for each in "abcd"]
    asked = replace(question(evidence="e" * evidence), options=options)
    card = Card("token", asked, Framing(heading="Quiz"), False, True, world.now, 0)
    screen = reveal_screen(Reveal(card, "https://example.com", dict.fromkeys("ABCD", 0), 0, []))
    assert screen.size <= MESSAGE_LIMIT and "…" not in screen.body
    assert (asked.evidence in screen.body, screen.rows[0][0].label == "Full explanation") == (shown, brief)


async def test_a_reveal_can_stop_its_game(world, guild, ada):
    round_ = await guild.quiz(ada, questions=3)
    await world.advance(seconds=20)
    await world.press(ada, await guild.reveal(round_), "Stop")
    await world.advance(seconds=60)
    assert len(await guild.rounds()) == 1 and len(guild.messages()) == 3 and not labels(guild.messages()[-1])


@pytest.mark.parametrize("written", ["محمد", "דנה 2", "ada علي"])
async def test_a_right_to_left_name_is_isolated_from_the_score_beside_it(world, guild, written):
    await stock(guild, question())
    round_ = await guild.quiz(guild.organiser, "test")
    await guild.react(guild.member(written + "\N{POP DIRECTIONAL ISOLATE}"), round_, "A")
    await world.advance(seconds=20)
    board = await guild.slash(guild.organiser, "leaderboard")
    isolated = f"\N{FIRST STRONG ISOLATE}{written}\N{POP DIRECTIONAL ISOLATE}"
    assert all(isolated in text for text in (board.text, *map(text_of, guild.messages()[1:])))


async def test_my_result_is_private_and_personal(world, guild):
    await stock(guild, question(difficulty="hard"))
    round_, ada, bo = await guild.first_daily(topics="test"), guild.member("ada"), guild.member("bo")
    await guild.react(ada, round_, "A")
    await guild.react(bo, round_, "C")
    await world.advance(days=1)
    reveal = await guild.reveal(round_)
    hers, his = await world.press(ada, reveal, "My result"), await world.press(bo, reveal, "My result")
    assert hers.private and "3 points" in hers and "1 day" in hers
    assert "0 points" in his and "why C" in his


async def test_terms_explains_the_jargon_of_the_question(world, guild):
    await stock(guild, question(prompt="Is RDMA needed?"))
    round_ = await guild.quiz(guild.organiser, "test")
    await world.advance(seconds=20)
    assert "direct memory access" in await world.press(guild.organiser, await guild.reveal(round_), "Terms")


def test_terms_match_whole_words_and_respect_capitals():
    glossary = [Term(term=each, meaning="…") for each in ("PP", "TP", "rank", "bus")]
    found = terms_in(question(prompt="Ranks use TP, see pp. 3 on busy HTTP links"), glossary)
    assert [each.term for each in found] == ["rank", "TP"]


async def test_a_name_full_of_markup_stays_text_even_after_the_member_left(world, guild):
    await stock(guild, question())
    round_, member = await guild.quiz(guild.organiser, "test"), guild.member("**@everyone** [x](y) `{{7*7}}")
    await guild.react(member, round_, "A")
    guild.guild.remove_member(member)
    await world.advance(seconds=20)
    board = await guild.slash(guild.organiser, "leaderboard")
    escaped = rf"\*\*@{ZERO_WIDTH}everyone\*\* \[x\](y) \`{{{{7\*7}}}}"
    assert all(escaped in text for text in (board.text, *map(text_of, guild.messages()[1:])))
    assert all(
        each.json["allowed_mentions"] == {"parse": [], "roles": []} for each in world.requests("POST", "/messages")
    )


@given(st.text("ab1.)*_~|`[]<>()#-+\\:/@ \n", min_size=1, max_size=30))
def test_any_name_renders_as_itself(text):
    tokens = MarkdownIt("commonmark").enable("strikethrough").parse(name(text))
    assert {token.type for token in tokens} <= {"paragraph_open", "inline", "paragraph_close"}
    pieces = [child for token in tokens for child in token.children or []]
    assert {piece.type for piece in pieces} <= {"text"}
    assert "".join(piece.content for piece in pieces) == " ".join(text.split())


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("use `a_b` or a_b", r"use `a_b` or a\_b"),
        ("a\n  # b\n> c\n1. d", "a\n  \\# b\n\\> c\n1\\. d"),
        ("<t:1:R> https://x.example", r"\<t:1:R> https\://x.example"),
        ("pick 🇦, not 🇦🇺", "pick A, not 🇦🇺"),
    ],
)
def test_question_text_keeps_only_code_spans(text, shown):
    assert escape(text) == shown


def test_evidence_cannot_close_its_block():
    assert block("a\n```\n**b**").count("```") == 2


async def test_an_oversized_reveal_is_cut_rather_than_lost(world, guild):
    await stock(guild, question(explanation="word " * 3000))
    round_ = await guild.quiz(guild.organiser, "test")
    await world.advance(seconds=20)
    assert "Answer: A" in text_of(await guild.reveal(round_))


def test_shortened_text_ends_on_a_whole_word():
    assert shorten("Compare the timings, across ranks", 24) == "Compare the timings…"
    assert shorten("x" * 30, 10) == "x" * 9 + "…"
    assert shorten("It fits.", 8) == "It fits."
