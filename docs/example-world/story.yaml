title: The Stopped Mill
intro: The village has had no bread for a week.

companions:
  bryn: {background: scout, values: Bryn sides with whoever is hungry.}

answers:
  bryn:
    me: {kind: identity, says: "Bryn. I watch the weir, and sometimes it pays."}
    odo:
      kind: opinion
      about: odo
      says: |
        Odo's tight, but he's fair.
        [haggle.won] You got more out of him than I ever did.
      why: He left the flour store unlocked all one winter, and never said a word.
    poaching:
      asks: |
        How do you know the weir so well?
        Are you a poacher?
      needs: bryn trust >= 15
      deflects: I like a walk.
      says: I fed four brothers out of that river.
    spared:
      recalls: dam.won.spared
      asks: What happened to the dam builders?
      says: We let them go, fish and all. I'd not have slept otherwise.

quests:
  bread:
    name: Daily Bread
    kind: main
    giver: odo
    steps:
      - {text: Find out what has stopped the water., at: weir, until: dam.won}
      - {text: Go back to Odo., at: mill, until: supper}

scenes:
  hired:
    at: mill
    text: |
      odo: No water, no flour. Take Bryn. She knows the weir better than she should.
    joins: bryn

  haggle:
    talk: odo
    label: Ask to be paid first
    check: {axis: presence, difficulty: 12}
    won:
      text: |
        odo: Half now, then.
      gold: 10
    lost:
      text: |
        odo: Bread first, wages after.

  dam:
    at: weir
    label: Pull the dam apart
    means: break the dam, clear the branches
    text: Its builders come out of the willows.
    fight: {monsters: dam_builder, difficulty: 0.6}
    won:
      text: They were trapping fish. They are very thin.
      averted: {}
      question: What do you do with them?
      options:
        spared:
          label: Let them keep the fish
          memory: We let the dam builders go, with their fish.
          feel:
            bryn: +20 trust +10 | I've been that thin.
          later:
            eels:
              at: mill
              text: Someone has left a basket on the step.
              memory: The dam builders left us a gift.
              reward: help
        jailed:
          label: March them to the reeve
          memory: We jailed the dam builders.
          rumour: The dam builders are in the reeve's cellar.
          gold: 20
          gives: eel_spear
          feel:
            bryn: -20 | That could have been me.

  supper:
    at: mill
    if: dam.won
    label: Sit down to supper
    ending: bread

endings:
  bread:
    name: Bread
    text: |
      The wheel turns, and the village eats.
      [bryn >= warm] bryn: Same time next famine?
      [dam.won.jailed] Nobody sends a loaf to the jail.
