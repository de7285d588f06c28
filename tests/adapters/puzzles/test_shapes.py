"""Field names, nesting, front matter and lists, as other people's collections have them."""

import json

import pytest

from adapters.files.json_reader import UnreadableFileError
from tests.adapters.puzzles.test_collections import list_statement_answer_pairs, parse_collection

STATEMENT, ANSWER = "Ida comes home with wet boots in a drought.", "She washes windows."
OTHER_STATEMENT, OTHER_ANSWER = "A bell rang twice. Why?", "The first ring was a test."
RECORD = {"question": STATEMENT, "answer": ANSWER}
HINTS = ("Ida cleans windows", "A bucket tipped over")
METADATA = {"title": "Wet boots", "difficulty": "Hard", "tags": ["work", "water"], "hints": list(HINTS)}
FRONT_MATTER = (
    f'title: "Wet boots"\ndifficulty: hard\ntags: [work, water]\nhints:\n  - {HINTS[0]}\n  - {HINTS[1]}\n'
)


@pytest.mark.parametrize(
    ("statement_name", "answer_name"),
    [
        ("description", "solution"),
        ("description", "story"),
        ("Question", "Story"),
        ("story", "explanation"),
        ("puzzleText", "correctAnswer"),
        ("PUZZLETEXT", "CORRECTANSWER"),
        ("soup_surface", "soup_bottom"),
        ("Puzzle (shown)", "Answer (secret)"),
        ("scenario", "full story"),
        ("premise", "hidden_truth"),
        ("Q", "A"),
        ("湯面", "湯底"),
        ("描述", "解析"),
    ],
)
@pytest.mark.parametrize(
    ("name", "template"),
    [
        ("a.json", '[{{"{0}": "{2}", "{1}": "{3}"}}, {{"{1}": "{5}", "{0}": "{4}"}}]'),
        (
            "a.json",
            '{{"description": "My set", "items": '
            '{{"x": {{"{0}": "{2}", "{1}": "{3}"}}, "y": {{"{0}": "{4}", "{1}": "{5}"}}}}}}',
        ),
        ("a.yaml", "- {0}: {2}\n  {1}: {3}\n- {0}: {4}\n  {1}: >\n    {5}\n"),
        ("a.csv", "{0},{1}\n{2},{3}\n{4},{5}\n"),
        ("a.csv", "```csv\n{0},{1}\n{2},{3}\n{4},{5}\n```\n"),
        ("a.txt", "1. {0}: {2}\n{1}: {3}\n\n2. {0}: {4}\n{1}: {5}\n"),
        ("a.md", "```\n{0}: {2}\n{1}: {3}\n```\n\n```text\n{0}: {4}\n{1}: {5}\n```\n"),
        ("a.md", "---\n{0}: {2}\n{1}: {3}\n---\n{0}: {4}\n{1}: {5}\n---\n"),
        ("a.txt", '```json\n[{{"{0}": "{2}", "{1}": "{3}"}}, {{"{0}": "{4}", "{1}": "{5}"}}]\n```'),
    ],
)
def test_other_field_names_are_read_in_every_format(name, template, statement_name, answer_name):
    content = template.format(statement_name, answer_name, STATEMENT, ANSWER, OTHER_STATEMENT, OTHER_ANSWER)
    collection = parse_collection(name, content)
    assert list_statement_answer_pairs(collection) == [(STATEMENT, ANSWER), (OTHER_STATEMENT, OTHER_ANSWER)]
    assert not collection.problems


def test_an_ambiguous_name_never_displaces_an_exact_one():
    extra = {"description": "A classic.", "explanation": "Buckets drip.", "answer_text": "No.", "story_id": 1}
    collection = parse_collection("a.json", extra | RECORD | {"puzzleTitle": "Wet boots"})
    (puzzle,) = collection.puzzles
    assert list_statement_answer_pairs(collection) == [(STATEMENT, ANSWER)]
    assert (puzzle.title, puzzle.additional_info, puzzle.story_id) == ("Wet boots", ("Buckets drip.",), None)
    assert collection.ignored == {"'description'", "'answer_text'"}


def test_dialogue_is_not_mistaken_for_labels():
    statement = "Two men meet.\nA: You are wet.\nQ: So I am.\nThe note: gone fishing"
    collection = parse_collection("a.txt", f"Puzzle: {statement}\nAnswer: {ANSWER}")
    assert list_statement_answer_pairs(collection) == [(statement, ANSWER)]


NESTED_RECORDS = [
    RECORD | {"metadata": METADATA | {"author": {"name": "Ann"}, "question": "An older wording."}},
    {"meta": METADATA, "content": {"surface": STATEMENT, "bottom": ANSWER}},
    {"id": 4, "fields": {"description": STATEMENT, "solution": ANSWER, "extra": METADATA}},
    {
        "puzzle": {"title": "Wet boots", "text": STATEMENT},
        "solution": {"text": ANSWER},
        "difficulty": {"value": "hard"},
        "tags": "['work', 'water']",
        "hints": [{"level": level, "text": hint} for level, hint in enumerate(HINTS, start=1)],
    },
]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        *(
            ("a.json", data)
            for record in NESTED_RECORDS
            for data in (record, [record], {"puzzles": [record]})
        ),
        ("a.md", f"---\n{FRONT_MATTER}description: {STATEMENT}\nsolution: {ANSWER}\n---\n"),
        ("a.md", f"---\n{FRONT_MATTER}solution: |\n  {ANSWER}\n---\n# Boots\n\n{STATEMENT}\n"),
        ("a.md", f"---\n{FRONT_MATTER}description: {STATEMENT}\n---\n\n{ANSWER}\n".replace("\n", "\r\n")),
        ("a.md", f"---\n{FRONT_MATTER}description: {STATEMENT}\n---\n## Solution\n{ANSWER}\n"),
        ("a.md", f"---\n{FRONT_MATTER}description: A classic\n---\n{STATEMENT}\n\n## Answer\n{ANSWER}\n"),
        ("a.md", f"---\n{FRONT_MATTER}---\n# Boots\n## Puzzle\n{STATEMENT}\n## Answer\n{ANSWER}\n"),
    ],
)
def test_nested_metadata_and_front_matter_are_read(name, content):
    collection = parse_collection(name, content)
    (puzzle,) = collection.puzzles
    assert list_statement_answer_pairs(collection) == [(STATEMENT, ANSWER)]
    assert (puzzle.title, puzzle.difficulty) == ("Wet boots", "hard")
    assert (puzzle.tags, puzzle.hints) == (("work", "water"), HINTS)
    assert not collection.problems


def test_the_front_matter_of_a_collection_supplies_defaults():
    collection = parse_collection(
        "a.md",
        f"---\ntitle: My set\nrating: teen\n---\n## Boots\n{STATEMENT}\n\n**Answer:** {ANSWER}\n\n"
        f"## Bell\n{OTHER_STATEMENT}\n\n**Answer:** {OTHER_ANSWER}\nRating: everyone\n",
    )
    assert list_statement_answer_pairs(collection) == [(STATEMENT, ANSWER), (OTHER_STATEMENT, OTHER_ANSWER)]
    assert [(puzzle.title, puzzle.rating) for puzzle in collection.puzzles] == [
        ("Boots", "teen"),
        ("Bell", "everyone"),
    ]
    assert list(collection.locations.values()) == ["line 8", "line 13"]


def test_an_incomplete_puzzle_beside_a_complete_one_is_reported():
    collection = parse_collection("a.json", {"first": RECORD, "second": {"question": OTHER_STATEMENT}})
    assert collection.problems == ["puzzle 2: has no answer"]


@pytest.mark.parametrize(
    "value",
    [
        "```1.{0}\n2.{1}```",
        "```text\n- {0}\n- {1}\n```",
        "~~~\n(1) {0}\n\n(2) {1}\n~~~",
        "1. {0} 2. {1}",
        "1、{0}；2、{1}",
        "①{0} ②{1}",
        "一、{0}\n二、{1}",
        "Hint 1: {0}\r\nHint 2: {1}",
        "['{0}', \"{1}\"]",
        ["1) {0}", "2) {1}"],
        {"gentle": "{0}", "plain": "{1}"},
    ],
    ids=str,
)
def test_list_entries_lose_their_fences_and_numbers(value):
    filled_value = json.loads(json.dumps(value).replace("{0}", HINTS[0]).replace("{1}", HINTS[1]))
    assert parse_collection("a.json", RECORD | {"clue": filled_value}).puzzles[0].hints == HINTS


@pytest.mark.parametrize(
    "hint",
    [
        "1.5 litres were left",
        "1:30 is when it began",
        "She had 1. Then 2. Why?",
        "[Gentle] Look up, then down [1]",
    ],
)
def test_numbers_and_brackets_within_an_entry_are_kept(hint):
    assert parse_collection("a.json", RECORD | {"hint": hint}).puzzles[0].hints == (hint,)


def test_fenced_text_and_numbered_facts_are_cleaned():
    record = {
        "question": f"```{STATEMENT}```",
        "answer": ANSWER,
        "key_points": f"```1.{HINTS[0]}\n2.{HINTS[1]}```",
    }
    (puzzle,) = parse_collection("a.json", record).puzzles
    assert (puzzle.puzzle_statement, *(fact.text for fact in puzzle.facts)) == (STATEMENT, *HINTS)


@pytest.mark.parametrize(
    "secret_fields",
    [
        {"full_story": "She is a cleaner.", "answer": ANSWER},
        {"Story (secret)": "She is a cleaner.", "solution": ANSWER},
        {"solution": {"title": "The cleaner", "story": "She is a cleaner.", "text": ANSWER}},
        {"solution": {"title": "The cleaner", "story": "She is a cleaner."}},
    ],
)
def test_a_secret_field_never_becomes_the_statement_or_title(secret_fields):
    (puzzle,) = parse_collection("a.json", [{"description": STATEMENT} | secret_fields]).puzzles
    assert puzzle.puzzle_statement == STATEMENT
    assert "cleaner" not in puzzle.title


def test_oversized_front_matter_defaults_are_refused():
    defaults = "".join(f"tag {number}: {'x' * 100}\n" for number in range(100))
    with pytest.raises(UnreadableFileError, match="front matter exceed the limit of 2,000"):
        parse_collection("a.md", f"---\n{defaults}---\n" + f"Puzzle: {STATEMENT}\nAnswer: {ANSWER}\n" * 2)
