"""Runs Echoes on each platform that has a token, until SIGINT or SIGTERM."""

import asyncio
import faulthandler
import logging
import signal
from collections.abc import Awaitable
from contextlib import AsyncExitStack, suppress
from typing import Any

from bot.app import App, open_app
from bot.settings import Settings
from engine.common.errors import EchoesError

log = logging.getLogger(__name__)

# The documented bound from a stop signal to the process's exit is 45 s.
EXIT_TIMEOUT_SECONDS = 44
_STDERR_DESCRIPTOR = 2


async def serve(settings: Settings) -> None:
    if not settings.has_platform:
        raise EchoesError(
            "No platform has a token. Run `echoes setup`, or set DISCORD_TOKEN or the two Slack tokens."
        )
    async with open_app(settings) as app, AsyncExitStack() as connections:
        stop_task = asyncio.create_task(_wait_for_stop_signal())
        startup_task = asyncio.create_task(_connect_platforms(app, connections))
        services: list[asyncio.Future[Any]] = [stop_task]
        is_serving = False
        try:
            await asyncio.wait([startup_task, stop_task], return_when="FIRST_COMPLETED")
            if startup_task.done():
                services += map(asyncio.ensure_future, startup_task.result())
                is_serving = True
                done, _ = await asyncio.wait(services, return_when="FIRST_COMPLETED")
                for task in done:
                    task.result()
        finally:
            if is_serving:
                log.info("Shutting down: draining the turn queue")
            startup_task.cancel()
            await asyncio.wait([startup_task])
            # While the platforms are still connected, so that each message gets a reply or a notice.
            await app.drain_turns()
            for task in services:
                task.cancel()


async def _connect_platforms(app: App, connections: AsyncExitStack) -> list[Awaitable[Any]]:
    """Connect each platform and return its long-running tasks. Tokens are verified before any download."""
    settings = app.settings
    services: list[Awaitable[Any]] = []
    bot_info = workspaces = None
    if settings.discord_token:
        from bot.platforms.discord import connection as discord

        token = settings.discord_token.get_secret_value().strip()
        bot_info = await discord.verify_bot_token(token)
    if any(settings.get_slack_tokens()):
        from bot.platforms.slack import connection as slack

        workspaces = await slack.verify_all_tokens(settings)
    await app.puzzle_source.get_summaries()
    first_language, *other_languages = settings.get_preload_languages()
    await app.models.preload_embedded_models(first_language)
    # The Chinese models are much larger and may never be needed, so they load in the background.
    app.preload_tasks.start_task(app.models.preload_embedded_models(*other_languages))
    app.preload_tasks.start_task(app.models.chat.load_models())
    app.start_answer_preload()
    if bot_info:
        services.append(await connections.enter_async_context(discord.open_connection(app, token, bot_info)))
        services.append(app.run_background_jobs("discord"))
    if workspaces:
        await connections.enter_async_context(slack.open_connection(app, workspaces))
        services.append(app.run_background_jobs("slack"))
    return services


async def _wait_for_stop_signal() -> None:
    stop_event = asyncio.Event()
    # Windows does not support `add_signal_handler`. There, Ctrl-C cancels the main task, to the same effect.
    with suppress(NotImplementedError):
        for signal_number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(signal_number, stop_event.set)
    await stop_event.wait()
    # If a thread or a connection hangs past the deadlines in `App.shut_down`, print every stack and exit.
    faulthandler.dump_traceback_later(EXIT_TIMEOUT_SECONDS, exit=True, file=_STDERR_DESCRIPTOR)
