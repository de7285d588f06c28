"""Depth-first traversal of JSON values, without a schema."""

from collections.abc import Callable, Container, Iterator
from typing import Any


def iterate_values(value: Any) -> Iterator[Any]:
    """Yield `value` and all of its descendants. Object keys are not yielded."""
    yield value
    if isinstance(value, dict | list | tuple):
        for child in value.values() if isinstance(value, dict) else value:
            yield from iterate_values(child)


def map_values(value: Any, transform: Callable[[Any], Any], skipped_keys: Container[str] = ()) -> Any:
    """Return a copy of `value` with `transform` applied in pre-order, except under `skipped_keys`."""
    value = transform(value)
    if isinstance(value, dict):
        return {
            key: child if key in skipped_keys else map_values(child, transform, skipped_keys)
            for key, child in value.items()
        }
    if isinstance(value, list | tuple):
        return [map_values(child, transform, skipped_keys) for child in value]
    return value
