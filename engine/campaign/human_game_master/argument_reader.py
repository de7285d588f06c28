"""Reads a game master's arguments, from a platform's named options or from one typed line."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz

from engine.campaign.context import CampaignContext
from engine.campaign.human_game_master.events import COMMAND_PREFIX
from engine.campaign.human_game_master.names import (
    Entity,
    NameKind,
    find_exact_matches,
    find_partial_matches,
    list_entities,
)
from engine.text.normalization import normalize_for_matching, truncate_to_line
from engine.turns.events import Refusal
from engine.turns.message import UNPARSED_ARGUMENTS, Said

# The length limits of `story_schema.Label` and `Sentence`.
MAX_LABEL_LENGTH, MAX_SENTENCE_LENGTH = 75, 400

_SEPARATORS = ":：,，、|"
_LEADING_SEPARATORS = re.compile(rf"[\s{_SEPARATORS}]*")
_SEPARATOR = re.compile(rf"[\n{_SEPARATORS}]")
# A name can end after a word, or after any Chinese character.
_NAME_UNIT = re.compile(rf"[\u3400-\u9fff]|[^\s\u3400-\u9fff{_SEPARATORS}]+")
_QUOTATION = re.compile(r'"([^"]+)"|“([^“”]+)”|「([^「」]+)」')
_LABEL = re.compile(r"(.+?)(?:[:：|\n]|\s[-–—]\s)|(.+?)(?:[,，]|$)")
_INTEGER = re.compile(r"#?([-+−]?\d{1,9})(?![\d]|[.,]\d)")
_MAX_NAME_UNITS = 24
_MAX_NAMES_SHOWN = 6


class ArgumentReader:
    """Each method consumes a prefix of the option `name`, or of the typed line if there is one."""

    def __init__(self, context: CampaignContext) -> None:
        self.context = context
        self.command_name = (context.turn.message.command or "").removeprefix(COMMAND_PREFIX)
        # The free text read so far.
        self.texts: list[Said] = []
        # True if a colon followed the last consumed text.
        self.is_after_colon = False
        self._values = dict(context.turn.message.arguments)

    def peek_text(self, name: str) -> str:
        return self._values.get(self._get_key(name), "")

    def is_named_option(self, name: str) -> bool:
        return self._get_key(name) == name and bool(self.peek_text(name))

    def build_usage_refusal(self) -> Refusal:
        example = self.context.translate(f"commands.{COMMAND_PREFIX}{self.command_name}.example")
        return Refusal("quest.gm.usage", example=example)

    def require_end(self) -> None:
        """Refuse unread text, so that no part of a command is silently dropped."""
        if unread_text := next(filter(normalize_for_matching, self._values.values()), ""):
            example = self.build_usage_refusal().notice.values["example"]
            raise Refusal("quest.gm.unread", text=truncate_to_line(unread_text, 60), example=example)

    def list_entities(self, kind: NameKind) -> list[Entity]:
        context = self.context
        return list_entities(kind, context.world, context.state, context.translate)

    def read_entity(self, name: str, kind: NameKind) -> Entity:
        return self.read_listed_entity(name, kind, self.list_entities(kind))

    def read_listed_entity(self, name: str, kind: str, entities: Sequence[Entity]) -> Entity:
        """Return the entity that the text starts with. `kind` selects the wording of a refusal."""
        if entity := self.find_entity(name, entities):
            return entity
        if not entities:
            raise Refusal(f"quest.gm.none.{kind}")
        if not (prefixes := _list_name_prefixes(self.peek_text(name))):
            raise self.build_usage_refusal()
        typed_name, nearest = max(
            ((prefix, entity) for prefix, _ in reversed(prefixes) for entity in entities),
            key=lambda pair: _compute_similarity(*pair),
        )
        raise Refusal(
            "quest.gm.unknown_choice" if 1 < len(entities) <= _MAX_NAMES_SHOWN else "quest.gm.unknown_name",
            kind=self.context.translate(f"quest.gm.kind.{kind}"),
            name=truncate_to_line(typed_name, 60),
            nearest=nearest.names[0],
            names=self._join_names(entities),
        )

    def find_entity(self, name: str, entities: Sequence[Entity], *, is_exact: bool = False) -> Entity | None:
        """Consume the longest prefix that names an entity, and return that. Refuse an ambiguous prefix."""
        text = self.peek_text(name)
        for prefix, end in _list_name_prefixes(text):
            matches = find_exact_matches(prefix, entities)
            if not (matches or is_exact or _SEPARATOR.search(prefix)):
                matches = find_partial_matches(prefix, entities)
            if len(matches) > 1:
                names = self._join_names(matches)
                raise Refusal("quest.gm.ambiguous", name=truncate_to_line(prefix, 60), names=names)
            if matches:
                self.consume_prefix(name, end)
                return matches[0]
        return None

    def move_trailing_entity(self, name: str, entities: Sequence[Entity]) -> None:
        """Rewrite a typed line such as "10 gold to Bob" as "Bob: 10 gold", unless it starts with a name."""
        text, prepositions = self.peek_text(name), self.context.translate("quest.gm.words.preposition")
        match = re.fullmatch(rf"(.+)\s(?:{prepositions})\s+(.+)", text, re.IGNORECASE)
        if match and not any(
            find_exact_matches(prefix, entities) or find_partial_matches(prefix, entities)
            for prefix, _ in _list_name_prefixes(text)
        ):
            self._values[self._get_key(name)] = f"{match[2]}: {match[1]}"

    def find_keyword[Keyword: str](self, name: str, *keywords: Keyword) -> Keyword | None:
        """Consume a phrase of `quest.gm.words.KEYWORD` and return that keyword."""
        text = self.peek_text(name)
        for keyword in keywords:
            phrases = sorted(self.context.translate(f"quest.gm.words.{keyword}").split("|"), key=len)
            pattern = rf"(?:{'|'.join(map(re.escape, reversed(phrases)))})(?!(?<=[a-z])[a-z])"
            if match := re.match(pattern, text, re.IGNORECASE):
                self.consume_prefix(name, match.end())
                return keyword
        return None

    def find_integer(self, name: str, minimum: int, maximum: int) -> int | None:
        if not (match := _INTEGER.match(self.peek_text(name))):
            return None
        if not minimum <= (value := int(match[1].replace("−", "-"))) <= maximum:
            raise Refusal("command.bad_number", name=name, least=minimum, most=maximum)
        self.consume_prefix(name, match.end())
        return value

    def read_integer(self, name: str, minimum: int, maximum: int) -> int:
        if (value := self.find_integer(name, minimum, maximum)) is None:
            raise self.build_usage_refusal()
        return value

    def read_label(self, name: str) -> str:
        """Return a new name. In a typed line, it is quoted, or ends at a colon or else at a comma."""
        text = self.peek_text(name)
        if not self.is_named_option(name) and (match := _QUOTATION.match(text) or _LABEL.match(text)):
            label, end = match[match.lastindex or 0], match.end()
        else:
            label, end = remove_quotes(text), len(text)
        self.consume_prefix(name, end)
        return self._validate_text(" ".join(label.split()), MAX_LABEL_LENGTH)

    def read_text(self, name: str, limit: int = MAX_SENTENCE_LENGTH) -> str:
        """Return all of the remaining text."""
        text = self._validate_text(self.peek_text(name).strip(), limit)
        self.consume_prefix(name, len(self.peek_text(name)))
        self.texts.append(Said(player=self.context.turn.player, text=text))
        return text

    def find_text(self, name: str) -> str:
        return self.read_text(name) if self.peek_text(name) else ""

    def consume_prefix(self, name: str, length: int) -> None:
        """Remove `length` characters and any separators after them."""
        separators = _LEADING_SEPARATORS.match(self.peek_text(name), length)
        assert separators
        self.is_after_colon = any(colon in separators[0] for colon in ":：|")
        self._values[self._get_key(name)] = self.peek_text(name)[separators.end() :]

    def _join_names(self, entities: Sequence[Entity]) -> str:
        separator = self.context.translate("quest.standing.separator")
        return separator.join(entity.names[0] for entity in entities[:_MAX_NAMES_SHOWN])

    def _get_key(self, name: str) -> str:
        return UNPARSED_ARGUMENTS if UNPARSED_ARGUMENTS in self._values else name

    def _validate_text(self, text: str, limit: int) -> str:
        if not text:
            raise self.build_usage_refusal()
        if len(text) > limit:
            raise Refusal("game.too_long", limit=limit)
        return text


def remove_quotes(text: str) -> str:
    match = _QUOTATION.fullmatch(text.strip())
    return match[match.lastindex or 0] if match else text


def _list_name_prefixes(text: str) -> list[tuple[str, int]]:
    """Return each prefix of `text` that can be a name, with its end offset, longest first."""
    if match := _QUOTATION.match(text):
        return [(match[match.lastindex or 0], match.end())]
    units = list(_NAME_UNIT.finditer(text))[:_MAX_NAME_UNITS]
    # A later unit with no letters, such as "%" or an ellipsis, belongs to the next argument.
    ends = [unit.end() for unit in units if unit is units[0] or normalize_for_matching(unit[0])]
    return [(text[:end], end) for end in reversed(ends)]


def _compute_similarity(text: str, entity: Entity) -> float:
    names = [part for name in entity.names for part in (name, *name.split())]
    return max(fuzz.ratio(text, name, processor=normalize_for_matching) for name in names)
