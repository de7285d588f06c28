import pytest

from bot.wording import Translator
from engine.campaign import membership
from engine.campaign.actions import crafting, equipment, shopping, stash
from engine.campaign.views import next_actions, summaries
from engine.campaign.views.previews import show_choices
from engine.items.compiler import build_authored_item
from engine.items.inventory import grant_item
from tests.support.scenes import set_up_scene

TITLES = {
    equipment.show_pack: "quest.pack",
    stash.show_stash: "quest.stash.title",
    shopping.show_shop: "quest.shop",
    crafting.show_forge: "quest.forge.title",
    summaries.show_journal: "quest.journal.title",
    summaries.show_party: "quest.party",
    next_actions.show_map: "quest.map",
    next_actions.show_help: "quest.do.help",
}


@pytest.mark.parametrize("language", ["en", "zh"])
async def test_a_menu_is_rendered_in_the_presenter_language_and_is_not_logged(app, language):
    context, translate = await set_up_scene(app, "ledger"), Translator(language)
    chapter_name = context.world.chapters[context.state.chapter_id].name
    for show_menu, title_key in TITLES.items():
        context.turn.events.clear()
        await show_menu(context, context.build_action("look"))
        menu = context.turn.events[0]
        [card] = app.presenter.render_events([menu], language)
        name = chapter_name if show_menu is summaries.show_journal else "Ann"
        assert card.title == translate(title_key, name=name, place=context.place_name)
        assert card.private
        assert not menu.logged


async def test_the_pack_shows_each_fit_and_offers_gear_to_the_ally_whom_it_suits(app):
    context = await set_up_scene(app, "ledger")
    rules, state = context.world.rules, context.state
    state.party = grant_item(
        rules, state.party, context.hero.id, build_authored_item(rules, "abbey_beads")
    ).party
    context.turn.events.clear()
    await equipment.show_pack(context, context.build_action("inventory"))
    [card] = app.presenter.render_events(context.turn.events, "en")
    text = next(section.text for section in card.sections if "Abbey Beads" in section.name)
    assert "Vesper (fit 8%)" in text
    assert "Suits Bob better (fit 57%)" in text
    assert "Give Abbey Beads to Bob" in [button.label for button in card.buttons]


async def test_after_the_start_only_the_private_lobby_lists_backgrounds(app):
    context = await set_up_scene(app, "ledger")
    context.turn.events.clear()
    membership.show_lobby(context)
    membership.show_lobby(context, private=True)
    public_card, private_card = app.presenter.render_events(context.turn.events, "zh")
    translate = Translator("zh")
    assert [section.name for section in public_card.sections] == [translate("quest.party")]
    assert private_card.sections[0].name == translate("quest.lobby.backgrounds")
    assert (public_card.key, private_card.key) == ("lobby", None)


async def test_an_unknown_target_name_is_not_interpreted_as_a_template(app):
    context = await set_up_scene(app, "ledger")
    context.turn.events.clear()
    show_choices(context, [], "quest.unknown_target", "{dragon}")
    [card] = app.presenter.render_events(context.turn.events, "en")
    assert "{dragon}" in card.text
