"""Question, guess, hint and command handlers for one puzzle, standalone or inside a campaign."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace

from engine.models import TokenBudget
from engine.privacy.exposures import is_exposed, record_exposure
from engine.puzzle import disputes, guess_offers, pending_rulings
from engine.puzzle.events import (
    BoardChanged,
    ConfirmationRequested,
    GuessMissed,
    HintGiven,
    HintRequested,
    HostChanged,
    JudgeDeclined,
    LiveHintGiven,
    PuzzleEnded,
    PuzzleStarted,
    QuestionAnswered,
    RulingGiven,
    VerdictCorrected,
)
from engine.puzzle.host_messages import HintPolicy, HostMessageGenerator
from engine.puzzle.judge.classification.message_type import is_possible_guess
from engine.puzzle.judge.parsing.claims import compute_claim_key
from engine.puzzle.judge.parsing.follow_ups import expand_follow_up, is_follow_up
from engine.puzzle.judge.ports import JudgeRequest, JudgeResult, PuzzleJudge, QuestionExchange
from engine.puzzle.question_types import is_verdict_allowed, require_allowed_question
from engine.puzzle.repository import PuzzleRepository
from engine.puzzle.schema import Puzzle, Verdict
from engine.puzzle.server_rulings import GameRulingsCache, add_ruling
from engine.puzzle.state import MAX_RETAINED_GUESSES, NumberedGuess, PuzzleGame, has_required_facts
from engine.puzzle.verdict_store import find_earlier_answer, save_answer
from engine.puzzle.view import PublicView, build_public_puzzle, build_public_view
from engine.turns.events import Notice, Refusal
from engine.turns.message import Player, Said
from engine.turns.player_index import index_player_thread
from engine.turns.turn import Flow, Route, Turn

# The board is reposted at the end of the thread after this many questions, so that its buttons stay visible.
BOARD_REPOST_INTERVAL = 8

_ROUTES_BY_COMMAND: dict[str | None, Route] = {
    "soup.ask": "question",
    "soup.guess": "hypothesis",
    "soup.hint": "hint",
}
# The command for each `GameRequest`. Classification can be wrong, so none of them changes the game.
_REQUEST_COMMANDS = {
    "status": "soup.status",
    "rules": "soup.rules",
    "hint": "soup.confirm_hint",
    "giveup": "soup.confirm_giveup",
}

# Takes a server id and a puzzle, and returns the help rates of its hints by text.
HelpRateProvider = Callable[[str, Puzzle], Awaitable[Mapping[str, float]]]


class PuzzleHandlers:
    """A handler ends the puzzle by setting `game.ending`; the caller applies the consequences.

    The caller also handles `soup.giveup`, because it determines the voters.
    """

    def __init__(
        self,
        repository: PuzzleRepository,
        judge: PuzzleJudge,
        host_messages: HostMessageGenerator,
        hint_policy: HintPolicy,
    ) -> None:
        self.repository = repository
        self.judge = judge
        self.host_messages = host_messages
        self._hint_policy = hint_policy
        self.help_rate_provider: HelpRateProvider | None = None
        self._rulings_cache = GameRulingsCache()
        self.commands: dict[str, Flow[PuzzleGame]] = {
            "soup.status": self._handle_status,
            "soup.recap": self._handle_recap,
            "soup.rules": self._handle_rules,
            "soup.confirm_hint": self._confirm_hint,
            "soup.confirm_giveup": self._confirm_give_up,
            "soup.dispute": disputes.handle_dispute,
            "soup.dispute_guess": disputes.handle_guess_dispute,
            "soup.settle_guess": disputes.settle_guess,
            "soup.correct": self._handle_correction,
        }

    def create_game(self, turn: Turn, puzzle: Puzzle, author: Player | None = None) -> PuzzleGame:
        self.repository.save_snapshot(turn.transaction, puzzle)
        if author:
            index_player_thread(turn.transaction, author.id, turn.table.thread)
        constraints = puzzle.constraints
        return PuzzleGame(
            puzzle_id=puzzle.id,
            story_id=puzzle.story_id,
            digest=puzzle.digest,
            author=author,
            max_questions=constraints.max_questions or turn.server.max_questions,
            max_hints=turn.server.max_hints if constraints.max_hints is None else constraints.max_hints,
            plain_hints=self._hint_policy.strength == "plain",
        )

    async def start_puzzle(self, turn: Turn, game: PuzzleGame) -> None:
        game.is_statement_shown = True
        puzzle = await self.load_puzzle(game)
        if self.judge.can_judge(puzzle):
            self.judge.start_preload(puzzle, (await self._rulings_cache.get_rulings(turn, puzzle)).statements)
        turn.emit(
            PuzzleStarted(
                puzzle=build_public_puzzle(puzzle, game.author),
                is_manually_judged=game.is_manually_judged,
            )
        )

    async def build_view(self, game: PuzzleGame) -> PublicView:
        return build_public_view(await self.load_puzzle(game), game)

    async def classify_message(self, turn: Turn, game: PuzzleGame) -> Route:
        if turn.message.command == guess_offers.CONFIRM_GUESS_COMMAND:
            guess_offers.accept_offer(turn, game)
        if turn.message.command:
            if game.is_host(turn.player):
                if game.is_host_away:
                    turn.emit(HostChanged(host=turn.player, status=game.host_mode))
                game.host_active_at, game.is_host_away = turn.now, False
            return _ROUTES_BY_COMMAND.get(turn.message.command, "command")
        if not turn.said.text or game.is_host(turn.player):
            return "ignored"
        kind = await self.judge.classify_message(await self.build_judge_request(turn, game))
        turn.message_kind = kind
        if kind in _REQUEST_COMMANDS:
            turn.message = replace(turn.message, command=_REQUEST_COMMANDS[kind])
            return "command"
        if kind in ("table_talk", "possible_question"):
            turn.is_possible_question = kind == "possible_question"
            return "ignored"
        if kind == "question" and await _is_final_guess(turn, game):
            return "hypothesis"
        return "hypothesis" if kind == "hypothesis" else "question"

    async def update_board(self, turn: Turn, game: PuzzleGame) -> None:
        """Emit `BoardChanged` if the turn changed the board or ended the game. Call after every handler."""
        changes = [event for event in turn.events if _is_board_change(event)]
        if not changes and turn.table.is_open and not game.ending:
            return
        is_open = turn.table.is_open and not game.ending
        has_new_answer = any(isinstance(event, QuestionAnswered) for event in changes)
        should_repost = (
            is_open
            and has_new_answer
            and (not game.questions_since_progress or game.question_count % BOARD_REPOST_INTERVAL == 0)
        )
        turn.emit(
            BoardChanged(view=await self.build_view(game), is_open=is_open, should_repost=should_repost)
        )

    async def reveal_solution(self, turn: Turn, game: PuzzleGame, *, is_last: bool) -> None:
        puzzle = await self.load_puzzle(game)
        solutions = await self.repository.list_solutions(turn.message.server, puzzle)
        exposure_flags = await asyncio.gather(
            *(
                is_exposed(turn.transaction, participant.player.id, *solutions)
                for participant in game.participants
            )
        )
        for participant, knew_solution in zip(game.participants, exposure_flags, strict=True):
            participant.knew_solution = knew_solution
        # A series keeps its participants between rounds, so some may have taken no turn in this round.
        viewer_ids = {
            *turn.table.player_ids,
            *(participant.player.id for participant in game.participants if not participant.player.is_bot),
        }
        record_exposure(turn.transaction, viewer_ids, puzzle.answer)
        turn.emit(
            PuzzleEnded(
                title=puzzle.title,
                ending=game.ending,
                winning_guess=game.winning_guess,
                answer=puzzle.answer,
                missed_facts=[
                    fact.text for fact in puzzle.facts if fact.id not in game.get_discovered_fact_ids()
                ],
                scores=game.compute_scores(),
                question_count=game.question_count,
                is_last=is_last,
            )
        )

    async def load_puzzle(self, game: PuzzleGame) -> Puzzle:
        return await self.repository.load_snapshot(game.digest)

    async def build_judge_request(self, turn: Turn, game: PuzzleGame) -> JudgeRequest:
        puzzle = await self.load_puzzle(game)
        rulings = await self._rulings_cache.get_rulings(turn, puzzle)
        return JudgeRequest(
            puzzle=puzzle,
            text=turn.said.text,
            # The human host takes the place of the chat model.
            budget=TokenBudget(allowance=0) if game.is_host_present else turn.budget,
            recent=_list_recent_exchanges(game),
            discovered_fact_ids=game.get_discovered_fact_ids(),
            corrections=rulings.verdicts_by_claim,
            server_rulings=rulings.statements,
        )

    async def prepare_question(self, turn: Turn, game: PuzzleGame) -> JudgeRequest | None:
        """Return the judge's request, or None if an earlier answer or the human host answers instead."""
        # Once expanded, "and his wife?" can be displayed, deduplicated and corrected like any question.
        text = expand_follow_up(turn.said.text, _list_recent_exchanges(game))
        said = Said(player=turn.player, text=text)
        if not is_follow_up(text) and (earlier_answer := await find_earlier_answer(turn, game, text)):
            turn.verdict, turn.judged_by = earlier_answer.verdict, "repeat"
            turn.emit(
                QuestionAnswered(
                    answered_question=earlier_answer.model_copy(update={"said": said}), is_duplicate=True
                )
            )
            return None
        pending_rulings.require_not_pending(game, text, is_guess=False)
        if game.questions_left <= sum(not pending.is_guess for pending in game.pending_questions):
            raise Refusal("puzzle.out_of_questions", guesses=game.remaining_final_guesses)
        request = replace(await self.build_judge_request(turn, game), text=text, is_question=True)
        if (turn.message_kind or await self.judge.classify_message(request)) == "open":
            raise Refusal("puzzle.yes_or_no")
        require_allowed_question(request.puzzle, text)
        if game.host and not self.judge.can_judge(request.puzzle):
            pending_rulings.request_ruling(turn, game, said, is_guess=False)
            return None
        return request

    async def prepare_guess(self, turn: Turn, game: PuzzleGame) -> JudgeRequest | None:
        """Return the judge's request, or None if only the human host can judge."""
        _require_guesser(turn, game)
        pending_rulings.require_not_pending(game, turn.said.text, is_guess=True)
        pending_rulings.require_unreserved_guess(game)
        request = await self.build_judge_request(turn, game)
        if game.host and not self.judge.can_judge(request.puzzle):
            pending_rulings.request_ruling(turn, game, turn.said, is_guess=True)
            return None
        return request

    def apply_judge_result(
        self, turn: Turn, game: PuzzleGame, request: JudgeRequest, judge_result: JudgeResult
    ) -> None:
        is_guess, puzzle = "hypothesis" in (turn.route, judge_result.kind), request.puzzle
        if is_guess:
            turn.route = "hypothesis"
            _require_guesser(turn, game)
        elif judge_result.kind == "open":
            turn.emit(Notice(key="puzzle.yes_or_no"))
            return
        said = turn.said if is_guess else Said(player=turn.player, text=request.text)
        if pending_rulings.needs_host(game, puzzle, judge_result):
            suggestion = pending_rulings.get_suggestion(puzzle, judge_result)
            pending_rulings.request_ruling(turn, game, said, is_guess=is_guess, suggestion=suggestion)
        else:
            (self.score_guess if is_guess else self.apply_verdict)(turn, game, puzzle, said, judge_result)
        if not (is_guess or turn.message.command or game.is_author(turn.player)) and is_possible_guess(
            turn.said.text
        ):
            guess_offers.offer_guess(turn, game)

    def score_guess(
        self,
        turn: Turn,
        game: PuzzleGame,
        puzzle: Puzzle,
        said: Said,
        judge_result: JudgeResult,
        request_id: int | None = None,
    ) -> None:
        """Apply `judge_result` to the guess `said`. `request_id` is that of its `PendingQuestion`, if any."""
        if judge_result.source is None:
            _emit_declined(turn, game, said, judge_result, request_id)
            return
        turn.judged_by = judge_result.source
        # Otherwise, a list of alternative theories would be credited with every fact that it mentions.
        if not judge_result.contradicts:
            game.record_discovered_facts(puzzle, judge_result.fact_ids, said, None)
        game.record_guess(
            said,
            is_correct=has_required_facts(puzzle, judge_result.fact_ids) and not judge_result.contradicts,
        )
        if game.winning_guess:
            _emit_outcome(turn, None, said, request_id)
            return
        guess = NumberedGuess(
            number=request_id or turn.table.turn_count, said=said, question_count=game.question_count
        )
        game.missed_guesses = [*game.missed_guesses, guess][-MAX_RETAINED_GUESSES:]
        required_ids = {fact.id for fact in puzzle.key_facts if fact.required}
        stated_fact_count = len(required_ids.intersection(judge_result.fact_ids))
        outcome = GuessMissed(
            said=said,
            stated_fact_count=None if judge_result.source == "author" else stated_fact_count,
            required_fact_count=len(required_ids),
            contradicts=judge_result.contradicts,
            number=guess.number,
        )
        _emit_outcome(turn, outcome, said, request_id)

    def apply_verdict(
        self,
        turn: Turn,
        game: PuzzleGame,
        puzzle: Puzzle,
        said: Said,
        judge_result: JudgeResult,
        request_id: int | None = None,
    ) -> None:
        """Like `score_guess`, for the question `said`."""
        # A disallowed verdict is declined like an uncertain one, because a distinct reply would disclose it.
        if judge_result.verdict is None or not (
            judge_result.source == "author" or is_verdict_allowed(puzzle, judge_result.verdict)
        ):
            _emit_declined(turn, game, said, judge_result, request_id)
            return
        turn.verdict, turn.judged_by = judge_result.verdict, judge_result.source
        game.increment_tally(str(judge_result.source))
        entry = game.record_answer(said, judge_result.verdict)
        turn.table.question_count += 1
        save_answer(turn, game, entry)
        fact_ids = judge_result.fact_ids if judge_result.verdict is Verdict.YES else ()
        new_fact_count = game.record_discovered_facts(puzzle, fact_ids, said, entry.number)
        _emit_outcome(
            turn, QuestionAnswered(answered_question=entry, new_fact_count=new_fact_count), said, request_id
        )
        if not game.questions_left:
            turn.emit(
                Notice(
                    key="puzzle.out_of_questions",
                    values={"guesses": game.remaining_final_guesses},
                    private=False,
                )
            )
        elif (
            0 < game.questions_since_progress == self._hint_policy.offer_after
            and game.count_remaining_hints(puzzle)
        ):
            self.host_messages.emit_message(turn, game, "stuck", build_public_view(puzzle, game))

    async def give_hint(self, turn: Turn, game: PuzzleGame) -> None:
        puzzle = await self.load_puzzle(game)
        help_rates = (
            await self.help_rate_provider(turn.message.server, puzzle) if self.help_rate_provider else {}
        )
        hint = game.take_hint(puzzle, turn.player, help_rates)
        if hint:
            turn.emit(HintGiven(number=len(game.hints), text=hint.text))
        elif game.host and game.is_host_present and not game.is_host(turn.player):
            turn.emit(HintRequested(player=turn.player, host=game.host))
        else:
            raise Refusal("puzzle.no_hints")

    async def dispatch_command(self, turn: Turn, game: PuzzleGame) -> None:
        handler = self.commands.get(turn.message.command or "")
        if handler is None:
            raise Refusal("game.not_here")
        await handler(turn, game)

    async def _handle_status(self, turn: Turn, game: PuzzleGame) -> None:
        is_private = turn.message.origin == "interaction"
        turn.emit(
            BoardChanged(
                view=await self.build_view(game), is_open=True, should_repost=True, private=is_private
            )
        )

    async def _handle_recap(self, turn: Turn, game: PuzzleGame) -> None:
        view = await self.build_view(game)
        self.host_messages.emit_message(turn, game, "recap", view)
        turn.emit(BoardChanged(view=view, is_open=True, should_repost=True))

    async def _handle_rules(self, turn: Turn, game: PuzzleGame) -> None:
        turn.emit(Notice(key="puzzle.rules"))
        for question_type in (await self.load_puzzle(game)).constraints.disallowed_question_types:
            turn.emit(Notice(key=f"question_types.rule.{question_type}"))

    async def _confirm_hint(self, turn: Turn, game: PuzzleGame) -> None:
        if not game.count_remaining_hints(await self.load_puzzle(game)):
            raise Refusal("puzzle.no_hints")
        turn.emit(ConfirmationRequested(action="hint"))

    async def _confirm_give_up(self, turn: Turn, game: PuzzleGame) -> None:
        turn.emit(ConfirmationRequested(action="giveup"))

    async def _handle_correction(self, turn: Turn, game: PuzzleGame) -> None:
        entry, puzzle = await disputes.correct_verdict(turn, game), await self.load_puzzle(game)
        await add_ruling(turn, puzzle, entry.said, entry.verdict, is_correction=True)
        if entry.verdict is Verdict.YES and turn.table.is_open:
            # Asking again would return the stored verdict, so credit the key facts now.
            fact_ids = await self.find_stated_facts(game, entry.said)
            game.record_discovered_facts(puzzle, fact_ids, entry.said, entry.number)

    async def find_stated_facts(self, game: PuzzleGame, question: Said) -> tuple[str, ...]:
        """Return the ids of the key facts that `question` states, given that a human answered it YES."""
        puzzle = await self.load_puzzle(game)
        if not self.judge.can_judge(puzzle):
            return ()
        request = JudgeRequest(
            puzzle,
            question.text,
            TokenBudget(allowance=0),
            discovered_fact_ids=game.get_discovered_fact_ids(),
            corrections={compute_claim_key(question.text): Verdict.YES},
        )
        return (await self.judge.judge_question(request)).fact_ids


def _list_recent_exchanges(game: PuzzleGame) -> list[QuestionExchange]:
    return [QuestionExchange(entry.said.text, entry.verdict) for entry in game.recent_answers]


async def _is_final_guess(turn: Turn, game: PuzzleGame) -> bool:
    """Return True if the message counts as a guess because no questions remain.

    The judge tests every possible guess against the solution, so an incorrect one must use up a guess.
    """
    if game.questions_left:
        return False
    text = expand_follow_up(turn.said.text, _list_recent_exchanges(game))
    return is_possible_guess(text) and await find_earlier_answer(turn, game, text) is None


def _require_guesser(turn: Turn, game: PuzzleGame) -> None:
    if game.is_author(turn.player):
        raise Refusal("puzzle.author_guess")
    if game.is_host(turn.player):
        raise Refusal("hosting.host_guess")


def _emit_declined(
    turn: Turn, game: PuzzleGame, said: Said, judge_result: JudgeResult, request_id: int | None
) -> None:
    game.increment_tally("declined")
    _emit_outcome(turn, JudgeDeclined(said=said, failure=judge_result.failure), said, request_id)


def _emit_outcome(
    turn: Turn,
    outcome: QuestionAnswered | GuessMissed | JudgeDeclined | None,
    said: Said,
    request_id: int | None,
) -> None:
    """Emit `outcome`, which is None for a winning guess. With `request_id`, it replaces that pending card."""
    if request_id is not None:
        turn.emit(RulingGiven(request_id=request_id, outcome=outcome, said=said))
    elif outcome:
        turn.emit(outcome)


def _is_board_change(event: object) -> bool:
    if isinstance(event, QuestionAnswered):
        return not event.is_duplicate
    return isinstance(
        event, PuzzleStarted | GuessMissed | HintGiven | LiveHintGiven | RulingGiven | VerdictCorrected
    )
