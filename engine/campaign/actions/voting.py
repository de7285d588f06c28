"""Selects a scene's option: by vote if the scene has a `question`, otherwise by first response."""

from collections import Counter
from collections.abc import Iterator

from engine.campaign.action import Action
from engine.campaign.conditions import evaluate_condition
from engine.campaign.context import CampaignContext
from engine.campaign.events import VoteOption, VoteUpdated
from engine.campaign.state import TIMEOUT_SECONDS_BY_PACE, VoteState

TIMEOUT_COMMAND = "quest.vote_deadline"


def iter_actions(context: CampaignContext, decision: VoteState) -> Iterator[Action]:
    for key, option in context.world.scenes[decision.scene_id].options.items():
        if evaluate_condition(context, option.when):
            axis_names = [context.world.rules.axes[option.check.axis].name] if option.check else []
            yield Action(
                "choose", option.label, f"{decision.scene_id}.{key}", paraphrases=(*option.means, *axis_names)
            )


async def handle_vote(context: CampaignContext, action: Action) -> None:
    state, decision = context.state, context.state.decision
    assert decision
    is_first_vote = not decision.votes
    decision.votes[context.hero.id] = action.target
    close_vote_if_decided(context, decision)
    if state.decision and is_first_vote:
        context.turn.schedule_timer(
            TIMEOUT_SECONDS_BY_PACE[state.pace], TIMEOUT_COMMAND, scene=decision.scene_id
        )


def close_vote_if_decided(context: CampaignContext, decision: VoteState) -> None:
    """Close the vote if an option has a majority, or if no voter is pending."""
    voter_count = sum(not player_slot.is_away for player_slot in context.state.player_slots)
    top_vote_count = max(Counter(decision.votes.values()).values(), default=0)
    if top_vote_count and (top_vote_count * 2 > voter_count or not _list_pending_voters(context, decision)):
        close_vote(context, decision)


def close_vote(context: CampaignContext, decision: VoteState) -> None:
    """Queue the option with the most votes. A tie is broken at random."""
    vote_counts = Counter(decision.votes.values())
    chosen_scene_id = context.rng.choice(
        sorted(option for option in vote_counts if vote_counts[option] == max(vote_counts.values()))
    )
    show_vote(context, decision, chosen_scene_id)
    _record_choice_makers(context, decision, chosen_scene_id)
    context.state.decision = None
    context.state.scene_queue.insert(0, chosen_scene_id)
    if deferred_scene_id := decision.deferred_scene_ids.get(chosen_scene_id):
        context.state.scene_queue.insert(0, deferred_scene_id)


def _record_choice_makers(context: CampaignContext, decision: VoteState, chosen_scene_id: str) -> None:
    """A reply in a conversation is one hero's. Any other choice is the party's, except for its dissenters."""
    state, scene = context.state, context.world.scenes[decision.scene_id]
    if not scene.question and decision.scene_id in state.actor_ids_by_scene:
        state.actor_ids_by_scene[chosen_scene_id] = next(iter(decision.votes))
    else:
        state.dissenting_votes_by_scene[chosen_scene_id] = {
            hero_id: option_id
            for hero_id, option_id in decision.votes.items()
            if option_id != chosen_scene_id
        }


def handle_timeout(context: CampaignContext, decision: VoteState) -> None:
    for player_slot in context.state.player_slots:
        player_slot.is_away = player_slot.hero_id not in decision.votes
    close_vote(context, decision)


def show_vote(context: CampaignContext, decision: VoteState, chosen_scene_id: str | None = None) -> None:
    scene = context.world.scenes[decision.scene_id]
    vote_options = []
    for action in iter_actions(context, decision):
        check = context.world.scenes[action.target].check
        prefix = f"🎲 {context.world.rules.axes[check.axis].name}:" if check else ""
        voter_names = [
            context.get_name(hero_id) for hero_id, option in decision.votes.items() if option == action.target
        ]
        vote_options.append(VoteOption(button=action.to_button("primary", prefix), voters=voter_names))
    context.turn.emit(
        VoteUpdated(
            scene_id=decision.scene_id,
            question=scene.question,
            options=vote_options,
            locked_options=[
                scene_option.locked
                for scene_option in scene.options.values()
                if scene_option.locked and not evaluate_condition(context, scene_option.when)
            ],
            waiting_for=[context.get_name(hero_id) for hero_id in _list_pending_voters(context, decision)]
            if decision.votes
            else [],
            wait_seconds=TIMEOUT_SECONDS_BY_PACE[context.state.pace],
            chosen_label=_describe_choice(context, decision, chosen_scene_id) if chosen_scene_id else None,
            chooser_names=[
                context.get_name(hero_id)
                for hero_id, option_id in decision.votes.items()
                if option_id == chosen_scene_id
            ],
            should_repost=bool(context.turn.events) or not (chosen_scene_id or decision.votes),
        )
    )


def _describe_choice(context: CampaignContext, decision: VoteState, scene_id: str) -> str:
    """Return the label of the option `scene_id`, marked as replaced if a player's idea settles it."""
    label = context.world.scenes[scene_id].label
    is_replaced = scene_id in decision.deferred_scene_ids
    return context.translate("quest.effect.replaced_option", label=label) if is_replaced else label


def _list_pending_voters(context: CampaignContext, decision: VoteState) -> list[str]:
    if not context.world.scenes[decision.scene_id].question:
        return []
    return [
        player_slot.hero_id
        for player_slot in context.state.player_slots
        if not player_slot.is_away and player_slot.hero_id not in decision.votes
    ]
