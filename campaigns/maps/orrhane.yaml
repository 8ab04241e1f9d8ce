# Orrhane, an imaginary continent of our own. It has no coordinates, so its coasts are invented from its links.
regions:
  Skarn:     { terrain: hilly, borders: [Hrimwald, Ferrow, Dunmarch] }
  Hrimwald:  { terrain: forest, borders: [Ulvmark, Dunmarch, Aldermere] }
  Ulvmark:   { terrain: forest, borders: [Tarkhai, Aldermere, Kharad] }
  Tarkhai:   { terrain: steppe, borders: [Oshkul, Kharad, Sarkand] }
  Oshkul:    { terrain: steppe, borders: [Sarkand] }
  Innis:     { terrain: littoral, straits: [Skarn, Ferrow] }
  Ferrow:    { terrain: littoral, borders: [Dunmarch, Lyrren, Velm] }
  Dunmarch:  { terrain: arable, borders: [Aldermere, Velm, Corvane] }
  Aldermere: { terrain: arable, borders: [Kharad, Corvane, Ostrel] }
  Kharad:    { terrain: hilly, borders: [Sarkand, Ostrel, Ashkar] }
  Sarkand:   { terrain: steppe, borders: [Ashkar, Zuhal] }
  Lyrren:    { terrain: littoral, borders: [Velm, Pelagon] }
  Velm:      { terrain: arable, borders: [Corvane, Pelagon, Tessarin] }
  Corvane:   { terrain: arable, borders: [Ostrel, Tessarin, Iskar] }
  Ostrel:    { terrain: arable, borders: [Ashkar, Iskar, Nemet] }
  Ashkar:    { terrain: dry, borders: [Zuhal, Nemet, Qadim] }
  Zuhal:     { terrain: dry, borders: [Qadim] }
  Calyx:     { terrain: littoral, sea: [Lyrren, Pelagon] }
  Pelagon:   { terrain: littoral, borders: [Tessarin, Ombara] }
  Tessarin:  { terrain: arable, borders: [Iskar, Ombara, Kiswe] }
  Iskar:     { terrain: hilly, borders: [Nemet, Kiswe, Mahrun] }
  Nemet:     { terrain: arable, borders: [Qadim, Mahrun, Sefra] }
  Qadim:     { terrain: dry, borders: [Sefra] }
  Ombara:    { terrain: tropical, borders: [Kiswe] }
  Kiswe:     { terrain: tropical, borders: [Mahrun] }
  Mahrun:    { terrain: littoral, borders: [Sefra] }
  Sefra:     { terrain: dry }
