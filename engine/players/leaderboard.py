"""A server's totals and top players, stored in one document so that they take one read."""

from typing import Annotated

from pydantic import BaseModel

from engine.common.field_aliases import ALIAS_CONFIG, stored_as
from engine.players.profile import PlayerProfile
from engine.puzzle.game_summary import GameSummary
from engine.turns.message import Player

# Points never decrease, so a player outside the list can enter it only when their own score is updated.
# Entries beyond those displayed replace erased players.
MAX_LEADERBOARD_ENTRIES = 100


class LeaderboardEntry(BaseModel):
    model_config = ALIAS_CONFIG

    player: Player
    points: int
    game_count: Annotated[int, stored_as("games")]
    solved_count: Annotated[int, stored_as("solved")]


class Leaderboard(BaseModel):
    model_config = ALIAS_CONFIG

    game_count: Annotated[int, stored_as("games")] = 0
    solved_count: Annotated[int, stored_as("solved")] = 0
    question_count: Annotated[int, stored_as("questions")] = 0
    # In descending order of points.
    entries: Annotated[list[LeaderboardEntry], stored_as("places")] = []

    def add_game(self, summary: GameSummary) -> None:
        self.game_count += 1
        self.solved_count += summary.ending == "solved"
        self.question_count += summary.questions

    def upsert_player(self, profile: PlayerProfile) -> None:
        self.remove_player(profile.player.id)
        if profile.points:
            entry = LeaderboardEntry.model_validate(profile, from_attributes=True)
            self.entries = sorted(
                [*self.entries, entry],
                key=lambda ranked_entry: (-ranked_entry.points, ranked_entry.game_count),
            )
            del self.entries[MAX_LEADERBOARD_ENTRIES:]

    def remove_player(self, player_id: str) -> None:
        self.entries = [entry for entry in self.entries if entry.player.id != player_id]
