"""Finds and erases the text that stored JSON attributes to a player: `Player.name` and `Said.text`.

Both models are matched structurally, because a document's schema is not always available: a plugin may store
its own documents, and may be uninstalled before the erasure.
"""

from collections.abc import Callable, Iterator
from typing import Any, Literal, NamedTuple

from engine.privacy.json_traversal import iterate_values

ERASED_TEXT = "…"


class AttributedText(NamedTuple):
    player_id: str
    # "name" in a `Player`, and "text" in a `Said`.
    field_name: Literal["name", "text"]
    text: str


def iterate_attributed_texts(value: Any) -> Iterator[AttributedText]:
    """Yield the attributed texts in `value`, at any depth."""
    for descendant in iterate_values(value):
        yield from _match_fields(descendant)


def erase_attributed_text(should_erase: Callable[[AttributedText], bool], value: Any) -> Any:
    """A transform for `map_values`. Erase the text of a `Player` or `Said` if `should_erase` accepts it."""
    for match in filter(should_erase, _match_fields(value)):
        value = value | {match.field_name: ERASED_TEXT}
    return value


def _match_fields(value: Any) -> Iterator[AttributedText]:
    if not isinstance(value, dict):
        return
    if "id" in value and "name" in value:
        yield AttributedText(value["id"], "name", value["name"])
    if "text" in value and isinstance(player := value.get("player"), dict) and "id" in player:
        yield AttributedText(player["id"], "text", value["text"])
