"""Classifies the kind of idea in a message, with a linear model over its n-grams and its embedding."""

import math
from collections.abc import Collection
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import Literal, get_args

from pydantic import BaseModel

from engine.campaign.action import TACTIC_VERBS
from engine.campaign.content.world import CampaignTranslator
from engine.campaign.context import CampaignContext
from engine.campaign.parsing.utterance import Utterance, list_cues
from engine.inference.linear_model import LinearModel, compute_softmax
from engine.models import Vectors
from engine.privacy.name_redaction import compile_name_pattern
from engine.text.normalization import Language

# "harmless" and "risky" are feats, which no tactic covers. A "mention" negates, proposes or discusses an
# idea. "none" is any other message.
IdeaKind = Literal[
    "persuade", "haggle", "intimidate", "deceive", "steal", "sneak", "assist", "parley",
    "harmless", "risky", "split_party", "mention", "none",
]  # fmt: skip
IDEA_KINDS: tuple[IdeaKind, ...] = get_args(IdeaKind)
# `benchmarks/training/idea_classifier.py` writes it.
WEIGHTS_FILE = "idea_kinds.json"

# The Euclidean norm of a message's n-gram values.
_NGRAM_NORM = 2.0


class IdeaWeights(BaseModel):
    """Each list has one weight for each of `IDEA_KINDS`."""

    feature_weights: dict[str, list[float]]
    # One list for each dimension of the embedding.
    embedding_weights: list[list[float]] = []


class IdeaWeightSets(BaseModel):
    without_embedding: IdeaWeights
    with_embedding: dict[Language, IdeaWeights]


def mask_names(context: CampaignContext, text: str) -> str:
    """Replace the sender's names in `text` with "I" and the other characters' with "him"."""

    def replace_names(source: str, names: Collection[str], cue_key: str) -> str:
        return compile_name_pattern(names).sub(list_cues(context.translate, cue_key)[0], source)

    other_names = {
        name
        for character_id in context.present_ids
        if character_id != context.hero.id
        for name in context.list_names(character_id)
    }
    masked_text = replace_names(text, other_names, "anyone")
    return replace_names(masked_text, context.list_names(context.hero.id), "first_person")


def extract_idea_features(masked_text: str, translate: CampaignTranslator) -> dict[str, float]:
    """Return the tactics' cues, and n-grams that are scaled so that length favours no kind."""
    utterance = Utterance.from_text(masked_text, translate, (), TACTIC_VERBS)
    ngrams = {
        *utterance.tokens,
        *map(" ".join, pairwise(["^", *utterance.tokens, "$"])),
        *(f"<{mark}>" for mark in "*,?" if mark in masked_text),
    }
    return {
        "<bias>": 1,
        **{f"<cue {verb}>": 1 for verb in utterance.cues},
        **dict.fromkeys(ngrams, _NGRAM_NORM / math.sqrt(len(ngrams))),
    }


def predict_idea_kinds(
    context: CampaignContext, masked_text: str, embedding: Vectors | None
) -> dict[IdeaKind, float]:
    weight_sets, language = _load_weights(), context.turn.table.language
    weights = weight_sets.without_embedding if embedding is None else weight_sets.with_embedding[language]
    model = LinearModel(weights.feature_weights, weights.embedding_weights)
    logits = model.compute_logits(extract_idea_features(masked_text, context.translate), embedding)
    return dict(zip(IDEA_KINDS, compute_softmax(logits), strict=True))


@cache
def _load_weights() -> IdeaWeightSets:
    return IdeaWeightSets.model_validate_json((files(__package__) / WEIGHTS_FILE).read_bytes())
