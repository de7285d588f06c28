"""Extracts the features that show which key facts a text states, or how much of the answer it retells."""

from collections.abc import Sequence

import numpy as np

from engine.inference.nli import NliEncoder
from engine.models import Embedder, Vectors
from engine.puzzle.judge.guess.passages import compute_similarities, count_bytes, select_nearest_passages
from engine.puzzle.judge.parsing.segmentation import build_clause_windows, split_clauses
from engine.puzzle.judge.parsing.statements import terminate_sentence
from engine.puzzle.schema import Fact, Puzzle
from engine.text.tokenization import extract_terms

# Later layers spread the pair's label over all of its tokens.
_LAYER_COUNT = 19
# A longer text is reduced to its clauses nearest to the facts.
_MIN_EXCERPT_BYTES = 320
_EXCERPT_BYTES_PER_FACT = 130
_CLAUSE_SEPARATORS = {"en": ", ", "zh": "，"}
_BEST_CLAUSE_COUNT = 3


def build_statement_context(puzzle: Puzzle) -> tuple[str, ...]:
    """Return the passages that resolve the pronouns of a guess without revealing the answer."""
    return (puzzle.puzzle_statement,)


async def extract_fact_features(
    embedder: Embedder, encoder: NliEncoder, puzzle: Puzzle, text: str, facts: Sequence[Fact]
) -> Vectors:
    """Return the mean hidden state of each of `facts`, with the cached statement and `text` as the premise.

    All facts share one pass. An empty `text` measures the statement alone.
    """
    fact_texts = [terminate_sentence(fact.text, puzzle.language) for fact in facts]
    max_bytes = max(_MIN_EXCERPT_BYTES, _EXCERPT_BYTES_PER_FACT * sum(fact.required for fact in facts))
    if count_bytes(text) > max_bytes and (clauses := split_clauses(text)):
        text = _CLAUSE_SEPARATORS[puzzle.language].join(
            await select_nearest_passages(embedder, clauses, fact_texts, max_bytes, puzzle.language)
        )
    states_by_fact = await encoder.encode_segments(
        build_statement_context(puzzle), text, fact_texts, _LAYER_COUNT
    )
    return np.array([states.mean(axis=0) for states in states_by_fact])


async def extract_surface_features(
    embedder: Embedder, puzzle: Puzzle, text: str, facts: Sequence[Fact]
) -> Vectors:
    """Return each fact's maximum similarity to a clause of `text`, and its term recall in `text`."""
    similarities = await compute_similarities(
        embedder, split_clauses(text) or [text], [fact.text for fact in facts], puzzle.language
    )
    term_recalls = [_match_new_terms(puzzle, fact.text, text).mean() for fact in facts]
    return np.column_stack([similarities.max(axis=0), term_recalls]).astype(np.float32)


async def extract_retelling_features(embedder: Embedder, puzzle: Puzzle, text: str) -> Vectors:
    """Return one row that measures how much of the answer `text` adds to the statement."""
    clauses = split_clauses(puzzle.answer) or [puzzle.answer]
    text_similarities, statement_similarities = [
        (await compute_similarities(embedder, build_clause_windows(source), clauses, puzzle.language)).max(0)
        for source in (text, puzzle.puzzle_statement)
    ]
    gains = np.maximum(text_similarities - statement_similarities, 0)
    term_matches = _match_new_terms(puzzle, puzzle.answer, text)
    new_term_count = len(set(extract_terms(text)) - set(extract_terms(puzzle.puzzle_statement)))
    features = [
        text_similarities.mean(),
        gains.mean(),
        np.sort(gains)[-_BEST_CLAUSE_COUNT:].mean(),
        _compute_minimum_half_mean(text_similarities),
        term_matches.mean(),
        _compute_minimum_half_mean(term_matches),
        # Penalises a short guess, and saturates at half of the answer's length.
        np.log1p(min(new_term_count, len(term_matches) / 2)),
    ]
    return np.array([features], np.float32)


def _match_new_terms(puzzle: Puzzle, reference: str, text: str) -> Vectors:
    """Return whether `text` contains each term of `reference` that is not in the puzzle's statement."""
    statement_terms, text_terms = set(extract_terms(puzzle.puzzle_statement)), set(extract_terms(text))
    terms = dict.fromkeys(extract_terms(reference))
    new_terms = [term for term in terms if term not in statement_terms] or terms
    return np.array([term in text_terms for term in new_terms] or [False], np.float32)


def _compute_minimum_half_mean(values: Vectors) -> float:
    """The first half of an answer is usually its setting and the second its twist. A guess needs both."""
    return float(min(half.mean() for half in np.array_split(values, min(2, len(values)))))
