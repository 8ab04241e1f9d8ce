# From Italy to Mesopotamia, about 220 BC, with the Places, seas and troops that the Hubris rules need.
# What "The Hubris Histories" give of Greece, the Aegean, Kypros and their troops is kept. All else is ours.
regions:
  Italia:
    { lat: 41.1, lon: 15.6, terrain: arable, tax: 18, supply: 3, reaches: [[39.2, 16.4]], straits: [Illyria], aliases: [Italy],
      places: { Roma: { lat: 41.9, lon: 12.5, stronghold: 2 }, Capua: { lat: 41.08, lon: 14.25, stronghold: 2 },
                Brundisium: { lat: 40.6, lon: 17.85, stronghold: 2, port: Ionion Pelagos } } }
  # Greece and the north
  Illyria:
    { lat: 41.7, lon: 19.9, terrain: hilly, tax: 2, supply: 2, borders: [Makedonia, Aitolia-Epeiros, Dardania],
      places: { Apollonia: { lat: 40.72, lon: 19.5, port: Ionion Pelagos }, Ardiaioi: { lat: 42.4, lon: 19.2, kind: tribe } } }
  Dardania:
    { lat: 42.5, lon: 22.2, terrain: forest, tax: 2, supply: 3, borders: [Makedonia, Thrake],
      places: { Dardanoi: { lat: 42.7, lon: 21.3, kind: tribe, stronghold: 1 }, Maidoi: { lat: 42.0, lon: 23.2, kind: tribe } } }
  Makedonia:
    { lat: 40.9, lon: 22.6, terrain: arable, tax: 6, supply: 2, borders: [Thessalia, Thrake, Aitolia-Epeiros], aliases: [Macedonia],
      places: { Pella: { lat: 40.76, lon: 22.3, stronghold: 2 }, Amphipolis: { lat: 40.85, lon: 23.85, stronghold: 1, port: Propontis },
                Herakleia: { lat: 41.0, lon: 21.3, stronghold: 1 } } }
  Thessalia:
    { lat: 39.5, lon: 22.2, terrain: arable, tax: 5, supply: 2, borders: [Aitolia-Epeiros, Boiotia-Euboia], aliases: [Thessaly],
      places: { Larisa: { lat: 39.7, lon: 22.3 }, Demetrias: { lat: 39.36, lon: 22.9, stronghold: 2, port: Aigaion Pelagos } } }
  Aitolia-Epeiros:
    { lat: 39.2, lon: 21.0, terrain: hilly, tax: 4, supply: 3, borders: [Boiotia-Euboia], straits: [Peloponnesos], aliases: [Aitolia, Epeiros],
      places: { Thermon: { lat: 38.56, lon: 21.67, kind: tribe, stronghold: 1 }, Ambrakia: { lat: 39.16, lon: 20.98, port: Ionion Pelagos },
                Molossoi: { lat: 39.9, lon: 20.6, kind: tribe } } }
  Boiotia-Euboia:
    { lat: 38.4, lon: 23.0, terrain: littoral, tax: 5, supply: 2, borders: [Peloponnesos], aliases: [Boiotia, Euboia],
      places: { Thebai: { lat: 38.35, lon: 23.1 }, Chalkis: { lat: 38.55, lon: 23.75, stronghold: 2, port: Aigaion Pelagos },
                Athenai: { lat: 37.98, lon: 23.75, stronghold: 1, port: Aigaion Pelagos } } }
  Peloponnesos:
    { lat: 37.6, lon: 22.3, terrain: arable, tax: 6, supply: 3, coasts: [Aigaion Pelagos, Ionion Pelagos], aliases: [Peloponnese],
      places: { Achaia: { lat: 38.1, lon: 22.1 }, Elis: { lat: 37.89, lon: 21.38 }, Megalopolis: { lat: 37.45, lon: 22.15 },
                Messene: { lat: 37.1, lon: 21.85, stronghold: 1 }, Sparte: { lat: 36.95, lon: 22.65, kind: tribe, stronghold: 1 } } }
  Thrake:
    { lat: 41.7, lon: 26.0, terrain: steppe, tax: 4, supply: 2, straits: [Mysia, Bithynia], aliases: [Thrace],
      places: { Lysimacheia: { lat: 40.62, lon: 26.85, stronghold: 1, port: Propontis }, Perinthos: { lat: 41.05, lon: 27.95, port: Propontis },
                Odrysai: { lat: 42.2, lon: 25.4, kind: tribe } } }
  # The islands
  Nesoi:
    { lat: 37.05, lon: 25.47, terrain: littoral, tax: 3, supply: 2, aliases: [Cyclades],
      places: { Kyklades: { lat: 37.07, lon: 25.5, port: Aigaion Pelagos } } }
  Krete:
    { lat: 35.25, lon: 24.9, terrain: hilly, tax: 3, supply: 2, coasts: [Aigaion Pelagos], aliases: [Crete],
      places: { Knossos: { lat: 35.28, lon: 25.3 }, Gortyn: { lat: 35.15, lon: 24.6, port: Libykon Pelagos } } }
  Kypros:
    { lat: 35.0, lon: 33.2, terrain: littoral, tax: 6, supply: 3, aliases: [Cyprus],
      places: { Paphos: { lat: 34.8, lon: 32.5, port: Pamphylion Pelagos }, Salamis: { lat: 35.18, lon: 33.85, port: Aigyption Pelagos } } }
  # Asia Minor
  Mysia:
    { lat: 39.7, lon: 27.6, terrain: littoral, tax: 5, supply: 2, coasts: [Aigaion Pelagos], borders: [Bithynia, Lydia, Phrygia],
      places: { Pergamon: { lat: 39.2, lon: 27.2, stronghold: 2 }, Abydos: { lat: 40.1, lon: 26.55, port: Propontis },
                Kyzikos: { lat: 40.25, lon: 27.95, port: Propontis } } }
  Bithynia:
    { lat: 40.7, lon: 31.0, terrain: forest, tax: 4, supply: 2, coasts: [Pontos Euxeinos], borders: [Phrygia, Galatia, Pontos],
      places: { Nikomedeia: { lat: 40.8, lon: 30.0, stronghold: 1, port: Propontis } } }
  Lydia:
    { lat: 38.4, lon: 28.1, terrain: arable, tax: 7, supply: 2, borders: [Phrygia, Karia], aliases: [Ionia],
      places: { Sardeis: { lat: 38.5, lon: 28.4, stronghold: 2 }, Ephesos: { lat: 37.97, lon: 27.4, stronghold: 1, port: Aigaion Pelagos },
                Thyateira: { lat: 38.92, lon: 27.85 } } }
  Karia:
    { lat: 37.2, lon: 28.4, terrain: littoral, tax: 5, supply: 2, borders: [Pamphylia, Phrygia], aliases: [Caria],
      places: { Miletos: { lat: 37.5, lon: 27.4, port: Aigaion Pelagos }, Stratonikeia: { lat: 37.3, lon: 28.3 },
                Rhodos: { lat: 36.25, lon: 28.0, stronghold: 2, port: Aigaion Pelagos } } }
  Pamphylia:
    { lat: 37.2, lon: 31.0, terrain: hilly, tax: 3, supply: 3, borders: [Phrygia, Kilikia],
      places: { Lykia: { lat: 36.45, lon: 29.6, port: Pamphylion Pelagos }, Pisidai: { lat: 37.4, lon: 31.2, kind: tribe, stronghold: 1 } } }
  Phrygia:
    { lat: 38.7, lon: 31.0, terrain: steppe, tax: 4, supply: 2, borders: [Galatia, Kappadokia, Kilikia],
      places: { Apameia: { lat: 38.1, lon: 30.2 }, Ikonion: { lat: 37.9, lon: 32.5 } } }
  Galatia:
    { lat: 39.7, lon: 33.3, terrain: steppe, tax: 2, supply: 3, borders: [Pontos, Kappadokia],
      places: { Tolistobogioi: { lat: 39.6, lon: 32.3, kind: tribe }, Trokmoi: { lat: 39.9, lon: 34.3, kind: tribe, stronghold: 1 } } }
  Pontos:
    { lat: 40.8, lon: 36.3, terrain: hilly, tax: 4, supply: 3, borders: [Kappadokia, Armenia], aliases: [Pontus],
      places: { Amaseia: { lat: 40.6, lon: 36.2, stronghold: 2 }, Sinope: { lat: 41.9, lon: 35.0, stronghold: 1, port: Pontos Euxeinos } } }
  Kappadokia:
    { lat: 38.6, lon: 36.0, terrain: steppe, tax: 3, supply: 3, borders: [Kilikia, Armenia, Seleukis], aliases: [Cappadocia],
      places: { Mazaka: { lat: 38.72, lon: 35.5, stronghold: 1 } } }
  Kilikia:
    { lat: 36.9, lon: 34.4, terrain: littoral, tax: 4, supply: 2, borders: [Seleukis], aliases: [Cilicia],
      places: { Tarsos: { lat: 36.95, lon: 34.9, port: Pamphylion Pelagos }, Olba: { lat: 36.6, lon: 33.6, stronghold: 1 } } }
  # The east
  Armenia:
    { lat: 39.2, lon: 41.3, terrain: hilly, tax: 3, supply: 3, borders: [Mesopotamia],
      places: { Arsamosata: { lat: 38.66, lon: 39.5 }, Armenioi: { lat: 39.5, lon: 43.0, kind: tribe, stronghold: 1 } } }
  Seleukis:
    { lat: 35.9, lon: 37.2, terrain: arable, tax: 8, supply: 2, borders: [Mesopotamia, Koile Syria], aliases: [Syria],
      places: { Antiocheia: { lat: 36.45, lon: 36.7, stronghold: 2 }, Beroia: { lat: 36.1, lon: 37.7, stronghold: 1 },
                Seleukeia Pieria: { lat: 36.0, lon: 36.05, stronghold: 2, port: Pamphylion Pelagos } } }
  Mesopotamia:
    { lat: 36.4, lon: 41.0, terrain: dry, tax: 5, supply: 2, borders: [Babylonia],
      places: { Edessa: { lat: 37.15, lon: 38.8 }, Nisibis: { lat: 37.0, lon: 41.3 } } }
  Babylonia:
    { lat: 33.2, lon: 44.2, terrain: arable, tax: 8, supply: 2,
      places: { Seleukeia on Tigris: { lat: 33.4, lon: 44.5, stronghold: 1 }, Babylon: { lat: 32.4, lon: 44.4 } } }
  # Egypt and its coasts
  Koile Syria:
    { lat: 33.7, lon: 36.2, terrain: littoral, tax: 6, supply: 2, borders: [Ioudaia], aliases: [Coele Syria, Phoinike],
      places: { Tyros: { lat: 33.27, lon: 35.25, stronghold: 1, port: Aigyption Pelagos }, Damaskos: { lat: 33.5, lon: 36.4 },
                Gerrha: { lat: 34.2, lon: 36.2 } } }
  Ioudaia:
    { lat: 31.7, lon: 35.2, terrain: dry, tax: 4, supply: 3, borders: [Aigyptos], aliases: [Judaea],
      places: { Gaza: { lat: 31.45, lon: 34.5, stronghold: 1, port: Aigyption Pelagos }, Hierosolyma: { lat: 31.9, lon: 35.3 } } }
  Aigyptos:
    { lat: 30.5, lon: 31.0, terrain: littoral, tax: 14, supply: 3, borders: [Thebais, Kyrenaike], aliases: [Egypt],
      places: { Alexandreia: { lat: 31.1, lon: 29.9, stronghold: 2, port: [Aigyption Pelagos, Libykon Pelagos] },
                Pelousion: { lat: 30.95, lon: 32.55, stronghold: 2, port: Aigyption Pelagos }, Memphis: { lat: 29.85, lon: 31.25, stronghold: 1 } } }
  Thebais:
    { lat: 27.9, lon: 30.9, terrain: dry, tax: 5, supply: 2, aliases: [Upper Egypt],
      places: { Lykopolis: { lat: 27.2, lon: 31.2, stronghold: 1 } } }
  Kyrenaike:
    { lat: 32.2, lon: 22.2, terrain: dry, tax: 3, supply: 3, reaches: [[31.4, 25.5]], aliases: [Cyrenaica],
      places: { Kyrene: { lat: 32.75, lon: 21.85, stronghold: 1, port: Libykon Pelagos } } }

seas:
  Ionion Pelagos:     { lat: 38.0, lon: 18.8, borders: [Aigaion Pelagos, Libykon Pelagos] }
  Aigaion Pelagos:    { lat: 36.1, lon: 25.2, borders: [Propontis, Pamphylion Pelagos, Libykon Pelagos] }
  Propontis:          { lat: 40.2, lon: 25.1, borders: [Pontos Euxeinos] }
  Pontos Euxeinos:    { lat: 42.8, lon: 32.0 }
  Pamphylion Pelagos: { lat: 35.6, lon: 30.6, borders: [Aigyption Pelagos] }
  Aigyption Pelagos:  { lat: 32.9, lon: 31.8, borders: [Libykon Pelagos] }
  Libykon Pelagos:    { lat: 34.0, lon: 22.0 }

wilds:
  - { name: Arabia, lat: 30.6, lon: 39.5 }
  - { name: Libya, lat: 29.3, lon: 24.0 }
  - { lat: 37.5, lon: 14.2 }
  - { lat: 33.4, lon: 39.6 }
  - { lat: 28.6, lon: 28.0 }
  - { lat: 29.3, lon: 33.9 }

counters:
  Macedonian Levy:            { service: colonists, troop: pikes, homes: Makedonia }
  Thessalian Horse:           { service: colonists, troop: cavalry, homes: Thessalia }
  Katoikoi Asia:              { service: colonists, troop: pikes, homes: Lydia }
  Katoikoi Seleukis:          { service: colonists, troop: pikes, homes: Seleukis }
  Katoikoi Lower Satrapies:   { service: colonists, troop: pikes, homes: Mesopotamia }
  Eastern Horse:              { service: colonists, troop: cavalry, homes: Babylonia }
  Syrian Garrisons:           { service: colonists, troop: auxilia, homes: Koile Syria }
  Klerouchoi:                 { service: colonists, troop: pikes, homes: Aigyptos }
  Machimoi:                   { service: colonists, troop: spears, homes: Thebais }

  Illyrians:       { service: ally, troop: auxilia, heartlands: Ardiaioi, limits: [Makedonia, Dardania, Aitolia-Epeiros, Thessalia] }
  Dardanians:      { service: ally, troop: warband, heartlands: Dardanoi, limits: [Makedonia, Illyria, Thrake] }
  Aitolian Levy:   { service: ally, troop: auxilia, heartlands: Thermon, limits: [Thessalia, Boiotia-Euboia, Peloponnesos, Makedonia] }
  Achaians:        { service: ally, troop: spears, heartlands: [Achaia, Megalopolis], limits: [Boiotia-Euboia, Aitolia-Epeiros, Thessalia] }
  Spartans:        { service: ally, troop: spears, heartlands: Sparte, limits: [Boiotia-Euboia, Krete] }
  Pergamenes:      { service: ally, troop: cavalry, heartlands: Pergamon, limits: [Lydia, Phrygia, Bithynia, Galatia, Thrake, Karia] }
  Bithynians:      { service: ally, troop: auxilia, heartlands: Nikomedeia, limits: [Mysia, Phrygia, Galatia, Pontos] }
  Pontic Horse:    { service: ally, troop: light-horse, heartlands: Amaseia, limits: [Galatia, Kappadokia, Bithynia, Armenia] }
  Kappadokians:    { service: ally, troop: cavalry, heartlands: Mazaka, limits: [Galatia, Phrygia, Kilikia, Pontos, Armenia] }
  Armenian Nobles: { service: ally, troop: knights, heartlands: Armenioi, limits: [Mesopotamia, Kappadokia, Pontos] }
  Judaeans:        { service: ally, troop: auxilia, heartlands: Hierosolyma, limits: [Koile Syria] }
  Rhodians:        { service: ally, troop: squadron, elite: yes, heartlands: Rhodos, limits: [Mysia, Kypros] }

  Aitolians: { service: mercenaries, troop: auxilia, hire: 2, homes: [Aitolia-Epeiros, Boiotia-Euboia] }
  Cretans:   { service: mercenaries, troop: bows, hire: 2, homes: [Krete, Peloponnesos, Aigyptos] }
  Thracians: { service: mercenaries, troop: auxilia, hire: 2, homes: [Thrake] }
  Galatians: { service: mercenaries, troop: warband, hire: 3, homes: [Galatia, Phrygia] }
  Karians:   { service: mercenaries, troop: spears, hire: 2, homes: [Karia, Pamphylia] }
  Arabs:     { service: mercenaries, troop: camelry, hire: 2, homes: [Ioudaia, Koile Syria] }
