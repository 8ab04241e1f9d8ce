# The wars of flintlock and sabre, about 1700 to 1860. docs/periods.md describes the keys.
title: Horse and musket
about: Marlborough, Frederick, Napoleonic and the American Civil War
start: 1756

classes:
  guards:
    code: Gd
    arm: heavy-foot
    worth: 32
    traits: [shoots]
    counts-as: blades
    looks: [ranks]
    words: [foot guards, grenadier guards, guard grenadiers, old guard, young guard]
  grenadiers:
    code: Gr
    arm: heavy-foot
    worth: 29
    traits: [shoots]
    counts-as: blades
    looks: [ranks]
  line-infantry:
    code: Inf
    arm: heavy-foot
    worth: 25
    traits: [shoots]
    counts-as: spears
    looks: [ranks]
    words: [infantry, line, foot, ligne, musketeers, fusiliers, regulars, continentals, highlanders, marines, sepoys,
      battalions]
  light-infantry:
    code: LI
    arm: light-foot
    worth: 24
    traits: [shoots, agile]
    counts-as: auxilia
    looks: [ranks, open-order]
    words: [legere, light battalions, light bobs, grenzers, cacadores, freikorps, zouaves, chasseurs a pied]
  rifles:
    code: Rf
    arm: light-foot
    worth: 20
    traits: [shoots, skirmishes, agile]
    counts-as: psiloi
    looks: [open-order]
    words: [riflemen, jagers, jaegers, schutzen, sharpshooters]
  skirmishers:
    code: Sk
    arm: light-foot
    worth: 16
    traits: [shoots, skirmishes, agile]
    counts-as: psiloi
    looks: [open-order]
    short-names: [skirmish]
    words: [voltigeurs, tirailleurs, rangers, pandours, guerrillas]
  irregulars:
    code: Irr
    arm: light-foot
    worth: 20
    traits: [impetuous, agile]
    counts-as: warband
    looks: [crowd, open-order]
    words: [irregular infantry, clansmen, warriors, warband, tribesmen]
  militia:
    code: Mil
    arm: heavy-foot
    worth: 14
    traits: [shoots, untrained]
    counts-as: hordes
    looks: [ranks, crowd]
    words: [landwehr, levy, minutemen, opolchenie, national guard]
  heavy-cavalry:
    code: HC
    arm: mounted
    worth: 32
    traits: [impetuous, escort]
    counts-as: knights
    looks: [riders]
    words: [cuirassiers, carabiniers, heavy horse, heavy cav, horse guards, life guards, horse grenadiers,
      grenadiers a cheval, heavy dragoons, dragoon guards]
  cavalry:
    code: Cv
    arm: mounted
    worth: 28
    traits: [escort]
    counts-as: cavalry
    looks: [riders]
    short-names: [cav]
    words: [horse, line cavalry]
  dragoons: {code: Drg, arm: mounted, worth: 27, traits: [escort], counts-as: cavalry, looks: [riders]}
  lancers: {code: Ln, arm: mounted, worth: 26, traits: [impetuous], counts-as: cavalry, looks: [riders], words: [uhlans]}
  light-cavalry:
    code: LC
    arm: mounted
    worth: 24
    counts-as: light-horse
    looks: [riders]
    words: [hussars, light dragoons, light horse, light cav, chasseurs a cheval, chevau-legers]
  irregular-cavalry:
    code: IC
    arm: mounted
    worth: 16
    traits: [skirmishes]
    counts-as: light-horse
    looks: [riders]
    words: [cossacks, irregular horse, mamelukes]
  artillery:
    code: Art
    other-codes: [FA]
    arm: train
    worth: 25
    traits: [shoots, slow]
    counts-as: artillery
    looks: [guns]
    words: [foot artillery, guns, batteries, bty, foot batteries, cannon, field guns, howitzers, rockets]
  horse-artillery:
    code: HA
    arm: train
    worth: 27
    traits: [shoots]
    counts-as: artillery
    looks: [guns]
    words: [horse guns, horse batteries, horse bty, galloper guns, RHA]
  wagons:
    code: Wg
    arm: train
    worth: 8
    traits: [untrained, baggage, slow]
    counts-as: camp-followers
    looks: [crowd]
    words: [carts, camp followers]
  siege-train:
    code: ST
    arm: train
    worth: 20
    traits: [siege, slow]
    counts-as: siege-train
    words: [siege guns, siege artillery]
  warships: {code: Shp, arm: ships, worth: 30, counts-as: squadron, words: [ships, ships of the line, frigates]}

codes-that-begin-names: [Art]
not-codes: [St]
weapons: [rifles]
grades: [guards, militia, landwehr, levy, line, regulars, irregulars]
headings: [infantry, foot, line, cavalry, horse, artillery, guns, batteries]
arm-words:
  mounted: [mounted, train]
  dismounted: [heavy-foot, light-foot]
  light: [light-foot, mounted, train, ships]
doubtful:
  chasseurs: [light-infantry, light-cavalry]

usual:
  line: line-infantry
  skirmishers: skirmishers
  professionals: grenadiers
  militia: militia
  siege: siege-train
  ships: warships
usual-army: {line-infantry: 7, cavalry: 2, light-cavalry: 1, skirmishers: 1, artillery: 1}
mercenaries: [line-infantry, light-infantry, rifles, light-cavalry]
commands-by-arm: yes

# Twelve units each, worth about 300.
countries:
  arable:
    levy: line-infantry
    armies: ["1xHC (Gen), 1xLC, 1xGr, 6xInf, 1xSk, 2xArt", "1xDrg (Gen), 1xDrg, 1xLC, 1xGd, 6xInf, 1xSk, 1xArt"]
  forest:
    levy: light-infantry
    armies: ["1xDrg (Gen), 2xGr, 4xInf, 2xLI, 2xRf, 1xArt"]
  hilly:
    levy: light-infantry
    armies: ["1xDrg (Gen), 1xGd, 5xInf, 3xLI, 1xRf, 1xArt"]
  steppe:
    levy: light-cavalry
    armies: ["1xHC (Gen), 1xHC, 2xLn, 1xLC, 2xIC, 4xInf, 1xHA"]
  dry:
    levy: irregulars
    armies: ["1xCv (Gen), 2xCv, 2xLC, 4xInf, 2xIrr, 1xArt"]
  littoral:
    levy: line-infantry
    armies: ["1xDrg (Gen), 1xGr, 6xInf, 1xLI, 1xRf, 2xArt"]


terrain: { town walls: ramparts, siege lines: trenches }

ranks: [Major-General, Lieutenant-General, General, Field Marshal]

badges: [Blues, Invincibles, Volunteers, Buffs, Old Faithfuls, Diehards, Greens, Fire-eaters, Loyals, Greys, Steadfasts,
  Grumblers, Whitecoats, Lions, Dandies, Fencibles, Incomparables, Eagles, Yellows, Terribles, Stonewalls, Pompadours]

terms:
  chiefs: generals
  the host: the army
  close-order foot: line infantry
  close-order foot units: infantry units
  light foot: light infantry
  mounted troops: cavalry
  shot at: fired on
  for the omens: as the chaplains pray
  ships are drawn up: boats are drawn up
  engines and tents: gabions and tents
  count the pyres: count the burials
  captains: generals
  the lords of: the colonels in
  retainers: tenants
  the men have only half of what they need to shoot with: half the cartridges are filled with sand
  with their own weapons: with their fowling pieces
  pirates: privateers
  watchtowers: coastal batteries

missions:
  without: Burn the engines, Behind the stakes, Feigned flight, Strike at the head, Fire and sword, High wind
  weather:
    Rain: { chance: 12, when: { country: "arable, forest, hilly, littoral, tropical" },
      effect: "The priming is wet. Infantry that would fire must first roll 3 or more." }
    Hanging smoke: { chance: 8, effect: "From turn {midway}, nothing can be fired on from more than {2 moves} away." }
  missions:
    Spike the guns:
      chance: 30
      when: { situation: sally, we are: attacker, odds: 25 to 199 }
      why: The breaching batteries open tomorrow, so {us make} a sortie today with spikes and portfires.
      groups:
        - { side: them, name: trench guard, takes: 1/3, picks: slowest }
        - { side: us, name: sortie, zone: { across: 5 to 95, up: 34 to 58 } }
        - { side: them, name: reliefs, arrives: { turn: midway, on: 4, edge: theirs, along: 10 to 90 } }
      objectives:
        the breaching battery: { across: 20, up: 88 }
        the mortar battery: { across: 50, up: 88 }
        the magazine: { across: 80, up: 88 }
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
    Storm the redoubts:
      chance: 12
      when: { situation: field, we are: defender, odds: 25 to 75 }
      why: "{us are} outnumbered, and the engineers have spent the night throwing up two redoubts."
      groups:
        - { side: us, name: entrenched army, zone: { across: 20 to 80, up: 4 to 32 } }
        - { side: them, name: first line, takes: 1/2, picks: slowest, general: yes,
            zone: { across: 5 to 95, up: 65 to 88 } }
        - { side: them, name: second line, arrives: { turn: early, edge: theirs, along: 10 to 90 } }
      objectives: { the great redoubt: { across: 33, up: 24 }, the star redoubt: { across: 67, up: 24 } }
      deploys first: us
      moves first: them
      rules:
        - Each redoubt holds one unit and one battery. They are in cover, have no flanks, and fight as if uphill.
        - Cavalry cannot charge a redoubt.
      endings:
        overrun: { if: we lose 2/3, result: them }
        both redoubts fall: { if: they hold 2, result: them }
        the attack is spent: { if: they break, result: us }
      at nightfall: { a redoubt each: { if: they hold 1, result: draw }, the works hold: { result: us } }
      plans: { us: { aim: hold, order: One unit stays in each redoubt. }, them: { aim: attack } }
      weaker side: He must take both. Keep a reserve between them, and retake one before his second line is up.
    The crossroads:
      chance: 10
      when: { situation: field, we are: defender, odds: 67 to 150 }
      why: Both armies are marching on the same crossroads, and {our} advance guard has only just got there.
      our ground: road along, road across
      groups:
        - { side: us, name: advance guard, takes: 1/3, picks: lightest, zone: { across: 25 to 75, up: 25 to 45 } }
        - { side: us, name: main body, arrives: { turn: early, edge: ours, along: 20 to 80 } }
        - { side: them, name: leading troops, takes: 1/2, picks: fastest, zone: { up: 80 to 100 } }
        - { side: them, name: rear troops, arrives: { turn: early, on: 4, edge: theirs, along: 20 to 80 } }
      objectives: { the posting house: { across: 50, up: 42 } }
      deploys first: us
      moves first: them
      endings: { driven off: { if: we break, result: them }, thrown back: { if: they break, result: us } }
      at nightfall:
        the roads are lost: { if: they hold 1, result: them }
        the roads are held: { if: we hold 1, result: us }
        both bivouac on the field: { result: draw }
      plans: { us: { aim: hold }, them: { aim: attack } }
      weaker side: A weaker attacker has the odds for three turns. A weaker defender makes him deploy, and waits.

solo:
  without: feign flight, break the centre, attack in waves, refuse a wing, hold the high ground, meet the enemy halfway
  plans:
    attack in oblique order: { aim: attack, chance: 14, guile: 1, when: { objective: no },
      idea: "One wing is weighted and strikes the end of the enemy's line, while the other is refused.",
      parts: [{ troops: line, takes: 1/2, needs: 1/6, post: strong side, task: strike },
        { troops: horse, post: strong wing, task: outflank, when: { barrier: no } },
        { troops: line, post: weak side, task: hang back }] }
    attack in columns: { aim: attack, chance: 10, daring: 2, guile: -2, weight: meets, when: { at sea: no },
      idea: "Skirmishers draw the enemy's fire, and the infantry go in behind them in column, with the bayonet.",
      parts: [{ troops: line, post: centre, deep: yes, task: storm },
        { troops: light foot, post: screen, task: harass },
        { troops: horse, post: behind, task: wait for a gap }] }
    advance in two lines: { aim: attack, chance: 10, daring: -1, guile: -1,
      idea: "The first line trades volleys, and the second relieves it when it is spent.",
      parts: [{ troops: line, takes: 1/3, needs: 1/8, post: behind, task: second wave }] }
    open with a cannonade: { aim: attack, chance: 12, daring: -1, weight: meets, when: { hurry: no },
      idea: "The guns are massed to batter one place, and only then does the army go forward.",
      parts: [{ troops: engines, needs: 1/12, post: centre, task: cannonade }, { troops: line, task: bide },
        { troops: horse, post: behind, task: wait for a gap }] }
    hold the reverse slope: { aim: hold, chance: 20, guile: 1, weight: meets, when: { objective: no, barrier: no },
      idea: "The infantry shelter from the guns behind the crest, and meet the attack with a volley at the top.",
      parts: [{ troops: line, needs: 1/6, post: hill, task: lie behind the crest },
        { troops: light foot, post: screen, task: delay }] }
    give one volley and charge: { aim: hold, chance: 9, daring: 2, guile: -1, when: { barrier: no, at sea: no },
      idea: "The line holds its fire until the enemy is close, and follows one volley with the bayonet.",
      parts: [{ troops: line, post: centre, task: wait to charge }] }
  tasks:
    advance:
      urgency: 6
      order: Form line, and advance on {goal}, keeping the dressing.
      near: Attack {target}, all together.
      fighting: Close with {target}. Bring free units on to the flanks of each fight.
      if it shoots: Close to musket range of {target}, and fire volleys. Go in with the bayonet once it is shaken.
    storm:
      urgency: 8
      order: Form columns if the rules have them, and go straight for {goal}. Do not halt to fire.
      near: Charge {target} with the bayonet.
      fighting: Press on against {target}. Feed the rear units into any gap, and deploy into line once through.
    hold:
      urgency: 5
      order: Form a line to hold {goal}, and let the enemy come.
      near: Hold {goal}, with no gaps. Attack only a unit that is alone or shows its flank.
      if it shoots: Hold {goal}, and fire volleys at the nearest enemy. If cavalry threaten a flank, turn
        to it or form square.
    strike: { urgency: 8, order: "March at the best pace on the nearer end of the enemy's line, and form across it.",
      near: "Overlap the nearer end of the enemy's line, and attack it, with a volley first if that can be done.",
      fighting: "Beat the nearer end of the enemy's line, and then roll it up from there." }
    countercharge: { urgency: 8,
      order: "Fire one volley at the nearest enemy, then charge. Halt and re-form if he runs." }
    lie behind the crest: { urgency: 5,
      order: "Form a line just behind the crest of {ground}, out of sight of the guns.",
      near: "Step up to the crest of {ground}, and fire at short range. Charge what is shaken, but do not pursue." }
    wait for a gap: { urgency: 3, order: "Follow {move} behind the infantry, out of the line of fire.",
      fighting: "Charge any enemy that is shaken or shows a flank. Leave steady infantry and squares alone." }
    cannonade: { urgency: 7,
      order: "Unlimber side by side in range of {target}, and all fire on one unit until it breaks." }
    bombard: { urgency: 4, order: "Unlimber where there is a clear field of fire, and fire on the nearest
      formed enemy.",
      near: "Fire canister at any enemy in short range, or else ball at the nearest. Limber up only if masked." }

characters:
  peoples:
    british: { lat: 52.5, lon: -1.5, title: king, powers: "britain, england, english, hanover, jacobite, loyalist",
      names: "Arthur, Charles, Eyre, George, Henry, James, John, Ralph, Rowland, Thomas, William",
      surnames: "Ashworth, Cadogan, Colville, Fane, Graham, Howard, Kempt, Mordaunt, Paget, Ponsonby, Waldegrave" }
    french: { lat: 47.5, lon: 2.0, title: king, powers: "france, bourbon",
      names: "Armand, Auguste, Charles, Étienne, François, Gaston, Honoré, Louis, Maurice, Nicolas, Victor",
      surnames: "d'Armentières, de Broglie, de Castries, de Chevert, de Contades, Delmas, Friant, Morand, Reille" }
    german: { lat: 52.3, lon: 12.5, title: king, powers: "prussia, prussian, saxony, hesse, brunswick, bavaria",
      names: "August, Dietrich, Ferdinand, Friedrich, Hans, Heinrich, Joachim, Karl, Leopold, Moritz, Wichard",
      surnames: "von Below, von Bülow, von Dohna, von Finck, von Hülsen, von Kleist, von Manteuffel, von Wedell" }
    austrian: { lat: 48.0, lon: 16.5, title: emperor, powers: "austria, habsburg, hungary, hungarian, bohemia",
      names: "Andreas, Anton, Ernst, Franz, Ignaz, Johann, Joseph, Leopold, Maximilian, Wenzel",
      surnames: "Colloredo, Esterházy, Gyulai, Hadik, Harrach, Kinsky, Kolowrat, Nádasdy, Pálffy, Starhemberg" }
    russian: { lat: 56.0, lon: 35.0, title: tsar, powers: "russia, muscovy, cossack",
      names: "Aleksei, Dmitri, Fyodor, Grigori, Ivan, Mikhail, Nikolai, Pyotr, Stepan, Zakhar",
      surnames: "Apraksin, Chernyshev, Dokhturov, Golitsyn, Panin, Raevsky, Repnin, Saltykov, Tuchkov, Volkonsky" }
    spanish: { lat: 40.5, lon: -4.0, title: king, powers: "spain, portugal, portuguese, mexico, mexican",
      names: "Antonio, Francisco, Gregorio, Joaquín, José, Manuel, Miguel, Pablo, Pedro, Ventura",
      surnames: "Álava, Ballesteros, Caro, Castaños, de la Cuesta, Freire, Girón, Morillo, Ricardos, Zayas" }
    italian: { lat: 43.5, lon: 11.5, title: duke, powers: "italy, savoy, piedmont, sardinia, naples, venice",
      names: "Alfonso, Carlo, Domenico, Enrico, Ettore, Filippo, Giuseppe, Luigi, Vittorio",
      surnames: "Bava, Colli, Durando, Fanti, Fontanelli, Lechi, Pallavicini, Pepe, Pino, Severoli" }
    american: { lat: 39.0, lon: -78.0, title: president, elected: yes, powers: "america, congress, union, confederate",
      names: "Ambrose, Andrew, Anthony, Benjamin, Daniel, Horatio, Israel, Nathanael, Winfield, Zachary",
      surnames: "Brown, Clinton, Gaines, Glover, Knox, Morgan, Putnam, Ripley, Stark, Sullivan, Sumter, Wayne" }
    ottoman: { lat: 41.0, lon: 29.0, title: sultan, powers: "turk, turkey, porte, egypt",
      names: "Ahmed, Ali, Halil, Hasan, Hurshid, Ibrahim, Mehmed, Mustafa, Osman, Yusuf", surnames: "Bey, Pasha" }

fortune:
  without_cards: [A champion, A rich shrine, Stakes and ditches, An oath of vengeance, Hill men come down, Ill omens,
    A sign in the sky, A cup of wine, Cattle raiders, The old banner, A traitor at the postern, A disloyal lord]
  cards:
    Iron ramrods: { news: "{our} infantry are given new ramrods, and drilled until they fire four rounds a minute.",
      battle: { edge: 1, rule: "Each of {our} infantry units may roll one miss again, the first time that it fires." } }
    Orders from the court: { when: { at war: yes }, news: "{general} is sent a plan of battle by a council at home.",
      battle: { edge: -1, rule: "Once in the game, {them} may cancel the move of up to three of {our} units." } }
    A captured dispatch: { when: { at war: yes }, news: "{our} patrols bring in an aide-de-camp, with his satchel.",
      battle: { edge: 1, rule: "Once both have deployed, {us} may make one move with up to four units." } }
    An affair of honour: { chance: 6, general: is laid up,
      news: "{general} resents a remark about the last campaign, and is shot in the leg at dawn." }
    Over the wall: { when: { at war: yes, country: [forest, hilly] }, troops: -10%,
      news: "{our} pressed men take one look at the back roads of {region}, and desert by the dozen." }
    The recruiting sergeants:
      when: { at war: yes }
      news: "{our} recruiting parties are beating up in {region}, and nobody is coming forward."
      choices:
        raise the bounty: { news: "It is doubled, and the ploughboys come in.", taxes: -15%, troops: 10% }
        empty the gaols:
          news: "The magistrates are glad to help."
          gamble: { on: 3, then: { news: "They make surprisingly good soldiers.", troops: 10% },
            otherwise: { news: "They run at the first halt, and show others how.", troops: -10% } }
        make do: { news: "The battalions take the field as they are." }
