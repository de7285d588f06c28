import pytest

from engine.common.ids import TERMINAL_SERVER

ENGLISH_FIELDS = "statement:ida comes home w/ wet boots in a drought answer:she cleans windows"


@pytest.mark.parametrize("command", ["/soup submit title:Other", "/soup edit boots"])
@pytest.mark.parametrize(
    ("language_name", "fields"),
    [
        ("French", "statement:Ida rentre avec des bottes mouillées. Pourquoi ? answer:Elle lave des vitres."),
        ("Japanese", "statement:彼女は毎日長靴を濡らして帰宅する。なぜか？ answer:仕事は窓の清掃だった。"),
    ],
)
async def test_an_unsupported_language_is_named_and_not_stored(
    app, send_message, command, language_name, fields
):
    await send_message(f"/soup submit title:Boots {ENGLISH_FIELDS}")
    assert f"reads as {language_name}" in (await send_message(f"{command} {fields}")).text
    (puzzle_id,) = await app.puzzle_repository.get_server_summaries(TERMINAL_SERVER)
    assert (
        await app.puzzle_repository.load_puzzle(TERMINAL_SERVER, puzzle_id)
    ).answer == "she cleans windows"
