import asyncio
from unittest.mock import Mock

import pytest

from engine.common.tenant import is_low_priority, run_at_low_priority
from engine.puzzle.authoring.validation import find_puzzle_warnings
from engine.puzzle.judge.verdict.evidence import build_premise
from engine.puzzle.judge.verdict.implication import infer_verdict
from engine.puzzle.judge.verdict.judge import RulingJudge
from engine.puzzle.schema import Puzzle, Verdict
from tests.engine.puzzle.judge.stories import load_bundled_puzzle
from tests.support.puzzles import LAMP_PUZZLE

STOVE_PUZZLE = load_bundled_puzzle("en/cold-stove")
CHESS_PUZZLE = load_bundled_puzzle("zh/song-nai-gong-de-qi")


@pytest.fixture(scope="module")
def judge(embedded_models):
    return RulingJudge(embedded_models, embedded_models)


@pytest.mark.parametrize(
    ("puzzle", "claim", "verdict"),
    [
        (STOVE_PUZZLE, "was walter worried about her", "yes"),
        (STOVE_PUZZLE, "Is the chimney important?", "yes"),
        (STOVE_PUZZLE, "Is Walter old?", "yes"),
        (STOVE_PUZZLE, "Is Walter an old man?", "yes"),
        (STOVE_PUZZLE, "Did anyone die?", "no"),
        (STOVE_PUZZLE, "Was Rosa sick?", "no"),
        (STOVE_PUZZLE, "Did Walter trick Rosa?", "no"),
        (STOVE_PUZZLE, "Nobody died?", "yes"),
        (STOVE_PUZZLE, "The stove wasn't broken?", "yes"),
        (STOVE_PUZZLE, "Rosa did not plan it", "no"),
        (STOVE_PUZZLE, "Does Walter wear spectacles?", "irrelevant"),
        (STOVE_PUZZLE, "Was her coat blue?", "irrelevant"),
        (CHESS_PUZZLE, "小马的棋是跟别人照搬的吗？", "yes"),
        (CHESS_PUZZLE, "棋王是不是得病了", "no"),
        (CHESS_PUZZLE, "没有人死吧？", "yes"),
        (CHESS_PUZZLE, "小马已经结婚了吗", "irrelevant"),
    ],
    ids=lambda value: getattr(value, "id", None),
)
async def test_paraphrased_claims_get_the_expected_verdict(judge, puzzle, claim, verdict):
    prediction = await judge.predict_verdict(puzzle, claim)
    assert prediction.verdict == verdict
    assert (prediction.truth_probability > 0.5) == (verdict == "yes")
    assert prediction.is_usable or not prediction.is_confident


async def test_a_true_claim_that_resembles_a_false_ruling_is_never_answered_no(judge):
    prediction = await judge.predict_verdict(STOVE_PUZZLE, "Did Rosa deliberately not light the stove?")
    assert prediction.verdict is Verdict.YES or not prediction.is_usable


async def test_a_question_and_its_statement_get_the_same_prediction(judge):
    question_prediction = await judge.predict_verdict(STOVE_PUZZLE, "Was Walter afraid for Rosa?")
    assert question_prediction == await judge.predict_verdict(STOVE_PUZZLE, "Walter was afraid for Rosa")


async def test_the_nearest_ruling_comes_first(judge):
    prediction = await judge.predict_verdict(STOVE_PUZZLE, "Was gas leaking?")
    assert prediction.nearest_rulings[0] == ("There was a gas leak.", Verdict.NO)
    assert prediction.is_confident


async def test_a_puzzle_with_few_rulings_is_judged_from_its_story_and_never_confidently(judge):
    prediction = await judge.predict_verdict(
        Puzzle.model_validate({**LAMP_PUZZLE, "facts": []}), "Does she have a brother?"
    )
    assert (prediction.verdict, prediction.is_usable, prediction.is_confident) == (Verdict.YES, True, False)


@pytest.mark.parametrize(
    ("claim", "verdict"), [("was he worried about her", Verdict.YES), ("did walter murder rosa", Verdict.NO)]
)
async def test_a_puzzle_with_only_a_statement_and_an_answer_gets_verdicts(judge, claim, verdict):
    puzzle = Puzzle(**STOVE_PUZZLE.model_dump(include={"id", "puzzle_statement", "answer"}))
    prediction = await judge.predict_verdict(puzzle, claim)
    assert (prediction.verdict, prediction.is_usable, prediction.is_confident) == (verdict, True, False)


@pytest.mark.parametrize(
    ("ruling", "verdict", "claim", "expected"),
    [
        ("Walter owns a dog.", "yes", "does walter have a dog", "yes"),
        ("Walter owns a dog.", "yes", "so walter doesnt have a dog?", "no"),
        ("Rosa is Walter's friend.", "no", "are rosa and walter friends", "no"),
        ("Rosa is Walter's friend.", "irrelevant", "are rosa and walter friends", "irrelevant"),
        ("Walter owns a dog.", "no", "so walter doesnt have a dog?", "yes"),
    ],
)
async def test_a_story_with_three_rulings_follows_them(judge, ruling, verdict, claim, expected):
    rulings = {"yes": ["It is winter."], "no": ["Someone died."], "irrelevant": []}
    rulings[verdict].append(ruling)
    puzzle = Puzzle(**STOVE_PUZZLE.model_dump(include={"id", "puzzle_statement", "answer"}), rulings=rulings)
    prediction = await judge.predict_verdict(puzzle, claim)
    assert (prediction.verdict, prediction.is_usable) == (expected, True)


@pytest.mark.parametrize(
    ("ruling", "statement"),
    [
        ("Rosa lit the stove at night.", "Rosa does not have a stove."),
        ("Walter is worried about money.", "Walter is not worried."),
    ],
)
async def test_contradicting_a_false_ruling_does_not_make_a_claim_true(embedded_models, ruling, statement):
    puzzle = Puzzle(id="x", puzzle_statement="Why?", answer="A signal.", rulings={"no": [ruling]})
    assert await infer_verdict(embedded_models, puzzle, statement, [(ruling, Verdict.NO)]) is None


@pytest.mark.parametrize(
    ("yes_count", "no_count", "expected"), [(25, 45, True), (25, 80, True), (30, 80, False)]
)
def test_the_answer_stays_in_the_premise_until_the_rulings_can_replace_it(yes_count, no_count, expected):
    rulings = {"yes": STOVE_PUZZLE.rulings.yes[:yes_count], "no": STOVE_PUZZLE.rulings.no[:no_count]}
    puzzle = Puzzle(id="x", puzzle_statement="Why?", answer="The stove was a signal.", rulings=rulings)
    assert (puzzle.answer in build_premise(puzzle)) == expected


async def test_a_preload_runs_inference_only_if_the_context_is_not_cached(
    judge, embedded_models, monkeypatch
):
    puzzle = Puzzle.model_validate(LAMP_PUZZLE)
    await judge.preload_puzzle(puzzle)
    encoder = embedded_models._nli_worker._encoder
    session = Mock(wraps=encoder._session, context_layers=encoder._session.context_layers)
    monkeypatch.setattr(encoder, "_session", session)
    await judge.preload_puzzle(puzzle)
    assert session.method_calls == []
    del encoder._contexts[build_premise(puzzle)]
    await judge.preload_puzzle(puzzle)
    assert build_premise(puzzle) in encoder._contexts


@pytest.mark.parametrize(
    "sentences",
    [
        ("Mr. Lee met Dr. J. Watt at 3 a.m. on St. Anne Road.", "So did I.", "Why?", "Ms. Lee paid 2.50."),
        ("他死了。", "为什么？", "没人知道"),
    ],
)
def test_the_premise_splits_a_story_only_at_the_ends_of_sentences(sentences):
    puzzle = Puzzle(id="x", puzzle_statement=" ".join(sentences), answer="One line\n\nAnother")
    assert build_premise(puzzle) == (*sentences, "One line", "Another")


@pytest.mark.parametrize(("ruling_count", "is_truncated"), [(150, False), (400, True)])
def test_rulings_past_the_context_limit_get_a_warning(ruling_count, is_truncated):
    rulings = [f"Ida lit the lamp on night {number} of her watch." for number in range(ruling_count)]
    warnings = find_puzzle_warnings(Puzzle.model_validate({**LAMP_PUZZLE, "rulings": {"yes": rulings}}))
    assert any("too long" in warning and "on night 2" in warning for warning in warnings) == is_truncated


async def test_an_edited_puzzle_is_reindexed(judge):
    for verdict in (Verdict.YES, Verdict.NO):
        puzzle = Puzzle.model_validate({**LAMP_PUZZLE, "rulings": {verdict.value: ["Ida owns a cat."]}})
        assert (await judge.predict_verdict(puzzle, "Does Ida have a cat?")).verdict is verdict


@pytest.mark.parametrize("claim", ["", "?", "🐢", "he lied and " * 500], ids=len)
async def test_any_text_gets_a_prediction_from_one_punctuation_only_ruling(judge, claim):
    puzzle = Puzzle.model_validate(
        {"id": "x", "puzzle_statement": "?", "answer": "!", "rulings": {"no": ["…"]}}
    )
    assert 0 <= (await judge.predict_verdict(puzzle, claim)).truth_probability <= 1


async def test_a_question_does_not_wait_for_a_suspended_preload(embedded_models):
    async def embed(texts, language):
        if is_low_priority.get():
            await asyncio.Event().wait()
        return await embedded_models.embed(texts, language)

    judge, puzzle = RulingJudge(Mock(embed=embed), embedded_models), Puzzle.model_validate(LAMP_PUZZLE)
    preload = asyncio.create_task(run_at_low_priority(judge.preload_puzzle(puzzle)))
    await asyncio.sleep(0)
    assert (await judge.predict_verdict(puzzle, "her brother is a fisherman")).verdict is Verdict.YES
    assert preload.cancel()
