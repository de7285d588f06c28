import pytest

from bot.model_factory import ModelFactory
from bot.settings import load_settings
from engine.puzzle.judge.cascade import CascadeJudge
from engine.puzzle.judge.verdict.judge import RulingJudge


@pytest.fixture(scope="session")
def judge(embedded_models):
    """Return a judge that uses the real embedded models and no chat model."""
    return CascadeJudge(
        claim_judge=RulingJudge(embedded_models, embedded_models),
        nli_model=embedded_models,
        embedder=embedded_models,
        chat=None,
    )


@pytest.fixture
async def chat_client(model_server):
    """Yield the real chat client, connected to `model_server`."""
    async with ModelFactory(load_settings()) as models:
        yield models.chat.for_role("judge")
