# Each companion has a first talk, a personal quest at warm, a confidence at high, and a loyalty quest
# at exceptional. Devotion opens the last ending.
quests:
  second_cup:
    name: The Second Cup
    kind: personal
    giver: maren
    if: maren_asks
    locked: Maren has something on her mind, and may share it once she has warmed to you.
    fails: chapter evening or not joined maren
    steps:
      - {text: Go with Maren to the Dyke House., at: dyke_house, until: second_cup}
  the_wall:
    name: What the Wall Is For
    kind: loyalty
    giver: maren
    if: maren_trusts
    locked: Maren would ask more of you, late in the road, if you had her loyalty.
    fails: not joined maren
    steps:
      - {text: Stand with Maren at the foot of the Sea Stair., at: sea_stair, until: breach.won}
  foundling:
    name: The Foundling's Page
    kind: personal
    giver: tace
    if: tace_asks
    locked: Tace has a question that she will only put to a friend.
    fails: chapter evening or not joined tace
    steps:
      - {text: Take Tace to Corrin's notebooks on the quay., at: quay, until: foundling}
  roll_call:
    name: The Roll
    kind: loyalty
    giver: tace
    if: tace_trusts
    locked: Tace would ask more of you, late in the road, if you had her loyalty.
    fails: not joined tace
    steps:
      - {text: Guard Tace while she wakes the Street of Lit Windows., at: lit_street, until: roll_call.won}
  receipt:
    name: One Night, Sold
    kind: personal
    giver: quill
    if: quill_asks
    locked: Quill is carrying something that he would only show to a friend.
    fails: chapter evening or not joined quill
    steps:
      - {text: Take Quill to the Glass Market to see what he sold., at: market, until: kittiwake}
  passengers:
    name: The Kittiwake's Passengers
    kind: loyalty
    giver: quill
    if: quill_trusts
    locked: Quill would ask more of you, late in the road, if you had his loyalty.
    fails: not joined quill
    steps:
      - {text: Go with Quill to meet the drowned at the Night Fair., at: night_fair, until: kittiwake_owned}
  midwife:
    name: One of Nine
    kind: personal
    giver: nine
    if: nine_asks
    locked: Nine has a worry, and may voice it once they have warmed to you.
    fails: chapter evening or not joined nine
    steps:
      - {text: Bring Nine to the pithead to meet the midwife., at: pithead, until: midwife}
  own_day:
    name: A Day of One's Own
    kind: loyalty
    giver: nine
    if: nine_trusts
    locked: Nine would ask one thing more, late in the road, if you had their loyalty.
    fails: not joined nine
    steps:
      - {text: Give Nine a day at the Night Fair., at: night_fair, until: own_day}

scenes:
  maren_first:
    talk: maren
    if: thirteen.won
    label: Ask why she came along
    means: >-
      why did you come with us, ask about herself, ask about her boots, ask her story, what made you join us,
      her reasons for following us, why are you helping us, why leave your dyke for us, what's in this for you Maren,
      why did the glass get you moving, ask Maren why she tagged along, why follow strangers
    text: |
      maren: You know when a wall's been undermined? Looks the same. Rings different. I've rung different for a year.
      maren: I buy too much bread. I wake at midnight, listening for the latch. I don't know who for.
    options:
      help:
        label: “We'll find out who.”
        means: >-
          promise to help, offer help, we will find them, we'll find who you're missing, I'll help you remember,
          we'll get to the bottom of it, you have my word Maren, we'll work it out together, we'll track them down,
          I swear we'll learn their name, you deserve answers, whoever it is we'll bring them home,
          you're not alone in this, let's solve it, we'll get your memory back, put a hand on her shoulder and promise,
          count on me, we'll discover who the bread is for, somebody is out there, we'll search until we know,
          I'll help you look, don't give up on them
        memory: We promised Maren that we would find out who she has lost.
        feel:
          maren: +7 trust +5 | I'll hold you to that.
      spare:
        label: “Perhaps you're better off.”
        means: >-
          better not to know, let it go, forget it, maybe it's for the best, some things are best forgotten,
          ignorance is bliss, it might only hurt, leave the past alone, perhaps you forgot for a reason,
          you may be happier this way, let sleeping dogs lie, stop dwelling on it, move on with your life,
          the sea may have done you a kindness, forgetting can be a mercy, you might regret finding out,
          spare yourself the grief, advise her to drop it, just buy less bread, put it behind you, don't go digging,
          don't torment yourself
        memory: We told Maren that she might be better off not knowing.
        feel:
          maren: -4 | Perhaps. It's my hole, though.
          quill: +3 | Somebody had to say it.
  maren_asks:
    talk: maren
    if: maren >= warm, joined maren, maren_first, not chapter evening
    label: Ask what is on her mind
    means: >-
      what's troubling you Maren, something bothering you, penny for your thoughts, you seem distracted,
      what are you thinking about, ask Maren what is wrong, you've gone quiet, is something weighing on you,
      you look worried, ask what she is brooding over, anything you want to get off your chest, what's eating you
    text: |
      maren: There's a cupboard in my house I've not opened in a year. I walk round it. I'd like somebody there when I do. Not to say anything.
  second_cup:
    at: dyke_house
    if: maren_asks, with maren
    label: Open the cupboard with Maren
    means: >-
      open the cupboard, look in the cupboard, help Maren, pull the cupboard door open, see what's inside the cupboard,
      stand by Maren while she opens it, let's open it together, ready when you are Maren, unlatch the cabinet,
      check the closet she avoids, go on and open it Maren, face the cupboard, what's in the cupboard,
      keep her company at the cupboard, peek behind the little door, show me this cupboard
    text: |
      Inside the door are pencil marks, each with a date. They start at the height of your knee and go up for nineteen years. The last is a little taller than Maren. On the shelf is a cup with a glued handle.
      maren: I had a child.
      maren: I can't feel it. I'm looking right at it, and it's like reading somebody's laundry list. I could paint this over, and get some sleep. Tell me what to do. I'll not ask again.
    question: What should Maren do?
    options:
      keep:
        label: “Bring the cup. She'll want it.”
        means: >-
          take the cup, keep hoping, keep the marks, don't paint it, pack the cup, your child will want her cup,
          we're going to find her, she's still out there, hold on to it, hand Maren the cup, leave the pencil marks,
          wrap it up and bring it along, she's coming home, those marks are all you have, save it for your daughter,
          take it down from the shelf, you'll remember her one day, carry the mug with you, you're still her mother,
          keep it safe for her, don't give up on her, don't erase her, don't cover the marks
        text: She wraps it in a sock, and puts it inside her coat.
        memory: We found the marks of Maren's child, and told her to bring the cup.
        feel:
          maren: +16 trust +15 | She'll want it. You said will.
          tace: +4 | Nineteen marks. That is evidence.
        later:
          tea:
            due: evening
            at: camp
            if: with maren
            text: |
              Maren has unwrapped the cup, and is looking at the handle.
              maren: I glued this. I was cross, and somebody was sorry. It's not a memory. It's only that my thumb knows where the crack is.
            memory: Maren's thumb remembered the crack in her daughter's cup.
            feel:
              maren: +6 | I'd not have had that, but for you.
      paint:
        label: “Paint it over. Get some sleep.”
        means: >-
          paint over the marks, let go, move on, forget, fetch the paint, hand her a brush, whitewash the door,
          cover the pencil marks, you need to rest, erase the marks, scrub them off, give yourself some peace,
          stop torturing yourself, make a fresh start, leave the past behind, shut the cupboard for good,
          get a good night's sleep, blot it all out, a fresh coat of paint, you can't miss what you can't feel,
          let the child go, throw the cup away, don't bring the cup
        text: It takes two coats. She sleeps the clock round, and looks worse.
        memory: We found the marks of Maren's child, and told her to paint them over.
        feel:
          maren: +5 | You meant it kindly.
          quill: +7 | Two coats. I always use three.
          tace: -7 | That was the only copy.
        later:
          marks:
            due: evening
            at: camp
            if: with maren
            text: |
              You wake to find Maren drawing on a wall in her sleep. They are short level lines, one above another. She gets every one of the dates right.
            memory: Maren drew the marks again in her sleep.
  maren_confides:
    talk: maren
    if: maren >= high, joined maren
    label: Sit the watch with her
    means: >-
      keep watch with Maren, share the night watch, mind if I join your watch, stay up with Maren,
      sit beside her in silence, take a turn on guard together, keep Maren company tonight, stand lookout with her,
      want some company on watch, join her vigil, I'll sit up with you, watch the sea with Maren
    text: |
      maren: I'll tell you a thing. I hate the sea. Thirty years, and folk think it's a sort of marriage. I'm sick every morning before I look over the wall.
      maren: Then I look over it. That's all that I know about courage, so don't ask for more.
    private: true
    memory: Maren confided that she is sick with fear of the sea every morning.
    feel:
      maren: +6 trust +10 romance +10 | Never told anyone that. It's smaller, out.
  maren_trusts:
    talk: maren
    if: maren >= exceptional, joined maren, descent.won
    label: Ask why she keeps looking back
    means: >-
      why do you keep looking behind us, what's back there Maren, is something following us,
      why are you glancing over your shoulder, is something wrong with the Stair, you keep turning round,
      what do you see behind us, ask what worries her about the water, will the wall of water hold,
      ask about her backward glances, are you worried about the way out, why watch the stairs
    text: |
      maren: The water's bulging, back at the Stair. If it goes, there's no way out for anyone we find. I can shore it, but I'll need both hands and my back turned. I've never turned my back on it. I would, if it was you behind me.
  breach:
    at: sea_stair
    if: maren_trusts, with maren
    label: Guard Maren's back
    means: >-
      shore up the wall, help Maren with the breach, defend her, I've got your back Maren, cover Maren while she works,
      stand guard behind her, hold them off while she shores it, protect Maren at the wall, watch her back,
      fix the wall and I'll fight, keep the creatures off Maren, plug the bulging water, brace the Sea Stair,
      stand back to back with Maren, help seal the leak, secure our way out
    text: She sets her shoulder to a fallen door, and walks it into the sea. Things come out on either side of it, singing. She does not look round.
    fight: {monsters: undertow_choir, difficulty: 0.75}
    won:
      text: |
        maren: That'll hold. Was there much? I didn't look.
      memory: Maren turned her back on the sea, and trusted us to guard it.
      averted: {}
      feel:
        maren: +16 trust +20 | Didn't look round once. Didn't want to.

  tace_first:
    talk: tace
    if: tide_bell
    label: Ask about her notebook
    means: >-
      what are you writing, ask about her book, ask about her order, ask her story, can I see your notes,
      what is she scribbling, her journal, what's in the notebook, why do you write everything down,
      are you writing about me, ask about her diary, peek at Tace's notes
    text: |
      tace: It is everything that happens. If the sea takes something, I look it up. I have lost my ninth birthday and the taste of pears, but I have good accounts of both.
      tace: I have described you as “adequate, so far”. Would you like to dispute it?
    options:
      fair:
        label: “Write what's true, even when it's bad.”
        means: >-
          that is fair, be honest, no dispute, keep it accurate, adequate is fair, adequate will do,
          I can live with that, just write the truth, record it as you see it, warts and all, leave it as written,
          I'll earn a better word, honesty over flattery, no complaints from me, put down my failures too,
          accept her verdict, sounds about right, stick to the facts, I've been called worse, nod and let it stand,
          don't change a word, don't flatter me, don't sugarcoat it
        memory: We told Tace to write the truth about us, even when it is bad.
        feel:
          tace: +7 trust +5 | Nobody has ever said that and meant it. I shall find out.
      flatter:
        label: “Could you make it ‘magnificent’?”
        means: >-
          dispute it, ask for a better word, joke, change it, only adequate, put down magnificent,
          I deserve better than that, make me sound heroic, how about brilliant, cross that out, I object,
          surely I'm more than adequate, write that I'm amazing, embellish it a little, upgrade me to splendid,
          demand a rewrite, fish for a compliment, add dashing and handsome, give me a glowing review,
          I prefer legendary, flatter me, haggle over the adjective, don't call me adequate
        memory: We asked Tace to describe us as magnificent.
        feel:
          tace: -2 | I have put that you asked.
          quill: +4 | Always haggle.
  tace_asks:
    talk: tace
    if: tace >= warm, joined tace, tace_first, not chapter evening
    label: Ask about the missing first page
    means: >-
      what happened to page one, why does your book start on page two, where is the first page,
      a page is missing from your notebook, ask about the torn out page, how does your book begin,
      why is the first leaf blank, ask Tace about her birth, who were your parents, how did you come to the order,
      ask about the gap in her book, were you a foundling
    text: |
      tace: My book begins on page two. Mother Prioress said that I was left at the door by a lady who wept, and kissed me, and meant to come back. I have never checked. I check everything. The harbour notebooks would say.
  foundling:
    at: quay
    if: tace_asks, with tace
    unaware: tace
    label: Look up Tace's birth in the notebooks
    means: >-
      read the notebooks, check the records, find Tace's mother, ask Corrin about Tace,
      search the harbour records for Tace, who left Tace at the door, find the entry for her birth,
      may we see your notebooks Corrin, leaf back twenty-two years, look for the foundling's entry,
      find out about her parents, check the story of the weeping lady, help Tace find page one,
      go through the old logbooks, research where Tace came from, open the birth register
    text: |
      Tace finds that she cannot open it, and hands it to you, and faces the wall.
      The entry is short. Nobody wept. Her mother sold the memory of having her, for twelve shillings, and afterwards could not think whose baby it was. She keeps the pie stall. Tace buys lunch from her most days.
      tace: Well? Was there a lady?
    question: What do you tell Tace?
    options:
      truth:
        label: Read it to her as it is written
        means: >-
          tell her the truth, read it aloud, be honest, your mother sold the memory, there was no lady, nobody wept,
          she got twelve shillings for it, your mother keeps the pie stall, read the entry word for word,
          show her the page, give it to her straight, she would want the facts, break it to her gently,
          I'm sorry Tace she sold you, she forgot whose baby you were, tell her what it really says,
          hand her the notebook, she deserves to know, it's the pie seller, leave nothing out, the story was made up,
          don't lie to her, don't soften it
        text: |
          tace: Twelve shillings. That is above the usual rate. It must have been a strong one.
          tace: It must have been a very strong one.
          She buys a pie, and says thank you, and is some time eating it.
        memory: We told Tace that her mother sold the memory of her birth.
        feel:
          tace: +16 trust +20 | I have made many people hear things. I did not know that it was like this. I would still choose it.
          quill: -3 | You could have given her the lady.
        later:
          gentler:
            due: evening
            at: lit_street
            if: with tace
            text: |
              A drowned child asks Tace whether it will be fine for the fair. You see her open her mouth to explain. Then she kneels down first, and takes his hand, and asks if there is somebody he would like to have with him.
            memory: Tace has learned to kneel down before she tells the truth.
            feel:
              tace: +6 | It is the same truth. I had not known that there were ways to carry it.
      lady:
        label: “There was a lady. She wept.”
        means: >-
          lie, tell her the kind story, spare her, say yes, yes there was a lady, she cried and kissed you,
          she meant to come back, it's just as the Prioress said, your mother loved you, tell a white lie,
          close the book and nod, make up something kind, let her keep the story, pretend the lady was real,
          protect her feelings, she wept to leave you, confirm the old tale, hide the real entry,
          invent a weeping mother, it broke her heart to go, fib to comfort her, don't tell her the truth,
          don't mention the pie stall
        text: |
          Tace writes it on page one, in her best hand, and blots it. You have never seen her smile before.
        memory: We told Tace that her mother wept to leave her.
        feel:
          tace: +12 | I was so afraid that it would be something else.
          quill: +8 | Beautifully done. Never let her near that shelf.
        later:
          glass:
            due: evening
            at: night_fair
            if: with tace
            text: |
              Tace has picked up a piece of glass from a stall. It is a birth, and a fierce, astonished love. The Company's ticket is still on it, with the seller's name, and the price.
              She tears out page one, and hands it to you.
            memory: Tace found her own birth for sale, and knew that we had lied.
            feel:
              tace: -28 trust -40 | She did love me. You might have let me have the real one.
  tace_confides:
    talk: tace
    if: tace >= high, joined tace
    label: Ask whether she has ever lied
    means: >-
      have you ever told a lie, do you always tell the truth, not even a white lie, ever fibbed Sister,
      have you never deceived anyone, ask Tace about lying, were you ever dishonest, can you even lie,
      what's the biggest lie you've told, ask if she ever bent the truth, is anything left out of your book,
      surely you lied once
    text: |
      tace: Once. When Mother Prioress was dying, she asked if the other sisters were there. They had been dead for years. I said that they were just outside.
      tace: It is not in the book. It is the best thing that I ever did, and I do not know where to put it.
    private: true
    memory: Tace confided that she once lied, to her dying prioress.
    feel:
      tace: +6 trust +10 romance +10 | Now it is kept somewhere. You are the somewhere.
  tace_trusts:
    talk: tace
    if: tace >= exceptional, joined tace, windows.won
    label: Ask about the handbell she has been polishing
    means: >-
      what's the handbell for, why are you polishing that bell, where did you get the little bell,
      are you going to ring that, ask about her small bell, that's a shiny handbell,
      what do you plan to do with the bell, is that bell from your order, ask what she keeps cleaning,
      tell me about your hand bell, who is the handbell meant to wake, point at the bell in her hands
    text: |
      tace: My order owed this city a knock on the door. I cannot do eleven thousand. I could do one street. They will not like it, and I shall not be able to ring and duck at the same time.
  roll_call:
    at: lit_street
    if: tace_trusts, with tace
    label: Guard Tace while she rings
    means: >-
      wake the street, protect Tace, knock on the doors, ring your bell Tace, I'll cover you Sister, watch Tace's back,
      escort her from door to door, keep the ghosts off Tace, help her wake the households,
      stand guard while she sounds the warning, rouse the sleepers, defend the nun, warn the houses of the flood,
      you ring and I'll fight, shield Tace as she calls, sound the handbell
    text: She goes from door to door, ringing, and calling, “Wake up. The water is coming. We are sorry that we are late.” The evening does not want to be interrupted, and sends its courtiers.
    fight: {monsters: echo_courtier, difficulty: 0.75}
    won:
      text: Forty-one households come out in their nightclothes, and walk up the hill to safety, ninety years too late, and fade there, looking relieved.
      memory: Tace woke one street of Aumery, and we kept her alive while she did it.
      averted: {}
      rumour: A living nun has called the roll in the Street of Lit Windows, and the whole street woke.
      reach: area
      feel:
        tace: +16 trust +20 | Forty-one. The watch was kept. I may write that now.

  quill_first:
    talk: quill
    if: joined quill
    label: Ask about the coat
    means: >-
      where did you get that coat, ask about his past, ask his story, nice coat, his fancy clothes,
      how did you afford that coat, who is your tailor, is that coat stolen, that's a fine jacket for a marsh guide,
      what did the coat cost, why so well dressed, admire Quill's outfit
    text: |
      quill: Bought it with the proceeds of a night. My own, I mean. I went to the Company, had one night taken out, and it fetched forty guineas. Haven't the faintest idea what was in it.
      quill: Best bargain I ever made. I sleep like a baby. Up every two hours, screaming.
    options:
      easy:
        label: “It's a very good coat.”
        means: >-
          compliment the coat, let it be, don't judge, joke, it suits you, worth every guinea, lovely tailoring,
          you look dashing in it, admire the stitching, money well spent, it's a handsome jacket,
          your business is your own, I won't pry, change the subject, smile and drop it, at least you scream in style,
          feel the fine cloth, you wear it well, sounds like a bargain, praise his taste, respect his privacy,
          what a splendid coat, don't press him, don't ask about the night
        memory: We did not press Quill about the night that he sold.
        feel:
          quill: +7 trust +5 | It is, isn't it? Thank you for stopping there.
      press:
        label: “What kind of night fetches forty guineas?”
        means: >-
          press him, ask what he did, ask what was in it, what happened that night, why was it worth so much,
          forty guineas is a lot for one night, what did you do Quill, aren't you curious, what are you hiding,
          it must have been terrible, why do you wake up screaming, dig deeper, push for answers,
          what were you trying to forget, who pays that for a memory, pry into his past, you must have some idea,
          question him about the sold night, demand the whole story, what sort of memory costs that much,
          did you hurt somebody, don't let him dodge it
        memory: We asked Quill what kind of night fetches forty guineas.
        feel:
          quill: -3 | The kind one sells, my dear.
          tace: +4 | I had been wanting to ask that for two days.
  quill_asks:
    talk: quill
    if: quill >= warm, joined quill, quill_first, not chapter evening
    label: Ask why he is not sleeping
    means: >-
      why can't you sleep, what keeps you up at night, you look exhausted Quill, bad dreams again,
      ask about his nightmares, trouble sleeping, why are you still awake, ask about his insomnia,
      you were tossing and turning, when did you last sleep, you have bags under your eyes, I heard you pacing all night
    text: |
      quill: It's been returned. My night. Three buyers, and they all brought it back. It's in Sele's window, marked down. I don't want it, you understand. I'd only like somebody to have a peep, and tell me that it's something funny.
  kittiwake:
    at: market
    if: quill_asks, with quill
    unaware: quill, maren, tace, nine, sele
    label: Look into Quill's night
    means: >-
      look at the glass in the window, see what Quill sold, peep at his memory, view the night Quill sold,
      pick up Quill's glass, touch the marked down shard, ask Sele for Quill's night, watch his lost memory,
      find out what Quill did, take a peek for him, check the shop window for his echo, see the forty guinea night,
      I'll look for you Quill, examine the returned glass, relive Quill's night, hold his memory to my ear
    text: |
      You are nineteen, on the shingle, holding up a lamp. You have been told that she is a brandy ship. She is the Kittiwake, a ferry, and you can hear that there are children, and you go on holding up the lamp because you are afraid of Jory. Then you drop it and swim out. You bring in one, a baby. You go back seven times, and do not find another.
      quill: Well? Is it a goat? I've always felt that it might involve a goat.
    question: What do you tell Quill?
    options:
      all:
        label: Tell him about the lamp, and the swim
        means: >-
          tell him the truth, tell him everything, be honest, you wrecked the Kittiwake, you held the lamp,
          you saved a baby, you swam back seven times, it was a ferry full of children, there was no goat,
          give him both halves, describe the shipwreck, he deserves to know, you lured a ship onto the rocks,
          you tried to save them, break it to him gently, tell him what I really saw, it isn't funny Quill,
          give it to him straight, you were young and afraid of Jory, recount the whole night, don't lie to him,
          don't spare him
        text: |
          He listens with his smile left on, like a lamp in an empty house.
          quill: Seven times. You're not just saying that? I wouldn't have thought that I had it in me to go back once.
        memory: We told Quill that he wrecked the Kittiwake, and that he swam out to her.
        feel:
          quill: +14 trust +20 | I'd guessed the lamp, you know. I had never guessed the swim.
          tace: +6 | You gave him both halves.
        later:
          baby:
            due: evening
            at: camp
            if: with quill
            text: |
              quill: I looked up the baby, before we came down. She's a cooper's apprentice. Terrible squint. I stood across the road and watched her make a bucket, and it was the best thing I ever saw.
            memory: Quill went to see the child that he saved from the Kittiwake.
            feel:
              quill: +8 | It held water, too.
      goat:
        label: “It's a goat.”
        means: >-
          lie, say it is funny, spare him, tell him it was a goat, yes it was a goat, definitely a goat, you guessed it,
          make up a silly story, laugh it off, just a drunken prank, it's hilarious, tell a white lie,
          nothing to worry about, you and a goat and a lot of brandy, play along with the joke,
          keep the wreck to myself, force a grin and nod, protect him from the truth, only something embarrassing,
          bleat at him, let him sleep easy, don't tell him the truth, don't mention the ferry
        text: |
          He laughs until he has to sit down on the kerb. He does not ask what the goat did.
        memory: We told Quill that the night he sold was about a goat.
        feel:
          quill: +12 | You're a shocking liar, and a good friend.
          tace: -7 | There was no goat. I could tell from your neck.
        later:
          ferry:
            due: evening
            at: night_fair
            if: with quill
            text: |
              A line of children goes by, in the clothes of twenty years ago, with ferry tickets pinned to their coats. One of them waves. “That's the man with the pretty light!”
              quill: Not a goat, then.
            memory: The Kittiwake's children recognised Quill.
            feel:
              quill: fear +15 | I'd have liked to hear it from you. No, I wouldn't. But I would now.
  quill_confides:
    talk: quill
    if: quill >= high, joined quill
    label: Ask what is in his inside pocket
    means: >-
      what's in your pocket, what do you keep inside your coat, why do you keep patting your pocket,
      show me what you're carrying there, ask about the little bag, what's that bulge in your jacket,
      turn out your pockets Quill, what's clinking in your coat, ask about his secret pouch,
      what do you keep next to your heart, point at his breast pocket, what have you got tucked away
    text: |
      It is a little bag of salt-glass, worn smooth.
      quill: Stock that I couldn't shift. Somebody being tucked in. Somebody's father saying well done. I don't use them. I just like to know that it goes on.
    private: true
    memory: Quill confided that he keeps a bag of other people's bedtimes.
    feel:
      quill: +6 trust +10 romance +10 | Tell a soul and I'll say that they're stolen.
  quill_trusts:
    talk: quill
    if: quill >= exceptional, joined quill, windows.won
    label: Ask what he is hiding in his glove
    means: >-
      what's in your glove, show me your hand Quill, why are you clutching your glove, take off the glove,
      what are you palming, open your fist, something is tucked in your glove, ask why he fiddles with his glove,
      what's up your sleeve, did you steal something from town, is that glass in your glove, point at his gloved hand
    text: |
      quill: My night. I stole it on the way out of town. Everyone from that ferry is down here, you know, at the fair. I thought that I might swallow it and go and say something. I shall run away, of course, unless somebody is standing on my coat.
  kittiwake_owned:
    at: night_fair
    if: quill_trusts, with quill
    label: Stand on Quill's coat
    means: >-
      go with Quill to the passengers, help him apologise, support Quill, put my foot on his coat,
      step on his coat tails, stop Quill running away, hold him in place, swallow it Quill, face the ferry passengers,
      meet the drowned of the Kittiwake, pin his coat down, stand by Quill while he confesses, go and say sorry Quill,
      find the people from the ferry, keep him from bolting, tread on his hem
    text: |
      He swallows it like a pill. You feel the coat pull, hard, twice. Then he walks out of it, in his shirt, and goes up to a woman by the roundabout.
      quill: Madam, my name is Osric Quill, and I held the lamp. Your daughter is alive. She makes buckets.
      The woman does not forgive him. She asks what sort of buckets. They are talking for a long time.
    memory: Quill took back the Kittiwake, and faced her drowned.
    feel:
      quill: +18 trust +20 | Keep the coat. It never really fitted.
      tace: +6 | I have crossed out my list.

  nine_first:
    talk: nine
    if: joined nine
    label: Ask what it is like to be nine people
    means: >-
      who are you, ask about the nine, ask their story, how does it feel to be so many, what is it like in there,
      is it crowded in there, do you all get along, are you one person or nine, which of you is speaking,
      how do nine minds share a body, why do you say we, what's it like being made of memories
    text: |
      nine: It is like a coach. Everyone is going somewhere else, and we have got to know each other. The soldier has the window.
      nine: What we wonder is whether there is a coachman. Or whether it only feels so, from the way that it leans.
    options:
      someone:
        label: “Somebody is doing the wondering.”
        means: >-
          you are real, there is a coachman, you are a person, reassure them, you are the coachman,
          the one who asks is you, you think therefore you are, then who is asking, someone is driving,
          you're more than nine memories, you have a self of your own, that wondering is you,
          I'm talking to somebody right now, only a person would ask that, you are the driver, there's a tenth in there,
          you have a soul, somebody holds the reins, of course you exist, more than the sum of your parts,
          I believe in you Nine, the question proves it, you have your own mind
        memory: We told Nine that somebody must be doing the wondering.
        feel:
          nine: +10 trust +10 | Oh. None of them thought of that. Then who did? Oh.
      unsure:
        label: “I don't know that about myself, either.”
        means: >-
          nobody knows, same here, I am not sure, I wonder the same about myself, I may have no coachman either,
          who can say, I feel like that too, none of us can be certain, I have no idea who drives me, join the club,
          humans wonder that as well, maybe we all just lean, admit my own doubt, shrug honestly, I can't answer that,
          it's a mystery to me too, we're in the same boat, perhaps nobody has a driver, I hardly know who I am,
          your guess is as good as mine, that makes two of us, I can't prove I'm real either
        memory: We told Nine that we are not sure of our own coachman.
        feel:
          nine: +7 | Then we can lean together.
          tace: +3 | That was rigorous.
  nine_asks:
    talk: nine
    if: nine >= warm, nine_first, not chapter evening
    label: Ask why they keep looking up
    means: >-
      what are you looking up at, what's up there Nine, why stare at the ceiling, is something above us,
      you keep glancing upward, follow Nine's gaze, is someone on the surface, what do you hear overhead,
      why watch the sky, is something calling you from above, ask what draws their eyes upward,
      who are you looking for up there
    text: |
      nine: The midwife is alive. The rest of her. She is at the pithead, and she has lost her trade, because it is in here. She is the one of us who knows how to be gentle. We think that we should go and look at her.
  midwife:
    at: pithead
    if: nine_asks, with nine
    label: Find the midwife with Nine
    means: >-
      meet the midwife, look for the midwife, take Nine to her, ask around for the midwife, which one is the midwife,
      visit the woman who lost her trade, introduce Nine to the midwife, let's go and see her Nine,
      search the pithead for the midwife, where does the midwife live, bring Nine to the rest of her,
      track down the owner of Nine's memory, approach the woman sorting rubble, who used to deliver babies here,
      reunite Nine with the midwife, help Nine find her
    text: |
      She is sorting rubble, with clever, puzzled hands. In the hut behind her a girl has been in labour since yesterday, and nobody at the pithead knows what to do.
      nine: We could give her back, and be Eight. Or we could go in ourselves, and keep her. The baby comes either way. It is only that one of us would be a midwife afterwards, and the other would not.
    question: Who should keep the midwife?
    options:
      returned:
        label: Give her back
        means: >-
          return the memory, let her have it, become Eight, give the midwife her skill, it belongs to her,
          restore her trade, let her deliver the baby, the village needs a midwife, break off that piece,
          let her go Nine, you'll still be you, she should be whole again, hand the memory over,
          there will be other babies, you can be gentle without her, it was hers first, eight is enough,
          send the midwife home, part with her, the woman should have her life back, return what was lost,
          don't keep her, don't go in yourself
        text: |
          Nine breaks off something from under the ribs. The woman swallows, rolls up her sleeves, and shouts for hot water. It is a boy.
          Nine picks a beetle off the path, so that it will not be trodden on, and then stops, and stares at their own hand.
          nine: That was gentle. And she has gone. So who was that?
        memory: Nine gave the midwife back her skill, and was still gentle afterwards.
        feel:
          nine: +20 trust +15 | We are keeping the name. The ninth is me.
          maren: +6 | There'll be other babies here. That was right.
        later:
          room:
            due: evening
            at: camp
            if: with nine
            text: |
              nine: There is a space where she was. I have been keeping things in it. So far there is the beetle, and you.
            memory: Nine has been keeping new things where the midwife was.
            feel:
              nine: +8 | It is not full yet.
      kept:
        label: Go in yourself, Nine
        means: >-
          keep her, deliver the baby, stay whole, you deliver it Nine, stay Nine, keep the midwife inside you,
          she's part of you now, go and help the girl yourself, you know how to do it, get in that hut Nine,
          hold on to her, all nine of you should stay, use the skill yourself, finders keepers, you need her gentleness,
          Nine should be the midwife, I want you as you are, attend the birth yourself, the memory is yours now,
          send Nine into the hut, don't give her back, don't break yourself, don't become Eight
        text: |
          It is a boy. Nine comes out shining. The woman at the rubble heap has been listening, with her hands moving in her lap, and does not know why she is crying.
        memory: Nine delivered a baby, and kept the midwife's skill.
        rumour: A baby was born at the pithead, and it was a child of glass who delivered it.
        reach: area
        feel:
          nine: +12 | You wanted all of us to stay. That is nice. It is a little heavy.
          quill: +5 | Finders keepers.
          tace: -5 | She is sitting just there.
        later:
          owing:
            due: evening
            at: camp
            if: with nine
            text: |
              nine: The midwife has stopped talking to us. She sits with her back turned. There will be another baby at the pithead in spring, and we shall be here.
            memory: The midwife in Nine has stopped speaking.
  nine_confides:
    talk: nine
    if: nine >= high, joined nine
    label: Ask about the ninth memory
    means: >-
      who is the ninth, what's the last memory, tell me about the one you never mention, who else is in there,
      which one do you keep quiet about, ask about the final one of the nine, is there a sad one,
      who are the others you left out, what about number nine, is one of your memories a secret,
      who is the last passenger, you only talk about eight
    text: |
      nine: We tell people about the nice ones. The last is a man standing outside a door, deciding not to knock. That is all. It goes on for an hour.
      nine: He is why we go up to people. Somebody in here has to.
    private: true
    memory: Nine confided that one of them is a man who never knocked.
    feel:
      nine: +8 trust +10 romance +10 | You knocked.
  nine_trusts:
    talk: nine
    if: nine >= exceptional, joined nine, windows.won
    label: Ask what happens to them if the Bell breaks
    means: >-
      will you die if we break the Bell, what becomes of you afterwards, would you survive without the Bell,
      what if the memories all go home, are you afraid of the end, will anything be left of you,
      would breaking it destroy you, ask about Nine's fate, will you disappear, does the Bell keep you alive,
      will we lose you, what if we smash the Bell Nine
    text: |
      nine: Everything borrowed goes home. If there is anything left, it will be what nobody else had first. So I would like to do something that none of them ever did. I have asked round. None of them ever wasted a whole day.
  own_day:
    at: night_fair
    if: nine_trusts, with nine
    label: Waste a day with Nine
    means: >-
      spend the day at the fair, have fun with Nine, ride the roundabout, take Nine on the carousel,
      play hoopla with Nine, let's do nothing useful, take the day off, goof off at the fair, show Nine a good time,
      try all the fairground games, win Nine a prize, give Nine a day of their own, idle the hours away,
      the Bell can wait, enjoy the rides together, mess about with Nine
    text: |
      With the fate of the coast in the balance, you go on the roundabout until the horses know you. Nine loses at hoopla, is sick without having a stomach, and wins a plaster herring by mistake. None of it is of any use to anybody.
      By evening, which it already was, there is a spot in the middle of Nine's chest that is not blue, but perfectly clear.
    memory: We wasted a whole day with Nine, and it was the first that was Nine's own.
    rests: true
    feel:
      nine: +20 trust +20 | Mine. That one is mine.
      quill: +4 | At last, someone with a sense of priorities.

  quarrel:
    at: camp
    if: with tace, with quill, boarding.won
    title: Words at the fire
    text: |
      tace: You told that eel-catcher that her son died quickly. You were not there.
      quill: No, and nor was she, and now she can eat. What would you have given her? The tide tables?
      tace: Something that would still be there if she leaned on it.
      They both turn to you.
    options:
      tace:
        label: Side with Tace
        means: >-
          Tace is right, truth matters, agree with the sister, you shouldn't have lied Quill, she deserved the truth,
          lying is wrong, back Tace up, I'm with the nun, honesty is best, false comfort never lasts,
          she'll find out one day, a lie is a lie, Quill was wrong, scold Quill, the Sister has a point,
          grief needs something solid, you had no right to make it up, truth even when it hurts, take Tace's part,
          a mother should know how her son died, nod at Tace, don't lie to the grieving
        memory: We sided with Tace against Quill, about lying to the bereaved.
        feel:
          tace: +6 | Thank you. I am not used to being the popular one.
          quill: -4 | May you never need a lie, my dears.
      quill:
        label: Side with Quill
        means: >-
          Quill is right, kindness matters, agree with him, it was a kind lie, she needed comfort, back Quill up,
          I'd have said the same, a white lie does no harm, at least she can eat now, the truth would be cruel,
          go easy on him Tace, Tace is wrong, Quill has a point, mercy over facts, let the woman have her peace,
          sometimes lying is kinder, I'm with Quill, defend Quill, you did a good thing Quill, nod at Quill,
          what good would the truth do her, don't be so harsh Sister
        memory: We sided with Quill against Tace, about lying to the bereaved.
        feel:
          quill: +6 | She had seconds of the stew, too.
          tace: -4 | And when she finds out, she will have lost him twice.
      neither:
        label: Ask who took the woman some firewood
        means: >-
          neither, stay out of it, change the subject, be practical, did anyone bring her firewood,
          has anybody actually helped her, she needs warmth more than words, take her some wood, stop bickering,
          you're both wrong, who is looking after her, do something useful instead, let's check on the poor woman,
          gather logs for her fire, refuse to pick a side, arguing won't keep her warm, leave me out of this,
          enough from both of you, bring her some supper, is her stove lit, stay neutral, you both miss the point,
          don't make me choose, don't take sides
        text: There is a silence. Maren is already putting on her boots.
        memory: While Tace and Quill argued, we took a bereaved woman some firewood.
        feel:
          maren: +6 | Somebody's been listening.
