"""A member's stories, one for each question. Every query names the member, so no button reaches another's."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, delete, select

from bot.content.banks import Library
from bot.content.story_questions import StoryQuestion
from bot.errors import CoachError
from bot.sessions import Visit
from bot.store.sql import upsert
from bot.store.tables.stories import stories

#: In characters: all that a form's blank holds, and over four minutes of speech.
LONGEST_STORY = 4_000
column = stories.c


@dataclass(frozen=True)
class Story:
    """A question and the member's answer, which is empty until they write one."""

    question: StoryQuestion
    text: str = ""
    saved_at: datetime | None = None


def stories_of(db: Connection, library: Library, member_id: int) -> dict[str, Story]:
    """One for each question in the banks, then any whose question has left them."""
    found = {each.id: Story(each) for each in library.story_questions.values()}
    for row in db.execute(select(stories).where(column.member_id == member_id).order_by(column.question_id)):
        question = library.story_questions.get(row.question_id) or StoryQuestion.from_stored(row.question)
        found[question.id] = Story(question, row.text, row.saved_at)
    return found


def story_of(db: Connection, library: Library, member_id: int, question_id: str) -> Story:
    if story := stories_of(db, library, member_id).get(question_id):
        return story
    raise CoachError("I have no such question. Run `/interview stories` to choose one.")


def check_story(text: str) -> None:
    """Refuses what cannot be kept."""
    if not text.strip():
        raise CoachError("That is empty, so I changed nothing. To remove a story, press Delete.")
    if len(text) > LONGEST_STORY:
        raise CoachError(f"A story holds {LONGEST_STORY:,} characters, and that has {len(text):,}. Shorten it first.")


def save_story(db: Connection, library: Library, visit: Visit, question_id: str, text: str) -> Story:
    check_story(text)
    story = Story(story_of(db, library, visit.member_id, question_id).question, text.strip(), visit.now)
    row = {"question": story.question.stored(), "text": story.text, "saved_at": visit.now}
    upsert(db, stories, [{"member_id": visit.member_id, "question_id": question_id, **row}])
    return story


def delete_story(db: Connection, member_id: int, question_id: str) -> None:
    db.execute(delete(stories).where(column.member_id == member_id, column.question_id == question_id))
