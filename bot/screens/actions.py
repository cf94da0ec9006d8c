"""What a button, a menu entry or a form asks for, and the one codec between that and Discord's ids."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, astuple, dataclass, field, fields
from typing import Any, ClassVar, dataclass_transform, get_args, get_type_hints

import msgspec

from bot.errors import CoachError

ACTIONS: dict[str, type[Action]] = {}
NO_LONGER_IN_USE = "That button is no longer in use. Run the command again."


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Action:
    """Each subclass is a frozen dataclass. A form's blanks fill its keyword-only fields.

    Posted messages carry the name and the other fields, in order and in under 100 characters. So a released action
    keeps its name, and gains only last fields with defaults. Only the last field may hold a colon.
    """

    name: ClassVar[str]
    __dataclass_fields__: ClassVar[dict[str, Any]]

    def __init_subclass__(cls, name: str = "") -> None:
        # A copy of the methods below for each of some 200 classes would take over a MiB. mypy keeps them frozen.
        dataclass(repr=False, eq=False)(cls)
        if name:
            assert name not in ACTIONS, f"two actions are named {name}"
            cls.name, ACTIONS[name] = name, cls

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and astuple(other) == astuple(self)

    def __hash__(self) -> int:
        return hash((type(self), astuple(self)))

    def __repr__(self) -> str:
        return f"{type(self).__name__}{astuple(self)}"


class ActionWithTexts(Action):
    """For a form whose blanks vary: `texts` has them all, by name."""

    _: KW_ONLY
    texts: Mapping[str, str] = field(default_factory=dict)


def encode(action: Action) -> str:
    """The action as text, without its blanks."""
    return ":".join(_parts(action))


def encode_choice(action: Action) -> tuple[str, str]:
    """For a menu, whose entries differ in their last field: the menu's id, and this entry's value."""
    *shared, own = _parts(action)
    return ":".join(shared), own


def decode(text: str, blanks: Mapping[str, str] | None = None) -> Action:
    """The action that was encoded. Refuses text that names none, or that does not fit its fields."""
    name, *rest = text.split(":", 1)
    if not (kind := ACTIONS.get(name)):
        raise CoachError(NO_LONGER_IN_USE)
    carried = _carried(kind)
    values = rest[0].split(":", len(carried) - 1) if rest else []
    typed = {"texts": blanks or {}} if issubclass(kind, ActionWithTexts) else blanks or {}
    try:
        return msgspec.convert({**typed, **dict(zip(carried, values, strict=False))}, kind, strict=False)
    except msgspec.ValidationError:
        raise CoachError(NO_LONGER_IN_USE) from None


def handled_by(handler: Callable[..., object]) -> tuple[type[Action], ...]:
    """The actions that a function's `action` parameter is annotated with."""
    annotation = get_type_hints(handler)["action"]
    return get_args(annotation) or (annotation,)


def _parts(action: Action) -> list[str]:
    values = (getattr(action, each) for each in _carried(type(action)))
    return [action.name, *(str(int(each) if isinstance(each, bool) else each) for each in values)]


def _carried(kind: type[Action]) -> list[str]:
    return [each.name for each in fields(kind) if not each.kw_only]
