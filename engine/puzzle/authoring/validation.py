"""Validates a puzzle. The error and warning messages are addressed to its author."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from engine.common.errors import EchoesError
from engine.puzzle.judge.parsing.claims import compute_claim_key, count_words
from engine.puzzle.judge.verdict.evidence import estimate_truncated_sentences
from engine.puzzle.schema import Puzzle, Verdict
from engine.text.normalization import detect_language, normalize_for_matching, truncate_to_line

MIN_RULINGS = 120
MIN_RULINGS_BY_VERDICT = {Verdict.YES: 30, Verdict.NO: 30, Verdict.IRRELEVANT: 10}
MAX_REQUIRED_FACTS = 4
MAX_FACT_WORDS = 20
# A secret with fewer words can be a substring of unrelated text by chance.
_MIN_SECRET_WORDS = 3

MissingPart = Literal["rating", "facts", "hints", "rulings"]


def find_puzzle_errors(puzzle: Puzzle) -> Iterator[str]:
    """Yield a message for each defect that causes wrong verdicts or leaks the answer."""
    public_texts = {
        "statement": puzzle.puzzle_statement,
        "title": puzzle.title,
        "public facts": " ".join(puzzle.public_facts),
    }
    for field_name, text in public_texts.items():
        if contains_secret(text, puzzle.answer):
            yield f"The answer stands word for word in the {field_name}, where players will read it."
    first_ruling_by_key: dict[str, tuple[str, Verdict]] = {}
    for text, verdict in puzzle.rulings.iter_rulings():
        earlier_text, earlier_verdict = first_ruling_by_key.setdefault(
            compute_claim_key(text), (text, verdict)
        )
        if earlier_verdict is not verdict:
            yield (
                f"{_quote_excerpt(earlier_text)} is ruled {earlier_verdict}, but "
                f"{_quote_excerpt(text)} is ruled {verdict}."
            )
    for fact in puzzle.facts:
        text, verdict = first_ruling_by_key.get(compute_claim_key(fact.text), ("", Verdict.YES))
        if verdict is not Verdict.YES:
            yield (
                f"{_quote_excerpt(text)} is ruled {verdict}, but it is the fact '{fact.id}'. Move it to yes."
            )


def find_puzzle_warnings(puzzle: Puzzle) -> Iterator[str]:
    """Yield a message for each defect that only lowers the quality of a game."""
    if missing_parts := describe_missing_parts(puzzle):
        yield f"It lacks {missing_parts}. Add them, or run `echoes puzzle prepare`."
    if not puzzle.rulings:
        yield "With no rulings and no chat model, the judge declines many of its questions."
    if truncated_sentences := estimate_truncated_sentences(puzzle):
        yield (
            f"It is too long for the embedded judge, which will not read about {len(truncated_sentences)} "
            f"true sentences, from {_quote_excerpt(truncated_sentences[0])} on. "
            "Shorten it, or put the rulings under yes that matter most first."
        )
    if (detected_language := detect_language(puzzle.puzzle_statement)) != puzzle.language:
        yield f"Its language is '{puzzle.language}', but its statement reads as '{detected_language}'."
    if (required_count := sum(fact.required for fact in puzzle.facts)) > MAX_REQUIRED_FACTS:
        yield f'A guess must state {required_count} facts to win. Mark the lesser ones "required": false.'
    for fact in puzzle.facts:
        if count_words(fact.text) > MAX_FACT_WORDS:
            yield f"The fact '{fact.id}' is long, so few guesses will state all of it. Cut it to one claim."
        if contains_secret(puzzle.puzzle_statement, fact.text):
            yield f"The fact '{fact.id}' is in the statement already, so there is nothing to find."
        for hint in fact.hints:
            if contains_secret(hint, fact.text):
                yield f"The hint {_quote_excerpt(hint)} states the fact '{fact.id}' outright."
    for (text, verdict), count in Counter(puzzle.rulings.iter_rulings()).items():
        if count > 1:
            yield f"{_quote_excerpt(text)} is listed {count} times under {verdict}."


def require_no_errors(puzzle: Puzzle) -> None:
    if puzzle_error := next(find_puzzle_errors(puzzle), None):
        raise EchoesError(f"Fix this error first. {puzzle_error}")


def list_missing_parts(puzzle: Puzzle) -> list[MissingPart]:
    """Return the parts that preparation would add to `puzzle`."""
    is_missing: dict[MissingPart, bool] = {
        "rating": not puzzle.is_rated,
        "facts": not puzzle.facts,
        "hints": _is_missing_hints(puzzle),
        "rulings": needs_rulings(puzzle),
    }
    return [part for part in is_missing if is_missing[part]]


def describe_missing_parts(puzzle: Puzzle) -> str:
    """Return `list_missing_parts` as an English phrase, which is empty for a complete puzzle."""
    ruling_count = count_rulings(puzzle)
    descriptions: dict[MissingPart, str] = {
        "rating": "a rating",
        "facts": "key facts",
        "hints": "hints",
        "rulings": f"enough rulings ({ruling_count} of {MIN_RULINGS})"
        if ruling_count < MIN_RULINGS
        else f"enough rulings under {' and '.join(list_underrepresented_verdicts(puzzle))}",
    }
    return ", ".join(descriptions[part] for part in list_missing_parts(puzzle))


def describe_contents(puzzle: Puzzle) -> str:
    rating = f"rated {puzzle.rating}" if puzzle.is_rated else "unrated"
    return (
        f"{rating}, {len(puzzle.facts)} facts, {count_hints(puzzle)} hints, {count_rulings(puzzle)} rulings"
    )


def count_hints(puzzle: Puzzle) -> int:
    return len(puzzle.hints) + sum(len(fact.hints) for fact in puzzle.facts)


def needs_rulings(puzzle: Puzzle) -> bool:
    return count_rulings(puzzle) < MIN_RULINGS or bool(list_underrepresented_verdicts(puzzle))


def _is_missing_hints(puzzle: Puzzle) -> bool:
    required_facts = [fact for fact in puzzle.facts if fact.required]
    return not puzzle.hints and not (required_facts and all(fact.hints for fact in required_facts))


def count_rulings(puzzle: Puzzle) -> int:
    return sum(1 for _ in puzzle.rulings.iter_rulings())


def list_underrepresented_verdicts(puzzle: Puzzle) -> list[Verdict]:
    counts = Counter(verdict for _, verdict in puzzle.rulings.iter_rulings())
    return [verdict for verdict, min_count in MIN_RULINGS_BY_VERDICT.items() if counts[verdict] < min_count]


def contains_secret(text: str, secret: str) -> bool:
    normalized_text, normalized_secret = (
        normalize_for_matching(text).replace(" ", ""),
        normalize_for_matching(secret).replace(" ", ""),
    )
    return normalized_secret == normalized_text != "" or (
        count_words(secret) >= _MIN_SECRET_WORDS and normalized_secret in normalized_text
    )


def _quote_excerpt(text: str) -> str:
    return f"“{truncate_to_line(text, 80)}”"
