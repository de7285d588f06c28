answers:
  motley:
    # Himself
    identity:
      kind: identity
      asks: |
        What is your job?
        What do you do for a living?
        What is your trade?
        What is your name?
        What is your role here?
        Are you a jester?
        Whose fool are you?
      says: >-
        Motley, fool to the Regent, and the only man in Aumery who knows that he's dead. It's a small distinction, but I
        have it to myself.
      why: I never believed anything long enough for the Bell to take it.
    past:
      kind: past
      asks: |
        What was your life like before?
        What is your background?
        What did you use to do?
      says: >-
        I was born, I fell over for money, I drowned. Then the same evening, thirty-two thousand times. The middle part
        was the best written.
    mood:
      kind: mood
      asks: |
        How are you coping?
        Are you all right?
        How do you feel?
      says: Merry! I did my screaming in the first ten years, and it leaves the diary wonderfully clear.
      why: One runs out of scream. After that it's this or nothing.
    goal:
      kind: goal
      asks: |
        What do you want from life?
        What do you wish for?
        What is your greatest hope?
        What are you after?
      says: Tomorrow. I hear it's overrated, but I should like to be disappointed in person.
      why: Have you ever been at a party that wouldn't end?
    advice:
      kind: advice
      says: |
        [not own_echo] Ask me for the rest of your glass. Then wish you hadn't. In that order.
        [own_echo, not audience] To court, and ask the Regent's leave. She'll ask you something back.
        [own_echo, not founder.won, not founder.lost] And try my riddle, if you'd like to know what you're hitting.
        [audience] Sleep, make your peace, and go to the Bell. You're expected.
      why: I've watched you do it the other way.
    news:
      kind: news
      says: Tomorrow's the Herring Fair! Stop me if you've heard it.
    knows_dead:
      asks: |
        Why do you know that you are dead?
        Why doesn't the Bell take from you?
        Why are you different from the others?
        How come you remember?
        Why are you the only one who knows?
      says: >-
        The Bell takes away whatever you can't bear to believe. And I never believed anything for long enough to be
        robbed of it.
      why: It's a fool's whole training.
    dead:
      asks: |
        Are you dead?
        Are you a ghost?
        What is it like to be dead?
        Is everyone here dead?
        How did you die?
        Why are you transparent?
      says: >-
        Dead as a herring, and so is everyone you can see. It's like being alive, but with wetter socks and no
        consequences.
    tell_them:
      asks: |
        Why don't you tell the others?
        Have you told the Regent?
        Are you lonely?
      says: I tell them nightly. They laugh till the water runs out. Then the Bell rings, and I have a fresh audience.
    wares:
      asks: |
        What do you sell?
        Can I buy something?
        Can I have a discount?
        How is business?
        What have you got for sale?
        What is on your stall?
      says: Whatever sinks, dear customers. Blades, bottles, other people's birthdays. I take money, for the nostalgia.
    food:
      asks: |
        What do you eat?
        What is your favourite food?
        Are you hungry?
        Do you want a drink?
      says: Hot chestnuts! The same ones, for ninety years. They're just coming right.
    fear:
      asks: |
        Are you afraid?
        What are you most afraid of?
        Does anything scare you?
        Are you afraid of dying?
        What frightens you?
        What worries you?
        Are you scared?
      says: What of? I've had the thing that everyone's afraid of. It's the afterwards that drags.
    family:
      asks: |
        Do you have a family?
        Who were your parents?
        Do you have brothers or sisters?
        Is anyone waiting for you at home?
        Do you have any kids?
        Have you any relatives?
        Tell me about your mother and father.
      says: A wife, at the third lit window. She tells me every night not to be late for the fair. I've not been yet.
    joke:
      asks: |
        Tell me a joke.
        Tell me a story.
        Say something to cheer me up.
      says: What has eleven thousand heads and never wakes up? No, you're right. Too soon.
    come:
      asks: |
        Will you come with us?
        Can you join our party?
        Why do you stay here?
        Why not travel with us?
        Could you help us on the road?
      says: I can't leave the stall. Well, I can, but I turn out to be back at it.
      why: I'm part of the evening, and the evening stays here.
    last_year:
      asks: |
        Do you know me?
        Have we met before?
        What happened to us last year?
        Why can't I remember the last year?
        Did we come this way before?
        Have you seen us before?
        Were we here a year ago?
        Do you remember me?
      says: |
        You came by a year ago with more colour and less sense, and went back with neither. You dropped something.
        [not own_echo] I've kept it under the counter.
    our_glass:
      about: our glass
      asks: |
        Do you have the other half of our glass?
        What is in our glass?
        What did we promise?
        Why did you keep it?
      says: |
        [not own_echo] I have the other half, under the counter. Ask me for it properly, and take it round the corner. It's not one for company.
        [own_echo] You've had both halves now. What's in it is yours to tell. I only do other people's secrets when they're funny.
    maren_loss:
      about: the girl
      asks: |
        Who has Maren lost?
        Did Maren have a child?
        Who was the girl who steered our boat?
        Who went with us last year?
      says: |
        [not motley knows own_echo.confessed] Ah, now. That's in the glass, and the glass is yours. A fool may say anything, except somebody else's line.
        [motley knows own_echo.confessed] Ansa Holt, as you've said yourself. She's in the Bell, and has been for a year. She's the only one here who's getting older.
    riddle:
      about: the riddle
      asks: |
        What is your riddle?
        Who made the Bell?
        What is the answer to your riddle?
        Can you give me a hint for the riddle?
        Why did the founder drop the bell?
      says: |
        [not founder.won, not founder.lost] It's how the Bell began, and I trade it only for a game. Yes and no, and no peeping at the end.
        [founder.won or founder.lost] The founder dropped his bell over his daughter, and it kept her in air while the city drowned. Best aim I ever saw.
    prayer:
      about: the prayer, withy
      if: motley knows founder.won or motley knows founder.lost
      asks: |
        How did the Bell begin?
        Who was the founder's daughter?
        What did Motley's riddle mean?
        Can the Bell be rung backwards?
        Why does Withy never forget?
        Why does the Bell care about memories?
        What did the girl pray for?
        What was the child's name?
      says: >-
        Little Withy sat two days under that bell, and prayed that nobody would mind, and the bronze took the shape.
        It's only a kindness that nobody told to stop. What was rung in can be rung out, given hands enough.
      why: She was seven. It's what one would ask for.

    # People
    regent:
      about: Regent, Isaude
      asks: |
        Who rules Aumery?
        What do you know about the Regent?
      says: |
        Isaude, my mistress. There's a crab in her collarbone, and we don't mention it.
        [not audience.woken] She's at court, choosing earrings for tomorrow.
        [audience.woken] She knows now, and has taken off her shoes. So that's two of us.
    regent_opinion:
      kind: opinion
      about: Regent
      says: >-
        I love the Regent dearly. For ninety years she asked me if something had happened, and every night I was funny
        instead.
      why: She was a good ruler. She'd take it properly, and I couldn't bear to watch.
    maren_opinion:
      kind: opinion
      about: maren
      says: The grey one walks like a woman carrying something, with nothing in her arms. I don't do jokes about that.
      why: Some things are too true to be funny. It's a professional judgement.
    tace_opinion:
      kind: opinion
      about: tace
      says: A sister of Saint Orrin's! Come to wake us, I suppose. Better late, as we say here about everyone.
      why: Her order was to wake us, and we're still waiting.
    quill_opinion:
      kind: opinion
      about: quill
      says: A colleague! Mr Quill does it without the hat, which is braver.
      why: He's funniest when it hurts. I know the method.
    nine_opinion:
      kind: opinion
      about: nine
      if: glass_child.freed or glass_child.bought
      says: Nine is a ghost who went on to be something else. We're all terribly jealous, or would be if we knew.
      why: We only repeat. Nine goes on.
    withy:
      about: withy
      if: founder.won or founder.lost
      asks: |
        Who is the old woman in the marsh?
        Is there anyone who never forgets?
      says: The bell-founder's little girl. They fished her out at the ebb, and she's done the minding ever since.
    abbot:
      about: Abbot
      asks: |
        Who was head of the abbey?
        What do you know about the Abbot?
      says: He was to wake us if the sea came. I expect that something came up.
    warden:
      about: Warden
      if: own_echo
      asks: |
        What guards the Bell?
        What is waiting for us at the Bell?
        Who is the Warden?
      says: The Bell's cracked, and wears somebody to keep it together. You'll meet. Go rested, and don't be polite.

    # Places and things
    bell:
      about: Great Bell, bell_chamber
      asks: |
        What does the Great Bell do?
        Where is the Great Bell?
        Why does the sea take memories?
        Why do people here forget things?
      says: |
        It's in the founder's square, mouth down and cracked. It holds up the sea with one note, and takes away whatever anybody minds.
        [not founder.won, not founder.lost] Why it should care is my riddle.
    thirteen:
      about: thirteen
      asks: |
        Why does the bell ring thirteen?
        What happens on the thirteenth stroke?
        How long has it been ringing thirteen?
      says: It's cracked, dear customers. A cracked bell doesn't know when to stop. I sympathise.
    ending:
      if: own_echo
      asks: |
        What should we do with the Great Bell?
        Should we break the Bell?
        Can the Bell be stopped?
      says: |
        Break it, and everyone gets everything back at once. Mend it, and somebody stays inside.
        [founder.won or founder.lost] Or ring it backwards, if you've a whole town that knows the truth, and one friend to go first.
      why: It's cracked, and it won't hold by itself. Something has to be done, and everything costs.
    aumery:
      about: aumery
      asks: |
        What is the drowned city?
        How do we get to Aumery?
        What is under the sea?
      says: >-
        Aumery! Eleven thousand souls, all in excellent spirits. It has been the eve of the Herring Fair for ninety
        years.
    night_fair:
      about: night_fair, Herring Fair
      asks: |
        What is the fair for?
        Why is everyone here celebrating?
        Do these people know that they are dead?
        Where are we?
        What is this fair?
      says: >-
        The Night Fair, on the eve of the Herring Fair, which is tomorrow, which isn't. They don't know. Do be
        transparent about something else.
    court:
      about: court
      says: >-
        All glass, and every pane the same happy evening. The throne faces away from the sea. That took some arranging,
        down here.
    lit_street:
      about: lit_street
      says: Lamps lit and tables laid. Some of the windows are houses, and some are a fish.
    flood:
      about: the flood
      asks: |
        What happened ninety years ago?
        How did Aumery drown?
        Why did the city never wake?
        What happened on the night of the flood?
        When did the city sink?
        What drowned the city?
      says: >-
        I was asleep under a table, dressed as a bishop, and the sea came in at the door. They tell me that we slept
        through the warning. Odd, for I'm a very light sleeper.
    sea:
      about: the sea
      asks: |
        Why is the city dry?
        How can we breathe here?
        What holds up the water?
        What do you think of the sea?
        Is the sea alive?
        Do people worship the sea?
      says: The Bell holds it up, with one long note. That's a whale, there. One stops looking.
    glass:
      about: salt-glass
      asks: |
        What is this glass on the beach?
        How does salt-glass work?
        What happens if I touch or swallow the glass?
        Where do lost memories go?
        What are these shards?
        What is the glass made of?
        Where does the glass come from?
      says: Everything anybody couldn't bear, in handy pieces. We get the ones that sink.
    lanternhythe:
      about: lanternhythe
      asks: |
        What is the town like?
        Tell me about the town.
        What are the townspeople like?
      says: Dear little Lanternhythe. So lucky with the tide.

    # What he has seen
    own_echo_confessed:
      about: Ansa
      recalls: own_echo.confessed
      asks: |
        Did I do right to tell them?
        Can you forgive me for what I did to Ansa?
        What did I confess?
        What was in the other half of our glass?
        Do you hate me for last year?
      says: You came round that corner and said it out loud, with the name in. I'd have bet the stall against it.
      why: You paid so much to be rid of it last time. One doesn't expect a customer to go round showing the receipt.
    own_echo_hidden:
      recalls: own_echo.hidden
      asks: |
        Will you keep my secret?
        What was in the other half of our glass?
        Do you believe that the glass was blank?
        What did I tell you at the fair?
      says: Blank, you said. And who am I to contradict a customer? Have a chestnut.
      why: It's your glass and your lie. I only remark that the Bell isn't far, and sound carries.
    ledger_found_published_vigil:
      recalls: ledger_found.published.vigil
      asks: |
        What are the lights in the jam jars?
        How did the town take the news?
        Why did Corrin resign?
      says: >-
        Jam jars, hundreds of them, all saying WE KNOW. Ninety years I've had a remark ready, and I find that I've
        something in my eye. The sea, probably.
      why: Somebody told them, and they came anyway. I had no joke prepared for that.
    ledger_found_burned_unmourned:
      recalls: ledger_found.burned.unmourned
      asks: |
        Why does nobody mourn Aumery?
        Who was Motley hoping would come?
        Was burning the ledger a mistake?
      says: I had a fancy that somebody might come this year, with a wreath. Silly. Who would they think it was for?
      why: One has to know that there's been a death, to send flowers.
    hoard_sold_clause:
      about: silver collar
      recalls: hoard.sold.clause
      asks: |
        What is the silver collar for?
        What did the Company's clerk bring?
        Should we use the collar?
      says: A silver collar, for a very large tongue. I've worn one like it. You get fed, and you say what you're told.
      why: Whoever holds the tongue picks the tune, dear customers.
    glass_child_crated_pieces:
      about: nine
      recalls: glass_child.crated.pieces
      asks: |
        Whose is the blue hand on the stall?
        What did the Company do to Nine?
        Did the child get a garden?
      says: It came down with the Company's rubbish. It keeps asking about a garden. I haven't been able to price it.
      why: They sold the parts that fetched something. Nobody bid for wanting a garden.
    kittiwake_owned:
      about: quill
      recalls: kittiwake_owned
      asks: |
        What did Quill say to the ferry's passengers?
        Why did Quill leave his coat?
        How is Quill now?
      says: >-
        Your Mr Quill walked out of his coat and said a true thing to a drowned woman. It's the only new act we've had
        in years.
      why: Somebody stood on his coat. It's all that most heroes have.

    # Follow-up questions about scenes
    counter:
      if: own_echo
      asks: |
        Why did you keep our glass under the counter?
        Did you look at our glass?
        Why send me round the corner?
      says: >-
        Of course I looked, I've had nothing new to read since the flood. That's why it was under the counter, and why I
        recommended the corner.
    pulses:
      asks: |
        What do you mean, customers with pulses?
        Do many living people come here?
        Can the dead tell that we are alive?
      says: >-
        You're the second lot with pulses in ninety years, and the first lot was you. The others think that you're
        foreign.
    founder:
      about: the founder
      if: motley knows founder.won or motley knows founder.lost
      asks: |
        What happened to the founder?
        Why didn't the founder get under the bell too?
        How did the girl breathe?
        Why did he drop the bell on his own daughter?
        How did she survive the flood?
      says: >-
        Somebody had to stay outside and cut the ropes. The bell came down round her like a cup in a basin, with the air
        in it. He drowned looking pleased with his aim.
    hands_enough:
      if: motley knows founder.won or motley knows founder.lost
      asks: |
        How do we ring it backwards?
        How many hands are enough?
        What does "I'll do the minding" mean?
        Can the forgetting be undone?
        Is there a way to reverse it?
      says: >-
        She asked that nobody should mind but her, and so she has, all of it. To ring it backwards you'd want a whole
        town that knew what it had done, and one true friend to take the rope first.
    blame:
      asks: |
        Did you hear the abbey bell that night?
        Do you blame the town?
        Do you know who drowned you?
      says: >-
        Not a tinkle, and I've had leisure to wonder why. As for blame, I tried it for a decade. It's like the
        chestnuts, it never quite gets done.
    ferry_children:
      if: kittiwake.goat.ferry or kittiwake_owned
      asks: |
        Who are the children with ferry tickets?
        Do newer dead come here too?
      says: >-
        Everyone who drowns on this coast fetches up at the fair. Those came off a ferry, twenty years ago. They think
        that it's a treat.
    ledger_found_pawned_owned:
      recalls: ledger_found.pawned.owned
      asks: |
        Who left the letter at the stall?
        What was in Sele's letter?
        Who owns the town now?
      says: >-
        The first post in ninety years, and it's a commission. Your Factor has bought Lanternhythe's harbour for a
        shilling. We went for rather more.
      why: You sold her the ledger, dear customers. She reads.
    own_day:
      recalls: own_day
      asks: |
        Did you see Nine at the fair?
        Why did Nine win a herring?
      says: >-
        Your glass friend lost at hoopla for six hours and won a herring by mistake. It's the first time that anybody
        here has had a different evening.
      why: They weren't trying to get anything out of it. It never fails.
    age:
      asks: |
        How old are you?
        What is your age?
        When were you born?
      says: Thirty-eight, and have been for ninety years. People ask me my secret.
    home:
      asks: |
        Where do you live?
        Where are you from?
        Where were you born?
        Where did you grow up?
        Do you miss home?
      says: Born in Aumery, died in Aumery, and still in Aumery. I was never one for travel.
    tenure:
      asks: |
        How long have you been here?
        How many years have you done this work?
        How long have you lived here?
        When did you start?
      says: Ninety years I've kept this stall, all of them this evening.
    calling:
      asks: |
        How did you come to do this?
        Why did you choose this work?
        How did you get your job?
        What made you become what you are?
      says: I fell down the palace stairs with a tureen, and the Regent asked if I could do it every day.
    work:
      asks: |
        Do you like your job?
        What is your work like?
        Is it hard work?
        What do you do all day?
      says: A fool's is the best job at court. One tells the truth all day, and gets a bun.
    happy:
      asks: |
        Are you happy?
        Are you content with your life?
        Do you like it here?
        Is it a good life?
      says: Everyone in Aumery is happy, it's a sort of by-law. I'm merely cheerful.
    lonely:
      asks: |
        Are you lonely?
        Do you have any friends?
        Who is your best friend?
        Does anyone keep you company?
      says: Eleven thousand neighbours, and nobody to be dead with. It's the loneliest party I ever attended.
    love:
      asks: |
        Are you married?
        Have you ever been in love?
        Is there someone special?
        Do you have a sweetheart?
      says: Married, and to a saint. She's at the third lit window, and hasn't noticed that death has parted us.
    faith:
      asks: |
        Do you believe in any god?
        Do you pray?
        Are you religious?
        What do you believe in?
      says: I never believed in anything for more than a minute. It's been the saving of me, if you call this saved.
    pastime:
      asks: |
        What do you do for fun?
        Do you have a hobby?
        How do you pass the time?
        What do you enjoy?
      says: I move one thing in the fair each night, and see if anybody notices. The town pump is now in the harbour.
    sleep:
      asks: |
        Do you sleep well?
        What do you dream about?
        Are you tired?
        Do you have nightmares?
      says: Sleep? It's never been bedtime. That's rather the complaint.
    regret:
      asks: |
        What do you regret?
        Do you feel guilty about anything?
        What would you do differently?
      says: I told my wife that I'd be home in an hour.
    after:
      asks: |
        What are your plans for the future?
        What will you do when this is over?
        Will you ever retire?
        What happens to you next?
      says: If it's ever tomorrow, I shall go out like a lamp, with everyone else. I'm looking forward to the lie-in.
    truth:
      asks: |
        Is it better to remember or to forget?
        Is a lie ever right?
        Is forgetting a mercy?
        Should people be told the truth?
      says: I've the only memory in a city of the blissful, and I wouldn't swap. I've tried to, mind.
    looks:
      asks: |
        What are you wearing?
        What do you look like?
        Why do you dress like that?
        Tell me about your clothes.
      says: Cap and bells, less the bells. We've gone off them, locally.
    chances:
      if: thirteen.won
      asks: |
        Will we survive?
        Do you think we will succeed?
        Can we win?
        How will this end?
        What is going to happen to us?
        Will everything be all right?
      says: No idea. I've only ever had the one evening to go on.
    evening:
      asks: |
        How long has it been evening?
        Why is it always night here?
        When is the Herring Fair?
        Does morning ever come?
      says: It has been this evening for ninety years. The Bell holds the note, and nobody gets to the end of the bar.
      why: Nobody here could bear the night that came next, so the Bell leaves it out.
