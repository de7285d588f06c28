"""Each hero's standing with the characters: its initial value, who a scene affects, and trust's effects."""

from engine.campaign.context import CampaignContext
from engine.campaign.events import HeroStanding
from engine.campaign.lines import AssistanceLine, DifficultyLine
from engine.campaign.output import report_status
from engine.campaign.state import PARTY_NODE_ID
from engine.memory.dispositions import Disposition, DispositionChange

_ASSISTANCE_BONUS = 2


def initialize_standing(context: CampaignContext, hero_id: str) -> None:
    """Set the initial dispositions towards `hero_id`. Call it before `memory.set_party_heroes` adds it.

    A returning player's hero copies their previous hero's, including the idempotency keys, so rejoining
    neither resets nor repeats a change. Any other hero starts at the party's mean, which stays unchanged.
    """
    memory = context.memory
    *previous_ids, _ = _list_player_hero_ids(context, hero_id)
    for disposition in memory.list_dispositions_towards(previous_ids[-1] if previous_ids else PARTY_NODE_ID):
        if previous_ids:
            memory.stage_record(disposition.model_copy(update={"target_id": hero_id}))
        else:
            change = DispositionChange(
                **disposition.model_dump(include={"approval", "trust", "fear"}),
                reason=context.translate("quest.standing.reputation"),
                day=context.state.day,
            )
            memory.adjust_disposition(disposition.character_id, hero_id, change)


def partition_hero_ids(context: CampaignContext, scene_id: str) -> tuple[list[str], list[str]]:
    """Return the IDs of the current heroes who are responsible for `scene_id`, and of its bystanders.

    The nearest recorded choice among the scene and its ancestors decides. In a conversation, every hero but
    the speaker is a bystander. A vote's dissenters are in neither list. All heroes are responsible for the
    outcome of a fight or a mystery, and for a scene that follows no choice.
    """
    state = context.state
    while scene_id:
        if actor_id := state.actor_ids_by_scene.get(scene_id):
            speaker_ids = find_current_hero_ids(context, actor_id)
            return speaker_ids, [hero_id for hero_id in state.hero_ids if hero_id not in speaker_ids]
        if (votes := state.dissenting_votes_by_scene.get(scene_id)) is not None:
            supporter_ids = [
                hero_id
                for hero_id in state.hero_ids
                if votes.keys().isdisjoint(_list_player_hero_ids(context, hero_id))
            ]
            return supporter_ids, []
        scene_id = scene_id.rpartition(".")[0]
        if (parent := context.world.scenes.get(scene_id)) and (parent.fight or parent.mystery):
            break
    return state.hero_ids, []


def find_scene_actor(context: CampaignContext, scene_id: str) -> str:
    """Return the ID of the hero whom `scene_id` affects, or an empty string if its scope is the party.

    The scope and the actor are those of the nearest scene that has one, among it and its ancestors. With no
    actor, or one whose player has left, it is `context.hero`.
    """
    scope, actor_id = None, None
    while scene_id:
        scope = scope or context.world.scenes[scene_id].scope
        actor_id = actor_id or context.state.actor_ids_by_scene.get(scene_id)
        scene_id = scene_id.rpartition(".")[0]
    if scope != "hero":
        return ""
    return next(iter(find_current_hero_ids(context, actor_id) if actor_id else ()), context.hero.id)


def find_current_hero_ids(context: CampaignContext, hero_id: str) -> list[str]:
    """Return the ID of the current hero of the player who played `hero_id`, or nothing if they left."""
    player_hero_ids = _list_player_hero_ids(context, hero_id)
    return [current_id for current_id in context.state.hero_ids if current_id in player_hero_ids]


def build_hero_standing(context: CampaignContext, disposition: Disposition) -> HeroStanding:
    return HeroStanding(
        name=context.get_name(disposition.target_id),
        approval=disposition.approval,
        stage=disposition.stage.name.lower(),
        trust_stage=disposition.trust_stage,
    )


def list_hero_standings(context: CampaignContext, character_id: str) -> list[HeroStanding]:
    return [
        build_hero_standing(context, context.get_disposition(character_id, hero_id))
        for hero_id in context.state.hero_ids
    ]


def apply_assistance(context: CampaignContext, hero_id: str, difficulty: int) -> int:
    """Return a check's `difficulty` with the modifiers of `hero_id`, and report them.

    They are the one for the hero's next check, which is used up, and the help of a companion who confides.
    """
    if modifier := context.state.next_check_modifiers.pop(hero_id, 0):
        report_status(
            context, DifficultyLine(kind="tactic.prepared", name=context.get_name(hero_id), amount=modifier)
        )
        difficulty += modifier
    for character_id in context.present_companion_ids:
        if context.get_disposition(character_id, hero_id).confides_in_target:
            name, hero_name = context.get_name(character_id), context.get_name(hero_id)
            report_status(context, AssistanceLine(name=name, other_name=hero_name, amount=_ASSISTANCE_BONUS))
            return difficulty - _ASSISTANCE_BONUS
    return difficulty


def set_next_check_modifier(context: CampaignContext, hero_id: str, modifier: int) -> None:
    context.state.next_check_modifiers[hero_id] = modifier
    report_status(
        context, DifficultyLine(kind="tactic.next_check", name=context.get_name(hero_id), amount=modifier)
    )


def get_first_hero_id(context: CampaignContext) -> str:
    """Return the ID of the first hero of the player of `context.hero`. Rejoining does not change it."""
    return _list_player_hero_ids(context, context.hero.id)[0]


def _list_player_hero_ids(context: CampaignContext, hero_id: str) -> list[str]:
    """Return the IDs of all heroes of the player who played `hero_id`, oldest first."""
    return next(hero_ids for hero_ids in context.state.hero_ids_by_player.values() if hero_id in hero_ids)
