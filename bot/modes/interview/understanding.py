"""What a candidate's text means at their place in an interview, given what the screen and the story have told them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from bot.content.glossary import Term, look_up, terms_before_answering
from bot.content.rubrics import Fact
from bot.errors import CoachError
from bot.grading.typed import facts_asked_for
from bot.grading.typed.intent import sentences_of
from bot.modes.interview.moves import Asks, Chooses, Move, Replies, interpret
from bot.modes.interview.sittings import Place

_LEAD_IN = r"(?:(?:i think|i say|id say|id go with|i go with|i choose|id choose|i pick|maybe|it is|its|option) )*"


def move_from(place: Place, glossary: Sequence[Term], text: str, *, asking: bool = False) -> Move:
    """`asking` is true for text that was sent as a question. It can take 0.1 s."""
    if not asking and (chosen := _choice_named(place, text)):
        return chosen
    if place.awaits_move:
        raise CoachError("Choose your move first, by its letter. Your feedback comes after it.")
    move = interpret(place.step, place.sitting.scenario.facts, place.answer, text, asking=asking)
    if not isinstance(move, Asks):
        return move
    with suppress(CoachError):
        term = look_up(text, terms_before_answering(place.question, glossary))
        return Asks((), f"**{term.term}:** {term.meaning}")
    if move.facts or move.remark:
        return move
    return Asks((), " ".join(fact.answer for fact in facts_asked_for([*_reminders(place)], text)[:2]))


def _choice_named(place: Place, text: str) -> Move | None:
    """A choice on the screen can be typed or spoken."""
    answer = place.answer
    if answer.typed and answer.typed.waiting:
        number = len(answer.typed.replies)
        probe, choices = place.probe(number), place.probe_choices(number)
        letter = _letter_in(text, {each: probe.choices[at] for each, at in choices.items()}) if probe else ""
        return Replies(number, choices[letter]) if letter else None
    if place.awaits_move or (answer.saw_options and not answer.begun):
        letter = _letter_in(text, dict.fromkeys(place.question.letters, ""))
        return Chooses(place.option_of(letter)) if letter else None
    return None


def _letter_in(text: str, choices: Mapping[str, str]) -> str:
    """The one choice that the text gives, by its letter or in its very words."""
    said = _plain(text)
    named = [
        letter
        for letter, words in choices.items()
        if any(name and re.fullmatch(_LEAD_IN + re.escape(name), said) for name in (letter.lower(), _plain(words)))
    ]
    return named[0] if len(named) == 1 else ""


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", re.sub(r"['’]", "", text.lower())))


def _reminders(place: Place) -> Iterator[Fact]:
    """What the step's own text says, and then what earlier steps knew. To ask for these earns nothing."""
    step = place.step
    if step.stage == "requirements":
        return
    for sentence in sentences_of(f"{step.story} {step.prompt}"):
        if not sentence.endswith("?"):
            yield Fact(ask=sentence, terms=(sentence,), answer=sentence)
    # The step is named, since what was true then may have changed.
    for number, (earlier, _) in reversed(list(enumerate(place.path.taken, 1))):
        for fact in earlier.rubric.facts:
            yield replace(fact, answer=f"From step {number}: *{fact.ask}* {fact.answer}")
