import asyncio
import subprocess
import sys

import numpy as np
import pytest

from adapters.onnx.models import EmbeddedModels

LONG_TEXT = "My mother is dancing. " * 30 + "The father is a cook."
# From the published float32 models under PyTorch. The long pairs reach the shared position rows.
LOG_PROBABILITIES = {
    ("The man was blind.", "The man could not see."): [-0.003, -6.171, -7.683],
    ("He killed her.", "She killed him."): [-8.201, -7.202, -0.001],
    (LONG_TEXT, "The father is rich."): [-7.278, -0.020, -3.959],
}
EMBEDDING_PREFIXES = {
    "en": {
        "The man was blind.": [0.0015, 0.0608, -0.0384, 0.0801],
        LONG_TEXT: [0.0015, -0.0223, 0.0272, -0.0183],
    },
    "zh": {"母亲在跳舞": [0.0235, -0.0999, 0.0669, 0.0869], "他杀了她": [-0.0004, 0.0062, 0.0011, 0.0497]},
}


async def test_entailment_matches_the_published_model(embedded_models):
    expected = LOG_PROBABILITIES
    rows = await embedded_models.predict_entailment(list(expected))
    np.testing.assert_allclose(rows, list(expected.values()), atol=0.8)
    np.testing.assert_allclose(np.exp(rows), np.exp(list(expected.values())), atol=0.1)


@pytest.mark.parametrize("language", ["en", "zh"])
async def test_embeddings_match_the_published_model(embedded_models, language):
    expected = EMBEDDING_PREFIXES[language]
    rows = await embedded_models.embed(list(expected), language)
    np.testing.assert_allclose(rows[:, :4], list(expected.values()), atol=0.01)
    np.testing.assert_allclose(np.linalg.norm(rows, axis=1), 1, atol=1e-4)


@pytest.mark.parametrize(
    ("language", "other_passage", "expected"),
    [
        ("en", "Berlin is well known for its museums.", [8.6, -4.3]),
        ("zh", "New York City is famous for the Metropolitan Museum of Art.", [10.7, -8.1]),
    ],
)
async def test_the_reranker_separates_an_answer_from_another_passage(
    embedded_models, language, other_passage, expected
):
    question = "How many people live in Berlin?"
    answer = (
        "Berlin had a population of 3,520,031 registered inhabitants in an area of 891.82 square kilometers."
    )
    logits = await embedded_models.score_relevance([(question, answer), (question, other_passage)], language)
    np.testing.assert_allclose(logits, expected, atol=0.5)


async def test_batching_does_not_change_a_result(embedded_models):
    pair = ("The dog barked all night.", "An animal made a noise.")
    unbatched = await embedded_models.predict_entailment([pair])
    batched = await embedded_models.predict_entailment(
        [("He left early. " * 8, "He left."), pair, ("No.", "Yes.")]
    )
    np.testing.assert_allclose(np.exp(batched[1]), np.exp(unbatched[0]), atol=0.01)


async def test_concurrent_requests_each_get_their_own_rows(embedded_models):
    texts = [f"Player {number} asks about {'the lamp ' * number}" for number in range(30)]
    expected = await embedded_models.embed(texts)
    results = await asyncio.gather(*(embedded_models.embed([text]) for text in texts))
    assert (np.concatenate(results) @ expected.T).argmax(axis=1).tolist() == list(range(30))


async def test_cancelling_a_request_does_not_affect_the_others(embedded_models):
    requests = [asyncio.create_task(embedded_models.embed([f"question {number}"])) for number in range(6)]
    await asyncio.sleep(0)
    requests.pop(3).cancel()
    assert [rows.shape for rows in await asyncio.gather(*requests)] == [(1, 384)] * 5


@pytest.mark.parametrize("language", ["en", "zh"])
async def test_any_text_is_embedded(embedded_models, language):
    rows = await embedded_models.embed(
        ["", " ", "\0", "🐢" * 9, "half \ud83d", "[SEP] </s>", "word " * 200_000], language
    )
    assert np.isfinite(rows).all()
    assert (await embedded_models.embed([], language)).shape == (0, 384)


async def test_rare_characters_are_distinguished(embedded_models):
    same, different = await embedded_models.predict_entailment(
        [("那是一只龟。", "那是一只龟。"), ("那是一只龟。", "那是一只鲨。")]
    )
    assert same[0] > different[0] + 1


async def test_the_english_model_matches_chinese_synonyms_that_share_no_character(embedded_models):
    synonym_row, unrelated_row = await embedded_models.predict_entailment(
        [("他是大夫。", "他是医生。"), ("他是厨师。", "他是医生。")]
    )
    assert np.exp(synonym_row[0]) > 0.8
    assert np.exp(unrelated_row[0]) < 0.2


async def test_segments_get_one_row_per_token(embedded_models):
    first, empty, last = await embedded_models.encode_segments(
        (), "A dog barks.", ["It is loud.", "", "Yes."], 4
    )
    (joined,) = await embedded_models.encode_segments((), "A dog barks.", ["It is loud. Yes."], 4)
    assert [len(first), len(empty), len(last)] == [4, 0, 2]
    np.testing.assert_array_equal(np.concatenate([first, last]), joined)


async def test_segments_beyond_the_input_limit_are_not_truncated(embedded_models):
    segments = await embedded_models.encode_segments(
        ["It is night."], "A dog barks.", ["dog " * 520, "cat"], 4
    )
    assert [rows.shape for rows in segments] == [(520, 1024), (1, 1024)]


async def test_nothing_is_loaded_or_written_until_a_model_is_used(tmp_path):
    await EmbeddedModels(tmp_path).close()
    assert not list(tmp_path.iterdir())


def test_importing_loads_no_heavy_package():
    heavy_packages = "{'onnx', 'onnxruntime', 'tokenizers', 'huggingface_hub'}"
    code = f"import sys, adapters.onnx.models; sys.exit(bool({heavy_packages} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
