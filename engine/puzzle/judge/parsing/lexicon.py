"""Parts of speech: a dictionary for English, and a tagger for Chinese."""

from enum import Enum, auto
from functools import lru_cache

import lemminflect


class WordClass(Enum):
    NOUN = auto()
    ADJECTIVE = auto()
    ADVERB = auto()
    BASE_VERB = auto()
    FINITE_VERB = auto()
    PARTICIPLE = auto()
    DETERMINER = auto()
    PRONOUN = auto()
    PREPOSITION = auto()
    CONJUNCTION = auto()


# The dictionary has only the open classes.
_CLOSED_CLASS_WORDS = {
    WordClass.DETERMINER: "the a an his her their my our your its this that these those some any every each "
    "no both all another",
    WordClass.PRONOUN: "he she it they i we you there this that these those him her them me us someone "
    "somebody something anyone anybody anything everyone everybody everything nobody nothing himself herself "
    "itself themselves myself hers theirs yours",
    WordClass.PREPOSITION: "about above across after against along among around at away before behind below "
    "beside between by down during for from in inside into like near of off on onto out outside over through "
    "to towards under until up upon with within without",
    WordClass.CONJUNCTION: "and or but because if when while who whom whose which what where why how whether "
    "than as",
    WordClass.ADVERB: "not never ever also still just already really very too so even always here",
}
_CLOSED_CLASSES = {word_class: frozenset(words.split()) for word_class, words in _CLOSED_CLASS_WORDS.items()}
_OPEN_CLASSES = {"NOUN": WordClass.NOUN, "ADJ": WordClass.ADJECTIVE, "ADV": WordClass.ADVERB}
_VERB_FORMS = {
    "VB": WordClass.BASE_VERB,
    "VBD": WordClass.FINITE_VERB,
    "VBZ": WordClass.FINITE_VERB,
    "VBG": WordClass.PARTICIPLE,
    "VBN": WordClass.PARTICIPLE,
}


@lru_cache(maxsize=20_000)
def get_word_classes(word: str) -> frozenset[WordClass]:
    """Return every class that the English `word` can have. An unknown word, such as a name, is a noun."""
    word = word.lower().strip(",")
    if closed_classes := {name for name, words in _CLOSED_CLASSES.items() if word in words}:
        return frozenset(closed_classes)
    lemmas = lemminflect.getAllLemmas(word)
    classes = {_OPEN_CLASSES[tag] for tag in lemmas if tag in _OPEN_CLASSES}
    for lemma in lemmas.get("VERB", ()):
        classes |= {
            name for tag, name in _VERB_FORMS.items() if word in lemminflect.getInflection(lemma, tag)
        }
    return frozenset(classes or {WordClass.NOUN})


def load_lexicon(language: str) -> None:
    """Load the dictionaries that parsing `language` uses. This blocks, so call it off the event loop."""
    # LemmInflect loads its lemma and inflection tables on first lookup, and a verb needs both.
    get_word_classes("walked")
    if language == "zh":
        tag_chinese("汤")


def tag_chinese(text: str) -> list[tuple[str, str]]:
    """Return each word of `text` with its ICTCLAS part-of-speech tag."""
    # Imported on first use, because English games do not need its dictionary in memory.
    import rjieba

    tagged_words: list[tuple[str, str]] = rjieba.tag(text)
    return tagged_words
