"""Decides which typed messages get a chat model's ruling, and when its proposal needs confirmation."""

import logging
import re
from collections.abc import Sequence
from dataclasses import replace

from pydantic_core import to_json

from engine.campaign.action import Action
from engine.campaign.action_registry import READ_ONLY_HANDLERS, SPEECH_VERBS
from engine.campaign.actions.scene_rules import SceneRejected
from engine.campaign.content.story_schema import StoryScene
from engine.campaign.context import CampaignContext
from engine.campaign.game_master import ruling_schema
from engine.campaign.game_master.claims import ANSWER_PHRASES, Transfers, remove_false_claims
from engine.campaign.game_master.proposals import compile_proposal
from engine.campaign.game_master.ruling_prompt import request_ruling
from engine.campaign.game_master.ruling_schema import Proposal, Ruling
from engine.campaign.game_master.stakes import collect_payments, describe_stakes, get_success_scene
from engine.campaign.intent.intents import PROPOSAL_VERB, Intent
from engine.campaign.intent.replies import find_question_subject
from engine.campaign.intent.scoring import IntentPrediction
from engine.campaign.intent.typed_messages import TypedMessage
from engine.campaign.parsing.quantities import find_quantity
from engine.campaign.views.previews import show_choices
from engine.combat.fight import list_awaited_players
from engine.inference.output_filter import sanitize_sentence
from engine.privacy.name_redaction import compile_name_pattern
from engine.storage.stored_models import parse_stored_model
from engine.text.normalization import truncate_text, truncate_to_line
from engine.text.tokenization import extract_terms
from engine.turns.events import Refusal, TurnInput
from engine.turns.table import Phase
from engine.turns.turn_log import read_turn

log = logging.getLogger(__name__)

# At this probability, the matcher's action needs no second opinion, if it explains the whole message.
_MIN_PROBABILITY_PLAIN = 0.95
# By language, the number of words outside an action's own that a plain instruction can have.
_MAX_UNKNOWN_WORDS = {"en": 1, "zh": 2}
# A message that the matcher takes for chatter gets a ruling at this probability of stating an act.
_MIN_PROBABILITY_ACT = 0.3
# The same from this length. The classifiers were fitted to listed actions, and underrate detailed ideas.
_MIN_PROBABILITY_DETAILED_ACT, _MIN_DETAILED_TERM_COUNTS = 0.08, {"en": 4, "zh": 14}
# Above this probability of table talk or a negation, no message gets a ruling.
_MAX_PROBABILITY_TABLE_TALK = 0.9
# Above this probability that a message is no act, a proposal needs confirmation.
_MAX_DOUBT = 0.5
_SHORTLIST_SIZE = 24
_MAX_REPLY_LENGTH, _MAX_LABEL_LENGTH = 600, 75
_MAX_CHOICES = 4


class ProposalOffered(TurnInput, stored_type="ProposalOffered"):
    """A proposal that awaits its button. It is kept in the turn log, so that offering it changes no state."""

    hero_id: str
    # The result of `_describe_situation` at the time.
    situation: str
    scene: StoryScene


def needs_ruling(message: TypedMessage, prediction: IntentPrediction, *, is_idea: bool) -> bool:
    """False for a plain action, a question about an item, small talk with a character, and table talk."""
    probabilities, action = message.probabilities, prediction.ranked_actions[0]
    language = message.context.turn.table.language
    is_probable = prediction.is_confident and prediction.probability >= _MIN_PROBABILITY_PLAIN
    if not _can_improvise(message):
        is_conversation = message.is_for_other_players or message.is_question_to_character
        return not (is_probable or prediction.is_chatter or is_conversation)
    if is_idea:
        return True
    is_table_talk = probabilities["table_talk"] + probabilities["negation"] > _MAX_PROBABILITY_TABLE_TALK
    is_detailed = len(extract_terms(message.parts.text)) >= _MIN_DETAILED_TERM_COUNTS[language]
    # A "lol" or a "not" makes the classifiers dismiss an act, but table talk seldom dwells on a character.
    is_about_character = is_detailed and _names_character(message) and not message.addressee_action
    # They also dismiss speech to a foe, such as an offer of a truce.
    is_possible_act = is_about_character or (is_detailed and _is_awaited_in_fight(message.context))
    if (is_table_talk or prediction.is_chatter) and (is_possible_act or _narrates_own_act(message)):
        return True
    if is_table_talk:
        return False
    if message.addressee_action and _is_small_talk(message, message.addressee_action):
        return False
    if message.parts.has_question_mark and not message.addressee_action and _states_own_act(message):
        return True
    if find_question_subject(message, prediction):
        return False
    if prediction.is_chatter:
        threshold = _MIN_PROBABILITY_DETAILED_ACT if is_detailed else _MIN_PROBABILITY_ACT
        return probabilities["instruction"] + probabilities["description"] >= threshold
    if not prediction.is_confident or action.verb == "attempt":
        return True
    if not prediction.probabilities or message.is_verbatim(action):
        return False
    if action.verb in SPEECH_VERBS:
        return not _is_small_talk(message, action)
    if action.verb in READ_ONLY_HANDLERS and message.speech_act == "question":
        return not is_probable
    parse = message.parse_for_action(action)
    max_count = _MAX_UNKNOWN_WORDS[language]
    return not (parse.is_complete or (is_probable and len(parse.unknown_words) <= max_count))


def is_unlisted_act(message: TypedMessage, prediction: IntentPrediction) -> bool:
    """True if `message` states an act that the matcher would ignore, or take for a stock feat or speech."""
    action = prediction.ranked_actions[0]
    is_unaddressed_speech = action.verb in SPEECH_VERBS and not message.count_named_words(action)
    is_unlisted = action.verb == "attempt" or is_unaddressed_speech
    is_act = message.speech_act == "instruction" or _narrates_own_act(message)
    return is_act and (is_unlisted or prediction.is_chatter or message.is_for_other_players)


def _narrates_own_act(message: TypedMessage) -> bool:
    pattern = message.context.translate("quest.cues.own_act")
    return message.parts.is_emote or bool(re.search(pattern, message.parts.unquoted, re.IGNORECASE))


def _is_awaited_in_fight(context: CampaignContext) -> bool:
    battle = context.state.battle
    return bool(battle and context.hero.id in list_awaited_players(context.state.party, battle.fight))


def _names_character(message: TypedMessage) -> bool:
    context = message.context
    names = {name for key in ruling_schema.list_character_ids(context) for name in context.list_names(key)}
    return bool(compile_name_pattern(names).search(message.parts.text))


def _can_improvise(message: TypedMessage) -> bool:
    context = message.context
    is_playing = context.turn.table.phase is Phase.IN_PROGRESS and not context.state.mystery
    return is_playing and not message.is_command


def _is_small_talk(message: TypedMessage, talk_action: Action) -> bool:
    """True if `message` only greets or questions the character. "Ask him to look away" is a request."""
    speech = message.get_speech(talk_action)
    if speech.kind == "greeting":
        return len(message.parse_for_action(talk_action).unknown_words) <= 2
    is_request = re.search(message.context.translate("quest.cues.favour"), speech.text, re.IGNORECASE)
    return speech.kind != "statement" and not is_request


async def fetch_ruling(message: TypedMessage, prediction: IntentPrediction) -> Ruling:
    """Raise `ModelFailed` if the call fails. A proposal replaces the stock feats, so none is listed."""
    can_improvise = _can_improvise(message)
    actions = [
        action
        for index, action in enumerate(prediction.ranked_actions)
        if action.verb != "attempt" and (index < _SHORTLIST_SIZE or action.verb in ("choose", "scene"))
    ]
    return await request_ruling(message.context, actions, can_improvise=can_improvise)


def apply_ruled_action(prediction: IntentPrediction, ruling: Ruling) -> IntentPrediction:
    """Return `prediction` as the model reads the message. The gate still decides whether an action runs."""
    action = next((action for action in prediction.ranked_actions if action.id == ruling.action), None)
    if action is None:
        return IntentPrediction(
            prediction.ranked_actions, is_chatter=ruling.action == ruling_schema.TABLE_TALK
        )
    return replace(
        prediction,
        ranked_actions=list(dict.fromkeys([action, *prediction.ranked_actions])),
        is_confident=True,
        is_chatter=False,
        illegal_verb="",
        probabilities={**prediction.probabilities, action: _MIN_PROBABILITY_PLAIN},
    )


def show_reply(context: CampaignContext, ruling: Ruling) -> None:
    """Emit the model's refusal or answer."""
    reply = remove_false_claims(context, sanitize_sentence(ruling.reply or ""), Transfers(), ANSWER_PHRASES)
    if ruling.action == ruling_schema.REFUSE:
        reply = reply or context.translate("quest.ruling.impossible")
    prompt_key = "quest.ruling.refused" if ruling.action == ruling_schema.REFUSE else "quest.ruling.answered"
    show_choices(
        context, [], prompt_key if reply else "quest.unclear", truncate_text(reply, _MAX_REPLY_LENGTH)
    )


def show_failure(context: CampaignContext, alternatives: Sequence[Action]) -> None:
    """Say that no valid ruling was made, and offer the `alternatives` that the rules alone can resolve."""
    show_choices(context, alternatives[:_MAX_CHOICES], "quest.ruling.failed")


def resolve_proposal(
    message: TypedMessage, proposal: Proposal | None, alternatives: Sequence[Action]
) -> Intent | None:
    """Return the intent that applies `proposal`. If there is none, emit its button or the failure."""
    context = message.context
    try:
        if proposal is None:
            raise SceneRejected("unknown", "proposal", "it is null")
        scene = compile_proposal(context, proposal)
    except SceneRejected as error:
        log.warning("A chat model's proposal is rejected: %s", error)
        if error.reason == "not_your_turn":
            raise
        show_failure(context, alternatives)
        return None
    if not _requires_confirmation(message, proposal, scene):
        return Intent.from_scene(scene)
    context.turn.inputs.append(
        ProposalOffered(hero_id=context.hero.id, situation=_describe_situation(context), scene=scene)
    )
    label = truncate_to_line(proposal.attempt.strip(" .。") or context.typed_text, _MAX_LABEL_LENGTH)
    button_action = Action(
        PROPOSAL_VERB, label[:1].upper() + label[1:], str(context.turn.table.turn_count + 1)
    )
    show_choices(context, [button_action], "quest.ruling.confirm", describe_stakes(context, proposal, scene))
    return None


async def load_offered_proposal(context: CampaignContext, turn_number: str) -> Intent:
    """Return the intent of a confirming button. It works once, for its hero, in the same situation."""
    turn = context.turn
    record = (
        await read_turn(turn.transaction, turn.table, int(turn_number)) if turn_number.isdecimal() else None
    )
    for logged_input in record.inputs if record else ():
        if logged_input.type == ProposalOffered.stored_type:
            offer = parse_stored_model(ProposalOffered, to_json(logged_input.data))
            if (offer.hero_id, offer.situation) == (context.hero.id, _describe_situation(context)):
                return Intent.from_scene(offer.scene)
    raise Refusal("quest.ruling.expired")


def _describe_situation(context: CampaignContext) -> str:
    """Return a key that changes with the day, place, vote or round of a fight, and with any scene played."""
    state = context.state
    scene_counts = (state.overlay.scene_count, len(state.played_scene_ids))
    activity = (state.decision and state.decision.scene_id, state.battle and state.battle.fight.round)
    return " ".join(map(str, (context.current_place_id, state.day, *scene_counts, *activity)))


def _requires_confirmation(message: TypedMessage, proposal: Proposal, scene: StoryScene) -> bool:
    """True unless `message` plainly does the act, and states whatever a success would spend."""
    context, parts = message.context, message.parts
    if proposal.is_hypothetical or parts.has_aside:
        return True
    success, payments = get_success_scene(scene), collect_payments(proposal)
    quantity = find_quantity(context, parts.text, Action("pay", ""))
    terms = set(extract_terms(parts.text))
    if payments - {quantity and quantity.value} or any(
        terms.isdisjoint(extract_terms(context.hero.get_item(item_id).name)) for item_id in success.takes
    ):
        return True
    is_vote = bool(success.settles and context.state.decision)
    is_irreversible = is_vote or any(
        (proposal.is_hostile, payments, success.takes, success.fight, success.ends_fight == "fled")
    )
    if not is_irreversible and _states_own_act(message):
        return False
    if re.search(r"\?\W*$", parts.unquoted):
        return True
    doubt = sum(message.probabilities[act] for act in ("question", "negation", "proposal"))
    if not is_irreversible:
        return doubt > _MAX_DOUBT
    doubt += 0 if _narrates_own_act(message) else message.probabilities["table_talk"]
    return doubt > _MAX_DOUBT or parts.is_only_quotation or message.has_cue("deferral")


def _states_own_act(message: TypedMessage) -> bool:
    """True if a clause that is not a question narrates an act, as in "I look for work, any going?"."""
    pattern = message.context.translate("quest.cues.own_act")
    statements = re.sub(r"[^,.;!?，。；]*\?", ".", message.parts.unquoted)
    return bool(re.search(pattern, statements, re.IGNORECASE))
