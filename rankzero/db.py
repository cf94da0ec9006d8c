"""`rankzero db`: backing up, restoring, moving and rebuilding the database."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(help="Back up, restore, move and rebuild the database.", no_args_is_help=True)


@app.command()
def backup(
    target: Annotated[
        Path | None, typer.Argument(help="A new .db file, or a folder. Default: the folder `backups`.")
    ] = None,
) -> None:
    """Write the database to one checked file, and print its path. Safe while the bot runs."""
    import asyncio

    from bot.hosting.backups import back_up
    from bot.settings import read_settings
    from bot.store.engines import database_url

    typer.echo(asyncio.run(back_up(database_url(read_settings().database), target, datetime.now(UTC))))


@app.command()
def restore(file: Annotated[Path, typer.Argument(help="A file made by `rankzero db backup`.")]) -> None:
    """Replace the database with a backup, keeping what it held. Stop the bot first."""
    import asyncio

    from bot.hosting import backups
    from bot.settings import read_settings
    from bot.store.engines import database_url, describe

    url = database_url(read_settings().database)
    kept = asyncio.run(backups.restore(url, file, datetime.now(UTC)))
    typer.echo(f"Restored {file} to {describe(url)}." + (f" What it held before is in {kept}." if kept else ""))


@app.command()
def copy(
    target: Annotated[str, typer.Argument(help="An empty database: a postgresql:// URL or a SQLite path.")],
    source: Annotated[str | None, typer.Option("--from", help="Default: RANKZERO_DATABASE.")] = None,
) -> None:
    """Copy everything into another database, such as from SQLite to PostgreSQL. Stop the bot first."""
    import asyncio

    from bot.hosting.copying import copy_database
    from bot.settings import read_settings
    from bot.store.engines import database_url, describe

    old, new = database_url(source or read_settings().database), database_url(target)
    with _progress_bar("Copying rows") as progress:
        rows = asyncio.run(copy_database(old, new, progress))
    typer.echo(f"Copied {rows:,} rows to {describe(new)}. Set RANKZERO_DATABASE to it, then start the bot.")


@app.command()
def rebuild(
    server_id: Annotated[int | None, typer.Argument(min=0, max=2**63 - 1, help="Default: every server.")] = None,
) -> None:
    """Recompute points, standings and streaks from the attempts. Safe while the bot runs."""
    import asyncio

    from bot.hosting.copying import OnProgress
    from bot.hosting.rebuilding import rebuild_standings
    from bot.settings import read_settings
    from bot.store.database import open_store
    from bot.store.engines import database_url, explained, require_file

    async def work(setting: str, progress: OnProgress) -> tuple[int, int]:
        require_file(database_url(setting))
        async with open_store(setting) as store:
            with explained(store.url):
                return await rebuild_standings(store, server_id, progress)

    with _progress_bar("Rebuilding members") as progress:
        members, servers = asyncio.run(work(read_settings().database, progress))
    typer.echo(f"Rebuilt the standings. Members: {members:,}. Servers: {servers:,}.")


@contextmanager
def _progress_bar(title: str) -> Iterator[Callable[[int, int], None]]:
    """On standard error, and only once there is progress, so that a refusal stands alone."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    bar = Progress(title, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), console=Console(stderr=True))
    task = bar.add_task(title)

    def show(done: int, total: int) -> None:
        bar.update(task, completed=done, total=total)
        bar.start()

    try:
        yield show
    finally:
        if bar.live.is_started:
            bar.stop()
