"""What the interviewer asks: the question alone, its options, and the follow-ups."""

from __future__ import annotations

from functools import partial

from bot.content.rubrics import Fact
from bot.modes.interview.actions import (
    AnswerProbe,
    ChooseAtStep,
    EndTurn,
    HideOptions,
    SubmitAnswer,
    SubmitFollowUp,
    SubmitQuestion,
    TakeHint,
    WriteAnswer,
    WriteFollowUp,
    WriteQuestion,
)
from bot.modes.interview.answers import Typed
from bot.modes.interview.conversation import hints_of
from bot.modes.interview.marking import HINT_COST, OPTIONS_COST, SHORT_OF_STRONG
from bot.modes.interview.screens.controls import FEEDBACK, address, view_button
from bot.modes.interview.sittings import Place
from bot.screens.questions import about, letter_rows
from bot.screens.screen import Blank, Button, Form, Screen
from bot.screens.templating import render

#: The most that a Discord form holds.
LONGEST_TYPED, LONGEST_QUESTION = 4_000, 1_000
COSTS = f"Asking is free. A hint costs {HINT_COST:.0%} of this step, and the options at least {OPTIONS_COST:.0%}."


def question_screen(place: Place, remark: str = "") -> Screen:
    here, answer, hints = address(place), place.answer, hints_of(place.step.rubric)
    main = [Button("Answer in my own words", WriteAnswer(*here), "primary")]
    helps = [Button("Ask", WriteQuestion(*here))]
    if place.step.stage == "requirements":
        main, helps = [Button("Ask", WriteQuestion(*here), "primary")], []
        main += [Button("I have what I need", EndTurn(*here), "success")] * bool(answer.told)
    if answer.hints < len(hints):
        helps.append(Button("Another hint" if answer.hints else "Hint", TakeHint(*here, answer.hints)))
    helps.append(Button("Show the options", HideOptions(*here, hidden=False)))
    body = render("interview/step", place=place, told=_told(place), hints=hints[: answer.hints], remark=remark)
    return Screen(place.path.heading, body, COSTS, "ask", [main, helps], on_text=SubmitAnswer(*here))


def options_screen(place: Place) -> Screen:
    here, question, typed = address(place), place.question, place.answer.typed
    footer, buttons = about(question), [view_button("My feedback", place, FEEDBACK)]
    if place.awaits_move:
        footer, buttons = "Your feedback comes after your move.", []
    elif not typed:
        footer = f"The strongest option earns {SHORT_OF_STRONG:.0%} of this step. Your own words can earn more."
        buttons = [Button("Hide the options", HideOptions(*here, hidden=True))]
        if place.step.stage != "requirements":
            buttons.insert(0, Button("Answer in my own words", WriteAnswer(*here), "primary"))
    rows = [row for row in (*letter_rows(question, partial(ChooseAtStep, *here)), buttons) if row]
    body = render("interview/options", place=place, question=question, typed=typed)
    return Screen(place.path.heading, body, footer, "ask", rows, on_text=SubmitAnswer(*here))


def follow_up_screen(place: Place, typed: Typed, remark: str = "") -> Screen:
    """The next probe or, for a rubric with none, the open follow-up. Neither says how the answer has fared."""
    here, number = address(place), len(typed.replies)
    show = partial(render, "interview/follow_up", step=place.step, typed=typed, remark=remark)
    if typed.follow_up:
        reply = Button("Answer the follow-up", WriteFollowUp(*here, advised=False), "primary")
        rows = [[reply, Button("I have nothing to add", EndTurn(*here))]]
        return Screen(place.path.heading, show(probe=None), "", "ask", rows, on_text=SubmitAnswer(*here))
    probe = place.probe(number)
    assert probe, "only a point with a probe is probed"
    choices = {letter: probe.choices[at] for letter, at in place.probe_choices(number).items()}
    buttons = [Button(letter, AnswerProbe(*here, number, letter)) for letter in choices]
    buttons.append(Button("Not sure", AnswerProbe(*here, number, "")))
    body, footer = show(probe=probe, choices=choices), "Your feedback comes after the follow-ups."
    return Screen(place.path.heading, body, footer, "ask", [buttons], on_text=SubmitAnswer(*here))


def answer_form(place: Place) -> Form:
    typed, hint = place.answer.retry or place.answer.typed, "Write it as you would say it. Short sentences are fine."
    blank = Blank(
        "text", "Your answer", typed.text[:LONGEST_TYPED] if typed else "", hint, long=True, most=LONGEST_TYPED
    )
    return Form("In your own words", SubmitAnswer(*address(place)), [blank], _reminder(place))


def question_form(place: Place) -> Form:
    hint = "Ask about scale, budget, limits or what changed."
    blank = Blank("text", "Your question", hint=hint, long=True, most=LONGEST_QUESTION)
    return Form("Ask the interviewer", SubmitQuestion(*address(place)), [blank], _reminder(place))


def follow_up_form(place: Place) -> Form:
    typed = place.answer.typed
    blank = Blank("text", "Your reply", hint="I add this to your answer.", long=True, most=LONGEST_TYPED - 1)
    body = render("interview/form", question=(typed and typed.follow_up) or place.step.rubric.question, evidence="")
    return Form("Follow-up", SubmitFollowUp(*address(place)), [blank], body)


def _reminder(place: Place) -> str:
    """On a phone a form hides the message, so it repeats the question and the story that it rests on."""
    step = place.step
    return render("interview/form", question=f"{step.story}\n\n{step.rubric.question}".strip(), evidence=step.evidence)


def _told(place: Place) -> list[Fact]:
    facts = {fact.ask: fact for fact in (*place.sitting.scenario.facts, *place.step.rubric.facts)}
    return [facts[ask] for ask in place.answer.told]
