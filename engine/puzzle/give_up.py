"""The vote to give up, which reveals the solution to everyone in the thread."""

from collections.abc import Set

from engine.puzzle.events import GiveUpProposed
from engine.puzzle.state import PuzzleGame
from engine.turns.events import Refusal
from engine.turns.message import HOST_PLAYER
from engine.turns.turn import Turn
from engine.turns.turn_log import read_turns

# A daily puzzle is posted for the whole server, so during its first day one vote cannot end it.
DAILY_QUORUM = 2
DAILY_QUORUM_SECONDS = 24 * 3600


def cast_vote(turn: Turn, game: PuzzleGame, voter_ids: Set[str], quorum: int = 1) -> None:
    """Set `game.ending` once a majority of `voter_ids`, and at least `quorum` of them, has voted."""
    if turn.player.id not in voter_ids:
        raise Refusal("puzzle.no_vote")
    vote_count, required_count = game.vote_to_give_up(turn.player, voter_ids, quorum)
    if not game.ending:
        turn.emit(
            GiveUpProposed(player=turn.player, vote_count=vote_count, required_vote_count=required_count)
        )


async def cast_standalone_vote(turn: Turn, game: PuzzleGame, *, is_series: bool) -> None:
    """Vote in a `/soup` game. The voters are the human participants who are not spectators."""
    voter_ids = game.get_voter_ids()
    starter = (await anext(read_turns(turn.transaction.store, turn.table))).said.player
    if starter.id == HOST_PLAYER.id:
        # A timer starts both a daily puzzle and the later rounds of a series.
        needs_quorum = not is_series and turn.now < turn.table.started_at + DAILY_QUORUM_SECONDS
        cast_vote(turn, game, voter_ids, DAILY_QUORUM if needs_quorum else 1)
        return
    # `join` and `hint` cost no question, so the starter remains a voter until a voter has asked one.
    has_questions = any(
        participant.question_count for participant in game.participants if participant.player.id in voter_ids
    )
    if not (has_questions or starter.is_erased or game.is_watching(starter)):
        voter_ids.add(starter.id)
    cast_vote(turn, game, voter_ids)
