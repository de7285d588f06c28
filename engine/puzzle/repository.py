"""The puzzles available to a server: the operator's shared files and the server's uploads."""

import asyncio
import random
from collections.abc import AsyncIterator, Callable, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Protocol, Self

from cachetools import LRUCache, TTLCache
from pydantic import BaseModel, TypeAdapter
from pydantic_core import to_json
from rapidfuzz import fuzz, process

from engine.common.ids import get_server_id
from engine.common.ratings import RATINGS, Rating
from engine.puzzle.authoring.validation import list_missing_parts
from engine.puzzle.schema import Difficulty, Puzzle
from engine.servers.settings import CACHE_SECONDS, SERVERS, ServerSettings
from engine.storage.document_store import DocumentStore, Json, build_path, scan_collection
from engine.storage.stored_models import parse_stored_model
from engine.storage.transaction import Transaction
from engine.text.normalization import Language, normalize_for_matching, truncate_text
from engine.turns.events import Refusal
from engine.turns.message import Message, Player
from engine.turns.table import GameRecord

MAX_SERVER_PUZZLES = 1000
_RANDOM_SAMPLE_SIZE = 5
_PLAYED_CACHE_SECONDS = 600


class PuzzleSummary(BaseModel):
    id: str
    story_id: str | None = None
    title: str
    language: Language
    difficulty: Difficulty
    rating: Rating
    is_rated: bool
    tags: tuple[str, ...]
    has_rulings: bool
    # True if the puzzle lacks nothing, except perhaps a rating. Always False in a listing from 0.2.0.
    is_prepared: bool = False
    author: Player | None = None
    # For a puzzle that was added unrated: the upload or submission whose buttons can rate it.
    batch_id: str | None = None

    @classmethod
    def from_puzzle(cls, puzzle: Puzzle, author: Player | None = None) -> Self:
        return cls(
            id=puzzle.id,
            story_id=puzzle.story_id,
            title=truncate_text(puzzle.title, 60),
            language=puzzle.language,
            difficulty=puzzle.difficulty,
            rating=puzzle.rating,
            is_rated=puzzle.is_rated,
            tags=puzzle.tags[:8],
            has_rulings=bool(puzzle.rulings),
            is_prepared=set(list_missing_parts(puzzle)) <= {"rating"},
            author=author,
        )

    @property
    def effective_story_id(self) -> str:
        return self.story_id or self.id

    def is_author(self, player: Player) -> bool:
        return self.author is not None and self.author.id == player.id

    def is_allowed(self, message: Message, settings: ServerSettings) -> bool:
        is_rating_allowed = message.scripted or RATINGS.index(self.rating) <= RATINGS.index(settings.rating)
        return is_rating_allowed and self.id not in settings.disabled_puzzles

    def needs_rating(self, message: Message, settings: ServerSettings) -> bool:
        """Return whether this puzzle is hidden only because it is unrated."""
        return not (
            self.is_rated or self.id in settings.disabled_puzzles or self.is_allowed(message, settings)
        )


_SUMMARY_LIST_ADAPTER = TypeAdapter(list[PuzzleSummary])


@dataclass(frozen=True, slots=True)
class PuzzleFilter:
    difficulty: str | None = None
    tag: str | None = None
    language: str | None = None

    @classmethod
    def from_arguments(cls, arguments: Mapping[str, str]) -> Self:
        return cls(arguments.get("difficulty"), arguments.get("tag"), arguments.get("language"))

    def matches_summary(self, summary: PuzzleSummary) -> bool:
        return (
            self.difficulty in (None, summary.difficulty)
            and self.language in (None, summary.language)
            and (self.tag is None or any(self.tag.casefold() == tag.casefold() for tag in summary.tags))
        )


class PuzzleSource(Protocol):
    """A read-only source of the puzzles that all servers share."""

    async def get_summaries(self) -> Mapping[str, PuzzleSummary]: ...

    async def load_puzzle(self, puzzle_id: str) -> Puzzle | None: ...


class PuzzleRepository:
    def __init__(self, store: DocumentStore, puzzle_source: PuzzleSource) -> None:
        self._store = store
        self._puzzle_source = puzzle_source
        self._server_index_cache: TTLCache[str, dict[str, PuzzleSummary]] = TTLCache(1000, CACHE_SECONDS)
        self._played_cache: TTLCache[str, set[str]] = TTLCache(1000, _PLAYED_CACHE_SECONDS)
        self._snapshot_cache: LRUCache[str, Puzzle] = LRUCache(2000)

    async def get_server_summaries(self, server: str) -> Mapping[str, PuzzleSummary]:
        index = self._server_index_cache.get(server)
        if index is None:
            index = self._server_index_cache[server] = await _read_index(Transaction(self._store), server)
        return index

    async def read_server_summaries(
        self, transaction: Transaction, server: str
    ) -> Mapping[str, PuzzleSummary]:
        """Like `get_server_summaries`, but read in `transaction` and never from the cache."""
        return await _read_index(transaction, server)

    async def get_summaries(self, server: str) -> Mapping[str, PuzzleSummary]:
        """Return the shared and server summaries by id, including those that the settings disallow."""
        return {**await self._puzzle_source.get_summaries(), **await self.get_server_summaries(server)}

    async def list_allowed_summaries(
        self, message: Message, settings: ServerSettings, puzzle_filter: PuzzleFilter
    ) -> list[PuzzleSummary]:
        summaries = (await self.get_summaries(message.server)).values()
        return [
            summary
            for summary in summaries
            if puzzle_filter.matches_summary(summary) and summary.is_allowed(message, settings)
        ]

    async def count_unrated(
        self, message: Message, settings: ServerSettings, puzzle_filter: PuzzleFilter
    ) -> int:
        """Count the puzzles that match `puzzle_filter` and are hidden only because they are unrated."""
        summaries = (await self.get_summaries(message.server)).values()
        return sum(
            puzzle_filter.matches_summary(summary) and summary.needs_rating(message, settings)
            for summary in summaries
        )

    async def load_puzzle(self, server: str, puzzle_id: str) -> Puzzle | None:
        if puzzle_id not in await self.get_server_summaries(server):
            return await self._puzzle_source.load_puzzle(puzzle_id)
        document = await self._store.get(build_path(SERVERS, server, "puzzles", puzzle_id))
        return parse_stored_model(Puzzle, document.encoded) if document else None

    async def list_solutions(self, server: str, puzzle: Puzzle) -> list[str]:
        """Return the answer of `puzzle`, and that of every other puzzle in `server` that tells its story."""
        retellings = [
            await self.load_puzzle(server, summary.id)
            for summary in (await self.get_summaries(server)).values()
            if summary.effective_story_id == puzzle.effective_story_id and summary.id != puzzle.id
        ]
        return [puzzle.answer, *(retelling.answer for retelling in retellings if retelling)]

    async def resolve_puzzle_name(
        self, message: Message, settings: ServerSettings, name: str
    ) -> tuple[Puzzle, PuzzleSummary]:
        server = message.server
        summary = find_summary_by_name(await self.get_summaries(server), name)
        if summary and summary.needs_rating(message, settings):
            # Whoever may rate a puzzle may start it unrated.
            if not (
                message.is_operator or summary.is_author(message.sender) or message.is_from_admin(settings)
            ):
                raise Refusal("rating.unrated")
        elif summary and not summary.is_allowed(message, settings):
            raise Refusal("puzzle.not_allowed")
        if summary and (puzzle := await self.load_puzzle(server, summary.id)):
            return puzzle, summary
        if suggestions := search_summaries(
            await self.list_allowed_summaries(message, settings, PuzzleFilter()), name, 1
        ):
            # The id of a submission or a draft is a hash, so the title is needed too.
            nearest = f"{suggestions[0].id} ({suggestions[0].title})"
            raise Refusal("puzzle.unknown_but", name=truncate_text(name, 80), nearest=nearest)
        raise Refusal("puzzle.unknown", name=truncate_text(name, 80))

    async def select_puzzle(
        self,
        message: Message,
        candidates: Sequence[PuzzleSummary],
        difficulty: Difficulty | None,
        is_playable: Callable[[Puzzle], bool],
    ) -> tuple[Puzzle, PuzzleSummary]:
        """Select an unplayed story, preferably of `difficulty`, or else the least recently played.

        Stories that are open in the server are skipped, unless `message.scripted`.
        """
        server, needs_rulings, refusal_key = message.server, False, "puzzle.none_match"
        async for summary in self._iter_unplayed_first(server, candidates, difficulty):
            if not message.scripted and await self.is_open(server, summary.effective_story_id):
                refusal_key = "puzzle.all_open"
                continue
            if (summary.has_rulings or not needs_rulings) and (
                puzzle := await self.load_puzzle(server, summary.id)
            ):
                if is_playable(puzzle):
                    return puzzle, summary
                needs_rulings = True
        raise Refusal("puzzle.no_judge" if needs_rulings else refusal_key)

    async def _iter_unplayed_first(
        self, server: str, summaries: Sequence[PuzzleSummary], difficulty: Difficulty | None
    ) -> AsyncIterator[PuzzleSummary]:
        preferred = [summary for summary in summaries if summary.difficulty == difficulty] or summaries
        # With many puzzles, a small sample nearly always contains an unplayed one, which avoids scanning the
        # whole play history.
        for summary in random.sample(preferred, min(len(preferred), _RANDOM_SAMPLE_SIZE)):
            if not await self.was_played(server, summary.effective_story_id):
                yield summary
        play_times = await self.load_play_times(server)
        shuffled = random.sample(summaries, len(summaries))
        for summary in sorted(
            shuffled,
            key=lambda candidate: (
                play_times.get(candidate.effective_story_id, 0),
                candidate.difficulty != difficulty,
            ),
        ):
            yield summary

    async def load_play_times(self, server: str) -> dict[str, float]:
        """Return the Unix timestamp of each story's latest game in `server`, by story id."""
        history = scan_collection(self._store, build_path(SERVERS, server, "played"))
        return {document.id: document.data["at"] async for document in history}

    async def get_played_story_ids(self, server: str) -> Set[str]:
        """Return the cached keys of `load_play_times`, which may lack another process's latest games."""
        story_ids = self._played_cache.get(server)
        if story_ids is None:
            story_ids = self._played_cache[server] = set(await self.load_play_times(server))
        return story_ids

    async def was_played(self, server: str, story_id: str) -> bool:
        return await self._store.get(build_path(SERVERS, server, "played", story_id)) is not None

    def mark_played(self, transaction: Transaction, server: str, story_id: str, timestamp: float) -> None:
        transaction.put(build_path(SERVERS, server, "played", story_id), {"at": timestamp})
        transaction.on_commit(lambda: self._played_cache.get(server, set()).add(story_id))

    async def is_open(self, server: str, story_id: str) -> bool:
        return await self._store.get(get_lock_path(server, story_id)) is not None

    async def acquire_lock(self, transaction: Transaction, game: GameRecord, puzzle: Puzzle) -> None:
        """Mark the story of `puzzle` as open in `game`'s server. Of concurrent starts, one succeeds."""
        path = get_lock_path(get_server_id(game.thread), puzzle.effective_story_id)
        if await transaction.get(path) is not None:
            raise Refusal("puzzle.already_open", title=puzzle.title)
        transaction.put(path, {"game": game.id})

    async def release_lock(self, transaction: Transaction, game: GameRecord, story_id: str) -> None:
        """Release the lock on `story_id`, if `game` holds it."""
        path = get_lock_path(get_server_id(game.thread), story_id)
        if await transaction.get(path) == {"game": game.id}:
            transaction.delete(path)

    def save_snapshot(self, transaction: Transaction, puzzle: Puzzle) -> None:
        """Store `puzzle` under its digest, so that later changes to its file do not affect its game."""
        transaction.put(build_path("editions", puzzle.digest), puzzle.model_dump(mode="json"))
        self._snapshot_cache[puzzle.digest] = puzzle

    async def load_snapshot(self, digest: str) -> Puzzle:
        if digest not in self._snapshot_cache:
            document = await self._store.get(build_path("editions", digest))
            if document is None:
                raise Refusal("puzzle.lost")
            self._snapshot_cache[digest] = parse_stored_model(Puzzle, document.encoded)
        return self._snapshot_cache[digest]

    async def add_puzzles(
        self,
        transaction: Transaction,
        server: str,
        puzzles: Sequence[Puzzle],
        author: Player | None,
        batch_id: str | None = None,
    ) -> None:
        """Add `puzzles`, visible only to `server`. An existing server puzzle with the same id is replaced."""
        index = await _read_index(transaction, server)
        for puzzle in puzzles:
            summary = PuzzleSummary.from_puzzle(
                puzzle, index[puzzle.id].author if puzzle.id in index else author
            )
            index[puzzle.id] = summary.model_copy(update={"batch_id": None if puzzle.is_rated else batch_id})
        if len(index) > MAX_SERVER_PUZZLES:
            raise Refusal("puzzle.library_full", limit=MAX_SERVER_PUZZLES)
        for puzzle in puzzles:
            transaction.put(build_path(SERVERS, server, "puzzles", puzzle.id), serialize_puzzle(puzzle))
        self._write_index(transaction, server, index)

    async def read_server_puzzle(
        self, transaction: Transaction, server: str, puzzle_id: str
    ) -> Puzzle | None:
        """Return the puzzle `puzzle_id` if it is one of the server's own, or else None."""
        data = await transaction.get(build_path(SERVERS, server, "puzzles", puzzle_id))
        return parse_stored_model(Puzzle, to_json(data)) if data else None

    async def update_puzzle(
        self, transaction: Transaction, server: str, puzzle_id: str, update: Callable[[Puzzle], Puzzle]
    ) -> Puzzle | None:
        """Replace the server's own puzzle with `update(puzzle)`, which must keep its id, and return that.

        Return None if there is no such puzzle. The summary keeps its `author` and `batch_id`.
        """
        if (puzzle := await self.read_server_puzzle(transaction, server, puzzle_id)) is None:
            return None
        puzzle = update(puzzle)
        transaction.put(build_path(SERVERS, server, "puzzles", puzzle_id), serialize_puzzle(puzzle))
        index = await _read_index(transaction, server)
        index[puzzle_id] = PuzzleSummary.from_puzzle(puzzle, index[puzzle_id].author).model_copy(
            update={"batch_id": index[puzzle_id].batch_id}
        )
        self._write_index(transaction, server, index)
        return puzzle

    async def set_rating(
        self,
        transaction: Transaction,
        server: str,
        puzzle_ids: Sequence[str],
        rating: Rating,
        batch_id: str | None,
    ) -> None:
        """Rate `puzzle_ids`, which are the server's own. With `batch_id`, its buttons can rate them again."""
        index = await _read_index(transaction, server)
        changes = {"rating": rating, "is_rated": True, "batch_id": batch_id}
        paths = [build_path(SERVERS, server, "puzzles", puzzle_id) for puzzle_id in puzzle_ids]
        documents = await asyncio.gather(*map(transaction.get, paths))
        for puzzle_id, path, data in zip(puzzle_ids, paths, documents, strict=True):
            index[puzzle_id] = index[puzzle_id].model_copy(update=changes)
            if data:
                transaction.put(path, data | {"rating": rating})
        self._write_index(transaction, server, index)

    async def remove_puzzle(self, transaction: Transaction, server: str, puzzle_id: str) -> bool:
        index = await _read_index(transaction, server)
        if index.pop(puzzle_id, None) is None:
            return False
        transaction.delete(build_path(SERVERS, server, "puzzles", puzzle_id))
        self._write_index(transaction, server, index)
        return True

    def _write_index(self, transaction: Transaction, server: str, index: dict[str, PuzzleSummary]) -> None:
        summaries = _SUMMARY_LIST_ADAPTER.dump_python(
            list(index.values()), mode="json", exclude_defaults=True
        )
        transaction.put(_build_index_path(server), {"listings": summaries})
        transaction.on_commit(lambda: self._server_index_cache.update({server: index}))


def serialize_puzzle(puzzle: Puzzle) -> Json:
    """Omit `rating` and each fact's `required` if they are unset, so that preparation can still set them."""
    data = puzzle.model_dump(mode="json", exclude=None if puzzle.is_rated else {"rating"})
    for fact, fact_data in zip(puzzle.facts, data["facts"], strict=True):
        if "required" not in fact.model_fields_set:
            del fact_data["required"]
    return data


def find_summary_by_name(summaries: Mapping[str, PuzzleSummary], name: str) -> PuzzleSummary | None:
    """Return the summary whose id or title matches `name` after normalisation, or None."""
    normalized_name = normalize_for_matching(name)
    matches = (
        candidate
        for candidate in summaries.values()
        if normalized_name in (normalize_for_matching(candidate.id), normalize_for_matching(candidate.title))
    )
    return summaries.get(name) or (next(matches, None) if normalized_name else None)


def search_summaries(summaries: Sequence[PuzzleSummary], query: str, limit: int) -> list[PuzzleSummary]:
    if not query.strip():
        return list(summaries[:limit])
    names = [f"{summary.title} {summary.id} {' '.join(summary.tags)}".casefold() for summary in summaries]
    query = query[:100].casefold()
    matches = process.extract(query, names, scorer=fuzz.partial_ratio, limit=None, score_cutoff=70)
    # Many names contain a short query, so ties go to the title that is most like it.
    matches.sort(key=lambda match: (-match[1], -fuzz.ratio(query, summaries[match[2]].title.casefold())))
    return [summaries[index] for _, _, index in matches[:limit]]


def get_lock_path(server: str, story_id: str) -> str:
    return build_path(SERVERS, server, "puzzle_locks", story_id)


def _build_index_path(server: str) -> str:
    return build_path(SERVERS, server, "library", "index")


async def _read_index(transaction: Transaction, server: str) -> dict[str, PuzzleSummary]:
    document = await transaction.get(_build_index_path(server))
    return {
        summary.id: summary
        for summary in _SUMMARY_LIST_ADAPTER.validate_python(document["listings"] if document else [])
    }
