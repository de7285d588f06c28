# Each hero's standing with a character, the effects of trust, and who made a choice.
quest:
  chosen_by: "➜ {choice} — {names}"
  standing:
    separator: ", "
    heroes: "{names}: {standing}"
    party: "Whole party: {standing}"
    title: "{name} towards {hero}: {stage}"
    new_stage: "★ Now {stage} towards the party. {effect}"
    reputation: I judge you by the company you keep.
    dissent: "Your vote was: {option}. I noticed."
    assists: "🤝 {name} trusts {other}, and lends a hand: difficulty −{amount}."
    withholds: "{name} does not trust {other} enough to hand anything over."
    trust: {doubts: 🤨 doubted, believes: "", confides: 🤝 trusted}
    trust_effect:
      doubts: "🤨 {name} will not take the word of {names}, and will hand over no gear."
      believes: "{name} takes the word of {names}, but shares no secrets."
      confides: "🤝 {name} confides in {names}."
