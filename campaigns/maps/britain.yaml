# Britain in the early seventh century. The areas and their links are ours.
regions:
  Fortriu:     { lat: 57.5, lon: -4.0, terrain: hilly, reaches: [[58.2, -4.3]], borders: [Atholl] }
  Atholl:      { lat: 56.6, lon: -3.7, terrain: forest, borders: [Strathclyde, Bernicia] }
  Strathclyde: { lat: 55.5, lon: -4.3, terrain: hilly, borders: [Bernicia, Rheged] }
  Bernicia:    { lat: 55.4, lon: -2.1, terrain: littoral, borders: [Rheged, Deira] }
  Rheged:      { lat: 54.4, lon: -2.8, terrain: hilly, borders: [Deira, Tame Valley], sea: [Gwynedd] }
  Deira:       { lat: 54.0, lon: -1.0, terrain: arable, borders: [Tame Valley], straits: [Lindsey] }
  Lindsey:     { lat: 53.0, lon: -0.3, terrain: littoral, borders: [Tame Valley, Suffolk, Essex] }
  Tame Valley: { lat: 52.9, lon: -1.9, terrain: forest, borders: [Gwynedd, Hwicce] }
  Gwynedd:     { lat: 52.9, lon: -3.7, terrain: hilly, borders: [Dyfed] }
  Dyfed:       { lat: 51.9, lon: -4.0, terrain: hilly, borders: [Hwicce], sea: [Dumnonia] }
  Hwicce:      { lat: 52.0, lon: -2.1, terrain: arable, borders: [Gewisse, Somerset] }
  Suffolk:     { lat: 52.5, lon: 1.1, terrain: littoral, borders: [Essex] }
  Essex:       { lat: 51.9, lon: 0.0, terrain: forest, borders: [Gewisse], straits: [Kent] }
  Kent:        { lat: 51.2, lon: 0.8, terrain: arable, borders: [Sussex] }
  Sussex:      { lat: 51.0, lon: -0.4, terrain: forest, borders: [Gewisse] }
  Gewisse:     { lat: 51.4, lon: -1.3, terrain: arable, borders: [Somerset] }
  Somerset:    { lat: 51.0, lon: -2.6, terrain: arable, borders: [Dumnonia] }
  Dumnonia:    { lat: 50.6, lon: -4.2, terrain: hilly }

seas:
  North Sea: { lat: 55.6, lon: 1.2 }
  Irish Sea: { lat: 53.7, lon: -5.0 }
