"""Installs submissions, preparation by paste, and the chat model's background authoring."""

from bot.features.puzzle.draft_playtest import playtest_draft
from bot.features.puzzle.preparation import PreparationCommands
from bot.features.puzzle.submissions import SubmissionCommands
from bot.services import AppServices
from engine.agents.author import BackgroundAuthor
from engine.models import TokenBudget
from engine.puzzle.authoring.drafts import PlaytestResult
from engine.puzzle.authoring.queue import AUTHORING_JOB
from engine.puzzle.schema import Puzzle


def install(app: AppServices) -> None:
    app.commands.add(*SubmissionCommands(app.puzzle_handlers, app.authoring_queue).get_commands())
    app.commands.add(*PreparationCommands(app.puzzle_repository).get_commands())
    author_model = app.models.chat.for_role("author")
    player_model = app.models.chat.for_role("player") or author_model

    async def run_playtest(puzzle: Puzzle, budget: TokenBudget) -> PlaytestResult:
        assert player_model, "BackgroundAuthor runs no step without a model"
        return await playtest_draft(app, player_model, puzzle, budget)

    # Registered even with no model, so that a queue outlasts a restart without one.
    app.host.timers.background_jobs[AUTHORING_JOB] = BackgroundAuthor(
        app.store,
        app.host,
        app.settings_repository,
        app.puzzle_repository,
        app.authoring_queue,
        author_model,
        run_playtest,
        is_model_exclusive=app.settings.get_model_settings("author").backend == "ollama",
    ).run_step
