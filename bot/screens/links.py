"""The actions by which one feature leads into another, since no mode imports another."""

from hashlib import sha256
from typing import Literal

from bot.content.questions import TOPICS, Question
from bot.screens.actions import Action
from bot.screens.screen import Button

Focus = Literal["mixed", "drills", "phrases", "today", "reviews", "new", "points", "placement", "lesson"]


class StartPractice(Action, name="practise"):
    """Start private practice. With a limit it ends by itself. The subject is a topic, a tag or a lesson's id."""

    focus: Focus
    limit: int = 0
    subject: str = ""


class PractiseQuestion(Action, name="practise-this"):
    """Practise the question with this `question_key`, and carry on in its topic."""

    key: str


class PractiseQuestions(Action, name="practise-these"):
    """Practise these in turn. `keys` joins each one's `question_key` with commas."""

    keys: str


class StartSolo(Action, name="solo-start"):
    """Start or continue a solo interview. With no scenario, choose one."""

    scenario_id: str = ""


class ShowHome(Action, name="home"):
    """Show the best next thing, today's time, and the way to everything else."""


class ShowScores(Action, name="programme-scores"):
    """Show the member's own tests and checkpoints, and what changed."""

    token: str


class ShowProgramme(Action, name="programme"):
    """Show the member this week of a programme. With no token, it is the server's latest."""

    token: str = ""


class StartExam(Action, name="exam"):
    """Start an exam on the member's track, or return to the one that is running."""


class BrowseMistakes(Action, name="browse-mistakes"):
    """List the questions that the member has got wrong."""


class ShowCourse(Action, name="course"):
    """Show the map of lessons, or one topic's."""

    topic: str = ""


class OpenLesson(Action, name="lesson"):
    """Show a lesson's first page."""

    lesson_id: str


class FinishLesson(Action, name="lesson-done"):
    """Note that the member has been through a lesson and its checks."""

    lesson_id: str


class LessonOn(Action, name="lesson-on"):
    """Open, in a new message, the lesson that teaches a concept."""

    topic: str
    concept: str


class FinishPlacement(Action, name="placement-done"):
    """Say that the placement is over, and what it found."""

    answered: int
    known: int


class ShowReadiness(Action, name="readiness"):
    """Show how ready the member is in each area."""


class ShowProgress(Action, name="progress"):
    """Show the member's mastery, trend and repeated mistakes."""


class DisputeRound(Action, name="dispute"):
    """Dispute a revealed round or, as an organiser, review it."""

    token: str


class TogglePing(Action, name="join-role"):
    """Join or leave the role that the daily question pings."""


class ShowTogether(Action, name="together"):
    """Show the way to weekly pairs, peer review and sharing activity."""


class ShowPairing(Action, name="pairing"):
    """Show the member's partners this week, and let them choose their times. A direct message names the server."""

    server_id: int = 0


class ShowSharing(Action, name="sharing"):
    """Let the member choose whether this server's organisers may see their activity."""


class ShowActivity(Action, name="activity"):
    """Show an organiser the members who share their activity, the quietest first."""

    page: int = 0


class OfferForReview(Action, name="peer-offer"):
    """Ask whether to put a typed answer up for review. `step` is its sitting's token, a colon, and its place there."""

    step: str


BACK_TO_TOGETHER = Button("Back", ShowTogether())


def question_key(question_id: str) -> str:
    """Names a question in a button, where its id may not fit."""
    return sha256(question_id.encode()).hexdigest()[:16]


def practise_button(question: Question, label: str = "Practise this") -> Button:
    return Button(label, PractiseQuestion(question_key(question.id)))


def lesson_buttons(question: Question) -> list[Button]:
    """The way from a question to its lesson. A topic that a server brought has none."""
    return [Button("Lesson", LessonOn(question.topic, question.concept))] if question.topic in TOPICS else []
