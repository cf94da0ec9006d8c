"""Turns `/start`, `/goal`, `/reminders` and their actions into screens."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from sqlalchemy import Connection

from bot.content.tracks import TRACKS, Track
from bot.errors import CoachError
from bot.goals.postings import read_posting
from bot.goals.rows import goal_of, parse_minutes, remove_goal, set_goal
from bot.goals.zones import zone_of
from bot.home import goal_screens, reminder_screens, reminders, screens
from bot.home.actions import (
    ChooseRole,
    ChooseTrack,
    EditGoal,
    EditReminders,
    GoalAction,
    GoTo,
    HomeAction,
    OfferPlacement,
    PastePosting,
    ReminderAction,
    RemoveGoal,
    SaveGoal,
    SavePosting,
    SaveReminders,
    ShowGoal,
    ShowHelp,
    ShowReminders,
    StartReminders,
    StopReminders,
)
from bot.home.overview import Overview, Planner
from bot.home.places import PLACES
from bot.reviews import catch_up
from bot.schedule.typed import parse_time
from bot.schedule.zones import parse_zone
from bot.screens.actions import NO_LONGER_IN_USE, Action
from bot.screens.links import FinishPlacement, ShowHome, ShowReadiness
from bot.screens.screen import Response, Screen
from bot.screens.templating import notice
from bot.sessions import Visit
from bot.store.database import Store


@dataclass(frozen=True)
class Home:
    """A member's front door, their goal and their reminders."""

    store: Store
    planner: Planner

    async def respond(self, visit: Visit, action: HomeAction) -> Response | Action:
        match action:
            case ShowHome():
                return await self._with_goal(visit, screens.home_screen)
            case GoTo(place):
                if place not in PLACES:
                    raise CoachError(NO_LONGER_IN_USE)
                return PLACES[place].action
            case ShowHelp():
                return screens.help_screen()
            case ShowReadiness() | FinishPlacement():
                placement = action if isinstance(action, FinishPlacement) else None
                learner = await self.store.read(self.planner.learner, visit)
                return screens.readiness_screen(learner, await self.store.read(self.planner.offered, visit), placement)
            case ChooseRole(track_id):
                await self.change_goal(visit, track=track_id)
                return screens.date_screen(TRACKS[track_id])
            case OfferPlacement():
                return screens.placement_screen()

    async def respond_on_goal(self, visit: Visit, action: GoalAction) -> Response | Action:
        read, member_id = self.store.read, visit.member_id
        match action:
            case ShowGoal():
                return await self._with_goal(visit, goal_screens.goal_screen)
            case EditGoal(welcome):
                goal, zone = await read(goal_of, member_id), await read(zone_of, member_id, visit.server_id)
                return goal_screens.goal_form(goal, zone, visit.now, welcome=welcome)
            case SaveGoal(welcome):
                await self.change_goal(visit, action.date, None, parse_minutes(action.minutes), action.timezone)
                return OfferPlacement() if welcome else ShowGoal()
            case ChooseTrack(track_id):
                await self.change_goal(visit, track=track_id)
                return ShowGoal()
            case PastePosting():
                return goal_screens.posting_form()
            case SavePosting(text=text):
                track = read_posting(text, self.planner.materials.catalog.library.glossary)
                had_goal = await read(goal_of, member_id)
                await self.change_goal(visit, track=track)
                return goal_screens.posting_screen(track, welcome=not had_goal)
            case RemoveGoal():
                goal = await self.store.write(remove_goal, member_id)
                when = f", on {goal.day}" if goal and goal.day else ""
                was = f" It was {goal.track.title}{when}, at {goal.minutes} minutes a day." if goal else ""
                return notice(f"Your goal is removed.{was} Your answers and reviews are kept.")

    async def respond_on_reminders(self, visit: Visit, action: ReminderAction) -> Response:
        match action:
            case ShowReminders():
                return await self.change_reminders(visit, None, None, None)
            case StartReminders():
                return await self.change_reminders(visit, "on", None, None)
            case StopReminders():
                return await self.change_reminders(visit, "off", None, None)
            case EditReminders():
                zone = await self.store.read(zone_of, visit.member_id, visit.server_id)
                reminder = await self.store.read(reminders.get_reminder, visit.member_id)
                return reminder_screens.reminders_form(reminder, zone)
            case SaveReminders():
                return await self.change_reminders(visit, "on", action.time, action.timezone)

    async def change_goal(
        self,
        visit: Visit,
        day: str | None = None,
        track: str | Track | None = None,
        minutes: int | None = None,
        timezone: str | None = None,
    ) -> None:
        """What is left out stays as it was."""

        def save(db: Connection) -> None:
            _change_zone(db, visit, timezone)
            set_goal(db, visit.member_id, visit.server_id, visit.now, day=day, track=track, minutes=minutes)

        await self.store.write(save)

    async def change_reminders(self, visit: Visit, state: str | None, time: str | None, timezone: str | None) -> Screen:
        """A time with no state turns them on."""
        member_id, at = visit.member_id, parse_time(time) if time else None

        def save(db: Connection) -> Screen:
            _change_zone(db, visit, timezone)
            if state == "off":
                reminders.turn_off(db, member_id)
            elif state or at:
                reminders.turn_on(db, member_id, visit.server_id, at, visit.now)
            zone = zone_of(db, member_id, visit.server_id)
            return reminder_screens.reminders_screen(reminders.get_reminder(db, member_id), zone)

        return await self.store.write(save)

    async def _with_goal(self, visit: Visit, draw: Callable[[Overview], Screen]) -> Screen:
        """A member with no goal gets the welcome instead."""
        # Once stored, the reviews need not be worked out from every attempt again.
        await self.store.write(catch_up, visit.member_id, visit.now)
        overview = await self.store.read(self.planner.overview, visit)
        if overview:
            return draw(overview)
        return screens.welcome_screen(await self.store.read(self.planner.programme, visit))


def _change_zone(db: Connection, visit: Visit, typed: str | None) -> None:
    if typed and typed.strip():
        reminders.change_zone(db, visit.member_id, ZoneInfo(parse_zone(typed)), visit.now)
