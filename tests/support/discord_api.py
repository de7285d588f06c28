"""A mock of the Discord REST routes that login and command registration use, on loopback."""

import json
from contextlib import asynccontextmanager

import discord
from aiohttp import web
from aiohttp.test_utils import RawTestServer

BOT_TOKEN = "loopback-token"
_MESSAGE_CONTENT_FLAG = 1 << 19
_USER = {"id": "1", "username": "Echoes", "discriminator": "0", "avatar": None}
_APPLICATION = {
    "id": "42",
    "owner": _USER,
    "name": "",
    "description": "",
    "icon": None,
    "verify_key": "",
    "flags": _MESSAGE_CONTENT_FLAG,
    "bot_public": True,
    "bot_require_code_grant": False,
}


async def _handle_request(request):
    body = [] if "commands" in request.path else _USER if "users" in request.path else _APPLICATION
    status = 200 if request.headers["Authorization"] == f"Bot {BOT_TOKEN}" else 401
    return web.Response(body=json.dumps(body).encode(), status=status, content_type="application/json")


@asynccontextmanager
async def run_discord_api(monkeypatch):
    """Point discord.py at a server that accepts only `BOT_TOKEN`."""
    async with RawTestServer(_handle_request, host="127.0.0.1") as server:
        monkeypatch.setattr(discord.http.Route, "BASE", str(server.make_url("/api")))
        yield
