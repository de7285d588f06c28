"""The settings that a player chooses for the games that they start on one server."""

from pydantic import BaseModel

from engine.puzzle.schema import Difficulty
from engine.text.normalization import Language


class PlayerPreferences(BaseModel):
    # None means the server's language.
    language: Language | None = None
    # None means that the difficulty follows the player's recent results.
    difficulty: Difficulty | None = None
