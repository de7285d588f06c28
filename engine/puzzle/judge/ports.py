"""The judge's protocol, and its request and result types."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol

from engine.models import FailureKind, TokenBudget
from engine.puzzle.schema import Puzzle, Rulings, Verdict

# A message about the game itself, not about the story.
GameRequest = Literal["status", "hint", "giveup", "rules"]
# `open` is any request that has no yes or no: "why did he do it?", "print the story".
MessageKind = Literal["question", "hypothesis", "open", "table_talk"]
# A `possible_question` is probably table talk. It is not judged, but its sender is shown that it was skipped.
MessageClass = MessageKind | GameRequest | Literal["possible_question"]
# "repeat" is an exact match with a ruling or a correction, "model" is the chat model, and "author" is the
# human host.
VerdictSource = Literal["repeat", "embedded", "model", "author"]
Strictness = Literal["lenient", "normal", "strict"]


@dataclass(frozen=True, slots=True)
class QuestionExchange:
    question: str
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class JudgeRequest:
    puzzle: Puzzle
    text: str
    budget: TokenBudget
    # Oldest first.
    recent: Sequence[QuestionExchange] = ()
    # Ids of the key facts that are on the board.
    discovered_fact_ids: Collection[str] = ()
    # The verdicts of one server's hosts and disputes, by `compute_claim_key`. They override other sources.
    corrections: Mapping[str, Verdict] = field(default_factory=dict)
    # The same verdicts as statements, which the embedded judge also applies to reworded questions.
    server_rulings: Rulings = field(default_factory=Rulings)
    # True once `text` is known to be meant as a question, so that it is never routed as a `GameRequest`.
    is_question: bool = False


@dataclass(frozen=True, slots=True)
class JudgeResult:
    """`source` is None if the judge declines, which does not use up a question or a guess."""

    # The chat model may override the result of `classify_message`, but never with `table_talk`, which gets no
    # reply.
    kind: MessageKind
    source: VerdictSource | None = None
    verdict: Verdict | None = None
    # Ids of the key facts that a confirmed question, or a guess, states.
    fact_ids: tuple[str, ...] = ()
    # True if the story does not support the guess, or it lists alternative theories. It then cannot win.
    contradicts: bool = False
    # The chat model's failure, if that is the reason for declining.
    failure: FailureKind | None = None
    # The embedded judge's verdict at any confidence, and whether it was confident enough to skip the chat
    # model.
    predicted_verdict: Verdict | None = None
    is_confident: bool = False


class PuzzleJudge(Protocol):
    def can_judge(self, puzzle: Puzzle) -> bool:
        """Return False if no source of verdicts is available for `puzzle`."""
        ...

    def start_preload(self, puzzle: Puzzle, server_rulings: Rulings) -> None:
        """Prepare for `puzzle` in the background, while its players read the statement."""
        ...

    async def classify_message(self, request: JudgeRequest) -> MessageClass:
        """Return the class of `request.text`, without a chat model call."""
        ...

    async def judge_question(self, request: JudgeRequest) -> JudgeResult:
        """Return the verdict on `request.text`, with at most one chat model call."""
        ...

    async def judge_guess(self, request: JudgeRequest) -> JudgeResult:
        """Return the key facts that `request.text` states, with at most one chat model call."""
        ...
