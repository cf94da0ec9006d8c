"""A message and its controls, with nothing of discord.py in it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from bot.screens.actions import Action

#: Discord allows 6,000 characters over a message's embeds. The rest is room for a post's marker.
MESSAGE_LIMIT = 5_980
#: The most entries that Discord allows in a menu.
MENU_ITEMS = 25
#: The most that Discord lets a blank hold.
LONGEST_BLANK = 4_000
Tone = Literal["ask", "explain", "good", "bad", "plain"]


@dataclass(frozen=True)
class Button:
    """It asks for an action, or else opens `url`."""

    label: str
    action: Action | None = None
    style: Literal["primary", "secondary", "success", "danger"] = "secondary"
    url: str | None = None
    disabled: bool = False


@dataclass(frozen=True)
class MenuItem:
    """An entry of a menu. Its action differs from the other entries' in the last field alone."""

    label: str
    action: Action
    description: str = ""
    selected: bool = False


@dataclass(frozen=True)
class Menu:
    """Where several entries can be chosen, their last fields are joined, as letters are."""

    placeholder: str
    items: Sequence[MenuItem]
    fewest: int = 1
    most: int = 1


@dataclass(frozen=True)
class Attachment:
    """A file. A PNG is shown in the message, and `alt` describes it."""

    name: str
    data: bytes
    alt: str = ""


@dataclass(frozen=True)
class Screen:
    """`body` is Markdown from a template. `title` and `footer` are plain text. A row is one menu or 1 to 5 buttons."""

    title: str
    body: str
    footer: str = ""
    tone: Tone = "plain"
    rows: Sequence[Sequence[Button] | Menu] = ()
    attachment: Attachment | None = None
    ping_role_id: int | None = None
    ping_member_id: int | None = None
    #: Where a member can simply type, as in the terminal, their line fills this action's `text`.
    on_text: Action | None = None

    @property
    def size(self) -> int:
        return len(self.title) + len(self.body) + len(self.footer)


def first_fitting(screens: Iterable[Screen]) -> Screen:
    """Of ever shorter forms of a screen, the first that Discord takes whole, or else the last."""
    for screen in screens:
        if screen.size <= MESSAGE_LIMIT:
            break
    return screen


@dataclass(frozen=True)
class Blank:
    """A text box of a form. `name` is the field of the form's action that it fills."""

    name: str
    label: str
    text: str = ""
    hint: str = ""
    long: bool = False
    required: bool = True
    most: int = 1_000


@dataclass(frozen=True)
class Form:
    """A modal. `body` is Markdown shown above the blanks."""

    title: str
    action: Action
    blanks: Sequence[Blank]
    body: str = ""


@dataclass(frozen=True)
class Aside:
    """A screen in a new message, which leaves the one that was pressed as it is."""

    screen: Screen


#: What comes of a private action. A bare screen takes the place of the one that was pressed.
Response = Screen | Aside | Form
