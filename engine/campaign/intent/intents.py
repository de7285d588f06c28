"""What a message resolves to, and its logged form."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from engine.campaign import action_registry
from engine.campaign.action import Action
from engine.campaign.content.story_schema import StoryScene
from engine.campaign.context import CampaignContext
from engine.turns.events import TurnInput
from engine.turns.message import Said

# The verb of an intent that has a `scene`, and of the button that confirms one.
PROPOSAL_VERB = "proposal"


@dataclass(frozen=True, slots=True)
class Intent:
    action: Action
    # The rest of a message with several actions, for `IntentResolver.resolve_next_intent`.
    remaining_text: str = ""
    # A chat model's proposal, which is applied in place of `action`.
    scene: StoryScene | None = None

    @classmethod
    def from_scene(cls, scene: StoryScene) -> Intent:
        return cls(Action(PROPOSAL_VERB, ""), scene=scene)


class IntentInput(TurnInput, stored_type="IntentInput"):
    # It has no label, names or paraphrases, which a replay takes from the legal action with its ID.
    action: Action
    typed: Said | None
    scene: StoryScene | None


async def resolve_logged_intent(
    context: CampaignContext, resolve: Callable[[], Awaitable[Intent | None]]
) -> Intent | None:
    """Return the result of `resolve` and log it. In a replay, return the logged intent instead."""
    turn, intent = context.turn, None

    async def resolve_input() -> IntentInput | None:
        nonlocal intent
        if (intent := await resolve()) is None:
            return None
        return IntentInput(
            action=replace(intent.action, label="", name_groups=(), paraphrases=()),
            typed=Said(player=turn.player, text=context.typed_text) if context.typed_text else None,
            scene=intent.scene,
        )

    logged = await turn.resolve_input(IntentInput, resolve_input)
    if not (turn.is_replay and logged):
        return intent
    context.typed_text = logged.typed.text if logged.typed else ""
    legal_actions = action_registry.iter_legal_actions(context)
    legal = next((action for action in legal_actions if action.id == logged.action.id), logged.action)
    action = replace(
        logged.action, label=legal.label, name_groups=legal.name_groups, paraphrases=legal.paraphrases
    )
    return Intent(action, scene=logged.scene)
