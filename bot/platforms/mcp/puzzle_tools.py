"""The MCP tools that prepare puzzle files. The client's own model writes the rulings."""

import asyncio
from pathlib import Path
from typing import Annotated

from pydantic import Field

from adapters.puzzles.directory_source import list_puzzle_files
from adapters.puzzles.paste_preparation import PromptBatch, PuzzleFilePreparation
from engine.common.errors import EchoesError, format_suggestion, sanitize_for_terminal
from engine.puzzle.authoring.paste_reply import MAX_REPLY_BYTES
from engine.storage.document_store import Json


class PuzzleTools:
    def __init__(self, puzzle_directory: Path | None) -> None:
        self._puzzle_directory = puzzle_directory
        # A client may call tools concurrently, and each reply rewrites whole files.
        self._write_lock = asyncio.Lock()

    async def get_preparation_prompt(
        self, puzzle_ids: tuple[str, ...] = (), batch_size: Annotated[int, Field(ge=1, le=20)] = 1
    ) -> Json:
        """A prompt for the rating, key facts, hints and rulings that the operator's puzzles lack.

        It covers the first `batch_size` incomplete puzzles, of `puzzle_ids` or of all, and contains their
        solutions. Follow it, and pass your whole reply to `submit_preparation_reply`. `prompt` is null when
        nothing is missing.
        """
        preparation = await asyncio.to_thread(self._load_files)
        known_ids = [puzzle.id for puzzle in preparation.puzzles_by_file.values()]
        if unknown_id := next((puzzle_id for puzzle_id in puzzle_ids if puzzle_id not in known_ids), None):
            message = f"No valid puzzle has the id '{sanitize_for_terminal(unknown_id, 80)}'"
            raise EchoesError(
                " ".join([message + format_suggestion(unknown_id, known_ids), *preparation.errors])
            )
        return _serialize_batch(preparation.build_next_prompt(batch_size, puzzle_ids), preparation)

    async def submit_preparation_reply(
        self, reply: Annotated[str, Field(max_length=MAX_REPLY_BYTES)]
    ) -> Json:
        """Save the valid lines of a reply to `get_preparation_prompt`. Existing values are never changed.

        If the reply's puzzles are still incomplete, `prompt` asks for just what they lack.
        `remaining_count` counts the other incomplete puzzles, which `get_preparation_prompt` covers next.
        """
        async with self._write_lock:
            preparation = await asyncio.to_thread(self._load_files)
            descriptions = await asyncio.to_thread(preparation.apply_reply, [reply])
        if not descriptions:
            raise EchoesError(" ".join(preparation.errors))
        puzzle_ids = preparation.replied_ids
        batch = preparation.build_next_prompt(len(puzzle_ids), puzzle_ids)
        return {"saved": descriptions} | _serialize_batch(batch, preparation)

    def _load_files(self) -> PuzzleFilePreparation:
        if self._puzzle_directory is None:
            raise EchoesError(
                "Set ECHOES_PUZZLES_DIR for this server, to the directory of your puzzle files."
            )
        return PuzzleFilePreparation(list_puzzle_files(self._puzzle_directory))


def _serialize_batch(batch: PromptBatch, preparation: PuzzleFilePreparation) -> Json:
    return {
        "prompt": batch.prompt,
        "missing": batch.descriptions,
        "remaining_count": batch.remaining_count,
        "errors": preparation.errors,
    }
