"""Turns `/practice`, `/drill` and their actions into screens."""

from __future__ import annotations

import asyncio
from dataclasses import dataclass

from bot.modes.practice import answering
from bot.modes.practice.actions import (
    AdmitGuess,
    ChooseInTurn,
    GiveUp,
    NextTurn,
    Overrule,
    PracticeAction,
    ShowPhrases,
    ShowTurnTerms,
    SubmitTurn,
    TypeInTurn,
)
from bot.modes.practice.asking import Practice
from bot.modes.practice.judging import Outcome, judge_choice, judge_typed
from bot.modes.practice.phrases import phrase_book
from bot.modes.practice.screens import phrases_screen, turn_screen, typing_form
from bot.modes.practice.turns import TURNS, Run, Turn
from bot.screens.actions import Action
from bot.screens.links import (
    FinishLesson,
    FinishPlacement,
    Focus,
    PractiseQuestion,
    PractiseQuestions,
    ShowHome,
    StartPractice,
)
from bot.screens.questions import terms_screen
from bot.screens.screen import Aside, Response, Screen
from bot.sessions import Visit
from bot.store.database import Store


@dataclass(frozen=True)
class PracticeMode:
    """Private practice, one turn at a time."""

    store: Store
    practice: Practice

    async def start(self, visit: Visit, focus: Focus, subject: str = "", limit: int = 0) -> Screen | Action:
        return _turn_or_end(await self.store.write(self.practice.start, visit, focus, subject, limit))

    async def respond(self, visit: Visit, action: PracticeAction) -> Response | Action:
        read, write, materials = self.store.read, self.store.write, self.practice.materials
        match action:
            case StartPractice(focus, limit, subject):
                return await self.start(visit, focus, subject, limit)
            case PractiseQuestion(key):
                return Aside(turn_screen(await write(self.practice.start_with, visit, key)))
            case PractiseQuestions(keys):
                return Aside(turn_screen(await write(self.practice.start_with, visit, *keys.split(","))))
            case NextTurn(token):
                return _turn_or_end(await write(self.practice.next, visit, token))
            case ChooseInTurn(token, letters):
                turn = await read(TURNS.open, visit, token)
                return turn_screen(await write(answering.answer, visit, token, judge_choice(turn.exercise, letters)))
            case GiveUp(token):
                return turn_screen(await write(answering.answer, visit, token, Outcome()))
            case TypeInTurn(token):
                turn = await read(TURNS.open, visit, token)
                return turn_screen(turn) if turn.outcome or turn.exercise.said else typing_form(turn)
            case SubmitTurn(token, text=text):
                turn = await read(TURNS.open, visit, token)
                outcome = turn.outcome or await asyncio.to_thread(judge_typed, turn.exercise, text)
                return turn_screen(await write(answering.answer, visit, token, outcome))
            case AdmitGuess(token):
                return turn_screen(await write(answering.admit_guess, visit, token))
            case Overrule(token):
                return turn_screen(await write(answering.overrule, visit, token))
            case ShowTurnTerms(token):
                turn = await read(TURNS.open, visit, token)
                glossary = materials.catalog.library.glossary
                return Aside(terms_screen(turn.exercise.question, glossary, answered=turn.outcome is not None))
            case ShowPhrases(interview_key):
                return phrases_screen(await read(phrase_book, materials, visit), interview_key)


def _turn_or_end(following: Turn | Run) -> Screen | Action:
    if isinstance(following, Turn):
        return turn_screen(following)
    if following.focus == "lesson":
        return FinishLesson(following.subject)
    return FinishPlacement(following.answered, following.known) if following.focus == "placement" else ShowHome()
