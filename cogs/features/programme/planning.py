"""`/setup programme`, and the controls under the calendar that it proposes."""

from __future__ import annotations

from typing import Any

import discord
from discord import app_commands

from bot.content.tracks import TRACKS
from bot.errors import CoachError
from bot.programme import actions, drafts
from bot.programme.calendar import FEWEST_WEEKS, MOST_WEEKS
from bot.programme.drafts import ProgrammeDraft
from bot.programme.organiser_screens import LONGEST_ENTRY, meeting_screen, times_form
from bot.programme.rows import current_programme
from bot.schedule import WEEKDAYS
from bot.screens.actions import NO_LONGER_IN_USE
from bot.servers import Caller, get_server
from bot.setup.schedules import confirm_programme
from cogs.delivery.access import obstacle
from cogs.delivery.threads import forum_at
from cogs.feature import ZONE_HELP, Feature, Suggestions, suggest_zones
from cogs.features.programme.showing import show_controls, show_draft
from cogs.replies import show_form, update

Short = app_commands.Range[str, 1, LONGEST_ENTRY]


class ProgrammePlanning(Feature):
    """Nothing here changes a programme until its calendar is confirmed."""

    parent = "setup"

    @app_commands.command(description="Run the group for 4 to 12 weeks: themes, lessons, dailies, meetings and tests")
    @app_commands.describe(
        track="What the group is preparing for",
        start="The first day, such as today or 15 March. Default: the coming Monday",
        weeks=f"Default: {drafts.DEFAULT_WEEKS}",
        channel="Default: this one",
        day=f"The weekly meeting's day. Default: {WEEKDAYS[drafts.DEFAULT_DAY]}",
        time=f"The meeting's local time, such as 7pm. Default: {drafts.DEFAULT_TIME:%H:%M}",
        timezone=ZONE_HELP,
    )
    @app_commands.choices(
        track=[app_commands.Choice(name=each.title, value=each.id) for each in TRACKS.values()],
        day=[app_commands.Choice(name=day, value=day) for day in WEEKDAYS],
    )
    async def programme(
        self,
        interaction: discord.Interaction,
        track: str | None = None,
        start: Short | None = None,
        weeks: app_commands.Range[int, FEWEST_WEEKS, MOST_WEEKS] | None = None,
        channel: discord.TextChannel | None = None,
        day: str | None = None,
        time: Short | None = None,
        timezone: Short | None = None,
    ) -> None:
        caller = await self.manager(interaction)
        zone = (await self.store.read(get_server, caller.server_id)).zone
        changes = drafts.read_times(zone, self.coach.now(), start or "", day or "", time or "", timezone or "")
        given = {"track_id": track, "weeks": weeks, "channel_id": channel and channel.id}
        await self._open(interaction, caller, changes | {name: value for name, value in given.items() if value})

    @programme.autocomplete("timezone")
    async def zones(self, _: discord.Interaction, typed: str) -> Suggestions:
        return suggest_zones(typed, self.coach.now())

    async def press(self, interaction: discord.Interaction, action: actions.DraftAction) -> None:
        caller = await self.manager(interaction)
        match action:
            case actions.ManageProgramme():
                await self._open(interaction, caller, {})
            case actions.EditProgramme():
                await self._begin(interaction, caller, {})
            case actions.DraftTrack(token, track_id):
                await self._change(interaction, caller, token, {"track_id": track_id})
            case actions.DraftWeeks(token, weeks):
                await self._change(interaction, caller, token, {"weeks": weeks})
            case actions.PickMeeting(token, week):
                draft = await self._draft(caller, token)
                if not 1 <= week <= len(draft.programme.weeks):
                    raise CoachError(NO_LONGER_IN_USE)
                await update(interaction, meeting_screen(draft, week))
            case actions.DraftMeeting(token, week, kind):
                await self._change(interaction, caller, token, {"meetings": {week: kind}})
            case actions.AskForTimes(token):
                await show_form(interaction, times_form(await self._draft(caller, token), self.coach.now()))
            case actions.DraftTimes():
                await self._change_times(interaction, caller, action)
            case actions.ConfirmDraft(token):
                await self._confirm(interaction, caller, token)

    async def _open(self, interaction: discord.Interaction, caller: Caller, changes: dict[str, Any]) -> None:
        if not changes and (current := await self.store.read(current_programme, caller.server_id)):
            await show_controls(self.client, interaction, current)
        else:
            await self._begin(interaction, caller, changes)

    async def _begin(self, interaction: discord.Interaction, caller: Caller, changes: dict[str, Any]) -> None:
        draft = await self.store.write(drafts.begin_draft, self.coach.catalog, caller, changes, self.coach.now())
        await show_draft(self.client, interaction, draft)

    async def _draft(self, caller: Caller, token: str) -> ProgrammeDraft:
        return await self.store.read(drafts.open_draft, self.coach.catalog, caller.server_id, token, self.coach.now())

    async def _change(
        self, interaction: discord.Interaction, caller: Caller, token: str, changes: dict[str, Any]
    ) -> None:
        catalog, now = self.coach.catalog, self.coach.now()
        draft = await self.store.write(drafts.change_draft, catalog, caller.server_id, token, changes, now)
        await show_draft(self.client, interaction, draft)

    async def _change_times(self, interaction: discord.Interaction, caller: Caller, typed: actions.DraftTimes) -> None:
        draft, now = await self._draft(caller, typed.token), self.coach.now()
        changes = drafts.read_times(draft.programme.zone, now, typed.date, typed.day, typed.time, typed.timezone)
        await self._change(interaction, caller, typed.token, changes)

    async def _confirm(self, interaction: discord.Interaction, caller: Caller, token: str) -> None:
        proposed = (await self._draft(caller, token)).programme
        is_deleted = proposed.channel_id in self.client.deleted_channels
        if is_deleted or forum_at(self.client, caller.server_id, proposed.channel_id):
            raise CoachError("A programme needs a text channel. Choose one with `/setup programme channel:`.")
        if problem := obstacle(self.client, caller.server_id, proposed.channel_id):
            raise CoachError(f"I cannot post in the programme's channel. {problem}. Then press the button again.")
        saved = await self.store.write(confirm_programme, self.coach.catalog, caller.server_id, token, self.coach.now())
        note = "Saved." if proposed.id else "Confirmed. I run it from here, and `/setup programme` brings you back."
        await show_controls(self.client, interaction, saved, note)
