"""`/bank`. Anyone can see it, since Discord cannot show a command to the organiser role alone."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

import discord
from discord import app_commands
from sqlalchemy import Connection

from bot.content.formats import Format, Hints, KeyStyle
from bot.content.formats.drafts import slug
from bot.errors import CoachError
from bot.lint.fit import has_room
from bot.modes.bank import screens
from bot.modes.bank.actions import (
    BankAction,
    EditQuestion,
    ListQuestions,
    RestoreQuestion,
    RetireQuestion,
    SaveQuestion,
    ShowQuestion,
)
from bot.modes.bank.import_screens import KEY_STYLES
from bot.modes.bank.listing import (
    LONGEST_SEARCH,
    BankSection,
    FileKind,
    export_file,
    list_bank,
    own_topics,
    stored_for_export,
)
from bot.modes.bank.worker import off_the_loop
from bot.own_questions import editing
from bot.own_questions.drafting import edited
from bot.own_questions.forms import FormPart, edit_form
from bot.screens.markup import one_line
from cogs.feature import MOST_SUGGESTIONS, Feature, Suggestions, suggest, suggest_slugs
from cogs.features.bank.imports import offer_undo, start_import
from cogs.limits import LongerText
from cogs.replies import reply, show_form, update

BankWords = app_commands.Range[str, 1, LONGEST_SEARCH]
WHICH = "Type some of its words, and pick it from the list"
RETIRED = "Retired. A round that is open goes on, and `/bank restore` brings the question back."
RESTORED = "The question is in use."


class Bank(Feature):
    bank = app_commands.Group(name="bank", description="For organisers: this server's questions", guild_only=True)

    @bank.command(name="import", description="Add questions from a file. You see a preview first")
    @app_commands.describe(
        file="A spreadsheet, a Moodle or Anki export, a trivia list or exam text, up to 5 MB",
        topic="The topic of questions that have no category",
        key="How a table gives the right answer. Default: told from the content",
        format="Default: told from the content",
        separator="The character between cells, or “tab”",
        encoding="The file's encoding, such as cp1251",
    )
    @app_commands.choices(
        key=[app_commands.Choice(name=f"{each}: {meaning}", value=each.value) for each, meaning in KEY_STYLES.items()],
        format=[app_commands.Choice(name=each.value, value=each.value) for each in Format],
    )
    async def import_file(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment,
        topic: BankWords | None = None,
        key: str | None = None,
        format: str | None = None,
        separator: BankWords | None = None,
        encoding: BankWords | None = None,
    ) -> None:
        hints = Hints(Format(format) if format else None, KeyStyle(key) if key else None, topic, separator, encoding)
        await start_import(self, interaction, file, hints)

    @bank.command(description="Remove the questions that an import added")
    async def undo(self, interaction: discord.Interaction) -> None:
        await offer_undo(self, interaction)

    @bank.command(name="list", description="List this server's questions, the built-in ones or the retired ones")
    @app_commands.describe(search="Words of the question or its topic", which="Default: ours")
    async def list_questions(
        self, interaction: discord.Interaction, search: BankWords | None = None, which: BankSection = "ours"
    ) -> None:
        await self.turn_page(interaction, which, search or "", 0)

    @bank.command(description="Edit a question, for this server's later rounds")
    @app_commands.describe(question=WHICH)
    async def edit(self, interaction: discord.Interaction, question: LongerText) -> None:
        await self.open_form(interaction, question, "main")

    @bank.command(description="Stop asking a question in this server")
    @app_commands.describe(question=WHICH)
    async def retire(self, interaction: discord.Interaction, question: LongerText) -> None:
        await self._set_retired(interaction, question, retired=True)

    @bank.command(description="Bring back a retired question")
    @app_commands.describe(question=WHICH)
    async def restore(self, interaction: discord.Interaction, question: LongerText) -> None:
        await self._set_retired(interaction, question, retired=False)

    @bank.command(description="Download this server's own questions")
    @app_commands.describe(format="Default: yaml, which keeps every field", topic="Default: all")
    async def export(
        self, interaction: discord.Interaction, format: FileKind = "yaml", topic: BankWords | None = None
    ) -> None:
        caller = await self.organiser(interaction)
        if topic:
            topic = slug(topic) or topic
        stored, withheld = await self.store.read(stored_for_export, caller, topic)
        if not stored:
            none = "This server has no such questions of its own. Add some with `/bank import`."
            raise CoachError(editing.STILL_OPEN if withheld else none)
        name, data = await off_the_loop(partial(export_file, stored, format, self.coach.now()), sum(map(len, stored)))
        if len(data) > interaction.filesize_limit:
            raise CoachError("The file would be too large for Discord. Export one `topic` at a time.")
        await reply(interaction, screens.export_screen(name, data, len(stored), withheld))

    async def press(self, interaction: discord.Interaction, action: BankAction) -> None:
        match action:
            case ListQuestions(which, search, page):
                await self.turn_page(interaction, which, search, page)
            case ShowQuestion(handle):
                found = await self.store.read(
                    editing.show, self.coach.catalog, await self.organiser(interaction), handle
                )
                await reply(interaction, screens.question_screen(found))
            case EditQuestion(handle, part):
                await self.open_form(interaction, handle, part)
            case SaveQuestion(handle, part, texts=texts):
                await self.save_edit(interaction, handle, part, texts)
            case RetireQuestion(handle):
                await self._set_retired(interaction, handle, retired=True)
            case RestoreQuestion(handle):
                await self._set_retired(interaction, handle, retired=False)

    async def turn_page(self, interaction: discord.Interaction, which: BankSection, search: str, page: int) -> None:
        caller = await self.organiser(interaction)
        listing = await self.store.read(list_bank, self.coach.catalog, caller, which, search, page)
        await update(interaction, screens.list_screen(listing))

    async def open_form(self, interaction: discord.Interaction, handle: str, part: FormPart) -> None:
        found = await self.store.read(
            editing.show_to_edit, self.coach.catalog, await self.organiser(interaction), handle
        )
        await show_form(
            interaction, edit_form(SaveQuestion(editing.handle_of(found.question.id), part), part, found.question)
        )

    async def save_edit(
        self, interaction: discord.Interaction, handle: str, part: FormPart, texts: Mapping[str, str]
    ) -> None:
        caller, catalog = await self.organiser(interaction), self.coach.catalog

        def change(db: Connection) -> editing.BankQuestion:
            question = editing.show_to_edit(db, catalog, caller, handle).question
            editing.change(db, catalog, caller.server_id, edited(question, texts, has_room))
            return editing.show(db, catalog, caller, handle)

        done = "Saved for later rounds. To correct a past round, press Dispute on its reveal."
        await update(interaction, screens.question_screen(await self.store.write(change), done))

    async def _set_retired(self, interaction: discord.Interaction, text: str, *, retired: bool) -> None:
        caller, catalog = await self.organiser(interaction), self.coach.catalog
        question_id = await self.store.write(editing.set_retired, catalog, caller.server_id, text, retired=retired)
        try:
            found = await self.store.read(editing.show, catalog, caller, question_id)
        except CoachError:
            await update(interaction, RETIRED if retired else RESTORED)
        else:
            await update(interaction, screens.question_screen(found, "" if retired else RESTORED))

    @edit.autocomplete("question")
    @retire.autocomplete("question")
    async def in_use(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await self._suggest(interaction, typed, "ours", "built-in")

    @restore.autocomplete("question")
    async def retired(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await self._suggest(interaction, typed, "retired")

    @export.autocomplete("topic")
    async def topics(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        topics = await self.store.read(own_topics, interaction.guild_id or 0)
        return suggest_slugs(topics, typed)

    async def _suggest(self, interaction: discord.Interaction, typed: str, *shelves: BankSection) -> Suggestions:
        caller = await self.caller(interaction)
        lines = []
        for each in shelves if caller.organiser else ():
            listing = await self.store.read(list_bank, self.coach.catalog, caller, each, typed, 0, MOST_SUGGESTIONS)
            lines += listing.lines
        return suggest((one_line(line.prompt or line.id), editing.handle_of(line.id)) for line in lines)
