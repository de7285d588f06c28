import pytest
from pydantic import ValidationError

from engine.puzzle.schema import Puzzle
from tests.support.puzzles import CHINESE_PUZZLE, LAMP_PUZZLE, use_puzzles

ALLOWED_TYPES_BY_ID = {
    "strict": ["yes_no"],
    "settled": ["yes_no", "yes_and_no"],
    "whole": ["yes_no", "irrelevant"],
    "free": None,
}


@pytest.fixture(autouse=True)
def constrained_puzzles(isolated_environment):
    use_puzzles(
        isolated_environment,
        CHINESE_PUZZLE | {"constraints": {"allowed_question_types": ["yes_no"]}},
        *(
            LAMP_PUZZLE | {"id": puzzle_id, "constraints": {"allowed_question_types": allowed_types}}
            for puzzle_id, allowed_types in ALLOWED_TYPES_BY_ID.items()
        ),
    )


@pytest.mark.parametrize(
    ("puzzle_id", "question", "expected_reply"),
    [
        ("strict", "is ida tall", "I can't tell"),
        ("strict", "Is Ida worried?", "I can't tell"),
        ("strict", "does the lamp matter", "cannot ask what matters"),
        ("settled", "/soup ask is ida tall?", "I can't tell"),
        ("settled", "is the weather important?", "cannot ask what matters"),
        ("whole", "is ida worried", "I can't tell"),
        ("deng", "天气重要吗", "不能问某事是否重要"),
    ],
)
async def test_a_disallowed_question_is_free_and_discloses_no_verdict(
    send_message, puzzle_id, question, expected_reply
):
    await send_message(f"/soup start {puzzle_id}")
    reply = await send_message(question)
    assert expected_reply in reply.text
    assert reply.verdict is None
    assert (await send_message("Did someone die?")).questions == 1


@pytest.mark.parametrize(
    ("puzzle_id", "question", "expected_verdict"),
    [
        ("strict", "Is the lamp a signal?", "yes"),
        ("settled", "Is Ida worried?", "yes_and_no"),
        ("whole", "Is Ida tall?", "irrelevant"),
        ("free", "Is Ida tall?", "irrelevant"),
    ],
)
async def test_an_allowed_question_is_answered(send_message, puzzle_id, question, expected_verdict):
    await send_message(f"/soup start {puzzle_id}")
    assert (await send_message(question)).verdict == expected_verdict


@pytest.mark.parametrize(
    ("puzzle_id", "expected_flags"),
    [("strict", [True, True]), ("whole", [True, False]), ("free", [False, False])],
)
async def test_the_start_and_the_rules_state_the_limit(send_message, puzzle_id, expected_flags):
    for text in (f"/soup start {puzzle_id}", "rules"):
        reply = await send_message(text)
        assert [f"gives no {name}." in reply.text for name in ("YES AND NO", "IRRELEVANT")] == expected_flags


@pytest.mark.parametrize("allowed_types", [[], ["irrelevant"], ["yes_no", "open"]])
def test_an_unplayable_or_unknown_limit_is_invalid(allowed_types):
    with pytest.raises(ValidationError, match="yes_no"):
        Puzzle.model_validate(LAMP_PUZZLE | {"constraints": {"allowed_question_types": allowed_types}})


async def test_a_withheld_verdict_is_indistinguishable_from_an_uncertain_one(send_message):
    await send_message("/soup start settled")
    replies = [await send_message(text) for text in ("is ida tall", "is ida unsure of the tide")]
    assert len({(reply.cards[0].text, reply.cards[0].tone, len(reply.cards)) for reply in replies}) == 1


async def test_a_human_host_decides_a_disallowed_question(send_message):
    await send_message("/soup start strict host:cohost", user="hana")
    pending = await send_message("is ida tall")
    assert pending.verdict is None
    reply = await send_message(button=pending.find_button_id("IRRELEVANT"), user="hana")
    assert reply.verdict == "irrelevant"
