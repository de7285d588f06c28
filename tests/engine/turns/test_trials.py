"""The process trials and stress tests, at their smallest sizes."""

import asyncio

from tests.support import process_trials, stress


async def test_killed_processes_lose_and_repeat_nothing(store_backend):
    result = await process_trials.run_kill_trial(4)
    assert result["messages"] > 0
    assert (result["lost"], result["applied_twice"], result["unanswered"], result["answered_twice"]) == (
        0,
        0,
        0,
        0,
    )


async def test_two_processes_apply_each_message_once(firestore_environment):
    result = await process_trials.run_two_process_trial(games=5, turns=6)
    assert result == {
        "games": 5,
        "messages": 30,
        "lost": 0,
        "applied_twice": 0,
        "unanswered": 0,
        "answered_twice": 0,
    }


async def test_shutdown_finishes_in_flight_turns(isolated_environment):
    async with process_trials.open_trial() as trial:
        await trial.launch_process()
        await trial.start_games(1)
        for _ in range(10):
            await trial.send_question()
        await process_trials.wait_until(trial.count_replies)
        (process,) = trial.processes
        process.terminate()
        await asyncio.to_thread(process.join)
        assert process.exitcode == 0
        assert set(trial.count_replies()) == set(trial.sent_questions)


async def test_concurrent_players_get_ordered_replies_within_the_rate_limit_and_one_wins(
    isolated_environment,
):
    result = await stress.run_concurrency_test(1)
    assert result == {
        "messages": 40,
        "unanswered": 0,
        "out_of_order": 0,
        "not_one_winner": 0,
        "rate_limited": 0,
    }


async def test_no_fault_costs_a_question_affects_another_game_or_needs_a_restart(isolated_environment):
    result = await stress.run_fault_injection_test(1)
    assert result == {
        "faults": 9,
        "unreported": 0,
        "charged": 0,
        "other_games_affected": 0,
        "not_recovered": 0,
    }


async def test_a_flood_is_bounded_and_does_not_block_another_workspace(isolated_environment, monkeypatch):
    monkeypatch.setattr(stress, "FLOOD_MESSAGE_COUNT", 150)
    monkeypatch.setenv("ECHOES_LIMITS__SERVER_QUEUE", "30")
    result = await stress.run_flood_test(1)
    assert result["others_answered"] == result["others_asked"]
    assert result["peak_queued"] <= 30 <= result["flood_answered"]
