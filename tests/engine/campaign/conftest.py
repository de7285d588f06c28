import os
import time

import pytest

from bot.commands import encode_button_id
from bot.platforms.terminal.client import TerminalClient
from engine.campaign.state import CampaignState
from engine.memory.repository import MemoryRepository
from engine.storage.transaction import Transaction
from engine.turns.table import read_table
from tests.engine.campaign.worlds import write_world
from tests.support.apps import create_message_sender


@pytest.fixture
def isolated_environment(isolated_environment):
    os.environ["ECHOES_WORLDS_DIR"] = str(write_world(isolated_environment / "worlds/vale").parent)
    return isolated_environment


class PlayerGroup:
    """The players of one thread. `buttons` holds every button that they have been shown."""

    def __init__(self, app):
        self.buttons = []
        self.attach_app(app)

    def attach_app(self, app):
        self.app, self._send_message = app, create_message_sender(app)

    async def send_message(self, text="", **options):
        reply = await self._send_message(text, **options)
        self.buttons += [
            (button.label, encode_button_id(button, card.game))
            for card in reply.cards
            for button in card.buttons
        ]
        assert "went wrong" not in reply.text
        return reply

    async def click_button(self, label, **options):
        return await self.send_message(
            button=next(id_ for name, id_ in reversed(self.buttons) if label in name), **options
        )

    async def press_action(self, action_id, **options):
        """Send the button of `action_id`, such as "go:wood", whether or not it has been shown."""
        journal_id = next(id_ for _, id_ in reversed(self.buttons) if id_.endswith("journal"))
        return await self.send_message(button=journal_id.removesuffix("journal") + action_id, **options)

    async def start_campaign(self, *other_users, world="vale"):
        await self.send_message(f"/quest start {world} seed:1")
        for user in other_users:
            await self.send_message("/quest join", user=user)
        return await self.send_message("begin")

    async def load_state(self):
        table = await read_table(Transaction(self.app.store), "terminal:local:t1")
        return CampaignState.model_validate(table.state)

    async def open_memory(self):
        repository = MemoryRepository(self.app.store, None)
        return await repository.open_memory(Transaction(self.app.store), (await self.load_state()).world_id)

    async def advance_clock(self, monkeypatch, seconds=121):
        """Advance the clock by `seconds`, and return the text that the timers posted."""
        later = time.time() + seconds
        monkeypatch.setattr(time, "time", lambda: later)
        cards = await TerminalClient(self.app, scripted=True).poll_cards("t1")
        self.attach_app(self.app)
        return "\n".join(card.to_plain_text() for card in cards)


@pytest.fixture
def group(app):
    return PlayerGroup(app)
