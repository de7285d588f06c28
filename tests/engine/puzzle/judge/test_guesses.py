"""Guesses, on the real embedded models."""

from dataclasses import replace

import pytest

from engine.models import TokenBudget
from engine.puzzle.judge.cascade import CascadeJudge
from engine.puzzle.judge.guess.scorer import GuessScorer
from engine.puzzle.schema import Fact, Puzzle
from engine.puzzle.state import has_required_facts
from tests.engine.puzzle.judge.stories import (
    CHINESE_CLOCK_PUZZLE,
    CHINESE_WINNING_GUESS,
    CLOCK_PUZZLE,
    CLOCK_WINNING_GUESS,
    DIARY_PUZZLE,
    copy_without,
    is_win,
    load_bundled_puzzle,
    make_judge_request,
)
from tests.support.chat import make_llm_verdict


async def is_winning_guess(judge, puzzle, text):
    return is_win(puzzle, await judge.judge_guess(make_judge_request(text, puzzle)))


@pytest.mark.parametrize(
    ("puzzle", "text"),
    [
        (CLOCK_PUZZLE, CLOCK_WINNING_GUESS),
        (CLOCK_PUZZLE, CLOCK_PUZZLE.answer),
        (CLOCK_PUZZLE, f"{CLOCK_PUZZLE.puzzle_statement} {CLOCK_WINNING_GUESS}"),
        (CLOCK_PUZZLE, "1. He walks in his sleep\n2. His wife listens out for his steps"),
        (CHINESE_CLOCK_PUZZLE, CHINESE_WINNING_GUESS),
    ],
)
async def test_a_guess_that_states_every_required_fact_wins(judge, puzzle, text):
    assert await is_winning_guess(judge, puzzle, text)


@pytest.mark.parametrize(
    ("puzzle", "text", "facts"),
    [
        (CLOCK_PUZZLE, "He is a sleepwalker.", ("walks",)),
        (CLOCK_PUZZLE, "It is something to do with his wife.", ()),
        (CLOCK_PUZZLE, CLOCK_PUZZLE.puzzle_statement, ()),
        (CLOCK_PUZZLE, "?!", ()),
        (CHINESE_CLOCK_PUZZLE, "男人会梦游。", ("walks",)),
        (CHINESE_CLOCK_PUZZLE, CHINESE_CLOCK_PUZZLE.puzzle_statement, ()),
    ],
)
async def test_a_partial_guess_matches_only_the_facts_that_it_states(judge, puzzle, text, facts):
    assert (await judge.judge_guess(make_judge_request(text, puzzle))).fact_ids == facts


@pytest.mark.parametrize(
    ("puzzle", "text"),
    [
        (
            CLOCK_PUZZLE,
            "Maybe he is a spy, maybe he sleepwalks and his wife listens for his steps, or he hates noise.",
        ),
        (CLOCK_PUZZLE, "He sleepwalks and his wife listens for his footsteps, or the clock is a bomb."),
        (
            CLOCK_PUZZLE,
            "He is a vampire. He sleepwalks. The clock is a bomb. His wife listens for his footsteps.",
        ),
        (CHINESE_CLOCK_PUZZLE, "要么他是间谍，要么他会梦游而妻子要听脚步声，要么钟是炸弹。"),
    ],
)
async def test_a_list_of_theories_wins_nothing(judge, puzzle, text):
    judge_result = await judge.judge_guess(make_judge_request(text, puzzle))
    assert (judge_result.contradicts, judge_result.fact_ids) == (True, ())


async def test_a_partial_guess_with_a_false_clause_matches_no_fact(judge):
    request = make_judge_request("He is a sleepwalker and the ticking sets him off.")
    judge_result = await judge.judge_guess(request)
    assert (judge_result.contradicts, judge_result.fact_ids) == (True, ())


async def test_a_guess_that_denies_a_fact_contradicts(judge):
    assert (await judge.judge_guess(make_judge_request("He has never walked in his sleep."))).contradicts


async def test_a_puzzle_without_facts_is_won_by_retelling_it(judge):
    puzzle = copy_without(CLOCK_PUZZLE, "facts")
    assert await is_winning_guess(
        judge, puzzle, "He sleepwalks, and his blind wife can't hear his footsteps over the ticking."
    )
    assert not await is_winning_guess(judge, puzzle, "His wife is blind.")
    assert not await is_winning_guess(
        judge, puzzle, "He is a spy, and there is a microphone hidden in the clock."
    )


async def test_only_a_low_confidence_guess_calls_the_chat_model(embedded_models, model_server, chat_client):
    judge = CascadeJudge(
        claim_judge=None, nli_model=embedded_models, embedder=embedded_models, chat=chat_client
    )
    assert await is_winning_guess(judge, CLOCK_PUZZLE, CLOCK_WINNING_GUESS)
    assert not await is_winning_guess(judge, CLOCK_PUZZLE, "He is a vampire.")
    assert not model_server.requests

    puzzle, retelling = (
        copy_without(CLOCK_PUZZLE, "facts"),
        "He sleepwalks, and his blind wife listens for his footsteps.",
    )
    model_server.replies.append(make_llm_verdict("hypothesis", facts=["answer"]))
    judge_result = await judge.judge_guess(make_judge_request(retelling, puzzle))
    assert (judge_result.source, judge_result.fact_ids) == ("model", ("answer",))
    assert (
        await judge.judge_guess(make_judge_request(retelling, puzzle, budget=TokenBudget(allowance=0)))
    ).source == "embedded"


async def test_discovered_facts_do_not_make_an_unrelated_guess_win(judge):
    discovered_ids = {fact.id for fact in CLOCK_PUZZLE.facts}
    for text in ("The clock is a bomb.", "It is something to do with his wife."):
        judge_result = await judge.judge_guess(
            replace(make_judge_request(text, CLOCK_PUZZLE), discovered_fact_ids=discovered_ids)
        )
        assert not has_required_facts(CLOCK_PUZZLE, judge_result.fact_ids)


async def test_a_retracted_idea_does_not_count_against_a_guess(judge):
    assert await is_winning_guess(
        judge,
        CLOCK_PUZZLE,
        "ok scrap what i said about ghosts lol. he sleepwalks right, and his wife cant see so shes gotta "
        "listen out for his steps, and the ticking drowns them out. am i close",
    )


async def test_a_repetitive_guess_wins(judge):
    assert await is_winning_guess(judge, CLOCK_PUZZLE, f"{CLOCK_WINNING_GUESS} " * 8)


async def test_a_true_guess_with_many_hedges_is_declined(judge):
    text = "maybe he sleepwalks, maybe his wife is blind, perhaps she listens for his steps, maybe at night"
    judge_result = await judge.judge_guess(make_judge_request(text))
    assert (judge_result.contradicts, judge_result.fact_ids) == (False, ())


async def test_a_puzzle_with_only_a_statement_and_an_answer_is_won_by_retelling_it(judge):
    retelling = "a stranger has been living up in my attic, and the last page was in their handwriting"
    assert await is_winning_guess(judge, DIARY_PUZZLE, retelling)
    assert not await is_winning_guess(judge, DIARY_PUZZLE, "something was odd about the diary")
    assert not await is_winning_guess(judge, DIARY_PUZZLE, "the last page says that I murdered a stranger")


async def test_a_fact_that_the_statement_gives_is_not_credited(judge):
    given_fact = Fact(id="stops", text="The man stops the clock every night.")
    puzzle = copy_without(CLOCK_PUZZLE, "facts").model_dump() | {"facts": [*CLOCK_PUZZLE.facts, given_fact]}
    request = make_judge_request("He is a sleepwalker.", Puzzle.model_validate(puzzle))
    assert (await judge.judge_guess(request)).fact_ids == ("walks",)


async def test_additional_info_supports_a_guess(judge):
    guess = f"{CLOCK_WINNING_GUESS} last winter he fell off the balcony and broke his leg"
    detail = "Last winter he fell from the balcony in his sleep and broke a leg."
    puzzle = Puzzle.model_validate(CLOCK_PUZZLE.model_dump() | {"additional_info": [detail]})
    assert await is_winning_guess(judge, puzzle, guess)
    assert not await is_winning_guess(judge, CLOCK_PUZZLE, guess)


class RecordingEncoder:
    def __init__(self, encoder):
        self._encoder = encoder
        self.contexts = set()
        self.premises = []

    async def encode_with_context(self, sentences, hypotheses):
        self.contexts.add(sentences)
        return await self._encoder.encode_with_context(sentences, hypotheses)

    async def encode_segments(self, sentences, premise, segments, layer_count):
        self.contexts.add(sentences)
        self.premises.append(premise)
        return await self._encoder.encode_segments(sentences, premise, segments, layer_count)


async def test_a_long_guess_costs_two_passes_over_preloaded_contexts(embedded_models):
    encoder = RecordingEncoder(embedded_models)
    scorer = GuessScorer(embedded_models, encoder, "normal")
    await scorer.preload_puzzle(CLOCK_PUZZLE)
    preloaded_contexts = set(encoder.contexts)
    guess = f"{CLOCK_WINNING_GUESS} " * 8
    await scorer.score_guess(CLOCK_PUZZLE, guess, ())
    assert encoder.contexts == preloaded_contexts
    assert len(encoder.premises) == 2
    assert sum(map(len, encoder.premises)) < len(guess)


async def test_a_clearly_false_guess_costs_one_pass(embedded_models):
    encoder = RecordingEncoder(embedded_models)
    scorer = GuessScorer(embedded_models, encoder, "normal")
    assert (await scorer.score_guess(CLOCK_PUZZLE, "hes a spy and the clock is a bomb", ())).contradicts
    assert len(encoder.premises) == 1


@pytest.mark.parametrize(
    ("claim", "discovered_ids"), [("is the clock loud", ()), ("is the man a sleepwalker", ("walks",))]
)
async def test_a_question_unlike_any_undiscovered_fact_costs_no_pass(embedded_models, claim, discovered_ids):
    encoder = RecordingEncoder(embedded_models)
    scorer = GuessScorer(embedded_models, encoder, "normal")
    assert await scorer.find_facts_in_question(CLOCK_PUZZLE, claim, discovered_ids) == ()
    assert not encoder.premises


@pytest.mark.parametrize(
    ("claim", "expected"), [("他咳嗽是为了让声控灯亮吗", ("light",)), ("跟灯有关吗", ())]
)
async def test_a_chinese_question_must_state_a_fact_and_not_only_its_topic(embedded_models, claim, expected):
    scorer = GuessScorer(embedded_models, embedded_models, "normal")
    puzzle = load_bundled_puzzle("zh/shi-nian-kesou")
    assert await scorer.find_facts_in_question(puzzle, claim, ()) == expected
