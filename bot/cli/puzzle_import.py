"""`echoes puzzle import`, `rate` and `check`. Each returns whether it succeeded."""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import typer

from adapters.files.json_reader import read_bytes
from adapters.puzzles.batch_validation import validate_puzzle_files
from adapters.puzzles.directory_source import (
    list_puzzle_files,
    read_puzzle,
    read_puzzle_directory,
    write_puzzle,
)
from adapters.puzzles.directory_writer import PuzzleDirectoryWriter
from adapters.puzzles.importer import PuzzleCollection, read_collection, read_collection_with_limits
from bot.data_directory import check_output_path
from bot.settings import BUNDLED_DIRECTORY, Settings
from engine.common.errors import EchoesError, find_similar_name, sanitize_for_terminal
from engine.common.ratings import RATINGS, Rating
from engine.puzzle.authoring.duplicates import StoryText, find_near_duplicates
from engine.text.normalization import normalize_for_matching

_MAX_IGNORED_SHOWN = 10


def resolve_puzzle_directory(explicit_directory: Path | None, settings: Settings) -> Path:
    if (directory := explicit_directory or settings.puzzles_dir) is None:
        raise EchoesError("Name a directory, or set ECHOES_PUZZLES_DIR.")
    check_output_path(directory, settings)
    return directory


def find_puzzle_files(paths: Sequence[Path] | None, settings: Settings) -> list[Path]:
    paths = paths or [resolve_puzzle_directory(None, settings)]
    files = [file for path in paths for file in (list_puzzle_files(path) if path.is_dir() else [path])]
    if not files:
        raise EchoesError(f"There is no .json file in {paths[0]}.")
    return list(dict.fromkeys(files))


async def import_puzzle_files(
    files: Sequence[Path], output_directory: Path | None, rating: Rating | None, settings: Settings
) -> bool:
    """Import `files`, applying `rating` to unrated puzzles. If it is None, prompt once on a TTY."""
    directory = resolve_puzzle_directory(output_directory, settings)
    writer = PuzzleDirectoryWriter(directory)
    counts: Counter[str] = Counter()
    unrated_files: list[Path] = []
    for file in files:
        try:
            collection = await _read_collection_file(file)
        except EchoesError as error:
            typer.echo(f"echoes: {error}", err=True)
            counts["unreadable"] += 1
            continue
        for problem in collection.problems:
            typer.echo(f"{file}: {problem}")
        if collection.ignored:
            typer.echo(f"{file}: not used: {', '.join(sorted(collection.ignored)[:_MAX_IGNORED_SHOWN])}")
        for puzzle in collection.puzzles:
            location = f"{file}: {collection.locations[puzzle.id]}"
            if existing_file := writer.find_file_by_content(puzzle):
                typer.echo(f"{location}: duplicate of {existing_file}")
            elif existing_file := writer.find_file_by_id(puzzle):
                typer.echo(f"{location}: {existing_file} has its id. If it is another puzzle, change the id.")
            else:
                added_file = writer.add_puzzle(puzzle)
                counts.update(added=1, without_rulings=int(not puzzle.rulings))
                if not puzzle.is_rated:
                    unrated_files.append(added_file)
            counts["present"] += existing_file is not None
    typer.echo(f"Added to {directory}: {counts['added']}. Already there: {counts['present']}.")
    if counts["without_rulings"]:
        typer.echo(
            f"With no rulings (they play better with a chat model, or after `echoes puzzle prepare`): "
            f"{counts['without_rulings']}."
        )
    if unrated_files and (rating := rating or _prompt_for_rating(len(unrated_files))):
        await rate_files(unrated_files, rating, settings)
    elif unrated_files:
        typer.echo(
            f"With no rating (they count as dark until you run `echoes puzzle rate`): {len(unrated_files)}."
        )
    return not counts["unreadable"]


async def _read_collection_file(file: Path) -> PuzzleCollection:
    """Parse `file`, in a resource-limited child process if it is a workbook.

    Only a workbook can expand beyond its size limit, and a process per small text file would be slow.
    """
    if file.suffix.lower() == ".xlsx":
        return await read_collection_with_limits(str(file), read_bytes(file))
    return read_collection(str(file), read_bytes(file))


def _prompt_for_rating(puzzle_count: int) -> Rating | None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        return None
    typer.echo(f"With no rating: {puzzle_count}. They count as dark, which servers hide by default.")
    question = "Rate them all as everyone (fit for a workplace), teen or dark, or press Enter to skip"
    while answer := normalize_for_matching(typer.prompt(question, default="", show_default=False)):
        if matches := [rating for rating in RATINGS if rating.startswith(answer)]:
            return matches[0]
    return None


async def rate_files(paths: Sequence[Path] | None, rating: Rating, settings: Settings) -> bool:
    """Write `rating` to each puzzle file that has none."""
    rated_count = error_count = 0
    for file in find_puzzle_files(paths, settings):
        try:
            if not (puzzle := read_puzzle(file)).is_rated:
                write_puzzle(file, puzzle.model_copy(update={"rating": rating}))
                rated_count += 1
        except EchoesError as error:
            typer.echo(f"echoes: {error}", err=True)
            error_count += 1
    typer.echo(f"Rated {rating}: {rated_count}.")
    return not error_count


async def check_files(paths: Sequence[Path] | None, strict: bool, settings: Settings) -> bool:
    files = find_puzzle_files(paths, settings)
    files_by_id: dict[str, Path] = {}
    error_file_count = warning_file_count = 0
    reports = list(validate_puzzle_files(files))
    story_warnings = _find_story_warnings(
        [report.story for report in reports if report.story], files, settings
    )
    for file, report in zip(files, reports, strict=True):
        errors, warnings = report.errors, report.warnings
        if report.story:
            puzzle_id = report.story.puzzle_id
            warnings = [*warnings, *story_warnings[puzzle_id]]
            if (existing_file := files_by_id.setdefault(puzzle_id, file)) != file:
                errors = [f"Its id '{puzzle_id}' is taken by {existing_file}. Give it another.", *errors]
        for severity, lines in (("fault", errors), ("advice", warnings)):
            for line in lines:
                typer.echo(sanitize_for_terminal(f"{file}: {severity}: {line}", 2000))
        error_file_count += bool(errors)
        warning_file_count += bool(warnings)
    typer.echo(f"Checked: {len(files)}. With faults: {error_file_count}. With advice: {warning_file_count}.")
    return not error_file_count and not (strict and warning_file_count)


def _find_story_warnings(
    stories: Sequence[StoryText], files: Sequence[Path], settings: Settings
) -> defaultdict[str, list[str]]:
    """Return warnings by puzzle id: near-duplicates, also of bundled puzzles, and broken story links."""
    bundled_stories = [
        StoryText.from_puzzle(puzzle) for _, puzzle in read_puzzle_directory(BUNDLED_DIRECTORY / "puzzles")
    ]
    story_ids_by_puzzle_id = {story.puzzle_id: story.story_id for story in (*bundled_stories, *stories)}
    warnings = defaultdict(list)
    for duplicate in find_near_duplicates(stories, bundled_stories):
        warnings[duplicate.puzzle_id].append(
            f"It is {duplicate.similarity:.0%} similar to '{duplicate.original_id}'. If they tell one story, "
            f'remove one, or set "story_id": "{story_ids_by_puzzle_id[duplicate.original_id]}".'
        )
    for story in stories:
        if (original_id := story_ids_by_puzzle_id.get(story.story_id, story.story_id)) != story.story_id:
            warnings[story.puzzle_id].append(
                f"Its story_id '{story.story_id}' is itself a retelling. Name the original, '{original_id}'."
            )
    if unresolved := [story for story in stories if story.story_id not in story_ids_by_puzzle_id]:
        known_ids = {*story_ids_by_puzzle_id, *_read_unchecked_puzzle_ids(files, settings)}
        for story in unresolved:
            if story.story_id not in known_ids:
                closest_id = find_similar_name(story.story_id, sorted(known_ids - {story.puzzle_id}))
                warnings[story.puzzle_id].append(
                    f"Its story_id '{story.story_id}' is not the id of any puzzle. "
                    + (f"Did you mean '{closest_id}'?" if closest_id else "Name the original, or remove it.")
                )
    return warnings


def _read_unchecked_puzzle_ids(checked_files: Sequence[Path], settings: Settings) -> Iterator[str]:
    """Yield the ids of the other puzzles beside `checked_files` and in `settings.puzzles_dir`."""
    directories = {file.parent for file in checked_files}
    files = {file for directory in directories for file in directory.glob("*.json")}
    if settings.puzzles_dir and settings.puzzles_dir.is_dir():
        files.update(list_puzzle_files(settings.puzzles_dir))
    for file in files.difference(checked_files):
        with suppress(EchoesError):
            yield read_puzzle(file).id
