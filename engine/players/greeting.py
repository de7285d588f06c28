"""Greets a player whose recent results have changed this game's personalisation."""

from typing import Annotated

from engine.common.field_aliases import stored_as
from engine.players.profile import PerformanceTrend
from engine.players.repository import LongTermMemory
from engine.puzzle.events import HostMessageEmitted, PuzzleStarted
from engine.puzzle.state import PuzzleGame
from engine.turns.events import Event
from engine.turns.message import Player
from engine.turns.turn import Turn


class PlayerWelcomed(Event, stored_type="PlayerWelcomed"):
    player: Player
    trend: Annotated[PerformanceTrend, stored_as("form")]


async def insert_welcome_event(memory: LongTermMemory, turn: Turn, game: PuzzleGame) -> None:
    """Insert `PlayerWelcomed` before the host's greeting, unless the player's trend is "steady".

    Its text is fixed, so a profile changes the tone even without a chat model.
    """
    if turn.player.is_bot or not any(isinstance(event, PuzzleStarted) for event in turn.events):
        return
    greeting_indexes = [
        index for index, event in enumerate(turn.events) if isinstance(event, HostMessageEmitted)
    ]
    profile = await memory.get_profile(turn.message.server, turn.player.id)
    if greeting_indexes and profile and profile.trend != "steady":
        turn.events.insert(greeting_indexes[0], PlayerWelcomed(player=turn.player, trend=profile.trend))
