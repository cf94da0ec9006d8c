"""Settings, from the environment or a `.env` file."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from dotenv import dotenv_values
from platformdirs import user_cache_dir, user_data_path

from bot.errors import CoachError

#: The settings that are numbers. Discord lets a reply be edited for 15 minutes.
LARGEST = {"llm_seconds": 600, "llm_daily_limit": 10_000}


@dataclass(frozen=True)
class Settings:
    """What the host has chosen."""

    discord_token: str = field(default="", repr=False)
    database: str = field(default_factory=lambda: str(user_data_path("rankzero", appauthor=False) / "rankzero.db"))
    banks: str = ""
    cache: str = field(default_factory=lambda: user_cache_dir("rankzero", appauthor=False))
    llm_url: str = ""
    llm_model: str = ""
    llm_key: str = field(default="", repr=False)
    llm_seconds: int = 30
    llm_daily_limit: int = 20
    speech_model: str = "openai/whisper-base"
    health: str = ""
    log_format: str = "text"

    @property
    def bank_folders(self) -> list[Path]:
        return [Path(folder).expanduser() for folder in self.banks.split(os.pathsep) if folder]

    def token(self) -> str:
        """The bot's token, or a refusal that says where to get one."""
        if not (token := self.discord_token.strip()):
            raise CoachError(
                "DISCORD_TOKEN is not set. Put the bot's token in the environment or in a .env file "
                "(docs/getting-started.md shows where to get one), or try `rankzero demo`, which needs none."
            )
        return token


def read_settings(**flags: str | None) -> Settings:
    """A flag wins over the environment, and that over the file. An empty value is none, and a bad one is refused."""
    given = {name.upper(): text for name, text in [*dotenv_values(".env").items(), *os.environ.items()] if text}
    chosen: dict[str, Any] = {}
    for name in (each.name for each in fields(Settings)):
        variable = "DISCORD_TOKEN" if name == "discord_token" else f"RANKZERO_{name.upper()}"
        if text := flags.get(name) or given.get(variable):
            chosen[name] = _whole_number(variable, text.strip(), LARGEST[name]) if name in LARGEST else text
    return Settings(**chosen)


def _whole_number(variable: str, text: str, largest: int) -> int:
    if not (re.fullmatch(r"[0-9]{1,9}", text) and 1 <= int(text) <= largest):
        raise CoachError(f"{variable} takes a whole number from 1 to {largest:,}.")
    return int(text)
