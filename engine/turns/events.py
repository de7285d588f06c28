"""The events that a turn emits, and the exception that rejects a turn."""

from typing import ClassVar

from pydantic import BaseModel, ConfigDict

from engine.common.field_aliases import ALIAS_CONFIG
from engine.common.personal_data import PersonalText


class Event(BaseModel):
    """An output of a turn. It holds only what players may see."""

    model_config = ConfigDict(frozen=True) | ALIAS_CONFIG

    # False for an event that only displays the current state, which the turn log omits.
    logged: ClassVar[bool] = True
    # Identifies the class in the turn log, so it is part of the storage format and must never change.
    stored_type: ClassVar[str]

    def __init_subclass__(cls, stored_type: str | None = None) -> None:
        """`stored_type` defaults to the class's name. Built-in events state it, so a rename keeps it."""
        super().__init_subclass__()
        cls.stored_type = stored_type or cls.__name__


class TurnInput(Event):
    """A value that a turn derives from outside the rules, such as from text or a model.

    It is logged for replay and is never displayed, so it may hold what players must not see.
    """

    # Excludes this abstract class, like its subclasses' instances, from a turn's logged events.
    logged: ClassVar[bool] = False
    # True if resolving this input never returns None, so a replay fails if the log lacks it.
    is_required: ClassVar[bool] = False


class Notice(Event, stored_type="Notice"):
    """A message from the wording catalogue: the template `key`, formatted with `values`."""

    key: str
    values: dict[str, PersonalText | int] = {}
    private: bool = True


class Refusal(Exception):
    """Aborts a turn with no state change or charge, and sends `notice` to the sender."""

    def __init__(self, key: str, /, **values: str | int) -> None:
        super().__init__(key)
        self.notice = Notice(key=key, values=values)
