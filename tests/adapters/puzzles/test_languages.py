import json

import pytest

from tests.adapters.puzzles.test_collections import parse_collection

ENGLISH_RECORD = {
    "question": "Ida comes home with wet boots in a drought. Why?",
    "answer": "She cleans windows.",
}
JAPANESE_STORY = (
    "日照り続きなのに、彼女は毎日長靴を濡らして帰宅する。なぜか？",
    "彼女の仕事は窓の清掃だった。",
)


@pytest.mark.parametrize(
    ("language_name", "statement", "answer"),
    [
        ("Japanese", *JAPANESE_STORY),
        ("Korean", "가뭄인데 그녀의 장화는 매일 젖어 있다. 왜일까?", "창문 청소부였다."),
        ("French", "Ida rentre avec des bottes mouillées en pleine sécheresse.", "Elle lave des vitres."),
        ("German", "Ida kommt trotz Dürre mit nassen Stiefeln heim. Warum?", "Sie putzt Fenster."),
        (
            "Spanish",
            "Ida llega a casa con las botas mojadas. ¿Por qué?",
            "Ella limpia ventanas todos los días.",
        ),
        ("Russian", "В засуху Ида приходит домой в мокрых сапогах. Почему?", "Она моет окна."),
    ],
)
def test_an_unsupported_language_is_named_and_the_rest_is_imported(language_name, statement, answer):
    collection = parse_collection("a.json", [{"question": statement, "answer": answer}, ENGLISH_RECORD])
    (problem,) = collection.problems
    assert problem.startswith(f"puzzle 1: is in {language_name}, and only English and Chinese can be played")
    assert [puzzle.language for puzzle in collection.puzzles] == ["en"]


@pytest.mark.parametrize(
    ("expected_language", "statement", "answer"),
    [
        ("en", "man dies in desert", "parachute didnt open"),
        ("en", "Romeo and Juliet lie dead.", "Goldfish."),
        ("en", "Pierre says «c'est la vie» and leaves the café. Why?", "He had déjà vu."),
        ("zh", "他每晚把燈挪到閣樓的窗口。為什麼？", "她哥哥是漁夫。"),
        ("zh", "Tom 在 KFC 吃完 burger 就哭了", "他想起了妈妈"),
    ],
)
def test_terse_or_mixed_text_is_accepted(expected_language, statement, answer):
    (puzzle,) = parse_collection("a.json", {"question": statement, "answer": answer}).puzzles
    assert puzzle.language == expected_language


@pytest.mark.parametrize(
    ("tag", "language_name"), [("ja", "Japanese"), ("pt_BR", "Portuguese"), ("french", "French")]
)
def test_a_declared_language_is_named(tag, language_name):
    collection = parse_collection(
        "a.json", [{"q": "?", "a": "!", "lang": tag}, ENGLISH_RECORD | {"lang": "en_GB"}]
    )
    assert f"is in {language_name}," in collection.problems[0]
    assert len(collection.puzzles) == 1


async def test_a_declared_supported_language_is_imported_and_check_warns(
    run_puzzle_command, isolated_environment
):
    record = dict(zip(("question", "answer"), JAPANESE_STORY, strict=True))
    (isolated_environment / "a.json").write_text(json.dumps([record]))
    result = await run_puzzle_command("import", "a.json", "--to", "out")
    assert result.exit_code == 1
    assert "is in Japanese" in result.stderr

    (isolated_environment / "a.json").write_text(json.dumps([record | {"language": "zh"}]))
    result = await run_puzzle_command("import", "a.json", "--to", "out")
    assert "Added to out: 1." in result.output
    assert "advice: It reads as Japanese" in (await run_puzzle_command("check", "out")).output


@pytest.mark.parametrize(
    ("tag", "expected_language"), [("NA", "en"), ("NaN", "en"), ("und", "en"), ("cht", "zh"), ("TW", "zh")]
)
def test_a_placeholder_or_informal_tag_is_not_read_as_an_iso_code(tag, expected_language):
    (puzzle,) = parse_collection("a.json", ENGLISH_RECORD | {"lang": tag}).puzzles
    assert puzzle.language == expected_language
