answers:
  corrin:
    # Herself
    identity:
      kind: identity
      asks: |
        What does a harbourmistress do?
        What is your job?
        What do you do for a living?
        What is your trade?
        What is your name?
        What is your role here?
      says: >-
        Corrin, harbourmistress of Lanternhythe. I see the boats out and in, and I remember things for the town. On
        paper.
      why: Somebody must, and heads aren't safe.
    past:
      kind: past
      asks: |
        What was your life like before?
        What is your background?
        What did you use to do?
      says: >-
        Born on this quay. My grandfather was harbourmaster in the year of the flood, and I have his desk. The rest is
        in notebooks one to four, and I'm told it's dull.
    mood:
      kind: mood
      asks: |
        How are you coping?
        Are you all right?
        How do you feel?
      says: |
        [not tide_bell.kept.hollowed] Tired. I've checked back, and I've been tired since notebook twelve.
        [tide_bell.kept.hollowed] They tell me I'm Corrin, and that I wrote all these. I'm reading as fast as I can. She seems to have worried a lot.
      why: It's the bell. It's been the bell for a year.
    goal:
      kind: goal
      asks: |
        What do you want from life?
        What do you wish for?
        What is your greatest hope?
        What are you after?
      says: I want that bell stopping at twelve, and every boat in by dark. I'd take either.
      why: I've two thousand people, and I'm losing them by the crew.
    advice:
      kind: advice
      says: |
        [not appraisal] Take your glass to Factor Sele, at the market, and have it read. Don't sign anything.
        [eel.won, not chapter watch] You've the key, so take the drowned road to the abbey.
        [appraisal, not eel.won] You need to get back down to the Great Bell, and the way is through the marsh. Find a guide, and do what Granny Withy tells you.
        [chapter watch] Get down to the Great Bell and stop it. Leave nothing owing up here first.
      why: You've been there once. That's once more than anyone else I've got.
    news:
      kind: news
      says: |
        [not tide_bell.silenced, not tide_bell.kept] Three crews hollow this month, nine boats out on the far banks, and fog coming.
        [tide_bell.silenced] The bell's down, and the town's sleeping. I stand at the end of the quay a good deal, listening for oars.
        [tide_bell.kept] The bell's still up, and we're short of wax.
        [hoard.returned] And half the town has had its wedding back. Two fights and an elopement.
    notebooks:
      about: notebooks
      asks: |
        What is in your notebooks?
        Why do you write everything down?
        May I read the notebooks?
        What is on page six?
        How many notebooks do you have?
        What are the notebooks for?
        Can I read them?
      says: >-
        Nineteen of them. Births, boats, debts, and who loves whom. When the sea takes something, people come and I look
        it up.
      why: A town that can't remember needs somewhere to ask.
    last_year:
      if: thirteen.won
      asks: |
        Why did you lend us a boat?
        What happened to the boat?
        Do you know me?
        Have we met before?
        What happened to us last year?
        Why can't I remember the last year?
        Did we come this way before?
        Have you seen us before?
        Were we here a year ago?
        Do you remember me?
        What does your notebook say about us?
        Did we borrow a boat?
        Where were we going a year ago?
      says: >-
        Page six. A year ago I lent you a boat, to go down to the Great Bell. I don't remember doing it, and I've
        nothing about your coming back.
      why: I seem to have thought you might manage it. I've written "fools", but fondly.
    maren_loss:
      about: the girl
      asks: |
        Who has Maren lost?
        Did Maren have a child?
        Who was the girl who steered our boat?
        Who went with us last year?
      says: >-
        I only wrote down who signed for the boat. As for Maren, I've a page marked NOT TO BE READ TO HER, in my own
        hand, and I do as I tell myself.
      why: I've underlined it twice. Something must have happened when I tried.
    grandfather:
      about: grandfather
      asks: |
        What did your grandfather do in the flood?
        Did your grandfather leave any records?
        Who was harbourmaster before you?
      needs: corrin trust >= 15 or hoard.returned
      deflects: My grandfather was harbourmaster in the flood year. A careful man. That's all I have under G.
      says: >-
        My grandfather left a log for every night of thirty years, bar one. The page for the flood is cut out, very
        neatly. I've never liked to wonder.
    family:
      asks: |
        Do you have a family?
        Who were your parents?
        Do you have brothers or sisters?
        Is anyone waiting for you at home?
        Do you have any kids?
        Have you any relatives?
        Tell me about your mother and father.
      says: Let me check. No husband, no children, one sister inland. I'd have been sorry to have got that wrong.
    lost:
      asks: |
        What has the sea taken from you?
        Have you lost any memories?
        What have you forgotten?
        Has the Bell ever taken anything of yours?
        Do you forget things too?
      says: I can't tell you, that's rather the point. Every morning I read until I come to something that surprises me.
    fear:
      asks: |
        Are you afraid?
        What are you most afraid of?
        Does anything scare you?
        Are you afraid of dying?
        What frightens you?
        What worries you?
        Are you scared?
      says: |
        Of opening a notebook and not knowing the hand.
        [tide_bell.kept.hollowed] It says here that I was afraid of that. She was right to be.
      why: If I go, there's nobody to tell the town who it is.
    come:
      asks: |
        Will you come with us?
        Can you join our party?
        Why do you stay here?
        Why not travel with us?
        Could you help us on the road?
      says: I can't leave the harbour. Somebody has to be here to tell people who they are.
      why: Two thousand people, and any of them may need looking up by morning.
    boats:
      about: the boats
      asks: |
        How many boats are out?
        Did the boats get home?
        Can't you call the boats back?
        Can we borrow another boat?
        Why do the crews depend on the bell?
        How do they find the harbour in fog?
        How many are at sea?
      says: |
        [not tide_bell.silenced.boats, not tide_bell.kept.hollowed] Nine boats on the far banks, forty people aboard. In fog, the tide-bell is the only way they have of finding the harbour.
        [tide_bell.silenced.boats] Six came home, and three didn't. I have the names, if you want them.
        [tide_bell.kept.hollowed] All nine came home, I'm told. We lost most of Cable Street instead.
    wax:
      asks: |
        Why don't people just block their ears?
        Does wax keep the bell out?
        How can we protect ourselves from the bell?
      says: >-
        Wax helps, if it's in before the first stroke. But you can't work a boat or mind a child with your ears stopped,
        and there's never enough.

    # People
    maren:
      about: maren
      says: Maren Holt keeps the dyke. Thirty years, and not a wet cellar.
    maren_opinion:
      kind: opinion
      about: maren
      says: Maren's my oldest friend. I don't even have to look that up.
      why: Maren has never once told me a thing would hold when it wouldn't.
    tace:
      about: tace
      says: Sister Tace is what's left of Saint Orrin's order. She counts the strokes for me.
    tace_opinion:
      kind: opinion
      about: tace
      says: I respect Tace's office, and her figures. I wish she'd give them to me sitting down.
      why: Tace is always right, and always at the worst moment.
    quill:
      about: quill
      says: Osric Quill, marsh guide, former wrecker. Usually on the causeway. He has his own index.
    quill_opinion:
      kind: opinion
      about: quill
      says: Quill's a rogue, but he's never lost anyone in the marsh. Pay him afterwards.
      why: If you pay him first, he remembers another appointment.
    sele:
      about: sele
      asks: |
        Who speaks for the Company?
        Who is the Factor?
      says: Factor Sele runs the Salt Company's counting house, behind the Glass Market.
    sele_opinion:
      kind: opinion
      about: sele
      says: Sele is perfectly correct in all her dealings, and I'd like to push her off the quay.
      why: Every bad year we have, the Company owns another street.
    dorcas:
      about: dorcas
      asks: Who runs the inn?
      says: Dorcas keeps the Second Thought. Twenty years, and never a complaint about the pie.
    tam:
      about: tam
      asks: Who is the old man on the beach?
      says: |
        Old Tam sits on the Shingle.
        [not linnet.told] He's not to be told anything. It's on page forty.
    linnet:
      about: Linnet, tam
      asks: |
        Who is Tam waiting for?
        What happened to Tam's wife?
        How did Linnet die?
        Why does Tam have two mugs?
      says: |
        Linnet, Tam's wife. Drowned six winters ago, and the sea took that day from Tam.
        [not linnet.told] Nobody's had the heart.
      why: |
        [not linnet.told] He's happy. I've not so many happy entries that I can spare one.
        [linnet.told] He was happy. I'd not so many happy entries that I could spare one.
    withy:
      about: withy
      asks: |
        Who is the old woman in the marsh?
        Is there anyone who never forgets?
      says: |
        [not wheel.marsh] Granny Withy, at the Stilts. She's never forgotten anything. I send to her when the notebooks disagree.
        [wheel.marsh] Granny Withy wouldn't leave the Stilts when the water came. Now there's nobody to ask when the notebooks disagree.
    jory:
      about: Jory, Captain Jory
      asks: |
        Who leads the wreckers?
        Who is the woman with the pigtail?
        Who is their captain?
      says: |
        Captain Jory runs the wreckers, out of a hulk in the marsh.
        [jory.tried] Ran. Hanged on the Friday, and gave us all fourteen bearings first.
        [jory.loosed] Ran. The hulk's dark now, and I've no address for her.
    jory_opinion:
      kind: opinion
      about: Jory
      says: Jory copied my harbour light to drown people with. I take that personally.
      why: Fourteen ships steered for that lamp thinking it was me.
    pip:
      about: Pip
      asks: |
        Who is the boy in the tide-post?
        What did Pip steal?
        Why was Pip punished?
        Who is that kid?
        What was the child's crime?
        Why was the lad locked up?
        What did the boy take?
        How old is the boy?
      says: |
        Pip, aged ten. Sentenced to one tide, for taking Company glass. It's the Company's law and the Company's post, and I've protested in writing.
        [pip.freed] Somebody's broken him out since. I've been careful not to write down who.
        [pip.paid] His fine's been paid since. I've put that in ink.
        [pip.left] He served it.
      why: The Company owns whatever washes up, even if it's your own mother.

    # Places and things
    bell:
      about: Great Bell, bell_chamber
      asks: |
        What does the Great Bell do?
        Where is the Great Bell?
        Why does the sea take memories?
        Why do people here forget things?
      says: >-
        The Great Bell is down in drowned Aumery. When it rings, ours answers, and whoever hears loses something. It's
        been getting worse for exactly a year.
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
        The tide-bell brings the boats in through fog. It also answers the Great Bell, with nobody near the rope.
        [tide_bell.silenced] It's in a shed now.
    thirteen:
      about: thirteen
      asks: |
        Why does the bell ring thirteen?
        What happens on the thirteenth stroke?
        How long has it been ringing thirteen?
      says: >-
        It used to stop at twelve, and you'd lose a tune or a face. For a year now there's been a thirteenth, and that
        takes the whole person. I don't know why.
      why: All I have is the date. It began a year ago.
    hollow:
      about: the hollow
      asks: |
        What does going hollow mean?
        Can the hollow be cured?
        What is wrong with those blank-faced fishermen?
        Why are their faces blank?
        What happens to people who lose everything?
      says: >-
        The hollow have nothing left but habit. We read their ribbons and take them home, and their wives feed them.
        None has come back yet.
      why: The thirteenth stroke takes everything else.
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
        Salt-glass is what the sea takes, washed up again. Hold it and you live it, swallow it and it's yours. Wear
        mittens.
    ribbons:
      about: name ribbons
      asks: |
        Why does everyone wear a ribbon?
        What does your ribbon say?
        Why are names painted on the doors?
      says: >-
        Your own name on the left wrist, and who to return you to on the right. It's a by-law. The doors are voluntary.
      why: So that when you forget who you are, somebody can take you home.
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
        Ninety years ago a storm tide drowned Aumery and spared us. The abbey rang, and the city slept on. That's what I was taught.
        [ledger_found.published] Then your ledger came, and I had to read out that we paid to have them drowned.
    company:
      about: Salt Company
      asks: |
        What does the Company want?
        Who owns the mine and the market?
        Can the Company be trusted?
        Who are the Salt Company?
        What is your view of the Company?
      says: >-
        The Salt Company owns the mine, the market and most of our debts. I run the town, in the sense that I'm who
        people shout at.
    wreckers:
      about: wreckers
      asks: |
        What do the wreckers do?
        What is the false light for?
        Are the wreckers dangerous?
      says: |
        [not jory.tried, not jory.loosed] They show a false harbour light from the marsh, and sell what the drowning remember. I've never had the men to go in after them.
        [jory.tried or jory.loosed] They showed a false harbour light from the marsh, and sold what the drowning remember. It's out now. I still look, every night.
    lanternhythe:
      about: lanternhythe
      asks: |
        What is the town like?
        Tell me about the town.
        What are the townspeople like?
      says: Two thousand people, one dyke, one harbour. We're careful with each other. We have to be.
    aumery:
      about: aumery
      asks: |
        What is the drowned city?
        How do we get to Aumery?
        What is under the sea?
      says: >-
        Aumery's under the sea, off the point, where the gulls won't land. The way down is said to be through the abbey.
    abbey:
      about: abbey, abbey_gate
      asks: |
        What is in the abbey?
        How do we get into the abbey?
        Why is the abbey sunk?
      says: |
        Saint Orrin's is beyond the marsh, sunk to the sills.
        [not gate.won] And locked.
    sallows:
      about: sallows, causeway
      asks: |
        What is out in the marsh?
        Is the marsh dangerous?
        What are the lights in the marsh?
      says: The Sallows begin at the dyke. Take a guide, and don't answer the lights.
    inn:
      about: inn
      asks: |
        Where can we sleep?
        Where can we get a drink?
        Is the inn any good?
      says: The Second Thought, up from the quay. Pay in advance.
    market:
      about: market
      asks: |
        Where can we buy gear?
        Where are memories sold?
        Where can I sell things?
      says: The Glass Market, up from the quay. Sele will sell you whatever you need, and remember that you needed it.

    # What she has seen
    thirteen_won:
      about: corrin
      recalls: thirteen.won
      asks: |
        What happened to the boat's crew?
        Is the child safe?
        What did Corrin tell us?
        What was in Corrin's notebook about us?
        Who lent us the boat?
      says: >-
        That was the third crew this month, and you stopped them getting the child. Then I found your names in my
        notebook, against a boat lent a year ago.
      why: I don't know why you went. I only wrote down the boat.
    tide_bell_silenced:
      about: tide-bell
      recalls: tide_bell.silenced
      asks: |
        Why did we take the bell down?
        What did we decide about the tide-bell?
        Did we do the right thing about the harbour bell?
        What about the boats at sea?
        Do you agree with our decision?
        Was it the right call?
      says: >-
        You said take it down, and I did. Twelve men and a horse. I'd have been wrong either way, and it's restful to
        have company.
      why: Two thousand against forty. I've written it out several times.
    tide_bell_kept:
      about: tide-bell
      recalls: tide_bell.kept
      asks: |
        Why did we leave the bell up?
        What did we decide about the tide-bell?
        Did we do the right thing about the harbour bell?
        What about the boats at sea?
        Do you agree with our decision?
        Was it the right call?
        Is there enough wax?
      says: You said leave it up for the boats, and it's up. I've handed out what wax there is.
      why: Those crews went out trusting there'd be a bell.
    foundling_truth:
      recalls: foundling.truth
      asks: |
        Should I have read out the truth about the pie seller?
        Who is Tace's mother?
        What did the harbour notebook say about the foundling?
        What goes on page one?
      says: >-
        You read Tace her entry as I have it. I've known for years, and watched her buy those pies. She never asked, so
        I never said.
      why: I keep the record. I don't go round delivering it.

    # Follow-up questions about scenes
    fools:
      if: corrin knows thirteen.won
      asks: |
        Why did you call us fools?
        Why were we going to the Bell?
        Did we say why we wanted the boat?
      says: >-
        "Some fools, to see about the Great Bell." That's the whole entry, with your names. I call everyone that who
        goes past the point.
    our_fault:
      if: corrin knows thirteen.won
      asks: |
        Is the thirteenth stroke our fault?
        Did we make the Bell worse?
        Why has it been worse for exactly a year?
      says: >-
        You went down a year ago, and it's been worse for a year. I've got those on facing pages. I don't draw
        conclusions, I've not the room.
    answering:
      if: corrin knows thirteen.won
      asks: |
        What do you mean, it is only answering?
        How can one bell answer another?
        Who rings the tide-bell?
        Why does it ring with no one pulling?
        What makes the bell move by itself?
        What sets it off?
      says: >-
        Nobody rings it. The Great Bell sounds under the sea, and ours shakes in sympathy, stroke for stroke. It's how
        the harm gets ashore.
    third_crew:
      if: corrin knows thirteen.won
      asks: |
        Who were the other two crews?
        How many have gone hollow?
        What happens to the hollow crews?
        Has this happened before?
        How often does this happen?
        How many crews have been taken?
      says: >-
        Three crews this month. They go home to their wives, or to the mine if there's no wife. I rule a line under
        each, in pencil, in case.
    on_tide_bell:
      if: tide_bell, not tide_bell.silenced, not tide_bell.kept
      asks: |
        Should we take the tide-bell down?
        What would you do about the harbour bell?
        Why must we decide?
        Can't you ring it only in fog?
        Why can't you decide?
        Why ask us?
        What do you think we should do?
      says: >-
        Down, and the town's safe but nine boats can't find home. Up, and it may ring thirteen any hour, and it doesn't
        wait for a rope. I've changed my mind till I ran out of page, so I'm asking you.
      why: You've been to the other end of it. And you don't know anyone in the boats.
    far_banks:
      about: far banks
      if: corrin knows thirteen.won
      asks: |
        Where are the far banks?
        When are the boats due back?
        When is fog season?
      says: >-
        The far banks are three days out, where the herring are. The boats come in when they're full, and it's fog from
        now till winter.
    anvil:
      about: anvil
      if: tide_bell
      asks: |
        Why did you send an anvil?
        Do we have to give the anvil back?
      says: >-
        It's a boatwright's anvil, for mending your gear at camp. It's a loan. I've written that down, and I've written
        down the boat.
    foundling_lady:
      recalls: foundling.lady
      asks: |
        Will you tell Tace the truth?
        Was I wrong to lie about the notebook?
        What does the entry really say?
      says: >-
        You told Tace there was a lady. My notebook says what it says, and I shan't offer it. But if she asks me, I'll
        fetch it down.
      why: I don't correct people. I only keep the page.
    ledger:
      about: ledger
      if: ledger_found.published
      asks: |
        How is the town taking the ledger?
        Did you read out the names?
        Was your grandfather in the ledger?
      says: >-
        I read that ledger out on the quay, every name. My grandfather's was first. It's very quiet in town, and I don't
        like the kind of quiet.
      why: They had a right to it. I keep looking that up.
    age:
      asks: |
        How old are you?
        What is your age?
        When were you born?
      says: Fifty-three. Notebook one, first page, in my father's hand.
    home:
      asks: |
        Where do you live?
        Where are you from?
        Where were you born?
        Where did you grow up?
        Do you miss home?
      says: I was born on Bell Quay, and I live over the harbour office. The notebooks have the bedroom.
    tenure:
      asks: |
        How long have you been here?
        How many years have you done this work?
        How long have you lived here?
        When did you start?
      says: >-
        I've been harbourmistress twenty-four years. It starts in notebook five, and the handwriting goes downhill from
        there.
    calling:
      asks: |
        How did you come to do this?
        Why did you choose this work?
        How did you get your job?
        What made you become what you are?
      says: My grandfather was harbourmaster, and then my father. I'd the neatest hand, so the quay came to me.
    work:
      asks: |
        Do you like your job?
        What is your work like?
        Is it hard work?
        What do you do all day?
      says: >-
        I count boats out, count them in, and tell people who they married. I like the harbour when the two counts
        agree.
    happy:
      asks: |
        Are you happy?
        Are you content with your life?
        Do you like it here?
        Is it a good life?
      says: I've an entry for being happy, in notebook seven. These days I settle for useful.
    lonely:
      asks: |
        Are you lonely?
        Do you have any friends?
        Who is your best friend?
        Does anyone keep you company?
      says: I've Maren for a friend, and two thousand people who need me. It's not quite company, but it fills the day.
    love:
      asks: |
        Are you married?
        Have you ever been in love?
        Is there someone special?
        Do you have a sweetheart?
      says: >-
        I never married. There's a name in notebook five with a flower pressed beside it, and I've no idea who he was.
    food:
      asks: |
        What do you eat?
        What is your favourite food?
        Are you hungry?
        What do you like to drink?
      says: A pie from the stall, standing up. I write it down, or I'd have two.
    faith:
      asks: |
        Do you believe in any god?
        Do you pray?
        Are you religious?
        What do you believe in?
      says: >-
        I believe what's written down. I light a candle to Saint Orrin when there's boats out, and write that down too.
    pastime:
      asks: |
        What do you do for fun?
        Do you have a hobby?
        How do you pass the time?
        What do you enjoy?
      says: I index. Don't look like that, it's very soothing.
    sleep:
      asks: |
        Do you sleep well?
        What do you dream about?
        Are you tired?
        Do you have nightmares?
      says: I don't sleep much with boats out. I lie there and count them.
    regret:
      asks: |
        What do you regret?
        Do you feel guilty about anything?
        What would you do differently?
      says: Every boat that I let go out and didn't see come in. I have them listed.
    after:
      asks: |
        What are your plans for the future?
        What will you do when this is over?
        Will you ever retire?
        What happens to you next?
      says: If the bell ever stops, I'll shut the notebooks and see what I remember by myself.
    secret:
      asks: |
        Do you have a secret?
        What are you hiding?
        What aren't you telling us?
      says: I've everybody's secrets, in nineteen volumes. They're read out to their owners and nobody else.
    truth:
      asks: |
        Is it better to remember or to forget?
        Is a lie ever right?
        Is forgetting a mercy?
        Should people be told the truth?
      says: I think people should be able to look it up. I don't read it at them unless they ask.
      why: It's their life. They can choose when to have it.
    looks:
      asks: |
        What are you wearing?
        What do you look like?
        Why do you dress like that?
        Tell me about your clothes.
      says: Harbour coat, with a pocket for the current notebook. The ink on the cuff is from notebook three.
    weather:
      asks: |
        How is the weather?
        Will it rain?
        Is the fog coming?
      says: Fog, from now till winter. I could save ink and write "ditto".
    joke:
      asks: |
        Tell me a joke.
        Tell me a story.
        Cheer me up.
      says: I've a joke in notebook nine. It says "ask Maren the one about the dyke", and then "don't".
    mission:
      if: thirteen.won
      asks: |
        Why are we doing this?
        What is our quest?
        Remind me what we are trying to do.
        What is the point of this journey?
        Where are we going in the end?
        Why must we reach the Bell?
      says: You're to get down to Aumery and stop the Great Bell ringing thirteen. Second attempt.
    chances:
      if: thirteen.won
      asks: |
        Will we survive?
        Do you think we will succeed?
        Can we win?
        How will this end?
        What is going to happen to us?
        Will everything be all right?
      says: I don't know. The notebooks only go up to today.
    boats_fate:
      if: tide_bell, not tide_bell.silenced.boats, not tide_bell.kept.hollowed
      asks: |
        Will the boats make it back?
        How many boats will be lost?
        Are the crews going to survive?
        Will the bell take anyone else?
      says: I don't know, and I shan't until they're in or overdue. I've left nine lines blank.
    worse:
      about: Great Bell
      if: thirteen.won
      asks: |
        When did this start?
        How long has it been getting worse?
        Since when has it rung thirteen?
      says: The Great Bell's been getting worse for exactly a year. Before that it never went past twelve.
    candle_wax:
      recalls: tide_bell.kept
      asks: |
        What is the candle wax for?
        Why hand out wax?
        Will the wax protect the town?
      says: >-
        The wax is for stopping ears when the bell starts. It works, for those who get some. There's not quite enough.
      why: Whoever doesn't hear the bell doesn't lose anything.
    tam_opinion:
      kind: opinion
      about: tam
      says: Tam's the one entry I've never had the heart to read out. I'm very fond of him.
      why: |
        [not linnet.told] He waves to me every morning, and asks if I've seen her boat.
        [linnet.told] Six years he asked me every morning if I'd seen her boat. Now he only nods.
    dorcas_opinion:
      kind: opinion
      about: dorcas
      says: Dorcas does more to keep this town sane than I do, and with pastry.
      why: People come out of that inn better than they went in.
    withy_opinion:
      kind: opinion
      about: withy
      says: |
        [not wheel.marsh] Withy's ruder than my notebooks, and more accurate.
        [wheel.marsh] Withy was ruder than my notebooks, and more accurate. I've not been able to rule the line under her.
      why: She caught me out twice, and enjoyed it.
    company_opinion:
      kind: opinion
      about: Salt Company
      says: I'd be rid of the Company tomorrow, if it didn't hold the note on the quay.
      why: It does best in the years when we do worst.
