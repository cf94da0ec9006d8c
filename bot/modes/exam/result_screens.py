"""An exam that has ended: its score, and each explanation."""

from __future__ import annotations

from datetime import timedelta

from bot.modes.exam.actions import ShowExplanation, ShowOverview
from bot.modes.exam.marking import Answered, score, scores_by
from bot.modes.exam.screens import jump_menus, move, steps
from bot.modes.exam.sitting import ExamView
from bot.screens.links import ShowProgramme, ShowScores, lesson_buttons, practise_button
from bot.screens.questions import about
from bot.screens.screen import Button, Screen
from bot.screens.templating import render
from bot.standings.points import POINTS


def score_screen(sitting: ExamView, note: str = "") -> Screen:
    exam, answers = sitting.exam, list(sitting.marked.values())
    assert exam.ended_at, "a running exam has no score"
    levels = scores_by(answers, lambda question: question.difficulty)
    body = render(
        "exam/score",
        exam=exam,
        note=note,
        total=score(answers),
        minutes=max(1, round((exam.ended_at - exam.started_at) / timedelta(minutes=1))),
        blank=sum(not each.choice for each in answers),
        hidden=exam.size - len(answers) - len(exam.set_aside),
        groups={
            "By topic, weakest first": scores_by(answers, lambda question: question.topic),
            "By difficulty": {level: levels[level] for level in POINTS if level in levels},
        },
    )
    notes = {place: _verdict(each) + (" 🚩" if place in exam.flagged else "") for place, each in sitting.shown.items()}
    buttons = [move(sitting, "Explanations", ShowExplanation, 0), *_next_mistake(sitting, "First mistake", -1)]
    if sitting.programme:
        token = sitting.programme
        buttons += [Button("Compare my scores", ShowScores(token)), Button("My programme", ShowProgramme(token))]
    return Screen(
        f"{sitting.heading} results",
        body,
        exam.title,
        "explain",
        [buttons, *jump_menus(sitting, ShowExplanation, notes)],
    )


def explanation_screen(sitting: ExamView) -> Screen:
    exam, place = sitting.exam, sitting.exam.place
    title = f"Explanation {place + 1} of {exam.size}" + (" 🚩" if place in exam.flagged else "")
    moves = steps(sitting, ShowExplanation) + _next_mistake(sitting, "Next mistake", place)
    back = Button("Score", ShowOverview(exam.token))
    if not (answered := sitting.shown.get(place)):
        return Screen(title, render("withheld"), rows=[moves, [back]])
    question = answered.question
    body = render("exam/explanation", question=question, answered=answered, counted=place not in exam.set_aside)
    practise = practise_button(question)
    return Screen(
        title,
        body,
        about(question),
        "good" if answered.correct else "bad",
        [moves, [back, practise, *lesson_buttons(question)]],
    )


def _verdict(answered: Answered) -> str:
    if not answered.choice:
        return "➖ no answer"
    return "✅ right" if answered.correct else "❌ wrong"


def _next_mistake(sitting: ExamView, label: str, after: int) -> list[Button]:
    later = [place for place, each in sitting.marked.items() if place > after and not each.correct]
    return [move(sitting, label, ShowExplanation, later[0])] if later else []
