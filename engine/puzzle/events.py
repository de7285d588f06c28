"""Events of a puzzle game."""

from typing import Annotated, ClassVar, Literal

from engine.common.field_aliases import stored_as
from engine.common.personal_data import PersonalText
from engine.models import FailureKind
from engine.puzzle.state import AnsweredQuestion, NumberedGuess, PendingQuestion, PuzzleEnding, Score
from engine.puzzle.view import PublicPuzzle, PublicView
from engine.turns.events import Event
from engine.turns.message import Player, Said


class PuzzleStarted(Event, stored_type="PuzzlePosed"):
    puzzle: PublicPuzzle
    is_manually_judged: Annotated[bool, stored_as("by_hand")] = False


class BoardChanged(Event):
    logged: ClassVar[bool] = False

    view: PublicView
    is_open: bool
    should_repost: bool = False
    # If True, a copy is shown to one player and the shared board message is not moved.
    private: bool = False


class LobbyChanged(Event):
    logged: ClassVar[bool] = False

    round: int
    rounds: int
    playing: list[Player]
    watching: list[Player]
    is_open: bool


class QuestionAnswered(Event, stored_type="QuestionAnswered"):
    answered_question: Annotated[AnsweredQuestion, stored_as("entry")]
    new_fact_count: Annotated[int, stored_as("new_facts")] = 0
    # True if the question duplicates an earlier one and has its number. It does not count against the limit.
    is_duplicate: Annotated[bool, stored_as("repeat")] = False


class JudgeDeclined(Event, stored_type="JudgeDeclined"):
    said: Said
    failure: FailureKind | None


class GuessMissed(Event, stored_type="GuessMissed"):
    said: Said
    # The number of required facts that the guess states, or None if the human host judged it.
    stated_fact_count: Annotated[int | None, stored_as("holds")]
    required_fact_count: Annotated[int, stored_as("facts")]
    contradicts: bool = False
    # `NumberedGuess.number`, or None in a game from 0.2.0.
    number: int | None = None


class GuessOffered(Event):
    logged: ClassVar[bool] = False

    guess: NumberedGuess


class GuessDisputed(Event, stored_type="GuessDisputed"):
    guess: NumberedGuess
    player: Player


class GuessSettled(Event, stored_type="GuessSettled"):
    guess: NumberedGuess
    player: Player
    is_correct: bool
    # True if the game had already ended, so that its result is unchanged.
    is_after_game: bool


class HintGiven(Event, stored_type="HintGiven"):
    number: int
    text: PersonalText


class HostMessageEmitted(Event, stored_type="HostSpoke"):
    key: str
    text: PersonalText


class GiveUpProposed(Event, stored_type="GiveUpProposed"):
    player: Player
    vote_count: Annotated[int, stored_as("votes")]
    required_vote_count: Annotated[int, stored_as("needed")]


class ConfirmationRequested(Event, stored_type="ConfirmationRequested"):
    """A message was classified as a request for `action`, which cannot be undone."""

    action: Literal["hint", "giveup"]


class RulingRequested(Event, stored_type="RulingAwaited"):
    pending_question: Annotated[PendingQuestion, stored_as("waiting")]


class RulingGiven(Event, stored_type="RulingGiven"):
    """The outcome of a `RulingRequested` event, whose card it replaces in the thread."""

    request_id: Annotated[int, stored_as("ticket")]
    outcome: QuestionAnswered | GuessMissed | JudgeDeclined | None
    said: Said


class GameEndConfirmationRequested(Event):
    """The sender's ruling on `guess` would end the game. `command` with `argument` confirms it."""

    logged: ClassVar[bool] = False

    guess: Said
    is_correct: bool
    command: str
    argument: str


class HostSeatOffered(Event):
    logged: ClassVar[bool] = False


class HostChanged(Event, stored_type="HostChanged"):
    host: Player
    status: Literal["cohost", "manual", "away", "left"]


class HostPanelShown(Event):
    """Contains the solution, so it is emitted only in reply to the human host's interaction."""

    logged: ClassVar[bool] = False

    title: str
    answer: str
    # (text, is_discovered) for each key fact.
    facts: list[tuple[str, bool]]
    additional_info: tuple[str, ...]
    recent_answers: list[AnsweredQuestion]
    is_manually_judged: bool
    has_buttons: bool


class SuggestionShown(Event):
    """Emitted only in reply to the human host's interaction."""

    logged: ClassVar[bool] = False

    pending_question: PendingQuestion
    suggestion: str | None


class HintRequested(Event):
    """`player` asked for a hint, and only the human host can give one."""

    logged: ClassVar[bool] = False

    player: Player
    host: Player


class LiveHintGiven(Event, stored_type="LiveHintGiven"):
    said: Said


class VerdictDisputed(Event, stored_type="VerdictDisputed"):
    answered_question: Annotated[AnsweredQuestion, stored_as("entry")]
    player: Player


class VerdictCorrected(Event, stored_type="VerdictCorrected"):
    answered_question: Annotated[AnsweredQuestion, stored_as("entry")]
    player: Player


class PuzzleEnded(Event, stored_type="PuzzleEnded"):
    title: str
    # None if the game was closed by the idle timeout or by an admin.
    ending: PuzzleEnding | None
    # The winning guess.
    winning_guess: Annotated[Said | None, stored_as("solver")]
    answer: str
    missed_facts: Annotated[list[str], stored_as("missed")]
    scores: list[Score]
    question_count: Annotated[int, stored_as("questions")]
    # False if the enclosing series or campaign continues.
    is_last: bool


class SeriesUpdated(Event, stored_type="SeriesStood"):
    round: int
    round_count: Annotated[int, stored_as("rounds")]
    totals: list[Score]
