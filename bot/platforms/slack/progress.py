"""Slack's progress indicator for a typed message. Slack has no typing indicator for an ordinary app."""

import asyncio
from collections import defaultdict
from contextlib import suppress

from aiolimiter import AsyncLimiter

from bot.platforms.slack.errors import REQUEST_ERRORS
from bot.platforms.slack.workspaces import Workspace
from engine.storage.document_store import Json

_EMOJI_NAME = "hourglass_flowing_sand"
# The rate limit of reactions.remove in a workspace. A reaction added beyond it could not be removed.
REACTIONS_PER_MINUTE = 20
_REMOVE_TIMEOUT_SECONDS = 5


class SlackProgressIndicator:
    def __init__(self) -> None:
        self._limiters: defaultdict[str, AsyncLimiter] = defaultdict(
            lambda: AsyncLimiter(REACTIONS_PER_MINUTE)
        )

    async def show_indicator(self, workspace: Workspace, event: Json, fallback_text: str) -> None:
        """React to the message `event` until cancelled, or else send `fallback_text` to its sender alone."""
        limiter = self._limiters[workspace.id]
        if limiter.has_capacity():
            await limiter.acquire()
            with suppress(*REQUEST_ERRORS):
                await _react_until_cancelled(workspace, event)
        await workspace.client.chat_postEphemeral(
            channel=event["channel"], thread_ts=event.get("thread_ts"), user=event["user"], text=fallback_text
        )


async def _react_until_cancelled(workspace: Workspace, event: Json) -> None:
    reaction = {"channel": event["channel"], "timestamp": event["ts"], "name": _EMOJI_NAME}
    add_task = asyncio.create_task(workspace.client.reactions_add(**reaction))
    try:
        # `wait` does not cancel the request, so the removal cannot overtake it.
        await asyncio.wait([add_task])
        add_task.result()
        await asyncio.Event().wait()
    except asyncio.CancelledError:
        with suppress(*REQUEST_ERRORS):
            async with asyncio.timeout(_REMOVE_TIMEOUT_SECONDS):
                await add_task
                await workspace.client.reactions_remove(**reaction)
        raise
