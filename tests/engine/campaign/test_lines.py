import json
from typing import get_args

import pytest

from engine.campaign import events, lines
from engine.privacy.name_redaction import NameRedactor
from engine.privacy.personal_fields import redact_fields
from engine.turns.turn_log import LoggedEvent

NAME_FIELDS = ("name", "other_name", "ward_name", "item_name")


def iterate_all_lines():
    """Yield one line of each kind, with "Zebedee" in every field that may contain a character's name."""
    values_by_type = {bool: True, str: "side", int: 2, float: 0.5, list[str]: ["Rend"], str | None: "Might"}
    values_by_type[lines.Goods] = lines.Goods(item_names=["Zebedee's Lamp"], gold=3)
    for line_type in get_args(get_args(lines.Line.__value__)[0]):
        fields = dict(line_type.model_fields)
        for kind in get_args(fields.pop("kind").annotation):
            yield line_type(
                kind=kind,
                **{
                    name: "Zebedee" if name in NAME_FIELDS else values_by_type[field.annotation]
                    for name, field in fields.items()
                },
            )


@pytest.mark.parametrize("language", ["en", "zh"])
async def test_every_line_kind_is_rendered_from_the_log_before_and_after_erasure(app, language):
    event = events.StatusReported(lines=list(iterate_all_lines()))
    data = event.model_dump(mode="json")
    [card] = app.presenter.render_events([event], language)
    assert len(card.text.splitlines()) == len(event.lines)
    assert app.presenter.render_logged_events([LoggedEvent(type="Reported", data=data)], language) == [card]

    erased = redact_fields(events.StatusReported, data, NameRedactor("Zebedee", "Someone").redact_text)
    assert "Zebedee" not in json.dumps(erased)
    [erased_card] = app.presenter.render_logged_events([LoggedEvent(type="Reported", data=erased)], language)
    assert erased_card.text == card.text.replace("Zebedee", "Someone")


async def test_formatted_lines_logged_by_version_0_2_are_rendered_unchanged(app):
    fight = {"number": 1, "round": 2, "fighters": [], "outcome": None, "offers": [], "renew": False}
    fight |= {"lines": ["ann attacks: 🎲3 misses {Chief}."], "skills": ["Rend ⚡2: wounds (cooldown 1)"]}
    logged_events = [
        LoggedEvent(type="Reported", data={"lines": ["🪙 5 gold each.", "ann uses Potion."]}),
        LoggedEvent(type="FightStood", data=fight),
    ]
    status_card, fight_card = app.presenter.render_logged_events(logged_events, "en")
    assert status_card.text == "🪙 5 gold each.\nann uses Potion."
    assert (fight_card.text, fight_card.sections[0].text) == (*fight["lines"], *fight["skills"])


@pytest.mark.parametrize(("name", "placeholder"), [("leaves", "Someone"), ("人", "某人")])
def test_erasure_redacts_a_name_once_and_preserves_the_line_kind(name, placeholder):
    data = {"lines": [[{"kind": "leaves", "name": name}], f"{name} falls."]}
    assert redact_fields(events.FightUpdated, data, NameRedactor(name, placeholder).redact_text) == {
        "lines": [[{"kind": "leaves", "name": placeholder}], f"{placeholder} falls."]
    }
