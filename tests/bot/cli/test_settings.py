import logging
import os
import string

import pytest

from bot.logging_config import set_up_logging, set_up_tracing
from bot.settings import load_settings
from bot.wording import Translator, get_catalogue
from engine.common.errors import EchoesError


def test_precedence_is_environment_then_dotenv_then_config_files_then_defaults(isolated_environment):
    (isolated_environment / "config/game.yaml").write_text(
        "server: {max_hints: 1, max_questions: 1, daily_tokens: 1}\nlimits:\n"
    )
    (isolated_environment / ".env").write_text(
        "ECHOES_SERVER__MAX_QUESTIONS=2\nECHOES_SERVER__DAILY_TOKENS=2"
    )
    os.environ["ECHOES_SERVER__DAILY_TOKENS"] = "3"
    server = load_settings().server
    assert (server.rating, server.max_hints, server.max_questions, server.daily_tokens) == ("teen", 1, 2, 3)


def test_settings_files_accept_windows_encodings_and_line_endings(isolated_environment):
    (isolated_environment / "config/agents.yaml").write_bytes(
        "persona: detective\r\nstore: SQLite\r\n".encode("utf-16")
    )
    (isolated_environment / ".env").write_bytes(
        'export DISCORD_TOKEN = "a$b{c}"\r\nECHOES_MODEL=\r\n'.encode("utf-8-sig")
    )
    settings = load_settings()
    assert (settings.persona, settings.discord_token.get_secret_value(), settings.model) == (
        "detective",
        "a$b{c}",
        None,
    )


def test_yaml_values_take_the_type_of_their_setting(isolated_environment):
    (isolated_environment / "config/game.yaml").write_text(
        "firestore: {project: 0123}\nserver: {romance: on, max_hints: 010}"
    )
    (isolated_environment / "config/models.yaml").write_text(
        "calls: {azure_api_version: 2025-01-01}\nmodel: ~"
    )
    settings = load_settings()
    assert (settings.firestore.project, settings.server.romance, settings.server.max_hints) == (
        "0123",
        True,
        10,
    )
    assert (settings.calls.azure_api_version, settings.model) == ("2025-01-01", None)


@pytest.mark.parametrize(
    ("file", "text", "expected_error"),
    [
        ("config/game.yaml", "stroe: sqlite", "Did you mean 'store'"),
        ("config/game.yaml", "server: {max_hint: 1}", "did you mean 'max_hints'"),
        ("config/game.yaml", "server:\n\tmax_hints: 1", "line 2"),
        ("config/game.yaml", "store: sqlite\nstore: firestore", "line 2 .'store' appears twice"),
        ("config/game.yaml", "puzzle: {idle_hours: 12:30}", "idle_hours: it should be a number"),
        ("config/game.yaml", "- a", "key: value"),
        ("config/game.yaml", "a: " + "[" * 5000, "nested deeper"),
        ("config/game.yaml", "store: &a [1, 1]\nknowledge: [*a, *a]", "alias"),
        ("config/models.yaml", "roles: {judge: {deadline: 1}}", "did you mean 'deadline_seconds'"),
        ("config/agents.yaml", "persona: detectiv", "try 'detective'"),
        (".env", "ECHOES_MODLE=ollama:x", "Did you mean ECHOES_MODEL"),
        (".env", "ECHOES_STORE=mysql", "'sqlite' or 'firestore'"),
        (".env", "ECHOES_WORLDS_DIR=nowhere", "no directory nowhere"),
        (".env", "ECHOES_DISCORD__SHARDS=[3]", "below shard_count"),
        ("config/game.yml", "store: mysql", r"in \S+game.yml is wrong: store"),
        (".env", "ECHOES_SERVER__RATING=grim", "in ECHOES_SERVER__RATING is wrong"),
        (".env", "ECHOES_PLUGINS=" + "[" * 5000, "written as JSON"),
        (".env", "DISCORD_BOT_TOKEN=abc", "Did you mean DISCORD_TOKEN"),
        (".env", "DISCORD_TOKEN: abc", "line 1"),
    ],
)
def test_a_bad_setting_is_one_line_that_names_the_fix(isolated_environment, file, text, expected_error):
    (isolated_environment / file).write_text(text)
    with pytest.raises(EchoesError, match=expected_error) as exception_info:
        load_settings()
    assert "\n" not in str(exception_info.value)


@pytest.mark.parametrize("log_format", ["text", "json"])
def test_no_token_reaches_a_log(isolated_environment, capsys, monkeypatch, log_format):
    secrets = {"DISCORD_TOKEN": "discord-secret.part", "OPENAI_API_KEY": "sk-openai-secret"}
    os.environ.update(secrets, ECHOES_LOG_FORMAT=log_format)
    monkeypatch.setattr(logging.root, "handlers", [])
    set_up_logging(load_settings())
    logging.getLogger("any").error("failed with xoxb-1-secret", exc_info=ValueError(*secrets.values()))
    logged = capsys.readouterr().err
    assert "failed with [hidden]" in logged
    assert "secret" not in logged


def test_an_inherited_langsmith_variable_does_not_enable_tracing(isolated_environment):
    os.environ["LANGSMITH_TRACING"] = "true"
    set_up_tracing(load_settings())
    assert os.environ["LANGSMITH_TRACING"] == "false"


def test_both_catalogues_have_the_same_keys_and_placeholders():
    def get_placeholders(language):
        return {
            key: {name for _, name, _, _ in string.Formatter().parse("".join(template)) if name}
            for key, template in get_catalogue(language).items()
        }

    assert get_placeholders("zh") == get_placeholders("en")


@pytest.mark.parametrize("language", ["en", "zh"])
async def test_commands_wording_fits_both_platforms(app, language):
    translate = Translator(language)
    for group_commands in app.commands.get_groups().values():
        assert len(group_commands) <= 25
        for command in group_commands:
            parts = ["help", *(argument.name for argument in command.arguments)]
            assert all(len(command.get_wording(translate, part)) <= 100 for part in parts), command.id
    for command in app.commands:
        if command.form:
            assert len(command.get_wording(translate, "form")) <= 24, command.id
            assert all(
                len(command.get_wording(translate, form_field.name)) <= 45 for form_field in command.arguments
            ), command.id
