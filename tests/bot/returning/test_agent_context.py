"""The host and the AI player read the puzzle through the role-filtered knowledge tools."""

import os

import pytest

from engine.agents.tools import MAX_CONTEXT_FACTS
from engine.knowledge.builtin import BuiltinKnowledgeProvider
from tests.bot.returning.test_ai_player import get_player_prompts, run_autoplay, script_player_moves
from tests.support.puzzles import LAMP_PUZZLE, use_puzzles

PUBLIC_FACTS = [
    *(f"Room {number} is empty." for number in range(MAX_CONTEXT_FACTS)),
    "The curtains are green.",
]
SECRET_WORDS = ("fisherman", "steer", "beacon", "boat", "Who is out", "signal")


class RecordingProvider(BuiltinKnowledgeProvider):
    def __init__(self):
        super().__init__(None)
        self.corpora = []

    async def build(self, corpus):
        self.corpora.append(corpus)
        return await super().build(corpus)


@pytest.fixture
def knowledge_environment(model_server, isolated_environment):
    use_puzzles(isolated_environment, LAMP_PUZZLE | {"public_facts": PUBLIC_FACTS})
    os.environ["ECHOES_KNOWLEDGE"] = "recording"
    script_player_moves(model_server)


@pytest.fixture
def provider(knowledge_environment, app):
    provider = RecordingProvider()
    app.models.knowledge.register("recording", lambda: provider)
    return provider


@pytest.mark.parametrize(
    ("command", "prompt_marker"), [("recap", "You host"), ("invite echo", "You are playing")]
)
async def test_the_prompt_has_the_public_facts_nearest_to_the_questions_and_no_secret(
    provider, model_server, send_message, command, prompt_marker
):
    await send_message("/soup start lamp")
    assert PUBLIC_FACTS[-1] not in model_server.prompts[0]
    await send_message("do the curtains hide a harbour light")
    await send_message(command)

    prompt = [prompt for prompt in model_server.prompts if prompt_marker in prompt][-1]
    assert all(
        text in prompt for text in (LAMP_PUZZLE["puzzle_statement"], PUBLIC_FACTS[0], PUBLIC_FACTS[-1])
    )
    assert not [word for word in SECRET_WORDS for prompt in model_server.prompts if word in prompt]
    assert [corpus.texts for corpus in provider.corpora] == [[LAMP_PUZZLE["puzzle_statement"], *PUBLIC_FACTS]]


async def test_autoplay_has_its_context_when_the_provider_fails(knowledge_environment, model_server, app):
    await run_autoplay(app, moves=1)
    assert "No provider has that name" in await app.models.knowledge.check_health()
    assert LAMP_PUZZLE["puzzle_statement"] in get_player_prompts(model_server)[0]
