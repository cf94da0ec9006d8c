"""Which of a member's answers say something about their skill. An answer given just after its key says nothing."""

from __future__ import annotations

from datetime import datetime, timedelta
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, Integer, bindparam, func, select, type_coerce

from bot.reviews import PART, PHRASE
from bot.store.tables.play import attempts

#: A day, with room for someone who studies a little earlier than they did yesterday.
DELAY = timedelta(hours=20)
#: Recall is read from this many of the latest attempts.
LATEST = 300
#: The `mode` of attempts that are made by explaining or doing.
PRACTICAL = ("typed", "pair", "solo", "lab")


class CountedAnswer(NamedTuple):
    """One answer that counts."""

    kind: Literal["first", "recall", "practical"]
    question_id: str
    topic: str
    difficulty: str
    known: bool
    #: Whether there were options, and so a chance of a lucky guess.
    chosen: bool


_made, _earlier = attempts.c, attempts.alias().c
#: The last fields of a CountedAnswer. As integers, SQLAlchemy does not pass over every row to convert them.
_TOLD: list[Any] = [_made.topic, _made.difficulty]
_TOLD += [type_coerce(each, Integer) for each in (_made.correct & ~_made.guessed, _made.choice != "")]
# The items come from the index, and so does each one's first try. So the repeats, which pile up for ever, are not read.
_ITEMS = select(_made.question_id).where(_made.member_id == bindparam("member")).distinct().subquery()
_FIRST = select(func.min(_earlier.id)).where(
    _earlier.member_id == bindparam("member"),
    _earlier.question_id == _ITEMS.c.question_id,
    _earlier.correct.is_not(None),
)
_FIRST_IDS = select(_FIRST.correlate(_ITEMS).scalar_subquery()).where(~_ITEMS.c.question_id.contains(PART + PHRASE))
_FIRST_TRIES = select(_made.question_id, _made.mode, *_TOLD).where(_made.id.in_(_FIRST_IDS)).order_by(_made.id)
_LATEST = (
    select(_made.question_id, _made.scored_at, *_TOLD)
    .where(_made.member_id == bindparam("member"), _made.correct.is_not(None))
    .order_by(_made.scored_at.desc())
    .limit(LATEST)
)


def evidence_of(db: Connection, member_id: int) -> list[CountedAnswer]:
    """First tries and then recent recalls after a delay, each oldest first."""
    found = [
        CountedAnswer(
            "practical" if mode in PRACTICAL else "first", item_id.partition(PART)[0], topic, difficulty, known, chosen
        )
        for item_id, mode, topic, difficulty, known, chosen in db.execute(_FIRST_TRIES, {"member": member_id}).all()
    ]
    seen: dict[str, datetime] = {}
    for item_id, at, *told in reversed(db.execute(_LATEST, {"member": member_id}).all()):
        if at - seen.get(item_id, at) >= DELAY and PART not in item_id:
            found.append(CountedAnswer("recall", item_id, *told))
        seen[item_id] = at
    return found
