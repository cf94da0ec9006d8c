"""The two corrections, and what each means for the server's later rounds."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection

from bot.catalog import Catalog, withheld_from
from bot.content.formats import fingerprint, wording
from bot.content.questions import Option, Question
from bot.errors import CoachError
from bot.modes.inbox import disputes
from bot.modes.inbox.corrections.copies import in_order_of
from bot.modes.inbox.corrections.private_answers import REMARKING, remark_private
from bot.modes.inbox.corrections.records import as_first_asked, record
from bot.modes.inbox.corrections.rescoring import rescore
from bot.outbox import queue_post
from bot.own_questions import editing
from bot.own_questions.drafting import read_key
from bot.rounds.rows import Round, find_rounds, update_round
from bot.servers import Caller
from bot.standings.rescoring import RESCORING
from bot.store.tables.play import rounds

ANNOUNCEMENT = "correction"
#: What became of the question in the bank. A step that is retired is still asked, but `unscored`.
Later = Literal["corrected", "retired", "unscored", "unchanged", "edited", "gone"]


@dataclass(frozen=True)
class CorrectionOutcome:
    """What a correction changed."""

    round: Round
    rounds: int
    members: int
    later: Later
    #: Whether points and streaks, and whether answers given in private, are still being put right.
    recounting: bool
    remarking: bool


def void(
    db: Connection, catalog: Catalog, caller: Caller, token: str, reason: str, now: datetime, *, retire: bool
) -> CorrectionOutcome:
    round_ = disputes.closed_round(db, caller.server_id, token)
    if round_.voided:
        raise CoachError("That round has been voided already.")
    record(db, caller, round_, "", reason, now)
    round_ = update_round(db, round_, voided=True, correction=reason and f"An organiser's reason: {reason}")
    members = rescore(db, round_, was_voided=False, now=now)
    if retire and editing.bank_question(db, catalog, caller.server_id, round_.question_id):
        editing.set_retired(db, catalog, caller.server_id, round_.question_id, retired=True)
    _announce(db, round_, reason, now)
    return _outcome(db, [round_], members, _standing(db, catalog, round_))


def rekeyable(db: Connection, caller: Caller, token: str) -> list[Round]:
    """The round, then the server's other scored rounds that asked the same question with the same key."""
    round_ = disputes.closed_round(db, caller.server_id, token)
    if round_.question_id in withheld_from(db, caller.member_id, caller.server_id):
        raise CoachError("This question is open again, and a new key would give it away. Change it once that closes.")
    column, content = rounds.c, fingerprint(round_.question)
    same_id = column.server_id == caller.server_id, column.question_id == round_.question_id, column.id != round_.id
    others = find_rounds(db, *same_id, column.state == "closed", ~column.voided)
    return [round_, *(each for each in others if fingerprint(each.question) == content)]


def rekey(
    db: Connection, catalog: Catalog, caller: Caller, token: str, key: str, reason: str, now: datetime
) -> CorrectionOutcome:
    """Score with a new key. A voided round counts again, with its old key if that is the one given."""
    disputed, *others = rekeyable(db, caller, token)
    corrected = _with_key(as_first_asked(db, disputed), read_key(key, len(disputed.question.options)), reason)
    if corrected.key == disputed.question.key:
        if not disputed.voided:
            raise CoachError(f"The key is {_letters(corrected.key)} already. Give the letter that should be right.")
        corrected, others = disputed.question, []
    members, changed = set(), []
    for round_ in (disputed, *others):
        question = in_order_of(round_.question, corrected)
        record(db, caller, round_, question.key, reason, now)
        changed.append(update_round(db, round_, question=question, voided=False, correction=_line(round_, question)))
        members |= rescore(db, changed[-1], was_voided=round_.voided, now=now)
        disputes.settle(db, round_, "corrected", reason, now)
    _announce(db, changed[0], reason, now)
    later = _correct_bank(db, catalog, disputed, corrected) if corrected.key != disputed.question.key else None
    return _outcome(db, changed, members, later or _standing(db, catalog, disputed))


def _outcome(db: Connection, changed: list[Round], members: set[int], later: Later | None) -> CorrectionOutcome:
    under_way = (job.is_under_way(db, changed[0].server_id) for job in (RESCORING, REMARKING))
    return CorrectionOutcome(changed[0], len(changed), len(members), later or "unchanged", *under_way)


def _with_key(asked: Question, key: str, reason: str) -> Question:
    """All that argued for the old key goes, and the organiser's reason becomes the explanation."""
    if key == asked.key:
        return asked
    right = {asked.option(letter).text for letter in key}
    options = tuple(
        each if each.correct == (each.text in right) else Option(text=each.text, correct=each.text in right)
        for each in asked.options
    )
    if sum(each.correct for each in options) != len(asked.key):
        raise CoachError(
            f"The card told members to choose {len(asked.key)}, so the new key must have as many different options. "
            "If more or fewer are right, void the round and edit the question."
        )
    return replace(
        asked, options=options, explanation=reason, trap="", phrases=(), sources=(), checked=None, recall=None
    )


def _correct_bank(db: Connection, catalog: Catalog, round_: Round, corrected: Question) -> Later:
    found = editing.bank_question(db, catalog, round_.server_id, round_.question_id)
    if corrected.computed:
        # The next draw has other numbers, so a new key cannot carry over, and the same mistake would.
        if found and corrected.key != as_first_asked(db, round_).key:
            editing.set_retired(db, catalog, round_.server_id, round_.question_id, retired=True)
        return _standing(db, catalog, round_) or "unchanged"
    if found and wording(found.question) != wording(corrected):
        return "edited"
    if found and fingerprint(found.question) != fingerprint(corrected):
        editing.change(db, catalog, round_.server_id, in_order_of(found.question, corrected))
    remark_private(db, catalog, round_.server_id, corrected)
    return _standing(db, catalog, round_) or "corrected"


def _standing(db: Connection, catalog: Catalog, round_: Round) -> Later | None:
    """None if the round's question is still in use."""
    if not (found := editing.bank_question(db, catalog, round_.server_id, round_.question_id)):
        return "gone"
    if found.retired:
        return "unscored" if round_.question_id in catalog.steps else "retired"
    return None


def _announce(db: Connection, round_: Round, reason: str, now: datetime) -> None:
    """Discord tells nobody of an edit, so the channel gets a short message too."""
    disputes.settle(db, round_, "corrected", reason, now)
    queue_post(db, round_.server_id, round_.channel_id, ANNOUNCEMENT, now, payload={"round_id": round_.id})


def _line(before: Round, question: Question) -> str:
    old, new = _letters(before.question.key), _letters(question.key)
    change = "made this round count again" if old == new else f"changed the key from {old} to {new}"
    return f"An organiser {change}. Points follow the change."


def _letters(key: str) -> str:
    return " and ".join(key)
