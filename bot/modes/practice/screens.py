"""A practice question, and what follows its answer."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

from bot.modes.practice.actions import (
    AdmitGuess,
    ChooseInTurn,
    GiveUp,
    NextTurn,
    Overrule,
    ShowPhrases,
    ShowTurnTerms,
    SubmitTurn,
    TypeInTurn,
)
from bot.modes.practice.answering import can_overrule
from bot.modes.practice.judging import LONGEST_ANSWER, Outcome
from bot.modes.practice.phrases import Phrase
from bot.modes.practice.turns import Turn
from bot.screens.links import ShowHome, StartPractice, StartSolo, lesson_buttons, question_key
from bot.screens.questions import about, instruction, letter_rows, tag_line
from bot.screens.screen import Blank, Button, Form, Menu, MenuItem, Screen
from bot.screens.templating import plural, render

MOST_INTERVIEWS = 25
HEADINGS = {"mixed": "Practice", "drills": "Drill", "phrases": "Phrase", "lesson": "Check", "placement": "Placement"}
#: For each kind of typed answer: the button, and a hint in the blank.
TYPING = {
    "drill": ("Type an estimate", "A number with its unit"),
    "point": ("Type your answer", "A sentence or two, as you would say it"),
    "phrase": ("Fill the gap", "The whole missing word"),
    "question": ("Type your answer", ""),
}


def turn_screen(turn: Turn) -> Screen:
    return _result_screen(turn, turn.outcome) if turn.outcome else _question_screen(turn)


def typing_form(turn: Turn) -> Form:
    exercise = turn.exercise
    title, hint = TYPING[exercise.kind]
    spoken = exercise.kind == "point"
    blank = Blank("text", "Your answer", hint=hint, long=spoken, most=LONGEST_ANSWER if spoken else 200)
    # On a phone the form hides the message, so it repeats the question.
    return Form(title, SubmitTurn(turn.token), [blank], render("practice/prompt", exercise=exercise))


def _title(turn: Turn) -> str:
    run = turn.run
    count = f"{HEADINGS.get(run.focus, 'Today')} {run.answered + 1}" + (f" of {run.limit}" if run.limit else "")
    return count if run.focus in ("lesson", "placement") else f"{count} · {turn.exercise.reason}"


def _question_screen(turn: Turn) -> Screen:
    exercise, question, token = turn.exercise, turn.exercise.question, turn.token
    rows: list[Sequence[Button] | Menu] = (
        letter_rows(question, partial(ChooseInTurn, token)) if question.options else []
    )
    if exercise.can_be_typed:
        rows.append([Button(TYPING[exercise.kind][0], TypeInTurn(token), "primary")])
    rows.append(
        [Button("I don't know", GiveUp(token)), Button("Skip", NextTurn(token)), Button("Terms", ShowTurnTerms(token))]
    )
    choose = instruction(question, spoken=exercise.kind == "step") if question.options else ""
    body = render("practice/question", exercise=exercise, question=question, instruction=choose, author=turn.author)
    return Screen(_title(turn), body, about(question), "ask", rows)


def _result_screen(turn: Turn, outcome: Outcome) -> Screen:
    exercise, token, run = turn.exercise, turn.token, turn.run_after()
    buttons = [
        Button("See my level" if run.focus == "placement" and run.is_over else "Next", NextTurn(token), "primary")
    ]
    if outcome.known:
        buttons.append(Button("I guessed", AdmitGuess(token)))
    if can_overrule(turn):
        buttons.append(Button("I was right", Overrule(token)))
    more = [Button("Terms", ShowTurnTerms(token)), *lesson_buttons(exercise.question), Button("Home", ShowHome())]
    body = render(
        "practice/result",
        exercise=exercise,
        question=exercise.question,
        outcome=outcome,
        spoken=exercise.kind == "step",
    )
    footer = " · ".join(filter(None, [f"{run.known} of {run.answered} known", tag_line(exercise.question)]))
    return Screen(_title(turn), body, footer, "good" if outcome.known else "bad", [buttons, more])


def phrases_screen(book: Mapping[str, Sequence[Phrase]], page: str = "") -> Screen:
    """`page` is the key of an interview's title."""
    if not book:
        body = render("practice/phrases", title="", phrases=[])
        return Screen("Your phrases", body, rows=[[Button("Solo interview", StartSolo(), style="primary")]])
    titles = list(book)[:MOST_INTERVIEWS]
    title = next((each for each in titles if question_key(each) == page), titles[0])
    rows: list[Sequence[Button] | Menu] = [[Button("Practise phrases", StartPractice("phrases"), "primary")]]
    if len(titles) > 1:
        items = [
            MenuItem(each, ShowPhrases(question_key(each)), plural(len(book[each]), "phrase"), each == title)
            for each in titles
        ]
        rows.append(Menu("Interview", items))
    known = [phrase.known for phrases in book.values() for phrase in phrases]
    footer = f"{sum(known)} of {plural(len(known), 'phrase')} known, from {plural(len(book), 'interview')}"
    return Screen("Your phrases", render("practice/phrases", title=title, phrases=book[title]), footer, "explain", rows)
