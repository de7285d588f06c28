"""Builds the run-time scenes of each game master's command that has an effect in the scene vocabulary."""

import re
from collections.abc import Callable
from typing import Any

from engine.campaign.actions.obstacles import list_obstacles
from engine.campaign.actions.runtime_scenes import create_id
from engine.campaign.content.story_schema import (
    Encounter,
    MinorCharacter,
    Reaction,
    SceneCheck,
    SideQuest,
    StoryScene,
)
from engine.campaign.human_game_master.argument_reader import (
    MAX_LABEL_LENGTH,
    ArgumentReader,
    remove_quotes,
)
from engine.campaign.human_game_master.events import SceneRequest
from engine.campaign.human_game_master.names import (
    PARTY_ID,
    Entity,
    find_exact_matches,
    find_partial_matches,
    list_item_entities,
)
from engine.campaign.progression.budget import Size, get_amount
from engine.common.errors import find_similar_name
from engine.text.normalization import truncate_text
from engine.turns.events import Refusal

type SceneBuilder = Callable[[ArgumentReader], list[SceneRequest]]

_MAX_GOLD = 100_000
_MAX_ITEM_COUNT = 20
_MAX_NARRATION_LENGTH = 2000
_SIZES: tuple[Size, ...] = ("small", "medium", "large")
_DIMENSIONS = ("approval", "trust", "fear")


def _build_request(hero_id: str = PARTY_ID, /, **fields: Any) -> SceneRequest:
    return SceneRequest(scene=StoryScene(scope="hero" if hero_id else "party", **fields), hero_id=hero_id)


def _build_secret_request(reader: ArgumentReader, witness_id: str = "", /, **fields: Any) -> SceneRequest:
    """Return a scene that only `witness_id` remembers. Unlike a `private` one, they will talk about it."""
    unaware_ids = tuple(key for key in reader.context.witness_ids if key != witness_id)
    return _build_request(cast=(witness_id,) if witness_id else (), unaware=unaware_ids, **fields)


def _read_hero_ids(reader: ArgumentReader) -> list[str]:
    reader.move_trailing_entity("player", reader.list_entities("recipient"))
    hero_id = reader.read_entity("player", "recipient").id
    return [hero_id] if hero_id else reader.context.state.hero_ids


def _find_recipient_id(reader: ArgumentReader) -> str:
    """Read the optional argument `player`, which defaults to the party."""
    if reader.is_named_option("player"):
        return reader.read_entity("player", "recipient").id
    recipient = reader.find_entity("player", reader.list_entities("recipient"))
    return recipient.id if recipient else PARTY_ID


def _build_narration(reader: ArgumentReader) -> list[SceneRequest]:
    return [_build_request(narration=reader.read_text("text", _MAX_NARRATION_LENGTH))]


def _build_speech(reader: ArgumentReader) -> list[SceneRequest]:
    character_id = reader.read_entity("character", "character").id
    text = remove_quotes(reader.read_text("text", _MAX_NARRATION_LENGTH))
    return [_build_request(says={character_id: text})]


def _build_roll(reader: ArgumentReader) -> list[SceneRequest]:
    is_typed = not reader.is_named_option("attribute")
    axis = reader.find_entity("attribute", reader.list_entities("axis"), is_exact=True)
    hero_id = (
        reader.read_entity("player", "recipient").id if is_typed and not axis else _find_recipient_id(reader)
    )
    axis = axis or reader.read_entity("attribute", "axis")
    reader.find_keyword("difficulty", "difficulty")
    difficulty = reader.find_integer("difficulty", 1, 30) or get_amount(
        reader.context, "difficulty", _find_size(reader) or "medium"
    )
    return [_build_request(hero_id, check=SceneCheck(axis=axis.id, difficulty=difficulty))]


def _find_size(reader: ArgumentReader) -> Size | None:
    return reader.find_keyword("difficulty", *_SIZES)


def _build_fight(reader: ArgumentReader) -> list[SceneRequest]:
    monster_ids: list[str] = []
    size, max_foes = None, reader.context.world.rules.tuning.max_foes
    while not monster_ids or reader.peek_text("foes"):
        count = _read_count(reader, "foes", max_foes)
        monster_ids += [reader.read_entity("foes", "monster").id] * count
        reader.find_keyword("foes", "and")
        size = _find_size(reader) or size
    if len(monster_ids) > max_foes:
        raise Refusal("quest.gm.too_many_foes", limit=max_foes)
    difficulty = get_amount(reader.context, "threat", size or "medium") / 100
    return [_build_request(fight=Encounter(monsters=tuple(monster_ids), difficulty=difficulty))]


def _read_count(reader: ArgumentReader, name: str, maximum: int) -> int:
    count = reader.find_integer(name, 1, maximum)
    reader.find_keyword(name, "counter" if count else "article")
    return count or 1


def _build_fight_end(reader: ArgumentReader) -> list[SceneRequest]:
    return [_build_request(ends_fight=reader.find_keyword("outcome", "won", "fled") or "won")]


def _find_gold(reader: ArgumentReader) -> int | None:
    """Consume `what` if it is a number, alone or with a word for gold."""
    gold_words = reader.context.translate("quest.gm.words.gold")
    text = reader.peek_text("what")
    if not (match := re.fullmatch(rf"([-+]?\d[\d,]{{0,11}})\s*(?:{gold_words})?[.。]?", text, re.IGNORECASE)):
        if re.fullmatch(rf"(?:\S+ |[^\sa-z]*)(?:{gold_words})", text, re.IGNORECASE):
            # An amount in words, such as "ten gold", must not become a keepsake.
            raise reader.build_usage_refusal()
        return None
    if not 1 <= (gold := int(match[1].replace(",", ""))) <= _MAX_GOLD:
        raise Refusal("command.bad_number", name=gold_words.partition("|")[0], least=1, most=_MAX_GOLD)
    reader.consume_prefix("what", len(text))
    return gold


def _build_gift(reader: ArgumentReader) -> list[SceneRequest]:
    hero_ids = _read_hero_ids(reader)
    if gold := _find_gold(reader):
        return [_build_request(hero_id, gold=gold) for hero_id in hero_ids]
    count = _read_count(reader, "what", _MAX_ITEM_COUNT)
    fields = _read_item_fields(reader)
    return [_build_request(hero_id, **fields) for hero_id in hero_ids for _ in range(count)]


def _read_item_fields(reader: ArgumentReader) -> dict[str, Any]:
    """Return the scene fields for a generated item, the world's gear, or else a keepsake with that name."""
    text, gear = reader.peek_text("what"), reader.list_entities("gear")
    name = remove_quotes(text)
    if name == text:
        treasure = Entity("", tuple(reader.context.translate("quest.gm.words.treasure").split("|")))
        if find_exact_matches(text, [treasure]):
            reader.consume_prefix("what", len(text))
            return {"reward": "treasure"}
        # A name that is only similar to gear is refused as a misspelling.
        is_similar = find_similar_name(text, [entity.names[0] for entity in gear], strict=True)
        if is_similar or find_exact_matches(text, gear) or find_partial_matches(text, gear):
            return {"gives": (reader.read_listed_entity("what", "gear", gear).id,)}
    if not name:
        raise reader.build_usage_refusal()
    if len(name) > MAX_LABEL_LENGTH:
        raise Refusal("game.too_long", limit=MAX_LABEL_LENGTH)
    reader.consume_prefix("what", len(text))
    return {"keepsake": " ".join(name.split())}


def _build_removal(reader: ArgumentReader) -> list[SceneRequest]:
    heroes = [reader.context.state.party.members[hero_id] for hero_id in _read_hero_ids(reader)]
    if gold := _find_gold(reader):
        if (poorest := min(heroes, key=lambda hero: hero.gold)).gold < gold:
            raise Refusal("quest.gm.lacks_gold", name=poorest.name, gold=poorest.gold)
        return [_build_request(hero.id, gold=-gold) for hero in heroes]
    count = _read_count(reader, "what", _MAX_ITEM_COUNT)
    name = reader.read_listed_entity("what", "item", list_item_entities(heroes)).id
    item_ids_by_hero = {
        hero.id: [item.id for item in (*hero.pack, *hero.equipment.values()) if item.name == name][:count]
        for hero in heroes
    }
    return [_build_request(hero_id, takes=ids) for hero_id, ids in item_ids_by_hero.items() if ids]


def _build_health_change(reader: ArgumentReader) -> list[SceneRequest]:
    """A scene takes a percentage, so an amount in points is converted for each target."""
    state, sign = reader.context.state, 1 if reader.command_name == "heal" else -1
    target_id = reader.read_entity("player", "member" if sign > 0 else "target").id
    reader.find_keyword("amount", "by")
    if sign > 0 and not reader.peek_text("amount"):
        return [_build_request(target_id, health=100)]
    amount = reader.read_integer("amount", 1, 9999)
    is_percentage = reader.find_keyword("amount", "percent", "points") == "percent"
    foes = state.battle.fight.foes if state.battle else {}

    def compute_percentage(character_id: str) -> int:
        if is_percentage:
            return min(amount, 100)
        max_health = (foes.get(character_id) or state.party.members[character_id]).max_health
        return min(max(round(100 * amount / max_health), 1), 100)

    if target_id in foes:
        return [_build_request(foe_damage={target_id: compute_percentage(target_id)})]
    party_ids = [*state.hero_ids, *reader.context.present_companion_ids]
    member_ids = [target_id] if target_id or is_percentage else party_ids
    return [_build_request(key, health=sign * compute_percentage(key)) for key in member_ids]


def _build_reaction(reader: ArgumentReader) -> list[SceneRequest]:
    context = reader.context
    character = reader.read_entity("character", "character")
    is_change_next = re.match(r"[-+−\d]", reader.peek_text("change")) and not reader.is_named_option("player")
    hero_id = PARTY_ID if is_change_next else _find_recipient_id(reader)
    deltas = _read_deltas(reader)
    why = remove_quotes(reader.find_text("reason")) or context.translate("quest.gm.default_reason")
    other_name = context.get_name(hero_id) if hero_id else context.translate("quest.gm.the_party")
    memory = context.translate("quest.gm.feel_memory", name=character.names[0], other=other_name)
    feel = {character.id: Reaction(why=why, **deltas)}
    return [_build_request(hero_id, cast=(character.id,), memory=memory, feel=feel)]


def _read_deltas(reader: ArgumentReader) -> dict[str, int]:
    """Read "+10", "trust -5", "-5 trust" or a sequence, such as "+10 trust -5" or "+10 trust, -5 fear"."""
    tokens: list[int | str] = []
    while token := reader.find_integer("change", -100, 100) or reader.find_keyword("change", *_DIMENSIONS):
        tokens.append(token)
        if reader.is_after_colon:
            break
    # If a dimension comes last, each one follows its number.
    tokens = tokens[::-1] if tokens and isinstance(tokens[-1], str) else tokens
    pairs = [
        (previous if isinstance(previous, str) else "approval", token)
        for previous, token in zip([0, *tokens], tokens, strict=False)
        if isinstance(token, int)
    ]
    if len(deltas := dict(pairs)) < len(pairs) or not deltas:
        raise reader.build_usage_refusal()
    return deltas


def _build_memory(reader: ArgumentReader) -> list[SceneRequest]:
    character_id = reader.read_entity("character", "character").id
    return [_build_secret_request(reader, character_id, memory=reader.read_text("text"))]


def _build_rumour(reader: ArgumentReader) -> list[SceneRequest]:
    text = reader.read_text("text")
    return [_build_secret_request(reader, memory=text, rumour=text)]


def _build_introduction(reader: ArgumentReader) -> list[SceneRequest]:
    if reader.context.state.at_camp:
        raise Refusal("quest.gm.at_camp")
    character = MinorCharacter(name=reader.read_label("name"), description=reader.find_text("description"))
    return [_build_request(introduces={create_id(reader.context, "npc"): character})]


def _build_quest(reader: ArgumentReader) -> list[SceneRequest]:
    gold = 0
    gold_prefix = rf"\d+\s*(?:{reader.context.translate('quest.gm.words.gold')})(?![a-z])"
    if reader.is_named_option("gold") or re.match(gold_prefix, reader.peek_text("gold"), re.IGNORECASE):
        gold = reader.read_integer("gold", 0, _MAX_GOLD)
        reader.find_keyword("gold", "gold")
    quest = SideQuest(name=reader.read_label("name"), goal=reader.read_text("goal"), gold=gold)
    return [_build_request(opens={create_id(reader.context, "quest"): quest})]


def _build_completion(reader: ArgumentReader) -> list[SceneRequest]:
    return [_build_request(completes=reader.read_entity("quest", "quest").id)]


def _build_consequence(reader: ArgumentReader) -> list[SceneRequest]:
    context = reader.context
    if days := reader.find_integer("when", 1, 1000):
        reader.find_keyword("when", "days")
    place_ids = () if days else (reader.read_entity("when", "place").id,)
    text = reader.read_text("text")
    consequence = StoryScene(narration=text, memory=text, after_days=days or 0, at=place_ids)
    cause = context.translate(
        "quest.gm.later_memory", place=truncate_text(context.place_name, MAX_LABEL_LENGTH)
    )
    return [_build_secret_request(reader, memory=cause, later={"due": consequence})]


def _build_move(reader: ArgumentReader) -> list[SceneRequest]:
    return [_build_request(go=reader.read_entity("place", "place").id)]


def _build_price_change(reader: ArgumentReader) -> list[SceneRequest]:
    hero_id = _find_recipient_id(reader)
    return [_build_request(hero_id, prices=reader.read_integer("percent", -100, 100))]


def _build_settlement(reader: ArgumentReader) -> list[SceneRequest]:
    entities = [
        Entity(obstacle.id, (obstacle.label,)) for obstacle in list_obstacles(reader.context, "human")
    ]
    return [_build_request(settles=reader.read_listed_entity("obstacle", "obstacle", entities).id)]


def _build_rest(reader: ArgumentReader) -> list[SceneRequest]:
    return [_build_request(rests=True)]


def _build_recruitment(reader: ArgumentReader) -> list[SceneRequest]:
    return [_build_request(joins=(reader.read_entity("companion", "recruit").id,))]


def _build_dismissal(reader: ArgumentReader) -> list[SceneRequest]:
    return [_build_request(leaves=(reader.read_entity("companion", "companion").id,))]


def _build_chapter_start(reader: ArgumentReader) -> list[SceneRequest]:
    """The party moves to where the authored scene that starts this chapter would move it."""
    chapter_id, scenes = reader.read_entity("chapter", "chapter").id, reader.context.world.scenes
    place_id = next((scene.go for scene in scenes.values() if scene.chapter == chapter_id), "")
    return [_build_request(chapter=chapter_id, go=place_id)]


def _build_ending(reader: ArgumentReader) -> list[SceneRequest]:
    return [_build_request(ending=reader.read_entity("ending", "ending").id)]


# By subcommand name.
SCENE_BUILDERS: dict[str, SceneBuilder] = {
    "narrate": _build_narration,
    "say": _build_speech,
    "roll": _build_roll,
    "fight": _build_fight,
    "endfight": _build_fight_end,
    "give": _build_gift,
    "take": _build_removal,
    "damage": _build_health_change,
    "heal": _build_health_change,
    "feel": _build_reaction,
    "remember": _build_memory,
    "rumour": _build_rumour,
    "introduce": _build_introduction,
    "quest": _build_quest,
    "complete": _build_completion,
    "later": _build_consequence,
    "move": _build_move,
    "prices": _build_price_change,
    "settle": _build_settlement,
    "rest": _build_rest,
    "recruit": _build_recruitment,
    "dismiss": _build_dismissal,
    "chapter": _build_chapter_start,
    "ending": _build_ending,
}
