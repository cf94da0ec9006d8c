"""Everything that practice can ask, and where one member stands with it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from itertools import chain
from random import Random
from typing import NamedTuple

from sqlalchemy import Connection

from bot.catalog import Catalog
from bot.content.labs import LAB_PREFIX
from bot.content.on_demand import OnDemand
from bot.content.outlines import Entry, phrase_key
from bot.modes.practice.after_labs import due_after_labs
from bot.modes.practice.exercises import Exercise, ExerciseKind, phrase_exercise, point_exercise, step_exercise
from bot.reviews import PART, PHRASE, Review, reviews_of
from bot.sessions import Visit


class StudyItem(NamedTuple):
    """Enough of an exercise to choose it by."""

    id: str
    question_id: str
    kind: ExerciseKind
    topic: str
    difficulty: str
    tags: tuple[str, ...]

    @property
    def stands_alone(self) -> bool:
        """An interview's steps are kept for the interview, and come to practice only as reviews."""
        return self.kind in ("question", "drill")


@dataclass(frozen=True)
class StudyState:
    """What one member may be asked now, and what they have answered."""

    items: list[StudyItem]
    #: Open in a server or in the member's exam: part of a plan, but not to be shown.
    withheld: list[StudyItem]
    reviews: Mapping[str, Review]
    now: datetime
    #: When the questions that follow a lab are due, whether or not they have been seen.
    after_labs: Mapping[str, datetime] = field(default_factory=dict)

    def due(self) -> list[StudyItem]:
        due = {key for key, review in self.reviews.items() if review.is_due(self.now)}
        due |= {key for key, at in self.after_labs.items() if at <= self.now}
        return [item for item in self.items if item.id in due]

    def questions(self) -> list[StudyItem]:
        return [item for item in self.items if item.stands_alone]

    def unseen(self, items: list[StudyItem]) -> list[StudyItem]:
        return [item for item in items if item.id not in self.reviews]

    def from_own_interviews(self, kind: ExerciseKind) -> list[StudyItem]:
        """The points or phrases of the steps that the member has answered."""
        met = {item.question_id for item in self.items if item.id in self.reviews}
        return [item for item in self.items if item.kind == kind and item.question_id in met]


class Materials:
    """Makes exercises of the catalog's questions and of the scenarios."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        #: Every step, rubric point and phrase of the scenarios.
        self.interviews = OnDemand(lambda: self._interview_items, self._interview_exercise, keep=200)

    def items(self, db: Connection, server_id: int | None) -> list[StudyItem]:
        return [*map(_study_item, self.catalog.entries(db, server_id)), *self._interview_items.values()]

    def upcoming(self, db: Connection, visit: Visit) -> list[datetime]:
        """When each review is due. A retired question has none, since it would stay overdue for ever."""
        entries, reviews = self.catalog.entries(db, visit.server_id), reviews_of(db, visit.member_id, visit.now)
        due = {key: review.due_at for key, review in reviews.items() if review.due_at}
        due |= {key: min(at, due.get(key, at)) for key, at in self._after_labs(entries, reviews).items()}
        askable: Iterable[Entry | StudyItem] = chain(entries, self._from_interviews())
        return sorted(due[each.id] for each in askable if each.id in due)

    def state(self, db: Connection, visit: Visit) -> StudyState:
        """Where the member stands. Its `items` leave out what is withheld."""
        items, held = self.items(db, visit.server_id), visit.withheld(db)
        free = [item for item in items if item.question_id not in held]
        waiting = [item for item in items if item.question_id in held]
        reviews = reviews_of(db, visit.member_id, visit.now)
        after_labs = self._after_labs((item for item in items if item.stands_alone), reviews)
        return StudyState(free, waiting, reviews, visit.now, after_labs)

    def _after_labs(self, questions: Iterable[Entry | StudyItem], reviews: Mapping[str, Review]) -> dict[str, datetime]:
        labs = self.catalog.library.labs
        played = [labs[each] for each in labs if LAB_PREFIX + each in reviews]
        return due_after_labs(played, [(each.id, each.tags) for each in questions] if played else [], reviews)

    def exercise(
        self, db: Connection, server_id: int | None, item: StudyItem, random: Random, *, from_memory: bool = False
    ) -> Exercise:
        """`from_memory` asks for the form with no options, where the question has one."""
        if item.kind in ("point", "phrase"):
            return self.interviews[item.id]
        question = self.catalog.question(db, server_id, item.id, random)
        assert question, "the item came from the catalog"
        if from_memory and question.recall:
            typed = replace(question, options=(), prompt=question.recall.prompt, answers=question.recall.answers)
            return Exercise(kind="question", question=typed, reason="from memory")
        plain = self.interviews.get(item.id) or Exercise(kind=item.kind, question=question)
        return replace(plain, question=question.shuffled(random))

    def phrase(self, item: StudyItem) -> str:
        """The whole text of an item of that kind."""
        return next(each for each in self.catalog.steps[item.question_id].phrases if item.id.endswith(phrase_key(each)))

    @cached_property
    def _interview_items(self) -> dict[str, StudyItem]:
        return {item.id: item for item in self._from_interviews()}

    def _from_interviews(self) -> Iterator[StudyItem]:
        for scenario in self.catalog.library.outlines.values():
            for entry, points, phrases in scenario.steps:
                about = entry.topic, entry.difficulty, entry.tags
                yield StudyItem(entry.id, entry.id, "step", *about)
                yield from (StudyItem(entry.id + PART + each, entry.id, "point", *about) for each in points)
                yield from (StudyItem(entry.id + PART + PHRASE + each, entry.id, "phrase", *about) for each in phrases)

    def _interview_exercise(self, item_id: str) -> Exercise:
        item, part = self._interview_items[item_id], item_id.partition(PART)[2]
        scenario, step = self.catalog.scenario_step(item.question_id)
        if item.kind == "step":
            return step_exercise(scenario, step)
        if item.kind == "point":
            return point_exercise(scenario, step, step.rubric.point(part))
        exercise = phrase_exercise(scenario, step, self.phrase(item), self.catalog.library.glossary)
        assert exercise, "an outline lists only phrases that have words"
        return exercise


def _study_item(entry: Entry) -> StudyItem:
    kind: ExerciseKind = "drill" if entry.computed else "question"
    return StudyItem(entry.id, entry.id, kind, entry.topic, entry.difficulty, entry.tags)
