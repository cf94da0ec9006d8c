"""A language model behind an OpenAI-compatible API, if the host has set one up."""

from __future__ import annotations

import asyncio
import json
import logging
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any

import aiohttp
from yarl import URL

from bot.errors import CoachError
from bot.settings import Settings

log = logging.getLogger(__name__)
LARGEST_REPLY = 100_000
THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


class NoAdvice(CoachError):
    """The built-in advice has to stand in. The message tells the member why."""


@dataclass(frozen=True)
class Endpoint:
    """The host's OpenAI-compatible server."""

    url: URL
    model: str
    seconds: float
    daily_limit: int
    key: str = field(default="", repr=False)

    @property
    def description(self) -> str:
        """Where a member's text goes."""
        where = "on the bot's own machine" if self.url.host in THIS_MACHINE else f"at {self.url.host}"
        return f"the language model {self.model} {where}"

    async def complete(self, messages: list[dict[str, str]], **options: Any) -> str:
        """Servers differ in the options that they take, so a request that is refused is made again without any."""
        request = {"model": self.model, "messages": messages}
        try:
            async with asyncio.timeout(self.seconds), aiohttp.ClientSession() as session:
                status, body = await self._post(session, request | options)
                if status in (HTTPStatus.BAD_REQUEST, HTTPStatus.UNPROCESSABLE_ENTITY):
                    status, body = await self._post(session, request)
        except TimeoutError:
            log.warning("The language model took over %s seconds (RANKZERO_LLM_SECONDS)", self.seconds)
            raise NoAdvice("The language model took too long.") from None
        except (aiohttp.ClientError, ValueError) as error:
            # Only the kind of error is logged: its text can hold the address, and so a password.
            log.warning("The language model could not be reached (RANKZERO_LLM_URL): %s", type(error).__name__)
            raise NoAdvice("The language model could not be reached.") from None
        if status != HTTPStatus.OK:
            log.warning("The language model answered with HTTP %d. Check the RANKZERO_LLM_ settings", status)
            raise NoAdvice("The language model is not available.")
        return _content(body)

    async def _post(self, session: aiohttp.ClientSession, request: dict[str, Any]) -> tuple[int, bytes]:
        headers = {"Authorization": f"Bearer {self.key}"} if self.key else {}
        # A redirect would take the text somewhere that the member was not told of.
        async with session.post(self.url, json=request, headers=headers, allow_redirects=False) as response:
            body = b""
            while len(body) <= LARGEST_REPLY and (chunk := await response.content.read(LARGEST_REPLY)):
                body += chunk
            return response.status, body if len(body) <= LARGEST_REPLY else b""


def _content(body: bytes) -> str:
    try:
        content = json.loads(body)["choices"][0]["message"]["content"]
    except (ValueError, LookupError, TypeError, RecursionError):
        content = None
    if not isinstance(content, str):
        log.warning("The language model's reply was not a chat completion of a usual size. Check RANKZERO_LLM_URL")
        raise NoAdvice("The language model gave no usable reply.")
    return content


def endpoint_from(settings: Settings) -> Endpoint | None:
    if not settings.llm_url:
        return None
    try:
        url = URL(settings.llm_url.strip())
    except ValueError:
        url = URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise CoachError("RANKZERO_LLM_URL is not a web address. Give the API's base, as in http://localhost:8080/v1.")
    if not settings.llm_model:
        raise CoachError("RANKZERO_LLM_MODEL is not set. Name the model that RANKZERO_LLM_URL should run.")
    path = url.path.rstrip("/").removesuffix("/chat/completions") + "/chat/completions"
    url = url.with_path(path).with_query(url.query)
    return Endpoint(url, settings.llm_model, settings.llm_seconds, settings.llm_daily_limit, settings.llm_key.strip())
