answers:
  maren:
    # Herself
    identity:
      kind: identity
      asks: |
        What does a dykewarden do?
        What is your job?
        What do you do for a living?
        What is your trade?
        What is your name?
        What is your role here?
      says: Maren Holt. I keep the dyke at Lanternhythe. The sea leans on it and I lean back.
      why: Somebody has to, and I was stood nearest.
    past:
      kind: past
      asks: |
        What was your life like before?
        What is your background?
        What did you use to do?
      says: >-
        Born behind the dyke, and thirty years on top of it. It's not a long story. There's holes in it lately, and I
        don't know how big.
      why: The sea's had something out of me. I only know by the draught.
    mood:
      kind: mood
      asks: |
        How are you coping?
        Are you all right?
        How do you feel?
      says: |
        [not maren knows own_echo.confessed, not maren knows own_echo.hidden.found_out, not chapter evening] Holding. Bit of seepage.
        [not maren knows own_echo.confessed, not maren knows own_echo.hidden.found_out, chapter evening] There's a whole sea over my head and no wall. I've been better.
        [maren knows own_echo.confessed or maren knows own_echo.hidden.found_out] I've a daughter in that Bell, and I'm angry enough to lift it. Ask me after.
      why: I've rung different for a year. You get used to it, like a stone in a boot.
    goal:
      kind: goal
      asks: |
        What do you want from life?
        What do you wish for?
        What is your greatest hope?
        What are you after?
      says: |
        [not maren knows own_echo.confessed, not maren knows own_echo.hidden.found_out] I want that bell stopped at twelve. And I want to know who I keep buying bread for.
        [maren knows own_echo.confessed or maren knows own_echo.hidden.found_out] I want Ansa out of that Bell and home. There's nothing after that on the list.
      why: You can't leave a hole in a wall. It only gets bigger.
    advice:
      kind: advice
      says: |
        [not thirteen.won] Take that glass to Corrin, on Bell Quay. If it ever happened, Corrin's got it written down.
        [thirteen.won, not appraisal] Get the glass read. That's Factor Sele, at the market, and count your fingers after.
        [appraisal, not pip] Out to the causeway, and find this Quill. Keep a hand on your purse.
        [pip, not boarding.won] The wreckers' hulk, for the abbey key. I'd go up the plank, myself.
        [boarding.won, not lure] Granny Withy, at the Stilts. If anyone knows how to raise that eel, it's Withy.
        [lure, not eel.won] Sleep first. Then the Eel Pool, and make a vow that you mean.
        [eel.won, not chapter watch] Finish what you've started here, then take the drowned road from the Eel Pool.
        [chapter watch, not gate.won] We've a key and there's the abbey gate. I'd not overthink it.
        [gate.won, not ledger_found] Ask in the scriptorium. Somebody in this abbey knows the way down.
        [ledger_found, not abbot.won] Up the belfry, and get the sluice pin off the Abbot.
        [abbot.won, not brannock] The pithead. Brannock will know the way to the sluice.
        [brannock, not glass_child] Down through the galleries, and keep left.
        [glass_child, not wheel] Get that pin in the wheel at the Great Sluice.
        [wheel, not chapter evening] Settle anything you owe up here. Then it's down the Sea Stair, and no popping back.
        [chapter evening, not descent.won] Down to the city gate. Stay beside me.
        [descent.won, not windows.won] Up the lit street. Keep to the middle.
        [windows.won, not own_echo] The other half of your glass will be at the Night Fair. Ask the fool.
        [own_echo, not audience] The court. We need the Regent's leave to go near the Bell.
        [audience] Rest, and eat something. Then the Great Bell, and keep your promise.
      why: One stone, then the next. It's the only way I know to build anything.
    news:
      kind: news
      says: |
        [not chapter watch] The sea used to take a face or a tune. This past year it's been taking folk whole. That's all the news there is.
        [chapter watch, not chapter evening] I've been with you, so you've had what I've had. The tides are still making.
        [chapter evening] It's the night before the Herring Fair. Has been for ninety years.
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
        When your glass spoke, I had my boots on before I knew I'd stood up. My feet know something I don't, so I'm
        following them. I'll see it through.
      why: I've had a gap in me for a year, and you've lost a year. I can add.
    family:
      asks: |
        Do you have children?
        Do you have a daughter?
        Do you have a family?
        Who were your parents?
        Do you have brothers or sisters?
        Is anyone waiting for you at home?
        Do you have any kids?
        Have you any relatives?
        Tell me about your mother and father.
      says: |
        [not maren knows second_cup.keep, not maren knows second_cup.paint, not maren knows own_echo.confessed, not maren knows own_echo.hidden.found_out] I live alone. I'd swear to it. Only there's two cups on my shelf and a second chair, and I never had visitors.
        [maren knows second_cup.keep or maren knows second_cup.paint, not maren knows own_echo.confessed, not maren knows own_echo.hidden.found_out] I had a child. Nineteen years of pencil marks say so, and I can't feel one of them.
        [maren knows own_echo.confessed or maren knows own_echo.hidden.found_out] I've a daughter. Ansa. I'm going to keep saying it till it stays.
      why: Somebody was taken out of me, clean as a cork.
    love:
      asks: |
        Are you married?
        Have you ever been in love?
        Do you have a sweetheart?
        Is there someone special?
        Are you single?
        Do you fancy anyone?
      says: >-
        I might have been married. If so, the sea's had the day and the man with it. I've looked for his boots, and
        there aren't any.
    age:
      asks: |
        How old are you?
        What is your age?
        When were you born?
      says: Fifty. The knees are older.
    home:
      about: dyke_house
      asks: |
        Where do you live?
        Where are you from?
        Where did you grow up?
        Do you miss home?
        Where were you born?
        Where is your house?
        Which place do you call home?
      says: The Dyke House, on top of the sea wall at Lanternhythe. One room. It's dry, and I'm proud of that.
    chair:
      about: second chair
      asks: |
        Whose is the second chair?
        Why do you have two cups?
        Why do you buy too much bread?
        Who do you listen for at midnight?
      says: |
        [not maren knows second_cup.keep, not maren knows second_cup.paint, not maren knows own_echo.confessed, not maren knows own_echo.hidden.found_out] I don't know whose that chair is, nor the second cup. I dust them. I buy too much bread as well, and wake at midnight listening for the latch.
        [maren knows second_cup.keep or maren knows second_cup.paint or maren knows own_echo.confessed or maren knows own_echo.hidden.found_out] It's my child's chair. The bread was for the same, and it's that hand I listen for on the latch.
      why: The sea took somebody, a year back. It doesn't take the habits.
    lost:
      asks: |
        Who have you lost?
        What do you mean, you ring different?
        What has the sea taken from you?
        Have you lost any memories?
        What have you forgotten?
        Has the Bell ever taken anything of yours?
        Do you forget things too?
        Does it feel as if someone is gone?
        What is this gap you talk about?
      says: |
        [not maren knows own_echo.confessed, not maren knows own_echo.hidden.found_out] Somebody. A year ago, and so clean that I've only the shape of the hole. Same as a wall that's been undermined, I look all right and I ring different.
        [maren knows own_echo.confessed or maren knows own_echo.hidden.found_out] Ansa, all nineteen years of my own daughter. And it wasn't the sea's idea.
    food:
      asks: |
        What do you eat?
        What is your favourite food?
        Are you hungry?
        Do you want a drink?
      says: Bread, cheese and tea you could stand a spade in. I've always bread over. Here, have some.
      why: I buy for two. Can't seem to stop.
    fear:
      asks: |
        Are you afraid?
        What are you most afraid of?
        Does anything scare you?
        Are you afraid of dying?
        What frightens you?
        What worries you?
        Are you scared?
      needs: maren trust >= 15
      deflects: I'm afraid of bad mortar. Keep walking.
      says: |
        [not maren_confides] Most mornings. There's a thing that turns my stomach, and I go and look at it anyway. Sit a watch with me some night, when we know each other better.
        [maren_confides] The sea. I'm sick every morning before I look over the wall, and then I look.
      why: It's bigger than me and it never gets tired.
    pastime:
      asks: |
        Why do you dig a ditch round the camp?
        What do you do for fun?
        What makes you happy?
        Do you have a hobby?
        Do you sing?
        How do you relax?
        What do you enjoy?
        What do you do in your spare time?
      says: I dig a ditch. You laugh, but water goes where it's told for once, and then I have my tea.
    faith:
      asks: |
        Do you believe in any god?
        Do you pray?
        What do you believe in?
        Are you religious?
        Do you have faith?
      says: >-
        I believe in puddled clay and keeping your word. I nod to the Grey Mother, same as you would to a bull in a
        field.
    after:
      asks: |
        What will you do when this is over?
        What are your plans for the future?
        Where will you go afterwards?
        What comes next for you?
        Will you go home when we are done?
        What will you do with your life?
      says: |
        Back to the dyke. There's a soft patch by the third groyne that I think about at night.
        [maren knows own_echo.confessed] And I'll lay the table for two, and know why.
    fighting:
      about: maul
      asks: |
        Why do you carry that maul?
        Can you fight?
        What weapon do you use?
        What are you good at?
        Where did you learn to fight?
        Have you ever killed anyone?
      says: >-
        This maul's for driving piles. It turns out most things are a sort of pile. Stand behind me or beside me, and
        I'll see you're not hit much.
    regret:
      asks: |
        What do you regret?
        What is the worst thing you have done?
        Do you feel guilty about anything?
      needs: maren trust >= 15
      deflects: Not greasing the sluice boards in a wet year. That's all you're getting.
      says: That I didn't notice. Somebody went out of my life, and I got up next morning and did the rounds.
    secret:
      asks: |
        Do you have a secret?
        What are you hiding?
        Tell me something that nobody knows.
      needs: maren trust >= 15
      deflects: If I've got one, the sea's keeping it for me.
      says: Some nights I put the second cup out on purpose, and sit across from it. I talk about my day.
    truth:
      asks: |
        Is it better to remember or to forget?
        Is a lie ever right?
        Should people always be told the truth?
        Is forgetting a mercy?
        Would you rather know or not know?
      says: >-
        I'd sooner know. You can't mend what you can't see. But I'd not knock a man's wall down just to show him the
        crack.
      why: I've a hole where something was took, and it's worse than any knowing.
    values:
      asks: |
        What matters most to you?
        What makes you angry?
        How can I earn your respect?
      says: Keep your word, and pay your own bill. What I can't forgive is making bystanders pay.
      why: It's always the ones at the bottom of the street who get the water.
    sleep:
      asks: |
        Did you sleep well?
        What do you dream about?
        Do you have nightmares?
        Are you tired?
      says: I sleep till midnight, and wake listening for the latch. Then I lie there and go over the wall in my head.
      why: Somebody used to come in late, I suppose.
    joke:
      asks: |
        Tell me a joke.
        Tell me a story.
        Say something to cheer me up.
      says: >-
        Man asks me how high the dyke needs to be. I said higher than the water. That's it. It goes down well with
        dykewardens.
    weather:
      asks: |
        How is the weather?
        Will it rain?
        Is the fog always this bad?
      says: |
        [not chapter evening] Fog by morning, and wet after. It's fog season. It's always one season or the other.
        [chapter evening] Herring, mostly. Whale later.
    dyke:
      about: dyke
      asks: |
        Who is minding the dyke while you are away?
        Will the sea wall hold?
        How long have you kept the dyke?
        What is the dyke for?
        How long is the sea wall?
      says: >-
        Four miles of clay and stone between Lanternhythe and the sea. I know every yard. The lads will keep it standing
        till I'm back, if they do as I wrote.
    tongs:
      asks: |
        Why do you hold the glass with tongs?
        Is the glass safe to touch?
        Why not use your hands?
      says: I never touch glass bare-handed. You'd be living some stranger's worst day before you could drop it.
    our_glass:
      about: our glass
      asks: |
        Where did you find my glass?
        What does the voice in the glass say?
        Where is the other half of the shard?
        How did you know our names?
        What did we promise?
        How did you find us?
        What brought you to us?
        What were the words in the shard?
      says: |
        It washed up against my dyke, snapped in half, saying your names all night. It's your own voice, crying that you have to go back down, you promised, and don't let it ring thir-something.
        [not own_echo] That's all there is.
        [maren knows own_echo.confessed or maren knows own_echo.hidden.found_out] Motley had the other half. It was my Ansa you promised.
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
        [not maren knows thirteen.won] I never saw you before the Shingle, that I know of. On this coast that's not saying much.
        [maren knows thirteen.won] Corrin lent you a boat a year ago, to go down to the Great Bell. I don't remember you from then, but I'd not go by that.
        [maren knows appraisal] Sele says you gave that year up on purpose.
    confide_cupboard:
      about: cupboard
      if: maren_asks, not second_cup
      asks: |
        What is in your cupboard?
        Why haven't you opened the cupboard?
        Shall we open it together?
      says: >-
        It's in the Dyke House, and I've walked round it for a year. I don't know what's in it. I'd like somebody there
        when I open it.
      why: My hand won't go to the latch. It knows something.
    gran:
      about: Gran
      if: maren knows ledger_found
      asks: |
        Did your family pay the Abbot?
        How do you feel about your grandmother?
        Why is the name Holt in the ledger?
        Why did the ledger shake you?
        Why did you go pale at that page?
        What did your gran pay?
        Who was Holt, two shillings?
      says: >-
        Gran taught me to puddle clay and always gave me the crust. And Gran put two shillings in, to drown a city. Both
        of those are so.
      why: There were children in the house, I expect. There always are.

    # People
    tace:
      about: tace
      says: Sister Tace is the last of Saint Orrin's order. Twenty-two, counts everything, writes it down.
    tace_opinion:
      kind: opinion
      about: tace
      says: >-
        Tace is sound right through. No give in her, though, and a wall needs a bit of give. I make sure that she eats.
      why: Tace will tell you the truth when it costs her. I've not met many.
    quill:
      about: quill
      says: Osric Quill guides folk over the marsh, and deals in other people's memories. Used to be a wrecker.
    quill_opinion:
      kind: opinion
      about: quill
      says: |
        I'd not lend Quill a bucket.
        [pip] Mind, he was on his knees in the water for that boy when he thought nobody was looking.
      why: Quill's held a false light, and he lies like other folk breathe. There may be a footing under it somewhere.
    nine:
      about: nine
      if: glass_child.freed or glass_child.bought
      says: >-
        Nine's made of salt-glass. Nine lost memories ran together down the mine and got up. I've stopped asking how.
    nine_opinion:
      kind: opinion
      about: nine
      if: glass_child.freed or glass_child.bought
      says: Nine's a good child, for four hundredweight. I keep wanting to put a scarf on them.
      why: Nine told us the truth about the wages, with a crate stood open. That's somebody.
    corrin:
      about: corrin
      asks: |
        Who is in charge of the town?
        Who is the harbourmistress?
      says: Corrin's the harbourmistress, on Bell Quay. Keeps the town's memory in nineteen notebooks.
    corrin_opinion:
      kind: opinion
      about: corrin
      says: Corrin's an old friend. Tired, fair, and stubborn as a pile. I'd trust her with the dyke.
      why: Corrin's never once told me a thing was fine when it wasn't.
    dorcas:
      about: dorcas
      asks: Who runs the inn?
      says: Dorcas keeps the Second Thought. Good pie, and a riddle she'll try on you.
    dorcas_opinion:
      kind: opinion
      about: dorcas
      says: Dorcas is the best-built thing in this town. Floods every so often and never shifts.
      why: Twenty years I've known Dorcas, and never heard her complain.
    sele:
      about: sele
      asks: |
        Who speaks for the Company?
        Who is the Factor?
      says: >-
        Factor Sele runs the Salt Company's counting house, at the Glass Market. Wax in her ears, so she's never lost a
        thing.
    sele_opinion:
      kind: opinion
      about: sele
      says: I don't trust Sele. She's like damp. Very quiet, and then she owns the house.
      why: Sele does well out of other folk's bad days, and it's never her that pays.
    tam:
      about: tam
      asks: Who is the old man on the beach?
      says: |
        [not maren knows linnet.spared.rowed] Old Tam sits on a fish crate on the Shingle.
        [not maren knows linnet.told, not maren knows linnet.spared.rowed] Two mugs of tea, every day. Go gently with him.
        [maren knows linnet.told] One mug, now.
        [maren knows linnet.spared.rowed] Old Tam sat six years on the Shingle, waiting for his wife. Then he rowed out to look, and now he's down here.
    tam_opinion:
      kind: opinion
      about: tam
      says: I'm fond of Tam. He never did harm to anything but herring.
      why: I was on the beach, six winters back. I know what Tam's made of.
    linnet:
      about: Linnet, tam
      asks: |
        Who is Tam waiting for?
        What happened to Tam's wife?
        How did Linnet die?
        Why does Tam have two mugs?
      says: |
        Linnet was Tam's wife. Drowned six winters back, and Tam found her himself. The next tide took that day off him.
        [not maren knows linnet.told] Don't say it where he can hear.
      why: The sea takes what it likes. That once, you could call it manners.
    withy:
      about: withy
      asks: |
        Who is the old woman in the marsh?
        Is there anyone who never forgets?
      says: |
        [not wheel.marsh] Granny Withy lives out at the Stilts. Ninety-seven, and never forgot a thing in her life.
        [wheel.marsh] Granny Withy lived at the Stilts, and never forgot a thing. She was still there when we sent the water.
    withy_opinion:
      kind: opinion
      about: withy
      says: |
        Withy's hard, but she's never steered me wrong.
        [maren knows lure] She knows what I've lost, and I can't even be angry that she won't say.
      why: Remember everything for ninety years, and see how sweet you are.
    anselm:
      about: anselm
      if: maren knows gate.won
      says: Brother Anselm's the abbey's librarian, in the scriptorium. Drowned, but civil.
    anselm_opinion:
      kind: opinion
      about: anselm
      if: maren knows ledger_found
      says: Anselm held that book over his head for ninety years. Late, but he kept it dry.
      why: Anselm could have let it get wet, and nobody the wiser.
    brannock:
      about: brannock
      if: chapter watch
      asks: Who runs the mine?
      says: Brannock's forewoman at the Whitedelve, and keeps the store at the pithead. You'll hear her.
    brannock_opinion:
      kind: opinion
      about: brannock
      if: maren knows brannock
      says: I like Brannock. She counts her people down and she counts them up.
      why: That's the whole of the job, hers and mine.
    motley:
      about: motley
      if: maren knows windows.won
      says: Motley's the Regent's fool. Keeps a stall at the Night Fair.
    motley_opinion:
      kind: opinion
      about: motley
      if: own_echo
      says: Motley talks sideways, and I've no patience for it. But he knows he's dead and he still opens the stall.
      why: It's a sort of keeping watch.
    jory:
      about: Jory, Captain Jory
      asks: |
        Who leads the wreckers?
        Who is the woman with the pigtail?
        Who is their captain?
      says: |
        Jory's captain of the wreckers, out at the hulk.
        [maren knows jory.tried] Was. They hanged her on the Friday.
        [maren knows jory.loosed] Was. We let her run.
    jory_opinion:
      kind: opinion
      about: Jory
      says: I've pulled Jory's work off my dyke, some mornings. Some of it was small.
      why: Folk steer for a light because they trust it. There's nothing lower than using that.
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
        Pip's a lad of ten. Took one piece of glass off the Company, and it was his own mother singing. They gave him a
        tide in the post for it.
      why: That's the law. It's a foul one.
    girl:
      about: the girl
      if: maren knows boarding.won
      asks: |
        Why did you drop your maul?
        Could the girl be your daughter?
        Who was the girl who steered our boat?
        What happened to the girl?
        Who did we leave behind last year?
        Who else was in our boat?
        Was there someone with us last year?
        Who didn't come back?
      says: |
        [not maren knows own_echo.confessed, not maren knows own_echo.hidden.found_out] Jory says a girl steered your boat last year and didn't come back. I don't know her. My hand dropped the maul when I heard, and it's never done that.
        [maren knows own_echo.confessed or maren knows own_echo.hidden.found_out] That was Ansa. Mine. She steered you down, and you left her in the Bell.
      why: The sea took it out of my head. It didn't get my hands.
    ansa:
      about: Ansa
      if: maren knows own_echo.confessed or maren knows own_echo.hidden.found_out
      asks: |
        Who is Maren's daughter?
        Who is inside the Bell?
        Can we save Ansa?
      says: |
        Ansa's my daughter. Nineteen, and a year inside that Bell.
        [maren knows own_echo.confessed] She had a gap in her teeth, and she put my boots on the roof.
      why: Somebody had to stand in the crack, and she was the one who did.
    abbot:
      about: Abbot
      asks: |
        Who was head of the abbey?
        What do you know about the Abbot?
      says: |
        [not maren knows ledger_found] The Abbot had the flood watch, the night Aumery went. Drowned with the rest, they say.
        [maren knows ledger_found] The Abbot took the town's money, and took the tongue out of the warning bell.
    abbot_opinion:
      kind: opinion
      about: Abbot
      if: maren knows abbot.won
      says: >-
        The Abbot made eleven thousand pay for one. I can't forgive it. I can see how it's done, though, and I wish I
        couldn't.
      why: He had a sister behind the dyke. So had everybody.
    regent:
      about: Regent, Isaude
      asks: |
        Who rules Aumery?
        What do you know about the Regent?
      says: Isaude ruled Aumery. She was dressing for the Herring Fair when the water came.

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
        What the sea takes out of your head, it gives back as glass, on the wrong beach. Hold a piece and you live it.
        Swallow it and it's yours.
    echoes:
      about: echoes
      asks: |
        What is an echo?
        Why do people buy memories?
        Is it right to sell memories?
      says: >-
        An echo's the memory inside the glass. Folk buy and sell them, though hardly ever the folk they belong to. I
        don't hold with it.
      why: It's somebody's. That's all.
    bell:
      about: Great Bell, bell_chamber
      asks: |
        What does the Great Bell do?
        Where is the Great Bell?
        Why does the sea take memories?
        Why do people here forget things?
      says: |
        The Great Bell's under the sea, in Aumery. When it sounds, every tide-bell answers, and whoever hears loses something.
        [not maren knows founder.won, not maren knows founder.lost] Don't ask me why. I only do walls.
    tide_bell:
      about: tide-bell
      asks: |
        What are the bells for?
        Why does the bell on the quay ring by itself?
        What is the harbour bell for?
        Who is ringing the bell?
        Why does it swing with no one at the rope?
        What use is the bell to the fishing boats?
      says: |
        The tide-bell on the quay brings the boats home through fog. It rings by itself too, when the Great Bell does.
        [tide_bell.silenced] Or it did, till we had it down.
    thirteen:
      about: thirteen
      asks: |
        Why does the bell ring thirteen?
        What happens on the thirteenth stroke?
        How long has it been ringing thirteen?
      says: |
        It always stopped at twelve, and you'd lose a tune or a street name. This past year it's gone to thirteen, and thirteen takes the lot.
        [not maren knows own_echo.confessed] Something's given way down there.
      why: |
        [not maren knows own_echo.confessed] I don't know what gave. It was a year ago, same as everything.
        [maren knows own_echo.confessed] The Bell's cracked, and one girl can't damp all of it.
    hollow:
      about: the hollow
      asks: |
        What does going hollow mean?
        Can the hollow be cured?
        What is wrong with those blank-faced fishermen?
        Why are their faces blank?
        What happens to people who lose everything?
      says: >-
        The hollow are folk the sea's emptied of everything but habit. A fisher goes on hauling, and doesn't care what.
        I never saw one mend.
      why: The thirteenth stroke takes the lot, and habit's all that's too heavy to shift.
    ribbons:
      about: name ribbons
      asks: |
        Why does everyone wear a ribbon?
        What does your ribbon say?
        Why are names painted on the doors?
      says: >-
        Your name on the left wrist, and who to return you to on the right. Doors are the same, with who you love
        underneath. My right one just says THE DYKE.
      why: So that when you forget, somebody can take you home.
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
        [not maren knows ledger_found] Ninety years back a storm tide drowned Aumery and spared us. The abbey rang, and the city wouldn't get out of bed. That's how I had it from Gran.
        [maren knows ledger_found] There was too much sea for both, so Lanternhythe turned the sluice on Aumery and paid the Abbot to keep the bell quiet. Eleven thousand.
      why: |
        [not maren knows ledger_found] Too proud or too sleepy, Gran said. She never liked being asked.
        [maren knows ledger_found] It was them or us, and our council got to the wheel first.
    company:
      about: Salt Company
      asks: |
        What does the Company want?
        Who owns the mine and the market?
        Can the Company be trusted?
        Who are the Salt Company?
        What is your view of the Company?
      says: >-
        The Salt Company owns the mine, the market and most people's debts. It sells what we lose to folk inland. I'd
        not trust it with a teaspoon.
      why: It's never once paid for anything out of its own pocket.
    wreckers:
      about: wreckers
      asks: |
        What do the wreckers do?
        What is the false light for?
        Are the wreckers dangerous?
      says: |
        Marsh outlaws, under Jory. They hang a lamp like the harbour's, and sell what the drowning remember.
        [jory.tried or jory.loosed] Or did. That lamp's out.
    order:
      about: Saint Orrin, the order
      asks: |
        What is the order of Saint Orrin?
        What did the monks do?
        What was the flood watch?
      says: >-
        Saint Orrin looks after them that stay awake for others. His order kept the flood watch at the abbey. There's
        only Tace left.
    sea:
      about: Grey Mother, the sea
      asks: |
        What do you think of the sea?
        Is the sea alive?
        Do people worship the sea?
      says: The Grey Mother, folk call her. Nobody worships her and nobody turns their back. She and I are not friends.
    eel:
      about: Mother Eel, eel_pool
      asks: |
        What lives in the Eel Pool?
        What does the eel eat?
        How do we lure Mother Eel?
        Why does the eel like weddings?
      says: |
        Mother Eel eats salt-glass, down in the Eel Pool, and likes weddings best.
        [maren knows lure, not maren knows eel.won] Withy says she'll rise to a vow, if you mean it.
        [maren knows eel.won] Or she did. We've seen to that.
    key:
      about: abbey key
      if: maren knows appraisal
      asks: |
        Where is the abbey key?
        Why do we need the key?
        Who has the key now?
        What is the key for?
        Which door does the key unlock?
        Who took the key from us?
      says: |
        [not maren knows boarding.won] The way to Aumery's through the abbey, and it's locked. The wreckers robbed you of the key last year.
        [maren knows boarding.won, not maren knows eel.won] Jory threw it to Mother Eel. It wouldn't stop sobbing.
        [averted eel, maren knows eel.won] We had it off Mother Eel. It's for the abbey gate.
        [not averted eel, maren knows eel.won] We cut it out of Mother Eel. It's for the abbey gate.
      why: The abbey's the only way down to Aumery.
    lanternhythe:
      about: lanternhythe
      asks: |
        What is the town like?
        Tell me about the town.
        What are the townspeople like?
      says: >-
        Lanternhythe's two thousand people behind my wall, being careful with one another. I'd not live anywhere else.
    sallows:
      about: sallows, causeway
      asks: |
        What is out in the marsh?
        Is the marsh dangerous?
        What are the lights in the marsh?
      says: >-
        Salt marsh, from my dyke to the sky. Eel-catchers and wreckers. Keep to the causeway, and if a light calls you,
        don't go.
    abbey:
      about: abbey, abbey_gate
      asks: |
        What is in the abbey?
        How do we get into the abbey?
        Why is the abbey sunk?
      says: Saint Orrin's kept the flood watch. It's out past the marsh, sunk to the sills. Bad footings.
    whitedelve:
      about: whitedelve, pithead, galleries
      asks: |
        What do they dig in the mine?
        What is the mine like?
        Is the mine dangerous?
      says: |
        The Company's mine. Sixty families dig old glass there, and come up homesick for places they've never been.
        [wheel.mine] Or did, till we flooded it.
    aumery:
      about: aumery
      asks: |
        What is the drowned city?
        How do we get to Aumery?
        What is under the sea?
      says: |
        Aumery's the city that drowned, ninety years back. The Great Bell's down there.
        [chapter evening] And so are we, with nothing holding the roof up but a noise.
    sluice:
      about: sluice
      asks: |
        What does the Great Sluice do?
        Where is the sluice?
        How do we drain the Sea Stair?
      says: >-
        The Great Sluice is an iron wheel past the mine, tall as a house. It doesn't get rid of water, it only picks who
        gets it. Same as any sluice.
    sea_stair:
      about: sea_stair
      if: chapter watch
      asks: |
        Where does the Sea Stair lead?
        What holds the water back?
      says: A thousand steps down to Aumery, with the sea stood up on either side. No clay, no stone. I don't like it.
    shingle:
      about: shingle
      asks: |
        What is this beach?
        Who are the gleaners?
        Why do the gleaners wear mittens?
      says: >-
        The Shingle's a mile of stones where the glass washes up. Gleaners pick it over in mittens, so as not to be
        somebody else before breakfast.
    quay:
      about: quay
      asks: |
        What is there at the harbour?
        Where can I find the harbourmistress?
      says: Bell Quay's the harbour. The tide-bell hangs there, and Corrin's never far from it.
    inn:
      about: inn
      asks: |
        Where can we sleep?
        Where can we get a drink?
        Is the inn any good?
      says: The Second Thought, in town. Dorcas keeps it. Pay first, and chalk on the wall why you came.
    market:
      about: market
      asks: |
        Where can we buy gear?
        Where are memories sold?
        Where can I sell things?
      says: The Glass Market, in town. Sele will sell you gear, or somebody's childhood. Stick to the gear.
    stilts:
      about: stilts
      asks: |
        Where does Granny Withy live?
        Who lives in the stilt huts?
        What is this village?
        Who lives in these huts?
      says: |
        Eleven huts on legs, out in the marsh. No ribbons there. When they forget who they are, they ask Granny Withy.
        [wheel.marsh] That's how it was, till we turned the wheel.
    hulk:
      about: hulk
      asks: |
        Where do the wreckers live?
        How do we get aboard the hulk?
      says: >-
        Half a merchantman, in the mud past the causeway, with a false light on her stern. It's got a plank. I'd use
        that.
    tide_post:
      about: tide-post
      asks: |
        What is the collar on the post for?
        How are thieves punished here?
        What does one tide do to a person?
      says: >-
        They lock you in the collar and let the tide wash you till you're nobody who'd steal. If it's found empty, the
        Company docks your whole street.
      why: It's the Company's law. I never said it was a good one.
    night_fair:
      about: night_fair, Herring Fair
      if: chapter evening
      asks: |
        What is the fair for?
        Why is everyone here celebrating?
        Do these people know that they are dead?
      says: >-
        It's the eve of the Herring Fair down here, and they don't know it's been ninety years. All dripping, and too
        polite to say.
    riddle:
      if: not bride.won
      asks: |
        What is the answer to Dorcas's riddle?
        Can you give me a hint for the riddle?
        Do you know the landlady's riddle?
      says: That's Dorcas's to tell. Ask her at the inn, and ask plain questions.
    ending:
      if: maren knows windows.won
      asks: |
        What should we do with the Great Bell?
        Should we break the Bell?
        Can the Bell be stopped?
      says: |
        [not maren knows own_echo.confessed, not maren knows own_echo.hidden.found_out] I'll know when I've had a look at it. Whatever doesn't send the bill to somebody who wasn't asked.
        [maren knows own_echo.confessed or maren knows own_echo.hidden.found_out] Get Ansa out of it, first. After that, whatever doesn't send the bill to somebody who wasn't asked.
      why: It's always the ones who weren't asked that get the water.

    # What she has seen
    waking_honest:
      recalls: waking.honest
      asks: |
        Did you believe that I remember nothing?
        What did I say when we first met?
        How did we meet?
        Do you agree with what I chose?
      says: I held out your own voice, crying about a promise, and you said you remembered none of it. Straight out.
      why: Most folk bluff. I can build on someone who doesn't.
    waking_promise:
      recalls: waking.promise
      asks: |
        What did we promise?
        What did I say when we first met?
        How did we meet?
        Do you agree with what I chose?
        Why do you look so pleased?
      says: >-
        You heard yourself in the glass, saying you'd promised to go back down. And you said you'd go, without knowing
        who to or what. I liked that.
      why: A promise is a promise. Even one you've lost.
    waking_price:
      recalls: waking.price
      asks: |
        Are you cross that I asked what the glass was worth?
        What did I say when we first met?
        How did we meet?
        Do you agree with what I chose?
        Why are you upset with me?
        Why have you gone so quiet?
      says: I held out your own voice, crying, and you asked what it would sell for. I've not forgotten.
      why: Your own tears, and you wanted them weighed.
    maren_first_help:
      recalls: maren_first.help
      asks: |
        What did I promise you?
        Do you remember what I said about the person you lost?
        Do you think we will find them?
        Do you agree with what I chose?
        Why do you look so pleased?
      says: You said we'd find out who I've lost. I'm holding you to it.
      why: Nobody else has offered.
    maren_first_spare:
      recalls: maren_first.spare
      asks: |
        What did I say about the person you lost?
        Are you better off not knowing?
        Did I upset you?
        Do you agree with what I chose?
        Why are you upset with me?
        Why have you gone so quiet?
      says: You said I might be better off not knowing. Perhaps. It's my hole, though.
      why: I'd sooner fall in it than keep walking round it.
    tam_waits:
      about: tam
      recalls: tam_waits
      asks: |
        What did Tam tell us?
        Do you remember sitting with Tam?
        Why doesn't Tam know that Linnet is dead?
      says: |
        Tam told us Linnet's just out at the nets. She's six years drowned, and the sea took the day off him.
        [not linnet_found] It'll be on a stall at the market.
      why: They all end up there.
    linnet_found:
      about: tam, Linnet
      recalls: linnet_found
      asks: |
        Where did we find Tam's memory?
        What was in Tam's glass?
        Should we give Tam his memory back?
      says: |
        Tam's worst day was in a bin at the market, marked SAD, MIXED, for a penny.
        [not linnet.told, not linnet.spared] Whether he gets it back is for you to say. He's harming nobody as he is.
      why: A penny. For that.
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
      says: >-
        We gave Tam back the day Linnet drowned, and he poured her tea out on the stones. I'd have left him be, but it
        was his.
      why: Tam was happy. It was a false wall, but he was dry behind it.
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
      says: We told Tam it was only a pretty bit of glass. He was harming nobody, so we left him his tea.
      why: I saw Tam the day he found her. I'd not do that to him twice.
    linnet_told_stone:
      about: tam
      recalls: linnet.told.stone
      asks: |
        Why did Tam come to the abbey?
        How is Tam now?
        Did Tam forgive us?
      says: >-
        Tam pushed a barrow all the way to the abbey, with a stone for Linnet. He's not thanked us. But he's got her
        laugh back.
      why: It was all on the one string, he said.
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
      says: Tam rowed out to look for Linnet, and drowned. I said leave him his tea. I was wrong.
      why: Tam didn't know there was nothing to look for. We did.
    thirteen_scene:
      recalls: thirteen
      asks: |
        What happened on the quay?
        Why did the fishermen attack us?
        What happened to that boat's crew?
        Is the child from the quay safe?
        Who were those men we fought?
        Why did they grab the child?
      says: |
        The bell rang thirteen, and a whole crew went hollow and started hauling in a child.
        [thirteen.won] We stopped them, and the child's with her mother. I knew those men.
      why: They weren't angry. Hauling's all they had left.
    thirteen_won:
      about: corrin
      recalls: thirteen.won
      asks: |
        What did Corrin tell us?
        What was in Corrin's notebook about us?
        Who lent us the boat?
      says: >-
        Corrin's notebook says she lent you a boat a year ago, to go down to the Great Bell. And the Bell's been worse
        for exactly a year.
      why: I don't know why. But I don't believe in two cracks starting the same day by chance.
    tide_bell_silenced:
      about: tide-bell
      recalls: tide_bell.silenced
      asks: |
        Why did we take the bell down?
        What did we decide about the tide-bell?
        Did we do the right thing about the harbour bell?
        What about the boats at sea?
        Do you agree with what I chose?
        Why are you upset with me?
        Why have you gone so quiet?
      says: We took the tide-bell down with nine boats out in the fog. I'd not have. Forty people were promised a bell.
      why: They went out trusting it. You don't change the terms on folk at sea.
    tide_bell_kept:
      about: tide-bell
      recalls: tide_bell.kept
      asks: |
        Why did we leave the bell up?
        What did we decide about the tide-bell?
        Did we do the right thing about the harbour bell?
        What about the boats at sea?
        Do you agree with what I chose?
      says: We left the tide-bell up, to bring nine boats home. That was right.
      why: You don't take the ladder away while there's folk down the well.
    tide_bell_silenced_boats:
      recalls: tide_bell.silenced.boats
      asks: |
        Did the boats get home?
        Who are the widows at the mine?
        How many boats were lost?
        Why are fishers' wives working the wheel?
        Why does that woman hate us?
        Why are you upset with me?
        Why have you gone so quiet?
      says: >-
        Six boats came home and three didn't, and the widows are working off the price at the mine. I knew every one.
      why: No bell, and fog at four. The town kept its wits, and they paid for it.
    tide_bell_kept_hollowed:
      about: Cable Street
      recalls: tide_bell.kept.hollowed
      asks: |
        Did the boats get home?
        What happened to Cable Street?
        What has happened to Corrin?
        What did the note from town say?
        Has Corrin lost her memory?
      says: >-
        All nine boats came home. And the bell took most of Cable Street, and Corrin's had to be shown what her
        notebooks are for. I asked for that bell, so I'll carry it.
      why: There wasn't enough wax.
    appraisal:
      about: sele
      recalls: appraisal
      asks: |
        What did Sele say about our glass?
        Why would we give up our own memories?
        What did we learn at the market?
        What did Sele offer us?
      says: >-
        Sele says your year wasn't taken. You gave it up. And the way down's through the abbey, and the wreckers had the
        key off you.
      why: I don't know what makes a person ask to be rid of a year. Nothing small.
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
      says: Wil forgets Dorcas, and she lets him court her again. Eleven times. That's good building.
      why: It comes down, and she puts it back up on the same footing.
    pip_freed:
      about: Pip
      recalls: pip.freed
      asks: |
        Should we have broken the lock?
        What happened to the boy on the causeway?
        Did we do right by Pip?
        How do you feel about what we did with Pip?
        Do you agree with what I chose?
        Why are you upset with me?
        Why have you gone so quiet?
      says: We broke Pip out of the post. I'm glad he's out, but thirty households will go short for it.
      why: The Company docks the street when that collar's empty. They weren't asked.
    pip_paid:
      about: Pip
      recalls: pip.paid
      asks: |
        Was Pip's fine worth paying?
        What happened to the boy on the causeway?
        Did we do right by Pip?
        How do you feel about what we did with Pip?
        Do you agree with what I chose?
        Why do you look so pleased?
      says: We paid Pip's fine, thirty gold. Cost you and nobody else. That's how it's done.
      why: The boy's dry and his street's not docked. Pity about his mother's song.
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
      says: We left Pip in the post, and the tide washed him. I said it was the law. I didn't say to keep it.
      why: He was ten, and I stood there.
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
        Pip's a powder boy in the mine, under another name. Wetted the Company's powder for us. Pays his debts, that
        one.
      why: We got him out, and he's not one to owe.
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
        Pip's sorting glass at the pithead, and listening to every piece for his mother. Six thousand so far. He'll not
        stop.
      why: The Company kept the song when we paid. It went back in the heap with the rest.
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
      says: Pip's at the pithead, turning a sieve, with nothing behind his face. We did that.
      why: We walked on, and the tide didn't.
    boarding_won:
      if: not averted boarding
      about: Jory
      recalls: boarding.won
      asks: |
        What did Jory tell us?
        What happened at the hulk?
        How did the fight with the wreckers go?
      says: >-
        We beat the wreckers, and Jory said she'd thrown the key to Mother Eel. Then she said there was a girl with you
        last year, steering, who didn't come back.
      why: Jory said it to hurt. That doesn't make it false.
    jory_tried:
      about: Jory, wreckers
      recalls: jory.tried
      asks: |
        Did Jory deserve to hang?
        What became of Jory?
        What did we do with the wreckers?
        Did we do right by the wreckers?
        Do you agree with what I chose?
        Why do you look so pleased?
      says: We handed the wreckers over, and Jory hanged. No more false lights. That's worth a bad Friday.
      why: Fourteen ships.
    jory_loosed:
      about: Jory, wreckers
      recalls: jory.loosed
      asks: |
        Should we have let Jory go?
        What became of Jory?
        What did we do with the wreckers?
        Did we do right by the wreckers?
        Do you agree with what I chose?
        Why are you upset with me?
        Why have you gone so quiet?
      says: We smashed the lamp and let Jory run. Lamps are cheap. They'll buy another.
      why: If they do, it's some stranger pays for our mercy.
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
        Why are you upset with me?
        Why have you gone so quiet?
      says: You took Jory's money and left her lamp burning. I've not got past it, and I'm not trying to.
      why: Somebody's going to steer for that light.
    jory_loosed_rope:
      about: Jory
      recalls: jory.loosed.rope
      asks: |
        Who sent the crate down?
        Did Jory pay her debt?
        Has Jory gone straight?
      says: >-
        Jory lowered us a crate, from a boat with an honest light. I said she'd buy another lamp. I'll own I was wrong.
      why: You let her off, and she can't abide owing.
    jory_partners_ship:
      about: Good Intent
      recalls: jory.partners.ship
      asks: |
        What ship is that on the Stair?
        Was the wreck our fault?
        How many drowned on the Good Intent?
        Why are you upset with me?
        Why have you gone so quiet?
      says: That's the Good Intent, with twenty-six aboard, steering for the light we left. What did that come to, each?
      why: We were paid to leave it lit.
    lure:
      about: withy
      recalls: lure
      asks: |
        What did Granny Withy tell us?
        Why won't Withy say who the girl was?
        Why did Maren scream for a day?
      says: >-
        Withy knows who the girl was. Says she's told me twice, and it slid off, and I screamed for a day. So I've to go
        and get it myself.
      why: It won't stay in. Whatever took it made a thorough job.
    eel_won:
      if: not averted eel
      about: Mother Eel
      recalls: eel.won
      asks: |
        What happened at the Eel Pool?
        How did we get the key?
        What was inside the eel?
        Do you remember fighting Mother Eel?
      says: >-
        You made a vow, and Mother Eel came up wide as a street and full of brides. We cut the key out of her, and sixty
        years of weddings with it.
      why: She'd swallowed the key. There was no asking for it back.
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
        Why do you look so pleased?
      says: We carted the weddings home, door to door. Good day's work, that.
      why: They were somebody's, and now they are again.
    hoard_sold:
      about: wedding days
      recalls: hoard.sold
      asks: |
        Should we have signed the Company's contract?
        What is clause nine?
        What did we do with the wedding memories?
        Did we do right with the eel's hoard?
        How much did we get for the weddings?
        Do you agree with what I chose?
        Why are you upset with me?
        Why have you gone so quiet?
      says: >-
        You sold the town's weddings to the Company, and first refusal on any bell. Mine might have been in there. I'd
        not know.
      why: They weren't ours, and it's the neighbours who go without.
    gate_won:
      about: drowned monks
      recalls: gate.won
      asks: |
        Why did the monks hide their faces?
        Why did the monks attack us?
        What happened at the abbey gate?
      says: >-
        The drowned monks saw Tace's habit and covered their faces, then came at us. That's shame. I know a hidden crack
        when I see one.
      why: |
        [not maren knows ledger_found] I don't know yet. Somebody in there does.
        [maren knows ledger_found] They knew the bell was dumb that night, and kept to their cells.
    ringer:
      about: the ringer
      if: maren knows ringer.won or maren knows ringer.lost
      asks: |
        Why did the abbey bell make no sound?
        Who was the deaf monk?
        What was the answer to Anselm's riddle?
      says: >-
        The Abbot took the tongue out of the bell, and put a deaf lad on the rope. Three hours he pulled. Poor lad, he
        kept his watch.
      why: So nobody would know it wasn't ringing.
    ledger_found:
      about: ledger
      recalls: ledger_found
      asks: |
        What is in the ledger?
        What did Lanternhythe do to Aumery?
        Who paid the Abbot?
        Is the town guilty?
      says: >-
        The ledger says Lanternhythe turned the sea on Aumery, and every household paid the Abbot to keep quiet. Holt,
        two shillings. That's my gran.
      why: There was too much sea for both, and our lot got to the wheel first.
    ledger_found_published:
      about: ledger
      recalls: ledger_found.published
      asks: |
        How will the town take the truth?
        What did we do with the ledger?
        Did we do the right thing with the ledger?
        Should we have kept it quiet?
        Do you agree with what I chose?
      says: We sent the ledger to be read out on the quay. It'll crack them. But you can't mend what you can't see.
      why: Better a crack you know about.
    ledger_found_burned:
      about: ledger
      recalls: ledger_found.burned
      asks: |
        Are you angry that we burned the ledger?
        What did we do with the ledger?
        Did we do the right thing with the ledger?
        Do you agree with what I chose?
      says: We burned the ledger. The town's enough to carry. I'll carry Gran.
      why: Nobody living turned that wheel.
    ledger_found_pawned:
      about: ledger
      recalls: ledger_found.pawned
      asks: |
        What will Sele do with the ledger?
        What did we do with the ledger?
        Did we do the right thing with the ledger?
        Do you agree with what I chose?
        Why are you upset with me?
        Why have you gone so quiet?
      says: You sold the ledger to Sele. You've sold her my neighbours.
      why: Sele will hold it over every door in town, and they'll pay for ever.
    ledger_found_published_vigil:
      recalls: ledger_found.published.vigil
      asks: |
        What are the lights in the jam jars?
        How did the town take the news?
        Why did Corrin resign?
      says: >-
        The town rioted and burned the council house, and Corrin's resigned. Then they rowed out with lights in jam
        jars. Cracked, and held. That's my town.
      why: They'd sooner be guilty together than innocent on a lie. I'd hoped so.
    ledger_found_pawned_owned:
      recalls: ledger_found.pawned.owned
      asks: |
        Who owns the town now?
        Why did the town sell its harbour?
        What was in Sele's letter?
      says: >-
        Lanternhythe's sold its harbour to the Company for a shilling, with nobody against. I hope the commission keeps
        you warm.
      why: Sele had their grandparents in a drawer.
    abbot_won:
      about: Abbot
      recalls: abbot.won
      asks: |
        Why did the Abbot do it?
        What happened in the belfry?
        Who was the Abbot's sister?
        Why has the Abbot no tongue?
      says: >-
        The Abbot did it for his sister, who lived in the town. Cut out his own tongue next morning, and the sea
        wouldn't take it off him.
      why: One he knew, against eleven thousand he didn't.
    absolution_eased:
      about: Abbot
      recalls: absolution.eased
      asks: |
        Should we have let the Abbot forget?
        What became of the Abbot?
        Did we do right by the Abbot?
        Did the Abbot deserve mercy?
        Do you agree with what I chose?
      says: We cut that night out of the Abbot, and he went to clean water. He'd served his time.
      why: Ninety years is enough for anybody.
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
      says: We made the Abbot hang the tongue and ring. Finish the job you were given. That's fair.
      why: He owed them a warning.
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
        Brannock's five hewers didn't come up, and she asked us to look. And to get between the Company's dogs and
        somebody she'd kept off the books.
      why: She counts them down and she counts them up, and she was five short.
    glass_child_freed:
      about: nine
      recalls: glass_child.freed
      asks: |
        Should we have taken Nine from the Company?
        What happened when we found Nine?
        Did we do right by Nine?
        What about the miners' wages?
        Do you agree with what I chose?
        Why are you upset with me?
        Why have you gone so quiet?
      says: We walked Nine out of the mine, and the miners were docked for it. Right thing. Wrong people paying.
      why: Sixty families didn't get a say.
    glass_child_bought:
      about: nine
      recalls: glass_child.bought
      asks: |
        Was Nine worth eighty gold?
        What happened when we found Nine?
        Did we do right by Nine?
        What about the miners' wages?
        Do you agree with what I chose?
        Why do you look so pleased?
      says: You paid eighty gold, so Nine went free and the miners kept their wages. Out of your own pocket. I saw.
      why: Nobody paid but them that chose to.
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
      says: We let the Company crate Nine. The miners keep their wages. I'll keep telling myself.
      why: Nine asked about a garden.
    lost_shift_won:
      about: lost shift
      recalls: lost_shift.won
      asks: |
        Did we find the missing miners?
        What happened to the five hewers?
        Are the trapped miners all right?
      says: >-
        We dug Brannock's hewers out from behind a roof fall. Five went down and five came up. That's my kind of sum.
      why: You don't leave folk behind a fall.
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
        Why are you upset with me?
        Why have you gone so quiet?
      says: We flooded the mine, and sixty families lost their living. There was no dry way, I know.
      why: It was that or the huts. Nobody drowned, and that's the best I can say.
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
      says: >-
        We flooded the marsh, and Withy wouldn't leave. Eleven huts, because they were fewer. That's just what Gran
        thought.
      why: I stood where the council stood, and did as they did.
    wheel_held:
      about: sluice
      recalls: wheel.held
      asks: |
        Who died holding the wheel?
        What did we do at the sluice?
        Where did we send the water?
        Did we choose right at the wheel?
        Do you agree with what I chose?
        Why do you look so pleased?
      says: >-
        Forty old couples held the wheel half open all night, and Abel Finch and Noll Garrity died of it. It could have
        been done ninety years ago. It only wanted everybody.
      why: Nobody was made to pay. They offered.
    descent_won:
      if: not averted descent
      recalls: descent.won
      asks: |
        Who wrote the message on the step?
        What happened at the city gate?
        Why did we write that we were sorry?
      says: >-
        Your own handwriting was on the step, saying they go for the left and sorry about everything. They did go for
        the left.
      why: You knew you'd be back, and you knew you'd not remember. What the sorry's for, the step doesn't say.
    windows_won:
      about: lit_street
      recalls: windows.won
      asks: |
        What did you see in your window?
        What was that thing behind the windows?
        What happened on the Street of Lit Windows?
      says: >-
        My window had two cups in it. It was bait, on a stalk, with teeth behind. I'd still have liked a longer look.
      why: It shows you what you'd open a door for.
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
        Why are you upset with me?
        Why have you gone so quiet?
      says: >-
        You drew the short straw, and my Ansa went in the Bell for you. Then you had her taken out of me, so I'd not be
        a nuisance. I'll be angry for years, but you told me, and you came back.
      why: You could have said it was blank. That's why I'm still here.
    own_echo_hidden:
      recalls: own_echo.hidden
      if: not maren knows own_echo.hidden.found_out
      asks: |
        What was in the other half of our glass?
        Do you believe that the glass was blank?
        What did I tell you at the fair?
        Do you agree with what I chose?
      says: You said the glass was blank. Pity. I'd hoped there might be something about the girl.
      why: You looked so ill that I didn't press.
    own_echo_hidden_found_out:
      about: Ansa
      recalls: own_echo.hidden.found_out
      asks: |
        Can you forgive me for lying about the glass?
        Whose voice came from under the Bell?
        Are you angry that I hid Ansa from you?
        Why are you staring at me?
        What did I lie about?
        Why are you upset with me?
        Why have you gone so quiet?
      says: That's my daughter under there, and you knew, and you said blank. I gave you my chestnuts.
      why: You took her off me twice.
    own_echo_confessed_named:
      about: Ansa
      recalls: own_echo.confessed.named
      asks: |
        Why did the Bell miss a stroke?
        Did Ansa hear you?
        What did you say at the Bell?
      says: I called Ansa by name, and the Bell missed a stroke. She heard me.
      why: I had her name to call. You gave me that.
    prayer:
      about: the prayer, withy
      if: maren knows founder.won or maren knows founder.lost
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
        Withy was the founder's little girl. Sat under that Bell while the city drowned, and prayed that nobody would
        mind. Seven years old. Motley says it could be rung backwards, with hands enough.
      why: The bronze was new, and took the shape.
    audience_woken:
      about: Regent
      recalls: audience.woken
      asks: |
        Should we have told the Regent that she is dead?
        What did we tell the Regent?
        Did we do right by the Regent?
        What happened at the court?
        Do you agree with what I chose?
      says: We told the Regent that she'd drowned, and the children too. She took it standing up.
      why: She asked.
    audience_soothed:
      about: Regent
      recalls: audience.soothed
      asks: |
        Was it wrong to lie to the Regent?
        What did we tell the Regent?
        Did we do right by the Regent?
        What happened at the court?
        Do you agree with what I chose?
      says: >-
        We told the Regent nothing had happened, and to wear the pearls. She was asking a footman before we'd reached
        the door.
      why: Paint on damp. It comes through.
    quarrel_neither:
      recalls: quarrel.neither
      asks: |
        Who took the woman firewood?
        What were Tace and Quill arguing about?
        Whose side did I take at the fire?
        Was it right to lie to the eel-catcher about her son?
        Do you agree with what I chose?
        Why do you look so pleased?
      says: >-
        Tace and Quill were arguing over what to tell a woman whose son had died, and you asked who'd taken her
        firewood. Somebody's been listening.
      why: She was cold either way.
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
        There were nineteen years of height marks in my cupboard, and a cup with a glued handle. I had a child. You said
        she'll want the cup, so it's in my coat, in a sock.
      why: You said will.
    second_cup_paint:
      about: the cup
      recalls: second_cup.paint
      asks: |
        Was it right to paint over the marks?
        What was in the cupboard?
        What were the pencil marks?
        What happened at the Dyke House?
        Do you agree with what I chose?
      says: >-
        There were nineteen years of height marks in my cupboard. I had a child. I painted them over, two coats, and you
        meant it kindly.
      why: I wanted some sleep. I got it, for what it was worth.
    second_cup_keep_tea:
      recalls: second_cup.keep.tea
      asks: |
        Who broke the cup?
        Do you remember anything about the cup?
        Who glued the handle?
      says: >-
        I glued that handle. I was cross, and somebody was sorry. It's not a memory, only my thumb knows where the crack
        is.
      why: The sea does heads. It's not so thorough with thumbs.
    maren_confides:
      recalls: maren_confides
      asks: |
        What did you tell me on watch?
        Do you really hate the sea?
        What is courage?
      needs: maren trust >= 15
      deflects: That was said on watch, and it stays there.
      says: >-
        I told you I hate the sea, and that I'm sick every morning before I look over the wall. Then I look. It's
        smaller, now it's out.
      why: If I didn't look, nobody would know how high it had got.
    breach_won:
      recalls: breach.won
      asks: |
        Will the wall at the Stair hold?
        How did it feel to turn your back on the sea?
        Do you remember when I guarded your back?
      says: I shored the Sea Stair with my back to the water, and you behind me. Didn't look round once. Didn't want to.
      why: It was you behind me.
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
        Quill held the lamp that sank the Kittiwake, and then swam out to her seven times. I don't know what to do with
        a man who's both.
      why: He was nineteen and frightened. It's a reason. It doesn't raise the ferry.
    foundling_truth:
      recalls: foundling.truth
      asks: |
        Should I have read out the truth about the pie seller?
        Who is Tace's mother?
        What did the harbour notebook say about the foundling?
        What goes on page one?
        Do you agree with what I chose?
      says: >-
        Tace's mother sold the memory of having her, and keeps the pie stall. You read it out straight, and Tace stood
        up under it.
      why: Tace would have done the same for you, and not enjoyed it.
    midwife_returned:
      about: midwife
      recalls: midwife.returned
      asks: |
        Was it right to give the midwife back?
        What happened with the midwife?
        Who delivered the baby at the pithead?
        Do you agree with what I chose?
        Why do you look so pleased?
      says: Nine gave the midwife back her trade, and it was a boy. That was right.
      why: There'll be other babies at that pithead.

    # Choices and tasks that are still open
    on_tide_bell:
      if: tide_bell, not tide_bell.silenced, not tide_bell.kept
      asks: |
        Should we take the tide-bell down?
        What would you do about the harbour bell?
        Is it the town or the boats?
      says: Leave it up. Those crews went out trusting there'd be a bell.
      why: You don't take the ladder away while there's folk down the well.
    on_pip:
      if: pip, not pip.freed, not pip.paid, not pip.left
      asks: |
        What should we do about Pip?
        Should we free the boy?
        Should we pay the fine?
      says: >-
        Pay the fine, if you've thirty gold. Break the lock and his whole street's docked. But I'd not leave him there.
      why: That way it costs us, and nobody else.
    on_jory:
      if: maren knows boarding.won, not jory.tried, not jory.loosed, not jory.partners
      asks: |
        What should we do with the wreckers?
        Should Jory hang?
        Should we let them go?
      says: Hand them over, and let it be done properly. Whatever you do, that lamp goes out.
      why: Leave it lit, and strangers pay for it.
    on_hoard:
      if: maren knows eel.won, not hoard.returned, not hoard.sold
      asks: |
        What should we do with the weddings?
        Should we sell the hoard?
        Should we sign the contract?
      says: Cart them home. They're the neighbours'.
      why: Mine might be in there, for all I know.
    on_ledger:
      if: maren knows ledger_found, not ledger_found.published, not ledger_found.burned, not ledger_found.pawned
      asks: |
        What should we do with the ledger?
        Should the town be told?
        Should we burn the book?
      says: Read it out or burn it, I could stand either. Just don't let Sele have it.
      why: One cracks the town and one spares it. The third sells it.
    on_abbot:
      if: maren knows abbot.won, not absolution.eased, not absolution.bound
      asks: |
        Should we let the Abbot forget?
        What should we do with the Abbot?
        Has the Abbot suffered enough?
      says: Let him go or set him ringing. I'd call either fair.
      why: He's served his time, and he's still not done the job.
    on_nine:
      if: glass_child, with maren, not glass_child.freed, not glass_child.bought, not glass_child.crated
      asks: |
        What should we do about Nine?
        Is Nine a person?
        Should we hand Nine over?
      says: That's somebody, so no crate. But pay the Company if you can, or it comes off the miners.
      why: Right thing, right people paying.
    on_wheel:
      if: wheel, not wheel.mine, not wheel.marsh, not wheel.held
      asks: |
        Where should we send the water?
        Should we flood the mine or the marsh?
        Is there another way to turn the wheel?
      says: >-
        There's no dry way, unless you've hands enough to hold it half open. If it must be one, I'd drown a living
        before a home.
      why: Don't pick the huts only because they're fewer. That's how Aumery went.
    on_regent:
      if: audience, not audience.woken, not audience.soothed
      asks: |
        What should we tell the Regent?
        Should the Regent know that she is dead?
        Should we lie to her?
      says: She's asked you a plain question. I'd not like to be fobbed off, in her shoes. Wet as they are.
      why: I know what it is to nearly know a thing.
    anselm_riddle:
      if: ringer, not ledger_found
      asks: |
        What is the answer to Anselm's riddle?
        Why did nobody hear the abbey bell?
        Can you give me a hint?
      says: I don't know. When a thing's failed, I go over every part of it, and then over the man who was minding it.
    motley_riddle:
      if: founder, not founder.won, not founder.lost
      asks: |
        What is the answer to Motley's riddle?
        Why did the founder drop the bell?
        Can you give me a hint?
      says: I don't know. I'd ask what the man was up against, that night.
    lights:
      about: marsh lights
      if: quill_joins
      asks: |
        What are the lights in the marsh?
        How did the lights know my name?
        What attacked us on the causeway?
        What were those glowing things?
        What is a wisp?
      says: Marsh wisps. They pick up scraps of what you've lost and call you with them. Hit them like anything else.
    ghosts:
      about: the dead
      if: maren knows descent.won
      asks: |
        Who are the people of Aumery?
        Are these people ghosts?
        Why is it always evening here?
        Why is everyone see-through?
        Do they know that they drowned?
      says: >-
        They're the folk who drowned, still having the evening before. They don't know. It's like a house with the front
        off.
    stair_bulge:
      if: maren_trusts, not breach.won
      asks: |
        Why do you keep looking back?
        What is wrong at the Stair?
        What do you need from me?
      says: The water's bulging, back at the Sea Stair. I can shore it, but I'll need my back turned, and you behind me.
      why: If it goes, there's no way out for anyone we find.

    # Follow-up questions about scenes
    boots:
      if: maren_joins
      asks: |
        Why did you put your boots on?
        Why did the glass make you get up?
        Did you recognise the voice?
      says: >-
        I didn't know the voice. But it said "we promised", and I was laced up and at the door. Some part of me thinks
        it was promised to.
      why: The sea takes what's in your head. It leaves the legs.
    go_down:
      asks: |
        Go back down where?
        What does "thir" mean?
        What must not ring?
        Why was I crying in the glass?
      says: >-
        There's only one down on this coast, and that's Aumery, under the sea. And "thir" will be thirteen. Why you were
        crying, I couldn't tell you.
      why: Thirteen's the stroke that empties folk.
    snapped:
      if: not own_echo
      asks: |
        Why is the glass broken?
        Who snapped the shard?
        Is there more of the message?
      says: >-
        It came ashore like that, snapped like a biscuit. The other half's somewhere, with the rest of what you were
        saying.
      why: Things get knocked about, in the sea.
    talking_glass:
      asks: |
        Does glass usually talk?
        Why was it saying our names?
        Did it keep you awake?
      says: >-
        Glass doesn't talk, as a rule. You have to pick it up. Yours lay against my dyke and said your names till dawn,
        so somebody meant it very hard.
    smack:
      if: waking.price
      asks: |
        Would you really hit me?
        What do you mean, a smack in the mouth?
        How much is my glass worth?
        Why did you snap at me?
        Was that a threat?
        Why so sharp about the price?
      says: >-
        I'd not hit you. Probably. Sele would give you a few shillings for it, and you'd be selling the only clue you've
        got.
    tam_happy:
      if: maren knows tam_waits
      asks: |
        Why has nobody told Tam?
        Is Tam really happy?
        Does the whole town play along with Tam?
        Why is he so cheerful?
        Doesn't he know she is dead?
      says: |
        [not linnet.told] The whole town knows, and nobody's said. He's happy, and it's rare enough that we walk round it.
        [linnet.told] Nobody told him for six years. He was happy, and it's rare enough that we walked round it.
      why: None of us wanted to be the one.
    tam_stall:
      if: maren knows tam_waits, not linnet_found
      asks: |
        Where is Tam's lost day?
        How would we find one memory at the market?
        Can Tam get his memory back?
      says: >-
        The gleaners sell to the Glass Market, so it'll be on a stall there. Look for Linnet's name, among the cheap
        ones.
      why: Nobody pays much for a drowning.
    tam_words:
      if: maren knows linnet_found
      asks: |
        What did Tam say to Linnet on the beach?
        What does SAD, MIXED mean?
        Why did it cost only a penny?
      says: >-
        SAD, MIXED is where they tip what nobody wants. What he said to her, you've heard and I haven't. I'd leave it
        between the three of you.
    stop_ears:
      if: thirteen
      asks: |
        Why do people mutter their names?
        Why did everyone stop their ears?
        Why didn't we go hollow too?
      says: >-
        You stop your ears and say your name, so it's the last thing to go. It's not much of a wall. Thirteen takes who
        it takes, and that time it was the boat.
      why: I don't know how it picks. Nor does the sea, I shouldn't think.
    crew_now:
      if: maren knows thirteen.won
      asks: |
        What will happen to the hollow crew?
        Did we kill the fishermen?
        Did you know those men?
        Who will tell their wives?
      says: >-
        They're alive, if you call it that. The child's mother read their ribbons and went for their wives. They'll be
        fed, and given a rope to haul. I knew all of them.
    behind_me:
      if: thirteen
      asks: |
        What do you mean, behind you or beside you?
        Where should I stand in a fight?
      says: Behind me if you break easy, beside me if you don't. Just not in front, where I'm swinging.
    docking:
      if: pip
      asks: |
        Why does the Company dock the whole street?
        What does docking mean?
        Who made that law?
        Why were you against breaking the lock?
        Who suffers if we free him?
        Why do you care about the street?
      says: >-
        The Company made the law. If the collar's found empty, every house in the thief's street has it stopped from
        their pay. Thirty households, in Pip's.
      why: So the neighbours do the guarding, free.
    lower_collar:
      if: pip
      asks: |
        Who added the lower collar?
        Why is there a collar for children?
        Will the tide drown Pip?
      says: >-
        The Company's smith added the low one, when they found children could steal. It doesn't drown you. It only
        washes till there's nobody there.
    boots_taken:
      if: wreckers
      asks: |
        Why did we give Jory our boots?
        Why were we crying last year?
        How does Jory know us?
      says: >-
        Jory's lot robbed you on your way home last year. She says you were crying so hard that you handed over your
        boots. I'd like to know what about.
    fourteen:
      if: maren knows boarding.won
      asks: |
        Which ships did the wreckers sink?
        How many people did Jory drown?
      says: Fourteen ships. I couldn't tell you how many aboard. I only saw the ones that fetched up on my dyke.
    sobbing_key:
      if: maren knows boarding.won
      asks: |
        Why was the key sobbing?
        How can a key cry?
        Why did Jory throw the key away?
      says: >-
        You carried it home crying, and things soak, on this coast. Jory couldn't stand the noise, so the eel got it.
    screamed:
      if: maren knows lure
      asks: |
        Do you remember Withy telling you?
        Do you remember screaming?
        Why does the name slide off you?
        Do you want to be told again?
      says: >-
        I don't remember being told, or screaming. I do remember two mornings last spring with no voice, and thinking
        I'd a cold.
      why: It's like pointing a wet wall. It won't take.
    vow:
      if: maren knows lure, not eel.won
      asks: |
        What vow should we make?
        What should I say at the pool?
        Does the vow have to be a marriage vow?
      says: Any vow, so long as you mean it. You've only the one that I know of. Say you'll go back down.
    clerk:
      about: Company clerk
      if: maren knows eel.won
      asks: |
        Who is the man in the punt?
        How did the Company know about the eel?
        Why was the contract ready?
      says: >-
        That's a Company clerk. He sat in his punt and watched us near get eaten, with the ink already dry. There's
        always one about, where there's glass.
    own_wedding:
      if: maren knows eel.won
      asks: |
        Was your wedding in the eel?
        Did you look for your own wedding?
      says: I didn't go through them. If I found it, I'd have a husband to miss, and I've enough on.
    elopement:
      if: maren knows hoard.returned
      asks: |
        Who eloped?
        Why were there fist fights?
        Who were the couple in their eighties?
      says: >-
        Two in their eighties ran off together, and turned out to be married already. The fights were where somebody had
        married twice. It'll settle.
    clause_nine:
      about: clause nine
      if: maren knows hoard.sold
      asks: |
        What is clause nine?
        What was in the small print?
        What does first refusal mean?
      says: It says that if you come across a bell, the Company gets first go at it. They don't mean a handbell.
    hoard_returned_thanks:
      recalls: hoard.returned.thanks
      asks: |
        Who are the old couples at the sluice?
        Why have they brought ropes?
        How can the townsfolk help?
      says: >-
        That's the folk whose weddings we took home, come in their good clothes to pull something. With that many on
        ropes, you might hold a wheel where it doesn't want to be.
      why: You did them a turn. They're the sort that returns a dish full.
    hoard_sold_clause:
      about: silver collar
      recalls: hoard.sold.clause
      asks: |
        What is the silver collar for?
        What did the Company's clerk bring?
        Should we use the collar?
      says: >-
        It's a collar for the Great Bell's tongue, so it rings when Sele says. I've seen what the Company does with
        collars.
      why: You signed for it, with the weddings.
    seal:
      about: the seal
      if: maren knows ledger_found.published or maren knows ledger_found.pawned
      asks: |
        Can a seal really carry the post?
        Will the parcel get there?
      says: Anselm says it's a reliable seal. It had a steadier look than our carter.
    two_shillings:
      if: maren knows ledger_found
      asks: |
        Do you feel guilty about what the town did?
        Did you know about the payment?
        Are we to blame for our grandparents?
      says: >-
        I didn't know. Nobody did, they'd begged to forget. I didn't turn that wheel, but I've lived dry on it for fifty
        years, and that's a sort of owing.
    black_glass:
      about: black glass
      if: maren knows abbot.won
      asks: |
        What is the lump behind the Abbot's ear?
        Why won't the sea take the Abbot's memory?
        What do we do with the black glass?
      says: |
        That's the night of the flood, set hard in him. He's asked and asked, and the sea won't have it.
        [maren knows absolution.eased] We've got it now. It's heavier than it looks, and I don't like the way it hums.
      why: Even the sea's particular about something.
    pin:
      about: sluice pin
      if: maren knows abbot.won
      asks: |
        What is the pin for?
        Why did the Abbot have the pin?
      says: >-
        It locks the handles to the wheel at the Great Sluice. The Abbot wore it ninety years, so nobody would turn that
        wheel again. And here's us.
    absolution_eased_weight:
      recalls: absolution.eased.weight
      asks: |
        Why did the black glass scream?
        Why did the Regent's guards attack?
        What woke the guards?
      says: That was the Abbot's night, screaming in our pack. The guards knew it for what drowned them.
      why: We took it off him. I never said it'd weigh nothing.
    absolution_bound_heard:
      recalls: absolution.bound.heard
      asks: |
        Why did the guard stand down?
        Did the warning reach Aumery?
        What was that bell overhead?
      says: >-
        That's the Abbot, still ringing. One of the guards heard, and went home to wake his children. So it does carry.
      why: It always would have.
    monsters:
      if: wheel
      asks: |
        Why did you think that they were monsters?
        What do you mean, this is what it was like?
        Why are the handles worn bright?
      says: >-
        That's where our councillors stood, when they turned it on Aumery. I'd thought you'd have to be a monster. You
        only have to be stood here, with the water coming.
    third_channel:
      if: wheel
      asks: |
        What is the bricked-up channel?
        Where did the third channel go?
      says: >-
        That one ran to Aumery. They bricked it up after, and it's the best brickwork on the coast. Somebody didn't want
        to look at it.
    glass_child_bought_lamps:
      recalls: glass_child.bought.lamps
      asks: |
        Who left the lamps on the Stair?
        Who is B Shift?
        Who sent the parcel?
      says: B Shift, from the mine. A hundred lamps, and them paying for their own oil.
      why: You saved their wages. They noticed.
    jory_tried_crew:
      recalls: jory.tried.crew
      asks: |
        Why was Jory in Aumery?
        How did Jory come back from the dead?
        What did Jory's ghost want?
      says: >-
        They buried Jory below the tideline, so the sea had her, and she waited for us. I'd still hang her. I'd dig
        higher up.
      why: The sea takes whatever's left in reach.
    wheel_mine_washed:
      recalls: wheel.mine.washed
      asks: |
        What is the glass falling like snow?
        Why did the echoes attack us?
      says: That's the mine, washed out and come down on us. Some of it knew who'd turned the wheel.
      why: Water always goes somewhere. So does what's in it.
    wheel_marsh_home:
      recalls: wheel.marsh.home
      asks: |
        Who is the little girl on the beam?
        Did we drown Granny Withy?
        Why is Withy at the Bell?
      says: That's Withy, seven years old again. We drowned her with the same wheel, and she's right to say so.
      why: She wouldn't move, and we turned it anyway.
    wheel_held_hands:
      recalls: wheel.held.hands
      asks: |
        Who are the two old men by the Bell?
        Why are Abel and Noll here?
      says: Abel Finch and Noll Garrity, that died at the sluice. They heard there might be another rope.
      why: Some men can't see a job and not spit on their hands.
    ledger_found_burned_unmourned:
      recalls: ledger_found.burned.unmourned
      asks: |
        Why does nobody mourn Aumery?
        Who was Motley hoping would come?
        Was burning the ledger a mistake?
      says: Motley hoped somebody would come with a wreath. I said I'd carry Gran. I'd not thought who'd carry this lot.
      why: Nobody up there knows there's anything to be sorry for.
    two_cups:
      if: maren knows windows.won
      asks: |
        Why did your window have two cups?
        Who was the second cup in the window for?
      says: |
        [not maren knows own_echo.confessed, not maren knows own_echo.hidden.found_out] Two cups, both steaming, and somebody just out of sight. That fish knows who I've lost, and I don't.
        [maren knows own_echo.confessed or maren knows own_echo.hidden.found_out] One was mine and one was Ansa's. That fish knew before I did.
    boots_roof:
      if: maren knows own_echo.confessed
      asks: |
        Why did Ansa put your boots on the roof?
        What was Ansa like?
        What else do you remember about her?
        Tell me about your daughter.
        What did she look like?
      says: >-
        I've the gap in her teeth and my boots on the roof, and not why. I expect I'd said she couldn't go somewhere.
        It's coming in bits, like a wreck does.
    chestnuts:
      if: maren knows own_echo.hidden
      asks: |
        Why did you give me your chestnuts?
        Do I look ill?
      says: |
        [not maren knows own_echo.hidden.found_out] You came round that corner the colour of lard. Eat them while they're hot.
        [maren knows own_echo.hidden.found_out] You looked ill, and I was sorry for you. I know what of, now.
    second_cup_paint_marks:
      recalls: second_cup.paint.marks
      asks: |
        Why were you drawing on the wall?
        Do you know what you did in your sleep?
        How did you know the dates?
      says: I drew the marks again, in my sleep, with every date right. So much for two coats.
      why: It was never in the door. It's in my arm.
    audience_woken_won:
      recalls: audience.woken.won
      asks: |
        Why did the Regent give us her circlet?
        What did the Regent ask of us?
        What did she mean by tomorrow?
      says: She had her anger out, and gave us her circlet, and asked for it to be tomorrow. She means let it end.
      why: Ninety years is a long evening.
    warden:
      about: Warden
      if: warden, maren knows own_echo.confessed or maren knows own_echo.hidden.found_out
      asks: |
        What is the Warden?
        Why is Ansa covered in bronze?
        Will we hurt her if we fight?
      says: >-
        That's my Ansa, with a year of bronze grown on her. You hit the bronze, not the girl, and you hit it hard. She's
        said not to be polite.
    on_bell:
      if: last_choice, maren knows own_echo.confessed or maren knows own_echo.hidden.found_out
      asks: |
        Should we break the Bell or mend it?
        Who should stay in the Bell?
        Is Ansa all right?
      says: >-
        She's out, and she wants a sandwich, and I've bread. Do what you like with that Bell, so long as it's not Ansa
        goes back in, nor anybody who wasn't asked.
      why: She's done her year.
    camp_fire:
      asks: |
        Why does the fire burn blue?
        Why check ribbons before bed?
      says: >-
        It's salt in the driftwood, turns it blue. And you read your ribbon last thing, so you'll know if it's news in
        the morning.

    # Personal questions, and single facts of scenes
    tenure:
      asks: |
        How long have you been here?
        How many years have you done this work?
        How long have you lived here?
        When did you start?
      says: Thirty years I've kept the dyke, and I was born in the lee of it.
    calling:
      asks: |
        How did you come to do this?
        Why did you choose this work?
        How did you get your job?
        What made you become what you are?
        How did you become the dykewarden?
      says: I became dykewarden at twenty. I stopped a leak with a door one night, and nobody came to take over.
    work:
      asks: |
        Do you like your job?
        What is your work like?
        Is it hard work?
        What do you do all day?
        What is it like to look after the sea wall?
      says: >-
        Keeping the dyke is four miles out and four miles back, every tide, looking for damp. It's cold, and if I do it
        right nothing happens. I like that.
    happy:
      asks: |
        Are you happy?
        Are you content with your life?
        Do you like it here?
        Is it a good life?
      says: I'm not unhappy. I think I was happy once, and somebody's had it away.
    lonely:
      asks: |
        Are you lonely?
        Do you have any friends?
        Who is your best friend?
        Does anyone keep you company?
      says: Corrin's my friend, and there's you lot. I never used to find the house quiet. This last year I do.
    looks:
      asks: |
        What are you wearing?
        What do you look like?
        Why do you dress like that?
        Tell me about your clothes.
      says: Oilskin, boots and tar. I'm broad and I'm grey, and so's the dyke.
    mission:
      if: thirteen.won
      asks: |
        Why are we doing this?
        What is our quest?
        Remind me what we are trying to do.
        What is the point of this journey?
        Where are we going in the end?
        Why must we reach the Bell?
      says: |
        [not maren knows own_echo.confessed, not maren knows own_echo.hidden.found_out] We're going down to Aumery, to the Great Bell. You promised somebody you'd go back, and it wants stopping before it hollows the whole coast.
        [maren knows own_echo.confessed or maren knows own_echo.hidden.found_out] We're going to the Great Bell, to get my Ansa out of it. Then it wants stopping, before it hollows the whole coast.
      why: It's taking folk whole, and you're the only ones who've been there.
    chances:
      if: thirteen.won
      asks: |
        Will we survive?
        Do you think we will succeed?
        Can we win?
        How will this end?
        What is going to happen to us?
        Will everything be all right?
      says: I can't see round corners. We'll find out when we get there, and I'll be stood next to you.
    boats_fate:
      if: tide_bell, not tide_bell.silenced.boats, not tide_bell.kept.hollowed
      asks: |
        Will the boats make it back?
        How many boats will be lost?
        Are the crews going to survive?
        Will the bell take anyone else?
      says: I don't know. Nobody will, till the boats are in or they aren't.
    candle_wax:
      recalls: tide_bell.kept
      asks: |
        What is the candle wax for?
        Why hand out wax?
        Will the wax protect the town?
      says: Corrin's handing out candle wax, for folk to stop their ears with. There's not enough to go round.
    guide:
      about: quill
      recalls: appraisal
      if: not pip
      asks: |
        Who should we ask for?
        Where is the guide?
        Who can lead us to the wreckers?
        Who did Sele send us to?
        Why do we need Quill?
      says: Sele said to ask on the causeway for a man called Quill. He knows the wreckers, and they'd the key off you.
    sele_wants:
      about: sele
      recalls: appraisal
      asks: |
        What does Sele want from us?
        Why is the Factor interested in the Bell?
        What did she ask us to do?
        What did she mean by anything noble?
      says: >-
        Sele wants us to go to her before we do anything noble with the Bell. The Company would pay for a say in who
        forgets what.
    deaf_monk:
      about: the ringer
      if: maren knows ringer.won or maren knows ringer.lost
      asks: |
        Why didn't the monk notice that the bell was silent?
        Why was he chosen for the watch?
        Couldn't he hear it?
        Did the ringer know?
      says: The lad on the rope was deaf. He felt it swing and thought it was ringing. That's why the Abbot picked him.
    bribe:
      about: Abbot
      recalls: ledger_found
      asks: |
        Why did the Abbot silence the bell?
        Why would he take out the tongue?
        Who bribed the Abbot?
        What was he paid for?
      says: >-
        The town council paid the Abbot to keep the bell dumb, so nobody in Aumery would wake and turn the water back on
        us.
      why: The sea had to go somewhere, and they didn't want it here.
    death_toll:
      about: aumery
      recalls: ledger_found
      asks: |
        How many people drowned?
        How many died in the flood?
        Did anyone in the city survive?
      says: Eleven thousand drowned in Aumery, so that two thousand of us could stay dry.
    begged:
      recalls: ledger_found
      asks: |
        Why doesn't the town remember what it did?
        Who heard them beg?
        How did the forgetting start?
        What happened the next morning?
      says: >-
        Next morning the town stood on my dyke and begged to forget, and something down there obliged. It's not stopped
        since.
    founder_reason:
      about: the founder
      if: maren knows founder.won or maren knows founder.lost
      asks: |
        Why did the founder drop the bell on his daughter?
        How did the little girl survive?
        Why was she grateful?
        What became of her father?
      says: >-
        The founder dropped his bell over his girl to save her from the flood. It held the air in. He stayed outside to
        cut the ropes, and drowned.
    tam_tea:
      about: tam
      recalls: linnet.told
      asks: |
        Why did Tam pour out the second mug?
        Why did he tip the tea on the stones?
        What did he say when he remembered?
      says: That was Linnet's tea. Tam's got back that she drowned, so he knows she'll not be wanting it.
    bell_stance:
      about: tide-bell
      if: maren knows tide_bell.kept or maren knows tide_bell.silenced
      asks: |
        Why do the boats matter more than the town?
        Why do the crews need the bell?
      says: Nine boats went out trusting there'd be a bell. In fog it's the only way they find the harbour.
      why: You don't take the ladder away while there's folk down the well.
    why_abbey:
      about: abbey
      if: maren knows appraisal
      asks: |
        Why do we have to go to the abbey?
        Why not go straight to Aumery?
        What is stopping us from reaching the Bell?
      says: The only way down to Aumery's through the abbey. You don't go round a wall because the gate's a nuisance.
    pip_fine:
      about: Pip
      if: pip
      asks: |
        How much was Pip's fine?
        What would it cost to free the boy legally?
        What was the price of his release?
      says: Pip's fine was thirty gold. More than his street sees in a month.
    pip_glass:
      about: Pip
      if: maren knows pip.paid or maren knows pip.freed or maren knows pip.left
      asks: |
        What was in the glass that Pip stole?
        What happened to his mother's song?
        Did he get to keep it?
        Why did he steal it?
        Where is Pip's mother?
      says: It was Pip's own mother, singing. The sea had it, so it's the Company's, and the Company's kept it.
    pip_song:
      about: Pip
      recalls: pip.left
      asks: |
        What was Pip singing?
        Why was he singing?
        Why did he start humming?
      says: That was his mother's song. He was singing it over so as to keep it. Then he'd only the tune.
    law:
      recalls: pip.left
      asks: |
        You said it was the law, so why blame me?
        Didn't you tell us to leave him?
        Why didn't you stop me?
      says: I said it was the law, and a foul one. I didn't say to keep it. But I walked on with you, and that's mine.
    cook:
      about: the cook
      recalls: jory.tried
      asks: |
        What happened to the cook?
        Did they hang the whole crew?
        Was anyone spared?
        Who was hanged?
      says: They hanged Jory, on the Friday. They let the cook off.
      why: Jory lit the lamp. The cook only lit the stove.
    jory_debt:
      about: Jory
      recalls: jory.loosed
      asks: |
        What did Jory say as she left?
        What did she mean by a debt?
        Does she owe us now?
      says: Jory said, "That's a debt," as if she'd trodden in it, and limped off into the reeds.
    jory_where:
      about: Jory
      if: jory.loosed, not jory.loosed.rope
      asks: |
        Where will Jory go?
        Where are the wreckers hiding now?
        Will they go back to wrecking?
      says: I don't know where Jory's gone. Into the reeds, and there's a lot of reeds.
    why_eel:
      about: Mother Eel
      if: maren knows boarding.won
      asks: |
        Why do we have to fight an eel?
        What has the eel got to do with anything?
        Why go after that monster?
        Why did we kill her?
      says: Jory threw the abbey key to Mother Eel, and she swallowed it. No eel, no key.
      why: It wouldn't stop sobbing, and Jory couldn't stand it.
    why_vow:
      about: Mother Eel
      recalls: lure
      asks: |
        Why does it take a vow?
        How does a promise raise the eel?
        What did Withy say about the eel?
        What was the point of swearing at the pool?
      says: Withy says the eel likes weddings. So a vow brings her up, if it's meant.
    the_vow:
      recalls: eel.won
      asks: |
        What vow did we make?
        What did I swear at the pool?
      says: You swore you'd go back down. It's the only vow you had, and she believed you.
    money:
      if: >-
        maren knows hoard.sold or maren knows jory.partners or maren knows ledger_found.pawned or maren knows
        glass_child.crated
      asks: |
        Where did our money come from?
        How did we get so rich?
        What have we sold so far?
        How did we earn this gold?
      says: |
        [maren knows jory.partners] Sixty of our gold is Jory's, for leaving her lamp lit.
        [maren knows hoard.sold] Ninety gold came from selling the town's weddings.
        [maren knows ledger_found.pawned] Sele paid eighty for the ledger.
        [maren knows glass_child.crated] Seventy was for Nine.
        I don't like the weight of that purse.
    carry_gran:
      about: Gran
      recalls: ledger_found.burned
      asks: |
        What do you mean about carrying your gran?
        What is there to carry?
      says: >-
        Gran paid two shillings towards drowning Aumery. With the book burned, the town needn't know. But I do, so I'll
        be sorry for her share.
    anselm_arms:
      about: anselm
      recalls: ledger_found
      asks: |
        How did Anselm keep the book dry?
        Why was he holding it over his head?
        Why did he never tell anyone?
      says: >-
        Anselm held the ledger over his head ninety years. He'd been ordered never to tell, so he kept it dry till
        somebody asked.
    abbot_wrote:
      about: Abbot
      recalls: abbot.won
      asks: |
        What did he want from us?
        Why can't he speak?
      says: >-
        He wrote that his sister lived in the town, and that he's asked and asked and the sea won't take it off him.
        He'd cut out his tongue, so it had to be writing.
    why_drain:
      about: sluice
      if: maren knows ledger_found
      asks: |
        Why must we drain the Sea Stair?
        Why do we have to flood anything?
        Why turn the wheel at all?
      says: >-
        The Sea Stair's the way down to Aumery, and it fills with sea. The wheel drains it, but the water has to go
        somewhere.
    wheel_fate:
      if: brannock, not wheel
      asks: |
        Which way will the water go?
        Who will get flooded?
        What will we decide at the sluice?
      says: I don't know. That's not been decided, and it'll be you that decides it.
    hounds:
      about: brine hounds
      if: maren knows glass_child.freed or maren knows glass_child.bought or maren knows glass_child.crated
      asks: |
        What were those dogs?
        Why were the hounds chasing Nine?
        Who was the man with the dogs?
        Why does the Company want Nine?
      says: >-
        Company dogs, and a Company handler. They were after Nine, who's four hundredweight of good glass to them and
        nothing else.
    nine_wages:
      about: nine
      if: maren knows glass_child.freed or maren knows glass_child.bought or maren knows glass_child.crated
      asks: |
        Who pays if Nine walks out?
        Why would the miners be docked?
        Why did it cost money to free Nine?
      says: >-
        The Company counts Nine as stock, and lost stock comes off the miners' wages. It wanted eighty gold to leave
        them be.
    garden:
      about: nine
      recalls: glass_child.crated
      asks: |
        What did Nine ask at the end?
        Why did Nine climb in?
        What was that about a garden?
      says: >-
        Nine climbed in to save us trouble, and asked if the child could go to somebody with a garden. One of the nine
        was a child.
    golden_wedding:
      about: lost shift
      recalls: lost_shift.won
      asks: |
        Why were the miners asking about cake?
        What were they doing behind the roof fall?
        What was that salt creature?
      says: >-
        The hewers had cut into somebody's golden wedding, and were having it over and over. The thing in the way was
        the mine's sweepings, stood up.
    withy_stayed:
      about: withy
      recalls: wheel.marsh
      asks: |
        Why wouldn't Withy leave?
        Did Granny Withy drown?
        Did the eel-catchers get out?
      says: >-
        The eel-catchers got out. Withy said she'd been moved by one flood and didn't care to be moved by another, and
        she stopped in her hut.
    sentinels:
      recalls: descent.won
      asks: |
        What were those glass guards?
        Why did they attack us?
        What does "they go for the left" mean?
      says: >-
        Aumery's gate guards, made of glass. Nobody's told them the gate fell down. They strike at your left, as you'd
        warned yourself.
    evening:
      about: aumery
      if: maren knows descent.won
      asks: |
        How long has it been evening here?
        How can we breathe under the sea?
        What keeps the water out?
        Why is the city dry?
      says: >-
        The Bell holds the sea off with one long note, and it's been the same evening under it for ninety years. I'd
        sooner have clay.
    ansa_why:
      about: Ansa
      if: maren knows own_echo.confessed
      asks: |
        Why is Ansa in the Bell?
        Why did she take our place?
        Who drew the short straw?
        What did we promise her?
        Why did someone have to stay?
      says: >-
        The Bell's cracked, and somebody had to stand inside and damp it. You drew the short straw and couldn't, so Ansa
        did. She said to come back for her.
    made_to_forget:
      about: maren, Ansa
      if: maren knows own_echo.confessed
      asks: |
        Why couldn't Maren remember her daughter?
        Who took the memory of Ansa?
        Why did we forget the year?
        What did we ask the Bell to do?
      says: Ansa said not to let me fret. So you asked the Bell to take her out of me, and then out of yourselves.
    regent_attack:
      about: Regent
      recalls: audience.woken.won
      asks: |
        Why was she so angry?
        Why did we have to fight the court?
      says: >-
        We'd just told her that she'd drowned, and the children too. She needed to be angry, and we were the only ones
        there.
    crab:
      about: Regent
      if: audience, not audience.woken
      asks: |
        Why is there a crab in the Regent's collarbone?
        Why is she choosing earrings?
        Why are her feet wet?
      says: She's ninety years drowned and doesn't know it. So she picks earrings for tomorrow, and the crab's moved in.
    glass_child_freed_choir:
      about: nine
      recalls: glass_child.freed.choir
      asks: |
        Why did the ghosts come out to see Nine?
        Why did that woman give us a gift?
      says: >-
        They came to look at Nine. They'd never seen an echo go on to be something else. The gift was for minding one of
        theirs.
    glass_child_crated_pieces:
      about: nine
      recalls: glass_child.crated.pieces
      asks: |
        Whose is the blue hand on the stall?
        What did the Company do to Nine?
      says: >-
        That's Nine's hand. The Company broke them up, and tipped what it couldn't sell. We took seventy gold for that.
    quarrel_tace:
      recalls: quarrel.tace
      asks: |
        What were Tace and Quill arguing about?
        Who was right, Tace or Quill?
        Do you agree with what I chose?
      says: >-
        Quill told an eel-catcher that her son died quickly, and Tace said he'd no right. You sided with Tace. I'd have
        taken the woman some firewood.
    quarrel_quill:
      recalls: quarrel.quill
      asks: |
        What were Tace and Quill arguing about?
        Who was right, Tace or Quill?
        Do you agree with what I chose?
      says: >-
        Quill told an eel-catcher that her son died quickly, and Tace said he'd no right. You sided with Quill. I'd have
        taken the woman some firewood.
    kittiwake_owned:
      about: quill
      recalls: kittiwake_owned
      asks: |
        What did Quill say to the ferry's passengers?
        Why did Quill leave his coat?
        Are you proud of Quill?
      says: >-
        Quill told a drowned woman that he'd held the lamp, and left his coat to do it. I might lend him that bucket.
    roll_call_won:
      about: tace
      recalls: roll_call.won
      asks: |
        What did Tace do with the handbell?
        Who did Tace wake?
        Where did the households go?
      says: >-
        Tace rang up one street, and forty-one households walked up the hill and went out. Late, but she kept the watch.
    own_day:
      about: nine
      recalls: own_day
      asks: |
        Why did we spend a day at the fair?
        What is the clear spot in Nine?
        Was the day wasted?
      says: >-
        We gave Nine a day at the fair that nobody else had had first. That's the clear spot. I've wasted days worse.
    midwife_kept:
      about: midwife
      recalls: midwife.kept
      asks: |
        What happened with the midwife?
        Who delivered the baby at the pithead?
        Why was that woman crying?
        Do you agree with what I chose?
      says: >-
        Nine delivered the baby and kept the midwife's trade. The woman it came from sat outside crying, and didn't know
        why.
    kittiwake_goat:
      about: quill
      recalls: kittiwake.goat
      asks: |
        Was it really a goat?
        What did I tell Quill about his night?
        Do you agree with what I chose?
      says: You told Quill it was a goat. I didn't see the glass. I saw your face.
    foundling_lady:
      about: tace
      recalls: foundling.lady
      if: not maren knows foundling.lady.glass
      asks: |
        Was there really a lady who wept?
        What did I tell Tace about her mother?
        Do you agree with what I chose?
      says: You told Tace there was a lady, and she wept. I didn't see the page. I hope it'll bear her weight.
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
        Tace left because she couldn't stomach what we'd done.
        [maren knows ledger_found.burned, tace knows ledger_found.burned] Burning the ledger was the worst of it, for her.
        [maren knows ledger_found.pawned, tace knows ledger_found.pawned] Selling the ledger was the worst of it, for her.
        [maren knows hoard.sold, tace knows hoard.sold] She never got over the weddings being sold.
        I miss her. I keep cutting bread for her, too.
    quill_left:
      about: quill
      if: quill_joins, not joined quill
      asks: |
        Why did Quill leave?
        Where has the guide gone?
        Why is Quill not with us?
        Will he come back?
        Do you miss Quill?
        What drove him away?
      says: |
        Quill left because we were hard on folk who were cornered.
        [maren knows pip.left, quill knows pip.left] He never got past leaving Pip.
        [maren knows jory.tried, quill knows jory.tried] He took Jory's hanging badly.
        [maren knows glass_child.crated, quill knows glass_child.crated] And there was Nine, in the crate.
        It's quiet without him. I don't like it as much as I'd thought.
    nine_left:
      about: nine
      if: glass_child.freed or glass_child.bought, not joined nine
      asks: |
        Why did Nine leave?
        Where has Nine gone?
        Do you miss Nine?
      says: Nine couldn't bear how we treat folk, and went. I hope they've found a scarf.
    hero_bad:
      asks: |
        Am I a bad person?
        Do you think I am wicked?
        Have I become a monster?
        Are we the villains?
      says: I don't go by what folk are. I go by who pays for what they do. You can add that up as well as I can.
    company_opinion:
      kind: opinion
      about: Salt Company
      says: I think the Salt Company's rot in the footings. It gets fat on what folk have lost.
      why: It's never once paid for anything out of its own pocket.
    wreckers_opinion:
      kind: opinion
      about: wreckers
      says: I've no pity for wreckers. I've had to carry what they leave.
      why: Folk steer for a light because they trust it.
    friction:
      about: quill
      if: joined quill, not maren knows kittiwake_owned
      asks: |
        Why don't you trust Quill?
        What have you got against the guide?
        Why won't you lend him a bucket?
      says: >-
        Quill's been a wrecker, and he sells folk's memories, and I'd never see the bucket again. It's nothing personal.
    why_terse:
      asks: |
        Why don't you talk more?
        Why are you so gruff?
        Do you ever smile?
        Why is everything walls with you?
      says: I say what needs saying, and walls are what I know. I smiled in the spring. You missed it.
    childhood:
      asks: |
        What was your childhood like?
        What were you like as a child?
        What is your earliest memory?
        What is your happiest memory?
      says: Mud, mostly. I dammed every gutter in our street, and Gran gave me the crust. I'd call that happy.
    regent_opinion:
      kind: opinion
      about: Regent
      if: audience
      says: |
        [not audience.woken] I'm sorry for the Regent. She knows there's damp, and can't find where it's getting in.
        [audience.woken] I'm sorry for the Regent. She's found where the damp was getting in, and it was everywhere.
      why: I've had a year of that. She's had ninety.
    pip_opinion:
      kind: opinion
      about: Pip
      if: pip
      says: Pip's no thief, to my mind. He's a lad who wanted his mother.
      why: You can't steal your own mother's singing.
    wil_opinion:
      kind: opinion
      about: Wil
      if: maren knows bride.won
      says: Wil's slow, and he's sound. Knock him flat and he comes up facing Dorcas.
      why: Eleven times, and never once picked wrong.
