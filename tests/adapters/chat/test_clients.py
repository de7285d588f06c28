"""The real vendors' clients against a scripted server."""

import os

import numpy as np
import pytest

from bot.model_factory import ModelFactory
from bot.settings import load_settings
from engine.common.errors import EchoesError
from engine.inference.output_filter import sanitize_prose
from engine.models import ModelFailed, Prompt, TokenBudget
from engine.text.normalization import estimate_tokens
from tests.support.chat import PROMPT, VerdictResponse, create_client
from tests.support.model_server import FILTERED, HANG, HttpErrorReply


async def test_a_structured_answer_is_validated_metered_and_capped(backend, model_server):
    model_server.replies.append('<think>{"verdict": false}</think>```json\n{"verdict": true}\n```')
    budget = TokenBudget()
    assert await create_client().ask(PROMPT, VerdictResponse, budget) == VerdictResponse(verdict=True)
    assert (budget.calls, budget.tokens) == (1, 100)
    (request_body,) = model_server.requests
    output_limits = {
        "ollama": request_body.get("options"),
        "openai": request_body.get("max_tokens"),
        "azure": request_body.get("max_completion_tokens"),
    }
    assert output_limits[backend] == ({"num_ctx": 8192, "num_predict": 400} if backend == "ollama" else 2400)
    assert "verdict" in str(request_body.get("format") or request_body["response_format"])


async def test_a_stream_omits_reasoning(backend, model_server):
    model_server.replies.append("<think>the brother did it</think>The door opens. Come in.")
    budget = TokenBudget()
    chunks = [chunk async for chunk in create_client().stream(PROMPT, budget)]
    assert "".join(chunks) == "The door opens. Come in."
    assert len(chunks) > 1
    assert budget.tokens == 100


@pytest.mark.parametrize(
    ("reply", "failure"),
    [
        (HANG, "timeout"),
        (HttpErrorReply(429), "busy"),
        (HttpErrorReply(500), "unreachable"),
        (HttpErrorReply(400, "content_filter"), "refused"),
        (HttpErrorReply(401, "bad key key-for-tests"), "unreachable"),
        ("I would rather not.", "junk"),
        ({"verdict": "perhaps"}, "junk"),
    ],
)
async def test_each_failure_is_classified_and_not_retried(backend, model_server, reply, failure):
    os.environ["ECHOES_CALLS__DEADLINE_SECONDS"] = "1" if reply is HANG else "60"
    model_server.replies.append(reply)
    with pytest.raises(ModelFailed) as exception_info:
        await create_client().ask(PROMPT, VerdictResponse, TokenBudget())
    assert exception_info.value.failure == failure
    assert "key-for-tests" not in str(exception_info.value)
    assert len(model_server.requests) <= 1


async def test_a_filtered_answer_is_a_refusal(model_server):
    os.environ["ECHOES_MODEL"] = "openai:scripted"
    model_server.replies.append(FILTERED)
    with pytest.raises(ModelFailed) as exception_info:
        await create_client().ask(PROMPT, VerdictResponse, TokenBudget())
    assert exception_info.value.failure == "refused"


async def test_a_prompt_stays_in_budget_by_dropping_its_oldest_context(model_server):
    os.environ["ECHOES_CALLS__CONTEXT_TOKENS"] = "1000"
    model_server.default_reply = {"verdict": True}
    context = [f"Turn {number} happened." for number in range(2000)]
    await create_client().ask(Prompt("The rules.", "Well?", context), VerdictResponse, TokenBudget())
    (prompt,) = model_server.prompts
    assert estimate_tokens(prompt) <= 600
    assert prompt.startswith("The rules.")
    assert prompt.endswith("Turn 1999 happened.\nWell?")


async def test_a_call_that_could_exceed_the_allowance_is_not_made(model_server):
    with pytest.raises(ModelFailed, match="budget"):
        await create_client().ask(PROMPT, VerdictResponse, TokenBudget(allowance=300))
    assert model_server.requests == []


async def test_embeddings_are_normalized(backend, model_server):
    os.environ["ECHOES_EMBEDDING_MODEL"] = f"{backend}:embedder"
    vectors = await ModelFactory(load_settings()).embedder.embed(["a red lamp", "the sea"])
    assert np.linalg.norm(vectors, axis=1) == pytest.approx([1, 1])


def test_a_role_on_another_backend_does_not_inherit_the_url_or_key(isolated_environment):
    os.environ.update(
        ECHOES_MODEL="openai:a", ECHOES_MODEL_URL="http://127.0.0.1:9", ECHOES_MODEL_KEY="secret-key"
    )
    (isolated_environment / "config/models.yaml").write_text(
        "roles: {host: {model: 'ollama:b'}, player: {model: none}}"
    )
    settings = load_settings()
    assert (settings.get_model_settings("host").model_url, settings.get_model_settings("host").model_key) == (
        None,
        None,
    )
    assert ModelFactory(settings).chat.for_role("player") is None


@pytest.mark.parametrize(
    ("name", "expected_advice"),
    [("gpt-4o", "ollama:NAME"), ("openai:x", "OPENAI_API_KEY"), ("azure:x", "endpoint")],
)
def test_a_misconfigured_model_raises_an_error_that_names_the_fix(
    isolated_environment, name, expected_advice
):
    os.environ["ECHOES_MODEL"] = name
    with pytest.raises(EchoesError, match=expected_advice):
        create_client()


@pytest.mark.parametrize(
    ("model_output", "expected"),
    [
        ('{\n  "mood": "grim",\n  "items": [\n    "a",\n  ]\n}\nThe tide turns.', "The tide turns."),
        ('```json\n{"a": 1}\n```\nThe **tide** turns. And th', "The tide turns."),
        ('"Run," she says.', '"Run," she says.'),
        ("I'm sorry, but I can't continue.", ""),
        ("潮水退了。然", "潮水退了。"),
    ],
)
def test_only_whole_sentences_of_prose_are_shown(model_output, expected):
    assert sanitize_prose(model_output) == expected
