import asyncio
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.onnx.context_attention import compute_position_rows
from adapters.onnx.context_cache import EncodedContext, pack_passages, select_temporary_directory
from engine.common.errors import EchoesError
from engine.inference.nli import NLI_LABEL_COUNT

HYPOTHESES = ["A watch was sold.", "Nobody in the story needed any money at all."]


@given(st.lists(st.integers(0, 512), max_size=40))
def test_passages_keep_every_token_in_order_up_to_the_limit_and_fit_the_model(lengths):
    offsets = np.cumsum([0, *lengths])
    passages = pack_passages(list(range(start, stop)) for start, stop in pairwise(offsets))
    ids = [token_id for passage in passages for token_id in passage]
    assert ids == list(range(len(ids)))
    assert len(ids) == sum(lengths) if sum(lengths) <= 3000 else 2936 < len(ids) <= 3000
    assert all(0 < len(passage) <= 504 for passage in passages)
    assert len(passages) <= 1 or len(ids) > 504


async def test_an_empty_context_gives_the_state_of_an_empty_premise(embedded_models):
    expected = await embedded_models.encode_with_context([], HYPOTHESES)
    np.testing.assert_array_equal(await embedded_models.encode_with_context([""], HYPOTHESES), expected)


async def test_skipping_the_top_layers_gives_the_pooled_state_of_the_whole_graph(embedded_models):
    rows = await embedded_models._nli_worker.run_inference([("", hypothesis) for hypothesis in HYPOTHESES])
    states = await embedded_models.encode_with_context([], HYPOTHESES)
    np.testing.assert_allclose(states, rows[:, NLI_LABEL_COUNT:], atol=1e-4)


async def test_a_state_depends_on_the_context_but_not_on_the_batch(embedded_models):
    context = ["Ida sold her watch.", "She needed money."]
    states = await embedded_models.encode_with_context(context, HYPOTHESES)
    (alone,) = await embedded_models.encode_with_context(context, HYPOTHESES[:1])
    (other,) = await embedded_models.encode_with_context(["Ida kept her watch."], HYPOTHESES[:1])
    assert np.linalg.norm(states[0] - alone) < np.linalg.norm(states[0] - other) / 3


async def test_a_cancelled_request_leaves_its_context_usable(embedded_models, monkeypatch):
    context, loop, first_write = ["Ida pawned her ring."], asyncio.get_running_loop(), asyncio.Event()
    write_tensor, positions = EncodedContext.write_tensor, []

    def record_write(self, layer_index, part_index, *arguments):
        positions.append((layer_index, part_index))
        loop.call_soon_threadsafe(first_write.set)
        write_tensor(self, layer_index, part_index, *arguments)

    monkeypatch.setattr(EncodedContext, "write_tensor", record_write)
    request = asyncio.create_task(embedded_models.encode_with_context(context, HYPOTHESES))
    await first_write.wait()
    request.cancel()
    states = await embedded_models.encode_with_context(context, HYPOTHESES)
    assert positions == [(layer_index, part_index) for layer_index in range(22) for part_index in (0, 1)]
    np.testing.assert_array_equal(
        await embedded_models.encode_with_context([*context, ""], HYPOTHESES), states
    )


async def test_a_full_disk_is_named_and_evicts_every_context(embedded_models, monkeypatch):
    def raise_disk_full(*_):
        raise OSError(28, "No space left on device")

    context, cached_context = ["Ida lost her key."], ["Ida found her key."]
    await embedded_models.encode_with_context(cached_context, HYPOTHESES)
    with monkeypatch.context() as patch:
        patch.setattr(EncodedContext, "write_tensor", raise_disk_full)
        for sentences in (context, cached_context):
            with pytest.raises(EchoesError, match=r"temporary file .* No space left"):
                await embedded_models.encode_with_context(sentences, HYPOTHESES)
    np.testing.assert_array_equal(
        await embedded_models.encode_with_context(context, HYPOTHESES),
        await embedded_models.encode_with_context([*context, ""], HYPOTHESES),
    )


def test_an_unwritable_directory_is_replaced_by_the_system_temporary_directory(tmp_path):
    assert select_temporary_directory(tmp_path / "data") == tmp_path / "data"
    (tmp_path / "file").touch()
    assert select_temporary_directory(tmp_path / "file" / "data") == select_temporary_directory(None)
    assert select_temporary_directory(None).is_dir()


def test_a_short_context_keeps_its_order_and_a_long_one_has_one_distance():
    assert compute_position_rows(3).tolist() == [267, 266, 265]
    assert compute_position_rows(320).max() == 384
    assert compute_position_rows(321).tolist() == compute_position_rows(0).tolist() == [320]
