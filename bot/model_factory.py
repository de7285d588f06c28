"""Builds the models, the knowledge bases and the judge, which games and the command line share."""

import asyncio
from functools import cached_property, partial
from typing import Self

from adapters.chat.registry import ModelRegistry
from adapters.knowledge.graph import GraphRagBackend, GraphRagProvider
from adapters.knowledge.lightrag import LightRagBackend
from adapters.knowledge.minirag import MiniRagBackend
from adapters.onnx.models import EmbeddedModels
from bot.plugins import load_hooks
from bot.settings import Settings
from engine.common.background_tasks import BackgroundTasks
from engine.knowledge.builtin import BuiltinKnowledgeProvider
from engine.knowledge.service import KnowledgeService
from engine.models import Embedder
from engine.puzzle.judge.cascade import CascadeJudge
from engine.puzzle.judge.parsing.lexicon import load_lexicon
from engine.puzzle.judge.ports import PuzzleJudge
from engine.puzzle.judge.verdict.judge import RulingJudge
from engine.servers.usage import TokenUsageRepository


class ModelFactory:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.embedded = (
            EmbeddedModels(settings.models_dir, settings.data_dir) if settings.embedded_judge else None
        )
        self._preload_tasks = BackgroundTasks()
        self.chat = ModelRegistry(
            {role: settings.get_model_settings(role) for role in settings.roles},
            settings.get_model_settings(None),
            settings.get_embedding_settings(),
        )
        # Set by the app. Commands that open no store have no daily budget.
        self.usage_repository: TokenUsageRepository | None = None
        self.knowledge = KnowledgeService(settings.knowledge)
        self.knowledge.register("builtin", lambda: BuiltinKnowledgeProvider(self.embedder))
        for name, graph_type in (("lightrag", LightRagBackend), ("minirag", MiniRagBackend)):
            self.knowledge.register(name, partial(self._create_graph_provider, name, graph_type))
        for register in load_hooks(settings, "register"):
            register(self)

    @cached_property
    def embedder(self) -> Embedder | None:
        """The embedder for knowledge and memory. The judge always uses the model it was calibrated on."""
        return (
            self.chat.get_embedder(self._settings.embedding_model)
            if self._settings.embedding_model
            else self.embedded
        )

    @cached_property
    def judge(self) -> PuzzleJudge:
        embedded = self.embedded
        return CascadeJudge(
            claim_judge=RulingJudge(embedded, embedded) if embedded else None,
            nli_model=embedded,
            embedder=embedded,
            chat=self.chat.for_role("judge"),
            strictness=self._settings.strictness,
            retrieve_passages=self.knowledge.retrieve_judge_passages,
            preload_tasks=self._preload_tasks,
        )

    def _create_graph_provider(self, name: str, graph_type: type[GraphRagBackend]) -> GraphRagProvider:
        return GraphRagProvider(
            graph_type,
            self._settings.data_dir / "knowledge" / name,
            self.chat.for_role("author"),
            self.embedder,
            self._settings.embedding_model or "embedded",
            self.usage_repository,
        )

    async def preload_embedded_models(self, *languages: str) -> None:
        """Load the lexicon and the embedded models for `languages`, so that no turn has to wait for them."""
        for language in languages:
            # Messages are parsed even when the embedded judge is off.
            await asyncio.to_thread(load_lexicon, language)
            if self.embedded:
                await self.embedded.preload_models(language)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        await self._preload_tasks.cancel_tasks()
        await self.knowledge.close()
        await self.chat.close()
        if self.embedded:
            await self.embedded.close()
