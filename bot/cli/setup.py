"""`echoes setup`: prompts for each token, verifies it, and writes `.env`."""

import asyncio
import os
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any

import typer
from dotenv import dotenv_values, set_key, unset_key

from adapters.chat.endpoints import VENDORS, Vendor, find_vendor, resolve_url
from bot.app import open_app
from bot.platforms.slack.manifest import render_manifest
from bot.settings import ENV_FILE, Settings, check_token_prefix
from engine.common.errors import EchoesError

_MANIFEST_FILE = Path("slack-manifest.yaml")
_MODEL_KEY_VARIABLE = "ECHOES_MODEL_KEY"


async def build_slack_manifest(settings: Settings) -> str:
    async with open_app(settings, check_integrity=False) as app:
        return render_manifest(app.commands)


def run_setup_wizard(settings: Settings) -> None:
    if not os.access(ENV_FILE.resolve().parent, os.W_OK):
        raise EchoesError(f"Cannot write {ENV_FILE.resolve()}. Run this in a directory of your own.")
    typer.echo(f"This writes {ENV_FILE.resolve()}, and keeps whatever else is in it.\n")
    if typer.confirm("Connect Discord?", default=True):
        _configure_discord()
    if typer.confirm("\nConnect Slack?", default=False):
        _configure_slack(settings)
    typer.echo("\nEchoes plays with no chat model. With one, it answers more questions and narrates.")
    if typer.confirm("Add a chat model?", default=False):
        _configure_model(settings)
    typer.echo("\nDone. `echoes doctor` checks everything, and `echoes` (or `make run`) starts it.")


def _configure_discord() -> None:
    from bot.platforms.discord.connection import verify_bot_token

    typer.echo(
        "1. At https://discord.com/developers/applications, choose New Application.\n"
        "2. Under Bot, turn on Message Content Intent and save.\n"
        "3. On the same page, choose Reset Token and copy it."
    )
    if bot_info := _prompt_for_token("DISCORD_TOKEN", verify_bot_token):
        typer.echo(f"That is {bot_info.name}. Add it to your server with this link:\n{bot_info.invite_url}")
        if not bot_info.has_message_content_intent:
            typer.echo("Message Content Intent is still off. Until it is on, players must mention the bot.")


def _configure_slack(settings: Settings) -> None:
    from bot.platforms.slack.workspaces import verify_app_token, verify_bot_token

    _MANIFEST_FILE.write_text(asyncio.run(build_slack_manifest(settings)), encoding="utf-8")
    typer.echo(
        "1. At https://api.slack.com/apps, choose Create New App, then From a manifest.\n"
        f"2. Paste {_MANIFEST_FILE.resolve()} as YAML, create the app, and install it to your workspace.\n"
        "3. Under OAuth & Permissions, copy the Bot User OAuth Token.\n"
        "4. Under Basic Information, make an App-Level Token with the scope connections:write."
    )
    if workspace := _prompt_for_token(
        "SLACK_BOT_TOKEN", lambda token: verify_bot_token(token, settings.slack_api_url)
    ):
        _prompt_for_token("SLACK_APP_TOKEN", lambda token: verify_app_token(token, settings.slack_api_url))
        typer.echo(f"In {workspace.name}, add the bot to a channel with /invite @Echoes.")


def _configure_model(settings: Settings) -> None:
    backend = ""
    while backend not in VENDORS:
        backend = typer.prompt("ollama, openai (or a compatible server) or azure").strip().lower()
    name = typer.prompt("Deployment" if backend == "azure" else "Model name").strip()
    model_url, vendor = _prompt_for_url(backend)
    is_same_server = (backend, model_url) == (
        settings.get_model_settings(None).backend,
        settings.model_url or "",
    )
    _save_variable("ECHOES_MODEL", f"{backend}:{name}")
    _save_variable("ECHOES_MODEL_URL", model_url)
    key_variable = vendor.key_variable if vendor else _MODEL_KEY_VARIABLE
    key = _prompt_for_secret(key_variable) if vendor or model_url or backend != "ollama" else ""
    # An earlier ECHOES_MODEL_KEY would be sent to the new server, and would override a new vendor key.
    if (key or not is_same_server) and _MODEL_KEY_VARIABLE in dotenv_values(ENV_FILE):
        unset_key(ENV_FILE, _MODEL_KEY_VARIABLE)
        typer.echo(f"Removed the previous {_MODEL_KEY_VARIABLE}.")
    if key:
        _save_variable(key_variable, key)


def _prompt_for_url(backend: str) -> tuple[str, Vendor | None]:
    """Return the URL as typed, which may be empty, and the vendor that owns the server."""
    question = "Endpoint" if backend == "azure" else "Server address (empty for the usual one)"
    while True:
        url = typer.prompt(question, default=None if backend == "azure" else "", show_default=False).strip()
        try:
            return url, find_vendor(resolve_url(url, VENDORS[backend]))
        except EchoesError as error:
            typer.echo(str(error))


def _prompt_for_token[T](variable: str, verify_token: Callable[[str], Coroutine[Any, Any, T]]) -> T | None:
    while token := _prompt_for_secret(variable):
        try:
            check_token_prefix(variable, token)
            result = asyncio.run(verify_token(token))
        except EchoesError as error:
            typer.echo(str(error))
        else:
            _save_variable(variable, token)
            return result
    return None


def _prompt_for_secret(variable: str) -> str:
    return str(
        typer.prompt(f"{variable} (hidden; empty to skip)", default="", show_default=False, hide_input=True)
    ).strip(" \t'\"")


def _save_variable(variable: str, value: str) -> None:
    ENV_FILE.touch(mode=0o600)
    # Unquoted, because Docker's --env-file keeps quotes as part of the value.
    set_key(ENV_FILE, variable, value.strip(), quote_mode="never")
    ENV_FILE.chmod(0o600)
