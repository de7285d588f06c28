"""The logged inputs from which a campaign is replayed. `IntentInput` is in `intent/intents.py`."""

from typing import Literal

from engine.campaign.state import CampaignPace
from engine.items.state import ItemIntent, TradeGoods
from engine.items.types import Anchor
from engine.puzzle.state import PuzzleEnding
from engine.turns.events import TurnInput
from engine.turns.message import Said


class SetupInput(TurnInput, stored_type="SetupInput"):
    seed: int
    pace: CampaignPace


class ConditionsInput(TurnInput, stored_type="ConditionsInput"):
    """What can change between turns: a server setting, and erasure, which marks a hero as away."""

    is_required = True

    allows_romance: bool
    erased_away_ids: list[str]


class MembershipInput(TurnInput, stored_type="MembershipInput"):
    kind: Literal["join", "request_leave", "leave", "begin"]
    background_id: str = ""
    name: Said | None = None
    backstory: Said | None = None


class ItemIntentsInput(TurnInput, stored_type="ItemIntentsInput"):
    is_required = True

    intents: list[ItemIntent]


class LootThemesInput(TurnInput, stored_type="LootThemesInput"):
    """The themes that the embedder matched to one award, as indexes into `list_loot_themes`."""

    is_required = True

    indexes: dict[Anchor, int]


class TradeInput(TurnInput, stored_type="TradeInput"):
    is_required = True

    offered: TradeGoods
    requested: TradeGoods


class CraftInput(TurnInput, stored_type="CraftInput"):
    is_required = True

    tag_id: str | None


class MysteryStartInput(TurnInput, stored_type="MysteryStartInput"):
    is_required = True

    can_judge: bool


class MysteryEndInput(TurnInput, stored_type="MysteryEndInput"):
    ending: PuzzleEnding
    winning_guess: Said | None
