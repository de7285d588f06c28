"""The message catalogue: one YAML file per feature, in one directory per language.

A value is a `str.format` template, or a pair of them for a `count` of one and of any other number.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any

import yaml

from engine.common.errors import EchoesError
from engine.text.normalization import Language

Template = str | list[str]

# Templates added by plugins. A key with no translation falls back to English.
_plugin_templates: dict[Language, dict[str, Template]] = {"en": {}, "zh": {}}


@dataclass(frozen=True, slots=True)
class Translator:
    language: Language

    def __call__(self, key: str, /, **values: object) -> str:
        template = get_catalogue(self.language)[key]
        if not isinstance(template, str):
            template = template[values["count"] != 1]
        return template.format_map(values)

    def has_key(self, key: str) -> bool:
        return key in get_catalogue(self.language)

    def iter_templates(self) -> Iterator[str]:
        for template in get_catalogue(self.language).values():
            yield from [template] if isinstance(template, str) else template


def add_wording(en: Mapping[str, Any], zh: Mapping[str, Any] | None = None) -> None:
    """Add a plugin's templates, from its `install`. Keys may be dotted or nested, as in the YAML files."""
    new_templates: dict[Language, dict[str, Template]] = {
        "en": dict(_flatten_keys(en)),
        "zh": dict(_flatten_keys(zh or {})),
    }
    if key := min(new_templates["en"].keys() & _load_bundled_templates("en").keys(), default=None):
        raise EchoesError(
            f"A plugin adds the wording '{key}', which Echoes already has. Give it another key."
        )
    if key := min(new_templates["zh"].keys() - new_templates["en"].keys(), default=None):
        raise EchoesError(f"A plugin adds the wording '{key}' in Chinese alone. Add it in English too.")
    for language, templates in new_templates.items():
        _plugin_templates[language] |= templates
    get_catalogue.cache_clear()


@cache
def get_catalogue(language: Language) -> Mapping[str, Template]:
    return MappingProxyType(
        _plugin_templates["en"] | _plugin_templates[language] | _load_bundled_templates(language)
    )


@cache
def _load_bundled_templates(language: Language) -> dict[str, Template]:
    files = sorted((Path(__file__).parent / language).glob("*.yaml"))
    # The base loader parses `yes` and `no` as strings, not booleans.
    return dict(
        entry for file in files for entry in _flatten_keys(yaml.load(file.read_bytes(), yaml.CBaseLoader))
    )


def parse_locale_language(locale: str) -> Language:
    return "zh" if locale.lower().startswith("zh") else "en"


def _flatten_keys(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Template]]:
    for key, value in tree.items():
        if isinstance(value, Mapping):
            yield from _flatten_keys(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
