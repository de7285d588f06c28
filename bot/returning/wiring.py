"""Adds long-term memory, statistics, the AI teammate and the daily puzzle to the app."""

from functools import partial

from bot.commands import Command
from bot.features.daily.commands import DailyCommand
from bot.returning.commands import StatisticsCommands, render_greeting
from bot.returning.preferences import create_preferences_command
from bot.services import AppServices
from bot.wording import Translator
from engine.agents.context import AgentContextProvider
from engine.agents.teammate import DISMISS_COMMAND, INVITE_COMMAND, MOVE_JOB, AiTeammate
from engine.players.aggregation import DESCRIBE_JOB, MERGE_JOB, GameResultAggregator
from engine.players.greeting import PlayerWelcomed, insert_welcome_event
from engine.players.repository import LongTermMemory
from engine.players.search_scorer import SearchScorer
from engine.players.store import LongTermStore
from engine.puzzle.scheduler import POST_JOB, DailyPuzzleScheduler
from engine.puzzle.state import PuzzleGame
from engine.turns.cards import Button
from engine.turns.events import Refusal
from engine.turns.turn import Turn


def install(app: AppServices) -> None:
    _install_memory(app)
    _install_teammate(app)
    app.puzzle_handlers.host_messages.view_retriever = partial(
        create_context_provider(app).retrieve_view, "host"
    )
    scheduler = DailyPuzzleScheduler(
        app.host,
        app.settings_repository,
        app.puzzle_game_type,
        lambda title, language: Translator(language)("daily.thread", title=title),
    )
    app.host.timers.jobs[POST_JOB] = scheduler.post_puzzle
    app.commands.add(DailyCommand(scheduler).get_command())


def memory_of(app: AppServices) -> LongTermMemory:
    """Return the long-term memory over `app.store`. The name is part of the plugin API."""
    return LongTermMemory(LongTermStore(app.store, SearchScorer(app.models.embedder)), app.puzzle_source)


def create_context_provider(app: AppServices) -> AgentContextProvider:
    return AgentContextProvider(app.models.knowledge, memory_of(app), app.puzzle_repository)


def _install_memory(app: AppServices) -> None:
    memory = memory_of(app)
    aggregator = GameResultAggregator(
        memory, app.host, app.puzzle_repository, app.models.chat.for_role("host")
    )
    app.puzzle_game_type.personalization_provider = memory.get_personalization
    app.puzzle_handlers.help_rate_provider = memory.get_help_rates
    app.puzzle_game_type.after_turn_hooks.append(partial(insert_welcome_event, memory))
    app.puzzle_game_type.after_game_hooks.append(aggregator.schedule_merge)
    app.host.timers.jobs |= {
        MERGE_JOB: aggregator.merge_result,
        DESCRIBE_JOB: aggregator.generate_descriptions,
    }
    app.presenter.register(PlayerWelcomed, render_greeting)
    app.commands.add(
        *StatisticsCommands(memory, app.puzzle_repository).get_commands(), create_preferences_command(memory)
    )


def _install_teammate(app: AppServices) -> None:
    model = app.models.chat.for_role("player")
    # Registered even with no model, so that their text aliases are never judged as questions.
    app.commands.add(
        Command(INVITE_COMMAND, slash=model is not None), Command(DISMISS_COMMAND, slash=model is not None)
    )
    if model is None:
        app.puzzle_handlers.commands |= dict.fromkeys(
            (INVITE_COMMAND, DISMISS_COMMAND), _refuse_without_model
        )
        return
    teammate = AiTeammate(app.host, app.puzzle_game_type, model, create_context_provider(app))
    app.puzzle_handlers.commands |= {
        INVITE_COMMAND: teammate.handle_invite,
        DISMISS_COMMAND: teammate.handle_dismiss,
    }
    app.puzzle_game_type.after_turn_hooks.append(teammate.handle_turn_end)
    app.host.timers.jobs[MOVE_JOB] = teammate.play_move
    app.board_button_factories.append(
        lambda translate: Button(label=translate("teammate.button"), command=INVITE_COMMAND)
    )


async def _refuse_without_model(turn: Turn, game: PuzzleGame) -> None:
    raise Refusal("teammate.needs_model")
