# After the campaign in The Herald 24, whose map, ratings and special rules were not printed.
# Those below are ours, made from history, and so are the army lists. The events are secret until they happen.
title: The Successors
rules: aggression
about: >
  280 BC. The last of Alexander's marshals are dead, Pyrrhus has landed in Italy and the Celts are on the Danube.
  Twenty-two powers and about seven battles a turn.
start: 280 BC
tabletop: dba

house_rules:
  turns: 12

map: hellenistic-world

# The characters are real. Their traits are our reading of them, and where a year of birth is not known it is our guess.
powers:
  Seleucia:
    holds: [Syria, Mesopotamia, Babylonia, Susiana, Media, Persis, Parthia, Aria, Cilicia, Phrygia, Lydia, Mysia]
    tributaries: { Bactria: Bactrians }
    aliases: [Seleucids]
    leader: Antiochus I
    aggression: 2
    army: 1 x Companions (Kn) (Gen), 1 x Median horse (Cv), 1xEl, 1xSCh, 5 x phalanx (Pk), 1xAx, 2xPs
    characters:
      Antiochus I: { born: 324 BC, traits: resourceful, heir: Antiochus II }
      Antiochus II: { born: 286 BC, traits: careless, heir: Seleucus II }
      Seleucus II: { born: 265 BC, traits: lucky }
      Patrocles: { born: 335 BC, traits: watchful }
      Achaeus: { born: 318 BC }
  Egypt:
    holds: [Lower Egypt, Thebaid, Marmarica, Cyrenaica, Judaea, Phoenicia, Cyprus, Lycia, Caria, Naxos]
    aliases: [Ptolemies]
    leader: Ptolemy II
    aggression: 1
    army: 1 x household horse (Kn) (Gen), 1xLH, 1xEl, 6 x phalanx (Pk), 2 x mercenaries (Ax), 1xPs
    characters:
      Ptolemy II: { born: 309 BC, traits: [sickly, cunning], heir: Ptolemy III }
      Ptolemy III: { born: 282 BC, traits: bold }
      Patroclus: { born: 318 BC, traits: cautious }
      Callicrates: { born: 315 BC, traits: methodical }
      Magas: { born: 317 BC, traits: proud, loyalty: 1 }
  Macedon:
    holds: [Macedonia]
    leader: Ptolemy Keraunos
    aggression: 1
    army: 1 x Companions (Kn) (Gen), 1xCv, 1xLH, 6 x phalanx (Pk), 1xAx, 2xPs
    characters:
      Ptolemy Keraunos: { born: 319 BC, traits: [rash, harsh] }
      Sosthenes: { born: 325 BC, traits: stubborn }
      Meleager: { born: 316 BC, traits: careless }
  Antigonus:
    holds: [Thessaly]
    tributaries: { Attica: Athens }
    leader: Antigonus Gonatas
    aggression: 3
    army: 1 x Companions (Kn) (Gen), 1 x Thessalians (Cv), 4 x phalanx (Pk), 3 x mercenaries (Ax), 1 x pirates (Wb), 2xPs
    characters:
      Antigonus Gonatas: { born: 319 BC, traits: [cunning, stubborn], heir: Demetrius II }
      Demetrius II: { born: 275 BC, traits: bold, heir: Craterus }
      Craterus: { born: 321 BC, traits: methodical, loyalty: 6 }
      Halcyoneus: { born: 296 BC, traits: rash }
      Ameinias: { born: 320 BC, traits: grasping }
  Pyrrhus:
    holds: [Epirus, Tarentum, Bruttium, Samnium]
    leader: King Pyrrhus
    aggression: 3
    active: no
    army: 1 x agema (Kn) (Gen), 1 x Thessalians (Cv), 1xEl, 5 x phalanx (Pk), 2 x Italiotes (Sp), 1 x Samnites (Ax), 1xPs
    characters:
      King Pyrrhus: { born: 319 BC, traits: [bold, fierce] }
      Alexander II: { born: 294 BC, traits: proud, heir: Helenus }
      Helenus: { born: 292 BC }
      Milo: { born: 322 BC, traits: stubborn, loyalty: 3 }
      Megacles: { born: 315 BC, traits: dashing }
  Rome:
    holds: [Latium, Etruria]
    aggression: 2
    active: no
    army: 2 x equites (Cv), 3 x hastati (Bd), 5 x triarii (Sp), 2 x leves (Ps)
    title: first man
    ruler: Valerius Laevinus
    characters:
      Valerius Laevinus: { born: 322 BC, traits: proud }
      Fabricius: { born: 325 BC, traits: exacting, loyalty: 6 }
      Curius Dentatus: { born: 326 BC, traits: stubborn, loyalty: 6 }
      Papirius Cursor: { born: 330 BC, traits: harsh }
      Duilius: { born: 302 BC, traits: resourceful }
      Regulus: { born: 299 BC, traits: rash, loyalty: 6 }
      Lutatius Catulus: { born: 291 BC, traits: methodical }
  Carthage:
    holds: [Africa, Lilybaeum, Sardinia]
    aggression: 1
    army: 1 x nobles (Cv) (Gen), 1 x Numidians (LH), 1xEl, 4 x Libyans (Sp), 2 x Iberians (Ax), 1 x Celts (Wb), 2xPs
    ruler: Mago
    characters:
      Mago: { born: 325 BC, traits: cautious }
      Hanno: { born: 310 BC, traits: hesitant }
      Hannibal Gisco: { born: 300 BC, traits: careless }
      Adherbal: { born: 292 BC, traits: swift }
      Hamilcar Barca: { born: 275 BC, traits: [cunning, bold] }
  Syracuse:
    holds: [Syracuse]
    aggression: 0
    army: 1xCv (Gen), 1xLH, 6 x hoplites (Sp), 1 x Campanians (Ax), 1xArt, 2xPs
    title: tyrant
    ruler: Thoenon
    characters:
      Thoenon: { born: 325 BC, heir: Hiero }
      Hiero: { born: 308 BC, traits: [cautious, beloved], heir: Gelon }
      Gelon: { born: 268 BC }
      Sosistratus: { born: 322 BC, traits: grasping, loyalty: 2 }
  Boii:
    holds: [Cisalpine Gaul]
    plural: yes
    aggression: 0
    army: 2 x nobles (Cv), 1xLCh, 8 x warriors (Wb), 1xPs
  Galatians:
    holds: [Pannonia, Dardania]
    leader: Brennus
    aggression: 3
    army: 2 x nobles (Cv), 1xLCh, 8 x warriors (Wb), 1xPs
    characters:
      Brennus: { born: 320 BC, traits: [fierce, grasping], heir: Acichorius }
      Acichorius: { born: 318 BC, traits: cautious }
      Bolgios: { born: 317 BC, traits: harsh }
      Leonnorius: { born: 310 BC, traits: bold }
      Lutarius: { born: 308 BC, traits: swift }
  Illyrians:
    holds: [Illyria]
    aggression: 1
    army: 1xCv (Gen), 9 x hillmen (Ax), 2xPs
    ruler: Monunius
    characters:
      Monunius: { born: 325 BC, heir: Mytilus }
      Mytilus: { born: 302 BC, heir: Agron }
      Agron: { born: 275 BC, traits: bold }
  Thracians:
    holds: [Thrace, Moesia]
    aggression: 1
    army: 1 x nobles (Cv) (Gen), 3xLH, 6 x peltasts (Ax), 2xPs
    ruler: Cotys
    characters:
      Cotys: { born: 322 BC, heir: Raizdos }
      Raizdos: { born: 300 BC }
  Scythians:
    holds: [Scythia]
    aggression: 0
    army: 2 x nobles (Cv), 8 x horse archers (LH), 2xPs
  Aetolians:
    holds: [Aetolia]
    aggression: 1
    army: 1xCv (Gen), 1xLH, 2 x hoplites (Sp), 4 x peltasts (Ax), 4 x javelinmen (Ps)
    ruler: Polyarchus
    characters:
      Polyarchus: { born: 322 BC, traits: watchful }
      Eurydamus: { born: 318 BC, traits: swift }
  Achaeans:
    holds: [Arcadia]
    aggression: 0
    army: 1xCv (Gen), 1xLH, 3 x hoplites (Sp), 5 x thureophoroi (Ax), 2xPs
    ruler: Aratus
    characters:
      Aratus: { born: 271 BC, traits: [cunning, hesitant] }
      Margos: { born: 305 BC, traits: stubborn }
  Sparta:
    holds: [Laconia]
    leader: Areus
    aggression: 1
    army: 8 x hoplites (Sp), 1xCv, 1 x mercenaries (Ax), 2xPs
    title: king
    characters:
      Areus: { born: 320 BC, traits: proud, heir: Acrotatus }
      Acrotatus: { born: 298 BC, traits: dashing, heir: Leonidas II }
      Leonidas II: { born: 315 BC, traits: grasping }
      Cleonymus: { born: 340 BC, traits: harsh, loyalty: 1 }
  Athens:
    aggression: 1
    army: 1xCv (Gen), 1xLH, 6 x hoplites (Sp), 2 x peltasts (Ax), 2xPs
    ruler: Olympiodorus
    characters:
      Olympiodorus: { born: 335 BC, traits: bold }
      Callippus: { born: 320 BC, traits: stubborn }
      Chremonides: { born: 302 BC, traits: proud }
  Bithynia:
    holds: [Bithynia]
    leader: Nicomedes
    aggression: 1
    army: 1xCv (Gen), 2xLH, 7 x hillmen (Ax), 2xPs
    characters:
      Nicomedes: { born: 315 BC, traits: cunning, heir: Ziaelas }
      Ziaelas: { born: 285 BC, traits: bold }
  Pontus:
    holds: [Pontus]
    leader: Mithridates I
    aggression: 2
    army: 2 x nobles (Cv), 2xLH, 2 x mercenaries (Sp), 4 x hillmen (Ax), 2xPs
    characters:
      Mithridates I: { born: 338 BC, traits: stubborn, heir: Ariobarzanes }
      Ariobarzanes: { born: 305 BC, heir: Mithridates II }
      Mithridates II: { born: 265 BC }
  Armenia:
    holds: [Armenia, Cappadocia]
    aggression: 0
    army: 2 x nobles (Kn), 4 x horse archers (LH), 4 x hillmen (Ax), 2xPs
    ruler: Orontes
    characters:
      Orontes: { born: 335 BC, heir: Sames }
      Sames: { born: 305 BC, heir: Arsames }
      Arsames: { born: 280 BC }
  Parni:
    holds: [Dahae]
    plural: yes
    aggression: 0
    active: no
    army: 2 x nobles (Kn), 9 x horse archers (LH), 1xPs
    ruler: Arsaces
    characters:
      Arsaces: { born: 280 BC, traits: [swift, bold] }
  Bactrians:
    aggression: 1
    active: no
    army: 2 x lancers (Kn), 3 x horse archers (LH), 1xEl, 4 x settlers (Pk), 2xPs
    ruler: Diodotus
    characters:
      Diodotus: { born: 295 BC, traits: cautious, heir: Diodotus II }
      Diodotus II: { born: 270 BC }

events:
  # Pyrrhus in the west
  - { date: 280 BC, power: Pyrrhus, attacks: Latium, news: "Pyrrhus answers Tarentum's call and marches on Rome, elephants and all." }
  - { date: 279 BC, power: Pyrrhus, attacks: [Latium, Etruria, Samnium], news: The Senate will not treat while Pyrrhus stays in Italy. He tries again. }
  - { date: 278 BC, power: Pyrrhus, attacks: [Syracuse, Bruttium], news: The Greeks of Sicily offer Pyrrhus a crown. Not all of them mean it. }
  - { date: 277 BC, power: Pyrrhus, attacks: [Lilybaeum, Syracuse], news: Pyrrhus vows to drive every rival out of Sicily. }
  - { date: 276 BC, power: Pyrrhus, attacks: [Samnium, Latium, Tarentum], news: Pyrrhus turns back to Italy for one more throw against Rome. }
  - { date: 274 BC, power: Pyrrhus, attacks: [Macedonia, Thessaly], news: "Short of pay for his men, Pyrrhus looks east." }
  - { date: 270 BC, power: Pyrrhus, dies: King Pyrrhus, leader: Alexander II, aggression: 1, active: yes,
      news: "Pyrrhus is dead, felled by a roof tile in a street fight. His son Alexander takes what is left." }
  # Rome
  - { date: 278 BC, power: Rome, attacks: [Samnium, Latium], news: "With the king's back turned, Rome falls on his allies." }
  - { date: 277 BC, power: Rome, attacks: [Bruttium, Samnium, Tarentum], news: The consuls carry the war south. }
  - { date: 272 BC, power: Rome, attacks: [Tarentum, Samnium], news: Rome resolves to be mistress of all Italy. }
  - { date: 270 BC, power: Rome, active: yes, aggression: 3,
      army: "2 x equites (Cv), 6 x hastati and principes (Bd), 2 x triarii (Sp), 2 x velites (Ps)",
      news: "Rome reforms her legions on the pattern that Polybius will describe, with more swords and fewer spears." }
  - { date: 264 BC, power: Rome, attacks: [Syracuse, Lilybaeum, Sardinia], news: Rome looks across the water for the first time. }
  - { date: 264 BC, power: Carthage, aggression: 2 }
  - { date: 256 BC, power: Rome, attacks: [Africa, Lilybaeum, Sardinia], news: Rome builds a fleet and carries the war to Carthage. }
  # The Galatians
  - { date: 280 BC, power: Galatians, attacks: [Thrace, Moesia], news: "The Celts come down from the Danube, with their families and their wagons." }
  - { date: 279 BC, power: Galatians, attacks: [Macedonia, Moesia, Thrace], news: A second Celtic host breaks over the mountains. }
  - { date: 278 BC, power: Galatians, attacks: [Mysia, Bithynia, Thrace], news: The Galatians have heard of the riches of Asia. }
  - { date: 277 BC, power: Galatians, attacks: [Phrygia, Mysia, Thrace, Thessaly], news: The Galatians want a land to settle in. }
  - { date: 276 BC, power: Galatians, attacks: [Phrygia, Lydia, Mysia, Moesia, Thrace], news: Galatian raiders are abroad again. }
  - { date: 270 BC, power: Galatians, aggression: 1, dies: Brennus, news: "The Galatians settle down, and hire out their swords instead." }
  # Greece
  - { date: 280 BC, power: Antigonus, attacks: [Arcadia], news: Antigonus means to have back his father's cities. }
  - { date: 279 BC, revolt: Attica, news: Athens remembers that she was once free. }
  - { date: 278 BC, dies: Ptolemy Keraunos, power: Macedon, leader: Sosthenes, news: "Ptolemy Keraunos is killed, and Macedon has no king." }
  - { date: 277 BC, power: Antigonus, attacks: [Macedonia], news: Antigonus claims the empty throne of Macedon. }
  - { date: 276 BC, power: Sparta, attacks: [Arcadia, Aetolia], news: Areus dreams of a new Spartan league. }
  - { date: 267 BC, revolt: Attica, news: "Chremonides calls Athens to arms, with Egyptian gold behind him." }
  - { date: 251 BC, power: Achaeans, leader: Aratus, aggression: 2, news: Young Aratus gives the Achaeans a purpose. }
  # The east
  - { date: 280 BC, power: Egypt, attacks: [Lydia, Syria], news: Ptolemy tests the new Seleucid king. }
  - { date: 279 BC, power: Seleucia, attacks: [Bithynia, Cappadocia], news: Antiochus sets out to bring the north of Asia to heel. }
  - { date: 278 BC, power: Pontus, attacks: [Cappadocia, Phrygia], news: Mithridates enlarges his new kingdom while the great powers are busy. }
  - { date: 276 BC, power: Seleucia, attacks: [Phoenicia, Judaea], news: The first of the Syrian Wars begins. }
  - { date: 261 BC, dies: Antiochus I, power: Seleucia, leader: Antiochus II, news: "Antiochus I dies, and his son takes the diadem." }
  - { date: 260 BC, power: Seleucia, attacks: [Caria, Phoenicia, Lycia], news: The second Syrian War begins. }
  - { date: 250 BC, power: Bactrians, revolt: Bactria, active: yes, leader: Diodotus, news: The satrap Diodotus strikes coins with his own head on them. }
  - { date: 247 BC, power: Parni, active: yes, aggression: 3, leader: Arsaces, attacks: Parthia, news: Arsaces leads the Parni in from the steppe. }
  - { date: 245 BC, dies: Ptolemy II, power: Egypt, leader: Ptolemy III, aggression: 3, news: "A new Ptolemy is crowned, with a sister to avenge." }
