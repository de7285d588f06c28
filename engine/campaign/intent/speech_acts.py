"""Classifies a message's speech act, with a linear model over word n-grams and word-class n-grams."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import Literal, get_args

from pydantic import TypeAdapter

from engine.campaign.action import Action
from engine.campaign.content.world import CampaignTranslator
from engine.campaign.context import CampaignContext
from engine.campaign.parsing.utterance import is_stop_word, list_cues, tokenize_in_order
from engine.inference.linear_model import LinearModel, compute_softmax
from engine.text.tokenization import tokenize_text

# A description is flavour prose that requests nothing, such as "*shivers*".
SpeechAct = Literal["instruction", "speech", "question", "negation", "proposal", "table_talk", "description"]
SPEECH_ACTS: tuple[SpeechAct, ...] = get_args(SpeechAct)
# `benchmarks/training/speech_act_classifier.py` writes it.
# For each feature, one weight for each of `SPEECH_ACTS`.
WEIGHTS_FILE = "speech_acts.json"

# Maps a word's stem to its class, so that the weights apply to any world's names.
Lexicon = Mapping[str, str]
SpeechActWeights = Mapping[str, list[float]]

_PUNCTUATION = re.compile(r"(\.{2,}|-{2,}|[?!,.;:。、*])")
_INFLECTION = re.compile(r"(?:ing|ed|ly|s)$|$")
_MAX_NGRAM_LENGTH = 3
_LONG_MESSAGE_TOKEN_COUNT = 12


def build_lexicon(
    translate: CampaignTranslator, verbs: Iterable[str], names: Mapping[str, Iterable[str]]
) -> Lexicon:
    """Return a stem-to-class map. `names` maps each class to its names; a later class takes precedence."""
    cues = (
        cue for verb in verbs if translate.has_key(f"quest.cues.{verb}") for cue in list_cues(translate, verb)
    )
    # The empty entry fixes the key order, so that VERB takes precedence over THING.
    classes = {"THING": (), "VERB": [tokenize_text(cue)[0] for cue in cues], **names}
    return {
        stem: word_class
        for word_class, members in classes.items()
        for member in members
        for stem in tokenize_in_order(member)
        if not is_stop_word(stem)
    }


def build_scene_lexicon(
    context: CampaignContext, legal_actions: Sequence[Action], verbs: Iterable[str]
) -> Lexicon:
    def get_names(character_ids: Iterable[str]) -> list[str]:
        return [name for character_id in character_ids for name in context.list_names(character_id)]

    names = {
        "THING": {name for action in legal_actions for group in action.name_groups for name in group},
        "CHARACTER": map(context.get_name, {*context.present_ids, *context.world.story.voices}),
        "PLAYER": get_names(context.state.hero_ids),
        "SENDER": get_names([context.hero.id]),
    }
    return build_lexicon(context.translate, verbs, names)


def extract_ngram_features(text: str, lexicon: Lexicon) -> set[str]:
    """Return word n-grams, with names replaced by their classes, and word-class n-grams."""
    word_tokens, classes = ["^"], ["^"]
    for index, chunk in enumerate(_PUNCTUATION.split(text)):
        if index % 2:
            word_tokens.append(chunk[:2])
            classes.append(chunk[:2])
            continue
        for word in tokenize_text(chunk):
            word_class = _get_word_class(word, lexicon)
            word_tokens.append(word if word_class.startswith(("VERB", "WORD")) else word_class)
            classes.append(word_class)
    features = {"bias", f"length {min(len(word_tokens), _LONG_MESSAGE_TOKEN_COUNT) // 2}"}
    for sequence in (word_tokens, classes):
        tokens = [token for token, _ in groupby([*sequence, "$"])]
        features.update(
            " ".join(tokens[start : start + length])
            for length in range(1, _MAX_NGRAM_LENGTH + 1)
            for start in range(len(tokens))
        )
    return features


def predict_speech_acts(
    text: str, lexicon: Lexicon, weights: SpeechActWeights | None = None
) -> dict[SpeechAct, float]:
    """Return the probability of each speech act. `weights` defaults to the bundled ones."""
    logits = LinearModel(weights or _load_weights()).compute_logits(extract_ngram_features(text, lexicon))
    return dict(zip(SPEECH_ACTS, compute_softmax(logits), strict=True))


def _get_word_class(word: str, lexicon: Lexicon) -> str:
    """Return the class of `word`. A stop word is its own class; VERB and WORD include the inflection."""
    stem = tokenize_in_order(word)[0]
    if is_stop_word(stem):
        return word
    word_class = lexicon.get(stem, "NUMBER" if word.isdecimal() else "WORD")
    if word_class not in ("VERB", "WORD"):
        return word_class
    is_irregular = not word.startswith(stem[:-1])
    return word_class + ("ed" if is_irregular else _INFLECTION.findall(word)[0])


@cache
def _load_weights() -> dict[str, list[float]]:
    return TypeAdapter(dict[str, list[float]]).validate_json((files(__package__) / WEIGHTS_FILE).read_bytes())
