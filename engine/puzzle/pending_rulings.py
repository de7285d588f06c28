"""The queue of questions and guesses that await the human host's verdict."""

from engine.puzzle.events import RulingRequested
from engine.puzzle.judge.parsing.claims import compute_claim_key
from engine.puzzle.judge.ports import JudgeResult
from engine.puzzle.judge.verdict.evidence import get_evidence_kind
from engine.puzzle.question_types import is_verdict_allowed
from engine.puzzle.schema import Puzzle
from engine.puzzle.state import PendingQuestion, PuzzleGame, has_required_facts
from engine.turns.events import Refusal
from engine.turns.message import Said
from engine.turns.turn import Turn

MAX_PENDING_QUESTIONS = 10
SOLVED, MISSED = "solved", "missed"
TIMEOUT_COMMAND = "soup.host_timeout"
COHOST_TIMEOUT_SECONDS = 3 * 60
MANUAL_TIMEOUT_SECONDS = 15 * 60


def get_timeout_seconds(game: PuzzleGame) -> int:
    """Return how long a pending question waits for an inactive host."""
    return MANUAL_TIMEOUT_SECONDS if game.is_manually_judged else COHOST_TIMEOUT_SECONDS


def needs_host(game: PuzzleGame, puzzle: Puzzle, judge_result: JudgeResult) -> bool:
    """Return True if the host gives the verdict, and `judge_result` is only a suggestion."""
    if not game.is_host_present:
        return False
    if game.is_manually_judged or judge_result.source is None:
        return True
    if judge_result.verdict and not is_verdict_allowed(puzzle, judge_result.verdict):
        return True
    # A verdict from the story is never `is_confident`, but must pass stricter thresholds to be given at all.
    is_story_verdict = judge_result.kind == "question" and get_evidence_kind(puzzle) == "story"
    return not (judge_result.is_confident or is_story_verdict)


def get_suggestion(puzzle: Puzzle, judge_result: JudgeResult) -> str | None:
    """Return a `Verdict`, `SOLVED` or `MISSED`, or None if the judge has no prediction."""
    if judge_result.kind != "hypothesis":
        return judge_result.verdict or judge_result.predicted_verdict
    if judge_result.source is None:
        return None
    is_correct = has_required_facts(puzzle, judge_result.fact_ids) and not judge_result.contradicts
    return SOLVED if is_correct else MISSED


def require_not_pending(game: PuzzleGame, text: str, *, is_guess: bool) -> None:
    claim_key = compute_claim_key(text)
    if any(
        pending.is_guess == is_guess and compute_claim_key(pending.said.text) == claim_key
        for pending in game.pending_questions
    ):
        raise Refusal("hosting.already_pending")


def require_unreserved_guess(game: PuzzleGame) -> None:
    """Raise `Refusal` if the pending guesses may use up all of the final guesses."""
    if not game.questions_left and len(game.pending_questions) >= game.remaining_final_guesses:
        raise Refusal("hosting.queue_full")


def request_ruling(
    turn: Turn, game: PuzzleGame, said: Said, *, is_guess: bool, suggestion: str | None = None
) -> None:
    if len(game.pending_questions) >= MAX_PENDING_QUESTIONS:
        raise Refusal("hosting.queue_full")
    pending = PendingQuestion(request_id=turn.table.turn_count, said=said, is_guess=is_guess)
    game.pending_questions.append(pending)
    if suggestion:
        game.suggestions[pending.request_id] = suggestion
    turn.schedule_timer(get_timeout_seconds(game), TIMEOUT_COMMAND, request_id=str(pending.request_id))
    turn.emit(RulingRequested(pending_question=pending))
