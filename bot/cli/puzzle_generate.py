"""`echoes puzzle prepare` and `new`. Each returns whether it succeeded."""

from collections.abc import Sequence
from pathlib import Path

import typer

from adapters.puzzles.directory_source import (
    DirectoryPuzzleSource,
    get_file_signature,
    read_puzzle,
    write_puzzle,
)
from adapters.puzzles.directory_writer import PuzzleDirectoryWriter
from adapters.puzzles.importer import generate_puzzle_id
from bot.cli.puzzle_import import find_puzzle_files, resolve_puzzle_directory
from bot.model_factory import ModelFactory
from bot.settings import Settings
from engine.common.errors import EchoesError
from engine.common.ratings import Rating
from engine.models import ModelFailed
from engine.puzzle.authoring.duplicates import StoryText
from engine.puzzle.authoring.generator import MAX_STORY_ATTEMPTS, PuzzleGenerator
from engine.puzzle.authoring.validation import describe_contents, describe_missing_parts
from engine.puzzle.schema import Difficulty
from engine.text.normalization import Language, detect_language

# After this many consecutive puzzles get no model response, the model is treated as unavailable.
_MAX_CONSECUTIVE_FAILURES = 3


async def prepare_files(paths: Sequence[Path] | None, settings: Settings) -> bool:
    files = find_puzzle_files(paths, settings)
    async with ModelFactory(settings) as models:
        return await _complete_puzzle_files(_create_generator(models), files)


async def generate_puzzle(
    theme: str,
    output_directory: Path | None,
    language: Language | None,
    difficulty: Difficulty,
    rating: Rating,
    settings: Settings,
) -> bool:
    output_directory = resolve_puzzle_directory(output_directory, settings)
    directory_writer = PuzzleDirectoryWriter(output_directory)
    language = language or detect_language(theme)
    async with ModelFactory(settings) as models:
        generator = _create_generator(models)
        typer.echo("Inventing a story.", err=True)
        stories = await _load_stories([*settings.get_puzzle_directories(), output_directory], language)
        puzzle = await generator.generate_puzzle(theme, language, difficulty, rating, stories)
        if puzzle is None:
            raise EchoesError(
                f"All {MAX_STORY_ATTEMPTS} new stories duplicate existing puzzles. Try another theme."
            )
        file = directory_writer.add_puzzle(puzzle.model_copy(update={"id": generate_puzzle_id(puzzle)}))
        typer.echo(f"{file}\n{puzzle.title}\n{puzzle.puzzle_statement}")
        return await _complete_puzzle_files(generator, [file])


async def _load_stories(directories: Sequence[Path], language: Language) -> list[str]:
    source = DirectoryPuzzleSource(
        [directory for directory in dict.fromkeys(directories) if directory.is_dir()]
    )
    return [
        StoryText.from_puzzle(puzzle).text
        for summary in (await source.get_summaries()).values()
        if summary.language == language and (puzzle := await source.load_puzzle(summary.id))
    ]


def _create_generator(models: ModelFactory) -> PuzzleGenerator:
    if (chat := models.chat.for_role("author")) is None:
        raise EchoesError(
            "Writing needs a chat model. Set ECHOES_MODEL, or run `echoes setup`. With no model, "
            "`echoes puzzle prepare --prompt` prints a prompt for any chat assistant."
        )
    return PuzzleGenerator(chat)


async def _complete_puzzle_files(generator: PuzzleGenerator, files: Sequence[Path]) -> bool:
    ready_count = consecutive_failures = 0
    for number, file in enumerate(files, start=1):
        label = f"[{number}/{len(files)}] {file.name}"
        try:
            await _complete_puzzle_file(generator, file, label)
            ready_count, consecutive_failures = ready_count + 1, 0
        except EchoesError as error:
            typer.echo(f"{label}: stopped. {error}", err=True)
            is_unavailable = isinstance(error, ModelFailed) and error.failure in (
                "unreachable",
                "timeout",
                "busy",
            )
            consecutive_failures = consecutive_failures + 1 if is_unavailable else 0
            if consecutive_failures == _MAX_CONSECUTIVE_FAILURES:
                typer.echo("The model is not answering. `echoes doctor` can say why.", err=True)
                break
    typer.echo(
        f"Ready: {ready_count} of {len(files)}. Calls: {generator.budget.calls}. Tokens: "
        f"{generator.budget.tokens:,}. "
        f"Claims dropped on a second reading: {generator.rejected_claim_count}."
    )
    if ready_count < len(files):
        typer.echo("Finished steps are saved. `echoes puzzle prepare` resumes from them.")
    return ready_count == len(files)


async def _complete_puzzle_file(generator: PuzzleGenerator, file: Path, label: str) -> None:
    file_signature = get_file_signature(file)
    puzzle = read_puzzle(file)
    if missing_parts := describe_missing_parts(puzzle):
        typer.echo(f"{label}: lacks {missing_parts}", err=True)
    steps = generator.prepare_puzzle(puzzle)
    async for puzzle in steps:
        if get_file_signature(file) != file_signature:
            raise EchoesError("Its file was edited meanwhile, and is left as it is.")
        write_puzzle(file, puzzle)
        file_signature = get_file_signature(file)
        typer.echo(f"{label}: {describe_contents(puzzle)}", err=True)
    if missing_parts := describe_missing_parts(puzzle):
        raise EchoesError(f"The model did not write {missing_parts}. Try again, or try a larger model.")
