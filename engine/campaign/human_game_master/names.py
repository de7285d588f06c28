"""The entities that a game master can name, and the matching of a typed name to one of them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from engine.campaign.content.world import CampaignTranslator, World
from engine.campaign.state import CampaignState
from engine.items.rules_schema import RulesEntry
from engine.items.state import Character
from engine.text.normalization import detect_language, normalize_for_matching
from engine.text.tokenization import extract_terms, tokenize_text

# A "recipient" is a player or the party. A "member" is a recipient, or a companion in the party. A "target"
# is a member, or a foe in the running fight. A "recruit" is a companion who has not joined.
NameKind = Literal[
    "player", "recipient", "companion", "recruit", "member", "target", "character", "axis", "monster", "gear",
    "item", "place", "quest", "chapter", "ending",
]  # fmt: skip

# The `Entity.id` of the party.
PARTY_ID = ""
_MIN_PREFIX_LENGTH = 3


@dataclass(frozen=True, slots=True)
class Entity:
    id: str
    # The first is displayed.
    names: tuple[str, ...]
    # These match only in full, such as the user ID in a mention.
    exact_names: tuple[str, ...] = ()


def list_entities(
    kind: NameKind, world: World, state: CampaignState, translate: CampaignTranslator
) -> list[Entity]:
    match kind:
        case "player":
            return [
                Entity(
                    slot.hero_id,
                    (state.party.members[slot.hero_id].name, slot.player.name),
                    (slot.player.id.partition(":")[2],),
                )
                for slot in state.player_slots
            ]
        case "recipient":
            party_name, *synonyms = translate("quest.gm.words.party").split("|")
            party = Entity(PARTY_ID, (party_name,), tuple(synonyms))
            return [*list_entities("player", world, state, translate), party]
        case "companion":
            return _list_character_entities(world, state.companion_ids)
        case "recruit":
            joined_ids = {*state.companion_ids, *state.departed_companion_ids}
            return _list_character_entities(
                world, (key for key in world.story.companions if key not in joined_ids)
            )
        case "member":
            companions = _list_character_entities(world, state.companion_ids)
            return [*list_entities("recipient", world, state, translate), *companions]
        case "target":
            foes = state.battle.fight.foes if state.battle else {}
            foe_entities = (Entity(foe_id, (foe.name,)) for foe_id, foe in foes.items() if foe.health)
            return [*list_entities("member", world, state, translate), *foe_entities]
        case "character":
            return _list_character_entities(world, world.worldbook.characters)
        case "axis":
            return _list_rules_entities(world.rules.axes)
        case "monster":
            return _list_rules_entities(world.rules.monsters)
        case "gear":
            return _list_rules_entities(world.rules.gear)
        case "item":
            return list_item_entities(state.party.members[hero_id] for hero_id in state.hero_ids)
        case "place":
            map_ids = world.chapters[state.chapter_id].available_maps
            entrance_names = {
                world.get_entrance(key).id: (world.worldbook.maps[key].name,) for key in map_ids
            }
            return [
                Entity(
                    place.id,
                    (place.name, *entrance_names.get(place.id, ())),
                    (place.id, *world.get_place_config(place.id).means),
                )
                for place in world.places.values()
                if place.area.id in map_ids
            ]
        case "quest":
            return [
                Entity(quest_id, (opened.quest.name,))
                for quest_id, opened in state.overlay.quests.items()
                if quest_id not in state.overlay.completed_quest_ids
            ]
        case "chapter":
            current_number = len(world.list_chapters_up_to(state.chapter_id))
            next_words = tuple(translate("quest.gm.words.next").split("|"))
            return [
                Entity(
                    chapter.id,
                    (chapter.name,),
                    (str(number), *(next_words if number == current_number + 1 else ())),
                )
                for number, chapter in enumerate(world.chapters.values(), 1)
                if number > current_number
            ]
        case "ending":
            return [Entity(key, (ending.name,), (key,)) for key, ending in world.story.endings.items()]


def list_item_entities(heroes: Iterable[Character]) -> list[Entity]:
    """Return one entity for each distinct item name. Its ID is that name."""
    names = (item.name for hero in heroes for item in (*hero.pack, *hero.equipment.values()))
    return [Entity(name, (name,)) for name in dict.fromkeys(names)]


def find_exact_matches(text: str, entities: Sequence[Entity]) -> list[Entity]:
    """Return the entities that have the name `text`. A displayed name takes precedence over the others."""
    key = _normalize_name(text)
    matches = [
        entity for entity in entities if key in map(_normalize_name, (*entity.names, *entity.exact_names))
    ]
    return [entity for entity in matches if _normalize_name(entity.names[0]) == key] or matches


def find_partial_matches(text: str, entities: Sequence[Entity]) -> list[Entity]:
    """Return the entities with a name that has every word of `text`, or else a word that starts with it."""
    tokens, terms = tokenize_text(text), set(extract_terms(text))
    # In "Tam the bell is mine", "Tam the" must not match "Tam the Ferryman".
    if not tokens or not extract_terms(tokens[-1]) or "".join(tokens).isdecimal():
        return []
    if detect_language(text) == "zh":
        key = "".join(tokens)
        return [
            entity
            for entity in entities
            if len(key) > 1 and any(key in "".join(tokenize_text(name)) for name in entity.names)
        ]
    word_matches = [
        entity for entity in entities if any(terms.issubset(extract_terms(name)) for name in entity.names)
    ]
    # "bandits" means "Bandit", and not "Bandit Chief".
    inflected_matches = [entity for entity in word_matches if terms == set(extract_terms(entity.names[0]))]
    prefix = f" {normalize_for_matching(text)}"
    return (
        inflected_matches
        or word_matches
        or [
            entity
            for entity in entities
            if len(prefix) > _MIN_PREFIX_LENGTH
            and any(prefix in f" {normalize_for_matching(name)}" for name in entity.names)
        ]
    )


def _list_character_entities(world: World, character_ids: Iterable[str]) -> list[Entity]:
    characters = world.worldbook.characters
    return [Entity(key, (characters[key].name, *characters[key].aliases), (key,)) for key in character_ids]


def _list_rules_entities(entries: Mapping[str, RulesEntry]) -> list[Entity]:
    return [Entity(entry_id, (entry.name,), (entry_id,)) for entry_id, entry in entries.items()]


def _normalize_name(name: str) -> str:
    """A name with no letters, such as an emoji, is compared as typed."""
    return normalize_for_matching(name) or name.strip()
