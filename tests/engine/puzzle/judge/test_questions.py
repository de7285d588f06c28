"""Questions, on the real embedded models with no chat model."""

import pytest

from engine.puzzle.judge.parsing.claims import compute_claim_key
from engine.puzzle.judge.ports import QuestionExchange
from engine.puzzle.schema import Verdict
from tests.engine.puzzle.judge.stories import (
    CHINESE_CLOCK_PUZZLE,
    CLOCK_PUZZLE,
    DIARY_PUZZLE,
    copy_without,
    make_judge_request,
)


async def test_a_vague_question_gets_a_verdict_and_finds_nothing(judge):
    judge_result = await judge.judge_question(make_judge_request("Was it something to do with his wife?"))
    assert (judge_result.kind, judge_result.verdict, judge_result.fact_ids) == ("question", Verdict.YES, ())


@pytest.mark.parametrize(
    ("puzzle", "text", "facts"),
    [
        (CLOCK_PUZZLE, "The man walks in his sleep?", ("walks",)),
        (CLOCK_PUZZLE, "Is his wife blind?", ("blind",)),
        (CLOCK_PUZZLE, "Is the man married?", ()),
        (CLOCK_PUZZLE, "Is the clock loud?", ()),
        (CHINESE_CLOCK_PUZZLE, "男人会不会梦游？", ("walks",)),
        (CHINESE_CLOCK_PUZZLE, "和他妻子有关吗", ()),
    ],
)
async def test_a_confirmed_question_finds_only_the_facts_that_it_states(judge, puzzle, text, facts):
    judge_result = await judge.judge_question(make_judge_request(text, puzzle))
    assert (judge_result.verdict, judge_result.fact_ids) == (Verdict.YES, facts)


async def test_one_claim_never_finds_a_whole_answer(judge):
    judge_result = await judge.judge_question(
        make_judge_request("The man walks in his sleep", copy_without(CLOCK_PUZZLE, "facts"))
    )
    assert (judge_result.verdict, judge_result.fact_ids) == (Verdict.YES, ())


async def test_a_plain_negative_is_judged_as_worded(judge):
    assert (
        await judge.judge_question(make_judge_request("Nobody else was in the room?"))
    ).predicted_verdict is Verdict.NO
    assert (await judge.judge_question(make_judge_request("Isn't his wife blind?"))).verdict is Verdict.YES


@pytest.mark.parametrize(
    ("puzzle", "text"),
    [(CLOCK_PUZZLE, "Is the man married and rich?"), (CHINESE_CLOCK_PUZZLE, "男人结婚了，而且很有钱吗？")],
)
async def test_a_true_claim_joined_to_a_false_one_is_yes_and_no(judge, puzzle, text):
    assert (await judge.judge_question(make_judge_request(text, puzzle))).verdict is Verdict.YES_AND_NO


async def test_two_true_claims_are_yes(judge):
    assert (
        await judge.judge_question(make_judge_request("The man is married and the clock is loud"))
    ).verdict is Verdict.YES


@pytest.mark.parametrize(
    ("puzzle", "previous_question", "text"),
    [
        (CLOCK_PUZZLE, "Is the man blind?", "and his wife?"),
        (CHINESE_CLOCK_PUZZLE, "他是盲人吗？", "那他妻子呢？"),
    ],
)
async def test_a_follow_up_uses_the_question_before(judge, puzzle, previous_question, text):
    recent = [QuestionExchange(previous_question, Verdict.NO)]
    assert (
        await judge.judge_question(make_judge_request(text, puzzle, recent=recent))
    ).verdict is Verdict.YES
    assert (await judge.judge_question(make_judge_request(text, puzzle))).verdict is None


async def test_a_correction_overrides_a_ruling(judge):
    corrections = {compute_claim_key("The man is rich."): Verdict.IRRELEVANT}
    assert (await judge.judge_question(make_judge_request("is the man rich"))).verdict is Verdict.NO
    corrected = await judge.judge_question(make_judge_request("is the man rich", corrections=corrections))
    assert (corrected.verdict, corrected.source) == (Verdict.IRRELEVANT, "repeat")


async def test_the_english_models_do_not_rule_on_chinese(judge):
    assert (await judge.judge_question(make_judge_request("他妻子是盲人吗"))).source is None
    assert (await judge.judge_guess(make_judge_request("男人会梦游，妻子要听他的脚步声"))).source is None


async def test_a_puzzle_with_only_a_story_is_judged(judge):
    assert judge.can_judge(DIARY_PUZZLE)
    request = make_judge_request("was someone living in the attic", DIARY_PUZZLE)
    assert (await judge.judge_question(request)).verdict is Verdict.YES
