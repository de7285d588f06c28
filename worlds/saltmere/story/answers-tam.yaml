answers:
  tam:
    # Himself
    identity:
      kind: identity
      asks: |
        What is your job?
        What do you do for a living?
        What is your trade?
        What is your name?
        What is your role here?
      says: |
        Tam. Old Tam, they've started saying. I fished, till my knees gave over.
        [not linnet.told] Now I mind the tea.
      why: It's the knees. They won't have a boat any more.
    past:
      kind: past
      asks: |
        What was your life like before?
        What is your background?
        What did you use to do?
      says: >-
        Boats, mostly. Herring in the autumn and crab in the spring. And then I met Linnet, and that's been the rest of
        it.
    mood:
      kind: mood
      asks: |
        How are you coping?
        Are you all right?
        How do you feel?
      says: |
        [not linnet.told] Oh, grand. I've a dry crate and a hot mug, and Linnet on her way in.
        [linnet.told] Not so good. It's six years old to everyone else, but it's new to me.
      why: |
        [not linnet.told] Well, what else would a man want?
        [linnet.told] I keep turning to tell her about it.
    goal:
      kind: goal
      asks: |
        What do you want from life?
        What do you wish for?
        What is your greatest hope?
        What are you after?
      says: |
        [not linnet.told] Only to see her come round the point. I've never got tired of it.
        [linnet.told.stone] She's got her stone. I'd like to get through a whole morning, next.
        [linnet.told, not linnet.told.stone] I'd like her to have a stone. On holy ground, if there's any left dry.
      why: She's my Linnet. I never needed more of a reason.
    advice:
      kind: advice
      says: Mind the tide, and don't pick up the glass bare-handed. If you're lost, Corrin on the quay will look you up.
      why: I've seen a gleaner pick up one piece and cry for a week.
    news:
      kind: news
      says: |
        [not linnet.told] Nothing to speak of. Wind's gone round. Linnet's a bit late.
        [linnet.told] I've had all the news I can use, thank you.
    linnet:
      about: Linnet, tam
      asks: |
        Who are you waiting for?
        Where is your wife?
        Tell me about your wife.
        Who is Tam waiting for?
        What happened to Tam's wife?
        How did Linnet die?
        Why does Tam have two mugs?
        Who is Linnet?
        What is your wife's name?
        Where has she gone?
      says: |
        [not linnet.told] Linnet's my wife. She's just out at the nets. Forty-four years, and she's never once been in before her tea's stewed.
        [linnet.told] Linnet was my wife. She drowned, six winters back, and I found her, and carried her up this beach.
      why: |
        [not linnet.told] She will do just one more net.
        [linnet.told] She would do just one more net.
    linnet_like:
      about: Linnet
      asks: |
        What is Linnet like?
        What does your wife look like?
        What do you love about Linnet?
      says: |
        [not linnet.told] Small, and brown as a kipper, and always right. She can gut a herring while she's telling you why.
        [linnet.told] Small, and brown as a kipper, and always right.
        [linnet.told.stone] She'd a laugh like a gate. I'd lost that, and not known.
    met:
      about: Linnet
      asks: |
        How did you meet Linnet?
        How did you two meet?
        How did you come to marry?
        Do you remember your wedding?
        How did you fall in love?
        Tell me about your wedding.
      says: >-
        She ran me down in a fog, and told me it was my fault. I said I'd like to hear more about that, and we were wed
        by Easter.
    married:
      about: Linnet
      asks: |
        How long have you been married?
        Are you married?
        Do you love her?
      says: |
        [not linnet.told] Forty-four years, me and Linnet. It's gone like an afternoon.
        [linnet.told] Forty-four years, me and Linnet. I've been saying forty-four for six years, and never wondered.
    when_back:
      about: Linnet
      asks: |
        When will Linnet be back?
        How long have you been waiting?
        When did you last see her?
        Aren't you worried about her?
        Is she late?
        When do you expect her?
        Shouldn't she be home by now?
      says: |
        [not linnet.told] Any time now. She went out this morning, I think it was. It's been a long sort of morning.
        [linnet.told] She's not coming in. I know that now.
    dead:
      about: Linnet
      asks: |
        Is Linnet dead?
        Did your wife drown?
        What if she never comes back?
        Do you know that she is gone?
        What happened to Linnet?
        Do you know what became of your wife?
        Do you remember the day you found her?
      says: |
        [not linnet.told] Linnet? Bless you, you're thinking of somebody else. She swims like a seal.
        [linnet.told] Drowned, six winters back. You needn't go gently, I've got it all now.
    mugs:
      about: mugs
      asks: |
        Who is the second mug for?
        Why do you have two mugs?
        Why is that tea going cold?
      says: |
        [not linnet.told] One's mine and one's Linnet's. I like to have it ready. It's generally cold by evening, and I make fresh.
        [linnet.told] I poured hers out. I only bring the one now.
    tea:
      about: tea
      asks: |
        May I have some tea?
        How do you take your tea?
        What do you eat?
        What is in your mug?
        What is that you're drinking?
        Is that tea?
      says: Black, with a bit of sugar when there is any. You can have a drop of mine, and welcome.
    sitting:
      asks: |
        Why do you sit here?
        What are you looking at?
        Why are you watching the sea?
      says: |
        [not linnet.told] You get the first sight of the boats from here. And it's a good crate.
        [linnet.told] Habit, I suppose. And it's where she came in.
    family:
      asks: |
        Do you have a family?
        Who were your parents?
        Do you have brothers or sisters?
        Is anyone waiting for you at home?
        Do you have any kids?
        Have you any relatives?
        Tell me about your mother and father.
      says: There's only ever been me and Linnet. We'd have liked children, but we got a boat.
    age:
      asks: |
        How old are you?
        What is your age?
        When were you born?
      says: |
        Seventy-odd.
        [not linnet.told] Linnet keeps the count.
    home:
      asks: |
        Where do you live?
        Where are you from?
        Where did you grow up?
        Do you miss home?
        Where were you born?
        Where is your house?
        Which place do you call home?
      says: Third cottage along, with the blue door. It says TAM, and LINNET under.
    lost:
      asks: |
        What has the sea taken from you?
        Have you lost any memories?
        What have you forgotten?
        Has the Bell ever taken anything of yours?
        Do you forget things too?
      says: |
        [not linnet.told] Not a thing, that I know of. I've been very lucky.
        [linnet.told] One day. You brought it back.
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
        [not linnet.told] Not I. If she's much later I might take the boat out and have a look, that's all.
        [linnet.told] Not now. It's happened.
    come:
      asks: |
        Will you come with us?
        Can you join our party?
        Why do you stay here?
        Why not travel with us?
        Could you help us on the road?
      says: |
        [not linnet.told] That's kind, but I'd not like her to come in and find nobody here.
        [linnet.told] I'd be no use to you. I've six years of missing her to catch up on.
      why: |
        [not linnet.told] She'd wonder where her tea was.
        [linnet.told] I'd only be thinking of her, and get in your way.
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
      says: I can't say I know you. But I'm mostly looking the other way.
    weather:
      asks: |
        How is the weather?
        Will it rain?
        Is the fog always this bad?
      says: |
        Fog later.
        [not linnet.told] I hope she's took her shawl.

    # People, places and things
    maren:
      about: maren
      says: That's Maren Holt, that keeps the dyke.
    maren_opinion:
      kind: opinion
      about: maren
      says: >-
        Maren's a good sort. She stops by most days, and looks at me as if she'd something to say, and then says it's
        turned cold.
      why: She's always got a minute for me, and she's a busy woman.
    corrin:
      about: corrin
      asks: |
        Who is in charge of the town?
        Who is the harbourmistress?
      says: Corrin's harbourmistress, along at the quay. She writes it all down.
    tace:
      about: tace
      says: That's the little nun, that counts.
    tace_opinion:
      kind: opinion
      about: tace
      says: |
        A nice girl, Tace.
        [not linnet.told] She keeps starting to tell me something, and somebody treads on her foot.
      why: She has an honest face. It seems to give her trouble.
    quill:
      about: quill
      says: Quill's the marsh fellow, with the coat. He comes and sits, sometimes. Never says why.
    dorcas:
      about: dorcas
      asks: Who runs the inn?
      says: Dorcas has the inn. She fills my flask, and won't take anything for it.
    sele:
      about: sele
      asks: |
        Who speaks for the Company?
        Who is the Factor?
      says: That's the Company lady, at the market. I've never had anything she wanted.
    withy:
      about: withy
      asks: |
        Who is the old woman in the marsh?
        Is there anyone who never forgets?
      says: Granny Withy, from out in the marsh. Never forgot a thing, they say. I'd not fancy it.
    shingle:
      about: shingle
      asks: |
        What is this beach?
        Who are the gleaners?
        Why do the gleaners wear mittens?
      says: This is the Shingle. It all washes up here. The gleaners come along after, in their mittens.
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
      says: That's folk's memories, that the sea's had. Pretty, with the sun on it. I leave it lie.
    bell:
      about: Great Bell, bell_chamber
      asks: |
        What does the Great Bell do?
        Where is the Great Bell?
        Why does the sea take memories?
        Why do people here forget things?
      says: |
        There's a big bell under the sea, they say, at Aumery. It takes a bit off you now and then.
        [not linnet.told] It's never troubled me.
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
        That's to bring the boats in, in fog.
        [not linnet.told] Linnet says she could do it by the smell.
    thirteen:
      about: thirteen
      asks: |
        Why does the bell ring thirteen?
        What happens on the thirteenth stroke?
        How long has it been ringing thirteen?
      says: Thirteen, is it, now? I don't count. It only spoils the sound.
    hollow:
      about: the hollow
      asks: |
        What does going hollow mean?
        Can the hollow be cured?
        What is wrong with those blank-faced fishermen?
        Why are their faces blank?
        What happens to people who lose everything?
      says: |
        Poor lads. Going on and on at the same thing every day, and not knowing why.
        [not linnet.told] I can't think what that'd be like.
        [linnet.told] I know something about that.
    ribbons:
      about: name ribbons
      asks: |
        Why does everyone wear a ribbon?
        What does your ribbon say?
        Why are names painted on the doors?
      says: Mine says TAM on this one, and LINNET on that. That's who I'm to be took back to.
    sea:
      about: Grey Mother, the sea
      asks: |
        What do you think of the sea?
        Is the sea alive?
        Do people worship the sea?
      says: |
        [not linnet.told] She's been good to us, the sea, on the whole.
        [linnet.told] She took my girl, and then she took my knowing it. I can't decide which I hold against her.
    flood:
      about: the flood
      asks: |
        What happened ninety years ago?
        How did Aumery drown?
        Why did the city never wake?
        What happened on the night of the flood?
        When did the city sink?
        What drowned the city?
      says: That was before my time. The abbey rang, and the city stopped in bed. My dad never would talk about it.
    lanternhythe:
      about: lanternhythe
      asks: |
        What is the town like?
        Tell me about the town.
        What are the townspeople like?
      says: It's just along there, behind the dyke. Nice town. Everyone's ever so gentle with me.

    # What he has seen
    linnet_told:
      about: Linnet
      recalls: linnet.told
      asks: |
        Are you angry that we told you?
        Would you rather not have known?
        Do you forgive us?
        Should we have told Tam that his wife is dead?
        What did we do about Tam?
        Did we do right by Tam?
        How do you feel about what happened with Tam?
        Did we do the right thing?
        Do you hate me for giving it back?
      says: You gave me back the day I found her. I don't thank you. I can't, yet.
      why: I was happy, you see. But it wasn't her I was being happy with, only the kettle.
    carried:
      if: tam knows linnet.told
      asks: |
        What did you say to Linnet on the beach?
        What was in the glass?
        How did you find her?
      says: >-
        What I said to her, coming up the beach? That was for Linnet. I'm glad to have it, mind. I'd not known I could
        talk like that.
    pretty_glass:
      if: linnet.spared
      asks: |
        Do you remember the glass that we showed you?
        What did you think of that piece of glass?
        Do you know what that shard was?
      says: That was a pretty bit of glass you showed me. You want to keep that somewhere safe.

    # Follow-up questions about scenes
    nets:
      asks: |
        What does Linnet do at the nets?
        Why is she always late?
        What does she catch?
      says: |
        [not linnet.told] Herring, mostly. She has stake nets out past the point, and she will do just one more.
        [linnet.told] She had stake nets out past the point, for herring. She always would do just one more.
    stewed:
      asks: |
        Why let her tea stew?
        How does Linnet take her tea?
      says: |
        [not linnet.told] She says she likes it stewed. I think she's only never had it any other way.
        [linnet.told] She said she liked it stewed. I don't suppose she ever had it any other way.
    poured:
      if: tam knows linnet.told
      asks: |
        Why did you pour out the tea?
        What will you do now?
        Will you be all right?
        Why tip her mug on the stones?
      says: >-
        It was hers, and she'll not be wanting it. I couldn't just leave it stood there. I'll be all right by and by, or
        I'll be something.
    stone:
      if: linnet.told.stone
      asks: |
        What does the stone say?
        Why did you take the stone to the abbey?
        What was her laugh like?
        What did you leave us?
      says: >-
        It says LINNET, IN AT LAST. I wanted it on holy ground. She'd a laugh like a gate, and I've that back too. What
        I left you was for her birthday, so use it.
    tenure:
      asks: |
        How long have you been here?
        How many years have you done this work?
        How long have you lived here?
        When did you start?
      says: I've lived on this shore all my life. The crate's more recent.
    happy:
      asks: |
        Are you happy?
        Are you content with your life?
        Do you like it here?
        Is it a good life?
      says: |
        [not linnet.told] Happy as a man can be. I've my tea, and the view, and Linnet to look forward to.
        [linnet.told] I was happy, till you brought that glass. I'm not now. But I'm her husband again, all the way to the end.
      why: |
        [not linnet.told] I married the right woman.
        [linnet.told] She's dead, and I've only just heard.
    lonely:
      asks: |
        Are you lonely?
        Do you have any friends?
        Who is your best friend?
        Does anyone keep you company?
      says: |
        [not linnet.told] Lonely? Not with Linnet coming in. And Maren stops by, and the marsh fellow.
        [linnet.told] I am lonely, now. I suppose I was before, and had it down as waiting.
    food:
      asks: |
        What do you eat?
        What is your favourite food?
        Are you hungry?
        What do you like to drink?
      says: Herring, fried in oatmeal, and tea. I've never wanted for anything else.
    faith:
      asks: |
        Do you believe in any god?
        Do you pray?
        Are you religious?
        What do you believe in?
      says: I take my cap off to the Grey Mother. It costs nothing.
    pastime:
      asks: |
        What do you do for fun?
        Do you have a hobby?
        How do you pass the time?
        What do you enjoy?
      says: I watch the water, and whittle a peg now and then. It's never the same sea twice.
    sleep:
      asks: |
        Do you sleep well?
        What do you dream about?
        Are you tired?
        Do you have nightmares?
      says: I sleep well enough, on my own side of the bed.
    regret:
      asks: |
        What do you regret?
        Do you feel guilty about anything?
        What would you do differently?
      says: |
        [not linnet.told] I can't think of a thing I'd change.
        [linnet.told] I should have gone out to the nets with her. My knees were bad, and she said stop in.
    secret:
      asks: |
        Do you have a secret?
        What are you hiding?
        What aren't you telling us?
      says: I put two sugars in when nobody's looking. That's about the depth of me.
    looks:
      asks: |
        What are you wearing?
        What do you look like?
        Why do you dress like that?
        Tell me about your clothes.
      says: That's my old gansey. Linnet knitted it, and it's mostly darn by now.
    crate:
      asks: |
        Is this your usual spot?
        Aren't you cold out here?
        Do you come every day?
      says: I'm on this crate every day, wet or fine. You don't feel the cold, with a mug in your hand.
    love:
      about: Linnet
      asks: |
        Do you love her?
        Do you miss your wife?
        What do you love about Linnet?
        Is she worth the wait?
      says: |
        [not linnet.told] Love her? I miss Linnet when she's only gone for the bucket.
        [linnet.told] I loved Linnet forty-four years, and I miss her like my own legs.
    fishing:
      asks: |
        Were you a fisherman?
        Do you still fish?
        Do you have a boat?
        Why don't you go out with her?
      says: >-
        I fished fifty years, herring and crab, till my knees gave over. I've the rowing boat still, pulled up behind
        the cottage.
    dorcas_opinion:
      kind: opinion
      about: dorcas
      says: |
        [not linnet.told] Dorcas is kindness itself. I don't know why she looks at me so.
        [linnet.told] Dorcas is kindness itself. Six years she filled that flask for two, and never let on.
