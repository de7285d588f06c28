answers:
  anselm:
    # Himself
    identity:
      kind: identity
      asks: |
        What is your job?
        What do you do for a living?
        What is your trade?
        What is your name?
        What is your role here?
      says: >-
        Brother Anselm, librarian of Saint Orrin's. I also kept the accounts. I am drowned, I am afraid, but do not let
        it put you off.
      why: Somebody had to look after the books, and I did not like to stop merely because of drowning.
    past:
      kind: past
      asks: |
        What was your life like before?
        What is your background?
        What did you use to do?
      says: >-
        I came here at fourteen, for the books, and was given the accounts because I could not sing. I drowned in my
        cell, ninety years ago. It has been rather quiet since.
      why: I had a voice like a hinge, and a head for figures.
    mood:
      kind: mood
      asks: |
        How are you coping?
        Are you all right?
        How do you feel?
      says: |
        [not ledger_found] Damp, thank you. And my arms ache. And I have something on my mind, which I am not permitted to tell you.
        [ledger_found] Lighter. Ashamed, still, but it is so much nicer to be ashamed in company.
      why: It is the keeping quiet that tires one.
    goal:
      kind: goal
      asks: |
        What do you want from life?
        What do you wish for?
        What is your greatest hope?
        What are you after?
      says: |
        [not ledger_found] I should like, very much, for somebody to ask me about the flood.
        [ledger_found] I should like to have been braver. Failing that, to see you get down there and put something right.
      why: I have had ninety years to think what I ought to have done.
    advice:
      kind: advice
      says: |
        [not ledger_found] Ask me about the flood. I cannot tell you, but I can say yes and no.
        [ledger_found, not abbot.won] You must drain the Sea Stair at the Great Sluice, and Father Abbot has the pin. He is in the belfry. Do rest first.
        [wheel] You have drained the Stair, I felt it in the floor. Go down, and be gentle with them.
        [abbot.won, not wheel] Take the pin to the Great Sluice, beyond the Whitedelve. They will tell you the way at the pithead.
      why: You ought to know what you are going to.
    news:
      kind: news
      says: A lamprey has got into Theology. Otherwise nothing, for ninety years.
    dead:
      asks: |
        Are you dead?
        Are you a ghost?
        How are you still talking?
        What is it like to be drowned?
        Why are you still here?
        How did you die?
        Why do you bubble?
      says: >-
        I am quite dead, yes. One bubbles a little. None of us seems able to leave, and I think that it is because we
        have not finished being sorry.
    whisper:
      asks: |
        Why do you whisper?
        Can you speak up?
        Why must we be quiet?
      says: It is a library.
    book:
      about: the ledger
      asks: |
        What is the book that you are holding?
        Why is one book dry?
        Why did you keep the ledger?
      says: |
        [not ledger_found] It is an account book, and I hold it over my head to keep it dry. I cannot show you until you know what it is an account of.
        [ledger_found] That was the abbey's ledger for the year of the flood, with every household that paid. I held it out of the water for ninety years.
      why: Somebody might have come to check.
    obedience:
      asks: |
        Why can't you just tell us?
        What is your vow?
        Why did you keep silent?
        Why only yes and no?
        Why make it a riddle?
        Who forbade you to speak?
      says: |
        [not ledger_found] Father Abbot put me under obedience never to tell it. Nothing was said about yes and no.
        [ledger_found] Father Abbot put me under obedience never to tell. I called it a vow, and it was a great convenience to a coward.
    regret:
      asks: |
        Why didn't you warn the city?
        Did you know what the Abbot had done?
        Why are you ashamed?
        What do you regret?
        What is the worst thing you have done?
        Do you feel guilty about anything?
        Why did you stay silent?
        What was your part in it?
        Do you feel guilty?
      says: |
        [not ledger_found] I am ashamed of a great deal, and may not say what. If you would only ask me about the flood.
        [ledger_found] I wrote down the money, and it added up, and I went to my cell with the others. I could have walked to Aumery in an hour.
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
        You came through a year ago, in a great hurry, and asked only the way. You did not ask about the flood, and I
        think that is why you failed.
    maren_loss:
      about: the girl
      asks: |
        Who has Maren lost?
        Did Maren have a child?
        Who was the girl who steered our boat?
        Who went with us last year?
      says: I saw only those who came in to ask the way. Somebody had stayed with the boat, I think. I am sorry.
    faith:
      asks: |
        Do you believe in any god?
        Do you pray?
        What do you believe in?
        Are you religious?
        Do you have faith?
      says: I still say the office. I do not ask Saint Orrin for anything. I should not like to catch his eye.
    food:
      asks: |
        What do you eat?
        What is your favourite food?
        Are you hungry?
        Do you want a drink?
      says: I have not eaten for ninety years. Small things swim in, but I do not count that.
    family:
      asks: |
        Do you have a family?
        Who were your parents?
        Do you have brothers or sisters?
        Is anyone waiting for you at home?
        Do you have any kids?
        Have you any relatives?
        Tell me about your mother and father.
      says: I had a mother inland, who thought that I was safe here.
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
        [not ledger_found] Only of being asked nothing, for another ninety years.
        [ledger_found] I was afraid of being found out. Now I am only afraid for you, which is far pleasanter.
      why: I have always been a timid man. It is rather the root of the matter.
    come:
      asks: |
        Will you come with us?
        Can you join our party?
        Why do you stay here?
        Why not travel with us?
        Could you help us on the road?
      says: Oh, I could not leave the books. What is left of them is floating just where I can find it.
      why: None of us can get beyond the gate. I have tried, with the tide behind me.
    seal:
      about: the seal
      if: ledger_found
      asks: |
        Who is the seal?
        How do you send letters?
        Can the seal be trusted?
      says: A very reliable animal. It takes the post, for herring.

    # People
    tace:
      about: tace
      says: That is a sister of our order. I had not known that there were any left.
    tace_opinion:
      kind: opinion
      about: tace
      says: |
        [not ledger_found] I can hardly look at Sister Tace. She is so proud of us.
        [ledger_found] Sister Tace is what we were supposed to be. She got it from a story that was not true, and it is true of her.
      why: She stayed awake.
    maren_opinion:
      kind: opinion
      about: maren
      says: A Holt, I think. They always had those shoulders. She seems a person who would have said no.
      why: She looked at the walls first, and then at me, and found us both unsound.
    quill_opinion:
      kind: opinion
      about: quill
      says: Mr Quill has put back two of the three things that he picked up. I think that there is good in him.
      why: He looked so sorry about the third.
    abbot:
      about: Abbot
      asks: |
        Who was head of the abbey?
        What do you know about the Abbot?
      says: |
        [not ledger_found] Father Abbot is in the belfry. I am not permitted to say more, and he is not able to.
        [ledger_found] Father Abbot took the town's money, and the tongue from the bell.
        [ledger_found, not abbot.won] He is in the belfry, with the sluice pin round his neck.
        [absolution.eased] He is gone now. The tower has stopped creaking.
        [absolution.bound] That is him, ringing. I find that I do not mind the noise.
      why: |
        [not ledger_found] I may not say. Do ask me about the flood.
        [ledger_found] The council paid him, so that nobody from Aumery would come to turn the sluice back.
    abbot_opinion:
      kind: opinion
      about: Abbot
      if: ledger_found
      says: I loved Father Abbot. He was not a greedy man, and he never told me why he did it.
      why: He was kind to the novices, and he taught me my Latin. That is what makes it so difficult.
    monks:
      about: drowned monks
      asks: |
        Why did the monks attack us?
        Why did the monks hide their faces?
        Who are the other monks?
      says: |
        [not ledger_found] My brothers still go in to the night office. They did not want a sister of the order to come any further. Please do not think them wicked, or not for that.
        [ledger_found] My brothers knew, and kept to their cells. That is why they hid their faces from Sister Tace.
    ringer:
      about: the ringer
      if: anselm knows ringer.won or anselm knows ringer.lost
      asks: |
        Why did the abbey bell make no sound?
        Who was the deaf monk?
        What was the answer to Anselm's riddle?
      says: >-
        Father Abbot took out the clapper, and gave the watch to our one deaf brother. He rang for three hours, and died
        sure that he had saved them. He was the only innocent man in the house.
      why: Anyone else would have heard the silence.
    regent:
      about: Regent, Isaude
      asks: |
        Who rules Aumery?
        What do you know about the Regent?
      says: Isaude ruled Aumery. She sent us candles every winter, for keeping the watch.

    # Places and things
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
        [not ledger_found] I am under obedience never to tell it. But if you were to ask me properly, I could say yes and no.
        [ledger_found] There was too much sea for both the town and the city. Lanternhythe turned the sluice on Aumery, and paid us not to ring. Eleven thousand drowned.
      why: |
        [not ledger_found] Father Abbot forbade it, and I have always been obedient.
        [ledger_found] The sluice could spare only one of them, and Lanternhythe's council got there first.
    scriptorium:
      about: scriptorium
      asks: |
        What happened to the books?
        Why is there writing in the water?
        May I read something?
      says: >-
        This is the scriptorium. The ink left the books long ago, and hangs in the water. Do wade gently, you are
        standing in the Psalms.
    abbey:
      about: abbey, abbey_gate
      asks: |
        What is in the abbey?
        How do we get into the abbey?
        Why is the abbey sunk?
      says: >-
        Saint Orrin's was built to watch for floods, and wake Aumery. It has been sinking ever since the night that it
        was needed.
    belfry:
      about: belfry
      says: |
        Two hundred steps up, and our warning bell at the top.
        [not absolution.eased] Father Abbot is there.
    order:
      about: Saint Orrin, the order
      asks: |
        What is the order of Saint Orrin?
        What did the monks do?
        What was the flood watch?
      says: >-
        Saint Orrin is patron of those who stay awake for others. "We wake that you may sleep." It is over the gate. I
        am glad of the mussels.
    bell:
      about: Great Bell, bell_chamber
      asks: |
        What does the Great Bell do?
        Where is the Great Bell?
        Why does the sea take memories?
        Why do people here forget things?
      says: |
        The Great Bell was new, in Aumery, that year.
        [ledger_found] In the morning the town stood on the dyke and begged to forget, and something under the water heard them. I know no more than that.
    aumery:
      about: aumery
      asks: |
        What is the drowned city?
        How do we get to Aumery?
        What is under the sea?
      says: Aumery was a lovely city, and trusted us. One reaches it by the Sea Stair, which must be drained first.
    sluice:
      about: sluice
      if: ledger_found
      asks: |
        What does the Great Sluice do?
        Where is the sluice?
        How do we drain the Sea Stair?
        How did the sluice drown the city?
        What is the sluice for?
      says: |
        The Great Sluice is beyond the mine. It can drain the Sea Stair, but it needs its pin.
        [not abbot.won] Father Abbot has never taken that off.
    sea_stair:
      about: sea_stair
      asks: |
        Where does the Sea Stair lead?
        What holds the water back?
      says: |
        The Sea Stair goes down to Aumery.
        [not wheel] It is full of sea at present.
    lanternhythe:
      about: lanternhythe
      asks: |
        What is the town like?
        Tell me about the town.
        What are the townspeople like?
      says: |
        [not ledger_found] A small town, and very much spared.
        [ledger_found] They were not monsters. They had children, and an hour to decide. Every household put in.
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
      says: Lost memories, I understand. We had none of it before the flood.

    # What he has seen
    ledger_found:
      about: ledger
      recalls: ledger_found
      asks: |
        What is in the ledger?
        What did Lanternhythe do to Aumery?
        Who paid the Abbot?
        Is the town guilty?
        Whose names are in the book?
        Who paid?
        What does the ledger list?
      says: >-
        Every household in Lanternhythe paid for our silence, so that nobody from Aumery would come to turn the sluice
        back. I entered each sum myself. They are the names on the doors.
      why: There was too much sea for both.
    ledger_found_published:
      about: ledger
      recalls: ledger_found.published
      asks: |
        How will the town take the truth?
        What did we do with the ledger?
        Did we do the right thing with the ledger?
        What happened to your book?
        Where has the ledger gone?
      says: >-
        You have sent it to be read out. I am dreadfully frightened for them, and I think that it is what I kept it for.
      why: A thing cannot be forgiven until somebody has been told it.
    ledger_found_burned:
      about: ledger
      recalls: ledger_found.burned
      asks: |
        Are you angry that we burned the ledger?
        What did we do with the ledger?
        Did we do the right thing with the ledger?
        What happened to your book?
        How do you feel now that it is gone?
      says: You burned it. I dare say that it was kind. I do not know what to do with my arms.
      why: Ninety years, you see. One gets into a position.
    ledger_found_pawned:
      about: ledger
      recalls: ledger_found.pawned
      asks: |
        What will Sele do with the ledger?
        What did we do with the ledger?
        Did we do the right thing with the ledger?
        What happened to your book?
        Where has the ledger gone?
      says: You sold it. So it has been paid for twice. I suppose that I ought to enter that somewhere.
      why: She will keep it dry, at least. It is the only good that I can think of.

    # Follow-up questions about scenes
    why_failed:
      if: ringer
      asks: |
        Why did we fail last year?
        What should we have asked?
        Why does the flood matter to us?
      says: >-
        You went down to mend something without asking how it was broken. I do not know what happened there. I only saw
        that you came back, and that it grew worse.
    buried:
      if: ringer.won
      asks: |
        What did you give us?
        What do you mean, you were buried with it?
      says: It was in my sleeve when the water came, and I have had no other funeral. Do have it. It wants drying.
    broken_vow:
      if: anselm knows ringer.lost
      asks: |
        What happens now that you have broken your vow?
        Why did you tell us after all?
      says: Nothing has happened at all. I had expected at least a noise. It is very mortifying, after ninety years.
    ringer_name:
      if: anselm knows ringer.won or anselm knows ringer.lost
      asks: |
        What was the young monk's name?
        Where is the ringer now?
        Does he know that the bell was silent?
      says: >-
        He was Brother Aldous, and he was twenty. He is not among us. I think that he was able to leave, having nothing
        to be sorry for. Nobody ever told him.
    price:
      if: anselm knows ledger_found
      asks: |
        How much was the Abbot paid?
        What did the abbey do with the money?
        Did everyone in town pay?
      says: >-
        Every household paid, from a penny to a pound. It is all still in the chest. There was nobody left to spend it
        on.
    council:
      if: anselm knows ledger_found
      asks: |
        Why did the town need the bell silenced?
        Could both have been saved?
        Who turned the sluice?
        What did the town get out of it?
        Why drown the city?
        Why did they pay?
      says: >-
        Lanternhythe's council turned the sluice. Had we rung, Aumery would have come running to turn it back. Nobody,
        so far as I know, tried to think of a third thing.
    arms:
      asks: |
        Why are you holding a book over your head?
        Don't your arms get tired?
        Shall I hold it for you?
        How did the book stay dry?
        Why are your arms up?
      says: |
        [not ledger_found] It is the only dry place. They ache dreadfully, thank you, but I cannot hand it over just yet.
        [ledger_found] It was the only dry place. They ached for the first forty years, and after that it was more of a vocation.
    night_office:
      about: night office
      asks: |
        What is the night office?
        Why do the monks still sing?
      says: >-
        It is what we sing at the hour of the watch. My brothers file in to it still. It has never become morning, you
        see, so they cannot stop.
    abbot_sister:
      if: abbot.won
      asks: |
        Did you know about the Abbot's sister?
        What became of the Abbot's sister?
      says: >-
        I knew that he had a sister in the town. I did not put it together. She lived to be very old, I believe, and
        never knew what she had cost.
    age:
      asks: |
        How old are you?
        What is your age?
        When were you born?
      says: I was sixty-one when I drowned, and that was ninety years ago. I am never sure whether one adds them.
    home:
      asks: |
        Where do you live?
        Where are you from?
        Where were you born?
        Where did you grow up?
        Do you miss home?
      says: I was born inland, on a farm. I live here in the scriptorium, if you will allow the verb.
    tenure:
      asks: |
        How long have you been here?
        How many years have you done this work?
        How long have you lived here?
        When did you start?
      says: >-
        I have been in this water for ninety years, since the night of the flood. I had forty-seven dry ones here before
        that.
    calling:
      asks: |
        How did you come to do this?
        Why did you choose this work?
        How did you get your job?
        What made you become what you are?
        Why did you become a monk?
      says: I became a monk for the sake of the books. They made me librarian because I was always in here already.
    work:
      asks: |
        Do you like your job?
        What is your work like?
        Is it hard work?
        What do you do all day?
      says: >-
        I keep the catalogue in my head, and shoo the fish. I did always love the library. It was only the accounts that
        I minded.
    happy:
      asks: |
        Are you happy?
        Are you content with your life?
        Do you like it here?
        Is it a good life?
      says: >-
        Not happy, no. But now and then a shoal of sprats comes through, all turning at once like a page, and I do look
        forward to that.
    lonely:
      asks: |
        Are you lonely?
        Do you have any friends?
        Who is your best friend?
        Does anyone keep you company?
      says: It has been lonely. My brothers and I do not look at each other, and the seal is no conversationalist.
    love:
      asks: |
        Are you married?
        Have you ever been in love?
        Is there someone special?
        Do you have a sweetheart?
      says: I was a monk from fourteen. I was once very much attached to a dictionary.
    pastime:
      asks: |
        What do you do for fun?
        Do you have a hobby?
        How do you pass the time?
        What do you enjoy?
      says: I read the ink as it drifts by. Yesterday I had half a sermon and a recipe for quinces.
    sleep:
      asks: |
        Do you sleep well?
        What do you dream about?
        Are you tired?
        Do you have nightmares?
      says: We do not sleep. We were an order for staying awake, and it seems to have been taken literally.
    after:
      asks: |
        What are your plans for the future?
        What will you do when this is over?
        Will you ever retire?
        What happens to you next?
      says: I should like to finish being sorry, and then to be properly dead, somewhere dry.
    truth:
      asks: |
        Is it better to remember or to forget?
        Is a lie ever right?
        Is forgetting a mercy?
        Should people be told the truth?
      says: I have tried keeping quiet for ninety years, and I cannot recommend it. Tell people things.
      why: It does not keep. It only goes on being true, in the dark.
    lost:
      asks: |
        What has the sea taken from you?
        Have you lost any memories?
        Do you forget things too?
      says: >-
        The sea has taken nothing from me, except of course my life. I remember it all, and have often wished not to.
    looks:
      asks: |
        What are you wearing?
        What do you look like?
        Why do you dress like that?
        Tell me about your clothes.
      says: It is the habit of the order. The weed is not part of it.
    chances:
      if: thirteen.won
      asks: |
        Will we survive?
        Do you think we will succeed?
        Can we win?
        How will this end?
        What is going to happen to us?
        Will everything be all right?
      says: I do not know, I am afraid. I only ever kept the back numbers.
    deaf_monk:
      about: the ringer
      if: anselm knows ringer.won or anselm knows ringer.lost
      asks: |
        Why didn't the monk notice that the bell was silent?
        Why was he chosen for the watch?
        Couldn't he hear it?
        Did the ringer know?
      says: >-
        The young ringer was deaf. He felt the bell swing, and never knew that it made no sound. That is why Father
        Abbot chose him.
      why: Anyone else would have known at the first pull, and raised the alarm some other way.
    bribe:
      about: Abbot
      recalls: ledger_found
      asks: |
        Why did the Abbot silence the bell?
        Why would he take out the tongue?
        Who bribed the Abbot?
        What was he paid for?
      says: >-
        Lanternhythe's council paid Father Abbot to silence the bell, so that nobody from Aumery would wake and turn the
        sluice back.
      why: There was too much sea for both, and the town meant to be the one that was spared.
    death_toll:
      about: aumery
      recalls: ledger_found
      asks: |
        How many people drowned?
        How many died in the flood?
        Did anyone in the city survive?
      says: Eleven thousand drowned in Aumery. I have never heard that anyone was spared.
      why: They were asleep, and trusted us to wake them.
    begged:
      recalls: ledger_found
      asks: |
        Why doesn't the town remember what it did?
        Who heard them beg?
        How did the forgetting start?
        What happened the next morning?
      says: >-
        In the morning the town stood on the dyke and begged to forget, and something under the water heard them. The
        sea has been taking memories ever since.
      why: They could not bear what they had done. I do understand it.
    holt_entry:
      about: maren
      recalls: ledger_found
      asks: |
        Was Maren's family in the ledger?
        What did the Holts pay?
        Why is Maren upset by the book?
      says: Holt, two shillings. It was Maren's grandmother. She brought it in a handkerchief, and could not look at me.
    ledger_opinion:
      about: lanternhythe
      if: anselm knows ledger_found
      asks: |
        Was the town right to save itself?
        Would you have turned the sluice on Aumery?
        Do you blame Lanternhythe?
        Should the living pay for it?
      says: I cannot blame the town. They were frightened for their children. We were only paid.
