"""Turns a member's presses on a programme into screens."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from sqlalchemy import Connection

from bot.errors import CoachError
from bot.modes.exam.actions import ReturnToExam
from bot.programme import member_screens, members
from bot.programme.actions import (
    JoinProgramme,
    LeaveProgramme,
    MemberAction,
    OfferPaper,
    ShowCalendar,
    SignUp,
    StartPaper,
)
from bot.programme.calendar import Programme
from bot.programme.papers import check_open, start_paper
from bot.programme.scores import scores_of
from bot.screens.actions import Action
from bot.screens.links import ShowProgramme, ShowScores
from bot.screens.screen import Screen
from bot.sessions import PrivateCatalog, Visit
from bot.store.database import Store


@dataclass(frozen=True)
class ProgrammeDesk:
    """A member's side of a programme, in its server or in a direct message."""

    store: Store
    catalog: PrivateCatalog
    random: Random

    async def respond(self, visit: Visit, action: MemberAction) -> Screen | Action:
        programme = await self.store.read(_found, visit, action.token)
        note = ""
        match action:
            case ShowProgramme():
                pass
            case ShowCalendar():
                return member_screens.calendar_screen(programme)
            case ShowScores():
                return member_screens.scores_screen(
                    programme, await self.store.read(scores_of, programme, visit.member_id)
                )
            case OfferPaper(_, paper):
                if taken := (await self.store.read(scores_of, programme, visit.member_id)).get(paper):
                    return ShowScores(programme.token) if taken.ended else ReturnToExam(taken.exam_token)
                check_open(programme, paper)
                return member_screens.paper_screen(programme, paper)
            case StartPaper(token, paper):
                return await self.store.write(self._start, visit, token, paper)
            case JoinProgramme():
                await self.store.write(members.join, programme, visit)
                note = "joined"
            case LeaveProgramme():
                await self.store.write(members.leave, programme, visit.member_id)
                note = "left"
            case SignUp(_, week, coming):
                await self.store.write(members.sign_up, programme, visit, week, coming=coming)
        mine = await self.store.read(members.participation, self.catalog.whole, programme, visit.member_id)
        return member_screens.programme_screen(mine, visit, note)

    def _start(self, db: Connection, visit: Visit, token: str, paper: str) -> Action:
        programme = _found(db, visit, token)
        exam_token = start_paper(db, self.catalog, programme, visit, paper, self.random)
        if scores_of(db, programme, visit.member_id)[paper].ended:
            return ShowScores(token)
        members.join(db, programme, visit)
        return ReturnToExam(exam_token)


def _found(db: Connection, visit: Visit, token: str) -> Programme:
    if programme := members.programme_for(db, visit, token):
        return programme
    raise CoachError("You have no such programme here. Run `/start` in its server to see what is running.")
