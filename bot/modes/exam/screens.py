"""A running exam. Nothing here depends on whether an answer is right."""

from __future__ import annotations

from functools import partial

from bot.modes.exam.actions import AnswerInExam, FinishExam, GoToQuestion, SetFlag, ShowExplanation, ShowOverview
from bot.modes.exam.sitting import ExamView
from bot.screens.questions import instruction, letter_rows
from bot.screens.screen import MENU_ITEMS, Button, Menu, MenuItem, Screen
from bot.screens.templating import render
from bot.store.sql import chunks

Destination = type[GoToQuestion | ShowExplanation]


def question_screen(sitting: ExamView, note: str = "") -> Screen:
    exam, place = sitting.exam, sitting.exam.place
    here, flagged, shown = (exam.token, place), place in exam.flagged, sitting.shown.get(place)
    question, is_last = shown.question if shown else None, place == exam.size - 1
    letters = letter_rows(question, partial(AnswerInExam, *here), exam.choices[place]) if question else []
    return Screen(
        title=f"{sitting.heading} · question {place + 1} of {exam.size}" + (" 🚩" if flagged else ""),
        body=render(
            "exam/question", exam=exam, question=question, instruction=instruction, note=note, author=sitting.author
        ),
        footer=f"{exam.title} · {sum(map(bool, exam.choices))} of {exam.size} answered",
        tone="ask",
        rows=[
            *letters,
            steps(sitting, GoToQuestion),
            [
                Button("Remove flag" if flagged else "Flag", SetFlag(*here, not flagged)),
                Button("Check and finish", ShowOverview(exam.token), "primary" if is_last else "secondary"),
            ],
        ],
    )


def overview_screen(sitting: ExamView) -> Screen:
    exam = sitting.exam
    notes = {
        place: ("you chose " + ", ".join(each.choice) if each.choice else "no answer")
        + (" 🚩" if place in exam.flagged else "")
        for place, each in sitting.shown.items()
    }
    body = render(
        "exam/overview",
        exam=exam,
        blank=[place + 1 for place, each in sitting.shown.items() if not each.choice],
        flagged=[place + 1 for place in exam.flagged],
        hidden=[place + 1 for place in range(exam.size) if place not in sitting.shown],
    )
    buttons = [move(sitting, "Back", GoToQuestion, exam.place), Button("Finish exam", FinishExam(exam.token), "danger")]
    return Screen(
        f"{sitting.heading} · check your answers",
        body,
        exam.title,
        "ask",
        [*jump_menus(sitting, GoToQuestion, notes), buttons],
    )


def move(sitting: ExamView, label: str, action: Destination, place: int) -> Button:
    return Button(label, action(sitting.exam.token, label, place), disabled=not 0 <= place < sitting.exam.size)


def steps(sitting: ExamView, action: Destination) -> list[Button]:
    place = sitting.exam.place
    return [move(sitting, "Previous", action, place - 1), move(sitting, "Next", action, place + 1)]


def jump_menus(sitting: ExamView, action: Destination, notes: dict[int, str]) -> list[Menu]:
    """Menus of every question, each with its note."""
    exam, menus = sitting.exam, []
    for number, places in enumerate(chunks(range(exam.size), MENU_ITEMS)):
        items = [
            MenuItem(
                f"{at + 1}. {notes.get(at, 'hidden for now')}",
                action(exam.token, str(number), at),
                _opening(sitting, at),
            )
            for at in places
        ]
        span = f" ({places[0] + 1} to {places[-1] + 1})" if exam.size > MENU_ITEMS else ""
        menus.append(Menu(f"Go to a question{span}", items))
    return menus


def _opening(sitting: ExamView, place: int) -> str:
    return " ".join(sitting.shown[place].question.prompt.split()) if place in sitting.shown else ""
