"""Specifications of the pinned Hugging Face models."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class ModelFingerprint:
    """The machine-independent checksums of a valid converted model, as `integrity` computes them."""

    graph_checksum: str
    tokenizer_checksum: str
    embeddings_checksum: str
    weights_log_norm: float


@dataclass(frozen=True, slots=True)
class ModelSpec:
    repository: str
    # Pinned, because the judge's coefficients are fitted to these exact weights.
    revision: str
    megabytes: int
    fingerprint: ModelFingerprint
    # If True, `ChineseGlosser` replaces Chinese words with English ones before tokenisation.
    uses_glossing: bool = False
    # If True, the model can attend to cached passages. See `context_attention`.
    reads_context: bool = False
    # A model with the same vocabulary, for one that publishes no tokenizer file.
    tokenizer_source: ModelSpec | None = None


EMBEDDING_MODELS = {
    "en": ModelSpec(
        "sentence-transformers/all-MiniLM-L6-v2",
        "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
        91,
        ModelFingerprint("a517ec25bb02f6f6", "84951aa410076f23", "e9bf16d8c74033d1", 721.543863),
    ),
    "zh": ModelSpec(
        "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
        480,
        ModelFingerprint("4b4058a1dddc067e", "18f4f7a213475cb6", "20ea159176dc4b87", 1442.276010),
    ),
}
# With glossing, it serves Chinese too.
NLI_MODEL = ModelSpec(
    "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli",
    "b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7",
    879,
    ModelFingerprint("8a821c5c9d048522", "54cf1bc27711281a", "3aa368f62277a5d4", 3878.647146),
    uses_glossing=True,
    reads_context=True,
)
RERANKER_MODELS = {
    "en": ModelSpec(
        "cross-encoder/ms-marco-MiniLM-L6-v2",
        "233902d25c440f23af6f7d6e94d2946bac0bee0a",
        91,
        ModelFingerprint("e5af760a545ce315", "4779448eba5c81cf", "e6eeff8c95f5385c", 732.477259),
    ),
    "zh": ModelSpec(
        "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
        "1427fd652930e4ba29e8149678df786c240d8825",
        480,
        ModelFingerprint("77220b0e50fd50c4", "18f4f7a213475cb6", "28015d1bb3e421dc", 1441.087344),
        tokenizer_source=EMBEDDING_MODELS["zh"],
    ),
}
