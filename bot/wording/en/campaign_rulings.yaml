# A chat model's rulings on players' ideas.
quest:
  ruling:
    confirm: "{name}Nothing has happened yet. Press the button to go ahead."
    # These sentences are joined, and precede `confirm`.
    stakes: {check: "That needs a check of {values}. ", cost: "That would cost {values}. ", risk: "It risks {values}. "}
    risks: {health: an injury, gold: gold, item: an item, goodwill: ill will, prices: higher prices, fight: a fight}
    gold: "{gold} gold"
    refused: "{name} Nothing has changed."
    impossible: That cannot be done here.
    answered: "{name}"
    failed: I could not make a fair ruling on that, so nothing has happened. Try other words, or one of these.
    expired: That idea was someone else's, or its moment has passed. Type it again for a new ruling.
    narration: {won: You go through with it., lost: It does not go as you hoped.}
    won: "{name} tried something at {place}, and it worked."
    lost: "{name} tried something at {place}, and it did not work."
    # The effects may have been reduced, so `won` does not say that the attempt succeeded in full.
    attempted:
      won: "{name} made an attempt at {place} ({attempt}), and it had some effect."
      lost: "{name} made an attempt at {place} ({attempt}), and it did not work."
    # A new character whose name an absent character has.
    namesake: "{name} of {place}"
  cues:
    # A regular expression for speech that asks for something other than information.
    favour: '^(?:to|for)\b|\b(?:(?<!what )(?<!how )(?<!where )(?<!why )(?:can|could|would|will) you|(?:s?he|they)(?:[''’]d|[''’]ll| can| could| would| will)|(?:can|could|may) (?:I|we)|(?:I|we) (?:can|could|may)|please)\b(?! (?:please )?(?:tell|say|explain|remind|describe))|\b(?:job|work|errand|favour|favor|gold|coins?)\b'
    # A regular expression for a clause in which the player narrates an act: "I" and a present-tense action verb.
    own_act: '(?:^|[,.;!?*]\s*|\b(?:and|so|then) )(?:I|we) (?:\w+ly )?(?!(?:\w+ly|\w+[^e]ed|\w+n[''’]t|(?:do|did|ca|wo|ai|was|were|have|had|could|would|should)nt|am|are|was|were|have|had|did|do|can|could|should|would|might|will|must|never|just|still|also|all|kinda|think|thought|guess|know|knew|mean|meant|love|hate|like|agree|need|gotta|got|miss|forgot|wish|hope|swear|bet|feel|see|said|told|went|wonder|keep|vote|already|only|dunno|disagree|doubt|wanna|lost)\b)\w'
  # Regular expressions for claims in a chat model's text. {hero} matches "you" and the heroes' names.
  claims:
    you: '\byou'
    gain: '{hero}(?: \w+)?(?: \w+)? (?:finds?|gains?|gets?|receives?|earns?|wins?|pockets?|collects?|obtains?|acquires?|picks? up|takes?|grabs?|scoops?|steals?|loots?|discovers?|unearths?|now ha(?:ve|s)|comes? away with)\b|\b(?:gives?|hands?|pays?|toss(?:es)?|slips?|grants?|rewards?|awards?) {hero}\b|\b(?:in|into|to) your (?:hands?|palm|pack|bag|pockets?|purse|inventory)\b|\b(?:is|are) (?:now )?yours\b|\bricher\b'
    past_gain: '{hero}(?: \w+)? (?:found|gained|got|received|earned|won|pocketed|collected|obtained|acquired|picked up|took|stole|looted|was given|were given|was paid|were paid)\b|\b(?:gave|handed|paid|tossed|granted|rewarded) {hero}\b'
    offer: '(?:^|["“])\W*(?:(?:here|please|now)\W+)?(?:take|have) (?:this|these|my|an?|\d+|\w+ (?:gold|coins))\b|\bhere(?:[''’]s| is| are) (?:your|an?|some|\d+)\b|\bI(?:[''’]ll| will)? (?:give|pay|grant) you\b'
    payment: '{hero}(?: \w+)? (?:pays?|paid|spends?|spent|hands? over|handed over|counts? out|gives?|gave|loses?|lost)\b'
    stowing: '{hero}(?: \w+)? pocket(?:s|ed)?\b|\b(?:into|to) your (?:pack|bag|pockets?|inventory)\b'
    currency: '\b(?:gold(?! (?:light|thread|ring|hair|tooth))|coins?|coppers|money|(?:silver|copper) pieces?)\b'
    item: '\b(?:sword|blade|dagger|knife|axe|spear|bow|staff|wand|shield|helm(?:et)?|armou?r|cloak|ring|amulet|necklace|pendant|talisman|charm|potion|elixir|vial|scroll|gem(?:stone)?|jewel|pearl|diamond|ruby|key|map|purse|pouch|weapon|treasure|artefact|artifact|relic)(?=s?\b)'
    indefinite: '\b(?:an?|some|another)\b'
    negation: '\b(?:no|not|never|nothing|none|neither|nor|without|cannot|if|unless|tr(?:y|ies|ied) to)\b|n[''’]t\b'
