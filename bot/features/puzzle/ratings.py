"""Rating a server's own puzzles: the buttons after an upload or a submission, and `/echoes-admin rate`."""

from collections.abc import Sequence

from bot.commands import Argument, Command, CommandContext
from bot.wording import Translator
from engine.common.ratings import RATINGS, Rating
from engine.puzzle.repository import PuzzleRepository, PuzzleSummary, find_summary_by_name
from engine.turns import audit_log
from engine.turns.cards import Button, Card
from engine.turns.events import Refusal

_RATING_ARGUMENT = Argument("rating", required=True, choices=RATINGS)


def build_rating_buttons(translate: Translator, batch_id: str) -> tuple[Button, ...]:
    return tuple(
        Button(
            label=translate(f"rating.button.{rating}"), command="soup.rate", argument=f"{rating} {batch_id}"
        )
        for rating in RATINGS
    )


class RatingCommands:
    def __init__(self, puzzle_repository: PuzzleRepository) -> None:
        self._puzzle_repository = puzzle_repository

    def get_commands(self) -> list[Command]:
        choice = Argument("choice", required=True, maximum=80)
        return [
            Command("soup.rate", (choice,), self._rate_batch, slash=False, has_admin_behavior=True),
            Command(
                "echoes-admin.rate", (_RATING_ARGUMENT, Argument("puzzle", maximum=200)), self._rate_as_admin
            ),
        ]

    async def _rate_batch(self, context: CommandContext) -> Sequence[Card]:
        """Rate a batch from a button. It can be rated again until `/echoes-admin rate` overrides it."""
        message = context.message
        rating, _, batch_id = message.arguments["choice"].partition(" ")
        summaries_by_id = await self._puzzle_repository.read_server_summaries(
            context.transaction, message.server
        )
        summaries = [summary for summary in summaries_by_id.values() if summary.batch_id == batch_id]
        if not summaries:
            raise Refusal("rating.stale")
        is_author = all(summary.is_author(message.sender) for summary in summaries)
        if not (is_author or message.is_from_admin(context.settings)):
            raise Refusal("rating.not_author")
        return await self._apply_rating(context, summaries, _parse_rating(rating), batch_id)

    async def _rate_as_admin(self, context: CommandContext) -> Sequence[Card]:
        arguments = context.message.arguments
        summaries_by_id = await self._puzzle_repository.read_server_summaries(
            context.transaction, context.message.server
        )
        if name := arguments.get("puzzle"):
            if (summary := find_summary_by_name(summaries_by_id, name)) is None:
                raise Refusal("admin.not_own", name=name)
            summaries = [summary]
        elif not (summaries := [summary for summary in summaries_by_id.values() if not summary.is_rated]):
            raise Refusal("rating.none_unrated")
        return await self._apply_rating(context, summaries, _parse_rating(arguments["rating"]), None)

    async def _apply_rating(
        self,
        context: CommandContext,
        summaries: Sequence[PuzzleSummary],
        rating: Rating,
        batch_id: str | None,
    ) -> Sequence[Card]:
        message, puzzle_ids = context.message, [summary.id for summary in summaries]
        await self._puzzle_repository.set_rating(
            context.transaction, message.server, puzzle_ids, rating, batch_id
        )
        if message.is_from_admin(context.settings):
            subject = puzzle_ids[0] if len(puzzle_ids) == 1 else len(puzzle_ids)
            audit_log.record_audit_entry(context.transaction, message, "rate", f"{rating}: {subject}")
        lines = [context.translate("rating.done", count=len(summaries), rating=rating)]
        if RATINGS.index(rating) > RATINGS.index(context.settings.rating):
            lines.append(context.translate("rating.hidden", rating=rating))
        return [Card(text=" ".join(lines), compact=True)]


def _parse_rating(text: str) -> Rating:
    return RATINGS[RATINGS.index(_RATING_ARGUMENT.validate_value(text))]
