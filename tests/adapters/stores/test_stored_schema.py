"""Stored models ignore unknown fields, and log readers skip unknown event types.

So a rename would lose data silently. `stored_schema.json` lists each stored name. Removing one from it
needs a migration step, and a new name must be added to it. A renamed field keeps its key with `stored_as`.
"""

import json
from pathlib import Path
from typing import get_args

import pytest
from pydantic import BaseModel

from engine.common.field_aliases import ALIAS_CONFIG
from engine.puzzle.game_type import PuzzleSessionState
from tests.support.stored_models import get_stored_models

EXPECTED_SCHEMA = json.loads(Path(__file__).with_name("stored_schema.json").read_bytes())


def iterate_field_paths(annotation, prefix="", ancestors=()):
    annotation = getattr(annotation, "__value__", annotation)
    if not (isinstance(annotation, type) and issubclass(annotation, BaseModel)):
        for argument in get_args(annotation):
            yield from iterate_field_paths(argument, prefix, ancestors)
    elif annotation not in ancestors:
        annotation.model_rebuild()
        for name, field in annotation.model_fields.items():
            if field.alias:
                assert ALIAS_CONFIG.items() <= annotation.model_config.items(), annotation
            path = prefix + (field.alias or name)
            yield path
            yield from iterate_field_paths(field.annotation, f"{path}.", (*ancestors, annotation))


def build_schema():
    return {name: sorted(set(iterate_field_paths(model))) for name, model in get_stored_models().items()}


@pytest.mark.usefixtures("app")
async def test_stored_names_match_the_recorded_schema():
    assert build_schema() == EXPECTED_SCHEMA


def test_aliased_fields_are_read_and_written_under_their_stored_keys():
    stored = {
        "game": {
            "puzzle_id": "lamp",
            "digest": "0f",
            "max_questions": 60,
            "max_hints": 3,
            "seats": [{"player": {"id": "test:ann", "name": "Ann"}, "watching": True}],
        },
        "series": {"rounds": 3, "wishes": {"difficulty": "easy"}},
    }
    state = PuzzleSessionState.model_validate(stored)
    assert state.game.participants[0].is_spectator
    assert state.series.filter_arguments == {"difficulty": "easy"}
    assert state.model_dump(mode="json", exclude_unset=True) == stored
