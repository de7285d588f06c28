"""Resolves the field names of other bots and data sets to fields of the puzzle schema."""

import re
from collections.abc import Iterable
from functools import lru_cache

from engine.text.normalization import normalize_for_matching

REQUIRED_FIELDS = ("puzzle_statement", "answer")
LIST_FIELDS = ("additional_info", "public_facts", "facts", "hints", "tags")

# If a record has two aliases of one field, the earlier alias wins.
_FIELD_ALIASES = {
    "id": "id, puzzle id, no, number, 编号, 序号",
    "story_id": "story id",
    "title": "title, name, 标题, 名称, 题名, 汤名",
    "puzzle_statement": "puzzle statement, puzzle, surface, puzzle setting, statement, question, riddle, "
    "situation, scenario, 汤面, 谜面, 题面, 题目, 问题, 湯面, 謎面, story, 故事",
    "answer": "answer, solution, bottom, truth, 汤底, 谜底, 答案, 真相, 湯底, 謎底",
    "additional_info": "additional info, supplementary info, notes, note, explanation, "
    "解析, 附加说明, 补充说明, 附加信息, 备注",
    "public_facts": "public facts, story keys",
    "facts": "facts, key facts, elements, answer keys, key points, 关键点, 要点",
    "hints": "hints, hint, tips, tip, clues, clue, 提示, 线索",
    "rulings": "rulings",
    "difficulty": "difficulty, level of difficulty, level, 难度",
    "rating": "rating, 分级",
    "language": "language, lang, 语言",
    "tags": "tags, tag, category, categories, 标签, 分类, 类型",
    "constraints": "constraints",
    "source": "source, author, 来源, 出处, 作者",
    # Within one fact:
    "text": "text, label, fact, description, content",
    "required": "required",
    "depends_on": "depends on",
}
# Ambiguous names, which supply a required field only if no other name does.
_FALLBACK_ALIASES = {
    "puzzle_statement": "description, premise, setup, problem, mystery, prompt, content, text, body, "
    "tangmian, q, 描述, 情境, 内容, 问",
    "answer": "explanation, reveal, resolution, backstory, tangdi, a, 解析, 解答, 答",
}
# A story is the answer if another name supplies the statement, and no name supplies the answer.
_STORY_KEYS = ("story", "故事")
# Words that are dropped from the ends of a compound name, one group at a time, until it is an alias:
# `puzzleTitle` is a title, and `puzzle_text` is a statement.
_SUBJECT_WORDS = "puzzle|question|riddle|soup|story|game"
_QUALIFIER_WORDS = (
    "text|content|description|body|list|name|value|the|correct|full|final|hidden|secret|soup|en|zh|cn"
)
# A story with one of these qualifiers is never the statement.
_SECRET_STORY = re.compile(r"(?=.*story).*(?:full|hidden|secret|final|correct)")
_PARENTHETICAL = re.compile(r"[(（][^()（）]*[)）]")
_MAX_NAME_LENGTH = 80

FACT_FIELDS = ("id", "text", "required", "hints", "depends_on")
PUZZLE_FIELDS = tuple(field for field in _FIELD_ALIASES if field not in ("text", "required", "depends_on"))


@lru_cache(maxsize=1000)
def split_key_and_number(name: str) -> tuple[str, int]:
    """Split `name` into a normalised key and a numeric suffix: `Hint 2`, `hint_2` and `HINT` share a key."""
    normalized = normalize_for_matching(name[:_MAX_NAME_LENGTH]).replace(" ", "")
    key = normalized.rstrip("0123456789")
    return key, int(normalized[len(key) :] or 0)


def normalize_key(name: object) -> str:
    return split_key_and_number(str(name)[:_MAX_NAME_LENGTH])[0]


KEYS_BY_FIELD = {field: list(map(normalize_key, names.split(","))) for field, names in _FIELD_ALIASES.items()}
_FALLBACK_KEYS = {
    field: list(map(normalize_key, names.split(","))) for field, names in _FALLBACK_ALIASES.items()
}
_FIELD_BY_KEY = {key: field for field in PUZZLE_FIELDS for key in KEYS_BY_FIELD[field]}


def resolve_field(name: object) -> str | None:
    """Return the field that `name` is an alias of, or None. It ignores compound and ambiguous names."""
    return _FIELD_BY_KEY.get(normalize_key(name))


def resolve_fields(names: Iterable[str]) -> dict[str, str]:
    """Map the `names` of one record, or of one file, to fields. Names with no field are omitted.

    A compound or ambiguous name gets a field only if no alias supplies that field.
    """
    names_by_key: dict[str, list[str]] = {}
    for name in names:
        names_by_key.setdefault(normalize_key(name), []).append(name)
    fields_by_key = {key: _FIELD_BY_KEY[key] for key in names_by_key if key in _FIELD_BY_KEY}

    def assign_first_key(field: str, keys: Iterable[str]) -> None:
        if field not in fields_by_key.values() and (key := next(filter(names_by_key.get, keys), None)):
            fields_by_key[key] = field

    for key, (name, *_) in names_by_key.items():
        if key not in fields_by_key and (field := _resolve_compound_name(name[:_MAX_NAME_LENGTH])):
            assign_first_key(field, [key])
    if any(
        fields_by_key.get(key) == "puzzle_statement" or key in _FALLBACK_KEYS["puzzle_statement"]
        for key in names_by_key
        if key not in _STORY_KEYS
    ):
        assign_first_key("answer", _STORY_KEYS)
    for field, keys in _FALLBACK_KEYS.items():
        assign_first_key(field, keys)
    return {name: field for key, field in fields_by_key.items() for name in names_by_key[key]}


def has_required_fields(names: Iterable[str]) -> bool:
    return set(resolve_fields(names).values()).issuperset(REQUIRED_FIELDS)


@lru_cache(maxsize=1000)
def _resolve_compound_name(name: str) -> str | None:
    key = normalize_key(_PARENTHETICAL.sub(" ", name))
    for words in (_SUBJECT_WORDS, _QUALIFIER_WORDS, f"{_SUBJECT_WORDS}|{_QUALIFIER_WORDS}"):
        if field := resolve_field(re.sub(f"^(?:{words})++|(?:{words})++$", "", key)):
            is_secret = field == "puzzle_statement" and _SECRET_STORY.match(name.casefold())
            return "answer" if is_secret else field
    return None
