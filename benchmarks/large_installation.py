"""Populates a data directory to simulate a small or a large installation."""

import asyncio
import json
import os
import random
import shutil
import time
from dataclasses import dataclass

from adapters.stores.backup import export_store
from bot.commands import encode_button_id
from bot.settings import BUNDLED_DIRECTORY, load_settings
from bot.store_factory import open_store
from engine.storage.document_store import Write
from engine.storage.transaction import Transaction
from engine.turns.message import Message, Player
from engine.turns.table import GameRecord, Phase, read_table
from tests.support.apps import create_message_sender, run_app

DISCORD_GUILD = 900_000_000_000_000_001
SERVERS = ("terminal:local", f"discord:{DISCORD_GUILD}", "slack:T1")
WORLD = "crowded"
LONG_THREAD = "long"


@dataclass(frozen=True)
class InstallationSize:
    puzzle_count: int
    open_game_count: int
    finished_game_count: int
    world_node_count: int
    campaign_turn_count: int


SIZES = {
    "small": InstallationSize(10, 6, 30, 100, 30),
    "large": InstallationSize(10_000, 2000, 100_000, 15_000, 5000),
}


def configure_environment(directory, store):
    os.environ.update(
        ECHOES_STORE=store,
        ECHOES_DATA_DIR=str(directory / "data"),
        ECHOES_PUZZLES_DIR=str(directory / "puzzles"),
        ECHOES_WORLDS_DIR=str(directory / "worlds"),
    )


async def prepare_installation(directory, size):
    """Write puzzles, a world and the export `export.jsonl`. Return the long campaign's `world_id`."""
    write_content(directory, size)
    configure_environment(directory, "sqlite")
    world_id = await populate_store(size)
    async with open_store(load_settings()) as store:
        await export_store(store, directory / "export.jsonl")
    return world_id


def write_content(directory, size):
    rng = random.Random(1)
    originals = [
        json.loads(file.read_bytes()) for file in sorted((BUNDLED_DIRECTORY / "puzzles").rglob("*.json"))
    ]
    (directory / "puzzles").mkdir(parents=True)
    for number in range(size.puzzle_count):
        puzzle = originals[number % len(originals)]
        copy = puzzle | {"id": f"copy-{number}", "story_id": None, "title": f"{puzzle['title']} {number}"}
        (directory / f"puzzles/copy-{number}.json").write_text(json.dumps(copy))
    world = shutil.copytree(BUNDLED_DIRECTORY / "worlds/saltmere", directory / "worlds" / WORLD)
    graph = json.loads((world / "world_graph.json").read_bytes())
    vocabulary = " ".join(puzzle["answer"] for puzzle in originals if puzzle["language"] == "en").split()
    for number in range(size.world_node_count):
        properties = {"description": " ".join(rng.choices(vocabulary, k=15))}
        graph["nodes"].append(
            {"id": f"n{number}", "type": "knowledge", "name": f"Rumour {number}", "properties": properties}
        )
        for target in {rng.randrange(number + 1) for _ in range(2)} - {number}:
            graph["edges"].append({"source": f"n{number}", "target": f"n{target}", "relation": "related_to"})
    (world / "world_graph.json").write_text(json.dumps(graph))


async def populate_store(size):
    """Distribute games over `SERVERS`. Finished games have a record and no turn log."""
    async with run_app() as app:
        ann = Player(id="seed:ann", name="ann")
        for batch_start in range(0, size.open_game_count, 24):
            start_messages = [
                Message(
                    id="start",
                    thread=f"{SERVERS[number % 3]}:{number + 1}",
                    sender=ann,
                    command="soup.start",
                    arguments={"puzzle": f"copy-{number % size.puzzle_count}"},
                    scripted=True,
                )
                for number in range(batch_start, min(batch_start + 24, size.open_game_count))
            ]
            assert all(
                outcome.is_committed
                for outcome in await asyncio.gather(*map(app.host.handle_message, start_messages))
            )
        # No transport was attached, so these games' opening cards are still in the outbox.
        for document in await app.store.query("outbox"):
            await app.store.commit([Write(document.path, None)])
        send_message = create_message_sender(app)
        await send_message("/soup start cold-stove", thread="template")
        await send_message("give up", thread="template")
        finished_table = await read_table(Transaction(app.store), "terminal:local:template")
        assert finished_table.phase is Phase.ABORTED
        for batch_start in range(0, size.finished_game_count, 400):
            records = [
                GameRecord(
                    **finished_table.dump_record()
                    | {
                        "thread": f"{SERVERS[number % 3]}:done-{number}",
                        "started": time.time() - 300 * number,
                    }
                )
                for number in range(batch_start, min(batch_start + 400, size.finished_game_count))
            ]
            await app.store.commit(
                [Write(record.get_path(), record.model_dump(mode="json")) for record in records]
                + [Write(record.get_start_path(), {}) for record in records]
            )
        return await _play_long_campaign(app, send_message, size.campaign_turn_count)


async def _play_long_campaign(app, send_message, turn_count):
    """Play `turn_count` turns, preferring travel and dialogue because they grow the memory graph."""
    rng = random.Random(1)
    reply = await send_message(f"/quest start {WORLD} seed:1", thread=LONG_THREAD)
    start_time, buttons = time.time(), []
    for _ in range(turn_count):
        offered = [(button, card) for card in reply.cards for button in card.buttons]
        buttons = [encode_button_id(button, card.game) for button, card in offered] or buttons
        preferred_buttons = [button for button in buttons if "|go:" in button or "|talk:" in button]
        reply = await send_message(button=rng.choice(preferred_buttons or buttons), thread=LONG_THREAD)
        assert reply.phase.is_open, "the campaign ended early"
    table = await read_table(Transaction(app.store), f"terminal:local:{LONG_THREAD}")
    print(f"A campaign of {table.turn_count} turns took {time.time() - start_time:.0f} s", flush=True)
    return table.state["world_id"]
