# For the campaign rules of Hubris. The ratings of Philippos V and Tlepolemos, and the figures that the map's own
# heading names, are from "The Hubris Histories". The rest is ours, made from history. Events are secret until they happen.
title: The Last Great Kings
rules: hubris
about: >
  220 BC. Three young kings have come to the thrones of Macedon, Asia and Egypt, and each means to outdo the others.
  They have eleven turns of five years to do it, and Rome is watching.
start: 220 BC
tabletop: dba

house_rules:
  activations: 4
  # A Satrapy that is not in a kingdom's own list is worth little to it, so the kings want the same few.
  simple_vp: 0
  full_vp: 1
  fair_chance: 20
  routine: yes

map: eastern-kingdoms

regions:
  Thessalia: { tax: 7 }
  Boiotia-Euboia: { tax: 8 }
  Thrake: { tax: 6 }

# Besides the map's own, so that the Satrapies which are fought over can put an army in the field.
counters:
  Agrianians:        { service: colonists, troop: auxilia, homes: Makedonia }
  Thessalian Foot:   { service: colonists, troop: spears, homes: Thessalia, limits: Thessalia }
  Perrhaibians:      { service: colonists, troop: auxilia, homes: Thessalia, limits: Thessalia }
  Boiotians:         { service: colonists, troop: pikes, homes: Boiotia-Euboia, limits: [Thessalia, Peloponnesos, Aitolia-Epeiros] }
  Euboians:          { service: colonists, troop: spears, homes: Boiotia-Euboia, limits: Boiotia-Euboia }
  Thracian Settlers: { service: colonists, troop: cavalry, homes: Thrake, limits: Thrake }
  Chersonesians:     { service: colonists, troop: spears, homes: Thrake, limits: Thrake }
  Mysians:           { service: colonists, troop: auxilia, homes: Mysia, limits: Mysia }
  Troad Levy:        { service: colonists, troop: spears, homes: Mysia, limits: Mysia }
  Lydian Horse:      { service: colonists, troop: cavalry, homes: Lydia, limits: Lydia }
  Ionians:           { service: colonists, troop: spears, homes: Lydia, limits: Lydia }
  Kilikians:         { service: colonists, troop: auxilia, homes: Kilikia, limits: Kilikia }
  Tarsians:          { service: colonists, troop: spears, homes: Kilikia, limits: Kilikia }
  Kyrrhestai:        { service: colonists, troop: pikes, homes: Seleukis, limits: Seleukis }
  Phoenician Levy:   { service: colonists, troop: spears, homes: Koile Syria, limits: Koile Syria }
  Ituraeans:         { service: colonists, troop: bows, homes: Koile Syria, limits: Koile Syria }
  Damascene Horse:   { service: colonists, troop: cavalry, homes: Koile Syria, limits: Koile Syria }
  Idumaeans:         { service: colonists, troop: auxilia, homes: Ioudaia, limits: Ioudaia }
  Gazans:            { service: colonists, troop: spears, homes: Ioudaia, limits: Ioudaia }
  Libyans:           { service: colonists, troop: pikes, homes: Kyrenaike }
  Aitolian Horse:    { service: ally, troop: cavalry, heartlands: Thermon, limits: Aitolia-Epeiros }
  Eleans:            { service: ally, troop: spears, heartlands: Elis, limits: Peloponnesos }
  Perioikoi:         { service: ally, troop: spears, heartlands: Sparte, limits: Peloponnesos }
  Dardanian Nobles:  { service: ally, troop: cavalry, heartlands: Dardanoi, limits: Dardania }
  Pergamene Foot:    { service: ally, troop: spears, heartlands: Pergamon, limits: Mysia }
  Aigosages:         { service: ally, troop: warband, heartlands: Pergamon, limits: Mysia }

# The characters are real. Their traits are our reading of them, and where a year of birth is not known it is our guess.
powers:
  Macedon:
    holds: [Makedonia, Thessalia, Boiotia-Euboia]
    allied: [Achaia, Megalopolis, Molossoi]
    aliases: [Antigonids]
    colour: "#7b359e"
    temperament: bold
    treasury: 14
    squadrons: { Aigaion Pelagos: 1 }
    leaders:
      Philippos V: { king: yes, born: 238 BC, battle: 4, siege: 3 }
      Perseus: { king: yes, born: 212 BC, battle: 3, siege: 3 }
      Taurion: { battle: 2, siege: 2 }
      Philokles: { battle: 3, siege: 2 }
      Hippias: { battle: 2, siege: 2 }
    counters:
      Royal Army: { troop: pikes, elite: yes }
      Siege Train: { troop: siege-train }
    vp: { Makedonia: [3, 4], Thessalia: [3, 4], Boiotia-Euboia: [2, 3], Peloponnesos: [2, 3], Aitolia-Epeiros: [2, 3], Thrake: [2, 3],
          Illyria: [1, 1], Mysia: [2, 3], Lydia: [2, 3], Karia: [1, 2], Nesoi: [1, 1] }
    characters:
      Philippos V: { traits: [bold, harsh] }
      Perseus: { traits: [grasping, hesitant] }
      Taurion: { born: 265 BC, traits: watchful }
      Philokles: { born: 235 BC, traits: cunning }
  Seleucids:
    holds: [Seleukis, Mesopotamia, Babylonia, Kilikia]
    aliases: [Seleukids]
    colour: "#4f9a62"
    treasury: 6
    squadrons: { Pamphylion Pelagos: 1 }
    leaders:
      Antiochos III: { king: yes, born: 241 BC, battle: 4, siege: 2, subjugation_modifier: 1 }
      Seleukos IV: { king: yes, born: 218 BC, battle: 3, siege: 2 }
      Antiochos IV: { king: yes, born: 215 BC, battle: 3, siege: 2, siege_modifier: 1 }
      Xenoitas: { battle: 2, siege: 2 }
      Ardys: { battle: 2, siege: 2 }
      Zeuxis: { battle: 3, siege: 2 }
      Polyxenidas: { battle: 2, siege: 2 }
      Apollonios: { battle: 3, siege: 2 }
      Lysias: { battle: 2, siege: 2 }
    counters:
      Royal Army: { troop: pikes, elite: yes }
      Siege Train: { troop: siege-train }
    vp: { Seleukis: [2, 3], Babylonia: [1, 1], Kilikia: [1, 2], Koile Syria: [2, 3], Ioudaia: [1, 2], Aigyptos: [2, 3], Phrygia: [1, 1],
          Lydia: [1, 2], Mysia: [1, 2], Thrake: [1, 2] }
    characters:
      Antiochos III: { traits: [dashing, stubborn] }
      Seleukos IV: { traits: cautious }
      Antiochos IV: { traits: [proud, rash] }
      Xenoitas: { born: 262 BC, traits: careless }
      Zeuxis: { born: 255 BC, traits: methodical }
  Ptolemies:
    holds: [Aigyptos, Thebais, Kyrenaike, Ioudaia, Koile Syria, Kypros, Nesoi]
    garrisoned: [Miletos, Ephesos, Lysimacheia]
    allied: [Athenai, Sparte, Lykia, Rhodos, Hierosolyma, Gortyn]
    aliases: [Lagids]
    colour: "#d9a521"
    temperament: greedy
    treasury: 15
    squadrons: { Aigaion Pelagos: 1, Aigyption Pelagos: 2 }
    leaders:
      Ptolemaios IV: { king: yes, born: 244 BC, battle: 3, siege: 1 }
      Ptolemaios V: { king: yes, born: 210 BC, battle: 3, siege: 2 }
      Ptolemaios VI: { king: yes, born: 186 BC, battle: 3, siege: 2 }
      Theodotos: { battle: 3, siege: 2 }
      Tlepolemos: { battle: 2, siege: 2 }
      Skopas: { battle: 3, siege: 3 }
      Polykrates: { battle: 3, siege: 2, subjugation_modifier: 1 }
      Komanos: { battle: 3, siege: 2 }
      Eulaios: { battle: 2, siege: 2 }
    counters:
      Royal Army: { troop: pikes, elite: yes }
      Elephant Corps: { troop: elephants }
      Siege Train: { troop: siege-train }
    vp: { Aigyptos: [3, 4], Ioudaia: [1, 2], Koile Syria: [3, 4], Seleukis: [2, 3], Kilikia: [1, 2], Kypros: [2, 2], Karia: [1, 2],
          Nesoi: [1, 1], Kyrenaike: [1, 1], Thebais: [2, 2], Peloponnesos: [1, 2] }
    characters:
      Ptolemaios IV: { traits: careless }
      Ptolemaios V: { traits: dashing }
      Ptolemaios VI: { traits: beloved }
      Theodotos: { born: 258 BC, traits: bold }
      Tlepolemos: { born: 245 BC, traits: [careless, beloved] }
      Skopas: { born: 255 BC, traits: grasping }
  Rome:
    holds: [Italia]
    allied: [Apollonia, Ardiaioi]
    republic: yes
    active: no
    colour: "#b0302a"
    squadrons: { Ionion Pelagos: 2 }
    leaders:
      Galba: { battle: 3, siege: 2 }
      Flamininus: { battle: 3, siege: 3 }
      Scipio: { battle: 4, siege: 3 }
      Aemilius Paullus: { battle: 4, siege: 3 }
    counters:
      First Legion: { troop: blades, legion: yes }
      Second Legion: { troop: blades, legion: yes }
      Italian Allies: { troop: spears }
      Italian Horse: { troop: cavalry }
    vp: { Italia: [5, 6], Illyria: [1, 2], Aitolia-Epeiros: [1, 2], Thessalia: [3, 4], Makedonia: [3, 4], Boiotia-Euboia: [1, 2],
          Peloponnesos: [1, 2], Mysia: [1, 2], Lydia: [1, 2], Karia: [1, 2] }
    title: first man
    characters:
      Galba: { born: 255 BC, traits: harsh }
      Flamininus: { born: 229 BC, traits: cunning }
      Scipio: { born: 236 BC, traits: [bold, resourceful] }
      Aemilius Paullus: { born: 229 BC, traits: [methodical, exacting] }
  Anatolian Rebels:
    holds: [Lydia, Phrygia]
    aliases: [Achaios]
    minor: yes
    leaders: { Garsyeris: { battle: 3 } }
    counters:
      Army of Sardeis: { service: colonists, troop: pikes, homes: Lydia }
      Phrygian Horse: { service: colonists, troop: cavalry, homes: Phrygia }
    names: macedonian
    ruler: Achaios
    characters:
      Achaios: { born: 260 BC, traits: proud }
  The Aitolian League:
    minor: yes
    plural: no
    allied: [Thermon, Ambrakia, Elis]
    leaders: { Dorimachos: { battle: 2 }, Phaineas: { battle: 2 } }
  Attalids:
    minor: yes
    allied: [Pergamon, Kyzikos]
    leaders: { the Attalid king: { battle: 3 } }
    characters:
      Attalos: { born: 269 BC, traits: cunning, heir: Eumenes }
      Eumenes: { born: 221 BC, traits: [sickly, resourceful] }
  Dardanians: { minor: yes, holds: [Dardania] }
  Bithynians: { minor: yes, holds: [Bithynia], leaders: { Prousias: { battle: 2, born: 243 BC, heir: Prousias II } } }
  Mithridatids: { minor: yes, holds: [Pontos], leaders: { Mithridates: { battle: 2 } } }
  Ariarathids: { minor: yes, holds: [Kappadokia], leaders: { Ariarathes: { battle: 2 } } }
  Orontids: { minor: yes, holds: [Armenia] }
  Maccabees: { minor: yes, plural: yes, leaders: { Judas Maccabaeus: { battle: 4 } }, title: leader, ruler: Judas Maccabaeus }

events:
  - { date: 220 BC, revolt: Babylonia, news: "Molon, satrap of Media, takes the diadem and comes down to the Tigris." }
  - { date: 215 BC, power: Seleucids, dies: Xenoitas, leader: Zeuxis, news: Zeuxis becomes the Seleucid king's right hand. }
  - { date: 205 BC, power: Ptolemies, dies: Ptolemaios IV, leader: Ptolemaios V, news: "Ptolemaios IV dies, and leaves Egypt to a child." }
  - { date: 205 BC, revolt: Thebais, news: Upper Egypt crowns a pharaoh of its own. }
  - { date: 205 BC, power: Ptolemies, dies: Theodotos, leader: Skopas, news: Skopas the Aitolian takes service in Alexandreia. }
  - { date: 200 BC, power: Macedon, dies: Taurion, leader: Philokles, news: Philokles follows old Taurion as the king's general. }
  - { date: 200 BC, power: Rome, active: yes, war: Macedon, leader: Flamininus, news: "Hannibal is beaten, and Rome turns her eyes to the east." }
  - { date: 200 BC, power: Seleucids, dies: Ardys, leader: Polyxenidas, news: "Polyxenidas, an exile from Rhodos, takes old Ardys's command." }
  - { date: 195 BC, power: Ptolemies, dies: Tlepolemos, leader: Polykrates, news: Polykrates of Argos is the new man in Alexandreia. }
  - { date: 195 BC, power: The Aitolian League, dies: Dorimachos, leader: Phaineas }
  - { date: 195 BC, dies: Garsyeris }
  - { date: 190 BC, power: Rome, dies: Galba, leader: Scipio, war: Seleucids, news: The Senate orders the Seleucids out of the Greek cities. }
  - { date: 185 BC, power: Seleucids, dies: Antiochos III, leader: Seleukos IV, news: Antiochos III is killed robbing a temple. }
  - { date: 185 BC, power: Seleucids, dies: Zeuxis, leader: Apollonios, news: Apollonios follows Zeuxis as the new king's general. }
  - { date: 185 BC, power: Ptolemies, dies: Skopas, leader: Komanos, news: "Skopas has plotted once too often, and Komanos has his command." }
  - { date: 180 BC, power: Ptolemies, dies: Ptolemaios V, leader: Ptolemaios VI, news: "Ptolemaios V is poisoned by his generals, and Egypt has a child for king again." }
  - { date: 180 BC, power: Macedon, dies: Philippos V, leader: Perseus, news: "Philippos V dies, and Perseus inherits his grudges." }
  - { date: 180 BC, power: Rome, dies: Scipio, active: no, peace: [Macedon, Seleucids, Ptolemies], news: The legions go home. }
  - { date: 175 BC, power: Seleucids, dies: Seleukos IV, leader: Antiochos IV, news: "Seleukos IV is murdered, and his brother seizes the throne." }
  - { date: 175 BC, power: Seleucids, dies: Polyxenidas, leader: Lysias, news: Lysias rises high at the new Seleucid court. }
  - { date: 175 BC, power: Macedon, dies: Philokles, leader: Hippias, news: Perseus gives his friend Hippias an army. }
  - { date: 175 BC, power: Ptolemies, dies: Polykrates, leader: Eulaios, news: Eulaios the eunuch governs for the boy king. }
  - { date: 170 BC, power: Rome, dies: Flamininus, leader: Aemilius Paullus, active: yes, war: Macedon, news: Rome resolves to make an end of Macedon. }
  - { date: 167 BC, power: Maccabees, revolt: Ioudaia, leader: Judas Maccabaeus, news: The sons of Mattathias take to the hills. }
