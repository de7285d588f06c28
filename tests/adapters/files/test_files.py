"""JSON and YAML parsing across encodings, line endings and common syntax errors."""

import json
import unicodedata

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from adapters.files import json_reader
from adapters.files.json_reader import read_json
from adapters.files.yaml_reader import read_yaml
from engine.common.errors import EchoesError

EXPECTED = {"name": "Café, // ]", "tags": ["a", "b"]}
JSON = '{"name": "Café, // ]",\n "tags": ["a", "b"]}'
YAML = "name: Café, // ]\ntags:\n  - a\n  - b\n"

text_strategy = st.text(st.sampled_from('ab:,#/"\\[]{}\n -*&!`'), max_size=8)
tree_strategy = st.recursive(
    text_strategy,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(text_strategy, inner, max_size=3),
)


@pytest.fixture
def save_and_read(tmp_path):
    def save_and_read(suffix, content):
        file = tmp_path / f"file.{suffix}"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_json(file) if suffix == "json" else read_yaml(file, 100_000)

    return save_and_read


@pytest.mark.parametrize(("suffix", "original_text"), [("json", JSON), ("yaml", YAML)])
@pytest.mark.parametrize(
    "transform",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: f"```text\r\n{text}\r\n```\r\n",
    ],
    ids=["notepad", "powershell", "macos", "chat"],
)
def test_encoding_normalization_and_code_fences_do_not_change_the_parsed_value(
    save_and_read, suffix, original_text, transform
):
    assert save_and_read(suffix, transform(original_text)) == EXPECTED


def test_yaml_accepts_non_breaking_spaces(save_and_read):
    assert save_and_read("yaml", YAML.replace(" ", "\xa0")) == EXPECTED


def test_yaml_scalars_are_parsed_as_strings(save_and_read):
    assert save_and_read("yaml", "no: [on, 12:30, 010, 1.10, 2024-01-02, 'null']\nempty:") == {
        "no": ["on", "12:30", "010", "1.10", "2024-01-02", "null"],
        "empty": None,
    }


def test_excess_combining_marks_are_dropped_and_repeated_symbols_are_kept(save_and_read):
    assert save_and_read("json", json.dumps(["a" + "\u0315\u0316" * 20, "★" * 40])) == ["a", "★" * 40]


def test_a_lone_surrogate_is_replaced(save_and_read):
    assert save_and_read("json", r'{"cut": "a\ud83d"}') == {"cut": "a\ufffd"}


@given(tree_strategy)
def test_json_comments_and_trailing_commas_are_ignored(save_and_read, tree):
    commented = json.dumps([tree], indent=1).replace("\n", ' // a "note", ]\n')
    assert save_and_read("json", f"// Mine\n[{commented}, // last\n]") == [[tree]]


@given(tree_strategy)
def test_dumped_yaml_round_trips(save_and_read, tree):
    assert save_and_read("yaml", yaml.safe_dump([tree], default_style='"')) == [tree]


@pytest.mark.parametrize(
    ("suffix", "content", "cause"),
    [
        ("json", "", "it is empty"),
        ("json", '// a\n{"a": 1 "b": 2}', "line 2, column 9"),
        ("json", "{“a”: 1}", "JSON has no “"),
        ("json", '{"a": 1，"b": 2}', "JSON has no ，"),
        ("json", '{"a": 1, "b": 2, "a": 3}', "'a' appears twice"),
        ("json", "[" * 33 + "]" * 33, "nested deeper"),
        ("json", "[" + "0," * json_reader.MAX_JSON_VALUES + "0]", "more values than the limit"),
        ("json", json.dumps({"k" * 201: 1}), "longer than the limit of 200"),
        ("yaml", "k" * 201 + ": 1", "longer than the limit of 200"),
        ("json", b'"caf\xe9"', "save it as UTF-8"),
        ("yaml", b"title: caf\xe9", "save it as UTF-8"),
        ("yaml", "a: 1\nb: 2\na: 3", "line 3 ('a' appears twice"),
        ("yaml", "a:\n\tb: 1", "line 2 (indent with spaces"),
        ("yaml", "a: 1\n  b: 2", "line 2 (check its indentation"),
        ("yaml", "text: odo: Hello.", "the text holds a colon"),
        ("yaml", "text: [gate.won] Hello.", "put the whole text in quotes"),
        ("yaml", "text: *sighs* Hello.", "put the whole text in quotes"),
        ("yaml", "text: !Look out", "a tag (!)"),
        ("yaml", "label: Open room #3", "# starts a comment"),
        ("yaml", "a: &a [x, x]\nb: [*a, *a]", "an alias"),
        ("yaml", 'a: "open\nb: 1\n', "begins at line 1"),
        ("yaml", "a: 1\n---\nb: 2", "second document"),
        ("yaml", "é: 1\nb: \uffff", "line 2 holds an invisible"),
        ("yaml", "[" * 33 + "]" * 33, "nested deeper"),
        ("yaml", "#" * 100_001, "larger than the limit of 100 kB"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_parse_error_names_the_file_and_the_cause(save_and_read, suffix, content, cause):
    with pytest.raises(EchoesError) as exception_info:
        save_and_read(suffix, content)
    assert f"file.{suffix}: " in str(exception_info.value)
    assert cause in str(exception_info.value)
