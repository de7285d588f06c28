"""Scores which key facts a guess or question states, using only the embedded models."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from engine.inference.cache import VectorCache
from engine.inference.nli import NliEncoder
from engine.models import Embedder, Vectors
from engine.puzzle.judge.guess.coverage import (
    build_statement_context,
    extract_fact_features,
    extract_retelling_features,
    extract_surface_features,
)
from engine.puzzle.judge.guess.support import build_story_context, extract_support_features
from engine.puzzle.judge.guess.verdict_check import VerdictCheck, check_guess_verdict
from engine.puzzle.judge.guess.weights import load_guess_weights
from engine.puzzle.judge.parsing.segmentation import count_alternatives, remove_disjunctions, split_sentences
from engine.puzzle.judge.parsing.statements import convert_to_statement
from engine.puzzle.judge.ports import Strictness
from engine.puzzle.judge.verdict.ports import ClaimJudge
from engine.puzzle.schema import Fact, Puzzle
from engine.text.normalization import Language, normalize_for_matching
from engine.text.tokenization import extract_terms

# Scores are log-odds. A guess covers the solution when every required fact exceeds the threshold.
_FACT_THRESHOLDS: dict[Strictness, float] = {"lenient": -0.75, "normal": 0.0, "strict": 0.75}
# Subtracted from the fact model's log-odds, because a false win costs more than a miss.
_FACT_SCORE_OFFSET = 0.75
# Outside a winning guess, a fact is credited only if it exceeds the threshold by this margin.
# In Chinese, a text on the topic of a fact often scores as stating it.
_STANDALONE_FACT_MARGINS: dict[Language, float] = {"en": 1.25, "zh": 3.25}
# Added to the score of a fact that a guess may state imprecisely: a discovered one, or a minor one.
_IMPRECISE_FACT_BONUS = 2.0
# One required fact in this many is treated as minor.
_FACTS_PER_MINOR_FACT = 4
# Between these support scores a guess is declined: a false win ends the game, and a decline costs nothing.
_SUPPORTED_THRESHOLD = 0.5
_UNSUPPORTED_THRESHOLD = -1.0
# A guess that wins only with the discovered facts needs more support, because its own facts prove less.
_BOARD_SUPPORTED_THRESHOLD = 2.0
# A guess within this margin of a threshold is sent to the chat model.
_CONFIDENCE_MARGIN = 1.5
# Only the least supported windows count. Otherwise, support would fall with the length of a true guess.
_SCORED_WINDOW_COUNT = 3
# The lowest direction score of the stated facts adjusts support: by nothing at the neutral score, and by no
# more above the maximum.
_DIRECTION_WEIGHTS: dict[Language, float] = {"en": 0.35, "zh": 0.5}
_NEUTRAL_DIRECTION_SCORE = 2.5
_MAX_DIRECTION_SCORE = 4.0
# A guess with more alternatives or hedges is declined instead of winning.
_MAX_ALTERNATIVES = 2
# NLI inference is skipped for a fact whose surface features sum to less than this.
_MIN_SURFACE_SCORE = 0.6
# `is_solution` skips NLI inference if any required fact has a lower similarity.
_MIN_SOLUTION_SIMILARITY = 0.4
_MAX_CACHED_BASELINES = 2000


@dataclass(frozen=True, slots=True)
class GuessScore:
    fact_ids: tuple[str, ...] = ()
    contradicts: bool = False
    is_correct: bool = False
    is_confident: bool = True


@dataclass(frozen=True, slots=True)
class _FactScores:
    by_fact: Mapping[Fact, float]
    # Added to the support of a guess that would win. Negative if it may reverse a required fact.
    support_adjustment: float = 0.0
    is_reversed: bool = False

    def adjust_support(self, support: float, verdict_check: VerdictCheck) -> float:
        """`verdict_check` cannot raise the support of a reversed guess, because it often misses reversals."""
        check_adjustment = verdict_check.support_adjustment
        if self.is_reversed:
            check_adjustment = min(check_adjustment, 0.0)
        return support + self.support_adjustment + check_adjustment


class GuessScorer:
    def __init__(
        self,
        embedder: Embedder,
        encoder: NliEncoder,
        strictness: Strictness,
        claim_judge: ClaimJudge | None = None,
    ) -> None:
        self._embedder = embedder
        self._encoder = encoder
        self._threshold = _FACT_THRESHOLDS[strictness]
        self._claim_judge = claim_judge
        self._weights = load_guess_weights()
        self._baseline_scores = VectorCache(_MAX_CACHED_BASELINES)

    async def preload_puzzle(self, puzzle: Puzzle) -> None:
        """Encode the contexts of `puzzle`, so that its first guess costs only its own tokens."""
        if puzzle.facts:
            await self._encoder.encode_with_context(build_statement_context(puzzle), [])
        await self._encoder.encode_with_context(build_story_context(puzzle), [])

    async def find_facts_in_question(
        self, puzzle: Puzzle, claim: str, discovered_fact_ids: Collection[str]
    ) -> tuple[str, ...]:
        """Return the ids of the undiscovered facts that `claim`, a true claim, states.

        Most claims resemble no such fact, and cost no NLI inference.
        """
        if not _has_new_content(puzzle, claim):
            return ()
        statement = convert_to_statement(claim, puzzle.language)
        undiscovered_facts = [fact for fact in puzzle.facts if fact.id not in discovered_fact_ids]
        candidate_facts = await self._select_mentioned_facts(puzzle, statement, undiscovered_facts)
        scores = (await self._score_facts(puzzle, statement, candidate_facts)).by_fact
        return _list_fact_ids(puzzle, await self._select_stated_facts(puzzle, scores))

    async def is_solution(self, puzzle: Puzzle, claim: str) -> bool:
        """Return True if `claim`, although phrased as a question, clearly states the whole solution."""
        required_facts = [fact for fact in puzzle.facts if fact.required]
        text = prepare_guess(puzzle, claim)
        if not (required_facts and text):
            return False
        similarities, _ = (await extract_surface_features(self._embedder, puzzle, text, required_facts)).T
        if similarities.min() < _MIN_SOLUTION_SIMILARITY:
            return False
        fact_scores = await self._score_facts(puzzle, text, required_facts)
        if min(fact_scores.by_fact.values()) <= _STANDALONE_FACT_MARGINS[puzzle.language]:
            return False
        support = await self._score_support(puzzle, text)
        if support <= _UNSUPPORTED_THRESHOLD:
            return False
        verdict_check = await check_guess_verdict(self._claim_judge, puzzle, text)
        support = fact_scores.adjust_support(support, verdict_check)
        return support > _SUPPORTED_THRESHOLD

    async def score_guess(
        self, puzzle: Puzzle, guess: str, discovered_fact_ids: Collection[str]
    ) -> GuessScore | None:
        """Score `guess`. Returns None if it would win but is too uncertain."""
        text = prepare_guess(puzzle, guess)
        if not _has_new_content(puzzle, text):
            return GuessScore()
        # The exact text of `puzzle.answer` always wins, regardless of `puzzle.facts`.
        if normalize_for_matching(puzzle.answer) == normalize_for_matching(guess):
            return GuessScore(_list_fact_ids(puzzle, puzzle.key_facts), is_correct=True)

        support = await self._score_support(puzzle, text)
        if support < _UNSUPPORTED_THRESHOLD - _CONFIDENCE_MARGIN:
            return GuessScore(contradicts=True)
        fact_scores = await self._score_key_facts(puzzle, text, discovered_fact_ids)
        scores = fact_scores.by_fact
        required_scores = {fact: score for fact, score in scores.items() if fact.required}
        margin = _compute_margin(required_scores, ())
        # A list of theories must not be credited with the facts of the one that happens to be true.
        if support <= (_SUPPORTED_THRESHOLD if count_alternatives(guess) else _UNSUPPORTED_THRESHOLD):
            is_confident = max(required_scores.values()) < -_CONFIDENCE_MARGIN
            return GuessScore(contradicts=True, is_confident=is_confident)

        standalone_margin = _STANDALONE_FACT_MARGINS[puzzle.language]
        if margin > 0:
            stated_facts = [fact for fact, score in scores.items() if score > standalone_margin]
        else:
            stated_facts = await self._select_stated_facts(puzzle, scores)
            if best_score := max((scores[fact] for fact in stated_facts if fact.required), default=0):
                is_board_full = all(fact.id in discovered_fact_ids for fact in required_scores)
                margin = (
                    best_score - standalone_margin
                    if is_board_full
                    else _compute_margin(required_scores, discovered_fact_ids)
                )
        if margin <= 0:
            return GuessScore(_list_fact_ids(puzzle, stated_facts), is_confident=margin < -_CONFIDENCE_MARGIN)
        verdict_check = await check_guess_verdict(self._claim_judge, puzzle, text)
        needs_board = _compute_margin(required_scores, ()) <= 0
        if needs_board and not (support > _BOARD_SUPPORTED_THRESHOLD and verdict_check.allows_board_win):
            return None
        support = fact_scores.adjust_support(support, verdict_check)
        if support <= _SUPPORTED_THRESHOLD or count_alternatives(guess) > _MAX_ALTERNATIVES:
            return None
        # Without `facts`, the embedded models cannot distinguish the twist from other details.
        is_confident = bool(puzzle.facts) and min(margin, support - _SUPPORTED_THRESHOLD) > _CONFIDENCE_MARGIN
        fact_ids = _list_fact_ids(puzzle, [*required_scores, *stated_facts])
        return GuessScore(fact_ids, is_correct=True, is_confident=is_confident)

    async def _score_support(self, puzzle: Puzzle, text: str) -> float:
        """Return the log-odds that the story supports all of `text`: the soft minimum over its windows."""
        features = await extract_support_features(self._encoder, puzzle, text)
        logits = np.sort(self._weights.support.compute_logits(vector=features))
        return -float(np.logaddexp.reduce(-logits[:_SCORED_WINDOW_COUNT]))

    async def _score_key_facts(
        self, puzzle: Puzzle, text: str, discovered_fact_ids: Collection[str]
    ) -> _FactScores:
        """Score every required fact, and the undiscovered optional ones that `text` mentions."""
        if not puzzle.facts:
            features = await extract_retelling_features(self._embedder, puzzle, text)
            (logit,) = self._weights.retelling[puzzle.language].compute_logits(vector=features)
            return _FactScores({puzzle.key_facts[0]: float(logit) - self._threshold})
        required_facts = [fact for fact in puzzle.facts if fact.required]
        optional_facts = await self._select_mentioned_facts(
            puzzle,
            text,
            [fact for fact in puzzle.facts if not fact.required and fact.id not in discovered_fact_ids],
        )
        return await self._score_facts(puzzle, text, [*required_facts, *optional_facts])

    async def _score_facts(self, puzzle: Puzzle, text: str, facts: Sequence[Fact]) -> _FactScores:
        if not facts:
            return _FactScores({})
        features = await extract_fact_features(self._embedder, self._encoder, puzzle, text, facts)
        logits = self._weights.fact.compute_logits(vector=features)
        directions = self._weights.direction.compute_logits(vector=features)
        is_stated = (logits > 0) & np.array([fact.required for fact in facts])
        direction = float(directions[is_stated].min(initial=_MAX_DIRECTION_SCORE))
        adjustment = _DIRECTION_WEIGHTS[puzzle.language] * (direction - _NEUTRAL_DIRECTION_SCORE)
        return _FactScores(
            dict(zip(facts, (logits - _FACT_SCORE_OFFSET - self._threshold).tolist(), strict=True)),
            adjustment if is_stated.any() else 0.0,
            is_reversed=direction < 0,
        )

    async def _select_mentioned_facts(self, puzzle: Puzzle, text: str, facts: Sequence[Fact]) -> list[Fact]:
        if not facts:
            return []
        features = await extract_surface_features(self._embedder, puzzle, text, facts)
        return [fact for fact, row in zip(facts, features, strict=True) if row.sum() >= _MIN_SURFACE_SCORE]

    async def _select_stated_facts(self, puzzle: Puzzle, scores: Mapping[Fact, float]) -> list[Fact]:
        """Return the facts above the standalone margin, except those that the statement alone states."""
        standalone_margin = _STANDALONE_FACT_MARGINS[puzzle.language]
        stated_facts = [fact for fact, score in scores.items() if score > standalone_margin]
        if not stated_facts:
            return []

        async def score_baselines(facts: Sequence[Fact], _: str) -> Vectors:
            return np.array([*(await self._score_facts(puzzle, "", facts)).by_fact.values()], np.float32)

        baselines = await self._baseline_scores.get_or_compute(puzzle.facts, puzzle.digest, score_baselines)
        return [fact for fact in stated_facts if baselines[fact] <= standalone_margin]


def prepare_guess(puzzle: Puzzle, guess: str) -> str:
    """Remove the sentences that are copied from the puzzle's statement, and assert every alternative.

    The story entails "A or B" when only A is true, so B would go unchecked.
    """
    statement, sentences = normalize_for_matching(puzzle.puzzle_statement), split_sentences(guess)
    new_sentences = [sentence for sentence in sentences if normalize_for_matching(sentence) not in statement]
    return remove_disjunctions(guess if new_sentences == sentences else ". ".join(new_sentences))


def _compute_margin(required_scores: Mapping[Fact, float], discovered_fact_ids: Collection[str]) -> float:
    """Return the lowest of `required_scores`, after the bonus for discovered and minor facts."""
    minor_facts = sorted(required_scores, key=required_scores.__getitem__)[
        : len(required_scores) // _FACTS_PER_MINOR_FACT
    ]
    return min(
        score + _IMPRECISE_FACT_BONUS * (fact.id in discovered_fact_ids or fact in minor_facts)
        for fact, score in required_scores.items()
    )


def _list_fact_ids(puzzle: Puzzle, facts: Collection[Fact]) -> tuple[str, ...]:
    return tuple(fact.id for fact in puzzle.key_facts if fact in facts)


def _has_new_content(puzzle: Puzzle, text: str) -> bool:
    return (
        bool(normalize_for_matching(text))
        and normalize_for_matching(text) not in normalize_for_matching(puzzle.puzzle_statement)
        and bool(extract_terms(text))
    )
