# Foes' planned moves and weaknesses, and orders to companions.
quest:
  fight:
    foes: Foes, and their next moves
    final_foes: Foes, when it ended
    exploit: "{name} goes for a weakness:"
    exposed: 🎯 Exposed!
    interrupted: "{skill} is interrupted!"
    summoned: "{name} joins the fight."
    target_lost: "{name} has lost its target."
  plan:
    damage: "{skill} → {target} ~{amount}"
    heal: "{skill} → {target} +{amount}"
    buff: "{skill} → {target}"
    summons: "{skill}: calls for help"
    everyone: everyone
    advice: "Stop a ⚠️ with Exploit or a stun. Guard or Shield blunts the blow."
    order_attack: 📣 Focus on {target}
    order_hang_back: 📣 Hang back
    order_guard: 📣 Guard
    order_protect: 📣 Shield {target}
    order_exploit: 📣 Exploit {target}
    order_item: 📣 Tonic → {target}
    order_skill: 📣 {skill} → {target}
  weakness:
    title: 🎯 Weaknesses
    line: "{foe}: {axis} ({chances}). {hint}"
  fight_menu:
    moves:
      title: "{name}'s moves"
      text: Each takes your turn.
    orders:
      title: "📣 Orders: {name}"
      text: An order takes no turn, so give it before the last player moves. You can also type one, starting with a companion's name or “everyone”.
  order:
    everyone: Everyone
    down: "{name} is down."
    no_healing: "{name} has no way to heal right now."
    ignored: "{name} disapproves of {other}, and takes no orders from them."
    too_risky: "{name} will not take a blow on {other}'s word. That needs Warm approval."
  skill:
    exposes: exposes
  preview:
    exploit: Exploiting takes your turn, and a roll on the foe's weakness. Success interrupts its ⚠️ move, and it takes more damage in this round and the next.
  refused:
    already_exposed: That foe is already exposed. Hit it, or stun it.
  do:
    exploit_any: Exploit a weakness
    exploit: Exploit {name}
    heal: Heal {name}
    hang_back: Hang back
    resume: Fight freely
    moves: ✨ My moves…
    orders: 📣 Orders…
  cues:
    exploit: exploit|interrupt|expose|disrupt|distract|stop|weakness|weak spot|weak point
    heal: heal|patch up|patch|revive|cure|mend|tend|bandage|help up|pick up|get up
    hang_back: hang back|stay back|fall back|get back|keep back|hold back|stand back|pull back|back off|stay safe|stay out|stand down|keep out|get behind|stay behind|retreat|stop attacking|stop fighting
    resume: fight freely|at will|carry on|resume|as you were|do whatever|rejoin|get back in|back in|come back
    everyone: everyone|everybody|all|team|all of you|you all|yall|y'all|guys|companions
    # Precedes the name of the companion who is given an order.
    order_verb: tell|order|ask|have|get|command
    # The words that may open and end an order, and that stand for the hero in it.
    order_opening: to|can you|could you|would you|will you|you|please|pls
    order_ending: '\?+\W*$'
    order_speaker: me
    # A regular expression for a word that puts the order's target before its verb.
    order_beneficiary: (?!)
  examples:
    exploit: go for its weak spot|interrupt it before it strikes|exploit its weakness
    heal: heal him|patch him up|get him back on his feet
    hang_back: hang back|stay out of the fight|keep yourself safe
    resume: fight as you like|get back in there|do what you think is best
