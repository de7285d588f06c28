"""Reads and writes player profiles, leaderboards, game summaries and puzzle statistics."""

import asyncio
from dataclasses import replace

from engine.inference.output_filter import sanitize_prose
from engine.players.leaderboard import Leaderboard
from engine.players.namespaces import (
    GLOBAL_NAMESPACE,
    Namespace,
    build_player_namespace,
    build_server_namespace,
    build_session_namespace,
)
from engine.players.preferences import PlayerPreferences
from engine.players.profile import (
    MAX_STYLE_CHARACTERS,
    NEW_PLAYER_PERSONALIZATION,
    PlayedPuzzle,
    PlayerProfile,
)
from engine.players.puzzle_statistics import PuzzleStatistics
from engine.players.store import LongTermStore
from engine.puzzle.game_summary import GameSummary, analyze_game
from engine.puzzle.game_type import Personalization
from engine.puzzle.repository import PuzzleSource
from engine.puzzle.schema import Puzzle
from engine.storage.transaction import Transaction
from engine.text.normalization import truncate_text
from engine.turns.message import Player
from engine.turns.table import GameRecord

PROFILE_KEY = "profile"
PREFERENCES_KEY = "preferences"
SUMMARY_KEY = "summary"
LEADERBOARD_KEY = "standings"


def build_games_namespace(server: str, player_id: str) -> Namespace:
    """Return the namespace of the player's `PlayedPuzzle` items, which are keyed by story id."""
    return (*build_player_namespace(server, player_id), "games")


class LongTermMemory:
    def __init__(self, store: LongTermStore, puzzle_source: PuzzleSource) -> None:
        self.store = store
        self._puzzle_source = puzzle_source

    def bind_transaction(self, transaction: Transaction) -> LongTermMemory:
        return LongTermMemory(self.store.bind_transaction(transaction), self._puzzle_source)

    async def get_profile(self, server: str, player_id: str) -> PlayerProfile | None:
        return await self.store.load_model(
            build_player_namespace(server, player_id), PROFILE_KEY, PlayerProfile
        )

    async def get_personalization(self, server: str, player: Player) -> Personalization:
        if player.is_bot:
            return Personalization()
        profile, preferences = await asyncio.gather(
            self.get_profile(server, player.id), self.get_preferences(server, player.id)
        )
        personalization = profile.build_personalization() if profile else NEW_PLAYER_PERSONALIZATION
        return replace(
            personalization,
            language=preferences.language,
            preferred_difficulty=preferences.difficulty,
        )

    async def get_preferences(self, server: str, player_id: str) -> PlayerPreferences:
        namespace = build_player_namespace(server, player_id)
        return (
            await self.store.load_model(namespace, PREFERENCES_KEY, PlayerPreferences) or PlayerPreferences()
        )

    async def save_preferences(self, server: str, player_id: str, preferences: PlayerPreferences) -> None:
        await self.store.save_model(build_player_namespace(server, player_id), PREFERENCES_KEY, preferences)

    async def search_past_games(
        self, server: str, player_id: str, query: str, limit: int
    ) -> list[PlayedPuzzle]:
        """Return up to `limit` games that are most similar to `query`, or the latest if it is empty."""
        items = await self.store.asearch(build_games_namespace(server, player_id), query=query, limit=limit)
        return [PlayedPuzzle.model_validate(item.value) for item in items if item.score != 0]

    async def update_style(self, server: str, player_id: str, style: str) -> bool:
        """Replace the profile's `style`. Return False if `style` is not prose or there is no profile.

        A profile is never created here, so an erased player is not restored.
        """
        profile, sanitized_style = await self.get_profile(server, player_id), sanitize_prose(style)
        if not (profile and sanitized_style):
            return False
        profile.style = truncate_text(sanitized_style, MAX_STYLE_CHARACTERS)
        await self.store.save_model(build_player_namespace(server, player_id), PROFILE_KEY, profile, "style")
        return True

    async def erase_player(self, server: str, player_id: str) -> None:
        await self.store.delete_namespace(build_player_namespace(server, player_id))
        leaderboard = await self.get_leaderboard(server)
        leaderboard.remove_player(player_id)
        await self.store.save_model(build_server_namespace(server), LEADERBOARD_KEY, leaderboard)

    async def get_leaderboard(self, server: str) -> Leaderboard:
        leaderboard = (
            await self.store.load_model(build_server_namespace(server), LEADERBOARD_KEY, Leaderboard)
            or Leaderboard()
        )
        leaderboard.entries = [entry for entry in leaderboard.entries if not entry.player.is_erased]
        return leaderboard

    async def get_game_summary(self, game: GameRecord) -> GameSummary:
        stored = await self.store.load_model(build_session_namespace(game.id), SUMMARY_KEY, GameSummary)
        return stored or (await analyze_game(self.store.documents, game)).summary

    async def get_puzzle_statistics(self, server: str, puzzle: Puzzle) -> PuzzleStatistics:
        stored = await self.store.load_model(
            await self.resolve_puzzle_namespace(server, puzzle), puzzle.id, PuzzleStatistics
        )
        return stored or PuzzleStatistics(title=puzzle.title)

    async def get_help_rates(self, server: str, puzzle: Puzzle) -> dict[str, float]:
        return (await self.get_puzzle_statistics(server, puzzle)).estimate_help_rates(puzzle)

    async def resolve_puzzle_namespace(self, server: str, puzzle: Puzzle) -> Namespace:
        """Return the global namespace for a shared `puzzle`, or the server's namespace otherwise."""
        shared_puzzle = await self._puzzle_source.load_puzzle(puzzle.id)
        return (
            *(
                GLOBAL_NAMESPACE
                if shared_puzzle and shared_puzzle.digest == puzzle.digest
                else build_server_namespace(server)
            ),
            "puzzles",
        )
