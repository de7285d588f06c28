"""Lets a field of a stored model have a Python name that differs from its stored key."""

from typing import Any

from pydantic import ConfigDict, Field

# Serialization writes the stored keys, and validation accepts stored keys and Python names.
# `include`, `exclude` and `model_copy` take Python names only.
ALIAS_CONFIG = ConfigDict(validate_by_name=True, serialize_by_alias=True)


def stored_as(key: str) -> Any:
    """Return `Annotated` metadata that sets a field's stored key. The model must have `ALIAS_CONFIG`."""
    return Field(alias=key)
