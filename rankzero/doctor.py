"""`rankzero doctor` and `rankzero health`."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from bot.errors import CoachError
from rankzero.output import AsJson, print_json

if TYPE_CHECKING:
    from bot.hosting.checks import Finding
    from bot.settings import Settings

COLOURS = {"ok": "green", "warning": "yellow", "problem": "red"}


def doctor(
    server_id: Annotated[int | None, typer.Argument(min=0, max=2**63 - 1, help="Default: every server.")] = None,
    as_json: AsJson = False,
) -> None:
    """Check the token, database, banks and each server, and say how to mend what is wrong. Safe while the bot runs."""

    import asyncio
    import logging

    from bot.settings import read_settings
    from rankzero.logs import start_logging

    async def collect() -> list[Finding]:
        findings = []
        async for finding in _examine(read_settings(), server_id):
            findings.append(finding)
            if not as_json:
                # A server's name is its owner's text, and could hold codes that a terminal would obey.
                line = "".join(each if each.isprintable() else " " for each in f"{finding.subject}: {finding.text}")
                typer.echo(f"{typer.style(f'{finding.level:<8}', COLOURS[finding.level])} {line}")
        return findings

    start_logging(logging.ERROR)
    findings = asyncio.run(collect())
    if as_json:
        print_json([asdict(finding) for finding in findings])
    if problems := sum(finding.level == "problem" for finding in findings):
        raise CoachError(f"Found {problems} {'problem' if problems == 1 else 'problems'}.")


async def _examine(settings: Settings, server_id: int | None) -> AsyncIterator[Finding]:
    from bot.hosting.checks import Finding, check_banks, check_database
    from bot.hosting.setups import read_setups
    from bot.speech.checks import check_speech
    from bot.speech.listening import listener_from
    from bot.store.database import open_store
    from bot.store.engines import explained
    from cogs.doctor import check_discord

    for finding in [*check_banks(settings.bank_folders), *await check_database(settings.database)]:
        yield finding
    if listener := listener_from(settings):
        yield await check_speech(listener)
    setups = None
    with suppress(CoachError):  # the database's check has said why
        async with open_store(settings.database, read_only=True) as store:
            with explained(store.url):
                setups = await store.read(read_setups, server_id)
    try:
        token = settings.token()
    except CoachError as error:
        yield Finding("Token", "problem", str(error))
        return
    async for finding in check_discord(token, setups, server_id):
        yield finding


def health(
    address: Annotated[str | None, typer.Argument(metavar="[HOST:]PORT", help="Default: RANKZERO_HEALTH.")] = None,
) -> None:
    """Ask a running bot's /health, and fail unless it is healthy."""
    from http.client import HTTPConnection, HTTPException

    from bot.hosting.address import parse_address
    from bot.settings import read_settings

    if not (address := address or read_settings().health):
        raise CoachError("Say where the bot's /health is, as in `rankzero health 8080`, or set RANKZERO_HEALTH.")
    host, port = parse_address(address)
    # An address that means "listen everywhere" cannot be connected to on every system.
    connection = HTTPConnection({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port, timeout=8)
    try:
        connection.request("GET", "/health")
        response = connection.getresponse()
        answer = response.read().decode(errors="replace")
    except (OSError, HTTPException) as error:
        raise CoachError(f"No answer from {host} port {port}: {error}. Is the bot running with --health?") from None
    finally:
        connection.close()
    if response.status != 200:
        raise CoachError(answer)
    typer.echo(answer)
