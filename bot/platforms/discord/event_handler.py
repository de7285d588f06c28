"""Handles Discord gateway events: messages, slash commands, button clicks and form submissions."""

import asyncio
import logging
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

import discord
from discord import app_commands

from bot.app import App
from bot.commands import MAX_UPLOAD_BYTES, Command
from bot.platforms.discord import render
from bot.platforms.discord.mappers import (
    PLATFORM,
    build_channel_context,
    build_message,
    build_player,
    build_thread_id,
    parse_channel_id,
)
from bot.platforms.discord.slash import SlashCommandTranslator, build_groups
from bot.platforms.discord.transport import DiscordTransport
from bot.presentation.progress import indicate_progress
from bot.wording import Translator, parse_locale_language
from engine.common.background_tasks import BackgroundTasks
from engine.turns.cards import Attachment
from engine.turns.events import Refusal
from engine.turns.message import Message, Player

log = logging.getLogger(__name__)

# The typing indicator expires after 10 s, or when the bot posts an earlier turn's reply.
TYPING_REFRESH_SECONDS = 5.0
POSSIBLE_QUESTION_EMOJI = "❔"


def build_client_options(*, message_content: bool) -> dict[str, Any]:
    return {
        "intents": discord.Intents(guilds=True, messages=True, message_content=message_content),
        "allowed_mentions": discord.AllowedMentions.none(),
        "max_messages": None,
    }


class DiscordEventHandler:
    def __init__(self, app: App, client: discord.Client, *, sync_commands: bool = True) -> None:
        self._app = app
        self._client = client
        self._sync_commands = sync_commands
        self._transport = DiscordTransport(client)
        # Interactions in progress. Shutdown waits for their follow-ups before it closes the client.
        self.background_tasks = BackgroundTasks()
        self._typing_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        # `setup_hook` runs once, after login, whereas `on_ready` can fire many times.
        client.event(self.setup_hook)
        for listener in (
            self.on_message,
            self.on_interaction,
            self.on_raw_thread_delete,
            self.on_raw_thread_update,
        ):
            client.event(listener)

    async def setup_hook(self) -> None:
        await self._app.attach_platform(PLATFORM, self._transport)
        tree = app_commands.CommandTree(self._client)
        for group in build_groups(self._app.commands, self._handle_slash_command, self._get_suggestions):
            tree.add_command(group)
        if self._sync_commands:
            await tree.set_translator(SlashCommandTranslator())
            await tree.sync()

    async def on_message(self, discord_message: discord.Message) -> None:
        # Without the Message Content intent, `content` is empty unless it mentions or replies to the bot.
        if discord_message.author.bot or discord_message.is_system() or not discord_message.content:
            return
        guild, channel = discord_message.guild, discord_message.channel
        is_mentioned = self._client.user in discord_message.mentions
        message = build_message(
            discord_message.author,
            guild.id if guild else None,
            channel.id,
            manages_server=isinstance(discord_message.author, discord.Member)
            and discord_message.author.guild_permissions.manage_guild,
            id=str(discord_message.id),
            text=self._extract_text(discord_message),
            # `mentions` also has the author of a message that this one replies to.
            mentions=_convert_users(
                user for user in discord_message.mentions if user.id in discord_message.raw_mentions
            ),
            # Another shard's process may have opened this thread, for the daily puzzle.
            addressed=is_mentioned or guild is None or getattr(channel, "owner_id", None) == guild.me.id,
            language=parse_locale_language(str(guild.preferred_locale)) if guild else None,
        )
        channel_context = build_channel_context(
            channel, channel.permissions_for(guild.me) if guild else discord.Permissions.all()
        )
        expects_reply = guild is None or (is_mentioned and discord_message.reference is None)
        async with indicate_progress(partial(self._show_typing, channel.id)):
            result = await self._app.dispatcher.dispatch_message(
                message, replace(channel_context, expects_reply=expects_reply)
            )
        if result.turn_result.is_possible_question:
            try:
                await discord_message.add_reaction(POSSIBLE_QUESTION_EMOJI)
            except discord.HTTPException as error:
                log.warning("Could not add a reaction to a possible question: %r", error)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Handle a click or form submission. All state is in `custom_id`, so it survives a restart."""
        data: Any = interaction.data
        if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            return
        try:
            command, game, arguments = self._app.commands.decode_button_id(data["custom_id"])
        except Refusal:
            translate = self._app.dispatcher.get_cached_translator(_convert_interaction(interaction))
            await interaction.response.send_message(translate("game.over"), ephemeral=True)
            return
        is_click = interaction.type is discord.InteractionType.component
        if is_click and command.prefill:
            await self._open_prefilled_form(interaction, command, arguments)
        elif is_click and command.form and not arguments:
            await self._open_form(interaction, command, data["custom_id"], {})
        else:
            options = arguments if is_click else arguments | dict(_extract_form_fields(data))
            await self.background_tasks.start_task(self._run_command(interaction, command, options, game))

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        thread = build_thread_id(event.guild_id, event.thread_id)
        if self._app.host.get_game_language(thread):
            await self._app.host.close_game(thread)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        self._app.host.outbox.resume_delivery(build_thread_id(event.guild_id, event.thread_id))

    async def _show_typing(self, channel_id: int) -> None:
        """Runs until cancelled. Queued turns in one channel share one refresh loop."""
        async with self._typing_locks.setdefault(channel_id, asyncio.Lock()):
            while True:
                await self._client.get_partial_messageable(channel_id).typing()
                await asyncio.sleep(TYPING_REFRESH_SECONDS)

    def _extract_text(self, discord_message: discord.Message) -> str:
        names = {
            str(user.id): "" if user == self._client.user else f"@{user.display_name}"
            for user in discord_message.mentions
        }
        # Autocomplete offers the bot's own role under the same name.
        names |= {
            f"&{role.id}": "" if role.is_bot_managed() else f"@{role.name}"
            for role in discord_message.role_mentions
        }
        text = re.sub(r"<@!?(&?\d+)>", lambda match: names.get(match[1], "@someone"), discord_message.content)
        return re.sub(r"<a?(:\w+:)\d+>", r"\1", text).strip()

    async def _handle_slash_command(
        self, interaction: discord.Interaction, command: Command, options: dict[str, Any]
    ) -> None:
        if command.prefill:
            await self._open_prefilled_form(interaction, command, options)
        elif command.form and not options:
            await self._open_form(interaction, command, f"|{command.id}|", {})
        else:
            await self.background_tasks.start_task(self._run_command(interaction, command, options, None))

    async def _get_suggestions(
        self, interaction: discord.Interaction, command: Command, argument: str, query: str
    ) -> Sequence[tuple[str, str]]:
        other_arguments = {
            name: str(value) for name, value in interaction.namespace if value and name != argument
        }
        message = replace(_convert_interaction(interaction), command=command.id, arguments=other_arguments)
        return await self._app.dispatcher.get_suggestions(message, argument, query)

    async def _open_prefilled_form(
        self, interaction: discord.Interaction, command: Command, arguments: dict[str, str]
    ) -> None:
        message = replace(_convert_interaction(interaction), command=command.id, arguments=arguments)
        values = await self._app.dispatcher.get_form_values(message)
        if values is None:
            await self.background_tasks.start_task(self._run_command(interaction, command, arguments, None))
        else:
            custom_id = f"|{command.id}|{values[command.arguments[0].name]}"
            await self._open_form(interaction, command, custom_id, values)

    async def _open_form(
        self, interaction: discord.Interaction, command: Command, custom_id: str, values: Mapping[str, str]
    ) -> None:
        translate = self._app.dispatcher.get_cached_translator(_convert_interaction(interaction))
        await interaction.response.send_modal(render.render_modal(command, custom_id, translate, values))

    async def _run_command(
        self, interaction: discord.Interaction, command: Command, options: dict[str, Any], game: int | None
    ) -> None:
        # Defer before any store or model call: an interaction expires unless acknowledged within 3 s.
        show_thinking = interaction.message is None
        await interaction.response.defer(ephemeral=not command.public, thinking=show_thinking)
        file = next((value for value in options.values() if isinstance(value, discord.Attachment)), None)
        arguments = {name: str(value) for name, value in options.items() if value is not file}
        message = replace(
            _convert_interaction(interaction),
            command=command.id,
            arguments=arguments,
            game=game,
            mentions=_convert_users(
                value for value in options.values() if isinstance(value, discord.User | discord.Member)
            ),
        )
        if file and file.size > MAX_UPLOAD_BYTES:
            translate = self._app.dispatcher.get_cached_translator(message)
            await interaction.followup.send(
                translate("command.upload_too_large", megabytes=MAX_UPLOAD_BYTES // 10**6)
            )
            return
        upload = Attachment(name=file.filename, content=await file.read()) if file else None
        # A deferred click has no loading state of its own.
        show_typing = partial(self._show_typing, parse_channel_id(message.thread))
        async with nullcontext() if show_thinking else indicate_progress(show_typing):
            result = await self._app.dispatcher.dispatch_message(
                message, build_channel_context(interaction.channel, interaction.app_permissions), upload
            )
        if result.opened_thread:
            translate = Translator(result.turn_result.language)
            await interaction.followup.send(
                f"{translate('command.opened')} <#{parse_channel_id(result.opened_thread)}>", ephemeral=True
            )
        for card in result.turn_result.private_cards:
            for page in self._transport.paginate_card(card):
                await interaction.followup.send(
                    **render.build_send_arguments(page), ephemeral=not command.public
                )
        if show_thinking and not (result.opened_thread or result.turn_result.private_cards):
            await interaction.delete_original_response()


def _convert_users(users: Iterable[discord.User | discord.Member]) -> tuple[Player, ...]:
    return tuple(build_player(user) for user in users if not user.bot)


def _convert_interaction(interaction: discord.Interaction) -> Message:
    return build_message(
        interaction.user,
        interaction.guild_id,
        interaction.channel_id or 0,
        manages_server=interaction.guild_id is not None and interaction.permissions.manage_guild,
        id=str(interaction.id),
        origin="interaction",
        language=parse_locale_language(str(interaction.locale)),
    )


def _extract_form_fields(component: Any) -> Iterator[tuple[str, str]]:
    """Yield (custom_id, value) for each input in `component`, recursing into rows and labels."""
    if "value" in component:
        yield component["custom_id"], component["value"] or ""
    for child in component.get("components") or (
        [component["component"]] if "component" in component else ()
    ):
        yield from _extract_form_fields(child)
