"""An installation of release 0.2.0 (storage format 1): its database, its export and its posted messages."""

import gzip
import json
import os
import uuid
from contextlib import asynccontextmanager
from pathlib import Path

import time_machine

from adapters.stores.backup import import_store
from bot.dispatcher import ChannelContext
from bot.settings import load_settings
from bot.store_factory import open_store
from engine.turns.cards import Card
from tests.support.apps import run_app
from tests.support.transports import RecordingTransport, make_message

FIXTURE_DIRECTORY = Path(__file__).parents[1] / "adapters/stores/release-0.2.0"
HISTORY = json.loads((FIXTURE_DIRECTORY / "history.json").read_text(encoding="utf-8"))
SERVER = "test:one"


def extract_fixture(name, directory):
    """Decompress `echoes.db`, `export.jsonl` or `erased.db` (after `data forget test:zelda`)."""
    directory.mkdir(exist_ok=True)
    (directory / name).write_bytes(gzip.decompress((FIXTURE_DIRECTORY / f"{name}.gz").read_bytes()))
    return directory / name


async def install_release_data(store_name, home_directory):
    """Copy the database if `store_name` is "sqlite". Otherwise, import the export."""
    # Stored games must not need the files that they started from.
    os.environ.pop("ECHOES_PUZZLES_DIR", None)
    if store_name == "sqlite":
        extract_fixture("echoes.db", home_directory / "data")
    else:
        async with open_store(load_settings()) as store:
            await import_store(store, extract_fixture("export.jsonl", home_directory))


class ReleaseTransport(RecordingTransport):
    """Starts with the messages that release 0.2.0 posted."""

    def __init__(self):
        super().__init__()
        self.posted_cards = {
            (posted_message["thread"], posted_message["id"]): Card(text=posted_message["text"])
            for posted_message in HISTORY["messages"]
        }

    async def create_thread(self, server, channel, title, nonce):
        return f"{server}:new-daily"


class UpgradedBot:
    """The current code on release data. Each action returns the text that it posted, edited or answered."""

    def __init__(self, app, clock):
        self.app, self.clock, self.transport = app, clock, ReleaseTransport()

    def get_thread_text(self, thread):
        return "\n".join(self.transport.get_texts(f"{SERVER}:{thread}"))

    async def send(self, thread, user, text="", **fields):
        fields.setdefault("id", uuid.uuid4().hex)
        incoming = make_message(
            text, user=user, thread=f"{SERVER}:{thread}", manages_server=user == "ann", **fields
        )
        previous_cards = dict(self.transport.posted_cards)
        reply = await self.app.dispatcher.dispatch_message(
            incoming, ChannelContext(channel_id=thread, is_private=True)
        )
        await self.app.host.wait_until_idle()
        return self._join_changed_cards(previous_cards, reply.turn_result.private_cards)

    async def click_button(self, thread, user, label):
        """Click the latest button labelled `label` among those that release 0.2.0 posted."""
        button_ids = [
            posted_message["buttons"][label]
            for posted_message in HISTORY["messages"]
            if posted_message["thread"] == f"{SERVER}:{thread}" and label in posted_message["buttons"]
        ]
        command, game, arguments = self.app.commands.decode_button_id(button_ids[-1])
        return await self.send(
            thread, user, command=command.id, game=game, arguments=arguments, origin="interaction"
        )

    async def advance_clock(self, seconds):
        previous_cards = dict(self.transport.posted_cards)
        self.clock.shift(seconds)
        await self.app.host.timers.run_due_timers("test")
        await self.app.host.wait_until_idle()
        return self._join_changed_cards(previous_cards)

    def _join_changed_cards(self, previous_cards, private_cards=()):
        changed = [
            card for key, card in self.transport.posted_cards.items() if card != previous_cards.get(key)
        ]
        return "\n".join(card.to_plain_text() for card in (*changed, *private_cards))


@asynccontextmanager
async def run_upgraded_bot():
    """Run the app 61 s after release 0.2.0 stopped, when its outbox leases have expired."""
    with time_machine.travel(HISTORY["time"] + 61) as clock:
        async with run_app() as app:
            bot = UpgradedBot(app, clock)
            await app.attach_platform("test", bot.transport)
            await app.host.wait_until_idle()
            yield bot
