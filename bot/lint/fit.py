"""Whether a question's card and reveal fit Discord's limits, with the fullest round around them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime

import msgspec

from bot.content.questions import Question
from bot.modes.cards.screens import card_screen, full_explanation_screen, reveal_screen
from bot.rounds.views import NAMES_SHOWN, Card, Framing, Reveal
from bot.screens.screen import MESSAGE_LIMIT, Screen
from bot.screens.templating import render

SNOWFLAKE = 10**19
LONGEST_NAME = "n" * 32
INSTANT = datetime(2100, 1, 1, tzinfo=UTC)
#: Kept free on the reveal of a server's own question, for an organiser's correction.
SPARE = "s" * 600
#: Kept free in private practice, for the verdict and whatever the member typed.
PRACTICE_SPARE = 1_100
#: Escaping at most doubles a text, so a question this small needs no trial.
SURELY_FITS = 1_000


def has_room(question: Question) -> bool:
    """Whether a question that was imported, suggested or edited can be shown in full, in rounds and in practice."""
    size = len(msgspec.json.encode(question.stored()).decode())
    if not SURELY_FITS < size <= 3 * MESSAGE_LIMIT:
        return size <= SURELY_FITS
    parts = [render("question", question=replace(question, options=()))]
    parts += [render(template, question=question) for template in ("key", "explanation")]
    practised = Screen("", "\n\n".join(parts))
    return practised.size <= MESSAGE_LIMIT - PRACTICE_SPARE and not any(fit_faults(question, SPARE))


def fit_faults(question: Question, intro: str = "") -> Iterator[str]:
    if not question.options:
        return
    framing = Framing(heading="h" * 80, lead=intro, welcome=True)
    card = Card("t" * 12, question, framing, sealed=True, live=False, closes_at=INSTANT, answered=10_000)
    reveal = Reveal(
        card=card,
        card_url=f"https://discord.com/channels/{SNOWFLAKE}/{SNOWFLAKE}/{SNOWFLAKE}",
        counts=dict.fromkeys(question.letters, 10_000),
        right=10_000,
        names=[LONGEST_NAME] * NAMES_SHOWN,
        note=intro,
    )
    longest = max(reveal_screen(reveal), full_explanation_screen(reveal, ""), key=lambda screen: screen.size)
    for name, screen in (("card", card_screen(card)), ("reveal", longest)):
        if screen.size > MESSAGE_LIMIT:
            yield f"the {name} would be {screen.size - MESSAGE_LIMIT} characters too long for Discord"
