"""Admin commands that list, end and export a server's games, and erase its players."""

import re
from collections.abc import Awaitable, Callable, Sequence

from bot.commands import Argument, Command, CommandContext
from bot.features.admin.mentions import parse_game_name, parse_player_ids
from bot.features.admin.user_erasure import TRANSCRIPT_NAME
from bot.presentation.presenter import Presenter
from bot.presentation.time_format import format_timestamp
from engine.privacy.exposures import record_exposure
from engine.puzzle.events import PuzzleEnded
from engine.storage.document_store import DocumentStore, build_path
from engine.text.normalization import strip_controls
from engine.turns import audit_log
from engine.turns.cards import Attachment, Card
from engine.turns.events import Refusal
from engine.turns.game_host import GameHost
from engine.turns.table import GAMES, GameRecord, list_open_games, read_table
from engine.turns.turn_log import read_turns

_MAX_GAMES_LISTED = 50
# Slack direct messages have their workspace's server id, but Slack does not let its admins read them.
_SLACK_DIRECT_MESSAGE = re.compile(r"slack:[^:]+:D")


class GameAdminCommands:
    def __init__(
        self,
        store: DocumentStore,
        host: GameHost,
        presenter: Presenter,
        erase_user: Callable[[str, str], Awaitable[int]],
    ) -> None:
        self._erase_user = erase_user
        self._store = store
        self._host = host
        self._presenter = presenter

    def get_commands(self) -> list[Command]:
        game_arguments = (Argument("game", maximum=300, suggest=self._suggest_games),)
        return [
            Command("echoes-admin.games", answer=self._list_games),
            Command("echoes-admin.end", game_arguments, self._end_game),
            Command("echoes-admin.transcript", game_arguments, self._export_transcript),
            Command(
                "echoes-admin.erase", (Argument("user", required=True, maximum=100),), self._erase_player
            ),
        ]

    async def _get_open_games(self, context: CommandContext) -> list[GameRecord]:
        return sorted(
            await list_open_games(self._store, context.message.server), key=lambda game: -game.started_at
        )

    async def _suggest_games(self, context: CommandContext, query: str) -> Sequence[tuple[str, str]]:
        games = [
            game for game in await self._get_open_games(context) if query.casefold() in game.title.casefold()
        ]
        return [
            (f"{game.title} · {format_timestamp(game.started_at)}", _get_game_name(game)) for game in games
        ]

    async def _list_games(self, context: CommandContext) -> Sequence[Card]:
        games = await self._get_open_games(context)
        lines = [
            f"{_get_game_name(game)} · {game.title} · {format_timestamp(game.started_at)}"
            for game in games[:_MAX_GAMES_LISTED]
        ]
        title = context.translate("admin.open_games", count=len(games))
        return [
            Card(
                title=title,
                text="\n".join(lines),
                footer=context.translate("admin.how_to_end") if games else "",
            )
        ]

    async def _find_game(self, context: CommandContext) -> GameRecord:
        """Return the game named by the `game` argument. The lookup is scoped to the caller's server."""
        thread_name, _, number = parse_game_name(context.message.arguments.get("game", "")).partition("#")
        thread = f"{context.message.server}:{thread_name}" if thread_name else context.message.thread
        if number:
            document = await self._store.get(build_path(GAMES, f"{thread}#{number}"))
            if document:
                return GameRecord.model_validate(document.data)
        elif table := await read_table(context.transaction, thread):
            return table
        raise Refusal("admin.no_such_game")

    async def _end_game(self, context: CommandContext) -> Sequence[Card]:
        game = await self._find_game(context)
        if not (game.is_open and await self._host.close_game(game.thread)):
            raise Refusal("game.over")
        audit_log.record_audit_entry(context.transaction, context.message, "end", _get_game_name(game))
        return [Card(text=context.translate("admin.ended", title=game.title), compact=True)]

    async def _export_transcript(self, context: CommandContext) -> Sequence[Card]:
        game = await self._find_game(context)
        if _SLACK_DIRECT_MESSAGE.match(game.thread) and game.thread != context.message.thread:
            raise Refusal("admin.direct_game")
        lines = [strip_controls(game.title), ""]
        async for turn in read_turns(self._store, game):
            input_text = (
                f"/{turn.command.replace('.', ' ')} {turn.said.text}" if turn.command else turn.said.text
            )
            lines.append(
                f"[{format_timestamp(turn.timestamp)}] {turn.said.player.name}: "
                f"{' '.join(input_text.split())}"
            )
            for event in turn.events:
                if event.type == PuzzleEnded.stored_type:
                    record_exposure(context.transaction, [context.message.sender.id], event.data["answer"])
            for card in self._presenter.render_logged_events(turn.events, game.language):
                if not card.private:
                    lines += [f"    {line}" for line in card.to_plain_text().splitlines()]
        audit_log.record_audit_entry(context.transaction, context.message, "transcript", _get_game_name(game))
        file = Attachment(name=TRANSCRIPT_NAME, content="\n".join([*lines, ""]).encode(errors="replace"))
        return [
            Card(text=context.translate("admin.transcript", title=game.title), attachment=file, compact=True)
        ]

    async def _erase_player(self, context: CommandContext) -> Sequence[Card]:
        server = context.message.server
        player_id = parse_player_ids(context.message.arguments["user"], server)[0]
        thread_count = await self._erase_user(player_id, server)
        # The audit entry omits `player_id`, so that it does not identify the erased user.
        audit_log.record_audit_entry(context.transaction, context.message, "erase", None)
        return [Card(text=context.translate("admin.erased", count=thread_count), compact=True)]


def _get_game_name(game: GameRecord) -> str:
    return game.thread.split(":", 2)[2]
