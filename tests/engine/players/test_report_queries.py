from datetime import UTC, date, datetime

import pytest
import time_machine
from google.cloud import firestore

from adapters.stores import firestore as firestore_store
from engine.players.game_statistics import collect_statistics

GAME_COUNT = 30


@pytest.fixture
def queries(monkeypatch):
    """Return a list that records every query that the Firestore client sends."""
    sent_queries = []

    def record_stream(query, *arguments, stream=firestore.AsyncQuery.stream, **options):
        sent_queries.append(query)
        return stream(query, *arguments, **options)

    monkeypatch.setattr(firestore.AsyncQuery, "stream", record_stream)
    return sent_queries


async def test_the_report_queries_in_pages_and_counts_every_turn(
    store_backend, app, send_message, queries, monkeypatch
):
    monkeypatch.setattr("engine.players.game_statistics._MAX_GAP_LENGTH", 10)
    recent_numbers = {0, 2, 3, 28, 29}
    for number in range(GAME_COUNT):
        with time_machine.travel(datetime(2100, 1, 2 if number in recent_numbers else 1, tzinfo=UTC)):
            for text in ("/soup start lamp", "Did someone die?", f"/echoes-admin end {number:02}"):
                await send_message(text, thread=f"{number:02}")

    for since, expected_count in ((date.min, GAME_COUNT), (date(2100, 1, 2), len(recent_numbers))):
        queries.clear()
        statistics = await collect_statistics(app.store, since=since)
        assert (statistics.servers.total(), statistics.verdicts.total()) == (expected_count, expected_count)
        assert len(queries) in ((3, 4) if store_backend == "firestore" else (0,))

    monkeypatch.setattr(firestore_store, "_PAGE_SIZE", 7)
    assert (await collect_statistics(app.store)).verdicts.total() == GAME_COUNT
