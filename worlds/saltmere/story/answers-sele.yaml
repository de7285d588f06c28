answers:
  sele:
    # Herself
    identity:
      kind: identity
      asks: |
        What does a factor do?
        What is your job?
        What do you do for a living?
        What is your trade?
        What is your name?
        What is your role here?
        Who employs you?
        Who is your boss?
      says: >-
        I am Factor Sele. I represent the Salt Company on this coast. I buy what people have lost, and sell it to people
        who will take better care of it.
    past:
      kind: past
      asks: |
        What was your life like before?
        What is your background?
        What did you use to do?
      says: >-
        I was sent from the inland office sixteen years ago, and I remember every day since. I believe that I am the
        only person in town who could be sure of that.
    mood:
      kind: mood
      asks: |
        How are you coping?
        Are you all right?
        How do you feel?
      says: Solvent, thank you.
      why: It has been a very good year. I am aware that it has not been so for everyone.
    goal:
      kind: goal
      asks: |
        What do you want from life?
        What do you wish for?
        What is your greatest hope?
        What are you after?
      says: >-
        I should like the Company to have the Great Bell. At present it takes from anyone, at random, for nothing. That
        is no way to run a mercy.
      why: Somebody will decide who forgets what. I prefer it to be somebody who keeps accounts.
    advice:
      kind: advice
      says: |
        [not appraisal] Show me your glass. The first look is free.
        [eel.won, not chapter watch] You have the key, so go to the abbey. But buy armour first.
        [pip, not eel.won] Recover the abbey key. And buy armour, while you have a use for it.
        [appraisal, not pip] Recover the abbey key. Quill, on the causeway, knows the wreckers. And buy armour, while you have a use for it.
        [chapter watch] Buy what you need now. And when you reach the Bell, do think of me before you do anything noble.
      why: I have an interest in your getting there.
    news:
      kind: news
      says: |
        Supply is up, since the bell began on thirteen. Whole lives, hardly worn.
        [hoard.returned] And I hear that some three hundred weddings have been given away. One tries not to take it personally.
        [hoard.sold] And we have a very fine line in weddings, thanks to you.
    wares:
      asks: |
        What do you sell?
        Can I buy something?
        Can I have a discount?
        How is business?
        What have you got for sale?
        What is on your stall?
      says: >-
        Arms, armour and remedies, and echoes by the ounce. I also buy. My prices are exactly what you will pay, so
        there is no need to haggle.
    wax:
      about: wax
      asks: |
        Why do you wear wax in your ears?
        How can you hear me?
        Have you ever lost a memory?
        Why doesn't the bell affect you?
        What is that in your ears?
        Are you deaf to the bell?
      says: >-
        The wax keeps out the bell. I have never lost so much as a tune. I read lips, so do face me when you say
        anything valuable.
      why: Whoever hears the bell loses something, and I do not care to lose things.
    door:
      asks: |
        Why is nothing written on your door?
        Do you love anyone?
        Do you have a family?
        Are you married?
      says: >-
        The other doors list whom their owners love, in case they forget. I do not forget, and the list would not
        justify the paint.
    shame:
      asks: |
        Aren't you ashamed?
        How do you sleep at night?
        Is it right to profit from people's loss?
        Why not give the memories back?
        Is it right to sell people's memories?
        Do you feel bad about your trade?
        Are you a villain?
      says: I take nothing from anybody. The sea does that. I merely decline to let it go to waste.
    sell_memory:
      asks: |
        Can I sell a memory?
        How much is a memory worth?
        Who buys the echoes?
        How do you take a memory out?
      says: >-
        We can take out almost anything, and pay by intensity. A dull year is worth very little. One bad night may keep
        you in coats for life.
    our_year:
      if: sele knows appraisal
      asks: |
        Do you have our lost year?
        Can I buy my memories back?
        Where is the other half of our glass?
      says: >-
        I do not have your year. It was given up at the Bell itself, and only that one piece has come ashore. If I had
        the rest, you would have had my price by now.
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
        [not sele knows appraisal] We have not done business. Show me your glass, and I may be able to tell you something about yourself.
        [sele knows appraisal] You went down to the Bell, asked to be rid of what you did there, and were robbed on the way home. That is all that I have in stock.
    offer:
      if: sele knows appraisal
      asks: |
        What would you pay for the Bell?
        Why does the Company want the Bell?
        What is your offer?
        Why should we bring the Bell to you?
        What is your interest in the Bell?
        What would the Company do with it?
      says: >-
        The Company would pay a great deal for a say in who forgets what. You need only leave the Bell in working order,
        and let us fit a small part.
      why: Grief could be removed by appointment. So could a number of other things.
    fear:
      asks: |
        Are you afraid?
        What are you most afraid of?
        Does anything scare you?
        Are you afraid of dying?
        What frightens you?
        What worries you?
        Are you scared?
      needs: sele trust >= 15 or hoard.sold
      deflects: I am insured.
      says: >-
        I take the wax out once a year, to change it. It is about four seconds. I think about it for the other twelve
        months.
      why: I have seen what the bell leaves. I employ a good many of them.
    come:
      asks: |
        Will you come with us?
        Can you join our party?
        Why do you stay here?
        Why not travel with us?
        Could you help us on the road?
      says: I do not travel with the goods.
      why: Somebody must be here when you come back wanting to sell.
    maren_loss:
      about: the girl
      asks: |
        Who has Maren lost?
        Did Maren have a child?
        Who was the girl who steered our boat?
        Who went with us last year?
      says: Nothing of Maren Holt's has come across my counter. Whatever she lost, it did not wash up. I did look.
    quills_night:
      if: pip
      asks: |
        What did Quill sell you?
        What is in Quill's night?
        Why was Quill's memory returned?
      says: |
        Mr Quill sold us one night, for forty guineas. I do not describe the stock.
        [quill_asks] It has been returned three times, and is in the window.

    # People
    quill:
      about: quill
      says: |
        Osric Quill is a marsh guide. He is also an account of mine.
        [not pip] He may be found on the causeway.
    quill_opinion:
      kind: opinion
      about: quill
      asks: How much does Quill owe you?
      says: I am fond of Mr Quill. He owes me more every year, and it keeps us close.
      why: A man who cannot pay is always at home to one.
    maren:
      about: maren
      says: Maren Holt keeps the dyke, and so protects a good deal of Company property, free.
    maren_opinion:
      kind: opinion
      about: maren
      says: Maren Holt owes nobody anything. I find that unsociable.
      why: I have no way of knowing what she will do.
    tace:
      about: tace
      says: Sister Tace is the remainder of the order of Saint Orrin.
    tace_opinion:
      kind: opinion
      about: tace
      says: >-
        The Sister has audited me twice, uninvited, and found nothing. She was so disappointed that I nearly made an
        error for her.
      why: She assumes that what is wrong must also be incorrect.
    corrin:
      about: corrin
      asks: |
        Who is in charge of the town?
        Who is the harbourmistress?
      says: Corrin is the harbourmistress. She governs the town, and I own it. We seldom overlap.
    corrin_opinion:
      kind: opinion
      about: corrin
      says: Corrin gives away information all day long. It is a great waste of an able woman.
      why: People do not value what they are not charged for.
    nine:
      about: nine
      if: glass_child.freed or glass_child.bought
      says: |
        That is four hundredweight of top-grade echo. I understand that it has a name.
        [glass_child.bought] You have paid for it, so you may call it what you like.
    brannock:
      about: brannock
      asks: Who runs the mine?
      says: Brannock is our forewoman at the Whitedelve. She is in debt to us, and audible.
    tam:
      about: tam
      asks: Who is the old man on the beach?
      says: An old man on the beach. Not a customer.
    linnet:
      about: Linnet, tam
      asks: |
        Who is Tam waiting for?
        What happened to Tam's wife?
        How did Linnet die?
        Why does Tam have two mugs?
      says: >-
        A drowned woman, I believe. If the day has come in, it will be in the penny bins. There is little call for that
        sort of thing.
    withy:
      about: withy
      asks: |
        Who is the old woman in the marsh?
        Is there anyone who never forgets?
      says: |
        [not wheel.marsh] Granny Withy, in the marsh, has ninety-seven years in mint condition. I have made several offers.
        [wheel.marsh] Granny Withy had ninety-seven years in mint condition, and I understand that you got them wet.
    jory:
      about: Jory, Captain Jory
      asks: |
        Who leads the wreckers?
        Who is the woman with the pigtail?
        Who is their captain?
      says: |
        [not jory.tried] Captain Jory is an independent supplier. I do not ask how she comes by things.
        [jory.tried] Captain Jory was an independent supplier. The account was closed on Friday.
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
        The boy took Company glass. That it was his mother singing is a matter of provenance, not of title.
        [not pip.freed, not pip.paid, not pip.left] The fine is thirty gold.
      why: If I made an exception for everyone whose mother it was, I should have no stock.

    # Places and things
    company:
      about: Salt Company
      asks: |
        What does the Company want?
        Who owns the mine and the market?
        Can the Company be trusted?
        Who are the Salt Company?
        What is your view of the Company?
      says: >-
        The Salt Company owns the mine, this market and most of the town's debts. We sell echoes inland, where people
        have money and very little happens to them.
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
        Salt-glass is a lost memory in saleable form. Hold it to sample, swallow to own. I never let it touch my skin.
    echoes:
      about: echoes
      asks: |
        What is an echo?
        Why do people buy memories?
        Is it right to sell memories?
      says: An echo is the contents of the glass. First kisses by the ounce, childhoods by the pound.
    bell:
      about: Great Bell, bell_chamber
      asks: |
        What does the Great Bell do?
        Where is the Great Bell?
        Why does the sea take memories?
        Why do people here forget things?
      says: >-
        The Great Bell, in Aumery, is the source of everything that I sell. It is at present under no management
        whatever.
    thirteen:
      about: thirteen
      asks: |
        Why does the bell ring thirteen?
        What happens on the thirteenth stroke?
        How long has it been ringing thirteen?
      says: >-
        The thirteenth stroke began a year ago, and takes everything. It is wasteful. A hollow man has no further
        memories to lose.
      why: I do not know the cause. Something was disturbed a year ago.
    hollow:
      about: the hollow
      asks: |
        What does going hollow mean?
        Can the hollow be cured?
        What is wrong with those blank-faced fishermen?
        Why are their faces blank?
        What happens to people who lose everything?
      says: The hollow are very steady workers. We find places for them at the mine.
      why: They do not ask for rises.
    wreckers:
      about: wreckers
      asks: |
        What do the wreckers do?
        What is the false light for?
        Are the wreckers dangerous?
      says: The wreckers bring me things from time to time. I have never been so ill-bred as to ask why they are wet.
    key:
      about: abbey key
      if: sele knows appraisal
      asks: |
        Where is the abbey key?
        Why do we need the key?
        Who has the key now?
        What is the key for?
        Which door does the key unlock?
        Who took the key from us?
      says: |
        The wreckers took the abbey key from you last year, and offered it to me. I thought the price high.
        [not pip] Quill, on the causeway, can take you to them.
        [eel.won, not averted eel] I hear that you have recovered it, at the cost of an eel.
        [averted eel] I hear that you have recovered it.
      why: The abbey is the only way down to Aumery, and it has only the one key.
    abbey:
      about: abbey, abbey_gate
      asks: |
        What is in the abbey?
        How do we get into the abbey?
        Why is the abbey sunk?
        What is the way down to the drowned city?
        Why do we have to go through the abbey?
      says: |
        The way to Aumery is through the abbey.
        [not gate.won] The abbey is locked.
    aumery:
      about: aumery
      asks: |
        What is the drowned city?
        How do we get to Aumery?
        What is under the sea?
      says: A drowned city, containing one asset.
    whitedelve:
      about: whitedelve, pithead, galleries
      asks: |
        What do they dig in the mine?
        What is the mine like?
        Is the mine dangerous?
      says: |
        The Whitedelve is our mine. The older glass lies there in seams, and improves with keeping.
        [wheel.mine] It does not improve with flooding. You will be receiving a letter.
    market:
      about: market
      asks: |
        Where can we buy gear?
        Where are memories sold?
        Where can I sell things?
      says: >-
        This is the Glass Market. Everything in it was once of great importance to somebody, and is now reasonably
        priced.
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
        Before my time. It is said that the abbey rang and the city slept. I have never seen the paperwork.
        [ledger_found.pawned] Or had not, until your parcel.
    tide_post:
      about: tide-post
      asks: |
        What is the collar on the post for?
        How are thieves punished here?
        What does one tide do to a person?
      says: One tide, for theft of echoes. It leaves no mark, and nobody has ever offended twice.
    contract:
      about: clause nine
      if: hoard.sold
      asks: |
        What is clause nine?
        What did we sign?
        What will you do with the weddings?
      says: Clause nine gives the Company first refusal on any bell that you may come across. It is quite standard.
    ledger:
      about: ledger
      if: ledger_found.pawned
      asks: |
        What will you do with the ledger?
        Can we have the ledger back?
        Are you blackmailing the town?
      says: I shall never publish the ledger. I shall merely let each family know that I have it.
      why: A secret can be sold only once, but it can be kept indefinitely.

    # What she has seen
    appraisal:
      about: sele
      recalls: appraisal
      asks: |
        How can you tell that we gave it up?
        What did you see in our glass?
        What did Sele say about our glass?
        Why would we give up our own memories?
        What did we learn at the market?
        What did Sele offer us?
      says: >-
        Your year was not taken. It was given up, and that leaves a cleaner edge. Whatever you did down there, you asked
        to be rid of it.
      why: The edge tells me how, and not why. In my experience it is seldom modesty.
    linnet_found:
      about: tam, Linnet
      recalls: linnet_found
      asks: |
        Where did we find Tam's memory?
        What was in Tam's glass?
        Should we give Tam his memory back?
      says: You found it under SAD, MIXED, I think. A penny. What you do with a purchase is your own affair.
      why: It is a sad one, and nobody in it is famous.

    # Follow-up questions about scenes
    clean_edge:
      if: sele knows appraisal
      asks: |
        What is the difference between taken and given up?
        How does one give up a memory?
        Could you be wrong about the edge?
        How do you know it was given up willingly?
        What does the edge show?
      says: >-
        What the sea takes is torn, and has a ragged edge. What is offered comes away clean. Yours is the cleanest that
        I have handled, so you must have been very sure.
    noble:
      if: sele knows appraisal
      asks: |
        What do you mean, anything noble?
        Why should we come to you first?
        What is a say in who forgets what?
      says: >-
        People who reach a thing of great value are apt to break it, on principle. I ask only that you hear a price
        first. A say means that the Bell would take what we specify, from whom we specify.
    robbed:
      if: sele knows appraisal
      asks: |
        How do you know that we were robbed?
        Why didn't you buy the key?
        Do you deal with the wreckers?
      says: >-
        The wreckers offered me the key, and mentioned whom they had it from. I declined. It was sobbing, and that puts
        off customers.
    lens:
      asks: |
        Why won't you touch the glass?
        What is the lens for?
        Have you ever tried an echo?
      says: I use a lens, and never my skin. One cannot price a thing properly after having been it.
    penny_bin:
      if: tam_waits
      asks: |
        What is in the bin marked SAD, MIXED?
        Why are sad memories so cheap?
        Do you have Tam's memory?
      says: Ordinary griefs go in the penny bins. Everyone has some already. You are welcome to rummage, with mittens.
    docking:
      if: pip
      asks: |
        Why do you punish the whole street?
        Will you forgive Pip's street?
        Can Pip have his mother's song back?
      says: >-
        If the collar is found empty, the street is docked. It encourages neighbourliness. The song is Company stock,
        and has gone back into the general heap.
    eel_hoard:
      if: eel.won, not averted eel
      asks: |
        Why was your clerk at the Eel Pool?
        How did you know that we would kill the eel?
      says: >-
        I did not know that you would kill the eel. I have had a clerk in that punt for eleven years, in case somebody
        did.
    age:
      asks: |
        How old are you?
        What is your age?
        When were you born?
      says: Forty-eight. I have all of it still, which is more than most can say at twenty.
    home:
      asks: |
        Where do you live?
        Where are you from?
        Where were you born?
        Where did you grow up?
        Do you miss home?
      says: >-
        I come from inland, where nothing washes up. I have two rooms over the counting house, and do not miss anywhere.
    tenure:
      asks: |
        How long have you been here?
        How many years have you done this work?
        How long have you lived here?
        When did you start?
      says: I have been Factor here for sixteen years, two months and five days.
    calling:
      asks: |
        How did you come to do this?
        Why did you choose this work?
        How did you get your job?
        What made you become what you are?
      says: >-
        The Company wanted a factor who would not mind the coast. I was the only candidate who asked about the margins.
    work:
      asks: |
        Do you like your job?
        What is your work like?
        Is it hard work?
        What do you do all day?
      says: I grade, I price and I enter it in the book. It is very restful to deal in feelings that are not one's own.
    happy:
      asks: |
        Are you happy?
        Are you content with your life?
        Do you like it here?
        Is it a good life?
      says: I am content. Happiness is stock, and I do not use the stock.
    lonely:
      asks: |
        Are you lonely?
        Do you have any friends?
        Who is your best friend?
        Does anyone keep you company?
      says: I have accounts, which are like friends but can be relied upon to come back.
    love:
      asks: |
        Are you married?
        Have you ever been in love?
        Is there someone special?
        Do you have a sweetheart?
      says: I have never married. I have graded some two thousand weddings, and was not tempted.
    family:
      asks: |
        Do you have a family?
        Do you have any kids?
        Who were your parents?
        Do you have brothers or sisters?
      says: >-
        I have a mother inland, who is provided for. There are no children. I have seen what they fetch, and what they
        cost.
    food:
      asks: |
        What do you eat?
        What is your favourite food?
        Are you hungry?
        What do you like to drink?
      says: A boiled egg, at noon. I do not care for surprises.
    faith:
      asks: |
        Do you believe in any god?
        Do you pray?
        Are you religious?
        What do you believe in?
      says: I believe in compound interest. It has never failed to answer.
    pastime:
      asks: |
        What do you do for fun?
        Do you have a hobby?
        How do you pass the time?
        What do you enjoy?
      says: I reread old accounts. I know how they come out, but it is the style that one goes back for.
    sleep:
      asks: |
        Do you sleep well?
        What do you dream about?
        Are you tired?
        Do you have nightmares?
      says: I sleep eight hours, on my back, so as not to disturb the wax.
    regret:
      asks: |
        What do you regret?
        Do you feel guilty about anything?
        What would you do differently?
      says: I once let a very fine deathbed go for nine shillings.
    after:
      asks: |
        What are your plans for the future?
        What will you do when this is over?
        Will you ever retire?
        What happens to you next?
      says: I expect to be made a director, and to take the wax out somewhere a long way inland.
    secret:
      asks: |
        Do you have a secret?
        What are you hiding?
        What aren't you telling us?
      says: Several. They are priced individually.
    truth:
      asks: |
        Is it better to remember or to forget?
        Is a lie ever right?
        Is forgetting a mercy?
        Should people be told the truth?
      says: Forgetting is a service, and remembering is another. I see no reason to take sides between departments.
      why: Either way, somebody pays.
    lost:
      asks: |
        What has the sea taken from you?
        Have you lost any memories?
        Do you forget things too?
      says: I have never lost a memory, or anything else. That is what the wax is for.
    looks:
      asks: |
        What are you wearing?
        What do you look like?
        Why do you dress like that?
        Tell me about your clothes.
      says: Company grey, and gloves. One does not wish to compete with the stock.
    dorcas_opinion:
      kind: opinion
      about: dorcas
      says: Dorcas pays her rent on the day, and has never bought or sold a memory. I cannot think what she lives on.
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
      says: >-
        Ask on the causeway for a man called Quill. He was a wrecker, and can take you to the people who have your key.
      why: He owes me money, and so I always know where he is.
    why_given_up:
      recalls: appraisal
      asks: |
        Why would I give up a year?
        What did we do down there?
        What were we trying to forget?
      says: >-
        I do not know what you did. The edge tells me that you asked to be rid of it, and people seldom ask that about
        anything creditable.
    glass_worth:
      recalls: appraisal
      asks: |
        What is my glass worth?
        Would you buy our shard?
        How much for this piece?
      says: >-
        Half an echo, of somebody crying? Four shillings. I should keep it. It is worth more as a reason for you to
        reach the Bell.
    buyers:
      asks: |
        Who buys memories?
        Who are your customers?
        What sells best?
        What is the most expensive thing you have?
      says: >-
        Rich people inland, to whom very little happens. First kisses sell steadily, but a really good wedding is the
        top of the market.
