"""The bundled world's rules, and helpers that build parties."""

import json
from collections import Counter
from pathlib import Path

from engine.items.compiler import build_authored_item
from engine.items.inventory import equip_item, grant_item
from engine.items.party_members import add_party_member
from engine.items.rules import load_rules
from engine.items.state import LootContext, Party

RAW_RULES = json.loads((Path(__file__).parents[3] / "worlds/saltmere/rules.json").read_bytes())
RULES = load_rules(RAW_RULES)
SCENE = LootContext(place="Gull Quay", character="Nessa", story="The bell rang by itself.", tags=("haunted",))


def make_party(*backgrounds, rules=RULES, role="player"):
    """Return a party with one member per background, with the ids p0, p1 and so on."""
    party = Party(seed=7)
    for number, background in enumerate(backgrounds):
        party = add_party_member(rules, party, f"p{number}", f"Player {number}", background, role)
    return party


def equip_gear(party, character_id, *gear_ids):
    for gear_id in gear_ids:
        party, (gained,) = grant_item(RULES, party, character_id, build_authored_item(RULES, gear_id))
        party = equip_item(RULES, party, character_id, gained.item.id).party
    return party


def update_member(party, character_id, **changes):
    return party.replace_members(party.get_member(character_id).copy_with(**changes))


def count_holdings(party):
    """Return the party's total gold, and a `Counter` of its carried items' ids."""
    members = party.members.values()
    item_counts = Counter(item.id for member in members for item in member.carried_items)
    return sum(member.gold for member in members), item_counts
