"""Where one member stands in the course."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, select

from bot.catalog import Catalog
from bot.content.course import Course
from bot.content.lessons import Lesson
from bot.content.questions import Difficulty
from bot.content.tracks import Track
from bot.readiness.estimates import Readiness, estimate
from bot.readiness.evidence import CountedAnswer, evidence_of
from bot.store.sql import insert_into
from bot.store.tables.coaching import finished_lessons

#: A lesson can be passed over after this many first tries on it, if this share were right.
TRIES_TO_PASS, SHARE_TO_PASS = 3, 0.75
#: Someone surely this strong passes over the lessons with at most so many prerequisites, unless they miss on one.
PAST_BASICS, BASIC_DEPTH = 0.55, 2


@dataclass(frozen=True)
class Learner:
    """A member's readiness on their track, and the lessons that are behind them."""

    course: Course
    track: Track
    overall: Readiness
    #: For each area of the track, and any other in which they have answered.
    areas: Mapping[str, Readiness]
    finished: Mapping[str, datetime]
    #: Lessons that are finished, or that their answers show they do not need.
    known: Collection[str]

    def level_in(self, topic: str, tags: Collection[str] = ()) -> Difficulty:
        return self.areas.get(self.track.area_of(topic, tags), self.overall).level

    def lessons_away(self, topic: str, tags: Collection[str]) -> int:
        """How many lessons stand between the member and a question. One that no lesson teaches counts as 1."""
        lesson = self.course.lesson_on(topic, tags)
        if not lesson:
            return 1
        return 0 if lesson.id in self.known else 1 + len(self.course.missing_before(lesson, self.known))

    def area_of(self, lesson: Lesson) -> str:
        return self.track.area_of(lesson.topic, lesson.concepts)

    def next_lesson(self, area: str | None = None) -> Lesson | None:
        """In that area, or else in the one that matters most and has been studied least. Prerequisites come first."""
        by_area: dict[str, list[Lesson]] = defaultdict(list)
        for lesson in self.course.lessons.values():
            by_area[self.area_of(lesson)].append(lesson)
        wanted = [area] if area else self.track.weights
        left = {each: [lesson for lesson in by_area[each] if lesson.id not in self.known] for each in wanted}

        def need(each: str) -> float:
            unready = 1 - self.areas.get(each, self.overall).share
            return self.track.weights.get(each, 1) * unready * len(left[each]) / len(by_area[each])

        if not (best := max((each for each in left if left[each]), key=need, default=None)):
            return None
        return [*self.course.missing_before(left[best][0], self.known), left[best][0]][0]


def learner_of(db: Connection, catalog: Catalog, member_id: int, track: Track) -> Learner:
    by_area: dict[str, list[CountedAnswer]] = defaultdict(list, {area: [] for area in track.weights})
    by_lesson: dict[str, list[bool]] = defaultdict(list)
    for each in evidence_of(db, member_id):
        tags = catalog.tags_of(each.question_id)
        by_area[track.area_of(each.topic, tags)].append(each)
        if each.kind == "first" and (lesson := catalog.course.lesson_on(each.topic, tags)):
            by_lesson[lesson.id].append(each.known)
    overall, areas = estimate(by_area)
    finished = finished_by(db, member_id)
    known = set(finished)
    for lesson_id, before in catalog.course.prerequisites.items():
        tries = by_lesson[lesson_id]
        passed = len(tries) >= TRIES_TO_PASS and sum(tries) >= SHARE_TO_PASS * len(tries)
        if passed or (overall.low >= PAST_BASICS and len(before) <= BASIC_DEPTH and all(tries)):
            known.add(lesson_id)
    return Learner(catalog.course, track, overall, areas, finished, known)


def finished_by(db: Connection, member_id: int) -> dict[str, datetime]:
    """When the member finished each of their lessons."""
    done = finished_lessons.c
    return dict(db.execute(select(done.lesson_id, done.finished_at).where(done.member_id == member_id)).all())


def finish_lesson(db: Connection, member_id: int, lesson_id: str, now: datetime) -> None:
    """The first time stands."""
    row = {"member_id": member_id, "lesson_id": lesson_id, "finished_at": now}
    db.execute(insert_into(db, finished_lessons).on_conflict_do_nothing(), row)
