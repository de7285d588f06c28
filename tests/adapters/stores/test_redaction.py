"""Redaction of cards, graph properties, logged events and documents that have no model."""

import pytest

from engine.common.personal_data import PersonalText
from engine.memory.graph_types import Edge, Node
from engine.privacy.erasure import PlayerEraser
from engine.privacy.name_redaction import NameRedactor
from engine.privacy.personal_fields import redact_fields
from engine.privacy.redaction import redact_collection, redact_outbox
from engine.storage.document_store import Write, build_path
from engine.turns.cards import Attachment, Button, Card, Section
from engine.turns.events import Event
from engine.turns.outbox import OUTBOX
from engine.turns.turn_log import TurnRecord


async def test_only_the_visible_text_of_an_unsent_card_is_redacted(store):
    def encode_card(name):
        return Card(
            title=name,
            text=f"ask {name}!",
            footer=name,
            sections=[Section(name=name, text=name)],
            buttons=[Button(label=name, command="zelda", argument="zelda")],
            attachment=Attachment(name=f"{name}.png", content=b"image"),
            key="zelda",
        ).model_dump_json(exclude_defaults=True)

    path = build_path(OUTBOX, "test:samples:thread:1")
    await store.commit([Write(path, {"cards": [encode_card("zelda")]})])
    await redact_outbox(store, "test:samples:thread", ["zelda"])
    assert (await store.get(path)).data == {"cards": [encode_card("…")]}


@pytest.mark.parametrize("record_type", [Node, Edge])
def test_graph_properties_are_redacted_once_at_any_depth(record_type):
    def build_record(name):
        nested = [[{"id": "Zelda", "note": {"name": name, "other": [name, 3]}}]]
        return {"properties": {"actor": "Zelda", "aliases": [name], "custom": nested}}

    redacted = redact_fields(record_type, build_record("Zelda"), lambda text, marker: f"<{text}>")
    assert redacted == build_record("<Zelda>")


async def test_a_logged_event_is_redacted_by_its_types_markers_and_an_unknown_type_is_preserved(store):
    class ToastProposed(Event):
        guest: PersonalText
        drink: str

    data = {"guest": "Zelda", "drink": "Zelda"}
    events = [{"type": name, "data": data} for name in (ToastProposed.stored_type, "Uninstalled")]
    await store.commit([Write("games/toast/turns/1", {"events": events})])
    await redact_collection(
        store, "games/toast/turns", TurnRecord, NameRedactor("Zelda", "Someone").redact_text
    )
    stored_events = (await store.get("games/toast/turns/1")).data["events"]
    assert [event["data"] for event in stored_events] == [data | {"guest": "Someone"}, data]


async def test_documents_without_a_model_are_erased_and_other_players_are_preserved(store):
    def build_said(player_id, name, text):
        return {"player": {"id": player_id, "name": name}, "text": text}

    own_said, other_said = (
        build_said("test:zelda", "Zelda", "xylophone?"),
        build_said("test:ann", "Ann", "boat?"),
    )
    server_path = build_path("servers", "test:samples")
    own_path = f"{server_path}/{build_path('players', 'test:zelda', 'notes', 'first')}"
    data = {"by_player": {"test:zelda": [own_said, other_said]}, "namespace": ["test:zelda"]}
    await store.commit([Write(server_path, data), Write(own_path, {"note": "xylophone"})])
    await PlayerEraser(store, {}, "test:zelda").erase_player("test:samples")
    stored = (await store.get(server_path)).data
    (pseudonym,) = stored["by_player"]
    assert pseudonym.startswith("erased:")
    assert stored == data | {"by_player": {pseudonym: [build_said(pseudonym, "…", "…"), other_said]}}
    assert await store.get(own_path) is None
