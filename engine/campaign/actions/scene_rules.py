"""Validates a run-time scene against the world, the state, its source's permissions and the budget."""

from collections.abc import Iterable
from typing import Literal

from engine.campaign.actions import obstacles, shopping, travel
from engine.campaign.actions.scene_effects import find_item
from engine.campaign.content.overlay import BOUNDED_SOURCES, MAX_RESIDENTS, MAX_SIDE_QUESTS
from engine.campaign.content.overlay import SceneSource as SceneSource
from engine.campaign.content.story_schema import Encounter, SideQuest, StoryScene
from engine.campaign.content.validation import find_scene_error
from engine.campaign.context import CampaignContext
from engine.campaign.progression import budget
from engine.campaign.progression.quests import list_open_side_quests
from engine.combat.fight import list_awaited_players
from engine.text.normalization import normalize_for_matching
from engine.turns.events import Refusal

RejectionReason = Literal[
    "unknown", "forbidden", "absent", "busy", "budget", "gold", "duplicate", "full", "obstacle", "no_shop",
    "no_fight", "not_your_turn", "limit",
]  # fmt: skip

# These are allowlists, so a field that is added to `StoryScene` is forbidden until it is listed here.
_BOUNDED_FIELDS = frozenset(
    {
        "title", "narration", "says", "cast", "unaware", "private", "memory", "rumour", "reach", "scope",
        "feel", "gold", "health", "prices", "keepsake", "takes", "reward", "giver", "introduces", "opens",
        "completes", "settles", "ends_fight", "foe_damage", "check", "fight", "won", "lost", "later",
    }
)  # fmt: skip
_HUMAN_FIELDS = _BOUNDED_FIELDS | {"gives", "go", "rests", "joins", "leaves", "chapter", "ending"}
_CONSEQUENCE_FIELDS = frozenset({"at", "due", "after_days"})
# These refer to the present state, so a consequence or a fight's outcome cannot have them.
_IMMEDIATE_FIELDS = frozenset({"prices", "takes", "settles", "ends_fight", "foe_damage"})
# These are invalid while a vote, a fight or a mystery is running.
_IDLE_FIELDS = frozenset({"fight", "go", "rests", "joins", "leaves", "chapter", "ending"})
# The maximum change of one disposition level, as a multiple of the large size.
_MAX_REACTION_FACTOR = 3
_DEFAULT_SCENE = StoryScene()


class SceneRejected(Refusal):
    """A run-time scene is invalid. `field` is the path of the cause in the scene, such as `won.feel`."""

    def __init__(self, reason: RejectionReason, field: str, message: str, name: str = "") -> None:
        super().__init__(f"quest.rejected.{reason}", name=name or field)
        self.reason, self.field = reason, field
        self.args = (f"{field or 'scene'}: {message}",)


def check_scene(context: CampaignContext, scene_id: str, scene: StoryScene, source: SceneSource) -> None:
    """Raise `SceneRejected` unless every outcome of `scene` can be applied for `context.hero`."""
    state, is_bounded = context.state, source in BOUNDED_SOURCES
    if state.ending or (state.mystery and is_bounded):
        raise SceneRejected("busy", "", "a mystery is running, or the story has ended")
    # The world does not define the heroes, whom a secret scene lists in `unaware`.
    unaware_ids = tuple(key for key in scene.unaware if key not in state.hero_ids)
    if error := find_scene_error(context.world, scene_id, scene.model_copy(update={"unaware": unaware_ids})):
        raise SceneRejected("unknown", error[0].removeprefix(scene_id).removeprefix("."), error[1])
    if (
        state.battle
        and is_bounded
        and context.hero.id not in list_awaited_players(state.party, state.battle.fight)
    ):
        raise SceneRejected("not_your_turn", "", f"the fight does not await {context.hero.id!r}")
    _SceneChecker(context, source, scene).check_tree()
    if is_bounded:
        remaining = budget.get_remaining_budget(context)
        for name, amount in budget.compute_cost(context, scene).items():
            if amount > (limit := getattr(remaining, name)):
                raise SceneRejected("budget", name, f"it costs {amount}, and {limit} remains")


class _SceneChecker:
    """Checks one scene of a tree. `parent` is its parent's checker, and `key` is its key there."""

    def __init__(
        self,
        context: CampaignContext,
        source: SceneSource,
        scene: StoryScene,
        parent: _SceneChecker | None = None,
        key: str = "",
    ) -> None:
        self._context, self._source, self._scene = context, source, scene
        self._is_bounded = source in BOUNDED_SOURCES
        self._path: str = f"{parent._path}{key}." if parent else ""
        # From the root to this scene.
        self._lineage: list[StoryScene] = [*(parent._lineage if parent else ()), scene]
        self._is_consequence = bool(parent and key in parent._scene.later)
        # True if it runs in a later turn.
        self._is_deferred: bool = bool(
            parent and (parent._is_deferred or parent._scene.fight or self._is_consequence)
        )
        self._is_penalty: bool = bool(parent and (parent._is_penalty or key == "lost")) or self._is_deferred
        self._is_won_check = bool(parent and parent._scene.check and self._path == "won.")

    def check_tree(self) -> None:
        self._check_fields()
        self._check_characters()
        self._check_possessions()
        self._check_obstacles()
        self._check_quests()
        if self._is_bounded:
            self._check_limits()
        for key, child in self._scene.children.items():
            _SceneChecker(self._context, self._source, child, self, key).check_tree()

    def _build_rejection(
        self, reason: RejectionReason, field: str, message: str, name: str = ""
    ) -> SceneRejected:
        return SceneRejected(reason, self._path + field, message, name)

    def _check_fields(self) -> None:
        scene, state = self._scene, self._context.state
        allowed = _BOUNDED_FIELDS if self._is_bounded else _HUMAN_FIELDS
        allowed = allowed - {"later"} | _CONSEQUENCE_FIELDS if self._is_consequence else allowed
        allowed -= _IMMEDIATE_FIELDS if self._is_deferred else set()
        for name, value in scene:
            if value == getattr(_DEFAULT_SCENE, name):
                continue
            if name not in allowed:
                raise self._build_rejection(
                    "forbidden", name, f"the source {self._source!r} cannot set it here"
                )
            if name in _IDLE_FIELDS and state.is_busy and not self._is_deferred:
                raise self._build_rejection("busy", name, "a vote, a fight or a mystery is running")
        if (scene.won or scene.lost) and not (scene.check or scene.fight):
            raise self._build_rejection(
                "forbidden", "won" if scene.won else "lost", "it needs `check` or `fight`"
            )
        if scene.ending and (scene.check or scene.fight):
            raise self._build_rejection("forbidden", "ending", "nothing can follow it")
        if scene.rumour and any(ancestor.private for ancestor in self._lineage):
            raise self._build_rejection("forbidden", "rumour", "the scene is private")
        if scene.go and scene.go not in self._list_place_ids():
            raise self._build_rejection(
                "unknown", "go", f"the place {scene.go!r} is not in the chapter", scene.go
            )

    def _list_place_ids(self) -> list[str]:
        """A human can use a place whose `if` is false, but not one outside the chapter."""
        context = self._context
        if self._is_bounded:
            return [place.id for place in travel.list_available_places(context)]
        chapter_ids = [context.state.chapter_id, *(scene.chapter for scene in self._lineage if scene.chapter)]
        map_ids = context.world.chapters[chapter_ids[-1]].available_maps
        return [place.id for place in context.world.places.values() if place.area.id in map_ids]

    def _check_characters(self) -> None:
        context, scene = self._context, self._scene
        state, characters = context.state, context.world.worldbook.characters
        introduced_ids = [key for ancestor in self._lineage for key in ancestor.introduces]
        present_ids = {*context.present_ids, *introduced_ids}
        for field in ("cast", "says", "feel"):
            for character_id in getattr(scene, field):
                is_absent = self._is_bounded and not self._is_deferred and character_id not in present_ids
                if is_absent or character_id in state.departed_companion_ids:
                    name = context.get_name(character_id)
                    raise self._build_rejection("absent", field, f"{character_id!r} is not present", name)
        if not scene.introduces:
            return
        if state.at_camp and not (self._is_deferred or scene.go):
            raise self._build_rejection("forbidden", "introduces", "camp has no residents")
        if len(state.overlay.residents) + len(introduced_ids) > MAX_RESIDENTS:
            raise self._build_rejection(
                "full", "introduces", f"the limit is {MAX_RESIDENTS} minor characters"
            )
        names = [name for key in (*characters, *state.hero_ids) for name in context.list_names(key)]
        names += [entry.name for ancestor in self._lineage[:-1] for entry in ancestor.introduces.values()]
        used_names = set(map(normalize_for_matching, names))
        for character_id, character in scene.introduces.items():
            name = normalize_for_matching(character.name)
            if not name:
                raise self._build_rejection(
                    "limit", "introduces", f"the name {character.name!r} has no letters"
                )
            is_used_id = character_id in characters or context.memory.get_node(character_id)
            if name in used_names or is_used_id or introduced_ids.count(character_id) > 1:
                message = f"the ID {character_id!r} or the name {character.name!r} is in use"
                raise self._build_rejection("duplicate", "introduces", message, character.name)
            used_names.add(name)

    def _check_possessions(self) -> None:
        context, scene = self._context, self._scene
        if scene.prices and not shopping.has_shop(context):
            raise self._build_rejection("no_shop", "prices", "there is no open shop here")
        if not (scene.takes or scene.gold):
            return
        hero = context.hero
        for item_id in (item_id for ancestor in self._lineage for item_id in ancestor.takes):
            item = find_item(hero, item_id)
            if item is None or (self._is_bounded and item not in hero.pack):
                raise self._build_rejection(
                    "unknown", "takes", f"{item_id!r} is not in the hero's pack", item_id
                )
            hero = hero.remove_item(item.id)
        if scene.gold < 0 and not self._is_penalty:
            scopes = [ancestor.scope for ancestor in self._lineage if ancestor.scope]
            payer_ids = context.state.hero_ids if scopes[-1] == "party" else [hero.id]
            gold = sum(context.state.party.members[payer_id].gold for payer_id in payer_ids)
            if gold + sum(ancestor.gold for ancestor in self._lineage) < 0:
                raise self._build_rejection("gold", "gold", f"the cost exceeds the {gold} gold held")

    def _check_obstacles(self) -> None:
        context, scene, battle = self._context, self._scene, self._context.state.battle
        for foe_id in scene.foe_damage:
            if not (battle and foe_id in battle.fight.foes and battle.fight.foes[foe_id].health):
                raise self._build_rejection(
                    "no_fight", "foe_damage", f"{foe_id!r} is not a foe in a running fight"
                )
        if not (scene.settles or scene.ends_fight):
            return
        field = "settles" if scene.settles else "ends_fight"
        if self._is_bounded and not self._is_won_check:
            raise self._build_rejection("forbidden", field, "it must be in `won` of the top-level check")
        if scene.check or scene.fight or scene.go or scene.chapter or scene.ending:
            raise self._build_rejection("forbidden", field, "the obstacle's own outcome must follow it")
        if scene.ends_fight and not obstacles.can_end_fight(context, self._source, scene.ends_fight):
            raise self._build_rejection(
                "obstacle" if battle else "no_fight", "ends_fight", "no fight can be ended"
            )
        obstacle_ids = (obstacle.id for obstacle in obstacles.list_obstacles(context, self._source))
        if scene.settles and scene.settles not in obstacle_ids:
            raise self._build_rejection("obstacle", "settles", f"{scene.settles!r} cannot be settled now")

    def _check_quests(self) -> None:
        context, scene = self._context, self._scene
        opened_ids = [quest_id for ancestor in self._lineage for quest_id in ancestor.opens]
        if scene.opens and len(context.state.overlay.quests) + len(opened_ids) > MAX_SIDE_QUESTS:
            raise self._build_rejection("full", "opens", f"the limit is {MAX_SIDE_QUESTS} side quests")
        open_quests = list_open_side_quests(context)
        open_names = {normalize_for_matching(quest.name) for quest in open_quests.values()}
        for quest_id, quest in scene.opens.items():
            is_used_id = quest_id in context.world.story.quests or opened_ids.count(quest_id) > 1
            if is_used_id or normalize_for_matching(quest.name) in open_names:
                message = f"the ID {quest_id!r} or the name {quest.name!r} is in use"
                raise self._build_rejection("duplicate", "opens", message, quest.name)
            self._check_quest_goal(f"opens.{quest_id}", quest)
        if scene.completes:
            completed = open_quests.get(scene.completes)
            if completed is None:
                raise self._build_rejection(
                    "unknown", "completes", f"{scene.completes!r} is not open", scene.completes
                )
            if self._is_bounded and completed.at not in ("", context.current_place_id):
                name = context.world.places[completed.at].name
                raise self._build_rejection(
                    "absent", "completes", f"the quest's goal is at {completed.at!r}", name
                )

    def _check_quest_goal(self, field: str, quest: SideQuest) -> None:
        context, place_ids = self._context, self._list_place_ids()
        if quest.at and quest.at not in place_ids:
            raise self._build_rejection("unknown", f"{field}.at", f"{quest.at!r} is not reachable", quest.at)
        reachable_ids = {
            *context.state.companion_ids,
            *(key for ancestor in self._lineage for key in ancestor.introduces),
            *(key for place_id in place_ids for key in context.world.places[place_id].resident_ids),
        }.difference(context.state.departed_companion_ids)
        if quest.talk and quest.talk not in reachable_ids:
            name = context.get_name(quest.talk)
            raise self._build_rejection("absent", f"{field}.talk", f"{quest.talk!r} is not reachable", name)

    def _check_limits(self) -> None:
        """Bound the amounts that the budget does not: losses, a quest's gold and the strength of foes."""
        context, scene = self._context, self._scene
        max_gold = budget.get_amount(context, "gold", "large")
        max_reaction = _MAX_REACTION_FACTOR * budget.get_amount(context, "disposition", "large")
        self._check_amounts("gold", [-scene.gold] * self._is_penalty, max_gold)
        self._check_amounts("health", [-scene.health], budget.get_amount(context, "health", "large"))
        self._check_amounts("opens", (quest.gold for quest in scene.opens.values()), max_gold)
        for reaction in scene.feel.values():
            if reaction.romance:
                raise self._build_rejection(
                    "forbidden", "feel", "romance changes only by a player's own flirting"
                )
            self._check_amounts(
                "feel", (-reaction.approval, -reaction.trust, abs(reaction.fear)), max_reaction
            )
        for encounter in filter(None, (scene.fight, *(quest.fight for quest in scene.opens.values()))):
            self._check_encounter(encounter)

    def _check_encounter(self, encounter: Encounter) -> None:
        allowed_ids = budget.list_monster_ids(self._context)
        if not encounter.can_flee or not set(encounter.monsters).issubset(allowed_ids):
            raise self._build_rejection(
                "forbidden", "fight", f"it must allow fleeing, and use only {allowed_ids}"
            )
        minimum, *_, maximum = (budget.get_amount(self._context, "threat", size) for size in budget.SIZES)
        if not minimum <= round(encounter.difficulty * 100) <= maximum:
            raise self._build_rejection(
                "limit", "fight", f"its difficulty must be from {minimum}% to {maximum}%"
            )

    def _check_amounts(self, field: str, amounts: Iterable[int], limit: int) -> None:
        if (amount := max(amounts, default=0)) > limit:
            raise self._build_rejection("limit", field, f"the amount {amount} exceeds {limit}")
