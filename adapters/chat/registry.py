"""Model back ends by name, and the model that each role uses."""

from collections.abc import Mapping
from contextlib import suppress

from adapters.chat.backends import AzureBackend, ModelBackend, OllamaBackend, OpenAiBackend
from adapters.chat.client import ChatClient, EmbeddingClient
from adapters.chat.settings import ModelSettings
from engine.common.errors import EchoesError
from engine.models import FailureKind, ModelFailed

# Loaded at start-up. The judge is last, so that it is not evicted if the server cannot hold them all.
_PRELOADED_ROLES = ("narrator", "host", "judge")


class ModelRegistry:
    def __init__(
        self,
        roles: Mapping[str, ModelSettings],
        default_settings: ModelSettings,
        embedding_settings: ModelSettings,
    ) -> None:
        self._roles = roles
        self._default_settings = default_settings
        self._embedding_settings = embedding_settings
        self._backends: dict[str, ModelBackend] = {
            "ollama": OllamaBackend(),
            "openai": OpenAiBackend(),
            "azure": AzureBackend(),
        }
        self._clients: dict[ModelSettings, ChatClient] = {}
        self._embedders: dict[str, EmbeddingClient] = {}

    def register(self, name: str, backend: ModelBackend) -> None:
        self._backends[name] = backend

    def for_role(self, role: str) -> ChatClient | None:
        settings = self._roles.get(role, self._default_settings)
        if settings.model in (None, "none"):
            return None
        if settings not in self._clients:
            self._clients[settings] = ChatClient(self._get_backend(settings), settings)
        return self._clients[settings]

    def get_last_failure(self, role: str) -> FailureKind | None:
        client = self._clients.get(self._roles.get(role, self._default_settings))
        return client.last_failure if client else None

    def get_embedder(self, model: str) -> EmbeddingClient:
        if model not in self._embedders:
            settings = (
                self._embedding_settings
                if model == self._embedding_settings.model
                else self._default_settings.with_model(model)
            )
            self._embedders[model] = EmbeddingClient(self._get_backend(settings), settings)
        return self._embedders[model]

    async def load_models(self) -> None:
        """Have a local server load the models that games use, one at a time."""
        for client in (*self._embedders.values(), *map(self.for_role, _PRELOADED_ROLES)):
            if client:
                # The loader logs a timeout, and the next call starts another load.
                with suppress(ModelFailed):
                    await client.load_model()

    async def close(self) -> None:
        for client in (*self._clients.values(), *self._embedders.values()):
            await client.close()

    def _get_backend(self, settings: ModelSettings) -> ModelBackend:
        if settings.backend not in self._backends or not settings.name:
            forms = ", ".join(f"{name}:NAME" for name in self._backends)
            raise EchoesError(
                f"The model '{settings.model}' is not one of: {forms}."
                " Check ECHOES_MODEL, ECHOES_EMBEDDING_MODEL and `roles` in models.yaml."
            )
        return self._backends[settings.backend]
