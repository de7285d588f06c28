"""Converts a record in the value formats of other bots and data sets to the puzzle schema."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any

from adapters.files.json_reader import normalize_nfc
from adapters.puzzles.field_names import (
    FACT_FIELDS,
    KEYS_BY_FIELD,
    LIST_FIELDS,
    PUZZLE_FIELDS,
    normalize_key,
    resolve_field,
    resolve_fields,
    split_key_and_number,
)
from adapters.puzzles.languages import get_language_name
from adapters.puzzles.list_parser import remove_numbering, split_list_text, strip_code_fence
from adapters.puzzles.normalization import split_tags
from engine.common.errors import EchoesError, sanitize_for_terminal
from engine.puzzle.schema import Verdict

_MAX_ENTRIES = 500
_MAX_CHARACTERS = 20_000

_CHOICE_PATTERNS = {
    "difficulty": {
        "easy": "easy|简单|容易|入门",
        "medium": "medium|normal|中等|普通|一般",
        "hard": "hard|difficult|难",
    },
    "rating": {"everyone": "^everyone$|^全年龄$", "teen": "^teen$|^青少年$", "dark": "^dark$|^红汤$"},
    "language": {
        "en": r"^eng?(?![a-z])|english|英",
        "zh": r"^(?:zho?|ch[ist]|cmn|cn|tw|hk)(?![a-z])|chinese|mandarin|中|[汉漢]",
    },
}
# Placeholders that are also ISO 639 codes. The language is identified from the text instead.
_UNSPECIFIED_LANGUAGES = ("na", "nan", "all", "any", "mix", "unk", "und", "mul", "mis", "zxx")
_SCORE = re.compile(r"(\d{1,3}(?:[.,]\d{1,20})?(?:[eE]\+?0+)?)\s*(?:/\s*([1-9]\d{0,2})|星)?")
_ZERO_WIDTH_SPACE = re.compile(r"[\u200b\ufeff]")
_VERDICT_BY_KEY = {normalize_key(verdict): verdict for verdict in Verdict} | {
    "是": Verdict.YES,
    "不是": Verdict.NO,
    "是也不是": Verdict.YES_AND_NO,
    "无关": Verdict.IRRELEVANT,
}

Record = list[tuple[str, Any]]


class UnsupportedLanguageError(EchoesError):
    def __init__(self, language_name: str) -> None:
        super().__init__(
            f"is in {language_name}, and only English and Chinese can be played; translate it, "
            "or set its language to en or zh if it is in one of those"
        )


def convert_record(record: Record, ignored: set[str]) -> dict[str, Any]:
    """Convert `record` to unvalidated puzzle data. Add unusable fields and values to `ignored`."""
    record = _rename_to_aliases(_extract_rulings(_check_entry_count(record)))
    values_by_field = _group_by_field(record, PUZZLE_FIELDS, ignored)
    for field, display_name in (("puzzle_statement", "statement"), ("answer", "answer")):
        if field not in values_by_field:
            raise EchoesError(f"has no {display_name}")
    data: dict[str, Any] = {}
    for field, values in values_by_field.items():
        if field == "facts":
            data[field] = [
                _parse_fact(entry, number, ignored)
                for number, entry in enumerate(_split_entries(values), start=1)
            ]
        elif field == "additional_info":
            for target_field, note in _parse_notes(values):
                data.setdefault(target_field, []).append(note)
        elif field == "tags":
            data[field] = split_tags(_parse_text(list(_split_entries(values))))
        elif field in LIST_FIELDS:
            data.setdefault(field, []).extend(
                text for entry in _split_entries(values) for text in _parse_entry_texts(entry)
            )
        elif field in ("rulings", "constraints"):
            data[field] = values[0]
        elif field not in _CHOICE_PATTERNS:
            data[field] = _parse_text(values[0])
        elif choice := _parse_choice(field, _parse_text(values[0])):
            data[field] = choice
        elif (
            field == "language"
            and (tag := _parse_text(values[0])).casefold() not in _UNSPECIFIED_LANGUAGES
            and (language_name := get_language_name(tag))
        ):
            raise UnsupportedLanguageError(language_name)
        else:
            ignored.add(f"{field} '{sanitize_for_terminal(_parse_text(values[0]), 20)}'")
    # Chinese collections mark a story with death or horror by this tag.
    if "红汤" in data.get("tags", ()):
        data.setdefault("rating", "dark")
    return data


def _rename_to_aliases(record: Record) -> Record:
    """Replace each compound or ambiguous name that supplies a field with that field's name."""
    fields = resolve_fields(name for name, value in record if not _is_empty(value))
    return [
        (
            name
            if fields.get(name) in (None, resolve_field(name))
            else f"{fields[name]} {split_key_and_number(name)[1]}",
            value,
        )
        for name, value in record
    ]


def _is_empty(value: Any) -> bool:
    return value in (None, [], {}) or (isinstance(value, str) and not _parse_text(value))


def _extract_rulings(record: Record) -> Record:
    """Move columns named after verdicts into `rulings`. Without a YES column, "No" is the puzzle's id."""
    if not any(_VERDICT_BY_KEY.get(normalize_key(name)) is Verdict.YES for name, _ in record):
        return record
    rulings: dict[str, list[str]] = {}
    other_columns = []
    for name, value in record:
        if (verdict := _VERDICT_BY_KEY.get(normalize_key(name))) is None or str(value).isdecimal():
            other_columns.append((name, value))
        elif claims := [_parse_text(entry_value) for entry_value in _split_entries([value])]:
            rulings.setdefault(verdict, []).extend(claims)
    return [*other_columns, ("rulings", rulings)]


def _group_by_field(record: Record, fields: tuple[str, ...], ignored: set[str]) -> dict[str, list[Any]]:
    pairs_by_key: dict[str, Record] = {}
    for name, value in sorted(
        _check_entry_count(record), key=lambda pair: split_key_and_number(pair[0][:80])[1]
    ):
        if not _is_empty(value):
            pairs_by_key.setdefault(normalize_key(name), []).append((name, value))
    values_by_field: dict[str, list[Any]] = {}
    for field in fields:
        for key in KEYS_BY_FIELD[field]:
            if key in pairs_by_key and (field in LIST_FIELDS or field not in values_by_field):
                values = values_by_field[field] = values_by_field.get(field, []) + [
                    value for _, value in pairs_by_key.pop(key)
                ]
                if field in ("puzzle_statement", "answer") and len(values) > 1:
                    raise EchoesError(f"has {len(values)} fields named '{key}'; keep one")
    ignored.update(
        f"'{sanitize_for_terminal(pairs[0][0].strip(), 40)}'" for key, pairs in pairs_by_key.items() if key
    )
    return values_by_field


def _check_entry_count(items: list[Any]) -> list[Any]:
    if len(items) > _MAX_ENTRIES:
        raise EchoesError(f"has more entries in one place than the limit of {_MAX_ENTRIES}")
    return items


def _parse_text(value: Any) -> str:
    if isinstance(value, list):
        return "\n".join(_parse_text(part) for part in _check_entry_count(value) if part is not None)
    if isinstance(value, Mapping):
        raise EchoesError("has an object where text belongs")
    if len(text := str(value)) > _MAX_CHARACTERS:
        raise EchoesError(f"has a text longer than the limit of {_MAX_CHARACTERS:,} characters")
    text = normalize_nfc(text).replace("\xa0", " ")
    return strip_code_fence("\n".join(_ZERO_WIDTH_SPACE.sub("", text).splitlines()).strip())


def _split_entries(values: list[Any]) -> Iterator[Any]:
    """Yield the non-empty entries of each list or string in `values`, without bullets or numbering."""
    for value in values:
        if isinstance(value, str):
            yield from split_list_text(_parse_text(value))
            continue
        entries = list(filter(None, _check_entry_count(value) if isinstance(value, list) else [value]))
        yield from remove_numbering(entries) if all(isinstance(entry, str) for entry in entries) else entries


def _parse_entry_texts(entry: Any) -> list[str]:
    """Return the text of `entry`. An object has either a text field, or one entry in each value."""
    if not isinstance(entry, dict):
        return [_parse_text(entry)]
    text_keys = (*KEYS_BY_FIELD["text"], *KEYS_BY_FIELD["hints"])
    values = [value for name, value in entry.items() if normalize_key(name) in text_keys]
    return list(map(_parse_text, _split_entries([values or list(entry.values())])))


def _parse_notes(values: list[Any]) -> Iterator[tuple[str, str]]:
    for entry in _split_entries(values):
        for name, note in (
            _check_entry_count(list(entry.items())) if isinstance(entry, dict) else [("note", entry)]
        ):
            field = resolve_field(name)
            for text in map(_parse_text, _split_entries([[note]] if isinstance(note, str) else [note])):
                if field in ("hints", "additional_info"):
                    yield field, text
                else:
                    yield "additional_info", f"{_parse_text(name[:80])}: {text}"


def _parse_fact(entry: Any, number: int, ignored: set[str]) -> dict[str, Any]:
    values_by_field = _group_by_field(
        list(entry.items()) if isinstance(entry, dict) else [("text", entry)], FACT_FIELDS, ignored
    )
    fact: dict[str, Any] = {"id": f"fact-{number}"}
    for field, values in values_by_field.items():
        if field in ("hints", "depends_on"):
            fact[field] = [_parse_text(entry_value) for entry_value in _split_entries(values)]
        else:
            fact[field] = values[0] if field == "required" else _parse_text(values[0])
    return fact


def _parse_choice(field: str, text: str) -> str | None:
    text = unicodedata.normalize("NFKC", text)
    for choice, pattern in _CHOICE_PATTERNS[field].items():
        if re.search(pattern, text.casefold()):
            return choice
    if field != "difficulty":
        return None
    if star_count := len(re.findall("[★⭐]", text)):
        text = str(star_count)
    if not (score := _SCORE.fullmatch(text)):
        return None
    points = float(score[1].replace(",", "."))
    ratio = points / int(score[2] or (5 if points <= 5 else 10))
    return "easy" if ratio <= 0.4 else "medium" if ratio < 0.7 else "hard"
