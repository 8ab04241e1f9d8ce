# Ancient and medieval troops. Armies are listed, sorted and deployed in the order of these classes.
# docs/periods.md describes the keys.
title: Ancient and medieval
about: to about 1500

classes:
  blades:
    code: Bd
    arm: heavy-foot
    worth: 28
    looks: [close-order, swordsmen]
    words: [legionaries, legionnaires, swordsmen, foot knights, dismounted knights, foot men-at-arms,
      dismounted men-at-arms, knight on foot, knights on foot, billmen, halberdiers, axemen, huscarls,
      housecarls]
    basings: [3, 4, 6]
  spears:
    code: Sp
    arm: heavy-foot
    worth: 25
    looks: [close-order]
    words: [spearmen, hoplites, foot sergeants, foot serjeants]
    basings: [3, 4, 8]
  pikes:
    code: Pk
    arm: heavy-foot
    worth: 25
    traits: [deep]
    looks: [close-order]
    words: [pikemen, phalangites]
    basings: [3, 4]
  auxilia:
    code: Ax
    other-codes: [Aux]
    arm: light-foot
    worth: 22
    traits: [agile]
    looks: [swordsmen, unarmoured]
    words: [peltasts, auxiliaries]
    basings: [3, 4]
  warband:
    code: Wb
    arm: light-foot
    worth: 24
    traits: [impetuous, deep]
    looks: [swordsmen, crowd]
    basings: [3, 4, 5]
  bows:
    code: Bw
    other-codes: [Lb, Cb]
    arm: light-foot
    worth: 22
    traits: [shoots]
    looks: [unarmoured]
    words: [archers, bowmen, longbows, longbowmen, crossbows, crossbowmen]
    basings: [3, 4, 8]
  psiloi:
    code: Ps
    arm: light-foot
    worth: 16
    traits: [shoots, skirmishes, agile]
    looks: [unarmoured]
    words: [skirmishers, slingers, light archers, handgunners]
    basings: [2]
  hordes:
    code: Hd
    arm: heavy-foot
    worth: 12
    traits: [untrained]
    looks: [crowd]
    words: [militia, levy]
    basings: [5, 7]
  artillery:
    code: Art
    arm: train
    worth: 22
    traits: [shoots, slow]
    looks: [engines]
    words: [catapults, bolt shooters, bolt throwers, bombards, cannon]
  camp-followers: {code: CF, arm: train, worth: 8, traits: [untrained, baggage, slow], looks: [crowd]}
  knights:
    code: Kn
    arm: mounted
    worth: 32
    traits: [impetuous, escort]
    looks: [riders]
    words: [cataphracts, men-at-arms, mounted men-at-arms]
    basings: [3, 4, 6]
  cavalry:
    code: Cv
    arm: mounted
    worth: 28
    traits: [escort]
    looks: [riders]
    short-names: [cav]
    words: [mounted sergeants, mounted serjeants]
    basings: [3, 6]
  light-horse:
    code: LH
    other-codes: [LCm]
    arm: mounted
    worth: 22
    traits: [shoots, skirmishes]
    looks: [riders]
    words: [horse archers, horse bows, mounted archers, light cavalry, light cav, light camels]
    basings: [2]
  camelry: {code: Cm, arm: mounted, worth: 24, looks: [riders], words: [camels], basings: [2, 3]}
  elephants: {code: El, arm: mounted, worth: 36, traits: [impetuous, frontal]}
  light-chariots: {code: LCh, arm: mounted, worth: 26, looks: [chariots]}
  heavy-chariots: {code: HCh, arm: mounted, worth: 30, looks: [chariots]}
  scythed-chariots: {code: SCh, arm: mounted, worth: 20, traits: [impetuous, frontal], looks: [chariots]}
  war-wagons: {code: WWg, other-codes: [CWg, CP, Lit], arm: train, worth: 26, traits: [slow], looks: [engines]}
  siege-train: {code: ST, arm: train, worth: 20, traits: [siege, slow]}
  squadron: {code: Sq, arm: ships, worth: 30}

# Codes that are words too when another word follows: El Cid, Art of War.
codes-that-begin-names: [El, Art]
# Spellings that are never codes: St George.
not-codes: [St]

# Names of classes that are also what other troops carry, as in "cavalry with bows".
weapons: [blades, spears, pikes, bows, longbows, crossbows]
# Names of classes that may also say how good other troops are, as in "levy spears".
grades: [levy, militia]
# Troops that others are named after, as in "elephant escorts".
namesakes: [elephants, camels]
# Names of classes that may also head a part of a list.
headings: [cavalry, artillery, skirmishers]
# Words that fit only some arms. With troops of another, as in "mounted crossbowmen", the list must give a code.
arm-words:
  mounted: [mounted]
  horse: [mounted, train]
  camel: [mounted]
  chariot: [mounted]
  dismounted: [heavy-foot, light-foot]
  foot: [heavy-foot, light-foot, train]
  infantry: [heavy-foot, light-foot]
  light: [light-foot, mounted, train, ships]
# Troops who are of one class or another by what they carry.
by-weapon:
  light infantry: {bows: psiloi}

# Words with more than one meaning, about which the player is asked.
doubtful:
  chariots: [light-chariots, heavy-chariots, scythed-chariots]
  javelinmen: [psiloi, auxilia]
  horse: [cavalry, light-horse, knights]
  sergeants: [spears, cavalry]
  serjeants: [spears, cavalry]
  yeomen: [auxilia, bows, light-horse]

# The troops that are raised when a scenario names none.
usual:
  line: spears
  skirmishers: psiloi
  professionals: blades
  militia: hordes
  siege: siege-train
  ships: squadron

# The shares in which a power with no army list spends its points.
usual-army: {cavalry: 3, spears: 6, auxilia: 2, psiloi: 1}

mercenaries: [auxilia, spears, cavalry, bows]

# Each kind of country's own troops, and the armies of a generated world: twelve units each, worth about 290.
countries:
  arable:
    levy: spears
    armies: ["1xCv (Gen), 1xCv, 3xBd, 3xSp, 2xAx, 2xPs", "1xKn (Gen), 1xCv, 1xLH, 6xPk, 1xAx, 2xPs"]
  forest:
    levy: warband
    armies: ["1xCv (Gen), 2xLCh, 8xWb, 1xPs", "1xBd (Gen), 1xBd, 7xWb, 3xBw"]
  hilly:
    levy: auxilia
    armies: ["1xCv (Gen), 1xCv, 3xBd, 6xAx, 1xPs", "1xCv (Gen), 6xPk, 2xWb, 2xAx, 1xPs"]
  steppe:
    levy: light-horse
    armies: ["1xKn (Gen), 2xCv, 9xLH", "1xKn (Gen), 1xKn, 2xCv, 6xLH, 1xBw, 1xPs"]
  dry:
    levy: auxilia
    armies: ["1xCv (Gen), 1xCv, 5xCm, 2xLH, 3xBw", "1xLCh (Gen), 2xLCh, 4xSp, 4xBw, 1xAx"]
  tropical:
    levy: warband
    armies: ["1xEl (Gen), 1xEl, 1xCv, 2xAx, 6xBw, 1xPs", "1xEl (Gen), 7xWb, 3xBw, 1xPs"]
  littoral:
    levy: spears
    armies: ["1xCv (Gen), 8xSp, 1xBw, 1xAx, 1xPs", "1xCv (Gen), 3xBd, 3xSp, 2xBw, 1xArt, 1xAx, 1xPs"]

# The units that stand for a list or a pool are called after a badge and a homeland: the Wolves of Deira.
# An army takes three that follow one another.
badges: [
  Wolves, Hammers, Ravens, Lions, Wardens, Adders, Boars, Firebrands, Herons, Dragons, Sons, Foxes, Bulls, Thorns, Hawks,
  Companions, Bears, Hornets, Eagles, Oaks, Otters, Griffins, Reapers, Hounds, Stags, Anvils, Crows, Leopards, Watchmen,
  Vipers, Rams, Thunderbolts, Owls, Falcons, Bucklers, Badgers, Swans, Mastiffs, Martens, Harts, Crescents, Wildcats,
  Serpents, Oxen, Kites, Cranes, Lynxes,
]
