"""Runs the examples of docs/extending.md as plugins."""

import re
import sys
from pathlib import Path

import pytest

from bot.commands import Command, CommandRegistry
from bot.features.help import add_help_commands
from bot.wording import Translator, add_wording, get_catalogue
from engine.common.errors import EchoesError
from engine.models import Prompt, TokenBudget
from engine.players.aggregation import GameDescription
from tests.support.apps import create_message_sender, run_app

PAGES = {
    "current": Path(__file__).parents[2] / "docs" / "extending.md",
    # Plugins written from this release's page must keep working. Never edit the copy.
    "0.2.0": Path(__file__).with_name("extending-0.2.0.txt"),
}


@pytest.fixture(params=PAGES)
def enable_plugin(request, isolated_environment, monkeypatch):
    page = PAGES[request.param].read_text(encoding="utf-8")
    files = dict(re.findall(r"```\w+\n# (\S+)\n(.*?)```", page, re.DOTALL))
    assert set(files) == {"higher.py", "models.yaml", "coach.py", "fuzzy.py", "llamacpp.py"}
    for name, text in files.items():
        (isolated_environment / "config" / name).write_text(text, encoding="utf-8")
    monkeypatch.syspath_prepend(isolated_environment / "config")
    monkeypatch.setattr("bot.wording._plugin_templates", {"en": {}, "zh": {}})
    yield lambda name: monkeypatch.setenv("ECHOES_PLUGINS", f'["{name}"]')
    get_catalogue.cache_clear()
    for name in files:
        sys.modules.pop(name.removesuffix(".py"), None)


async def test_the_game_type_example_is_playable_across_a_restart(enable_plugin):
    enable_plugin("higher")
    async with run_app() as app:
        send_message = create_message_sender(app)
        assert "/higher start — Start a game" in (await send_message("/higher help")).text
        assert "from 1 to 100" in (await send_message("/higher start")).text
        assert (await send_message("hello")).route == "ignored"
    async with run_app() as app:
        send_message, low, high = create_message_sender(app), 1, 100
        for _ in range(7):
            number = (low + high) // 2
            if (reply := await send_message(str(number))).phase == "completed":
                break
            low, high = (number + 1, high) if "Higher" in reply.text else (low, number - 1)
        assert reply.text == f"It was {number}."


async def test_a_plugins_wording_falls_back_to_english_and_replaces_nothing(enable_plugin):
    add_wording({"mine": {"hello": "Hello", "bye": "Bye"}}, zh={"mine.hello": "你好"})
    assert [Translator("zh")(f"mine.{key}") for key in ("hello", "bye")] == ["你好", "Bye"]
    with pytest.raises(EchoesError, match="already has"):
        add_wording({"game.over": "Mine now"})
    with pytest.raises(EchoesError, match="in English too"):
        add_wording({}, zh={"mine.only": "只有中文"})


def test_a_command_with_no_wording_is_named_at_start():
    commands = CommandRegistry()
    commands.add(Command("soup.dance"))
    with pytest.raises(EchoesError, match=r"commands\.soup\.dance\.help"):
        add_help_commands(commands)


async def test_a_removed_plugins_games_can_still_be_listed_and_read(enable_plugin, monkeypatch):
    enable_plugin("higher")
    async with run_app() as app:
        await create_message_sender(app)("/higher start")
    monkeypatch.delenv("ECHOES_PLUGINS")
    async with run_app() as app:
        (card,) = (await create_message_sender(app)("/echoes-admin transcript")).cards
    assert b"ann: /higher start" in card.attachment.content


async def test_the_role_example_calls_the_model_with_its_own_settings(enable_plugin, model_server):
    enable_plugin("coach")
    async with run_app() as app:
        send_message = create_message_sender(app)
        await send_message("/soup start lamp")
        await send_message("Did someone die?")
        model_server.replies.append({"text": "Ask about people."})
        assert (await send_message("/soup coach")).text == "Ask about people."
    assert "Did someone die?" in model_server.prompts[-1]
    assert model_server.requests[-1]["options"]["num_predict"] == 120


async def test_the_knowledge_provider_example_serves_searches(enable_plugin, monkeypatch):
    enable_plugin("fuzzy")
    monkeypatch.setenv("ECHOES_KNOWLEDGE", "fuzzy")
    async with run_app() as app:
        # Misspelt, so that the BM25 fallback for a failed provider would not match.
        (document,) = await app.models.knowledge.query(
            await app.puzzle_source.load_puzzle("lamp"), "judge", "harbur beakon", 1
        )
        assert "harbour has no beacon" in document.text
        assert await app.models.knowledge.check_health() is None


async def test_the_backend_example_streams_answers_and_embeds(enable_plugin, model_server, monkeypatch):
    enable_plugin("llamacpp")
    monkeypatch.setenv("ECHOES_MODEL", "llamacpp:tiny")
    model_server.replies += ["Good evening.", {"game": "Fine.", "players": []}]
    async with run_app() as app:
        assert "Good evening." in (await create_message_sender(app)("/soup start lamp")).text
        answer = await app.models.chat.for_role("host").ask(
            Prompt("fixed", "request"), GameDescription, TokenBudget()
        )
        assert answer.game == "Fine."
        assert (await app.models.chat.get_embedder("llamacpp:tiny").embed(["a lamp"])).shape == (1, 64)
    assert (model_server.requests[0]["model"], model_server.requests[0]["n_predict"]) == ("tiny", 400)
