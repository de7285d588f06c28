"""The public projection of a game: the only input to cards, host messages and the AI player."""

from pydantic import BaseModel

from engine.puzzle.schema import Difficulty, Puzzle, QuestionType
from engine.puzzle.state import AnsweredQuestion, PuzzleGame, has_required_facts
from engine.text.normalization import Language
from engine.turns.message import Player, Said


class PublicPuzzle(BaseModel):
    id: str
    title: str
    language: Language
    statement: str
    public_facts: tuple[str, ...]
    difficulty: Difficulty
    tags: tuple[str, ...]
    author: Player | None
    disallowed_question_types: tuple[QuestionType, ...] = ()


class PublicView(BaseModel):
    puzzle: PublicPuzzle
    # For each discovered fact, the player's message that stated it.
    found: list[Said]
    key_fact_count: int
    # True once every required fact is discovered.
    has_required_facts: bool
    board_answers: list[AnsweredQuestion]
    recent_answers: list[AnsweredQuestion]
    hints: list[str]
    hints_left: int
    question_count: int
    questions_left: int
    remaining_final_guesses: int


def build_public_puzzle(puzzle: Puzzle, author: Player | None) -> PublicPuzzle:
    return PublicPuzzle(
        id=puzzle.id,
        title=puzzle.title,
        language=puzzle.language,
        statement=puzzle.puzzle_statement,
        public_facts=puzzle.public_facts,
        difficulty=puzzle.difficulty,
        tags=puzzle.tags,
        author=author,
        disallowed_question_types=puzzle.constraints.disallowed_question_types,
    )


def build_public_view(puzzle: Puzzle, game: PuzzleGame) -> PublicView:
    return PublicView(
        puzzle=build_public_puzzle(puzzle, game.author),
        found=[discovered_fact.said for discovered_fact in game.discovered_facts],
        key_fact_count=len(puzzle.key_facts),
        has_required_facts=has_required_facts(puzzle, game.get_discovered_fact_ids()),
        board_answers=game.board_answers,
        recent_answers=game.recent_answers,
        hints=[*(hint.text for hint in game.hints), *(said.text for said in game.live_hints)],
        hints_left=game.count_remaining_hints(puzzle),
        question_count=game.question_count,
        questions_left=game.questions_left,
        remaining_final_guesses=game.remaining_final_guesses,
    )
