"""HTTPS_PROXY, with the proxy and the services on loopback."""

import json
import os
from base64 import b64encode

import aiohttp
import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from bot.platforms.discord import connection
from engine.common.errors import EchoesError
from tests.support.discord_api import BOT_TOKEN, run_discord_api
from tests.support.platforms import SlackDriver
from tests.support.puzzles import LAMP_PUZZLE


@pytest.fixture
async def proxy(isolated_environment):
    """A forward proxy that records its requests, and forwards only to loopback."""
    requests = []

    async def forward_request(request):
        assert request.url.host == "127.0.0.1"
        requests.append(request)
        headers = {
            name: request.headers[name]
            for name in ("Authorization", "Content-Type")
            if name in request.headers
        }
        async with aiohttp.request(
            request.method, request.url, headers=headers, data=await request.read()
        ) as response:
            return web.Response(
                body=await response.read(), status=response.status, content_type=response.content_type
            )

    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        del os.environ[name]
    async with RawTestServer(forward_request, host="127.0.0.1") as server:
        server.requests = requests
        yield server


@pytest.fixture
async def discord_api(monkeypatch):
    async with run_discord_api(monkeypatch):
        yield


@pytest.mark.parametrize(
    ("variable", "template"),
    [("HTTPS_PROXY", "http://127.0.0.1:{}"), ("https_proxy", "127.0.0.1:{}")],
)
async def test_discord_requests_use_the_proxy(app, proxy, discord_api, monkeypatch, variable, template):
    async def skip_gateway(client):
        return

    os.environ[variable] = template.format(proxy.port)
    bot = await connection.verify_bot_token(BOT_TOKEN)
    assert proxy.requests[0].path == "/api/users/@me"
    monkeypatch.setattr(discord.AutoShardedClient, "connect", skip_gateway)
    async with connection.open_connection(app, BOT_TOKEN, bot):
        assert proxy.requests[-1].path == "/api/applications/42/commands"


async def test_proxy_credentials_are_sent(proxy, discord_api):
    os.environ["HTTPS_PROXY"] = f"http://ann:secret@127.0.0.1:{proxy.port}"
    await connection.verify_bot_token(BOT_TOKEN)
    assert proxy.requests[0].headers["Proxy-Authorization"] == f"Basic {b64encode(b'ann:secret').decode()}"


async def test_no_proxy_excludes_discord(proxy, discord_api):
    os.environ.update(HTTPS_PROXY=f"http://127.0.0.1:{proxy.port}", NO_PROXY="localhost,.discord.com")
    assert (await connection.verify_bot_token(BOT_TOKEN)).name == "Echoes"
    assert proxy.requests == []


@pytest.mark.parametrize("template", ["socks5://127.0.0.1:{}", "http://127.0.0.1:port{}"])
async def test_an_invalid_proxy_url_names_the_variable(proxy, discord_api, template):
    os.environ["HTTPS_PROXY"] = template.format(proxy.port)
    with pytest.raises(EchoesError, match="HTTPS_PROXY"):
        await connection.verify_bot_token(BOT_TOKEN)


async def test_slack_file_downloads_use_the_proxy(proxy, monkeypatch):
    async with SlackDriver(monkeypatch) as driver:
        # The SDK sets this from HTTPS_PROXY. The test proxy cannot forward Socket Mode's WebSocket.
        driver._event_handler._workspaces["T1"].client.proxy = f"http://127.0.0.1:{proxy.port}"
        content = json.dumps(LAMP_PUZZLE | {"id": "uploaded", "title": "Uploaded"}).encode()
        await driver.upload_file("boss", "mine.json", content)
        assert "Uploaded" in await driver.run_command("ann", "/soup start uploaded")
    assert "/files/mine.json" in [request.path for request in proxy.requests]
