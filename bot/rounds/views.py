"""What a card and a reveal show."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime

from bot.content.model import Model
from bot.content.questions import Question

NAMES_SHOWN = 10


class Framing(Model):
    """What a mode says around the question. It is stored with the round."""

    heading: str
    lead: str = ""
    welcome: bool = False
    role_id: int | None = None
    #: The card was posted sealed, and then the bot could not remove reactions.
    exposed: bool = False
    #: In a war room, the member who proposed each letter.
    proposers: dict[str, int] = field(default_factory=dict)
    #: That of the card's post. Each redrawing keeps it, so that the card can be found after a restore.
    marker: str = ""


@dataclass(frozen=True)
class Card:
    """A round as it is asked."""

    token: str
    question: Question
    framing: Framing
    sealed: bool
    live: bool
    closes_at: datetime
    answered: int
    closed: bool = False
    spoken: bool = False
    #: The name of the member who suggested the question.
    author: str = ""


@dataclass(frozen=True)
class Reveal:
    """A round as it is explained, with how the group answered."""

    card: Card
    card_url: str
    counts: dict[str, int]
    right: int
    names: list[str]
    note: str = ""
    voided: bool = False
    correction: str = ""
    #: Whether another card follows after a pause.
    continues: bool = False

    @property
    def popular_mistakes(self) -> str:
        """The letter of the wrong option that most members chose: several in a tie, and none if nobody erred."""
        wrong = {letter: count for letter, count in self.counts.items() if letter not in self.card.question.key}
        return "".join(letter for letter, count in wrong.items() if count and count == max(wrong.values()))
