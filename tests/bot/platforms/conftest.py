import pytest

from tests.support.platforms import DiscordDriver, SlackDriver, TerminalDriver


@pytest.fixture
async def discord_driver(isolated_environment):
    async with DiscordDriver() as driver:
        yield driver


@pytest.fixture
async def slack_driver(isolated_environment, monkeypatch):
    async with SlackDriver(monkeypatch, teams=("T1", "T2")) as driver:
        yield driver
    assert not driver.slack.mention_texts
    assert not {"invalid_blocks", "msg_too_long", "invalid_arguments"} & set(driver.slack.error_codes)


@pytest.fixture
async def terminal_driver(isolated_environment):
    async with TerminalDriver() as driver:
        yield driver


@pytest.fixture(params=["discord_driver", "slack_driver", "terminal_driver"])
def driver(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(params=["discord_driver", "slack_driver"])
def platform_driver(request):
    return request.getfixturevalue(request.param)
