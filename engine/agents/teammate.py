"""The AI player as a teammate in a thread.

It asks one question per round. Hints, guesses and the last `RESERVED_QUESTION_COUNT` questions are reserved
for human players.
"""

import logging
from itertools import takewhile
from typing import Annotated

from pydantic import BaseModel

from engine.agents.context import AgentContextProvider
from engine.agents.player import AI_PLAYER, PlayerMove, UnansweredMove, choose_move
from engine.common.field_aliases import ALIAS_CONFIG, stored_as
from engine.models import ChatModel, ModelFailed
from engine.puzzle.game_type import PuzzleGameType, PuzzleSessionState
from engine.puzzle.state import PuzzleGame
from engine.puzzle.verdict_store import list_answers
from engine.storage.transaction import Transaction
from engine.turns.events import Notice, Refusal
from engine.turns.game_host import GameHost
from engine.turns.message import Message
from engine.turns.table import GameRecord, Table, read_table
from engine.turns.timers import Timer
from engine.turns.turn import Turn

log = logging.getLogger(__name__)

INVITE_COMMAND = "soup.invite"
DISMISS_COMMAND = "soup.dismiss"
MOVE_JOB = "teammate.move"
MAX_MOVES_PER_GAME = 10
RESERVED_QUESTION_COUNT = 5
# A round is one question per human player, up to this limit.
MAX_QUESTIONS_PER_ROUND = 3


class _TeammateState(BaseModel):
    model_config = ALIAS_CONFIG

    move_count: Annotated[int, stored_as("moves")] = 0
    is_thinking: bool = False
    attempts: list[UnansweredMove] = []


class AiTeammate:
    def __init__(
        self,
        host: GameHost,
        game_type: PuzzleGameType,
        model: ChatModel,
        context_provider: AgentContextProvider,
    ) -> None:
        self._host = host
        self._game_type = game_type
        self._model = model
        self._context_provider = context_provider

    async def handle_invite(self, turn: Turn, game: PuzzleGame) -> None:
        if turn.table.kind != PuzzleGameType.name:
            raise Refusal("teammate.soup_only")
        state = await _read_state(turn.transaction, turn.table)
        if _is_ai_playing(game):
            raise Refusal("teammate.already_here", name=AI_PLAYER.name)
        if not _can_move(game, state):
            raise Refusal("teammate.spent", name=AI_PLAYER.name)
        game.ensure_participant(AI_PLAYER).is_spectator = False
        _emit_notice(turn, "teammate.joined")
        _schedule_move(turn, state)

    async def handle_dismiss(self, turn: Turn, game: PuzzleGame) -> None:
        if not _is_ai_playing(game):
            raise Refusal("teammate.not_here", name=AI_PLAYER.name)
        game.ensure_participant(AI_PLAYER).is_spectator = True
        _emit_notice(turn, "teammate.stuck" if turn.player.is_bot else "teammate.left")

    async def handle_turn_end(self, turn: Turn, game: PuzzleGame) -> None:
        if turn.route != "question" or turn.player.is_bot or not _is_ai_playing(game):
            return
        human_questions = takewhile(lambda entry: not entry.said.player.is_bot, reversed(game.recent_answers))
        if len(list(human_questions)) < min(len(game.get_voter_ids()), MAX_QUESTIONS_PER_ROUND):
            return
        state = await _read_state(turn.transaction, turn.table)
        if _can_move(game, state):
            _schedule_move(turn, state)
        else:
            game.ensure_participant(AI_PLAYER).is_spectator = True
            _emit_notice(turn, "teammate.spent")

    async def play_move(self, transaction: Transaction, timer: Timer) -> None:
        """Play one move. Idempotent: the message id is `timer.id`, so a retried job is deduplicated."""
        table = await read_table(transaction, timer.thread)
        if table is None or table.number != timer.game or not table.is_open:
            return
        game, state = (
            PuzzleSessionState.model_validate(table.state).game,
            await _read_state(transaction, table),
        )
        state.is_thinking = False
        if _is_ai_playing(game) and game.questions_left > RESERVED_QUESTION_COUNT:
            move = await self._choose_question(transaction, table, game, state)
            message = Message(
                id=timer.id,
                thread=timer.thread,
                sender=AI_PLAYER,
                command="soup.ask" if move else DISMISS_COMMAND,
                arguments={"text": move.text} if move else {},
                origin="timer",
                game=timer.game,
            )
            turn_result = await self._host.handle_message(message)
            state.move_count += 1
            if move and not turn_result.verdict:
                state.attempts.append(UnansweredMove(move=move, reply="the host gave no verdict"))
        transaction.put(_build_state_path(table), state.model_dump(mode="json"))

    async def _choose_question(
        self, transaction: Transaction, table: Table, game: PuzzleGame, state: _TeammateState
    ) -> PlayerMove | None:
        view = await self._context_provider.retrieve_view(
            "player", table, game.digest, await self._game_type.handlers.build_view(game)
        )
        answers = await list_answers(transaction.store, table, game.digest)
        budget = await self._host.meter_for(table.thread)
        budget.allowance = min(budget.allowance or 0, self._game_type.token_cap - table.token_count)
        try:
            return await choose_move(self._model, budget, view, answers, state.attempts, ["question"])
        except ModelFailed as error:
            log.warning("AI player dismissed after a chat model failure: %s", error)
            return None
        finally:
            await self._host.usage.add(table.thread, budget)


def _is_ai_playing(game: PuzzleGame) -> bool:
    return any(
        participant.player.id == AI_PLAYER.id and not participant.is_spectator
        for participant in game.participants
    )


def _can_move(game: PuzzleGame, state: _TeammateState) -> bool:
    return state.move_count < MAX_MOVES_PER_GAME and game.questions_left > RESERVED_QUESTION_COUNT


def _emit_notice(turn: Turn, key: str) -> None:
    turn.emit(Notice(key=key, values={"name": AI_PLAYER.name}, private=False))


def _schedule_move(turn: Turn, state: _TeammateState) -> None:
    if not state.is_thinking:
        state.is_thinking = True
        turn.transaction.put(_build_state_path(turn.table), state.model_dump(mode="json"))
        turn.schedule_timer(0, MOVE_JOB)


def _build_state_path(game: GameRecord) -> str:
    return game.get_path("teammate", "notes")


async def _read_state(transaction: Transaction, game: GameRecord) -> _TeammateState:
    return _TeammateState.model_validate(await transaction.get(_build_state_path(game)) or {})
