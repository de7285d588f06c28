"""Generates the files in this directory. It imports the API of release 0.2.0 (commit b0f420f).

Usage: PYTHONPATH=CHECKOUT_OF_THAT_COMMIT python generate.py OUTPUT_DIRECTORY

erased.db is echoes.db after that release's `echoes data forget test:zelda`.
"""

import asyncio
import gzip
import json
import os
import subprocess
import sys
import tempfile
import time
from datetime import datetime
from pathlib import Path

import time_machine
from bot.desk import Place
from engine.turns.courier import ThreadBlocked
from tests.campaign.worlds import write_world
from tests.support.outlets import RecordingOutlet, message

from bot.app import open_app
from bot.commands import button_id
from bot.settings import load_settings
from tests.support import puzzles

# In the future: gRPC derives deadlines from time.time(), so a past clock would expire every Firestore call.
START_TIME = datetime.fromisoformat("2100-03-01 08:00Z").timestamp()
SUBMISSION = (
    "/soup submit title:Wet Socks statement:Jo wets her socks before bed. Why? "
    "answer:The night is hot and the wet socks cool her. facts:The night is hot"
)


class DailyThreadTransport(RecordingOutlet):
    async def open_thread(self, server, channel, title, nonce):
        return f"{server}:daily"


class Script:
    def __init__(self, app):
        self.app = app
        self.transport = DailyThreadTransport()
        self.clock = time_machine.travel(START_TIME, tick=False).start()

    async def send(self, thread, user, text="", **fields):
        self.clock.shift(3)
        sent = message(text, user=user, thread=f"test:one:{thread}", manages_server=user == "ann", **fields)
        await self.app.desk.receive(sent, Place(channel=thread, is_private=True))
        await self.run_timers()

    async def click_button(self, thread, user, label):
        card, button = next(
            (card, button)
            for (card_thread, _), card in reversed(self.transport.shown.items())
            for button in card.buttons
            if card_thread == f"test:one:{thread}" and label in button.label
        )
        command, game, arguments = self.app.commands.read_button(button_id(button, card.game))
        await self.send(
            thread, user, command=command.id, game=game, arguments=arguments, origin="interaction"
        )

    async def run_timers(self):
        await self.app.host.finish()
        await self.app.host.timers.run_due("test")
        await self.app.host.finish()

    async def play_puzzles(self):
        await self.send("lounge", "ann", "/echoes-admin set max_hints 5")
        await self.send("lounge", "ann", "/echoes-admin daily 09:00")

        await self.send("solved", "ann", "/soup start lamp")
        await self.send("solved", "bob", "Did someone die?")
        await self.send("solved", "zelda", "Does Ida play the xylophone?")
        await self.send("solved", "zelda", "Was the lamp a gift from a zookeeper?")
        await self.send("solved", "bob", "and the window?")
        await self.send("solved", "bob", "Is Ida worried?")
        for number, label in ((2, "✅ YES"), (4, "IRRELEVANT"), (5, "✅ YES")):
            await self.send("solved", "bob", f"dispute {number}")
            await self.click_button("solved", "ann", label)
        await self.send("solved", "bob", "hint")
        await self.send("solved", "ann", f"guess: {puzzles.WINNING_GUESS}")

        await self.send("given-up", "cy", "/soup start deng")
        await self.send("given-up", "cy", "有人死了吗？")
        await self.send("given-up", "cy", "放弃")

        await self.send("series", "ann", "/soup series rounds:3 tag:series")
        await self.click_button("series", "bob", "Join")
        await self.click_button("series", "cy", "Watch")
        await self.click_button("series", "ann", "Begin")
        await self.send("series", "ann", "Is the lamp a signal?")
        await self.send("series", "bob", f"guess: {puzzles.WINNING_GUESS}")
        await self.click_button("series", "ann", "Begin")
        await self.send("series", "ann", "Did someone die?")

        await self.send("submitted", "zelda", SUBMISSION)
        await self.click_button("submitted", "zelda", "Host")
        await self.send("submitted", "bob", "Is it summer?")
        await self.click_button("submitted", "zelda", "✅ YES")
        await self.send("submitted", "bob", "Is Jo ill?")

        self.clock.move_to(START_TIME + 3600)
        await self.run_timers()
        await self.send("daily", "cy", "Did someone die?")

        await self.send("open", "ann", "/soup start short")
        await self.send("open", "zelda", "Does Ida keep a marmoset in the attic?")
        await self.send("open", "bob", "what about in the cellar?")

    async def play_campaigns(self):
        await self.send("campaign", "ann", "/quest start vale seed:1")
        await self.send("campaign", "zelda", "/quest join")
        await self.send("campaign", "ann", "begin")
        await self.click_button("campaign", "ann", "Judge the thief")
        await self.click_button("campaign", "ann", "Free him")
        await self.click_button("campaign", "zelda", "Free him")
        await self.send("campaign", "zelda", "ask Mira about my harpsichord")

        await self.send("fight", "ann", "/quest start vale seed:1")
        await self.send("fight", "bob", "/quest join")
        await self.send("fight", "ann", "begin")
        await self.click_button("fight", "ann", "Start a brawl")

    async def leave_cards_unsent(self):
        await self.send("unsent", "bob", "/soup start lamp")
        self.transport.fault = ThreadBlocked()
        await self.send("unsent", "bob", "Is Ida afraid of the dark?")

    def dump_messages(self):
        return [
            {
                "thread": thread,
                "id": message_id,
                "text": card.plain_text(),
                "buttons": {button.label: button_id(button, card.game) for button in card.buttons},
            }
            for (thread, message_id), card in self.transport.shown.items()
        ]


def write_content(directory):
    (directory / "puzzles").mkdir()
    series = [{**puzzles.LAMP, "id": f"round-{n}", "title": f"Lamp {n}", "tags": ["series"]} for n in "abc"]
    for puzzle in (*puzzles.ALL, *series):
        (directory / f"puzzles/{puzzle['id']}.json").write_text(json.dumps(puzzle))
    write_world(directory / "worlds/vale")
    for name in ("config", "data", "puzzles", "worlds"):
        (directory / name).mkdir(exist_ok=True)
        os.environ[f"ECHOES_{name.upper()}_DIR"] = str(directory / name)


async def write_fixture(directory, output_directory):
    write_content(directory)
    # A deterministic judge, so that no question is declined. Embeddings come from the real model.
    os.environ["ECHOES_PLUGINS"] = '["tests.support.judge"]'
    async with open_app(load_settings()) as app:
        script = Script(app)
        await app.attach("test", script.transport)
        await script.play_puzzles()
        await script.play_campaigns()
        await script.leave_cards_unsent()
    export = directory / "export.jsonl"
    command = [sys.executable, "-c", "from bot.cli import main; main()", "data", "export", export]
    await asyncio.to_thread(subprocess.run, command, check=True)
    for file in (directory / "data/echoes.db", export):
        (output_directory / f"{file.name}.gz").write_bytes(gzip.compress(file.read_bytes(), mtime=0))
    history = {"time": time.time(), "messages": script.dump_messages()}
    (output_directory / "history.json").write_text(json.dumps(history, ensure_ascii=False, indent=1) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary_directory:
        asyncio.run(write_fixture(Path(temporary_directory), Path(sys.argv[1])))
