"""`echoes data`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.bootstrap import run_command

if TYPE_CHECKING:
    from bot.settings import Settings

app = typer.Typer(help="Back up, move and erase stored data.", no_args_is_help=True)


@app.command("export")
def export_data(
    file: Path,
    salvage: Annotated[
        bool, typer.Option("--salvage", help="Export what is readable in a damaged SQLite database.")
    ] = False,
) -> None:
    """Write everything in the store to FILE."""
    from adapters.stores.backup import export_store
    from adapters.stores.salvage import salvage_database
    from bot.data_directory import DATABASE_NAME, check_output_path
    from bot.store_factory import open_store

    async def run_export(settings: Settings) -> None:
        check_output_path(file, settings)
        if salvage:
            record_count = await salvage_database(settings.data_dir / DATABASE_NAME, file)
        else:
            async with open_store(settings) as store:
                record_count = await export_store(store, file)
        typer.echo(f"Wrote {record_count} records to {file}.")

    run_command(run_export)


@app.command("import")
def import_data(file: Path) -> None:
    """Import an export file into an empty store."""
    from adapters.stores.backup import import_store
    from bot.store_factory import open_store

    async def run_import(settings: Settings) -> None:
        async with open_store(settings) as store:
            typer.echo(f"Read {await import_store(store, file)} records from {file}.")

    run_command(run_import)


@app.command("forget")
def forget_user(
    user: Annotated[str, typer.Argument(help="Such as discord:80351110224678912 or slack:U024BE7LH.")],
) -> None:
    """Erase one user's name, id and messages from every server."""
    from bot.app import open_app
    from bot.features.admin.user_erasure import erase_user
    from engine.common.errors import EchoesError
    from engine.privacy.erasure import is_purge_pending

    async def run_erasure(settings: Settings) -> None:
        async with open_app(settings) as application:
            was_purge_pending = await is_purge_pending(application.store)
            if await erase_user(application, user):
                typer.echo(f"Erased {user}.")
            elif was_purge_pending:
                typer.echo(f"Completed an interrupted erasure. Nothing more is stored about {user}.")
            else:
                raise EchoesError(
                    f"Nothing is stored about {user}. Users are written as discord:ID or slack:ID."
                )

    run_command(run_erasure)
