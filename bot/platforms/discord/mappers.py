"""Maps Discord channels, users and permissions to engine types."""

from typing import Any

import discord

from bot.dispatcher import ChannelContext
from engine.turns.message import Message, Player

PLATFORM = "discord"

_BASE_PERMISSIONS = ("view_channel", "embed_links", "attach_files")
THREAD_PLAY_PERMISSIONS = (*_BASE_PERMISSIONS, "send_messages_in_threads")
THREAD_CREATE_PERMISSIONS = (*THREAD_PLAY_PERMISSIONS, "create_public_threads")
# Also for chat that has no threads, such as a voice channel's.
CHANNEL_POST_PERMISSIONS = (*_BASE_PERMISSIONS, "send_messages")
ALL_PERMISSIONS = discord.Permissions(
    **dict.fromkeys((*THREAD_CREATE_PERMISSIONS, *CHANNEL_POST_PERMISSIONS), True),
    read_message_history=True,
    add_reactions=True,
)


def build_thread_id(guild_id: int | None, channel_id: int) -> str:
    """Return the engine's thread id. Each direct message has its own server id, to isolate users' data."""
    return f"{PLATFORM}:{guild_id or f'dm-{channel_id}'}:{channel_id}"


def parse_channel_id(thread: str) -> int:
    return int(thread.rpartition(":")[2])


def build_player(user: discord.User | discord.Member) -> Player:
    return Player(id=f"{PLATFORM}:{user.id}", name=user.display_name)


def build_message(
    sender: discord.User | discord.Member,
    guild_id: int | None,
    channel_id: int,
    *,
    manages_server: bool,
    **fields: Any,
) -> Message:
    return Message(
        thread=build_thread_id(guild_id, channel_id),
        sender=build_player(sender),
        manages_server=manages_server,
        roles=tuple(str(role.id) for role in sender.roles) if isinstance(sender, discord.Member) else (),
        **fields,
    )


def list_missing_permissions(permissions: discord.Permissions, required: tuple[str, ...]) -> tuple[str, ...]:
    """Return the `required` permissions absent from `permissions`, as labelled in Discord's settings."""
    missing_names = (name for name in required if not getattr(permissions, name))
    return tuple(name.replace("_", " ").title().replace(" In ", " in ") for name in missing_names)


def _get_attachment_permissions(channel: object) -> discord.Permissions:
    """Return Embed Links and Attach Files as the bot's roles and the overwrites grant them.

    Computed permissions omit both where Send Messages is denied, though they still apply in threads.
    """
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    if not isinstance(parent, discord.abc.GuildChannel):
        return discord.Permissions.none()
    # Unlike its overrides, the base method applies no implicit denials.
    granted = discord.abc.GuildChannel.permissions_for(parent, parent.guild.me)
    return granted & discord.Permissions(embed_links=True, attach_files=True)


def build_channel_context(channel: object, permissions: discord.Permissions) -> ChannelContext:
    """Return the context of `channel`, given the bot's `permissions` in it."""
    if not (permissions.embed_links and permissions.attach_files):
        permissions = permissions | _get_attachment_permissions(channel)
    if isinstance(channel, discord.Thread):
        required = (*THREAD_PLAY_PERMISSIONS, "manage_threads") if channel.locked else THREAD_PLAY_PERMISSIONS
        return ChannelContext(
            channel_id=str(channel.parent_id),
            missing_permissions=list_missing_permissions(permissions, required),
        )
    if isinstance(channel, discord.TextChannel):
        return ChannelContext(
            channel_id=str(channel.id),
            needs_thread=True,
            missing_permissions=list_missing_permissions(permissions, THREAD_CREATE_PERMISSIONS),
        )
    if isinstance(channel, discord.abc.GuildChannel):
        return ChannelContext(
            channel_id=str(channel.id),
            missing_permissions=list_missing_permissions(permissions, CHANNEL_POST_PERMISSIONS),
        )
    return ChannelContext()
