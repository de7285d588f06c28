answers:
  brannock:
    # Herself
    identity:
      kind: identity
      asks: |
        What is your job?
        What do you do for a living?
        What is your trade?
        What is your name?
        What is your role here?
        Are you in charge of the mine?
      says: >-
        BRANNOCK. Sorry. Brannock. I'm forewoman of the Whitedelve, and I keep the store. I count them down and I count
        them up.
      why: SOMEBODY HAS TO KNOW WHO'S UNDER THERE.
    past:
      kind: past
      asks: |
        What was your life like before?
        What is your background?
        What did you use to do?
      says: >-
        DOWN THE PIT AT NINE, LEADING A PONY. Sorry. Thirty-five years since, and I owe the Company more than when I
        started.
      why: THEY CHARGE YOU FOR THE PICK, THE CANDLE AND THE PONY.
    mood:
      kind: mood
      asks: |
        How are you coping?
        Are you all right?
        How do you feel?
      says: |
        [not lost_shift.won, not wheel.mine] WORRIED SICK. Sorry. I've five not come up.
        [lost_shift.won, not wheel.mine] ALL UP AND COUNTED, so I'm champion.
        [wheel.mine] I'VE SIXTY FAMILIES AND A POND. How do you think?
      why: THEY'RE MY PEOPLE. I'm never better than they are.
    goal:
      kind: goal
      asks: |
        What do you want from life?
        What do you wish for?
        What is your greatest hope?
        What are you after?
      says: EVERYBODY UP THAT WENT DOWN. Every day. And to die owing the Company nothing, but that's just dreaming.
      why: I'M THE ONE WHO HAS TO KNOCK ON THE DOOR, when they don't.
    advice:
      kind: advice
      says: |
        [not glass_child] THROUGH THE GALLERIES AND KEEP LEFT, for the sluice. Don't touch the walls, and buy what you need first.
        [glass_child, not lost_shift.won, not wheel] LISTEN FOR TAPPING, in the galleries. That'll be my five. Then on to the sluice.
        [lost_shift.won, not wheel] ON TO THE SLUICE. And remember that the wheel only moves the water.
        [wheel] YOU'VE DRAINED YOUR STAIR. Stock up, and get down it.
      why: I KNOW THIS PIT, AND YOU DON'T.
    news:
      kind: news
      says: |
        [not lost_shift.won] FIVE HEWERS NOT UP SINCE MONDAY.
        [lost_shift.won] MY FIVE ARE UP, and still asking for cake.
        [not glass_child] And the Company's sent dogs down.
    shouting:
      asks: |
        Why are you shouting?
        Can you keep your voice down?
        Are you deaf?
        Why are you so loud?
        Why do you keep saying sorry?
      says: AM I? Sorry. It's thirty-five years of talking over picks. This is me whispering.
    wares:
      asks: |
        What do you sell?
        Can I buy something?
        Can I have a discount?
        How is business?
        What have you got for sale?
        What is on your stall?
      says: BOOTS, BLADES AND BOTTLES. Company prices, I'm afraid. I'd knock a bit off, but they count.
    debt:
      asks: |
        Why do you work for the Company?
        How much do you owe?
        Why don't the miners leave?
      says: >-
        EVERYBODY HERE OWES THE COMPANY. You buy your pick on credit, and your candles, and it's never quite paid. I
        hate them, and I'm never late.
    shift:
      about: lost shift
      asks: |
        Who is missing?
        What happened to the lost shift?
        Where should we look for the hewers?
        Are your miners safe?
        How many miners are lost?
        How long have they been gone?
        Where should we look for your men?
      says: |
        [not lost_shift.won] FIVE HEWERS, DOWN SINCE MONDAY. There was a fall in the galleries, and the Company won't pay for digging. Listen for tapping.
        [lost_shift.won] ALL FIVE UP, THANKS TO YOU. They'd been at somebody's golden wedding the whole time. I'll not forget it, if I'm let.
    hidden:
      if: brannock, not glass_child
      asks: |
        Who are you hiding?
        Who else is down there?
        What are the dogs after?
      says: >-
        I CAN'T SAY, IT'S A SECRET. Sorry. Somebody gentle, that the Company would call stock. You'll know when you see.
    nine:
      about: nine
      if: glass_child
      asks: |
        Why did you hide Nine?
        How did you find Nine?
        Who was it that you kept off the books?
        How long did you hide them?
      says: >-
        Nine woke up in a seam three winters back, and said hello. I KEPT THEM OFF THE BOOKS. I left food, too. I know
        they don't eat.
      why: You can't put somebody in a tub when they've said hello.
    nine_opinion:
      kind: opinion
      about: nine
      if: glass_child
      says: |
        NINE'S THE BEST THING THAT EVER CAME OUT OF THIS PIT.
        [not glass_child.crated] You see they're kept out of the frost.
      why: THEY SAID HELLO. Nothing else down there ever has.
    wages:
      if: glass_child.freed or glass_child.bought or glass_child.crated
      asks: |
        Were the miners docked for Nine?
        Did we do right by Nine?
        Are you angry about Nine?
      says: |
        [glass_child.freed] THEY'VE DOCKED US ALL FOR NINE. It'll be a thin winter. I'd have done the same, and I'll thank you not to tell B Shift.
        [glass_child.bought] YOU PAID FOR NINE, AND NOBODY'S DOCKED. B Shift won't forget it.
        [glass_child.crated] I SAW THE CRATE GO BY. Three winters I kept them safe. Buy what you want and get out.
    wheel:
      if: wheel.mine or wheel.marsh or wheel.held
      asks: |
        Did we choose right at the sluice?
        What will the miners do now?
        Are you angry about the water?
      says: |
        [wheel.mine] YOU DROWNED MY PIT. I don't know what they'll eat.
        [wheel.marsh] YOU SPARED THE PIT, and I'm grateful. I can't look the eel-catchers in the face.
        [wheel.held] WET FEET, THAT'S ALL WE GOT. I never knew that wheel had a middle.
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
      says: YOU CAME BY LAST YEAR, and wouldn't use the sluice. You swam. And look how that went.
    maren_loss:
      about: the girl
      asks: |
        Who has Maren lost?
        Did Maren have a child?
        Who was the girl who steered our boat?
        Who went with us last year?
      says: >-
        I NEVER COUNTED YOUR PARTY. You weren't my shift, so I can't say who went down or who came back. I've been sorry
        since.
    family:
      asks: |
        Do you have a family?
        Who were your parents?
        Do you have brothers or sisters?
        Is anyone waiting for you at home?
        Do you have any kids?
        Have you any relatives?
        Tell me about your mother and father.
      says: SIXTY FAMILIES. None of them mine, strictly.
    food:
      asks: |
        What do you eat?
        What is your favourite food?
        Are you hungry?
        Do you want a drink?
      says: PASTY. Everything tastes of other people's feelings here, so go heavy on the pepper.
    fear:
      asks: |
        Are you afraid?
        What are you most afraid of?
        Does anything scare you?
        Are you afraid of dying?
        What frightens you?
        What worries you?
        Are you scared?
      says: Counting up, and being one short. That's the only time I go quiet.
      why: Because I sent them down.
    come:
      asks: |
        Will you come with us?
        Can you join our party?
        Why do you stay here?
        Why not travel with us?
        Could you help us on the road?
      says: CAN'T LEAVE THE PITHEAD. Somebody has to count them up.
      why: |
        [not wheel.mine] THERE'S ALWAYS A SHIFT BELOW.
        [wheel.mine] THEY STILL TURN UP EVERY MORNING, and somebody has to be here.
    dust:
      asks: |
        Why is everyone white?
        Why is that miner crying?
        What does the dust do to people?
      says: >-
        IT'S THE DUST. Ground-up memories. You come off shift white to the eyebrows, and homesick for somewhere you've
        never been.
    hounds:
      about: brine hounds
      asks: |
        What are the Company's dogs?
        What is dangerous down there?
        Why did the Company send dogs?
        What are the hounds hunting?
      says: >-
        BRINE HOUNDS. The Company's. They can smell good glass through ten feet of rock, and they're not fussy what's in
        the way.

    # People, places and things
    sele:
      about: sele
      asks: |
        Who speaks for the Company?
        Who is the Factor?
      says: FACTOR SELE. She's the Company, in town. Never been down the pit in her life.
    sele_opinion:
      kind: opinion
      about: sele
      says: I THINK VERY HIGHLY OF THE FACTOR. Is the office window shut? She'd charge the pit pony for the dark.
      why: SHE'S DOCKED A MAN FOR THE TIME HE SPENT BURIED.
    maren_opinion:
      kind: opinion
      about: maren
      says: THAT'S THE DYKEWARDEN, ISN'T IT? She'd make a good forewoman. Looks at the roof first.
      why: SHE KNOWS WHAT IT IS TO HAVE FOLK UNDER SOMETHING HEAVY.
    quill_opinion:
      kind: opinion
      about: quill
      says: I'VE COUNTED THE STOCK, tell him.
      why: HE HAS A LOT OF POCKETS.
    tace_opinion:
      kind: opinion
      about: tace
      says: THE LITTLE NUN? She checked my tally and it was right. I LIKE HER.
      why: SHE COUNTS. You can't have too much counting.
    withy:
      about: withy
      asks: |
        Who is the old woman in the marsh?
        Is there anyone who never forgets?
      says: |
        OLD WITHY, IN THE MARSH. Eleven huts, right where the other channel comes out.
        [wheel.marsh] She wouldn't shift, they tell me. I wish I'd not been so glad it wasn't us.
    pip:
      about: Pip
      if: pip.paid.song or pip.left.blank
      asks: |
        Who is the boy working at the pithead?
        What is Pip doing here?
        How is Pip getting on?
        Who is that kid?
        What was the child's crime?
        Why was the lad locked up?
        What did the boy take?
        How old is the boy?
      says: |
        [pip.paid.song] PIP'S ON THE SORTING TUB. Listens to every piece, for his mam. It slows the line, and I haven't noticed.
        [pip.left.blank] PIP'S ON THE SIEVE. Came to us hollow. I make sure he stops for dinner.
    midwife:
      about: the midwife
      asks: |
        Is there a midwife here?
        Who is the woman sorting rubble?
      says: |
        [not midwife.returned] WE HAD A MIDWIFE. The sea took her trade, and now she sorts rubble.
        [midwife.returned] WE'VE OUR MIDWIFE BACK, thanks to Nine. She's louder than me.
    whitedelve:
      about: whitedelve, pithead, galleries
      asks: |
        What do they dig in the mine?
        What is the mine like?
        Is the mine dangerous?
      says: |
        [not wheel.mine] THE WHITEDELVE. Ninety years of old glass, lying in seams, and sixty families digging it out for the Company. Mind your heads.
        [wheel.mine] THE WHITEDELVE. It was ninety years of old glass, and sixty families digging it. Now it's a well.
    galleries:
      about: galleries
      asks: |
        What is in the tunnels?
        How do we get through the galleries?
      says: >-
        THE WHISPERING GALLERIES. Keep left, and don't brush the walls, or you'll be six years old in somebody else's
        kitchen.
    sluice:
      about: sluice
      asks: |
        What does the Great Sluice do?
        Where is the sluice?
        How do we drain the Sea Stair?
        How do we reach the wheel?
        Which tunnel do we take?
      says: >-
        THROUGH THE GALLERIES AND KEEP LEFT. It'll drain your Stair, but it only moves the water. One channel's the
        marsh, and the other's us.
    company:
      about: Salt Company
      asks: |
        What does the Company want?
        Who owns the mine and the market?
        Can the Company be trusted?
        Who are the Salt Company?
        What is your view of the Company?
      says: THE COMPANY OWNS THE PIT, the store, the houses and my boots.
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
      says: MEMORIES, GONE HARD. The beach stuff's fresh. Ours has been lying for years, and it's stronger.
    bell:
      about: Great Bell, bell_chamber
      asks: |
        What does the Great Bell do?
        Where is the Great Bell?
        Why does the sea take memories?
        Why do people here forget things?
      says: IT'S UNDER THE SEA, and it's where all this comes from. We don't hear it much, below ground.
    hollow:
      about: the hollow
      asks: |
        What does going hollow mean?
        Can the hollow be cured?
        What is wrong with those blank-faced fishermen?
        Why are their faces blank?
        What happens to people who lose everything?
      says: THE COMPANY SENDS THEM HERE. Says they're steady. They are, poor devils.
      why: THEY DON'T ASK FOR WAGES.
    aumery:
      about: aumery
      asks: |
        What is the drowned city?
        How do we get to Aumery?
        What is under the sea?
      says: DOWN THE SEA STAIR, past the sluice. I don't go under anything I can't prop.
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
        BEFORE MY TIME. The abbey rang and the city slept, they say. The bottom seam's from that year, and nobody likes
        working it.
    brannock_scene:
      about: brannock
      recalls: brannock
      asks: |
        What did Brannock ask of us?
        Who is missing in the mine?
        Who was Brannock hiding?
      says: >-
        I ASKED YOU TO LOOK OUT FOR MY FIVE HEWERS. And to get in the way of some dogs, for a friend. That part was
        confidential.
      why: BECAUSE THE COMPANY WON'T LOOK, and I can't be seen to.
    tide_bell_silenced_boats:
      recalls: tide_bell.silenced.boats
      asks: |
        Did the boats get home?
        Who are the widows at the mine?
        How many boats were lost?
      says: >-
        THEY'RE FISHERS' WIDOWS, from the three boats that never found the harbour. Working off the price of the boats.
        I give them the dry end.
      why: THE BOATS WERE ON CREDIT. The Company doesn't write off a debt just because it's sunk.

    # Follow-up questions about scenes
    swam:
      if: brannock
      asks: |
        What do you mean, we swam?
        How did we get down last year without the sluice?
        Can't we swim again?
      says: >-
        YOU TOOK A BOAT OUT AND DIVED DOWN THE STAIR, full of sea. You came back half drowned and crying. Use the wheel.
    moves_water:
      if: brannock
      asks: |
        What do you mean, the wheel only moves the water?
        Where will the water go?
        Is there a safe way to drain the Stair?
      says: >-
        IT'S GOT TO GO SOMEWHERE. Left is my pit, and right is Withy's huts. I'm not asking, I'm only telling you so
        you'll know.
    off_books:
      if: brannock
      asks: |
        What does off the books mean?
        How did the Company find out?
        Will you get in trouble?
      says: >-
        IT MEANS I NEVER WROTE THEM DOWN. I can't think how the Company heard. I've only ever mentioned it in
        confidence.
    cake:
      if: lost_shift.won
      asks: |
        Why do the hewers keep asking about cake?
        Will the five recover?
        What was the thing that guarded them?
      says: >-
        THEY'VE BEEN AT A GOLDEN WEDDING SINCE MONDAY. It'll wear off. That thing in the way was the sweepings. They get
        up, if you leave them, and they always think they're foreman.
    b_shift:
      about: B Shift
      asks: |
        Who is B Shift?
        How many people work here?
      says: >-
        B SHIFT'S THE NIGHTS. Best I've got. There's sixty families all told, and everybody old enough is on one shift
        or the other.
    tide_bell_kept_hollowed:
      recalls: tide_bell.kept.hollowed
      asks: |
        What did the carter bring?
        What happened to Cable Street?
        Did the boats get home?
      says: >-
        ALL NINE BOATS HOME, THE CARTER SAYS. And most of Cable Street gone hollow. They'll be sending them up to me
        next.
      why: THE BELL WAS LEFT UP. It rang.
    baby:
      if: midwife.returned or midwife.kept
      asks: |
        How is the baby?
        Who was the girl in labour?
        What is the baby called?
      says: >-
        IT'S A BOY, AND THEY'RE BOTH DOING WELL. She's a hewer's wife. Good lungs on him. I have hopes of him for
        foreman.
    age:
      asks: |
        How old are you?
        What is your age?
        When were you born?
      says: FORTY-FOUR. Sorry. The white hair's only dust.
    home:
      asks: |
        Where do you live?
        Where are you from?
        Where were you born?
        Where did you grow up?
        Do you miss home?
      says: >-
        BORN AT THE PITHEAD, and I sleep behind the store. I get homesick for all sorts of places, but that's the dust.
    tenure:
      asks: |
        How long have you been here?
        How many years have you done this work?
        How long have you lived here?
        When did you start?
      says: THIRTY-FIVE YEARS AT THIS PIT, and twelve of them forewoman.
    calling:
      asks: |
        How did you come to do this?
        Why did you choose this work?
        How did you get your job?
        What made you become what you are?
      says: I STARTED ON THE PONIES. They made me forewoman because I could be heard.
    work:
      asks: |
        Do you like your job?
        What is your work like?
        Is it hard work?
        What do you do all day?
      says: |
        [not wheel.mine] I SEND THE SHIFTS DOWN AND FRET TILL THEY'RE UP. It's filthy work, and I'd not trust anybody else with it.
        [wheel.mine] I SENT THE SHIFTS DOWN AND FRETTED TILL THEY WERE UP. Now I've only the fretting.
    happy:
      asks: |
        Are you happy?
        Are you content with your life?
        Do you like it here?
        Is it a good life?
      says: |
        [not wheel.mine] I'M HAPPY WHEN THE COUNT'S RIGHT. Twice a day, if I'm lucky.
        [wheel.mine] I WAS HAPPY WHEN THE COUNT WAS RIGHT. It's right all day now, and I can't stand it.
    lonely:
      asks: |
        Are you lonely?
        Do you have any friends?
        Who is your best friend?
        Does anyone keep you company?
      says: LONELY? WITH SIXTY FAMILIES? I'd like the chance.
    love:
      asks: |
        Are you married?
        Have you ever been in love?
        Is there someone special?
        Do you have a sweetheart?
      says: NEVER MARRIED. I've tried whispering sweet nothings, and it brings the roof down.
    faith:
      asks: |
        Do you believe in any god?
        Do you pray?
        Are you religious?
        What do you believe in?
      says: I BELIEVE IN PIT PROPS. And a word to Saint Orrin, for the night shift.
    pastime:
      asks: |
        What do you do for fun?
        Do you have a hobby?
        How do you pass the time?
        What do you enjoy?
      says: I SING IN THE PIT CHOIR. They've asked me to stand in the next field.
    sleep:
      asks: |
        Do you sleep well?
        What do you dream about?
        Are you tired?
        Do you have nightmares?
      says: I SLEEP BETWEEN SHIFTS. I'm told I talk in it. So's the next village.
    regret:
      asks: |
        What do you regret?
        Do you feel guilty about anything?
        What would you do differently?
      says: Four that I counted down and never counted up, in thirty-five years. I don't shout about those.
    after:
      asks: |
        What are your plans for the future?
        What will you do when this is over?
        Will you ever retire?
        What happens to you next?
      says: CLEAR MY DEBT AND KEEP HENS. Somewhere with a sky.
    truth:
      asks: |
        Is it better to remember or to forget?
        Is a lie ever right?
        Is forgetting a mercy?
        Should people be told the truth?
      says: IF THE ROOF'S BAD, I WANT TELLING. Same with anything.
    lost:
      asks: |
        What has the sea taken from you?
        Have you lost any memories?
        Do you forget things too?
      says: A FEW BIRTHDAYS, AND MY DAD'S FACE. I keep thinking I'll dig it up one day.
    looks:
      asks: |
        What are you wearing?
        What do you look like?
        Why do you dress like that?
        Tell me about your clothes.
      says: BOOTS, HELMET AND DUST. I'm dark, underneath.
    weather:
      asks: |
        How is the weather?
        Will it rain?
        Is the fog coming?
      says: COULDN'T TELL YOU. It's always the same down the pit.
    danger:
      asks: |
        Is it safe down the mine?
        Why mustn't we touch the walls?
        What should we watch out for?
      says: |
        [not wheel.mine] ROOF FALLS, DOGS AND THE WALLS. Brush a seam and you're somebody else for an hour. Keep left and keep your elbows in.
        [wheel.mine] IT'S FULL OF SEA. You should know.
    why_not_dig:
      recalls: brannock
      if: not lost_shift.won, not wheel.mine
      asks: |
        Why haven't you gone after them yourself?
        Why won't the Company rescue them?
        Why do you need our help?
      says: >-
        THE COMPANY WON'T PAY FOR DIGGING, and it docks anybody who downs tools to look. You're not on the books, so it
        can't dock you.
    company_opinion:
      kind: opinion
      about: Salt Company
      says: THE COMPANY'S A FINE EMPLOYER. Has he gone? I'd drop it down the main shaft.
      why: IT COUNTS THE GLASS AND NOT THE MEN.
