"""Erasure over every stored model, with a generated value in every field."""

import json
from typing import Annotated, Literal, get_args, get_origin

import pytest
from pydantic import BaseModel

from engine.campaign.events import ItemView
from engine.campaign.lines import Line
from engine.common.personal_data import PersonalData
from engine.privacy.erasure import PlayerEraser
from engine.privacy.name_redaction import NameRedactor
from engine.privacy.personal_fields import redact_fields
from engine.storage.document_store import Write, build_path
from engine.turns.message import Player, Said
from tests.support.stored_models import get_stored_models

PLAYER = Player(id="test:zelda", name="Zelda")
SAID = Said(player=PLAYER, text="xylophone?")
# The string fields of logged campaign events that hold only ids or authored text.
NON_PERSONAL_FIELDS = set(
    """
    ActionButton.id BondView.stage BuffLine.tag CampaignEnded.title ChapterTitle.name CombatantView.conditions
    DispositionChangeView.stage EquipComparison.replaces FightUpdated.outcome
    HeroStanding.stage
    ItemView.set ItemView.slot ItemView.tags JoinLine.background LevelLine.axis LevelLine.new_tags
    LevelLine.new_skills MoveLine.skill NarrationEmitted.key QuestLine.quest_kind ReforgeLine.new
    ReforgeLine.old RollLine.axis SkillView.effects SkillView.name VoteUpdated.chosen_label
    VoteUpdated.locked_options VoteUpdated.question VoteUpdated.scene_id
    PlannedMoveView.effects PlannedMoveView.kind PlannedMoveView.skill WeaknessView.axis WeaknessView.foe_name
    WeaknessView.hint
    """.split()  # noqa: SIM905
)
# The fields of a campaign's state that a run-time scene's text reaches.
RUNTIME_TEXT_FIELDS = """
    MinorCharacter.name MinorCharacter.description MinorCharacter.personality MinorCharacter.greeting
    SideQuest.name SideQuest.goal Reaction.why StoryScene.title StoryScene.narration StoryScene.says
    StoryScene.memory StoryScene.rumour StoryScene.keepsake StoryScene.giver
    Provenance.anchor Provenance.story LootContext.character
    """.split()  # noqa: SIM905


def build_sample(annotation, prefix="", field_name="", ancestors=()):
    """Build JSON for `annotation`, in which each string is `prefix` plus its field's qualified name."""
    annotation = getattr(annotation, "__value__", annotation)
    origin, arguments = get_origin(annotation), get_args(annotation)
    if annotation in (Player, Said):
        return (PLAYER if annotation is Player else SAID).model_dump()
    if annotation is str:
        return prefix + field_name
    if isinstance(annotation, type) and issubclass(annotation, BaseModel) and annotation not in ancestors:
        annotation.model_rebuild()
        return {
            field.alias or name: build_sample(
                field.annotation, prefix, f"{annotation.__name__}.{name}", (*ancestors, annotation)
            )
            for name, field in annotation.model_fields.items()
            if not field.exclude
        }
    if origin is Literal or not arguments:
        return None
    if origin is Annotated or type(annotation) is type(int | str):
        return build_sample(arguments[0], prefix, field_name, ancestors)
    if len(arguments) == 2 and origin is not tuple:
        return {"key": build_sample(arguments[1], prefix, field_name, ancestors)}
    return [build_sample(arguments[0], prefix, field_name, ancestors)]


def list_unredacted_fields(model):
    redacted = redact_fields(
        model, build_sample(model, "Zelda "), NameRedactor("Zelda", "Someone").redact_text
    )
    return {
        text.removeprefix("Zelda ") for text in json.dumps(redacted).split('"') if text.startswith("Zelda ")
    }


@pytest.mark.usefixtures("app")
async def test_player_and_said_values_are_erased_from_every_stored_model(store):
    server_path = build_path("servers", "test:samples")

    async def read_samples():
        return json.dumps([document.data async for document in store.walk(server_path)]).lower()

    await store.commit(
        [
            Write(f"{server_path}/{build_path('samples', name)}", build_sample(model))
            for name, model in get_stored_models().items()
        ]
    )
    assert SAID.text in await read_samples()
    await PlayerEraser(store, {}, PLAYER.id).erase_player("test:samples")
    stored = await read_samples()
    assert [word for word in ("zelda", "xylophone") if word in stored] == []


@pytest.mark.usefixtures("app")
async def test_every_string_in_a_logged_campaign_event_is_marked_or_listed_as_non_personal():
    event_types = [model for model in get_stored_models().values() if model.__module__ == ItemView.__module__]
    line_types = get_args(get_args(Line.__value__)[0])
    assert set().union(*map(list_unredacted_fields, [*event_types, *line_types])) == NON_PERSONAL_FIELDS


@pytest.mark.usefixtures("app")
@pytest.mark.parametrize(
    ("model_name", "personal_fields"),
    [
        (
            "campaign state",
            {"Character.name", "Item.name", "Item.description", "Hint.text", *RUNTIME_TEXT_FIELDS},
        ),
        ("campaign choice", {"Choice.description", "Consequence.description"}),
        ("disposition", {"DispositionChange.reason"}),
        ("event Notice", {"Notice.values"}),
    ],
)
async def test_a_characters_name_is_redacted_in_exactly_the_marked_fields(model_name, personal_fields):
    model = get_stored_models()[model_name]
    redacted_fields = set()
    redact_fields(model, build_sample(model), lambda text, marker: redacted_fields.add(text))
    assert redacted_fields == personal_fields


def test_the_marker_selects_a_field_regardless_of_its_name():
    class Toast(BaseModel):
        name: str
        toasted: Annotated[list[str], PersonalData.NARRATION] | None

    stored = {"name": "Zelda", "toasted": ["To Zelda!"], "undeclared": 1}
    redacted = redact_fields(Toast, stored, NameRedactor("Zelda", "Someone").redact_text)
    assert redacted == stored | {"toasted": ["To Someone!"]}
