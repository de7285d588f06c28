"""Slack workspaces, their users and thread addresses, and token verification."""

import logging
from dataclasses import dataclass, field
from typing import Any

import aiohttp
from cachetools import TTLCache
from slack_sdk.errors import SlackApiError
from slack_sdk.http_retry import HttpResponse
from slack_sdk.http_retry.builtin_async_handlers import AsyncRateLimitErrorRetryHandler
from slack_sdk.web.async_client import AsyncWebClient

from bot.dispatcher import ChannelContext
from bot.platforms.slack.errors import REQUEST_ERRORS, describe_error, is_transient
from bot.wording import parse_locale_language
from engine.common.errors import EchoesError
from engine.storage.document_store import Json
from engine.text.normalization import Language
from engine.turns.message import Player

log = logging.getLogger(__name__)

PLATFORM = "slack"


@dataclass(frozen=True, slots=True)
class SlackUser:
    player: Player
    is_admin: bool
    language: Language


@dataclass(frozen=True, slots=True)
class SlackAddress:
    team: str
    channel: str
    # The `ts` of the thread's root message. Empty for the channel itself.
    thread_ts: str = ""

    @classmethod
    def from_thread(cls, thread: str) -> SlackAddress:
        _, team, location = thread.split(":", 2)
        channel, _, thread_ts = location.partition("-")
        return cls(team, channel, thread_ts)

    @property
    def thread(self) -> str:
        return f"{PLATFORM}:{self.team}:{self.channel}" + (f"-{self.thread_ts}" if self.thread_ts else "")

    @property
    def is_direct(self) -> bool:
        return self.channel.startswith("D")

    @property
    def channel_context(self) -> ChannelContext:
        return (
            ChannelContext()
            if self.is_direct
            else ChannelContext(channel_id=self.channel, needs_thread=not self.thread_ts)
        )


@dataclass(frozen=True, slots=True)
class Workspace:
    id: str
    name: str
    url: str
    bot_id: str
    bot_user_id: str
    scopes: list[str]
    client: AsyncWebClient
    _user_cache: TTLCache[str, SlackUser] = field(default_factory=lambda: TTLCache(10_000, 600))

    async def fetch_user(self, user_id: str, *, bypass_cache: bool = False) -> SlackUser:
        """Return the user's details, or a non-admin named `user_id` if users.info fails.

        `bypass_cache` is for authorization checks. With it, a transient failure raises.
        """
        if not bypass_cache and (cached := self._user_cache.get(user_id)):
            return cached
        try:
            user = (await self.client.users_info(user=user_id, include_locale=True))["user"]
        except REQUEST_ERRORS as error:
            if bypass_cache and is_transient(error):
                raise
            log.warning("users.info failed in workspace %s: %s", self.id, describe_error(error))
            if is_transient(error):
                return self._parse_user(user_id, {})
            user = {}
        slack_user = self._user_cache[user_id] = self._parse_user(user_id, user)
        return slack_user

    def _parse_user(self, user_id: str, user: Json) -> SlackUser:
        name = user.get("profile", {}).get("display_name") or user.get("real_name") or user.get("name")
        # On Enterprise Grid, `team_id` may be absent or name another of the user's workspaces.
        team_ids = (user.get("team_id"), *(user.get("enterprise_user") or {}).get("teams", ()))
        return SlackUser(
            player=Player(id=f"{PLATFORM}:{user_id}", name=name or user_id),
            # For an external user, `is_admin` and `is_owner` refer to their own workspace.
            is_admin=self.id in team_ids and bool(user.get("is_admin") or user.get("is_owner")),
            language=parse_locale_language(user.get("locale", "")),
        )

    async def is_in_group(self, user_id: str, group_id: str) -> bool:
        try:
            return user_id in (await self.client.usergroups_users_list(usergroup=group_id))["users"]
        except SlackApiError as error:
            log.warning(
                "usergroups.users.list failed for group %s (%s). The app needs the scope usergroups:read.",
                group_id,
                error.response.get("error"),
            )
            return False

    async def open_direct_channel(self, user_id: str) -> str:
        return str((await self.client.conversations_open(users=user_id))["channel"]["id"])


class _RateLimitRetryHandler(AsyncRateLimitErrorRetryHandler):
    """Also retries `rate_limited`, which chat.postMessage can return with HTTP 200."""

    async def _can_retry_async(self, *, response: HttpResponse | None = None, **context: Any) -> bool:
        if response and (response.body or {}).get("error") == "rate_limited":
            return True
        return await super()._can_retry_async(response=response, **context)


def create_web_client(token: str | None, api_url: str) -> AsyncWebClient:
    # The SDK's own retry of broken connections could post a message twice, so only rate limits are retried.
    return AsyncWebClient(token, base_url=api_url, retry_handlers=[_RateLimitRetryHandler(max_retry_count=3)])


async def verify_bot_token(token: str, api_url: str) -> Workspace:
    client = create_web_client(token, api_url)
    try:
        identity = await client.auth_test()
    except SlackApiError as error:
        raise EchoesError(
            f"Slack rejected SLACK_BOT_TOKEN ({error.response.get('error')}). "
            "Copy the Bot User OAuth Token (xoxb-) from the app's OAuth & Permissions page."
        ) from None
    except (aiohttp.ClientError, OSError, ValueError) as error:
        raise EchoesError(f"Cannot reach Slack ({type(error).__name__}). Check the network.") from None
    scopes = identity.headers.get("x-oauth-scopes", "").replace(",", " ").split()
    return Workspace(
        identity["team_id"],
        identity["team"],
        identity["url"],
        identity.get("bot_id", ""),
        identity["user_id"],
        scopes,
        client,
    )


async def verify_app_token(token: str, api_url: str) -> None:
    try:
        await create_web_client(None, api_url).apps_connections_open(app_token=token)
    except SlackApiError as error:
        raise EchoesError(
            f"Slack rejected SLACK_APP_TOKEN ({error.response.get('error')}). "
            "Make an app-level token (xapp-) with connections:write on the app's Basic Information page."
        ) from None
