"""The schema of a puzzle file."""

import hashlib
from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from engine.common.ratings import Rating
from engine.text.normalization import Language, detect_language, truncate_to_line

Difficulty = Literal["easy", "medium", "hard"]
# The type of a question is the kind of answer that it has.
QuestionType = Literal["yes_no", "yes_and_no", "irrelevant"]

PuzzleName = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]
PuzzleLine = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1000)]
PuzzlePassage = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=8000)]


class Verdict(StrEnum):
    YES = "yes"
    NO = "no"
    YES_AND_NO = "yes_and_no"
    IRRELEVANT = "irrelevant"


class _PuzzleModel(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)


class Fact(_PuzzleModel):
    id: PuzzleName
    text: PuzzleLine
    required: bool = True
    hints: tuple[PuzzleLine, ...] = ()
    depends_on: tuple[PuzzleName, ...] = ()


class Rulings(_PuzzleModel):
    yes: tuple[PuzzleLine, ...] = Field((), max_length=500)
    no: tuple[PuzzleLine, ...] = Field((), max_length=500)
    yes_and_no: tuple[PuzzleLine, ...] = Field((), max_length=500)
    irrelevant: tuple[PuzzleLine, ...] = Field((), max_length=500)

    def iter_rulings(self) -> Iterator[tuple[str, Verdict]]:
        for verdict in Verdict:
            for text in getattr(self, verdict.value):
                yield text, verdict

    def __bool__(self) -> bool:
        return bool(self.yes or self.no or self.yes_and_no or self.irrelevant)


class Constraints(_PuzzleModel):
    """Per-puzzle limits. None means that the server's setting applies."""

    max_questions: int | None = Field(None, ge=1, le=10_000)
    max_hints: int | None = Field(None, ge=0, le=100)
    # None allows every type, and is omitted from dumps so that `Puzzle.digest` is unaffected.
    allowed_question_types: tuple[QuestionType, ...] | None = Field(
        None, exclude_if=lambda types: types is None
    )

    @model_validator(mode="after")
    def _validate_question_types(self) -> Self:
        if "yes_no" in self.disallowed_question_types:
            raise ValueError("allowed_question_types must include 'yes_no', or no key fact can be found")
        return self

    @property
    def disallowed_question_types(self) -> tuple[QuestionType, ...]:
        allowed_types = self.allowed_question_types
        return tuple(
            name for name in get_args(QuestionType) if allowed_types is not None and name not in allowed_types
        )


class Puzzle(_PuzzleModel):
    id: PuzzleName
    # For a retelling, the id of the original. Omitted from dumps when None, so that `digest` is unaffected.
    story_id: PuzzleName | None = Field(None, exclude_if=lambda story_id: story_id is None)
    title: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
    language: Language
    puzzle_statement: PuzzlePassage
    answer: PuzzlePassage
    additional_info: tuple[PuzzlePassage, ...] = ()
    public_facts: tuple[PuzzleLine, ...] = ()
    facts: tuple[Fact, ...] = Field((), max_length=20)
    hints: tuple[PuzzleLine, ...] = ()
    rulings: Rulings = Rulings()
    difficulty: Difficulty = "medium"
    # An unrated puzzle defaults to the most restricted rating. See `is_rated`.
    rating: Rating = "dark"
    tags: tuple[PuzzleName, ...] = ()
    constraints: Constraints = Constraints()
    source: str = ""

    @model_validator(mode="before")
    @classmethod
    def _fill_from_statement(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        statement = str(data.get("puzzle_statement", "")).strip()
        return {
            **data,
            "title": data.get("title") or truncate_to_line(statement, 40) or "Untitled",
            "language": data.get("language") or detect_language(statement),
        }

    @model_validator(mode="after")
    def _validate_fact_dependencies(self) -> Self:
        dependencies_by_id = {fact.id: fact.depends_on for fact in self.facts}
        if len(dependencies_by_id) < len(self.facts):
            raise ValueError("two facts share an id; give each its own")
        for fact in self.facts:
            if unknown_ids := [
                dependency_id for dependency_id in fact.depends_on if dependency_id not in dependencies_by_id
            ]:
                raise ValueError(f"fact '{fact.id}' depends on '{unknown_ids[0]}', which is no fact's id")
        try:
            TopologicalSorter(dependencies_by_id).prepare()
        except CycleError as error:
            raise ValueError(
                f"facts depend on one another in a circle: {' → '.join(error.args[1])}"
            ) from None
        if self.facts and not any(fact.required for fact in self.facts):
            raise ValueError("no fact is required, so any guess would win; mark at least one as required")
        return self

    @property
    def is_rated(self) -> bool:
        return "rating" in self.model_fields_set

    @property
    def effective_story_id(self) -> str:
        """The id that this puzzle shares with its retellings: `story_id`, or `id` if that is None."""
        return self.story_id or self.id

    @cached_property
    def key_facts(self) -> tuple[Fact, ...]:
        """The facts that a guess is scored against: `facts`, or the whole `answer` if there are none."""
        return self.facts or (Fact.model_construct(id="answer", text=self.answer),)

    @cached_property
    def digest(self) -> str:
        """A hash of the puzzle's content, used as the key of all derived data."""
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()[:24]
