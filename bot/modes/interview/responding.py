"""Turns the actions of a solo interview into screens."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from bot.catalog import Catalog
from bot.errors import CoachError, UnsavedText
from bot.modes.interview import actions, solo, talking
from bot.modes.interview.actions import SoloAction
from bot.modes.interview.listing import find_scenario, offers_to_member
from bot.modes.interview.moves import Chooses, Finishes, Move, Replies, WantsHint, WantsOptions
from bot.modes.interview.screens import asking
from bot.modes.interview.screens.advice import reply_form
from bot.modes.interview.screens.controls import FEEDBACK, view_button
from bot.modes.interview.screens.picker import picker_screen
from bot.modes.interview.screens.solo import resumed, step_screen, view_after, withheld_screen
from bot.modes.interview.screens.verdict import closing_screen, debrief_screen, is_sealed
from bot.modes.interview.sittings import Place, Sitting
from bot.modes.interview.solo import Press
from bot.modes.interview.understanding import move_from
from bot.screens.links import StartSolo
from bot.screens.questions import terms_screen
from bot.screens.screen import Aside, Response, Screen
from bot.screens.templating import notice
from bot.sessions import Visit, Withheld
from bot.store.database import Store

Words = actions.SubmitAnswer | actions.SubmitFollowUp | actions.SubmitQuestion


@dataclass(frozen=True)
class SoloMode:
    """A private, untimed interview."""

    store: Store
    catalog: Catalog
    random: Random
    #: Where talking a step through would send an answer. Empty if the host has no model.
    adviser: str = ""

    async def respond(self, visit: Visit, action: SoloAction) -> Response:
        if isinstance(action, StartSolo | actions.RestartSolo):
            return await self._start(visit, action)
        press = Press(visit, action.token, action.index)
        match action:
            case actions.ShowStep(view=view):
                return await self._step(press, view)
            case actions.LookBack():
                return await self._step(press, FEEDBACK)
            case actions.HideOptions(hidden=True):
                return await self._step(press)
            case actions.HideOptions():
                return await self._move(press, WantsOptions())
            case actions.TakeHint(number=number):
                return await self._move(press, WantsHint(number))
            case actions.EndTurn():
                return await self._move(press, Finishes())
            case actions.ChooseAtStep(letter=letter):
                return await self._move(press, Chooses((await self._place(press)).option_of(letter)))
            case actions.AnswerProbe(number=number, letter=letter):
                choice = (await self._place(press)).probe_choices(number).get(letter)
                return await self._move(press, Replies(number, choice))
            case actions.SubmitAnswer() | actions.SubmitFollowUp() | actions.SubmitQuestion():
                return await self._submit(press, action)
            case actions.CorrectVerdict(verdict=verdict):
                point, made = verdict.split(":")
                await self.store.write(talking.correct_verdict, press, int(point), made == "1")
                return await self._step(press, FEEDBACK)
            case actions.NextStep():
                return await self._latest(visit, await self.store.write(solo.next_step, press, visit.now))
            case _:
                return await self._show(visit, action, await self.store.read(solo.place_of, press))

    async def _show(self, visit: Visit, action: SoloAction, place: Place) -> Response:
        """What changes nothing: a form, the terms or the debrief."""
        match action:
            case actions.WriteAnswer():
                return asking.answer_form(place)
            case actions.WriteQuestion():
                return asking.question_form(place)
            case actions.WriteFollowUp(advised=advised):
                return reply_form(place) if advised else asking.follow_up_form(place)
            case actions.ShowStepTerms():
                return Aside(terms_screen(place.question, self.catalog.library.glossary))
            case _ if place.sitting.finished_at and not is_sealed(place.sitting, await self.store.read(visit.withheld)):
                return debrief_screen(place)
            case _:
                return await self._latest(visit, place.sitting)

    async def _start(self, visit: Visit, action: StartSolo | actions.RestartSolo) -> Screen:
        if isinstance(action, StartSolo) and not action.scenario_id:
            return picker_screen(
                await self.store.read(offers_to_member, self.catalog, visit.member_id, visit.now), action
            )
        scenario = find_scenario(self.catalog, action.scenario_id)
        if isinstance(action, actions.RestartSolo):
            press = Press(visit, action.token, 0)
            sitting = await self.store.write(solo.begin_again, press, scenario, self.random, visit.now)
        else:
            sitting = await self.store.write(solo.begin, visit.member_id, scenario, self.random, visit.now)
        return resumed(await self._latest(visit, sitting), sitting)

    async def _latest(self, visit: Visit, sitting: Sitting) -> Screen:
        if sitting.finished_at:
            return closing_screen(sitting, await self.store.read(visit.withheld))
        return await self._step(Press(visit, sitting.token, sitting.place().index))

    async def _place(self, press: Press) -> Place:
        return await self.store.read(solo.place_of, press, withhold=False)

    async def _step(self, press: Press, view: str = "", remark: str = "") -> Screen:
        try:
            return step_screen(await self.store.read(solo.place_of, press), view, self.adviser, remark)
        except Withheld:
            place = await self._place(press)
            return withheld_screen(place, view_button("Check again", place, view))

    async def _move(self, press: Press, move: Move) -> Screen | Aside:
        remark = ""
        with suppress(Withheld):
            remark = await self.store.write(talking.make_move, press, move)
        place = await self._place(press)
        if remark and not place.answer.is_open:
            return Aside(notice(remark))
        return await self._step(press, view_after(move, place), remark)

    async def _submit(self, press: Press, action: Words) -> Screen | Aside:
        """The grader runs before the write, so that the writer never waits for it."""
        try:
            place, text = await self._place(press), action.text
            if isinstance(action, actions.SubmitFollowUp) and place.answer.has_feedback:
                text = f"{talking.typed_at(place).text}\n{text}"
            glossary, is_question = self.catalog.library.glossary, isinstance(action, actions.SubmitQuestion)
            move = await asyncio.to_thread(move_from, place, glossary, text, asking=is_question)
            return await self._move(press, move)
        except CoachError as problem:
            raise UnsavedText(str(problem), action.text[: asking.LONGEST_TYPED]) from problem
