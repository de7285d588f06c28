"""Reads a chat assistant's reply to `build_paste_prompt`, and adds its valid lines to the puzzles."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from engine.common.ratings import RATINGS
from engine.puzzle.authoring import additions
from engine.puzzle.authoring.paste_prompt import CHECKSUM_LENGTH, assign_fact_numbers, compute_checksum
from engine.puzzle.authoring.prompts import DraftFact
from engine.puzzle.judge.parsing.claims import compute_claim_key
from engine.puzzle.judge.parsing.segmentation import split_prose
from engine.puzzle.schema import Puzzle, Verdict
from engine.text.normalization import normalize_for_matching
from engine.text.pasted_replies import LabelledLine, LabelledLineParser, contains_prompt

MAX_REPLY_BYTES = 1_000_000

# An assistant that writes in Chinese sometimes translates the labels too.
_SPELLINGS_BY_LABEL = {
    "puzzle": ("PUZZLE",),
    "end": ("END",),
    "rating": ("RATING", "分级", "评级"),
    "fact": ("FACT", "KEY FACT", "事实", "关键事实"),
    "required": ("REQUIRED", "REQUIRED FACTS", "必需"),
    "hint": ("HINT", "提示"),
    Verdict.YES: ("YES", "是"),
    Verdict.NO: ("NO", "否", "不是"),
    Verdict.IRRELEVANT: ("IRRELEVANT", "无关"),
    Verdict.YES_AND_NO: ("YES AND NO", "YES_AND_NO", "是也不是"),
}
_PARSER = LabelledLineParser(
    {spelling: label for label, spellings in _SPELLINGS_BY_LABEL.items() for spelling in spellings},
    bare_labels=frozenset({"puzzle", "end"}),
)
_CHECKSUM = re.compile(rf"[#＃]\s?([0-9a-f]{{{CHECKSUM_LENGTH}}})\b", re.IGNORECASE)
_HEADER_SUFFIX = re.compile(r"\s?[(（][^()（）]*[)）]$")
# A line of the prompt's template, or an abbreviation such as "[40 more]".
_PLACEHOLDER = re.compile(r"<.*|\[.*\]\W?")
_MAX_HINTS_PER_FACT = 2

ProblemKind = Literal["prompt", "empty", "no_header", "unknown", "changed"]


@dataclass(frozen=True, slots=True)
class ReplyProblem:
    """The reason why a reply, or its lines for the puzzle `name`, could not be used."""

    kind: ProblemKind
    name: str = ""


@dataclass(slots=True)
class ReplyBlock:
    """A header line and the lines after it. `name` and `checksum` are empty if there is no header."""

    name: str = ""
    checksum: str = ""
    lines: list[LabelledLine] = field(default_factory=list)

    @property
    def normalized_names(self) -> set[str]:
        """`name`, with and without a suffix such as "(part 2)"."""
        return {normalize_for_matching(name) for name in (self.name, _HEADER_SUFFIX.sub("", self.name))} - {
            ""
        }


@dataclass(frozen=True, slots=True)
class PuzzleUpdate:
    original: Puzzle
    puzzle: Puzzle
    # The number of lines that were truncated or invalid, or that conflict. Exact repeats are not counted.
    dropped_count: int

    @property
    def is_changed(self) -> bool:
        return self.puzzle.model_dump(exclude_unset=True) != self.original.model_dump(exclude_unset=True)


class PastedReply:
    def __init__(self, parts: Sequence[str]) -> None:
        """`parts` are consecutive pastes. One that starts with no header continues the previous block."""
        self._contains_prompt = any(map(contains_prompt, parts))
        blocks = [ReplyBlock()]
        for line in (line for part in parts for line in _PARSER.parse_reply(part)):
            if line.label == "puzzle":
                name, *checksums = _CHECKSUM.split(line.text)
                blocks.append(ReplyBlock(name.strip(), checksums[0].lower() if checksums else ""))
            elif line.label != "end" and not _PLACEHOLDER.fullmatch(line.text):
                blocks[-1].lines.append(line)
        self.blocks = [block for block in blocks if block.lines]
        self._names = {name for block in self.blocks for name in block.normalized_names}

    def mentions_name(self, *names: str) -> bool:
        return not self._names.isdisjoint(map(normalize_for_matching, names))

    def apply_to_puzzles(
        self, puzzles: Sequence[Puzzle], *, is_only_candidate: bool
    ) -> tuple[dict[int, PuzzleUpdate], list[ReplyProblem]]:
        """Return the updates by index in `puzzles`, and the problems.

        If `is_only_candidate`, lines with no header apply to `puzzles[0]`.
        """
        if not self.blocks:
            return {}, [ReplyProblem("prompt" if self._contains_prompt else "empty")]
        checksums = list(map(compute_checksum, puzzles))
        blocks_by_index: dict[int, list[ReplyBlock]] = {}
        problems = []
        for block in self.blocks:
            match = _find_puzzle_index(block, puzzles, checksums, is_only_candidate)
            if isinstance(match, ReplyProblem):
                problems.append(match)
            else:
                blocks_by_index.setdefault(match, []).append(block)
        updates = {index: _apply_blocks(puzzles[index], blocks) for index, blocks in blocks_by_index.items()}
        return updates, list(dict.fromkeys(problems))


def _find_puzzle_index(
    block: ReplyBlock, puzzles: Sequence[Puzzle], checksums: Sequence[str], is_only_candidate: bool
) -> int | ReplyProblem:
    if not (block.name or block.checksum):
        return 0 if is_only_candidate else ReplyProblem("no_header")
    names = block.normalized_names
    named_indexes = [
        index for index, puzzle in enumerate(puzzles) if normalize_for_matching(puzzle.id) in names
    ] or [index for index, puzzle in enumerate(puzzles) if normalize_for_matching(puzzle.title) in names]
    if block.checksum:
        indexes = [
            index for index in named_indexes or range(len(puzzles)) if checksums[index] == block.checksum
        ]
        if indexes:
            return indexes[0]
        if named_indexes:
            return ReplyProblem("changed", block.name)
    elif len(named_indexes) == 1:
        return named_indexes[0]
    return ReplyProblem("unknown", block.name or block.checksum)


def _apply_blocks(original: Puzzle, blocks: Sequence[ReplyBlock]) -> PuzzleUpdate:
    all_lines = [_strip_trailing_fragment(line) for block in blocks for line in block.lines]
    sentences = [line for line in all_lines if line.label not in ("rating", "required")]
    # If the assistant punctuates, an unpunctuated line is truncated wherever it is in the paste.
    is_punctuated = sum(line.is_full_sentence for line in sentences) > 0.8 * len(sentences)
    lines = [line for line in all_lines if not _is_truncated(line, is_punctuated)]
    puzzle = _add_rating(original, lines)
    for fact_lines in _split_fact_lists(lines):
        puzzle = _add_facts_and_hints(puzzle, fact_lines)
    texts_by_verdict = {
        verdict: [line.text for line in lines if line.label == verdict] for verdict in Verdict
    }
    puzzle = additions.add_rulings(puzzle, additions.select_new_rulings(puzzle, texts_by_verdict))
    kept_entries = {
        *((verdict.value, compute_claim_key(text)) for text, verdict in puzzle.rulings.iter_rulings()),
        *(("fact", compute_claim_key(fact.text)) for fact in puzzle.facts),
        *(("hint", compute_claim_key(hint)) for fact in puzzle.facts for hint in fact.hints),
    }
    dropped_entries = {(line.label, compute_claim_key(line.text)) for line in sentences} - kept_entries
    return PuzzleUpdate(original, puzzle, len(dropped_entries))


def _strip_trailing_fragment(line: LabelledLine) -> LabelledLine:
    """Remove unpunctuated text after the last full sentence, such as a comment or a chat page's "Copy"."""
    if line.is_full_sentence or line.label in ("rating", "required"):
        return line
    sentences = split_prose(line.text)
    return replace(line, text=line.text.removesuffix(sentences[-1]).rstrip()) if len(sentences) > 1 else line


def _is_truncated(line: LabelledLine, is_punctuated: bool) -> bool:
    if line.label == "rating":
        return False
    if line.label == "required":
        return line.is_last
    return not line.is_full_sentence and (is_punctuated or line.is_last)


def _add_rating(puzzle: Puzzle, lines: Sequence[LabelledLine]) -> Puzzle:
    first_words = (
        normalize_for_matching(line.text).partition(" ")[0] for line in lines if line.label == "rating"
    )
    rating = next((word for word in first_words if word in RATINGS), None)
    return additions.replace_fields(puzzle, rating=rating) if rating and not puzzle.is_rated else puzzle


def _split_fact_lists(lines: Sequence[LabelledLine]) -> list[list[LabelledLine]]:
    """Group the fact, required and hint lines. A repeated fact number starts a new, renumbered list."""
    groups: list[list[LabelledLine]] = [[]]
    fact_numbers: set[int | None] = set()
    for line in lines:
        if line.label == "fact":
            if line.number is not None and line.number in fact_numbers:
                groups.append([])
                fact_numbers.clear()
            fact_numbers.add(line.number)
        if line.label in ("fact", "required", "hint"):
            groups[-1].append(line)
    return groups


def _add_facts_and_hints(puzzle: Puzzle, lines: Sequence[LabelledLine]) -> Puzzle:
    fact_lines = [line for line in lines if line.label == "fact"]
    texts_by_number = {line.number or number: line.text for number, line in enumerate(fact_lines, start=1)}
    required_text = next((line.text for line in lines if line.label == "required"), "")
    required_numbers = set(map(int, re.findall(r"\d{1,4}", required_text)))
    if not puzzle.facts and required_numbers <= texts_by_number.keys():
        drafts = [
            DraftFact(text=text, required=number in required_numbers)
            for number, text in texts_by_number.items()
        ]
        puzzle = additions.add_facts(puzzle, drafts, additions.select_valid_facts(puzzle, drafts))
    # A number refers to a fact that the reply lists, or else to one in the prompt. Both are matched by text.
    ids_by_key = {compute_claim_key(fact.text): fact.id for fact in puzzle.facts}
    ids_by_number = {
        **{number: fact_id for fact_id, number in assign_fact_numbers(puzzle.facts).items()},
        **{number: ids_by_key.get(compute_claim_key(text)) for number, text in texts_by_number.items()},
    }
    required_ids = [ids_by_number.get(number) for number in required_numbers]
    if additions.needs_required_facts(puzzle) and all(required_ids):
        puzzle = additions.set_required_facts(puzzle, list(filter(None, required_ids)))
    hints_by_fact_id: dict[str, list[str]] = {}
    for line in lines:
        if line.label == "hint" and (fact_id := ids_by_number.get(line.number or 0)):
            hints_by_fact_id.setdefault(fact_id, []).append(line.text)
    return additions.add_hints(
        puzzle, {fact_id: hints[:_MAX_HINTS_PER_FACT] for fact_id, hints in hints_by_fact_id.items()}
    )
