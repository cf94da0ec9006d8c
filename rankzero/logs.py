"""The log, on standard error: lines for people, or one JSON object a line."""

from __future__ import annotations

import json
import logging
import sys
from collections.abc import Iterable
from datetime import UTC, datetime
from types import TracebackType

HIDDEN = "[hidden]"


class Formatter(logging.Formatter):
    """Hides secrets wherever they turn up, in a library's message or in a traceback."""

    def __init__(self, as_json: bool, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._as_json, self._secrets = as_json, list(filter(None, secrets))

    def format(self, record: logging.LogRecord) -> str:
        if not self._as_json:
            return self._hide(super().format(record))
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": self._hide(record.getMessage()),
        }
        if record.exc_info:
            entry["exception"] = self._hide(self.formatException(record.exc_info))
        return json.dumps(entry)

    def _hide(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, HIDDEN)
        return text


def start_logging(level: int = logging.INFO, *, as_json: bool = False, secrets: Iterable[str] = ()) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(as_json, secrets))
    logging.basicConfig(level=level, handlers=[handler])
    logging.captureWarnings(True)
    sys.excepthook = _log_crash
    logging.getLogger("alembic").setLevel(logging.WARNING)
    # It warns that voice is unavailable, and the bot has no use for voice.
    logging.getLogger("discord.client").addFilter(lambda record: "voice will NOT" not in record.getMessage())


def _log_crash(kind: type[BaseException], error: BaseException, traceback: TracebackType | None) -> None:
    logging.getLogger("rankzero").critical("Stopped by an unexpected error", exc_info=(kind, error, traceback))
