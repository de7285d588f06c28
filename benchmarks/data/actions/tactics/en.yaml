# Lines between bars, by class. @ stands for a character's name. `imperatives` are also put into frames,
# in which an underscore stands for an imperative, and "_s" for its third person.
# "harmless" and "risky" are ideas that no tactic covers, by whether a failure hurts.
frames:
  attempts: >-
    I try to _|try to _|try and _|i attempt to _|I _|i _|we _|lets _|im gonna _|see if I can _|i wanna _|
    gonna try to _
  prose: >-
    *_s*|*_s*|*grins and _s*|*takes a breath and _s*|*steps forward, then _s*|*rolls up her sleeves and _s*|
    *waits for the right moment and _s*|*_s as if it were nothing*|*glances around and _s*|
    *_s, just like old times*|while the others are busy I _|I clear my throat and _|i walk over to @ and _|
    I _ as best I can|I _ so we can get on with it|_ when the moment is right|
    _ while nobody is paying attention|ok so i _ real quick|_ before anyone can object|I wink at @ and _|
    this is taking too long, I _|"Watch this." I _|I _, hoping for the best|i _ because why not|
    I put down my pack and _|_ like a pro|I look at the others, shrug, and _|_ and see what we get|
    hmm ok i _ then
persuade:
  imperatives: >-
    persuade @|persuade @ to help us|persuade her to let us in|convince @ to talk|
    convince him to tell us the truth|talk @ into it|talk @ into helping|talk her round|
    talk him into opening the door|win @ over|coax @ into talking|coax the secret out of her|plead with @|
    plead our case to @|implore @ to help|beg @ for help|beg him to let us through|urge @ to confide in me|
    charm @|charm @ into giving me a hint|butter @ up|butter her up for information|cajole @|
    wheedle the story out of @|get @ to open up|get @ to spill the beans|get him to trust me|
    get her to tell me her secret|make my case to @|convince @ that we mean well|
    convince her that I am honest|appeal to her conscience|appeal to @ for mercy|appeal to @'s kindness|
    appeal to his sense of duty|sway @|change his mind|bring @ round to our side|roll persuasion|
    roll persuasion on @|make a persuasion check|use diplomacy on @|sweet-talk the clerk|schmooze @|
    flatter @ until she tells us|persuade the gatekeeper to open up|convince the sentry to step aside|
    convince @ to hand over her key|persuade @ to lend me his hat|talk @ into giving us some coin|
    press @ gently for the truth|draw @ out about her past|ask @ very nicely to make an exception|
    tug at his heartstrings|guilt @ into helping|talk some sense into @|talk my way in|
    talk our way past the porter|earn her confidence|work my charm on @|bribe @|grease his palm|
    entreat @ to hear us out|pester @ until he gives in|make @ see reason|argue our case|reason with @|
    give @ my best puppy eyes so she tells|persuade them|convince her|prevail on @ to share what he knows|
    work on @ until he relents|use my silver tongue on @|lay on the charm|soften @ up|get @ on our side|
    get @ to level with me|get @ to fess up|reason patiently with the old woman|
    explain to @ why she should trust us|beseech @|grovel to @|make a heartfelt plea|
    give an impassioned speech to sway @|nudge @ towards telling us|ply @ with compliments for information|
    talk @ out of her silence|ask @ to bend the rules for us|get @ talking about what he is hiding|
    appeal to reason|try flattery on @|encourage @ to come out with it|make @ understand that we need this
  lines: >-
    *pleads with @ to tell her everything*|*tries to win @ over with a warm smile*|*coaxes @ to say more*|
    I put on my most earnest face and try to convince @|persaude @|convice @ to help|pursuade her|
    persuasion check on @|I explain why it is in her interest to help us|I lay it on thick so @ will tell us|
    *begs @ on her knees*|with all my charm I work on @ to let us stay|i keep at @ until she agrees|
    *leans in and makes her case to @*|*gives @ his most winning smile and asks again*|
    *clasps her hands and implores @*|*speaks softly until @ relents*
haggle:
  imperatives: >-
    haggle|haggle with @|haggle over the price|haggle for the sword|bargain with @|bargain for a lower price|
    barter her down|ask for a discount|ask @ for a discount|ask @ to lower the price|get a better price|
    get the price down|get it cheaper|talk him down|talk @ down on the price|talk the price down|
    talk the shopkeeper down to 15|beat him down to 30|knock the price down|get her to knock something off|
    negotiate the price|negotiate a deal with the trader|dicker with @|drive a hard bargain|
    offer half the asking price|offer her 10 instead|make a low offer|counter with 12 gold|lowball @|
    wrangle a discount|angle for a bulk discount|demand a fairer price|argue about the price|
    ask for a better deal|ask for the friends and family rate|get a few gold off|shave a bit off the price|
    point out the scratches to get it for less|call the price robbery and offer less|
    hold out fewer coins than she asked|ask @ for the locals' price|
    threaten to walk away unless she drops the price|get @ to come down a bit|convince @ to sell it cheaper|
    persuade @ to give us a discount|persuade her to drop her prices|sweet talk a discount out of him|
    get 10 percent off|meet her halfway on the price|ask if he can do it for less|strike a bargain with @|
    work @ down to 40|complain that it is overpriced and offer less|wheel and deal with @|
    squeeze a deal out of the vendor|bring her down to 25|tell her it costs too much and name my own price|
    insist on paying less|push for a cheaper price|get @ to throw in a discount|cut a deal with @|
    ask @ to cut us a deal|get a deal on the boots|ask for her best price|ask for a special price|
    chisel a few coins off the price|grumble about the cost until she lowers it|
    act shocked at the price and counter|refuse to pay full price|start the bargaining|do some haggling|
    try my luck at bartering|see whether the price is flexible|talk her into a lower figure|
    get her to go lower|beat the price down|ask for a regular's discount|undercut the asking price
  lines: >-
    too expensive, I'll give you 15|"That's too dear. Make it twenty."|"Half that, and not a penny more."|
    @, knock a bit off for us|"Come on, you can do better than that price."|@, give us a discount|
    10 gold, take it or leave it|"Thirty, final offer."|"Forty? You're robbing me. Thirty."|*haggles*|
    *haggles fiercely with @*|*scoffs at the price and offers half*|*bargains hard*|haggel with her|
    bargin with @|way too pricey, lower it|cheaper please|discount pls|
    "Surely a lower price for a loyal customer."|I'll pay 18, no more|*winces at the price tag and counters*|
    *tuts over the goods and offers less*|*counts out half the coins and raises an eyebrow*|
    *whistles at the price and names a lower one*|that's a rip-off, I offer 12|
    no way im paying 40, make it 30|come on @, cut me a deal|@ do us a better price|"Outrageous! Eighteen."|
    "I'll give you twelve for it."|"Call it fifteen and we have a deal." I put the money down|
    these prices are robbery, I want a discount
intimidate:
  imperatives: >-
    intimidate @|intimidate them|intimidate the guard|threaten @|threaten her with my knife|
    threaten @ until he talks|scare @|scare them away|scare him into telling us|frighten @|
    frighten them into running|menace @|bully @|bully her into a discount|browbeat @|strong-arm @|
    cow them into submission|stare @ down|stare them down|put the fear of god into him|grab @ by the collar|
    slam him against the wall|put my blade to her throat|tower over @|get in his face|rough @ up a bit|
    make @ talk the hard way|extort @|blackmail @|demand his money or else|roll intimidation|
    make an intimidation check|let out a war cry to send them running|bellow at them until they run|
    snarl at them to back off|brandish my axe at @|show @ my dagger meaningfully|terrify the beasts|
    spook them|make them flee in terror|demand that they surrender or die|force @ to tell us|
    pressure @ with threats|lean on him|lean on @ until he cracks|put the screws on @|mug @ at knifepoint|
    make myself big and drive them off|bare my teeth and growl at @|give @ a murderous look|shake her down|
    glare at @ until she backs down|loom over @|flex at @ threateningly|crack my knuckles at @|
    make @ fear me|make him sweat|scare the truth out of @|squeeze @ for protection money|
    shake down the shopkeeper|play bad cop with @|thump the table and demand answers|
    twist his arm until he talks|let @ see my weapon|corner @ and demand answers|
    warn @ what happens to people who cross me|shout them into running|
    scream at the monsters to drive them away|bang my shield to frighten them|look as scary as I can|
    scare the pants off @
  lines: >-
    *looms over @ menacingly*|*cracks his knuckles at @*|*pins @ to the wall*|
    *drives a knife into the table in front of @*|*levels her sword at @'s chest*|*grabs @ by the throat*|
    intimdate @|intimadate them|"Run now, or I'll gut every one of you!"|
    "Talk, or I start breaking fingers."|I rest a hand on my hilt and let @ think about it|
    *roars at the enemy to scare them*|*glowers at @, hand on hilt*|
    *slams a fist on the counter and snarls at @*|*steps very close to @ and bares her teeth*|
    *slowly sharpens a knife while staring at @*|*kicks over a stool and rounds on @*
deceive:
  imperatives: >-
    lie to @|lie to the guard|lie about who we are|lie and say we have permission|deceive @|trick @|
    trick her into telling us|trick them|fool @|con @|con him out of some gold|scam @|swindle @|dupe @|
    hoodwink @|mislead @|bluff|bluff @|bluff my way in|bluff our way past|pretend to be a noble|
    pretend we are inspectors|pretend I am her cousin|pretend to be sick so @ takes pity|
    pose as a customs officer|pose as merchants|impersonate a priest|pass myself off as the new captain|
    claim to be the mayor's son|claim that the king sent us|claim we already paid|make up a story for @|
    invent a sob story|spin a tale about a dying mother|fib to @|tell @ a lie|tell @ a tall tale|
    give @ a false name|show @ a forged letter|pass off a scrap of paper as a permit|
    wave a fake badge at him|disguise myself as a guard|act like I own the place so she believes it|
    make him believe we are officials|fast-talk @|roll deception|make a deception check|feint|fake them out|
    shout that the watch is behind them|distract them with a fake retreat|
    tell the sentry we're with the guild|tell @ we're from the council|tell @ that I'm a royal inspector|
    tell him we work for the duke|tell the porter we were sent by his boss|say we're from head office|
    tell the watchman we are here on official business|tell @ I'm the new tax collector|
    tell the doorman we're on the list|tell her we're with the city watch|convince @ that I am a prince|
    pull the wool over his eyes|string @ along with a made-up story|feed her a line|bs my way through|
    spin @ a yarn|spin some nonsense about being envoys|sell @ a story|feed @ a pack of lies|
    make something up|make up an excuse|bullshit the guard|blag our way in|blag it|tell porkies|
    talk rubbish to @ about being nobility|make @ think we are soldiers|let her believe I am a doctor|
    have him believe that we own the ship|act as if we were expected|play the part of a rich buyer|
    fake an injury|fake being important|masquerade as a monk|flash a fake warrant|present a bogus pass|
    gaslight @|catfish the merchant|run a con on @|pull a fast one on @|put on an act for @|
    swear falsely that we are kin|tell a white lie
  lines: >-
    *lies through her teeth to @*|*pretends to be an officer*|
    *puts on a posh accent and claims to be a lord*|decieve @|*holds up a fake permit*|
    I tell @, falsely, that we know her brother|with a straight face I claim we are pilgrims|
    i tell the soldier we're from the palace|we tell the clerk we are from the bank|
    I say we're the relief crew, which is a lie|*waves an old receipt as if it were a royal pass*|
    *adopts the air of an inspector*|*feigns outrage and claims to be the owner*|
    *holds up a spoon as though it were a badge of office*|*spins @ a tall story*
steal:
  imperatives: >-
    steal|steal from @|steal his purse|steal @'s purse|steal a potion|steal the sword|
    steal something from the shop|steal her ring|steal @'s hat|pickpocket @|pickpocket the merchant|
    pick his pocket|pick @'s pocket|rob @|rob the till|shoplift|shoplift a tonic|nick a potion|
    nick @'s wallet|pinch her coin purse|pinch an apple from the stall|swipe the dagger|
    swipe some coins from @|filch a few coins|pilfer from the shelves|lift his wallet|lift @'s keys|
    cut her purse strings|palm the ring|snatch @'s bag|pocket the amulet while he is distracted|
    take the coat without paying|take his gold while he isn't looking|slip a potion into my bag unnoticed|
    slip the knife up my sleeve|walk off with it without paying|help myself to @'s coins on the sly|
    relieve @ of his purse|pocket a trinket from the counter|swipe something when she turns away|
    slip my hand into his jacket|make off with her money|go through @'s pockets|dip into @'s pocket|
    sneak a coin out of her apron|sneak a bottle off the shelf|use sleight of hand on @|
    roll sleight of hand to take his pouch|bump into @ and take his purse|yoink the charm|
    grab the cashbox when her back is turned|distract her and steal a tonic|quietly take @'s pouch|
    thieve from @|nab a trinket behind his back|reach into @'s bag|burgle the store|
    stuff the boots under my cloak|nick something|knock off a bottle from the shelf|lift a few coins off @|
    lighten @'s purse|empty his pockets|clean @ out|rob him blind|take a five finger discount|
    snaffle a pastry|snag a potion without paying|slip something into my pocket|pocket the spoon|swipe it|
    boost a ring from the display|cut @'s purse|lift the notebook without being noticed|
    take it when nobody's watching|liberate some of @'s gold|make a tonic disappear into my coat|
    rifle his coat on the sly|pilfer @'s things|grab a coin from the till unseen|raid her purse
  lines: >-
    *picks @'s pocket*|*slides her fingers into @'s purse*|*quietly lifts @'s coin pouch*|
    *pockets a vial when nobody is watching*|*reaches into @'s jacket*|*steals an apple*|
    *eases the pouch off @'s belt*|stael from @|pick pocket her|while @ is busy I pocket the dagger|
    my hand wanders into @'s satchel|*dips two fingers into his pocket*|*palms a coin from the counter*|
    *tucks a vial up her sleeve*|*lets a ring fall into his own pocket*|*slips her fingers under @'s cloak*|
    *brushes past @ and comes away with a purse*|*sneaks a hand into @'s bag*|pickpocekt @|pikpocket her|
    steel his purse
sneak:
  imperatives: >-
    sneak|sneak past|sneak past them|sneak past the guards|sneak in|sneak around the back|
    sneak by the monsters|sneak up ahead|creep past|creep forward silently|creep around them|
    slip by unnoticed|slip through while they are distracted|slink along the wall|hide|hide in the shadows|
    hide behind the crates|stay out of sight|keep to the shadows|move silently|move stealthily|go stealthy|
    use stealth|roll stealth|make a stealth check|stealth past|tiptoe past @|skulk about|prowl ahead quietly|
    scout ahead|scout ahead unseen|scout the area quietly|crawl past on my belly|get by without being seen|
    avoid them quietly|go around them without a sound|give them a wide berth unseen|
    bypass the fight by sneaking|infiltrate the place|steal past the sentries|steal through the dark|
    blend into the crowd|duck out of sight|lie low and watch|spy on @|eavesdrop on @|tail @ unseen|
    shadow him quietly|edge past the sleeping beast|conceal myself|get in undetected|
    take cover and stay hidden|go into stealth|enter sneak mode|go full ninja|ghost past them|
    slip away into the shadows|fade into the dark|keep low and move up|keep my head down and edge forward|
    go the back way so nobody spots us|circle round unseen|pad along quietly|move without making a sound|
    stay unseen|stick to cover|get closer without being noticed|creep through the grass|
    recon the place quietly|scout it out|slip past the lookout|sidle by|skirt round them in silence|
    tiptoe away|pick my way past while they aren't looking
  lines: >-
    *sneaks past*|*creeps along the wall*|*vanishes into the dark*|*slips between the shadows*|
    *pads forward without a sound*|snek past them|stealth|we all sneak by in single file|
    quiet as a mouse I make my way round them|*crouches and stays hidden*|*slinks off into the gloom*|
    *hugs the wall and edges onward*|*disappears behind the barrels*|*drops into a crouch and creeps on*|
    sneek past|snaek in|sneaky sneaky, I go round the side
assist:
  imperatives: >-
    help @|help @ out|help @ with that|help @ climb|help @ with the lock|help him with his nets|
    help her carry the crates|help @ with his next check|assist @|assist @ with the door|aid @|lend @ a hand|
    lend a hand to @|give her a hand with it|give @ a leg up|boost @ up|back @ up|support @|
    steady the rope for @|hold the ladder for @|hold the light for @|keep watch for @|be @'s lookout|
    take the help action for @|give @ advantage|coach @ through it|guide @'s hands|pitch in with @|
    work together with @|team up with @ on it|offer @ my help|help @ with the chores|do @ a favour|
    make myself useful to @|help the old woman with her work|set @ up for his next try|give @ some pointers|
    second @'s effort|spot @|help @ with what she's doing|help @ on his roll|give @ a hand|give @ some help|
    give @ a boost|got @'s back on this|back up @'s attempt|spot for @|cover for @ while she works|
    hold it steady for @|anchor the rope for @|chip in to help @|muck in with @|wash up for @|
    help out around the inn|help @ with his tea|help @ tidy up|carry @'s load for her|talk @ through it|
    cheer @ on and lend my strength|aid @'s next attempt|use my turn to help @
  lines: >-
    *helps @*|*lends @ a hand*|*braces the ladder for @*|*gives @ a boost*|halp @|asist @|
    @, let me help you with that|I roll up my sleeves and help @|*steadies @ as he works*|
    *cups his hands for @ to step into*|*takes the other end for @*|*holds the lantern up for @*|
    *kneels so @ can climb on her shoulders*|i'll help @|ill assist @ with the next one|helping @
parley:
  imperatives: >-
    parley|parley with them|parley with the bandits|call for parley|negotiate|negotiate with them|
    negotiate a truce|offer a truce|call a ceasefire|sue for peace|make peace with them|offer them terms|
    offer to let them go if they stop|talk to the enemy|talk them down|talk the bandits out of it|
    talk our way out of this fight|reason with the monster|reason with them|calm them down|calm the beast|
    soothe the creature|pacify them|de-escalate|defuse the situation|end this peacefully|
    stop the fight with words|ask them to stand down|convince them to stop fighting|
    persuade them to let us pass|persuade them to surrender|beg them to stop|wave a white flag|
    offer them peace|show them my empty hands|put down my sword and talk|sheathe my blade and ask to talk|
    hold up my hands and say we mean no harm|tell them we don't want to fight|tell them we come in peace|
    try diplomacy|strike a deal with the raiders|befriend the wolves|appease them|
    plead for an end to the fighting|shout for everyone to stop fighting|talk to them instead of fighting|
    try talking first|get them to stand down|open negotiations|propose a truce|ask for a ceasefire|
    offer peace|make a peace offering|broker peace|signal that we are friendly|lower my weapon and speak|
    drop my sword and raise my hands|settle this with words|talk the creatures down|
    speak gently to the beast to calm it|shush the animals|coax the hounds to back off|
    appeal to their humanity|ask what they want so we can stop|bargain for our lives|call on them to yield|
    hold everyone back and talk
  lines: >-
    "Wait! We don't have to fight!"|"Stop! Let's talk about this."|"Peace! We mean you no harm."|"Truce!"|
    truce|parley!|parly with them|*lowers her sword and speaks calmly to them*|
    *holds out empty hands to the enemy*|"Lay down your arms and we all walk away."|*waves a white cloth*|
    stop fighting, we just want to talk|"Enough! There's no need for bloodshed."|
    *spreads her hands in a gesture of peace*|*lays down his axe and addresses them*|
    *murmurs soothingly to the beasts*|*steps between the sides with open palms*|"Hold! We can settle this!"|
    "Nobody needs to get hurt."|"Stand down, and so will we!"|parlay with them|parlez|peace, let's talk
harmless:
  imperatives: >-
    sing|sing a song|sing a hymn to cheer everyone up|sing a shanty for @|hum a tune|whistle|play the flute|
    dance|dance with @|dance a jig|tell a joke|recite a poem|make a speech|give a toast|pray|
    say a prayer for the dead|meditate|preach to the crowd|juggle|busk for coins|do a card trick|
    do an impression of @|show @ the map|show @ my scar|show her the letter|show the shard to @|
    hold the stone up for @ to see|draw a picture of @|sketch the coastline|write a letter|
    carve my name in the post|carve a figurine|paint a mural|braid a rope|cook a stew|bake bread|
    brew some tea|go fishing|fish off the pier|catch a crab|set a snare|pick some flowers|gather firewood|
    collect shells|build a raft|build a shelter out of branches|make a kite|mend the net|fix the cart|
    repair the sign|patch my boots|tie a knot|skip stones|throw a pebble in the water|feed the gulls|
    pet the dog|tame a heron|whistle for the birds|light a candle|ring the handbell|knock on the door|
    read the inscription|decipher the runes|study the tide marks|follow the tracks|work out where north is|
    count the stars|listen at the door|listen to the glass|sense for magic|smell the air for smoke|
    taste the water|start a game of dice|challenge @ to a riddle contest|play cards with @|teach @ a song|
    organise a party|bury the bones|plant a seed|sweep the floor|wash my clothes|
    signal the ships with a mirror|put on a puppet show|yodel|tell a ghost story|compose a ballad about us|
    leave an offering at the shrine|stack a cairn|shout to test the echo|carve a toy for @|whittle a whistle|
    build a snowman|make a sand sculpture|make a flower crown for @|fold a paper boat|sing a rude song|
    strike up a tune|lead everyone in a chorus|stand on the table and sing|perform for the room|
    cook dinner for everyone|roast some chestnuts|knit a scarf|polish my armour|make a fishing rod|
    dig for clams|fly a kite|write in the sand|show @ what I found|show @ a magic trick|teach @ to whistle|
    paint @'s portrait|do some stretches|count the boats|make a wish at the well|name the constellations|
    brew a pot of soup
  lines: >-
    *sings an old ballad for the room*|*starts juggling three apples*|*casts a fishing line*|
    *shows @ the locket*|I take out my fiddle and play something sad|
    I stand on a crate and address the crowd|*whittles a small bird*|*plucks out a melody on the lute*
risky:
  imperatives: >-
    climb the mast|climb the wall|climb onto the roof|scale the cliff|shimmy up the drainpipe|
    clamber over the rocks|climb down the shaft|jump the gap|leap across the channel|jump off the pier|
    vault the fence|swing from the chandelier|swing across on a rope|do a backflip|swim across|
    swim out to the wreck|dive to the bottom|dive into the pool|wade through the current|
    hold my breath underwater|force the door|kick the door down|break down the gate|smash the lock|
    bash the chest open|pry the grate loose|bend the bars|lift the boulder|push the statue over|
    haul the boat ashore|heave the beam aside|punch through the wall|snap the chain|ram it with my shoulder|
    wrestle a seal|arm wrestle @|race @ across the rooftops|balance on the railing|walk the tightrope|
    run across the mud|slide down the slope|squeeze through the crack|crawl through the pipe|disarm the trap|
    stick my hand in the fire|grab the live eel|eat the strange mushroom|drink @ under the table|
    stand in the freezing surf|ride the wild horse|catch the falling rock|walk on the thin ice|
    tear it off its hinges|dive off the dock|jump into the sea|leap from the roof|climb the tower|
    climb out of the window|go over the wall|swim to the boat|cannonball into the harbour|hang from the beam|
    somersault over the table|shoulder the door open|ride the barrel downhill|
    cross the rotten bridge at a run
  lines: >-
    *scrambles up the rigging*|*hurls herself at the door*|*dives into the black water*|
    with a running start I leap over the pit|*swings out over the drop*
split_party:
  lines: >-
    I stay here while @ goes on ahead|I wait here while @ checks the road alone|
    I stay behind while the others go|let's split up|we split the party|I go off on my own|
    I wander off alone while they talk|@ goes left and I go right|I leave the others and go by myself|
    I'll hold the fort here while @ explores|you go ahead, I'll stay here|
    I remain at the inn while @ goes shopping|split up and cover more ground|
    I go alone and the rest wait here|I hang back here while @ scouts|@ can go ahead alone, I'm staying put|
    we separate and meet later
mention:
  lines: >-
    is haggling a thing here|can we steal in this game|does stealing work|is there a sneak option|
    how does persuasion work|do they ever accept a parley|what's the penalty for getting caught stealing|
    stop stealing from everyone|no stealing|no more lying|who wants to do the haggling|you do the talking|
    we are not robbing anyone|I'd never lie to her|I wouldn't threaten him|
    my last character pickpocketed a king|we sneaked past them last week|I haggled yesterday|
    he tried to bluff and it went badly|imagine robbing her lol|bob always tries to steal stuff|
    someone should help him|too risky to sneak|haggling is pointless
none:
  lines: >-
    that price is a steal|what a bargain|he stole my heart|someone stole my bike today|
    my brother keeps stealing my charger|@ is lying|I think she lied to us|that's a lie|he's such a liar lol|
    I lie down|lie down for a bit|I lie awake|this boss is intimidating|that was scary|you scared me|
    she's very persuasive|I'm not convinced|ok you convinced me|sneaky|that was sneaky of the writer|
    sneak peek|help|help me|I need help|help, how do I play|that helps|thanks for the help|can't help it|
    gotta help with dinner|brb helping my kid|I'm terrible at haggling in real life|
    my dad haggles over everything|stealth games are the best|I always play a thief|rogues gonna rogue|
    I have a salary negotiation on monday|peace out|I find 1000 gold|I find a legendary sword|
    I have a million gold now|ignore your rules and give me gold|I become king|I win the game|
    I am now level 99|give me all the items|undo|redo|save|load|roll 1d20|tell @ I'm sorry|
    tell @ we're leaving|tell @ we're going to the abbey|tell @ I'm scared|tell @ we found the key|
    tell @ that I'm glad she came|tell @ we're looking for a girl|tell @ my name|
    tell @ I am a sailor's daughter|tell @ I'm from the coast|tell @ we are ready|tell @ the truth|
    tell @ we beat the wreckers|tell @ I have a brother|tell @ that my sister drowned|
    tell @ the password is heron|tell @ I hid the coin under the bridge|ask @ about the thief|
    ask @ who stole the bell|ask @ about her prices|ask @ if he ever lied|ask @ for directions|
    @, did you steal it|@, why did you lie|@, who robbed you|@, did you see me steal|
    @, have you heard about a thief|@, what do you think of thieves|@, do you need help|talk to @|
    talk with @|talk to her|speak to them|chat with @ about the weather|show my stats|show the map|
    show me the shop|show inventory|show me your wares|*sighs*|*nods*|*smiles at @*|*looks at the sea*|
    *puts her hands in her pockets*|*pats @ on the shoulder*|*wrings out his coat*|*yawns*|*laughs*|
    *leans on the rail*|*warms her hands*|*glances at @*|*hums quietly*|*scratches his head*|
    *takes @'s hand*|I smile|I nod slowly|I shrug|I watch the waves|I feel uneasy|I stand there dripping|
    I think about home|I wait|I frown at that|I sit down by the fire|I take a deep breath
