import json
import os

import pytest

from adapters.puzzles.directory_source import read_puzzle
from engine.puzzle.authoring.prompts import RULING_TOPICS
from engine.puzzle.authoring.validation import count_rulings, find_puzzle_errors, find_puzzle_warnings
from tests.support.author_model import STORY, FakeAuthorModel
from tests.support.model_server import FILTERED, HttpErrorReply
from tests.support.puzzles import LAMP_PUZZLE, MINIMAL_PUZZLE


@pytest.fixture
def author_model(model_server):
    model_server.default_reply = FakeAuthorModel()
    return model_server.default_reply


@pytest.fixture
def save_puzzle(isolated_environment):
    def save_puzzle(puzzle):
        file = isolated_environment / f"{puzzle['id']}.json"
        file.write_text(json.dumps(puzzle))
        return file

    return save_puzzle


async def test_prepare_completes_a_minimal_puzzle_and_is_idempotent(
    run_puzzle_command, author_model, save_puzzle
):
    file = save_puzzle(MINIMAL_PUZZLE)
    result = await run_puzzle_command("prepare", file)
    assert result.exit_code == 0
    assert "[1/1] bare.json: rated teen, 2 facts, 2 hints, 36 rulings" in result.stderr
    puzzle = read_puzzle(file)
    assert [*find_puzzle_errors(puzzle), *find_puzzle_warnings(puzzle)] == []
    assert [(fact.text, fact.required, fact.hints) for fact in puzzle.facts] == [
        ("Truly it was a test", True, ("Look closer.",)),
        ("Truly the bell is new", False, ("Look closer.",)),
    ]
    assert (count_rulings(puzzle), len(author_model.requested_schemas)) == (144, 12)
    original_bytes = file.read_bytes()
    assert (await run_puzzle_command("prepare", file)).exit_code == 0
    assert (file.read_bytes(), len(author_model.requested_schemas)) == (original_bytes, 12)


async def test_authored_fields_take_precedence_over_generated_ones(
    run_puzzle_command, author_model, save_puzzle
):
    author_model.overrides["DraftRulings"] = lambda default_reply: {
        "yes": [
            "Someone died",
            "Falsely filed as true.",
            "Truly filed twice.",
            "这是另一种语言。",
            "",
            *default_reply["yes"],
        ],
        "no": ["Her brother is a fisherman.", "Truly filed twice.", "x " * 600, *default_reply["no"]],
        "irrelevant": default_reply["irrelevant"],
    }
    file = save_puzzle(LAMP_PUZZLE | {"rating": "everyone"})
    before = read_puzzle(file)
    assert (await run_puzzle_command("prepare", file)).exit_code == 0
    after = read_puzzle(file)
    assert after.model_copy(update={"rulings": before.rulings}) == before
    assert set(before.rulings.iter_rulings()) < set(after.rulings.iter_rulings())
    added = set(after.rulings.iter_rulings()) - set(before.rulings.iter_rulings())
    assert {(text.rstrip("0123456789. "), verdict) for text, verdict in added} == {
        ("Truly claim", "yes"),
        ("Falsely claim", "no"),
        ("Idly claim", "irrelevant"),
    }


async def test_the_model_selects_the_required_facts_from_a_long_list(
    run_puzzle_command, author_model, save_puzzle
):
    file = save_puzzle(
        MINIMAL_PUZZLE | {"facts": [{"id": id_, "text": f"Point {id_} holds"} for id_ in "abcde"]}
    )
    await run_puzzle_command("prepare", file)
    assert [fact.id for fact in read_puzzle(file).facts if fact.required] == ["a", "c"]


@pytest.mark.parametrize(("fail_at", "repeated_call_count"), [(1, 1), (3, 2), (4, 1), (8, 2)])
async def test_an_interrupted_run_resumes(
    run_puzzle_command, author_model, save_puzzle, isolated_environment, fail_at, repeated_call_count
):
    author_model.fail_at = fail_at
    file = save_puzzle(MINIMAL_PUZZLE)
    assert (await run_puzzle_command("prepare", file)).exit_code == 1
    assert (await run_puzzle_command("prepare", file)).exit_code == 0
    assert (count_rulings(read_puzzle(file)), len(author_model.requested_schemas)) == (
        144,
        12 + repeated_call_count,
    )
    assert list(isolated_environment.glob(".*")) == []


@pytest.mark.parametrize("replies", [["no JSON", '{"rating": "spicy"}'], [FILTERED]])
async def test_an_invalid_reply_or_a_refusal_fails_only_that_puzzle(
    run_puzzle_command, author_model, model_server, save_puzzle, replies
):
    os.environ.update(ECHOES_MODEL="openai:scripted", ECHOES_MODEL_KEY="test")
    model_server.replies.extend(replies)
    first, second = save_puzzle(MINIMAL_PUZZLE), save_puzzle(MINIMAL_PUZZLE | {"id": "other"})
    original_bytes = first.read_bytes()
    result = await run_puzzle_command("prepare", first, second)
    assert result.exit_code == 1
    assert "bare.json: stopped." in result.stderr
    assert (first.read_bytes(), count_rulings(read_puzzle(second))) == (original_bytes, 144)


async def test_facts_that_contradict_the_answer_are_discarded(run_puzzle_command, author_model, save_puzzle):
    facts = [{"text": text, "required": True} for text in ("Truly it rang", "Falsely it was a ghost")]
    author_model.overrides["DraftFacts"] = {"facts": facts}
    file = save_puzzle(MINIMAL_PUZZLE)
    assert "failed verification" in (await run_puzzle_command("prepare", file)).stderr
    assert read_puzzle(file).facts == ()


async def test_retries_are_bounded_when_the_model_repeats_itself(
    run_puzzle_command, author_model, save_puzzle
):
    author_model.overrides["DraftRulings"] = {"yes": ["Truly the same."], "no": [], "irrelevant": []}
    result = await run_puzzle_command("prepare", save_puzzle(MINIMAL_PUZZLE))
    assert "did not write enough rulings (1 of 120)" in result.stderr
    assert author_model.requested_schemas.count("DraftRulings") == 3


async def test_a_model_that_is_down_ends_the_run(run_puzzle_command, model_server, save_puzzle):
    model_server.default_reply = HttpErrorReply(500)
    result = await run_puzzle_command(
        "prepare", *(save_puzzle(MINIMAL_PUZZLE | {"id": id_}) for id_ in "abcde")
    )
    assert "The model is not answering" in result.stderr
    assert len(model_server.requests) == 3


async def test_a_concurrent_edit_is_not_overwritten(run_puzzle_command, author_model, save_puzzle):
    file = save_puzzle(MINIMAL_PUZZLE)
    author_model.overrides["DraftRating"] = lambda default_reply: (
        save_puzzle(MINIMAL_PUZZLE | {"title": "Mine"}) and default_reply
    )
    assert "edited meanwhile" in (await run_puzzle_command("prepare", file)).stderr
    assert json.loads(file.read_text()) == MINIMAL_PUZZLE | {"title": "Mine"}


async def test_new_writes_a_whole_puzzle(
    run_puzzle_command, author_model, model_server, isolated_environment
):
    result = await run_puzzle_command("new", "a night train", "--to", "own", "--difficulty", "hard")
    assert result.exit_code == 0
    assert '"a night train"' in model_server.prompts[0]
    (file,) = (isolated_environment / "own").iterdir()
    puzzle = read_puzzle(file)
    assert (puzzle.id, puzzle.answer, puzzle.difficulty) == (file.stem, STORY["answer"], "hard")
    assert [*find_puzzle_errors(puzzle), *find_puzzle_warnings(puzzle)] == []
    assert STORY["answer"] not in result.output


async def test_new_replaces_a_story_whose_twist_is_in_the_library_in_other_words(
    run_puzzle_command, author_model, model_server, save_puzzle, isolated_environment
):
    retelling = STORY | {"puzzle_statement": "A gong sounds twice at noon. Why?", "answer": "A rehearsal."}
    stories = iter([retelling, STORY])
    for number in range(30):
        save_puzzle({"puzzle_statement": f"Gong {number} fell. Why?", "answer": "Rust.", "id": f"g{number}"})
    file = save_puzzle(
        {"puzzle_statement": "Two chimes. At noon.", "answer": "Someone tested it.", "id": "original"}
    )
    author_model.overrides["DraftStory"] = lambda _: next(stories)
    author_model.overrides["DuplicateReview"] = lambda review: (
        review
        | {"is_duplicate": all(text in model_server.prompts[-1] for text in ("A rehearsal.", "Two chimes."))}
    )
    assert (await run_puzzle_command("new", "bells", "--to", file.parent)).exit_code == 0
    answers = {read_puzzle(saved_file).answer for saved_file in file.parent.glob("*.json")}
    assert answers == {"Rust.", "Someone tested it.", STORY["answer"]}
    story_prompts = [prompt for prompt in model_server.prompts if "Invent an original" in prompt]
    assert ["A rehearsal." in prompt for prompt in story_prompts] == [False, True]


async def test_the_rulings_prompts_cover_every_topic(
    run_puzzle_command, author_model, model_server, save_puzzle
):
    assert (await run_puzzle_command("prepare", save_puzzle(MINIMAL_PUZZLE))).exit_code == 0
    for topic in RULING_TOPICS.values():
        assert any(topic in prompt for prompt in model_server.prompts), topic


@pytest.mark.parametrize("change", [{"answer": ""}, {"answer": STORY["puzzle_statement"]}])
async def test_new_does_not_save_an_invalid_story(
    run_puzzle_command, author_model, isolated_environment, change
):
    author_model.overrides["DraftStory"] = STORY | change
    assert (await run_puzzle_command("new", "bells", "--to", "own")).exit_code == 1
    assert not (isolated_environment / "own").exists()


async def test_prepare_reports_a_missing_chat_model(run_puzzle_command, save_puzzle):
    result = await run_puzzle_command("prepare", save_puzzle(MINIMAL_PUZZLE))
    assert result.exit_code == 1
    assert "Set ECHOES_MODEL" in result.stderr


async def test_truncating_facts_keeps_the_required_ones(run_puzzle_command, author_model, save_puzzle):
    author_model.overrides["DraftFacts"] = {
        "facts": [{"text": f"Truly point {n}", "required": n > 5} for n in range(8)]
    }
    file = save_puzzle(MINIMAL_PUZZLE)
    await run_puzzle_command("prepare", file)
    assert [fact.text[-1] for fact in read_puzzle(file).facts] == ["0", "1", "2", "6", "7"]
