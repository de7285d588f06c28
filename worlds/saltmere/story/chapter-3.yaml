quests:
  evening:
    name: The Longest Evening
    kind: main
    giver: motley
    if: chapter evening
    steps:
      - {text: Get past the gate at the foot of the Sea Stair., at: sea_stair, until: descent.won}
      - {text: Walk the Street of Lit Windows., at: lit_street, until: windows.won}
      - {text: Find the other half of your glass at the Night Fair., at: night_fair, until: own_echo}
      - {text: Ask the Regent for leave to approach the Bell., at: court, until: audience}
      - {text: Rest and make your peace. Then keep your promise at the Great Bell., at: bell_chamber, until: last_choice}
  founder:
    name: The Fool's Riddle
    giver: motley
    if: own_echo
    fails: founder.lost
    steps:
      - {text: Motley knows how the Bell began., at: night_fair, until: founder.won}

scenes:
  descent:
    at: sea_stair
    label: Walk up to the city gate
    means: >-
      go down the steps, approach the sentinels, enter the city, pass the gate, head for the gate of Aumery,
      march up to the guards, fight the sentinels, get past the glass guards, go through the fallen gate,
      continue to the foot of the stair, step into Aumery, challenge the gatekeepers, advance on the gate,
      approach the city entrance, let us into the city, attack the sentries
    text: |
      The gate fell down long ago, but its sentinels have not been told. Scratched on the step between them, in your own handwriting, is: THEY GO FOR THE LEFT. SORRY ABOUT EVERYTHING.
    fight: {monsters: glass_sentinel, difficulty: 0.9}
    won:
      text: |
        [not averted descent] They did go for the left.
        [averted descent] You are through the gate, with your left still attached.
      memory: We found our own handwriting at the gate of Aumery.
      averted: {}

  windows:
    at: lit_street
    label: Walk down the middle of the street
    means: >-
      walk the street, go past the windows, carry on, look in the windows, stroll along the lit street,
      keep to the centre of the road, head up the street, pass between the houses, peer into a lit window,
      stay clear of the doors, follow the lamps down the road, press on through the street,
      walk past the lighted houses, cross to the far end of the street, eyes ahead and keep walking,
      approach the glowing windows
    text: |
      One of the windows is yours. It is the kitchen that you grew up in, with everyone still alive, and somebody has just looked up and seen you and is coming to the door.
      It hangs from a stalk. The stalk goes up over the rooftops, to something with a great many teeth.
      quill: Mine's empty. It's just a nice room with nobody in it. That's rather insulting.
      maren: Mine has two cups.
    fight: {monsters: "street_angler, undertow_choir", difficulty: 0.95}
    won:
      text: The window goes out. You find that you had your hand on the latch.
      memory: We walked past the windows of our own homes in Aumery.
      averted: {}

  own_echo:
    at: night_fair
    unaware: maren, tace, quill, nine, motley
    label: Ask Motley for the rest of your glass
    means: >-
      find the other half, ask the fool about our memory, get our echo back, show Motley the shard, the missing piece,
      the broken half of our shard, do you have the rest of this shard, we left something with you last year,
      match the two halves, ask the jester for our glass, where is the rest of my memory, we want our lost year back,
      complete the broken echo, hold up my half of the glass, check Motley's stall for our piece,
      hear the rest of the message
    text: |
      motley: Kept it under the counter. I'd take it round the corner, if I were you. It's not one for company.
      The halves meet. You are at the Bell, a year ago. It is cracked, and someone must stand inside and damp it with their body, or it will take the whole coast at one stroke. You draw straws, and you draw the short one. And you cannot do it. You stand there and cannot.
      So the girl who steered your boat says, “Oh, give it here.” She is nineteen. “Just come back for me. And don't let Mam fret.” Her name is Ansa Holt.
      You saw to it that her mother did not fret. You asked the Bell to take Ansa out of her. And then, since it was so easy, you asked it to take her out of you.
      When you come back round the corner, the others are looking at the chestnuts.
    question: Do you tell them what you did?
    options:
      confessed:
        label: Tell them everything
        means: >-
          confess, tell Maren the truth, admit it, come clean, give her the glass, own up, be honest,
          she deserves to know, don't lie, Maren you have a daughter, her name is Ansa, I drew the short straw,
          I was a coward, we left your girl in the Bell, I made you forget her, she took my place, it was my fault,
          show them the memory, tell the whole story, beg Maren's forgiveness, spill it all, get it off my chest,
          reveal what I saw, don't hide it, don't keep it from Maren
        text: |
          You say it all, in order, with the name.
          maren: Ansa.
          maren: She had a gap in her teeth. She put my boots on the roof. You took that off me so I'd not be a nuisance.
          [maren >= high] She hits you once, not as hard as she can. Then she holds on to your coat with both hands, and stays there.
          [with maren, maren < high] She picks up her maul and looks at it for a while. Then she walks on ahead, where she need not see you.
        memory: We confessed that we left Ansa Holt in the Bell, and had her mother made to forget.
        because: boarding.won
        feel:
          maren: -6 trust +30 | I'll be angry for years. But you told me, and you came back.
          tace: +14 | You could have said that it was blank. I would have believed you.
          quill: +6 | So you're one of us. And you said it out loud. How is that done?
          nine: +8 | It is back where it lives.
        later:
          named:
            at: bell_chamber
            if: with maren
            text: |
              Maren walks out into the square ahead of you, and puts her hand flat on the bronze.
              maren: Ansa Holt. It's your mother. I've brought your cup.
              For the first time in a year, the Bell misses a stroke. Something small is pushed out from under the lip.
            memory: Maren called her daughter by name, and the Bell missed a stroke.
            gives: bottled_summer
            feel:
              maren: +16 | I had her name to call. You gave me that.
      hidden:
        label: Say that the glass was blank
        means: >-
          lie, keep it secret, hide it, say nothing, don't tell Maren, there was nothing on it, pretend, cover it up,
          don't confess, the glass was empty, I saw nothing, just a dud, pocket the shard, keep it to myself,
          it didn't work, keep quiet about Ansa, Maren must never know, shrug and eat a chestnut,
          I'm too ashamed to say, nothing important in it, make up a story, conceal what I did, take it to my grave,
          don't tell them, don't mention Ansa
        text: |
          maren: Pity. I'd hoped there might be something about the girl.
          She gives you her share of the chestnuts, because you look so ill.
        memory: We told the others that our glass was blank.
        feel:
          quill: +5 | Blank. Yes. Mine are always blank too.
        later:
          found_out:
            at: bell_chamber
            text: |
              A voice comes from under the Bell, cracked with disuse. “You came back! You took your time. Did you look after Mam? Is that— Mam? Why is she looking at me like that?”
              maren: Blank, you said.
            memory: Ansa called out to her mother, and everyone learned what we had hidden.
            feel:
              maren: -45 trust -60 | I gave you my chestnuts.
              tace: -20 trust -30 | I wrote down that it was blank. You have put a lie in my book.

  founder:
    at: night_fair
    if: own_echo
    label: Hear Motley's riddle
    means: >-
      ask how the Bell began, try the puzzle, solve the mystery, ask the fool for his riddle,
      tell us your riddle Motley, play the jester's game, where did the Bell come from, who made the Great Bell,
      why does the Bell take memories, ask about the Bell's origin, have a go at the riddle, play yes or no with Motley,
      let's hear the brain teaser, riddle me fool, the story of the bell founder, accept the fool's challenge
    text: |
      motley: You'll want to know why a lump of bronze should care who remembers what. I'll trade it for a game. Yes and no only. It's all that I have the breath for.
    mystery: founders-daughter
    won:
      text: |
        motley: Two days she sat in the dark, hearing the whole city drown. And she prayed, as a child would: make them not mind. Make nobody mind. Not me, I'll do the minding. And the bronze was new, and took the shape.
        motley: They fished her out at the ebb. Withy, her name was. So it's no monster, you see, only a kindness that nobody ever told to stop. And what was rung in can be rung out, slowly, given hands enough.
      memory: We learned that the Bell is a child's prayer, and that it could be rung backwards.
      reward: help
      feel:
        nine: +10 | It is like us. It woke up by accident and tried to help.
        tace: +6 | She did the minding for ninety years. That is a watch.
        maren: +5 | Seven years old.
        quill: +5 | I've been selling a little girl's prayer by the ounce.
    lost:
      text: |
        motley: And there in the dark she prayed that nobody would mind, and the bronze took it to heart. Withy, her name was. It could be rung backwards, given hands enough. There, you've had it for nothing.
      memory: Motley told us that the Bell is a child's prayer.

  audience:
    at: court
    label: Approach the Regent
    means: >-
      speak to the Regent, ask for an audience, go to the throne, ask leave to see the Bell, bow,
      kneel before the throne, greet Regent Isaude, Your Majesty we seek the Bell, petition the Regent,
      request permission to visit the Bell, present ourselves at court, curtsy to the queen, step up to the throne,
      pay our respects to the ruler, may we approach the Bell, address Her Highness
    text: |
      Regent Isaude is choosing earrings for tomorrow. A small crab lives in her collarbone.
      “The Bell? If you like. But do settle something first. Everybody has been so odd this evening, and my feet are wet, and it seems to have been evening for such a long time.” She has stopped smiling. “Has something happened?”
      nine: She nearly knows. She has nearly known for ninety years. It is like a sneeze.
      quill: Say no. Say that the pearls are nicer.
    question: What do you tell the Regent?
    options:
      woken:
        label: “You drowned. All of you.”
        means: >-
          tell her the truth, say she is dead, tell her about the flood, yes something happened, you are all dead,
          the city sank ninety years ago, Aumery is under the sea, you died in the flood, you are a ghost,
          break the news gently, be honest with her, she deserves to know, wake her from the dream,
          the fair is never coming, that's why your feet are wet, point to the crab in her collarbone,
          explain about the sluice, I'm sorry but nobody survived, everyone here drowned, she asked so answer truly,
          something terrible happened, make her face it, don't lie to her, don't pretend
        text: |
          “Ah,” she says. “The children too?” And then, when you have nodded, “Thank you. I should like to be angry now. I am afraid that you are the only people here.”
        memory: We told the Regent that Aumery had drowned.
        rumour: Some visitors have told the Regent to her face that the city is drowned.
        reach: area
        feel:
          tace: +10 | She asked, and she was answered.
          nine: +10 | She has had a new thought. It is her first since.
          quill: -6 | The children too. You might have left out the nod.
        fight: {monsters: "echo_courtier, glass_sentinel", difficulty: 0.85}
        won:
          text: |
            When it is over she is sitting on the steps of the throne, with her shoes off. She gives you her circlet. “Whatever you do with it,” she says, “we should like it to be tomorrow.”
          memory: The Regent asked us to let it be tomorrow.
          averted: {}
          gives: regents_circlet
      soothed:
        label: “Nothing. Wear the pearls.”
        means: >-
          lie to her, reassure her, say nothing happened, comfort her, play along, the pearls are nicer,
          all is well Your Majesty, everything is fine, nothing has happened, compliment her earrings,
          enjoy your evening, it's only a little damp, the pearls suit you, let her stay happy, tell a white lie,
          spare her the truth, humour her, nothing to worry about, leave her in her dream,
          the fair will be lovely tomorrow, smile and pick the pearls, keep up the pretence, don't tell her,
          don't upset her
        text: |
          “The pearls. Yes. How silly of me.” The smile goes back on. She waves you through, and as you leave, you hear her ask a footman whether something has happened.
        memory: We told the Regent that nothing had happened.
        feel:
          quill: +10 | One more nice evening. It's all that anybody gets.
          tace: -10 | She asked us directly.
          nine: -8 | She was almost somebody again.

  warden:
    at: bell_chamber
    label: Keep your promise
    means: >-
      go under the Bell, face the Warden, free Ansa, approach the bell, save the girl, fight the warden,
      we came back for you Ansa, get Ansa out of the Bell, rescue Maren's daughter, call Ansa's name,
      step under the bronze, honour our vow, attack the Bell Warden, we promised to come back,
      walk up to the Great Bell, finish what we started
    text: |
      A year of bronze has grown over her. She comes out from under the lip nine feet tall, with a girl's chapped hands, and the Bell is wearing her like a glove.
      “I can't stop it,” says Ansa, somewhere inside. “It thinks you've come to make people sad. You'll have to knock it off me. Don't be polite.”
      maren: Stand up straight, love. This'll sting.
      tace: Eleven. Twelve.
    fight: {monsters: bell_warden, difficulty: 1.36, can_flee: false}
    won:
      then: last_choice
    lost:
      text: |
        Thirteen. You are on your knees, and you cannot think what all this bronze is for.
        Then the Warden's own hand closes on the Bell's tongue, and holds it. “Get up,” says Ansa. “I can do this once. Get up, get up, you promised.”
      rests: true
      then: last_stand
  last_stand:
    fight: {monsters: bell_warden, difficulty: 1.15, can_flee: false}
    won:
      then: last_choice
    lost:
      ending: low_water

  last_choice:
    text: |
      The bronze falls off her in plates. What is left is thin, and nineteen, and asks whether anyone has a sandwich.
      Behind her the Great Bell is drawing breath. With nobody inside, its next stroke will empty the coast. You have about as long as it takes to decide.
      tace: Break it. Everything goes home at once, to everyone. Some will not survive what they get.
      quill: Or patch it, and it goes back to taking a little. It only needs someone to stay.
      nine: If it all goes home, we go home too. Nine different ways. We are not asking. We are only saying.
    memory: We kept our promise, and got Ansa out of the Bell.
    question: What becomes of the Great Bell?
    options:
      broken:
        label: Break it
        means: >-
          smash the bell, destroy it, give everyone their memories, shatter it, let everyone remember, send it all home,
          Tace's plan, end it, crack it open, don't mend it, strike the crack, swing the maul at the Bell,
          bring it down for good, smash it to pieces, free all the memories, people must have their past back,
          no more forgetting, the truth whatever it costs, hit it as hard as I can, split the bronze,
          nobody else gets trapped in there, give back everything it took, wreck the cursed thing, don't patch it
        memory: We broke the Great Bell.
        ending: remembering
      mended:
        label: Take Ansa's place, and mend it
        means: >-
          stay in the bell, patch it, sacrifice myself, repair the bell, become the warden, fix it, I will stay,
          I volunteer, it was my straw, Quill's plan, go inside, don't break it, I'll take her place,
          climb inside the Bell, set my back against the crack, damp it with my body, go home with your mother Ansa,
          it should have been me, my turn now, leave me behind, seal the crack, someone has to stay,
          give my life for the coast, swap places with Ansa, let it take only a little, don't destroy the Bell
        memory: We took Ansa's place in the Great Bell.
        ending: kind_tide
      collared:
        label: Collar it for the Company
        means: >-
          use the silver collar, sell the bell, give it to Sele, clause nine, put the collar on the Bell,
          clamp the collar round its tongue, fasten the silver band, hand the Bell to the Company, honour the contract,
          let the Company control it, Sele will pay a fortune, leash the Bell, snap the collar shut,
          make it Company property, get rich from forgetting, use Sele's gift, tame it with the collar,
          take the Factor's deal, own the Bell, profit from it, shackle the clapper, deliver it to the Salt Company,
          let Sele decide who forgets, lock the silver on it
        if: hoard.sold or ledger_found.pawned
        locked: Had you dealt with the Company, it would have sent you a way to own the Bell.
        memory: We put the Company's collar on the Great Bell.
        ending: clause_nine
      unrung:
        label: Ring it backwards, together
        means: >-
          ring it in reverse, unring the bell, share the rope, everyone takes a turn, reverse the Bell,
          pull the rope the other way, all of us on the rope, give the memories back slowly, one memory at a time,
          call the town down to help, share the burden, many hands can do it, undo the child's prayer,
          what was rung in can be rung out, do as Motley said, ring it out together, take the rope with my friends,
          toll it backward, nobody has to do it alone, return them stroke by stroke, unwind the forgetting,
          form a queue at the rope, I'll take the first pull, the long peal
        if: ledger_found.published, maren >= devoted or tace >= devoted or quill >= devoted or nine >= devoted
        locked: With a town that knew the truth, and one devoted friend, there would be another way.
        memory: We began to ring the Great Bell backwards.
        ending: long_peal

endings:
  remembering:
    name: The Remembering
    text: |
      It takes one blow, in the crack. You run up the Sea Stair with the sea closing behind you, and when you reach the top, every piece of salt-glass on the coast has turned to water.
      Ninety years come home in one night. People wake up widowed, or forgiven, or guilty. The hollow put down their gaffs and ask what day it is. Some walk into the sea. The rest, in the morning, begin scraping the names off their doors.
      [ledger_found.published] The town already knew the worst, and had been sitting up with it. It holds.
      [not ledger_found.published] Nobody had warned the town about the sluice. It gets its grandparents' night whole, in the dark, and a third of it has moved inland by spring.
      [pip.left] A boy at the pithead stops turning his sieve, and starts on the third verse.
      [joined maren] Maren gets back nineteen years between one step and the next. She sits down on the wet stairs and says, “You put my boots on the roof,” and Ansa says, “Twice.”
      [joined nine, not own_day] Nine goes home, nine ways. A midwife, a sailor and seven others wake with the feeling of having been good friends with someone. There is a little wet sand on the step.
      [joined nine, own_day] Nine's nine go home. What is left is small and clear, with one day in it, and a beetle. “Oh,” it says. “It's me.”
      [joined quill, not kittiwake_owned] Quill gets the Kittiwake back with no warning. You find his coat on the dyke, neatly folded. You like to think that he only wanted to travel light.
      [joined quill, kittiwake_owned] Quill, who had taken his medicine early, goes from house to house all night, telling people that it can be lived with.
      [joined tace] Tace writes it all down, and for once nobody needs her to.
      Under the sea it is, at last, the morning of the Herring Fair. There is nobody there.
  kind_tide:
    name: The Kind Tide
    text: |
      You drew the short straw, after all. It is quite roomy inside, and you find that if you set your back against the crack, just so, the Bell stops at twelve.
      The sea goes back to taking a little: a face, a tune, the worst of a bad winter. The hollow do not mend, but there are no more of them. Lanternhythe paints its doors, and is careful with itself, and is on the whole happy.
      [joined maren] Maren takes her daughter home and learns her again from the beginning. Every spring tide she rows out, and lowers a flask of tea on a very long line.
      [joined quill] Quill tells your story in every inn on the coast. You are taller in it. He has never once charged.
      [joined tace] Tace thinks that you were wrong, and comes every year to tell you so, through the water, with a speaking trumpet. She has had your name cut over the abbey gate.
      [joined nine] Nine goes on being somebody, and gets a garden.
      In Aumery it is a lovely evening. In time you forget why you are here. But it seems to be helping, and so you stay.
  clause_nine:
    name: Clause Nine
    text: |
      The collar shuts with a small, expensive click. The Bell needs no warden now. It rings when it is told to, and takes what is on the order.
      Nobody goes hollow by accident again. Grief can be removed for a guinea. So can a witness, or a strike. Within five years Saltmere is the most contented place in the world, and nobody there can tell you what they are paid.
      [joined maren] Maren takes Ansa inland, beyond the sound of it. She does not leave an address.
      [joined tace] Tace nails the truth to the counting house door every morning. Every night they ring for her, and every morning she works it out again.
      [joined quill] Quill is made a director. He has the Bell rung for him most evenings.
      [joined nine] Nine is in a case in the front hall, and is dusted daily.
      You have a house on the hill. Sometimes you wake at four with the feeling that you have done something terrible. There is a little cord by the bed for that.
  long_peal:
    name: The Long Peal
    text: |
      Rung backwards, it gives back one memory at each stroke. But whoever holds the rope must live that memory on its way through, and there are ninety years of them. Nobody could do it alone. Somebody has to go first.
      [maren >= devoted] maren: Shift over. I've held back worse than this.
      [tace >= devoted] tace: We wake that you may sleep. I should like it to be true for once.
      [quill >= devoted] quill: I've had most of these through my hands already. I may as well deliver them.
      [nine >= devoted] nine: I know how to be other people and come back. I can show you all.
      Then there are boots on the Sea Stair. Lanternhythe has come down from its boats, with its sleeves rolled, and is forming a queue.
      It takes twenty years, at an hour each. Every grief goes home on a day when there is someone to sit with it, because the neighbour who rang it through already knows. The hollow fill up slowly, like rock pools. The people of Aumery are told one at a time, by the grandchildren of those who drowned them, and one at a time they put out their lamps and go to bed.
      [joined nine] Nine's nine are rung home last, and by then there is so much else in there that it hardly shows.
      [joined maren] Ansa takes over the dyke. There are two cups on the shelf, and several more for you.
      [romance, joined maren, maren romance >= 30] One morning you find your name on the Dyke House door, under hers, in the small letters.
      [romance, joined tace, tace romance >= 30] Tace's book has a second volume. It is about you, and she will not let you check it.
      [romance, joined quill, quill romance >= 30] Quill is offered ninety guineas for the evening that he met you, and is surprised to hear himself say no.
      [romance, joined nine, nine romance >= 30] Nine has fallen in love five times now, and says that this one is much the best, being first.
      The last stroke is yours. It is a small one: a boat, a bright morning, a girl at the tiller, laughing at something you said. You had been wondering what it was.
  low_water:
    name: Low Water
    won: false
    text: |
      “Never mind,” says Ansa. “You came. That's twice.” With the last of her own strength she picks you up and puts you in the rising tide, as one puts a spider out of a window.
      You have just time to find a piece of glass and shout into it.
      The Bell holds, for now, with a girl's back against the crack. It may hold for another year.
      You wake on a mile of grey stones, with the feeling that you have been crying. A broad grey woman is holding something out to you in a pair of tongs.
