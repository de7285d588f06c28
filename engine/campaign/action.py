"""A player action, and its encoding as a button."""

import zlib
from dataclasses import dataclass
from typing import Literal

from engine.campaign.events import ActionButton, ButtonEmphasis
from engine.text.normalization import truncate_text

# An action ID must fit in a button's custom ID.
_MAX_ACTION_ID_LENGTH = 80
# Precedes `Action.count` in a button's id and label.
_COUNT_SEPARATOR = "×"
# `Action.requested_item` for money.
REQUESTED_GOLD = "@gold"
# The ideas that have rules of their own. "threaten" has too, but it is matched as a tone of speech.
TACTIC_VERBS = ("persuade", "haggle", "intimidate", "deceive", "steal", "sneak", "assist", "parley")


@dataclass(frozen=True, slots=True)
class Action:
    """A legal player action. Buttons, typed text and chat-model output all resolve to one."""

    verb: str
    label: str
    target: str = ""
    # The ID of a second target, such as the recipient of a gift.
    secondary_target: str = ""
    # For each target that a message must name, the names that refer to it.
    name_groups: tuple[tuple[str, ...], ...] = ()
    # Paraphrases of `label`.
    paraphrases: tuple[str, ...] = ()
    # The number of identical items that it applies to, or the amount of gold, if the player stated one.
    count: int | None = None
    # For a tactic: `REQUESTED_GOLD`, or the name of a belonging that the player asked for. Not part of `id`.
    requested_item: str = ""
    # For a feat: True if failure damages the hero. Not part of `id`.
    is_risky: bool = False

    @property
    def id(self) -> str:
        full_id = ":".join(filter(None, (self.verb, self.target, self.secondary_target)))
        return (
            full_id
            if len(full_id) <= _MAX_ACTION_ID_LENGTH
            else f"{self.verb}:{zlib.crc32(full_id.encode()):x}"
        )

    def to_button(self, emphasis: ButtonEmphasis = "plain", prefix: str = "") -> ActionButton:
        label = truncate_text(f"{prefix} {self.label}".strip(), 75)
        if self.count is None:
            return ActionButton(id=self.id, label=label, emphasis=emphasis)
        count_suffix = f"{_COUNT_SEPARATOR}{self.count}"
        return ActionButton(
            id=self.id + count_suffix, label=f"{truncate_text(label, 64)} {count_suffix}", emphasis=emphasis
        )


# A topic is a noun phrase that is asked about, as in "ask Tam about Linnet". A greeting has no content.
type SpeechKind = Literal["greeting", "statement", "question", "topic"]


@dataclass(frozen=True, slots=True)
class Speech:
    """What a hero says to a character."""

    addressee_id: str
    # The spoken words, without the speech verb, the addressee's name, emotes and asides. It may be empty.
    text: str
    kind: SpeechKind
    # True for reported speech, as in "ask Tam where his wife is", whose third person may be the addressee.
    is_indirect: bool = False


def parse_button_id(button_id: str) -> tuple[str, int | None]:
    """Return the action ID and the count in `button_id`, as encoded by `Action.to_button`."""
    action_id, separator, count = button_id.rpartition(_COUNT_SEPARATOR)
    return (action_id, int(count) or None) if separator and count.isdecimal() else (button_id, None)
