title: Saltmere
intro: |
  On this coast the sea takes memories. It gives them back as salt-glass, on the wrong beach, to the wrong people, and everyone has learned to live with that.
  You have lost a whole year. This morning you are going to find a piece of it.
start: shingle
company: 3
isolated: aumery

camp: |
  You get a driftwood fire going. It burns blue with salt, and everyone checks their name ribbon before taking off their boots.
  [joined maren] Maren has walked round the camp twice and dug a small ditch. Nobody asked her to. It is a very good ditch.
  [joined quill, joined tace] Quill is telling a story about a duchess. Tace is writing down the parts that cannot be true, and has asked him to slow down.
  [joined nine] Nine sits so close to the fire that the light goes through them, and throws nine small lives on the side of the tent.
  [chapter evening] You camp in a doorway, under a sky full of herring. The fire does not care for it either.

camp_features:
  craft:
    if: tide_bell
    locked: Somebody on the quay may have an anvil to spare.
    text: Corrin has a boatwright's anvil sent after you. She has written down that it is a loan.
  reforge:
    if: lure
    locked: They know things about tempering, out in the Sallows.
    text: One of the eel-catchers shows you how they quench a blade in brine, so that it forgets what it was and can be told again.
  shop:
    if: brannock
    locked: A pedlar might follow a party that had got as far as the mine.
    text: A pedlar with a salt-white mule has decided that you are going to need things, and starts pitching his tent beside yours.

defeat: |
  You wake at camp with no notion of how you got there. Your purse is lighter, and so is your childhood: there was a dog, you think. But you hurt them too, and they will not have healed.
  The tide carries you off and leaves you somewhere dry, keeping a little for its trouble. You used to know how to whistle. Your enemies are still there, and weaker than they were.

places:
  shingle:
    means: beach, shore, tideline, seashore, pebble beach, grey stones, Old Tam's crate, strand, gleaners' beach
    find: Under a mat of wrack, where the gleaners have missed it, something has been rolling in with every tide and waiting to be noticed.
    tags: salt_glass, ebbing
  quay:
    means: harbour, docks, town, waterfront, pier, wharf, tide-bell, harbourmistress, Corrin's office
  inn:
    means: inn, tavern, pub, alehouse, bar, Dorcas's place, landlady's house, lodgings, taproom
  market:
    means: >-
      market, counting house, marketplace, bazaar, glass stalls, Factor Sele's shop, Salt Company office, memory sellers
    if: thirteen.won
  dyke_house:
    means: Maren's house, sea wall, dyke, dike, Maren's home, Maren's place, dykewarden's cottage, house on the wall
    if: thirteen.won
  causeway:
    means: marsh, tide-post, marsh road, reeds, swamp, sunken hurdles, path through the marsh, marshes
    if: appraisal
  hulk:
    means: wreck, shipwreck, ship, wreckers, Jory's ship, wreckers' hideout, old merchantman, beached boat, false light
    if: pip
    find: The wreckers kept their best under the ballast stones, in a box marked BILGE.
    tags: wrecking, tarred
  stilts:
    means: >-
      huts, village, Granny Withy, stilt village, Granny's hut, stilt houses, eel-catchers' village, old woman's house
    if: pip
  eel_pool:
    means: pool, Mother Eel, pond, black water, eel's lair, round pool, eel hole, dancing water
    if: lure
  abbey_gate:
    means: abbey, gate, entrance, monastery, abbey door, gatehouse, sunken abbey, Saint Orrin's gate
  scriptorium:
    means: library, Brother Anselm, archives, writing room, monks' desks, book room, librarian's room, flooded library
    if: gate.won
    find: One desk has a false bottom. Its owner was not as unworldly as he had promised to be.
    tags: vesper, hallowed
  belfry:
    means: tower, bell tower, steeple, abbey bell, top of the tower, Abbot's tower, bell loft, spire
    if: ledger_found
  pithead:
    means: mine, mines, Brannock, mine entrance, winding wheel, miners' village, mining camp, forewoman's store
    if: abbot.won
  galleries:
    means: tunnels, seams, mine shafts, underground passages, blue seams, deep workings, caves, depths of the mine
    if: brannock
    find: A hewer has walled something up in a side working, and then, this being the Whitedelve, forgotten.
    tags: deep_delved, dreaming
  sluice:
    means: wheel, sluice gate, floodgate, iron wheel, water gate, two channels, big wheel, dam
    if: glass_child
  sea_stair:
    means: stairs, steps, staircase, stairway, thousand steps, walls of water, city gate, foot of the stair
  lit_street:
    means: street, windows, houses, lit street, lighted houses, lamplit road, main street, glowing windows
    if: descent.won
    find: On a hall table lies a parcel, wrapped for tomorrow. The label has run. It may as well be for you.
    tags: drowned, kindled
  night_fair:
    means: fair, stalls, Motley, fairground, carnival, Herring Fair, chestnut stall, jester's stall, ghost market
    if: windows.won
  court:
    means: palace, throne, Regent, throne room, glass hall, Isaude's hall, royal court, castle
    if: own_echo
    find: Behind the throne are ninety years of the same gift, from the same ambassador. One will not be missed.
    tags: lens_ground, haunted
  bell_chamber:
    means: bell, square, founder's square, bell chamber, big bell, cracked bell, giant bronze bell, fallen beam
    if: audience

feats:
  keel:
    means: >-
      force, put my shoulder to it, carry, tear, break, smash, lift, push, shove, pull, haul, kick, bash, heave, throw,
      wrestle, arm wrestle, pry, bend, kick the door down, ram it open, rip it off its hinges, drag it aside,
      hoist it overhead, roll the boulder, lever it up, snap the chain, topple it over, punch through the planks,
      wrench it loose, hurl a barrel, use brute strength, flex my muscles, yank the rope, row with all my might
    won: |
      You put your back into it, and something that has not moved in years decides that it will.
      It gives with a crack that sends up every gull in earshot. You feel enormous.
    lost: |
      Something gives. It is your shoulder.
  current:
    means: >-
      sneak, climb, jump, leap, hide, swim, dive, balance, steal, pickpocket, creep, shimmy, clamber, scramble, swipe,
      palm, tiptoe, sprint, dance, juggle, vault, scale, slip past unseen, stay in the shadows, swing from a rope,
      do a backflip, sleight of hand, squeeze through the gap, dash across, crawl underneath, tail someone quietly,
      walk along the ledge, pinch a purse, race over the rooftops, duck out of sight, turn a cartwheel
    won: |
      You are there and back before your own shadow has made up its mind.
    lost: |
      Everything on this coast is wet. You remember that on the way down.
  ballast:
    means: >-
      endure, hold my breath, wade, withstand, resist, bear, tough it out, brave the cold, stand in the freezing water,
      keep going despite the pain, outlast, drinking contest, grit my teeth, stand my ground, brace against the waves,
      weather the storm, ignore the pain, stay awake all night, hang on for dear life, trudge through the mud,
      take the blow without flinching, steel my nerves, stomach the foul stuff, drink them under the table,
      march without stopping, tread water for hours, hold my hand in the flame, fight off exhaustion, test my stamina,
      stay under as long as I can, shrug off the chill, face down my fear, suffer in silence, eat a raw eel,
      let the surf batter me
    won: |
      It is cold and it goes on for a long time, and you are still there at the end of it.
    lost: |
      You last nearly as long as you said you would.
  lantern:
    means: >-
      repair, puzzle out, deduce, analyse, read the marks, mend, fix, decipher, work out, figure out, pick the lock,
      track, tinker, study, calculate, navigate, translate the inscription, crack the code, follow the footprints,
      disarm the trap, rig up a pulley, work out the mechanism, piece the clues together, sketch a chart,
      time the tides, patch the net, recall my history, spot the pattern, improvise a tool, diagnose the fault,
      reason it through, identify the symbols, steer by the stars, reckon the distance, devise a contraption
    won: |
      You look until it stops being a muddle and turns into parts. After that it is easy.
    lost: |
      You are quite sure that you have it, until it shuts on your fingers.
  toll:
    means: >-
      sing, shanty, song, win over the crowd, shout, preach, perform, rally, make a speech, pray, chant, play a tune,
      recite, call out, belt out a ballad, hum a lullaby, tell the crowd a tale, give a rousing toast, calm the crowd,
      bark an order, lead a chorus, busk for the passers-by, play the fiddle, whistle a jig, declaim a poem,
      bellow across the water, inspire the onlookers, command attention, sing a hymn, give a blessing, put on a show,
      charm the audience, raise a cheer, deliver a eulogy, beat a drum
    won: |
      Your voice goes out over the water and comes back bigger. For a moment everything in earshot is on your side.
    lost: |
      Your voice cracks. Somewhere a heron laughs, and you bite your tongue.
  echo:
    means: >-
      listen to the glass, attune, sense, meditate, commune, touch the glass, feel the echoes, read the glass,
      hold the glass to my ear, pick up a shard and listen, open my mind, reach out to the memories,
      hear what the glass remembers, press salt-glass to my forehead, sink into a trance, channel the dead,
      relive a stranger's memory, feel for a presence, tune in to the whispers, close my eyes and concentrate,
      seek a vision, scry, divine the past, listen to the sea's voices, grip a shard barehanded, taste a memory,
      draw out an echo, sense the spirits, let the memories wash over me, gaze into the salt-glass,
      feel the history of this place, probe for magic, follow the resonance, speak with the echoes, dream into the glass
    won: |
      For one breath you are a girl running downhill with a stolen loaf, and nobody has ever been so fast.
      You get a stranger's whole wet Tuesday, and the moment in it when he knew that he was loved.
    lost: |
      You get somebody's toothache, and it stays.
