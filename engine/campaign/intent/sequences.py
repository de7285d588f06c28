"""Splits a message into its first action and the rest: two instructions, or speech and an instruction."""

import re
from dataclasses import dataclass, replace

from engine.campaign.action import TACTIC_VERBS, Action
from engine.campaign.action_registry import SPEECH_VERBS, STATE_CHANGING_VERBS
from engine.campaign.intent.classifier import IntentClassifier
from engine.campaign.intent.harmless_actions import find_addressed_action
from engine.campaign.intent.ideas import recognize_idea
from engine.campaign.intent.instructed_actions import find_instructed_actions
from engine.campaign.intent.reference_texts import AUTHORED_VERBS
from engine.campaign.intent.scoring import IntentPrediction
from engine.campaign.intent.typed_messages import TypedMessage
from engine.campaign.parsing.instructions import opens_with_verb
from engine.campaign.parsing.markup import list_quotations, split_message
from engine.campaign.parsing.utterance import list_cues

# A message with more clause boundaries than this is prose, and is matched as a whole.
_MAX_BOUNDARIES = 3
_MIN_PROBABILITY_INSTRUCTION = 0.4
_LATER_VERBS = (*STATE_CHANGING_VERBS, *SPEECH_VERBS, "shop", "look")
# One of these may be stated once for two objects, as in "sell the hook and the coat".
_SHARED_VERBS = ("buy", "sell", "dismantle", "equip", "unequip")
# Speech beside one of these is part of the action.
_SPOKEN_VERBS = (*AUTHORED_VERBS, "praise", "insult", "threaten", "flirt", "news", "passerby")


@dataclass(frozen=True, slots=True)
class MessageSplit:
    first_message: TypedMessage
    first_action: Action
    # The rest of the message, which is resolved after `first_action` has been performed. It may be empty.
    remaining_text: str


async def split_actions(
    classifier: IntentClassifier, message: TypedMessage, prediction: IntentPrediction
) -> MessageSplit | None:
    """Return None if `message` has one action. A fight or a vote allows only one in each turn."""
    top_action = prediction.ranked_actions[0]
    is_story_action = prediction.is_confident and top_action.verb in ("scene", "topic")
    if message.is_command or message.context.state.is_busy or message.parts.has_aside or is_story_action:
        return None
    if message.parts.has_quotation:
        return await _split_speech(classifier, message)
    pattern = message.context.translate("quest.cues.sequence")
    boundaries = list(re.finditer(pattern, message.parts.text, re.IGNORECASE))
    if (
        len(boundaries) > _MAX_BOUNDARIES
        or message.parts.has_question_mark
        or message.probabilities["instruction"] < _MIN_PROBABILITY_INSTRUCTION
    ):
        return None
    for boundary in boundaries:
        if message_split := await _split_at_boundary(classifier, message, boundary):
            return message_split
    return None


def find_speech_action(message: TypedMessage) -> Action | None:
    """Return the action that says a quotation to its addressee, or else to the current listener."""
    return message.addressee_action or message.listener_action


async def _split_speech(classifier: IntentClassifier, message: TypedMessage) -> MessageSplit | None:
    if message.parts.is_only_quotation:
        return None
    action_message = _with_text(message, message.parts.unquoted.strip(";, "))
    prediction = await _predict_intent(classifier, action_message)
    actions = await find_instructed_actions(classifier, action_message, prediction)
    if len(actions) != 1 or actions[0].verb in _SPOKEN_VERBS:
        return None
    speech_message = _with_text(message, f"“{' '.join(list_quotations(message.parts.text))}”")
    talk_action = find_speech_action(speech_message)
    # The addressee may be left behind by travel, so speech then comes first.
    if talk_action and (message.parts.unquoted.startswith(";") or actions[0].verb in ("go", "camp")):
        return MessageSplit(speech_message, talk_action, action_message.parts.text)
    return MessageSplit(action_message, actions[0], speech_message.parts.text)


async def _split_at_boundary(
    classifier: IntentClassifier, message: TypedMessage, boundary: re.Match[str]
) -> MessageSplit | None:
    context, text = message.context, message.parts.text
    template = "*{}*" if message.parts.is_emote else "{}"
    first_text, remaining_text = (
        template.format(part.strip("* ")) for part in (text[: boundary.start()], text[boundary.end() :])
    )
    first_message = _with_text(message, first_text)
    has_own_verb = opens_with_verb(context, remaining_text, _LATER_VERBS)
    if not re.search(r"\w", first_text) or not (
        has_own_verb or opens_with_verb(context, first_text, _SHARED_VERBS)
    ):
        return None
    prediction = await _predict_intent(classifier, first_message)
    idea = await recognize_idea(classifier, first_message, prediction)
    if idea and idea.is_instructed and idea.actions[0].verb in TACTIC_VERBS:
        actions = list(idea.actions)
    else:
        actions = await find_instructed_actions(classifier, first_message, prediction)
    if not actions:
        # In "tell Maren to go home and rest", "rest" is part of the speech.
        is_separate = has_own_verb and boundary["then"]
        talk_action = find_addressed_action(first_message, prediction) if is_separate else None
        return MessageSplit(first_message, talk_action, remaining_text) if talk_action else None
    action, parse = actions[0], first_message.parse_for_action(actions[0])
    # "Pick up a stone and threaten Tam" is one action, whose first clause has a cue of "search".
    if len(actions) > 1 or action.verb == "attempt" or parse.verb_clause_index is None or parse.unknown_words:
        return None
    if has_own_verb:
        is_withdrawn = _has_trailing_remark(message, action, remaining_text)
        return None if is_withdrawn else MessageSplit(first_message, action, remaining_text)
    if action.verb not in _SHARED_VERBS:
        return None
    completed = _with_text(message, f"{list_cues(context.translate, action.verb)[0]} {remaining_text}")
    has_second_object = any(
        completed.parse_for_action(other).is_complete
        for other in message.legal_actions
        if other.verb == action.verb and other.label != action.label
    )
    return MessageSplit(first_message, action, completed.parts.text) if has_second_object else None


def _has_trailing_remark(message: TypedMessage, action: Action, remaining_text: str) -> bool:
    """True if `remaining_text` may qualify `action` too, as in "sell it and go home, just kidding"."""
    context = message.context
    if opens_with_verb(context, remaining_text, SPEECH_VERBS):
        return False
    _, *later_clauses = re.split(r"[,.;，。；]\s*(?=\w)", remaining_text)
    return message.parse_for_action(action).is_disqualified or not all(
        opens_with_verb(context, clause, _LATER_VERBS) for clause in later_clauses
    )


def _with_text(message: TypedMessage, text: str) -> TypedMessage:
    return replace(message, parts=split_message(text))


async def _predict_intent(classifier: IntentClassifier, message: TypedMessage) -> IntentPrediction:
    context = replace(message.context, typed_text=message.matched_text)
    return await classifier.predict_intent(context, message.legal_actions)
