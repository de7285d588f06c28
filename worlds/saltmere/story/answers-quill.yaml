answers:
  quill:
    # Himself
    identity:
      kind: identity
      asks: |
        What is your job?
        What do you do for a living?
        What is your trade?
        What is your name?
        What is your role here?
        What is your full name?
        Is Quill your real name?
      says: >-
        Osric Quill, my dears. Guide to the Sallows, dealer in lightly used memories, and not at present wanted for
        anything.
      why: One must be something, and the honest trades all start so early.
    past:
      kind: past
      asks: |
        What was your life like before?
        What is your background?
        What did you use to do?
      says: >-
        Born in the marsh mud, and brought up by wreckers, in the sense that one is brought up by a fishhook. I held
        lamps for Jory until I was about nineteen. Then I came into a coat, and went into commerce.
      why: It was wrecking or eels, and I can't abide eels.
    mood:
      kind: mood
      asks: |
        How are you coping?
        Are you all right?
        How do you feel?
      says: |
        [not chapter evening] Never better, my dear! Damp to the thigh, in debt, and walking towards the danger.
        [chapter evening, not quill knows kittiwake_owned] There is a whale over my head and I'm being tremendously amusing. Draw your own conclusions.
        [quill knows kittiwake_owned] Chilly, without the coat. And rather light. I think it may be what other people call all right.
      why: I find that if one keeps talking, it doesn't catch up.
    goal:
      kind: goal
      asks: |
        What do you want from life?
        What do you wish for?
        What is your greatest hope?
        What are you after?
      says: A dry bed, a clear slate with Factor Sele, and one whole night's sleep. I'd settle for any two.
      why: Large ambitions are so easy to aim at.
    advice:
      kind: advice
      says: |
        [not boarding.won] The hulk, my dears, for the abbey key. Bluff Jory or slip in by the bilge, but do think twice about the plank.
        [boarding.won, not lure] Granny Withy, at the Stilts, will know how to raise an eel. Wipe your feet.
        [lure, not eel.won] A good sleep, then off to the Eel Pool to make a vow. You'd better do it. It has to be sincere.
        [eel.won, not chapter watch] Spend what you've got in town, and then it's the drowned road from the Eel Pool.
        [chapter watch, not gate.won] We have a key, and there's a gate. It's a novelty to me, but I believe one puts the one in the other.
        [gate.won, not ledger_found] Try the scriptorium. There's always somebody in a library dying to be asked.
        [ledger_found, not abbot.won] The Abbot has the sluice pin, up in the belfry. I'll be just behind you. Some way behind.
        [abbot.won, not brannock] To the pithead, and ask Brannock the way to the sluice. Stand well back for the answer.
        [brannock, not glass_child] Down the galleries, keep left, and don't brush the walls.
        [glass_child, not wheel] Pin in the wheel, my dears, at the Great Sluice.
        [wheel, not chapter evening] Do anything you'd be sorry to leave undone. Then down the Sea Stair, which has no return fare.
        [chapter evening, not descent.won] The city gate, at the bottom. After you.
        [descent.won, not windows.won] Up the lit street, and don't accept any invitations.
        [windows.won, not own_echo] The Night Fair. If half your glass is anywhere, that fool has it under the counter.
        [own_echo, not audience] To court, for the Regent's leave. Let me do the bowing.
        [audience] Sleep, if you can, and then the Great Bell. I'd suggest running away, but I've looked, and there's no away.
      why: I'm a guide. It's the one subject on which I never lie.
    news:
      kind: news
      says: |
        [not chapter watch] Glass is cheap, wax is dear, and the Company's buying everything. When the sea takes people whole, my dears, it floods the market.
        [chapter watch] I've been with you, so I've had no chance to hear anything or to make it up.
    joined:
      asks: |
        Why did you come with us?
        Why are you helping us?
        What is in this for you?
        Will you stay with us?
        Why are you still with us?
        Why travel with people you hardly know?
        What keeps you in this party?
      says: >-
        You need a guide, and I need to be somewhere that Factor Sele isn't. I'm paid, naturally. I shall stay until it
        gets dangerous, and then, to my annoyance, probably a bit longer.
      why: You're going to where the forgetting comes from. I have a professional interest, and possibly one other.
    trustworthy:
      asks: |
        Can I trust you?
        Are you going to betray us?
        Are you a thief?
        Are you lying to me?
      says: >-
        Trust me? Good heavens, no. But I've never lost a client in the marsh, and I've never robbed one who was still
        walking behind me.
    family:
      asks: |
        Do you have a family?
        Who were your parents?
        Do you have brothers or sisters?
        Is anyone waiting for you at home?
        Do you have any kids?
        Have you any relatives?
        Tell me about your mother and father.
      says: >-
        There was a mother, I'm told, briefly. After that there was Jory, who taught me to swim by throwing me, and a
        cook who did dumplings.
    love:
      asks: |
        Are you married?
        Have you ever been in love?
        Do you have a sweetheart?
        Is there someone special?
        Are you single?
        Do you fancy anyone?
      says: Constantly, my dear, and never for long. I'm only good at it when I don't mean it.
    age:
      asks: |
        How old are you?
        What is your age?
        When were you born?
      says: Twenty-nine, and have been for ten years. The Sister has it on her list.
    home:
      asks: |
        Where do you live?
        Where are you from?
        Where did you grow up?
        Do you miss home?
        Where were you born?
        Where is your house?
        Which place do you call home?
        Are you from the marsh?
      says: I was born in the Sallows, and I live wherever the bailiff has just looked.
    food:
      asks: |
        What do you eat?
        What is your favourite food?
        Are you hungry?
        Do you want a drink?
      says: >-
        Other people's, for preference. But the cook on Jory's hulk did a dumpling that I still think about in church.
    fear:
      asks: |
        Are you afraid?
        What are you most afraid of?
        Does anything scare you?
        Are you afraid of dying?
        What frightens you?
        What worries you?
        Are you scared?
      needs: quill trust >= 15
      deflects: Afraid? I'm merely alert, in a way that makes my knees move.
      says: >-
        All the time, my dear. Of the water, of Jory, of the quiet bit before sleep. Mostly of finding out that I'm just
        what I think I am.
      why: You don't get forty guineas for a night when you behaved well.
    coat:
      about: the coat
      asks: |
        Where did you get your coat?
        How did you afford such fine clothes?
        Is that coat stolen?
      says: |
        [not quill knows kittiwake_owned] Isn't it lovely? I had one night taken out by the Company, it fetched forty guineas, and I put the lot on my back.
        [quill knows kittiwake_owned] I walked out of it at the fair, and you may keep it. It never really fitted.
      why: I wanted something to show for it that wasn't the thing itself.
    lost:
      asks: |
        What was the night that you sold?
        Why did you sell a memory?
        Why was it worth forty guineas?
        What has the sea taken from you?
        Have you lost any memories?
        What have you forgotten?
        Has the Bell ever taken anything of yours?
        Do you forget things too?
      says: |
        [not quill knows kittiwake.all, not quill knows kittiwake.goat.ferry, not quill knows kittiwake_owned] One night, and I didn't lose it, I sold it. Forty guineas. I've taken great care never to learn what was in it.
        [quill knows kittiwake.all or quill knows kittiwake.goat.ferry or quill knows kittiwake_owned] One night, sold for forty guineas. It was the night of the Kittiwake, and I held the lamp.
      why: I must have had an excellent reason, and I trust my judgment.
    wrecking:
      asks: |
        Were you a wrecker?
        How do you know Jory?
        Why did you leave the wreckers?
        What was your old line of work?
        What did you do before guiding?
        Were you one of Jory's crew?
      says: >-
        I was a wrecker, yes. Junior grade. One stands on a beach with a lamp, and tries not to think about what it's
        for. I left at nineteen, rather suddenly.
      why: |
        [not quill knows kittiwake.all, not quill knows kittiwake.goat.ferry, not quill knows kittiwake_owned] I don't recall why. I was paid good money not to.
        [quill knows kittiwake.all or quill knows kittiwake.goat.ferry or quill knows kittiwake_owned] The Kittiwake, as it turns out.
    debt:
      asks: |
        How much do you owe Sele?
        Why are you in debt?
        Do you work for the Company?
      says: >-
        I owe Factor Sele a sum that began as eleven shillings and has been to a good school. She never mentions it.
        It's terrifying.
      why: Stock, my dear. I bought a crate of honeymoons, and they were all wet Tuesdays.
    lock:
      asks: |
        What were you doing with Pip's lock?
        Why were you helping the boy?
        Is Pip yours?
        Were you trying to free him?
        Why do you care about that boy?
      says: >-
        Pip's nothing to me, and I was picking his lock, of course. Badly, my hands were cold. I can't pass anybody in a
        collar, it's a sort of rash I have.
      why: I've been the right height for both of those collars in my time.
    trade:
      asks: |
        What do you sell?
        Do you deal in memories?
        Can I buy an echo from you?
        How much do you charge?
      says: >-
        I buy memories from people who can't bear them, and sell them to people who haven't any. Everybody goes home
        lighter, especially in the purse.
    duchess:
      about: the duchess
      asks: |
        Who is the duchess?
        Is the story about the duchess true?
        Did you really know a duchess?
      says: The duchess is perfectly real, my dear, apart from her name, her rank, and our having met.
    my_dears:
      asks: |
        Why do you call everyone my dear?
        Why do you talk like that?
        Do you ever stop joking?
      says: It saves learning names, and on this coast that's simple tact. Half my clients don't know them either.
    pastime:
      asks: |
        What do you do for fun?
        What makes you happy?
        Do you have a hobby?
        Do you sing?
        How do you relax?
        What do you enjoy?
        What do you do in your spare time?
      says: Cards, conversation, and standing outside lit windows at about suppertime. For the architecture.
    faith:
      asks: |
        Do you believe in any god?
        Do you pray?
        What do you believe in?
        Are you religious?
        Do you have faith?
      says: I believe in the tide tables and the back door. I did pray once, but I gave a false name.
    after:
      asks: |
        What will you do when this is over?
        What are your plans for the future?
        Where will you go afterwards?
        What comes next for you?
        Will you go home when we are done?
        What will you do with your life?
      says: >-
        Somewhere inland, with no view of anything. I shall keep a little shop, and sell things that have never happened
        to anybody.
    fighting:
      asks: |
        Can you fight?
        What weapon do you use?
        What are you good at?
        Where did you learn to fight?
        Have you ever killed anyone?
      says: >-
        From behind, my dear, and briefly. I'm quick, I know where the mud is, and I have never been too proud to hit a
        man who was looking at Maren.
    regret:
      asks: |
        What do you regret?
        What is the worst thing you have done?
        Do you feel guilty about anything?
      needs: quill trust >= 15
      deflects: A yellow waistcoat, some years ago. Next question.
      says: |
        [not quill knows kittiwake.all, not quill knows kittiwake_owned] Something, dreadfully. I sold the what and was left with the regret. They don't tell you that at the counter.
        [quill knows kittiwake.all or quill knows kittiwake_owned] That I went on holding the lamp, after I could hear that there were children.
    secret:
      asks: |
        Do you have a secret?
        What are you hiding?
        Tell me something that nobody knows.
      needs: quill trust >= 15
      deflects: Dozens, my dear, and all reasonably priced.
      says: >-
        I walk past Sele's shop rather oftener than it's on the way to anything. I don't look in. I only like to know
        that I could.
    truth:
      asks: |
        Is it better to remember or to forget?
        Is a lie ever right?
        Should people always be told the truth?
        Is forgetting a mercy?
        Would you rather know or not know?
      says: >-
        Forgetting's the only mercy this coast has ever been shown, and I won't hear it run down. If a lie gets somebody
        through to breakfast, I call it food.
      why: I've seen what people bring in to sell. You wouldn't make them keep it either.
    values:
      asks: |
        What matters most to you?
        What do you think of the law?
        How can I earn your respect?
      says: >-
        Anybody in a corner, my dear. After that, a profit, and letting people forget. The law I regard as a rival firm.
    sleep:
      asks: |
        Did you sleep well?
        What do you dream about?
        Do you have nightmares?
        Are you tired?
        Why do you wake up screaming?
      says: Like a baby. Up every two hours, screaming.
      why: |
        [not quill knows kittiwake.all, not quill knows kittiwake.goat.ferry, not quill knows kittiwake_owned] No idea. I sold the reason, but the screaming wasn't included.
        [quill knows kittiwake.all or quill knows kittiwake.goat.ferry or quill knows kittiwake_owned] The Kittiwake. It's almost restful, knowing what one is screaming about.
    joke:
      asks: |
        Tell me a joke.
        Tell me a story.
        Say something to cheer me up.
      says: >-
        A man sells the Company his wedding day. Next week he's back, and says, "There's a woman in my house." And the
        Factor says, "Ah, for that you want our other service."
    weather:
      asks: |
        How is the weather?
        Will it rain?
        Is the fog always this bad?
      says: Fog, my dear, the poor man's alibi.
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
        We've not met, or I'd have something of yours. They say in the marsh that you came back from the sea last year in floods of tears, and Jory had your boots.
        [quill knows lure] And you had two helpings at Granny Withy's, on the way out.
    returned_night:
      if: quill_asks, not kittiwake
      asks: |
        Where is your night now?
        Why was your memory returned?
        What do you want me to look at?
      says: >-
        My night's in Sele's window, at the Glass Market, marked down. Three buyers, and they all brought it back. I'd
        only like somebody to have a peep, and tell me it's something funny.

    # People
    maren:
      about: maren
      says: Maren Holt keeps the dyke, and is, I believe, made of the same material.
    maren_opinion:
      kind: opinion
      about: maren
      says: >-
        Maren wouldn't lend me a bucket, and she's quite right. I'd give a good deal to be somebody she'd lend a bucket
        to.
      why: Maren does what she said she would. I keep watching to see how it's done.
    tace:
      about: tace
      says: Sister Tace is the entire order of Saint Orrin. Twenty-two, and loaded.
    tace_opinion:
      kind: opinion
      about: tace
      says: >-
        The Sister alarms me. She says true things, right out, where people are eating. I'd be desolate if anything
        happened to her.
      why: Tace keeps a list of my lies. Nobody has ever paid me so much attention.
    nine:
      about: nine
      if: glass_child.freed or glass_child.bought
      says: Nine is nine people's lost property, got up and walking about. All salt-glass, and the nicest person I know.
    nine_opinion:
      kind: opinion
      about: nine
      if: glass_child.freed or glass_child.bought
      says: I adore Nine, and it's ruining me. One can't sell a thing by the ounce once it has said good morning.
      why: I've had thousands of echoes through my hands. I never asked if any of them was anybody.
    corrin:
      about: corrin
      asks: |
        Who is in charge of the town?
        Who is the harbourmistress?
      says: Corrin's the harbourmistress. Nineteen notebooks, and I'm in eleven.
    corrin_opinion:
      kind: opinion
      about: corrin
      says: Corrin is scrupulously fair, which is no use to me at all.
      why: I've tried waiting for her to forget, but she looks it up.
    dorcas:
      about: dorcas
      asks: Who runs the inn?
      says: Dorcas keeps the Second Thought, and a riddle, and my slate.
    dorcas_opinion:
      kind: opinion
      about: dorcas
      says: |
        Dorcas is the most cheerful woman on the coast, and she does a lovely pie.
        [quill knows bride.won] She's also the best argument for forgetting that I know.
      why: Dorcas lets me run a slate, knowing me. That's faith, my dear.
    sele:
      about: sele
      asks: |
        Who speaks for the Company?
        Who is the Factor?
      says: >-
        Factor Sele is the Salt Company, so far as it has a face. You'll find her at the Glass Market, and she'll find
        you anywhere.
    sele_opinion:
      kind: opinion
      about: sele
      says: I owe Sele money, so naturally I think the world of her. Never sign anything, my dears.
      why: Sele has never lost a memory or an argument, and it's made her a little inhuman.
    tam:
      about: tam
      asks: Who is the old man on the beach?
      says: |
        Old Tam, on the Shingle.
        [quill knows linnet.spared.rowed] Or he was, until he went to look for her.
        [not quill knows linnet.told, not quill knows linnet.spared.rowed] Two mugs, and the one happy man on this coast.
        [quill knows linnet.told] He used to be the one happy man on this coast.
    tam_opinion:
      kind: opinion
      about: tam
      says: I'm devoted to Tam. I used to go and sit near him, as one might a stove.
      why: Tam is what I've always told the customers it would be like.
    linnet:
      about: Linnet, tam
      asks: |
        Who is Tam waiting for?
        What happened to Tam's wife?
        How did Linnet die?
        Why does Tam have two mugs?
      says: |
        Tam's wife. Drowned six winters ago, and the sea had the decency to take the day off him.
        [not quill knows linnet.told] So far as he's concerned she's at the nets, and I'll thank you to leave her there.
      why: |
        [not quill knows linnet.told] Because he's happy, and it's the only case I know of.
        [quill knows linnet.told] He was happy, and it was the only case I knew of.
    withy:
      about: withy
      asks: |
        Who is the old woman in the marsh?
        Is there anyone who never forgets?
      says: |
        [not wheel.marsh] Granny Withy, at the Stilts. Ninety-seven, and has never forgotten a thing, poor soul.
        [wheel.marsh] Granny Withy, late of the Stilts. She never forgot a thing, and she wouldn't get out of the way of our water.
    withy_opinion:
      kind: opinion
      about: withy
      says: |
        [not wheel.marsh] Withy terrifies me. She remembers me at six.
        [wheel.marsh] Withy terrified me. She remembered me at six, and now nobody does.
      why: Imagine keeping all of it, my dear. It's my idea of hell, and she does beans in it.
    anselm:
      about: anselm
      if: quill knows gate.won
      says: Brother Anselm's the abbey librarian. Dead, but he hasn't let it affect his work.
    anselm_opinion:
      kind: opinion
      about: anselm
      if: quill knows ledger_found
      says: A sweet old thing, Anselm. I only wish he'd had weaker arms.
      why: Ninety years he held that book out of the wet. One slip, and we'd all be innocent.
    brannock:
      about: brannock
      if: chapter watch
      asks: Who runs the mine?
      says: Brannock's the forewoman at the mine. You can hear her from here, if the wind's right.
    brannock_opinion:
      kind: opinion
      about: brannock
      if: quill knows brannock
      says: Brannock owes the Company money and cheats it anyway. I'm a little in love.
      why: She has a secret, and she's kept it at that volume. That's talent.
    motley:
      about: motley
      if: quill knows windows.won
      says: Motley's the Regent's fool, with a stall at the Night Fair. The only one here who's noticed that he's dead.
    motley_opinion:
      kind: opinion
      about: motley
      if: own_echo
      says: I don't care for Motley. He makes jokes because he's in agony, and I think it's cheap.
      why: It's like meeting one's own coat on somebody else.
    jory:
      about: Jory, Captain Jory
      asks: |
        Who leads the wreckers?
        Who is the woman with the pigtail?
        Who is their captain?
      says: |
        Captain Jory leads the wreckers, from the hulk. She brought me up, more or less.
        [quill knows jory.tried] And we had her hanged.
    jory_opinion:
      kind: opinion
      about: Jory
      says: >-
        Jory taught me to swim, by throwing me. I've been afraid of her all my life, and she's the nearest thing I have
        to an aunt.
      why: She fed me. It's very hard to get over being fed.
    pip:
      about: Pip
      if: pip
      asks: |
        Who is the boy in the tide-post?
        What did Pip steal?
        Why was Pip punished?
        Who is that kid?
        What was the child's crime?
        Why was the lad locked up?
        What did the boy take?
        How old is the boy?
      says: >-
        Pip's ten. He took one piece of glass from the Company, and it was his own mother singing. For that they meant
        to wash him until he was nobody.
      why: The Company owns whatever washes up, my dear, including mothers.
    girl:
      about: the girl
      if: quill knows boarding.won
      asks: |
        Who was the girl who steered our boat?
        What happened to the girl?
        Who did we leave behind last year?
        Who else was in our boat?
        Was there someone with us last year?
        Who didn't come back?
      says: |
        [not quill knows own_echo.confessed, not quill knows own_echo.hidden.found_out] A girl steered you out and didn't come back, says Jory. I know nothing more. But I saw Maren's hand, and I'd go very softly.
        [quill knows own_echo.confessed or quill knows own_echo.hidden.found_out] Ansa Holt. Maren's daughter, whom you left in the Bell. I'm in no position to throw anything.
    ansa:
      about: Ansa
      if: quill knows own_echo.confessed or quill knows own_echo.hidden.found_out
      asks: |
        Who is Maren's daughter?
        Who is inside the Bell?
        Can we save Ansa?
      says: >-
        Ansa is Maren's girl, and she's been inside the Bell for a year. Nineteen. It's an age when one gets handed
        things to hold.
    abbot:
      about: Abbot
      asks: |
        Who was head of the abbey?
        What do you know about the Abbot?
      says: |
        [not quill knows ledger_found] The Abbot? Rang all night and drowned at his post, according to the Sister. I distrust anyone who comes so well out of a story.
        [quill knows ledger_found] The Abbot was paid to keep the warning bell quiet, and gave value for money.
    abbot_opinion:
      kind: opinion
      about: Abbot
      if: quill knows abbot.won
      says: I'm sorry for the Abbot. Somebody has to be, and I've the qualifications.
      why: One bad night, my dear, and he couldn't even sell it.
    regent:
      about: Regent, Isaude
      asks: |
        Who rules Aumery?
        What do you know about the Regent?
      says: >-
        Isaude, Regent of Aumery. She was dressing for the Herring Fair when the water came, and I do hope she'd got to
        the pearls.

    # Places and things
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
      says: >-
        Salt-glass is my stock in trade. The sea takes a memory, and coughs it up on the wrong beach. Hold it for a
        taste, swallow it to keep, and no refunds.
    echoes:
      about: echoes
      asks: |
        What is an echo?
        Why do people buy memories?
        Is it right to sell memories?
      says: >-
        An echo's what's inside the glass. First kisses go by the ounce and childhoods by the pound. I call it rehoming,
        and in daylight I believe it.
    bell:
      about: Great Bell, bell_chamber
      asks: |
        What does the Great Bell do?
        Where is the Great Bell?
        Why does the sea take memories?
        Why do people here forget things?
      says: >-
        The Great Bell's down in Aumery. It rings, the tide-bells answer, and everybody's a little lighter. I'd no
        complaints until it got greedy.
    tide_bell:
      about: tide-bell
      asks: |
        What are the bells for?
        Why does the bell on the quay ring by itself?
        What is the harbour bell for?
        Who is ringing the bell?
        Why does it swing with no one at the rope?
        What use is the bell to the fishing boats?
      says: >-
        The tide-bell calls the boats home, and passes on the Great Bell's compliments. I make a point of being in the
        marsh.
    thirteen:
      about: thirteen
      asks: |
        Why does the bell ring thirteen?
        What happens on the thirteenth stroke?
        How long has it been ringing thirteen?
      says: >-
        Twelve takes a tune or an aunt. Thirteen takes the customer. It started a year ago, and it's very bad for trade.
      why: No idea, my dear. Something got broken a year ago, and I have an alibi.
    hollow:
      about: the hollow
      asks: |
        What does going hollow mean?
        Can the hollow be cured?
        What is wrong with those blank-faced fishermen?
        Why are their faces blank?
        What happens to people who lose everything?
      says: >-
        The hollow have had everything taken but the habits. I'm all for forgetting, my dears, but one likes there to be
        somebody left to enjoy it.
    ribbons:
      about: name ribbons
      asks: |
        Why does everyone wear a ribbon?
        What does your ribbon say?
        Why are names painted on the doors?
      says: >-
        Name on the left wrist, who to return you to on the right. I have a selection of left ones. The right's blank,
        to save postage.
    flood:
      about: the flood
      asks: |
        What happened ninety years ago?
        How did Aumery drown?
        Why did the city never wake?
        What happened on the night of the flood?
        When did the city sink?
        What drowned the city?
      says: |
        [not quill knows ledger_found] The abbey rang, Aumery wouldn't get up, and the sea came in. So everybody says, in exactly the same words, which in my trade is a bad sign.
        [quill knows ledger_found] Lanternhythe turned the sea on Aumery, and had a whip-round to keep the bell quiet. Nobody alive did it, I'd point out.
    company:
      about: Salt Company
      asks: |
        What does the Company want?
        Who owns the mine and the market?
        Can the Company be trusted?
        Who are the Salt Company?
        What is your view of the Company?
      says: The Salt Company owns the mine, the market and me. It's just wrecking, my dears, with a pension.
    wreckers:
      about: wreckers
      asks: |
        What do the wreckers do?
        What is the false light for?
        Are the wreckers dangerous?
      says: |
        My old firm. They hang out a lamp like the harbour's, and sell what the drowning remember. Lovely people, if you arrive by land.
        [jory.tried or jory.loosed] We've put them out of business, of course.
    order:
      about: Saint Orrin, the order
      asks: |
        What is the order of Saint Orrin?
        What did the monks do?
        What was the flood watch?
      says: >-
        Saint Orrin's lot stayed awake so that others could sleep. There's only the Sister left, and she does it at you.
    sea:
      about: Grey Mother, the sea
      asks: |
        What do you think of the sea?
        Is the sea alive?
        Do people worship the sea?
      says: The Grey Mother. She takes what hurts and asks no questions. I've known worse mothers.
    eel:
      about: Mother Eel, eel_pool
      asks: |
        What lives in the Eel Pool?
        What does the eel eat?
        How do we lure Mother Eel?
        Why does the eel like weddings?
      says: |
        Mother Eel lies in the Eel Pool and eats salt-glass. Weddings, for choice.
        [quill knows lure, not quill knows eel.won] She comes up for a sincere vow, so I've always been perfectly safe.
        [quill knows eel.won] Or did, poor old romantic.
    key:
      about: abbey key
      asks: |
        Where is the abbey key?
        Why do we need the key?
        Who has the key now?
        What is the key for?
        Which door does the key unlock?
        Who took the key from us?
      says: |
        [not quill knows boarding.won] Captain Jory has it, at the hulk. She had it off you last year.
        [quill knows boarding.won, not quill knows eel.won] Inside Mother Eel, my dear. It sobbed, and Jory can't bear feelings.
        [quill knows eel.won] We have it, and it still smells of eel. It opens the abbey.
      why: The abbey's the only road down to Aumery, my dear.
    lanternhythe:
      about: lanternhythe
      asks: |
        What is the town like?
        Tell me about the town.
        What are the townspeople like?
      says: >-
        A dear little town, where everyone wears a label and is frightfully considerate. I'm known there, so let's not
        linger.
    sallows:
      about: sallows, causeway
      asks: |
        What is out in the marsh?
        Is the marsh dangerous?
        What are the lights in the marsh?
      says: >-
        My native mud. Walk where I walk, and ignore the lights. They call you by your baby name, and then they eat you.
    abbey:
      about: abbey, abbey_gate
      asks: |
        What is in the abbey?
        How do we get into the abbey?
        Why is the abbey sunk?
      says: >-
        Saint Orrin's is sunk to the sills and full of singing. Nothing's been stolen from it in ninety years, which
        tells you how bad it is.
    whitedelve:
      about: whitedelve, pithead, galleries
      asks: |
        What do they dig in the mine?
        What is the mine like?
        Is the mine dangerous?
      says: |
        The Company's mine, where they dig the vintage stuff. Don't brush the walls, or you'll be six years old in somebody's kitchen.
        [wheel.mine] Not that one can, now, without gills.
    aumery:
      about: aumery
      asks: |
        What is the drowned city?
        How do we get to Aumery?
        What is under the sea?
      says: |
        The drowned city, where the Great Bell is.
        [not chapter evening] I've guided several people towards it, and none back.
        [chapter evening] Everyone's dead, and having a lovely time. I've always said it could be done.
    sluice:
      about: sluice
      if: quill knows ledger_found
      asks: |
        What does the Great Sluice do?
        Where is the sluice?
        How do we drain the Sea Stair?
      says: A great iron wheel past the mine, for deciding who drowns. We need it to drain the Sea Stair.
    sea_stair:
      about: sea_stair
      if: chapter watch
      asks: |
        Where does the Sea Stair lead?
        What holds the water back?
      says: A thousand steps down to Aumery, and only the one exit. I've been trying not to think about it.
    shingle:
      about: shingle
      asks: |
        What is this beach?
        Who are the gleaners?
        Why do the gleaners wear mittens?
      says: The beach where the glass comes in. I don't go at night. No reason.
    quay:
      about: quay
      asks: |
        What is there at the harbour?
        Where can I find the harbourmistress?
      says: Bell Quay is all boats and officials. Ask for Corrin, and don't mention me.
    inn:
      about: inn
      asks: |
        Where can we sleep?
        Where can we get a drink?
        Is the inn any good?
      says: The Second Thought, in town. It's payment in advance, unless one has cultivated a slate.
    market:
      about: market
      asks: |
        Where can we buy gear?
        Where are memories sold?
        Where can I sell things?
      says: >-
        The Glass Market, in town. Sele has arms and armour too. Never take the first price, or the second, or her
        advice.
    stilts:
      about: stilts
      asks: |
        Where does Granny Withy live?
        Who lives in the stilt huts?
        What is this village?
        Who lives in these huts?
      says: |
        [not wheel.marsh] Eleven huts on legs, and Granny Withy. You can get a bed there, and an opinion.
        [wheel.marsh] It was eleven huts on legs, and I was born in one. We've made it a lake.
    hulk:
      about: hulk
      asks: |
        Where do the wreckers live?
        How do we get aboard the hulk?
      says: >-
        Half a merchantman, and my childhood home. The plank's watched and the bilge isn't, and half the crew would run
        from the word "militia".
    tide_post:
      about: tide-post
      asks: |
        What is the collar on the post for?
        How are thieves punished here?
        What does one tide do to a person?
      says: >-
        They collar you to it, and the tide washes you till you're nobody who would steal. It's thought humane, as
        nobody's left to complain.
    night_fair:
      about: night_fair, Herring Fair
      if: chapter evening
      asks: |
        What is the fair for?
        Why is everyone here celebrating?
        Do these people know that they are dead?
      says: >-
        The eve of the Herring Fair, for ever, and not one of them knows. Do try the chestnuts, and don't tell anybody
        anything.
    riddle:
      if: not bride.won
      asks: |
        What is the answer to Dorcas's riddle?
        Can you give me a hint for the riddle?
        Do you know the landlady's riddle?
      says: Spoil Dorcas's riddle? I have some standards, my dear, and she has my slate.
    ending:
      if: quill knows windows.won
      asks: |
        What should we do with the Great Bell?
        Should we break the Bell?
        Can the Bell be stopped?
      says: >-
        Patch it, my dears. Let it go back to taking a little. You've no idea what people would get back if it broke,
        and I have, I've sold it.
      why: Some of them are only alive because they've forgotten why they shouldn't be.

    # What he has seen
    quill_first_easy:
      recalls: quill_first.easy
      asks: |
        What did I say about your coat?
        Do you remember our talk about your coat?
        Should I have asked about your night?
        Do you agree with what I chose?
        Why do you look so pleased?
      says: You said it was a very good coat, and stopped there. I thought it the most tactful thing I ever heard.
      why: Everybody else asks the next question.
    quill_first_press:
      recalls: quill_first.press
      asks: |
        What did I say about your coat?
        Did I upset you by asking about your night?
        Do you remember our talk about your coat?
        Do you agree with what I chose?
        Why are you upset with me?
        Why have you gone so quiet?
      says: >-
        You asked what kind of night fetches forty guineas. The kind one sells, my dear. I do wish you hadn't, I've
        thought of nothing else.
      why: Because I can do sums, my dear. Happy nights go for shillings.
    linnet_found:
      about: tam, Linnet
      recalls: linnet_found
      asks: |
        Where did we find Tam's memory?
        What was in Tam's glass?
        Should we give Tam his memory back?
      says: |
        Tam's worst day, for a penny, under SAD, MIXED.
        [not linnet.told, not linnet.spared] Do let's lose it. He's the one happy man on this coast. Must we cure him?
      why: Nobody wants the sad ones, unless somebody famous is in them.
    linnet_told:
      about: tam, Linnet
      recalls: linnet.told
      asks: |
        Should we have told Tam that his wife is dead?
        What did we do about Tam?
        Did we do right by Tam?
        How do you feel about what happened with Tam?
        Did we tell Tam the truth?
        Was it cruel to tell him?
        Do you agree with what I chose?
        Why are you upset with me?
        Why have you gone so quiet?
      says: Tam had tea and a view, and you gave him a corpse. I dare say it was very correct.
      why: Who was it hurting? I do keep asking.
    linnet_spared:
      about: tam, Linnet
      recalls: linnet.spared
      asks: |
        Was it wrong to keep the truth from Tam?
        What did we do about Tam?
        Did we do right by Tam?
        How do you feel about what happened with Tam?
        Did we tell Tam the truth?
        Why did we lie to him?
        Do you agree with what I chose?
        Why do you look so pleased?
      says: We told Tam it was a pretty bit of glass. Kindest lie I've seen in years, and I'm in the trade.
      why: He gets another day of her being just about to come in.
    linnet_told_stone:
      about: tam
      recalls: linnet.told.stone
      asks: |
        Why did Tam come to the abbey?
        How is Tam now?
        Did Tam forgive us?
      says: >-
        Tam came to bury Linnet, and he'd got her laugh back with the rest. It was on the same string. I never thought
        of that.
      why: >-
        I'd always supposed that one could take out the bad day and leave the rest. It's rather what I tell the
        customers.
    linnet_spared_rowed:
      about: tam
      recalls: linnet.spared.rowed
      asks: |
        Why is Tam in Aumery?
        How did Tam die?
        Is Tam's death our fault?
        How did Tam get down here?
        Whose is the rowing boat?
        Why did he row out?
      says: Tam went to look for her, and drowned. I called it kind. I did say that, didn't I?
      why: She was so late, you see.
    appraisal:
      about: sele
      recalls: appraisal
      asks: |
        What did Sele say about our glass?
        Why would we give up our own memories?
        What did we learn at the market?
        What did Sele offer us?
      says: Sele says you gave your year up on purpose. Welcome to the club, my dear. One doesn't ask.
      why: One has one's reasons, and then, thank heaven, one hasn't.
    bride_won:
      about: Wil, dorcas
      recalls: bride.won
      asks: |
        What did you make of Dorcas's riddle?
        Who is Dorcas's husband?
        Why has Dorcas had eleven proposals?
        Who is Wil?
        Who is the man with the coal?
        What do you make of Dorcas and her husband?
        Why does she move out?
      says: Dorcas's Wil forgets her, and falls for her all over again. Eleven times! There, you see? It isn't all loss.
      why: He gets the best part eleven times, and none of the arguments.
    pip_freed:
      about: Pip
      recalls: pip.freed
      asks: |
        Should we have broken the lock?
        What happened to the boy on the causeway?
        Did we do right by Pip?
        How do you feel about what we did with Pip?
        Do you agree with what I chose?
        Why do you look so pleased?
      says: You broke the lock, and Pip went off like a hare. Crime, at first sight! I knew that I'd like you.
      why: Yes, the street gets docked. But a street can be sorry and still know its name.
    pip_paid:
      about: Pip
      recalls: pip.paid
      asks: |
        Was Pip's fine worth paying?
        What happened to the boy on the causeway?
        Did we do right by Pip?
        How do you feel about what we did with Pip?
        Do you agree with what I chose?
      says: You paid Pip's fine, which only encourages them, and the Company kept his mother. Still, he's dry.
      why: Pay a racket, my dear, and it orders a smaller collar.
    pip_left:
      about: Pip
      recalls: pip.left
      asks: |
        Are you angry that we left Pip?
        What happened to the boy on the causeway?
        Did we do right by Pip?
        How do you feel about what we did with Pip?
        Do you agree with what I chose?
        Why are you upset with me?
        Why have you gone so quiet?
      says: >-
        You left a child of ten in that collar. I stayed till the water was at my chin. I'd rather not chat about it.
      why: He was singing, to keep it. Then he was only humming.
    pip_freed_powder:
      about: Pip
      recalls: pip.freed.powder
      asks: |
        Where is Pip now?
        What was Pip doing in the mine?
        How did Pip repay us?
        Who is the powder boy?
        Why did he help us?
        Why wet the powder?
      says: >-
        Pip's a powder boy under a false name, sabotaging the Company and stealing presents. I could weep with pride.
      why: He said we were square. Ten years old, and he settles his debts. I can't think where I went wrong.
    pip_paid_song:
      about: Pip
      recalls: pip.paid.song
      asks: |
        Where is Pip now?
        Why does Pip listen to the glass?
        Will Pip find his mother's song?
        What is he listening for?
        Why is Pip working here?
      says: >-
        Pip's at the pithead, holding every scrap of glass to his ear. I know what the odds are, and I've told him
        they're excellent.
      why: Because it's kinder than the odds.
    pip_left_blank:
      about: Pip
      recalls: pip.left.blank
      asks: |
        Where is Pip now?
        Who is the boy at the sieve?
        Can we still help Pip?
        What is wrong with that boy?
        Is that Pip?
        Why are you upset with me?
        Why have you gone so quiet?
      says: That's Pip, at the sieve. Very steady worker. Go on, say hello to him.
      why: Because you walked on, my dear.
    boarding_won:
      if: not averted boarding
      about: Jory
      recalls: boarding.won
      asks: |
        What did Jory tell us?
        What happened at the hulk?
        How did the fight with the wreckers go?
      says: >-
        We thrashed my old colleagues, and Jory said the key was in Mother Eel. Then she threw in a girl who steered
        your boat and never came back. Jory never gives anything free unless it hurts.
      why: She'd lost, my dear. She wanted somebody else to.
    jory_tried:
      about: Jory, wreckers
      recalls: jory.tried
      asks: |
        Did Jory deserve to hang?
        What became of Jory?
        What did we do with the wreckers?
        Did we do right by the wreckers?
        Do you agree with what I chose?
        Why are you upset with me?
        Why have you gone so quiet?
      says: >-
        We handed Jory over, and they hanged her on the Friday. She taught me to swim, you know. At least they let the
        cook off.
      why: Oh, she'd earned it. So had I, and I've got a coat.
    jory_loosed:
      about: Jory, wreckers
      recalls: jory.loosed
      asks: |
        Should we have let Jory go?
        What became of Jory?
        What did we do with the wreckers?
        Did we do right by the wreckers?
        Do you agree with what I chose?
        Why do you look so pleased?
      says: You smashed the lamp and let them run. Nobody ever let me off. I'd wondered what it looked like.
      why: Jory hates a debt. It'll be far worse for her than hanging.
    jory_partners:
      about: Jory, wreckers
      recalls: jory.partners
      asks: |
        Are you angry that we took the wreckers' money?
        What became of Jory?
        What did we do with the wreckers?
        Did we do right by the wreckers?
        What will come of our deal with the wreckers?
        How much did Jory pay us?
        Do you agree with what I chose?
      says: We took a cut, and left the lamp. Sound business. I'd thought I would enjoy it more.
      why: One can see it from the marsh at night, that's all.
    jory_tried_crew:
      about: Jory
      recalls: jory.tried.crew
      asks: |
        Why was Jory in Aumery?
        How did Jory come back from the dead?
        What did Jory's ghost want?
      says: >-
        They buried Jory below the tideline, so down she came, and waited for us. No hard feelings, she said. I had
        enough for both.
      why: The sea takes the hanged like anyone else. And Jory always did wait up.
    jory_loosed_rope:
      about: Jory
      recalls: jory.loosed.rope
      asks: |
        Who sent the crate down?
        Did Jory pay her debt?
        Has Jory gone straight?
      says: Jory sent us a crate, and she's showing an honest light. "Hate this," she says. I've kept the note.
      why: She can't bear to owe. It's the only thing we never had in common.
    jory_partners_ship:
      about: Good Intent
      recalls: jory.partners.ship
      asks: |
        What ship is that on the Stair?
        Was the wreck our fault?
        How many drowned on the Good Intent?
        Why are you upset with me?
        Why have you gone so quiet?
      says: The Good Intent, twenty-six aboard, and our lamp. I said that it was sound business. Hit me, would you?
      why: It's a very good lamp. I used to polish it.
    lure:
      about: withy
      recalls: lure
      asks: |
        What did Granny Withy tell us?
        Why won't Withy say who the girl was?
        Why did Maren scream for a day?
      says: >-
        Withy knows who the girl was, and won't tell Maren a third time. A day of screaming, my dears. I do think that
        sometimes one might take the hint.
      why: If it slides off twice, my dear, perhaps it's being merciful.
    eel_won:
      about: Mother Eel
      recalls: eel.won
      asks: |
        What happened at the Eel Pool?
        How did we get the key?
        What was inside the eel?
        Do you remember fighting Mother Eel?
      says: >-
        You made a vow, and up came Mother Eel, lit like a lantern and full of brides. We got the key, and the finest
        hoard I ever saw.
      why: Sixty years of eating nothing but the best day of people's lives. No wonder she shone.
    hoard_returned:
      about: wedding days
      recalls: hoard.returned
      asks: |
        Are you glad that we gave the weddings back?
        What did we do with the wedding memories?
        Did we do right with the eel's hoard?
        How many weddings went home?
        Would you rather have sold them?
        Do you agree with what I chose?
        Why are you upset with me?
        Why have you gone so quiet?
      says: >-
        I carried a fortune up forty staircases and left it there. One old couple eloped. I had something in my eye,
        probably money.
      why: The Sister looked at me.
    hoard_sold:
      about: wedding days
      recalls: hoard.sold
      asks: |
        Should we have signed the Company's contract?
        What did we do with the wedding memories?
        Did we do right with the eel's hoard?
        How much did we get for the weddings?
        Do you agree with what I chose?
        Why do you look so pleased?
      says: >-
        We sold the weddings for ninety gold. At last, colleagues with a head for figures! I shouldn't worry about
        clause nine.
      why: We're going somewhere lethal, and armour costs money.
    gate_won:
      about: drowned monks
      recalls: gate.won
      asks: |
        Why did the monks hide their faces?
        Why did the monks attack us?
        What happened at the abbey gate?
      says: >-
        The monks took one look at the Sister and hid their faces. I know that gesture from the inside, my dears.
        They've done something.
      why: Nobody hides his face from a stranger, my dear. It was the habit they couldn't look at.
    ringer:
      about: the ringer
      if: quill knows ringer.won or quill knows ringer.lost
      asks: |
        Why did the abbey bell make no sound?
        Who was the deaf monk?
        What was the answer to Anselm's riddle?
      says: >-
        The Abbot took out the clapper, and put a deaf boy on the rope. It's the neatest job I ever heard of, and I'd
        like to be sick.
      why: Anybody else on that rope would have noticed.
    ledger_found:
      about: ledger
      recalls: ledger_found
      asks: |
        What is in the ledger?
        What did Lanternhythe do to Aumery?
        Who paid the Abbot?
        Is the town guilty?
      says: >-
        Lanternhythe drowned Aumery to save itself, and every household chipped in to keep the Abbot quiet. Nobody alive
        did it. I do keep saying so.
      why: They were frightened, and they got to the wheel first. It's all that history ever is.
    ledger_found_published:
      about: ledger
      recalls: ledger_found.published
      asks: |
        How will the town take the truth?
        What did we do with the ledger?
        Did we do the right thing with the ledger?
        Should we have kept it quiet?
        Do you agree with what I chose?
        Why are you upset with me?
        Why have you gone so quiet?
      says: |
        You sent the ledger to be read out. Two thousand people woke up innocent that day.
        [not quill knows ledger_found.published.vigil] I don't think they'll stand it.
      why: They didn't do it, and now they'll have it for breakfast every day.
    ledger_found_burned:
      about: ledger
      recalls: ledger_found.burned
      asks: |
        Are you angry that we burned the ledger?
        What did we do with the ledger?
        Did we do the right thing with the ledger?
        Do you agree with what I chose?
      says: We burned the ledger, and quite right. Let the dead be guilty. They've the time for it.
      why: What would the town do with it, but hurt?
    ledger_found_pawned:
      about: ledger
      recalls: ledger_found.pawned
      asks: |
        What will Sele do with the ledger?
        What did we do with the ledger?
        Did we do the right thing with the ledger?
        Do you agree with what I chose?
      says: We sold Sele the ledger. Nobody's told, and we're paid. I can't find the flaw, and I feel sick.
      why: I know what it is to have Sele not mention something.
    ledger_found_published_vigil:
      recalls: ledger_found.published.vigil
      asks: |
        What are the lights in the jam jars?
        How did the town take the news?
        Why did Corrin resign?
      says: >-
        They rioted, and then they rowed out with jam jars to say that they knew. I was sure that they'd break. I'd have
        put money on it.
      why: I don't know. I've built a career on people not being able to bear things.
    abbot_won:
      about: Abbot
      recalls: abbot.won
      asks: |
        Why did the Abbot do it?
        What happened in the belfry?
        Who was the Abbot's sister?
        Why has the Abbot no tongue?
      says: >-
        The Abbot did it for his sister, and he's begged the sea to take it off him ever since. Ninety years. What's the
        going rate?
      why: She was somebody he knew. It's all that anyone's ever bought with.
    absolution_eased:
      about: Abbot
      recalls: absolution.eased
      asks: |
        Should we have let the Abbot forget?
        What became of the Abbot?
        Did we do right by the Abbot?
        Did the Abbot deserve mercy?
        Do you agree with what I chose?
      says: >-
        We cut it out of the Abbot, and he had one moment of admiring the view. I'd like to think that somebody would do
        it for me.
      why: It had stopped being justice, my dear, and become mere storage.
    absolution_bound:
      about: Abbot
      recalls: absolution.bound
      asks: |
        Was it cruel to make the Abbot ring for ever?
        What became of the Abbot?
        Did we do right by the Abbot?
        Did the Abbot deserve mercy?
        How did we punish the Abbot?
        Why is the abbey bell ringing?
        Do you agree with what I chose?
        Why are you upset with me?
        Why have you gone so quiet?
      says: We left the Abbot ringing, and he won't be stopping. For ever is a long time to be sorry.
      why: It doesn't undrown anybody.
    brannock_scene:
      about: brannock
      recalls: brannock
      asks: |
        What did Brannock ask of us?
        Who is missing in the mine?
        Who was Brannock hiding?
        Who sent us after the hewers?
        Why are we searching the galleries?
        How many miners are missing?
      says: >-
        Brannock's short of five hewers, and had somebody hidden from the Company's dogs. She told us in confidence, so
        the whole pithead knows.
      why: She's fond of them. It's a great handicap in management.
    glass_child_freed:
      about: nine
      recalls: glass_child.freed
      asks: |
        Should we have taken Nine from the Company?
        What happened when we found Nine?
        Did we do right by Nine?
        What about the miners' wages?
        Do you agree with what I chose?
        Why do you look so pleased?
      says: We walked out of the mine with Nine. Grand larceny, and it can carry its own bags.
      why: It said that it would like not to be broken up. I've never been able to resist a modest request.
    glass_child_bought:
      about: nine
      recalls: glass_child.bought
      asks: |
        Was Nine worth eighty gold?
        What happened when we found Nine?
        Did we do right by Nine?
        What about the miners' wages?
        Do you agree with what I chose?
      says: >-
        We bought Nine for eighty gold, so the miners wouldn't pay. It's the only time I've seen a receipt improved by
        eating.
      why: So that nobody went short but us. I'm told it's called decency.
    glass_child_crated:
      about: nine
      recalls: glass_child.crated
      asks: |
        Where is Nine now?
        Are you angry that we sold Nine?
        What happened when we found Nine?
        Did we do right by Nine?
        What about the miners' wages?
        Do you agree with what I chose?
        Why are you upset with me?
        Why have you gone so quiet?
      says: We took the fee, and Nine climbed into the crate to save trouble. I wish it hadn't done that.
      why: I can stand anything but their being helpful.
    glass_child_crated_pieces:
      about: nine
      recalls: glass_child.crated.pieces
      asks: |
        Whose is the blue hand on the stall?
        What did the Company do to Nine?
        Did the child get a garden?
      says: That's Nine's hand. The Company tips what it can't sell. There wasn't any garden, my dear.
      why: We took the fee. That's what it was a fee for.
    lost_shift_won:
      about: lost shift
      recalls: lost_shift.won
      asks: |
        Did we find the missing miners?
        What happened to the five hewers?
        Are the trapped miners all right?
      says: >-
        We dragged five miners away from a perfectly good golden wedding, and back to work. They thanked us, poor
        things.
      why: Brannock wanted them back. Nobody asked the bride.
    wheel_mine:
      about: sluice
      recalls: wheel.mine
      asks: |
        What will the miners do now that the mine is flooded?
        What did we do at the sluice?
        Where did we send the water?
        Did we choose right at the wheel?
        Do you blame me for flooding the mine?
        Do you agree with what I chose?
        Why do you look so pleased?
      says: We drowned the Company's whole stock! I may frame that day. I'm trying not to look at the miners.
      why: It was that or my birthplace, and only one of them has ever sent me a bill.
    wheel_marsh:
      about: sluice
      recalls: wheel.marsh
      asks: |
        What happened to Granny Withy?
        What did we do at the sluice?
        Where did we send the water?
        Did we choose right at the wheel?
        Do you blame me for flooding the marsh?
        Do you agree with what I chose?
        Why are you upset with me?
        Why have you gone so quiet?
      says: We flooded the Sallows, with Granny Withy in them. I was born in that mud.
      why: There were fewer of us. There always are.
    wheel_held:
      about: sluice
      recalls: wheel.held
      asks: |
        Who died holding the wheel?
        What did we do at the sluice?
        Where did we send the water?
        Did we choose right at the wheel?
        Do you agree with what I chose?
      says: >-
        Forty old couples held the wheel all night, and two of the men died of it. Nobody was even paid. I don't
        understand it at all.
      why: We gave them their weddings for nothing. I'd no idea that it was an investment.
    descent_won:
      recalls: descent.won
      asks: |
        Who wrote the message on the step?
        What happened at the city gate?
        Why did we write that we were sorry?
      says: >-
        You left yourself a note on the step, with a fighting tip and an apology. I've never bothered with the second
        half.
      why: You knew that you'd be back, and be a stranger. I'd have left money.
    windows_won:
      about: lit_street
      recalls: windows.won
      asks: |
        What did you see in your window?
        What was that thing behind the windows?
        What happened on the Street of Lit Windows?
      says: >-
        My window was empty. Just a nice room with nobody in it. The monster had all my life to choose from, which is
        rather insulting.
      why: One needs a home to be lured by, my dear.
    own_echo_confessed:
      about: Ansa
      recalls: own_echo.confessed
      asks: |
        Can you forgive me for what I did to Ansa?
        What did I confess?
        What was in the other half of our glass?
        Do you hate me for last year?
        Why did Maren forget her daughter?
        Do you think I am a coward?
        Do you agree with what I chose?
      says: >-
        You funked it, let a girl take your place, and had the memory out. So you're one of us. And then you said it out
        loud. How is that done?
      why: Because I've been going round that corner for twenty years, and never once come back.
    own_echo_hidden:
      recalls: own_echo.hidden
      if: not quill knows own_echo.hidden.found_out
      asks: |
        What was in the other half of our glass?
        Do you believe that the glass was blank?
        What did I tell you at the fair?
        Do you agree with what I chose?
      says: Blank, you said. Yes. Mine are always blank too.
      why: I know a blank face from a blank glass, my dear. I shan't say a word.
    own_echo_hidden_found_out:
      about: Ansa
      recalls: own_echo.hidden.found_out
      asks: |
        Can you forgive me for lying about the glass?
        Whose voice came from under the Bell?
        Are you angry that I hid Ansa from you?
        Why are you staring at me?
        What did I lie about?
      says: >-
        It wasn't blank, it was Maren's daughter. I'd have done just the same, my dear, and I can't think of anything
        worse to say.
      why: It's always easier, and it always comes round by the back.
    prayer:
      about: the prayer, withy
      if: quill knows founder.won or quill knows founder.lost
      asks: |
        How did the Bell begin?
        Who was the founder's daughter?
        What did Motley's riddle mean?
        Can the Bell be rung backwards?
        Why does Withy never forget?
        Why does the Bell take memories?
        Who was the little girl under the Bell?
        Why is Withy immune?
      says: >-
        Little Withy sat under the Bell while the city drowned, and prayed that nobody would mind. That's all it is.
        I've been selling a little girl's prayer by the ounce.
      why: She was seven, and everyone was screaming. I'd have asked for just the same.
    audience_woken:
      about: Regent
      recalls: audience.woken
      asks: |
        Should we have told the Regent that she is dead?
        What did we tell the Regent?
        Did we do right by the Regent?
        What happened at the court?
        Do you agree with what I chose?
        Why are you upset with me?
        Why have you gone so quiet?
      says: We told the Regent she'd drowned, and she asked about the children. You might have left out the nod.
      why: She'd have had another nice evening. Now she has the children.
    audience_soothed:
      about: Regent
      recalls: audience.soothed
      asks: |
        Was it wrong to lie to the Regent?
        What did we tell the Regent?
        Did we do right by the Regent?
        What happened at the court?
        Do you agree with what I chose?
      says: We told the Regent to wear the pearls. One more nice evening. It's all that anybody gets.
      why: She can't be any less drowned for knowing.
    quarrel_tace:
      recalls: quarrel.tace
      asks: |
        Do you mind that I sided with Tace?
        What were Tace and Quill arguing about?
        Whose side did I take at the fire?
        Was it right to lie to the eel-catcher about her son?
        Do you agree with what I chose?
        Why are you upset with me?
        Why have you gone so quiet?
      says: I told a woman that her son died quickly, and you sided with the Sister. May you never need a lie, my dears.
      why: I wasn't there. Nor was she, and now she can eat.
    quarrel_quill:
      recalls: quarrel.quill
      asks: |
        Do you mind that I sided with Quill?
        What were Tace and Quill arguing about?
        Whose side did I take at the fire?
        Was it right to lie to the eel-catcher about her son?
        Do you agree with what I chose?
        Why do you look so pleased?
      says: I told a woman that her son died quickly, and you stood up for me. She had seconds of the stew, too.
      why: She hadn't eaten since it happened.
    quarrel_neither:
      recalls: quarrel.neither
      asks: |
        Who took the woman firewood?
        What were Tace and Quill arguing about?
        Whose side did I take at the fire?
        Was it right to lie to the eel-catcher about her son?
        Do you agree with what I chose?
      says: >-
        The Sister and I were having a lovely row about a bereaved woman, and you went and mentioned firewood. Most
        unfair.
      why: Because it was the right answer, and neither of us had it.
    second_cup_keep:
      about: the cup
      recalls: second_cup.keep
      asks: |
        Why bring the cup?
        What was in the cupboard?
        What were the pencil marks?
        What happened at the Dyke House?
        Do you agree with what I chose?
      says: >-
        Maren had a child, by the marks in her cupboard, and now she's carrying the cup about. I do hope you know what
        you've promised.
      why: Hope's heavier than it looks, and she'll not put it down.
    second_cup_paint:
      about: the cup
      recalls: second_cup.paint
      asks: |
        Was it right to paint over the marks?
        What was in the cupboard?
        What were the pencil marks?
        What happened at the Dyke House?
        Do you agree with what I chose?
      says: Maren had a child, by the marks in her cupboard, and she painted them out. Two coats. I always use three.
      why: It shows through two. Take it from a professional.
    foundling_truth:
      recalls: foundling.truth
      asks: |
        Should I have read out the truth about the pie seller?
        Who is Tace's mother?
        What did the harbour notebook say about the foundling?
        What goes on page one?
        Do you agree with what I chose?
        Why are you upset with me?
        Why have you gone so quiet?
      says: You read the Sister the truth about her mother, twelve shillings and all. You could have given her the lady.
      why: It would have cost you nothing, and she'd have had it all her life.
    foundling_lady:
      recalls: foundling.lady
      if: not quill knows foundling.lady.glass
      asks: |
        Was there really a lady who wept?
        Who is Tace's mother?
        What did the harbour notebook say about the foundling?
        What goes on page one?
        Do you agree with what I chose?
      says: You told the Sister there was a lady who wept, and she smiled. That's all I know, and all I shall ever know.
      why: I'd never seen her smile. I shouldn't like to be the one who checks.
    kittiwake_all:
      about: Kittiwake
      recalls: kittiwake.all
      asks: |
        What happened to the Kittiwake?
        Who held the lamp?
        What was in the night that Quill sold?
        What did I see in the glass in Sele's window?
        Do you agree with what I chose?
      says: >-
        The Kittiwake was a ferry, with children aboard, and I held the lamp. Then I swam out, got a baby, and went back
        seven times. I'd guessed the lamp, you know. I had never guessed the swim.
      why: I was nineteen, and afraid of Jory.
    kittiwake_goat:
      recalls: kittiwake.goat
      if: not quill knows kittiwake.goat.ferry, not quill knows kittiwake_owned
      asks: |
        Was it really a goat?
        What was in the night that Quill sold?
        What did I see in the glass in Sele's window?
        Do you agree with what I chose?
      says: It was a goat. You said so, and I shan't ask what the goat did. You're a shocking liar, and a good friend.
      why: Because you looked at it, and you're still speaking to me.
    kittiwake_goat_ferry:
      recalls: kittiwake.goat.ferry
      asks: |
        Who were the children with ferry tickets?
        Are you angry that I lied about the goat?
      says: Not a goat, then. A ferry, and those children remember my pretty light. I'd have liked to hear it from you.
      why: You'd have put it more gently than they did. They waved.
    kittiwake_all_baby:
      recalls: kittiwake.all.baby
      asks: |
        What became of the baby you saved?
        Did you go and see the child?
        Who makes buckets?
      says: The baby's a cooper's apprentice, with a terrible squint. I watched her make a bucket. It held water, too.
      why: I wanted to see one thing that I'd done come out right.
    quill_confides:
      recalls: quill_confides
      asks: |
        What is in your inside pocket?
        Why do you keep other people's bedtimes?
        What is in the little bag?
      needs: quill trust >= 15
      deflects: Lining, my dear. Nothing but lining.
      says: >-
        It's a bag of stock I couldn't shift. Somebody being tucked in, somebody's father saying well done. I don't use
        them, I just like to know that it goes on.
      why: Nobody did it for me, and I like to keep a sample.
    kittiwake_owned:
      about: Kittiwake
      recalls: kittiwake_owned
      asks: |
        What did you say to the woman from the ferry?
        Did the passengers forgive you?
        How does it feel to have your night back?
        What did Quill say to the ferry's passengers?
        Why did Quill leave his coat?
        How is Quill now?
      says: >-
        I swallowed my night, and told a drowned woman that I held the lamp, and that her daughter makes buckets. She
        didn't forgive me. It was the best conversation I ever had.
      why: You were standing on my coat.
    midwife_returned:
      about: midwife
      recalls: midwife.returned
      asks: |
        Was it right to give the midwife back?
        What happened with the midwife?
        Who delivered the baby at the pithead?
        Do you agree with what I chose?
      says: >-
        Nine gave away a ninth of themselves, free, and came out larger. It goes against everything I know about trade.
      why: It seems that the gentleness wasn't the midwife's after all.
    midwife_kept:
      about: midwife
      recalls: midwife.kept
      asks: |
        Was it right to keep the midwife?
        What happened with the midwife?
        Who delivered the baby at the pithead?
        Do you agree with what I chose?
      says: Nine delivered the baby and kept the midwife. Finders keepers, I said. I've said it more happily.
      why: The woman was sitting just outside, moving her hands.

    # Choices and tasks that are still open
    on_pip:
      if: pip, not pip.freed, not pip.paid, not pip.left
      asks: |
        What should we do about Pip?
        Should we free the boy?
        Should we pay the fine?
      says: Break the lock, my dears, and do it now. The water's at his knees.
      why: His street will be poorer. He'll be nobody.
    on_jory:
      if: quill knows boarding.won, not jory.tried, not jory.loosed, not jory.partners
      asks: |
        What should we do with the wreckers?
        Should Jory hang?
        Should we let them go?
      says: >-
        Smash the lamp and let them run. The town will hang them down to the cook, and I've eaten that cook's dumplings.
      why: I'd have been on that list myself, but for a coat.
    on_hoard:
      if: quill knows eel.won, not hoard.returned, not hoard.sold
      asks: |
        What should we do with the weddings?
        Should we sell the hoard?
        Should we sign the contract?
      says: I only mention that we're going somewhere lethal, and that armour costs money.
      why: They've done without those weddings for years. We can't do without our skins.
    on_ledger:
      if: quill knows ledger_found, not ledger_found.published, not ledger_found.burned, not ledger_found.pawned
      asks: |
        What should we do with the ledger?
        Should the town be told?
        Should we burn the book?
      says: Burn it. Nobody alive did this, my dears. Do think, before you go and hand it to them.
      why: It won't dry out one soul in Aumery, and it'll drown two thousand more.
    on_abbot:
      if: quill knows abbot.won, not absolution.eased, not absolution.bound
      asks: |
        Should we let the Abbot forget?
        What should we do with the Abbot?
        Has the Abbot suffered enough?
      says: Cut it out of him. Ninety years, my dear. What's the going rate?
      why: I'd like to think that somebody would do it for me.
    on_nine:
      if: glass_child, with quill, not glass_child.freed, not glass_child.bought, not glass_child.crated
      asks: |
        What should we do about Nine?
        Is Nine a person?
        Should we hand Nine over?
      says: Steal it, obviously. I mean them. It's the first swag I ever met that said thank you.
      why: It's in a corner, my dear. I've only the one principle.
    on_wheel:
      if: wheel, not wheel.mine, not wheel.marsh, not wheel.held
      asks: |
        Where should we send the water?
        Should we flood the mine or the marsh?
        Is there another way to turn the wheel?
      says: The mine, my dears. It's the Company's whole stock, and I was born in the other one.
      why: The Company can afford it. Granny Withy can't swim.
    on_regent:
      if: audience, not audience.woken, not audience.soothed
      asks: |
        What should we tell the Regent?
        Should the Regent know that she is dead?
        Should we lie to her?
      says: Say no. Say that the pearls are nicer.
      why: One more nice evening is all that anybody gets.
    anselm_riddle:
      if: ringer, not ledger_found
      asks: |
        What is the answer to Anselm's riddle?
        Why did nobody hear the abbey bell?
        Can you give me a hint?
      says: No idea, my dear. But when a job goes as wrong as that, I always ask who arranged the staff.
    motley_riddle:
      if: founder, not founder.won, not founder.lost
      asks: |
        What is the answer to Motley's riddle?
        Why did the founder drop the bell?
        Can you give me a hint?
      says: Not a notion. But if she's grateful, then whatever he did was better than the alternative.
    lights:
      about: marsh lights
      if: quill_joins
      asks: |
        What are the lights in the marsh?
        How did the lights know my name?
        What attacked us on the causeway?
        What were those glowing things?
        What is a wisp?
      says: >-
        Wisps, my dear. They've eaten a bit of your childhood, and they're using it as bait. Never answer to anything,
        that's my rule.
    ghosts:
      about: the dead
      if: quill knows descent.won
      asks: |
        Who are the people of Aumery?
        Are these people ghosts?
        Why is it always evening here?
        Why is everyone see-through?
        Do they know that they drowned?
      says: >-
        The drowned of Aumery, having the same nice evening for ever. I can't decide if it's heaven or just very good
        business.
    glove:
      if: quill_trusts, not kittiwake_owned
      asks: |
        What is in your glove?
        What do you mean to do at the fair?
        What do you need from me?
      says: >-
        It's my night. I stole it on the way out of town. I mean to swallow it at the fair and go and say something, if
        you'll stand on my coat.
      why: Otherwise I shall run away.

    # Follow-up questions about scenes
    workmanship:
      if: pip
      asks: |
        Were you really admiring the workmanship?
        Why were you kneeling in the water?
        Can you pick locks?
      says: >-
        It's a shocking lock, my dear, I could hardly take my fingers off it. I can pick anything, given dry hands and
        nobody watching.
    planks:
      if: quill_joins
      asks: |
        Which planks are trapped?
        Why must we walk where you walk?
        How do you know the way?
      says: >-
        Every third plank near the hulk, and the one that looks safest. I laid some of them myself, at twelve. Put your
        feet where mine have been.
    fee:
      if: quill_joins
      asks: |
        Who is paying you?
        What is your fee as a guide?
        What do we owe you?
        What do you charge?
        Are you only here for the money?
      says: >-
        You are, my dears, eventually. I'm keeping a running total, and I find it's more affecting if one never mentions
        the figure.
    cook:
      about: the cook
      if: quill knows boarding.won
      asks: |
        Who is the cook?
        What was so good about the dumplings?
        What happened to the cook?
        Was the cook hanged?
        Was anyone spared?
      says: |
        The hulk's cook never wrecked anything but a sauce. Suet dumplings, my dear, like being forgiven.
        [quill knows jory.tried] They let the cook off. It's the only thing I've ever liked about a court.
    swim:
      if: quill knows boarding.won, not averted boarding
      asks: |
        How did Jory teach you to swim?
        Did Jory raise you?
        Was it hard to fight your old crew?
      says: >-
        She threw me off the stern when I was five, and said that supper was at six. One doesn't like hitting people
        who've seen one in the bath, but I bore up.
    sobbing_key:
      if: quill knows boarding.won
      asks: |
        Why was the key sobbing?
        How can a key cry?
        Why did Jory throw the key away?
      says: >-
        Things pick up a mood here, my dear, and it had been in your pocket. Jory can sleep through a shipwreck, but not
        through that.
    two_lights:
      if: quill knows jory.partners
      asks: |
        Why are there two harbour lights?
        Why is some of the money foreign?
        Where did Jory's money come from?
      says: >-
        One light's the harbour and the other's our investment. And the money's damp and foreign because its owners
        were.
    brides:
      if: quill knows eel.won
      asks: |
        Why was the eel full of brides?
        What was the dancing under the pool?
        What is the hoard worth?
      says: >-
        She'd eaten sixty years of wedding days, and they went on dancing inside her. The clerk offered ninety gold, so
        it's worth about nine hundred.
    clause_nine:
      about: clause nine
      if: quill knows hoard.sold
      asks: |
        What is clause nine?
        What was in the small print?
        What does first refusal mean?
      says: >-
        It only says that the Company has first refusal on any bell we happen on. And what are the chances of our
        meeting a bell?
    hoard_sold_clause:
      about: silver collar
      recalls: hoard.sold.clause
      asks: |
        What is the silver collar for?
        What did the Company's clerk bring?
        Should we use the collar?
      says: >-
        A little silver collar for the Great Bell, so that it rings to order. We'd be rich, my dears. I do wish that it
        weren't a collar.
      why: I told you not to worry about clause nine. I'm often wrong on purpose.
    ledger_found_pawned_owned:
      recalls: ledger_found.pawned.owned
      asks: |
        Who owns the town now?
        Why did the town sell its harbour?
        What was in Sele's letter?
      says: >-
        Sele's bought the harbour for a shilling, and sent our commission. I said I couldn't find the flaw. There it is.
      why: She didn't mention it to every family in turn.
    going_rate:
      if: quill knows abbot.won
      asks: |
        What do you mean, the going rate?
        How long should the Abbot be punished?
      says: >-
        I mean, how long does one have to be sorry for one night? He's done ninety years. I ask purely as an interested
        party.
    absolution_eased_weight:
      recalls: absolution.eased.weight
      asks: |
        Why did the black glass scream?
        Why did the Regent's guards attack?
        What woke the guards?
      says: >-
        The Abbot's bad night went off in our luggage, and the guards took it personally. I'd still have cut it out. I'd
        just have dropped it down a well.
      why: It had come home, my dear, and seen the faces.
    wheel_marsh_home:
      recalls: wheel.marsh.home
      asks: |
        Who is the little girl on the beam?
        Did we drown Granny Withy?
        Why is Withy at the Bell?
      says: That's Granny Withy, aged seven, and we drowned her. I've nothing amusing. Give me a moment.
      why: She was born here. It's where the water would bring her.
    guineas:
      if: quill_first
      asks: |
        Why did the night fetch forty guineas?
        Do you want to know what was in it?
        Why do you wake up screaming?
      says: |
        The Company pays by strength, my dear, so it was a very strong night. They took the night and left the screaming.
        [not quill knows kittiwake.all, not quill knows kittiwake.goat.ferry, not quill knows kittiwake_owned] I want to know rather as one wants to look over a cliff.
    three_buyers:
      if: quill_asks
      asks: |
        Why did the buyers bring it back?
        Who bought your night?
        Why is it marked down?
      says: >-
        Three rich people inland wanted a thrill, and each sent it back by the next carrier. One of them has since taken
        holy orders. I try not to read anything into it.
    why_goat:
      if: kittiwake
      asks: |
        Why did you think that it was a goat?
        What is it about you and goats?
      says: One wants it to be something, my dear, and nobody was ever damned for a goat.
    seven_times:
      if: quill knows kittiwake.all
      asks: |
        Why did you go back seven times?
        Did you know that it was a ferry?
        Do you blame yourself?
      says: >-
        They'd told me brandy. Then I heard children, and I still held it up, so yes, I blame myself. The seven times I
        can't account for. It doesn't sound like me at all.
    buckets:
      if: quill knows kittiwake_owned
      asks: |
        Who was the woman by the roundabout?
        What did she ask you?
        Why didn't she forgive you?
      says: >-
        She's the mother of the baby I brought in. She didn't forgive me, and why should she? She wanted to know what
        sort of buckets. Oak, I said, with two hoops.
    eel_catcher:
      if: quarrel
      asks: |
        How did the eel-catcher's son really die?
        Why did you tell her that it was quick?
        Who was the eel-catcher?
      says: >-
        She's a neighbour of Withy's, and her boy went under in a creek. I've no idea how long it took. I said it was
        quick, because she hadn't eaten since.
    pearls:
      if: audience
      asks: |
        Why the pearls?
        Are the pearls really nicer?
      says: The pearls are nicer, as it happens. It's so seldom that I get to be kind and accurate together.
    on_bell:
      if: last_choice
      asks: |
        Should we break the Bell or mend it?
        Who should stay in the Bell?
        What happens if we patch it?
      says: >-
        Patch it, and it goes back to taking a little. It only needs someone to stay inside, for good. You'll notice
        that I'm looking at my shoes.
      why: I know what people would get back, my dear. I've sold it.

    # Personal questions, and single facts of scenes
    tenure:
      asks: |
        How long have you been here?
        How many years have you done this work?
        How long have you lived here?
        When did you start?
      says: Twenty years a guide, and all my life in the mud.
    calling:
      asks: |
        How did you come to do this?
        Why did you choose this work?
        How did you get your job?
        What made you become what you are?
        What made you turn guide?
        Why did you stop wrecking?
        How do you know the marsh so well?
      says: >-
        I gave up wrecking at nineteen, and found that all I knew was where the marsh would bear a man's weight. So I
        became a guide. It's the same trade, my dear, with the lamp at the other end.
      why: I went off wrecking, all in one night. And it was that or eels.
    work:
      asks: |
        Do you like your job?
        What is your work like?
        Is it hard work?
        What do you do all day?
      says: >-
        Guiding is mostly wading ahead through mud, saying "not there". I rather love it. It's the only time that
        anybody believes me.
    happy:
      asks: |
        Are you happy?
        Are you content with your life?
        Do you like it here?
        Is it a good life?
      says: Radiantly, my dear, in company. I try never to be out of it.
    lonely:
      asks: |
        Are you lonely?
        Do you have any friends?
        Who is your best friend?
        Does anyone keep you company?
      says: >-
        I've hundreds of friends, and I cross the road to avoid them all. You're the first that I haven't owed money.
    mission:
      if: quill_joins
      asks: |
        Why are we doing this?
        What is our quest?
        Remind me what we are trying to do.
        What is the point of this journey?
        Where are we going in the end?
        Why must we reach the Bell?
      says: |
        [not quill knows own_echo.confessed, not quill knows own_echo.hidden.found_out] We're going down to drowned Aumery, my dear, to remonstrate with the Great Bell. You promised somebody, apparently. I always think that's a mistake.
        [quill knows own_echo.confessed or quill knows own_echo.hidden.found_out] We're fetching Maren's daughter out of the Great Bell, my dear. After that we remonstrate with it.
      why: It's taking people whole, and a hollow man buys nothing.
    chances:
      if: thirteen.won
      asks: |
        Will we survive?
        Do you think we will succeed?
        Can we win?
        How will this end?
        What is going to happen to us?
        Will everything be all right?
      says: No idea. I did tell fortunes once, but only to people who were leaving the district.
    deaf_monk:
      about: the ringer
      if: quill knows ringer.won or quill knows ringer.lost
      asks: |
        Why didn't the monk notice that the bell was silent?
        Why was he chosen for the watch?
        Couldn't he hear it?
        Did the ringer know?
      says: The boy was stone deaf, my dear. He felt it swing and supposed the rest. That's what he was picked for.
    bribe:
      about: Abbot
      recalls: ledger_found
      asks: |
        Why did the Abbot silence the bell?
        Why would he take out the tongue?
        Who bribed the Abbot?
        What was he paid for?
      says: >-
        He was paid. The town council bought the Abbot's silence, so that Aumery wouldn't get up and turn the sluice
        back.
      why: There was too much sea for two, my dear, and somebody had to be the other one.
    death_toll:
      about: aumery
      recalls: ledger_found
      asks: |
        How many people drowned?
        How many died in the flood?
        Did anyone in the city survive?
      says: Eleven thousand drowned. I find it helps not to divide it into families.
    begged:
      recalls: ledger_found
      asks: |
        Why doesn't the town remember what it did?
        Who heard them beg?
        How did the forgetting start?
        What happened the next morning?
      says: >-
        They stood on the dyke next morning and begged to forget, and something under the water said certainly. It's the
        foundation of my whole industry.
    holt_entry:
      about: maren
      recalls: ledger_found
      asks: |
        Was Maren's family in the ledger?
        What did the Holts pay?
        Why is Maren upset by the book?
      says: Maren found her gran in that book, my dear, at two shillings. I should let her walk in front for a bit.
    founder_reason:
      about: the founder
      if: quill knows founder.won or quill knows founder.lost
      asks: |
        Why did the founder drop the bell on his daughter?
        How did the little girl survive?
        Why was she grateful?
        What became of her father?
      says: >-
        He dropped it round her, my dear, not on her. It kept a pocket of air while the flood went over. Papa stayed
        outside with the knife, and drowned.
    other_half:
      about: our glass
      if: not own_echo
      asks: |
        What is on the missing half of the glass?
        How does the message end?
        Who did we make the promise to?
        What did we do last year at the Bell?
      says: I've no idea what's on the other half of your glass. In my experience it's never the cheerful half.
    our_glass:
      about: our glass
      if: quill_joins
      asks: |
        What does our glass say?
        What is the shard that we carry?
        What did we promise?
      says: >-
        It's your own voice, my dear, sobbing that you must go back down because you promised. I'd not get sixpence for
        it.
    tam_tea:
      about: tam
      recalls: linnet.told
      asks: |
        Why did Tam pour out the second mug?
        Why did he tip the tea on the stones?
        What did he say when he remembered?
      says: It was Linnet's mug, my dear, and we had just explained that she was dead. I'd have thrown it at us.
    why_abbey:
      about: abbey
      asks: |
        Why do we have to go to the abbey?
        Why not go straight to Aumery?
        What does the key unlock?
        What is the key for?
      says: >-
        The key opens Saint Orrin's abbey, and the abbey's the only road down to Aumery. Even drowning has a front door.
    pip_fine:
      about: Pip
      if: pip
      asks: |
        How much was Pip's fine?
        What would it cost to free the boy legally?
        What was the price of his release?
      says: Thirty gold, my dear, for a song that was his own mother's. And they call me a thief.
    pip_glass:
      about: Pip
      if: quill knows pip.paid or quill knows pip.freed or quill knows pip.left
      asks: |
        What was in the glass that Pip stole?
        What happened to his mother's song?
        Did he get to keep it?
        Why did he steal it?
        Where is Pip's mother?
      says: It was his mother singing, and all he had of her. The Company's kept it. It always does.
    pip_song:
      about: Pip
      recalls: pip.left
      asks: |
        What was Pip singing?
        Why was he singing?
        Why did he start humming?
      says: His mother's song, over and over, to keep it. I was near enough to hear the words go.
    docking:
      recalls: pip.freed
      asks: |
        What happens to Pip's street?
        Who pays for the broken lock?
        Will the Company punish anyone?
      says: The Company docks his whole street. It's so that you'll feel like this. I refuse to, on principle.
    robbed:
      about: wreckers
      if: quill knows boarding.won
      asks: |
        Did the wreckers rob us?
        What did they steal from us last year?
        Why did Jory recognise us?
        What happened to our boots?
      says: >-
        They robbed you last year, my dear, on your way home. They had the abbey key, and you were crying so hard that
        you threw in your boots.
    fourteen:
      about: wreckers
      if: quill knows boarding.won
      asks: |
        How many ships did the wreckers sink?
        How many did Jory drown?
      says: Fourteen ships, the Sister says. I never counted. It was a great thing with us, not counting.
    jory_debt:
      about: Jory
      recalls: jory.loosed
      asks: |
        What did Jory say as she left?
        What did she mean by a debt?
        Does she owe us now?
      says: >-
        "That's a debt," she said. Jory hates owing worse than hanging, my dear. It's the nearest she comes to thanks.
    jory_where:
      about: Jory
      if: jory.loosed, not jory.loosed.rope
      asks: |
        Where will Jory go?
        Where are the wreckers hiding now?
        Will they go back to wrecking?
      says: I don't know where she's gone, and I shall work hard at keeping it that way.
    maul_dropped:
      about: maren
      recalls: boarding.won
      asks: |
        Why did Maren drop her maul?
        What came over Maren at the hulk?
        Does Maren know the girl?
      says: >-
        Jory said "a girl", and Maren's hand let go by itself. I've seen that in customers. It's how you know whose
        glass it is.
    why_eel:
      about: Mother Eel
      if: quill knows boarding.won
      asks: |
        Why do we have to fight an eel?
        What has the eel got to do with anything?
        Why go after that monster?
        Why did we kill her?
      says: Because Jory fed her the abbey key, and she's not the sort who gives things back.
      why: It sobbed, my dear, and Jory can't bear feelings.
    why_vow:
      about: Mother Eel
      recalls: lure
      asks: |
        Why does it take a vow?
        How does a promise raise the eel?
        What did Withy say about the eel?
        What was the point of swearing at the pool?
      says: Mother Eel dotes on weddings, Withy says, so a sincere vow fetches her like a dinner gong.
    the_vow:
      recalls: eel.won
      asks: |
        What vow did we make?
        What did I swear at the pool?
      says: >-
        "We will go back down," you said, and meant it. I had to look away.
    clerk:
      if: not averted eel
      about: Company clerk
      recalls: eel.won
      asks: |
        Who is the man in the punt?
        What does the clerk want?
        What is the contract he is holding?
        How much is he offering?
      says: A Company clerk, my dear, offering ninety gold for the weddings. They come out after a death, like crabs.
    hoard_stance:
      if: quill knows hoard.returned or quill knows hoard.sold
      asks: |
        What would you have done with the weddings?
        Which did you want, to sell or return them?
        Why did you want to sell?
      says: I was for selling the weddings, my dear. We're going somewhere lethal, and armour costs money.
    fist_fights:
      recalls: hoard.returned
      asks: |
        Why were there fights?
        Who hit you?
        Was anybody angry to get their wedding back?
        Who eloped?
      says: >-
        Two fist fights, my dear, among the twice married, and an elopement by a pair of eighty-year-olds who turned out
        to be each other's.
    money:
      if: >-
        quill knows hoard.sold or quill knows jory.partners or quill knows ledger_found.pawned or quill knows
        glass_child.crated
      asks: |
        Where did our money come from?
        How did we get so rich?
        What have we sold so far?
        How did we earn this gold?
      says: |
        Honest toil, my dear.
        [quill knows jory.partners] Sixty gold was our cut from the wreckers.
        [quill knows hoard.sold] Ninety was for selling the weddings to the Company.
        [quill knows ledger_found.pawned] Sele gave eighty for the ledger.
        [quill knows glass_child.crated] And seventy was Nine, which I'd rather not itemise.
    sele_plan:
      about: sele, ledger
      recalls: ledger_found.pawned
      asks: |
        What will Sele use it for?
        Will she publish it?
        How can she blackmail the town?
      says: >-
        She'll never publish. She'll just let each family know that she has the ledger. It's blackmail, with the effort
        taken out.
    anselm_arms:
      about: anselm
      recalls: ledger_found
      asks: |
        How did Anselm keep the book dry?
        Why was he holding it over his head?
        Why did he never tell anyone?
      says: He'd sworn never to tell, so he held the ledger over his head for ninety years and looked meaningful.
    seal:
      about: the seal
      if: quill knows ledger_found.published or quill knows ledger_found.pawned
      asks: |
        How did the book get to town?
        Can a seal carry the post?
      says: It went by seal. The only courier on this coast who can't be bribed, except with herring.
    abbot_wrote:
      about: Abbot
      recalls: abbot.won
      asks: |
        What did he want from us?
        Why can't he speak?
      says: >-
        MY SISTER LIVED IN THE TOWN, he wrote, having no tongue. And that he'd begged to forget, and the sea wouldn't
        oblige.
    black_glass:
      about: black glass
      recalls: abbot.won
      asks: |
        What is the black lump behind his ear?
        What is the black glass?
        Why can't the Abbot forget?
      says: >-
        That's the night of the flood, my dear, set as hard as an egg. Even the sea won't take it, and I've seen what
        she'll take.
    pin:
      about: sluice pin
      if: quill knows ledger_found
      asks: |
        What is the sluice pin for?
        Why do we need the pin?
        Why do we have to face the Abbot?
      says: >-
        No pin, no sluice, my dear, and no sluice, no stairs down to Aumery. The Abbot took to wearing it as jewellery.
    why_drain:
      about: sluice
      if: quill knows ledger_found
      asks: |
        Why must we drain the Sea Stair?
        Why do we have to flood anything?
        Why turn the wheel at all?
      says: >-
        We can't get down to Aumery with the Stair full of sea, and the wheel only passes it on to somebody else. Like
        most things.
    hounds:
      about: brine hounds
      if: quill knows glass_child.freed or quill knows glass_child.bought or quill knows glass_child.crated
      asks: |
        What were those dogs?
        Why were the hounds chasing Nine?
        Who was the man with the dogs?
        Why does the Company want Nine?
      says: >-
        Brine hounds, my dear, the Company's. Nine's four hundredweight of top-grade stock, and had the cheek to say
        hello.
    garden:
      about: nine
      recalls: glass_child.crated
      asks: |
        What did Nine ask at the end?
        Why did Nine climb in?
        What was that about a garden?
      says: >-
        It asked if the child could go to somebody with a garden. One of the nine, you see. I've sold a great many
        children's afternoons, and none ever asked.
    golden_wedding:
      about: lost shift
      recalls: lost_shift.won
      asks: |
        Why were the miners asking about cake?
        What were they doing behind the roof fall?
        What was that salt creature?
      says: >-
        They'd struck a golden wedding, and stayed for the cake. The large salt person was the sweepings, who thought
        that he was foreman.
    two_men:
      recalls: wheel.held
      asks: |
        Who were the two old men who died?
        What were their names?
        Why did they die?
      says: >-
        Abel Finch and Noll Garrity. They died of pulling on a rope all night, for other people. I keep going over it
        for the trick.
    withy_stayed:
      about: withy
      recalls: wheel.marsh
      asks: |
        Why wouldn't Withy leave?
        Did Granny Withy drown?
        Did the eel-catchers get out?
      says: >-
        They all got out but Granny. She'd been moved by one flood, she said, and declined a second. I never knew her
        change her mind.
    sentinels:
      recalls: descent.won
      asks: |
        What were those glass guards?
        Why did they attack us?
        What does "they go for the left" mean?
      says: >-
        The city's sentinels, my dear, guarding a gate that isn't there. They favour the left, as your note so kindly
        said.
    evening:
      about: aumery
      if: quill knows descent.won
      asks: |
        How long has it been evening here?
        How can we breathe under the sea?
        What keeps the water out?
        Why is the city dry?
      says: >-
        It's all held up by one note of the Bell, my dear, sea, evening and all, these ninety years. Try not to cough.
    angler:
      recalls: windows.won
      asks: |
        What was the creature with the teeth?
        Why did I see my old kitchen?
        Were the windows a trap?
      says: >-
        An angler fish, my dear, the size of a parish. It dangles your own home on a stalk, and waits for you to wipe
        your feet.
    ansa_why:
      about: Ansa
      if: quill knows own_echo.confessed
      asks: |
        Why is Ansa in the Bell?
        Why did she take our place?
        Who drew the short straw?
        What did we promise her?
        Why did someone have to stay?
      says: >-
        Somebody had to stand inside and damp the crack. You drew the straw and froze, and Ansa said "give it here". You
        promised to come back for her.
    made_to_forget:
      about: maren, Ansa
      if: quill knows own_echo.confessed
      asks: |
        Why couldn't Maren remember her daughter?
        Who took the memory of Ansa?
        Why did we forget the year?
        What did we ask the Bell to do?
      says: >-
        You had the Bell take Ansa out of her mother, my dear, and then thought you'd have the same. It's how I'd have
        done it.
    regent_attack:
      about: Regent
      recalls: audience.woken.won
      asks: |
        Why was she so angry?
        Why did we have to fight the court?
      says: We told her that she and all her people had drowned. One does rather expect the furniture to fly.
    crab:
      about: Regent
      if: audience, not audience.woken
      asks: |
        Why is there a crab in the Regent's collarbone?
        Why is she choosing earrings?
        Why are her feet wet?
      says: >-
        She's been drowned for ninety years, and is dressing for a fair that's always tomorrow. One doesn't mention a
        lady's crab.
    warden:
      about: Warden
      if: warden, quill knows own_echo.confessed or quill knows own_echo.hidden.found_out, not last_choice
      asks: |
        What is the Warden?
        Why is Ansa covered in bronze?
        Why is she attacking us?
        How do we free her?
      says: >-
        That's Ansa, my dear, with the Bell wearing her like a glove. We're to knock the bronze off, and not be polite.
    ansa_out:
      about: Ansa
      recalls: last_choice
      if: quill knows own_echo.confessed or quill knows own_echo.hidden.found_out
      asks: |
        Is Ansa all right?
        Did we save her?
        Did we keep our promise?
        How is the girl?
      says: She's out, and asking for a sandwich. You kept a promise. I've never seen it done so close.
    absolution_bound_heard:
      recalls: absolution.bound.heard
      asks: |
        Why did the guard lay down his arms?
        What was that bell overhead?
        Did the warning reach Aumery?
      says: >-
        That's our Abbot, still ringing the warning. The guard heard it, and went home to wake his children. I did say
        that it was cruel, and I'm afraid it was also right.
    tide_bell_silenced_boats:
      recalls: tide_bell.silenced.boats
      asks: |
        Who are the widows at the mine?
        Did the boats get home?
        Why does that woman hate us?
      says: >-
        They're the widows of three boats that never found the harbour, my dear, after you had the tide-bell down. I
        shouldn't ask for directions.
    tide_bell_kept_hollowed:
      recalls: tide_bell.kept.hollowed
      asks: |
        What happened to Cable Street?
        Did the boats get home?
        What has happened to Corrin?
        What did the note from town say?
      says: All nine boats came home, and the bell you left up took most of Cable Street, and a good deal of Corrin.
    hoard_returned_thanks:
      recalls: hoard.returned.thanks
      asks: |
        Who are the old couples at the sluice?
        Why have they brought ropes?
        Why have they come to help?
      says: It's the couples whose weddings we gave back, come with ropes and sandwiches. Gratitude. I'd heard of it.
    wheel_mine_washed:
      recalls: wheel.mine.washed
      asks: |
        What is the glass falling like snow?
        Why did the echoes attack us?
      says: >-
        That's the mine's stock, my dear, washed down on us by our own flood. I've had goods returned before, but never
        armed.
    wheel_held_hands:
      recalls: wheel.held.hands
      asks: |
        Who are the two old men by the Bell?
        Why are Abel and Noll here?
      says: The two who died at the sluice, my dear, come in case there's another rope. Dead, and still volunteering.
    glass_child_bought_lamps:
      recalls: glass_child.bought.lamps
      asks: |
        Who left the lamps on the Stair?
        Who is B Shift?
        Who sent the parcel?
      says: >-
        The miners, because we paid for Nine and saved their wages. It's the first interest I ever had on eighty gold.
    glass_child_freed_choir:
      about: nine
      recalls: glass_child.freed.choir
      asks: |
        Why did the ghosts come out to see Nine?
        Why did that woman give us a gift?
      says: They've never seen an echo get on in the world, my dear. The present's for looking after Nine.
    ledger_found_burned_unmourned:
      about: motley
      recalls: ledger_found.burned.unmourned
      asks: |
        Why does nobody mourn Aumery?
        Who was Motley hoping would come?
        Why is the fool looking up?
      says: >-
        Motley was hoping for a wreath. But we burned the ledger, so nobody up there knows to send one. I'd only thought
        about the living.
    roll_call_won:
      about: tace
      recalls: roll_call.won
      asks: |
        What did Tace do with the handbell?
        Who did Tace wake?
        Where did the households go?
      says: >-
        The Sister woke forty-one households with a handbell, and they went off up the hill looking relieved. I've never
        had that effect.
    own_day:
      about: nine
      recalls: own_day
      asks: |
        Why did we spend a day at the fair?
        What is the clear spot in Nine?
        Was the day wasted?
      says: >-
        A whole day thrown away on hoopla, so that Nine should have one that wasn't second-hand. The only sound
        investment we've made.
    breach_won:
      about: maren
      recalls: breach.won
      asks: |
        What did Maren do at the Stair?
        Is the way out safe?
      says: >-
        Maren walked a door into the sea and told it to stay. Our way out is safe, and I've never been so attracted to a
        door.
    tace_left:
      about: tace
      if: thirteen.won, not joined tace
      asks: |
        Why did Tace leave?
        Where has the nun gone?
        Why is Tace not with us?
        Will she come back?
        Do you miss Tace?
        What drove her away?
      says: |
        The Sister added us up, my dear, and left.
        [quill knows ledger_found.burned, tace knows ledger_found.burned] Burning the ledger was the large item.
        [quill knows ledger_found.pawned, tace knows ledger_found.pawned] Selling the ledger was the large item.
        [quill knows hoard.sold, tace knows hoard.sold] She never forgave selling the weddings.
        [quill knows jory.partners, tace knows jory.partners] Nor did she care for our arrangement with Jory.
        I miss her dreadfully. It's no fun lying when nobody's counting.
    maren_left:
      about: maren
      if: maren_joins, not joined maren
      asks: |
        Why did Maren leave?
        Where has Maren gone?
        Why is the dykewarden not with us?
        Will she come back?
        Do you miss Maren?
        What drove her away?
      says: |
        Maren can't abide bystanders paying, my dear, and we would keep sending them the bill.
        [quill knows jory.partners, maren knows jory.partners] She never forgave our deal with the wreckers.
        [quill knows jory.partners.ship, maren knows jory.partners.ship] And then the Good Intent went down on that lamp.
        [quill knows ledger_found.pawned, maren knows ledger_found.pawned] We sold her neighbours to Sele.
        [quill knows own_echo.hidden.found_out, maren knows own_echo.hidden.found_out] And you said "blank".
        I miss her. There's a draught where she stood.
    nine_left:
      about: nine
      if: glass_child.freed or glass_child.bought, not joined nine
      asks: |
        Why did Nine leave?
        Where has Nine gone?
        Do you miss Nine?
      says: Nine found us wanting, and Nine likes everybody. I miss the light on the tent.
    hero_bad:
      asks: |
        Am I a bad person?
        Do you think I am wicked?
        Have I become a monster?
        Are we the villains?
      says: >-
        A monster, my dear? I was brought up by them, and they never asked. You've done what you've done, and I'm still
        here, which may not be a compliment.
    company_opinion:
      kind: opinion
      about: Salt Company
      says: I loathe the Salt Company, my dear, as only a customer can.
      why: It does just what I do, and never has to run.
    wreckers_opinion:
      kind: opinion
      about: wreckers
      says: The wreckers are dreadful people, and the only ones who ever gave me supper.
      why: One doesn't choose who picks one out of the mud.
    friction:
      about: tace
      if: joined tace
      asks: |
        Why do you and Tace argue?
        Why does the nun scare you?
        Why do you tease her?
        Why do you call her Sister?
      says: >-
        The Sister thinks that people are owed the truth, and I think that they've suffered enough. We'd get on
        beautifully if either of us were wrong.
    why_lie:
      asks: |
        Why do you lie so much?
        Do you ever tell the truth?
        Is anything you say true?
      says: >-
        I lie because it's generally kinder, my dear, and always quicker. I do tell the truth now and then, to keep
        people on their toes.
    why_joke:
      asks: |
        Why do you joke about everything?
        Are you ever serious?
        What is behind the act?
      needs: quill trust >= 15
      deflects: It's included in the fee, my dear. Silence is extra.
      says: I joke because I'm frightened. If I ever stop, do look round and see what's coming.
    childhood:
      asks: |
        What was your childhood like?
        What were you like as a child?
        What is your earliest memory?
        What is your happiest memory?
      says: >-
        Damp. I learned to swim at five, to lie at six, and to hold a lamp at twelve. There was one dumpling that I look
        back on.
    maren_loss:
      about: maren
      if: not quill knows own_echo.confessed, not quill knows own_echo.hidden.found_out
      asks: |
        Who has Maren lost?
        What is wrong with Maren?
        Why does Maren buy so much bread?
      says: |
        [not quill knows second_cup.keep, not quill knows second_cup.paint] I don't know who Maren's lost, my dear, but it was somebody large. She walks round the place where they were.
        [quill knows second_cup.keep or quill knows second_cup.paint] A child, my dear, by the marks in that cupboard. She walks round the place where they were.
    ledger_opinion:
      about: lanternhythe
      if: quill knows ledger_found
      asks: |
        Was the town right to save itself?
        Would you have turned the sluice on Aumery?
        Do you blame Lanternhythe?
        Should the living pay for it?
      says: >-
        I'd have turned that wheel myself, and so would you. That's why I don't care to blame anyone who's still
        breathing.
    regent_opinion:
      kind: opinion
      about: Regent
      if: audience
      says: I think the Regent's enchanting, my dear, crab and all.
      why: She's kept a party going for ninety years on nothing but manners.
    pip_opinion:
      kind: opinion
      about: Pip
      if: pip
      says: Pip's the best sort of criminal, my dear. He only wanted the one thing, and it was his.
      why: I was ten once, and nobody came along the causeway.
    ansa_opinion:
      kind: opinion
      about: Ansa
      if: quill knows own_echo.confessed
      says: I'm in awe of Ansa. "Give it here," she said, as if it were a jar.
      why: At nineteen I was handed something too, and did rather less well.
    wil_opinion:
      kind: opinion
      about: Wil
      if: quill knows bride.won
      says: I envy Wil. Eleven first loves, and all the same woman.
      why: It's the only happy ending I ever saw the sea write.
