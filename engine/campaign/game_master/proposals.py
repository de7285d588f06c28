"""Compiles a chat model's proposal, which is in sizes, to a scene."""

from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from engine.campaign.actions.obstacles import list_obstacles
from engine.campaign.actions.runtime_scenes import create_id, validate_scene
from engine.campaign.actions.scene_rules import SceneRejected
from engine.campaign.content.story_schema import (
    Encounter,
    MinorCharacter,
    Reaction,
    SceneCheck,
    SideQuest,
    StoryScene,
)
from engine.campaign.context import CampaignContext
from engine.campaign.game_master import ruling_schema as schema
from engine.campaign.game_master.claims import (
    NARRATION_PHRASES,
    SPEECH_PHRASES,
    Transfers,
    remove_false_claims,
)
from engine.campaign.progression.budget import Size, get_amount
from engine.campaign.progression.quests import list_open_side_quests
from engine.campaign.progression.story_protection import clamp_reaction
from engine.inference.output_filter import sanitize_sentence
from engine.privacy.name_redaction import compile_name_pattern
from engine.text.normalization import normalize_for_matching, truncate_text, truncate_to_line
from engine.text.tokenization import extract_terms

_SIZE_BY_DIFFICULTY: dict[str, Size] = {"easy": "small", "normal": "medium", "hard": "large"}
# The disposition level and the sign of each `Feeling.change`.
_LEVEL_CHANGES = {
    "likes": ("approval", 1), "trusts": ("trust", 1),
    "dislikes": ("approval", -1), "distrusts": ("trust", -1), "fears": ("fear", 1),
}  # fmt: skip
_MAX_NAME_LENGTH, _MAX_SENTENCE_LENGTH, _MAX_NARRATION_LENGTH = 60, 360, 1200
_MAX_ATTEMPT_LENGTH = 120


def compile_proposal(context: CampaignContext, proposal: schema.Proposal) -> StoryScene:
    """Return a valid scene, or raise `SceneRejected`. No effect is ever dropped to make it valid."""
    failure = proposal.failure or schema.Outcome(effects=[], text="", memory="")
    success, failure = (
        _qualify_new_name(context, outcome) for outcome in _share_new_character(proposal.success, failure)
    )
    attempt = truncate_to_line(proposal.attempt.strip(" .。"), _MAX_ATTEMPT_LENGTH)
    try:
        scene = _OutcomeCompiler(context, "won", attempt).compile_outcome(success)
        if check := _compile_check(context, proposal.check, scene):
            lost = _OutcomeCompiler(context, "lost", attempt).compile_outcome(failure)
            scene = StoryScene(check=check, won=scene, lost=lost)
    except ValidationError as error:
        raise SceneRejected("limit", "", str(error)) from error
    validate_scene(context, scene, "model")
    return scene


def _share_new_character(*outcomes: schema.Outcome) -> Iterator[schema.Outcome]:
    """Yield `outcomes`. One that refers to a character whom only the other adds gets that character too."""
    effects = (effect for outcome in outcomes for effect in outcome.effects)
    character = next((effect for effect in effects if isinstance(effect, schema.NewCharacter)), None)
    for outcome in outcomes:
        is_missing = not any(isinstance(effect, schema.NewCharacter) for effect in outcome.effects)
        is_used = any(schema.NEW_CHARACTER_ID in dict(effect).values() for effect in outcome.effects)
        added_effects = [character] if character and is_missing and is_used else []
        yield outcome.model_copy(update={"effects": [*added_effects, *outcome.effects]})


def _qualify_new_name(context: CampaignContext, outcome: schema.Outcome) -> schema.Outcome:
    """Return `outcome`, with the place appended to a new character's name if an absent character has it.

    A name that the player typed is unchanged, so validation rejects it: it refers to the absent character.
    """
    absent_names = {
        normalize_for_matching(name)
        for character_id in context.world.worldbook.characters.keys() - set(context.present_ids)
        for name in context.list_names(character_id)
    }
    effects, memory = list(outcome.effects), outcome.memory
    for index, effect in enumerate(effects):
        if isinstance(effect, schema.NewCharacter) and normalize_for_matching(effect.name) in absent_names:
            pattern = compile_name_pattern([effect.name])
            if not pattern.search(context.typed_text):
                name = context.translate("quest.ruling.namesake", name=effect.name, place=context.place_name)
                effects[index] = effect.model_copy(update={"name": name})
                memory = name.join(pattern.split(memory))
    return outcome.model_copy(update={"effects": effects, "memory": memory})


def _compile_check(
    context: CampaignContext, check: schema.Check | None, success: StoryScene
) -> SceneCheck | None:
    """An obstacle or a fight is never won without a roll, so one gets a check even if `check` is None."""
    if check:
        difficulty = get_amount(context, "difficulty", _SIZE_BY_DIFFICULTY[check.difficulty])
        return SceneCheck(axis=check.axis, difficulty=difficulty)
    if not (success.settles or success.ends_fight):
        return None
    axes = (obstacle.axis for obstacle in list_obstacles(context) if obstacle.id == success.settles)
    attributes = context.hero.attributes
    return SceneCheck(axis=next(axes, "") or max(attributes, key=attributes.__getitem__))


class _OutcomeCompiler:
    """Compiles one outcome. `branch` is "won" or "lost". A stock memory quotes `attempt`."""

    def __init__(self, context: CampaignContext, branch: str, attempt: str) -> None:
        self._context, self._branch, self._attempt = context, branch, attempt
        self._id_index = int(branch == "lost")
        self._new_character_id = create_id(context, "npc", self._id_index)
        self._gold_amounts: list[int] = []

    def compile_outcome(self, outcome: schema.Outcome) -> StoryScene:
        context, fields = self._context, dict[str, Any]()
        effects = list(outcome.effects)
        for effect in outcome.effects:
            # A model may "add" someone who is already here, and then refer to them as new.
            if isinstance(effect, schema.NewCharacter) and (key := self._find_present_id(effect.name)):
                self._new_character_id = key
                effects.remove(effect)
        for name, value in (field for effect in effects for field in self._iter_fields(effect)):
            if name in ("gold", "takes") and name in fields:
                fields[name] += value
            elif name == "foe_damage" and fields.get(name, {}).keys().isdisjoint(value):
                fields[name] = fields.get(name, {}) | value
            elif name in fields:
                raise SceneRejected("limit", f"{self._branch}.{name}", "two effects set it")
            else:
                fields[name] = value
        if any(
            _is_delivery_item(fields.get("keepsake", ""), quest) for quest in fields.get("opens", {}).values()
        ):
            del fields["keepsake"]
        has_item = any(name in fields for name in ("reward", "keepsake", "completes", "opens"))
        transfers = Transfers(self._gold_amounts, has_item)
        reactions = self._compile_reactions(outcome, transfers)
        text, memory = (
            _clean_text(context, text, transfers, max_length)
            for text, max_length in (
                (outcome.text, _MAX_NARRATION_LENGTH),
                (outcome.memory, _MAX_SENTENCE_LENGTH),
            )
        )
        if self._is_clamped(fields, reactions):
            text = memory = ""
            fields.pop("rumour", None)
            reactions = {key: reaction.model_copy(update={"why": ""}) for key, reaction in reactions.items()}
        if rumour := fields.get("rumour"):
            fields["rumour"] = _clean_text(context, rumour, transfers, _MAX_SENTENCE_LENGTH)
        if not memory and (fields or reactions):
            memory = self._build_stock_memory()
        if fields.get("private") and fields.get("rumour"):
            # A private scene cannot have a rumour, so each bystander is excluded from the witnesses instead.
            del fields["private"]
            aware_ids = (context.hero.id, *reactions)
            fields["unaware"] = tuple(key for key in context.witness_ids if key not in aware_ids)
        elif fields.get("private"):
            # A character who reacts has noticed.
            fields["cast"] = tuple(reactions)
        narration = text or context.translate(f"quest.ruling.narration.{self._branch}")
        return StoryScene(narration=narration, memory=memory, feel=reactions, **fields)

    def _build_stock_memory(self) -> str:
        context = self._context
        key = f"quest.ruling.attempted.{self._branch}" if self._attempt else f"quest.ruling.{self._branch}"
        return context.translate(key, name=context.hero.name, place=context.place_name, attempt=self._attempt)

    def _iter_fields(self, effect: schema.Effect) -> Iterator[tuple[str, Any]]:
        """Yield the scene's fields for `effect`, and add any gold that it mentions to `_gold_amounts`."""
        context = self._context
        match effect:
            case schema.GainGold() | schema.Collect() | schema.LoseGold() | schema.Pay():
                gold = (
                    effect.gold
                    if isinstance(effect, schema.Collect | schema.Pay)
                    else get_amount(context, "gold", effect.size)
                )
                is_gain = isinstance(effect, schema.GainGold | schema.Collect)
                self._gold_amounts.append(gold if is_gain else -gold)
                yield "gold", self._gold_amounts[-1]
            case schema.Heal() | schema.Hurt():
                sign = 1 if isinstance(effect, schema.Heal) else -1
                yield "health", sign * get_amount(context, "health", effect.size)
            case schema.Discount() | schema.Surcharge():
                sign = 1 if isinstance(effect, schema.Surcharge) else -1
                yield "prices", sign * get_amount(context, "prices", effect.size)
            case schema.Treasure():
                yield "reward", "treasure"
            case schema.Keepsake():
                yield "keepsake", self._clean_name(effect.name)
            case schema.LoseItem():
                yield "takes", (effect.item,)
            case schema.StartFight():
                yield "fight", self._build_encounter(effect.monster, effect.size)
                if quest_id := self._find_fight_quest_id(effect.monster):
                    yield "won", StoryScene(completes=quest_id)
            case schema.EndFight():
                yield "ends_fight", effect.result
            case schema.HurtFoe():
                yield "foe_damage", {effect.foe: get_amount(context, "health", effect.size)}
            case schema.Overcome():
                yield "settles", effect.obstacle
            case schema.NewCharacter():
                description = truncate_to_line(sanitize_sentence(effect.description), _MAX_SENTENCE_LENGTH)
                character = MinorCharacter(name=self._clean_name(effect.name), description=description)
                yield "introduces", {self._new_character_id: character}
            case schema.NewQuest():
                quest = self._build_quest(effect)
                self._gold_amounts.append(quest.gold)
                yield "opens", {create_id(context, "quest", self._id_index): quest}
            case schema.CompleteQuest():
                self._gold_amounts.append(list_open_side_quests(context)[effect.quest].gold)
                yield "completes", effect.quest
            case schema.Rumour():
                yield "rumour", effect.text
            case schema.Unseen():
                yield "private", True
            case schema.Later():
                yield "later", {"consequence": self._build_consequence(effect)}

    def _compile_reactions(self, outcome: schema.Outcome, transfers: Transfers) -> dict[str, Reaction]:
        reactions: dict[str, Reaction] = {}
        for effect in outcome.effects:
            if isinstance(effect, schema.Feeling):
                character_id = self._resolve_character(effect.character)
                line = _clean_text(
                    self._context, effect.says, transfers, _MAX_SENTENCE_LENGTH, SPEECH_PHRASES
                )
                reaction = reactions.get(character_id) or Reaction(why=line.strip('"“”'))
                level, sign = _LEVEL_CHANGES[effect.change]
                amount = sign * get_amount(self._context, "disposition", effect.size)
                reactions[character_id] = reaction.model_copy(update={level: amount})
        return reactions

    def _is_clamped(self, fields: dict[str, Any], reactions: dict[str, Reaction]) -> bool:
        """True if the rules will reduce an effect, so that the model's text would overstate the outcome."""
        context, battle = self._context, self._context.state.battle
        foes = battle.fight.foes if battle else {}
        return (
            context.hero.gold + fields.get("gold", 0) < 0
            or any(clamp_reaction(context, key, reaction) != reaction for key, reaction in reactions.items())
            or any(
                round(foes[foe_id].max_health * percentage / 100) >= foes[foe_id].health
                for foe_id, percentage in fields.get("foe_damage", {}).items()
            )
        )

    def _build_encounter(self, monster_id: str, size: Size) -> Encounter:
        return Encounter(monsters=(monster_id,), difficulty=get_amount(self._context, "threat", size) / 100)

    def _build_quest(self, effect: schema.NewQuest) -> SideQuest:
        monster_id = None if effect.talk_to else effect.monster
        return SideQuest(
            name=self._clean_name(effect.name),
            goal=truncate_to_line(sanitize_sentence(effect.goal), _MAX_SENTENCE_LENGTH),
            giver=self._resolve_character(effect.giver or ""),
            at="" if effect.talk_to else effect.place or "",
            talk=effect.talk_to or "",
            fight=self._build_encounter(monster_id, "medium") if monster_id else None,
            gold=get_amount(self._context, "gold", "medium"),
        )

    def _build_consequence(self, effect: schema.Later) -> StoryScene:
        context = self._context
        gold = get_amount(context, "gold", "small") * (effect.result == "gain_gold")
        transfers = Transfers([gold] * bool(gold), has_item=effect.result == "treasure")
        memory = _clean_text(context, effect.memory, transfers, _MAX_SENTENCE_LENGTH)
        return StoryScene(
            after_days=get_amount(context, "days", "small"),
            narration=_clean_text(context, effect.text, transfers, _MAX_NARRATION_LENGTH) or memory,
            memory=memory,
            gold=gold,
            health=-get_amount(context, "health", "small") * (effect.result == "hurt"),
            reward="treasure" if transfers.has_item else None,
        )

    def _find_fight_quest_id(self, monster_id: str) -> str:
        """Return the ID of an open side quest whose goal is to beat `monster_id` here, or an empty string."""
        quest_ids = (
            quest_id
            for quest_id, quest in list_open_side_quests(self._context).items()
            if quest.fight and quest.fight.monsters == (monster_id,)
            if quest.at == self._context.current_place_id
        )
        return next(quest_ids, "")

    def _find_present_id(self, name: str) -> str:
        ids_by_name = {
            normalize_for_matching(known_name): character_id
            for character_id in schema.list_character_ids(self._context)
            for known_name in self._context.list_names(character_id)
        }
        return ids_by_name.get(normalize_for_matching(name), "")

    def _resolve_character(self, character_id: str) -> str:
        return self._new_character_id if character_id == schema.NEW_CHARACTER_ID else character_id

    def _clean_name(self, name: str) -> str:
        if not (cleaned_name := truncate_to_line(name.strip(' *"“”'), _MAX_NAME_LENGTH)):
            raise SceneRejected("limit", self._branch, f"the name {name!r} is empty")
        return cleaned_name


def _is_delivery_item(keepsake_name: str, quest: SideQuest) -> bool:
    """True if `quest` delivers the keepsake. Its goal then stands for it, since arriving removes no item."""
    terms = set(extract_terms(keepsake_name))
    is_delivery = bool(quest.talk or quest.at) and not quest.fight
    return is_delivery and 2 * len(terms.intersection(extract_terms(quest.goal))) > len(terms)


def _clean_text(
    context: CampaignContext,
    text: str,
    transfers: Transfers,
    max_length: int,
    phrase_keys: tuple[str, ...] = NARRATION_PHRASES,
) -> str:
    return truncate_text(
        remove_false_claims(context, sanitize_sentence(text), transfers, phrase_keys), max_length
    )
