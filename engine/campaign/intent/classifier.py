"""Classifies a typed message as one of the legal actions, without a chat model."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from engine.campaign.action import Action
from engine.campaign.context import CampaignContext
from engine.campaign.intent.features import Features, IntentFeatureExtractor
from engine.campaign.intent.scoring import (
    IntentFeatures,
    IntentPrediction,
    load_bundled_weights,
    needs_nli_rerank,
    select_intent,
)
from engine.common.errors import EchoesError
from engine.inference.cache import VectorCache
from engine.inference.nli import NliModel
from engine.inference.vector_index import FaultTolerantEmbedder
from engine.models import Embedder, Vectors
from engine.text.normalization import Language, normalize_for_matching

# The entailment and contradiction columns of (entailment, neutral, contradiction).
_NLI_COLUMNS = [0, 2]


@dataclass(frozen=True, slots=True)
class NliScores:
    # The highest probability that the text entails a hypothesis.
    entailment: float
    # The lowest probability that it contradicts one.
    contradiction: float


class IntentClassifier:
    def __init__(self, embedder: Embedder | None, nli_model: NliModel | None) -> None:
        """`embedder` and `nli_model` must be the embedded models, to which the weights are fitted."""
        self._has_embedder = embedder is not None
        self._embedder = FaultTolerantEmbedder(embedder)
        self._nli_model = nli_model
        self._vector_cache = VectorCache()

    async def predict_intent(
        self, context: CampaignContext, legal_actions: Sequence[Action]
    ) -> IntentPrediction:
        if exact_matches := [
            action
            for action in legal_actions
            if normalize_for_matching(action.label) == normalize_for_matching(context.typed_text)
        ]:
            return IntentPrediction(exact_matches, is_confident=True)
        weight_sets = load_bundled_weights()
        intent_features = await self.extract_features(context, legal_actions)
        has_embedding = intent_features.masked_embedding is not None
        weights = (
            weight_sets.with_embedding[context.turn.table.language]
            if has_embedding
            else weight_sets.without_embedding
        )
        if context.turn.route == "action":
            if self._nli_model and weights.rerank_weights and needs_nli_rerank(intent_features, weights):
                with suppress(EchoesError):
                    intent_features = await self.rerank_with_nli(context.typed_text, intent_features)
            return select_intent(intent_features, weights)
        # A slash command supplied the verb, so only the target remains to be resolved.
        named_features = {
            action: features
            for action, features in intent_features.features_by_action.items()
            if _has_named_targets(action, features)
        }
        return (
            select_intent(replace(intent_features, features_by_action=named_features), weights)
            if named_features
            else IntentPrediction(legal_actions)
        )

    async def extract_features(
        self, context: CampaignContext, legal_actions: Sequence[Action]
    ) -> IntentFeatures:
        extractor = IntentFeatureExtractor(context, legal_actions)
        vectors = (
            await self._embed_texts(extractor, context.turn.table.language) if self._has_embedder else {}
        )
        hypotheses = extractor.select_hypotheses(vectors) if vectors else {}
        return IntentFeatures(
            extractor.extract_features(vectors),
            vectors.get(extractor.masked_text),
            extractor.illegal_verb,
            hypotheses,
        )

    async def rerank_with_nli(self, typed_text: str, intent_features: IntentFeatures) -> IntentFeatures:
        assert self._nli_model
        pairs = [
            (typed_text, hypothesis)
            for hypotheses in intent_features.hypotheses.values()
            for hypothesis in hypotheses
        ]
        rows = (await self._nli_model.predict_entailment(pairs))[:, _NLI_COLUMNS]
        nli_scores = rows.reshape(len(intent_features.hypotheses), -1).tolist()
        # The constant 1.0 is a bias feature for options relative to other kinds of action.
        scores_by_action = {
            action: [*scores, 1.0]
            for action, scores in zip(intent_features.hypotheses, nli_scores, strict=True)
        }
        return replace(intent_features, nli_scores=scores_by_action)

    async def predict_nli_scores(self, text: str, hypotheses: Sequence[str]) -> NliScores | None:
        """Return None if the NLI model is unavailable."""
        if self._nli_model is None:
            return None
        try:
            rows = await self._nli_model.predict_entailment([(text, hypothesis) for hypothesis in hypotheses])
        except EchoesError:
            return None
        entailments, contradictions = np.exp(rows[:, _NLI_COLUMNS]).T
        return NliScores(float(entailments.max()), float(contradictions.min()))

    async def embed_text(self, text: str, language: Language) -> Vectors | None:
        """Return None if the embedder is unavailable."""
        return next(iter(await self._embedder.embed_texts([text], language)), None)

    async def find_nearest_text(self, text: str, candidates: Sequence[str], language: Language) -> int | None:
        """Return the index of the candidate that is most similar to `text`, or None without an embedder."""
        vectors = await self._embedder.embed_texts([text, *candidates], language)
        return int(np.argmax(np.array(vectors[1:]) @ vectors[0])) if vectors else None

    async def _embed_texts(self, extractor: IntentFeatureExtractor, language: Language) -> dict[str, Vectors]:
        return await self._vector_cache.get_or_compute(
            sorted(extractor.collect_reference_texts()),
            language,
            self._embedder.embed_texts,
            # Players' texts are not cached.
            transient_inputs=extractor.list_query_texts(),
        )


def _has_named_targets(action: Action, features: Features) -> bool:
    lacks_subject = action.verb == "topic" and "authored: subject" not in features
    return (
        bool(action.name_groups)
        and not lacks_subject
        and not any(name.endswith("unnamed") for name in features)
    )
