"""`echoes autoplay`, `replay` and `report`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.bootstrap import run_command

if TYPE_CHECKING:
    from bot.settings import Settings

app = typer.Typer()

ServerOption = Annotated[
    str | None, typer.Option(help="Only this server, such as discord:81384788765712384.")
]


@app.command("autoplay")
def autoplay_puzzle(
    puzzle: Annotated[str | None, typer.Argument(help="An id or title. Default: an unplayed one.")] = None,
    puzzles: Annotated[
        Path | None, typer.Option(exists=True, file_okay=False, help="A directory of your own puzzles.")
    ] = None,
    games: Annotated[int, typer.Option(min=1, max=100, help="How many times to play it.")] = 1,
    moves: Annotated[int, typer.Option(min=1, max=500, help="Maximum questions, guesses and hints.")] = 40,
    tokens: Annotated[int, typer.Option(min=1, help="The player's token budget per game.")] = 100_000,
) -> None:
    """Have the AI player try a puzzle, and report how hard it is and what its rulings missed."""
    from rich.console import Console

    from bot.app import open_app
    from bot.cli.autoplay import AutoplayLimits, autoplay_games

    async def run_playtest(settings: Settings) -> None:
        async with open_app(
            settings.model_copy(update={"puzzles_dir": puzzles or settings.puzzles_dir})
        ) as application:
            await autoplay_games(
                application, Console(highlight=False), puzzle, AutoplayLimits(games, moves, tokens)
            )

    run_command(run_playtest)


@app.command("replay")
def show_replay(
    game: Annotated[str | None, typer.Argument(help="A game's id, or its thread's.")] = None,
    server: ServerOption = None,
    limit: Annotated[int, typer.Option(min=1, help="How many games to list.")] = 20,
    verify: Annotated[
        bool, typer.Option("--verify", help="Rerun a campaign from its seed and log, and compare the state.")
    ] = False,
) -> None:
    """Show a past game turn by turn. With no game, list the latest."""
    from rich.console import Console

    from bot.app import open_app
    from bot.cli.replay import find_game, list_games, replay_game, verify_game

    if verify and game is None:
        raise typer.BadParameter("it needs a game", param_hint="--verify")

    async def run_replay(settings: Settings) -> None:
        console = Console(highlight=False)
        async with open_app(settings, check_integrity=False) as application:
            if game is None:
                await list_games(application.store, console, server, limit)
            elif verify:
                await verify_game(application, console, await find_game(application.store, game))
            else:
                await replay_game(application, console, await find_game(application.store, game))

    run_command(run_replay)


@app.command("report")
def generate_report(
    out: Annotated[Path, typer.Option(dir_okay=False, help="The file to write.")] = Path(
        "echoes-report.html"
    ),
    server: ServerOption = None,
    days: Annotated[int | None, typer.Option(min=1, max=36_500, help="Only the last N days.")] = None,
) -> None:
    """Write a dashboard of past games as one HTML file."""
    from adapters.files.output_files import open_atomically
    from bot.app import open_app
    from bot.cli.report import render_report
    from bot.data_directory import check_output_path

    async def write_report(settings: Settings) -> None:
        check_output_path(out, settings)
        async with open_app(settings) as application:
            page, game_count = await render_report(application, server, days)
        with open_atomically(out, private=True) as stream:
            stream.write(page.encode(errors="backslashreplace"))
        typer.echo(f"Wrote {out}. Games: {game_count:,}.")

    run_command(write_report)
