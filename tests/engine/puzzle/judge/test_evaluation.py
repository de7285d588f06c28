import json

import pytest

from bot.cli.evaluate import evaluate_judge
from engine.common.errors import EchoesError
from engine.puzzle.judge.cascade import CascadeJudge
from tests.engine.puzzle.judge.stories import CLOCK_PUZZLE, DIARY_PUZZLE
from tests.support.chat import make_llm_verdict

PUZZLES = {puzzle.id: puzzle for puzzle in (CLOCK_PUZZLE, DIARY_PUZZLE)}


def make_case_line(question, verdict="yes", puzzle="clock"):
    return json.dumps({"puzzle": puzzle, "question": question, "verdict": verdict, "note": "ignored"})


async def run_evaluation(judge, directory, lines, encoding="utf-8"):
    (directory / "cases.jsonl").write_text("\r\n".join(lines), encoding)
    summary = await evaluate_judge(judge, PUZZLES, directory / "cases.jsonl", directory / "new" / "out.jsonl")
    results = [json.loads(line) for line in (directory / "new" / "out.jsonl").read_text().splitlines()]
    return [" ".join(line.split()) for line in str(summary).splitlines()], results


async def test_each_case_gets_one_line_in_order(judge, tmp_path, capsys):
    lines = [
        make_case_line("Is his wife blind?"),
        "",
        make_case_line("Is the man tall?", "no"),
        make_case_line("Why is he married?"),
    ]
    summary, results = await run_evaluation(judge, tmp_path, lines, "utf-8-sig")
    assert list(results[0]) == ["verdict", "by", "best_guess", "confident", "ms"]
    assert [(result["verdict"], result["by"], result["confident"]) for result in results] == [
        ("yes", "repeat", True),
        ("irrelevant", "repeat", True),
        (None, None, False),
    ]
    assert all(result["best_guess"] for result in results)
    assert summary[:3] == [
        "Answered 66.7% (2 of 3)",
        "right, yes or not yes 100.0% (2 of 2)",
        "right, three ways 50.0% (1 of 2)",
    ]
    assert capsys.readouterr().out == ""


async def test_calls_are_counted(model_server, chat_client, tmp_path):
    model_server.replies += [
        make_llm_verdict(verdict="no"),
        "junk",
    ]
    judge = CascadeJudge(claim_judge=None, nli_model=None, embedder=None, chat=chat_client)
    lines = [
        make_case_line("Is his wife blind?"),
        make_case_line("Is he a spy?"),
        make_case_line("Is he a thief?"),
        make_case_line("lol"),
    ]
    summary, results = await run_evaluation(judge, tmp_path, lines)
    assert [result["by"] for result in results] == ["repeat", "model", None, None]
    assert "Answered without a call 25.0% (1 of 4)" in summary
    assert "Chat calls that failed 50.0% (1 of 2)" in summary
    assert len(model_server.requests) == 2


@pytest.mark.parametrize(
    ("invalid_line", "expected_error"),
    [
        ("{", "line 2: Invalid JSON"),
        ("[" * 5000, "line 2: Invalid JSON"),
        (make_case_line("Is he?", verdict="maybe"), "line 2: verdict"),
        (make_case_line(" "), "line 2: question"),
        (make_case_line("a" * 5000), "line 2: question"),
        (make_case_line("Is he?", puzzle="lost"), "line 2: no puzzle has the id 'lost'"),
    ],
    ids=lambda value: value[:20],
)
async def test_a_bad_line_is_named_before_any_work(judge, tmp_path, invalid_line, expected_error):
    with pytest.raises(EchoesError, match=expected_error):
        await run_evaluation(judge, tmp_path, [make_case_line("Is his wife blind?"), invalid_line])
    assert not (tmp_path / "new").exists()


async def test_the_cases_are_never_overwritten(judge, tmp_path):
    cases = tmp_path / "cases.jsonl"
    cases.write_text(make_case_line("Is his wife blind?"))
    with pytest.raises(EchoesError, match="holds the cases"):
        await evaluate_judge(judge, PUZZLES, cases, cases)
    assert cases.read_text() == make_case_line("Is his wife blind?")
