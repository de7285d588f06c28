"""A world validation diagnostic, located by file and field."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from engine.common.errors import format_suggestion, sanitize_for_terminal
from engine.text.normalization import truncate_text

# Limited because each diagnostic may search all ids for a spelling suggestion.
MAX_DIAGNOSTICS = 200


@dataclass(frozen=True, slots=True)
class WorldDiagnostic:
    """A world is playable if all of its diagnostics have `severity` "warning"."""

    file: str
    field: str
    message: str
    severity: Literal["error", "warning"] = "warning"

    def __str__(self) -> str:
        return sanitize_for_terminal(": ".join(filter(None, (self.file, self.field, self.message))), 1000)


def truncate_diagnostics(diagnostics: Iterable[WorldDiagnostic]) -> list[WorldDiagnostic]:
    truncated = list(islice(diagnostics, MAX_DIAGNOSTICS + 1))
    if len(truncated) > MAX_DIAGNOSTICS:
        truncated[-1] = WorldDiagnostic("", "", "there are more, which will be shown once these are fixed")
    return truncated


def describe_unknown_id(kind: str, referenced_id: str, known_ids: Collection[str]) -> str:
    return (
        f"there is no {kind} called {truncate_text(referenced_id, 60)!r}"
        f"{format_suggestion(referenced_id, known_ids)}"
    )
