"""The logged form of a human game master's command, and the events that display it."""

from pydantic import BaseModel, Field, field_serializer

from engine.campaign.content.story_schema import StoryScene
from engine.campaign.events import UnloggedEvent
from engine.common.personal_data import PersonalText
from engine.storage.document_store import Json
from engine.turns.events import Event, TurnInput
from engine.turns.message import Player, Said

COMMAND_PREFIX = "quest.gm."


class SceneRequest(BaseModel):
    scene: StoryScene
    # The acting hero, or the companion whose health changes. Empty if the scene's scope is the party.
    hero_id: str = ""

    @field_serializer("scene")
    def _serialize_scene(self, scene: StoryScene) -> Json:
        return scene.model_dump(mode="json", exclude_defaults=True)


class MemoryEdit(BaseModel):
    character_id: str
    event_id: str
    # If empty, the character forgets the event.
    text: PersonalText = ""


class SeatChange(BaseModel):
    # None vacates the seat.
    player: Player | None


class GameMasterCommand(TurnInput, stored_type="GameMasterCommand"):
    """An authorized command whose names are resolved to IDs, so that a replay needs no parsing."""

    scene_requests: list[SceneRequest] = Field([])
    memory_edit: MemoryEdit | None = None
    seat_change: SeatChange | None = None
    # The free text that the other fields contain, for erasure.
    texts: list[Said] = Field([])


class GameMasterActed(Event, stored_type="GameMasterActed"):
    """Attributes the turn to `player`. It never contains a memory, a rumour or a pending consequence."""

    player: Player
    # The subcommand's name.
    command_name: str
    # The name of the character whose memory changed.
    character_name: PersonalText = ""
    seated_player: Player | None = None


class MemoryView(BaseModel):
    number: int
    day: int
    text: PersonalText
    is_corrected: bool


class MemoriesShown(UnloggedEvent):
    """Emitted only in reply to an interaction, because any other reply is public."""

    character_name: PersonalText
    memories: list[MemoryView]
    # The arguments that request the next page. Empty on the last page.
    next_page_arguments: str


class MemoriesOffered(UnloggedEvent):
    """The reply to a typed request: a button, whose click can be answered privately."""

    character_name: PersonalText
    arguments: str
