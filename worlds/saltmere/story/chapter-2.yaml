quests:
  watch:
    name: The Watch That Was Kept
    kind: main
    giver: anselm
    if: chapter watch
    gold: 30
    steps:
      - {text: Unlock the abbey gate., at: abbey_gate, until: gate.won}
      - {text: Ask in the scriptorium for the way to Aumery., at: scriptorium, until: ledger_found}
      - {text: Take the sluice pin from the Abbot in the belfry., at: belfry, until: abbot.won}
      - {text: Ask at the pithead for the way to the Great Sluice., at: pithead, until: brannock}
      - {text: Go down through the galleries., at: galleries, until: glass_child}
      - {text: Drain the Sea Stair at the Great Sluice., at: sluice, until: wheel}
      - {text: Finish your business on the coast. Then go down from the sluice., at: sluice, until: going_down}
  shift:
    name: The Lost Shift
    giver: brannock
    if: brannock
    fails: chapter evening
    gold: 20
    steps:
      - {text: Find Brannock's missing shift in the galleries., at: galleries, until: lost_shift.won}

scenes:
  gate:
    at: abbey_gate
    label: Turn the key
    means: >-
      unlock the gate, open the gate, use the abbey key, go inside, enter the abbey, put the key in the lock,
      try the green key, twist the key, unlock the abbey door, push the gates open, let ourselves into the abbey,
      fit the key to the keyhole, get out the key from the eel, let Tace unlock it, open up the monastery,
      step through the gate
    text: |
      tace: I have drawn this gate every day since I was five. We rang all night, you know, and the city would not wake. We stayed at the rope until the water closed over us. I say we.
      The key turns. Inside, the brothers are filing in to the night office, as they have for ninety years, with weed on their shoulders. They see Tace's habit, and cover their faces. Then they come at you, to stop her from going any further.
    fight: {monsters: "drowned_monk, crypt_lamprey", difficulty: 0.95}
    won:
      text: |
        tace: They were ashamed. Why would they be ashamed?
      memory: The drowned monks hid their faces from Tace.
      averted: {}

  ringer:
    at: scriptorium
    label: Ask Brother Anselm about the flood
    means: >-
      ask the monk the way to Aumery, ask what happened that night, question the librarian, hear his riddle,
      why did the city drown, how do we get down to the city, what happened the night of the flood,
      how do we reach Aumery, why did the city never wake, tell us about the drowning, ask Anselm for the way down,
      why did nobody hear the warning, what are the monks ashamed of, ask how Aumery sank, try the monk's puzzle,
      what is the abbey's secret
    text: |
      anselm: The way down? Yes. But you did not ask me about the flood last year, and I think that is why you failed. You ought to know what you are going to.
      anselm: I am under obedience never to tell it. Nothing was said about yes and no.
    mystery: faithful-ringer
    won:
      text: |
        anselm: Ninety years I have waited for somebody to be nosy enough. Take this. I was buried with it, more or less.
      memory: We worked out why the city never woke. The Abbot had taken the tongue from the bell.
      reward: help
      feel:
        tace: +8 trust +10 | You did not stop asking when you saw my face. Thank you.
        maren: +4 | Poor deaf lad. He kept his watch.
        anselm: +20 | Oh, the relief.
    lost:
      text: |
        anselm: There. I have broken my vow and told you, and nothing has happened. I might have done it years ago.
      memory: Anselm told us why the city never woke. The Abbot had taken the tongue from the bell.
    then: ledger_found
  ledger_found:
    text: |
      He brings out the one book that he has kept dry, by holding it over his head.
      That night, there was too much sea for both the town and the city. The Great Sluice could send it to one or the other. Lanternhythe's council got there first, and paid the Abbot for his silence, so that nobody from Aumery would come to turn it back. Every household put in. Their names are all here, and they are the names on the doors.
      anselm: Eleven thousand drowned. And in the morning the town stood on the dyke and begged to forget, and something under the water heard them.
      maren: Holt. Two shillings. That's my gran.
      quill: Nobody alive did this. Do think, before you go and hand it to them.
    memory: Anselm's ledger shows that Lanternhythe paid to have Aumery drowned in its place.
    question: What do you do with the ledger?
    options:
      published:
        label: Send it to be read out on the quay
        means: >-
          tell the town, publish it, reveal the truth, make it public, send it to Corrin, they deserve to know,
          everyone should hear, expose it, let the truth out, don't burn it, don't hide it, read it aloud on the quay,
          send the ledger to Lanternhythe, the town must face what it did, read out every name,
          announce it to everybody, the dead deserve the truth, give the book to the harbourmistress,
          share it with the townsfolk, no more secrets, proclaim it in public, spread the word,
          let people know what their grandparents did, don't sell it
        text: |
          Anselm knows a reliable seal. You watch it swim off towards the town, with the worst news in the world in an oilskin bag.
        memory: We sent the ledger to Lanternhythe, to be read aloud.
        rumour: An old abbey ledger has been read out on the quay. It says that Lanternhythe paid to have Aumery drowned.
        reach: chapter
        feel:
          tace: +14 trust +10 | It damns my order too. Send it quickly, before I find a reason.
          quill: -9 | Two thousand people woke up innocent today.
          maren: +3 | It'll crack them. But you can't mend what you can't see.
        later:
          vigil:
            due: evening
            at: night_fair
            text: |
              Lights are sinking through the sea above the fair, hundreds of them, in jam jars. Each has a paper tied to it, with a name from the ledger, and the words WE KNOW.
              One has a note for you. There was a riot, and the council house was burned, and Corrin has resigned. Then somebody started on the jars. The whole town is out there in boats, asking what it can do.
            memory: Lanternhythe rioted over the ledger, and then rowed out to keep vigil.
            feel:
              quill: +8 | I was sure that they'd break. I'd have put money on it.
              nine: +8 | They came to say sorry to the glass.
      burned:
        label: Burn it
        means: >-
          destroy the ledger, hide the truth, keep it secret, set fire to the book, tell nobody, torch it,
          put a match to it, into the flames, nobody needs to know, bury the secret, get rid of it, don't tell the town,
          burn the ledger, set it alight, tear out the pages, hold it over a candle, reduce it to ashes,
          destroy the evidence, nobody alive did this, let the past stay buried, spare the town the guilt, cover it up,
          throw the book in the water, the truth would only hurt them, don't publish it
        text: |
          It is the only dry thing in the abbey, and goes up at once. Anselm lowers his arms, for the first time in ninety years, and does not seem to know what to do with them.
        memory: We burned the ledger, so that Lanternhythe need never know.
        feel:
          quill: +12 | Let the dead be guilty. They've the time for it.
          tace: -20 trust -20 | That is the second time that this abbey has been silenced.
          maren: +4 | They've enough to carry. I'll carry Gran.
        later:
          unmourned:
            due: evening
            at: night_fair
            text: |
              Motley is looking up at the black roof of the sea.
              motley: I had a fancy that somebody might come, this year. With a wreath, or a word. Silly. Who would they think it was for?
            memory: Nobody came to mourn Aumery, because we burned the ledger.
      pawned:
        label: Sell it to Factor Sele
        means: >-
          give it to the Company, blackmail the town, sell the ledger, take money for it, she would pay for it,
          make a profit, leverage, cash in, the Company can have it, offer the book to Sele, what would the Factor pay,
          sell it to the Salt Company, this is worth a fortune, trade the ledger for gold, send it to Sele for a price,
          the highest bidder gets it, flog the book, pawn it, get rich off the secret, strike a deal with the Factor,
          secrets are worth money, we need the coin, find a buyer, auction the names, don't give it away for free
        gold: 80
        text: |
          Her answer comes by return of seal, with a purse. She will never publish it, she says. She will merely let each family know that she has it.
        memory: We sold the ledger to Factor Sele, to hold over the town.
        feel:
          quill: +3 | Nobody's told, and we're paid. I can't find the flaw, and I feel sick.
          tace: -18 trust -15 | You have found the one thing worse than hiding it.
          maren: -15 | You've sold her my neighbours.
        later:
          owned:
            due: evening
            at: night_fair
            text: |
              A letter has been left for you at a chestnut stall. Lanternhythe has voted, with nobody against, to sell its harbour to the Company for a shilling. Factor Sele encloses your commission, and a silver collar that would fit the tongue of a very large bell.
            memory: The Company used the ledger to take the whole town.
            gold: 40

  abbot:
    at: belfry
    label: Face the Abbot
    means: >-
      confront the abbot, take the sluice pin, demand the pin, attack the abbot, climb to the bell, fight the Abbot,
      give us the pin, approach the figure under the bell, challenge the Abbot, snatch the pin from his neck,
      answer for what you did Abbot, speak to the Abbot, you drowned a city, draw steel on the Abbot,
      step up to the tongueless monk, we have come for the sluice pin
    text: |
      He stands under the dumb bell with its iron tongue in his arms, like a baby. The pin of the Great Sluice hangs round his neck. He has no tongue of his own. He saw to that the next morning.
      When he opens his mouth, out comes the warning that was never rung.
    fight: {monsters: tongueless_abbot, difficulty: 1.1}
    won:
      text: |
        He kneels, and holds out the pin. With one finger he writes in the wet on the floor: MY SISTER LIVED IN THE TOWN. Then: IT WILL NOT TAKE IT FROM ME. I HAVE ASKED AND ASKED.
        The night is lodged behind his ear, a lump of black glass as big as an egg. It would come out with a knife.
        tace: He is the only one who did it and still knows. If he forgets, then nobody did it.
        quill: Ninety years, Sister. What's the going rate?
      memory: We beat the Abbot, who drowned a city to save his sister.
      averted:
        memory: We faced the Abbot, who drowned a city to save his sister.
      because: ledger_found
      then: absolution
  absolution:
    question: Do you let the Abbot forget?
    options:
      eased:
        label: Cut it out of him
        means: >-
          let him forget, show mercy, forgive him, remove the glass, free him, take the memory, he has suffered enough,
          let him rest, end his pain, take my knife to the black glass, dig the lump from behind his ear,
          pry the glass loose, ninety years is long enough, lift his burden, give him peace, absolve him,
          you can forget now, relieve him of his guilt, take pity on the old man, he did it for his sister,
          grant his wish, carve out that night, release him from it, hold still and I'll take it out,
          don't make him suffer
        text: |
          It comes away with a click. He looks round at the view, delighted, an old man on a tower on a fine day. Then he comes apart into clean water.
          The black glass is heavier than it looks. Someone will have to carry it.
        memory: We cut the night of the flood out of the Abbot, and let him go.
        feel:
          quill: +11 | I'd like to think that somebody would do it for me.
          tace: -8 | He has been let off, and eleven thousand have not.
          maren: +4 | He'd served his time.
        later:
          weight:
            due: evening
            at: court
            text: |
              The Abbot's black glass has begun to scream in your pack. Every pane in the hall turns to look, and the guards step down from the walls.
            memory: The Abbot's guilt, which we carried, woke the Regent's guard.
            fight: {monsters: glass_sentinel, difficulty: 0.7}
      bound:
        label: Make him hang the tongue and ring
        means: >-
          make him remember, refuse, no mercy, make him ring the bell, punish him, leave it in, he must live with it,
          don't let him forget, make him atone, put the tongue back in the bell, ring the warning you never rang,
          hand him the rope, rehang the clapper, he keeps his guilt, he doesn't deserve to forget,
          eleven thousand people drowned, finish your job Abbot, do your penance, let him suffer, sheathe my knife,
          someone has to remember, sound the alarm at last, deny him forgiveness, don't cut it out, don't forgive him
        text: |
          It takes him an hour to lift it into place. Then he takes the rope, and ninety years late, the warning goes out over the sea. He is still ringing when you reach the bottom of the stairs. He will not be stopping.
        memory: We made the Abbot keep his guilt, and ring the warning at last.
        rumour: The abbey bell has been heard across the water, ringing the flood warning ninety years late.
        feel:
          tace: +12 | It is late. It is not nothing.
          quill: -8 | For ever is a long time to be sorry.
          maren: +5 | Finish the job you were given. That's fair.
        later:
          heard:
            due: evening
            at: court
            text: |
              Very faintly, from far overhead, comes the sound of the abbey bell. The guards along the walls have turned their heads to listen. One takes off his helmet, lays down his arms, and goes home to wake his children.
            memory: The Abbot's warning reached Aumery, and the Regent's guard stood down.
            gives: regents_sceptre

  brannock:
    at: pithead
    label: Ask Brannock the way to the sluice
    means: >-
      ask the forewoman for directions, ask about the Great Sluice, ask how to get down, where is the sluice,
      which way do we go, how do we get to the Great Sluice, we need to reach the sluice,
      which tunnel leads to the wheel, can you point us to the sluice, ask Brannock for the route,
      how do we drain the Sea Stair, ask the way through the mine, show Brannock the sluice pin,
      we're looking for the big wheel, get directions from Brannock, ask the miners where the sluice is
    text: |
      brannock: THROUGH THE GALLERIES AND KEEP LEFT. Sorry. And you'll want to know that the wheel only moves the water. It doesn't get rid of it. You didn't use it last year. You swam, and look how that went.
      She glances at the Company's office, and drops her voice to a bellow.
      brannock: I've five hewers not come up since Monday. And there's somebody else down there, somebody I've been keeping off the books. The Company's found out, and sent dogs. If you should happen to be in the way, I'd take it kindly.
    memory: Brannock asked us to look for her lost shift, and for someone she has been hiding.

  hounds:
    at: galleries
    text: |
      Something is backed into the end of a gallery. It has the shape of a person and is made of blue glass, with small bright scenes drifting through it. Brine hounds are closing in, and it is trying to make friends with them.
    fight: {monsters: brine_hound, difficulty: 0.95}
    won:
      then: glass_child
  glass_child:
    text: |
      nine: Thank you. We are Nine. We were a midwife, a sailor, a child, a soldier, and some others. We were lying in the same seam, and one day we were somebody.
      The dogs' handler has kept well back. He points out that this is four hundredweight of top-grade echo, and Company property. If it walks out of here, the loss comes off the miners' wages. If it is crated, there is a finder's fee.
      nine: That is true about the wages. We would like not to be broken up. But we thought you should know that it is true.
    question: What becomes of Nine?
    options:
      freed:
        label: Nine is nobody's property
        means: >-
          free Nine, take Nine with us, refuse the handler, protect the glass person, let Nine join, they are a person,
          not cargo, they come with us, back off, not for sale, they walk free, don't crate them,
          you can't own a person, Nine belongs to nobody, stand between Nine and the handler,
          tell the handler to get lost, come along Nine, you're free now, over my dead body, nobody is breaking them up,
          walk out with Nine, defy the Company, steal Nine from the Company, call off your dogs and leave,
          don't hand them over, don't sell Nine
        text: |
          The handler writes something down, and leaves quickly. Nine takes a few steps after you, then a few more.
          nine: None of us has been this way before. Oh. Is this what that is like?
        memory: We took Nine out of the mine, and the Company docked the miners for it.
        rumour: A child made of glass has walked out of the Whitedelve with some travellers, and the miners are being docked for it.
        joins: nine
        feel:
          nine: +22 trust +20 | You said nobody's. We are going to keep that.
          quill: +6 | Grand larceny, and it can carry its own bags.
          tace: +4 | It says that it is somebody. I can find no error.
          maren: -3 | Right thing. Wrong people paying.
        later:
          choir:
            due: evening
            at: lit_street
            text: |
              The ghosts at the windows have seen Nine, and are coming to their doors. They have never met an echo that went on to be something else. A woman presses a gift on you, for looking after one of theirs.
            memory: The dead of Aumery welcomed Nine as one of their own.
            if: with nine
            reward: help
            from: Aumery
      bought:
        label: Pay the Company 80 gold for Nine
        means: >-
          buy Nine, pay the handler, cover the loss, pay the wages, I'll pay for Nine myself, buy their freedom,
          here's eighty gold, purchase Nine from the Company, pay so the miners keep their wages,
          name your price for Nine, out of our own pocket, compensate the Company, count out eighty coins,
          get a bill of sale, we'll cover the cost, open my purse, ransom the glass person, reimburse the miners,
          spare both Nine and the miners, pay the 80, settle up with the handler, make it a legal purchase,
          foot the bill, put it on our bill
        if: gold >= 80
        locked: With 80 gold you could spare both Nine and the miners.
        gold: -80
        text: |
          He makes out a bill of sale. Nine asks to see it, reads it twice, and asks whether you would mind very much if they ate it.
        memory: We bought Nine from the Company, so that the miners would not pay.
        rumour: Some travellers paid the Company eighty gold for a child made of glass, so that the miners would keep their wages.
        joins: nine
        feel:
          nine: +14 trust +10 | We have been bought. But kindly, we think.
          maren: +10 | Out of your own pocket. I saw.
        later:
          lamps:
            due: evening
            at: sea_stair
            text: |
              Someone has been down the first hundred steps ahead of you, and left a miner's lamp on each. On the last is a parcel, marked FROM ALL ON B SHIFT.
            memory: The miners whose wages we saved lit our way down the Sea Stair.
            reward: help
            from: B Shift
      crated:
        label: Take the finder's fee
        means: >-
          hand Nine over, let him crate it, give it to the Company, sell Nine, take the money, hand them to the handler,
          box it up, we need the gold, claim the reward, think of the miners' wages, get in the crate Nine,
          it's Company property, collect the fee, it's only glass, turn Nine in, step aside for the handler,
          he can have it, pack it up and pay us, sorry Nine the miners come first, surrender the glass creature,
          accept the bounty, give Nine up, let them break it up, don't take Nine with us
        gold: 70
        text: |
          Nine climbs into the crate without being asked, to save trouble.
          nine: Could the child go to somebody with a garden?
        memory: We let the Company crate Nine, for a fee.
        rumour: The Company has carted a crate out of the Whitedelve, and the carter swears that it was talking.
        leaves: nine
        feel:
          quill: -14 | It climbed in by itself. I wish it hadn't done that.
          tace: -14 | It asked a question, and we did not even answer.
          maren: -8 | The miners keep their wages. I'll keep telling myself.
        later:
          pieces:
            due: evening
            at: night_fair
            text: |
              What the Company cannot sell, it tips in the sea. On one of the stalls is a small blue hand. If you hold it, you are a child, and you have been told that there will be a garden.
            memory: We found what was left of Nine on a stall in Aumery.

  lost_shift:
    at: galleries
    if: glass_child
    label: Follow the tapping
    means: >-
      look for the missing miners, find the lost shift, rescue the hewers, follow the sound, investigate the knocking,
      head towards the tapping, search for Brannock's men, dig out the trapped miners, trace the noise down the tunnel,
      find the five hewers, who is that tapping, clear the roof fall, call out to the lost miners,
      save the missing crew, knock back and follow the answer, track down the missing workers
    text: |
      Five hewers are sitting behind a roof fall, quite well, having somebody's golden wedding over and over. Between you and them the mine's sweepings have stood up, in the shape of a foreman who does not hold with breaks.
    fight: {monsters: salt_golem, difficulty: 1.0}
    won:
      text: You lead them out on a rope. They keep thanking you for coming, and asking whether you have had cake.
      memory: We dug Brannock's lost shift out of the galleries.
      averted: {}
      rumour: Brannock's lost shift has been dug out of the galleries by a band of travellers.
      feel:
        maren: +7 | Five went down and five came up. That's my kind of sum.
        nine: +5 | You did not break the wedding getting them out.

  wheel:
    at: sluice
    label: Set the pin in the wheel
    means: >-
      turn the wheel, use the sluice pin, open the sluice, drain the stair, work the sluice, insert the pin,
      slot the pin into the mechanism, fit the Abbot's pin, crank the great wheel, heave on the handles,
      operate the floodgate, drain the water from the Sea Stair, spin the iron wheel, put the pin in its socket,
      get the sluice working, unlock the wheel with the pin
    text: |
      The pin fits. The handles are worn bright in two places, where the councillors of Lanternhythe stood.
      To drain the Sea Stair, you must send a great deal of water somewhere else. Left is the mine, and the living of sixty families. Right is the marsh, and Withy's eleven huts. There is time to get the people out. There is no time to save anything else.
      maren: So this is what it was like. I'd thought that they must have been monsters.
    question: Where does the water go?
    options:
      mine:
        label: Flood the mine
        means: >-
          turn it left, send the water into the Whitedelve, drown the galleries, spare the marsh, left channel,
          drown the pit, the Company can take the loss, save the huts, save Granny Withy, don't flood the marsh,
          spin the wheel to the left, send it down the shafts, divert it into the mine, fill the tunnels,
          sacrifice the mine, protect the eel-catchers, homes matter more than jobs, the miners can find other work,
          ruin the Company's stock, evacuate the miners, keep the Sallows dry, let the diggings go under,
          wash out the seams, don't drown the huts
        text: |
          The miners stand in the rain and watch their living fill up. From below, as the water reaches the seams, comes a sound like a great many people being interrupted.
        memory: We flooded the Whitedelve, and sixty families lost their living.
        rumour: The Great Sluice was turned into the Whitedelve. The mine is drowned, and sixty families have no living.
        feel:
          nine: -12 | There were others down there who might have woken.
          quill: +8 | The Company's whole stock! I may frame this day.
          maren: -3 | Sixty families. There was no dry way, I know.
        later:
          washed:
            due: evening
            at: lit_street
            text: |
              The flood has washed ninety years of glass out of the mine, and it is falling on Aumery like snow. Some of it has drifted together in the gutters, and got up, and it knows who opened the sluice.
            memory: The echoes that we washed out of the mine came after us in Aumery.
            fight: {monsters: echo_courtier, difficulty: 0.65}
      marsh:
        label: Flood the marsh
        means: >-
          turn it right, send the water to the Sallows, drown the huts, spare the mine, right channel, the village,
          fewer people, save the miners' jobs, sacrifice the huts, don't flood the mine, spin the wheel to the right,
          divert it into the marsh, let the swamp take it, it's only eleven huts, sixty families need their living,
          evacuate the eel-catchers, keep the mine dry, the marsh is wet already, huts can be rebuilt,
          protect the miners, save the echoes in the seams, wash away the stilts, send it into the reeds,
          move Granny Withy out, don't drown the galleries
        text: |
          The eel-catchers come out along the causeway with their bedding on their heads. They count themselves twice. Granny Withy has sent word that she has been moved by one flood already, and does not care to be moved by another.
        memory: We flooded the Sallows, and Granny Withy would not leave.
        rumour: The Great Sluice was turned on to the Sallows, and Granny Withy would not leave her house.
        leaves: withy
        feel:
          maren: -10 | Eleven huts, because they were fewer. That's just what Gran thought.
          nine: +8 | The ones asleep in the seams can go on sleeping.
          quill: -8 | I was born in that mud.
        later:
          home:
            due: evening
            at: bell_chamber
            text: |
              A girl of seven is sitting on the fallen beam, swinging her legs. She has Granny Withy's eyes.
              “Ninety years I kept all of it,” she says, “so that somebody would have. And you drowned me with the same wheel.”
            memory: Granny Withy drowned in our flood, and was waiting at the Bell.
            feel:
              tace: -5 | She was the only true record, and we put her under water.
      held:
        label: Hold it half open, with the town's help
        means: >-
          use the ropes, ask the couples to pull, split the water, hold the wheel, save both, hold it halfway,
          keep the wheel in the middle, everybody grab a rope, let the old couples help,
          share the water between both channels, half to each side, spare the mine and the marsh, call on the townsfolk,
          all pull together, brace the wheel all night, open it only partway, nobody loses everything,
          there is a third way, rope the wheel steady, our friends from town can hold it, divide the flow evenly,
          a little each way, don't flood either, don't sacrifice anyone's home
        if: hoard.returned.thanks, tide_bell.kept or pip.paid
        locked: With enough friends from the town, you might have held it halfway.
        text: |
          Half open, the wheel kicks like a horse, and must be held all night. Forty old couples take the ropes, and sing to keep time. The mine gets wet feet and the marsh loses its beans.
          By morning two of the old men are dead, of nothing but pulling. Their wives say that they knew what they were about.
        memory: The town held the sluice half open all night, and two old men died of it.
        rumour: Townsfolk held the Great Sluice half open for a whole night, and two old men died at the wheel.
        because: hoard.returned.thanks
        feel:
          maren: +14 | It could have been done. Ninety years ago. It only wanted everybody.
          tace: +5 | Abel Finch and Noll Garrity. I have spelled them carefully.
          nine: +6 | They will be good glass.
        later:
          hands:
            due: evening
            at: bell_chamber
            text: |
              Two old men are waiting by the Bell, a little transparent, spitting on their hands. They heard that there might be another rope.
            memory: The two who died at the sluice were waiting to help us at the Bell.

  going_down:
    at: sluice
    if: wheel
    label: Go down the Sea Stair, with no way back
    means: >-
      descend to Aumery, go down to the city, take the stair, go on to the next chapter, head down the Sea Stair,
      we're ready for Aumery, begin the descent, climb down the drained steps, onward to the drowned city,
      go beneath the sea, no turning back now, leave the coast behind, walk down the thousand steps,
      down to the Great Bell, enter the sunken city, start chapter three
    chapter: evening
    go: sea_stair
