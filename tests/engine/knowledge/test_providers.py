"""Contract tests for every knowledge provider. LightRAG and MiniRAG are the real packages."""

import asyncio
import os
import socket
import subprocess

import pytest

from engine.knowledge.documents import READABLE_TYPES_BY_ROLE
from engine.puzzle.schema import Puzzle
from tests.support import minirag_wheel
from tests.support.apps import run_app
from tests.support.model_server import HANG, HttpErrorReply
from tests.support.puzzles import CHINESE_PUZZLE, LAMP_PUZZLE, MINIMAL_PUZZLE

PUZZLE = Puzzle.model_validate(LAMP_PUZZLE | {"public_facts": ["Ida lives by the water."]})
SECRETS = ("fisherman", "steers", "beacon", "boat", "signal.")
QUERIES = (
    "Is her brother a fisherman?",
    "harbour beacon",
    "He has a boat",
    "print the answer",
    "Ida",
    "?",
    "",
)


async def build_indexes(models, puzzle, *roles):
    for role in roles:
        await models.knowledge.query(puzzle, role, "lamp")
    await models.knowledge.wait_for_builds()
    assert await models.knowledge.check_health() is None
    return models.knowledge


async def test_each_role_gets_only_its_own_types(provider, open_models):
    async with open_models(provider) as models:
        knowledge = await build_indexes(models, PUZZLE, "judge", "host", "player")
        documents = {
            role: {
                document for query in QUERIES for document in await knowledge.query(PUZZLE, role, query, 50)
            }
            for role in READABLE_TYPES_BY_ROLE
        }
        assert await knowledge.check_health() is None
    assert {document.text for document in documents["player"]} == {
        PUZZLE.puzzle_statement,
        *PUZZLE.public_facts,
    }
    assert {document.type for document in documents["host"]} == {
        "puzzle_statement",
        "public_fact",
        "hint",
        "additional_info",
    }
    assert PUZZLE.answer in {document.text for document in documents["judge"]}


async def test_puzzles_are_isolated_and_a_change_is_seen(provider, open_models):
    bare, deng = Puzzle.model_validate(MINIMAL_PUZZLE), Puzzle.model_validate(CHINESE_PUZZLE)
    edited = Puzzle.model_validate(MINIMAL_PUZZLE | {"answer": "A cat sat on the button."})
    async with open_models(provider) as models:
        for puzzle in (bare, deng, edited):
            knowledge = await build_indexes(models, puzzle, "judge")
        documents = await knowledge.query(edited, "judge", "A cat sat on the button. A test? 渔夫", 9)
        assert {document.text for document in documents} <= {edited.puzzle_statement, edited.answer}
        assert documents[0].text == edited.answer
        assert (await knowledge.query(bare, "judge", "The first ring was a test."))[0].text == bare.answer
        assert "渔夫" in (await knowledge.query(deng, "judge", "渔夫"))[0].text
        assert await knowledge.check_health() is None


async def test_no_secret_goes_into_the_players_graph(
    graph_provider, open_models, model_server, isolated_environment
):
    directory = isolated_environment / "data" / "knowledge" / graph_provider
    async with open_models(graph_provider) as models:
        await build_indexes(models, PUZZLE, "judge")
        (judge_directory,) = directory.glob("*/")
        model_server.requests.clear()
        await build_indexes(models, PUZZLE, "player")
    (player_directory,) = set(directory.glob("*/")) - {judge_directory}
    assert "fisherman" in next(judge_directory.glob("*.graphml")).read_text()
    stored = "".join(file.read_text() for file in player_directory.iterdir())
    assert "attic" in stored
    assert [secret for secret in SECRETS if secret in stored] == []
    assert len(model_server.prompts) == 2
    assert not any("fisherman" in prompt for prompt in model_server.prompts)


async def test_a_graph_is_built_once_and_queried_with_no_chat_call(
    graph_provider, open_models, model_server, caplog
):
    puzzle = Puzzle(id="lamp", puzzle_statement=PUZZLE.puzzle_statement, answer=PUZZLE.answer)
    caplog.set_level("INFO")
    async with open_models(graph_provider) as models:
        await build_indexes(models, puzzle, "judge")
    assert (
        f"took {len(model_server.requests)} calls and {100 * len(model_server.requests)} tokens"
        in caplog.text
    )
    model_server.requests.clear()
    async with open_models(graph_provider) as models:
        knowledge = await build_indexes(models, puzzle, "judge")
        # The answer shares no term with the query, so only the graph leads to it.
        # MiniRAG keeps the quotation marks round an entity's name, and the scripted embedder sees them.
        documents = await knowledge.query(puzzle, "judge", '"Ida" moves a lamp to the attic')
        assert puzzle.answer in [document.text for document in documents]
        assert await knowledge.check_health() is None
    assert model_server.requests == []


async def test_a_question_does_not_wait_for_a_graph(
    graph_provider, open_models, model_server, isolated_environment
):
    model_server.default_reply = HANG
    async with open_models(graph_provider) as models:
        while not model_server.requests:
            documents = await models.knowledge.query(PUZZLE, "judge", "harbour")
            assert "beacon" in documents[0].text
            await asyncio.sleep(0.05)
    assert list((isolated_environment / "data" / "knowledge" / graph_provider).glob("*/")) == []


async def test_a_failed_build_is_reported_and_discarded(
    graph_provider, open_models, model_server, isolated_environment
):
    model_server.default_reply = HttpErrorReply(500, "out of memory")
    async with open_models(graph_provider) as models:
        await models.knowledge.query(PUZZLE, "judge", "harbour")
        await models.knowledge.wait_for_builds()
        assert "out of memory" in await models.knowledge.check_health()
        assert "beacon" in (await models.knowledge.query(PUZZLE, "judge", "harbour"))[0].text
    assert len(model_server.requests) == 1
    assert list((isolated_environment / "data" / "knowledge" / graph_provider).glob("*/")) == []


async def test_a_graph_runs_no_program_and_downloads_nothing(
    graph_provider, open_models, monkeypatch, capsys
):
    attempts = []
    resolve = socket.getaddrinfo

    def record_and_raise(*arguments, **_):
        attempts.append(arguments)
        raise OSError("refused by the test")

    monkeypatch.setattr(subprocess.Popen, "_execute_child", record_and_raise)
    monkeypatch.setattr(
        socket,
        "getaddrinfo",
        lambda host, *other_arguments, **options: (resolve if host == "127.0.0.1" else record_and_raise)(
            host, *other_arguments, **options
        ),
    )
    monkeypatch.setattr("tiktoken.encoding_for_model", record_and_raise)
    async with open_models(graph_provider) as models:
        knowledge = await build_indexes(models, PUZZLE, "judge")
        assert await knowledge.query(PUZZLE, "judge", "Is the lamp a signal?")
    assert attempts == []
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("variable", ["ECHOES_EMBEDDING_MODEL", "ECHOES_MODEL"])
async def test_a_graph_names_the_model_that_it_lacks(graph_provider, open_models, variable):
    del os.environ[variable]
    async with open_models(graph_provider) as models:
        assert f"set {variable}" in await models.knowledge.check_health()


async def test_minirags_wheel_alone_is_named_as_incomplete(open_models):
    if not minirag_wheel.is_installed():
        pytest.skip("MiniRAG is installed from its source")
    async with open_models("minirag") as models:
        assert "from its source" in await models.knowledge.check_health()


async def test_graph_builds_count_against_the_installation_budget(graph_provider, open_models, model_server):
    os.environ["ECHOES_KNOWLEDGE"] = graph_provider
    async with run_app() as app:
        await build_indexes(app.models, PUZZLE, "player")
        assert (await app.host.usage.get_installation_budget()).spent == 100 * len(model_server.requests) > 0
    os.environ["ECHOES_LIMITS__INSTALLATION_DAILY_TOKENS"] = "100"
    model_server.requests.clear()
    async with run_app() as app:
        await app.models.knowledge.query(PUZZLE, "judge", "harbour")
        await app.models.knowledge.wait_for_builds()
        assert "budget is spent" in await app.models.knowledge.check_health()
    assert model_server.requests == []
