"""Putting an answer up and taking it down.

The public card has neither the answer nor its author. Both are read from here at each press, so nothing stays in
Discord once an answer is withdrawn or forgotten, and a step that opens later is withheld then.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Connection, func, insert, select, update

from bot.content.model import Model
from bot.content.scenarios import STEP_PREFIX
from bot.errors import CoachError
from bot.games import check_may_start
from bot.modes.interview.sittings import Place, find_sitting
from bot.modes.interview.solo import Press, place_of
from bot.outbox import new_token, queue_post
from bot.screens.actions import NO_LONGER_IN_USE
from bot.servers import Caller
from bot.sessions import Visit
from bot.store.tables.interviews import sittings
from bot.store.tables.together import peer_reviews, shared_answers

ANSWER_CARD = "peer-card"
MOST_A_DAY, MOST_LISTED, SITTINGS_OFFERED = 3, 25, 3
column = shared_answers.c


class AskedStep(Model):
    """A step as its author met it, so that editing a bank changes no review."""

    step_id: str
    title: str
    story: str
    question: str
    evidence: str
    points: tuple[str, ...]


@dataclass(frozen=True)
class SharedAnswer:
    """`name` is empty when it is anonymous, and `text` once it is withdrawn."""

    token: str
    server_id: int
    channel_id: int
    message_id: int | None
    member_id: int
    name: str
    scenario_id: str
    step: AskedStep
    text: str
    shared_at: datetime


def find_answers(db: Connection, *conditions: ColumnElement[bool]) -> list[SharedAnswer]:
    """The latest first."""
    query = select(shared_answers).where(*conditions).order_by(column.shared_at.desc()).limit(MOST_LISTED)
    return [replace(SharedAnswer(*row), step=AskedStep.from_stored(row.step)) for row in db.execute(query)]


def find_answer(db: Connection, token: str) -> SharedAnswer | None:
    return next(iter(find_answers(db, column.token == token)), None)


def answers_up(db: Connection, server_id: int, member_id: int) -> list[SharedAnswer]:
    """The member's own first, so that a busy server never pushes them off the list."""
    up = column.server_id == server_id, column.text != ""
    own = column.member_id == member_id
    return [*find_answers(db, *up, own), *find_answers(db, *up, ~own)]


def get_answer(db: Connection, visit: Visit, token: str) -> SharedAnswer:
    """Its author can reach it from anywhere, and others only in its server."""
    answer = find_answer(db, token)
    if not answer or not answer.text or (answer.member_id != visit.member_id and answer.server_id != visit.server_id):
        raise CoachError("That answer has been withdrawn.")
    return answer


def check_not_open(db: Connection, visit: Visit, scenario_id: str, server_id: int) -> None:
    """Any open step holds back its whole scenario, since a later step's story tells what the earlier ones found."""
    if any(each.startswith(f"{STEP_PREFIX}{scenario_id}/") for each in visit.withheld(db, server_id)):
        raise CoachError("A step of that interview is open in a server or in your exam. Try again once it has ended.")


def typed_places(db: Connection, member_id: int) -> list[Place]:
    """The steps that the member answered in their own words, in their latest solo interviews."""
    latest = select(sittings.c.token).where(sittings.c.member_id == member_id, sittings.c.mode == "solo")
    tokens = db.scalars(latest.order_by(sittings.c.touched_at.desc()).limit(SITTINGS_OFFERED)).all()
    found = filter(None, (find_sitting(db, sittings.c.token == each) for each in tokens))
    places = [each.place(index) for each in found for index, answer in enumerate(each.answers) if answer.has_feedback]
    return [each for each in places if each.step.stage != "requirements"][:MOST_LISTED]


def offered(db: Connection, caller: Caller, step: str, now: datetime) -> SharedAnswer:
    """The caller's answer at a step, as it is up or would be. One that is not up has no token."""
    token, _, index = step.partition(":")
    visit = Visit(caller.member_id, caller.server_id, now)
    place = place_of(db, Press(visit, token, int(index)))
    if not place.answer.typed or not place.answer.has_feedback:
        raise CoachError(NO_LONGER_IN_USE)
    scenario, text = place.sitting.scenario, place.answer.typed.text
    check_not_open(db, visit, scenario.id, caller.server_id)
    same = column.member_id == caller.member_id, column.scenario_id == scenario.id, column.text == text
    for answer in find_answers(db, column.server_id == caller.server_id, *same):
        if answer.step.step_id == place.step.id:
            return answer
    check_may_start(db, caller)
    where = caller.server_id, caller.channel_id, None
    return SharedAnswer("", *where, caller.member_id, caller.name, scenario.id, _asked(place), text, now)


def put_up(db: Connection, caller: Caller, step: str, now: datetime, *, named: bool) -> str:
    """Return its token. An answer that is up already stays as it is."""
    answer = offered(db, caller, step, now)
    if answer.token:
        return answer.token
    theirs = column.server_id == caller.server_id, column.member_id == caller.member_id
    if db.scalars(select(func.count()).where(*theirs, column.shared_at > now - timedelta(days=1))).one() >= MOST_A_DAY:
        raise CoachError(f"You can put up {MOST_A_DAY} answers in 24 hours. Try again tomorrow.")
    token = new_token()
    row = vars(answer) | {"token": token, "step": answer.step.stored(), "name": answer.name if named else ""}
    db.execute(insert(shared_answers), row)
    queue_post(db, caller.server_id, caller.channel_id, ANSWER_CARD, now, payload={"token": token})
    return token


def withdraw(db: Connection, visit: Visit, token: str, *, organiser: bool) -> None:
    """Erase the answer and its reviews. The bare rows keep the day's count, and who has seen the rubric."""
    answer = get_answer(db, visit, token)
    if answer.member_id != visit.member_id and not organiser:
        raise CoachError("Only its author or an organiser can take an answer down.")
    db.execute(update(shared_answers).where(column.token == token).values(text="", name=""))
    erased = {"name": "", "ticks": "", "comment": "", "sent_at": None}
    db.execute(update(peer_reviews).where(peer_reviews.c.token == token).values(erased))
    _close_card(db, token, visit.now)


def note_card(db: Connection, token: str, message_id: int, now: datetime) -> None:
    """The answer may have been withdrawn while its card was on the way."""
    db.execute(update(shared_answers).where(column.token == token).values(message_id=message_id))
    _close_card(db, token, now)


def _close_card(db: Connection, token: str, now: datetime) -> None:
    if (answer := find_answer(db, token)) and answer.message_id and not answer.text:
        where = answer.server_id, answer.channel_id
        queue_post(db, *where, ANSWER_CARD, now, payload={"token": token}, edits_id=answer.message_id)


def _asked(place: Place) -> AskedStep:
    step, scenario = place.step, place.sitting.scenario
    return AskedStep(
        step_id=step.id,
        title=scenario.title,
        story=step.story if place.index else scenario.intro,
        question=step.rubric.question,
        evidence=step.evidence,
        points=tuple(point.text for point in step.rubric.points),
    )
