"""Prints one reward for each giver, monster and place of a world with no loot themes, for labelling.

    python -m benchmarks.rewards [--seed 1]

Each line of `data/loot/sources.tsv` has a language, an anchor, a name and a public description.
"""

import argparse
import asyncio
from pathlib import Path
from random import Random
from typing import cast

from adapters.onnx.models import EmbeddedModels
from benchmarks.loot import create_hero
from bot.settings import load_settings
from engine.campaign.progression.loot_themes import build_source, select_loot_theme
from engine.inference.passage_scorer import PassageScorer
from engine.items.generator import ItemGenerationContext, generate_item
from engine.items.rules import load_rules
from engine.items.state import LootContext
from engine.items.types import Anchor, LootChannel
from engine.text.normalization import Language

SOURCES_PATH = Path(__file__).parent / "data/loot/sources.tsv"
CHANNELS: dict[Anchor, LootChannel] = {
    "character": "help_reward",
    "encounter": "monster_drop",
    "scene": "treasure",
}


async def print_rewards(seed: int) -> None:
    models, rng = EmbeddedModels(load_settings().models_dir), Random(seed)
    scorer = PassageScorer(models, None)
    for line in SOURCES_PATH.read_text(encoding="utf-8").splitlines():
        language, anchor, name, description = cast(tuple[Language, Anchor, str, str], line.split("\t"))
        rules = load_rules(None, language)
        theme = await select_loot_theme(
            scorer, rules, language, anchor, build_source(name, name, description)
        )
        hero = create_hero(rules, rng.choice([*rules.backgrounds]))
        loot_context = LootContext(place=name, encounter=name, character=name)
        context = ItemGenerationContext.from_owner(rules, hero, CHANNELS[anchor], loot_context)
        item = generate_item(rules, context.model_copy(update={"themes": {anchor: theme}}), rng)
        print(description, item.name, item.description, sep="\t")
    await models.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    asyncio.run(print_rewards(parser.parse_args().seed))


if __name__ == "__main__":
    main()
