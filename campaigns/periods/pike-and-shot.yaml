# The wars of pike and matchlock, about 1500 to 1700. docs/periods.md describes the keys.
title: Pike and shot
about: Renaissance, Thirty Years War and English Civil War
start: 1630

classes:
  foot:
    code: Rgt
    arm: heavy-foot
    worth: 25
    traits: [shoots]
    counts-as: pikes
    looks: [pikes, muskets]
    words: [infantry, pike and shot, pike and shotte, pike and musket, tercios, battalia]
  pikes:
    code: Pk
    arm: heavy-foot
    worth: 25
    traits: [deep]
    counts-as: pikes
    looks: [pikes]
    words: [pikemen, pike blocks, landsknechts, corselets]
  swordsmen:
    code: Sw
    arm: heavy-foot
    worth: 28
    counts-as: blades
    looks: [swords, pikes]
    words: [sword and buckler, sword and buckler men, rodeleros, halberdiers, billmen, storming party]
  shot:
    code: Sh
    other-codes: [Bw]
    arm: light-foot
    worth: 24
    traits: [shoots]
    counts-as: bows
    looks: [muskets]
    words: [musketeers, shotte, muskets, arquebusiers, calivermen, janissaries, streltsy, archers, crossbowmen]
  clansmen:
    code: Cln
    arm: light-foot
    worth: 22
    traits: [impetuous, agile]
    counts-as: warband
    looks: [swords, crowd]
    words: [highlanders, redshanks, gallowglasses, gallowglass, warband, warriors]
  commanded-shot:
    code: CSh
    arm: light-foot
    worth: 16
    traits: [shoots, skirmishes, agile]
    counts-as: psiloi
    looks: [muskets]
    words: [commanded shotte, commanded musketeers, forlorn hope, firelocks, skirmishers, kern]
  militia:
    code: Mil
    arm: heavy-foot
    worth: 12
    traits: [untrained]
    counts-as: hordes
    looks: [crowd, pikes]
    words: [clubmen, levy, peasants, rabble, trained bands]
  dragoons:
    code: Drg
    arm: mounted
    worth: 20
    traits: [shoots, skirmishes, agile]
    counts-as: light-horse
    looks: [riders, muskets]
    words: [mounted arquebusiers, mounted musketeers]
  cuirassiers:
    code: Cu
    arm: mounted
    worth: 32
    traits: [escort]
    counts-as: knights
    looks: [riders, armour]
    words: [lobsters, heavy cavalry, heavy horse]
  lancers:
    code: Ln
    arm: mounted
    worth: 32
    traits: [impetuous, escort]
    counts-as: knights
    looks: [riders, armour]
    words: [gendarmes, men-at-arms, knights, winged hussars, demi-lancers]
  horse:
    code: Cv
    arm: mounted
    worth: 28
    traits: [escort]
    counts-as: cavalry
    looks: [riders]
    words: [cavalry, cav, trotters, harquebusiers, ironsides, sipahis]
  gallopers:
    code: Gal
    arm: mounted
    worth: 28
    traits: [impetuous, escort]
    counts-as: cavalry
    looks: [riders]
    words: [cavaliers]
  reiters:
    code: Rt
    arm: mounted
    worth: 26
    traits: [shoots]
    counts-as: cavalry
    looks: [riders, armour]
    words: [pistoleers, pistoliers]
  light-horse:
    code: LH
    arm: mounted
    worth: 20
    traits: [skirmishes]
    counts-as: light-horse
    looks: [riders]
    words: [light cavalry, light cav, croats, cossacks, tatars, stradiots, border horse, moss troopers]
  artillery:
    code: Art
    arm: train
    worth: 24
    traits: [shoots, slow]
    counts-as: artillery
    looks: [guns]
    words: [guns, cannon, ordnance, field guns, medium guns, heavy guns, sakers, culverins, batteries]
  light-guns:
    code: LG
    arm: train
    worth: 16
    traits: [shoots]
    counts-as: artillery
    looks: [guns]
    words: [light artillery, regimental guns, galloper guns, frame guns, leather guns, falconets]
  wagons:
    code: Wg
    arm: train
    worth: 8
    traits: [untrained, baggage, slow]
    counts-as: camp-followers
    looks: [crowd]
    words: [carts, camp followers]
  siege-train: {code: ST, arm: train, worth: 20, traits: [siege, slow], counts-as: siege-train, words: [siege guns]}
  galleons: {code: Shp, arm: ships, worth: 30, counts-as: squadron, words: [ships, warships, galleys]}

codes-that-begin-names: [Art]
not-codes: [St]
weapons: [pikes, muskets, firelocks]
grades: [militia, levy]
headings: [foot, infantry, horse, cavalry, artillery, guns]
arm-words:
  mounted: [mounted]
  dismounted: [heavy-foot, light-foot]
  light: [light-foot, mounted, train, ships]
doubtful:
  hussars: [lancers, light-horse]

usual:
  line: foot
  skirmishers: commanded-shot
  professionals: foot
  militia: militia
  siege: siege-train
  ships: galleons
usual-army: {horse: 4, foot: 6, commanded-shot: 1, artillery: 1}
mercenaries: [pikes, shot, reiters, foot]
commands-by-arm: yes

# Twelve units each, worth about 290.
countries:
  arable:
    levy: foot
    armies: ["1xCv (Gen), 2xCv, 6xRgt, 1xDrg, 1xCSh, 1xArt", "1xCu (Gen), 1xRt, 3xPk, 4xSh, 1xDrg, 1xCSh, 1xArt"]
  forest:
    levy: shot
    armies: ["1xGal (Gen), 2xGal, 5xRgt, 2xSh, 1xCSh, 1xLG"]
  hilly:
    levy: clansmen
    armies: ["1xGal (Gen), 1xGal, 4xRgt, 5xCln, 1xArt", "1xLn (Gen), 5xPk, 1xSw, 3xSh, 1xCSh, 1xLG"]
  steppe:
    levy: light-horse
    armies: ["1xLn (Gen), 1xLn, 2xCv, 5xLH, 2xSh, 1xDrg"]
  dry:
    levy: shot
    armies: ["1xCv (Gen), 3xCv, 3xLH, 4xSh, 1xArt"]
  littoral:
    levy: foot
    armies: ["1xCu (Gen), 1xRt, 6xRgt, 1xSh, 1xCSh, 1xArt, 1xLG"]


terrain: { town walls: ramparts, siege lines: trenches, enclosures: hedged fields }

ranks: [Colonel, Major-General, Lieutenant-General, Captain-General]

badges: [Bluecoats, Lions, Ironsides, Greencoats, Volunteers, Firelocks, Whitecoats, Griffins, Old Band, Redcoats,
  Falcons, Blackcoats, Wardens, Yellowcoats, Lambs, Eagles, Greycoats, Lobsters, Free Company, Tawnycoats, Boars]

terms:
  chiefs: colonels
  the host: the army
  close-order foot: pike and shot
  light foot: skirmishing foot
  for the omens: as the chaplains preach
  ships are drawn up: boats are drawn up
  engines and tents: gabions and tents
  pyres: burials
  retainers: tenants
  the men have only half of what they need to shoot with: half the powder is sand
  watchtowers: blockhouses

missions:
  without: Burn the engines, Behind the stakes, Feigned flight, High wind
  weather:
    Rain: { chance: 12, when: { country: "arable, forest, hilly, littoral, tropical" },
      effect: "The match will not stay alight. A unit that would shoot must first roll 3 or more." }
    Hanging smoke: { chance: 8, effect: "From turn {midway}, nothing can be shot at from more than {2 moves} away." }
  missions:
    Spike the guns:
      chance: 30
      when: { situation: sally, we are: attacker, odds: 25 to 199 }
      why: The siege cannot go on without its guns, and {us sally} with nails and torches while the besiegers dine.
      groups:
        - { side: them, name: trench guard, takes: 1/3, picks: slowest }
        - { side: us, name: sally, zone: { across: 5 to 95, up: 34 to 58 } }
        - { side: them, name: men from the camp, arrives: { turn: midway, on: 4, edge: theirs, along: 10 to 90 } }
      objectives:
        the great battery: { across: 20, up: 88 }
        the mortars: { across: 50, up: 88 }
        the powder store: { across: 80, up: 88 }
      deploys first: them
      moves first: us
      endings:
        driven back inside: { if: we lose 1/2, result: them }
        the guns are silenced: { if: we burn 2, result: us }
        besiegers broken: { if: they break, result: us }
      at nightfall: { half done: { if: we burn 1, result: draw }, the guns fire on: { result: them } }
      plans:
        us: { aim: attack, order: "When an objective is on fire, go for the nearest that is not." }
        them: { aim: hold, order: "When an objective is on fire, guard the nearest that is not." }
      weaker side: Two thirds of the besiegers are in camp. Cross the trenches in one place, before they come.
    Storm the sconce:
      chance: 12
      when: { situation: field, we are: defender, odds: 25 to 60 }
      why: "{us are} outnumbered, and the pioneers have thrown up a sconce in the night."
      groups:
        - { side: us, name: entrenched army, zone: { across: 28 to 72, up: 4 to 28 } }
        - { side: them, name: first line, takes: 1/2, picks: slowest, general: yes,
            zone: { across: 5 to 95, up: 55 to 78 } }
        - { side: them, name: second line, arrives: { turn: early, edge: theirs, along: 10 to 90 } }
      objectives: { the colours: { across: 50, up: 14 } }
      length: short
      deploys first: us
      moves first: them
      rules:
        - A breastwork runs round {our} zone; mark it with string. A unit inside is in cover, and fights as if uphill.
        - Horse cannot charge across the breastwork, and any enemy that crosses it stops at once.
      endings:
        overrun: { if: we lose 2/3, result: them }
        the colours are taken: { if: they hold 1, result: them }
        the attack is spent: { if: they break, result: us }
      at nightfall: { the sconce holds: { result: draw, honours: us } }
      plans:
        us: { aim: stand, order: Shot line the breastwork. One unit stays by the colours. }
        them: { aim: attack, order: Horse cannot charge the breastwork. They look for a side that is unmanned. }
      weaker side: You cannot man every face. Shift along the inside faster than he can march round, until dark.

solo:
  without: feign flight, attack in waves, close round both flanks, skirmish in front
  plans:
    win on both wings: { aim: attack, chance: 18, daring: 1, when: { barrier: no },
      idea: "The foot hold the centre, while the horse beat the enemy's on both wings and turn inwards.",
      parts: [{ troops: "horse, light horse", takes: 1/2, needs: 1/12, post: strong wing, task: beat the horse },
        { troops: "horse, light horse", needs: 1/12, post: weak wing, task: beat the horse },
        { troops: line, post: centre, task: pin }] }
    send in a forlorn hope: { aim: attack, chance: 12, guile: 1, when: { at sea: no },
      idea: "Commanded men go first to draw the enemy's fire, and the main body follows through the smoke.",
      parts: [{ troops: "light foot, shooters", takes: 1/2, needs: 1/16, post: screen, task: forlorn hope }] }
    advance in chequer: { aim: attack, chance: 10, daring: -1, guile: -1, when: { at sea: no },
      idea: "The foot go forward in two lines, with the second covering the gaps in the first.",
      parts: [{ troops: line, takes: 1/3, needs: 1/8, post: behind, task: second wave }] }
    line the hedges: { aim: hold, chance: 16, guile: 1, when: { at sea: no },
      idea: "Shot in cover gall the enemy as he comes, and the main body receives him in the open.",
      parts: [{ troops: "light foot, shooters", takes: 1/2, needs: 1/12, post: cover, task: line the hedges }] }
    receive the enemy in battalia: { aim: hold, chance: 12, guile: -1, weight: meets, when: { barrier: no },
      idea: "The foot stand in the centre behind a forlorn hope, with horse on both wings.",
      parts: [{ troops: horse, takes: 1/2, needs: 1/16, post: strong wing, task: wait to strike },
        { troops: horse, post: weak wing, task: guard the flank }, { troops: light foot, post: screen, task: delay }] }
  usual:
    attack:
      - { troops: line, post: centre, task: advance }
      - { troops: "horse, light horse", post: behind, task: follow through, when: { barrier: yes } }
      - { troops: "horse, light horse", takes: 1/2, post: strong wing, task: cover the advance }
      - { troops: light foot, post: cover, task: seize }
      - { troops: "horse, light horse, light foot", post: weak wing, task: cover the advance }
      - { troops: engines, post: centre, task: bombard }
      - { troops: levies, post: behind, task: follow }
      - { troops: general, post: behind, task: command }
    hold:
      - { troops: line, post: centre, task: hold }
      - { troops: "horse, light horse", post: behind, task: reserve, when: { barrier: yes } }
      - { troops: "horse, light horse", takes: 1/2, post: strong wing, task: guard the flank }
      - { troops: light foot, post: cover, task: seize }
      - { troops: "horse, light horse, light foot", post: weak wing, task: guard the flank }
      - { troops: engines, post: centre, task: bombard }
      - { troops: levies, post: behind, task: follow }
      - { troops: general, post: behind, task: command }
  tasks:
    advance:
      urgency: 6
      order: Advance on {goal}, keeping level.
      near: Fall on {target}, all together.
      fighting: Push at {target}. Bring free units on to the flanks of each fight.
      if it shoots: Close to short range of {target}, and give fire. Fall on when it wavers. Keep near
        pikes if horse threaten.
    hold:
      urgency: 5
      order: Draw up to hold {goal}, and let the enemy come.
      near: Hold {goal}, facing any horse. Attack only a unit that is alone or shows its flank.
      fighting: Hold {goal}. Support every fight, and do not pursue.
      if it shoots: Hold {goal}, and give fire at the nearest enemy. Keep near pikes if horse threaten.
    beat the horse:
      urgency: 7
      order: Trot forward on this wing, towards the enemy's horse or the end of his line.
      near: Charge the nearest enemy horse. Keep away from the front of steady pikes.
      fighting: Beat the horse on this wing, rally, and turn in on the flank or rear of {target}.
    forlorn hope: { urgency: 7, until: fighting, then: fall in, order: "Go {move} ahead of the foot, towards {goal}.",
      near: "Give fire at the nearest guns or foot, and run back before any charge." }
    line the hedges: { urgency: 5, order: "Line the edge of {ground}, and fire on all that passes. Do not come out." }
    bombard: { urgency: 2, order: "Stay where planted, and fire on the deepest body in sight. Move only if
      there is none." }

characters:
  peoples:
    english: { lat: 52.3, lon: -1.0, title: king, powers: "england, royalist, parliament, cavalier, roundhead",
      names: "Bevil, Denzil, Edward, Ferdinando, George, Henry, Jacob, John, Marmaduke, Philip, Ralph, Thomas, William",
      surnames: "Astley, Brereton, Byron, Gell, Goring, Hopton, Lambert, Langdale, Lisle, Massey, Skippon, Waller" }
    scottish: { lat: 56.5, lon: -4.0, title: king, powers: "scot, scotland, covenanter, highlander",
      names: "Alasdair, Alexander, Archibald, David, Hugh, James, John, Ludovic, Patrick, Robert",
      surnames: "Baillie, Campbell, Gordon, Graham, Hepburn, Leslie, Lumsden, Mackay, Monro, Ogilvy, Ruthven" }
    french: { lat: 47.5, lon: 2.0, title: king, powers: "france, huguenot, bourbon, valois, lorraine",
      names: "Antoine, Armand, Blaise, Charles, François, Gaspard, Gaston, Henri, Louis, Odet",
      surnames: "d'Aumont, de Biron, de Brézé, de Créquy, de Gassion, de Gramont, de La Noue, de Rohan, de Toiras" }
    spanish: { lat: 40.5, lon: -4.0, title: king, powers: "spain, spaniard, castile, portugal, naples",
      names: "Alonso, Álvaro, Cristóbal, Diego, Fadrique, Francisco, Gonzalo, Julián, Pedro, Sancho",
      surnames: "Dávila, de Bazán, de Leyva, de Melo, de Moncada, de Toledo, de Velasco, Romero, Verdugo" }
    german: { lat: 50.0, lon: 12.0, title: elector, powers: "empire, imperialist, austria, bavaria, saxony, league",
      names: "Bernhard, Christian, Ernst, Franz, Georg, Gottfried, Johann, Matthias, Melchior, Wolf",
      surnames: "von Aldringen, von Arnim, von Götz, von Hatzfeldt, von Holk, von Mercy, von Sporck, von Werth" }
    dutch: { lat: 52.2, lon: 5.3, title: stadtholder, powers: "holland, netherlands, orange, flanders",
      names: "Adriaan, Cornelis, Floris, Frederik, Hendrik, Justinus, Lodewijk, Maurits, Willem",
      surnames: "Bax, de Zoete, van Aerssen, van Brederode, van Dorp, van Gent, van Reede, van Wassenaer" }
    swedish: { lat: 59.0, lon: 15.0, title: king, powers: "sweden, swede, denmark, dane",
      names: "Åke, Axel, Erik, Gustav, Johan, Karl, Lennart, Magnus, Nils, Torsten",
      surnames: "Banér, Brahe, Horn, Lilliehöök, Oxenstierna, Stålhandske, Stenbock, Tott, Wittenberg, Wrangel" }
    polish: { lat: 52.5, lon: 22.0, title: king, powers: "poland, pole, lithuania, commonwealth",
      names: "Aleksander, Jan, Janusz, Jerzy, Krzysztof, Marcin, Mikolaj, Stanislaw, Stefan",
      surnames: "Chodkiewicz, Czarniecki, Kalinowski, Lubomirski, Potocki, Sapieha, Sieniawski, Zamoyski" }
    ottoman: { lat: 41.0, lon: 29.0, title: sultan, powers: "turk, porte",
      names: "Ahmed, Hasan, Hüsrev, Ibrahim, Iskender, Kenan, Mehmed, Murad, Mustafa, Sinan", surnames: "Bey, Pasha" }

fortune:
  without_cards: A champion, A rich shrine, Stakes and ditches, An oath of vengeance, Hill men come down
  cards:
    Bad powder: { when: { at war: yes }, news: "{our} powder has lain all winter in a wet cellar in {region}.",
      battle: { edge: -1, rule: "The first time that each of {our} units shoots, it must roll its hits again." } }
    The new drill: { news: "A veteran of the foreign wars teaches {our} shot to fire three ranks at once.",
      battle: { edge: 1, rule: "Once in the game, up to three of {our} units may each shoot twice in a turn." } }
    A thundering sermon: { news: "A preacher in {region} proves to {our} army, for three hours, that it cannot lose.",
      battle: { edge: 1, rule: "Once in the game, {us} may roll again for a unit's morale, or else for a combat." } }
    Horse out of hand: { when: { we have: mounted }, news: "{our} gentlemen of horse think of nothing but plunder.",
      battle: { edge: -1, rule: "The first of {our} mounted units to win a combat must pursue for two turns." } }
    Clubmen: { when: { at war: yes }, troops: -10%,
      news: "The villagers of {region} take up clubs against all soldiers alike, and {our} stragglers do not return." }
    Contributions:
      when: { army: abroad }
      news: "{general} sends a trumpeter to the richest town in {region}, to ask what it will pay not to be burnt."
      choices:
        take the money: { news: "The burghers bring it out in barrels.", taxes: 20% }
        take free quarter: { news: "The army lives so well that men come in to enlist.", troops: 10% }
