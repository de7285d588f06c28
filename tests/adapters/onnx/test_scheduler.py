"""Fair scheduling of inference. The tests assert the order of completion, not durations."""

import asyncio
import threading
from types import SimpleNamespace

import numpy as np
import pytest

from adapters.onnx import encoder, scheduler
from adapters.onnx.models import EmbeddedModels
from bot.settings import load_settings
from engine.common.errors import EchoesError
from engine.common.tenant import Tenant, current_tenant, run_at_low_priority
from engine.puzzle.judge.verdict.evidence import build_premise
from tests.support.apps import create_message_sender, run_app
from tests.support.transports import RecordingTransport, make_message, make_start_message

LONG_PAIR = ("The keeper climbed the stairs and lit the lamp. " * 45, "The lamp was lit.")
SHORT_PAIR = ("He left early.", "He left.")


async def start_request(embedded_models, server, thread, pairs):
    with current_tenant.set(Tenant(server, thread)):
        request = asyncio.create_task(embedded_models.predict_entailment(pairs))
    await asyncio.sleep(0)
    return request


@pytest.mark.parametrize("server", ["idle", "busy"], ids=["another server", "another game"])
async def test_a_short_request_overtakes_a_single_long_pair(embedded_models, server):
    await embedded_models.predict_entailment([])
    long_request = await start_request(embedded_models, "busy", "first", [LONG_PAIR])
    await (await start_request(embedded_models, server, "second", [SHORT_PAIR]))
    assert long_request.cancel()


async def test_a_server_gains_no_share_by_opening_more_games(embedded_models):
    await embedded_models.predict_entailment([])
    others = [
        await start_request(embedded_models, "busy", f"game {index}", [SHORT_PAIR] * 3) for index in range(8)
    ]
    await (await start_request(embedded_models, "idle", "game", [SHORT_PAIR] * 6))
    assert all([request.cancel() for request in others])  # noqa: C419


async def test_time_spent_on_embeddings_counts_against_a_servers_share(monkeypatch):
    clock, order, embedding_done = threading.local(), [], threading.Event()
    monkeypatch.setattr(scheduler, "time", SimpleNamespace(perf_counter=lambda: getattr(clock, "seconds", 0)))
    fair_scheduler, requests = scheduler.FairScheduler(), []

    def generate_steps(server, step_count, seconds):
        for _ in range(step_count):
            embedding_done.wait()
            order.append(server)
            clock.seconds = getattr(clock, "seconds", 0) + seconds
            yield

    def embed_for_ten_seconds():
        clock.seconds = 10
        yield

    for server in ("busy", "idle"):
        with current_tenant.set(Tenant(server, "game")):
            requests.append(
                asyncio.create_task(fair_scheduler.run_job("entail", generate_steps(server, 3, 1)))
            )
    await asyncio.sleep(0)
    with current_tenant.set(Tenant("busy", "game")):
        await fair_scheduler.run_job("embed", embed_for_ten_seconds())
    embedding_done.set()
    await asyncio.gather(*requests)
    await fair_scheduler.close()
    assert order[-2:] == ["busy", "busy"]


@pytest.mark.parametrize("kind", ["entail", "embed"])
async def test_low_priority_jobs_wait_for_every_other_job_and_then_run_in_order(kind):
    fair_scheduler, order, all_submitted = scheduler.FairScheduler(), [], threading.Event()

    def generate_steps(name):
        for _ in range(3):
            all_submitted.wait()
            order.append(name)
            yield

    with current_tenant.set(Tenant("server", "first")):
        requests = [asyncio.create_task(fair_scheduler.run_job(kind, generate_steps("question")))]
    for thread in ("first", "second"):
        with current_tenant.set(Tenant("server", thread)):
            preload = run_at_low_priority(fair_scheduler.run_job("entail", generate_steps(thread)))
            requests.append(asyncio.create_task(preload))
    await asyncio.sleep(0)
    all_submitted.set()
    await asyncio.gather(*requests)
    await fair_scheduler.close()
    assert order == ["question"] * 3 + ["first"] * 3 + ["second"] * 3


async def test_a_first_question_overtakes_the_preloads_of_earlier_games(isolated_environment, monkeypatch):
    encoded_contexts = []

    def record_context(self, sentences, load_context=encoder.OnnxEncoder._load_context):
        context = yield from load_context(self, sentences)
        encoded_contexts.append(sentences)
        return context

    monkeypatch.setattr(encoder.OnnxEncoder, "_load_context", record_context)
    async with run_app(real_judge=True) as app:
        send_message = create_message_sender(app)
        for puzzle_id in ("a-mothers-pride", "cold-stove"):
            await send_message(f"/soup start {puzzle_id}", thread=puzzle_id)
        reply = await send_message("was anybody scared of burglars?", thread="cold-stove")
        assert reply.route == "question"
        assert set(encoded_contexts) == {build_premise(await app.puzzle_source.load_puzzle("cold-stove"))}


async def test_the_step_size_does_not_change_the_output(embedded_models, monkeypatch):
    pairs = [SHORT_PAIR, ("他是大夫。", "他是医生。")]
    monkeypatch.setattr(encoder, "_MAX_STEP_COST", 10**15)
    expected = await embedded_models.predict_entailment(pairs)
    monkeypatch.setattr(encoder, "_MAX_STEP_COST", 1)
    np.testing.assert_array_equal(await embedded_models.predict_entailment(pairs), expected)


async def test_close_does_not_finish_pending_requests():
    models = EmbeddedModels(load_settings().models_dir)
    await models.embed([])
    request = asyncio.create_task(models.embed([LONG_PAIR[0]] * 2000))
    await asyncio.sleep(0)
    await models.close()
    with pytest.raises(EchoesError, match="closed"):
        await request


async def test_another_servers_question_overtakes_a_long_guess(isolated_environment, monkeypatch):
    async with run_app(real_judge=True) as app:
        await app.attach_platform("test", RecordingTransport())
        for thread in ("test:busy:t1", "test:idle:t1"):
            await app.host.handle_message(make_start_message(thread=thread))
        await app.host.handle_message(make_message("was it a signal for someone?", thread="test:idle:t1"))
        guess_started, tenants = asyncio.Event(), set()

        def record_guess(self, *arguments, encode=encoder.OnnxEncoder.encode_segments_in_steps):
            guess_started.set()
            return encode(self, *arguments)

        def record_job(self, kind, steps, run_job=scheduler.FairScheduler.run_job):
            tenants.add(current_tenant.get().server)
            return run_job(self, kind, steps)

        monkeypatch.setattr(encoder.OnnxEncoder, "encode_segments_in_steps", record_guess)
        monkeypatch.setattr(scheduler.FairScheduler, "run_job", record_job)
        text = "guess: her brother is a fisherman, " + "and then the lamp shows him the way home, " * 22
        guess = asyncio.create_task(app.host.handle_message(make_message(text, thread="test:busy:t1")))
        await asyncio.wait_for(guess_started.wait(), 60)
        outcome = await app.host.handle_message(
            make_message("is ida scared of burglars?", thread="test:idle:t1")
        )
        assert outcome.route == "question"
        assert guess.cancel()
        assert tenants == {"test:busy", "test:idle"}
