"""A guess that the story does not support never wins, on the real embedded models."""

import pytest

from engine.puzzle.judge.cascade import CascadeJudge
from engine.puzzle.judge.guess.scorer import GuessScorer
from tests.engine.puzzle.judge.stories import (
    CLOCK_PUZZLE,
    CLOCK_WINNING_GUESS,
    copy_without,
    is_win,
    load_bundled_puzzle,
    make_judge_request,
)
from tests.support.chat import make_llm_verdict

FALSE_CLAUSE = "He sleepwalks and his wife listens for his footsteps because she is planning to murder him"


async def list_wins(judge, puzzle, text):
    """Return whether `text` wins on an empty, a partial and a full board."""
    required = [fact.id for fact in puzzle.facts if fact.required]
    boards = ([], required[:1], required)
    return [
        is_win(
            puzzle,
            await judge.judge_guess(make_judge_request(text, puzzle, discovered_fact_ids=discovered_ids)),
        )
        for discovered_ids in boards
    ]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("en/cold-stove", "Walter wanted to borrow sugar from Rosa."),
        ("en/cold-stove", "rosa had a plan"),
        ("en/shrinking-family", "There was a flood."),
        ("en/the-usual", "Something supernatural happened."),
        (
            "en/the-usual",
            "the robber threatened the owner because she had signalled for help with the sandwich",
        ),
        ("en/the-good-dog", "the shepherd was imitating a bird's whistles and that confused the dog"),
        ("en/good-company", "he was going in circles following his own prints, and then a bear killed him"),
        ("en/bitter-rivals", "they secretly work together, Max's high prices make Felix's look cheap"),
        ("zh/shi-nian-kesou", "小伙子修好了漏气的煤气管，老赵不再被呛到"),
        ("zh/song-nai-gong-de-qi", "小马是天才"),
        ("zh/yi-jin-miantiao", "王奶奶想帮摊主，一直多给他"),
        ("zh/ciqi-yu-lvdou", "绿豆长成了豆芽，瓷器是用来保护豆芽的"),
        ("zh/tiantian-dianzan", "父亲生前就把手环戴在狗身上伪造步数，后来他被这条狗咬死了"),
        ("zh/yue-sheng-yue-gui", "因为邻居看到账单高想省电，所以故意把两家的电表接反了"),
    ],
)
async def test_a_false_or_vague_guess_wins_on_no_board(judge, name, text):
    assert await list_wins(judge, load_bundled_puzzle(name), text) == [False, False, False]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("en/good-company", "own footprints, going in circles"),
        (
            "en/the-usual",
            "ok I think I have it!! he's allergic to peanuts and she obviously knows that, so no way is that "
            "his usual. she did it on purpose because there's a guy with a weapon hiding in the cafe "
            "threatening her and she can't say anything out loud. so the sandwich is basically an SOS, he "
            "gets it, acts normal and calls the cops from outside. am i close?",
        ),
        ("zh/shi-nian-kesou", "他咳嗽是在叫楼道的声控灯，小伙子把灯给换了"),
        pytest.param(
            "zh/ciqi-yu-lvdou",
            "绿豆发芽了，豆芽当缓冲防止瓷器碎",
            marks=pytest.mark.xfail(reason="The support model scores this true guess as unsupported."),
        ),
    ],
)
async def test_a_true_guess_wins_on_every_board(judge, name, text):
    assert await list_wins(judge, load_bundled_puzzle(name), text) == [True, True, True]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("en/the-usual", "the sandwich was a secret call for help"),
        ("zh/song-nai-gong-de-qi", "小马是在替另一个老人传棋"),
        ("zh/shu-cuo-mima", "小芳故意输错密码，好把卡锁住"),
    ],
)
async def test_the_gist_wins_only_on_a_full_board(judge, name, text):
    assert await list_wins(judge, load_bundled_puzzle(name), text) == [False, False, True]


async def test_a_chinese_gist_that_no_rulings_confirm_is_declined_on_a_full_board(judge):
    puzzle = copy_without(load_bundled_puzzle("zh/song-nai-gong-de-qi"), "rulings")
    assert await list_wins(judge, puzzle, "小马是在替另一个老人传棋") == [False, False, False]


async def test_the_end_of_a_long_answer_supports_a_guess(judge):
    setting = " ".join(f"In {year} the town council repaired another bridge." for year in range(1950, 1980))
    puzzle = copy_without(CLOCK_PUZZLE, "rulings").model_copy(
        update={"answer": f"{setting} {CLOCK_PUZZLE.answer}"}
    )
    assert is_win(puzzle, await judge.judge_guess(make_judge_request(CLOCK_WINNING_GUESS, puzzle)))
    assert not is_win(puzzle, await judge.judge_guess(make_judge_request(FALSE_CLAUSE, puzzle)))


async def test_a_false_ending_of_a_long_guess_is_detected(judge):
    ending = "Then the man shoots his wife and buries her in the garden."
    judge_result = await judge.judge_guess(make_judge_request(f"{CLOCK_WINNING_GUESS} " * 13 + ending))
    assert judge_result.contradicts


async def test_a_false_alternative_is_not_promoted_to_a_guess(embedded_models):
    scorer = GuessScorer(embedded_models, embedded_models, "normal")
    claim = "he sleepwalks and his wife listens for his footsteps"
    assert await scorer.is_solution(CLOCK_PUZZLE, claim)
    assert not await scorer.is_solution(CLOCK_PUZZLE, f"{claim}, or the clock is a bomb")


async def test_a_false_question_is_not_promoted_to_a_guess(judge):
    assert await judge.classify_message(make_judge_request(f"{FALSE_CLAUSE}?")) == "question"


@pytest.mark.parametrize("verdict", ["no", "yes_and_no"])
async def test_a_guess_that_the_chat_model_calls_false_does_not_win(model_server, chat_client, verdict):
    judge = CascadeJudge(claim_judge=None, nli_model=None, embedder=None, chat=chat_client)
    model_server.default_reply = make_llm_verdict("hypothesis", verdict, ["walks", "listens"])
    assert not is_win(CLOCK_PUZZLE, await judge.judge_guess(make_judge_request(FALSE_CLAUSE)))
    assert not is_win(CLOCK_PUZZLE, await judge.judge_question(make_judge_request(FALSE_CLAUSE)))


async def test_a_false_question_that_the_chat_model_accepts_as_a_guess_does_not_win(
    embedded_models, model_server, chat_client
):
    judge = CascadeJudge(
        claim_judge=None, nli_model=embedded_models, embedder=embedded_models, chat=chat_client
    )
    model_server.default_reply = make_llm_verdict("hypothesis", "yes", ["walks", "listens"])
    assert not is_win(CLOCK_PUZZLE, await judge.judge_question(make_judge_request(FALSE_CLAUSE)))
    assert is_win(CLOCK_PUZZLE, await judge.judge_question(make_judge_request(CLOCK_WINNING_GUESS)))


@pytest.mark.parametrize(
    ("verdict", "facts", "expected"),
    [("yes", ["walks"], [False, False, True]), ("yes", [], [False] * 3), ("no", ["walks"], [False] * 3)],
)
async def test_the_chat_model_accepts_a_true_gist_only_on_a_full_board(
    model_server, chat_client, verdict, facts, expected
):
    judge = CascadeJudge(claim_judge=None, nli_model=None, embedder=None, chat=chat_client)
    model_server.default_reply = make_llm_verdict("hypothesis", verdict, facts)
    assert await list_wins(judge, CLOCK_PUZZLE, "its because he sleepwalks") == expected
