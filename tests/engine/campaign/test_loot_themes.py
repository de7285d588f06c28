import pytest

from engine.campaign.progression import rewards
from engine.campaign.progression.loot_themes import select_loot_theme
from engine.inference.passage_scorer import PassageScorer
from engine.items.rewards import LootSource
from engine.items.rules import list_loot_themes, load_rules
from engine.items.types import SLOTS
from tests.engine.campaign.conftest import PlayerGroup
from tests.engine.campaign.worlds import STORY, WORLDBOOK, write_world
from tests.engine.items.saltmere import RAW_RULES, RULES
from tests.support.apps import run_app
from tests.support.scenes import set_up_scene

GENERIC_NOUNS = {"Walking Stick", "Pocket Knife", "Cloak", "Coat", "Lucky Coin", "Locket", "Flask"}


@pytest.fixture
async def embedded_group(isolated_environment):
    async with run_app(real_judge=True) as app:
        yield PlayerGroup(app)


def list_generated_items(state):
    return [
        item for hero_id in state.hero_ids for item in state.party.members[hero_id].pack if item.provenance
    ]


@pytest.mark.parametrize("source_id", ["quill", "mother_eel"])
async def test_a_reward_comes_from_the_theme_of_its_giver_or_monster(app, source_id):
    context = await set_up_scene(app, "ledger")
    if source_id in RULES.monsters:
        rewards.collect_monster_drops(context, ["mire_crab", source_id])
    else:
        rewards.queue_party_reward(context, "quest_reward", source_id)
    await rewards.grant_pending_awards(context)
    theme, items = RULES.loot_themes[source_id], list_generated_items(context.state)
    assert len({item.provenance.noun for item in items}) == 2
    for item in items:
        assert item.description.startswith(theme.items[item.slot][item.provenance.noun])
        assert {*item.tags} & {*(theme.tags or RULES.monsters[source_id].tags)}


@pytest.mark.parametrize(
    ("description", "expected_nouns"),
    [
        (
            "The blacksmith. Hammers iron at the forge from dawn to dusk.",
            {"Hammer", "Pick", "Leather Apron", "Iron Ring", "Black Tea"},
        ),
        ("", GENERIC_NOUNS),
        # No theme has the minimum margin for these descriptions.
        ("Shoes the horses and mends ploughs at the village forge.", GENERIC_NOUNS),
        ("Runs the bath house, and hears every secret in the lower town.", GENERIC_NOUNS),
    ],
)
async def test_a_world_with_no_themes_matches_the_public_description(
    embedded_group, isolated_environment, description, expected_nouns
):
    group = embedded_group
    hob = {"id": "hob", "name": "Hob", "description": description, "backstory": "A spy and an assassin."}
    worldbook = WORLDBOOK | {"characters": {"characters": [*WORLDBOOK["characters"]["characters"], hob]}}
    scene = {"at": "square", "label": "Lend a hand", "reward": "help", "from": "hob"}
    write_world(
        isolated_environment / "worlds/vale", STORY | {"scenes": STORY["scenes"] | {"hand": scene}}, worldbook
    )
    await group.start_campaign()
    reply = await group.click_button("Lend a hand")
    (item,) = list_generated_items(await group.load_state())
    assert item.provenance.noun in expected_nouns
    assert item.provenance.detail in reply.text


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_bundled_theme_has_every_slot(language):
    for theme in (*RULES.loot_themes.values(), *list_loot_themes(load_rules(None, language), language)):
        assert {*theme.items} == {*SLOTS, "consumable"}


def test_a_world_with_its_own_nouns_and_no_themes_keeps_its_nouns():
    assert list_loot_themes(load_rules(RAW_RULES | {"loot_themes": {}}), "en") == []


def test_a_world_with_its_own_reasons_and_no_themes_keeps_its_reasons():
    words = load_rules().words.model_dump()
    words["reasons"]["thanks"] = ["With the compliments of $anchor."]
    assert list_loot_themes(load_rules({"words": words}), "en") == []


@pytest.mark.parametrize(("anchor", "expected_noun"), [("encounter", "Trophy"), ("scene", "Locket")])
async def test_with_no_embedder_a_source_gets_the_generic_theme(anchor, expected_noun):
    source = LootSource(id="bog_leech", text="Bog Leech. As long as a rowing boat.")
    own_theme = {"means": {anchor: ["a clown"]}, "items": {"accessory": {"Red Nose": "It honks."}}}
    rules = load_rules({"loot_themes": {"clown": own_theme}})
    theme = await select_loot_theme(PassageScorer(None, None), rules, "en", anchor, source)
    assert expected_noun in theme.items["accessory"]
