"""`echoes doctor`: runs a live check of each component, and prints the fix for each failure."""

from collections.abc import Awaitable, Callable
from functools import partial

import typer
from pydantic import BaseModel, SecretStr

from adapters.chat.client import ChatClient
from adapters.chat.failures import ModelMisconfiguredError
from adapters.puzzles.directory_source import list_puzzle_files, read_puzzle
from adapters.worlds.directory_source import find_worlds
from adapters.worlds.world_loader import read_world
from bot.model_factory import ModelFactory
from bot.settings import Settings, get_config_directory
from bot.store_factory import open_store
from bot.wording import Translator
from engine.common.errors import EchoesError
from engine.models import ModelFailed, Prompt, TokenBudget
from engine.storage.document_store import Write

_PROBE_PATH = "meta/doctor"
_FIXES_BY_FAILURE = {
    "timeout": "Use a faster model, or raise calls.deadline_seconds in models.yaml.",
    "busy": "Check your quota, or try again later.",
    "junk": "Use a stronger model, or set calls.structured to json_object.",
    "unreachable": "Check the model's name and URL, and that the server is running.",
    "refused": "Check the provider's content filter.",
    "budget": "",
}


class _ConnectionTestReply(BaseModel):
    awake: bool


async def run_checks(settings: Settings) -> bool:
    typer.echo(f"Settings are valid. Your own go in {get_config_directory()} or .env.")
    async with ModelFactory(settings) as models:
        checks: dict[str, Callable[[], Awaitable[str]]] = {
            "Discord": partial(_check_discord, settings),
            "Slack": partial(_check_slack, settings),
            "Store": partial(_check_store, settings),
            "Puzzles": partial(_check_puzzles, settings),
            "Worlds": partial(_check_worlds, settings),
            "Embedded judge": partial(_check_embedded_judge, settings, models),
            "Chat model": partial(_check_chat_models, settings, models),
            "Embedding model": partial(_check_embedding_model, settings, models),
            "Knowledge": partial(_check_knowledge, settings, models),
        }
        return all([await _run_check(name, check) for name, check in checks.items()])


async def _run_check(name: str, check: Callable[[], Awaitable[str]]) -> bool:
    try:
        typer.echo(f"ok    {name}: {await check()}")
    except EchoesError as error:
        typer.echo(f"FAIL  {name}: {_describe_error(error)}")
        return False
    return True


def _describe_error(error: EchoesError) -> str:
    if isinstance(error, ModelFailed) and not isinstance(error, ModelMisconfiguredError):
        return f"{error} {_FIXES_BY_FAILURE[error.failure]}"
    return str(error)


async def _check_discord(settings: Settings) -> str:
    if not settings.discord_token:
        return "off. Set DISCORD_TOKEN to turn it on."
    from bot.platforms.discord.connection import MISSING_INTENT_WARNING, verify_bot_token

    bot_info = await verify_bot_token(settings.discord_token.get_secret_value().strip())
    return f"{bot_info.name}. Invite it with {bot_info.invite_url} " + (
        "" if bot_info.has_message_content_intent else f"\n      {MISSING_INTENT_WARNING}"
    )


async def _check_slack(settings: Settings) -> str:
    if not any(settings.get_slack_tokens()):
        return "off. Set SLACK_BOT_TOKEN and SLACK_APP_TOKEN to turn it on."
    from bot.platforms.slack.connection import verify_all_tokens
    from bot.platforms.slack.manifest import SCOPES

    workspaces = await verify_all_tokens(settings)
    for workspace in workspaces:
        if missing_scopes := [scope for scope in SCOPES if scope not in workspace.scopes]:
            raise EchoesError(
                f"{workspace.name} has not granted {', '.join(missing_scopes)}. "
                "Paste the manifest from `echoes setup --manifest` into the app, and install it again."
            )
    return ", ".join(workspace.name for workspace in workspaces)


async def _check_store(settings: Settings) -> str:
    async with open_store(settings) as store:
        await store.commit([Write(_PROBE_PATH, {})])
        await store.commit([Write(_PROBE_PATH, None)])
    return f"sqlite, in {settings.data_dir}" if settings.store == "sqlite" else "firestore"


async def _check_puzzles(settings: Settings) -> str:
    files = [file for directory in settings.get_puzzle_directories() for file in list_puzzle_files(directory)]
    for file in files:
        try:
            read_puzzle(file)
        except EchoesError as error:
            raise EchoesError(f"{error} (`echoes puzzle check` lists every bad file)") from None
    return f"{len(files)} files"


async def _check_worlds(settings: Settings) -> str:
    worlds = find_worlds(settings.get_world_directories())
    if settings.worlds_dir and not find_worlds([settings.worlds_dir]):
        return (
            f"{', '.join(worlds)}. No directory in {settings.worlds_dir} has a maps.json or characters.json."
        )
    for directory in worlds.values():
        read_world(directory, Translator)
    return ", ".join(worlds)


async def _check_embedded_judge(settings: Settings, models: ModelFactory) -> str:
    if not models.embedded:
        if not models.chat.for_role("judge"):
            raise EchoesError("it is off and no chat model is set, so nothing can judge. Set ECHOES_MODEL.")
        return "off"
    await models.preload_embedded_models(*settings.get_preload_languages())
    return f"ready, in {settings.models_dir}"


async def _check_chat_models(settings: Settings, models: ModelFactory) -> str:
    clients: dict[tuple[str | None, str | None, SecretStr | None], ChatClient] = {}
    for role in settings.roles:
        if client := models.chat.for_role(role):
            model = settings.get_model_settings(role)
            clients.setdefault((model.model, model.model_url, model.model_key), client)
    for client in clients.values():
        await client.load_model()
        await client.ask(
            Prompt(fixed="This is a connection test.", request="Are you awake?"),
            _ConnectionTestReply,
            TokenBudget(),
        )
    names = dict.fromkeys(str(name) for name, _, _ in clients)
    return ", ".join(names) or "none, which is fine. Set ECHOES_MODEL to add one."


async def _check_embedding_model(settings: Settings, models: ModelFactory) -> str:
    if not settings.embedding_model:
        return "the embedded models" if models.embedded else "none"
    client = models.chat.get_embedder(settings.embedding_model)
    await client.load_model()
    await client.embed(["This is a connection test."])
    return settings.embedding_model


async def _check_knowledge(settings: Settings, models: ModelFactory) -> str:
    if error_message := await models.knowledge.check_health():
        raise EchoesError(error_message)
    return settings.knowledge
