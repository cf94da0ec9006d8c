"""Solo interviews, as a member's plan sees them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime

from sqlalchemy import Connection

from bot.catalog import Catalog
from bot.content.questions import Difficulty
from bot.modes.interview.listing import kept_for_pairs
from bot.modes.interview.solo import completed
from bot.screens.links import StartSolo
from bot.sessions import Visit
from bot.tasks import StudyTask

MINUTES_A_STEP = 4
LEVELS: Mapping[str, Difficulty] = {"beginner": "easy", "mid": "medium"}


def interview_tasks(catalog: Catalog, db: Connection, visit: Visit) -> list[StudyTask]:
    done_at: dict[str, list[datetime]] = defaultdict(list)
    for each in completed(db, visit.member_id):
        done_at[each.scenario_id].append(each.at)
    kept = kept_for_pairs(db, visit.member_id, visit.now) - done_at.keys()
    return [
        StudyTask(
            "interview",
            scenario.title,
            MINUTES_A_STEP * scenario.best_steps,
            StartSolo(scenario.id),
            scenario.topic,
            tuple(step.entry.tags[0] for step in scenario.steps if step.entry.tags),
            LEVELS.get(scenario.level, "hard"),
            tuple(done_at[scenario.id]),
        )
        for scenario in catalog.library.outlines.values()
        if scenario.id not in kept
    ]
