"""Preloading through `ModelFactory`."""

import subprocess
import sys

# Prints the thread that opens each LemmInflect table. It needs a new process, because they load only once.
PRELOAD_SCRIPT = """
import asyncio, sys, threading

from bot.model_factory import ModelFactory
from bot.settings import load_settings
from engine.puzzle.judge.parsing.statements import convert_to_statement

def print_loading_thread(event, arguments):
    if event == "open" and "lemminflect/resources" in str(arguments[0]):
        print("event-loop" if threading.current_thread() is threading.main_thread() else "worker")

async def preload_and_parse():
    async with ModelFactory(load_settings()) as models:
        await models.preload_embedded_models("en")
        convert_to_statement("was the old keeper sleeping when it sank?", "en")

sys.addaudithook(print_loading_thread)
asyncio.run(preload_and_parse())
"""


def test_the_lexicon_loads_off_the_event_loop(isolated_environment, monkeypatch):
    monkeypatch.setenv("ECHOES_EMBEDDED_JUDGE", "false")
    output = subprocess.check_output([sys.executable, "-c", PRELOAD_SCRIPT], text=True)
    assert set(output.split()) == {"worker"}
