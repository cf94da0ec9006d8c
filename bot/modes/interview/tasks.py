"""Solo interviews, as a member's plan sees them."""

from __future__ import annotations

from collections.abc import Mapping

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
    done = completed(db, visit.member_id)
    kept = kept_for_pairs(db, visit.member_id, visit.now) - {each.scenario_id for each in done}
    return [
        StudyTask(
            "interview",
            scenario.title,
            MINUTES_A_STEP * scenario.best_steps,
            StartSolo(scenario.id),
            scenario.topic,
            tuple(step.entry.tags[0] for step in scenario.steps if step.entry.tags),
            LEVELS.get(scenario.level, "hard"),
            tuple(each.at for each in done if each.scenario_id == scenario.id),
        )
        for scenario in catalog.library.outlines.values()
        if scenario.id not in kept
    ]
