"""Selects the loot themes that suit an award's giver, monster and place."""

from collections.abc import Sequence

import numpy as np

from engine.campaign.context import CampaignContext
from engine.campaign.inputs import LootThemesInput
from engine.inference.passage_scorer import PassageScorer
from engine.items.rewards import ItemAward, LootSource
from engine.items.rules import Rules, list_loot_themes
from engine.items.rules_schema import LootTheme
from engine.items.types import Anchor
from engine.models import Vectors
from engine.text.normalization import Language, truncate_text

# Minimum cosine similarities. An uncertain match gets the first theme for its anchor, which is generic.
_MIN_PHRASE_SIMILARITY = 0.75
_MIN_CENTROID_SIMILARITY = 0.23
# The nearest centroid's minimum lead over the second nearest.
_MIN_CENTROID_MARGIN = 0.08
_MAX_SOURCE_LENGTH = 300


def build_source(source_id: str, name: str, description: str) -> LootSource:
    return LootSource(id=source_id, text=truncate_text(f"{name}. {description}".strip(), _MAX_SOURCE_LENGTH))


def build_loot_sources(
    context: CampaignContext, giver: str = "", monster_id: str = ""
) -> dict[Anchor, LootSource]:
    """Return the sources of an award at the current place. `giver` is a character ID or a literal name."""
    world = context.world
    place_description = "" if context.state.at_camp else context.place.description
    sources: dict[Anchor, LootSource] = {
        "scene": build_source(context.current_place_id, context.place_name, place_description)
    }
    if character := world.worldbook.characters.get(giver):
        # `backstory` is private, and a reward would disclose it.
        sources["character"] = build_source(
            giver, character.name, character.description or character.personality
        )
    elif giver:
        sources["character"] = build_source(giver, giver, "")
    if monster := world.rules.monsters.get(monster_id):
        sources["encounter"] = build_source(monster_id, monster.name, monster.description)
    return sources


async def select_loot_theme(
    scorer: PassageScorer, rules: Rules, language: Language, anchor: Anchor, source: LootSource
) -> LootTheme | None:
    """Return the theme that lists `source` under `anchor`, or else the one whose `means` are most similar."""
    themes = list_loot_themes(rules, language)
    if listed_theme := next((theme for theme in themes if source.id in theme.sources.get(anchor, ())), None):
        return listed_theme
    candidates = [theme for theme in themes if theme.means.get(anchor)]
    if not candidates:
        return None
    phrases = [phrase for theme in candidates for phrase in theme.means[anchor]]
    vectors = await scorer.embed_texts(phrases, language, [source.text])
    if not vectors:
        return candidates[0]
    phrase_matrices = [np.array([vectors[phrase] for phrase in theme.means[anchor]]) for theme in candidates]
    return candidates[_find_nearest_index(phrase_matrices, vectors[source.text])]


def _find_nearest_index(phrase_matrices: Sequence[Vectors], query: Vectors) -> int:
    """Return the index of the matrix with a paraphrase of `query`, else of a dominant centroid, or 0."""
    similarities = np.array([(matrix @ query).max() for matrix in phrase_matrices])
    if similarities.max() >= _MIN_PHRASE_SIMILARITY:
        return int(similarities.argmax())
    centroids = np.array([matrix.mean(axis=0) for matrix in phrase_matrices])
    # Centering removes what all themes share, such as being a person, which would otherwise dominate.
    centroids -= centroids.mean(axis=0)
    similarities = centroids @ query / np.linalg.norm(centroids, axis=1)
    second_best, best = np.sort(similarities)[-2:]
    is_confident = best >= _MIN_CENTROID_SIMILARITY and best - second_best >= _MIN_CENTROID_MARGIN
    return int(similarities.argmax()) if is_confident else 0


async def select_award_themes(context: CampaignContext, award: ItemAward) -> dict[Anchor, LootTheme]:
    """Return a theme for each of `award.sources`, because a chat model's intent may choose any anchor."""
    scorer, rules, language = context.passage_scorer, context.world.rules, context.world.worldbook.language
    themes = list_loot_themes(rules, language)

    async def match_themes() -> LootThemesInput:
        indexes = {
            anchor: themes.index(theme)
            for anchor, source in award.sources.items()
            if (theme := await select_loot_theme(scorer, rules, language, anchor, source))
        }
        return LootThemesInput(indexes=indexes)

    matches = await context.turn.resolve_input(LootThemesInput, match_themes)
    return {anchor: themes[index] for anchor, index in matches.indexes.items()}
