# After "HC: Hispania Campaign Rules", with the Roman player that they suggest. Rome's homes and their incomes, the borders,
# who starts where, the rosters and the prices are ours: put your own book's prices in their place.
title: Hispania, with Rome
rules: hispania
about: >
  236 BC. Hamilcar Barca has landed in Spain, the tribes gather to stop him, and Rome watches from beyond the Pyrenees.
  Three powers and nine years; one that loses both its homes is out.
start: 236 BC
tabletop: hail-caesar

# Two options of ours, without which armies slip past each other to race for empty homes.
# `new --as-published` leaves them out.
house_rules:
  pinning: yes
  home_reaction: yes

map: hispania
regions:
  Gallia Transalpina: { income: 100 }
  Gallia Cisalpina: { income: 100 }

# The characters are real. Their traits are our reading of them, and where a year of birth is not known it is our guess.
powers:
  Carthage:
    holds: [Turdetania, Hispania Ulterior]
    aliases: [Carthaginians]
    colour: "#7a3b8f"
    temperament: steady
    leaders: { Hamilcar: {}, Hasdrubal: {} }
    prices:
      Barcid bodyguard:    { troop: cavalry, quality: elite, cost: 34 }
      Punic cavalry:       { troop: cavalry, quality: elite, cost: 29 }
      Elephants:           { troop: elephants, quality: elite, cost: 38 }
      Numidian horse:      { troop: light horse, cost: 21 }
      Libyan veterans:     { troop: spears, quality: veteran, cost: 30 }
      Libyan spearmen:     { troop: spears, cost: 25 }
      Gallic mercenaries:  { troop: warband, cost: 24 }
      Iberian mercenaries: { troop: auxilia, cost: 24 }
      Citizen spearmen:    { troop: spears, cost: 20 }
      Balearic slingers:   { troop: psiloi, quality: veteran, cost: 15 }
      Moorish javelinmen:  { troop: psiloi, cost: 10 }
    armies:
      Army of Hamilcar:
        in: Turdetania
        leader: Hamilcar
        roster: >
          Barcid bodyguard (general), Punic cavalry, Elephants, 2 Numidian horse, 2 Libyan veterans, 3 Libyan spearmen,
          2 Gallic mercenaries, Iberian mercenaries, 2 Balearic slingers, 2 Moorish javelinmen
    home_garrison: 4 Citizen spearmen, 2 Moorish javelinmen
    title: first general
    characters:
      Hamilcar: { born: 275 BC, traits: [cunning, bold], heir: Hasdrubal }
      Hasdrubal: { born: 270 BC, traits: beloved, heir: Hannibal, loyalty: 6 }
      Hannibal: { born: 247 BC, traits: [cunning, dashing], loyalty: 6 }
      Naravas: { born: 262 BC, traits: swift, loyalty: 4 }

  Spanish:
    # With an enemy on either side, they start with more.
    holds: [Gallaecia, Aquitania, Celtiberia, Lusitania]
    treasury: 200
    aliases: [Spain, Spaniards, Iberians]
    colour: "#c98a1b"
    temperament: stubborn
    leaders: { Istolatius: {}, Indortes: {} }
    prices:
      Sworn companions:      { troop: cavalry, quality: elite, cost: 33 }
      Noble cavalry:         { troop: cavalry, quality: elite, cost: 28 }
      Cantabrian horse:      { troop: light horse, cost: 19 }
      Celtiberian swordsmen: { troop: blades, quality: veteran, cost: 30 }
      Scutarii:              { troop: auxilia, cost: 24 }
      Caetrati:              { troop: auxilia, cost: 19 }
      Hill slingers:         { troop: psiloi, cost: 12 }
    armies:
      Army of Istolatius:
        in: Gallaecia
        leader: Istolatius
        roster: >
          Sworn companions (general), 2 Noble cavalry, 2 Cantabrian horse, 2 Celtiberian swordsmen, 5 Scutarii,
          3 Caetrati, 3 Hill slingers
    home_garrison: 4 Caetrati, 2 Hill slingers
    characters:
      Istolatius: { born: 278 BC, traits: fierce, heir: Indortes }
      Indortes: { born: 272 BC, traits: stubborn, heir: Orissus }
      Orissus: { born: 268 BC, traits: cunning, loyalty: 3 }
      Indibilis: { born: 258 BC, traits: bold, loyalty: 2 }

  Rome:
    holds: [Gallia Transalpina, Gallia Cisalpina]
    aliases: [Romans]
    colour: "#b02a2a"
    temperament: steady
    leaders: { Lentulus: {}, Varus: {} }
    prices:
      Consular escort: { troop: cavalry, quality: elite, cost: 33 }
      Equites:         { troop: cavalry, quality: elite, cost: 27 }
      Triarii:         { troop: spears, quality: veteran, cost: 29 }
      Principes:       { troop: blades, cost: 26 }
      Hastati:         { troop: blades, cost: 24 }
      Italian allies:  { troop: auxilia, cost: 21 }
      Velites:         { troop: psiloi, cost: 13 }
    armies:
      Army of Lentulus:
        in: Gallia Transalpina
        leader: Lentulus
        roster: Consular escort (general), 2 Equites, 2 Triarii, 3 Principes, 4 Hastati, 2 Italian allies, 3 Velites
    home_garrison: Principes, 2 Hastati, 2 Velites
    title: proconsul
    characters:
      Lentulus: { born: 278 BC, traits: proud, heir: Varus }
      Varus: { born: 277 BC, traits: careless, heir: Manlius Torquatus }
      Manlius Torquatus: { born: 279 BC, traits: harsh }
      Fabius Maximus: { born: 280 BC, traits: [cautious, stubborn], loyalty: 6 }
      Marcellus: { born: 270 BC, traits: fierce, loyalty: 6 }
