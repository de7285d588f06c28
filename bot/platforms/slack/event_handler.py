"""Handles Bolt events: messages, slash commands, button clicks and form submissions."""

import asyncio
import json
import logging
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from slack_bolt.async_app import AsyncAck, AsyncApp, AsyncBoltContext
from slack_bolt.authorization import AuthorizeResult
from slack_bolt.authorization.async_authorize import AsyncAuthorize

from bot.app import App
from bot.platforms.slack import render
from bot.platforms.slack.errors import REQUEST_ERRORS, describe_error
from bot.platforms.slack.interactions import SlackInteraction, SlackInteractionHandler
from bot.platforms.slack.progress import SlackProgressIndicator
from bot.platforms.slack.transport import SlackTransport
from bot.platforms.slack.workspaces import SlackAddress, Workspace, create_web_client
from bot.presentation.progress import indicate_progress
from bot.wording import Translator
from engine.common.background_tasks import BackgroundTasks
from engine.storage.document_store import Json
from engine.turns.events import Refusal
from engine.turns.message import HOST_PLAYER, Message, Player

log = logging.getLogger(__name__)

# Slack counts an event as a failed delivery unless it is acknowledged within 3 s.
ACK_TIMEOUT_SECONDS = 2.5
POSSIBLE_QUESTION_EMOJI_NAME = "grey_question"

_MATCH_ALL = re.compile(".*")
_USER_MESSAGE_SUBTYPES = (None, "thread_broadcast", "file_share")


class _WorkspaceAuthorizer(AsyncAuthorize):
    def __init__(self, workspaces: Mapping[str, Workspace]) -> None:
        self._workspaces = workspaces

    async def __call__(self, *, team_id: str | None, **kwargs: Any) -> AuthorizeResult | None:
        workspace = self._workspaces.get(team_id or "")
        if workspace is None:
            log.warning(
                "SLACK_BOT_TOKEN contains no token for the workspace %s. Add one after a comma.", team_id
            )
            return None
        return AuthorizeResult(
            enterprise_id=kwargs.get("enterprise_id"),
            team_id=team_id,
            bot_token=workspace.client.token,
            bot_id=workspace.bot_id,
            bot_user_id=workspace.bot_user_id,
        )


class SlackEventHandler:
    def __init__(self, app: App, workspaces: Mapping[str, Workspace], api_url: str) -> None:
        self._app = app
        self._workspaces = workspaces
        self.transport = SlackTransport(workspaces, self._get_translator)
        self._progress_indicator = SlackProgressIndicator()
        self._interaction_handler = SlackInteractionHandler(app, workspaces, self.transport)
        self.background_tasks = BackgroundTasks()
        self._thread_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.bolt = AsyncApp(
            name="echoes",
            client=create_web_client(None, api_url),
            authorize=_WorkspaceAuthorizer(workspaces),  # type: ignore[arg-type]
            logger=_create_bolt_logger(),
            process_before_response=True,
            request_verification_enabled=False,
        )
        self.bolt.event("message")(self._handle_message)
        # Slack retries any event that no listener acknowledges, such as a mention's second copy.
        self.bolt.event(re.compile("(?!message$).*"))(_acknowledge_event)
        self.bolt.command(_MATCH_ALL)(self._handle_slash_command)
        self.bolt.action(_MATCH_ALL)(self._handle_click)
        self.bolt.view("form")(self._handle_form)

    def _get_translator(self, thread: str) -> Translator:
        return self._app.dispatcher.get_cached_translator(Message(id="", thread=thread, sender=HOST_PLAYER))

    async def _handle_message(self, event: Json, context: AsyncBoltContext) -> None:
        """Bolt acknowledges the event when this returns: at the commit or at the timeout.

        Until then, Slack redelivers it after a crash.
        """
        task = self.background_tasks.start_task(
            self._process_event(self._workspaces[context.team_id or ""], event)
        )
        await asyncio.wait([task], timeout=ACK_TIMEOUT_SECONDS)

    async def _process_event(self, workspace: Workspace, event: Json) -> None:
        host = self._app.host
        if deleted_ts := _get_deleted_ts(event):
            thread = SlackAddress(workspace.id, event["channel"], deleted_ts).thread
            if (
                host.get_game_language(thread)
                or event.get("previous_message", {}).get("user") == workspace.bot_user_id
            ):
                if "deleted_ts" in event:
                    self.transport.mark_deleted(thread)
                await host.close_game(thread)
            return
        if event.get("bot_id") or event.get("subtype") not in _USER_MESSAGE_SUBTYPES:
            return
        address = SlackAddress(workspace.id, event["channel"], event.get("thread_ts", ""))
        expects_reply = address.is_direct or f"<@{workspace.bot_user_id}" in event.get("text", "")
        # Another process may have started the game, so any thread under a bot message may contain one.
        addressed = expects_reply or event.get("parent_user_id") == workspace.bot_user_id
        if not (addressed or host.get_game_language(address.thread)):
            return
        text = render.unescape_text(event.get("text", ""), workspace.bot_user_id)
        translate = self._get_translator(address.thread)
        show_indicator = partial(
            self._progress_indicator.show_indicator, workspace, event, translate("progress.message")
        )
        async with indicate_progress(show_indicator):
            # The lock preserves message order despite the variable latency of `fetch_user`.
            async with self._thread_locks.setdefault(address.thread, asyncio.Lock()):
                user = await workspace.fetch_user(event["user"])
                message = Message(
                    id=event["ts"],
                    thread=address.thread,
                    sender=user.player,
                    text=text,
                    addressed=addressed,
                    language=user.language,
                )
                subcommand = self._app.commands.find_typed_subcommand(text)
                if subcommand and subcommand.needs_admin_status:
                    # If Slack cannot confirm the status, the command runs without it.
                    with suppress(*REQUEST_ERRORS):
                        user = await workspace.fetch_user(event["user"], bypass_cache=True)
                        message = await self._interaction_handler.add_admin_status(message, workspace, user)
                if subcommand and subcommand.needs_mentions:
                    message = replace(message, mentions=await _fetch_mentions(workspace, event["text"]))
                dispatch_task = self.background_tasks.start_task(
                    self._app.dispatcher.dispatch_message(
                        message, replace(address.channel_context, expects_reply=expects_reply)
                    )
                )
            result = await dispatch_task
        if result.turn_result.is_possible_question:
            try:
                await workspace.client.reactions_add(
                    channel=event["channel"], timestamp=event["ts"], name=POSSIBLE_QUESTION_EMOJI_NAME
                )
            except REQUEST_ERRORS as error:
                log.warning("Could not add a reaction to a possible question: %s", describe_error(error))

    async def _handle_slash_command(self, ack: AsyncAck, command: Json, context: AsyncBoltContext) -> None:
        await ack()
        workspace = self._workspaces[context.team_id or ""]
        address = SlackAddress(workspace.id, command["channel_id"])
        # References keep their ids here: admin commands parse user and channel ids from them.
        text = render.unescape_text(
            re.sub(r"\|[^|<>]*>", ">", command.get("text", "")), workspace.bot_user_id
        )
        command_id, arguments = self._app.commands.parse_slash_command(f"{command['command']} {text}") or (
            "",
            {},
        )
        interaction = SlackInteraction(
            address.thread, command["user_id"], command_id, None, command["response_url"]
        )
        self.background_tasks.start_task(
            self._interaction_handler.handle_interaction(interaction, command["trigger_id"], arguments)
        )

    async def _handle_click(self, ack: AsyncAck, body: Json, action: Json, context: AsyncBoltContext) -> None:
        await ack()
        thread_ts = body["container"].get("thread_ts") or body.get("message", {}).get("thread_ts", "")
        address = SlackAddress(context.team_id or "", body["channel"]["id"], thread_ts)
        try:
            command, game, arguments = self._app.commands.decode_button_id(action.get("value", ""))
        except Refusal:
            return
        interaction = SlackInteraction(
            address.thread, body["user"]["id"], command.id, game, body.get("response_url")
        )
        self.background_tasks.start_task(
            self._interaction_handler.handle_interaction(interaction, body["trigger_id"], arguments)
        )

    async def _handle_form(self, ack: AsyncAck, view: Json) -> None:
        await ack()
        interaction = SlackInteraction(**json.loads(view["private_metadata"]))
        fields = {name: block["value"] for name, block in view["state"]["values"].items()}
        files = [file for field in fields.values() for file in field.get("files") or ()]
        arguments = {name: field.get("value") or "" for name, field in fields.items()}
        self.background_tasks.start_task(
            self._interaction_handler.run_command(
                interaction, view["id"], interaction.hidden_arguments | arguments, files[0] if files else None
            )
        )


def _create_bolt_logger() -> logging.Logger:
    """Return a logger at level ERROR, to hide Bolt's expected warning that SLACK_BOT_TOKEN is unused."""
    logger = logging.getLogger("slack_bolt")
    logger.setLevel(logging.ERROR)
    return logger


async def _acknowledge_event() -> None:
    return


async def _fetch_mentions(workspace: Workspace, text: str) -> tuple[Player, ...]:
    """Return the users that the raw `text` mentions, except the bot."""
    user_ids = set(re.findall(r"<@([^|<>]+)", text)) - {workspace.bot_user_id}
    return tuple([(await workspace.fetch_user(user_id)).player for user_id in sorted(user_ids)])


def _get_deleted_ts(event: Json) -> str | None:
    """Return the deleted message's `ts`, or None. Slack reports one with replies as a tombstone edit."""
    changed_message = event.get("message", {})
    return event.get("deleted_ts") or (
        changed_message["ts"] if changed_message.get("subtype") == "tombstone" else None
    )
