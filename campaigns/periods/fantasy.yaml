# Worlds with heroes, monsters and magic. docs/periods.md describes the keys.
title: Fantasy
about: heroes, monsters and magic
start: 1000

classes:
  blades:
    code: Bd
    arm: heavy-foot
    worth: 28
    counts-as: blades
    looks: [close-order, swordsmen]
    words: [swordsmen, swordmasters, axemen, halberdiers, foot knights, dismounted knights, huscarls]
  spears:
    code: Sp
    arm: heavy-foot
    worth: 25
    counts-as: spears
    looks: [close-order]
    words: [spearmen, pikes, pikemen]
  warband:
    code: Wb
    arm: light-foot
    worth: 24
    traits: [impetuous, deep]
    counts-as: warband
    looks: [swordsmen, crowd]
    words: [berserkers, barbarians]
  shooters:
    code: Sh
    other-codes: [Bw]
    arm: light-foot
    worth: 24
    traits: [shoots]
    counts-as: bows
    looks: [unarmoured]
    words: [archers, bows, bowmen, longbows, longbowmen, crossbows, crossbowmen, handgunners]
  scouts:
    code: Sc
    arm: light-foot
    worth: 16
    traits: [shoots, skirmishes, agile]
    counts-as: psiloi
    looks: [unarmoured]
    words: [skirmishers, rangers, slingers]
  hordes:
    code: Hd
    arm: heavy-foot
    worth: 12
    traits: [untrained]
    counts-as: hordes
    looks: [crowd]
    words: [militia, levy, rabble, peasants, zombies]
  lurkers:
    code: Lk
    arm: light-foot
    worth: 12
    traits: [agile]
    counts-as: psiloi
    looks: [creatures]
    words: [water lurkers, ambushers]
  sneakers:
    code: Sn
    arm: light-foot
    worth: 26
    traits: [agile]
    counts-as: psiloi
    looks: [unarmoured]
    words: [assassins, thieves, thief]
  clerics:
    code: Cl
    arm: heavy-foot
    worth: 30
    counts-as: blades
    looks: [robes]
    words: [priests, priestess, priestesses, druids, monks]
  magicians:
    code: Mg
    arm: light-foot
    worth: 40
    traits: [shoots]
    counts-as: artillery
    looks: [robes]
    words: [wizards, sorcerers, sorceress, mages, witch, witches, warlocks, necromancers, shamans]
  artillery:
    code: Art
    arm: train
    worth: 28
    traits: [shoots, slow]
    counts-as: artillery
    looks: [engines]
    words: [catapults, bolt throwers, stone throwers, ballistas, ballistae, trebuchets, cannon, war machines]
  knights:
    code: Kn
    arm: mounted
    worth: 30
    traits: [impetuous, escort]
    counts-as: knights
    looks: [riders]
    words: [heavy cavalry, chariots]
  riders:
    code: Rdr
    other-codes: [Cv]
    arm: mounted
    worth: 26
    traits: [escort]
    counts-as: cavalry
    looks: [riders]
    words: [cavalry, cav, light cavalry, light horse, horse archers, mounted archers, horsemen, wolf riders, centaurs]
  heroes:
    code: Hr
    arm: mounted
    worth: 42
    traits: [impetuous, escort, frontal]
    counts-as: knights
    looks: [riders, champions]
    words: [heroines, champions]
  paladins:
    code: Pal
    arm: mounted
    worth: 42
    traits: [impetuous, frontal]
    counts-as: knights
    looks: [riders, champions]
  beasts:
    code: Bst
    arm: mounted
    worth: 24
    traits: [impetuous, agile]
    counts-as: camelry
    looks: [creatures]
    words: [wolves, wolf, giant wolves, hounds, bears, boars, spiders, giant spiders, giant rats, giant scorpions, warbeasts]
  behemoths:
    code: Bh
    arm: mounted
    worth: 42
    traits: [impetuous, frontal]
    counts-as: elephants
    looks: [creatures, monsters]
    words: [giants, trolls, ogres, monsters, mammoths, elephants, treemen, golems]
  flyers:
    code: Fl
    arm: mounted
    worth: 24
    traits: [flies, agile, skirmishes]
    counts-as: light-horse
    looks: [wings]
    words: [fliers, eagles, giant eagles, bats, giant bats, harpies, griffins, gargoyles]
  aerial-heroes:
    code: AHr
    arm: mounted
    worth: 56
    traits: [flies, agile, impetuous]
    counts-as: knights
    looks: [wings, champions]
    words: [flying heroes]
  airboats:
    code: Ab
    arm: mounted
    worth: 32
    traits: [flies, agile]
    counts-as: war-wagons
    looks: [wings, engines]
    words: [airships, flying ships, flying carpets]
  dragons:
    code: Dr
    arm: mounted
    worth: 46
    traits: [flies, agile, impetuous]
    counts-as: elephants
    looks: [wings, monsters]
    words: [drakes, wyrms, wyverns]
  gods:
    code: Gd
    arm: mounted
    worth: 46
    traits: [flies, agile]
    counts-as: elephants
    looks: [monsters, champions]
    words: [goddess, goddesses, demigods]
  wagons:
    code: Wg
    arm: train
    worth: 8
    traits: [untrained, baggage, slow]
    counts-as: camp-followers
    looks: [crowd]
    words: [camp followers]
  siege-train: {code: ST, arm: train, worth: 20, traits: [siege, slow], counts-as: siege-train, words: [siege towers]}
  ships: {code: Shp, arm: ships, worth: 30, counts-as: squadron, words: [warships, longships, galleys]}

codes-that-begin-names: [Art]
not-codes: [St]
weapons: [blades, spears, pikes, bows, longbows, crossbows, wolves, boars, bears, spiders]
grades: [levy, militia]
namesakes: [bats, bears, beasts, behemoths, boars, dragons, drakes, eagles, elephants, gargoyles, giants, gods, golems, griffins,
  harpies, hounds, mammoths, monsters, ogres, rats, scorpions, spiders, trolls, witch, witches, wolf, wolves, wyrms, wyverns]
headings: [cavalry, artillery]
arm-words:
  mounted: [mounted]
  horse: [mounted, train]
  dismounted: [heavy-foot, light-foot]
  foot: [heavy-foot, light-foot, train]
  infantry: [heavy-foot, light-foot]
doubtful:
  warriors: [blades, spears, warband]
  skeletons: [hordes, spears, blades]

usual:
  line: spears
  skirmishers: scouts
  professionals: blades
  militia: hordes
  siege: siege-train
  ships: ships
usual-army: {knights: 2, riders: 2, spears: 5, shooters: 2, heroes: 1}
mercenaries: [blades, shooters, riders, warband]

# Twelve units each, worth about 320.
countries:
  arable:
    levy: spears
    armies: ["1xHr (Gen), 2xKn, 5xSp, 3xSh, 1xSc", "1xMg (Gen), 2xKn, 4xBd, 1xDr, 1xFl, 3xHd"]
  forest:
    levy: shooters
    armies: ["1xMg (Gen), 1xBh, 2xBst, 2xSp, 5xSh, 1xLk", "1xHr (Gen), 1xBh, 6xWb, 3xBst, 1xSc"]
  hilly:
    levy: blades
    armies: ["1xBd (Gen), 6xBd, 3xSh, 1xArt, 1xSc", "1xWb (Gen), 2xBh, 4xWb, 2xRdr, 1xMg, 2xHd"]
  steppe:
    levy: riders
    armies: ["1xKn (Gen), 2xKn, 6xRdr, 1xFl, 2xSh"]
  dry:
    levy: spears
    armies: ["1xMg (Gen), 1xCl, 1xDr, 2xRdr, 3xSp, 2xSh, 2xHd"]
  tropical:
    levy: warband
    armies: ["1xCl (Gen), 2xBh, 4xWb, 2xBst, 2xFl, 1xLk"]
  littoral:
    levy: spears
    armies: ["1xHr (Gen), 3xBd, 3xSp, 3xSh, 1xArt, 1xSc"]


ranks: [Captain, High Captain]

badges: [Wolves, Hammers, Ravens, Wyverns, Wardens, Adders, Oathsworn, Firebrands, Griffins, Thorns, Shadows, Stags,
  Anvils, Banes, Owls, Basilisks, Reapers, Hounds, Stormcrows, Unicorns, Fangs, Lanterns, Manticores, Watchers, Embers]

terms:
  mounted troops: riders and beasts
  quartermasters: stewards
  officers: captains
  on parade: to the muster
  falls on parade: falls at the muster
  on the drumhead: out of a helmet
  magazines: granaries
  a clerk's salary: a clerk's wage
  governor: warden

missions:
  weather:
    Unnatural dark: { chance: 6, effect: "In turns 1 to {midway}, nothing can be shot at from more than {move} away." }
    Wild magic: { chance: 6, effect: "Each side must roll again for the first spell that it casts with success." }
    High wind: { chance: 8, when: { country: "hilly, steppe, dry, littoral" },
      effect: "All shooting ranges are halved, and nothing may fly more than {2 moves} in a turn." }
  missions:
    Break the ritual:
      chance: 12
      when: { situation: field, we are: attacker, odds: 67 to 150 }
      why: "{their} seers have begun a great working in {region}, and by moonrise it will be done."
      their ground: ridge
      groups:
        - { side: them, name: circle guard, takes: 1/3, picks: slowest, zone: { at: ridge } }
        - { side: them, name: host, zone: { up: 86 to 100 } }
      objectives: { the stone circle: { at: ridge } }
      deploys first: them
      moves first: us
      rules:
        - From turn {midway}, {their} units fight as if uphill anywhere within {2 moves} of the stone circle.
        - A unit that flies cannot hold the objective.
      endings:
        the circle is broken: { if: we hold 1, result: us }
        thrown back: { if: we break, result: them }
        the guard is scattered: { if: they break, result: us }
      at nightfall: { the working is done: { result: them } }
      plans: { us: { aim: attack }, them: { aim: hold, order: One unit stays in the stone circle. } }
      weaker side: A weaker attacker need clear the circle only once. A weaker defender packs the hill, and waits.
    The waking hoard:
      chance: 10
      when: { situation: field, we are: attacker, odds: 67 to 150 }
      why: A landslip has opened an old tomb in {region}, and both armies have heard what lies in it.
      our ground: open
      objectives: { the tomb: { across: 50, up: 50 } }
      rules:
        - Something guards it. After each turn, roll for each unit within {reach} of the tomb. On a 1 it flees {move}.
        - A unit that flies cannot hold the objective.
      endings: { driven off: { if: we break, result: them }, the field is won: { if: they break, result: us } }
      at nightfall:
        the hoard is won: { if: we hold 1, result: us }
        the hoard is lost: { if: they hold 1, result: them }
        the tomb keeps its own: { result: draw }
      plans: { us: { aim: attack }, them: { aim: attack } }
      weaker side: Let the enemy stand by the tomb and be scattered, and go in during the last two turns.
    Carry the relic:
      chance: 9
      when: { situation: field, odds: 80 to 160, scouting: "level, worse" }
      why: "{us have} dug up a thing that could end the war, and {them mean} to see that it never leaves {region}."
      our ground: open
      groups:
        - { side: us, name: bearers, takes: 1/3, picks: slowest, zone: { across: 0 to 35, up: 28 to 52 } }
        - { side: us, name: escort, zone: { across: 10 to 70, up: 4 to 26 } }
        - { side: them, name: hunters, zone: { across: 30 to 100, up: 78 to 100 } }
      exit: { side: us, edge: flank, along: 20 to 60 }
      loads: { name: relic, count: 1 }
      length: long
      deploys first: us
      moves first: us
      rules:
        - One of the bearers has the relic. It moves at most {move} each turn, never flies, and fights as if uphill.
        - The relic may be handed to a friend that touches it, and is lost if its unit is lost.
      endings:
        the relic is taken: { if: we lose 1 load, result: them }
        escort broken: { if: we break, result: them }
        borne away: { if: we deliver 1, result: us }
        hunters scattered: { if: they break, result: us }
      at nightfall: { buried again: { result: draw } }
      plans:
        us:
          aim: hold
          goal: the ground between the enemy and the relic
          duties: { bearers: "The unit with the relic makes for the exit, and leaves. The others shield it." }
        them: { aim: attack, goal: the unit that has the relic }
      weaker side: Only one unit matters. Weaker hunters send everything at it, and a weaker escort walls it in.

solo:
  plans:
    strike from the sky: { aim: attack, chance: 22, daring: 1, guile: 1,
      idea: "The line holds the enemy's front, and whatever can fly comes down behind him.",
      parts: [{ troops: flyers, needs: 1/16, post: strong wing, task: swoop }, { troops: line, task: pin }] }
    send the mightiest first: { aim: attack, chance: 14, daring: 2, guile: -1, weight: meets, when: { at sea: no },
      idea: "The strongest in the army tear a hole, and the rest pour through it.",
      parts: [{ troops: line, takes: 1/4, needs: 1/12, post: screen, task: tear a hole }] }
    spend the rabble: { aim: attack, chance: 18, daring: -1, guile: 1, when: { hurry: no },
      idea: "The worthless go first to tire the enemy, and the real army comes over their bodies.",
      parts: [{ troops: levies, needs: 1/6, post: screen, task: swarm }, { troops: line, task: second wave }] }
    hunt the enemy's lord: { aim: attack, chance: 9, daring: 2, guile: 1, when: { objective: no, at sea: no },
      idea: "The swiftest champions seek out the enemy's general, while the line keeps his army busy.",
      parts: [{ troops: "flyers, horse", takes: 1/2, needs: 1/12, post: strong wing, task: hunt }] }
    keep wings overhead: { aim: hold, chance: 18, guile: 1,
      idea: "The line stands, and whatever can fly falls on those who come too far.",
      parts: [{ troops: flyers, needs: 1/16, post: behind, task: circle }] }
    strike from afar: { aim: hold, chance: 14, daring: -2, weight: meets,
      idea: "The line is a wall, and the killing is done from a distance.",
      parts: [{ troops: "engines, shooters", needs: 1/12, post: centre, task: smite }] }
  tasks:
    swoop:
      urgency: 7
      order: Fly wide of this flank, out of bowshot, to get behind the enemy's line.
      near: Fly behind the enemy's line. Attack only a unit that is alone and cannot shoot.
      fighting: Fall on the rear of {target}, where it is already fighting.
    circle: { urgency: 4, order: "Circle behind the line, out of bowshot.",
      fighting: "Fly {threat}, and fall on the flank or rear of the enemy that has come farthest." }
    tear a hole: { urgency: 8, order: "Go straight for {goal}, no more than {move} ahead of the line.",
      near: "Charge {target}, where it is weakest. Keep clear of heroes and spellcasters.",
      if it shoots: "Close to range of {target}, and shoot or cast at one unit until it breaks." }
    swarm: { urgency: 7, order: "Go straight for {goal}. Attack whatever is in the way, at any odds." }
    hunt: { urgency: 7, order: "Work round this flank towards the enemy's general, and avoid all other fights.",
      fighting: "Attack the enemy's general if he can be reached, or else his nearest hero or spellcaster." }
    smite: { urgency: 6, order: "Keep friends on both sides. Shoot or cast at the mightiest enemy in range." }
    bombard: { urgency: 3, order: "Keep with the line. Shoot or cast at any monster or flyer in range, or
      else the nearest." }

characters:
  traits:
    fey:
      rule: Once in the game, the general's unit may ignore a spell or a shot that would harm it.
      group: body
      guile: 1
      luck: 1
      bynames: [the Fey, the Changeling, the Twice-born]
    dreadful:
      rule: The first enemy unit that would charge the general's must roll 4 or more, or stay where it is.
      group: manner
      daring: 1
      missions: [Night raid, Fire and sword]
      bynames: [the Dread, the Black, the Devourer]
    doomed:
      rule: The general's unit may re-roll any of its combats, but is lost if it is beaten on a re-roll.
      group: will
      daring: 1
      luck: -2
      missions: [Last stand, Strike at the head]
      bynames: [the Doomed, the Sorrowful, the Foretold]
  peoples:
    mannish: { title: king, powers: "men, kingdom, realm, march, crown, knight",
      names: "Aldemar, Baldrec, Caldor, Dorrin, Edrac, Gerrane, Halric, Lorric, Maddoc, Pellam, Selric, Tavric",
      surnames: "Ashlock, Blackmere, Carrow, Dunstave, Fallowby, Greyhithe, Harrowell, Marlend, Thornacre, Wayland" }
    elvish: { title: high king, powers: "elf, elves, elven, fae, sylvan",
      names: "Aeravel, Caelith, Eluvane, Faerith, Ilisar, Ithrel, Laurevin, Nimreth, Saelor, Thalanis, Vaelith",
      surnames: "Ashenbough, Dawnmantle, Evenmere, Larkshade, Mistwalker, Rowanspear, Starfallow, Winterleaf" }
    dwarvish: { title: king, powers: "dwarf, dwarves, dwarven, hold, delver, gnome",
      names: "Bodrek, Brannig, Dorgan, Garrum, Hadrek, Keldor, Morgrin, Orrek, Skorri, Thrund, Ulfgar",
      surnames: "Anvilhand, Coalbeard, Deepdelver, Flintbrow, Goldvein, Ironlode, Slatefoot, Tinhammer" }
    orcish: { title: overlord, elected: yes, powers: "orc, ogre, troll, horde",
      names: "Bruzak, Drogga, Gharuk, Gorzul, Hrakka, Krugash, Mazgor, Ruzgat, Skarrug, Urzog, Vorgash",
      surnames: "Bonegnaw, Gatebreaker, Half-ear, Ironjaw, Nine-scars, Redtusk, Shieldbiter, Wolf-feeder" }
    goblin: { title: great chief, elected: yes, powers: "hobgoblin, kobold, ratmen, warren",
      names: "Fizgit, Grizzik, Krik, Mogwort, Nabbit, Nizzle, Skeg, Snatchet, Wezzik, Yagg",
      surnames: "Backstab, Eel-eater, Longfinger, Mudlark, Quickknife, Rat-tail, Sourgrin, Toadback" }
    deathless: { title: king, powers: "undead, dead, barrow, tomb, wight, lich, vampire, shade",
      names: "Ankharet, Dravoth, Hethmar, Ishkaroth, Morvaine, Nethrys, Ossuar, Sepharn, Ulthane, Vhorast",
      surnames: "of the Ashen Crown, of the Cold Hall, of the Long Mound, of the Ninth Door, of the Salt Tomb" }
    wildling: { title: chieftain, powers: "barbarian, clan, tribe, giant, northmen, reaver",
      names: "Arnvald, Brokk, Eskar, Gunnvar, Hrolt, Jorrund, Kettil, Ragnvar, Skaldi, Torvek",
      surnames: "Bearsark, Crowfeeder, Frostbeard, Oathkeeper, Sealskin, Stormborn, Whalebane, Wolfcloak" }
    scaled: { title: priest-king, powers: "lizard, lizardmen, serpent, saurian, dragon, naga",
      names: "Hassith, Issarak, Kesseth, Ossoth, Sathrax, Sesk, Tzikal, Vessik, Xathis, Zaal",
      surnames: "Brightscale, Coldblood, Egg-warden, Longcoil, Marshfang, Reedstalker, Sunbasker" }

fortune:
  without_cards: Short measure, Arrears of pay
  cards:
    A sword from the mound: { news: "A plough in {region} turns up a sword with no rust on it, and {general} takes it.",
      battle: { edge: 1, rule: "{our} general's unit rolls again whenever it rolls a 1 in close combat." } }
    A curse: { news: "{our} outriders burn a hut in {region}, and its owner says a few words over the ashes.",
      battle: { edge: -1, rule: "The first 6 that {us roll} in close combat counts as a 1." } }
    The old roads: { when: { at war: yes, country: [forest, hilly] },
      news: "A door stands open in a hillside in {region}, and {our} scouts come out of another, ten leagues on.",
      battle: { edge: 1, rule: "One of {our} units may deploy up to {2 moves} ahead of the deployment zone." } }
    Something in the night: { when: { at war: yes }, troops: -10%,
      news: "Each dawn in {region}, {us have} fewer sentries than at dusk, and there are never any tracks." }
    A true seeing: { when: { at war: yes }, news: "A blind seer shows {general} the next battle, in a bowl of ink.",
      battle: { edge: 1, rule: "Once both have deployed, {us} may exchange the places of two pairs of units." } }
    A dragon wakes:
      chance: 8
      when: { country: [hilly, dry] }
      news: "Smoke rises from a mountain in {region}, and something very old asks {us} for its breakfast."
      choices:
        feed it: { news: "It is sent the baggage oxen, and then their drivers.", troops: -10% }
        bargain with it:
          news: "{general} goes up the mountain alone."
          gamble:
            on: 4
            then: { news: "It is amused, and promises one favour.", battle: { edge: 2,
              rule: "Once in the game, {us name} an enemy unit other than the general's. On 3 or more it is lost." } }
            otherwise: { news: "It is not amused, and visits the camp.", troops: -20% }
    A stranger's bargain:
      news: "A stranger with no shadow offers {general} a victory, and will name the price afterwards."
      choices:
        shake his hand:
          news: "His hand is very cold, and by morning some of the tents are empty."
          troops: -10%
          battle: { edge: 2, rule: "Three times in the game, {us} may roll any one die again." }
        show him the door: { news: "He leaves by the wall." }
