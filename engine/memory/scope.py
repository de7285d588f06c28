"""The scopes that partition a campaign's memory, and their document paths."""

from dataclasses import dataclass
from typing import Literal, Self

from engine.common.errors import EchoesError
from engine.storage.document_store import Json, build_path

ScopeType = Literal["world", "chapter", "area", "location", "character", "camp"]

CAMPAIGN_COLLECTION = "worlds"

_ID_FIELDS = ("chapter_id", "area_id", "location_id", "character_id")
_REQUIRED_ID_FIELDS: dict[ScopeType, tuple[str, ...]] = {
    "world": (),
    "chapter": ("chapter_id",),
    "area": ("chapter_id", "area_id"),
    "location": ("chapter_id", "area_id", "location_id"),
    "character": ("character_id",),
    "camp": (),
}


@dataclass(frozen=True, slots=True)
class GraphScope:
    scope_type: ScopeType
    chapter_id: str | None = None
    area_id: str | None = None
    location_id: str | None = None
    character_id: str | None = None

    def __post_init__(self) -> None:
        required_fields = _REQUIRED_ID_FIELDS[self.scope_type]
        for name in _ID_FIELDS:
            if name not in required_fields:
                # Clear unused ids, so that scopes with equal paths compare equal.
                object.__setattr__(self, name, None)
            elif not getattr(self, name):
                raise EchoesError(
                    f"The {self.scope_type} scope needs {', '.join(required_fields)}; {name} is missing."
                )

    @classmethod
    def from_character(cls, character_id: str) -> Self:
        return cls("character", character_id=character_id)

    @classmethod
    def from_place(cls, chapter_id: str | None, area_id: str | None, location_id: str | None = None) -> Self:
        """Return the narrowest scope that the non-empty ids identify."""
        if not chapter_id:
            return cls("world")
        narrowest_type: ScopeType = "chapter" if not area_id else "area" if not location_id else "location"
        return cls(narrowest_type, chapter_id, area_id, location_id)

    def build_path(self, world_id: str) -> str:
        """Return the path of the parent document of this scope's collections, in any store."""
        match self.scope_type:
            case "world":
                segments = ["graphs", "world"]
            case "character":
                segments = ["characters", str(self.character_id)]
            case "camp":
                segments = ["camp", "data", "graph", "data"]
            case _:
                ids = {"chapters": self.chapter_id, "areas": self.area_id, "locations": self.location_id}
                segments = [part for name, value in ids.items() if value for part in (name, value)]
                segments += ["graph", "data"]
        return f"{build_campaign_path(world_id)}/{build_path(*segments)}"

    def to_json(self) -> Json:
        return {name: getattr(self, name) for name in ("scope_type", *_REQUIRED_ID_FIELDS[self.scope_type])}


def build_campaign_path(world_id: str) -> str:
    """Return the path of a campaign's manifest. `world_id` identifies one campaign, not its world."""
    return build_path(CAMPAIGN_COLLECTION, world_id)


WORLD_SCOPE = GraphScope("world")
CAMP_SCOPE = GraphScope("camp")
CAMP_ID = "camp"
