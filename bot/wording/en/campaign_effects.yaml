# The effects of scenes, and why a run-time scene was rejected.
quest:
  slot: {keepsake: keepsake}
  memory:
    averted: We ended the fight with the {foes} at {place} without finishing them.
    settled: We found another way past the trouble at {place}.
  rumour:
    settled: Some travellers found a way past the trouble at {place}.
  effect:
    gold_gained: "🪙 {name} gains {gold} gold."
    gold_paid: "🪙 {name} parts with {gold} gold."
    taken: "{name} parts with {item}."
    prices_lower: "🏷️ {name} now pays {amount}% less here."
    prices_higher: "🏷️ {name} now pays {amount}% more here."
    prices_usual: "🏷️ {name} now pays the usual prices here."
    experience: 🏅 {experience} experience each.
    settled: ✨ You found another way.
    replaced_option: "Another idea, in place of: {label}"
    deferred: ✨ The idea will work, if the party votes for it.
    hypothetical_start: "Had you won through in the usual way, it would have gone like this:"
    hypothetical_end: It did not go that way, but you come away knowing as much.
  rejected:
    unknown: "Nothing in reach answers to that ({name})."
    forbidden: "The rules do not allow that ({name})."
    absent: "{name} is not here."
    busy: That must wait until the matter in hand is settled.
    budget: Nothing more will come of that for now.
    gold: There is not enough gold for that.
    duplicate: "The story already has “{name}”."
    full: This campaign has no room for more of those.
    obstacle: There is no way round this one.
    no_shop: Nobody is selling here.
    no_fight: There is no such fight going on.
    not_your_turn: That must wait for your turn.
    limit: "That goes further than the rules allow ({name})."
