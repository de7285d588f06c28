"""Playtests one puzzle: the AI player plays it alone, through the normal turn pipeline."""

import uuid
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from typing import Literal

from engine.agents.context import AgentContextProvider
from engine.agents.player import AI_PLAYER, MoveKind, PlayerMove, UnansweredMove, choose_move
from engine.models import ChatModel, ModelFailed, TokenBudget
from engine.puzzle.events import GuessMissed, JudgeDeclined
from engine.puzzle.game_summary import parse_puzzle_events
from engine.puzzle.game_type import PuzzleSessionState
from engine.puzzle.handlers import PuzzleHandlers
from engine.puzzle.state import PuzzleGame
from engine.puzzle.verdict_store import list_answers
from engine.puzzle.view import PublicView
from engine.storage.document_store import DocumentStore
from engine.storage.transaction import Transaction
from engine.turns.game_host import GameHost
from engine.turns.message import Message
from engine.turns.table import Table, read_table
from engine.turns.turn_log import TurnRecord, read_last_turns

PLATFORM = "autoplay"
SERVER = f"{PLATFORM}:local"
# Without this minimum, a model uses every hint immediately and the playtest measures little.
MIN_QUESTIONS_BEFORE_HINT = 5

_COMMANDS_BY_KIND: dict[MoveKind, str] = {"question": "soup.ask", "guess": "soup.guess", "hint": "soup.hint"}

StopReason = Literal["ended", "move_limit", "token_limit", "no_new_move"]


@dataclass(frozen=True, slots=True)
class PlaytestStep:
    move: PlayerMove
    # None if the move was refused, for example because it is an open question.
    turn: TurnRecord | None

    @property
    def is_ruling_miss(self) -> bool:
        """True for a question that was declined or that needed the chat model."""
        if self.turn is None or self.turn.route != "question":
            return False
        is_declined = any(event.type == JudgeDeclined.stored_type for event in self.turn.events)
        return is_declined or self.turn.judged_by == "model"


@dataclass(slots=True)
class Playtest:
    store: DocumentStore
    host: GameHost
    puzzles: PuzzleHandlers
    context_provider: AgentContextProvider
    model: ChatModel
    max_moves: int
    # Covers only the AI player's calls. The judge's calls count against the game's `token_cap`.
    budget: TokenBudget
    thread: str = field(default_factory=lambda: f"{SERVER}:{uuid.uuid4().hex[:8]}")
    stop_reason: StopReason = "move_limit"

    async def play_puzzle(self, puzzle_id: str) -> AsyncIterator[PlaytestStep]:
        """Start `puzzle_id` and yield each move.

        An unfinished game is always ended with `soup.giveup`. `ModelFailed` then propagates, unless the
        failure is an exhausted budget.
        """
        await self._send_command("soup.start", puzzle=puzzle_id)
        try:
            async for step in self._play_moves():
                yield step
        except ModelFailed as error:
            if error.failure != "budget":
                raise
            self.stop_reason = "token_limit"
        finally:
            await self._send_command("soup.giveup")
            await self.host.usage.add(SERVER, self.budget)

    async def load_table(self) -> Table:
        table = await read_table(Transaction(self.store), self.thread)
        assert table, "play_puzzle must be called before load_table"
        return table

    async def _play_moves(self) -> AsyncIterator[PlaytestStep]:
        attempts: list[UnansweredMove] = []
        table = await self.load_table()
        for moves_left in range(self.max_moves, 0, -1):
            game = PuzzleSessionState.model_validate(table.state).game
            view = await self.context_provider.retrieve_view(
                "player", table, game.digest, await self.puzzles.build_view(game)
            )
            answers = await list_answers(self.store, table, game.digest)
            allowed_kinds = _list_allowed_kinds(view, game, moves_left)
            move = await choose_move(self.model, self.budget, view, answers, attempts, allowed_kinds)
            if move is None:
                self.stop_reason = "no_new_move"
                return
            was_played = await self._send_command(
                _COMMANDS_BY_KIND[move.kind], text="" if move.kind == "hint" else move.text
            )
            table = await self.load_table()
            turn = (await read_last_turns(self.store, table, 1))[0] if was_played else None
            if move.kind != "hint" and not (turn and turn.verdict):
                attempts.append(UnansweredMove(move=move, reply=_describe_reply(turn)))
            yield PlaytestStep(move, turn)
            if not table.is_open:
                self.stop_reason = "ended"
                return

    async def _send_command(self, command: str, **arguments: str) -> bool:
        message = Message(
            id=uuid.uuid4().hex,
            thread=self.thread,
            sender=AI_PLAYER,
            command=command,
            arguments=arguments,
            # With this origin, exceptions propagate to the caller instead of being rendered as cards.
            origin="timer",
            scripted=True,
        )
        return (await self.host.handle_message(message)).is_committed


def _list_allowed_kinds(view: PublicView, game: PuzzleGame, moves_left: int) -> list[MoveKind]:
    if not view.questions_left or (moves_left == 1 and view.question_count):
        return ["guess"]
    can_take_hint = view.hints_left and game.questions_since_progress >= MIN_QUESTIONS_BEFORE_HINT
    return ["question", "guess", "hint"] if can_take_hint else ["question", "guess"]


def _describe_reply(turn: TurnRecord | None) -> str:
    if turn is None:
        return "refused, as it is not a yes/no question that this puzzle allows"
    for event in parse_puzzle_events(turn):
        if isinstance(event, GuessMissed):
            suffix = ", and part of it does not fit" if event.contradicts else ""
            counts = f"{event.stated_fact_count} of the {event.required_fact_count}"
            return f"a wrong guess that holds {counts} key facts{suffix}"
    return "the host could not tell"
