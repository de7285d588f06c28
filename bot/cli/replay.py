"""`echoes replay`: a past game turn by turn, or a list of the latest games."""

from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Console
from rich.padding import Padding

from adapters.stores.sqlite import SqliteStore
from bot.app import App
from bot.platforms.terminal.render import build_text, render_card
from bot.presentation.time_format import format_timestamp
from engine.campaign.game_type import CampaignGameType
from engine.campaign.replay import list_differences, replay_campaign
from engine.campaign.state import CampaignState
from engine.common.errors import EchoesError
from engine.players.game_statistics import iter_stored_games
from engine.storage.document_store import DocumentReader, DocumentStore, build_path
from engine.storage.transaction import Transaction
from engine.turns.table import GAMES, GameRecord, Table, list_latest_games, query_by_prefix, read_table
from engine.turns.turn_log import TurnRecord, read_turns

_MAX_LISTED_DIFFERENCES = 10


async def list_games(store: DocumentStore, console: Console, server: str | None, limit: int) -> None:
    recent_games = await list_latest_games(store, server, limit)
    for game in reversed([await _load_current_record(store, game) for game in recent_games]):
        details = (
            f"  {format_timestamp(game.started_at)}  {_format_status(game)}  {' '.join(game.title.split())}"
        )
        console.print(build_text(game.id, "bold") + build_text(details), soft_wrap=True)
    if recent_games:
        console.print(
            build_text(f"The latest {len(recent_games)}. See one with `echoes replay GAME`.", "dim")
        )
    else:
        console.print(build_text(f"No games are stored{f' for {server}' if server else ''}."))


async def find_game(reader: DocumentReader, name: str) -> GameRecord:
    """Return the game with id `name`, or the latest game in thread `name`. The id's prefix is optional."""
    if name and (document := await reader.get(build_path(GAMES, name))):
        return GameRecord.model_validate(document.data)
    games = [
        GameRecord.model_validate(game_document.data)
        for game_document in await query_by_prefix(reader, GAMES, f"{name}#")
    ]
    games = games or [
        game
        async for game in iter_stored_games(reader, None)
        if game.id.endswith(f":{name}") or game.thread.endswith(f":{name}")
    ]
    if not games:
        raise EchoesError(f"No game is called '{name}'. `echoes replay` alone lists the latest.")
    if len(threads := sorted({game.thread for game in games})) > 1:
        raise EchoesError(f"'{name}' could be {' or '.join(threads[:3])}. Give the whole id.")
    return max(games, key=lambda game: game.number)


async def replay_game(app: App, console: Console, game: GameRecord) -> None:
    game = await _load_current_record(app.store, game)
    console.print(build_text(f"{game.title} · {game.id} · {format_timestamp(game.started_at)}", "bold"))
    if world_id := game.result.get("world_id"):
        console.print(build_text(f"Its memory, for `echoes mcp`: world_id {world_id}", "dim"))
    turn_count = token_count = call_count = 0
    async for turn in read_turns(app.store, game):
        turn_count += 1
        token_count += turn.token_count
        call_count += turn.model_call_count
        console.print()
        print_turn(app, console, game, turn)
    # The game's token and call counts also include text generated after each turn was committed.
    usage_text = (
        f"tokens: {max(token_count, game.token_count):,} · calls: {max(call_count, game.model_call_count):,}"
    )
    console.print(build_text(f"\n{_format_status(game)} · turns: {turn_count} · {usage_text}", "bold"))


async def verify_game(app: App, console: Console, game: GameRecord) -> None:
    """Rerun the campaign `game` in a temporary store. Raise `EchoesError` if it ends in another state."""
    game_type = app.host.games.get(game.kind)
    if not isinstance(game_type, CampaignGameType):
        raise EchoesError(f"{game.id} is not a campaign, so it has no seed to rerun.")
    stored = await read_table(Transaction(app.store), game.thread)
    if stored is None or stored.number != game.number:
        # A thread keeps only its latest game's state.
        stored = Table.model_validate(game.model_dump())
    with TemporaryDirectory() as directory:
        scratch_store = await SqliteStore.open(Path(directory) / "replay.db")
        try:
            replayed = await replay_campaign(game_type, app.store, stored, scratch_store, app.settings.server)
        finally:
            await scratch_store.close()
    if differences := list_differences(stored, replayed):
        paths = ", ".join(differences[:_MAX_LISTED_DIFFERENCES])
        if (omitted_count := len(differences) - _MAX_LISTED_DIFFERENCES) > 0:
            paths += f" and {omitted_count} more"
        raise EchoesError(f"The replay of {game.id} differs from the stored game in: {paths}.")
    subject = "state" if stored.state else "result"
    seed = CampaignState.model_validate(replayed.state).party.seed
    console.print(build_text(f"Replayed {stored.turn_count} turns from seed {seed}. The {subject} matches."))


def print_turn(app: App, console: Console, game: GameRecord, turn: TurnRecord) -> None:
    heading = build_text(f"{turn.number}. {turn.said.player.name}: ", "bold")
    console.print(
        heading + build_text(f"[{turn.command}] " if turn.command else "", "dim") + build_text(turn.said.text)
    )
    details = [f"+{timedelta(seconds=round(turn.timestamp - game.started_at))}", turn.route]
    if turn.judged_by:
        details.append(f"judged by {turn.judged_by}")
    details += [f"{turn.duration_ms:,} ms", f"{turn.token_count:,} tokens"]
    console.print(Padding.indent(build_text(" · ".join(details), "dim"), 3))
    for card in app.presenter.render_logged_events(turn.events, game.language):
        console.print(Padding.indent(render_card(card), 3))


async def _load_current_record(store: DocumentStore, game: GameRecord) -> GameRecord:
    """Return the checkpoint if `game` is open, because its record is written only at the start and end."""
    return (await read_table(Transaction(store), game.thread) if game.is_open else None) or game


def _format_status(game: GameRecord) -> str:
    return str(game.result.get("ending") or game.phase).replace("_", " ")
