"""The state, rules and scoring of one puzzle game. The state contains no secret text."""

from collections.abc import Iterable, Mapping, Set
from typing import Annotated, Literal, Self

from pydantic import BaseModel, model_validator

from engine.common.field_aliases import ALIAS_CONFIG, stored_as
from engine.common.personal_data import PersonalText
from engine.puzzle.schema import Puzzle, Verdict
from engine.turns.message import Player, Said

PuzzleEnding = Literal["solved", "gave_up", "out_of_guesses"]

MAX_RECENT_ANSWERS = 6
MAX_BOARD_ANSWERS = 12
MAX_LIVE_HINTS = 5
# The number of offered guesses, and of missed guesses, whose buttons still work.
MAX_RETAINED_GUESSES = 10
# The number of guesses that the group may make after its last question.
FINAL_GUESS_COUNT = 3

# The help rate that is assumed for a hint with no statistics.
DEFAULT_HELP_RATE = 0.5

FACT_POINTS = 20
SOLVE_POINTS = 50
# Awarded to every participant who played in a solved game.
TEAM_POINTS = 20
HINT_COST = 5
QUESTION_COST = 1
WRONG_GUESS_COST = 3


class AnsweredQuestion(BaseModel):
    number: int
    said: Said
    verdict: Verdict


class NumberedGuess(BaseModel):
    """A guess that a button refers to by `number`, the number of its turn."""

    number: int
    said: Said
    # The game's question count at that turn.
    question_count: int


class DiscoveredFact(BaseModel):
    model_config = ALIAS_CONFIG

    fact_id: Annotated[str, stored_as("fact")]
    said: Said
    # The number of the question that stated the fact, or None if a guess did.
    question_number: Annotated[int | None, stored_as("number")]


class Hint(BaseModel):
    model_config = ALIAS_CONFIG

    # The id of the fact that the hint is for, or None for a general hint.
    fact_id: Annotated[str | None, stored_as("fact")]
    text: PersonalText


class Participant(BaseModel):
    model_config = ALIAS_CONFIG

    player: Player
    is_spectator: Annotated[bool, stored_as("watching")] = False
    question_count: Annotated[int, stored_as("questions")] = 0
    wrong_guess_count: Annotated[int, stored_as("wrong_guesses")] = 0
    hint_count: Annotated[int, stored_as("hints")] = 0
    # Set when the game ends: the player had been shown this solution before.
    knew_solution: bool = False

    @property
    def has_played(self) -> bool:
        return bool(self.question_count or self.wrong_guess_count or self.hint_count)


class Score(BaseModel):
    model_config = ALIAS_CONFIG

    player: Player
    points: int
    fact_count: Annotated[int, stored_as("facts")] = 0
    question_count: Annotated[int, stored_as("questions")] = 0
    hint_count: Annotated[int, stored_as("hints")] = 0
    is_solver: Annotated[bool, stored_as("solved")] = False
    knew_solution: bool = False


class PendingQuestion(BaseModel):
    """A question or guess that is awaiting the human host's verdict."""

    model_config = ALIAS_CONFIG

    request_id: Annotated[int, stored_as("ticket")]
    said: Said
    is_guess: bool


class PuzzleGame(BaseModel):
    model_config = ALIAS_CONFIG

    puzzle_id: str
    # `Puzzle.story_id`, which is None unless the puzzle is a retelling.
    story_id: str | None = None
    # `Puzzle.digest`, the key of the snapshot that this game plays.
    digest: str
    max_questions: int
    max_hints: int
    plain_hints: bool = False
    author: Player | None = None
    # The human host, who has seen the solution.
    host: Player | None = None
    # The Unix timestamp of the host's latest command.
    host_active_at: float = 0
    # True from a pending question's timeout until the host's next command.
    is_host_away: bool = False
    # True if `host` gives every verdict, and False if only those that the judge is unsure of.
    is_manually_judged: Annotated[bool, stored_as("by_hand")] = False
    # True once the puzzle's statement has been shown.
    is_statement_shown: Annotated[bool, stored_as("posed")] = False
    participants: Annotated[list[Participant], stored_as("seats")] = []
    question_count: Annotated[int, stored_as("questions")] = 0
    remaining_final_guesses: Annotated[int, stored_as("final_guesses")] = FINAL_GUESS_COUNT
    # `recent_answers` is the judge's context, and `board_answers` is shown on the board. Both are bounded,
    # oldest first. Every question also has its own document.
    recent_answers: Annotated[list[AnsweredQuestion], stored_as("recent")] = []
    board_answers: Annotated[list[AnsweredQuestion], stored_as("known")] = []
    discovered_facts: Annotated[list[DiscoveredFact], stored_as("findings")] = []
    hints: list[Hint] = []
    # The latest hints that `host` wrote, oldest first. They cost no points and no hint.
    live_hints: list[Said] = []
    give_up_votes: list[str] = []
    pending_questions: Annotated[list[PendingQuestion], stored_as("waiting")] = []
    # The judge's prediction for each pending question, by `request_id`. Shown only to `host`.
    suggestions: dict[int, str] = {}
    # Theories that their players may confirm as guesses, and guesses that may be disputed. Oldest first.
    offered_guesses: list[NumberedGuess] = []
    missed_guesses: list[NumberedGuess] = []
    # The number of questions since the last discovered fact or hint.
    questions_since_progress: Annotated[int, stored_as("dry_spell")] = 0
    # Verdict counts by source, plus the counts for `declined` and `disputed`.
    verdict_counts: Annotated[dict[str, int], stored_as("tally")] = {}
    winning_guess: Annotated[Said | None, stored_as("solver")] = None
    ending: PuzzleEnding | None = None

    @property
    def effective_story_id(self) -> str:
        return self.story_id or self.puzzle_id

    @model_validator(mode="after")
    def _default_host_to_author(self) -> Self:
        """A game from 0.2.0 has no `host`: only its author could judge it."""
        if self.is_manually_judged and self.host is None:
            self.host = self.author
        return self

    @property
    def host_mode(self) -> Literal["cohost", "manual"]:
        return "manual" if self.is_manually_judged else "cohost"

    @property
    def is_host_present(self) -> bool:
        return self.host is not None and not self.is_host_away

    @property
    def questions_left(self) -> int:
        return self.max_questions - self.question_count

    def ensure_participant(self, player: Player) -> Participant:
        for participant in self.participants:
            if participant.player.id == player.id:
                participant.player = player
                return participant
        self.participants.append(Participant(player=player))
        return self.participants[-1]

    def is_author(self, player: Player) -> bool:
        return self.author is not None and self.author.id == player.id

    def is_host(self, player: Player) -> bool:
        return self.host is not None and self.host.id == player.id

    def remove_pending_question(self, pending: PendingQuestion) -> None:
        self.pending_questions.remove(pending)
        self.suggestions.pop(pending.request_id, None)

    def is_watching(self, player: Player) -> bool:
        return any(
            participant.is_spectator and participant.player.id == player.id
            for participant in self.participants
        )

    def increment_tally(self, key: str) -> None:
        self.verdict_counts[key] = self.verdict_counts.get(key, 0) + 1

    def record_answer(self, said: Said, verdict: Verdict) -> AnsweredQuestion:
        self.question_count += 1
        self.questions_since_progress += 1
        self.ensure_participant(said.player).question_count += 1
        entry = AnsweredQuestion(number=self.question_count, said=said, verdict=verdict)
        self.recent_answers = [*self.recent_answers, entry][-MAX_RECENT_ANSWERS:]
        self._add_to_board(entry)
        return entry

    def apply_correction(self, entry: AnsweredQuestion) -> None:
        self.recent_answers = [
            entry if existing.number == entry.number else existing for existing in self.recent_answers
        ]
        self.board_answers = [existing for existing in self.board_answers if existing.number != entry.number]
        self._add_to_board(entry)
        if entry.verdict is not Verdict.YES:
            self.discovered_facts = [
                discovered_fact
                for discovered_fact in self.discovered_facts
                if discovered_fact.question_number != entry.number
            ]

    def record_discovered_facts(
        self, puzzle: Puzzle, fact_ids: Iterable[str], said: Said, number: int | None
    ) -> int:
        """Record the `fact_ids` that are not yet discovered, and return their count."""
        new_fact_ids = set(fact_ids) - self.get_discovered_fact_ids()
        new_facts = [
            DiscoveredFact(fact_id=fact.id, said=said, question_number=number)
            for fact in puzzle.key_facts
            if fact.id in new_fact_ids
        ]
        if new_facts:
            self.discovered_facts += new_facts
            self.questions_since_progress = 0
        return len(new_facts)

    def get_discovered_fact_ids(self) -> set[str]:
        return {discovered_fact.fact_id for discovered_fact in self.discovered_facts}

    def record_guess(self, said: Said, *, is_correct: bool) -> None:
        participant = self.ensure_participant(said.player)
        self.offered_guesses = [offer for offer in self.offered_guesses if offer.said != said]
        if is_correct:
            self.winning_guess, self.ending = said, "solved"
            return
        participant.wrong_guess_count += 1
        if not self.questions_left:
            self.remaining_final_guesses -= 1
            if not self.remaining_final_guesses:
                self.ending = "out_of_guesses"

    def overturn_missed_guess(self, guess: NumberedGuess) -> None:
        """Refund the cost of `guess`, and end the game with it as the winning guess."""
        self.ensure_participant(guess.said.player).wrong_guess_count -= 1
        self.record_guess(guess.said, is_correct=True)

    def count_remaining_hints(self, puzzle: Puzzle) -> int:
        available, locked = self._list_hint_sequences(puzzle)
        return min(self.max_hints - len(self.hints), sum(map(len, available + locked)))

    def take_hint(
        self, puzzle: Puzzle, player: Player, help_rates: Mapping[str, float] | None = None
    ) -> Hint | None:
        """Take the next hint of the available sequence with the best rate in `help_rates`, keyed by text.

        Ties go to the author's order.
        """
        if not self.count_remaining_hints(puzzle):
            return None
        available, locked = self._list_hint_sequences(puzzle)
        hint = max(
            (sequence[0] for sequence in available or locked[:1]),
            key=lambda candidate: (help_rates or {}).get(candidate.text, DEFAULT_HELP_RATE),
        )
        self.hints.append(hint)
        self.ensure_participant(player).hint_count += 1
        self.questions_since_progress = 0
        return hint

    def get_voter_ids(self) -> set[str]:
        """Return the ids of non-spectators, excluding the host, the AI player and erased players."""
        active_players = (
            participant.player for participant in self.participants if not participant.is_spectator
        )
        return {
            player.id
            for player in active_players
            if not (player.is_bot or player.is_erased or self.is_host(player))
        }

    def vote_to_give_up(self, player: Player, voter_ids: Set[str], quorum: int = 1) -> tuple[int, int]:
        """Record a vote, and return (votes cast, votes required).

        A majority of `voter_ids` is required, and at least `quorum` votes.
        """
        self.give_up_votes = [
            *(voter_id for voter_id in self.give_up_votes if voter_id in voter_ids - {player.id}),
            player.id,
        ]
        required_count = max(len(voter_ids) // 2 + 1, quorum)
        if len(self.give_up_votes) >= required_count:
            self.ending = "gave_up"
        return len(self.give_up_votes), required_count

    def compute_scores(self) -> list[Score]:
        """Return the scores in descending order of points, excluding the puzzle's author."""
        scores = [
            self._compute_score(participant)
            for participant in self.participants
            if not self.is_author(participant.player)
        ]
        return sorted((score for score in scores if score), key=lambda score: -score.points)

    def _compute_score(self, participant: Participant) -> Score | None:
        is_solver = self.winning_guess is not None and self.winning_guess.player.id == participant.player.id
        if not (participant.has_played or is_solver):
            return None
        fact_count = sum(
            discovered_fact.said.player.id == participant.player.id
            for discovered_fact in self.discovered_facts
        )
        reward = (
            FACT_POINTS * fact_count
            + SOLVE_POINTS * is_solver
            + TEAM_POINTS * (self.winning_guess is not None)
        )
        penalty = (
            HINT_COST * participant.hint_count
            + QUESTION_COST * participant.question_count
            + WRONG_GUESS_COST * participant.wrong_guess_count
        )
        return Score(
            player=participant.player,
            points=0 if participant.knew_solution else max(0, reward - penalty),
            fact_count=fact_count,
            question_count=participant.question_count,
            hint_count=participant.hint_count,
            is_solver=is_solver,
            knew_solution=participant.knew_solution,
        )

    def _add_to_board(self, entry: AnsweredQuestion) -> None:
        """Add a yes or no answer to `board_answers`, evicting one if it exceeds `MAX_BOARD_ANSWERS`.

        The oldest no is evicted if more than a third of the limit are noes, otherwise the oldest answer.
        """
        if entry.verdict not in (Verdict.YES, Verdict.NO):
            return
        self.board_answers = sorted([*self.board_answers, entry], key=lambda answer: answer.number)
        if len(self.board_answers) > MAX_BOARD_ANSWERS:
            no_answers = [answer for answer in self.board_answers if answer.verdict is Verdict.NO]
            self.board_answers.remove(
                no_answers[0] if len(no_answers) > MAX_BOARD_ANSWERS // 3 else self.board_answers[0]
            )

    def _list_hint_sequences(self, puzzle: Puzzle) -> tuple[list[list[Hint]], list[list[Hint]]]:
        """Return the (available, locked) sequences of unused hints. Each is non-empty, and gentlest first.

        Each undiscovered fact has a sequence, which is locked until its prerequisites are discovered. The
        general hints are the last available one.
        """
        discovered_ids, used_texts = self.get_discovered_fact_ids(), {hint.text for hint in self.hints}
        available: list[list[Hint]] = []
        locked: list[list[Hint]] = []

        def add_sequence(sequences: list[list[Hint]], fact_id: str | None, texts: Iterable[str]) -> None:
            if hints := [Hint(fact_id=fact_id, text=text) for text in texts if text not in used_texts]:
                sequences.append(hints)

        for fact in puzzle.facts:
            if fact.id not in discovered_ids:
                add_sequence(
                    available if discovered_ids.issuperset(fact.depends_on) else locked,
                    fact.id,
                    fact.hints[-1:] if self.plain_hints else fact.hints,
                )
        add_sequence(available, None, puzzle.hints)
        return available, locked


def has_required_facts(puzzle: Puzzle, fact_ids: Iterable[str]) -> bool:
    return {fact.id for fact in puzzle.key_facts if fact.required}.issubset(fact_ids)
