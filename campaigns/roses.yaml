# The map, the incomes, the armies and the prices are ours, made from history. None comes from a published campaign.
title: The Wars of the Roses
rules: hispania
about: >
  England, 1460. The king's wits are gone, and four great houses mean to rule for him or in his place. Bills and bows,
  sons who avenge their fathers, and lords who may not be on your side by evening.
period: ancient
start: AD 1460
tabletop: to-the-strongest

words: { region: county, money: marks }

house_rules:
  fortune: on
  veterans: on
  turns: 12
  garrison_points: 200
  pinning: yes
  home_reaction: yes

regions:
  Northumberland: { lat: 55.25, lon: -2.0, terrain: hilly, borders: [Cumberland, Durham],
      sites: [Hexham, Hedgeley Moor, Alnwick, Bamburgh] }
  Cumberland: { lat: 54.6, lon: -3.0, terrain: hilly, borders: [Durham, Lancashire],
      sites: [Carlisle, Cockermouth, Penrith, Brougham] }
  Durham: { lat: 54.55, lon: -1.7, borders: [Yorkshire, Lancashire],
      sites: [Raby, Middleham, Barnard Castle, Richmond] }
  Lancashire: { lat: 53.55, lon: -2.6, borders: [Yorkshire, Gwynedd, Shropshire, Nottinghamshire, Warwickshire],
      sites: [Lathom, Clitheroe, Preston, Chester] }
  Yorkshire: { lat: 53.9, lon: -1.0, borders: [Nottinghamshire, Lincolnshire],
      sites: [Towton, Wakefield, Ferrybridge, Heworth] }
  Lincolnshire: { lat: 53.1, lon: -0.2, borders: [Nottinghamshire, Northamptonshire, Norfolk],
      sites: [Empingham, Tattershall, Grantham, Crowland] }
  Nottinghamshire: { lat: 53.1, lon: -1.3, terrain: forest, borders: [Warwickshire, Northamptonshire],
      sites: [Stoke Field, Worksop, Newark, Tutbury] }
  Gwynedd: { lat: 52.95, lon: -3.75, terrain: hilly, borders: [Shropshire, Pembroke],
      sites: [Harlech, Twt Hill, Denbigh, Conwy] }
  Pembroke: { lat: 51.95, lon: -4.2, terrain: hilly, borders: [Shropshire, Gloucestershire], sea: [Devon],
      sites: [Carmarthen, Mill Bay, Tenby, Carreg Cennen] }
  Shropshire: { lat: 52.5, lon: -2.8, borders: [Warwickshire, Gloucestershire],
      sites: [Ludford Bridge, Mortimer's Cross, Blore Heath, Wigmore] }
  Warwickshire: { lat: 52.3, lon: -1.65, borders: [Northamptonshire, Gloucestershire, Wiltshire],
      sites: [Bosworth, Coventry, Kenilworth, Atherstone] }
  Northamptonshire: { lat: 52.3, lon: -0.6, borders: [Norfolk, Middlesex, Wiltshire],
      sites: [Northampton, Edgcote, Fotheringhay, Grafton] }
  Norfolk: { lat: 52.5, lon: 1.0, borders: [Middlesex], sites: [Caister, Framlingham, Thetford, Clare] }
  Gloucestershire: { lat: 51.75, lon: -2.4, borders: [Wiltshire, Somerset],
      sites: [Tewkesbury, Nibley Green, Sodbury, Raglan] }
  Middlesex: { lat: 51.68, lon: -0.1, income: 75, borders: [Wiltshire, Kent], aliases: [London],
      sites: [Barnet, St Albans, Dunstable, Bishopsgate] }
  Kent: { lat: 51.1, lon: 0.4, terrain: littoral, borders: [Wiltshire],
      sites: [Sandwich, Blackheath, Sevenoaks, Lewes] }
  Wiltshire: { lat: 51.25, lon: -1.45, borders: [Somerset], sites: [Salisbury, Newbury, Edington, Winchester] }
  Somerset: { lat: 50.97, lon: -2.65, borders: [Devon], sites: [Corfe, Dunster, Taunton, Cerne] }
  Devon: { lat: 50.65, lon: -4.0, terrain: moorland, sites: [Clyst, Exeter, Tiverton, Bodmin] }

seas:
  North Sea: { lat: 54.6, lon: 1.0 }
  Irish Sea: { lat: 53.9, lon: -4.6 }
  The Channel: { lat: 50.2, lon: -1.0 }

# The characters are real. Their traits and loyalties are our reading of them, and where a year of birth is not known it
# is our guess. So is the sharing of England among four houses.
powers:
  Lancaster:
    holds: [Yorkshire, Lancashire, Northumberland, Lincolnshire, Cumberland]
    aliases: [Lancastrians]
    colour: "#b3262d"
    temperament: stubborn
    names: english
    title: king
    ruler: Henry VI
    leaders: { Lord Clifford: {}, Henry Percy: {} }
    prices:
      Household knights:  { troop: blades, quality: elite, cost: 36 }
      Men-at-arms:        { troop: blades, quality: veteran, cost: 32 }
      Billmen:            { troop: blades, cost: 26 }
      Retinue archers:    { troop: bows, quality: veteran, cost: 27 }
      Shire archers:      { troop: bows, cost: 22 }
      Northern spears:    { troop: spears, cost: 23 }
      Border prickers:    { troop: light horse, cost: 20 }
    armies:
      Northern Host: { in: Yorkshire, leader: Lord Clifford, roster: "Household knights (general),
        Men-at-arms, 2 Billmen,
        2 Retinue archers, 3 Shire archers, 2 Northern spears, Border prickers" }
      Percy Retinue: { in: Northumberland, leader: Henry Percy, roster: "Household knights (general), 2 Billmen,
        4 Shire archers, 2 Northern spears, 2 Border prickers" }
    home_garrison: 4 Billmen, 4 Shire archers
    characters:
      Henry VI: { born: AD 1421, traits: [pious, hesitant], heir: Edward of Westminster }
      Edward of Westminster: { born: AD 1453, traits: harsh, heir: Henry Holland }
      Lord Clifford: { born: AD 1435, traits: [fierce, harsh], loyalty: 6 }
      Henry Percy: { born: AD 1421, traits: proud, loyalty: 3 }
      Andrew Trollope: { born: AD 1415, traits: cunning, loyalty: 2 }
      Thomas Stanley: { born: AD 1435, traits: cautious, loyalty: 1 }
      Henry Holland: { born: AD 1430, traits: rash, loyalty: 5 }
  York:
    holds: [Shropshire, Pembroke, Gwynedd, Gloucestershire]
    aliases: [Yorkists]
    colour: "#2f4f9e"
    temperament: bold
    names: english
    title: duke
    leaders: { Richard of York: {}, Edward of March: {} }
    prices:
      Household knights:  { troop: blades, quality: elite, cost: 36 }
      Men-at-arms:        { troop: blades, quality: veteran, cost: 32 }
      Billmen:            { troop: blades, cost: 26 }
      Retinue archers:    { troop: bows, quality: veteran, cost: 27 }
      Marcher archers:    { troop: bows, cost: 22 }
      Welsh spears:       { troop: auxilia, cost: 21 }
      Mounted spears:     { troop: knights, quality: elite, cost: 34 }
    armies:
      Ducal Army: { in: Shropshire, leader: Richard of York, roster: "Household knights (general), Men-at-arms,
        2 Billmen, 2 Retinue archers, 3 Marcher archers, Welsh spears, Mounted spears" }
      Army of the March: { in: Gloucestershire, leader: Edward of March, roster: "Household knights (general),
        2 Billmen, Retinue archers, 4 Marcher archers, 3 Welsh spears" }
    home_garrison: 4 Billmen, 4 Marcher archers
    characters:
      Richard of York: { born: AD 1411, traits: [proud, rash], heir: Edward of March }
      Edward of March: { born: AD 1442, traits: [bold, lucky], heir: George of Clarence, loyalty: 6 }
      George of Clarence: { born: AD 1449, traits: grasping, heir: Richard of Gloucester, loyalty: 1 }
      Richard of Gloucester: { born: AD 1452, traits: [bold, harsh], loyalty: 6 }
      William Hastings: { born: AD 1431, traits: beloved, loyalty: 6 }
      William Herbert: { born: AD 1423, traits: stubborn, loyalty: 4 }
  Nevilles:
    holds: [Middlesex, Northamptonshire, Kent, Durham, Warwickshire]
    aliases: [Neville]
    colour: "#c98a1b"
    temperament: greedy
    names: english
    title: head
    leaders: { Warwick: {}, Lord Fauconberg: {} }
    prices:
      Household knights:  { troop: blades, quality: elite, cost: 36 }
      Calais veterans:    { troop: blades, quality: veteran, cost: 32 }
      Billmen:            { troop: blades, cost: 26 }
      Retinue archers:    { troop: bows, quality: veteran, cost: 27 }
      Kentish archers:    { troop: bows, cost: 22 }
      Flemish handgunners: { troop: psiloi, cost: 16 }
      Serpentines:        { troop: artillery, cost: 22 }
    armies:
      Ragged Staff: { in: Middlesex, leader: Warwick, roster: "Household knights (general), 2 Calais veterans,
        2 Billmen, Retinue archers, 3 Kentish archers, 2 Flemish handgunners, Serpentines" }
      Northern Array: { in: Durham, leader: Lord Fauconberg, roster: "Household knights (general), 3 Billmen,
        2 Retinue archers, 4 Kentish archers" }
    home_garrison: 4 Billmen, 4 Kentish archers
    characters:
      Warwick: { born: AD 1428, traits: [beloved, cautious], heir: John Neville }
      John Neville: { born: AD 1431, traits: [swift, watchful], heir: Thomas Neville, loyalty: 4 }
      Thomas Neville: { born: AD 1429, traits: bold, loyalty: 5 }
      Lord Fauconberg: { born: AD 1405, traits: resourceful, loyalty: 5 }
      Lord Wenlock: { born: AD 1403, traits: hesitant, loyalty: 1 }
      Lord Grey of Ruthin: { born: AD 1416, traits: grasping, loyalty: 1 }
  Beauforts:
    holds: [Somerset, Devon, Wiltshire]
    aliases: [Beaufort]
    colour: "#3d7d4e"
    temperament: steady
    names: english
    title: head
    leaders: { Henry Beaufort: {}, Thomas Courtenay: {} }
    prices:
      Household knights:  { troop: blades, quality: elite, cost: 36 }
      Men-at-arms:        { troop: blades, quality: veteran, cost: 32 }
      Billmen:            { troop: blades, cost: 26 }
      Retinue archers:    { troop: bows, quality: veteran, cost: 27 }
      Cornish archers:    { troop: bows, cost: 22 }
      French pikes:       { troop: pikes, cost: 25 }
      Scourers:           { troop: cavalry, quality: elite, cost: 28 }
    armies:
      Portcullis: { in: Somerset, leader: Henry Beaufort, roster: "Household knights (general), Men-at-arms, Billmen,
        2 Retinue archers, 3 Cornish archers, 2 French pikes, Scourers" }
      Western Array: { in: Devon, leader: Thomas Courtenay, roster: "Household knights (general), 3 Billmen,
        Retinue archers, 4 Cornish archers, Scourers" }
    home_garrison: 4 Billmen, 4 Cornish archers
    characters:
      Henry Beaufort: { born: AD 1436, traits: [dashing, cunning], heir: Edmund Beaufort }
      Edmund Beaufort: { born: AD 1438, traits: rash, heir: Henry Tudor, loyalty: 6 }
      Henry Tudor: { born: AD 1457, traits: [cautious, lucky], heir: Jasper Tudor }
      Jasper Tudor: { born: AD 1431, traits: stubborn, loyalty: 6 }
      Thomas Courtenay: { born: AD 1432, traits: harsh, loyalty: 3 }
      James Butler: { born: AD 1420, traits: hesitant, loyalty: 2 }

events:
  - name: A turned coat
    power: each
    from: turn 2
    on: 5
    times: 2
    when: { army: anywhere, disloyal: yes }
    news: "{general} has been seen hawking with a herald of {them}."
    choices:
      grant him a manor: { news: "{general} finds that his conscience is clear after all.", taxes: -20% }
      take his son as a pledge:
        news: "{general} remarks that he has other sons."
        gamble:
          on: 4
          then: { news: "He stays, and sulks." }
          otherwise: { general: changes sides }
  - name: The Stanleys wait
    power: each
    from: turn 2
    on: 18 on a D20
    times: 1
    news: "The Stanleys promise {us} three thousand men. They have promised the same to everyone."
    battle: { edge: -1, rule: "{them name} two of {our} units. They cannot move until the enemy has lost a unit." }
  - name: Treachery in the line
    power: each
    from: turn 2
    on: 19 on a D20
    when: { at war: yes }
    news: "A lord on the other side sends {general} a ring, and word of where he will be standing."
    battle: { edge: 2, rule: "In turn 3, {us name} an enemy unit, not the general's. On 3 or more it leaves
      the field." }
  - name: Attainder
    from: turn 2
    power: each
    on: 6
    when: { last battle: won }
    news: "{us have} a cartload of noble prisoners, and a parliament that will vote as it is told."
    choices:
      take their heads and lands:
        news: "The heads go up over the gate, and their sons take note."
        taxes: 40%
        battle: { edge: -1, rule: "{them name} two units of avengers. Each may roll again in its first close combat." }
      pardon them:
        news: "They kneel, and swear."
        gamble:
          on: 3
          then: { news: "They keep their word, and send for their tenants.", troops: 10% }
          otherwise: { news: "They are gone by Christmas, with all who would follow.", troops: -10% }
  - { date: AD 1461, power: York, name: Three suns,
      news: "Three suns rise over the March, and York takes them for a badge.",
      battle: { edge: 1, rule: "Once in the game, {us} may roll any one die again." } }
  - { date: AD 1462, power: Lancaster, gold: 60,
      news: "Queen Margaret pledges Calais to the King of France, for a loan." }
  - { date: AD 1464, power: Nevilles, gold: 60,
      news: "York marries into the Woodvilles, and slighted lords turn to the Nevilles." }
  - { date: AD 1466, power: Beauforts, gold: 60,
      news: "The Duke of Brittany finds it worth his while to back the Beauforts." }
  - { date: AD 1469, power: York, gold: 60, news: "Burgundy sends York money, and denies it." }
