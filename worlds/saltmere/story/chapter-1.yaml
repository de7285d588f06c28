quests:
  thirteen:
    name: The Bell That Rang Thirteen
    kind: main
    giver: corrin
    gold: 20
    steps:
      - {text: Take the glass to the harbourmistress on Bell Quay., at: quay, until: thirteen.won}
      - {text: Have Factor Sele read the glass at the market., at: market, until: appraisal}
      - {text: Find the guide called Quill on the causeway., at: causeway, until: pip}
      - {text: Get the abbey key from the wreckers., at: hulk, until: boarding.won}
      - {text: Ask Granny Withy how to raise Mother Eel., at: stilts, until: lure}
      - {text: Cut the key out of Mother Eel., at: eel_pool, until: eel.won}
      - {text: "When you are ready, take the drowned road from the Eel Pool.", at: eel_pool, until: drowned_road}
  two_mugs:
    name: Out at the Nets
    giver: tam
    if: tam_waits
    locked: Old Tam has set out two mugs on the shingle.
    fails: chapter evening
    steps:
      - {text: Look for Linnet's name at the Glass Market., at: market, until: linnet_found}
      - {text: Decide what to tell Old Tam., at: shingle, until: linnet}
  riddle:
    name: The Landlady's Riddle
    giver: dorcas
    if: appraisal
    locked: Dorcas is saving something for guests who have been to the market.
    fails: bride.lost or chapter evening
    steps:
      - {text: Dorcas has a riddle for guests at the inn., at: inn, until: bride.won}

scenes:
  waking:
    at: shingle
    text: |
      A broad grey woman is holding out a piece of salt-glass in a pair of tongs. It is snapped across, like half a biscuit.
      maren: Maren Holt. I keep the dyke. This washed up against it, and it's been saying your names all night.
      You take it. It is your own voice, hoarse with crying: “We have to go back down. We promised. Whatever you do, don't let it ring thir—”
      maren: That's all there is. Go back down where?
    options:
      honest:
        label: “I don't remember any of it.”
        means: >-
          tell the truth, admit we forgot, no idea, I don't know, no memory, it's all blank, I can't recall, not a clue,
          shrug, I have forgotten everything, my memory is gone, the whole year is missing, I wish I knew, beats me,
          shake my head, be honest with Maren, I'm as lost as you are, never heard those words before,
          I don't remember saying that, it rings no bells, I have amnesia, I couldn't tell you where,
          confess that I am baffled, my mind is empty
        text: |
          maren: No. Well, there's a lot of that about.
        memory: We heard our own voice in the glass, and admitted that we remembered nothing.
        feel:
          maren: +3 trust +5 | Said so straight out. That's something.
      promise:
        label: “If we promised, we're going.”
        means: >-
          keep the promise, we will go back, keep our word, a promise is a promise, I gave my word, honour it,
          then we go, we must go back down, I keep my promises, stand by our oath, swear to see it through,
          vow to return, my word is my bond, someone is counting on us, wherever it is we're going,
          finish what we started, we owe it to them, make good on the pledge, I never break a vow,
          trust the voice in the glass, somebody is waiting down there, we have to return, count me in,
          I meant what I swore
        text: |
          maren: Without knowing who to, or what?
          She looks at you for some time, the way she might look at a wall that had held when it had no right to.
        memory: We heard our own voice in the glass, and swore to keep a promise that we could not remember.
        feel:
          maren: +6 | A promise is a promise. Even one you've lost.
      price:
        label: “What would it sell for?”
        means: >-
          ask what it is worth, sell the glass, how much money, is it valuable, what price, how much gold,
          what's this thing worth, would anyone buy it, find a buyer for the shard, could it fetch a few coins,
          pawn the glass, make some money off it, ask about its value, who pays for salt-glass, flog it at the market,
          is there profit in it, trade it for cash, what would a dealer give me, I only care about the coin,
          weigh it up for sale, let's cash it in, name a price for it, what's the going rate, could it make us rich
        text: |
          maren: About the price of a smack in the mouth.
        memory: We heard our own voice in the glass, and asked what it would sell for.
        feel:
          maren: -4 | Your own tears, and you wanted them weighed.
    then: maren_joins
  maren_joins:
    text: |
      maren: The harbourmistress will want to hear it. I'm coming. Don't ask me why. When that thing spoke, I had my boots on before I knew I'd stood up.
    joins: maren

  tam_waits:
    at: shingle
    if: maren_joins
    unaware: tam
    label: Sit with Old Tam
    means: >-
      sit down beside the old man, ask about the second mug, ask Tam who he is waiting for, have tea, join him,
      keep him company, who is the other mug for, take a seat, sit on the crate with Tam, share a mug of tea,
      who are you waiting for, mind if I sit here, why two mugs, whose tea is going cold,
      watch the sea with the old man, ask why he is watching the water
    text: |
      He shifts along the crate. One mug is for him. The other is going cold.
      tam: Linnet's. She's just out at the nets. Forty-four years, and she's never once been in before her tea's stewed.
      He beams at the empty sea. Maren draws you a little way off.
      maren: Drowned, six winters back. He found her himself. The next tide took that day off him, and he's been happy ever since. It'll be on a stall somewhere, that day. They all end up there.
    memory: We sat with Old Tam, who is waiting for a wife six years drowned.
  linnet_found:
    at: market
    if: tam_waits
    label: Look for Tam's lost day
    means: >-
      look for Linnet's name, search the stalls for Linnet, find Tam's memory, find the echo of his wife,
      browse the stalls for the old man's memory, dig through the bins for Linnet, hunt for the day Linnet drowned,
      track down Tam's glass, ask the stallholders about Linnet, any glass labelled Linnet,
      rummage for the old man's lost day, buy back Tam's memory, find the day his wife died, check the penny bins,
      do you have an echo of Linnet, where is Tam's missing day
    text: |
      It is in a bin marked SAD, MIXED, for a penny. You hold it for only a moment. There is the weight of her, and the wet wool. There is also what he said to her, all the way up the beach, which is the finest thing that you ever heard one person say to another.
      It exists nowhere else.
    memory: We found the day that Linnet drowned, in a penny bin at the market.
    because: tam_waits
  linnet:
    at: shingle
    if: linnet_found
    unaware: tam
    label: Go to Tam with the glass
    means: >-
      bring Tam his memory, show Tam the glass, decide about Tam, hold out the glass we found, give Tam the echo,
      tell Tam about Linnet, break the news, return to Tam with his lost day, take the shard to the old man,
      we found something of yours Tam, talk to Tam about his wife, approach Tam with Linnet's glass,
      Tam we have news of Linnet, deliver the memory to Tam, face Tam with what we found, settle the matter of Linnet
    text: |
      tam: You've just missed her, I expect. What's that you've got?
      tace: It is his. That is the whole of the question. It is his wife and his grief.
      quill: He's the one happy man on this coast, Sister. Must we cure him?
    question: Does Tam get back the day that Linnet drowned?
    options:
      told:
        label: Give it back to him
        means: >-
          tell him the truth, hand Tam the glass, return the memory, tell him she is dead, he has a right to know,
          let him grieve, don't lie to him, Linnet drowned six years ago, she isn't coming back Tam, your wife is dead,
          this belongs to you Tam, press the glass into his hands, restore his lost day, let him remember her,
          he deserves the truth, it is his grief, break it to him gently, let him mourn his wife, end his waiting,
          I'm so sorry about Linnet, give him the shard, show him what happened, don't keep it from him,
          don't leave him waiting
        text: |
          He holds it in both hands. You watch six years arrive.
          tam: Oh, my girl. And I've been sat here.
          After a long time he pours the second mug out on the stones, carefully, as if it might hurt them.
        memory: We gave Old Tam back the day that his wife drowned.
        because: linnet_found
        feel:
          tace: +10 | It was dreadful, and it was his. Thank you.
          quill: -8 | He had tea and a view, and you gave him a corpse.
          nine: +8 | That day was lonely without him.
        later:
          stone:
            due: watch
            at: abbey_gate
            if: gate.won
            text: |
              Someone has followed you along the drowned road, pushing a barrow. It is Old Tam, ten years older than last week.
              tam: I've cut her a stone, and I wanted it on holy ground. I don't thank you. I can't, yet. But I'd forgot how she laughed, too, you see. It was all on the one string.
              He leaves you what he had been keeping for her birthday.
            memory: Tam came to bury Linnet at the abbey, and he remembered her laugh.
            reward: help
            feel:
              quill: +5 | Her laugh was on the same string. I never thought of that.
      spared:
        label: Let him go on waiting
        unaware: tam
        means: >-
          keep it from him, say nothing, lie to Tam, throw the glass in the sea, leave him happy, let him be,
          it is kinder, pocket the glass, don't tell him, it's only a pretty bit of glass,
          she'll be in from the nets soon, hide the shard behind my back, spare him the grief, ignorance is bliss,
          leave him his tea, let him keep hoping, the truth would destroy him, tell a white lie, oh it's nothing Tam,
          let him believe she is alive, put the glass away, leave the old man in peace, don't give it back,
          don't break his heart
        text: |
          You say that it is only a pretty bit of glass. He agrees that it is, and tells you to mind the tide.
        memory: We let Old Tam go on waiting for his drowned wife.
        because: linnet_found
        feel:
          quill: +10 | Kindest lie I've seen in years, and I'm in the trade.
          tace: -8 | We have his wife in our pocket, and we wished him good day.
          maren: +3 | He's harming nobody. Leave him his tea.
        later:
          rowed:
            due: evening
            at: lit_street
            text: |
              A rowing boat lies on the cobbles, where it has fallen through the roof of the sea. There are two mugs in the bottom.
              Old Tam is going from door to door, quite transparent. She was so late, he explains, that he thought he had better go and look.
            memory: Tam rowed out to look for Linnet, and drowned.
            feel:
              tace: -4 | He would have known not to look.
              quill: fear +10 | I called it kind. I did say that, didn't I?

  thirteen:
    at: quay
    text: |
      You are halfway along the quay when the tide-bell begins to swing, with nobody near it. All round you people stop their ears and mutter their own names. A young nun stands under it with a notebook, counting aloud.
      tace: Eleven. Twelve. That is all, you may—
      It rings again.
      Out on the nearest boat, the crew straighten up. Their faces have gone as smooth as plates. They step ashore with their gaffs, and begin hauling in whatever is nearest, and what is nearest is a child.
      maren: Behind me or beside me. Pick.
    memory: The tide-bell rang thirteen, and a boat's crew went hollow before our eyes.
    rumour: The tide-bell on Bell Quay rang thirteen, and a whole boat's crew went hollow.
    reach: chapter
    fight: {monsters: hollow_fisher, difficulty: 0.7}
    won:
      cast: corrin
      text: |
        [not averted thirteen] They sit down on the stones, hands still working. The child's mother reads their ribbons and goes to tell their wives.
        [averted thirteen] The child is out of their reach. They sit down on the stones, hands still working, and her mother reads their ribbons and goes to tell their wives.
        corrin: Third crew this month. It's only answering, you know. It's the Great Bell that rings, down in drowned Aumery, and that has been getting worse for exactly a year.
        She listens to your glass, then leafs back through a notebook, and stops.
        corrin: A year ago I lent a boat to some fools who meant to go down there. I seem to have written your names.
        tace: Then they know the way, and have merely forgotten it. I am Sister Tace, of Saint Orrin's. I am all of Saint Orrin's. I shall get my other shoes.
      memory: Corrin's notebook says that we went down to the Great Bell a year ago.
      averted: {}
      joins: tace
      then: tide_bell
  tide_bell:
    text: |
      corrin: Before you go. I could have that bell down tonight, and the town would hear no more thirteens. But I have nine boats out on the far banks, and it's fog season, and that bell is how they find the harbour. I've changed my mind so often that I've run out of page.
      maren: Those crews went out trusting there'd be a bell.
      tace: There are two thousand people here and forty there. I do not like the sum. I only say that it is the sum.
    question: What becomes of the tide-bell?
    options:
      silenced:
        label: Take it down, and spare the town
        means: >-
          silence the bell, cut the bell down, remove the bell, stop it ringing, protect the town, pull it down,
          save the many, the town comes first, two thousand people, get rid of the bell, lower it,
          take the bell down tonight, unhook it from the gallows, dismantle the bell, no more thirteens,
          stop people going hollow, two thousand outweighs forty, the greater good, keep the townsfolk safe,
          the bell is too dangerous, the boats must take their chances, sacrifice the boats, muffle it for good,
          Tace's sum is right, don't let it ring again, don't leave it hanging
        text: |
          It takes twelve men and a horse. That night, for the first time in a year, the town sleeps with its ears unstopped. The fog comes in at about four.
        memory: We had the tide-bell taken down, with nine boats still at sea.
        rumour: The harbourmistress has had the tide-bell taken down, on the word of some strangers, with nine boats still at sea.
        feel:
          tace: +8 | It was the right sum. I wish that it felt like one.
          maren: -8 | Forty people were promised a bell.
        later:
          boats:
            due: watch
            at: pithead
            text: |
              There are new hands at the winding wheel, women in fishers' jerseys. Six of the nine boats came home. These are the widows of the other three, working off the price of them.
              One knows who you are. She says that her children still know her face, and she supposes that is your doing too. She cannot decide whether to spit.
            memory: Three boats never found the harbour, but nobody else in town went hollow.
            feel:
              maren: -3 | Three boats. I knew every one.
      kept:
        label: Leave it up, for the boats
        means: >-
          keep the bell, let it ring, leave the bell hanging, bring the boats home, save the sailors, the bell stays,
          the fishermen need it, guide them home, don't abandon the crews, don't take it down, don't silence it,
          save the boats, they need it in the fog, those crews trusted us, let them find the harbour,
          forty lives are still at sea, wait until the fleet is back, leave the bell alone, the town can plug its ears,
          the town must take the risk, the sailors would be lost without it, keep faith with the crews,
          keep it ringing for the fishers, don't strand the boats, don't touch the bell
        text: |
          Corrin nods, and orders candle wax handed out at every door. There is not quite enough.
        memory: We left the tide-bell hanging, to bring nine boats home.
        rumour: The tide-bell is to stay up for the boats' sake, and there is not enough candle wax to go round.
        feel:
          maren: +10 | You don't take the ladder away while there's folk down the well.
          tace: -5 | It will ring again. I shall count who it takes.
        later:
          hollowed:
            due: watch
            at: pithead
            text: |
              A carter has brought a parcel from town. All nine boats came home, says the note, and the crews have clubbed together for this.
              Under that, in another hand: the bell rang thirteen twice more, and took most of Cable Street. Corrin has had to be shown what her notebooks are for.
            memory: All nine boats came home, but the bell hollowed most of Cable Street.
            reward: help
            from: Lanternhythe

  appraisal:
    at: market
    if: tide_bell
    label: Show Factor Sele your glass
    means: >-
      have the glass read, get the shard appraised, ask Sele about the glass, hand the Factor our echo,
      examine our shard, what is this glass, take a look at this, read the glass, put the shard on Sele's counter,
      what can you tell us about this shard, let the Factor inspect it, get an expert opinion on the glass,
      can you identify this echo, pass Sele the broken glass, ask for an appraisal, have the merchant look at our shard,
      where did this glass come from
    text: |
      She turns it under a lens without letting it touch her skin.
      sele: This was not taken. It was given up, and that leaves a cleaner edge. Whatever you did down there, you asked to be rid of it.
      sele: The way to Aumery is through the abbey, and the abbey is locked. You had the key. I know, because the wreckers who robbed you on your way home offered it to me. Ask on the causeway for a man called Quill. And should you reach the Bell, do come to me before you do anything noble. The Company would pay a great deal for a say in who forgets what.
    memory: Factor Sele told us that we gave up our lost year on purpose.
    because: thirteen.won

  bride:
    at: inn
    if: thirteen.won
    label: Hear Dorcas's riddle
    means: >-
      ask about the riddle, try the puzzle, take the challenge, solve the mystery, tell me your riddle Dorcas,
      I hear you have a riddle, play the landlady's guessing game, let's hear the brain teaser, have a go at the riddle,
      play for the prize, ask the innkeeper for her puzzle, I'm good at riddles, riddle me, play the yes or no game,
      guess the landlady's story, accept Dorcas's challenge
    text: |
      dorcas: It's a true one, duck, and there's a prize. Ask me anything that I can answer with yes or no.
    mystery: eleven-proposals
    won:
      text: |
        A big shy man comes in with the coal, sees Dorcas, and walks into the door frame.
        dorcas: That's Wil. He's working up to it. I give him till Thursday.
        dorcas: People tell me it's a tragedy. But I've been chosen eleven times, by a man with no reason to. Who else can say that?
      memory: We solved Dorcas's riddle. Her husband forgets her, and falls in love with her again.
      reward: help
      feel:
        maren: +5 | Eleven times. That's good building.
        tace: +5 | You asked in a very orderly way.
        quill: +6 | There, you see? It isn't all loss.
        dorcas: +20 trust +15 | Not many get it, duck.
    lost:
      text: |
        dorcas: Never mind, duck. He never guesses either.

  pip:
    at: causeway
    text: |
      A boy of ten is locked in the lower collar, with the tide round his knees. A placard says THIEF OF ECHOES, ONE TIDE. It will not drown him. It will only wash him until he is nobody who would steal.
      A man in a beautiful coat is kneeling in the water, doing something to the lock. He stops when he sees you.
      quill: Admiring the workmanship. Osric Quill, guide. This is Pip. He took one piece of glass from the Company, and it was his own mother singing.
      maren: If that collar's found empty, the Company docks the whole street. That's the law. It's a foul one.
    question: What do you do about Pip?
    options:
      freed:
        label: Break the lock
        means: >-
          free the boy, set Pip loose, rescue him, smash the collar, pick the lock, let him go, get him out,
          save the kid, cut him loose, help Quill, force it open, don't leave him, prise the collar open,
          bash the padlock with a rock, wrench the lock off, bust the lad out, release the child, unlock the collar,
          help him escape, to hell with the law, hold still Pip and I'll get you out, finish the lock for Quill,
          pull him out of the water, run for it lad, don't let the tide take him, don't pay the Company
        text: |
          The lock comes away. Pip is off across the mud like a hare, and does not stop to thank anyone.
        memory: We broke Pip out of the tide-post, and left his street to pay for it.
        rumour: Somebody broke the boy Pip out of the tide-post, and the Company is docking his whole street.
        feel:
          quill: +12 trust +10 | Crime, at first sight! I knew that I'd like you.
          maren: -4 | Thirty households will go short for that.
          tace: -3 | We did not even leave a note to say who did it.
        later:
          powder:
            due: watch
            at: galleries
            text: |
              A small white figure drops from a pit prop. Pip is a powder boy now, under another name.
              “Company men went down ahead of you, with dogs,” he says. “I've wetted their powder. And I nicked you this. We're square.”
            memory: Pip, whom we freed, warned us in the mine and stole us a gift.
            reward: help
            from: Pip
      paid:
        label: Pay his fine of 30 gold
        means: >-
          pay the fine, buy his freedom, pay for the boy, use our money, cover the cost, thirty gold, settle his debt,
          coin, do it legally, I'll pay what he owes, fetch the bailiff and pay, bail the boy out, hand over 30 gold,
          open my purse, the fine is on me, buy him out lawfully, pay off the Company, how much for his release,
          spend our gold on Pip, pay so the street isn't docked, count out thirty coins, ransom the lad, foot the bill,
          compensate the Company, settle it with the bailiff
        if: gold >= 30
        locked: With 30 gold you could pay his fine.
        gold: -30
        text: |
          The bailiff is fetched from his dinner, and writes a receipt. Pip goes free. The glass goes back to the Company, with his mother still singing in it.
        memory: We paid Pip's fine, and the Company kept his mother's song.
        rumour: Some strangers paid thirty gold to get the boy Pip out of the tide-post, and he no kin of theirs.
        feel:
          maren: +9 | Cost you and nobody else. That's how it's done.
          tace: +4 | There is a receipt. I do love a receipt.
          quill: +2 | You've only encouraged them. Still, he's dry.
        later:
          song:
            due: watch
            at: pithead
            text: |
              Pip is here, sorting glass for a penny a day. He holds every piece to his ear before he drops it in the tub. He has done six thousand so far.
              He has saved you something from the spoil heap, and will not take no for an answer.
            memory: Pip went down the mine, to listen for his mother in the glass.
            gives: abbey_cordial
      left:
        label: Leave him to the tide
        means: >-
          walk away, do nothing, obey the law, not our business, leave the boy, not our problem, keep walking,
          he is a thief, let the sentence stand, stay out of it, don't free him, the law is the law,
          let the tide have him, he must serve his punishment, turn my back on the boy, ignore the child,
          he shouldn't have stolen, leave him in the collar, sorry kid you're on your own, let the sea wash him,
          rules are rules, abandon Pip, he brought it on himself, don't interfere, don't get involved,
          don't help the thief
        text: |
          Quill stays until the water reaches his own chin, and then he swims. Behind you the boy is singing something, over and over, so as to keep it. Then he is only humming.
        memory: We left Pip in the tide-post, and the sea washed him clean.
        rumour: The boy Pip served his tide in the post, and some travellers walked past and let him.
        feel:
          quill: -18 trust -10 | I'll guide you, since I'm paid. Don't talk to me.
          maren: -8 | I said it was the law. I didn't say to keep it.
          tace: -6 | He got as far as the second verse.
        later:
          blank:
            due: watch
            at: pithead
            text: |
              A boy is turning the ore sieve, round and round, with a face like a clean plate. The Company finds them very steady workers. His ribbon says PIP, but nobody uses it.
            memory: We found Pip at the mine, hollow, turning a sieve.
            feel:
              quill: -10 | Go on. Say hello to him.
              maren: -5 | We did that.
    then: quill_joins
  quill_joins:
    text: |
      quill: The abbey key? Captain Jory has it, at the hulk. I used to be in her line of work, so I know which planks are trapped. Do walk where I walk. And ignore the lights.
      The lights have already noticed you. One of them is calling you by a name that you had when you were four.
    joins: quill
    fight: {monsters: "marsh_wisp, mire_crab", difficulty: 0.9}

  wreckers:
    at: hulk
    label: Call out Captain Jory
    means: >-
      confront the wreckers, demand the key, board the hulk, challenge the captain, attack the wreckers, shout for Jory,
      hail the ship, come out, get the key back, approach the wreckers, Jory show yourself, ahoy the hulk,
      we've come for the abbey key, yell up at the wreckers, bang on the hull, ask to see the captain, parley with Jory,
      hand over the key you stole
    text: |
      A woman with a tarred pigtail leans over the rail, and her crew lean with her.
      “Well, look who's back. Last time you were crying so hard that you handed us your boots.”
    options:
      bluff:
        label: Say that the militia is behind you
        means: >-
          bluff, lie, trick them, scare them, persuade them to surrender, soldiers are coming, you are surrounded,
          reinforcements, talk our way in, pretend, the militia is right behind us, we brought the town guard,
          fifty armed men are in the reeds, claim we have backup, surrender or the soldiers attack,
          the watch is on its way, throw down your weapons, fake an army, signal to imaginary troops,
          intimidate the crew, con them into giving up, you are outnumbered, threaten them with the law, deceive Jory,
          give up while you can
        check: {axis: toll, difficulty: 12}
        won:
          text: |
            [not averted wreckers.bluff] Half of them go over the far side. The rest, unluckily, can count.
            [averted wreckers.bluff] Half of them go over the far side, and one leaves his coat. The rest, unluckily, stay.
          gives: wreckers_coat
          averted: {}
      sneak:
        label: Slip in through the bilge
        means: >-
          sneak aboard, creep in, go round the back, stealth, quietly, from underneath, unseen, through the hull,
          the back way, crawl through the bilge, find a hole in the hull, climb in below decks, swim under the ship,
          infiltrate the hulk, take them by surprise, keep low and out of sight, squeeze through a hatch,
          circle round to the stern, come up behind them, steal aboard silently, wriggle in between her ribs,
          slip past the lookouts, get in unnoticed, don't let them see us
        check: {axis: current, difficulty: 12}
        won:
          text: |
            [not averted wreckers.sneak] You come up through the armoury, and help yourselves on the way.
            [averted wreckers.sneak] Nobody is minding the armoury, and you help yourselves on the way.
          gives: wreckers_hook
          averted: {}
      charge:
        label: Go straight up the plank
        means: >-
          charge, attack, fight them, rush them, head on, storm the ship, front door, gangplank, weapons out,
          direct approach, run up the gangplank, march up the ramp, draw my sword and board, frontal assault,
          barge aboard, go in swinging, take the deck by force, enough talk let's fight, get them, cut our way to Jory,
          kill the wreckers, stride aboard in plain view, leap onto the deck, smash some heads, don't bother sneaking
        text: |
          maren: Good. I hate waiting.
        memory: We went straight up the wreckers' plank.
        feel:
          maren: +3 | Front door. No fuss.
    then: boarding
  boarding:
    fight: {monsters: wrecker, difficulty: 1.05}
    won:
      text: |
        [not averted boarding] Jory sits against the mast, holding her ribs.
        [averted boarding] Jory looks round for her crew, and finds that the ship is yours. She sits down against the mast.
        “Key's gone. It wouldn't stop sobbing, so I threw it to Mother Eel. Here's something for nothing, though. When you rowed out last year there was one more of you. A girl, steering. She wasn't in the boat when you came back.”
        Maren has dropped her maul. She looks at her hand as if it belonged to someone else.
        tace: This crew has sunk fourteen ships. There are families who still do not know where.
        quill: And the town will hang them for it, down to the cook. I've eaten that cook's dumplings.
      memory: Jory told us that a girl steered our boat last year, and did not come back.
      averted: {}
      then: jory
  jory:
    question: What becomes of the wreckers?
    options:
      tried:
        label: Hand them over for trial
        means: >-
          turn them in, arrest them, take them to the law, hang them, justice, face a judge, court, tie them up,
          bring them to town, the gallows, answer for their crimes, don't let them go, you're under arrest Jory,
          let the court decide, march them to the magistrate, deliver them to the authorities, lock them up,
          clap them in irons, take them prisoner, they must pay for fourteen ships, the families deserve answers,
          let them swing, hand them to the harbourmistress, throw them in jail, don't show them mercy
        gold: 15
        text: |
          Jory gives the court all fourteen names and bearings, in a clear voice. They hang her on the Friday. They let the cook off.
        memory: We handed the wreckers over, and Jory was hanged.
        rumour: Captain Jory's wreckers were brought in by a band of travellers, and Jory has been hanged.
        feel:
          tace: +9 | Fourteen families know where to throw their flowers.
          maren: +6 | No more false lights. That's worth a bad Friday.
          quill: -10 | She taught me to swim, you know. By throwing me, but still.
        later:
          crew:
            due: evening
            at: lit_street
            if: windows.won
            text: |
              The sea takes the hanged too, when they are buried below the tideline. Jory is leaning on a lamp post with her head on one side, and she has found friends.
              “No hard feelings,” she says. “I haven't any feelings at all.”
            memory: Hanged Jory was waiting for us in Aumery.
            fight: {monsters: undertow_choir, difficulty: 0.8}
      loosed:
        label: Smash their lamp and let them run
        means: >-
          let them go, spare them, show mercy, release them, break the false light, set them free, destroy the lantern,
          get out of here, a second chance, nobody hangs, don't hang them, smash the lamp,
          put out the false light for good, run and never come back, your wrecking days are over,
          let them off with a warning, kick the lantern overboard, turn the crew loose, let Jory escape, spare the cook,
          banish them from the marsh, clear off before I change my mind, let them live, don't turn them in
        text: |
          Jory looks at the broken lamp, and then at you. “That's a debt,” she says, with disgust, and limps off into the reeds.
        memory: We smashed the wreckers' lamp and let them run.
        rumour: The wreckers' false light has gone dark, and Captain Jory's crew have run for it.
        feel:
          quill: +12 | Nobody ever let me off. I'd wondered what it looked like.
          tace: -8 | Fourteen ships, and nobody is to be told anything.
          maren: -3 | Lamps are cheap. They'll buy another.
        later:
          rope:
            due: evening
            at: sea_stair
            if: descent.won
            text: |
              A weighted line comes down through the roof of the sea, with a crate on the end. Far above is the shadow of a boat, showing an honest light.
              The note says: DEBT PAID. HATE THIS. J.
            memory: Jory paid her debt, and lowered us supplies through the sea.
            gives: bottled_summer
            reward: treasure
      partners:
        label: Take a cut, and leave them the lamp
        means: >-
          take a bribe, make a deal, take their money, go into business, extort them, a share of the profits,
          a percentage, look the other way, keep their light, pay us, partners, hush money, cut us in,
          we want half the takings, buy our silence, what's it worth to you Jory, keep wrecking and pay us,
          accept a payoff, turn a blind eye for gold, leave the lamp burning, split the loot with us, join the racket,
          blackmail Jory, protection money, shake hands on a share, don't smash the lamp
        gold: 60
        text: |
          The money is damp, and some of it is foreign. That night, from the marsh, you can see two harbour lights.
        memory: We took the wreckers' money, and left their false light burning.
        rumour: Some travellers went aboard the wreckers' hulk and came off richer, and the false light is still burning.
        feel:
          quill: +4 | Sound business. I'd thought I would enjoy it more.
          maren: -18 trust -15 | There'll be a ship on that bar by Sunday.
          tace: -14 | I have written down the amount.
        later:
          ship:
            due: evening
            at: sea_stair
            text: |
              A ship lies across the Sea Stair, new-sunk, with her lamps still swinging. She is the Good Intent, with twenty-six aboard. She was steering for the harbour light.
            memory: The Good Intent was wrecked on the light that we left burning.
            feel:
              maren: -12 | Twenty-six. What did that come to, each?
              nine: -12 | They are still arriving. We can hear them.
              quill: -5 | I said that it was sound business. Hit me, would you?

  lure:
    at: stilts
    if: boarding.won
    label: Ask Granny Withy about the eel
    means: >-
      ask how to raise Mother Eel, ask the old woman for help, ask about the key, how do we lure the eel,
      what do you know about Mother Eel, how do we catch Mother Eel, the eel swallowed our key,
      what bait does the eel take, how do we get the key from the eel, ask Granny how to summon the beast,
      get Withy's advice on the eel, what draws her to the surface, tell Granny that Jory threw the key in,
      how do we bring her up, consult Withy about the monster in the pool, Granny we need to find the eel
    text: |
      withy: You asked me the way last year, and I told you not to go, and you had two helpings. The Bell doesn't take from me. Never mind why.
      maren: There was a girl with them. Who was she?
      The old woman looks at Maren for a long moment, almost gently.
      withy: I told you twice, Maren Holt. It slid off you both times, and you screamed for a day. I'll not do it again. You'll have to go and get it.
      withy: As for the eel, she likes weddings. Stand by the pool and make a vow, and mean it. Sleep here first. You look like bait.
    memory: Granny Withy knows who the girl was, and will not tell Maren again.
    because: boarding.won
    gives: eel_broth

  eel:
    at: eel_pool
    label: Make a vow at the water's edge
    means: >-
      swear an oath, call Mother Eel, summon the eel, lure her out, raise the eel, promise,
      I vow that we will go back down, I solemnly swear, speak a wedding vow, kneel by the pool and swear,
      pledge myself to the water, say my vows, make a promise and mean it, bait the eel with a vow,
      draw the eel to the surface, fight Mother Eel, cut the key out of the eel
    text: |
      You say the only vow that you have: we will go back down.
      The dancing stops. The whole pool lifts, and slides off a back as wide as a street. She is lit from inside like a paper lantern, and through her skin you can see sixty years of brides.
    fight: {monsters: mother_eel, difficulty: 1.35}
    won:
      text: |
        [not averted eel] She comes apart in a long sigh of fiddles. The key is there, green and cold. So is a cartload of salt-glass: every wedding day that the coast has lost, the finest hoard that anyone has ever seen.
        [averted eel] She heaves, brings up sixty years of dinners in a long sigh of fiddles, and makes for the open sea. The key is there, green and cold. So is a cartload of salt-glass: every wedding day that the coast has lost, the finest hoard that anyone has ever seen.
        A Company clerk has been watching from a punt. He coughs, and holds up a contract with the ink already dry.
        quill: I only mention that we're going somewhere lethal, and that armour costs money.
        tace: Some of these people have married again. It will be extremely awkward. They should have them anyway.
      memory: We killed Mother Eel, and took the abbey key from her belly.
      rumour: Mother Eel is dead. Some travellers cut her open at the Eel Pool, and she gets longer with every telling.
      averted:
        memory: We got the abbey key out of Mother Eel, and she left for the open sea.
        rumour: Mother Eel has left the Eel Pool. Some travellers saw her off, and she gets longer with every telling.
      then: hoard
  hoard:
    question: What becomes of sixty years of wedding days?
    options:
      returned:
        label: Cart them home to their owners
        means: >-
          give them back, return the memories, take them to the town, hand them out, they belong to the couples,
          don't sell them, refuse the contract, give the weddings back, return them to their rightful owners,
          load the cart for town, deliver them door to door, they aren't ours to sell,
          people deserve their wedding days, tear up the contract, send the clerk away, no deal, these are not for sale,
          reunite the brides with their memories, share them out among the townsfolk, find who each one belongs to,
          carry the glass home, restore the lost weddings, turn down the Company's offer, don't sign
        text: |
          It takes all day, door to door. There is a great deal of weeping, two fist fights and one elopement, by a couple in their eighties who turn out to be married already.
        memory: We carried sixty years of wedding days home to their owners.
        rumour: Strangers have been going from door to door, giving people back their wedding days, and asking nothing for it.
        feel:
          tace: +10 | Three hundred and six returned. I have never been so happy, or so hit.
          maren: +7 | Good day's work, that.
          quill: -5 | I carried a fortune up forty staircases and left it there.
        later:
          thanks:
            due: watch
            at: sluice
            text: |
              There are people waiting at the sluice, in their good clothes: thirty or forty old couples from the town, with ropes and sandwiches. They heard that you might need something pulled.
            memory: The couples whose weddings we returned came to help us at the sluice.
      sold:
        label: Sign, and sell them to the Company
        means: >-
          sell the hoard, take the contract, take the money, deal with the clerk, we need the gold, sign it, cash in,
          where do I sign, put my name on the contract, take the clerk's pen, accept the Company's offer,
          sell the wedding days, armour costs money, you have a deal, sell the lot, let the Company have them,
          shake the clerk's hand, we could use the coin, make a fortune, trade the glass for gold,
          pay up and they're yours, flog the memories, finders keepers, don't give them back
        gold: 90
        text: |
          The clerk counts out more gold than you have ever seen. By spring, rich people inland will be having your neighbours' weddings after dinner.
          Clause nine gives the Company first refusal on any bell that you may come across.
        memory: We sold the town's wedding days, and signed the Company's contract.
        rumour: The Company has sixty years of wedding days for sale, and it was travellers who brought them in.
        feel:
          quill: +10 | At last, colleagues with a head for figures.
          tace: -12 | They were not ours. There is no second sentence.
          maren: -7 | Mine might have been in there. I'd not know.
        later:
          clause:
            due: evening
            at: night_fair
            text: |
              A Company clerk is waiting among the ghosts, with wax in his ears. He has brought a present from Factor Sele, and a small silver collar, made to fit the tongue of a very large bell.
              “Clause nine,” he says. “Entirely at your discretion.”
            memory: The Company sent us a collar for the Great Bell, under clause nine.
            reward: treasure

  drowned_road:
    at: eel_pool
    if: hoard
    label: Take the drowned road to the abbey
    means: >-
      set out for the abbey, go on to the next chapter, follow the road, head to the abbey, onward to Saint Orrin's,
      we're ready for the abbey, walk the drowned road, leave the marsh for the abbey, take the key to the abbey,
      travel to the monastery, follow the sunken road, press on to the abbey, start down the flooded road,
      begin the journey to Saint Orrin's, make for the sunken abbey, start chapter two
    chapter: watch
    go: abbey_gate
