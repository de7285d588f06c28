"""`echoes puzzle check` reports near-duplicates and broken story links."""

import json
from pathlib import Path

import pytest

from tests.engine.puzzle.judge.stories import load_bundled_puzzle

ORIGINALS = {
    "lift": (
        "A man on the tenth floor takes the lift to the seventh and walks the rest, unless it rains.",
        "He is too short to reach the button for the tenth floor. On rainy days he uses his umbrella.",
    ),
    "hiccups": (
        "A man walks into a bar and asks for water. The barman points a gun at him. He thanks him.",
        "He had hiccups, and the fright cured them, so he no longer needed the water.",
    ),
    "huochai": (
        "一个人死在沙漠里，手里握着半根火柴，周围散落着行李。",
        "热气球超重，大家扔光行李后抽火柴决定谁跳下去，他抽到了半根。",
    ),
}


def write_story(puzzle_id, statement, answer, **fields):
    Path(f"{puzzle_id}.json").write_text(
        json.dumps({"puzzle_statement": statement, "answer": answer, **fields})
    )


@pytest.fixture
def check_stories(run_puzzle_command):
    for puzzle_id, story in ORIGINALS.items():
        write_story(puzzle_id, *story)

    async def check_stories():
        lines = (await run_puzzle_command("check", ".")).output.splitlines()
        return [line for line in lines if "story_id" in line]

    return check_stories


@pytest.mark.parametrize(
    ("original_id", "statement", "answer"),
    [
        (
            "lift",
            "every day a guy rides the lift to floor seven then walks up to the tenth. not when it rains tho",
            "hes short and cant reach the button, unless he has an umbrella",
        ),
        (
            "huochai",
            "沙漠中有一具尸体，手里拿着半根火柴，旁边是行李。",
            "他坐的热气球超重了，扔了行李还不够，抽火柴抽中半根的人跳下去。",
        ),
    ],
)
async def test_a_reworded_story_is_reported_until_it_is_linked(check_stories, original_id, statement, answer):
    write_story("reworded", statement, answer)
    (line,) = await check_stories()
    assert line.startswith("reworded.json: advice:")
    assert f"similar to '{original_id}'" in line
    write_story("reworded", statement, answer, story_id=original_id)
    assert not await check_stories()


async def test_another_story_in_the_same_setting_is_not_reported(check_stories):
    write_story("other", "A man walks into a bar, sees the barman and leaves at once.", "He owes him rent.")
    write_story("empty", "It is?", "It is.")
    assert not await check_stories()


async def test_a_copy_of_a_bundled_puzzle_is_reported_unless_it_replaces_it(check_stories):
    puzzle = load_bundled_puzzle("en/cold-stove")
    write_story("mine", puzzle.puzzle_statement, puzzle.answer)
    (line,) = await check_stories()
    assert "100% similar to 'cold-stove'" in line
    write_story("mine", puzzle.puzzle_statement, puzzle.answer, id="cold-stove")
    assert not await check_stories()


async def test_a_link_to_a_retelling_names_the_original(check_stories):
    write_story("dianti", "他只坐电梯到七楼。", "他太矮了。", story_id="lift")
    write_story("third", "她从不按十楼。", "她够不着。", story_id="dianti")
    (line,) = await check_stories()
    assert "Name the original, 'lift'" in line


@pytest.mark.parametrize(
    ("story_id", "expected"),
    [
        ("hicups", "Did you mean 'hiccups'?"),
        ("Cold_Stove", "Did you mean 'cold-stove'?"),
        ("q7", "remove it."),
    ],
)
async def test_a_link_to_no_puzzle_is_reported(check_stories, story_id, expected):
    write_story("dage", "他要水，却看到了枪。", "他在打嗝。", story_id=story_id)
    (line,) = await check_stories()
    assert line.startswith(f"dage.json: advice: Its story_id '{story_id}' is not the id of any puzzle.")
    assert line.endswith(expected)


@pytest.mark.usefixtures("check_stories")
@pytest.mark.parametrize("story_id", ["hiccups", "lamp"], ids=["same directory", "configured directory"])
async def test_a_link_to_a_puzzle_that_is_not_checked_is_accepted(run_puzzle_command, story_id):
    write_story("dage", "他要水，却看到了枪。", "他在打嗝。", story_id=story_id)
    output = (await run_puzzle_command("check", "dage.json")).output
    assert "Checked: 1." in output
    assert "story_id" not in output
