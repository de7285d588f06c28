"""Generates a puzzle's missing fields with a chat model. Existing values are never changed."""

import asyncio
from collections.abc import AsyncGenerator, Mapping, Sequence
from itertools import batched

from pydantic import BaseModel, ValidationError

from engine.common.errors import describe_validation_error
from engine.common.ratings import Rating
from engine.models import ChatModel, ModelFailed, Prompt, TokenBudget
from engine.puzzle.authoring import additions, prompts
from engine.puzzle.authoring.duplicates import MIN_DUPLICATE_SIMILARITY, StoryText, rank_similar_stories
from engine.puzzle.authoring.validation import (
    count_rulings,
    find_puzzle_errors,
    list_underrepresented_verdicts,
    needs_rulings,
    require_no_errors,
)
from engine.puzzle.schema import Difficulty, Puzzle, Verdict
from engine.text.normalization import Language, detect_language

MAX_BATCHES = 10
MAX_STORY_ATTEMPTS = 3
_MAX_EMPTY_BATCHES = 2
# Similar wording is a poor guide to a shared twist, so this covers the bundled library in either language.
_COMPARED_STORY_COUNT = 160
# The default context window holds about 17 Chinese stories beside the reply, and any more are truncated.
_STORIES_PER_COMPARISON = 12
_AVOIDED_STORY_COUNT = 5


class PuzzleGenerator:
    def __init__(self, chat: ChatModel, budget: TokenBudget | None = None) -> None:
        self._chat_model = chat
        self.budget = budget or TokenBudget()
        # The number of claims dropped because `_verify_claims` got a different verdict.
        self.rejected_claim_count = 0

    async def generate_puzzle(
        self, theme: str, language: Language, difficulty: Difficulty, rating: Rating, stories: Sequence[str]
    ) -> Puzzle | None:
        """Generate a statement and an answer, with a placeholder id.

        Return None if each of `MAX_STORY_ATTEMPTS` attempts duplicates one of `stories`. The result is
        unrated: `rating` only constrains the prompt, and `prepare_puzzle` rates the text.
        """
        # Given the same prompt, a model tends to write the same story again.
        nearest = await asyncio.to_thread(rank_similar_stories, theme, stories, _AVOIDED_STORY_COUNT)
        avoided_stories = [story for story, similarity in reversed(nearest) if similarity]
        for _ in range(MAX_STORY_ATTEMPTS):
            prompt = prompts.build_story_prompt(theme, language, difficulty, rating, avoided_stories)
            puzzle = await self._generate_story(prompt, language, difficulty)
            if not await self._is_duplicate(puzzle, stories):
                return puzzle
            avoided_stories.append(StoryText.from_puzzle(puzzle).text)
        return None

    async def _generate_story(self, prompt: Prompt, language: Language, difficulty: Difficulty) -> Puzzle:
        story = await self._ask_with_retry(prompt, prompts.DraftStory)
        try:
            puzzle = Puzzle.model_validate(
                story.model_dump(include={"title", "puzzle_statement", "answer"})
                | {
                    "id": "unnamed",
                    "language": language,
                    "difficulty": difficulty,
                    "source": "Model-written.",
                }
                | {"additional_info": additions.filter_valid_lines(story.notes[:3], language)}
            )
        except ValidationError as error:
            raise ModelFailed(
                "junk", f"The model's output is not a valid puzzle: {describe_validation_error(error)}"
            ) from None
        if puzzle_error := next(find_puzzle_errors(puzzle), None):
            raise ModelFailed("junk", f"The model's puzzle failed validation. {puzzle_error}")
        if detect_language(puzzle.puzzle_statement) != language:
            raise ModelFailed("junk", "The model wrote its puzzle in another language.")
        return puzzle

    async def _is_duplicate(self, puzzle: Puzzle, stories: Sequence[str]) -> bool:
        """Return True if one of `stories` has nearly the same words, or the model finds the same twist."""
        nearest = await asyncio.to_thread(
            rank_similar_stories, StoryText.from_puzzle(puzzle).text, stories, _COMPARED_STORY_COUNT
        )
        if not nearest or nearest[0][1] >= MIN_DUPLICATE_SIMILARITY:
            return bool(nearest)
        for batch in batched(nearest, _STORIES_PER_COMPARISON, strict=False):
            prompt = prompts.build_duplicate_prompt(puzzle, [story for story, _ in batch])
            if (await self._ask_with_retry(prompt, prompts.DuplicateReview)).is_duplicate:
                return True
        return False

    async def prepare_puzzle(self, puzzle: Puzzle) -> AsyncGenerator[Puzzle]:
        """Yield the updated puzzle after each step.

        The caller should save each one: passing a saved puzzle resumes from the next step.
        """
        require_no_errors(puzzle)
        for step in (
            self._generate_rating,
            self._generate_facts,
            self._select_required_facts,
            self._generate_hints,
        ):
            if updated_puzzle := await step(puzzle):
                yield (puzzle := updated_puzzle)
        first_batch_index = round(count_rulings(puzzle) / prompts.RULING_BATCH_SIZE)
        empty_batch_count = 0
        for batch_index in range(first_batch_index, first_batch_index + MAX_BATCHES):
            if not needs_rulings(puzzle) or empty_batch_count == _MAX_EMPTY_BATCHES:
                break
            rulings = await self._generate_rulings(puzzle, batch_index)
            empty_batch_count = 0 if rulings else empty_batch_count + 1
            if rulings:
                yield (puzzle := additions.add_rulings(puzzle, rulings))

    async def _generate_rating(self, puzzle: Puzzle) -> Puzzle | None:
        if puzzle.is_rated:
            return None
        response = await self._ask_with_retry(prompts.build_rating_prompt(puzzle), prompts.DraftRating)
        return additions.replace_fields(puzzle, rating=response.rating)

    async def _generate_facts(self, puzzle: Puzzle) -> Puzzle | None:
        if puzzle.facts:
            return None
        drafts = (await self._ask_with_retry(prompts.build_facts_prompt(puzzle), prompts.DraftFacts)).facts
        claims = dict.fromkeys(additions.select_valid_facts(puzzle, drafts), Verdict.YES)
        puzzle = additions.add_facts(puzzle, drafts, await self._verify_claims(puzzle, claims))
        if not puzzle.facts:
            raise ModelFailed("junk", "The model's key facts failed verification against the answer.")
        return puzzle

    async def _select_required_facts(self, puzzle: Puzzle) -> Puzzle | None:
        if not additions.needs_required_facts(puzzle):
            return None
        response = await self._ask_with_retry(
            prompts.build_required_facts_prompt(puzzle), prompts.DraftRequiredFacts
        )
        puzzle = additions.set_required_facts(puzzle, response.essential_ids)
        if additions.needs_required_facts(puzzle):
            raise ModelFailed("junk", "The model chose no key fact as essential.")
        return puzzle

    async def _generate_hints(self, puzzle: Puzzle) -> Puzzle | None:
        if not (facts := additions.list_facts_needing_hints(puzzle)):
            return None
        drafts = await self._ask_with_retry(prompts.build_hints_prompt(puzzle, facts), prompts.DraftHints)
        updated_puzzle = additions.add_hints(
            puzzle, {pair.id: [pair.gentle, pair.plain] for pair in drafts.hints}
        )
        return updated_puzzle if updated_puzzle.facts != puzzle.facts else None

    async def _generate_rulings(self, puzzle: Puzzle, batch_index: int) -> dict[str, Verdict]:
        prompt = prompts.build_rulings_prompt(puzzle, batch_index, list_underrepresented_verdicts(puzzle))
        drafts = await self._ask_with_retry(prompt, prompts.DraftRulings)
        claims = additions.select_new_rulings(
            puzzle, {Verdict(verdict): texts[: prompts.RULING_BATCH_SIZE] for verdict, texts in drafts}
        )
        # Sorted by text, so that a claim's index does not leak its verdict to the review prompt.
        return await self._verify_claims(puzzle, dict(sorted(claims.items())))

    async def _verify_claims(self, puzzle: Puzzle, claims: Mapping[str, Verdict]) -> dict[str, Verdict]:
        """Return the `claims` whose verdict is reproduced by a second call, which is not given it."""
        if not claims:
            return {}
        review = await self._ask_with_retry(
            prompts.build_review_prompt(puzzle, list(claims)), prompts.ClaimReview
        )
        review_verdicts = {
            reviewed_claim.number: reviewed_claim.verdict for reviewed_claim in review.verdicts
        }
        verified_claims = {
            text: verdict
            for number, (text, verdict) in enumerate(claims.items(), start=1)
            if review_verdicts.get(number) == verdict.value
        }
        self.rejected_claim_count += len(claims) - len(verified_claims)
        return verified_claims

    async def _ask_with_retry[Schema: BaseModel](self, prompt: Prompt, schema: type[Schema]) -> Schema:
        try:
            return await self._chat_model.ask(prompt, schema, self.budget)
        except ModelFailed as error:
            if error.failure != "junk":
                raise
        return await self._chat_model.ask(prompt, schema, self.budget)
