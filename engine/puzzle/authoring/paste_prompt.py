"""Builds the prompt that a user pastes into a chat assistant. `paste_reply` reads the reply."""

import hashlib
import zlib
from collections.abc import Iterator, Mapping, Sequence

from engine.puzzle.authoring import prompts
from engine.puzzle.authoring.additions import list_facts_needing_hints, needs_required_facts
from engine.puzzle.authoring.validation import needs_rulings
from engine.puzzle.judge.llm_judge import format_puzzle_for_prompt, quote_as_json
from engine.puzzle.schema import Fact, Puzzle, Verdict
from engine.text.normalization import LANGUAGE_NAMES, normalize_for_matching
from engine.text.pasted_replies import wrap_prompt

# A puzzle takes about 2,500 output tokens. Assistants shorten or cut off replies much longer than three.
DEFAULT_BATCH_SIZE = 3
CHECKSUM_LENGTH = 6
# Well above `MIN_RULINGS_BY_VERDICT`, because assistants miscount and some lines fail validation.
_TARGET_RULING_COUNTS = {Verdict.YES: 80, Verdict.NO: 65, Verdict.IRRELEVANT: 20}
_MIN_REQUESTED_COUNT = 5
# The numbers of existing facts. They cannot clash with those of a reply's own facts, which start at 1.
_FACT_NUMBERS = range(1000, 10_000)

_FORMAT_INSTRUCTIONS = """\
# Reply format
A program reads your reply. Write one item on each line, with its label in capitals and in English, and end \
each sentence with its punctuation. Use no numbering, headings or comments. Put the lines in code blocks of \
at most 50 lines, and start every block with its puzzle's header line, exactly as given. Write END after a \
puzzle's last line. Write every line out, in this one reply, and ask nothing first."""

_RULING_INSTRUCTIONS = "\n".join(
    [
        f"# Rulings\n{prompts.RULING_INSTRUCTIONS}\n\nCover these, in this order:",
        *(f"{number}. {topic}" for number, topic in enumerate(prompts.RULING_TOPICS.values(), start=1)),
    ]
)


def compute_checksum(puzzle: Puzzle) -> str:
    """Return a short hash of the story, which detects a reply that was written for another story."""
    story = normalize_for_matching(f"{puzzle.puzzle_statement} {puzzle.answer}")
    return hashlib.sha256(story.encode(errors="replace")).hexdigest()[:CHECKSUM_LENGTH]


def assign_fact_numbers(facts: Sequence[Fact]) -> dict[str, int]:
    """Return the number by which a prompt and its reply refer to each of `facts`, by fact id.

    A number is a hash of the fact's text. It survives reordering, and matches no fact once that is reworded.
    """
    numbers_by_id: dict[str, int] = {}
    for text, fact_id in sorted((normalize_for_matching(fact.text), fact.id) for fact in facts):
        index = zlib.crc32(text.encode(errors="replace"))
        while (number := _FACT_NUMBERS[index % len(_FACT_NUMBERS)]) in numbers_by_id.values():
            index += 1
        numbers_by_id[fact_id] = number
    return numbers_by_id


def build_paste_prompt(puzzles: Sequence[Puzzle]) -> str:
    """Return a prompt for only the parts that `puzzles` lack. It contains their solutions."""
    sections = [
        f"{prompts.SYSTEM_PROMPT} Write the host's notes for each puzzle at the end of this message.",
        _FORMAT_INSTRUCTIONS,
    ]
    if not all(puzzle.is_rated for puzzle in puzzles):
        sections.append(
            f"# Content rating\nRate the situation and secret story together.\n{prompts.RATING_DEFINITIONS}"
        )
    if any(not puzzle.facts or needs_required_facts(puzzle) for puzzle in puzzles):
        sections.append(f"# Key facts\n{prompts.FACT_INSTRUCTIONS}")
    if any(not puzzle.facts or list_facts_needing_hints(puzzle) for puzzle in puzzles):
        sections.append(f"# Hints\nA key fact has two hints. {prompts.HINT_INSTRUCTIONS}")
    if any(map(needs_rulings, puzzles)):
        sections.append(_RULING_INSTRUCTIONS)
    sections += ["\n".join(_iterate_puzzle_lines(puzzle)) for puzzle in puzzles]
    return wrap_prompt("\n\n".join(sections))


def _iterate_puzzle_lines(puzzle: Puzzle) -> Iterator[str]:
    yield f"# The puzzle {quote_as_json(puzzle.id)}"
    # Replies refer to facts by number, because an id can be any text.
    numbers_by_id = assign_fact_numbers(puzzle.facts)
    numbered_facts = [fact.model_copy(update={"id": str(numbers_by_id[fact.id])}) for fact in puzzle.facts]
    yield format_puzzle_for_prompt(puzzle.model_copy(update={"facts": numbered_facts}))
    if needs_rulings(puzzle) and puzzle.rulings:
        yield "It has these rulings already. Agree with them, repeat none, and cover what they leave out."
        for verdict, texts in puzzle.rulings:
            if texts:
                yield f"Already ruled {verdict}: {quote_as_json(texts)}"
    yield f"\nWrite only these lines for it, in {LANGUAGE_NAMES[puzzle.language]}:"
    yield f"PUZZLE {' '.join(puzzle.id.split())} #{compute_checksum(puzzle)}"
    yield from _iterate_template_lines(puzzle, numbers_by_id)
    yield "END"


def _iterate_template_lines(puzzle: Puzzle, numbers_by_id: Mapping[str, int]) -> Iterator[str]:
    if not puzzle.is_rated:
        yield "RATING: <everyone, teen or dark>"
    if not puzzle.facts:
        yield "FACT 1: <the first key fact; then FACT 2 and so on>"
    if not puzzle.facts or needs_required_facts(puzzle):
        yield "REQUIRED: <the numbers of the 2 or 3 required key facts>"
    if not puzzle.facts:
        yield "HINT 1: <the gentle hint for fact 1>"
        yield "HINT 1: <the plain hint for fact 1; then two HINT 2 lines and so on>"
    for fact in list_facts_needing_hints(puzzle):
        number = numbers_by_id[fact.id]
        yield from (f"HINT {number}: <the {kind} hint for fact {number}>" for kind in ("gentle", "plain"))
    if needs_rulings(puzzle):
        for verdict, target_count in _TARGET_RULING_COUNTS.items():
            count = max(target_count - len(getattr(puzzle.rulings, verdict.value)), _MIN_REQUESTED_COUNT)
            yield f"{verdict.upper()}: <a claim; at least {count} {verdict.upper()} lines in all>"
