"""Chat clients built from the settings in the environment."""

from pydantic import BaseModel

from bot.model_factory import ModelFactory
from bot.settings import load_settings
from engine.models import Prompt, TokenBudget

PROMPT = Prompt(fixed="The rules.", request="Well?")


class VerdictResponse(BaseModel):
    verdict: bool


def create_client(role="judge"):
    return ModelFactory(load_settings()).chat.for_role(role)


async def ask_question(client=None, budget=None):
    return await (client or create_client()).ask(PROMPT, VerdictResponse, budget or TokenBudget())


async def collect_stream(client=None, budget=None):
    return [chunk async for chunk in (client or create_client()).stream(PROMPT, budget or TokenBudget())]


def make_llm_verdict(route="question", verdict="yes", facts=(), contradicts=False):
    """Return a `ModelServer` reply to the judge's prompt."""
    return {"route": route, "verdict": verdict, "facts": list(facts), "contradicts": contradicts}
