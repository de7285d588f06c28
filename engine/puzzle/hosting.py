"""The commands of a human host: the seat, the private panel, verdicts, live hints and the timeout."""

from dataclasses import replace

from engine.privacy.exposures import record_exposure
from engine.puzzle.events import HostChanged, HostPanelShown, HostSeatOffered, LiveHintGiven, SuggestionShown
from engine.puzzle.guess_rulings import parse_guess_ruling, request_confirmation, require_other_guesser
from engine.puzzle.handlers import PuzzleHandlers
from engine.puzzle.judge.ports import JudgeResult
from engine.puzzle.pending_rulings import TIMEOUT_COMMAND, get_suggestion, get_timeout_seconds
from engine.puzzle.schema import Verdict
from engine.puzzle.server_rulings import add_ruling
from engine.puzzle.state import MAX_LIVE_HINTS, PendingQuestion, PuzzleGame
from engine.turns.events import Refusal
from engine.turns.turn import Flow, Turn


class HostHandlers:
    def __init__(self, handlers: PuzzleHandlers) -> None:
        self._handlers = handlers
        self.commands: dict[str, Flow[PuzzleGame]] = {
            "soup.cohost": self._offer_seat,
            "soup.take_seat": self._take_seat,
            "soup.leave_seat": self._leave_seat,
            "soup.host_mode": self._set_mode,
            "soup.host_panel": self._show_panel,
            "soup.suggest": self._show_suggestion,
            "soup.rule": self._handle_ruling,
            "soup.give_hint": self._give_live_hint,
            TIMEOUT_COMMAND: self._handle_timeout,
        }

    async def seat_host(self, turn: Turn, game: PuzzleGame) -> None:
        """Make the sender the host. They earn no points on this solution from now on."""
        puzzle = await self._handlers.load_puzzle(game)
        game.host, game.is_host_away, game.host_active_at = turn.player, False, turn.now
        record_exposure(turn.transaction, [turn.player.id], puzzle.answer)
        _emit_host_state(turn, game)
        # The response to a start command is outside the game's thread, where buttons cannot reach the game.
        await self._emit_panel(turn, game, has_buttons=turn.message.command != "soup.start")

    async def _offer_seat(self, turn: Turn, game: PuzzleGame) -> None:
        if not game.is_host(turn.player):
            # The permission is checked on the click, because Slack has no admin status for typed text.
            turn.emit(HostSeatOffered())
        elif turn.message.origin == "interaction":
            await self._emit_panel(turn, game)
        else:
            _emit_host_state(turn, game)

    async def _take_seat(self, turn: Turn, game: PuzzleGame) -> None:
        if not (game.is_author(turn.player) or turn.message.is_from_admin(turn.server)):
            raise Refusal("hosting.author_or_admin_only")
        if game.is_watching(turn.player):
            game.ensure_participant(turn.player).is_spectator = False
        await self.seat_host(turn, game)

    async def _leave_seat(self, turn: Turn, game: PuzzleGame) -> None:
        _require_host(turn, game)
        await self._require_judge(game)
        turn.emit(HostChanged(host=turn.player, status="left"))
        game.host, game.is_manually_judged = None, False
        await self._judge_pending_questions(turn, game)

    async def _set_mode(self, turn: Turn, game: PuzzleGame) -> None:
        _require_host(turn, game)
        await self._require_judge(game)
        game.is_manually_judged = turn.message.arguments["mode"] == "manual"
        _emit_host_state(turn, game)

    async def _show_panel(self, turn: Turn, game: PuzzleGame) -> None:
        _require_host(turn, game)
        await self._emit_panel(turn, game)

    async def _show_suggestion(self, turn: Turn, game: PuzzleGame) -> None:
        _require_host(turn, game)
        pending = _get_pending_question(game, turn.message.arguments["number"])
        puzzle = await self._handlers.load_puzzle(game)
        # In a hosted game, the chat model is called only on request, when there is no embedded prediction.
        if (
            pending.request_id not in game.suggestions
            and self._handlers.judge.can_judge(puzzle)
            and (
                suggestion := get_suggestion(puzzle, await self._judge_pending_question(turn, game, pending))
            )
        ):
            game.suggestions[pending.request_id] = suggestion
        _emit_suggestion(turn, game, pending)

    async def _handle_ruling(self, turn: Turn, game: PuzzleGame) -> None:
        _require_host(turn, game)
        request_id, _, ruling = turn.said.text.partition(" ")
        pending = _get_pending_question(game, request_id)
        if pending.is_guess:
            await self._rule_on_guess(turn, game, pending, ruling)
            return
        if ruling not in tuple(Verdict):
            raise Refusal("puzzle.nothing_waits")
        game.remove_pending_question(pending)
        handlers, puzzle = self._handlers, await self._handlers.load_puzzle(game)
        verdict = Verdict(ruling)
        fact_ids = await handlers.find_stated_facts(game, pending.said) if verdict is Verdict.YES else ()
        result = JudgeResult("question", "author", verdict, fact_ids)
        handlers.apply_verdict(turn, game, puzzle, pending.said, result, pending.request_id)
        await add_ruling(turn, puzzle, pending.said, verdict, is_correction=False)

    async def _rule_on_guess(
        self, turn: Turn, game: PuzzleGame, pending: PendingQuestion, ruling_text: str
    ) -> None:
        ruling = parse_guess_ruling(ruling_text)
        if ruling.is_correct:
            require_other_guesser(turn, pending.said)
        is_last_guess = not game.questions_left and game.remaining_final_guesses == 1
        if (ruling.is_correct or is_last_guess) and not ruling.is_confirmed:
            request_confirmation(turn, pending.said, ruling)
            return
        game.remove_pending_question(pending)
        puzzle = await self._handlers.load_puzzle(game)
        required_ids = tuple(fact.id for fact in puzzle.key_facts if fact.required)
        result = JudgeResult("hypothesis", "author", fact_ids=required_ids if ruling.is_correct else ())
        self._handlers.score_guess(turn, game, puzzle, pending.said, result, pending.request_id)

    async def _give_live_hint(self, turn: Turn, game: PuzzleGame) -> None:
        if not game.is_host(turn.player):
            raise Refusal("hosting.hint_host_only")
        game.live_hints = [*game.live_hints, turn.said][-MAX_LIVE_HINTS:]
        game.questions_since_progress = 0
        turn.emit(LiveHintGiven(said=turn.said))

    async def _handle_timeout(self, turn: Turn, game: PuzzleGame) -> None:
        request_id = turn.message.arguments["request_id"]
        is_pending = any(str(pending.request_id) == request_id for pending in game.pending_questions)
        can_judge = self._handlers.judge.can_judge(await self._handlers.load_puzzle(game))
        if not (is_pending and can_judge and game.host):
            turn.route = "ignored"
        elif (seconds_left := game.host_active_at + get_timeout_seconds(game) - turn.now) > 0:
            turn.schedule_timer(seconds_left, TIMEOUT_COMMAND, request_id=request_id)
        else:
            game.is_host_away = True
            turn.emit(HostChanged(host=game.host, status="away"))
            await self._judge_pending_questions(turn, game)

    async def _judge_pending_questions(self, turn: Turn, game: PuzzleGame) -> None:
        """Judge each pending question and guess, in order, as in a game with no host."""
        handlers, puzzle = self._handlers, await self._handlers.load_puzzle(game)
        while game.pending_questions and not game.ending:
            pending = game.pending_questions[0]
            game.remove_pending_question(pending)
            result = await self._judge_pending_question(turn, game, pending)
            apply_result = handlers.score_guess if result.kind == "hypothesis" else handlers.apply_verdict
            apply_result(turn, game, puzzle, pending.said, result, pending.request_id)

    async def _judge_pending_question(
        self, turn: Turn, game: PuzzleGame, pending: PendingQuestion
    ) -> JudgeResult:
        """Return the judge's result for `pending`, from the chat model if it is needed."""
        request = replace(
            await self._handlers.build_judge_request(turn, game), text=pending.said.text, budget=turn.budget
        )
        if pending.is_guess:
            return await self._handlers.judge.judge_guess(request)
        result = await self._handlers.judge.judge_question(replace(request, is_question=True))
        player = pending.said.player
        # The chat model may reclassify a question as a guess, which an author or a host may not make.
        if result.kind == "hypothesis" and (game.is_author(player) or game.is_host(player)):
            return JudgeResult("question")
        return result

    async def _require_judge(self, game: PuzzleGame) -> None:
        if not self._handlers.judge.can_judge(await self._handlers.load_puzzle(game)):
            raise Refusal("puzzle.no_judge")

    async def _emit_panel(self, turn: Turn, game: PuzzleGame, *, has_buttons: bool = True) -> None:
        puzzle = await self._handlers.load_puzzle(game)
        panel = HostPanelShown(
            title=puzzle.title,
            answer=puzzle.answer,
            facts=[(fact.text, fact.id in game.get_discovered_fact_ids()) for fact in puzzle.facts],
            additional_info=puzzle.additional_info,
            recent_answers=game.recent_answers,
            is_manually_judged=game.is_manually_judged,
            has_buttons=has_buttons,
        )
        _emit_secret(turn, panel)
        for pending in game.pending_questions:
            _emit_suggestion(turn, game, pending)


def _require_host(turn: Turn, game: PuzzleGame) -> None:
    if not game.is_host(turn.player):
        raise Refusal("hosting.host_only")


def _get_pending_question(game: PuzzleGame, request_id: str) -> PendingQuestion:
    for pending in game.pending_questions:
        if str(pending.request_id) == request_id:
            return pending
    raise Refusal("puzzle.nothing_waits")


def _emit_host_state(turn: Turn, game: PuzzleGame) -> None:
    event = HostChanged(host=turn.player, status=game.host_mode)
    # Classification has already emitted it if the host was away.
    if event not in turn.events:
        turn.emit(event)


def _emit_suggestion(turn: Turn, game: PuzzleGame, pending: PendingQuestion) -> None:
    suggestion = game.suggestions.get(pending.request_id)
    _emit_secret(turn, SuggestionShown(pending_question=pending, suggestion=suggestion))


def _emit_secret(turn: Turn, event: HostPanelShown | SuggestionShown) -> None:
    """Emit `event` only for an interaction. For any other message, a private card is posted in the thread."""
    if turn.message.origin == "interaction":
        turn.emit(event)
