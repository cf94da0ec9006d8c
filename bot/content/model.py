"""The base of everything that is read from a bank or stored as JSON.

What a person wrote is checked by pydantic, which names every fault. What the bot stored itself needs no such check, and
is read by msgspec. So a bot that only plays never loads pydantic, which would take about 9 MiB.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import MISSING, Field, dataclass, field, fields
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, Self, dataclass_transform

import msgspec

if TYPE_CHECKING:
    from pydantic import GetCoreSchemaHandler, TypeAdapter
    from pydantic_core import CoreSchema, ErrorDetails

#: Pydantic words these for a programmer.
PLAINER = {"unexpected_keyword_argument": "There is no such field", "dataclass_type": "Input should have named fields"}


class Limits:
    """In `Annotated`: what `Model.from_written` asks of a value, by the names of pydantic's constraints."""

    def __init__(self, **limits: object) -> None:
        self._limits = limits

    def __get_pydantic_core_schema__(self, source: object, handler: GetCoreSchemaHandler) -> dict[str, object]:
        return {**handler(source), **self._limits}


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(field,))
class Model:
    """Each subclass is a frozen dataclass. A field's docstring describes it in the bank format's schema."""

    __dataclass_fields__: ClassVar[dict[str, Any]]
    __pydantic_config__: ClassVar = {"extra": "forbid", "use_attribute_docstrings": True}

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, kw_only=True)(cls)

    @classmethod
    def from_written(cls, written: object) -> Self:
        """From what a person wrote. Raises pydantic's ValidationError."""
        return cls.checker().validate_python(written)

    @classmethod
    @cache
    def checker(cls) -> TypeAdapter[Self]:
        from pydantic import TypeAdapter

        return TypeAdapter(cls)

    def require_whole(self) -> Self:
        """The last step of `from_written`, for rules that span fields. Raises ValueError."""
        return self

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: GetCoreSchemaHandler) -> CoreSchema:
        from pydantic_core.core_schema import no_info_after_validator_function

        return no_info_after_validator_function(cls.require_whole, handler(source))

    @classmethod
    def from_stored(cls, stored: object) -> Self:
        """From what `stored` gave."""
        return msgspec.convert(stored, cls, strict=False)

    def stored(self) -> dict[str, Any]:
        """As JSON, without the fields that are at their defaults."""
        values = ((each, getattr(self, each.name)) for each in fields(self))
        return {each.name: _as_json(value) for each, value in values if value != _default_of(each)}


def as_columns(changes: Mapping[str, object]) -> dict[str, object]:
    """The values for an UPDATE, with each model as it is stored."""
    return {name: value.stored() if isinstance(value, Model) else value for name, value in changes.items()}


def complaint(problem: ErrorDetails) -> str:
    """What `from_written` found wrong in one place, for whoever wrote it."""
    return PLAINER.get(problem["type"]) or problem["msg"].removeprefix("Value error, ")


def _default_of(each: Field[object]) -> object:
    return each.default if each.default_factory is MISSING else each.default_factory()


def _as_json(value: object) -> object:
    if isinstance(value, Model):
        return value.stored()
    if isinstance(value, tuple):
        return [_as_json(each) for each in value]
    return msgspec.to_builtins(value, str_keys=True, enc_hook=str.__str__)  # markup is a subclass of str
