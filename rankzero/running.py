"""`rankzero run`, `invite` and `export`."""

from __future__ import annotations

from typing import Annotated

import typer

from bot.errors import CoachError
from rankzero.output import print_json


def run(
    shards: Annotated[str | None, typer.Option(help="The shards of this process, such as 0-3 or 0,2,4-5.")] = None,
    shard_count: Annotated[int | None, typer.Option(help="The number of shards in all processes together.")] = None,
    health: Annotated[
        str | None, typer.Option(metavar="[HOST:]PORT", help="Serve /health and /metrics, by default on loopback.")
    ] = None,
    log_format: Annotated[str | None, typer.Option(metavar="text|json", help="Default: text.")] = None,
) -> None:
    """Upgrade the database, register the commands, and serve on Discord. A second copy stands by."""
    import asyncio

    from bot.settings import read_settings
    from rankzero.logs import start_logging

    settings = read_settings(health=health, log_format=log_format)
    token, log_format = settings.token(), settings.log_format.lower()
    if log_format not in ("text", "json"):
        raise CoachError("RANKZERO_LOG_FORMAT and --log-format take text or json.")
    start_logging(as_json=log_format == "json", secrets=[token, settings.llm_key])
    from bot.hosting.shards import parse_shards
    from cogs.serving import host

    asyncio.run(host(settings, parse_shards(shards, shard_count)))


def invite(
    application: Annotated[int | None, typer.Argument(help="The application's id. Default: ask Discord.")] = None,
    roles: Annotated[bool, typer.Option("--roles", help="Add Manage Roles, for ping and award roles.")] = False,
) -> None:
    """Print the link that adds the bot to a server, with the least permissions."""
    import asyncio
    import logging

    from bot.settings import read_settings
    from cogs.delivery.access import invitation
    from cogs.serving import application_id
    from rankzero.logs import start_logging

    start_logging(logging.WARNING)
    typer.echo(invitation(application or asyncio.run(application_id(read_settings().token())), roles=roles))


def export(server_id: Annotated[int, typer.Argument(min=0, max=2**63 - 1)]) -> None:
    """Print a server's rounds, attempts and members as JSON. It includes the keys of open rounds."""
    import asyncio

    from bot.export import export_server
    from bot.settings import read_settings
    from bot.store.database import open_store

    async def read() -> object:
        async with open_store(read_settings().database, read_only=True) as store:
            return await store.read(export_server, server_id)

    print_json(asyncio.run(read()))
