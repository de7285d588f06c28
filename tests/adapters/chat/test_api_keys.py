"""Which key each server receives. Vendors' URLs are only resolved: nothing connects to them."""

import asyncio
import os

import pytest
from dotenv import dotenv_values
from typer.testing import CliRunner

from adapters.chat.endpoints import VENDORS, resolve_endpoint
from bot.cli import app as cli
from bot.model_factory import ModelFactory
from bot.settings import load_settings
from engine.common.errors import EchoesError
from engine.models import ModelFailed
from tests.support.chat import ask_question, collect_stream, create_client
from tests.support.model_server import ModelServer, RedirectReply

VENDOR_VARIABLES = {
    "OPENAI_API_KEY": "vendor-openai",
    "OPENAI_ADMIN_KEY": "vendor-admin",
    "OPENAI_CUSTOM_HEADERS": "Authorization: Bearer vendor-header",
    "AZURE_OPENAI_API_KEY": "vendor-azure",
    "AZURE_OPENAI_AD_TOKEN": "vendor-entra",
    "OLLAMA_API_KEY": "vendor-ollama",
}


@pytest.fixture(autouse=True)
def vendor_keys(isolated_environment):
    os.environ.update(VENDOR_VARIABLES)


def resolve_key(role="judge"):
    settings = load_settings().get_model_settings(role)
    return resolve_endpoint(settings, VENDORS[settings.backend]).key.get_secret_value()


async def call_every_route(server):
    server.default_reply = {"verdict": True}
    os.environ["ECHOES_EMBEDDING_MODEL"] = os.environ["ECHOES_MODEL"]
    await ask_question()
    await collect_stream()
    await ModelFactory(load_settings()).embedder.embed(["a red lamp"])
    assert len(server.received_headers) >= 3


@pytest.mark.parametrize(
    ("backend_name", "url_variable"),
    [
        ("openai", "ECHOES_MODEL_URL"),
        ("openai", "OPENAI_BASE_URL"),
        ("openai", "OPENAI_API_BASE"),
        ("ollama", "ECHOES_MODEL_URL"),
        ("ollama", "OLLAMA_HOST"),
    ],
)
async def test_another_server_receives_no_vendor_key(model_server, backend_name, url_variable):
    del os.environ["ECHOES_MODEL_URL"]
    os.environ.update({"ECHOES_MODEL": f"{backend_name}:scripted", url_variable: model_server.url})
    await call_every_route(model_server)
    assert "vendor-" not in str(model_server.received_headers)


@pytest.mark.parametrize("api_version", ["", "2024-10-21"])
async def test_another_server_receives_the_model_key(backend, model_server, api_version):
    os.environ["ECHOES_CALLS__AZURE_API_VERSION"] = api_version
    model_server.required_key = "key-for-tests"
    await call_every_route(model_server)
    assert "vendor-" not in str(model_server.received_headers)


@pytest.mark.parametrize(
    ("backend_name", "url", "expected_key"),
    [
        ("openai", "", "vendor-openai"),
        ("openai", "https://API.OpenAI.com:443/v1/", "vendor-openai"),
        ("openai", "https://eu.api.openai.com/v1", "vendor-openai"),
        ("openai", "https://mine.openai.azure.com/openai/v1/", "vendor-azure"),
        ("azure", "https://mine.cognitiveservices.azure.com/", "vendor-azure"),
        ("ollama", "https://ollama.com", "vendor-ollama"),
        ("ollama", "", "none"),
        ("ollama", "ollama.com", "none"),
        ("ollama", "https://notollama.com", "none"),
        ("openai", "http://api.openai.com/v1", "none"),
        ("openai", "https://api.openai.com.gateway.example/v1", "none"),
        ("openai", "https://api.openai.com@gateway.example/v1", "none"),
        ("openai", "https://gateway.example/api.openai.com/v1", "none"),
    ],
)
def test_a_vendor_key_is_selected_only_for_its_own_https_hosts(backend_name, url, expected_key):
    os.environ.update(ECHOES_MODEL=f"{backend_name}:any", ECHOES_MODEL_URL=url)
    assert resolve_key() == expected_key


@pytest.mark.parametrize(
    "url", ["localhost:8000/v1", "https://", "https://gateway.example:port", "http://[::1"]
)
def test_a_malformed_url_names_its_variable(url):
    os.environ.update(ECHOES_MODEL="openai:any", ECHOES_MODEL_URL=url)
    with pytest.raises(EchoesError, match="ECHOES_MODEL_URL must be a URL"):
        create_client()


async def test_a_server_that_needs_a_key_gets_the_upgrade_step(model_server):
    os.environ["ECHOES_MODEL"] = "openai:scripted"
    model_server.required_key = "vendor-openai"
    with pytest.raises(ModelFailed, match=r"OPENAI_API_KEY is sent only .* rename it to ECHOES_MODEL_KEY"):
        await ask_question()
    os.environ["ECHOES_MODEL_KEY"] = os.environ.pop("OPENAI_API_KEY")
    model_server.replies.append({"verdict": True})
    assert (await ask_question()).verdict


def test_an_azure_gateway_gets_the_upgrade_step_before_any_request(model_server):
    os.environ["ECHOES_MODEL"] = "azure:scripted"
    with pytest.raises(EchoesError, match=r"AZURE_OPENAI_API_KEY is sent only .* to ECHOES_MODEL_KEY"):
        create_client()


async def test_a_role_inherits_the_model_key_only_on_the_same_server(model_server):
    async with ModelServer() as role_server:
        role_server.required_key = "role-key"
        os.environ.update(
            ECHOES_MODEL="openai:scripted",
            ECHOES_MODEL_KEY="shared-key",
            ECHOES_ROLES__HOST__MODEL_URL=role_server.url,
            ECHOES_ROLES__NARRATOR__MODEL_URL=f"{model_server.url}/other/v1",
        )
        assert resolve_key("narrator") == "shared-key"
        with pytest.raises(ModelFailed, match="Set ECHOES_ROLES__HOST__MODEL_KEY"):
            await collect_stream(create_client("host"))
        os.environ["ECHOES_ROLES__HOST__MODEL_KEY"] = "role-key"
        assert await collect_stream(create_client("host")) == ["Very well."]
    assert "shared-key" not in str(role_server.received_headers)
    assert "vendor-" not in str(role_server.received_headers)


@pytest.mark.parametrize(
    ("backend_name", "url_variable"),
    [
        ("openai", "ECHOES_EMBEDDING_MODEL_URL"),
        ("ollama", "ECHOES_EMBEDDING_MODEL_URL"),
        ("openai", "OPENAI_BASE_URL"),
        ("azure", "AZURE_OPENAI_ENDPOINT"),
    ],
)
async def test_an_embedding_model_on_another_server_has_its_own_key(model_server, backend_name, url_variable):
    async with ModelServer() as embedding_server:
        embedding_server.required_key = "embedding-key"
        os.environ.update(ECHOES_MODEL_KEY="shared-key", ECHOES_EMBEDDING_MODEL=f"{backend_name}:embedder")
        os.environ[url_variable] = embedding_server.url
        with pytest.raises(EchoesError, match="rename it to ECHOES_EMBEDDING_MODEL_KEY"):
            await ModelFactory(load_settings()).embedder.embed(["a red lamp"])
        os.environ["ECHOES_EMBEDDING_MODEL_KEY"] = "embedding-key"
        assert len(await ModelFactory(load_settings()).embedder.embed(["a red lamp"])) == 1
    assert "shared-key" not in str(embedding_server.received_headers)
    assert "vendor-" not in str(embedding_server.received_headers)
    assert resolve_key() == "shared-key"
    assert "embedding-key" in load_settings().get_secrets()


@pytest.mark.parametrize("prefix", ["ECHOES_EMBEDDING_", "ECHOES_ROLES__JUDGE__"])
@pytest.mark.parametrize("url", ["", "gateway"])
def test_a_missing_or_malformed_endpoint_names_the_variable_of_its_model(model_server, prefix, url):
    os.environ.update({f"{prefix}MODEL": "azure:any", f"{prefix}MODEL_URL": url})
    models = ModelFactory(load_settings())
    with pytest.raises(EchoesError, match=f"{prefix}MODEL_URL"):
        models.chat.for_role("judge")
        models.chat.get_embedder("azure:any")


@pytest.mark.parametrize("api_version", ["", "2024-10-21"])
async def test_a_redirect_to_another_origin_drops_the_key(backend, model_server, api_version):
    os.environ["ECHOES_CALLS__AZURE_API_VERSION"] = api_version
    async with ModelServer() as redirect_target:
        model_server.replies.append(RedirectReply(redirect_target.url))
        assert await collect_stream() == ["Very well."]
    assert "key-for-tests" in str(model_server.received_headers)
    assert "key-for-tests" not in str(redirect_target.received_headers)


@pytest.mark.parametrize(
    ("answers", "expected_keys"),
    [
        (["openai", "any", "", "typed-key"], {"OPENAI_API_KEY": "typed-key"}),
        (["openai", "any", "https://gateway.example/v1", "typed-key"], {"ECHOES_MODEL_KEY": "typed-key"}),
        (["openai", "any", "gateway", "https://gateway.example/v1", ""], {}),
        (
            ["azure", "any", "https://mine.openai.azure.com", "typed-key"],
            {"AZURE_OPENAI_API_KEY": "typed-key"},
        ),
        (["ollama", "any", "https://ollama.com", "typed-key"], {"OLLAMA_API_KEY": "typed-key"}),
        (["ollama", "any", ""], {}),
        (["openai", "any", "https://previous.example/v1", ""], {"ECHOES_MODEL_KEY": "previous-key"}),
    ],
)
async def test_setup_saves_a_key_under_the_variable_for_its_server(
    isolated_environment, answers, expected_keys
):
    (isolated_environment / ".env").write_text(
        "ECHOES_MODEL=openai:old\nECHOES_MODEL_URL=https://previous.example/v1\nECHOES_MODEL_KEY=previous-key\n"
    )
    stdin_text = "\n".join(["n", "n", "y", *answers, ""])
    result = await asyncio.to_thread(CliRunner().invoke, cli, ["setup"], input=stdin_text)
    assert result.exit_code == 0, result.output
    saved = dotenv_values(isolated_environment / ".env")
    assert {name: value for name, value in saved.items() if name.endswith("_KEY")} == expected_keys
