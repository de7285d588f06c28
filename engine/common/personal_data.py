"""Annotations that mark the fields of stored models in which erasure redacts a name or a quotation."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Annotated


class PersonalData(Enum):
    """An `Annotated` marker. It applies to every string in the annotated value, but not to dict keys."""

    # Game text, which spells a name exactly as its player did.
    NARRATION = auto()
    # Text that a player typed.
    PLAYER_TEXT = auto()


@dataclass(frozen=True)
class NestedFields:
    """An `Annotated` marker for free-form JSON. The fields of `schema` apply to its objects at any depth."""

    schema: type


PersonalText = Annotated[str, PersonalData.NARRATION]
