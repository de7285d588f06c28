"""The CLI entry point. Subcommands import their dependencies lazily, which keeps `--help` fast."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli import data, history, puzzle, world
from bot.cli.bootstrap import initialize_process, report_user_errors, run_command
from bot.cli.world import require_playable_world
from bot.gc_tuning import configure_gc

if TYPE_CHECKING:
    from bot.settings import Settings

app = typer.Typer(
    help="Lateral-thinking puzzles and party campaigns in Discord and Slack threads.\n\n"
    "With no command, it serves each platform that has a token, or else plays in this terminal.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.add_typer(puzzle.app, name="puzzle")
app.add_typer(world.app, name="world")
app.add_typer(data.app, name="data")
app.add_typer(history.app)


@app.callback(invoke_without_command=True)
def serve_or_play(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    if version:
        from importlib import metadata

        typer.echo(f"echoes {metadata.version('echoes')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        with report_user_errors():
            has_platform = initialize_process().has_platform
        serve_platforms() if has_platform else play_in_terminal()


@app.command("serve")
def serve_platforms() -> None:
    """Serve each platform that has a token."""
    from bot.server import serve

    run_command(serve, quiet=False)


@app.command("play")
def play_in_terminal(
    jsonl: Annotated[
        bool, typer.Option("--jsonl", help="Read messages and write results as JSON lines.")
    ] = False,
    puzzle: Annotated[str | None, typer.Option(metavar="ID", help="Start this puzzle.")] = None,
    world: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Start a campaign in this world: its directory or name."),
    ] = None,
) -> None:
    """Play in this terminal."""
    if sum(map(bool, (jsonl, puzzle, world))) > 1:
        raise typer.BadParameter("give only one of --jsonl, --puzzle and --world.")
    from bot.app import open_app
    from bot.platforms.terminal.interactive import InteractiveSession
    from bot.platforms.terminal.jsonl import play_jsonl

    async def run_session(settings: Settings) -> None:
        start_command = puzzle and f"/soup start puzzle:{puzzle}"
        if world:
            directory = require_playable_world(world, settings)
            settings = settings.model_copy(update={"worlds_dir": directory})
            start_command = f"/quest start world:{directory.name}"
        async with open_app(settings) as application:
            await (
                play_jsonl(application) if jsonl else InteractiveSession(application).run_loop(start_command)
            )

    run_command(run_session)


@app.command("setup")
def run_setup(
    manifest: Annotated[bool, typer.Option("--manifest", help="Only print the Slack app manifest.")] = False,
) -> None:
    """Connect Discord or Slack and choose a model. Writes .env."""
    from bot.cli.setup import build_slack_manifest, run_setup_wizard

    if manifest:
        typer.echo(run_command(build_slack_manifest), nl=False)
    else:
        with report_user_errors():
            run_setup_wizard(initialize_process())


@app.command("doctor")
def run_doctor() -> None:
    """Run a live check of each component, and print the fix for each failure."""
    from bot.cli.doctor import run_checks

    if not run_command(run_checks):
        raise typer.Exit(1)


@app.command("eval")
def score_judge(
    cases: Annotated[Path, typer.Argument(help="JSON lines of puzzle, question and verdict.")],
    puzzles: Annotated[Path, typer.Option(help="The directory of the cases' puzzles.")],
    out: Annotated[Path, typer.Option(help="The output file, with one JSON line per case.")],
) -> None:
    """Score the judge as it is configured."""
    from adapters.puzzles.directory_source import read_puzzle_directory
    from bot.cli.evaluate import evaluate_judge
    from bot.data_directory import check_output_path
    from bot.model_factory import ModelFactory

    async def run_evaluation(settings: Settings) -> None:
        check_output_path(out, settings)
        async with ModelFactory(settings) as models:
            puzzles_by_id = {puzzle.id: puzzle for _, puzzle in read_puzzle_directory(puzzles)}
            typer.echo(await evaluate_judge(models.judge, puzzles_by_id, cases, out))

    run_command(run_evaluation)


@app.command("mcp")
def serve_mcp() -> None:
    """Serve campaigns' memory graphs and puzzle preparation to MCP clients, on standard input and output."""
    from bot.model_factory import ModelFactory
    from bot.platforms.mcp.server import build_server
    from bot.store_factory import open_store

    async def serve_tools(settings: Settings) -> None:
        async with ModelFactory(settings) as models, open_store(settings, check_integrity=False) as store:
            server = build_server(store, models.embedder, models.embedded, settings.puzzles_dir)
            await server.run_stdio_async()

    run_command(serve_tools)


def main() -> None:
    configure_gc()
    app()
