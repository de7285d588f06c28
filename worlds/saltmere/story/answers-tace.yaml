answers:
  tace:
    # Herself
    identity:
      kind: identity
      asks: |
        Are you a nun?
        What is your job?
        What do you do for a living?
        What is your trade?
        What is your name?
        What is your role here?
        What is your order?
        Which abbey are you from?
      says: >-
        I am Sister Tace, of Saint Orrin's. I am all of Saint Orrin's. I keep the watch, and I write down what happens.
      why: The others have died. Not all at once.
    past:
      kind: past
      asks: |
        What was your life like before?
        What is your background?
        What did you use to do?
      says: >-
        I was left at the order's door as a baby, and raised by the sisters, who were all very old. Then there were
        three of us, then two. I have been the whole order for some time, and I keep the rota anyway.
      why: Nobody else joined. It is hard to recruit for staying awake.
    mood:
      kind: mood
      asks: |
        How are you coping?
        Are you all right?
        How do you feel?
      says: |
        [not tace knows gate.won] I am in good health, and one of my shoes is wet. Correction. Both.
        [tace knows gate.won, not tace knows ledger_found] I am uneasy. The brothers hid their faces from me, and I have thought of eleven reasons, and I dislike all of them.
        [tace knows ledger_found, not chapter evening] I have learned that my order's one story is false. I am walking about and eating, so I suppose that I am well.
        [tace knows ledger_found, chapter evening] I am frightened, and very interested. They take turns.
      why: You asked. I am told that one may simply say "fine", but I have never seen how.
    goal:
      kind: goal
      asks: |
        What do you want from life?
        What do you wish for?
        What is your greatest hope?
        What are you after?
      says: |
        I want the Bell to stop taking people, and I want a true account of why it began.
        [tace knows ledger_found] And my order owes Aumery a warning. I should like to pay some of it.
      why: People are owed the truth, whatever it does to them.
    advice:
      kind: advice
      says: |
        [not appraisal] First, have your glass read by Factor Sele, at the Glass Market. There is no second until we have done the first.
        [appraisal, not pip] We must find a man called Quill, on the causeway. He knows where the abbey key is.
        [pip, not boarding.won] We must go to the hulk, and ask Captain Jory for the abbey key. I expect that asking will be insufficient.
        [boarding.won, not lure] We should ask Granny Withy, at the Stilts, how one raises an eel.
        [lure, not eel.won] We should sleep, and then make a vow at the Eel Pool. It must be a true one.
        [eel.won, not chapter watch] We should finish any errands, and then take the drowned road from the Eel Pool to the abbey.
        [chapter watch, not gate.won] We should turn the key in the abbey gate. I have been waiting for seventeen years, so I can wait a little longer. Please hurry.
        [gate.won, not ledger_found] We should enquire in the scriptorium. Libraries know things.
        [ledger_found, not abbot.won] The Abbot has the sluice pin, and is in the belfry. It is two hundred steps.
        [abbot.won, not brannock] We should ask at the pithead for the way to the Great Sluice.
        [brannock, not glass_child] We go through the galleries, keeping left.
        [glass_child, not wheel] We must set the pin in the Great Sluice, and drain the Sea Stair.
        [wheel, not chapter evening] We should finish our business on the coast, all of it. Then we go down from the sluice.
        [chapter evening, not descent.won] We must pass the gate at the foot of the Stair.
        [descent.won, not windows.won] We must walk the Street of Lit Windows.
        [windows.won, not own_echo] The other half of your glass should be at the Night Fair. I would ask Motley.
        [own_echo, not audience] We must ask the Regent for leave to approach the Bell.
        [audience] We should rest. Then you have a promise to keep, at the Great Bell.
      why: It is next on the list. I have a list.
    news:
      kind: news
      says: |
        [not chapter watch] Three crews have gone hollow this month. I have their names, if you would like to be sad accurately.
        [chapter watch] Everything new that I know has happened while you were standing next to me. I can read it back, if you wish.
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
        You have been to the Great Bell, and have merely forgotten the way. Stopping it is my order's business, and I am
        my order. I shall stay for as long as I can write well of you.
      why: I had been counting the strokes for a year, and counting did not help.
    family:
      asks: |
        Do you have a family?
        Who were your parents?
        Do you have brothers or sisters?
        Is anyone waiting for you at home?
        Do you have any kids?
        Have you any relatives?
        Tell me about your mother and father.
      says: |
        [not tace knows foundling.truth, not tace knows foundling.lady.glass] I am a foundling. Mother Prioress said that I was left by a lady who wept, and meant to come back. The sisters were my family, and they are dead.
        [tace knows foundling.truth] My mother keeps the pie stall. She sold the memory of having me, and does not know. I buy lunch from her most days.
        [tace knows foundling.lady.glass] My mother loved me, and sold the memory of it. I had to learn that from a price ticket.
    love:
      asks: |
        Are you married?
        Have you ever been in love?
        Do you have a sweetheart?
        Is there someone special?
        Are you single?
        Do you fancy anyone?
      says: >-
        I am not married. My order has no rule against it, but nobody has raised the matter. If somebody has hinted, I
        will have missed it.
    age:
      asks: |
        How old are you?
        What is your age?
        When were you born?
      says: Twenty-two. Approximately. I dislike the approximately.
    home:
      asks: |
        Where do you live?
        Where are you from?
        Where did you grow up?
        Do you miss home?
        Where were you born?
        Where is your house?
        Which place do you call home?
      says: >-
        I grew up in the order's house in Lanternhythe, the abbey being under water. It has thirty beds. I use them in
        rotation.
    food:
      asks: |
        What do you eat?
        What is your favourite food?
        Are you hungry?
        Do you want a drink?
      says: Mostly pies, from the stall on the quay. I am informed by my own notes that I loved pears.
      why: The sea took the taste of pears. I have a good account of it.
    fear:
      asks: |
        Are you afraid?
        What are you most afraid of?
        Does anything scare you?
        Are you afraid of dying?
        What frightens you?
        What worries you?
        Are you scared?
      needs: tace trust >= 15
      deflects: I am frightened quite often. It makes no difference, so I do not bring it up.
      says: >-
        I am afraid that the sea will take something, and I shall not have written it down, and I shall never know to
        look. I wake up and check that the book is there.
      why: There is nobody left who could tell me what was missing.
    lost:
      asks: |
        What has the sea taken from you?
        Have you lost any memories?
        What have you forgotten?
        Has the Bell ever taken anything of yours?
        Do you forget things too?
      says: My ninth birthday, and the taste of pears. I have good accounts of both. There was a cake.
    notebook:
      about: notebook
      asks: |
        What are you writing?
        Why do you write everything down?
        What have you written about me?
        May I read your book?
        What is in your book?
      says: >-
        My notebook is everything that happens. If the sea takes something, I look it up. You are in it, as "adequate,
        so far".
      why: A thing that is written down can only be lost in the ordinary way.
    counting:
      asks: |
        Why do you count everything?
        Why were you counting the strokes?
        Why are you so exact?
      says: I count because a number stays where it is put. Also, somebody had to notice when twelve became thirteen.
    shoes:
      asks: |
        What are your other shoes for?
        What do you own?
        What is in your bag?
      says: >-
        I own four things, and two of them are pairs of shoes. The other pair is for journeys. This is the first time
        that it has been needed.
    prioress:
      about: Mother Prioress
      asks: |
        Who raised you?
        What happened to the other sisters?
        Why are you the last of your order?
        Are you lonely?
      says: >-
        Mother Prioress raised me, and taught me my letters and the bells. She was the last but one. I was with her when
        she died.
    rule:
      about: the Rule
      asks: |
        What does your Rule say?
        What vows did you take?
        What does "we wake that you may sleep" mean?
      says: >-
        The Rule is chiefly that somebody must be awake. We wake that you may sleep. With one member, it has required
        interpretation.
    pastime:
      asks: |
        What do you do for fun?
        What makes you happy?
        Do you have a hobby?
        Do you sing?
        How do you relax?
        What do you enjoy?
        What do you do in your spare time?
      says: >-
        I check things. When they turn out to be right, there is a feeling. I also ring changes on a handbell, in tune.
    faith:
      asks: |
        Do you believe in any god?
        Do you pray?
        What do you believe in?
        Are you religious?
        Do you have faith?
      says: >-
        I believe in Saint Orrin, who is the patron of those who stay awake for others. He has never answered, but I
        would not expect him to chat on watch.
    after:
      asks: |
        What will you do when this is over?
        What are your plans for the future?
        Where will you go afterwards?
        What comes next for you?
        Will you go home when we are done?
        What will you do with your life?
      says: I shall make a fair copy. Then I should like to find a novice, so that somebody else can be awake.
    fighting:
      asks: |
        Can you fight?
        What weapon do you use?
        What are you good at?
        Where did you learn to fight?
        Have you ever killed anyone?
      says: >-
        I was trained to ring bells, which is mostly being loud at exactly the right moment. It turns out that this can
        be done at people. I had never been in a fight before the quay.
    regret:
      asks: |
        What do you regret?
        What is the worst thing you have done?
        Do you feel guilty about anything?
      needs: tace trust >= 15
      deflects: I keep those at the back of the book. You may not see the back.
      says: >-
        When a woman asked me whether her baby was pretty, I told her. I have been over it fourteen times, and I was
        accurate, and I was wrong. I cannot find where.
    secret:
      asks: |
        Do you have a secret?
        What are you hiding?
        Tell me something that nobody knows.
      needs: tace trust >= 15
      deflects: >-
        I have one thing that is not in the book. I am telling you that it exists, because you asked, and that is all.
      says: >-
        Sometimes, on the night watch, I close my eyes. Only for a count of ten. There is nobody to relieve me, you see.
    lying:
      asks: |
        Do you ever lie?
        Are you always honest?
        Could you lie for us?
      says: |
        [not tace_confides] I do not tell lies. If you are asking whether I ever have, that is a different question, and I would need to know you a great deal better.
        [tace_confides] I do not tell lies. Whatever else there is to say about that, I have said once, in private.
    truth:
      asks: |
        Is it better to remember or to forget?
        Is a lie ever right?
        Should people always be told the truth?
        Is forgetting a mercy?
        Would you rather know or not know?
      says: >-
        People are owed the truth, whatever it does to them. It is theirs. A comfort that is false will not be there
        when they lean on it.
      why: I live where everything else is taken from people. I do not see why we should help.
    values:
      asks: |
        What matters most to you?
        What makes you angry?
        How can I earn your respect?
      says: >-
        Accuracy, and telling people what is theirs to know. I think well of anyone who does it when it is expensive.
    sleep:
      asks: |
        Did you sleep well?
        What do you dream about?
        Do you have nightmares?
        Are you tired?
      says: I sleep four hours, in two parts. I dream that I am counting, and that it does not stop at thirteen.
    joke:
      asks: |
        Tell me a joke.
        Tell me a story.
        Say something to cheer me up.
      says: A man goes into an inn, and cannot remember why. I am told that it is funny inland. Here it is Tuesday.
    weather:
      asks: |
        How is the weather?
        Will it rain?
        Is the fog always this bad?
      says: It is damp. I have recorded the weather every day since I was six, and could have saved a good deal of ink.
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
        I had not met you before the quay. Corrin's notebook says that you borrowed a boat a year ago, to go to the Great Bell.
        [tace knows appraisal] Factor Sele says that you gave that year up on purpose. I should very much like to know why.
    our_glass:
      about: our glass
      asks: |
        What does the voice in our glass say?
        What did we promise?
        Where is the other half of the shard?
      says: |
        It is your own voice, saying that you must go back down, that you promised, and not to let it ring "thir". I have assumed "teen".
        [not own_echo] The other half is missing.
        [own_echo] Motley had the other half.
    first_page:
      if: tace_asks, not foundling
      asks: |
        Why is your first page blank?
        Who left you at the door?
        Why have you never checked?
      says: >-
        My book begins on page two. I was told that a lady left me, and wept, and I have never checked. The harbour
        notebooks on the quay would say.
      why: I check everything. So I suppose that I am afraid.

    # People
    maren:
      about: maren
      says: Maren Holt is the dykewarden. She is fifty, and has lost somebody, and does not know whom.
    maren_opinion:
      kind: opinion
      about: maren
      says: >-
        Maren says about a fifth of what she means, and all of it is true. I like her very much. She keeps giving me
        bread.
      why: I have checked forty of Maren's statements and found no error, only understatement.
    quill:
      about: quill
      if: pip
      says: Osric Quill is a marsh guide, a dealer in echoes, and a former wrecker. That is what he admits to.
    quill_opinion:
      kind: opinion
      about: quill
      if: pip
      says: |
        [not tace knows kittiwake_owned] I do not trust Quill. I keep a list of his lies, and have had to sew in more pages. He is kind, which I find confusing.
        [tace knows kittiwake_owned] I have crossed out my list of Quill's lies. He told one very large truth, and I am counting it against all of them.
      why: Quill thinks that people cannot bear the truth. I think that he has never stayed to see.
    list:
      if: joined quill, not tace knows kittiwake_owned
      asks: |
        What is on your list of Quill's lies?
        How many lies has Quill told?
        Why do you keep a list about Quill?
        Why do you keep a list?
        Why are you so hard on Quill?
      says: It stands at sixty-one lies, not counting the duchess, who has her own appendix. Quill has asked for a copy.
    nine:
      about: nine
      if: glass_child.freed or glass_child.bought
      says: >-
        Nine is a person made of salt-glass, from nine lost memories. I was unsure whether to count them as one or nine,
        and have put one.
    nine_opinion:
      kind: opinion
      about: nine
      if: glass_child.freed or glass_child.bought
      says: >-
        Nine says that they are somebody, and I can find no error. I am fond of Nine. They answer the question that was
        asked.
      why: Nine told us a truth that might have put them in a crate.
    corrin:
      about: corrin
      asks: |
        Who is in charge of the town?
        Who is the harbourmistress?
      says: Corrin is the harbourmistress. She has nineteen notebooks. I have one, but my writing is smaller.
    corrin_opinion:
      kind: opinion
      about: corrin
      says: I respect Corrin extremely. She has an index.
      why: Corrin writes down things that do her no credit. That is how one can tell a real record.
    dorcas:
      about: dorcas
      asks: Who runs the inn?
      says: >-
        Dorcas keeps the inn, which is called the Second Thought. She has a riddle. She calls me "duck", and I have
        stopped correcting it.
    dorcas_opinion:
      kind: opinion
      about: dorcas
      says: Dorcas is kind, and I am nearly sure that she is teasing me.
      why: Dorcas winks. I do not know what it is for.
    sele:
      about: sele
      asks: |
        Who speaks for the Company?
        Who is the Factor?
      says: >-
        Factor Sele is the Salt Company's agent, at the Glass Market. She keeps wax in her ears, and has never lost
        anything.
    sele_opinion:
      kind: opinion
      about: sele
      says: I have never caught Factor Sele in a lie, and I do not trust her at all. It has upset my system.
      why: Sele keeps the truth in order to charge for it.
    tam:
      about: tam
      asks: Who is the old man on the beach?
      says: |
        [not tace knows linnet.spared.rowed] Old Tam sits on the Shingle.
        [not tace knows linnet.told, not tace knows linnet.spared.rowed] He is waiting for his wife, who is dead. I have been asked not to mention it eleven times.
        [tace knows linnet.told] He is a widower, and now he knows it.
        [tace knows linnet.spared.rowed] Old Tam waited six years for a wife who was dead. Then he went to look for her, and now he is dead too.
    tam_opinion:
      kind: opinion
      about: tam
      says: Tam is a good man, and he is owed his own life, including the worst day of it.
      why: It is his wife and his grief.
    linnet:
      about: Linnet, tam
      asks: |
        Who is Tam waiting for?
        What happened to Tam's wife?
        How did Linnet die?
        Why does Tam have two mugs?
      says: Linnet was Old Tam's wife. She drowned six winters ago. He found her, and the sea took that day from him.
    withy:
      about: withy
      asks: |
        Who is the old woman in the marsh?
        Is there anyone who never forgets?
      says: |
        Granny Withy lives at the Stilts, and is ninety-seven. She has never forgotten anything, and does not even take notes.
        [wheel.marsh] Correction. That was so until we flooded the marsh. She would not leave.
    withy_opinion:
      kind: opinion
      about: withy
      says: |
        Granny Withy is the only complete record on this coast. I am in awe of her.
        [tace knows lure] She told me to stop looming.
        [wheel.marsh] I have not yet been able to put that into the past tense.
      why: Everything that I do with ink, Withy does by not being able to help it.
    anselm:
      about: anselm
      if: tace knows gate.won
      says: Brother Anselm is the abbey's librarian. He is drowned. I suppose that he is senior to me.
    anselm_opinion:
      kind: opinion
      about: anselm
      if: tace knows ledger_found
      says: >-
        Brother Anselm knew, and was silent for ninety years. He also kept the proof dry. I have not finished the sum.
      why: He obeyed. I have always been good at obeying, so it frightens me.
    brannock:
      about: brannock
      if: chapter watch
      asks: Who runs the mine?
      says: Brannock is forewoman of the Whitedelve, and keeps the store at the pithead.
    brannock_opinion:
      kind: opinion
      about: brannock
      if: tace knows brannock
      says: Brannock has falsified the Company's books, and I find that I approve. I shall have to think about that.
      why: It was to keep somebody safe. Also she confessed it at the top of her voice.
    motley:
      about: motley
      if: tace knows windows.won
      says: Motley is the Regent's fool, and keeps a stall at the Night Fair. He knows that he is dead.
    motley_opinion:
      kind: opinion
      about: motley
      if: own_echo
      says: I understand about a third of what Motley says. That third is the truest thing in Aumery.
      why: Everyone else here thinks that it is going to be tomorrow.
    jory:
      about: Jory, Captain Jory
      asks: |
        Who leads the wreckers?
        Who is the woman with the pigtail?
        Who is their captain?
      says: |
        Jory is captain of the wreckers, who have sunk fourteen ships.
        [tace knows jory.tried] Correction. She was.
    jory_opinion:
      kind: opinion
      about: Jory
      says: I think that Jory owed fourteen families an answer. I do not hate her. It would not add anything.
      why: They did not even know where to throw the flowers.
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
        Pip is ten. He took one piece of glass from the Company, which was his own mother singing, and was sentenced to
        one tide.
      why: The law says that it was the Company's. I think that the law has made an error.
    girl:
      about: the girl
      if: tace knows boarding.won
      asks: |
        Who was the girl who steered our boat?
        What happened to the girl?
        Who did we leave behind last year?
        Who else was in our boat?
        Was there someone with us last year?
        Who didn't come back?
      says: |
        [not tace knows own_echo.confessed, not tace knows own_echo.hidden.found_out] Jory says that a girl steered your boat, and did not come back. Maren dropped her maul on hearing it. I have put those facts on the same page, but I do not know.
        [tace knows own_echo.confessed or tace knows own_echo.hidden.found_out] She is Ansa Holt, Maren's daughter. You left her in the Bell.
    ansa:
      about: Ansa
      if: tace knows own_echo.confessed or tace knows own_echo.hidden.found_out
      asks: |
        Who is Maren's daughter?
        Who is inside the Bell?
        Can we save Ansa?
      says: >-
        Ansa Holt is Maren's daughter, and has been inside the Great Bell for a year. It is the longest watch that I
        know of by anybody living.
    abbot:
      about: Abbot
      asks: |
        Who was head of the abbey?
        What do you know about the Abbot?
      says: |
        [not tace knows ledger_found] The Abbot led the watch on the night of the flood, and stayed at his post. I was given his picture for good conduct.
        [tace knows ledger_found] The Abbot took Lanternhythe's money, and took the tongue out of the bell. I was given his picture for good conduct.
    abbot_opinion:
      kind: opinion
      about: Abbot
      if: tace knows abbot.won
      says: >-
        The Abbot loved his sister, and killed eleven thousand people. I have written both, and I will not let either be
        a footnote.
      why: Every one of them was somebody's sister, or similar.
    regent:
      about: Regent, Isaude
      asks: |
        Who rules Aumery?
        What do you know about the Regent?
      says: Isaude was Regent of Aumery. She was dressing for the Herring Fair when the water came.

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
        Salt-glass is what the sea makes of the memories that it takes. If you hold a piece, you live the memory. If you
        swallow it, it is yours, or rather you will think so.
    echoes:
      about: echoes
      asks: |
        What is an echo?
        Why do people buy memories?
        Is it right to sell memories?
      says: >-
        An echo is a lost memory, kept in salt-glass. They are bought and sold. I think that they should be returned,
        like umbrellas.
    bell:
      about: Great Bell, bell_chamber
      asks: |
        What does the Great Bell do?
        Where is the Great Bell?
        Why does the sea take memories?
        Why do people here forget things?
      says: |
        The Great Bell lies under the sea, in Aumery. When it sounds, every tide-bell answers, and whoever hears loses something.
        [not tace knows founder.won, not tace knows founder.lost] The catechism does not say why.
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
        The tide-bell guides boats home in fog. It also rings by itself, in answer to the Great Bell.
        [tide_bell.silenced] It did. We have had it taken down.
    thirteen:
      about: thirteen
      asks: |
        Why does the bell ring thirteen?
        What happens on the thirteenth stroke?
        How long has it been ringing thirteen?
      says: >-
        For eighty-nine years it stopped at twelve, and took small things. For one year it has sometimes rung thirteen,
        and then it takes everything. Something changed a year ago.
      why: |
        [not tace knows own_echo.confessed] I do not know. I have the date, and no cause.
        [tace knows own_echo.confessed] The Bell is cracked, and one girl is not enough to damp it.
    hollow:
      about: the hollow
      asks: |
        What does going hollow mean?
        Can the hollow be cured?
        What is wrong with those blank-faced fishermen?
        Why are their faces blank?
        What happens to people who lose everything?
      says: >-
        The hollow have lost everything but habit. They go on doing what they did, to whatever is nearest. I have no
        record of one recovering.
      why: The thirteenth stroke takes every memory. Habits are apparently kept elsewhere.
    ribbons:
      about: name ribbons
      asks: |
        Why does everyone wear a ribbon?
        What does your ribbon say?
        Why are names painted on the doors?
      says: >-
        One wears one's name on the left wrist, and whom to be returned to on the right. My right one says THE ORDER. So
        I would be returned to myself.
      why: In case one forgets. It is a sort of index.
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
        [not tace knows ledger_found] Ninety years ago a storm tide came. We rang all night, and Aumery would not wake, and we stayed at the rope until the water closed over us. I say we.
        [tace knows ledger_found] Lanternhythe turned the sea on Aumery, and paid our Abbot to silence the warning. Eleven thousand drowned. I used to tell it differently, and I apologise.
      why: |
        [not tace knows ledger_found] I was taught that the city was proud.
        [tace knows ledger_found] There was too much sea for both, and the council reached the sluice first.
    company:
      about: Salt Company
      asks: |
        What does the Company want?
        Who owns the mine and the market?
        Can the Company be trusted?
        Who are the Salt Company?
        What is your view of the Company?
      says: >-
        The Salt Company owns the mine, the market and most people's debts. It sells memories inland. Its accounts are
        perfect, and it is wicked.
    wreckers:
      about: wreckers
      asks: |
        What do the wreckers do?
        What is the false light for?
        Are the wreckers dangerous?
      says: |
        The wreckers show a false harbour light, and sell what the drowning remember. It is a lie that one can see for six miles.
        [jory.tried or jory.loosed] It has now been put out.
    order:
      about: Saint Orrin, the order
      asks: |
        What is the order of Saint Orrin?
        What did the monks do?
        What was the flood watch?
      says: |
        Saint Orrin is the patron of those who stay awake for others. His order kept the flood watch for Aumery and the coast.
        [not tace knows ledger_found] We have never once failed in it.
        [tace knows ledger_found] Except on the one night that it was for.
    sea:
      about: Grey Mother, the sea
      asks: |
        What do you think of the sea?
        Is the sea alive?
        Do people worship the sea?
      says: >-
        The sea is called the Grey Mother. It is not doctrine. I do not turn my back on her, but that is only prudence.
    eel:
      about: Mother Eel, eel_pool
      asks: |
        What lives in the Eel Pool?
        What does the eel eat?
        How do we lure Mother Eel?
        Why does the eel like weddings?
      says: |
        Mother Eel lives in the Eel Pool, and eats salt-glass, preferably weddings.
        [tace knows lure, not tace knows eel.won] Granny Withy says that she will rise to a sincere vow.
        [tace knows eel.won] I must put that into the past tense.
    key:
      about: abbey key
      if: tace knows appraisal
      asks: |
        Where is the abbey key?
        Why do we need the key?
        Who has the key now?
        What is the key for?
        Which door does the key unlock?
        Who took the key from us?
      says: |
        [not tace knows boarding.won] The way to Aumery is through the abbey, which is locked. You had the key, and the wreckers took it. It is technically mine.
        [tace knows boarding.won, not tace knows eel.won] It is inside Mother Eel. Jory threw it there because it sobbed.
        [tace knows eel.won] We recovered it from Mother Eel. I have wiped it.
      why: The only way to Aumery is through the abbey.
    lanternhythe:
      about: lanternhythe
      asks: |
        What is the town like?
        Tell me about the town.
        What are the townspeople like?
      says: >-
        Lanternhythe has two thousand people, one dyke and one harbour. Everyone is labelled. I think it a very sensible
        town.
    sallows:
      about: sallows, causeway
      asks: |
        What is out in the marsh?
        Is the marsh dangerous?
        What are the lights in the marsh?
      says: >-
        The Sallows are salt marsh, inhabited by eel-catchers and wreckers. The lights there call you by your childhood
        name. Mine was Tace, so it is not very effective.
    abbey:
      about: abbey, abbey_gate
      asks: |
        What is in the abbey?
        How do we get into the abbey?
        Why is the abbey sunk?
      says: |
        Saint Orrin's Abbey kept the flood watch, and has sunk to its window sills. I have drawn its gate every day since I was five.
        [not chapter watch] I have never been there.
    whitedelve:
      about: whitedelve, pithead, galleries
      asks: |
        What do they dig in the mine?
        What is the mine like?
        Is the mine dangerous?
      says: |
        The Whitedelve is the Company's mine, where old memories lie in seams. Sixty families work it.
        [wheel.mine] Worked. We have flooded it.
    aumery:
      about: aumery
      asks: |
        What is the drowned city?
        How do we get to Aumery?
        What is under the sea?
      says: |
        Aumery is the city that drowned ninety years ago. The Great Bell is there.
        [not tace knows ledger_found] It was proud, and would not get out of bed.
        [tace knows ledger_found] I was taught that it was too proud to wake. It was only asleep.
    sluice:
      about: sluice
      if: tace knows ledger_found
      asks: |
        What does the Great Sluice do?
        Where is the sluice?
        How do we drain the Sea Stair?
      says: >-
        The Great Sluice sends the sea one way or another. It is what drowned Aumery, and it is also how one drains the
        Sea Stair.
    sea_stair:
      about: sea_stair
      if: chapter watch
      asks: |
        Where does the Sea Stair lead?
        What holds the water back?
      says: |
        The Sea Stair goes down to Aumery. It is said to have a thousand steps.
        [chapter evening] It has a thousand and four.
    shingle:
      about: shingle
      asks: |
        What is this beach?
        Who are the gleaners?
        Why do the gleaners wear mittens?
      says: >-
        The Shingle is the beach where salt-glass comes ashore. The gleaners wear mittens, so as to remain themselves.
    quay:
      about: quay
      asks: |
        What is there at the harbour?
        Where can I find the harbourmistress?
      says: Bell Quay is the harbour. Corrin is there, with the notebooks.
    inn:
      about: inn
      asks: |
        Where can we sleep?
        Where can we get a drink?
        Is the inn any good?
      says: >-
        The Second Thought is the inn, in Lanternhythe. One pays in advance, and chalks one's reason on the wall. It is
        a good system.
    market:
      about: market
      asks: |
        Where can we buy gear?
        Where are memories sold?
        Where can I sell things?
      says: The Glass Market sells memories by weight. Factor Sele also sells equipment there, which I mind less.
    stilts:
      about: stilts
      asks: |
        Where does Granny Withy live?
        Who lives in the stilt huts?
        What is this village?
        Who lives in these huts?
      says: |
        The Stilts are eleven huts in the marsh, where Granny Withy lives. They wear no ribbons, because they have her.
        [wheel.marsh] I must amend that. We flooded them.
    hulk:
      about: hulk
      asks: |
        Where do the wreckers live?
        How do we get aboard the hulk?
      says: The hulk is half a merchantman, in the marsh. The wreckers live in it, and keep their lamp on the stern.
    tide_post:
      about: tide-post
      asks: |
        What is the collar on the post for?
        How are thieves punished here?
        What does one tide do to a person?
      says: >-
        A thief of echoes is locked to the post until the tide has washed out whoever it was that stole. Someone has
        added a lower collar. Someone measured a child for that.
    night_fair:
      about: night_fair, Herring Fair
      if: chapter evening
      asks: |
        What is the fair for?
        Why is everyone here celebrating?
        Do these people know that they are dead?
      says: >-
        It has been the eve of the Herring Fair here for ninety years. Nobody has told them. I am finding it very hard
        not to.
    riddle:
      if: not bride.won
      asks: |
        What is the answer to Dorcas's riddle?
        Can you give me a hint for the riddle?
        Do you know the landlady's riddle?
      says: I do not give answers to riddles. I would ask Dorcas short questions, and rule things out in order.
    ending:
      if: tace knows windows.won
      asks: |
        What should we do with the Great Bell?
        Should we break the Bell?
        Can the Bell be stopped?
      says: >-
        I think that it should all go home, to everyone. Some would not survive what they got. I do not like the sum,
        but it is theirs.
      why: People are owed their own lives, including the parts that hurt.

    # What she has seen
    tace_first_fair:
      recalls: tace_first.fair
      asks: |
        What did I say about your notebook?
        What did I tell you to write?
        Am I still adequate?
        Do you agree with what I chose?
        Why do you look so pleased?
      says: You told me to write what is true, even when it is bad. I am doing so.
      why: Nobody has ever said that and meant it. I shall find out.
    tace_first_flatter:
      recalls: tace_first.flatter
      asks: |
        What did I say about your notebook?
        Did you write that I am magnificent?
        Am I still adequate?
        Do you agree with what I chose?
      says: You asked to be put down as "magnificent". I have put that you asked.
      why: I have no evidence for it yet.
    linnet_found:
      about: tam, Linnet
      recalls: linnet_found
      asks: |
        Where did we find Tam's memory?
        What was in Tam's glass?
        Should we give Tam his memory back?
      says: |
        We found the day that Linnet drowned, in a penny bin. What Tam said to her exists nowhere else.
        [not linnet.told, not linnet.spared] We must give it back.
      why: It is his. That is the whole of the question.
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
      says: We gave Tam the day that Linnet drowned. It was dreadful, and it was his. Thank you.
      why: He had been making tea for nobody for six years, and we all let him.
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
        Why are you upset with me?
        Why have you gone so quiet?
      says: We had Tam's wife in our pocket, and we wished him good day. I think that it was wrong.
      why: Tam did not choose to be happy. We chose it for him.
    linnet_told_stone:
      about: tam
      recalls: linnet.told.stone
      asks: |
        Why did Tam come to the abbey?
        How is Tam now?
        Did Tam forgive us?
      says: >-
        Tam brought a stone for Linnet to the abbey. He does not thank us. But he had lost her laugh with the rest, and
        now he has it.
      why: A day cannot be taken out by itself. Other things are attached.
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
        Why are you upset with me?
        Why have you gone so quiet?
      says: Tam rowed out to look for Linnet, and drowned. If we had told him, he would have known not to look.
      why: I do not say it to be unkind. I wish that I had been wrong.
    thirteen_scene:
      recalls: thirteen
      asks: |
        What happened on the quay?
        Why did the fishermen attack us?
        What happened to that boat's crew?
        Is the child from the quay safe?
        Who were those men we fought?
        Why did they grab the child?
      says: >-
        The tide-bell rang thirteen, and a boat's crew went hollow and seized a child. I had just said "that is all". I
        shall not say that again.
      why: They were hauling. They no longer knew what a fish was.
    thirteen_won:
      about: corrin
      recalls: thirteen.won
      asks: |
        What did Corrin tell us?
        What was in Corrin's notebook about us?
        Who lent us the boat?
      says: >-
        Corrin's notebook says that she lent you a boat a year ago, to go to the Great Bell. The Bell has been worse for
        exactly a year. I have underlined "exactly".
      why: Two things that begin on the same day are usually one thing.
    tide_bell_silenced:
      about: tide-bell
      recalls: tide_bell.silenced
      asks: |
        Why did we take the bell down?
        What did we decide about the tide-bell?
        Did we do the right thing about the harbour bell?
        What about the boats at sea?
        Do you agree with what I chose?
      says: We had the tide-bell taken down, with nine boats out. It was the right sum. I wish that it felt like one.
      why: Two thousand is more than forty. I checked, in case it had changed.
    tide_bell_kept:
      about: tide-bell
      recalls: tide_bell.kept
      asks: |
        Why did we leave the bell up?
        What did we decide about the tide-bell?
        Did we do the right thing about the harbour bell?
        What about the boats at sea?
        Do you agree with what I chose?
        Why are you upset with me?
        Why have you gone so quiet?
      says: We left the tide-bell up, for nine boats. It will ring again, and I shall count who it takes.
      why: There were forty at sea, and two thousand within earshot. I would have taken it down.
    tide_bell_silenced_boats:
      recalls: tide_bell.silenced.boats
      asks: |
        Did the boats get home?
        Who are the widows at the mine?
        How many boats were lost?
        Why are fishers' wives working the wheel?
        Why does that woman hate us?
      says: >-
        Three of the nine boats never came home. Nobody else in town went hollow. The sum was right, and I have now met
        the remainder.
      why: There was fog, and no bell to steer by. I knew that when I gave my opinion.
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
        All nine boats came home, and the bell took most of Cable Street. Corrin did not know what her notebooks were
        for. I said that I would count, and I find that I do not want to.
      why: It rang thirteen twice more, and there was not enough wax.
    appraisal:
      about: sele
      recalls: appraisal
      asks: |
        What did Sele say about our glass?
        Why would we give up our own memories?
        What did we learn at the market?
        What did Sele offer us?
      says: >-
        Factor Sele says that your year was given up, not taken. One can tell by the edge. She also wishes to buy a say
        in the Bell, which we must not sell her.
      why: I do not know why you did it. People do not usually ask to forget having behaved well.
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
      says: >-
        Dorcas's husband Wil forgets her, and she pretends to be a stranger until he proposes again. It is a deception.
        I have looked for the harm in it for some time.
      why: She wishes to be chosen and not merely informed. I had not known that there was a difference.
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
      says: We broke Pip's lock, and his street will be docked for it. We did not even leave a note to say who did it.
      why: I am glad that he is out. I only think that we should have signed.
    pip_paid:
      about: Pip
      recalls: pip.paid
      asks: |
        Was Pip's fine worth paying?
        What happened to the boy on the causeway?
        Did we do right by Pip?
        How do you feel about what we did with Pip?
        Do you agree with what I chose?
      says: We paid Pip's fine, and there is a receipt. I do love a receipt. But the Company kept his mother's song.
      why: It was the only course that cost nobody but us.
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
      says: We left Pip to the tide. He was singing, so as to keep it. He got as far as the second verse.
      why: It was lawful. I have written "lawful", and it does not help.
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
        Pip is a powder boy in the mine, under a false name. He has stolen us a present. I have recorded it as a
        present.
      why: He considered himself in debt. He has now declared us square.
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
        Pip sorts glass at the pithead, and listens to each piece for his mother. He has done six thousand. I have
        worked out his chances, and for once I have not told anyone.
      why: The fine bought the boy, and not the song. It is on the receipt.
    pip_left_blank:
      about: Pip
      recalls: pip.left.blank
      asks: |
        Where is Pip now?
        Who is the boy at the sieve?
        Can we still help Pip?
        What is wrong with that boy?
        Is that Pip?
      says: >-
        Pip is hollow, and turns a sieve at the pithead. I have the first two verses of his song, if he should ever want
        them.
      why: That is what one tide does. We had been told so.
    boarding_won:
      if: not averted boarding
      about: Jory
      recalls: boarding.won
      asks: |
        What did Jory tell us?
        What happened at the hulk?
        How did the fight with the wreckers go?
      says: >-
        We defeated the wreckers. Jory told us two things, that the key was in Mother Eel, and that a girl steered your
        boat last year and did not come back.
      why: I think that Jory wished to hurt you, and found that the truth would do.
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
      says: >-
        Jory was tried and hanged, and gave all fourteen bearings first. Fourteen families know where to throw their
        flowers.
      why: They had been waiting to be told. That is the part that I wanted.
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
      says: We let the wreckers run. Fourteen ships, and nobody is to be told anything.
      why: The mercy was ours to give. The answers were not ours to give up.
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
      says: You took sixty gold, and left the false light burning. I have written down the amount.
      why: I want it to be there when we learn what it bought.
    jory_partners_ship:
      about: Good Intent
      recalls: jory.partners.ship
      asks: |
        What ship is that on the Stair?
        Was the wreck our fault?
        How many drowned on the Good Intent?
      says: >-
        She is the Good Intent, with twenty-six aboard, and she steered for the light that we left. I have put it next
        to the amount.
      why: They saw two harbour lights, and chose the wrong one.
    lure:
      about: withy
      recalls: lure
      asks: |
        What did Granny Withy tell us?
        Why won't Withy say who the girl was?
        Why did Maren scream for a day?
      says: >-
        Granny Withy knows who the girl was. She has told Maren twice, and it would not stay. I had not known that the
        truth could slide off.
      why: Whatever took it from Maren is still taking it. That is not the usual way.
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
        You made a true vow, and Mother Eel rose to it, and we killed her. She contained the key, and three hundred and
        six weddings.
      why: She had eaten the key, and would not have given it up on request.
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
      says: We returned three hundred and six weddings. I have never been so happy, or so hit.
      why: Some had married again. They should have them anyway.
    hoard_sold:
      about: wedding days
      recalls: hoard.sold
      asks: |
        Should we have signed the Company's contract?
        What did we do with the wedding memories?
        Did we do right with the eel's hoard?
        How much did we get for the weddings?
        Do you agree with what I chose?
        Why are you upset with me?
        Why have you gone so quiet?
      says: We sold the weddings. They were not ours. There is no second sentence.
      why: Also clause nine gives the Company first refusal on any bell. I was the only one who read it.
    hoard_sold_clause:
      about: silver collar
      recalls: hoard.sold.clause
      asks: |
        What is the silver collar for?
        What did the Company's clerk bring?
        Should we use the collar?
      says: >-
        The Company has sent a collar for the Great Bell's tongue. Then Factor Sele would choose what everyone knows.
        Please do not.
      why: It is clause nine. We signed it.
    gate_won:
      about: drowned monks
      recalls: gate.won
      asks: |
        Why did the monks hide their faces?
        Why did the monks attack us?
        What happened at the abbey gate?
      says: The brothers saw my habit, and covered their faces. They were ashamed.
      why: |
        [not tace knows ledger_found] I do not know why. They are heroes. I have it in the catechism.
        [tace knows ledger_found] They knew that the bell had no tongue, and they kept to their cells.
    ringer:
      about: the ringer
      if: tace knows ringer.won or tace knows ringer.lost
      asks: |
        Why did the abbey bell make no sound?
        Who was the deaf monk?
        What was the answer to Anselm's riddle?
      says: >-
        The Abbot removed the bell's tongue, and gave the watch to the one monk who was deaf. He rang for three hours,
        and died believing that he had saved them. So one of us did keep the watch.
      why: Anyone else would have heard the silence, and run to warn the city.
    ledger_found:
      about: ledger
      recalls: ledger_found
      asks: |
        What is in the ledger?
        What did Lanternhythe do to Aumery?
        Who paid the Abbot?
        Is the town guilty?
      says: >-
        The ledger shows that Lanternhythe turned the flood on Aumery, and that every household paid our Abbot for his
        silence. Eleven thousand drowned. Everything that I was raised on is false.
      why: There was too much sea for both, and the town reached the sluice first.
    ledger_found_published:
      about: ledger
      recalls: ledger_found.published
      asks: |
        How will the town take the truth?
        What did we do with the ledger?
        Did we do the right thing with the ledger?
        Should we have kept it quiet?
        Do you agree with what I chose?
      says: We sent the ledger to be read aloud. It damns my order too. It is the best thing that we have done.
      why: Aumery has been blamed for ninety years for its own murder.
    ledger_found_burned:
      about: ledger
      recalls: ledger_found.burned
      asks: |
        Are you angry that we burned the ledger?
        What did we do with the ledger?
        Did we do the right thing with the ledger?
        Do you agree with what I chose?
        Why are you upset with me?
        Why have you gone so quiet?
      says: You burned the ledger. That is the second time that this abbey has been silenced. I am still very angry.
      why: It was the only proof that eleven thousand people were not to blame.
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
      says: You sold the ledger to Factor Sele. You have found the one thing worse than hiding it.
      why: Now everybody will know, separately, and be afraid.
    ledger_found_published_vigil:
      recalls: ledger_found.published.vigil
      asks: |
        What are the lights in the jam jars?
        How did the town take the news?
        Why did Corrin resign?
      says: >-
        The town rioted, and then it rowed out and sank lights, each saying WE KNOW. I have always said that people
        could bear it. I had never actually seen it.
      why: They were told, and so they could do something. That is what telling is for.
    ledger_found_burned_unmourned:
      recalls: ledger_found.burned.unmourned
      asks: |
        Why does nobody mourn Aumery?
        Who was Motley hoping would come?
        Was burning the ledger a mistake?
      says: >-
        Nobody will come to mourn Aumery, because nobody knows that they should. Motley had been hoping for a wreath.
      why: We burned the only page that said so.
    abbot_won:
      about: Abbot
      recalls: abbot.won
      asks: |
        Why did the Abbot do it?
        What happened in the belfry?
        Who was the Abbot's sister?
        Why has the Abbot no tongue?
      says: >-
        The Abbot drowned a city because his sister lived in the town. He cut out his own tongue, and the sea has
        refused to take the night from him.
      why: He could picture his sister. I do not think that anyone can picture eleven thousand.
    absolution_eased:
      about: Abbot
      recalls: absolution.eased
      asks: |
        Should we have let the Abbot forget?
        What became of the Abbot?
        Did we do right by the Abbot?
        Did the Abbot deserve mercy?
        Do you agree with what I chose?
        Why are you upset with me?
        Why have you gone so quiet?
      says: We let the Abbot forget. He has been let off, and eleven thousand have not.
      why: He was the only one who did it and still knew. Now nobody did it.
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
      says: The Abbot has hung the tongue, and is ringing the warning. It is late. It is not nothing.
      why: It was owed.
    absolution_bound_heard:
      recalls: absolution.bound.heard
      asks: |
        Why did the guard stand down?
        Did the warning reach Aumery?
        What was that bell overhead?
      says: >-
        The abbey's warning reached Aumery, and a guard went home to wake his children. Ninety years late, we were
        heard.
      why: They always would have woken. It needed only to be rung.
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
        Brannock asked us to look for five hewers, and to obstruct some dogs on behalf of a person who is not in the
        books.
      why: The Company will not look for the five, and is looking much too hard for the one.
    glass_child_freed:
      about: nine
      recalls: glass_child.freed
      asks: |
        Should we have taken Nine from the Company?
        What happened when we found Nine?
        Did we do right by Nine?
        What about the miners' wages?
        Do you agree with what I chose?
      says: >-
        We took Nine out of the mine, since Nine is somebody and cannot be property. The miners were docked. Both are
        recorded.
      why: One cannot steal a person. The Company's accounts do not agree.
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
        We paid eighty gold for Nine, so that the miners would not. There was a bill of sale, but Nine wished to eat it.
      why: It was the only sum in which nobody else was subtracted.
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
      says: We let Nine be crated. Nine asked whether the child could have a garden, and we did not even answer.
      why: Nine said that they were somebody, and we knew that it was true.
    lost_shift_won:
      about: lost shift
      recalls: lost_shift.won
      asks: |
        Did we find the missing miners?
        What happened to the five hewers?
        Are the trapped miners all right?
      says: We recovered five hewers out of five. They had been attending a golden wedding since Monday.
      why: It was a very happy wedding, and it kept starting again.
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
      says: >-
        We flooded the mine. Sixty families lost their living, and nobody lost their life. I have put our names to it,
        which the council did not.
      why: The water had to go somewhere, and a living is easier to replace than a home. Slightly.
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
      says: >-
        We flooded the marsh, and Granny Withy would not leave. They counted themselves twice. I counted three times.
      why: It was eleven huts against sixty families. I am beginning to distrust sums.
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
        The town held the wheel half open all night, and two men died of pulling. Abel Finch and Noll Garrity. I have
        spelled them carefully.
      why: We had given them back their weddings, and they came to see what we needed.
    wheel_marsh_home:
      about: withy
      recalls: wheel.marsh.home
      asks: |
        Who is the little girl on the beam?
        Did we drown Granny Withy?
        Why is Withy at the Bell?
        Why are you upset with me?
        Why have you gone so quiet?
      says: That is Granny Withy, as she was at seven. She was the only true record, and we put her under water.
      why: She said that she had been moved by one flood already. We knew that, and did not turn it back.
    descent_won:
      if: not averted descent
      recalls: descent.won
      asks: |
        Who wrote the message on the step?
        What happened at the city gate?
        Why did we write that we were sorry?
      says: >-
        The step says THEY GO FOR THE LEFT, and SORRY ABOUT EVERYTHING, in your handwriting. The first statement has
        been confirmed.
      why: You expected to return, and to have forgotten. It is what I would have done.
    windows_won:
      about: lit_street
      recalls: windows.won
      asks: |
        What did you see in your window?
        What was that thing behind the windows?
        What happened on the Street of Lit Windows?
      says: >-
        The windows were a lure, belonging to a fish. Mine had thirty sisters in it, at supper. I knew that it was
        inaccurate, and I slowed down anyway.
      why: It is easier to catch people with what they miss.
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
        You left Ansa Holt in the Bell in your place, and had her mother made to forget. That was very bad. Then you
        told us, when you could have said that it was blank, and I would have believed you.
      why: Both go in the book. The second is in larger writing.
    own_echo_hidden:
      recalls: own_echo.hidden
      if: not tace knows own_echo.hidden.found_out
      asks: |
        What was in the other half of our glass?
        Do you believe that the glass was blank?
        What did I tell you at the fair?
        Do you agree with what I chose?
      says: You said that the glass was blank, and I have written that down. It is odd, since the first half was not.
      why: You told me so, and I have no reason to check you.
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
      says: I wrote down that it was blank, and it was Maren's daughter. You have put a lie in my book.
      why: Now I must doubt every page that has you on it.
    prayer:
      about: the prayer, withy
      if: tace knows founder.won or tace knows founder.lost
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
        The Bell took the shape of a child's prayer that nobody should mind, and the child was Withy. She did the
        minding for ninety years. That is a watch. Motley says that it could be rung backwards.
      why: She was seven, and it was the kindest thing that she could think of.
    audience_woken:
      about: Regent
      recalls: audience.woken
      asks: |
        Should we have told the Regent that she is dead?
        What did we tell the Regent?
        Did we do right by the Regent?
        What happened at the court?
        Do you agree with what I chose?
      says: We told the Regent that Aumery had drowned. She asked, and she was answered.
      why: It was the first true thing that anyone had said to her in ninety years.
    audience_soothed:
      about: Regent
      recalls: audience.soothed
      asks: |
        Was it wrong to lie to the Regent?
        What did we tell the Regent?
        Did we do right by the Regent?
        What happened at the court?
        Do you agree with what I chose?
        Why are you upset with me?
        Why have you gone so quiet?
      says: We told the Regent that nothing had happened. She asked us directly.
      why: She will go on asking for ever, and we were the only ones who knew.
    quarrel_tace:
      recalls: quarrel.tace
      asks: |
        Do you mind that I sided with Tace?
        What were Tace and Quill arguing about?
        Whose side did I take at the fire?
        Was it right to lie to the eel-catcher about her son?
        Do you agree with what I chose?
        Why do you look so pleased?
      says: >-
        Quill told a woman that her son died quickly, without knowing, and you agreed that he should not have. Thank
        you. I am not used to being the popular one.
      why: She will lean on it one day, and it will not be there.
    quarrel_quill:
      recalls: quarrel.quill
      asks: |
        Do you mind that I sided with Quill?
        What were Tace and Quill arguing about?
        Whose side did I take at the fire?
        Was it right to lie to the eel-catcher about her son?
        Do you agree with what I chose?
        Why are you upset with me?
        Why have you gone so quiet?
      says: >-
        You thought Quill right to tell that woman that her son died quickly. When she finds out, she will have lost him
        twice.
      why: Somebody who was there will tell her. Somebody always does.
    quarrel_neither:
      recalls: quarrel.neither
      asks: |
        Who took the woman firewood?
        What were Tace and Quill arguing about?
        Whose side did I take at the fire?
        Was it right to lie to the eel-catcher about her son?
        Do you agree with what I chose?
      says: >-
        Quill and I were disputing what to tell a bereaved woman, and you asked who had taken her firewood. Neither of
        us had. I have noted that.
      why: We were both so interested in being right.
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
        Maren's cupboard had a child's height marked in it, nineteen times. That is evidence. Maren has brought the cup.
      why: Somebody owned that cup, and may want it.
    second_cup_paint:
      about: the cup
      recalls: second_cup.paint
      asks: |
        Was it right to paint over the marks?
        What was in the cupboard?
        What were the pencil marks?
        What happened at the Dyke House?
        Do you agree with what I chose?
        Why are you upset with me?
        Why have you gone so quiet?
      says: Maren's cupboard had her child's height marked in it, and she painted it over. That was the only copy.
      why: Maren wished to sleep. I understand that. I would have taken a tracing.
    foundling_truth:
      recalls: foundling.truth
      asks: |
        Should I have read out the truth about the pie seller?
        Who is Tace's mother?
        What did the harbour notebook say about the foundling?
        What goes on page one?
        Do you agree with what I chose?
      says: >-
        My mother sold the memory of having me, for twelve shillings, and keeps the pie stall. That is above the usual
        rate, so it must have been a strong one. I would still choose to know.
      why: I have made many people hear things. It was my turn.
    foundling_lady:
      recalls: foundling.lady
      if: not tace knows foundling.lady.glass
      asks: |
        Was there really a lady who wept?
        Who is Tace's mother?
        What did the harbour notebook say about the foundling?
        What goes on page one?
        Do you agree with what I chose?
      says: There was a lady, and she wept. You read it yourself. It is on page one, and I look at it rather often.
      why: I was so afraid that it would be something else.
    foundling_lady_glass:
      recalls: foundling.lady.glass
      asks: |
        Why did you tear out page one?
        Can you forgive me for lying about your mother?
        What was in the glass that you found?
        Why are you upset with me?
        Why have you gone so quiet?
      says: >-
        I found my own birth on a stall, with the price on it. There was no weeping lady. My mother did love me, and you
        might have let me have the real one.
      why: You decided what I could bear, and did not ask me.
    foundling_truth_gentler:
      recalls: foundling.truth.gentler
      asks: |
        Why did you kneel down to the drowned child?
        What did you tell the little boy?
        Have you changed?
      says: >-
        I knelt down before I told that child. It is the same truth. I had not known that there were ways to carry it.
      why: You read me my page, and I noticed what I wished for.
    tace_confides:
      recalls: tace_confides
      asks: |
        What was the lie that you told?
        What did you say to your dying prioress?
        Do you regret your one lie?
      needs: tace trust >= 15
      deflects: I have told that to one person, and I do not propose to make it two.
      says: >-
        I lied once. Mother Prioress was dying, and asked if the other sisters were there, and I said that they were
        just outside. It is the best thing that I ever did.
      why: She was frightened, and it was only for an hour.
    roll_call_won:
      about: tace
      recalls: roll_call.won
      asks: |
        How many did you wake?
        What was the handbell for?
        How did it feel to ring the warning?
        What did Tace do with the handbell?
        Who did Tace wake?
        Where did those households go?
      says: I woke forty-one households, and they walked up the hill. The watch was kept. I may write that now.
      why: My order owed this city a knock on the door.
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
        Quill held the lamp that wrecked the Kittiwake, and then swam out and saved a baby. You gave him both halves.
        That was correct.
      why: Half of it would have been a lie, whichever half.
    kittiwake_goat:
      recalls: kittiwake.goat
      asks: |
        Was it really a goat?
        What was in the night that Quill sold?
        What did I see in the glass in Sele's window?
        Do you agree with what I chose?
        Why are you upset with me?
        Why have you gone so quiet?
      says: You told Quill that it was a goat. There was no goat. I could tell from your neck.
      why: It goes red when you are being kind.
    midwife_returned:
      about: midwife
      recalls: midwife.returned
      asks: |
        Was it right to give the midwife back?
        What happened with the midwife?
        Who delivered the baby at the pithead?
        Do you agree with what I chose?
      says: Nine gave the midwife back her skill, and was gentle afterwards without her. I regard that as a proof.
      why: If the gentleness stayed when the midwife left, then it was somebody else's.
    midwife_kept:
      about: midwife
      recalls: midwife.kept
      asks: |
        Was it right to keep the midwife?
        What happened with the midwife?
        Who delivered the baby at the pithead?
        Do you agree with what I chose?
        Why are you upset with me?
        Why have you gone so quiet?
      says: Nine delivered the baby, and kept the midwife's skill. The midwife was sitting just there.
      why: It was hers.

    # Choices and tasks that are still open
    on_tide_bell:
      if: tide_bell, not tide_bell.silenced, not tide_bell.kept
      asks: |
        Should we take the tide-bell down?
        What would you do about the harbour bell?
        Is it the town or the boats?
      says: >-
        I would take it down. There are two thousand people here, and forty there. I do not like the sum, but it is the
        sum.
      why: Every time it rings thirteen, somebody in the town may go hollow.
    on_pip:
      if: pip, not pip.freed, not pip.paid, not pip.left
      asks: |
        What should we do about Pip?
        Should we free the boy?
        Should we pay the fine?
      says: I would pay the fine, which is thirty gold, and get a receipt. I would not leave him.
      why: It is the only course that is both lawful and bearable.
    on_jory:
      if: tace knows boarding.won, not jory.tried, not jory.loosed, not jory.partners
      asks: |
        What should we do with the wreckers?
        Should Jory hang?
        Should we let them go?
      says: They should be tried. They have sunk fourteen ships, and there are families who still do not know where.
      why: A trial is where things get written down.
    on_hoard:
      if: tace knows eel.won, not hoard.returned, not hoard.sold
      asks: |
        What should we do with the weddings?
        Should we sell the hoard?
        Should we sign the contract?
      says: >-
        They must go back. Some of these people have married again, and it will be extremely awkward. They should have
        them anyway.
      why: They are not ours.
    on_ledger:
      if: tace knows ledger_found, not ledger_found.published, not ledger_found.burned, not ledger_found.pawned
      asks: |
        What should we do with the ledger?
        Should the town be told?
        Should we burn the book?
      says: It must be read out on the quay. It damns my order too, so please decide quickly.
      why: Aumery has had the blame for ninety years.
    on_abbot:
      if: tace knows abbot.won, not absolution.eased, not absolution.bound
      asks: |
        Should we let the Abbot forget?
        What should we do with the Abbot?
        Has the Abbot suffered enough?
      says: He must keep it, and ring. He is the only one who did it and still knows. If he forgets, then nobody did it.
      why: The warning is still owed, and he is the one who owes it.
    on_nine:
      if: glass_child, with tace, not glass_child.freed, not glass_child.bought, not glass_child.crated
      asks: |
        What should we do about Nine?
        Is Nine a person?
        Should we hand Nine over?
      says: Nine says that they are somebody, and I can find no error. One may not put somebody in a crate.
      why: I have tested the claim in the only way that I know, which is to ask.
    on_wheel:
      if: wheel, not wheel.mine, not wheel.marsh, not wheel.held
      asks: |
        Where should we send the water?
        Should we flood the mine or the marsh?
        Is there another way to turn the wheel?
      says: >-
        It is sixty livings or eleven homes. I have done the sum, and it does not come out. Whichever we choose, we must
        put our names to it.
      why: The council did not sign. That is the only part that I am sure we can do better.
    on_regent:
      if: audience, not audience.woken, not audience.soothed
      asks: |
        What should we tell the Regent?
        Should the Regent know that she is dead?
        Should we lie to her?
      says: She has asked us directly. We must tell her that she drowned.
      why: It is her own death. Nobody has a better right to it.
    anselm_riddle:
      if: ringer, not ledger_found
      asks: |
        What is the answer to Anselm's riddle?
        Why did nobody hear the abbey bell?
        Can you give me a hint?
      says: >-
        I do not know. I was taught that the bell rang, and I am noticing that I was never taught anything else about
        it. Please go on asking.
    motley_riddle:
      if: founder, not founder.won, not founder.lost
      asks: |
        What is the answer to Motley's riddle?
        Why did the founder drop the bell?
        Can you give me a hint?
      says: I do not know. I would establish first whether the child was hurt, and then what else was happening.
    lights:
      about: marsh lights
      if: quill_joins
      asks: |
        What are the lights in the marsh?
        How did the lights know my name?
        What attacked us on the causeway?
        What were those glowing things?
        What is a wisp?
      says: They are marsh wisps. They call people by childhood names, to drown them. It is a form of lying.
    ghosts:
      about: the dead
      if: tace knows descent.won
      asks: |
        Who are the people of Aumery?
        Are these people ghosts?
        Why is it always evening here?
        Why is everyone see-through?
        Do they know that they drowned?
      says: They are the eleven thousand who drowned. They believe that it is still the evening before the fair.
    handbell:
      about: handbell
      if: tace_trusts, not roll_call.won
      asks: |
        What is the handbell for?
        Whom do you mean to wake?
        What do you need from me?
      says: >-
        My order owed this city a knock on the door. I mean to wake the Street of Lit Windows, and I cannot ring and
        duck at the same time.
      why: I cannot do eleven thousand. I could do one street.

    # Follow-up questions about scenes
    whole_order:
      asks: |
        What do you mean, you are all of Saint Orrin's?
        How can one person be an order?
        Are there other nuns?
        Are you the last of your order?
        Where are the other nuns?
        How many of you are left?
      says: >-
        I am the only member left. I am therefore prioress, cellarer and novice. Meetings are brief, and not always
        unanimous.
    the_sum:
      if: tide_bell
      asks: |
        What is the sum?
        Why do two thousand outweigh forty?
        Do you really decide by numbers?
        Why would you take the bell down?
        How many people are at risk?
        What were your numbers?
      says: >-
        There are two thousand people within earshot of the tide-bell, and forty in the boats. That is the sum. I do not
        like it, but I have never found a kinder way to decide that did not kill more people.
    adequate:
      if: tace_first
      asks: |
        Why am I only adequate?
        What does adequate mean?
        How do I get a better word?
      says: >-
        "Adequate" means equal to what has so far been required. It is my third highest word. The others are "sound" and
        "correct".
    pears:
      if: tace_first
      asks: |
        What did pears taste like?
        What happened on your ninth birthday?
        Can't you eat another pear?
      says: >-
        My notes say that pears were "like a wet apple that has forgiven you". I have eaten one since, and it would not
        stay. The birthday had a cake, with nine candles. I checked.
    receipt:
      if: tace knows pip.paid
      asks: |
        Why do you love receipts?
        May I see the receipt?
      says: >-
        A receipt is a thing that two people agree has happened. There are so few of those here. I am keeping it flat.
    pip_song:
      if: tace knows pip.left
      asks: |
        What was Pip singing?
        What were the verses?
      says: It was his mother's song, about a boat coming in. I have two verses. He knew a third.
    fourteen:
      if: tace knows boarding.won
      asks: |
        Which ships did the wreckers sink?
        How do you know that it was fourteen?
        Why does it matter where they sank?
      says: >-
        Fourteen ships are marked overdue in Corrin's notebooks, all on foggy nights. Their families do not know where
        to throw flowers. They throw them everywhere, which is expensive.
    married_again:
      if: tace knows eel.won
      asks: |
        What about people who have married again?
        Why would returning the weddings be awkward?
        Who hit you?
      says: |
        Some people lost a wedding, and so had another, with somebody else. They will now have two.
        [tace knows hoard.returned] I explained this on a number of doorsteps, and was hit on three of them.
    clause_nine:
      about: clause nine
      if: tace knows hoard.sold
      asks: |
        What is clause nine?
        What was in the small print?
        What does first refusal mean?
      says: >-
        Clause nine gives the Company first refusal on any bell that we may come across. There is only one bell that
        they can mean.
    drawn_gate:
      if: gate
      asks: |
        Why have you drawn the gate every day?
        Does the gate look as you expected?
        How does it feel to be at the abbey?
      says: >-
        Novices draw the gate, so as to know it when we go home. I have drawn it six thousand times. It is shorter than
        I was led to believe, and nobody mentioned mussels.
    say_we:
      if: gate
      asks: |
        Why do you say "we" about the monks?
        Were you there on the night of the flood?
      says: I was not there. I am twenty-two. But it is my order, and one cannot say "we" for the good parts only.
    motto:
      if: chapter watch
      asks: |
        What is written over the gate?
        Which word have the mussels covered?
      says: |
        It says WE WAKE THAT YOU MAY SLEEP. The mussels have filled in SLEEP.
        [tace knows ledger_found] I now think that they have edited it fairly.
    faith_now:
      if: tace knows ledger_found
      asks: |
        Do you still believe in your order?
        Will you stay a nun?
        Are you all right, after the ledger?
        What will you do now that you know the truth about the abbey?
        How are you taking the news about your order?
        Has this shaken your faith?
      says: >-
        I shall stay a sister. The Rule was right, and they did not keep it. That is an argument for keeping it. I am
        not all right, but thank you for enquiring.
    begged:
      if: tace knows ledger_found
      asks: |
        Who heard the town beg to forget?
        Why did the forgetting begin?
        Why does nobody remember paying?
      says: >-
        The town stood on the dyke next morning and begged to forget, and something under the water obliged. That is why
        nobody confessed. They were not lying. I find that worse.
    abbot_tongue:
      if: tace knows abbot.won
      asks: |
        What was the Abbot holding?
        What came out of the Abbot's mouth?
        What did the Abbot write on the floor?
      says: >-
        He was holding the bell's iron tongue, and what came out of his mouth was the warning. He wrote MY SISTER LIVED
        IN THE TOWN, and that the sea would not take it from him. His spelling was perfect.
    absolution_eased_weight:
      recalls: absolution.eased.weight
      asks: |
        Why did the black glass scream?
        Why did the Regent's guards attack?
        What woke the guards?
      says: The Abbot's night screamed in our pack, and the Regent's guards recognised it.
      why: Guilt is not destroyed by being removed. It is only somewhere else.
    glass_child_crated_pieces:
      recalls: glass_child.crated.pieces
      asks: |
        Whose is the blue hand on the stall?
        What did the Company do to Nine?
        Did the child get a garden?
      says: >-
        It is Nine's hand, with the child in it. She has been told that there will be a garden. That is a lie, and we
        are the ones who let it be told.
      why: The Company throws away what it cannot sell.
    hoard_returned_thanks:
      recalls: hoard.returned.thanks
      asks: |
        Who are the old couples at the sluice?
        Why have they brought ropes?
        How can the townsfolk help?
      says: >-
        They are the couples whose weddings we returned. They have brought ropes and sandwiches, in case we need
        something pulled.
      why: Nobody asked them. I have checked.
    wheel_held_hands:
      recalls: wheel.held.hands
      asks: |
        Who are the two old men by the Bell?
        Why are Abel and Noll here?
      says: >-
        They are Abel Finch and Noll Garrity, who died at the sluice. They have come in case there is another rope. I
        was able to confirm the spellings.
      why: They had not finished helping.
    ledger_found_pawned_owned:
      recalls: ledger_found.pawned.owned
      asks: |
        Who owns the town now?
        Why did the town sell its harbour?
        What was in Sele's letter?
      says: >-
        Lanternhythe has sold its harbour to the Company for one shilling, with nobody against. Factor Sele enclosed
        your commission. I have written down the amount.
      why: Each family thought that it was the only one.
    jory_tried_crew:
      recalls: jory.tried.crew
      asks: |
        Why was Jory in Aumery?
        How did Jory come back from the dead?
        What did Jory's ghost want?
      says: >-
        Jory was buried below the tideline, and so came here, and attacked us. She said that there were no hard
        feelings. That was inaccurate.
      why: The sea takes the hanged too. It was not in the sentence.
    jory_loosed_rope:
      recalls: jory.loosed.rope
      asks: |
        Who sent the crate down?
        Did Jory pay her debt?
        Has Jory gone straight?
      says: >-
        Jory sent the crate, from a boat with an honest light. She has paid us. She has still not paid fourteen
        families.
      why: You let her go, and she dislikes owing.
    audience_woken_won:
      recalls: audience.woken.won
      asks: |
        Why did the Regent give us her circlet?
        What did the Regent ask of us?
        What did she mean by tomorrow?
      says: >-
        The Regent was angry, and then she gave us her circlet, and asked that it be tomorrow. I have entered it as a
        request from a head of state.
      why: She would rather be dead on a new day than nearly alive on that one.
    crab:
      if: audience, not audience.woken
      asks: |
        Why is there a crab in the Regent's collarbone?
        Does she know about the crab?
        Why are her feet wet?
      says: >-
        She has been drowned for ninety years, and a crab has moved in. She has not noticed it. I have been trying very
        hard to look at her earrings.
    sentinels:
      about: sentinels
      if: descent
      asks: |
        What are the sentinels?
        Why do they guard a fallen gate?
        What does "they go for the left" mean?
      says: >-
        They are Aumery's gate guards, made of glass. Nobody has told them that the gate fell down. They attack on the
        left, as you noted last year.
    pie_stall:
      if: tace knows foundling.truth
      asks: |
        Will you tell your mother who you are?
        Will you still buy her pies?
        Why does twelve shillings matter?
      says: >-
        I shall go on buying pies. The Company pays by strength of feeling, and twelve shillings is a great deal, so she
        loved me. She is owed that fact. I am working out how to deliver it.
    crossed_out_list:
      if: tace knows kittiwake_owned
      asks: |
        Why did you cross out your list?
        Have you forgiven Quill?
      says: >-
        It is not for me to forgive. But he told that woman the worst true thing that he had, and a list of small lies
        seemed beside the point.
    on_bell:
      if: last_choice
      asks: |
        Should we break the Bell or mend it?
        Who would not survive it?
        What happens if we break it?
      says: >-
        Break it. Everything goes home at once, to everyone, and some will not survive what they get. I cannot tell you
        which. It is still theirs.
      why: It was never ours to keep from them.

    # Personal questions, and single facts of scenes
    tenure:
      asks: |
        How long have you been here?
        How many years have you done this work?
        How long have you lived here?
        When did you start?
      says: I have been in the order for twenty-two years, which is all of them.
    calling:
      asks: |
        How did you come to do this?
        Why did you choose this work?
        How did you get your job?
        What made you become what you are?
        How did you become a nun?
        Why did you join the order?
        Did you choose to be a sister?
      says: >-
        I became a nun by being left at the order's door as a baby. The sisters raised me, and at sixteen they asked
        whether I would take vows. I checked the alternatives, and said yes.
    work:
      asks: |
        Do you like your job?
        What is your work like?
        Is it hard work?
        What do you do all day?
      says: >-
        I ring the offices, keep the watch and write up the day. It is meant for thirty people, so I am seldom bored.
    happy:
      asks: |
        Are you happy?
        Are you content with your life?
        Do you like it here?
        Is it a good life?
      says: I am happier than I was. I have people to talk to now who answer.
    lonely:
      asks: |
        Are you lonely?
        Do you have any friends?
        Who is your best friend?
        Does anyone keep you company?
      says: I was lonely in the order's house. I had not known that it was that. I had put it down as a draught.
    looks:
      asks: |
        What are you wearing?
        What do you look like?
        Why do you dress like that?
        Tell me about your clothes.
      says: It is the habit of Saint Orrin's. It was cut for a larger sister, and the ink is my own.
    mission:
      if: thirteen.won
      asks: |
        Why are we doing this?
        What is our quest?
        Remind me what we are trying to do.
        What is the point of this journey?
        Where are we going in the end?
        Why must we reach the Bell?
      says: >-
        We are going to the Great Bell, in drowned Aumery, to stop it ringing thirteen. Also, you promised to go back
        down. The two may be one item.
      why: It has taken three crews this month, and it is getting worse.
    chances:
      if: thirteen.won
      asks: |
        Will we survive?
        Do you think we will succeed?
        Can we win?
        How will this end?
        What is going to happen to us?
        Will everything be all right?
      says: I do not know. It has not happened yet, so I have nothing written down.
    boats_fate:
      if: tide_bell, not tide_bell.silenced.boats, not tide_bell.kept.hollowed
      asks: |
        Will the boats make it back?
        How many boats will be lost?
        Are the crews going to survive?
        Will the bell take anyone else?
      says: I do not know yet. I have ruled a column for the boats and a column for the town.
    candle_wax:
      recalls: tide_bell.kept
      asks: |
        What is the candle wax for?
        Why hand out wax?
        Will the wax protect the town?
      says: >-
        The wax is to stop people's ears against the thirteenth stroke. There are four thousand ears, and there is not
        enough.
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
      says: Factor Sele told us to ask for a man called Quill, on the causeway, because he can lead us to the wreckers.
    sele_wants:
      about: sele
      recalls: appraisal
      asks: |
        What does Sele want from us?
        Why is the Factor interested in the Bell?
        What did she ask us to do?
        What did she mean by anything noble?
      says: >-
        Factor Sele asked us to consult her before doing anything noble with the Bell. She wishes the Company to decide
        who forgets what.
    deaf_monk:
      about: the ringer
      if: tace knows ringer.won or tace knows ringer.lost
      asks: |
        Why didn't the monk notice that the bell was silent?
        Why was he chosen for the watch?
        Couldn't he hear it?
        Did the ringer know?
      says: The ringer was deaf, and could not tell that the bell was silent. He was chosen for that.
    bribe:
      about: Abbot
      recalls: ledger_found
      asks: |
        Why did the Abbot silence the bell?
        Why would he take out the tongue?
        Who bribed the Abbot?
        What was he paid for?
      says: >-
        Lanternhythe's council paid the Abbot for his silence, so that nobody from Aumery would come to turn the sluice
        back.
      why: There was too much sea for both the town and the city.
    death_toll:
      about: aumery
      recalls: ledger_found
      asks: |
        How many people drowned?
        How many died in the flood?
        Did anyone in the city survive?
      says: Eleven thousand people drowned. If I read out one name a minute, it would take more than a week.
    holt_entry:
      about: maren
      recalls: ledger_found
      asks: |
        Was Maren's family in the ledger?
        What did the Holts pay?
        Why is Maren upset by the book?
      says: Maren's grandmother is in the ledger, for two shillings. Maren has been very quiet, even for Maren.
    founder_reason:
      about: the founder
      if: tace knows founder.won or tace knows founder.lost
      asks: |
        Why did the founder drop the bell on his daughter?
        How did the little girl survive?
        Why was she grateful?
        What became of her father?
      says: >-
        The founder dropped the bell over his daughter so that it would hold air for her under the flood. Somebody had
        to cut the ropes, so he drowned.
    other_half:
      about: our glass
      if: not own_echo
      asks: |
        What is on the missing half of the glass?
        How does the message end?
        Who did we make the promise to?
        What did we do last year at the Bell?
      says: >-
        I do not know what is on the other half of your glass, or whom you promised. I have left a gap of four lines.
    tam_tea:
      about: tam
      recalls: linnet.told
      asks: |
        Why did Tam pour out the second mug?
        Why did he tip the tea on the stones?
        What did he say when he remembered?
      says: Tam poured out Linnet's tea because he now knows that she is dead. He said, "And I've been sat here."
    hollow_child:
      recalls: thirteen.won
      asks: |
        Is the child all right?
        What happened to the little one on the quay?
        Did anyone get hurt?
      says: The child is unhurt, and with her mother. The crew are alive and hollow, and their wives have been sent for.
    why_come:
      recalls: thirteen.won
      asks: |
        Why do you think that we know the way?
        Why did you decide so quickly?
        Why do you need us?
      says: >-
        Corrin's notebook says that you have been to the Great Bell. So you know the way, and have merely forgotten it.
        That is more than anyone else has.
    why_abbey:
      about: abbey
      if: tace knows appraisal
      asks: |
        Why do we have to go to the abbey?
        Why not go straight to Aumery?
        What is stopping us from reaching the Bell?
      says: The only way to Aumery is through the abbey, and the abbey was locked after the flood. Hence the key.
    pip_fine:
      about: Pip
      if: pip
      asks: |
        How much was Pip's fine?
        What would it cost to free the boy legally?
        What was the price of his release?
      says: The fine was thirty gold, for one piece of glass. I have looked for the proportion, and there is none.
    pip_glass:
      about: Pip
      if: tace knows pip.paid or tace knows pip.freed or tace knows pip.left
      asks: |
        What was in the glass that Pip stole?
        What happened to his mother's song?
        Did he get to keep it?
        Why did he steal it?
        Where is Pip's mother?
      says: >-
        The glass held Pip's mother singing, which is why he took it. It is Company property, and he did not get it
        back.
    docking:
      recalls: pip.freed
      asks: |
        What happens to Pip's street?
        Who pays for the broken lock?
        Will the Company punish anyone?
      says: >-
        The Company will dock all thirty households in Pip's street, because the collar was found empty. None of them
        was consulted.
    robbed:
      about: wreckers
      if: tace knows boarding.won
      asks: |
        Did the wreckers rob us?
        What did they steal from us last year?
        Why did Jory recognise us?
        What happened to our boots?
      says: >-
        The wreckers robbed you on your way home last year. They took the abbey key, and you were crying so hard that
        you added your boots.
    sobbing_key:
      about: abbey key, Jory
      if: tace knows boarding.won
      asks: |
        Why did Jory throw the key away?
        Why was the key sobbing?
        What did she do with the key?
      says: Jory threw the key to Mother Eel because it would not stop sobbing. I have no entry for keys doing that.
    cook:
      about: the cook
      recalls: jory.tried
      asks: |
        What happened to the cook?
        Did they hang the whole crew?
        Was anyone spared?
        Who was hanged?
      says: Jory was hanged, and the cook was let off. The court found that dumplings are not wrecking.
    jory_debt:
      about: Jory
      recalls: jory.loosed
      asks: |
        What did Jory say as she left?
        What did she mean by a debt?
        Does she owe us now?
      says: Jory said, "That's a debt." She appeared to be disgusted by it.
    jory_where:
      about: Jory
      if: jory.loosed, not jory.loosed.rope
      asks: |
        Where will Jory go?
        Where are the wreckers hiding now?
        Will they go back to wrecking?
      says: I do not know where Jory has gone. She did not leave a forwarding address.
    maul_dropped:
      about: maren
      recalls: boarding.won
      if: not tace knows own_echo.confessed, not tace knows own_echo.hidden.found_out
      asks: |
        Why did Maren drop her maul?
        What came over Maren at the hulk?
        Does Maren know the girl?
      says: Maren dropped her maul when Jory mentioned the girl. She does not know why. I believe that her hand does.
    why_eel:
      about: Mother Eel
      if: tace knows boarding.won
      asks: |
        Why do we have to fight an eel?
        What has the eel got to do with anything?
        Why go after that monster?
        Why did we kill her?
      says: Mother Eel swallowed the abbey key, because Jory threw it to her. There is no procedure for asking an eel.
      why: It would not stop sobbing, so Jory threw it in.
    why_vow:
      about: Mother Eel
      recalls: lure
      asks: |
        Why does it take a vow?
        How does a promise raise the eel?
        What did Withy say about the eel?
        What was the point of swearing at the pool?
      says: Granny Withy told us that Mother Eel likes weddings, and therefore rises to a vow. It must be sincere.
    the_vow:
      recalls: eel.won
      asks: |
        What vow did we make?
        What did I swear at the pool?
      says: You vowed, "We will go back down." The eel found it sincere, and so I have entered it as verified.
    clerk:
      if: not averted eel
      about: Company clerk
      recalls: eel.won
      asks: |
        Who is the man in the punt?
        What does the clerk want?
        What is the contract he is holding?
        How much is he offering?
      says: >-
        He is a Company clerk, with a contract to buy the wedding days for ninety gold. The ink was dry before the eel
        was dead.
    fist_fights:
      recalls: hoard.returned
      asks: |
        Why were there fights?
        Who hit you?
        Was anybody angry to get their wedding back?
        Who eloped?
      says: >-
        There were two fist fights, where people had married again, and I was hit while explaining. One couple in their
        eighties eloped, and proved to be married already.
    money:
      if: >-
        tace knows hoard.sold or tace knows jory.partners or tace knows ledger_found.pawned or tace knows
        glass_child.crated
      asks: |
        Where did our money come from?
        How did we get so rich?
        What have we sold so far?
        How did we earn this gold?
      says: |
        I have the amounts.
        [tace knows jory.partners] Sixty gold from the wreckers, for their lamp.
        [tace knows hoard.sold] Ninety from the Company, for the weddings.
        [tace knows ledger_found.pawned] Eighty from Factor Sele, for the ledger.
        [tace knows glass_child.crated] Seventy for Nine.
    silenced_twice:
      recalls: ledger_found.burned
      asks: |
        What do you mean, the second time?
        When was the abbey first silenced?
      says: The first time, the Abbot silenced the bell for money. The second time, you burned the only record of it.
    sele_plan:
      about: sele, ledger
      recalls: ledger_found.pawned
      asks: |
        What will Sele use it for?
        Will she publish it?
        How can she blackmail the town?
      says: >-
        Factor Sele will not publish the ledger. She will let each family know that she has it, and then she will own
        them.
    anselm_arms:
      about: anselm
      recalls: ledger_found
      asks: |
        How did Anselm keep the book dry?
        Why was he holding it over his head?
        Why did he never tell anyone?
      says: >-
        Brother Anselm was under obedience never to tell. He held the ledger above his head for ninety years, in case
        anybody should ask.
    seal:
      about: the seal
      if: tace knows ledger_found.published or tace knows ledger_found.pawned
      asks: |
        How did the book get to town?
        Can a seal carry the post?
      says: Brother Anselm sent the ledger by seal, in an oilskin bag. I asked for a receipt, and was given a fish.
    black_glass:
      about: black glass
      recalls: abbot.won
      asks: |
        What is the black lump behind his ear?
        What is the black glass?
        Why can't the Abbot forget?
      says: >-
        The black glass is the Abbot's memory of the flood. He has asked the sea to take it, and the sea has declined.
    pin:
      about: sluice pin
      if: tace knows ledger_found
      asks: |
        What is the sluice pin for?
        Why do we need the pin?
        Why do we have to face the Abbot?
      says: >-
        The pin works the Great Sluice, which drains the Sea Stair, which leads to Aumery. The Abbot hung it round his
        neck.
    why_drain:
      about: sluice
      if: tace knows ledger_found
      asks: |
        Why must we drain the Sea Stair?
        Why do we have to flood anything?
        Why turn the wheel at all?
      says: >-
        The Sea Stair must be drained before one can walk down it to Aumery. The wheel does not abolish the water. It
        only sends it elsewhere.
    wheel_fate:
      if: brannock, not wheel
      asks: |
        Which way will the water go?
        Who will get flooded?
        What will we decide at the sluice?
      says: I do not know. You have not decided yet, and I do not record things in advance.
    hounds:
      about: brine hounds
      if: tace knows glass_child.freed or tace knows glass_child.bought or tace knows glass_child.crated
      asks: |
        What were those dogs?
        Why were the hounds chasing Nine?
        Who was the man with the dogs?
        Why does the Company want Nine?
      says: >-
        They were the Company's brine hounds. The Company regards Nine as four hundredweight of top-grade echo, and its
        property.
    nine_wages:
      about: nine
      if: tace knows glass_child.freed or tace knows glass_child.bought or tace knows glass_child.crated
      asks: |
        Who pays if Nine walks out?
        Why would the miners be docked?
        Why did it cost money to free Nine?
      says: >-
        If Nine leaves unpaid for, the Company deducts the loss from the miners' wages. It put the loss at eighty gold.
    golden_wedding:
      if: not averted lost_shift
      about: lost shift
      recalls: lost_shift.won
      asks: |
        Why were the miners asking about cake?
        What were they doing behind the roof fall?
        What was that salt creature?
      says: >-
        The hewers were reliving a stranger's golden wedding, which had cake. What we fought was the mine's sweepings,
        in the shape of a foreman.
    withy_stayed:
      about: withy
      recalls: wheel.marsh
      asks: |
        Why wouldn't Withy leave?
        Did Granny Withy drown?
        Did the eel-catchers get out?
      says: >-
        Everyone left but Granny Withy. She sent word that she had been moved by one flood already. I have entered her
        as drowned.
    evening:
      about: aumery
      if: tace knows descent.won
      asks: |
        How long has it been evening here?
        How can we breathe under the sea?
        What keeps the water out?
        Why is the city dry?
      says: >-
        The Great Bell holds back the sea with one continuous note. Under it, it has been the same evening for ninety
        years.
    angler:
      recalls: windows.won
      asks: |
        What was the creature with the teeth?
        Why did I see my old kitchen?
        Were the windows a trap?
      says: >-
        It was a very large angler fish. It shows each person their own home, as bait. You had your hand on the latch.
    ansa_why:
      about: Ansa
      if: tace knows own_echo.confessed
      asks: |
        Why is Ansa in the Bell?
        Why did she take our place?
        Who drew the short straw?
        What did we promise her?
        Why did someone have to stay?
      says: >-
        The Bell is cracked, and must be damped by a body. You drew the short straw and could not do it, so Ansa took
        your place. You promised to come back for her.
    made_to_forget:
      about: maren, Ansa
      if: tace knows own_echo.confessed
      asks: |
        Why couldn't Maren remember her daughter?
        Who took the memory of Ansa?
        Why did we forget the year?
        What did we ask the Bell to do?
      says: >-
        You asked the Bell to take Ansa out of Maren, so that she would not fret. Then you asked it to do the same for
        you.
    regent_attack:
      about: Regent
      recalls: audience.woken.won
      asks: |
        Why was she so angry?
        Why did we have to fight the court?
      says: >-
        We told the Regent that her city had drowned. She wished to be angry, and we were the only people available. She
        did give notice.
    warden:
      about: Warden
      if: warden, tace knows own_echo.confessed or tace knows own_echo.hidden.found_out, not last_choice
      asks: |
        What is the Warden?
        Why is Ansa covered in bronze?
        Why is she attacking us?
        How do we free her?
      says: >-
        The Warden is Ansa, with a year of bronze grown over her. The Bell thinks that we have come to make people sad.
        We must knock it off her.
    ansa_out:
      about: Ansa
      recalls: last_choice
      if: tace knows own_echo.confessed or tace knows own_echo.hidden.found_out
      asks: |
        Is Ansa all right?
        Did we save her?
        Did we keep our promise?
        How is the girl?
      says: >-
        Ansa is out of the Bell, thin and alive, and has asked for a sandwich. You have kept your promise. I am writing
        it large.
    wheel_mine_washed:
      recalls: wheel.mine.washed
      asks: |
        What is the glass falling like snow?
        Why did the echoes attack us?
      says: That is the glass that we washed out of the mine. Some of it has got up, and knows who opened the sluice.
    glass_child_bought_lamps:
      recalls: glass_child.bought.lamps
      asks: |
        Who left the lamps on the Stair?
        Who is B Shift?
        Who sent the parcel?
      says: The miners of B Shift left the lamps, because we saved their wages. There are exactly a hundred.
    glass_child_freed_choir:
      about: nine
      recalls: glass_child.freed.choir
      asks: |
        Why did the ghosts come out to see Nine?
        Why did that woman give us a gift?
      says: >-
        The dead had never met an echo that became something else. The gift was for looking after Nine, whom they count
        as theirs.
    own_day:
      about: nine
      recalls: own_day
      asks: |
        Why did we spend a day at the fair?
        What is the clear spot in Nine?
        Was the day wasted?
      says: >-
        We wasted a day, so that Nine should have one memory of their own. It shows as a clear spot. I have entered it
        as "nothing", and underlined it.
    breach_won:
      about: maren
      recalls: breach.won
      asks: |
        What did Maren do at the Stair?
        Is the way out safe?
      says: Maren shored up the Sea Stair with a door, and did not look round once. It will hold.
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
        Maren left because we kept making other people pay.
        [tace knows jory.partners, maren knows jory.partners] She did not forgive the wreckers' money.
        [tace knows jory.partners.ship, maren knows jory.partners.ship] Then there was the Good Intent.
        [tace knows ledger_found.pawned, maren knows ledger_found.pawned] We sold her neighbours to Factor Sele.
        [tace knows own_echo.hidden.found_out, maren knows own_echo.hidden.found_out] And you hid her daughter from her.
        I miss her very much.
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
        Quill left because he found us merciless.
        [tace knows pip.left, quill knows pip.left] We left Pip to the tide.
        [tace knows jory.tried, quill knows jory.tried] We had Jory hanged.
        [tace knows glass_child.crated, quill knows glass_child.crated] We let Nine be crated.
        I have nothing to put on my list, and I find that I miss it.
    nine_left:
      about: nine
      if: glass_child.freed or glass_child.bought, not joined nine
      asks: |
        Why did Nine leave?
        Where has Nine gone?
        Do you miss Nine?
      says: Nine left because of how we have treated people. It was unanimous, all nine. I miss them.
    hero_bad:
      asks: |
        Am I a bad person?
        Do you think I am wicked?
        Have I become a monster?
        Are we the villains?
      says: I have no entry for what you are, only for what you have done. You may read it, if you are feeling strong.
    company_opinion:
      kind: opinion
      about: Salt Company
      says: I think that the Salt Company is wicked, in a perfectly legal manner.
      why: It sells people what is already theirs.
    wreckers_opinion:
      kind: opinion
      about: wreckers
      says: I think that the wreckers are murderers, and that they owe fourteen families an answer.
      why: They tell a lie with a lamp, and people drown of believing it.
    why_blunt:
      asks: |
        Why are you so blunt?
        Why do you always tell the truth?
        Can't you be more tactful?
        Why so literal?
      says: >-
        I say what is so because, on this coast, it may be the only copy. I am told that there is a gentler way, but
        nobody has written it down.
    childhood:
      asks: |
        What was your childhood like?
        What were you like as a child?
        What is your earliest memory?
        What is your happiest memory?
      says: >-
        I was the only child among eleven old women, and I thought that I was simply a short nun. My best day was my
        ninth birthday. I have read it often.
    maren_loss:
      about: maren
      if: not tace knows own_echo.confessed, not tace knows own_echo.hidden.found_out
      asks: |
        Who has Maren lost?
        What is wrong with Maren?
        Why does Maren buy so much bread?
      says: |
        [not tace knows second_cup.keep, not tace knows second_cup.paint] I do not know whom Maren has lost. Nor does she. It was a year ago, and she still buys their bread.
        [tace knows second_cup.keep or tace knows second_cup.paint] Maren has lost a child. We have the marks in her cupboard, nineteen of them, and no name.
    ledger_opinion:
      about: lanternhythe
      if: tace knows ledger_found
      asks: |
        Was the town right to save itself?
        Would you have turned the sluice on Aumery?
        Do you blame Lanternhythe?
        Should the living pay for it?
      says: >-
        I think that the town did murder, and was very frightened. The living are not guilty of it. They are, however,
        owed the fact.
    regent_opinion:
      kind: opinion
      about: Regent
      if: audience
      says: I respect the Regent. She has gone on asking the right question for ninety years.
      why: Nobody else here has even noticed their feet.
    pip_opinion:
      kind: opinion
      about: Pip
      if: pip
      says: I think that Pip took what was his, and that the law is in error.
      why: It was his own mother singing.
    ansa_opinion:
      kind: opinion
      about: Ansa
      if: tace knows own_echo.confessed
      says: Ansa is the bravest person of whom I have a record.
      why: It was not her straw, and she went in.
    wil_opinion:
      kind: opinion
      about: Wil
      if: tace knows bride.won
      says: Wil has reached the same conclusion eleven times independently. I regard it as proved.
      why: That is more checking than most marriages get.
