"""The production judge: the cheapest sufficiently confident source gives the verdict."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from cachetools import LRUCache, cached

from engine.common.background_tasks import BackgroundTasks
from engine.common.errors import EchoesError
from engine.common.tenant import run_at_low_priority
from engine.inference.cache import CachedEmbedder
from engine.inference.nli import NliEncoder
from engine.models import ChatModel, Embedder, FailureKind, ModelFailed
from engine.puzzle.judge.classification.message_type import (
    classify_message_kind,
    is_possible_guess,
    is_possibly_off_topic,
)
from engine.puzzle.judge.classification.off_topic import MessageEmbedding, embed_message
from engine.puzzle.judge.classification.relevance import predict_relevance
from engine.puzzle.judge.guess.scorer import GuessScore, GuessScorer
from engine.puzzle.judge.llm_judge import LlmJudge
from engine.puzzle.judge.parsing.claims import compute_claim_key, extract_claim
from engine.puzzle.judge.parsing.conjunctions import split_conjunction
from engine.puzzle.judge.parsing.disjunctions import split_disjunction
from engine.puzzle.judge.parsing.follow_ups import expand_follow_up, is_follow_up
from engine.puzzle.judge.parsing.question_forms import (
    is_fragment,
    parse_relevance_question,
)
from engine.puzzle.judge.ports import (
    JudgeRequest,
    JudgeResult,
    MessageClass,
    Strictness,
    VerdictSource,
)
from engine.puzzle.judge.verdict.evidence import add_server_rulings
from engine.puzzle.judge.verdict.ports import ClaimJudge, VerdictPrediction
from engine.puzzle.schema import Puzzle, Rulings, Verdict
from engine.text.normalization import detect_language

log = logging.getLogger(__name__)

PassageRetriever = Callable[[Puzzle, str], Awaitable[Sequence[str]]]

# The probability of the likelier verdict from `predict_relevance` that skips the chat model, and that is
# enough without one.
_CONFIDENT_RELEVANCE_PROBABILITY = 0.9
_USABLE_RELEVANCE_PROBABILITY = 0.6


class CascadeJudge:
    """Implements `PuzzleJudge`.

    `claim_judge`, `nli_model` and `embedder` are all None on a machine that cannot run the embedded models.
    """

    def __init__(
        self,
        *,
        claim_judge: ClaimJudge | None,
        nli_model: NliEncoder | None,
        embedder: Embedder | None,
        chat: ChatModel | None,
        strictness: Strictness = "normal",
        retrieve_passages: PassageRetriever | None = None,
        preload_tasks: BackgroundTasks | None = None,
    ) -> None:
        self._claim_judge = claim_judge
        self._embedder = CachedEmbedder(embedder) if embedder else None
        self._guess_scorer = (
            GuessScorer(self._embedder, nli_model, strictness, claim_judge)
            if self._embedder and nli_model
            else None
        )
        self._llm_judge = LlmJudge(chat, strictness) if chat else None
        self._retrieve_passages = retrieve_passages
        self._preload_tasks = preload_tasks or BackgroundTasks()

    def can_judge(self, puzzle: Puzzle) -> bool:
        if self._llm_judge:
            return True
        return self._claim_judge is not None and _is_language_supported(puzzle, puzzle.puzzle_statement)

    def start_preload(self, puzzle: Puzzle, server_rulings: Rulings) -> None:
        if self._claim_judge:
            puzzle = add_server_rulings(puzzle, server_rulings)
            self._preload_tasks.start_task(_preload_puzzle(puzzle, self._claim_judge, self._guess_scorer))

    async def classify_message(self, request: JudgeRequest) -> MessageClass:
        request = replace(request, text=expand_follow_up(request.text, request.recent))
        text = request.text
        if compute_claim_key(text) in _index_rulings_by_key(request.puzzle):
            # A message that repeats a ruling is about the story, so it skips the game request classifier.
            request = replace(request, is_question=True)
        message_embedding = await self._embed_message(request)
        kind = classify_message_kind(request, message_embedding)
        if (
            kind == "question"
            and message_embedding
            and self._guess_scorer
            and is_possible_guess(text)
            and await self._run_embedded(
                self._guess_scorer.is_solution(_extend_puzzle(request), extract_claim(text))
            )
        ):
            return "hypothesis"
        return kind

    async def judge_question(self, request: JudgeRequest) -> JudgeResult:
        request = replace(request, text=expand_follow_up(request.text, request.recent))
        claim = extract_claim(request.text)
        if verdict := _find_exact_verdict(request, request.text):
            return await self._build_result(request, "repeat", _build_certain_prediction(verdict))
        prediction = await self._run_embedded(self._predict_verdict(request, claim))
        failure: FailureKind | None = None
        predicted_verdict = prediction.verdict if prediction else None
        if self._llm_judge and not (prediction and prediction.is_confident):
            passages = await self._retrieve_passages(request.puzzle, claim) if self._retrieve_passages else ()
            nearest_rulings = prediction.nearest_rulings if prediction else ()
            may_be_off_topic = is_possibly_off_topic(request, await self._embed_message(request))
            try:
                llm_result = await self._llm_judge.judge_question(
                    request, nearest_rulings, passages, may_be_off_topic
                )
                if llm_result.kind == "hypothesis" and not llm_result.contradicts:
                    llm_result = await self._verify_reclassified_guess(request, llm_result)
                if llm_result.verdict:
                    llm_result = replace(
                        llm_result,
                        verdict=_restrict_relevance_verdict(claim, llm_result.verdict),
                        fact_ids=llm_result.fact_ids if _can_state_facts(claim) else (),
                    )
                return replace(llm_result, predicted_verdict=predicted_verdict)
            except ModelFailed as error:
                failure = _log_failure(error)
        if prediction and prediction.is_usable and failure in (None, "budget"):
            return await self._build_result(request, "embedded", prediction)
        return JudgeResult("question", failure=failure, predicted_verdict=predicted_verdict)

    async def judge_guess(self, request: JudgeRequest) -> JudgeResult:
        guess_score = await self._score_guess(request)
        failure: FailureKind | None = None
        if self._llm_judge and not (guess_score and guess_score.is_confident):
            try:
                return await self._llm_judge.judge_guess(request)
            except ModelFailed as error:
                failure = _log_failure(error)
        if guess_score and failure in (None, "budget"):
            return JudgeResult(
                "hypothesis",
                "embedded",
                fact_ids=guess_score.fact_ids,
                contradicts=guess_score.contradicts,
                is_confident=guess_score.is_confident,
            )
        return JudgeResult("hypothesis", failure=failure)

    async def _run_embedded[Result](self, inference: Awaitable[Result]) -> Result | None:
        """Return None if `inference` fails, as on a full disk, and the chat model can judge instead."""
        try:
            return await inference
        except EchoesError as error:
            if self._llm_judge is None:
                raise
            log.warning("An embedded model failed, so the judge continues without it: %s", error)
            return None

    async def _score_guess(self, request: JudgeRequest) -> GuessScore | None:
        if self._guess_scorer and _is_language_supported(request.puzzle, request.text):
            return await self._run_embedded(
                self._guess_scorer.score_guess(
                    _extend_puzzle(request), request.text, request.discovered_fact_ids
                )
            )
        return None

    async def _verify_reclassified_guess(
        self, request: JudgeRequest, judge_result: JudgeResult
    ) -> JudgeResult:
        """Apply the embedded contradiction check to a question that the chat model scored as a guess."""
        guess_score = await self._score_guess(request)
        if guess_score and guess_score.is_confident and guess_score.contradicts:
            return JudgeResult(
                "hypothesis", "embedded", fact_ids=guess_score.fact_ids, contradicts=True, is_confident=True
            )
        return judge_result

    async def _embed_message(self, request: JudgeRequest) -> MessageEmbedding | None:
        if self._embedder and detect_language(request.text) == request.puzzle.language:
            return await self._run_embedded(embed_message(self._embedder, request.puzzle, request.text))
        return None

    async def _predict_verdict(self, request: JudgeRequest, claim: str) -> VerdictPrediction | None:
        request = replace(request, puzzle=_extend_puzzle(request))
        claim_judge, puzzle = self._claim_judge, request.puzzle
        if claim_judge is None:
            return None
        if is_follow_up(request.text) or not _is_language_supported(puzzle, request.text):
            prediction = await claim_judge.predict_verdict(puzzle, claim)
            return replace(prediction, is_confident=False, is_usable=False)
        if alternatives := split_disjunction(claim):
            return _combine_alternatives(
                [await self._predict_single_claim(claim_judge, request, part) for part in alternatives]
            )
        whole_prediction = await self._predict_single_claim(claim_judge, request, claim)
        if conjuncts := split_conjunction(claim):
            return _combine_conjuncts(
                whole_prediction,
                [await self._predict_single_claim(claim_judge, request, part) for part in conjuncts],
            )
        return whole_prediction

    async def _predict_single_claim(
        self, claim_judge: ClaimJudge, request: JudgeRequest, claim: str
    ) -> VerdictPrediction:
        if verdict := _find_exact_verdict(request, claim):
            return _build_certain_prediction(verdict)
        question = parse_relevance_question(claim)
        if not (self._embedder and (question or is_fragment(claim))):
            return await claim_judge.predict_verdict(request.puzzle, claim)
        probability = await predict_relevance(
            self._embedder, request.puzzle, question.topic if question else claim
        )
        if question is None:
            return _build_binary_prediction(probability, Verdict.NO)
        if question.is_negated:
            return _build_binary_prediction(1 - probability, Verdict.NO)
        return _build_binary_prediction(probability, Verdict.IRRELEVANT)

    async def _build_result(
        self, request: JudgeRequest, source: VerdictSource, prediction: VerdictPrediction
    ) -> JudgeResult:
        fact_ids = None
        if prediction.verdict is Verdict.YES and self._guess_scorer and _can_state_facts(request.text):
            fact_ids = await self._run_embedded(
                self._guess_scorer.find_facts_in_question(
                    request.puzzle, extract_claim(request.text), request.discovered_fact_ids
                )
            )
        return JudgeResult(
            "question",
            source,
            prediction.verdict,
            fact_ids or (),
            predicted_verdict=prediction.verdict,
            is_confident=prediction.is_confident,
        )


async def _preload_puzzle(puzzle: Puzzle, claim_judge: ClaimJudge, guess_scorer: GuessScorer | None) -> None:
    # The first question repeats a preload that failed, and reports the error to its sender.
    with suppress(EchoesError):
        await run_at_low_priority(claim_judge.preload_puzzle(puzzle))
        if guess_scorer:
            await run_at_low_priority(guess_scorer.preload_puzzle(puzzle))


def _extend_puzzle(request: JudgeRequest) -> Puzzle:
    """Return the puzzle for the embedded models. Knowledge indexes must not store the server's rulings."""
    return add_server_rulings(request.puzzle, request.server_rulings)


def _can_state_facts(text: str) -> bool:
    """Return False for "is it A or B?", whose YES confirms neither alternative."""
    return split_disjunction(extract_claim(text)) is None


def _restrict_relevance_verdict(claim: str, verdict: Verdict) -> Verdict:
    """Return `verdict`, or YES or IRRELEVANT if `claim` asks whether something matters."""
    question = parse_relevance_question(claim)
    if question is None or question.is_negated:
        return verdict
    return Verdict.YES if verdict in (Verdict.YES, Verdict.YES_AND_NO) else Verdict.IRRELEVANT


def _build_binary_prediction(truth_probability: float, false_verdict: Verdict) -> VerdictPrediction:
    confidence = max(truth_probability, 1 - truth_probability)
    return VerdictPrediction(
        Verdict.YES if truth_probability > 0.5 else false_verdict,
        truth_probability,
        is_confident=confidence >= _CONFIDENT_RELEVANCE_PROBABILITY,
        is_usable=confidence >= _USABLE_RELEVANCE_PROBABILITY,
        nearest_rulings=(),
    )


def _combine_alternatives(parts: Sequence[VerdictPrediction]) -> VerdictPrediction:
    """Return the prediction for a disjunction: that of its likeliest alternative, if it is true."""
    likeliest = max(parts, key=lambda part: part.truth_probability)
    if likeliest.verdict is Verdict.YES:
        return likeliest
    verdicts = {part.verdict for part in parts}
    return replace(
        likeliest,
        verdict=next(
            verdict
            for verdict in (Verdict.YES, Verdict.YES_AND_NO, Verdict.IRRELEVANT, Verdict.NO)
            if verdict in verdicts
        ),
        is_confident=all(part.is_confident for part in parts),
        is_usable=all(part.is_usable for part in parts),
    )


def _combine_conjuncts(
    whole_prediction: VerdictPrediction, parts: Sequence[VerdictPrediction]
) -> VerdictPrediction:
    verdicts = {part.verdict for part in parts}
    is_confident = all(part.is_confident for part in parts)
    if not all(part.is_usable for part in parts):
        # A NO for the whole claim may conceal a true conjunct.
        return replace(
            whole_prediction,
            is_confident=whole_prediction.is_confident
            and Verdict.YES not in verdicts - {whole_prediction.verdict},
        )
    # A conjunct is judged without context, so only a confident NO overrides a YES for the whole claim.
    has_confident_no = any(part.is_confident and part.verdict is Verdict.NO for part in parts)
    if verdicts == {Verdict.YES, Verdict.NO} and (
        has_confident_no or whole_prediction.verdict is not Verdict.YES
    ):
        return replace(
            whole_prediction, verdict=Verdict.YES_AND_NO, is_confident=is_confident, is_usable=True
        )
    return whole_prediction


def _find_exact_verdict(request: JudgeRequest, text: str) -> Verdict | None:
    key = compute_claim_key(text)
    return request.corrections.get(key) or _index_rulings_by_key(request.puzzle).get(key)


@cached(LRUCache(256), key=lambda puzzle: puzzle.digest)
def _index_rulings_by_key(puzzle: Puzzle) -> dict[str, Verdict]:
    return {
        compute_claim_key(text): _restrict_relevance_verdict(text, verdict)
        for text, verdict in puzzle.rulings.iter_rulings()
    }


def _build_certain_prediction(verdict: Verdict) -> VerdictPrediction:
    return VerdictPrediction(
        verdict,
        truth_probability=float(verdict is Verdict.YES),
        is_confident=True,
        is_usable=True,
        nearest_rulings=(),
    )


def _is_language_supported(puzzle: Puzzle, text: str) -> bool:
    """Return False for non-English text in an English puzzle, whose models support only English."""
    return puzzle.language == "zh" or detect_language(text) == "en"


def _log_failure(error: ModelFailed) -> FailureKind:
    if error.failure != "budget":
        log.warning("Chat model failed to return a verdict: %s", error)
    return error.failure
