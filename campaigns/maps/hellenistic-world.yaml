# From Carthage to Bactria, about 280 BC. The areas and their links are ours.
regions:
  # The west
  Cisalpine Gaul: { lat: 45.1, lon: 10.3, terrain: forest, borders: [Etruria, Illyria] }
  Etruria:        { lat: 43.2, lon: 11.6, terrain: arable, borders: [Latium] }
  Latium:         { lat: 41.9, lon: 12.9, terrain: arable, borders: [Samnium], sea: [Sardinia] }
  Samnium:        { lat: 41.3, lon: 14.7, terrain: hilly, borders: [Tarentum, Bruttium] }
  Tarentum:       { lat: 40.7, lon: 17.0, terrain: littoral, borders: [Bruttium], sea: [Epirus] }
  Bruttium:       { lat: 39.2, lon: 16.4, terrain: hilly, straits: [Syracuse] }
  Syracuse:       { lat: 37.4, lon: 14.8, terrain: littoral, borders: [Lilybaeum] }
  Lilybaeum:      { lat: 37.8, lon: 13.0, terrain: littoral, sea: [Africa] }
  Sardinia:       { lat: 40.1, lon: 9.0, terrain: hilly, sea: [Africa] }
  Africa:         { lat: 36.0, lon: 9.8, terrain: littoral, sea: [Cyrenaica] }
  # Greece and the north
  Illyria:     { lat: 43.2, lon: 18.0, terrain: hilly, reaches: [[45.0, 15.2], [41.6, 19.8]], borders: [Epirus, Dardania, Pannonia] }
  Pannonia:    { lat: 45.3, lon: 20.0, terrain: forest, borders: [Dardania, Moesia] }
  Dardania:    { lat: 42.7, lon: 22.0, terrain: hilly, borders: [Macedonia, Thrace, Moesia] }
  Moesia:      { lat: 44.0, lon: 26.6, terrain: steppe, borders: [Thrace, Scythia] }
  Scythia:     { lat: 47.0, lon: 32.0, terrain: steppe, reaches: [[45.3, 34.2]], sea: [Pontus] }
  Thrace:      { lat: 41.7, lon: 26.0, terrain: hilly, borders: [Macedonia], straits: [Mysia, Bithynia] }
  Macedonia:   { lat: 40.9, lon: 22.4, terrain: arable, borders: [Epirus, Thessaly] }
  Epirus:      { lat: 39.9, lon: 20.4, terrain: hilly, borders: [Thessaly, Aetolia] }
  Thessaly:    { lat: 39.5, lon: 22.3, terrain: arable, borders: [Aetolia, Attica] }
  Aetolia:     { lat: 38.7, lon: 21.6, terrain: hilly, borders: [Attica], straits: [Arcadia] }
  Attica:      { lat: 38.25, lon: 23.5, terrain: littoral, borders: [Arcadia], sea: [Naxos] }
  Arcadia:     { lat: 37.85, lon: 22.1, terrain: hilly, borders: [Laconia], aliases: [Peloponnese] }
  Laconia:     { lat: 37.0, lon: 22.5, terrain: arable }
  Naxos:       { lat: 37.05, lon: 25.47, terrain: littoral, sea: [Caria], aliases: [Cyclades] }
  # Asia Minor
  Mysia:      { lat: 39.7, lon: 27.4, terrain: littoral, borders: [Bithynia, Lydia, Phrygia] }
  Bithynia:   { lat: 40.7, lon: 30.9, terrain: hilly, borders: [Phrygia, Pontus] }
  Lydia:      { lat: 38.5, lon: 28.2, terrain: arable, borders: [Phrygia, Caria] }
  Caria:      { lat: 37.3, lon: 28.1, terrain: hilly, borders: [Lycia] }
  Lycia:      { lat: 36.9, lon: 30.1, terrain: hilly, borders: [Phrygia, Cilicia], sea: [Cyprus] }
  Phrygia:    { lat: 39.0, lon: 31.9, terrain: steppe, borders: [Pontus, Cappadocia, Cilicia] }
  Pontus:     { lat: 40.8, lon: 36.0, terrain: hilly, borders: [Cappadocia, Armenia] }
  Cappadocia: { lat: 38.8, lon: 36.0, terrain: steppe, borders: [Cilicia, Armenia, Syria] }
  Cilicia:    { lat: 37.0, lon: 34.3, terrain: littoral, borders: [Syria], sea: [Cyprus] }
  Armenia:    { lat: 39.6, lon: 42.5, terrain: hilly, borders: [Mesopotamia, Media] }
  # The east
  Syria:       { lat: 35.9, lon: 37.3, terrain: arable, borders: [Mesopotamia, Phoenicia] }
  Mesopotamia: { lat: 36.4, lon: 41.5, terrain: dry, borders: [Babylonia, Media] }
  Babylonia:   { lat: 32.6, lon: 44.8, terrain: arable, borders: [Susiana, Media] }
  Susiana:     { lat: 31.8, lon: 48.8, terrain: arable, borders: [Persis, Media] }
  Media:       { lat: 35.6, lon: 48.6, terrain: hilly, borders: [Parthia] }
  Persis:      { lat: 29.9, lon: 53.0, terrain: dry }
  Parthia:     { lat: 36.7, lon: 55.8, terrain: steppe, borders: [Aria, Dahae] }
  Dahae:       { lat: 39.9, lon: 57.0, terrain: steppe }
  Aria:        { lat: 35.2, lon: 61.6, terrain: dry, borders: [Bactria] }
  Bactria:     { lat: 36.9, lon: 66.8, terrain: steppe }
  # Egypt and its coasts
  Phoenicia:   { lat: 33.8, lon: 35.9, terrain: littoral, borders: [Judaea], sea: [Cyprus] }
  Judaea:      { lat: 31.6, lon: 35.0, terrain: dry, borders: [Lower Egypt] }
  Cyprus:      { lat: 35.0, lon: 33.2, terrain: littoral }
  Lower Egypt: { lat: 30.5, lon: 31.2, terrain: littoral, borders: [Thebaid, Marmarica] }
  Thebaid:     { lat: 26.6, lon: 31.8, terrain: dry }
  Marmarica:   { lat: 31.1, lon: 26.0, terrain: dry, borders: [Cyrenaica] }
  Cyrenaica:   { lat: 32.2, lon: 21.6, terrain: littoral }

seas:
  Mare Internum: { lat: 34.6, lon: 19.0 }
  Pontos Euxeinos: { lat: 43.2, lon: 34.0 }

wilds:
  - { name: Arabia, lat: 29.0, lon: 40.5 }
  - { name: Libya, lat: 28.0, lon: 22.0 }
  - { lat: 32.8, lon: 39.3 }
  - { lat: 28.0, lon: 27.0 }
  - { lat: 33.2, lon: 56.0 }
