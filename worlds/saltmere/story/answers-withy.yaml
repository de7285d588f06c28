answers:
  withy:
    # Herself
    identity:
      kind: identity
      asks: |
        What is your job?
        What do you do for a living?
        What is your trade?
        What is your name?
        What is your role here?
        Are you in charge here?
        Why do they call you Granny?
      says: >-
        Withy. I'm who they ask, out here, when they've forgotten who they are. You've not come to ask that, so get on.
      why: Because I remember, and they don't.
    past:
      kind: past
      asks: |
        What was your life like before?
        What is your background?
        What did you use to do?
      says: I was born in Aumery, and I left. Ninety years of eels since. That's all you're having.
      why: Because I remember it, that's why.
    mood:
      kind: mood
      asks: |
        How are you coping?
        Are you all right?
        How do you feel?
      says: Tired. I've been tired since before your mother was thought of.
      why: You try carrying every day you ever had.
    goal:
      kind: goal
      asks: |
        What do you want from life?
        What do you wish for?
        What is your greatest hope?
        What are you after?
      says: To put it all down. Not to lose it, mind. To hand it to somebody.
      why: It's heavy, and I'm ninety-seven.
    advice:
      kind: advice
      says: |
        [not boarding.won] You want the abbey key, and the wreckers had it off you. Go and ask Jory, and take something heavy.
        [boarding.won, not eel.won] Sleep here. Then stand by the Eel Pool and make a vow, and mean it. You look like bait.
        [eel.won] Go back down, and finish what you started. This time ask questions on the way.
      why: You didn't listen last year. I'm curious to see if you can.
    news:
      kind: news
      says: Nothing's new. It's only that the rest of you keep being surprised. The beans are doing well.
    never_forgets:
      asks: |
        Why do you never forget?
        Why doesn't the Bell take from you?
        What is your secret?
        Are you a witch?
        Does the sea take your memories?
        Have you ever forgotten anything?
        How come you remember everything?
      says: The Bell doesn't take from me. Never mind why. What you should have asked is whether I'd like it to.
      why: I said never mind.
    remembering:
      asks: |
        What is it like to remember everything?
        Do you wish that you could forget?
        What is your earliest memory?
      says: >-
        Like a house where nobody's ever thrown anything out. Every kind word, and every toothache, all as fresh as
        paint.
    escape:
      asks: |
        How did you survive the flood?
        How did you leave Aumery?
        Were you there when the city drowned?
      needs: withy trust >= 15 or eel.won
      deflects: I left. It was wet. Next.
      says: >-
        I got out of Aumery because somebody loved me and was quick. That's more than I've told anyone in sixty years,
        so don't ask for the rest.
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
        I had a father. He was good with his hands. Now I've eleven huts of great fools who call me Granny, and not
        one's a relation.
    age:
      asks: |
        How old are you?
        What is your age?
        When were you born?
      says: Ninety-seven, and I can account for all of it.
    food:
      asks: |
        What do you eat?
        What is your favourite food?
        Are you hungry?
        Do you want a drink?
      says: Eel and beans. There's broth on. You had two helpings last year, so I know you like it.
    fear:
      asks: |
        Are you afraid?
        What are you most afraid of?
        Does anything scare you?
        Are you afraid of dying?
        What frightens you?
        What worries you?
        Are you scared?
      says: Of dying with all this in me, and nobody else having it. Not of the dying.
      why: Then it would all have happened to nobody.
    truth:
      asks: |
        Is it better to remember or to forget?
        Is a lie ever right?
        Should people always be told the truth?
        Is forgetting a mercy?
        Would you rather know or not know?
      says: Somebody has to mind. It needn't be everybody, and it needn't be all at once. But somebody.
      why: If nobody minds, it gets done again.
    come:
      asks: |
        Will you come with us?
        Can you join our party?
        Why do you stay here?
        Why not travel with us?
        Could you help us on the road?
      says: I've been moved once. I'm stopping here.
      why: I'm ninety-seven, and I've seen it.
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
        What did you tell us last time?
        What did we eat?
      says: >-
        You came through a year ago, and asked me the way. I told you not to go, and you had two helpings and went. What
        you did down there, I didn't see.
      why: You thought it would be simple. People do, who've never been.
    maren_loss:
      about: the girl
      asks: |
        Why won't you tell us her name?
        Is the girl still alive?
        Who has Maren lost?
        Did Maren have a child?
        Who was the girl who steered our boat?
        Who went with us last year?
        Who was the girl in our boat?
        Why keep it from Maren?
        What happened when you told her?
      says: |
        [not boarding.won] I know what Maren's lost, and who was in your boat. It's not for telling. Go and get your key.
        [boarding.won] I know who the girl was. I told Maren twice, and it slid off both times, and she screamed for a day. I'll not tell you either. You'll have to go and get it.
      why: Told is no good. It has to be fetched.
    no_ribbons:
      about: name ribbons
      asks: |
        Why does nobody here wear a ribbon?
        What will the village do without you?
      says: >-
        We don't wear ribbons here. When they forget who they are, they ask me, and I tell them more than they wanted.

    # People
    maren:
      about: maren
      says: Maren Holt keeps the dyke. I knew her grandmother.
    maren_opinion:
      kind: opinion
      about: maren
      says: Maren's lost more than she knows, and bears it better than most. Be good to her.
      why: Never mind why.
    tace:
      about: tace
      says: That's the last of Orrin's lot. She writes things down.
    tace_opinion:
      kind: opinion
      about: tace
      says: Tace thinks remembering's a virtue. She's young. She'll do, if the truth doesn't kill her.
      why: She's never had to keep anything she couldn't shut in a book.
    quill:
      about: quill
      says: Osric Quill. Born three huts along, and ran off to the wreckers.
    quill_opinion:
      kind: opinion
      about: quill
      says: Quill was a soft-hearted child, and he's spent thirty years trying to get over it.
      why: He used to put the eels back. I saw him.
    corrin:
      about: corrin
      asks: |
        Who is in charge of the town?
        Who is the harbourmistress?
      says: Corrin's the harbourmistress. Nineteen notebooks, and wrong in two places.
    sele:
      about: sele
      asks: |
        Who speaks for the Company?
        Who is the Factor?
      says: The Company's woman. She's made me four offers for the inside of my head.
    sele_opinion:
      kind: opinion
      about: sele
      says: Sele keeps everything and minds none of it. That's not remembering, it's storage.
      why: She's never let any of it touch her.
    jory:
      about: Jory, Captain Jory
      asks: |
        Who leads the wreckers?
        Who is the woman with the pigtail?
        Who is their captain?
      says: |
        Jory runs the wreckers, at the hulk.
        [jory.tried] Ran.
        [jory.loosed] Ran. She came by here at a limp, and didn't stop.
    jory_opinion:
      kind: opinion
      about: Jory
      says: Jory was a hungry child and nobody fed her. It's a reason. It's not an excuse.
      why: Plenty go hungry and don't drown people.
    tam:
      about: tam
      asks: Who is the old man on the beach?
      says: |
        Tam sits on the Shingle. His wife drowned six winters back.
        [not linnet.told] I remember that, so that's one of us.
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
      says: A child who wanted to hear his mother. They've a post for that, in town.
    regent:
      about: Regent, Isaude
      asks: |
        Who rules Aumery?
        What do you know about the Regent?
      says: Isaude. I saw her once, going by in a carriage. She had a cold.

    # Places and things
    eel:
      about: Mother Eel, eel_pool
      asks: |
        What lives in the Eel Pool?
        What does the eel eat?
        How do we lure Mother Eel?
        Why does the eel like weddings?
        What will bring the eel to the surface?
        What bait does she take?
        Why a vow?
      says: |
        [not eel.won] Mother Eel eats glass, and likes weddings. Stand by the pool and make a vow, and mean it, and she'll come up. Then it's your lookout.
        [averted eel, eel.won] Mother Eel ate weddings for sixty years, and you've sent her to sea. The pool's very quiet. I'd got used to the fiddles.
        [not averted eel, eel.won] Mother Eel ate weddings for sixty years, and you've killed her. The pool's very quiet. I'd got used to the fiddles.
      why: A vow's what a wedding tastes of.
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
        [not withy knows lure] You had it last year, and the wreckers had it off you.
        [withy knows lure, not eel.won] In the eel. Things generally are.
        [eel.won] You've got it. Don't lose it twice.
    bell:
      about: Great Bell, bell_chamber
      asks: |
        What does the Great Bell do?
        Where is the Great Bell?
        Why does the sea take memories?
        Why do people here forget things?
      says: >-
        It's in Aumery, and it takes what people can't bear, and a good deal that they could. It means no harm. That's
        all I'll say about it.
      why: I said that's all.
    thirteen:
      about: thirteen
      asks: |
        Why does the bell ring thirteen?
        What happens on the thirteenth stroke?
        How long has it been ringing thirteen?
      says: It stopped at twelve for eighty-nine years. Then you went down there. You can do sums.
      why: I didn't see what you did down there. I only know when it started.
    hollow:
      about: the hollow
      asks: |
        What does going hollow mean?
        Can the hollow be cured?
        What is wrong with those blank-faced fishermen?
        Why are their faces blank?
        What happens to people who lose everything?
      says: Folk with nothing left to mind. It's not what anybody wanted.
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
        I was seven, and it was dark. They tell you the abbey rang and the city wouldn't wake. People tell you all
        sorts.
    aumery:
      about: aumery
      asks: |
        What is the drowned city?
        How do we get to Aumery?
        What is under the sea?
      says: It had lamps all down the hill, and a fair every autumn. I could draw you every door. I don't care to.
    abbey:
      about: abbey, abbey_gate
      asks: |
        What is in the abbey?
        How do we get into the abbey?
        Why is the abbey sunk?
      says: Orrin's abbey is along the drowned road, past the Eel Pool. When you get there, ask more than the way.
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
      says: Other people's business, in lumps. There's none of mine in it.
    sallows:
      about: sallows, causeway
      asks: |
        What is out in the marsh?
        Is the marsh dangerous?
        What are the lights in the marsh?
      says: Mud, reeds and eels. The lights will call you by your baby name. They're not your mother.
    stilts:
      about: stilts
      asks: |
        Where does Granny Withy live?
        Who lives in the stilt huts?
        What is this village?
        Who lives in these huts?
      says: Eleven huts and a boat full of beans. You can sleep here. Don't tread on anything.
    company:
      about: Salt Company
      asks: |
        What does the Company want?
        Who owns the mine and the market?
        Can the Company be trusted?
        Who are the Salt Company?
        What is your view of the Company?
      says: They dig up grief and sell it to people who've not got enough. I've known dafter trades, but none dirtier.
    wreckers:
      about: wreckers
      asks: |
        What do the wreckers do?
        What is the false light for?
        Are the wreckers dangerous?
      says: |
        They hung a false light on the hulk, and I remember every ship.
        [not jory.tried, not jory.loosed] It's there yet.
    lanternhythe:
      about: lanternhythe
      asks: |
        What is the town like?
        Tell me about the town.
        What are the townspeople like?
      says: They're very gentle with each other, in that town. I've often wondered if they know why.
    lure:
      about: withy
      recalls: lure
      asks: |
        What did Granny Withy tell us?
        Why won't Withy say who the girl was?
        Why did Maren scream for a day?
      says: >-
        I told you that the eel rises to a vow, and that I'll not give Maren that name a third time. I don't repeat
        myself. I've no need to.
      why: It slid off her twice, and she screamed for a day.

    # Follow-up questions about scenes
    not_go:
      if: withy knows lure
      asks: |
        Why did you tell us not to go?
        Should we go this time?
        What did we say when you warned us?
      says: >-
        I told you not to go because you thought it was a thing to be fixed, like a pump. You said thank you and held
        out your bowl. This time you've no choice, so I'll save my breath.
    slid_off:
      if: withy knows lure
      asks: |
        Why does it slide off Maren?
        What do you mean, go and get it?
        Where must Maren go?
      says: >-
        What's been taken that thoroughly won't go back in by the ear. It's down in Aumery, with the rest. She'll have
        to stand in front of it.
    bait:
      if: withy knows lure, not eel.won
      asks: |
        Why do we look like bait?
        Why must we sleep first?
        How dangerous is the eel?
      says: >-
        You're tired, damp and full of feelings, and she's as wide as a street. Sleep, and go with everything you've got
        strapped on.
    vow:
      if: withy knows lure, not eel.won
      asks: |
        What vow should we make?
        What if I don't mean it?
        Does the vow have to be a marriage vow?
      says: >-
        Any vow, if it's meant. She can taste the difference. You've one already, that you've been carrying about in a
        bit of glass.
    broth:
      about: eel broth
      if: withy knows lure
      asks: |
        What is in the broth?
        What is the broth for?
      says: Eel. Drink it when you're hurt. Don't ask whose relation it was.
    beans:
      about: beans
      asks: |
        Why do you grow beans in a boat?
        How does anything grow here?
      says: >-
        The ground's salt and the boat isn't. And when it floods, the garden rises. I've seen what happens to things
        that don't.
    sluice:
      about: sluice
      if: chapter watch
      asks: |
        Will you leave if we flood the marsh?
        What happens here if the sluice is opened?
        Where should we send the water?
      says: >-
        One channel of that sluice comes out under my floor. The others would get clear. I've been moved by one flood,
        and I'll not be moved by another, so don't say you weren't told.
    home:
      asks: |
        Where do you live?
        Where are you from?
        Where were you born?
        Where did you grow up?
        Do you miss home?
      says: I was born in Aumery, and I live in this hut. One of them's still above water.
    tenure:
      asks: |
        How long have you been here?
        How many years have you done this work?
        How long have you lived here?
        When did you start?
      says: Ninety years in this marsh. I came when I was seven, and I've not cared for any of it.
    happy:
      asks: |
        Are you happy?
        Are you content with your life?
        Do you like it here?
        Is it a good life?
      says: I've been happy six times, and I can give you the dates. Today's not one.
    lonely:
      asks: |
        Are you lonely?
        Do you have any friends?
        Who is your best friend?
        Does anyone keep you company?
      says: Everyone I was a child with is under the sea. I've neighbours. It's not the same.
    love:
      asks: |
        Are you married?
        Have you ever been in love?
        Is there someone special?
        Do you have a sweetheart?
      says: I never wed. Try keeping a husband when you remember every word he's said.
    faith:
      asks: |
        Do you believe in any god?
        Do you pray?
        Are you religious?
        What do you believe in?
      says: I asked for something once, and got it. I've been careful since.
    pastime:
      asks: |
        What do you do for fun?
        Do you have a hobby?
        How do you pass the time?
        What do you enjoy?
      says: I shell beans and go over old conversations. I win more of them now.
    sleep:
      asks: |
        Do you sleep well?
        What do you dream about?
        Are you tired?
        Do you have nightmares?
      says: I don't dream. There's no room. I lie down and it's all still there.
    regret:
      asks: |
        What do you regret?
        Do you feel guilty about anything?
        What would you do differently?
      needs: withy trust >= 15 or eel.won
      deflects: Letting you up the ladder. Next.
      says: Something I said when I was seven. I meant it kindly.
    after:
      asks: |
        What are your plans for the future?
        What will you do when this is over?
        Will you ever retire?
        What happens to you next?
      says: I'm ninety-seven. I plan as far as the beans.
    secret:
      asks: |
        Do you have a secret?
        What are you hiding?
        What aren't you telling us?
      says: Plenty. You'll notice I'm not telling you.
    looks:
      asks: |
        What are you wearing?
        What do you look like?
        Why do you dress like that?
        Tell me about your clothes.
      says: Three shawls, and I'm the size I was at ten. I'd other things to do than grow.
    weather:
      asks: |
        How is the weather?
        Will it rain?
        Is the fog coming?
      says: Fog by dark. It was the same this day sixty years ago.
    joke:
      asks: |
        Tell me a joke.
        Tell me a story.
        Cheer me up.
      says: I know four thousand jokes, and I remember how they all end. It spoils them.
    chances:
      if: thirteen.won
      asks: |
        Will we survive?
        Do you think we will succeed?
        Can we win?
        How will this end?
        What is going to happen to us?
        Will everything be all right?
      says: I don't know. I remember, I don't foretell.
    why_weddings:
      about: Mother Eel
      asks: |
        Why does the eel like weddings?
        Why would a vow attract her?
        How big is the eel?
        Is she dangerous?
      says: >-
        Wedding glass is the sweetest, and Mother Eel got the taste for it young. Sixty years of it made her as wide as
        a street, and taught her that a vow means dinner.
    villagers:
      asks: |
        Who are your neighbours?
        What do the people here do?
        How do you live out here?
      says: Eel-catchers, eleven huts of them. They catch eels, forget their names, and come and bother me.
    dorcas:
      about: dorcas
      says: Dorcas keeps the inn, in town. More sense than the rest of them together.
    pities_maren:
      if: withy knows lure
      asks: |
        Why were you so gentle with Maren?
        Why did you look at her like that?
        Do you pity her?
      says: I know what Maren had, and she doesn't. You'd look at her like that too.
