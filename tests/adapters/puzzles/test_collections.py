import io
import json
import re
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from adapters.puzzles import importer
from adapters.puzzles.importer import SUFFIXES, read_collection
from engine.common.errors import EchoesError
from engine.puzzle.schema import Puzzle
from tests.support.puzzles import LAMP_PUZZLE

ENGLISH_STATEMENT, ENGLISH_ANSWER = (
    "A bell rang twice, then stopped. Why?",
    "The café’s owner was testing it.",
)
CHINESE_STATEMENT, CHINESE_ANSWER = (
    "阿青每晚把灯挪到阁楼的窗口。为什么？",
    "她哥哥是渔夫，靠这盏灯找到回家的方向。",
)
EXPECTED_PAIRS = [(ENGLISH_STATEMENT, ENGLISH_ANSWER), (CHINESE_STATEMENT, CHINESE_ANSWER)]


def parse_collection(name, content):
    if not isinstance(content, bytes):
        content = (content if isinstance(content, str) else json.dumps(content)).encode()
    return read_collection(name, content)


def list_statement_answer_pairs(collection):
    return [(puzzle.puzzle_statement, puzzle.answer) for puzzle in collection.puzzles]


def make_records(statement, answer):
    return [{statement: pair[0], answer: pair[1]} for pair in EXPECTED_PAIRS]


def make_workbook(*sheets):
    excel_workbook, buffer = Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = excel_workbook.create_sheet()
        for row in rows:
            sheet.append(row)
    excel_workbook.save(buffer)
    return buffer.getvalue()


FILE_CONTENTS = {
    "list.json": make_records("puzzle", "answer"),
    "surface.JSON": make_records("Surface", "Truth"),
    "setting.json": make_records("puzzle_setting", "solution"),
    "story-as-answer.json": make_records("question", "story"),
    "wrapped.json": {"version": 2, "questions": make_records("汤面", "汤底")},
    "by-id.json": {"data": dict(enumerate(make_records("riddle", "answer")))},
    "lines.jsonl": "\r\n\r\n".join(map(json.dumps, make_records("surface", "bottom"))),
    "sheet.csv": (
        f'story,answer\n"{ENGLISH_STATEMENT}",{ENGLISH_ANSWER}\n\n{CHINESE_STATEMENT},{CHINESE_ANSWER}\n'
    ),
    "titled.csv": (
        f"My puzzles\r\n\r\nAnswer ; PUZZLE\r\n{ENGLISH_ANSWER};"
        f"{ENGLISH_STATEMENT}\r\n{CHINESE_ANSWER};{CHINESE_STATEMENT}\r\n;\r\n"
    ),
    "tabs.tsv": f"汤面\t汤底\n{ENGLISH_STATEMENT}\t{ENGLISH_ANSWER}\n{CHINESE_STATEMENT}\t{CHINESE_ANSWER}",
    "blocks.txt": f"# 汤面: 示例\n# ---\nID: 1\n汤面: {ENGLISH_STATEMENT}\n汤底: {ENGLISH_ANSWER}\n"
    f"\n---\n\n汤面：{CHINESE_STATEMENT}\n汤底：{CHINESE_ANSWER}\n",
    "unruled.txt": (
        f"【汤面】{ENGLISH_STATEMENT}\n【汤底】\n{ENGLISH_ANSWER}\nTitle: Lamp\n汤面："
        f"{CHINESE_STATEMENT}\n汤底：{CHINESE_ANSWER}"
    ),
    "headings.md": f"# Mine\n## Bell\n### 汤面\n\n{ENGLISH_STATEMENT}\n\n### 汤底\n{ENGLISH_ANSWER}\n"
    f"## 灯\n**汤面**：{CHINESE_STATEMENT}\n\n**汤底：** {CHINESE_ANSWER}",
    "book.xlsx": make_workbook(
        [["Notes"]],
        [["Mine"], [], ["story", "answer"], EXPECTED_PAIRS[0]],
        [["汤面", "汤底"], EXPECTED_PAIRS[1]],
    ),
}


@pytest.mark.parametrize("name", FILE_CONTENTS)
def test_every_file_format_gives_the_same_puzzles(name):
    collection = parse_collection(name, FILE_CONTENTS[name])
    assert list_statement_answer_pairs(collection) == EXPECTED_PAIRS
    assert [puzzle.language for puzzle in collection.puzzles] == ["en", "zh"]
    assert collection.problems == []


@pytest.mark.parametrize(
    ("encoding", "pair"),
    [
        ("utf-8-sig", (CHINESE_STATEMENT, CHINESE_ANSWER)),
        ("utf-16", (CHINESE_STATEMENT, CHINESE_ANSWER)),
        ("gbk", (CHINESE_STATEMENT, CHINESE_ANSWER)),
        ("cp1252", (ENGLISH_STATEMENT, ENGLISH_ANSWER)),
        ("utf-8", (ENGLISH_STATEMENT, "罕城抚耻" * 4 + " was testing it.")),
    ],
)
def test_the_text_encoding_is_detected(encoding, pair):
    content = f'puzzle,answer\r\n"{pair[0]}",{pair[1]}\r\n'.encode(encoding)
    assert list_statement_answer_pairs(parse_collection("sheet.csv", content)) == [pair]


def test_the_native_format_keeps_every_field():
    native_record = LAMP_PUZZLE | {
        "rating": "teen",
        "constraints": {"max_hints": 0},
        "public_facts": ["It is winter."],
    }
    assert parse_collection("anything.json", native_record).puzzles == [Puzzle.model_validate(native_record)]


def test_a_sheet_can_hold_rulings_and_numbered_hints_in_any_order():
    sheet = "No.,Puzzle,Answer,Hint 2,Hint 1,Yes,No,Irrelevant\n"
    sheet += '7,Why?,So.,Plain,Gentle,"It rang.\nTwice.",Fire.,\n'
    (puzzle,) = parse_collection("a.csv", sheet).puzzles
    assert (puzzle.rulings.yes, puzzle.rulings.no) == (("It rang.", "Twice."), ("Fire.",))
    assert puzzle.hints == ("Gentle", "Plain")


def test_optional_field_aliases_are_mapped():
    record = {
        "question": ENGLISH_STATEMENT,
        "answer": "Cafe\u0301\u00a0tests.\x00",
        "additional_info": [{"Hint": "Who owns it?"}, {"note": "It is new."}, {"place": "Lyon"}],
        "Tip 1": "1. Listen.\n2、Count.\n– 3.5 rings",
        "elements": [{"id": 1, "label": "A test", "hint": "Why ring?"}, {"label": "New", "depends_on": [1]}],
        "标签": "日常，红汤",
        "likes": 3,
    }
    collection = parse_collection("a.json", record)
    (puzzle,) = collection.puzzles
    assert puzzle.answer == "Café tests."
    assert puzzle.hints == ("Who owns it?", "Listen.", "Count.", "3.5 rings")
    assert puzzle.additional_info == ("It is new.", "place: Lyon")
    assert [(fact.id, fact.hints, fact.depends_on) for fact in puzzle.facts] == [
        ("1", ("Why ring?",), ()),
        ("fact-2", (), ("1",)),
    ]
    assert (puzzle.tags, puzzle.rating, collection.ignored) == (("日常", "红汤"), "dark", {"'likes'"})


@pytest.mark.parametrize(
    ("level", "difficulty"),
    [
        ("3/10 EASY", "easy"),
        (2, "easy"),
        (3.0, "medium"),
        ("8/10", "hard"),
        ("★★★★☆", "hard"),
        ("困难", "hard"),
        ("ｈａｒｄ", "hard"),
    ],
)
def test_difficulty_is_parsed_from_words_scores_and_stars(level, difficulty):
    assert (
        parse_collection("a.json", {"puzzle": ENGLISH_STATEMENT, "answer": ENGLISH_ANSWER, "level": level})
        .puzzles[0]
        .difficulty
        == difficulty
    )


def test_bad_rows_and_duplicates_are_reported_by_position():
    rows = [
        "puzzle,answer",
        "One?,Yes.",
        "Two?,",
        "ONE,yes",
        "Three, or four?,Five.",
        '"Six"?,No.',
        "Seven?,So.",
    ]
    collection = parse_collection("a.csv", "\n".join(rows))
    assert list_statement_answer_pairs(collection) == [("One?", "Yes."), ("Seven?", "So.")]
    assert [problem[:24] for problem in collection.problems] == [
        "row 3: has no answer",
        "row 4: duplicate of row ",
        "row 5: has more cells th",
        "row 6: a quotation mark ",
    ]


def test_bad_entries_and_blocks_are_reported_by_position():
    valid_record = {"puzzle": ENGLISH_STATEMENT, "answer": ENGLISH_ANSWER}
    assert parse_collection("a.json", [7, valid_record, {"puzzle": "x" * 9000, "answer": "y"}]).problems == [
        "puzzle 1: is not an object with a statement and an answer",
        "puzzle 3: puzzle_statement: it should have at most 8000 characters",
    ]
    assert (
        parse_collection("a.jsonl", f"{{oops\n{json.dumps(valid_record)}")
        .problems[0]
        .startswith("line 1: bad JSON")
    )
    blocks = parse_collection(
        "a.txt",
        f"Puzzle: Alone?\n---\nNo labels here.\n---\nPuzzle: {ENGLISH_STATEMENT}\nAnswer: {ENGLISH_ANSWER}",
    )
    assert [problem[:20] for problem in blocks.problems] == ["line 1: has no answe", "line 3: has no label"]


@given(
    st.lists(
        st.sampled_from(["../x", "CON", "a", "A", "灯", "", "a.b", "1"]) | st.text(), min_size=1, max_size=6
    )
)
def test_ids_are_unique_safe_and_stable(ids):
    records = [
        {"id": id_, "title": id_, "puzzle_statement": f"Why {number}?", "answer": "So."}
        for number, id_ in enumerate(ids)
    ]
    generated_ids = [puzzle.id for puzzle in parse_collection("a.json", records).puzzles]
    assert len({id_.casefold() for id_ in generated_ids}) == len(ids)
    assert all(re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,79}", id_) and id_ != "CON" for id_ in generated_ids)
    assert generated_ids == [puzzle.id for puzzle in parse_collection("b.json", records).puzzles]


def test_numbered_collections_do_not_share_ids():
    first, second = (
        parse_collection("a.json", [{"id": 1, "puzzle": statement, "answer": answer}]).puzzles[0]
        for statement, answer in EXPECTED_PAIRS
    )
    assert first.id != second.id


def transform_workbook(transform):
    buffer = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(FILE_CONTENTS["book.xlsx"])) as excel_workbook,
        zipfile.ZipFile(buffer, "w") as archive,
    ):
        for name in excel_workbook.namelist():
            archive.writestr(name, transform(excel_workbook.read(name)), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def create_corrupted_workbook_factory(old, new):
    return lambda: transform_workbook(lambda part: part.replace(old, new))


@pytest.mark.parametrize(
    ("name", "make_content", "cause"),
    [
        ("a.pdf", bytes, "save it as one of"),
        ("a.txt", bytes, "no usable puzzle"),
        ("a.json", lambda: b" " * (importer.MAX_COLLECTION_BYTES + 1), "larger than the limit"),
        ("a.json", lambda: "[" * 100_000, "nested deeper"),
        ("a.json", lambda: [0] * (importer.MAX_RECORDS + 1), "more puzzles than the limit"),
        (
            "a.json",
            lambda: {"puzzle": "a", "answer": "b", "hints": ["h" * 900] * 300},
            "limit for one puzzle",
        ),
        ("a.json", lambda: {"puzzle": "a", "answer": "b", "facts": [1] * 501}, "more entries"),
        ("a.json", lambda: {"puzzle": "a", "answer": "b" * 20_001}, "text longer than"),
        ("a.csv", lambda: "one,two\n1,2", "no row names a statement"),
        ("a.xlsx", lambda: b"not a zip", "damaged"),
        (
            "a.xlsx",
            create_corrupted_workbook_factory(b"<worksheet ", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet '),
            "damaged",
        ),
    ],
)
def test_an_unreadable_collection_raises_a_one_line_error(name, make_content, cause):
    with pytest.raises(EchoesError, match=rf"\ACannot read {name}: .*{cause}.*\Z"):
        parse_collection(name, make_content())


NAMES = st.sampled_from(
    ["facts", "hints", "rulings", "notes", "tags", "level", "id", "source", "text", "yes"]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.text(max_size=5) | st.just("\ud800"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(NAMES, inner, max_size=3),
)


@given(st.dictionaries(NAMES, VALUES))
def test_a_malformed_record_does_not_affect_the_next(extra):
    collection = parse_collection(
        "a.json",
        [
            {"puzzle": ENGLISH_STATEMENT, "answer": ENGLISH_ANSWER, **extra},
            {"puzzle": CHINESE_STATEMENT, "answer": CHINESE_ANSWER},
        ],
    )
    assert list_statement_answer_pairs(collection)[-1] == (CHINESE_STATEMENT, CHINESE_ANSWER)
    assert len(collection.puzzles) + len(collection.problems) == 2
    assert all(puzzle.digest for puzzle in collection.puzzles)


@given(st.sampled_from(SUFFIXES), st.binary(max_size=200))
def test_random_bytes_are_rejected(suffix, content):
    with pytest.raises(EchoesError):
        parse_collection(f"a{suffix}", content)
