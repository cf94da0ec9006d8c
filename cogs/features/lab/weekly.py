"""`/setup incident`, the incident of the week's posts, and their buttons."""

from __future__ import annotations

from datetime import datetime

import discord
from discord import app_commands
from sqlalchemy import Connection

from bot.errors import CoachError
from bot.modes.lab.actions import (
    IncidentAction,
    OpenIncidentNow,
    RevealIncidentNow,
    ShowIncidentDebrief,
    ShowLab,
    TryIncident,
)
from bot.modes.lab.incident_rows import get_incident_schedule, incident_by_token, open_incident
from bot.modes.lab.offers import find_lab
from bot.modes.lab.weekly import scheduling, screens
from bot.modes.lab.weekly.tries import board_of, debrief_for, take_try
from bot.outbox import Post
from bot.schedule import WEEKDAYS, parse_time, parse_zone
from bot.screens.screen import Screen
from bot.servers import get_server
from bot.setup import schedules
from cogs.delivery.access import obstacle
from cogs.delivery.jobs import DiscordJob
from cogs.delivery.kinds import PostKind
from cogs.feature import TIME_HELP, ZONE_HELP, Feature, Suggestions, composes, suggest_zones
from cogs.features.lab.war_room import suggest_incidents
from cogs.limits import ShortText
from cogs.replies import reply, update
from cogs.troubles import refuse_forum


class IncidentPost(PostKind):
    """The announcement. One that a restore has lost leaves the week without an incident."""

    # The other one's button opens another incident.
    interchangeable = False

    def dropped(self, db: Connection, post: Post, now: datetime) -> None:
        if post.doubted_since and not post.tried_at and now < post.expires_at:
            scheduling.withdraw_incident(db, post.server_id, post.payload["token"], now)


class IncidentCog(Feature):
    """Schedules, posts and reveals the incident of the week."""

    parent = "setup"

    async def cog_load(self) -> None:
        self.delivery.kinds[scheduling.ANNOUNCEMENT] = IncidentPost(self.announcement)
        self.delivery.jobs["incident"] = DiscordJob(self.coach.incident_runner.due, self._turn_week)

    @app_commands.command(description="Each week, post one cluster incident that members solve privately")
    @app_commands.describe(
        channel="Default: the daily question's channel",
        weekday="Default: Monday",
        time=TIME_HELP,
        timezone=ZONE_HELP,
        lab="The next one to post. After it I take them in turn",
        enabled="False stops it",
    )
    @app_commands.choices(weekday=[app_commands.Choice(name=day, value=day) for day in WEEKDAYS])
    async def incident(
        self,
        interaction: discord.Interaction,
        channel: discord.TextChannel | None = None,
        weekday: str | None = None,
        time: ShortText | None = None,
        timezone: ShortText | None = None,
        lab: ShortText | None = None,
        enabled: bool = True,
    ) -> None:
        caller = await self.manager(interaction)
        if enabled:
            given = {
                "channel_id": channel and channel.id,
                "weekday": weekday and WEEKDAYS.index(weekday),
                "at": time and parse_time(time),
                "lab_id": lab and self._incident_id(lab),
            }
            changes = {name: value for name, value in given.items() if value is not None}
            here, zone = caller.parent_id or caller.channel_id, timezone and parse_zone(timezone)
            if not channel:
                await refuse_forum(self.client, caller, get_incident_schedule)
            await self.store.write(schedules.set_incidents, caller.server_id, here, zone, changes, self.coach.now())
        else:
            await self.store.write(scheduling.stop_incidents, caller.server_id)
        await reply(interaction, await self.store.read(self._setup, caller.server_id))

    @incident.autocomplete("timezone")
    async def zones(self, _: discord.Interaction, typed: str) -> Suggestions:
        return suggest_zones(typed, self.coach.now())

    @incident.autocomplete("lab")
    async def labs(self, _: discord.Interaction, typed: str) -> Suggestions:
        return suggest_incidents(self, typed)

    async def press(self, interaction: discord.Interaction, action: IncidentAction) -> None:
        visit = self.visit(interaction)
        match action:
            case TryIncident(token):
                session = await take_try(self.coach.lab.labs, visit, interaction.user.display_name, token)
                await self.respond(interaction, ShowLab(session.token))
            case ShowIncidentDebrief(token, page):
                incident, debrief = await self.store.read(debrief_for, visit, token)
                await update(interaction, screens.incident_debrief_screen(incident, debrief, page))
            case OpenIncidentNow():
                await self.store.write(scheduling.open_now, (await self.manager(interaction)).server_id, visit.now)
                await reply(interaction, "The incident is on its way.")
            case RevealIncidentNow(token):
                server_id = (await self.manager(interaction)).server_id
                await self.store.write(scheduling.reveal_now, server_id, token, visit.now)
                await update(interaction, await self.store.read(self._setup, server_id))

    def announcement(self, db: Connection, post: Post) -> Screen:
        return screens.announcement_screen(incident_by_token(db, post.server_id, post.payload["token"]))

    @composes(scheduling.REVEAL)
    def reveal(self, db: Connection, post: Post) -> Screen:
        incident = incident_by_token(db, post.server_id, post.payload["token"])
        return screens.incident_reveal_screen(incident, board_of(db, incident))

    async def _turn_week(self, server_id: int) -> None:
        await self.coach.incident_runner.run(server_id)
        self.client.nudge()

    def _incident_id(self, name: str) -> str:
        lab = find_lab(self.coach.catalog.library.labs, name)
        if lab.kind != "incident":
            raise CoachError("That lab has no fault to find. Choose an incident from the list.")
        return lab.id

    def _setup(self, db: Connection, server_id: int) -> Screen:
        schedule = get_incident_schedule(db, server_id)
        lab = self.coach.catalog.library.labs.get(schedule.lab_id or "") if schedule else None
        problem = obstacle(self.client, server_id, schedule.channel_id) if schedule and schedule.next_at else ""
        troubles = [f"I cannot post. {problem}."] if problem else []
        server, current = get_server(db, server_id), open_incident(db, server_id)
        return screens.incident_setup_screen(server, schedule, current, lab.title if lab else "", troubles)
