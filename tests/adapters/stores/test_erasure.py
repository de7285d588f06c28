"""After an erasure, no stored document and no file in the data directory holds the user's name or words."""

import asyncio
import json
import os
import subprocess
import sys

import pytest

from bot.features.admin.user_erasure import erase_user
from bot.settings import BUNDLED_DIRECTORY, load_settings
from bot.store_factory import open_store
from engine.privacy.erasure import is_purge_pending
from engine.storage.document_store import FORMAT_PATH, StoreUnavailableError, Write
from engine.turns.outbox import ThreadBlockedError
from tests.support.files import find_files_containing
from tests.support.puzzles import WINNING_GUESS
from tests.support.release import SERVER, extract_fixture, install_release_data, run_upgraded_bot

ZELDAS_WORDS = ("zelda", "xylophone", "zookeeper", "marmoset", "harpsichord")
CORRECTIONS_PATH = f"servers/{SERVER}/corrections/lamp"


async def assert_erased(store, home_directory, *words):
    stored = json.dumps(
        [(document.path, document.data) async for document in store.walk()], ensure_ascii=False
    )
    assert [word for word in words if word in stored.lower()] == []
    assert find_files_containing(home_directory / "data", *words) == []


def save_transcript(home_directory, text):
    (home_directory / "data/attachments").mkdir()
    (file := home_directory / "data/attachments/transcript.txt").write_text(text)
    return file


async def test_an_erasure_in_another_server_keeps_the_terminals_transcript(isolated_environment):
    await install_release_data("sqlite", isolated_environment)
    transcript_file = save_transcript(isolated_environment, "ann: Is Ida tall?")
    async with run_upgraded_bot() as bot:
        assert await erase_user(bot.app, "test:zelda", SERVER)
    assert transcript_file.read_text() == "ann: Is Ida tall?"


async def test_erasure_by_the_running_bot_of_data_from_the_last_release(store_backend, isolated_environment):
    await install_release_data(store_backend, isolated_environment)
    async with run_upgraded_bot() as bot:
        await erase_user(bot.app, "test:zelda", SERVER)
        await assert_erased(bot.app.store, isolated_environment, *ZELDAS_WORDS)

        turns = await bot.app.store.query(f"games/{SERVER}:open%231/turns")
        assert turns[-1].data["said"]["text"] == "what about in the cellar?"
        assert "✅ YES" in await bot.send("unsent", "cy", "Is Ida worried?")
        assert "bob solved it" in await bot.send("open", "bob", f"guess: {WINNING_GUESS}")


async def test_erasure_by_the_command_line_beside_the_running_bot(isolated_environment):
    await install_release_data("sqlite", isolated_environment)
    async with run_upgraded_bot() as bot:
        await bot.send("unsent", "zelda", "Is Ida a trombonist?")
        assert find_files_containing(isolated_environment / "data", "trombonist") == [
            str(isolated_environment / "data/echoes.db-wal")
        ]
        command = [sys.executable, "-c", "from bot.cli import main; main()", "data", "forget", "test:zelda"]
        environment = os.environ | {"PYTHONPATH": str(BUNDLED_DIRECTORY), "ECHOES_EMBEDDED_JUDGE": "false"}
        await asyncio.to_thread(subprocess.run, command, env=environment, check=True)
        assert "#3 · bob" in await bot.send("unsent", "bob", "Did someone die?")
        assert "I was rich." in await bot.click_button("campaign", "ann", "Ask about her past")
        await assert_erased(bot.app.store, isolated_environment, "trombonist", *ZELDAS_WORDS)


async def test_offered_missed_and_disputed_guesses_are_erased(app, send_message, isolated_environment):
    await send_message("/soup start lamp")
    offer = await send_message("she is a spy and the lamp is how she talks to her marmoset", user="zelda")
    for text in ("guess: she keeps an ocelot", "dispute", "guess: she plays the harpsichord"):
        await send_message(text, user="zelda")
    await send_message(button=(await send_message("dispute")).find_button_id("Not yet"))
    await send_message("/echoes-admin erase zelda")
    await assert_erased(app.store, isolated_environment, "zelda", "marmoset", "ocelot", "harpsichord")
    assert "zelda" not in (await send_message(button=offer.find_button_id("my guess"))).text


async def test_only_follow_ups_that_derive_from_the_users_words_are_erased(
    app, send_message, isolated_environment
):
    await send_message("/soup start lamp")
    for user, text in (
        ("zelda", "Does Ida keep a marmoset in the attic?"),
        ("bob", "what about in the cellar"),
        ("cy", "and in the garden??"),
        ("ann", "ok and in the cellar?"),
        ("ann", "Is there a boat in the harbour?"),
        ("bob", "and in the bay?"),
        ("zelda", "is the unsure ocelot in the shed?"),
    ):
        await send_message(text, user=user)
    await send_message(button=(await send_message("dispute 3")).find_button_id("✅ YES"))
    assert "marmoset in the garden" in (await send_message("status")).text
    await send_message("/echoes-admin erase zelda")
    await assert_erased(app.store, isolated_environment, "zelda", "marmoset", "ocelot")
    assert "Is there a boat in the bay?" in (await send_message("status")).text


async def test_hosted_questions_rulings_and_live_hints_are_erased(app, send_message, isolated_environment):
    await send_message("/soup start lamp host:me", user="hana")
    await send_message("/soup host_mode manual", user="hana")
    for user, text in (("zelda", "Does Ida keep a marmoset in the attic?"), ("bob", "and in the cellar?")):
        await send_message(button=(await send_message(text, user=user)).find_button_id("✅ YES"), user="hana")
    await send_message("hint: think of an ocelot", user="hana")
    await send_message("/soup start lamp", thread="later")
    await send_message("Did someone die?", thread="later")
    await send_message("/echoes-admin erase zelda")
    await assert_erased(app.store, isolated_environment, "zelda", "marmoset")
    await send_message("/echoes-admin erase hana")
    await assert_erased(app.store, isolated_environment, "hana", "ocelot")


async def test_chinese_follow_ups_are_erased(app, send_message, isolated_environment):
    await send_message("/soup start deng")
    await send_message("她哥哥养过鹦鹉吗？", user="zelda")
    assert "鹦鹉" in (await send_message("那她妈妈呢？", user="bob")).text
    await send_message("/echoes-admin erase zelda")
    await assert_erased(app.store, isolated_environment, "zelda", "鹦鹉")


async def test_unsent_cards_are_posted_without_the_users_name_and_words(isolated_environment):
    await install_release_data("sqlite", isolated_environment)
    async with run_upgraded_bot() as bot:
        bot.transport.injected_error = ThreadBlockedError()
        await bot.send("unsent", "zelda", "Does Ida keep an ocelot in the attic?")
        await bot.send("unsent", "bob", "and in the shed?")
        await bot.send("unsent", "bob", "Did someone die?")
        await erase_user(bot.app, "test:zelda")
        await assert_erased(bot.app.store, isolated_environment, "zelda", "ocelot")
    async with run_upgraded_bot() as bot:
        await bot.advance_clock(120)
        await bot.app.host.outbox.recover_entries("test")
        await bot.app.host.wait_until_idle()
        assert "❌ NO Did someone die? #4 · bob" in bot.get_thread_text("unsent")


async def test_a_failed_purge_is_completed_by_the_next_run(
    app, send_message, isolated_environment, monkeypatch
):
    async def raise_unavailable():
        raise StoreUnavailableError("busy")

    await send_message("/soup start lamp", user="zelda")
    save_transcript(isolated_environment, "zelda: /soup start lamp")
    with monkeypatch.context() as patch, pytest.raises(StoreUnavailableError):
        patch.setattr(app.store, "purge_deleted_data", raise_unavailable)
        await erase_user(app, "terminal:zelda")
    command = [sys.executable, "-c", "from bot.cli import app; app()", "data", "forget", "terminal:zelda"]
    result = await asyncio.to_thread(subprocess.run, command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "Completed an interrupted erasure" in result.stdout
    assert not await is_purge_pending(app.store)
    await assert_erased(app.store, isolated_environment, "zelda")


async def test_corrections_stored_without_their_asker_still_apply_and_are_erased(
    store_backend, isolated_environment
):
    await install_release_data(store_backend, isolated_environment)
    async with open_store(load_settings()) as store:
        stored = (await store.get(CORRECTIONS_PATH)).data
        claims = [
            ["ida play the xylophone does", "yes"],
            ["the window a gift from a zookeeper was", "irrelevant"],
            ["ida worried is", "yes"],
        ]
        await store.commit(
            [Write(CORRECTIONS_PATH, {"verdicts": claims}), Write(FORMAT_PATH, {"version": 1})]
        )
    async with run_upgraded_bot() as bot:
        assert (await bot.app.store.get(CORRECTIONS_PATH)).data["verdicts"] == stored["verdicts"]
        await erase_user(bot.app, "test:zelda")
        await assert_erased(bot.app.store, isolated_environment, *ZELDAS_WORDS)
        assert "✅ YES" in await bot.send("unsent", "cy", "Is Ida worried?")


async def test_the_upgrade_completes_an_erasure_by_the_last_release(isolated_environment):
    extract_fixture("erased.db", isolated_environment / "data").rename(
        isolated_environment / "data/echoes.db"
    )
    assert find_files_containing(isolated_environment / "data", "marmoset")
    async with open_store(load_settings()) as store:
        await assert_erased(store, isolated_environment, *ZELDAS_WORDS)
