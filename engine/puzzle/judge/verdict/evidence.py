"""Selects the true sentences of a puzzle that the NLI model reads every claim against."""

from itertools import accumulate
from typing import Any, Literal

from cachetools import LRUCache, cached

from engine.inference.nli import MAX_CONTEXT_TOKENS
from engine.puzzle.judge.parsing.claims import compute_claim_key, count_words
from engine.puzzle.judge.parsing.segmentation import split_prose
from engine.puzzle.judge.parsing.statements import terminate_sentence
from engine.puzzle.schema import Puzzle, Rulings, Verdict

# What a puzzle's claims are judged from. Each kind has its own `Calibration`.
EvidenceKind = Literal["rulings", "story"]

# With fewer rulings, the absence of a supporting ruling is weak evidence against a claim. The weights for
# rulings are fitted to about 120, and 20 true questions from players cover only a fifth of an answer's terms.
_MIN_RULING_COUNT = 100
_MIN_YES_RULING_COUNT = 30
# Slightly above the median of both languages, punctuation included.
_TOKENS_PER_WORD = 1.3


class _ExtendedPuzzle(Puzzle):
    # The kind without the server's rulings. They cover only what players asked, so at any count they cannot
    # replace the story.
    evidence_kind: EvidenceKind


@cached(LRUCache(256), key=lambda puzzle, server_rulings: (puzzle.digest, server_rulings))
def add_server_rulings(puzzle: Puzzle, server_rulings: Rulings) -> Puzzle:
    """Return `puzzle` with `server_rulings`, which replace its own rulings on the same claims."""
    if not server_rulings:
        return puzzle
    replaced_keys = {compute_claim_key(text) for text, _ in server_rulings.iter_rulings()}
    texts_by_verdict: dict[str, Any] = {
        verdict.value: (
            *(
                text
                for text in getattr(puzzle.rulings, verdict)
                if compute_claim_key(text) not in replaced_keys
            ),
            *getattr(server_rulings, verdict),
        )
        for verdict in Verdict
    }
    fields = {name: getattr(puzzle, name) for name in Puzzle.model_fields}
    # `model_construct` skips the size limits, which the merged rulings may exceed.
    fields["rulings"] = Rulings.model_construct(**texts_by_verdict)
    return _ExtendedPuzzle.model_construct(**fields, evidence_kind=get_evidence_kind(puzzle))


def get_evidence_kind(puzzle: Puzzle) -> EvidenceKind:
    if isinstance(puzzle, _ExtendedPuzzle):
        return puzzle.evidence_kind
    ruling_count = sum(1 for _ in puzzle.rulings.iter_rulings())
    has_enough = ruling_count >= _MIN_RULING_COUNT and len(puzzle.rulings.yes) >= _MIN_YES_RULING_COUNT
    return "rulings" if has_enough else "story"


@cached(LRUCache(256), key=lambda puzzle: puzzle.digest)
def build_premise(puzzle: Puzzle) -> tuple[str, ...]:
    """Return the situation, the facts, the `yes` rulings and, without enough rulings, the story.

    The model reads a limited number of tokens, so `additional_info` comes last.
    """
    is_story = get_evidence_kind(puzzle) == "story"
    claims = (*puzzle.public_facts, *(fact.text for fact in puzzle.facts), *puzzle.rulings.yes)
    sentences = [
        *_split_passages(puzzle.puzzle_statement, puzzle.answer if is_story else ""),
        *(terminate_sentence(text, puzzle.language) for text in claims),
        *_split_passages(*puzzle.additional_info if is_story else ()),
    ]
    return tuple(dict.fromkeys(filter(None, sentences)))


def estimate_truncated_sentences(puzzle: Puzzle) -> list[str]:
    """Return the sentences of the premise past `MAX_CONTEXT_TOKENS`, without loading the tokenizer."""
    premise = build_premise(puzzle)
    return [
        sentence
        for sentence, word_count in zip(premise, accumulate(map(count_words, premise)), strict=True)
        if word_count * _TOKENS_PER_WORD > MAX_CONTEXT_TOKENS
    ]


def _split_passages(*passages: str) -> list[str]:
    return [sentence for passage in passages for sentence in split_prose(passage)]
