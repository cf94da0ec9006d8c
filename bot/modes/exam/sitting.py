"""What a member does in an exam. Each step says what it wants the state to be, so repeating it changes nothing."""

from __future__ import annotations

from dataclasses import dataclass, replace
from random import Random

from sqlalchemy import Connection

from bot.errors import CoachError
from bot.modes.exam.marking import Answered, end_exam, end_if_due
from bot.modes.exam.paper import ExamPlan, draw_paper
from bot.modes.exam.rows import EXAMS, Exam, create_exam, latest_exam, paper_of, programme_of, update_exam
from bot.servers import name_of
from bot.sessions import PrivateCatalog, Visit
from bot.store.tables.exams import exams


@dataclass(frozen=True)
class ExamView:
    """An exam as its member may see it now."""

    exam: Exam
    #: By place. A question that must not be shown now is absent.
    shown: dict[int, Answered]
    #: Who suggested the question in view.
    author: str = ""
    #: The token of the programme that set this exam, if one did.
    programme: str = ""

    @property
    def heading(self) -> str:
        """A programme's test goes by the name on the button that started it."""
        return self.exam.title if self.programme else "Exam"

    @property
    def marked(self) -> dict[int, Answered]:
        return {place: each for place, each in self.shown.items() if place not in self.exam.set_aside}


def begin(
    db: Connection, catalog: PrivateCatalog, visit: Visit, plan: ExamPlan, random: Random
) -> tuple[ExamView, bool]:
    """The member's exam, and whether it is new. A running one comes first, and so do results that were never seen."""
    if exam := latest_exam(db, exams.c.member_id == visit.member_id):
        exam = end_if_due(db, exam, visit.now)
        if not exam.results_seen:
            return _look(db, visit, exam), False
    paper = draw_paper(db, catalog, visit, plan, random)
    exam = create_exam(db, visit, plan.title, paper, plan.time_for(len(paper)))
    return _look(db, visit, exam), True


def running_exam(db: Connection, visit: Visit) -> Exam | None:
    exam = latest_exam(db, exams.c.member_id == visit.member_id)
    return exam if exam and not end_if_due(db, exam, visit.now).ended_at else None


def last_sitting(db: Connection, visit: Visit) -> ExamView:
    if not (exam := latest_exam(db, exams.c.member_id == visit.member_id)):
        raise CoachError("You have not taken an exam yet. Start one with `/exam`.")
    return _look(db, visit, end_if_due(db, exam, visit.now))


def look(db: Connection, visit: Visit, token: str) -> ExamView:
    return _look(db, visit, _current(db, visit, token))


def go_to(db: Connection, visit: Visit, token: str, place: int) -> ExamView:
    return _look(db, visit, update_exam(db, _current(db, visit, token, place), place=place))


def choose(db: Connection, visit: Visit, token: str, place: int, letters: str) -> ExamView:
    sitting = go_to(db, visit, token, place)
    if sitting.exam.ended_at or place not in sitting.shown:
        return sitting
    question, choice = sitting.shown[place].question, "".join(sorted(set(letters)))
    if len(choice) != len(question.key) or not set(choice) <= set(question.letters):
        raise CoachError(f"Choose {len(question.key)} of the letters {', '.join(question.letters)}.")
    choices = [choice if index == place else each for index, each in enumerate(sitting.exam.choices)]
    shown = sitting.shown | {place: Answered(question, choice)}
    return replace(sitting, exam=update_exam(db, sitting.exam, choices=choices), shown=shown)


def set_flag(db: Connection, visit: Visit, token: str, place: int, flagged: bool) -> ExamView:
    exam = _current(db, visit, token, place)
    if not exam.ended_at:
        places = {*exam.flagged, place} if flagged else set(exam.flagged) - {place}
        exam = update_exam(db, exam, flagged=sorted(places), place=place)
    return _look(db, visit, exam)


def finish(db: Connection, visit: Visit, token: str) -> ExamView:
    return _look(db, visit, end_exam(db, _current(db, visit, token), visit.now))


def _current(db: Connection, visit: Visit, token: str, place: int = 0) -> Exam:
    """The deadline is checked here too, so that a late press counts for nothing even before the next tick."""
    # The exam goes on around a withheld question, which `_look` leaves out.
    return end_if_due(db, EXAMS.open(db, visit, token, place, withhold=False), visit.now)


def _look(db: Connection, visit: Visit, exam: Exam) -> ExamView:
    if exam.ended_at and not exam.results_seen:
        exam = update_exam(db, exam, results_seen=True)
    # An old exam's explanations must not help with a newer one.
    hidden = visit.withheld(db, exam.server_id, own_exam=exam.ended_at is not None)
    answers = list(map(Answered, paper_of(db, exam), exam.choices))
    shown = {place: each for place, each in enumerate(answers) if each.question.id not in hidden}
    author = name_of(db, exam.server_id, answers[exam.place].question.author_id)
    return ExamView(exam, shown, author, programme_of(db, exam))
