# The human game master.
groups:
  quest:
    gm:
      help: Run the campaign as its game master
      words: gm
      about: In the game's thread, type these as shown or after /quest. A name can be a mention, or a part of a name. Only the game master and admins can use them.
commands:
  quest:
    start: {gm: Be the game master}
    gm:
      help: {names: commands, help: Show every game master's command}
      narrate: {names: narration, help: Tell the story, text: What happens, example: gm narrate The fog lifts.}
      say: {help: Speak as any character, names: speak, character: Who speaks, text: What they say, example: "gm say Maren: Stay close."}
      roll: {names: dice, help: Call a roll, attribute: Which attribute, player: "Who rolls. By default, the best hero", difficulty: "1 to 30, or easy, normal or hard", example: gm roll Bob lantern 14}
      fight: {names: battle, help: Start a fight, foes: "Such as: 2 wisps and an eel", difficulty: How strong they are, example: gm fight 2 wisps and an eel hard}
      endfight: {help: End the fight as won or fled, names: end-fight, outcome: "By default, won", example: gm endfight won}
      give: {names: grant, help: "Give gold, gear, “treasure” or a keepsake", player: "A player, or party", what: "Such as: 10 gold", example: gm give Bob 10 gold}
      take: {names: remove, help: Take gold or an item, player: "A player, or party", what: "Such as: 10 gold", example: gm take Bob knife}
      damage: {help: "Hurt a hero, a companion, a foe or the party", names: hurt, player: "A name, or party", amount: "Points, or such as 25%", example: gm damage Bob 5}
      heal: {names: restore, help: "Heal a hero, a companion or the party", player: "A name, or party", amount: "Points, or such as 25%. By default, all", example: gm heal party 50%}
      feel: {names: disposition, help: "Change a character's approval, trust or fear", character: Whose, change: "Such as: +10 trust -5", player: "Towards whom. By default, the party", reason: What they say about it, example: "gm feel Maren Bob +10 trust +5: You kept your word."}
      remember: {names: plant, help: Plant a memory, character: In whom, text: What they remember, example: gm remember Maren The miller hid a key in the well.}
      rumour: {help: Start a rumour here, names: rumor, text: What people say, example: gm rumour The miller is in debt.}
      introduce: {help: Add a minor character here, names: npc, name: Their name, description: Who they are, example: "gm introduce Old Wick: A lamplighter with a cough."}
      quest: {names: sidequest, help: Open a side quest, name: Its name, goal: What the party must do, gold: What it pays, example: "gm quest 20 gold The Lost Cat: Find Wick's cat."}
      complete: {names: finish, help: Complete a side quest, quest: Which, example: gm complete lost cat}
      later: {names: consequence, help: "Set a consequence, for some days on or for a place", when: "A number of days, or a place", text: What happens then, example: gm later 2 days The miller comes for his key.}
      move: {names: teleport, help: Move the party, place: Where to, example: gm move the quay}
      prices: {names: price, help: Change this shop's prices, percent: "Such as: -20", player: "For whom. By default, the party", example: gm prices Bob -20%}
      settle: {names: bypass, help: Count one of the story's checks or fights as won, obstacle: Words from its button, example: gm settle force the door}
      memories: {names: memory, help: "Read what a character remembers, in private", character: Whose, search: Words to look for, example: gm memories Maren key}
      correct: {names: edit, help: Rewrite a memory, character: Whose, number: Its number in “memories”, text: What they remember instead, example: gm correct Maren 12 The key is in the mill.}
      forget: {names: delete, help: Delete a memory, character: Whose, number: Its number in “memories”, example: gm forget Maren 12}
      seat: {names: handover, help: "Hand the seat to someone, or take it as an admin", player: "To whom. By default, you", example: gm seat @Bob}
      leave: {names: resign, help: Give up the seat, example: gm leave}
      rest: {names: rest, help: Rest the party for a day, example: gm rest}
      recruit: {names: recruit, help: Add a companion, companion: Who, example: gm recruit Tace}
      dismiss: {names: dismiss, help: Remove a companion for good, companion: Who, example: gm dismiss Tace}
      chapter: {names: chapter, help: Begin a later chapter, chapter: "Its name or number, or next", example: gm chapter next}
      ending: {names: ending, help: End the campaign, ending: Which ending, example: gm ending NAME}
quest:
  gm:
    title: 🎭 Game master · {name}
    done:
      seat: "{name} is the game master. “gm help” lists their commands."
      leave: The game master's seat is empty, and the story goes on by its own rules.
      remember: "{name} has a new memory."
      rumour: A rumour starts to go about.
      later: Something is set in motion.
      correct: "{name} remembers something differently."
      forget: "{name} forgets something."
      move: The party moves on.
    forbidden: Only the game master, {name}, and admins can do that. An admin can take the seat with “gm seat”.
    vacant: This campaign has no game master. An admin can take the seat with “gm seat”.
    no_hero: You are the game master and have no hero. Type “gm help” for your commands, or “join” to play too.
    not_begun: The story has not begun. Press “Begin the story” first.
    usage: "Something is missing. Write it like this: {example}"
    unread: "I did not understand “{text}”, so nothing has happened. Write it like this: {example}"
    misspelled: "That is not quite a command, so nothing has happened. Write it like this: {example}"
    unknown_user: No player is called “{name}”. To hand the seat to someone outside the party, @mention them.
    unknown_name: There is no {kind} called “{name}”. Did you mean {nearest}?
    unknown_choice: "There is no {kind} called “{name}”. Did you mean {nearest}? The choices are: {names}."
    ambiguous: "“{name}” could be any of these: {names}. Say more of the name."
    no_memory: "{name} has no memory #{number}. “gm memories {name}” shows the numbers."
    lacks_gold: "{name} has only {gold} gold."
    too_many_foes: A fight has at most {limit} foes.
    at_camp: Nobody lives at camp. Move the party first.
    kind: {player: player, recipient: player, member: party member, target: party member or foe, companion: companion in the party, recruit: companion to recruit, chapter: later chapter, ending: ending, character: character, axis: attribute, monster: monster, gear: gear, item: item of theirs, place: place in this chapter, quest: open side quest, obstacle: check or fight here}
    none:
      player: That needs a player, and nobody is in the party.
      character: This world has no characters. Add one with “gm introduce”.
      companion: The party has no companion.
      recruit: No companion is left to recruit.
      chapter: This is the last chapter.
      item: They carry nothing.
      quest: No side quest is open.
      obstacle: The story has no check or fight here.
    default_reason: I see things differently now.
    the_party: the party
    feel_memory: "{name} came to see {other} differently."
    later_memory: Something was set in motion at {place}.
    memories:
      title: 🧠 What {name} remembers
      line: "#{number} · day {day} · {text}"
      empty: Nothing found.
      footer: gm correct {name} NUMBER TEXT · gm forget {name} NUMBER
      more: More
      offer: What {name} remembers is for the game master alone.
      read: Read in private
    # Words in a command's arguments.
    words:
      party: party|the party|everyone|everybody|all
      me: me
      next: next
      preposition: to|from
      by: by|for
      gold: gold|gold pieces|gold coins|coins|coin|gp|g
      treasure: treasure|loot|item|random item
      article: a|an|one
      counter: x|×
      and: and|&|+
      difficulty: dc|difficulty|vs|against
      small: easy
      medium: normal|medium
      large: hard
      won: won|win
      fled: fled|flee
      percent: "%|percent"
      points: hp|health|points|damage
      days: days|day
      approval: approval
      trust: trust
      fear: fear
