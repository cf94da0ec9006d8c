"""Runs every command, and follows every button, menu entry and form that it leads to."""

import re
from collections import Counter
from datetime import timedelta
from functools import partial
from random import Random

import discord
from discord import app_commands
from simcord.backend.serializers import message_payload

from bot.screens.actions import ACTIONS
from cogs.rendering import FORM_STAMP, PREFIX

PRESS, FORM = 3, 5
#: One mode returns these to another, and no control carries them.
HANDED_OVER = {
    "lesson-done",
    "placement-done",
    "exam",
    "browse-mistakes",
    "progress",
    "reminders",
    "help",
    "exam-return",
}
#: These can end a session, so they wait until all else has been pressed.
FINAL = re.compile("End|Finish|Stop|Cancel|Decline|Delete|Remove|Approve|Save|Void|Dismiss|Reveal|Start again|Retire")
#: Presses of one action from one start. Some menus list every lesson or question.
MOST_ALIKE = 16
Option = discord.AppCommandOptionType


def controls_of(message):
    """Each enabled button and menu entry, as (label, interaction data)."""
    for each in (each for row in message.components for each in row["components"] if "custom_id" in each):
        data = {"custom_id": each["custom_id"], "component_type": each["type"]}
        options, wanted = each.get("options", ()), each.get("min_values", 1)
        if not options and not each.get("disabled"):
            yield each["label"], data
        for start in range(len(options) - wanted + 1):
            yield options[start]["label"], data | {"values": [each["value"] for each in options[start:][:wanted]]}


def action_name(data):
    return FORM_STAMP.sub("", data["custom_id"].removeprefix(PREFIX)).split(":")[0]


class Crawler:
    """`typed` has what to type for an option or a blank, by name. Any other gets a suggestion, or plain words."""

    def __init__(self, world, typed):
        self.world, self.typed = world, typed
        self.random, self.reached, self.pressed = Random(1), Counter(), Counter()
        self.guild, self.member, self.visited = None, None, set()
        self.put_off, self.ever_pressed = [], Counter()
        #: A scene can set this pattern, to press only the actions whose names it finds.
        self.only = ""

    @property
    def unreached(self):
        return set(ACTIONS) - set(self.reached) - HANDED_OVER

    async def crawl(self, scenes, tries):
        """Start from each scene and each command. Then repeat those that lead near an action not yet reached."""
        commands = [each for each in self.world.client.tree.walk_commands() if isinstance(each, app_commands.Command)]
        near = {start: set() for start in [*scenes, *(partial(self._run, each) for each in commands)]}
        for number in range(tries):
            if not self.unreached:
                return
            self.guild = await self.world.guild()
            self.member = self.guild.member(f"member {number}")
            # A server can show any command to anyone.
            setup = int(self.world.env.backend.find_command("setup", self.guild.id)["id"])
            self.guild.guild.set_command_permissions(setup, {self.member: True})
            for start, modules in near.items():
                if number == 0 or modules & {ACTIONS[name].__module__ for name in self.unreached}:
                    before = self.reached.copy()
                    if number or start in scenes:
                        self.pressed.clear()
                    await start(self)
                    await self.visit_posts()
                    while self.put_off:
                        await self._send(*self.put_off.pop(self.random.randrange(len(self.put_off))))
                    self.only = ""
                    modules |= {ACTIONS[name].__module__ for name in self.reached - before}

    async def _run(self, command, _):
        for member in (self.member, self.guild.organiser):
            options = {
                each.name: await self._option(member, command, each) for each in command.parameters if each.required
            }
            await self.follow(member, await self.guild.slash(member, command.qualified_name, **options))

    async def visit_posts(self):
        """Each public message once, since most never change."""
        for message in self.guild.messages():
            if message.id in self.visited:
                continue
            self.visited.add(message.id)
            for member in self.random.sample([self.member, self.guild.organiser], 2):
                await self._explore(member, message)

    async def press(self, member, reply, label):
        """For a scene: press one control now, and follow it."""
        await self._send(member, PRESS, dict(controls_of(reply.message))[label], reply.message)

    async def follow(self, member, reply):
        self.world.now += timedelta(seconds=2)
        if form := reply.result.modal:
            blanks = [each["component"] for each in form["components"] if "component" in each]
            typed = [{"type": 4, "custom_id": each["custom_id"], "value": self._text(each)} for each in blanks]
            data = {"custom_id": form["custom_id"], "components": [{"type": 18, "component": each} for each in typed]}
            await self._send(member, FORM, data, reply.message)
        elif reply.message:
            await self._explore(member, reply.message)

    async def _explore(self, member, message):
        """Screens lead on without end, so a member presses controls that look alike only a few times."""
        controls = [each for each in controls_of(message) if re.search(self.only, action_name(each[1]))]
        self.random.shuffle(controls)
        for label, data in controls:
            alike = re.sub(r"\d+|^[A-F]$", "", label)
            key = member.id, action_name(data), alike[:20]
            most = 2 if message.is_ephemeral and "values" not in data else 1
            if self.pressed[key] < most and self.pressed[key[1]] < MOST_ALIKE and not self._is_worn(key):
                self.pressed.update([key, key[1]])
                self.ever_pressed[key[1:]] += 1
                if FINAL.match(label):
                    self.put_off.append((member, PRESS, data, message))
                else:
                    await self._send(member, PRESS, data, message)

    def _is_worn(self, key):
        """Nearly every screen leads home, so a feature whose actions have all been reached is not explored anew."""
        _, name, _ = key
        if ACTIONS[name].__module__ in {ACTIONS[each].__module__ for each in self.unreached}:
            return False
        return self.ever_pressed[key[1:]] >= 2 or self.reached[name] >= 2 * MOST_ALIKE

    async def _send(self, member, kind, data, message):
        self.reached[action_name(data)] += 1
        on = {}
        if message:
            on = {
                "source_message_id": message.id,
                "extra": {"message": message_payload(self.world.env.backend, message)},
            }
        # simcord's `click` refuses a control that has been replaced, though a second device can still show it.
        result = await member._dispatch_interaction(kind, self.guild.channel, data, **on)
        await self.follow(member, await self.world.replied(result, message))

    def _text(self, blank):
        return blank.get("value") or self.typed.get(blank["custom_id"], "Check the slowest rank first.")

    async def _option(self, member, command, option):
        if option.name in self.typed:
            return self.typed[option.name]
        if option.choices:
            return self.random.choice(option.choices).value
        if option.autocomplete:
            offered = await member.autocomplete(self.guild.channel, command.qualified_name, option.name, "")
            return self.random.choice(offered)["value"] if offered else "nothing"
        by_type = {Option.channel: self.guild.channel, Option.user: member, Option.boolean: True}
        return by_type.get(option.type) or option.min_value or "all-reduce"
