"""`/soup preferences`."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from bot.commands import Argument, Command, CommandContext
from engine.players.preferences import PlayerPreferences
from engine.players.repository import LongTermMemory
from engine.puzzle.schema import Difficulty
from engine.text.normalization import Language
from engine.turns.cards import Card, Section

# The choice that clears a preference.
_AUTO = "auto"


def create_preferences_command(memory: LongTermMemory) -> Command:
    arguments = (
        Argument("language", choices=(*get_args(Language), _AUTO)),
        Argument("difficulty", choices=(*get_args(Difficulty), _AUTO)),
    )
    return Command("soup.preferences", arguments, answer=partial(_update_preferences, memory))


async def _update_preferences(memory: LongTermMemory, context: CommandContext) -> Sequence[Card]:
    message, translate = context.message, context.translate
    memory = memory.bind_transaction(context.transaction)
    preferences = await memory.get_preferences(message.server, message.sender.id)
    if changes := {name: None if value == _AUTO else value for name, value in message.arguments.items()}:
        preferences = PlayerPreferences.model_validate(preferences.model_dump() | changes)
        await memory.save_preferences(message.server, message.sender.id, preferences)
    language_key = f"preferences.{preferences.language or 'auto_language'}"
    difficulty_key = (
        f"difficulty.{preferences.difficulty}" if preferences.difficulty else "preferences.auto_difficulty"
    )
    return [
        Card(
            title=translate("preferences.saved" if changes else "preferences.title"),
            sections=(
                Section(name=translate("preferences.language"), text=translate(language_key), inline=True),
                Section(
                    name=translate("preferences.difficulty"), text=translate(difficulty_key), inline=True
                ),
            ),
            footer=translate("preferences.usage"),
            tone="good" if changes else "plain",
        )
    ]
