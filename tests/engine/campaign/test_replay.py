"""A campaign's seed and log replay to its state, with no model."""

import json
import re
from io import StringIO
from random import Random

import numpy as np
import pytest
from rich.console import Console

from adapters.stores.sqlite import SqliteStore
from bot.cli.replay import find_game, verify_game
from engine.campaign.replay import list_differences, replay_campaign
from engine.common.errors import EchoesError
from engine.inference.passage_scorer import PassageScorer
from engine.memory.repository import MemoryRepository
from engine.privacy.erasure import PlayerEraser
from engine.storage.document_store import Write
from engine.storage.transaction import Transaction
from engine.turns.table import read_table
from engine.turns.turn_log import read_turns
from tests.support.puzzles import WINNING_GUESS

IDEAS = [
    "I juggle three turnips for the crowd",
    "I slip Odo 3 gold and wink at Mira",
    "what if I climb the well and sing",
    "I try to pick Odo's pocket",
    "tell Mira that I like her boots then go to the wood",
    "trade 2 gold to ann for 1 gold",
    "ask Mira what she thinks of Odo",
    "Odo, heard any news?",
    "search",
]


class RandomRetrievalModel:
    """A fake embedder and reranker. Its output is random, so a replay that depends on it diverges.

    Vectors have three dimensions, so that similarities exceed the thresholds for a confident match.
    """

    def __init__(self, seed):
        self._rng, self.call_count = np.random.default_rng(seed), 0

    async def embed(self, texts, language="en"):
        self.call_count += 1
        vectors = self._rng.normal(size=(len(texts), 3)).astype(np.float32)
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    async def score_relevance(self, pairs, language):
        self.call_count += 1
        return self._rng.normal(scale=4, size=len(pairs))


def install_retrieval_model(app, seed):
    model, game_type = RandomRetrievalModel(seed), app.host.games["quest"]
    game_type._passage_scorer = PassageScorer(model, model)
    game_type._memory_repository = MemoryRepository(app.store, model)
    return model


def sample_json(schema, definitions, rng):
    """Return a random value that is valid for `schema`."""
    if "$ref" in schema:
        return sample_json(definitions[schema["$ref"].rpartition("/")[2]], definitions, rng)
    if "anyOf" in schema:
        options = [option for option in schema["anyOf"] if option.get("type") != "null"]
        is_null = len(options) < len(schema["anyOf"]) and rng.random() < 0.15
        return None if is_null else sample_json(rng.choice(options), definitions, rng)
    if "const" in schema:
        return schema["const"]
    if values := schema.get("enum"):
        return "improvise" if "improvise" in values and rng.random() < 0.8 else rng.choice(values)
    match schema["type"]:
        case "object":
            return {
                name: sample_json(field, definitions, rng) for name, field in schema["properties"].items()
            }
        case "array":
            return [sample_json(schema["items"], definitions, rng) for _ in range(rng.randint(1, 2))]
        case "integer":
            return min(3, schema["maximum"])
        case "boolean":
            return rng.random() < 0.2
        case "string":
            return f"HERO rang bell {rng.randrange(1000)}."
    return None


async def verify_campaign(group):
    output = StringIO()
    await verify_game(group.app, Console(file=output), await find_game(group.app.store, "t1"))
    return output.getvalue()


async def erase_zelda(group):
    await PlayerEraser(group.app.store, group.app.host.games, "terminal:Zelda").erase_player()


@pytest.mark.parametrize("seed", range(2))
async def test_random_play_replays_to_the_same_state(model_server, group, monkeypatch, seed):
    rng, users = Random(seed), ["ann", "Zelda"]

    def generate_reply(prompt):
        schema = model_server.requests[-1].get("format")
        if not isinstance(schema, dict):
            return "Rain falls."
        return json.dumps(sample_json(schema, schema.get("$defs"), rng)).replace("HERO", users[-1])

    model_server.default_reply = generate_reply
    retrieval_model = install_retrieval_model(group.app, seed)
    await group.send_message(f"/quest start vale seed:{seed + 1}")
    await group.send_message("/quest join Zelda, a scout who hates turnips", user="Zelda")
    await group.send_message("begin")
    # Each run grants at least one award, whose theme depends on the embedder.
    reply = await group.click_button("Search")
    for step in range(30):
        user, draw, call_count = rng.choice(users), rng.random(), len(model_server.requests)
        labels = [label for label, _ in group.buttons[-14:] if label not in ("Finish", "Hear the riddle")]
        if step == 18 and seed:
            await erase_zelda(group)
            users.remove("Zelda")
        elif draw < 0.1:
            await group.advance_clock(monkeypatch)
        elif draw < 0.55:
            reply = await group.send_message(rng.choice(IDEAS), user=user)
            assert len(model_server.requests) - call_count <= 2, reply.text
        else:
            reply = await group.click_button(rng.choice(labels), user=user)
            assert len(model_server.requests) - call_count <= 1, reply.text
    model_server.requests.clear()
    assert retrieval_model.call_count
    retrieval_model.call_count = 0
    assert "The state matches" in await verify_campaign(group)
    assert (await group.load_state()).overlay.scene_count
    assert (model_server.requests, retrieval_model.call_count) == ([], 0)
    if seed:
        turns = [turn async for turn in read_turns(group.app.store, await find_game(group.app.store, "t1"))]
        assert [
            str(value) for turn in turns for value in (*turn.inputs, *turn.events) if "Zelda" in str(value)
        ] == []


async def list_event_ids(store):
    return {
        event_id
        async for document in store.walk()
        for event_id in re.findall(r"event:\d+", str(document.data))
    }


async def test_a_topic_with_no_spoken_words_keeps_its_event_ids_after_erasure(group, tmp_path):
    await group.start_campaign("Zelda")
    assert "I was rich." in (await group.send_message("*Mira, about her past*", user="Zelda")).text
    await erase_zelda(group)
    app, game = group.app, await read_table(Transaction(group.app.store), "terminal:local:t1")
    scratch_store = await SqliteStore.open(tmp_path / "replay.db")
    try:
        await replay_campaign(app.host.games["quest"], app.store, game, scratch_store, app.settings.server)
        assert await list_event_ids(scratch_store) == await list_event_ids(app.store)
    finally:
        await scratch_store.close()


async def test_a_mystery_and_an_ended_campaign_replay(group):
    await group.start_campaign()
    await group.click_button("Hear the riddle")
    await group.send_message("Was it night?")
    assert "The state matches" in await verify_campaign(group)
    await group.send_message(f"guess: {WINNING_GUESS}")
    await group.click_button("Finish")
    await group.click_button("Go home")
    assert "The state matches" in await verify_campaign(group)


async def test_a_changed_or_missing_input_is_reported(group):
    await group.start_campaign()
    await group.click_button("Search")
    game = await find_game(group.app.store, "t1")
    first_turn = await group.app.store.get(game.get_path("turns", "0000001"))
    other_seed = [{"type": "SetupInput", "data": {"seed": 2, "pace": "live"}}]
    for inputs, message in (
        (other_seed, r"differs from the stored game in: .*party\.seed"),
        ([], "cannot be verified"),
    ):
        await group.app.store.commit([Write(first_turn.path, first_turn.data | {"inputs": inputs})])
        with pytest.raises(EchoesError, match=message):
            await verify_campaign(group)


async def test_a_missing_required_input_is_reported_with_its_turn(group):
    await group.start_campaign()
    await group.click_button("Search")
    game = await find_game(group.app.store, "t1")
    turn = await group.app.store.get(game.get_path("turns", "0000003"))
    inputs = [value for value in turn.data["inputs"] if value["type"] != "LootThemesInput"]
    await group.app.store.commit([Write(turn.path, turn.data | {"inputs": inputs})])
    with pytest.raises(EchoesError, match="turn 3 has no logged LootThemesInput"):
        await verify_campaign(group)


async def test_a_difference_is_reported_with_its_field_path(group):
    await group.start_campaign()
    await group.click_button("Search")
    stored = await read_table(Transaction(group.app.store), "terminal:local:t1")
    replayed = stored.model_copy(deep=True)
    replayed.state["party"]["members"]["hero-1"]["pack"][0]["name"] = "Spoon"
    replayed.state["next_check_modifiers"] = {"hero-1": 2}
    assert list_differences(stored, replayed) == [
        "party.members.hero-1.pack[0].name",
        "next_check_modifiers.hero-1",
    ]
