"""Inbound messages from a platform: typed text, commands and button clicks."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel, ConfigDict

from engine.common.ids import get_server_id
from engine.servers.settings import ServerSettings
from engine.text.normalization import DisplayText, Language

# The key in `Message.arguments` of a typed command's whole argument text, if its game splits that itself.
UNPARSED_ARGUMENTS = "*"


class Player(BaseModel):
    """A user. Store users only as this model or by `id`, because erasure matches those forms."""

    model_config = ConfigDict(frozen=True)

    # `platform:user`
    id: str
    name: DisplayText

    @property
    def is_bot(self) -> bool:
        """True for the host and the AI player."""
        return self.id.startswith("echoes:")

    @property
    def is_erased(self) -> bool:
        return self.id.startswith("erased:")


class Said(BaseModel):
    """A player's text. Store it only as this model, because erasure matches this form."""

    model_config = ConfigDict(frozen=True)

    player: Player
    text: DisplayText


HOST_PLAYER = Player(id="echoes:host", name="Echoes")


@dataclass(frozen=True, slots=True, kw_only=True)
class Message:
    # The idempotency key, unique within `thread`: a duplicate delivery has no effect.
    id: str
    # `platform:workspace:thread`
    thread: str
    sender: Player
    text: str = ""
    # `group.name`, such as `soup.hint`, or `group.subgroup.name`.
    command: str | None = None
    arguments: Mapping[str, str] = field(default_factory=dict)
    # The users that the text or the arguments mention. Platforms set it at least for a "user" argument.
    mentions: tuple[Player, ...] = ()
    # An interaction (a slash command, button or form) can be answered privately. A timer is never answered.
    origin: Literal["typed", "interaction", "timer"] = "typed"
    # The number of the game that a button or timer belongs to, so that it cannot act on a later one.
    game: int | None = None
    # True if the platform adapter expects a game in `thread`, which justifies a store read.
    addressed: bool = False
    manages_server: bool = False
    roles: tuple[str, ...] = ()
    # The sender's locale, for replies outside a game.
    language: Language | None = None
    # Scripted play has no rate limit and hides no puzzle by rating.
    scripted: bool = False
    # The sender owns the puzzle files, as in a terminal, and can start an unrated one by name.
    is_operator: bool = False

    @property
    def server(self) -> str:
        return get_server_id(self.thread)

    def is_from_admin(self, settings: ServerSettings) -> bool:
        return self.manages_server or self.sender.id in settings.admins or settings.admin_role in self.roles

    def resolve_language(self, settings: ServerSettings) -> Language:
        return settings.language or self.language or "en"
