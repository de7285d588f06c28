import asyncio
import os
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.model_factory import ModelFactory
from bot.settings import load_settings
from engine.knowledge.builtin import LexicalKnowledgeIndex
from engine.knowledge.documents import Corpus
from engine.knowledge.service import KnowledgeService
from engine.models import TokenBudget
from engine.puzzle.judge.ports import JudgeRequest
from engine.puzzle.schema import Puzzle
from tests.support.chat import make_llm_verdict
from tests.support.faults import block_forever
from tests.support.puzzles import LAMP_PUZZLE

PUZZLE = Puzzle.model_validate(LAMP_PUZZLE)
line_strategy = st.text("abc 渔夫", min_size=1, max_size=20).filter(str.strip)


class FakeKnowledgeProvider:
    """A fake provider whose `build` returns the provider itself as the index."""

    wait_seconds = 5

    def __init__(self, search=None, build_error=None):
        self.built_corpora, self.close_count, self.injected_error = [], 0, build_error
        self._search = search

    async def check(self):
        pass

    async def build(self, corpus):
        self.built_corpora.append(corpus)
        if self.injected_error:
            raise self.injected_error
        return self

    async def search(self, text, limit):
        return await (self._search or LexicalKnowledgeIndex(self.built_corpora[-1]).search)(text, limit)

    async def close(self):
        self.close_count += 1


def make_knowledge_service(provider):
    knowledge = KnowledgeService("scripted")
    knowledge.register("scripted", lambda: provider)
    return knowledge


@given(answer=line_strategy, note=line_strategy, fact=line_strategy, hint=line_strategy, ruling=line_strategy)
def test_the_player_corpus_is_independent_of_secret_fields(answer, note, fact, hint, ruling):
    secrets = {
        "answer": answer,
        "additional_info": [note],
        "facts": [{"id": "f", "text": fact, "hints": [hint]}],
        "hints": [hint],
        "rulings": {"yes": [ruling]},
    }
    other = Puzzle.model_validate(LAMP_PUZZLE | secrets)
    assert Corpus.from_puzzle(other, "player") == Corpus.from_puzzle(PUZZLE, "player")
    assert Corpus.from_puzzle(other, "judge").key != Corpus.from_puzzle(PUZZLE, "judge").key


async def test_concurrent_first_queries_share_one_build():
    provider = FakeKnowledgeProvider()
    knowledge = make_knowledge_service(provider)
    results = await asyncio.gather(*(knowledge.query(PUZZLE, "host", "boat", 1) for _ in range(5)))
    assert {documents[0].text for documents in results} == {"He has a boat."}
    assert len(provider.built_corpora) == 1


async def test_the_least_recently_used_base_is_closed(monkeypatch):
    monkeypatch.setattr("engine.knowledge.service.MAX_OPEN_KNOWLEDGE_BASES", 2)
    provider = FakeKnowledgeProvider()
    knowledge = make_knowledge_service(provider)
    for role in ("player", "host", "player", "judge", "player"):
        await knowledge.query(PUZZLE, role, "lamp")
    assert (len(provider.built_corpora), provider.close_count) == (3, 1)
    await knowledge.close()
    assert provider.close_count == 3


async def raise_search_error(text, limit):
    raise KeyError(PUZZLE.answer)


async def return_invalid_index(text, limit):
    return [-1]


@pytest.mark.parametrize(
    "provider",
    [
        FakeKnowledgeProvider(build_error=OSError(PUZZLE.answer)),
        FakeKnowledgeProvider(raise_search_error),
        FakeKnowledgeProvider(block_forever),
        FakeKnowledgeProvider(return_invalid_index),
    ],
)
async def test_an_unhealthy_provider_falls_back_and_is_reported_once(provider, monkeypatch, caplog):
    monkeypatch.setattr("engine.knowledge.service.SEARCH_TIMEOUT_SECONDS", 0.01)
    knowledge = make_knowledge_service(provider)
    for role in ("host", "judge", "host"):
        assert (await knowledge.query(PUZZLE, role, "a boat?", 1))[0].text == "He has a boat."
    health = await knowledge.check_health()
    assert "'scripted' is not working" in health
    assert "fisherman" not in health
    assert [record.getMessage() for record in caplog.records] == [health]
    assert len(provider.built_corpora) == 2


async def test_a_failed_provider_is_retried_after_the_delay(monkeypatch):
    monkeypatch.setattr("engine.knowledge.service.RETRY_SECONDS", 0)
    provider = FakeKnowledgeProvider(return_invalid_index, build_error=OSError())
    knowledge = make_knowledge_service(provider)
    await knowledge.query(PUZZLE, "host", "boat")
    provider.injected_error = provider._search = None
    await knowledge.query(PUZZLE, "host", "boat")
    assert len(provider.built_corpora) == 2
    assert await knowledge.check_health() is None


@pytest.mark.parametrize(
    ("name", "expected_advice"), [("lightrag", "--extra lightrag"), ("litrag", "try 'lightrag'")]
)
async def test_a_missing_provider_names_the_fix_and_search_falls_back(
    open_models, monkeypatch, name, expected_advice
):
    monkeypatch.setitem(sys.modules, "lightrag.lightrag", None)
    async with open_models(name) as models:
        assert expected_advice in await models.knowledge.check_health()
        assert (await models.knowledge.query(PUZZLE, "player", "anything"))[0].text == PUZZLE.puzzle_statement


async def test_a_plugin_adds_a_provider(open_models, isolated_environment, monkeypatch):
    (isolated_environment / "last_first.py").write_text(
        "class LastFirst:\n"
        "    wait_seconds = 5\n"
        "    async def build(self, corpus): self.size = len(corpus.documents); return self\n"
        "    async def search(self, text, limit): return [self.size - 1]\n"
        "    async def close(self): pass\n"
        "def register(models): models.knowledge.register('last', LastFirst)\n"
    )
    monkeypatch.syspath_prepend(isolated_environment)
    os.environ["ECHOES_PLUGINS"] = '["last_first"]'
    async with open_models("last") as models:
        assert await models.knowledge.retrieve_judge_passages(PUZZLE, "lamp") == [
            "Ida is tall. -> irrelevant"
        ]


async def test_the_judge_gets_passages_in_its_one_call(open_models, model_server):
    model_server.default_reply = make_llm_verdict(verdict="no")
    async with open_models("builtin") as models:
        judge_result = await models.judge.judge_question(
            JudgeRequest(PUZZLE, "Does the dark make her afraid?", TokenBudget())
        )
    assert judge_result.verdict == "no"
    (prompt,) = model_server.prompts
    assert "Ida is afraid of the dark. -> no" in prompt


async def test_the_embedded_model_provides_semantic_search(isolated_environment):
    async with ModelFactory(load_settings()) as models:
        (document,) = await models.knowledge.query(PUZZLE, "judge", "Was anybody killed?", 1)
    assert document.text == "Someone died. -> no"
