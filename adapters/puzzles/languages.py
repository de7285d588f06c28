"""Identifies text in a language that puzzles cannot be played in."""

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from py3langid.langid import LanguageIdentifier

# English and Chinese, the varieties that short texts in them are mistaken for, and "no language".
_SUPPORTED_CODES = ("en", "pcm", "zh", "wuu", "yue", "zxx")
# Text is unsupported if `_SUPPORTED_CODES` have less than this probability in total.
_MIN_SUPPORTED_PROBABILITY = 0.002
_MAX_SAMPLE_LENGTH = 1000


def identify_unsupported_language(text: str) -> str | None:
    """Return the English name of the language of `text`, or None if it may be English or Chinese."""
    probabilities = dict(_load_identifier().rank(text[:_MAX_SAMPLE_LENGTH]))
    if sum(probabilities[code] for code in _SUPPORTED_CODES) >= _MIN_SUPPORTED_PROBABILITY:
        return None
    return get_language_name(next(iter(probabilities)))


def get_language_name(tag: str) -> str | None:
    """Return the English name for `tag`, such as `ja`, `pt-BR` or `french`, or None if it is unknown."""
    from iso639 import Lang, is_language

    primary_tag = tag.replace("_", "-").partition("-")[0].strip()
    identifier = next(filter(is_language, (primary_tag.lower(), primary_tag.title())), None)
    return Lang(identifier).name.partition(" (")[0] if identifier else None


@cache
def _load_identifier() -> LanguageIdentifier:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
