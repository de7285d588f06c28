import re
from copy import deepcopy

import pytest

from engine.common.errors import EchoesError
from engine.items.rules import load_rules
from tests.engine.items.saltmere import RAW_RULES


@pytest.mark.parametrize(
    ("path", "value", "expected_error"),
    [
        ("tags.barbed.affinity", {"luck": 1}, "tags.barbed.affinity: 'luck' is not in axes"),
        ("monsters.wrecker.drops", {"hat": 1}, "monsters.wrecker.drops: 'hat' is not in gear"),
        ("backgrounds.mudlark.skills", {"fly": 1}, "backgrounds.mudlark.skills: 'fly' is not in skills"),
        ("monsters.wrecker.skills", ["rned"], "did you mean 'rend'"),
        ("skills.harpoon.target", "ally", "skills.harpoon: a skill aimed at friends"),
        ("words.direction", "For $whom", "words.direction: a pattern may use only"),
        ("words.reasons", {}, "words: reasons needs an entry for 'lost'"),
        ("loot_themes.quill.tags", ["sly"], "loot_themes.quill.tags: 'sly' is not in tags"),
        ("tuning", {"sell_share": 0.9}, "crafting is profitable"),
        ("tuning", {"points": {"luck": 1}}, "tuning.points: 'luck' is not one of"),
    ],
)
def test_a_validation_error_names_its_field(path, value, expected_error):
    raw_rules = section = deepcopy(RAW_RULES)
    *parents, key = path.split(".")
    for parent in parents:
        section = section[parent]
    section[key] = value
    with pytest.raises(EchoesError, match=expected_error):
        load_rules(raw_rules)


def test_one_number_can_be_tuned_alone():
    coefficients = load_rules({"tuning": {"source_coefficients": {"buff": 2}}}).tuning.source_coefficients
    assert coefficients == load_rules().tuning.source_coefficients | {"buff": 2}


def test_the_default_rules_in_chinese_have_the_same_numbers_and_no_english():
    english, chinese = (load_rules(None, language).model_dump() for language in ("en", "zh"))
    texts = [text for patterns in chinese["words"].values() for text in _flatten_texts(patterns)]
    for section in ("axes", "directions", "tags", "skills", "gear", "backgrounds", "monsters"):
        for id_, entry in chinese[section].items():
            texts += [entry["name"], entry["description"]]
            assert entry | {"name": "", "description": ""} == english[section][id_] | {
                "name": "",
                "description": "",
            }
    assert [text for text in texts if re.search("[A-Za-z]", re.sub(r"\$\{?[a-z]+", "", text))] == []


def _flatten_texts(patterns):
    return (
        [patterns]
        if isinstance(patterns, str)
        else [text for variants in patterns.values() for text in variants]
    )
