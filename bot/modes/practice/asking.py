"""Starting practice, and going on to the next question. Discord and the terminal both call this."""

from __future__ import annotations

from dataclasses import dataclass, replace
from random import Random

from sqlalchemy import Connection

from bot import reviews
from bot.catalog import find_subject
from bot.content.tracks import EVERYTHING
from bot.errors import CoachError
from bot.goals.rows import track_of
from bot.modes.practice.choosing import Chooser, Pick
from bot.modes.practice.materials import Materials, StudyItem, StudyState
from bot.modes.practice.turns import TURNS, Run, Turn, add_turn, update_turn
from bot.outbox import NO_SERVER
from bot.readiness.learners import learner_of
from bot.screens.links import Focus, question_key
from bot.sessions import Visit, Withheld

#: Every so many questions, a phrase from the member's interviews takes the place of a new one.
PHRASE_EVERY = 4
NOTHING_TO_ASK = {
    "mixed": "Every question on that is open in a server or in your exam, or has been removed. Try another topic.",
    "drills": "I have no drill to ask on that. Run `/drill` with another topic, or with none.",
    "phrases": "You have no phrases yet. They come from your interviews: try `/interview solo`.",
}


@dataclass(frozen=True)
class Practice:
    """Chooses each turn of a run."""

    materials: Materials
    random: Random

    def start(self, db: Connection, visit: Visit, focus: Focus, subject: str = "", limit: int = 0) -> Turn | Run:
        """A Run comes back in place of a Turn when it has ended."""
        if subject and focus not in ("lesson", "new"):
            subject = find_subject(subject, self.materials.catalog.subjects(db, visit.server_id))
        return self._ask(db, visit, Run(focus=focus, subject=subject, limit=limit))

    def start_with(self, db: Connection, visit: Visit, key: str, *later: str) -> Turn:
        """Ask the question with this `question_key`, then any later ones, and carry on in its topic."""
        state = self.materials.state(db, visit)
        if item := next((each for each in state.items if question_key(each.id) == key), None):
            return self._add(db, visit, Run(subject=item.topic, wanted=later), (item, "your choice"), state)
        if any(question_key(each.id) == key for each in state.withheld):
            raise Withheld
        raise CoachError("That question is no longer in the bank. Run `/practice` for another.")

    def next(self, db: Connection, visit: Visit, token: str) -> Turn | Run:
        """An unanswered turn is skipped, even a withheld one. A second press gives the same turn as the first."""
        turn = TURNS.open(db, visit, token, withhold=False)
        if turn.next_token:
            return TURNS.open(db, visit, turn.next_token)
        following = self._ask(db, replace(visit, server_id=turn.server_id or NO_SERVER), turn.run_after())
        if isinstance(following, Turn):
            update_turn(db, turn, next_token=following.token)
        return following

    def _ask(self, db: Connection, visit: Visit, run: Run) -> Turn | Run:
        if run.is_over:
            return run
        reviews.catch_up(db, visit.member_id, visit.now)
        state = self.materials.state(db, visit)
        if run.wanted:
            key, run = run.wanted[0], replace(run, wanted=run.wanted[1:])
            if item := next((each for each in state.items if question_key(each.id) == key), None):
                return self._add(db, visit, run, (item, "your choice"), state)
        track = EVERYTHING if run.subject and run.focus != "new" else track_of(db, visit.member_id)
        chooser = Chooser(state, learner_of(db, self.materials.catalog, visit.member_id, track), self.random)
        if pick := _pick(chooser, run):
            return self._add(db, visit, run, pick, state)
        if run.limit or run.focus not in NOTHING_TO_ASK:
            return run
        # Once nothing else is left, the skipped ones come round again.
        if run.skipped:
            return self._ask(db, visit, replace(run, skipped=()))
        raise CoachError(NOTHING_TO_ASK[run.focus])

    def _add(self, db: Connection, visit: Visit, run: Run, pick: Pick, state: StudyState) -> Turn:
        item, reason = pick
        # Once a member knows the choice form, a review asks with no options.
        from_memory = reason == "review" and item.id in state.reviews and state.reviews[item.id].known
        exercise = self.materials.exercise(db, visit.server_id, item, self.random, from_memory=from_memory)
        if exercise.reason != "from memory":
            exercise = replace(exercise, reason=reason)
        return add_turn(db, visit, run, exercise)


def _pick(everything: Chooser, run: Run) -> Pick | None:
    chooser = _narrowed(everything, everything.state.items, run)
    state, track = chooser.state, chooser.learner.track
    on_track = [item for item in state.items if item.topic in track.weights]
    match run.focus:
        case "mixed":
            return chooser.review() or _phrase_break(chooser, run) or chooser.any_of(state.questions())
        case "drills":
            chooser = _narrowed(everything, [item for item in state.items if item.kind == "drill"], run)
            return chooser.review() or chooser.any_of(chooser.state.items)
        case "phrases":
            chooser = _narrowed(everything, everything.state.from_own_interviews("phrase"), run)
            return chooser.review() or chooser.any_of(chooser.state.items)
        case "reviews":
            return chooser.review()
        case "new":
            return _new_question(everything, run)
        case "points":
            # A step that they have met gives away nothing of an interview still to come.
            met = state.from_own_interviews("point")
            return chooser.any_of(met or [item for item in on_track if item.kind == "point"])
        case "placement":
            return chooser.placing(state.items)
        case "lesson":
            return _next_check(everything, run)
        case "today":  # of buttons from before the home screen, which now hands out the day's tasks
            return None


def _new_question(chooser: Chooser, run: Run) -> Pick | None:
    """On the member's track, or in the area of it that is the run's subject."""
    track = chooser.learner.track
    areas = [run.subject] if run.subject else track.weights
    questions = [item for item in chooser.state.items if item.kind == "question" and item.id not in run.skipped]
    return chooser.fresh(chooser.taught([each for each in questions if track.area_of(each.topic, each.tags) in areas]))


def _next_check(chooser: Chooser, run: Run) -> Pick | None:
    lesson, free = chooser.learner.course.lessons.get(run.subject), {item.id: item for item in chooser.state.items}
    checks = [free[each] for each in (lesson.checks if lesson else ()) if each in free and each not in run.skipped]
    return (checks[run.answered], "check") if run.answered < len(checks) else None


def _phrase_break(chooser: Chooser, run: Run) -> Pick | None:
    if (run.answered + len(run.skipped) + 1) % PHRASE_EVERY:
        return None
    phrases = chooser.state.unseen(chooser.state.from_own_interviews("phrase"))
    return (chooser.random.choice(phrases), "new") if phrases else None


def _narrowed(chooser: Chooser, items: list[StudyItem], run: Run) -> Chooser:
    wanted = [
        item
        for item in items
        if item.id not in run.skipped and (not run.subject or run.subject in (item.topic, *item.tags))
    ]
    return replace(chooser, state=replace(chooser.state, items=wanted))
