"""`echoes puzzle`."""

from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from bot.cli.bootstrap import run_command

app = typer.Typer(help="Import, check and write puzzles.", no_args_is_help=True)

PathsArgument = Annotated[
    list[Path] | None, typer.Argument(help="Puzzle files or directories. Default: ECHOES_PUZZLES_DIR.")
]
OutputDirectoryOption = Annotated[
    Path | None, typer.Option(help="The directory to add to. Default: ECHOES_PUZZLES_DIR.")
]


@app.command("import")
def import_collections(
    files: Annotated[list[Path], typer.Argument(help="JSON, JSON lines, CSV, TSV, Excel, text or Markdown.")],
    to: OutputDirectoryOption = None,
    rating: Annotated[
        Literal["everyone", "teen", "dark"] | None,
        typer.Option(case_sensitive=False, help="For puzzles with no rating, which otherwise count as dark."),
    ] = None,
) -> None:
    """Convert collections to one JSON file per puzzle. Nothing is overwritten."""
    from bot.cli.puzzle_import import import_puzzle_files

    _exit_with_status(run_command(partial(import_puzzle_files, files, to, rating)))


@app.command("rate")
def rate_puzzles(
    rating: Annotated[Literal["everyone", "teen", "dark"], typer.Argument(case_sensitive=False)],
    paths: PathsArgument = None,
) -> None:
    """Give a rating to every puzzle that has none."""
    from bot.cli.puzzle_import import rate_files

    _exit_with_status(run_command(partial(rate_files, paths, rating)))


@app.command("check")
def check_puzzles(
    paths: PathsArgument = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on advice too.")] = False,
) -> None:
    """Explain what is wrong with puzzles, and what they lack."""
    from bot.cli.puzzle_import import check_files

    _exit_with_status(run_command(partial(check_files, paths, strict)))


@app.command("prepare")
def prepare_puzzles(
    paths: PathsArgument = None,
    prompt: Annotated[
        bool, typer.Option("--prompt", help="Print a prompt for any chat assistant. Needs no model.")
    ] = False,
    reply: Annotated[
        list[Path] | None,
        typer.Option(help="A file with the assistant's reply, or - for standard input. Repeat for several."),
    ] = None,
    batch_size: Annotated[
        int | None, typer.Option(min=1, help="The number of puzzles in one prompt. Default: 3.")
    ] = None,
) -> None:
    """Add the rating, facts, hints and rulings that puzzles lack, with the chat model or by paste."""
    from bot.cli.puzzle_generate import prepare_files
    from bot.cli.puzzle_paste import apply_reply_files, print_prompt

    if reply:
        _exit_with_status(run_command(partial(apply_reply_files, paths, reply, batch_size)))
    elif prompt:
        _exit_with_status(run_command(partial(print_prompt, paths, batch_size)))
    elif batch_size:
        raise typer.BadParameter("it needs --prompt or --reply.", param_hint="--batch-size")
    else:
        _exit_with_status(run_command(partial(prepare_files, paths)))


@app.command("new")
def create_puzzle(
    theme: Annotated[str, typer.Argument(help="What it should be about, such as 'a night train'.")],
    to: OutputDirectoryOption = None,
    language: Annotated[Literal["en", "zh"] | None, typer.Option(help="Default: the theme's.")] = None,
    difficulty: Literal["easy", "medium", "hard"] = "medium",
    rating: Annotated[
        Literal["everyone", "teen", "dark"], typer.Option(help="The maximum content rating.")
    ] = "everyone",
) -> None:
    """Have the chat model write a whole puzzle on a theme."""
    from bot.cli.puzzle_generate import generate_puzzle

    _exit_with_status(run_command(partial(generate_puzzle, theme, to, language, difficulty, rating)))


def _exit_with_status(succeeded: bool) -> None:
    raise typer.Exit(0 if succeeded else 1)
