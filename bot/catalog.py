"""Every question that can be asked: the banks, the drills, interview steps, and each server's own."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable, Iterator
from functools import cache, cached_property
from random import Random
from typing import Any

from sqlalchemy import Connection, Row, Select, Text, cast, func, select

from bot.content.banks import Library
from bot.content.course import Course
from bot.content.drills import DRILLS
from bot.content.formats import fingerprint, wording
from bot.content.labs import LAB_PREFIX
from bot.content.near_names import near_names
from bot.content.on_demand import OnDemand
from bot.content.outlines import Entry as Entry
from bot.content.questions import Question
from bot.content.scenarios import STEP_PREFIX, Scenario, Step
from bot.errors import CoachError
from bot.store.sql import upsert
from bot.store.tables.exams import exam_questions, exams
from bot.store.tables.labs import lab_incidents
from bot.store.tables.play import rounds
from bot.store.tables.privacy import departures
from bot.store.tables.servers import server_questions
from bot.store.tables.standings import members

DRILL_SHARE = 0.2
UNSCORED = ("posting", "open")
ROWS_AT_A_TIME = 2_000


class Catalog:
    """Finds and picks questions, built in or a server's own. Making one reads nothing of the banks."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.steps = OnDemand(lambda: self.step_entries, self._step_question, keep=200)

    @cached_property
    def course(self) -> Course:
        return Course(dict(self.library.lessons))

    @cached_property
    def step_entries(self) -> dict[str, Entry]:
        return {step.entry.id: step.entry for each in self.library.outlines.values() for step in each.steps}

    @cached_property
    def _entries(self) -> dict[str, Entry]:
        drills = {
            each.id: Entry(each.id, each.topic, each.difficulty, tuple(each.tags), True) for each in DRILLS.values()
        }
        return {**self.library.entries, **drills}

    def scenario_step(self, question_id: str) -> tuple[Scenario, Step]:
        """What one of `steps` was made from."""
        scenario_id = question_id.removeprefix(STEP_PREFIX).partition("/")[0]
        return self.library.scenarios[scenario_id], self.library.step(question_id)

    def _step_question(self, question_id: str) -> Question:
        scenario, step = self.scenario_step(question_id)
        return scenario.question(step)

    def entries(self, db: Connection, server_id: int | None) -> list[Entry]:
        """The written questions and drills on offer in a server, or outside any. Interview steps are not among them."""
        found = dict(self._entries)
        own = server_questions.c
        columns = own.question_id, own.topic, own.difficulty, cast(own.tags, Text), own.typed, own.retired
        # A large bank has few different lists of tags, so each is parsed once.
        parsed = cache(lambda tags: tuple(json.loads(tags)))
        query = select(*columns).where(own.server_id == server_id)
        for question_id, topic, difficulty, tags, typed, retired in own_rows(db, query):
            if retired or question_id in self.step_entries:
                found.pop(question_id, None)
            else:
                found[question_id] = Entry(question_id, topic, difficulty, parsed(tags), False, typed)
        return list(found.values())

    def subjects(self, db: Connection, server_id: int | None) -> list[str]:
        """Topics, then tags."""
        entries = self.entries(db, server_id)
        tags = {tag for entry in entries for tag in entry.tags}
        return list(dict.fromkeys([*sorted({entry.topic for entry in entries}), *sorted(tags)]))

    def can_ask(self, db: Connection, server_id: int, subjects: Collection[str]) -> bool:
        """Whether the server has a question with options, as a round needs, on any of these subjects."""
        return any(entry.is_about(subjects) and not entry.typed for entry in self.entries(db, server_id))

    def question(self, db: Connection, server_id: int | None, question_id: str, random: Random) -> Question | None:
        """The question as that server has it, unshuffled. A drill draws new numbers."""
        if question_id in DRILLS:
            return DRILLS[question_id].draw(random.getrandbits(31))
        own = server_questions.c
        stored = db.scalar(select(own.question).where(own.server_id == server_id, own.question_id == question_id))
        if stored:
            return Question.from_stored(stored)
        return self.built_in(question_id)

    def tags_of(self, question_id: str) -> tuple[str, ...]:
        """Of a built-in question, drill, step or lab."""
        if found := self._entries.get(question_id) or self.step_entries.get(question_id):
            return found.tags
        lab = self.library.labs.get(question_id.removeprefix(LAB_PREFIX))
        return lab.tags if lab else ()

    def built_in(self, question_id: str) -> Question | None:
        """A written question or an interview step, before any server's changes."""
        return self.library.questions.get(question_id) or self.steps.get(question_id)

    def pick(self, db: Connection, server_id: int, among: Iterable[Entry], random: Random) -> Question | None:
        """A question for a round: one never asked in the server, or else the one asked longest ago."""
        withheld = open_in_server(db, server_id)
        pool = [entry for entry in among if not entry.typed and entry.id not in withheld]
        drills, written = [each for each in pool if each.computed], [each for each in pool if not each.computed]
        pool = (drills if random.random() < DRILL_SHARE else written) or pool
        if not pool:
            return None
        asked = last_asked(db, server_id)
        chosen = min(random.sample(pool, len(pool)), key=lambda entry: asked.get(entry.id, 0))
        return self.question(db, server_id, chosen.id, random)


def own_rows(db: Connection, query: Select[*tuple[Any, ...]]) -> Iterator[Row[*tuple[Any, ...]]]:
    """Rows of one server's questions, by id. The event loop turns between batches, so a large bank holds nobody up."""
    question_id = server_questions.c.question_id
    query = query.order_by(question_id).limit(ROWS_AT_A_TIME)
    rows = db.execute(query).all()
    yield from rows
    while len(rows) == ROWS_AT_A_TIME:
        rows = db.execute(query.where(question_id > rows[-1].question_id)).all()
        yield from rows


def question_row(server_id: int, question: Question) -> dict[str, Any]:
    return {
        "server_id": server_id,
        "question_id": question.id,
        "topic": question.topic,
        "difficulty": question.difficulty,
        "tags": list(question.tags),
        "typed": not question.options,
        "question": question.stored(),
        "fingerprint": fingerprint(question),
        "wording": wording(question),
    }


def save_server_questions(db: Connection, server_id: int, questions: Iterable[Question]) -> None:
    upsert(db, server_questions, [question_row(server_id, each) for each in questions])


def is_retired(db: Connection, server_id: int, question_id: str) -> bool:
    own = server_questions.c
    return bool(db.scalar(select(own.retired).where(own.server_id == server_id, own.question_id == question_id)))


def last_asked(db: Connection, server_id: int) -> dict[str, int]:
    """For each question that a server has had, its latest round's id."""
    query = select(rounds.c.question_id, func.max(rounds.c.id)).where(rounds.c.server_id == server_id)
    return dict(db.execute(query.group_by(rounds.c.question_id)).all())


def open_in_server(db: Connection, server_id: int | None) -> set[str]:
    return _open_in(db, [server_id])


def withheld_from(db: Connection, member_id: int, server_id: int | None) -> set[str]:
    """Ids that must not be shown privately: those open to the member, and those of the exam that they are sitting."""
    sitting = select(exams.c.id).where(exams.c.member_id == member_id, exams.c.ended_at.is_(None))
    in_exam = db.scalars(select(exam_questions.c.question_id).where(exam_questions.c.exam_id.in_(sitting)))
    return set(in_exam) | open_to(db, member_id, server_id)


def open_to(db: Connection, member_id: int, server_id: int | None) -> set[str]:
    """Ids that are open in this server, or in any where the member has played."""
    # A round stays open in a server that has removed the bot, though nobody can answer it.
    left = members.c.server_id.in_(select(departures.c.server_id))
    played_in = select(members.c.server_id).where(members.c.member_id == member_id, ~left)
    return _open_in(db, played_in) | open_in_server(db, server_id)


def _open_in(db: Connection, servers: Select[int] | list[int | None]) -> set[str]:
    """The questions of open rounds, and the lab of each incident of the week that is not yet revealed."""
    asked, posted = rounds.c, lab_incidents.c
    in_rounds = select(asked.question_id).where(asked.state.in_(UNSCORED), asked.server_id.in_(servers))
    in_incidents = select(posted.question_id).where(posted.due_at.is_not(None), posted.server_id.in_(servers))
    return set(db.scalars(in_rounds.union_all(in_incidents)))


def find_subject(text: str, subjects: list[str]) -> str:
    """The topic or tag that a member typed, in any case and with spaces for hyphens."""
    slug = "-".join(text.lower().replace("_", " ").split())
    if slug in subjects:
        return slug
    near = near_names(slug, {subject: subject for subject in subjects})
    advice = f"The nearest are: {', '.join(near)}." if near else f"Try one such as {', '.join(subjects[:3])}."
    raise CoachError(f"There is no topic or tag called “{text[:40]}”. {advice}")
