"""The labs on offer, which of them fits a member, and what a finished one leaves on record."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from datetime import datetime
from random import Random

from sqlalchemy import Connection, select

from bot.attempts import record_attempt
from bot.catalog import Catalog
from bot.content.labs import LAB_PREFIX, Lab
from bot.content.questions import EASE, Difficulty, Question
from bot.errors import CoachError
from bot.goals.rows import track_of
from bot.modes.lab.actions import StartLab
from bot.readiness.learners import learner_of
from bot.sessions import Visit
from bot.store.tables.play import attempts
from bot.tasks import StudyTask

DIFFICULTY: Mapping[str, Difficulty] = {"beginner": "easy", "intermediate": "medium", "senior": "hard"}
MINUTES = {"beginner": 10, "intermediate": 15, "senior": 20}
#: It explains how labs work, so it comes before any other.
FIRST_LAB = "first-shift"
WITHHELD = "That lab is the incident of the week in a server of yours, so it must wait for the reveal."


def find_lab(labs: Mapping[str, Lab], text: str) -> Lab:
    """By its id or its title, in any case."""
    wanted = " ".join(text.casefold().split())
    for lab in labs.values():
        if wanted.replace(" ", "-") == lab.id or wanted == lab.title.casefold():
            return lab
    raise CoachError(f"There is no lab called “{text[:40]}”. Choose one from the list, or leave it out.")


def about(lab: Lab) -> str:
    sort = {"incident": lab.level, "script": "scripting task", "sandbox": "sandbox"}[lab.kind]
    return f"{sort} · {lab.scheduler.title()}"


def record_lab(db: Connection, member_id: int, lab: Lab, seed: int, now: datetime, *, clean: bool) -> None:
    """`clean` means solved with no harm."""
    as_question = Question(
        id=lab.item_id,
        topic=lab.topic,
        difficulty=DIFFICULTY[lab.level],
        prompt=lab.title,
        answers=("solved",),
        seed=seed,
    )
    record_attempt(db, member_id, "lab", as_question, now, correct=clean)


def finished_labs(db: Connection, member_id: int, lab_ids: Iterable[str]) -> dict[str, list[datetime]]:
    """When the member finished each of these labs, by its id, oldest first."""
    made, times = attempts.c, defaultdict(list)
    query = select(made.question_id, made.scored_at).where(made.member_id == member_id, made.mode == "lab")
    # The ids and the order let the index skip all the member's other attempts.
    query = query.where(made.question_id.in_([LAB_PREFIX + each for each in lab_ids])).order_by(made.question_id)
    for item_id, at in sorted(db.execute(query).all()):
        times[item_id.removeprefix(LAB_PREFIX)].append(at)
    return times


def lab_tasks(catalog: Catalog, db: Connection, visit: Visit) -> list[StudyTask]:
    done, withheld = finished_labs(db, visit.member_id, catalog.library.labs), visit.withheld(db)
    return [
        StudyTask(
            "lab",
            lab.title,
            MINUTES[lab.level],
            StartLab(lab.id),
            lab.topic,
            lab.tags,
            DIFFICULTY[lab.level],
            tuple(done[lab.id]),
        )
        for lab in catalog.library.labs.values()
        if lab.kind != "sandbox" and lab.item_id not in withheld
    ]


def labs_for(db: Connection, catalog: Catalog, visit: Visit) -> list[tuple[Lab, bool]]:
    """Each lab that the member may start, and whether they have finished it. The best fit comes first."""
    done, withheld = finished_labs(db, visit.member_id, catalog.library.labs), visit.withheld(db)
    learner, new = learner_of(db, catalog, visit.member_id, track_of(db, visit.member_id)), not done

    def rank(lab: Lab) -> tuple[int, ...]:
        above = EASE[DIFFICULTY[lab.level]] - EASE[learner.level_in(lab.topic, lab.tags)]
        fit = abs(above), lab.kind == "script", learner.lessons_away(lab.topic, lab.tags)
        return lab.kind == "sandbox", not (new and lab.id == FIRST_LAB), len(done[lab.id]), *fit

    free = (lab for lab in catalog.library.labs.values() if lab.item_id not in withheld)
    return [(lab, bool(done[lab.id])) for lab in sorted(free, key=rank)]


def lab_for_group(labs: Iterable[Lab], played: Mapping[str, int], withheld: Collection[str], random: Random) -> Lab:
    """The incident that a server has gone longest without. `played` numbers its labs in the order that it had them."""
    free = [lab for lab in labs if lab.kind == "incident" and lab.item_id not in withheld]
    if not free:
        raise CoachError("No incident is free for this server now. Try again after the week's reveal.")
    random.shuffle(free)
    return min(free, key=lambda lab: (played.get(lab.id, 0), lab.level == "senior", lab.id == FIRST_LAB))
