answers:
  nine:
    # Themselves
    identity:
      kind: identity
      asks: |
        What are you?
        Are you human?
        Are you alive?
        What is your job?
        What do you do for a living?
        What is your trade?
        What is your name?
        What is your role here?
      says: >-
        We are Nine. We were a midwife, a sailor, a child, a soldier, and some others. We were lying in the same seam,
        and one day we were somebody.
      why: We do not know why. It was like when a foot wakes up.
    past:
      kind: past
      asks: |
        What was your life like before?
        What is your background?
        What did you use to do?
      says: >-
        We woke in the mine three winters ago. Brannock found us, and did not write us down. Before that we have nine
        pasts, but they are all borrowed.
    mood:
      kind: mood
      asks: |
        How are you coping?
        Are you all right?
        How do you feel?
      says: |
        [not chapter evening] Six of us are well. The child is excited, and the soldier is waiting for it to go wrong.
        [chapter evening] It is very loud here, with everyone being remembered. We feel like a drop that has come to look at the sea.
      why: Nearly everything is happening to us for the first time.
    goal:
      kind: goal
      asks: |
        What do you want from life?
        What do you wish for?
        What is your greatest hope?
        What are you after?
        What do you want to do now that you are free?
      says: |
        [not nine knows own_day] We would like one memory that was not someone else's first. And not to be broken up.
        [nine knows own_day] I have one day of my own. I would like another. I am told that this is how it starts.
      why: If everything in here is borrowed, we do not know who is doing the borrowing.
    advice:
      kind: advice
      says: |
        [not wheel] The pin goes in the wheel, at the Great Sluice. Please think about who is on each side.
        [not lost_shift.won, not wheel] And there is tapping in the galleries. Somebody would like to be found.
        [wheel, not chapter evening] Say your goodbyes up here. Then we go down the Sea Stair, from the sluice.
        [chapter evening, not descent.won] The gate is at the bottom. The soldier says to go in together.
        [descent.won, not windows.won] We must go along the street with the windows.
        [windows.won, not own_echo] The rest of your glass is at the fair. We think that Motley has it.
        [own_echo, not audience] We must ask the Regent if we may see the Bell.
        [audience] Sleep first. Then the Bell, and your promise.
      why: We had a vote.
    news:
      kind: news
      says: We saw a beetle. It was going somewhere. That is the most recent thing.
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
        You came between us and the dogs. And none of us had been the way that you were going. We would like to stay, if
        we are not heavy.
      why: It is the first thing we have done that nobody in here remembers.
    the_nine:
      asks: |
        Who are the nine?
        Whose memories are you made of?
        Who is in there with you?
        Why are you called Nine?
        Who did you use to be?
      says: |
        There is a midwife, a sailor, a child, a soldier and a schoolmaster. There are three quiet ones, who mostly remember weather and bread. And there is the last one, whom we do not bring out for company.
        [nine knows midwife.returned] The midwife has gone home now, and the ninth is me.
    we:
      asks: |
        Why do you say we?
        Are you one person or nine?
        Are you a he or a she?
        What should I call you?
        Which of you is speaking?
        Who am I talking to?
      says: >-
        We say "we" because there are nine to be polite to. Sometimes "I" comes out, and we all turn round to see who
        said it. You may say "they", or "Nine".
    coach:
      asks: |
        What is it like to be nine people?
        Is it crowded in there?
        Do you argue with yourselves?
      says: >-
        It is like a coach. Everyone is going somewhere else, and we have got to know each other. The soldier has the
        window.
    sailor:
      about: the sailor
      asks: |
        What does the sailor remember?
        Can I talk to the sailor?
      says: >-
        The sailor is one night at the masthead, with all the stars out. He knows knots, and some words that the
        schoolmaster will not let us use.
    soldier:
      about: the soldier
      asks: |
        What does the soldier remember?
        Can I talk to the soldier?
      says: The soldier is a long walk home from a battle that was lost. He expects the worst, and is nice about it.
    child:
      about: the child
      asks: |
        What does the child remember?
        Why does the child want a garden?
      says: >-
        The child is an afternoon when she was not allowed in a garden. She looked through the gate. She is still
        hoping.
    schoolmaster:
      about: the schoolmaster
      asks: |
        What does the schoolmaster remember?
        How do you know so much?
      says: >-
        The schoolmaster is the day that a slow boy understood fractions. He is where we keep our facts. Some are out of
        date.
    midwife:
      about: the midwife
      asks: |
        What does the midwife remember?
        Is the midwife still alive?
      says: |
        [not nine knows midwife.returned, not nine knows midwife.kept] The midwife is the one of us who knows how to be gentle.
        [nine_asks, not nine knows midwife.returned, not nine knows midwife.kept] The rest of her is alive, at the pithead. We think that we should go and look at her.
        [nine knows midwife.returned] The midwife has gone back to the rest of herself, at the pithead. We hope that she is busy.
        [nine knows midwife.kept] The midwife is still in here. The rest of her is sorting rubble.
    body:
      asks: |
        What are you made of?
        Can you break?
        Do you feel pain?
        What are the pictures inside you?
        May I touch you?
        Does it hurt to be glass?
        Why are you blue?
        Can I touch you?
      says: >-
        We are salt-glass all through, four hundredweight. The pictures are us, going by. We do break, but you may
        touch, if you do not mind being a sailor for a moment.
    beetle:
      about: beetle
      asks: |
        Why do you like beetles?
        What is your favourite animal?
      says: None of the nine ever looked properly at a beetle. So when we do, it might be ours.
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
        We remember nine mothers, and none of them has met us. Brannock is the nearest. She shouts at us to keep warm.
    love:
      asks: |
        Are you married?
        Have you ever been in love?
        Do you have a sweetheart?
        Is there someone special?
        Are you single?
        Do you fancy anyone?
      says: Four of us remember being in love. It looks very tiring. I would like to have it new.
    age:
      asks: |
        How old are you?
        What is your age?
        When were you born?
      says: Three winters. Or about three hundred years, if you add us up.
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
        We come from a blue seam in the Whitedelve. We are homesick for nine other places, and would not be known in any
        of them.
    food:
      asks: |
        What do you eat?
        What is your favourite food?
        Are you hungry?
        Do you want a drink?
      says: We do not eat. Brannock left us a pasty every day anyway. We kept them in a row, because of what they meant.
    fear:
      asks: |
        Are you afraid?
        What are you most afraid of?
        Does anything scare you?
        Are you afraid of dying?
        What frightens you?
        What worries you?
        Are you scared?
      needs: nine trust >= 15
      deflects: We are afraid of hammers. That is the easy one.
      says: >-
        We are afraid that there is nobody here. That it is only nine things leaning together, and if they went home
        there would be no one to miss them.
      why: Everything in us was somebody else's first.
    lost:
      asks: |
        What has the sea taken from you?
        Have you lost any memories?
        What have you forgotten?
        Has the Bell ever taken anything of yours?
        Do you forget things too?
      says: Nothing has been taken from us. We are what was taken. It is odd to be the other end of it.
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
        We look at things that none of us has seen. And we sit near the fire, so that the light goes through and
        everyone gets an outing.
    faith:
      asks: |
        Do you believe in any god?
        Do you pray?
        What do you believe in?
        Are you religious?
        Do you have faith?
      says: Five of us pray, to different people. We believe that every echo is somebody. That one we worked out here.
    after:
      asks: |
        What will you do when this is over?
        What are your plans for the future?
        Where will you go afterwards?
        What comes next for you?
        Will you go home when we are done?
        What will you do with your life?
      says: We would like a garden. It was the child's idea, but it has spread.
    fighting:
      asks: |
        Can you fight?
        What weapon do you use?
        What are you good at?
        Where did you learn to fight?
        Have you ever killed anyone?
      says: The soldier knows how, and does not like it. Mostly we listen to the glass in things, and ask it to help.
    regret:
      asks: |
        What do you regret?
        What is the worst thing you have done?
        Do you feel guilty about anything?
      needs: nine trust >= 15
      deflects: We have nine people's regrets. We would rather not hand them round yet.
      says: >-
        There were others in the seam, nearly awake. We used to talk to them. We went away without saying that we were
        going.
    secret:
      asks: |
        Do you have a secret?
        What are you hiding?
        Tell me something that nobody knows.
      needs: nine trust >= 15
      deflects: There is one of us that we do not talk about. Perhaps when we have known you longer.
      says: >-
        Sometimes we say that the sailor thinks a thing, when it was not the sailor. It was not any of them. We are shy
        about it.
    truth:
      asks: |
        Is it better to remember or to forget?
        Is a lie ever right?
        Should people always be told the truth?
        Is forgetting a mercy?
        Would you rather know or not know?
      says: We think that memories would like to go home, even the sad ones. They get lonely. But we would say that.
      why: We were lost for a long time, and we did not like it.
    values:
      asks: |
        What matters most to you?
        What makes you angry?
        Are you property?
      says: >-
        Every echo is somebody, and nobody is goods. We like it when people are careful with things that cannot
        complain.
    sleep:
      asks: |
        Did you sleep well?
        What do you dream about?
        Do you have nightmares?
        Are you tired?
        Do you need to rest?
      says: We do not sleep. We take turns being quiet. We like to watch you all do it, if that is not rude.
    joke:
      asks: |
        Tell me a joke.
        Tell me a story.
        Say something to cheer me up.
      says: >-
        The sailor knows one, but the schoolmaster is sitting on him. The child's is "knock knock". That is all of it.
        She thinks that it is very good.
    weather:
      asks: |
        How is the weather?
        Will it rain?
        Is the fog always this bad?
      says: We like all of it. There was none in the mine.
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
        We were in the mine last year, and did not see you. You have a clean edge where something was. We notice edges.

    # People
    maren:
      about: maren
      says: Maren keeps the wall against the sea. She has a hole in her, just the shape of somebody.
    maren_opinion:
      kind: opinion
      about: maren
      says: We like Maren. She walks on the side of us where the drop is.
      why: The midwife knew that walk. It is how people go who have carried someone.
    tace:
      about: tace
      says: Tace is the sister with the book. She is one person and a whole order, which is the opposite of us.
    tace_opinion:
      kind: opinion
      about: tace
      says: We like Tace. She asked how to spell us.
      why: Tace keeps things so that they will not be lost. We were lost, so we think that it is a good job.
    quill:
      about: quill
      says: Quill is the guide. He used to sell people like us, by the ounce.
    quill_opinion:
      kind: opinion
      about: quill
      says: We are fond of Quill. He is frightened all the time, and makes it into a noise for other people to enjoy.
      why: Quill has a piece out, and keeps walking round the place. We know what is on the other end of that.
    brannock:
      about: brannock
      if: chapter watch
      asks: Who runs the mine?
      says: Brannock is the forewoman. She hid us from the Company for three winters.
    brannock_opinion:
      kind: opinion
      about: brannock
      if: chapter watch
      says: >-
        Brannock is our friend. She was the first thing that we ever heard, and we thought that everyone would be that
        loud.
      why: She left us food although we do not eat. She said that it was the principle.
    corrin:
      about: corrin
      asks: |
        Who is in charge of the town?
        Who is the harbourmistress?
      says: Corrin is the harbourmistress, in the town. We have heard that she keeps herself in notebooks.
    dorcas:
      about: dorcas
      asks: Who runs the inn?
      says: Dorcas keeps the inn, in the town. The miners say that there is pie.
    sele:
      about: sele
      asks: |
        Who speaks for the Company?
        Who is the Factor?
      says: Factor Sele is who the Company is, here. We were going to be sent to her in a crate.
    sele_opinion:
      kind: opinion
      about: sele
      says: We are afraid of Factor Sele. She would be very polite, and have us weighed.
      why: She has never lost anything, so she does not know that it is somebody.
    withy:
      about: withy
      asks: |
        Who is the old woman in the marsh?
        Is there anyone who never forgets?
      says: |
        Granny Withy lives in the marsh, and has never lost anything. There is none of her in the whole mine. We looked.
        [wheel.marsh] That was before the water. She would not leave.
    motley:
      about: motley
      if: nine knows windows.won
      says: Motley is the fool at the fair. He knows that he is dead, and has nobody to know it with.
    motley_opinion:
      kind: opinion
      about: motley
      if: own_echo
      says: We like Motley. He is the only one awake in a room of sleepers. We were that, in the seam.
      why: He goes on saying hello to people who will not remember it.
    regent:
      about: Regent, Isaude
      asks: |
        Who rules Aumery?
        What do you know about the Regent?
      says: >-
        Isaude is the Regent of Aumery. The schoolmaster says that she was dressing for the fair when the water came.
    regent_opinion:
      kind: opinion
      about: Regent
      if: audience
      says: We are sorry for the Regent. Nearly knowing is like a sneeze, and hers went on for ninety years.
      why: She kept asking, and everybody was too kind to answer.
    ansa:
      about: Ansa
      if: nine knows own_echo.confessed or nine knows own_echo.hidden.found_out
      asks: |
        Who is Maren's daughter?
        Who is inside the Bell?
        Can we save Ansa?
      says: Ansa is Maren's daughter, in the Bell. She is the shape of the hole in Maren. It is a very exact fit.
    handler:
      asks: |
        Who was the man with the dogs?
        Why were the hounds after you?
        Why does the Company want you?
        What did the Company want with you?
        Why were they hunting you?
      says: >-
        He works for the Company, with the brine hounds. They are made to find good glass. We tried to make friends, but
        they had been told not to.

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
        Salt-glass is a memory that the sea has taken, and put down somewhere else. If you hold it you visit. If you
        swallow it, it moves in.
    echoes:
      about: echoes
      asks: |
        What is an echo?
        Why do people buy memories?
        Is it right to sell memories?
      says: >-
        An echo is a piece of somebody, going on happening. People say that they are goods. We think that they are only
        very small people.
    bell:
      about: Great Bell, bell_chamber
      asks: |
        What does the Great Bell do?
        Where is the Great Bell?
        Why does the sea take memories?
        Why do people here forget things?
      says: >-
        The Great Bell is under the sea, and it takes memories when it rings. It is where all of us came from. It does
        not sound angry, to us.
    thirteen:
      about: thirteen
      asks: |
        Why does the bell ring thirteen?
        What happens on the thirteenth stroke?
        How long has it been ringing thirteen?
      says: >-
        It used to take pieces. For a year it has been taking everything. It sounds cracked to us, like someone shouting
        who meant to hum.
    hollow:
      about: the hollow
      asks: |
        What does going hollow mean?
        Can the hollow be cured?
        What is wrong with those blank-faced fishermen?
        Why are their faces blank?
        What happens to people who lose everything?
      says: >-
        The hollow are people with all the memories gone. We are memories with the people gone. We always want to go and
        stand next to them.
    ribbons:
      about: name ribbons
      asks: |
        Why does everyone wear a ribbon?
        What does your ribbon say?
        Why are names painted on the doors?
      says: People wear their name, and who to give them back to. We would need nine. We would like one.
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
        [not nine knows ledger_found] The schoolmaster says that the abbey rang and Aumery would not wake. The oldest glass in the mine does not feel like that. It feels like being sorry.
        [nine knows ledger_found] The town sent the water to the city, and then asked to forget. The oldest glass in the mine is all that morning.
    company:
      about: Salt Company
      asks: |
        What does the Company want?
        Who owns the mine and the market?
        Can the Company be trusted?
        Who are the Salt Company?
        What is your view of the Company?
      says: >-
        The Company digs us up and sells us inland. It says that we are top grade. We do not think that it is a
        compliment.
    sea:
      about: Grey Mother, the sea
      asks: |
        What do you think of the sea?
        Is the sea alive?
        Do people worship the sea?
      says: The sea carried every one of us. The sailor calls her the Grey Mother, and takes off his hat.
    whitedelve:
      about: whitedelve, pithead, galleries
      asks: |
        What do they dig in the mine?
        What is the mine like?
        Is the mine dangerous?
      says: |
        The mine is where old memories settled, ninety years deep.
        [not wheel.mine] It whispers. We think that there are others in the seams who might wake.
        [wheel.mine] It used to whisper. It is full of water now.
    lanternhythe:
      about: lanternhythe
      asks: |
        What is the town like?
        Tell me about the town.
        What are the townspeople like?
      says: Lanternhythe is the town. Several of us lived there, and disagree about where the baker's is.
    sallows:
      about: sallows, causeway
      asks: |
        What is out in the marsh?
        Is the marsh dangerous?
        What are the lights in the marsh?
      says: The Sallows is the marsh. The sailor says not to trust any light there.
    abbey:
      about: abbey, abbey_gate
      asks: |
        What is in the abbey?
        How do we get into the abbey?
        Why is the abbey sunk?
      says: The abbey is where the monks kept watch. The schoolmaster took a class to look at it once, from a distance.
    aumery:
      about: aumery
      asks: |
        What is the drowned city?
        How do we get to Aumery?
        What is under the sea?
      says: |
        Aumery is the drowned city.
        [chapter evening] It is all one echo, the biggest that we ever heard. Everyone in it is the same evening.
    sluice:
      about: sluice
      asks: |
        What does the Great Sluice do?
        Where is the sluice?
        How do we drain the Sea Stair?
      says: >-
        The Great Sluice is the wheel at the end of the galleries. One way is the mine, and the other is the marsh.
        There is somebody both ways.
    sea_stair:
      about: sea_stair
      asks: |
        Where does the Sea Stair lead?
        What holds the water back?
      says: >-
        The Sea Stair goes down to Aumery. The Bell holds the water back with one long note. We can feel it in all of
        us.
    night_fair:
      about: night_fair, Herring Fair
      if: chapter evening
      asks: |
        What is the fair for?
        Why is everyone here celebrating?
        Do these people know that they are dead?
      says: It is the night before the Herring Fair. They do not know that they are dead. They are very nearly happy.
    ending:
      if: nine knows windows.won
      asks: |
        What should we do with the Great Bell?
        Should we break the Bell?
        Can the Bell be stopped?
      says: >-
        If the Bell breaks, everything borrowed goes home, and we go nine different ways. We are not asking. We are only
        saying.
      why: We are made of what the Bell took. If it gives everything back, that is us.

    # What they have seen
    glass_child_freed:
      about: nine
      recalls: glass_child.freed
      asks: |
        How did we meet?
        Are you glad that we freed you?
        Should we have taken Nine from the Company?
        What happened when we found Nine?
        Did we do right by Nine?
        What about the miners' wages?
        Do you agree with what I chose?
        Why do you look so pleased?
      says: >-
        You said that we were nobody's, and we walked out of the mine. We are going to keep that. We are sorry about the
        miners' wages.
      why: It was the first time that anyone had said what we were not.
    glass_child_bought:
      about: nine
      recalls: glass_child.bought
      asks: |
        How did we meet?
        Do you mind that we bought you?
        Was Nine worth eighty gold?
        What happened when we found Nine?
        Did we do right by Nine?
        What about the miners' wages?
        Do you agree with what I chose?
        Why do you look so pleased?
      says: You paid eighty gold, so that the miners would not have to. We have been bought. But kindly, we think.
      why: You did not want us broken, or the miners hungry. It was the only way to have both.
    glass_child_freed_choir:
      recalls: glass_child.freed.choir
      asks: |
        Why did the ghosts come out to see you?
        Why did that woman give us a gift?
        Are the dead like you?
      says: >-
        The dead came to their doors to look at us. They had never met an echo that went on to be something else. We did
        not know that we were good news.
      why: They have only ever been one evening. We have been several.
    glass_child_bought_lamps:
      recalls: glass_child.bought.lamps
      asks: |
        Who left the lamps on the Stair?
        Who is B Shift?
        Who sent the parcel?
      says: B Shift left a lamp on every step, because you saved their wages. It is the mine, saying mind how you go.
      why: Miners do not say thank you. They leave a light where you will need it.
    nine_first_someone:
      recalls: nine_first.someone
      asks: |
        Is there a coachman?
        What did I say about who you are?
        Do you think that you are real?
        Do you agree with what I chose?
        Why do you look so pleased?
      says: >-
        You said that somebody must be doing the wondering. None of the nine thought of that. We take it out and look at
        it most days.
      why: Because if nobody was there, nobody would have minded the answer.
    nine_first_unsure:
      recalls: nine_first.unsure
      asks: |
        Is there a coachman?
        What did I say about who you are?
        Do you think that you are real?
        Do you agree with what I chose?
        Why do you look so pleased?
      says: You said that you are not sure of your own coachman. So we can lean together.
      why: It is less lonely to be not sure next to someone.
    midwife_returned:
      about: midwife
      recalls: midwife.returned
      asks: |
        Was it right to give the midwife back?
        What happened with the midwife?
        Who delivered the baby at the pithead?
        Do you agree with what I chose?
        Why do you look so pleased?
      says: >-
        We gave the midwife back, and it was a boy. Then I moved a beetle off the path, gently, and she was not there to
        do it. We are keeping the name. The ninth is me.
      why: It was hers, and there will be more babies.
    midwife_kept:
      about: midwife
      recalls: midwife.kept
      asks: |
        Was it right to keep the midwife?
        What happened with the midwife?
        Who delivered the baby at the pithead?
        Do you agree with what I chose?
        Why do you look so pleased?
      says: >-
        We delivered the baby ourselves, and kept the midwife. You wanted all of us to stay. That is nice, and it is a
        little heavy.
      why: The rest of her was crying, and did not know why.
    midwife_returned_room:
      recalls: midwife.returned.room
      asks: |
        Do you miss the midwife?
        What do you keep where the midwife was?
        How does it feel to be eight?
      says: There is a space where the midwife was. I keep things in it. So far there is the beetle, and you.
      why: It seemed a pity to leave it empty. And they are mine.
    midwife_kept_owing:
      recalls: midwife.kept.owing
      asks: |
        Why has the midwife stopped talking?
        Is the midwife angry?
        Should we have given her back?
      says: >-
        The midwife sits with her back turned. There will be another baby at the pithead in spring, and we shall not be
        there.
      why: She could see the rest of herself, and we walked her away.
    nine_confides:
      recalls: nine_confides
      asks: |
        Who is the man at the door?
        Who is the ninth memory?
        Why did he never knock?
      needs: nine trust >= 15
      deflects: We tell people about the nice ones.
      says: >-
        The last of us is a man outside a door, deciding not to knock. It goes on for an hour. He is why we go up to
        people.
      why: Somebody in here has to.
    own_day:
      recalls: own_day
      asks: |
        Did you enjoy the fair?
        What is the clear spot in your chest?
        What is your favourite memory?
      says: >-
        We went on the roundabout, and lost at hoopla, and won a plaster herring. It was no use to anybody. It is this
        clear spot, here, and it is mine.
      why: None of the nine ever wasted a whole day.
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
      says: We gave Tam his day back. That day was lonely without him.
      why: It had the best thing that he ever said in it, and he was not there.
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
      says: We kept Tam's day from him. It is still happening, in the glass, with nobody to have it.
      why: You wanted him to be happy. We are on the side of the day, but we would be.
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
      says: Tam rowed out to look for Linnet, and now he is here, knocking on doors. He is very polite about it.
      why: He did not have the day that would have told him not to.
    lost_shift_won:
      about: lost shift
      recalls: lost_shift.won
      asks: |
        Did we find the missing miners?
        What happened to the five hewers?
        Are the trapped miners all right?
      says: >-
        We found the five hewers, at somebody's golden wedding. You did not break the wedding getting them out. We
        noticed.
      why: It was somebody's fiftieth year together. It would have been easy to tread on.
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
      says: >-
        We sent the water into the mine. There were others down there who might have woken. We heard them be
        interrupted.
      why: It was that or the huts. We know. We are still sad.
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
        We sent the water to the marsh, so the ones asleep in the seams can go on sleeping. Granny Withy would not
        leave. We are glad and sorry, in different parts.
      why: It was the huts or the seams. We knew people in the seams.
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
        Everybody held the wheel, and nobody's home was drowned. Two old men died of pulling. They will be good glass.
      why: They died doing something together, and singing. That sets very clear.
    wheel_mine_washed:
      recalls: wheel.mine.washed
      asks: |
        What is the glass falling like snow?
        Why did the echoes attack us?
        Were those your kind?
      says: >-
        Those were the ones from the seams. They did wake, after all, and the first thing that they knew was who had
        drowned them.
      why: It is a bad way to be woken. We had Brannock.
    jory_partners_ship:
      about: Good Intent
      recalls: jory.partners.ship
      asks: |
        What ship is that on the Stair?
        Was the wreck our fault?
        How many drowned on the Good Intent?
        Why are you upset with me?
        Why have you gone so quiet?
      says: >-
        That ship steered for the light that you left. There were twenty-six. They are still arriving, and we can hear
        them.
      why: They thought that the light meant home.
    ledger_found_published_vigil:
      recalls: ledger_found.published.vigil
      asks: |
        What are the lights in the jam jars?
        How did the town take the news?
        Why did Corrin resign?
      says: The town came out in boats, and sent down lights with names on. They came to say sorry to the glass.
      why: They had been told who it was. It is hard to be sorry to nobody.
    descent_won:
      recalls: descent.won
      asks: |
        Who wrote the message on the step?
        What happened at the city gate?
        Why did we write that we were sorry?
      says: >-
        You wrote on the step last year, to help yourself, and said sorry. It is like us. Somebody you used to be has
        left you something.
      why: They knew that you would not remember them. They helped anyway.
    windows_won:
      about: lit_street
      recalls: windows.won
      asks: |
        What did you see in your window?
        What was that thing behind the windows?
        What happened on the Street of Lit Windows?
      says: >-
        There were nine windows for us, and we wanted to go nine ways. It was a fish. None of the windows was for me.
      why: It fishes with homes. I have not had one yet.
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
        You told about Ansa, and the straw, and making Maren forget. It is a heavy one. But it is back where it lives.
      why: It was yours. They are always heavier when they are somewhere else.
    own_echo_hidden:
      recalls: own_echo.hidden
      if: not nine knows own_echo.hidden.found_out
      asks: |
        What was in the other half of our glass?
        Do you believe that the glass was blank?
        What did I tell you at the fair?
        Do you agree with what I chose?
      says: >-
        You said that it was blank. We have never met a blank one. But there is a first time for things, we have found.
      why: Glass is made of something having happened.
    own_echo_hidden_found_out:
      about: Ansa
      recalls: own_echo.hidden.found_out
      asks: |
        Can you forgive me for lying about the glass?
        Whose voice came from under the Bell?
        Are you angry that I hid Ansa from you?
        Why are you staring at me?
        What did I lie about?
      says: It was not blank. It was Ansa. You put her down a second time, and she was still calling.
      why: You were frightened. The soldier knows about that. But she was waiting.
    prayer:
      about: the prayer, withy
      if: nine knows founder.won or nine knows founder.lost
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
        A little girl prayed under the Bell that nobody would mind, and the Bell tried. It is like us. It woke up by
        accident and tried to help.
      why: It was new, and she was the first thing that it heard.
    audience_woken:
      about: Regent
      recalls: audience.woken
      asks: |
        Should we have told the Regent that she is dead?
        What did we tell the Regent?
        Did we do right by the Regent?
        What happened at the court?
        Do you agree with what I chose?
      says: We told the Regent that she had drowned. She has had a new thought. It is her first since.
      why: She asked. It was the only part of her that was still going on.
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
      says: We told the Regent that nothing had happened. She was almost somebody again.
      why: If nothing has happened, she cannot be anybody that it happened to.
    kittiwake_owned:
      about: quill
      recalls: kittiwake_owned
      asks: |
        What did Quill say to the ferry's passengers?
        Why did Quill leave his coat?
        How is Quill now?
      says: >-
        Quill swallowed his night, and went to talk to the people from the ferry. It had been waiting such a long time
        to be his.
      why: He had somebody to stand on his coat.
    roll_call_won:
      about: tace
      recalls: roll_call.won
      asks: |
        What did Tace do with the handbell?
        Who did Tace wake?
        Where did those households go?
      says: Tace knocked on every door in the street, and forty-one households woke up. We liked the knocking very much.
      why: One of us has feelings about doors.

    # Choices and tasks that are still open
    on_nine:
      if: glass_child, not glass_child.freed, not glass_child.bought, not glass_child.crated
      asks: |
        What do you want us to do with you?
        Do you want to come with us?
        What should we do about Nine?
        Is Nine a person?
        Should we hand Nine over?
      says: >-
        We would like not to be broken up. But it is true about the miners' wages, and we thought that you should know.
      why: It would not be fair to be let off by your not knowing.
    on_wheel:
      if: wheel, not wheel.mine, not wheel.marsh, not wheel.held
      asks: |
        Where should we send the water?
        Should we flood the mine or the marsh?
        Is there another way to turn the wheel?
      says: >-
        Please not the mine. There are others asleep in the seams. But we know that the huts have people who are awake.
      why: We used to talk to them. We are not a fair person to ask.
    on_regent:
      if: audience, not audience.woken, not audience.soothed
      asks: |
        What should we tell the Regent?
        Should the Regent know that she is dead?
        Should we lie to her?
      says: Tell her. She has nearly known for ninety years, and it is like a sneeze.
      why: She cannot have the next thought until she has had this one.
    motley_riddle:
      if: founder, not founder.won, not founder.lost
      asks: |
        What is the answer to Motley's riddle?
        Why did the founder drop the bell?
        Can you give me a hint?
      says: We have asked everyone in here, and nobody knows. The child says that a father would not do it to hurt.
    ghosts:
      about: the dead
      if: nine knows descent.won
      asks: |
        Who are the people of Aumery?
        Are these people ghosts?
        Why is it always evening here?
        Why is everyone see-through?
        Do they know that they drowned?
      says: >-
        They are echoes, like us, but each is only one person and only one evening. They have not gone on to anything.
    wasted_day:
      if: nine_trusts, not own_day
      asks: |
        What would you like to do?
        What happens to you if the Bell breaks?
        What do you need from me?
      says: >-
        I would like to do something that none of the nine ever did. None of them ever wasted a whole day. There is a
        fair.
      why: If everything borrowed goes home, that would be left.

    # Follow-up questions about scenes
    dogs:
      if: glass_child
      asks: |
        Why were you trying to befriend the hounds?
        Did the dogs hurt you?
        Were you frightened of the dogs?
      says: >-
        The child had a dog once, and thought that these might be like it. They were not. We are only a little chipped.
    wages:
      if: glass_child
      asks: |
        Why would the miners lose their wages?
        Why did you tell us about the wages?
        What are you worth?
      says: >-
        We are four hundredweight of top grade, and if we walk out, the Company takes it from the miners' pay. We told
        you because it was true, and you were about to be kind without knowing the price.
    bill_of_sale:
      about: bill of sale
      if: nine knows glass_child.bought
      asks: |
        Why did you want to eat the bill of sale?
        Did you eat the receipt?
        Do we own you now?
      says: >-
        When you swallow a thing here, it is yours. The paper said who owned us. We thought that it had better be us.
    new_way:
      if: nine knows glass_child.freed
      asks: |
        What did you mean, none of you has been this way?
        What is it like to do something new?
      says: >-
        Usually one of us has been there before, and says so. Then we followed you, and everyone was quiet. We think
        that it is called not knowing what happens next.
    waking:
      asks: |
        How did you wake up?
        What is the first thing that you remember?
        Are there others like you?
        How were you made?
        How did you come alive?
        Where did you come from?
      says: >-
        The nine had been lying against each other for a long time, and one of them said "is that you?", and it was. We
        have not met another. There were some in the seam who were nearly.
    window_seat:
      if: nine_first
      asks: |
        Why does the soldier have the window?
        Who is the coachman?
        Where is the coach going?
      says: >-
        The soldier likes to see what is coming. Nobody has seen the coachman. But we do keep going round corners, so we
        have hopes.
    tam:
      about: tam
      if: nine knows linnet.told or nine knows linnet.spared or nine knows linnet.spared.rowed
      asks: |
        Who is the old man on the beach?
        Who is Tam waiting for?
      says: Tam is the old man whose wife drowned. He and the day that it happened were kept in different places.
    golden_wedding:
      if: nine knows lost_shift.won
      asks: |
        Whose golden wedding was it?
        Why did the miners ask about cake?
        What was the thing shaped like a foreman?
      says: >-
        The hewers broke into a seam of somebody's golden wedding, and kept being guests. There was cake in it. The
        foreman was only sweepings, made of everyone who was ever told to get on.
    sneeze:
      if: audience
      asks: |
        What do you mean, it is like a sneeze?
        How can you tell that she nearly knows?
      says: >-
        It gathers and gathers, and she looks at the light. Then the Bell rings, and it goes away, and she has to begin
        again.
    audience_woken_won:
      recalls: audience.woken.won
      asks: |
        Why did the Regent give us her circlet?
        What did the Regent ask of us?
        What did she mean by tomorrow?
      says: She took off her shoes and asked for tomorrow. We have had several, and we told her that they are good.
      why: She has finished this evening. She has been very thorough.
    herring:
      about: plaster herring
      if: nine knows own_day
      asks: |
        What will you do with the plaster herring?
        How were you sick without a stomach?
      says: >-
        I am keeping the herring. It does not do anything. I do not know how I was sick, and nor does anyone in here,
        which is the best part.
    wheel_held_hands:
      recalls: wheel.held.hands
      asks: |
        Who are the two old men by the Bell?
        Why are Abel and Noll here?
      says: They are the two who died pulling. We said that they would be good glass, and look.
      why: They were in the middle of helping, so that is what they go on doing.
    wheel_marsh_home:
      recalls: wheel.marsh.home
      asks: |
        Who is the little girl on the beam?
        Did we drown Granny Withy?
        Why is Withy at the Bell?
      says: That is Granny Withy, from the beginning. We were glad about the seams. We are not glad now.
      why: She kept everything, so she could be any age. She has picked that one.
    on_bell:
      if: last_choice
      asks: |
        Should we break the Bell or mend it?
        Will you die if we break it?
        Do you want us to spare the Bell?
      says: |
        If it all goes home, we go home too, nine different ways. We are not asking.
        [nine knows own_day] There is one day that would have nowhere to go but me.
      why: We are made of what the Bell took, and it would all be owed.
    tenure:
      asks: |
        How long have you been here?
        How many years have you done this work?
        How long have you lived here?
        When did you start?
      says: We have been awake for three winters. We lay in the mine much longer than that, but nobody was counting.
    happy:
      asks: |
        Are you happy?
        Are you content with your life?
        Do you like it here?
        Is it a good life?
      says: Mostly we are happy. So much is happening for the first time.
    lonely:
      asks: |
        Are you lonely?
        Do you have any friends?
        Who is your best friend?
        Does anyone keep you company?
      says: It is hard to be lonely when you are nine. We managed it, in the mine, between Brannock's visits.
    mission:
      if: joined nine
      asks: |
        Why are we doing this?
        What is our quest?
        Remind me what we are trying to do.
        What is the point of this journey?
        Where are we going in the end?
        Why must we reach the Bell?
      says: >-
        We are going under the sea, to Aumery and the Great Bell. You promised to go back, and it is taking too much
        from people.
    chances:
      if: thirteen.won
      asks: |
        Will we survive?
        Do you think we will succeed?
        Can we win?
        How will this end?
        What is going to happen to us?
        Will everything be all right?
      says: We do not know. All of us are made of things that have already happened.
    withy_opinion:
      kind: opinion
      about: withy
      says: |
        [not wheel.marsh] We are a little shy of Granny Withy. She has kept all of hers.
        [wheel.marsh] We were a little shy of Granny Withy. She had kept all of hers, and now the water has it.
    founder_reason:
      about: the founder
      if: nine knows founder.won or nine knows founder.lost
      asks: |
        Why did the founder drop the bell on his daughter?
        How did the little girl survive?
        Why was she grateful?
        What became of her father?
      says: >-
        Her father dropped the bell over her to save her from the flood. It kept the air in, like a cup. He had to stay
        outside, and he drowned.
    other_half:
      about: our glass
      if: not own_echo
      asks: |
        What is on the missing half of the glass?
        How does the message end?
        Who did we make the promise to?
        What did we do last year at the Bell?
      says: We do not know what is in the other half. It is somewhere, being the rest of you.
    our_glass:
      about: our glass
      if: joined nine
      asks: |
        What does our glass say?
        What is the shard that we carry?
        What did we promise?
      says: >-
        Your glass is you, crying, and saying that you promised to go back down. It is only half. It would like the
        rest.
    two_men:
      recalls: wheel.held
      asks: |
        Who were the two old men who died?
        What were their names?
        Why did they die?
      says: They were Abel Finch and Noll Garrity. They pulled all night, and then they were finished.
    sentinels:
      recalls: descent.won
      asks: |
        What were those glass guards?
        Why did they attack us?
        What does "they go for the left" mean?
      says: They are the glass guards of the gate. It fell down, but they have not been told, so they go for your left.
    evening:
      about: aumery
      if: nine knows descent.won
      asks: |
        How long has it been evening here?
        How can we breathe under the sea?
        What keeps the water out?
        Why is the city dry?
      says: The Bell hums, and the sea stays up, and it goes on being evening. It has been ninety years of the same one.
    angler:
      recalls: windows.won
      asks: |
        What was the creature with the teeth?
        Why did I see my old kitchen?
        Were the windows a trap?
      says: It was a fish, who makes a window of whatever you miss. We do not think that it knows what they mean.
    ansa_why:
      about: Ansa
      if: nine knows own_echo.confessed
      asks: |
        Why is Ansa in the Bell?
        Why did she take our place?
        Who drew the short straw?
        What did we promise her?
        Why did someone have to stay?
      says: >-
        The Bell is cracked, and needs somebody inside. It was your straw, but Ansa took it. She asked you to come back
        for her, and you have.
    regent_attack:
      about: Regent
      recalls: audience.woken.won
      asks: |
        Why was she so angry?
        Why did we have to fight the court?
      says: She had just heard that everyone drowned, and had ninety years of being angry to do. We were who there was.
    warden:
      about: Warden
      if: warden, nine knows own_echo.confessed or nine knows own_echo.hidden.found_out, not last_choice
      asks: |
        What is the Warden?
        Why is Ansa covered in bronze?
        Why is she attacking us?
        How do we free her?
      says: >-
        The Bell has grown over Ansa, and is using her arms. It thinks that we will make people sad. We have to knock it
        off her.
    ansa_out:
      about: Ansa
      recalls: last_choice
      if: nine knows own_echo.confessed or nine knows own_echo.hidden.found_out
      asks: |
        Is Ansa all right?
        Did we save her?
        Did we keep our promise?
        How is the girl?
      says: Ansa is out, and would like a sandwich. You said that you would come back, and you did.
    absolution_bound_heard:
      recalls: absolution.bound.heard
      asks: |
        Why did the guard lay down his arms?
        What was that bell overhead?
        Did the warning reach Aumery?
      says: >-
        The guard heard the abbey's warning bell, and went to wake his children. It took ninety years to get here, and
        it still knew what it was for.
    absolution_eased_weight:
      recalls: absolution.eased.weight
      asks: |
        Why did the black glass scream?
        Why did the guards attack?
        What woke the guards?
      says: >-
        The black glass is the night that they drowned, and it knew where it was. It screamed, and the guards knew it
        too.
    hoard_returned_thanks:
      recalls: hoard.returned.thanks
      asks: |
        Who are the old couples at the sluice?
        Why have they brought ropes?
        Why have they come to help?
      says: They are the people whose weddings you took home. They have come to pull something for you.
    ledger_found_burned_unmourned:
      about: motley
      recalls: ledger_found.burned.unmourned
      asks: |
        Why does nobody mourn Aumery?
        Who was Motley hoping would come?
        Why is the fool looking up?
      says: >-
        Motley hoped that somebody would come and be sorry. Nobody up there knows that there is anything to be sorry
        for.
    hoard_sold_clause:
      about: silver collar
      recalls: hoard.sold.clause
      asks: |
        What is the silver collar for?
        What did the Company's clerk bring?
        Should we use the collar?
      says: >-
        It is a collar for the Great Bell, so that it would be the Company's. We have been the Company's. We would not
        wish it on a bell.
    jory_tried_crew:
      about: Jory
      recalls: jory.tried.crew
      asks: |
        Who was the hanged woman?
        Why was Jory in Aumery?
        Why did she attack us?
      says: >-
        That was Jory, who was hanged and buried where the sea could reach. She said that she had no feelings. She had
        one.
    jory_loosed_rope:
      about: Jory
      recalls: jory.loosed.rope
      asks: |
        Who sent the crate down?
        What did the note say?
        Who is J?
      says: The crate is from Jory, whom you let go. The note says that the debt is paid, and that she hates it.
    linnet_told_stone:
      about: tam
      recalls: linnet.told.stone
      asks: |
        Why did Tam come to the abbey?
        What was in the barrow?
      says: Tam brought a stone for Linnet. Her laugh came home with the bad day. They had been holding hands.
    maren_left:
      about: maren
      if: maren knows glass_child.freed or maren knows glass_child.bought, not joined maren
      asks: |
        Why did Maren leave?
        Where has Maren gone?
        Why is the dykewarden not with us?
        Will she come back?
        Do you miss Maren?
        What drove her away?
      says: >-
        Maren went because too many people were hurt who had not been asked. We miss her. Nobody walks on the side where
        the drop is.
    quill_left:
      about: quill
      if: quill knows glass_child.freed or quill knows glass_child.bought, not joined quill
      asks: |
        Why did Quill leave?
        Where has the guide gone?
        Why is Quill not with us?
        Will he come back?
        Do you miss Quill?
        What drove him away?
      says: Quill went because we were not kind enough, and he did not want to be seen minding. We miss the noise.
    hero_bad:
      asks: |
        Am I a bad person?
        Do you think I am wicked?
        Have I become a monster?
        Are we the villains?
      says: We have been nine people, and none was all one thing. We do not think that you are finished yet.
    company_opinion:
      kind: opinion
      about: Salt Company
      says: We are afraid of the Company. It has never been angry with us. It only wants us in pieces.
      why: It thinks that we are goods.
    childhood:
      asks: |
        What was your childhood like?
        What were you like as a child?
        What is your earliest memory?
        What is your happiest memory?
      says: >-
        We have a child's afternoon, but it is hers. Our own first thing is Brannock, saying WHO'S THAT. We were very
        happy.
    feelings:
      asks: |
        Do you have feelings?
        Are you alive?
        Are you a real person?
        Can you die?
        Do you feel pain?
      says: >-
        We feel things, and we think that it is us feeling them. We can be broken, and would mind. That is as near to
        alive as we have been able to check.
    outside:
      if: joined nine
      asks: |
        What do you think of the world outside?
        Is this your first time out of the mine?
        Do you miss the mine?
        What was it like in the mine?
      says: >-
        The mine was dark and whispered, and we knew everybody. We miss that a little. But out here things keep being
        different, and there are beetles.
    abbot_opinion:
      kind: opinion
      about: Abbot
      if: nine knows abbot.won
      says: We are sorry for the Abbot. He had one memory, and it was all of him.
      why: We know what it is to be made of something that you did not choose.
    ansa_opinion:
      kind: opinion
      about: Ansa
      if: nine knows own_echo.confessed
      says: We love Ansa already. She has been alone inside something for a year, and we know about that.
      why: She went in when it was not her turn.
