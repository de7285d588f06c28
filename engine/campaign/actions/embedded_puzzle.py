"""Runs a puzzle inside a campaign, with the puzzle game's handlers."""

from engine.campaign.context import CampaignContext
from engine.campaign.events import Paragraph
from engine.campaign.inputs import MysteryStartInput
from engine.campaign.lines import FixedLine
from engine.campaign.output import emit_narration, report_status
from engine.campaign.state import TIMEOUT_SECONDS_BY_PACE, MysteryState
from engine.privacy.exposures import record_exposure
from engine.puzzle.give_up import cast_vote

TIMEOUT_COMMAND = "quest.mystery_deadline"

_UNJUDGED_SOLVE_PROBABILITY = 0.5


async def start_mystery(context: CampaignContext, scene_id: str) -> None:
    puzzle = context.world.files.mysteries[context.world.scenes[scene_id].mystery]
    judging = await context.turn.resolve_input(
        MysteryStartInput,
        lambda: MysteryStartInput(can_judge=context.puzzle_handlers.judge.can_judge(puzzle)),
    )
    if judging.can_judge:
        game = context.puzzle_handlers.create_game(context.turn, puzzle)
        context.state.mystery = MysteryState(scene_id=scene_id, game=game)
        if not context.turn.is_replay:
            await context.puzzle_handlers.start_puzzle(context.turn, game)
            await context.puzzle_handlers.update_board(context.turn, game)
        return
    is_solved = context.rng.random() < _UNJUDGED_SOLVE_PROBABILITY
    outcome_text = context.translate("quest.mystery.lucky" if is_solved else "quest.mystery.unlucky")
    emit_narration(
        context,
        [Paragraph(text=text) for text in (puzzle.puzzle_statement, outcome_text, puzzle.answer)],
        puzzle.title,
    )
    record_exposure(context.turn.transaction, context.turn.table.player_ids, puzzle.answer)
    context.state.scene_queue.insert(0, f"{scene_id}.{'won' if is_solved else 'lost'}")


def vote_to_give_up(context: CampaignContext, mystery: MysteryState) -> None:
    """Cast a vote to give up. Only party members count, because the outcome changes the story."""
    voter_ids = {
        player_slot.player.id
        for player_slot in context.state.player_slots
        if not (player_slot.is_away or player_slot.player.is_erased)
    }
    cast_vote(context.turn, mystery.game, voter_ids)
    if not mystery.game.ending:
        report_status(context, FixedLine(kind="mystery.deadline"))
        context.turn.schedule_timer(
            TIMEOUT_SECONDS_BY_PACE[context.state.pace],
            TIMEOUT_COMMAND,
            moves=str(context.state.action_count),
        )


async def handle_timeout(context: CampaignContext, mystery: MysteryState) -> None:
    """Give up, because no player has acted since the last vote to give up.

    This prevents inactive players from blocking the party.
    """
    mystery.game.ending = "gave_up"
    await finish_if_ended(context, mystery)


async def finish_if_ended(context: CampaignContext, mystery: MysteryState) -> None:
    game = mystery.game
    await context.puzzle_handlers.update_board(context.turn, game)
    if game.ending:
        await context.puzzle_handlers.reveal_solution(context.turn, game, is_last=False)
        context.state.mystery = None
        context.state.scene_queue.insert(0, f"{mystery.scene_id}.{'won' if game.winning_guess else 'lost'}")
