"""Runs one turn in one transaction: loads the game, invokes the graph, and records the result."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from engine.models import TokenBudget
from engine.servers.settings import ServerSettings
from engine.storage.document_store import DocumentStore, build_path
from engine.storage.transaction import Transaction
from engine.text.normalization import Language
from engine.turns.cards import Card
from engine.turns.checkpointer import THREADS, TransactionalCheckpointer, bind_transaction
from engine.turns.events import Refusal
from engine.turns.idempotency import record_idempotency_key, schedule_key_expiry
from engine.turns.message import Message
from engine.turns.player_index import index_player_thread
from engine.turns.rate_limiter import PlayerRateLimiter
from engine.turns.table import MAX_PLAYERS, OPEN_GAMES, Phase, Table, read_table
from engine.turns.timers import TimerScheduler
from engine.turns.turn import GameType, Route, Turn
from engine.turns.turn_graph import TurnGraph, build_turn_graph, invoke_turn_graph
from engine.turns.turn_log import log_turn

# Converts a typed message to a command in one of the given groups, or returns it unchanged.
MessageInterpreter = Callable[[Message, Sequence[str]], Message]
# Longer text in an ended game is table talk, so it is not parsed.
_MAX_POST_GAME_TEXT_LENGTH = 40


@dataclass(slots=True)
class TurnResult:
    route: Route = "ignored"
    verdict: str | None = None
    phase: Phase | None = None
    questions: int = 0
    language: Language = "en"
    # True if the turn was committed.
    is_committed: bool = False
    # See `Turn.is_possible_question`.
    is_possible_question: bool = False
    # Cards that the platform shows only to an interaction's sender. All others go through the outbox.
    private_cards: list[Card] = field(default_factory=list)

    def update_from_table(self, table: Table) -> None:
        self.phase, self.questions, self.language = table.phase, table.question_count, table.language


class TurnRunner:
    def __init__(
        self,
        store: DocumentStore,
        games: Mapping[str, GameType[Any]],
        interpret_message: MessageInterpreter,
        rate_limiter: PlayerRateLimiter,
        timers: TimerScheduler,
        max_characters: int,
    ) -> None:
        self._games = games
        self._interpret_message = interpret_message
        self._rate_limiter = rate_limiter
        self._timers = timers
        self._max_characters = max_characters
        self._checkpointer = TransactionalCheckpointer(store)
        # By game type name. Compiled on first use, because plugins register game types after construction.
        self._graphs: dict[str, TurnGraph] = {}

    async def run_turn(
        self,
        transaction: Transaction,
        message: Message,
        server_settings: ServerSettings,
        budget: TokenBudget,
        pending_usage: TokenBudget,
        result: TurnResult,
    ) -> Turn | None:
        """Return the turn, or None if `message` is off-topic, a duplicate, or text outside an open game."""
        table = await read_table(transaction, message.thread)
        idempotency_path = build_path(THREADS, message.thread, "receipts", message.id)
        if table:
            result.update_from_table(table)
            table.token_count += pending_usage.tokens
            table.model_call_count += pending_usage.calls
            if await transaction.get(idempotency_path) is not None:
                return None
        if message.command is None and not (table and table.is_open):
            if not (table and (post_game_command := self._parse_post_game_command(message, table))):
                return None
            message = post_game_command
        turn, game_state = self._build_turn(transaction, message, table, server_settings, budget)
        try:
            with bind_transaction(transaction):
                await invoke_turn_graph(self._get_graph(turn.table.kind), turn, game_state)
                await self._checkpointer.aprune([message.thread])
        finally:
            result.route, result.is_possible_question = turn.route, turn.is_possible_question
        if turn.route == "ignored":
            return None
        record_idempotency_key(transaction, idempotency_path)
        if not turn.table.is_open:
            schedule_key_expiry(self._timers, transaction, idempotency_path, message.thread)
        for timer in turn.timers:
            self._timers.schedule_timer(transaction, timer)
        self._record_turn(turn, is_new_player=not table or message.sender.id not in table.player_ids)
        return turn

    def _parse_post_game_command(self, message: Message, table: Table) -> Message | None:
        """Return `message` as a command, if its text is one that works in the ended game `table`."""
        game = self._games.get(table.kind)
        if not (game and game.post_game_text_commands) or len(message.text) > _MAX_POST_GAME_TEXT_LENGTH:
            return None
        parsed_message = self._interpret_message(message, (game.name,))
        return parsed_message if parsed_message.command in game.post_game_text_commands else None

    def _get_graph(self, game_name: str) -> TurnGraph:
        if game_name not in self._graphs:
            game = self._games[game_name]
            self._graphs[game_name] = build_turn_graph(game, self._checkpointer, self._check_limits)
        return self._graphs[game_name]

    def _build_turn(
        self,
        transaction: Transaction,
        message: Message,
        latest_table: Table | None,
        server_settings: ServerSettings,
        budget: TokenBudget,
    ) -> tuple[Turn, Any]:
        """Return the turn and the game's state, which is None if `message` starts a game."""
        now = time.time()
        group, _, name = (message.command or "").partition(".")
        if name == "start":
            if latest_table and latest_table.is_open:
                raise Refusal("game.already_open", title=latest_table.title)
            if latest_table and message.game not in (None, latest_table.number):
                # A request for a series' next round is stale if another game has started since.
                raise Refusal("game.over")
            game, state = self._games[group], None
            number = latest_table.number + 1 if latest_table else 1
            table = Table(
                thread=message.thread, number=number, kind=group, started_at=now, last_played_at=now
            )
        elif latest_table is None:
            raise Refusal("game.none")
        else:
            game, table = self._games[latest_table.kind], latest_table.model_copy()
            message = self._validate_message(message, table, game)
            state = game.state_type.model_validate(table.state)
        if message.origin != "timer":
            table.last_played_at = now
        if not message.sender.is_bot and message.sender.id not in table.player_ids:
            table.player_ids = [*table.player_ids, message.sender.id]
        budget.allowance = min(budget.allowance or 0, game.token_cap - table.token_count)
        turn = Turn(
            message=message,
            table=table,
            previous=None if state else latest_table,
            server=server_settings,
            transaction=transaction,
            budget=budget,
            now=now,
        )
        return turn, state

    def _validate_message(self, message: Message, table: Table, game: GameType[Any]) -> Message:
        if message.game not in (None, table.number):
            raise Refusal("game.over")
        if not table.is_open and message.command not in game.after_the_end:
            raise Refusal("game.over")
        if max(map(len, (message.text, *message.arguments.values()))) > self._max_characters:
            if message.text.startswith("//"):
                return replace(message, text="//")
            raise Refusal("game.too_long", limit=self._max_characters)
        groups = (game.name, *game.borrows)
        if message.command is None:
            return self._interpret_message(message, groups)
        if message.command.partition(".")[0] not in (*groups, "table"):
            raise Refusal("game.not_here")
        return message

    def _check_limits(self, turn: Turn) -> None:
        if len(turn.table.player_ids) > MAX_PLAYERS:
            raise Refusal("game.full", limit=MAX_PLAYERS)
        self._rate_limiter.enforce_limit(turn.message)

    def _record_turn(self, turn: Turn, is_new_player: bool) -> None:
        table, transaction = turn.table, turn.transaction
        log_turn(turn)
        if table.turn_count == 1:
            transaction.put(build_path(OPEN_GAMES, table.thread), table.dump_record())
            transaction.put(table.get_start_path(), {})
        if not table.is_open:
            transaction.delete(build_path(OPEN_GAMES, table.thread))
        if table.turn_count == 1 or not table.is_open:
            transaction.put(table.get_path(), table.dump_record())
        if is_new_player and not turn.player.is_bot:
            index_player_thread(transaction, turn.player.id, table.thread)
