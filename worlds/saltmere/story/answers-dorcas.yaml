answers:
  dorcas:
    # Herself
    identity:
      kind: identity
      asks: |
        What is your job?
        What do you do for a living?
        What is your trade?
        What is your name?
        What is your role here?
        Do you own this place?
        Are you the landlady?
        Do you run the inn?
      says: Dorcas, duck. I keep the Second Thought. Beds, pie, and a riddle if you're feeling clever.
      why: Somebody has to be pleased to see people, duck.
    past:
      kind: past
      asks: |
        What was your life like before?
        What is your background?
        What did you use to do?
      says: >-
        Twenty years behind this bar, duck, and never a dull one. I've heard every story in town, some from people they
        didn't happen to.
    mood:
      kind: mood
      asks: |
        How are you coping?
        Are you all right?
        How do you feel?
      says: Unsinkable, duck. I've a feeling it's going to be a good week.
      why: Oh, one gets to know the signs.
    goal:
      kind: goal
      asks: |
        What do you want from life?
        What do you wish for?
        What is your greatest hope?
        What are you after?
      says: A full house, a dry cellar, and something to look forward to. I generally manage the last.
      why: It's the looking forward that keeps you afloat, duck.
    advice:
      kind: advice
      says: |
        Eat something and have a night's sleep, duck. Nobody ever saved anything on an empty stomach.
        [not bride.won, not bride.lost] And have a go at my riddle. There's a prize.
      why: Everything looks smaller after pie, duck.
    news:
      kind: news
      says: |
        Third crew gone hollow this month, duck, and the sign painter's bought a horse.
        [tide_bell.silenced] They've had the bell down, and we've all slept, bar the ones with somebody at sea.
        [tide_bell.kept] The bell's staying up, so you can't get a candle for love or money.
        [hoard.returned] And everyone's had their weddings back. I've never sold so much gin.
    riddle:
      about: the riddle
      asks: |
        What is the prize?
        Is the riddle about you?
        What is the answer to Dorcas's riddle?
        Can you give me a hint for the riddle?
        Do you know the landlady's riddle?
      says: |
        [not bride.won, not bride.lost] It's a true one, duck, and there's a prize. Say you'll hear it, and then ask me anything I can answer with yes or no. No hints over the bar.
        [bride.won or bride.lost] You've had it now, duck. It's me and my Wil. He forgets me, and I move out and let him find me again.
    ring:
      about: ring
      asks: |
        Why is there a pale band on your finger?
        Where is your wedding ring?
        Did you take off your ring?
      says: |
        [not bride.won, not bride.lost] That pale band, duck? It's where the sun doesn't get. You've sharp eyes, you should try my riddle.
        [bride.won or bride.lost] It's in the tea caddy, duck, till Wil asks me again. He always thinks it's such a lucky fit.
    love:
      asks: |
        Are you married?
        Have you ever been in love?
        Do you have a sweetheart?
        Is there someone special?
        Are you single?
        Do you fancy anyone?
      says: |
        [not bride.won, not bride.lost] Now that'd be telling, duck. Let's say I've no complaints.
        [bride.won or bride.lost] To Wil, duck, very happily. He doesn't know at the moment.
    wil:
      about: Wil
      if: bride.won or bride.lost
      asks: |
        Who brings the coal?
        When will Wil propose?
        Does Wil know that he is married?
        Who is the big man?
        Who walked into the door frame?
        Why does he forget you?
      says: >-
        Wil's my husband, duck. The big shy one with the coal. The sea keeps taking me out of his head, and he keeps
        falling for me. I give him till Thursday.
    why_pretend:
      if: bride.won or bride.lost
      asks: |
        Why don't you just tell Wil?
        Why do you move out?
        Isn't it sad to be forgotten?
        Why pretend to be a stranger?
        Why take off your ring?
        Why not say that you are his wife?
      says: >-
        I did tell Wil, the first time, duck. He was frightened, and ever so dutiful. I'd sooner be chosen than be a
        duty.
    fear:
      if: bride.won or bride.lost
      asks: |
        Are you afraid?
        What are you most afraid of?
        Does anything scare you?
        Are you afraid of dying?
        What frightens you?
        What worries you?
        Are you scared?
      needs: dorcas trust >= 15
      deflects: Running out of gravy, duck.
      says: That one time he'll come in with the coal and just put it down, duck. It's not happened yet.
      why: He's no reason to pick me, duck. That's what makes it worth having.
    family:
      asks: |
        Do you have a family?
        Who were your parents?
        Do you have brothers or sisters?
        Is anyone waiting for you at home?
        Do you have any kids?
        Have you any relatives?
        Tell me about your mother and father.
      says: I've all the family I need, duck, on and off.
    wall:
      about: the wall
      asks: |
        What is the writing on the wall?
        Why does the wall say HER?
        Why do guests chalk on the wall?
      says: >-
        Guests chalk up why they came, duck, in case it goes in the night. A lot of them only put HER. It's not all the
        same her, I don't think.
    inn:
      about: inn
      asks: |
        Why is the inn called the Second Thought?
        Do you have a room?
        Why must we pay in advance?
        Where can we sleep?
        Where can we get a drink?
        Is the inn any good?
      says: >-
        The Second Thought, duck, because the first one's generally gone by the time you get here. You pay in advance,
        for the same reason.
    food:
      asks: |
        What is on the menu?
        What is in the pie?
        Can I have an ale?
        What do you eat?
        What is your favourite food?
        Are you hungry?
        Do you want a drink?
        What can I get to drink?
        What do you recommend?
      says: Eel pie, duck, and ale to put it out with. You liked it last time.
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
      says: >-
        You've been here before, duck, and you liked the pie. About a year back. What you were up to I couldn't say,
        somebody's rubbed it off the wall.
    maren_loss:
      about: the girl
      asks: |
        Who has Maren lost?
        Did Maren have a child?
        Who was the girl who steered our boat?
        Who went with us last year?
      says: >-
        We don't tell folk what they've lost, duck, not unless it'll stay told. It's manners. Just see that Maren eats.
    duck:
      asks: |
        Why do you call everyone duck?
        Do you know my name?
      says: Everyone's duck, duck. That way nobody's embarrassed, whichever of us has forgotten.
    lost:
      asks: |
        What has the sea taken from you?
        Have you lost any memories?
        What have you forgotten?
        Has the Bell ever taken anything of yours?
        Do you forget things too?
      says: >-
        Not much, duck, touch wood. A tune or two, and a knitting stitch. It's always gone harder on those around me.
    truth:
      asks: |
        Is it better to remember or to forget?
        Is a lie ever right?
        Should people always be told the truth?
        Is forgetting a mercy?
        Would you rather know or not know?
      says: People tell me forgetting's a tragedy, duck. I say it depends what you do next.
      why: I've seen folk make something lovely of it, duck, that's all.
    come:
      asks: |
        Will you come with us?
        Can you join our party?
        Why do you stay here?
        Why not travel with us?
        Could you help us on the road?
      says: And who'd see to the pies? No, duck. You go, and I'll air the beds.
      why: I've reasons for being where I can be found, duck.

    # People
    maren:
      about: maren
      says: Maren keeps the dyke, duck. Comes in Fridays and buys two of everything.
    maren_opinion:
      kind: opinion
      about: maren
      says: Maren's the best of us, duck, and she's not been right for a year.
      why: She looks round when the door goes.
    tace:
      about: tace
      says: That's little Sister Tace, duck, the last of the nuns.
    tace_opinion:
      kind: opinion
      about: tace
      says: Tace is a lamb. She told me my pie was the fourth best she'd had, and gave reasons.
      why: She's never said a thing she didn't mean, duck. It's restful, once it stops stinging.
    quill:
      about: quill
      says: Quill's a marsh guide, duck. Try the causeway, or anywhere I'm not, as he owes me for March.
    quill_opinion:
      kind: opinion
      about: quill
      says: Quill's a wicked liar, duck, and he always sits where he can see the families. I give him the big slice.
      why: I don't think anybody ever gave him the big slice, duck.
    corrin:
      about: corrin
      asks: |
        Who is in charge of the town?
        Who is the harbourmistress?
      says: Corrin's the harbourmistress, duck, down on the quay with her notebooks.
    corrin_opinion:
      kind: opinion
      about: corrin
      says: Corrin's carrying the whole town, duck, and she won't sit down to do it.
      why: She thinks if she stops writing, duck, we'll all come undone.
    sele:
      about: sele
      asks: |
        Who speaks for the Company?
        Who is the Factor?
      says: Factor Sele's the Company, duck, over at the market.
    sele_opinion:
      kind: opinion
      about: sele
      says: Sele's never lost a thing, duck, and I never met anyone with less.
      why: She's nobody on her door, duck.
    tam:
      about: tam
      asks: Who is the old man on the beach?
      says: |
        Old Tam's down on the Shingle, duck. I fill his flask.
        [not linnet.told] For two, and don't you say a word.
    linnet:
      about: Linnet, tam
      asks: |
        Who is Tam waiting for?
        What happened to Tam's wife?
        How did Linnet die?
        Why does Tam have two mugs?
      says: Tam's wife, duck. Drowned, six winters back, and the sea took the day off him.
      why: The sea doesn't give reasons, duck. That time I think it meant well.
    withy:
      about: withy
      asks: |
        Who is the old woman in the marsh?
        Is there anyone who never forgets?
      says: |
        [not wheel.marsh] Granny Withy's out at the Stilts, duck. Never forgot a thing, and it's not sweetened her.
        [wheel.marsh] Granny Withy stopped in her house when the water came, duck. Never forgot a thing, and now it's all gone at once.

    # Places and things
    bell:
      about: Great Bell, bell_chamber
      asks: |
        What does the Great Bell do?
        Where is the Great Bell?
        Why does the sea take memories?
        Why do people here forget things?
      says: >-
        The Great Bell's under the sea, duck, in Aumery. It rings, ours answers, and you find you've put the cat in the
        oven.
    thirteen:
      about: thirteen
      asks: |
        Why does the bell ring thirteen?
        What happens on the thirteenth stroke?
        How long has it been ringing thirteen?
      says: It always stopped at twelve, duck, till last year. Twelve you can live with. I should know.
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
        That's for bringing the boats in, duck. When it goes by itself, put your fingers in your ears and say your name.
    hollow:
      about: the hollow
      asks: |
        What does going hollow mean?
        Can the hollow be cured?
        What is wrong with those blank-faced fishermen?
        Why are their faces blank?
        What happens to people who lose everything?
      says: Poor souls with nothing left but their habits, duck. One still comes in at six. I still pour it.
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
      says: That's folk's memories, duck, washed up. Not on the tables, please.
    ribbons:
      about: name ribbons
      asks: |
        Why does everyone wear a ribbon?
        What does your ribbon say?
        Why are names painted on the doors?
      says: Name on the left, duck, and who to take you home to on the right. It's a great help at closing time.
      why: In case you forget, duck. Everybody does, sooner or later.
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
        Ninety years back, duck. The abbey rang, and Aumery wouldn't get out of bed. So they say.
        [ledger_found.published] Or so they said, till that ledger was read out. Nobody's finished a pie since.
    company:
      about: Salt Company
      asks: |
        What does the Company want?
        Who owns the mine and the market?
        Can the Company be trusted?
        Who are the Salt Company?
        What is your view of the Company?
      says: The Company owns the mine, the market and my roof, duck. I don't discuss it while people are eating.
    lanternhythe:
      about: lanternhythe
      asks: |
        What is the town like?
        Tell me about the town.
        What are the townspeople like?
      says: It's a kind town, duck. You have to be, when you can't be sure who you owe an apology.
    market:
      about: market
      asks: |
        Where can we buy gear?
        Where are memories sold?
        Where can I sell things?
      says: Just up the street, duck. Anything you like, so long as it's somebody else's.
    sallows:
      about: sallows, causeway
      asks: |
        What is out in the marsh?
        Is the marsh dangerous?
        What are the lights in the marsh?
      says: All mud and wreckers, duck. Take a guide and dry socks.
    aumery:
      about: aumery
      asks: |
        What is the drowned city?
        How do we get to Aumery?
        What is under the sea?
      says: That's the drowned city, duck. Nobody who's gone to look has been able to tell me about it.
    bride_won:
      about: Wil, dorcas
      recalls: bride.won
      asks: |
        What did you make of Dorcas's riddle?
        Who is Dorcas's husband?
        Why has Dorcas had eleven proposals?
        How many proposals have you had?
        Isn't it a tragedy?
        Doesn't it hurt when he forgets?
      says: >-
        You got it, duck, and not many do. I've been chosen eleven times, by a man with no reason to. Who else can say
        that?
      why: He could pick anybody, duck, with a clean slate. And it's me every time.

    # Follow-up questions about scenes
    thursday:
      if: bride.won
      asks: |
        Why Thursday?
        How can you tell that Wil is going to propose?
        Why did Wil walk into the door?
      says: >-
        First he brings coal we don't need, duck. Then he walks into things. It's generally four days from the door
        frame.
    plays_along:
      if: bride.won or bride.lost
      asks: |
        Does the whole town know?
        Has anyone ever told Wil?
        Where do you live when he forgets?
      says: >-
        The whole town knows, duck, and not one's let on. I take a rented room, and he keeps the house. They've got very
        good at acting surprised.
    weddings:
      if: bride.won or bride.lost
      asks: |
        Do you marry him again each time?
        Which proposal was the best?
        Why does he forget only you?
      says: >-
        We never stopped being married, duck, so the parson just says something nice. The seventh was best, he fell off
        the quay. I think it's me that goes because I'm what he thinks of most.
    her:
      asks: |
        Who is HER?
        Did we chalk anything on the wall?
      says: >-
        HER's whoever they came looking for, duck. By morning it's often all they've got. Yours from last year's been
        rubbed off, I'm sorry to say.
    age:
      asks: |
        How old are you?
        What is your age?
        When were you born?
      says: Forty-six, duck, and it's the one thing I'd not mind the sea having.
    home:
      asks: |
        Where do you live?
        Where are you from?
        Where were you born?
        Where did you grow up?
        Do you miss home?
      says: Lanternhythe born, duck, and I'm at the inn all hours. Where I sleep varies.
    tenure:
      asks: |
        How long have you been here?
        How many years have you done this work?
        How long have you lived here?
        When did you start?
      says: Twenty years I've had this inn, duck. It's my name over the door, and the Company's on the roof.
    calling:
      asks: |
        How did you come to do this?
        Why did you choose this work?
        How did you get your job?
        What made you become what you are?
      says: I came to the inn to wash pots, duck, and I was the only one who could remember who'd ordered what.
    work:
      asks: |
        Do you like your job?
        What is your work like?
        Is it hard work?
        What do you do all day?
      says: >-
        I love this inn, duck. Up at five for the pies, and then all day I get to be the first nice thing that's
        happened to somebody.
    happy:
      asks: |
        Are you happy?
        Are you content with your life?
        Do you like it here?
        Is it a good life?
      says: I'm as happy as anyone on this coast, duck, and I work at it harder.
    lonely:
      asks: |
        Are you lonely?
        Do you have any friends?
        Who is your best friend?
        Does anyone keep you company?
      says: Lonely, duck, in an inn? Only now and then, and it never lasts above a few weeks.
    faith:
      asks: |
        Do you believe in any god?
        Do you pray?
        Are you religious?
        What do you believe in?
      says: I believe in second chances, duck, and I go to chapel for the singing.
    pastime:
      asks: |
        What do you do for fun?
        Do you have a hobby?
        How do you pass the time?
        What do you enjoy?
      says: I watch who's looking at who across the taproom, duck. I'm generally a month ahead of them.
    sleep:
      asks: |
        Do you sleep well?
        What do you dream about?
        Are you tired?
        Do you have nightmares?
      says: Like a pudding, duck, in any bed I'm put in.
    regret:
      asks: |
        What do you regret?
        Do you feel guilty about anything?
        What would you do differently?
      says: I don't keep regrets, duck. They go off.
    after:
      asks: |
        What are your plans for the future?
        What will you do when this is over?
        Will you ever retire?
        What happens to you next?
      says: Same as ever, duck. Pies, beds, and seeing what the week brings.
    secret:
      asks: |
        Do you have a secret?
        What are you hiding?
        What aren't you telling us?
      says: A landlady's all secrets, duck. I keep one for guests to guess at, and the rest under the bar.
    looks:
      asks: |
        What are you wearing?
        What do you look like?
        Why do you dress like that?
        Tell me about your clothes.
      says: Apron and flour, duck. I scrub up lovely when there's an occasion.
    weather:
      asks: |
        How is the weather?
        Will it rain?
        Is the fog coming?
      says: Fog, duck. Good for trade, nobody can find the way home.
    joke:
      asks: |
        Tell me a joke.
        Tell me a story.
        Cheer me up.
      says: Man comes in and says, have I been here before? I say yes, duck, and you've not paid. It works every time.
    tam_opinion:
      kind: opinion
      about: tam
      says: Tam's a darling, duck. I know a good husband when I see one.
    loves_wil:
      about: Wil
      if: bride.won or bride.lost
      asks: |
        Do you love your husband?
        What do you see in Wil?
        What is he like?
        Is he worth it?
        Will you say yes again?
      says: >-
        I love Wil to bits, duck. He's big and shy and he warms the cup before he pours. I'll say yes as often as he
        asks.
      why: He's had eleven chances to do better, duck, and never wanted to.
    met_wil:
      about: Wil
      if: bride.won or bride.lost
      asks: |
        How did you first meet Wil?
        How long have you been married?
        When did he first forget you?
      says: >-
        Wil brought the coal, duck, nineteen years ago, and walked into that same door frame. We'd had two years wed
        when he first forgot me.
    prize:
      recalls: bride.won
      asks: |
        What did we win?
        What is this prize?
        Where did the prize come from?
      says: Your prize came out of the lost property, duck. On this coast nobody ever comes back for it.
    guests:
      asks: |
        Who stays here?
        Is business good?
        Who are your customers?
        Why pay in advance?
      says: >-
        Fishers, pedlars, and folk come looking for somebody, duck. They all pay first, as by morning they may not know
        they stopped.
