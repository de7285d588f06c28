"""LightRAG. Its `lightrag.llm` modules and its database storages run pip on import, so none is used."""

from collections.abc import Sequence

from adapters.knowledge.graph import (
    CHUNK_CHARACTERS,
    CharacterTokenizer,
    GraphRagBackend,
    GraphRagConfig,
    silence_logger,
)
from engine.common.errors import EchoesError

# LightRAG rejects a shorter query.
_MIN_QUERY_CHARACTERS = 3


class LightRagBackend(GraphRagBackend):
    modules = ("lightrag.lightrag",)
    install_instructions = "Install the extra: `uv sync --extra lightrag`."

    def __init__(self, config: GraphRagConfig) -> None:
        from lightrag import LightRAG
        from lightrag.utils import EmbeddingFunc, Tokenizer

        silence_logger("lightrag")
        silence_logger("nano-vectordb")
        self._rag = LightRAG(
            working_dir=str(config.directory.parent),
            # Instances with the same workspace share documents, even in different directories.
            workspace=config.directory.name,
            tokenizer=Tokenizer("characters", CharacterTokenizer()),
            chunk_token_size=CHUNK_CHARACTERS,
            llm_model_func=config.complete,
            llm_model_max_async=1,
            embedding_func=EmbeddingFunc(embedding_dim=config.dimensions, func=config.embed),
            entity_extract_max_gleaning=0,
            enable_llm_cache=False,
            addon_params={"language": config.language},
        )

    async def open(self, new_texts: Sequence[str]) -> None:
        await self._rag.initialize_storages()
        if new_texts:
            await self._rag.ainsert(list(new_texts))
            if (await self._rag.get_processing_status()).get("processed") != len(new_texts):
                raise EchoesError("LightRAG failed to index some documents. See the log for the cause.")

    async def retrieve_chunks(self, text: str, limit: int) -> Sequence[str]:
        from lightrag import QueryParam

        if len(text.strip()) < _MIN_QUERY_CHARACTERS:
            return []
        # Without keywords it would ask the chat model for some.
        options = QueryParam(
            mode="mix", ll_keywords=[text], hl_keywords=[text], chunk_top_k=limit, enable_rerank=False
        )
        response = await self._rag.aquery_data(text, options)
        return [chunk["content"] for chunk in response.get("data", {}).get("chunks", ())]

    async def close(self) -> None:
        await self._rag.finalize_storages()
        # Each wrapped function has worker tasks, which outlive the storages.
        for function in (self._rag.embedding_func.func, *self._rag.role_llm_funcs.values()):
            await function.shutdown(graceful=False)
