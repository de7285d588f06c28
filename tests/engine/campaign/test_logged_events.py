"""Typed narration, loot and ending events render like the formatted text that version 0.2 logged."""

import pytest

from adapters.charts import PillowChartRenderer
from bot.features.campaign.charts import LocalizedChartRenderer
from engine.campaign import events
from engine.items.types import Stats
from engine.privacy.name_redaction import NameRedactor
from engine.privacy.personal_fields import redact_fields
from engine.turns.turn_log import LoggedEvent

CHAPTER = events.NarrationEmitted(
    title=events.ChapterTitle(number=2, name="The {Deep}"), paragraphs=[], mood="chapter"
)
CONSEQUENCE = events.NarrationEmitted(
    paragraphs=[], mood="consequence", footer=events.ConsequenceCause(memory="We lied.")
)
ITEM = events.ItemView(
    name="Lamp",
    description="It glows.",
    rarity="rare",
    slot="consumable",
    tags=[],
    stats=Stats(),
    heal=0,
    turns=0,
    set="",
    source=events.ItemSource(channel="monster_drop", name="Chief"),
    comparison=None,
)
LOOT = events.LootFound(items=[ITEM], buttons=[])
AUTHORED_LOOT = events.LootFound(items=[ITEM.model_copy(update={"source": None})], buttons=[])
ENDING = events.CampaignEnded(
    title="Dawn",
    won=True,
    paragraphs=[],
    choices=[],
    approval_summaries=[events.BondView(name="Mira", stage="warm", approval=25)],
    day_count=3,
    ending_count=2,
)


def render_logged_event(app, event, data, language):
    return app.presenter.render_logged_events([LoggedEvent(type=event.stored_type, data=data)], language)


@pytest.mark.parametrize(
    ("event", "language", "formatted_fields"),
    [
        (CHAPTER, "en", {"title": "Chapter 2: The {Deep}"}),
        (CHAPTER, "zh", {"title": "第 2 章：The {Deep}"}),
        (CONSEQUENCE, "en", {"title": "A choice comes due", "footer": "Because: We lied."}),
        (CONSEQUENCE, "zh", {"title": "抉择有了后果", "footer": "起因：We lied."}),
        (LOOT, "en", {"items": [ITEM.model_dump() | {"source": "Dropped: Chief"}]}),
        (LOOT, "zh", {"items": [ITEM.model_dump() | {"source": "掉落：Chief"}]}),
        (AUTHORED_LOOT, "en", {"items": [ITEM.model_dump() | {"source": ""}]}),
        (ENDING, "en", {"bonds": ["Mira: Warm (+25)"]}),
        (ENDING, "zh", {"bonds": ["Mira: 友好 (+25)"]}),
    ],
)
async def test_typed_and_formatted_fields_render_the_same_cards(app, event, language, formatted_fields):
    data, expected_cards = event.model_dump(mode="json"), app.presenter.render_events([event], language)
    assert render_logged_event(app, event, data, language) == expected_cards
    assert render_logged_event(app, event, data | formatted_fields, language) == expected_cards


async def test_a_consequence_keeps_its_authored_title(app):
    [card] = app.presenter.render_events([CONSEQUENCE.model_copy(update={"title": "The Debt"})], "en")
    assert (card.title, card.footer) == ("The Debt", "Because: We lied.")


async def test_erasure_redacts_typed_and_formatted_bonds(app):
    data = ENDING.model_dump(mode="json")
    data["bonds"].append("Mira: Warm (+25)")
    erased = redact_fields(events.CampaignEnded, data, NameRedactor("Mira", "Someone").redact_text)
    _, summary_card = render_logged_event(app, ENDING, erased, "en")
    assert summary_card.sections[0].text == "Someone: Warm (+25)\nSomeone: Warm (+25)"


@pytest.mark.parametrize(
    ("language", "heading"), [("en", "Mira\nann: Warm (+25)"), ("zh", "Mira\nann：友好 (+25)")]
)
def test_the_attitude_chart_heading_is_localized(language, heading):
    causes = [events.AttitudeCause(chain=["We freed the thief."], deltas={"approval": 25}, text="Kind.")]
    attitude = events.AttitudeShown(
        name="Mira",
        hero_name="ann",
        trust_stage="believes",
        party_bond=None,
        values="",
        levels={"approval": 25},
        stage="warm",
        causes=causes,
        names_by_relation={},
        chart_png=None,
    )
    expected_png = PillowChartRenderer().render_causes_chart(heading, 25, causes)
    assert LocalizedChartRenderer().render_attitude_chart(attitude, language) == expected_png
