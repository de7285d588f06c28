"""One server's rulings on a puzzle: the verdicts of its human hosts, and its settled disputes.

They contain players' words, so they are stored only under the server, where erasure finds them, and never
in a puzzle or its snapshot.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from cachetools import TTLCache
from pydantic import BaseModel
from pydantic_core import to_json

from engine.common.field_aliases import ALIAS_CONFIG, stored_as
from engine.puzzle.judge.parsing.claims import compute_claim_key, extract_claim
from engine.puzzle.judge.parsing.disjunctions import split_disjunction
from engine.puzzle.judge.parsing.follow_ups import is_follow_up
from engine.puzzle.judge.parsing.question_forms import is_fragment
from engine.puzzle.judge.parsing.statements import convert_to_statement
from engine.puzzle.schema import Puzzle, Rulings, Verdict
from engine.puzzle.verdict_store import fingerprint_text
from engine.servers.settings import SERVERS
from engine.storage.document_store import build_path
from engine.storage.transaction import Transaction
from engine.text.normalization import detect_language, normalize_for_matching
from engine.turns.message import Said
from engine.turns.turn import Turn

# Applies separately to corrections and to other host verdicts, so that the latter cannot evict the former.
MAX_STORED_RULINGS = 200
# A longer question is stored only if it was corrected, and then applies only to exact repeats.
MAX_QUESTION_LENGTH = 200
# The number of rulings, newest first, that the judge also applies to reworded questions.
MAX_GENERALIZED_RULINGS = 100


class _ServerRuling(BaseModel):
    # A `str` is a claim key, from a correction that 0.2.0 stored without its asker.
    question: Said | str
    verdict: Verdict
    # The result of `fingerprint_story` for the puzzle version that was judged.
    story_fingerprint: str
    is_correction: bool = True
    created_at: float = 0

    @property
    def claim_key(self) -> str:
        """Empty if the question was erased."""
        return self.question if isinstance(self.question, str) else compute_claim_key(self.question.text)


class _StoredRulings(BaseModel):
    model_config = ALIAS_CONFIG

    # Oldest first.
    rulings: list[_ServerRuling] = []
    # The corrections of 0.2.0, and the hash of their puzzle's answer. The next write moves them to `rulings`.
    verdicts: list[tuple[Said | str, Verdict]] = []
    solution_fingerprint: Annotated[str | None, stored_as("story")] = None


@dataclass(frozen=True, slots=True)
class GameRulings:
    """The values of `JudgeRequest.corrections` and `JudgeRequest.server_rulings` in one game."""

    verdicts_by_claim: Mapping[str, Verdict]
    statements: Rulings


class GameRulingsCache:
    """Caches only the conversion. Every turn reads the document, since any process may erase a ruling."""

    def __init__(self) -> None:
        # The stored document's hash and its conversion, by game id and puzzle digest.
        self._entries: TTLCache[tuple[str, str], tuple[int, GameRulings]] = TTLCache(5000, 600)

    async def get_rulings(self, turn: Turn, puzzle: Puzzle) -> GameRulings:
        data = await turn.transaction.get(_build_rulings_path(turn.message.server, puzzle))
        key, data_hash = (turn.table.id, puzzle.digest), hash(to_json(data))
        entry = self._entries.get(key)
        if entry is None or entry[0] != data_hash:
            stored_rulings = await _read_rulings(turn.transaction, turn.message.server, puzzle)
            rulings = _select_story_rulings(stored_rulings, puzzle)
            # Each change to `statements` re-encodes the judge's context, so they exclude this game's rulings.
            earlier_rulings = [ruling for ruling in rulings if ruling.created_at < turn.table.started_at]
            game_rulings = GameRulings(
                {ruling.claim_key: ruling.verdict for ruling in rulings},
                _convert_to_statements(earlier_rulings, puzzle),
            )
            entry = self._entries[key] = data_hash, game_rulings
        return entry[1]


def fingerprint_story(puzzle: Puzzle) -> str:
    """Hash the statement and the answer, ignoring case, spacing and punctuation."""
    return fingerprint_text("\n".join(map(normalize_for_matching, (puzzle.puzzle_statement, puzzle.answer))))


async def add_ruling(
    turn: Turn, puzzle: Puzzle, question: Said, verdict: Verdict, *, is_correction: bool
) -> None:
    """Store `verdict` for `question`, replacing any ruling on the same claim."""
    text = question.text
    # A follow-up such as "And his wife?" depends on its context, so it cannot apply to other games.
    if is_follow_up(text) or (len(text) > MAX_QUESTION_LENGTH and not is_correction):
        return
    new_ruling = _ServerRuling(
        question=question,
        verdict=verdict,
        story_fingerprint=fingerprint_story(puzzle),
        is_correction=is_correction,
        created_at=turn.now,
    )
    rulings = await _read_rulings(turn.transaction, turn.message.server, puzzle)
    _write_rulings(turn.transaction, turn.message.server, puzzle, [*rulings, new_ruling])


async def move_rulings(transaction: Transaction, server: str, source: Puzzle, target: Puzzle) -> int:
    """Apply the rulings on `source` to `target`, a version of the same puzzle. Return their count.

    If `target` is `source`, this only binds the corrections of 0.2.0 to its statement.
    """
    rulings = await _read_rulings(transaction, server, source)
    moved_rulings = _select_story_rulings(rulings, source)
    for ruling in moved_rulings:
        ruling.story_fingerprint = fingerprint_story(target)
    if moved_rulings:
        _write_rulings(transaction, server, target, rulings)
    return len(moved_rulings)


def _select_story_rulings(rulings: Sequence[_ServerRuling], puzzle: Puzzle) -> list[_ServerRuling]:
    fingerprint = fingerprint_story(puzzle)
    return [ruling for ruling in rulings if ruling.story_fingerprint == fingerprint]


def _convert_to_statements(rulings: Sequence[_ServerRuling], puzzle: Puzzle) -> Rulings:
    questions = [
        (ruling.question.text, ruling.verdict)
        for ruling in rulings
        if isinstance(ruling.question, Said) and _is_single_claim(ruling.question.text, puzzle)
    ]
    statements: dict[str, list[str]] = {}
    for text, verdict in questions[-MAX_GENERALIZED_RULINGS:]:
        statements.setdefault(verdict.value, []).append(convert_to_statement(text, puzzle.language))
    return Rulings.model_validate(statements)


def _is_single_claim(text: str, puzzle: Puzzle) -> bool:
    """Return False for text that cannot serve as a premise, such as "poison?" or "is it A or B?"."""
    claim = extract_claim(text)
    return (
        len(text) <= MAX_QUESTION_LENGTH
        and detect_language(text) == puzzle.language
        and not (is_fragment(claim) or split_disjunction(claim))
    )


def _build_rulings_path(server: str, puzzle: Puzzle) -> str:
    return build_path(SERVERS, server, "corrections", puzzle.id)


async def _read_rulings(transaction: Transaction, server: str, puzzle: Puzzle) -> list[_ServerRuling]:
    """Return the unerased rulings on every version of `puzzle`, oldest first."""
    stored = _StoredRulings.model_validate(await transaction.get(_build_rulings_path(server, puzzle)) or {})
    rulings = stored.rulings
    if stored.solution_fingerprint in (None, fingerprint_text(normalize_for_matching(puzzle.answer))):
        rulings += [
            _ServerRuling(question=question, verdict=verdict, story_fingerprint=fingerprint_story(puzzle))
            for question, verdict in stored.verdicts
        ]
    return [ruling for ruling in rulings if ruling.claim_key]


def _write_rulings(
    transaction: Transaction, server: str, puzzle: Puzzle, rulings: Sequence[_ServerRuling]
) -> None:
    """Store the latest ruling on each claim, up to the limit."""
    latest_rulings = {(ruling.story_fingerprint, ruling.claim_key): ruling for ruling in rulings}.values()
    sorted_rulings = sorted(latest_rulings, key=lambda ruling: ruling.created_at)
    corrections = [ruling for ruling in sorted_rulings if ruling.is_correction]
    host_verdicts = [ruling for ruling in sorted_rulings if not ruling.is_correction]
    retained_rulings = sorted(
        corrections[-MAX_STORED_RULINGS:] + host_verdicts[-MAX_STORED_RULINGS:],
        key=lambda ruling: ruling.created_at,
    )
    transaction.put(
        _build_rulings_path(server, puzzle), _StoredRulings(rulings=retained_rulings).model_dump(mode="json")
    )
