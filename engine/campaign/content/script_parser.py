"""Parses the two notations in a story file: conditions and script lines.

`with maren, not boy.freed, maren >= warm or gold >= 20` is a condition. A comma means AND, and `or` has
higher precedence. `[boy.freed] maren: He came back.` is a script line. Its condition and speaker are
optional.
"""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, cast

from engine.common.errors import format_suggestion
from engine.memory.dispositions import ApprovalStage
from engine.text.normalization import truncate_text

ClauseKind = Literal[
    "played", "with", "joined", "chapter", "romance_allowed", "gold", "feeling", "knows", "rumour",
    "completed", "averted",
]  # fmt: skip
DISPOSITION_DIMENSIONS = ("approval", "trust", "fear", "romance")

_LINE = re.compile(r"(?:\[([^\]]*)\]\s*)?(?:([\w-]+):\s+)?(.*)")
_COMMA = re.compile("[,，、]")
_COMPARISON_OPERATOR = re.compile("[<>]=?")
# Three stages also accept the names that are displayed to players.
_STAGES = {stage.name.lower(): stage for stage in ApprovalStage} | {
    "disapproving": ApprovalStage.DISAPPROVAL,
    "close": ApprovalStage.HIGH,
    "loyal": ApprovalStage.EXCEPTIONAL,
}
# The threshold of `> loyal`. No disposition level exceeds 100.
_UNREACHABLE_LEVEL = 101


@dataclass(frozen=True, slots=True)
class ConditionClause:
    kind: ClauseKind
    negated: bool = False
    subject: str = ""
    # The disposition dimension for a "feeling" clause, or the scene ID for a "knows" clause.
    detail: str = ""
    threshold: int = 0


@dataclass(frozen=True, slots=True)
class ScriptLine:
    condition: str
    speaker: str
    text: str


@lru_cache(maxsize=10_000)
def parse_condition(condition: str) -> tuple[tuple[ConditionClause, ...], ...]:
    """Parse `condition` into conjunctive normal form: it is true if each group has a true clause."""
    groups = []
    for part in split_list(condition):
        normalized = " ".join(_COMPARISON_OPERATOR.sub(r" \g<0> ", part).split())
        if " and " in normalized and " or " in normalized:
            raise ValueError("`and` beside `or` could be read two ways; write `a, b or c` for a and (b or c)")
        groups += [
            tuple(_parse_clause(clause_text.split()) for clause_text in group.split(" or "))
            for group in normalized.split(" and ")
        ]
    return tuple(groups)


def split_list(text: str) -> list[str]:
    return [part.strip() for part in _COMMA.split(text) if part.strip()]


@lru_cache(maxsize=10_000)
def parse_lines(text: str) -> tuple[ScriptLine, ...]:
    matches = (_LINE.fullmatch(line.strip()) for line in text.splitlines() if line.strip())
    return tuple(
        ScriptLine(line_match[1] or "", line_match[2] or "", line_match[3])
        for line_match in matches
        if line_match
    )


def _parse_clause(tokens: list[str]) -> ConditionClause:
    negated = tokens[:1] == ["not"]
    match tokens[negated:]:
        case ["romance"]:
            return ConditionClause("romance_allowed", negated)
        case [scene]:
            return ConditionClause("played", negated, scene)
        case ["with" | "joined" | "chapter" | "rumour" | "completed" | "averted" as kind, subject]:
            return ConditionClause(cast(ClauseKind, kind), negated, subject)
        case [character_id, "knows", scene]:
            return ConditionClause("knows", negated, character_id, scene)
        case ["gold", operator, level] if _COMPARISON_OPERATOR.fullmatch(operator):
            return ConditionClause(
                "gold", negated != ("<" in operator), threshold=_parse_threshold(operator, level)
            )
        case [character_id, operator, level] if _COMPARISON_OPERATOR.fullmatch(operator):
            return ConditionClause(
                "feeling",
                negated != ("<" in operator),
                character_id,
                "approval",
                _parse_threshold(operator, level),
            )
        case [character_id, dimension, operator, level] if (
            dimension in DISPOSITION_DIMENSIONS and _COMPARISON_OPERATOR.fullmatch(operator)
        ):
            return ConditionClause(
                "feeling",
                negated != ("<" in operator),
                character_id,
                dimension,
                _parse_threshold(operator, level),
            )
    raise ValueError(
        f"'{truncate_text(' '.join(tokens), 60)}' is not a condition, such as "
        "`gate.won`, `not with bryn`, `bryn >= warm` or `gold >= 30`"
    )


def _parse_threshold(operator: str, token: str) -> int:
    """Return the smallest value on the upper side of the comparison of `operator` with `token`."""
    is_exclusive = operator in (">", "<=")
    if re.fullmatch(r"[+-]?\d{1,6}", token):
        return int(token) + is_exclusive
    if (stage := _STAGES.get(token.lower())) is None:
        raise ValueError(
            f"'{truncate_text(token, 60)}' is neither a number nor a stage{format_suggestion(token, _STAGES)}"
        )
    return (
        next((candidate for candidate in ApprovalStage if candidate > stage), _UNREACHABLE_LEVEL)
        if is_exclusive
        else stage
    )
