# Europe from Marlborough to Napoleon. The areas and their links are ours.
# A great power's name is an alias of its heartland, so that the setup wizard seats it there.
regions:
  England:
    { lat: 52.3, lon: -1.3, terrain: arable, aliases: [Britain, Great Britain], borders: [Scotland], straits: [Flanders, Normandy], sea: [Portugal, Holland],
      sites: [Maidstone, Colchester, Salisbury] }
  Scotland:
    { lat: 56.5, lon: -4.0, terrain: hilly,
      sites: [Stirling, Perth] }
  Paris:
    { lat: 48.6, lon: 3.0, terrain: arable, aliases: [France], borders: [Normandy, Burgundy, Lorraine, Flanders, Aquitaine],
      sites: [Montmirail, Laon, Montereau, Craonne] }
  Normandy:
    { lat: 48.4, lon: -1.2, terrain: littoral, borders: [Aquitaine],
      sites: [Caen, Rennes, Quiberon] }
  Aquitaine:
    { lat: 44.6, lon: 0.4, terrain: arable, borders: [Burgundy, Provence, Aragon],
      sites: [Orthez, Toulouse, Bayonne] }
  Burgundy:
    { lat: 46.5, lon: 4.4, terrain: arable, borders: [Lorraine, Provence, Switzerland],
      sites: [Dijon, Macon, Lyon] }
  Provence:
    { lat: 44.0, lon: 5.2, terrain: littoral, borders: [Piedmont, Aragon],
      sites: [Toulon, Avignon, Grenoble] }
  Lorraine:
    { lat: 48.6, lon: 6.4, terrain: forest, borders: [Flanders, Rhineland, Switzerland],
      sites: [Valmy, Metz, Strasbourg] }
  Flanders:
    { lat: 50.7, lon: 4.0, terrain: arable, aliases: [Belgium], borders: [Holland, Rhineland],
      sites: [Fleurus, Jemappes, Ligny, Wavre] }
  Holland:
    { lat: 52.4, lon: 5.9, terrain: littoral, aliases: [Netherlands], borders: [Rhineland, Hanover],
      sites: [Bergen, Arnhem, Breda] }
  Castile:
    { lat: 40.9, lon: -4.4, terrain: dry, aliases: [Spain], borders: [Aragon, Andalusia, Portugal],
      sites: [Talavera, Salamanca, Burgos, Ocana] }
  Aragon:
    { lat: 41.3, lon: -0.2, terrain: hilly, borders: [Andalusia],
      sites: [Saragossa, Tudela, Sagunto] }
  Andalusia:
    { lat: 37.7, lon: -4.2, terrain: dry, borders: [Portugal],
      sites: [Bailen, Barrosa, Granada] }
  Portugal:
    { lat: 39.8, lon: -8.2, terrain: hilly,
      sites: [Vimeiro, Bussaco, Oporto] }
  Rhineland:
    { lat: 50.3, lon: 8.2, terrain: forest, borders: [Hanover, Saxony, Bavaria],
      sites: [Hanau, Mainz, Neuwied] }
  Hanover:
    { lat: 52.7, lon: 9.6, terrain: arable, borders: [Denmark, Brandenburg, Saxony],
      sites: [Minden, Hastenbeck, Luneburg] }
  Denmark:
    { lat: 55.8, lon: 9.3, terrain: littoral, straits: [Sweden],
      sites: [Sehested, Kolding] }
  Sweden:
    { lat: 58.2, lon: 14.4, terrain: forest, sea: [Brandenburg, Livonia],
      sites: [Helsingborg, Kalmar] }
  Brandenburg:
    { lat: 53.0, lon: 14.0, terrain: arable, aliases: [Prussia], borders: [Saxony, Silesia, East Prussia],
      sites: [Grossbeeren, Dennewitz, Prenzlau] }
  Saxony:
    { lat: 51.2, lon: 12.6, terrain: arable, borders: [Bavaria, Bohemia, Silesia],
      sites: [Jena, Leipzig, Dresden, Bautzen] }
  Bavaria:
    { lat: 48.6, lon: 11.0, terrain: arable, borders: [Bohemia, Austria, Switzerland, Venetia],
      sites: [Ulm, Eckmuhl, Hohenlinden] }
  Switzerland:
    { lat: 46.8, lon: 8.1, terrain: hilly, borders: [Piedmont, Venetia],
      sites: [Zurich, Schwyz] }
  Piedmont:
    { lat: 45.0, lon: 8.6, terrain: arable, aliases: [Sardinia], borders: [Venetia, Rome],
      sites: [Marengo, Novi, Lodi] }
  Venetia:
    { lat: 45.9, lon: 11.9, terrain: littoral, aliases: [Venice], borders: [Austria, Illyria, Rome],
      sites: [Rivoli, Arcole, Caldiero] }
  Rome:
    { lat: 43.0, lon: 12.2, terrain: hilly, borders: [Naples],
      sites: [Tolentino, Ancona] }
  Naples:
    { lat: 40.9, lon: 15.6, terrain: hilly, sea: [Illyria],
      sites: [Maida, Gaeta, Capua] }
  Austria:
    { lat: 47.8, lon: 15.1, terrain: arable, borders: [Bohemia, Hungary, Illyria],
      sites: [Wagram, Aspern, Ebelsberg] }
  Bohemia:
    { lat: 49.7, lon: 15.3, terrain: forest, borders: [Silesia, Hungary],
      sites: [Austerlitz, Kulm, Znaim, Kolin] }
  Silesia:
    { lat: 51.0, lon: 17.2, terrain: arable, borders: [Poland, Galicia, East Prussia],
      sites: [Leuthen, Liegnitz, Glatz] }
  Hungary:
    { lat: 47.1, lon: 20.0, terrain: steppe, borders: [Galicia, Illyria, Wallachia],
      sites: [Raab, Komorn, Temesvar] }
  Illyria:
    { lat: 44.7, lon: 17.2, terrain: hilly, borders: [Rumelia],
      sites: [Zara, Gospic] }
  Galicia:
    { lat: 49.7, lon: 23.0, terrain: arable, borders: [Poland, Lithuania, Ukraine, Wallachia],
      sites: [Lemberg, Sandomierz] }
  Poland:
    { lat: 52.2, lon: 20.6, terrain: arable, borders: [East Prussia, Lithuania],
      sites: [Pultusk, Raszyn, Golymin] }
  East Prussia:
    { lat: 54.1, lon: 20.6, terrain: littoral, borders: [Lithuania],
      sites: [Eylau, Friedland, Heilsberg] }
  Lithuania:
    { lat: 54.0, lon: 26.0, terrain: forest, borders: [Livonia, Smolensk, Ukraine],
      sites: [Vilna, Mir, Borisov] }
  Livonia:
    { lat: 57.3, lon: 26.5, terrain: forest, borders: [Smolensk],
      sites: [Riga, Dorpat] }
  Smolensk:
    { lat: 55.0, lon: 31.8, terrain: forest, borders: [Muscovy, Ukraine],
      sites: [Krasnoi, Vyazma, Polotsk] }
  Muscovy:
    { lat: 55.3, lon: 37.2, terrain: arable, aliases: [Russia], borders: [Ukraine],
      sites: [Borodino, Tarutino, Maloyaroslavets] }
  Ukraine:
    { lat: 50.0, lon: 31.0, terrain: steppe, borders: [Wallachia],
      sites: [Kiev, Poltava] }
  Wallachia:
    { lat: 45.4, lon: 26.2, terrain: arable, borders: [Rumelia],
      sites: [Slobozia, Jassy] }
  Rumelia:
    { lat: 42.3, lon: 24.2, terrain: hilly, aliases: [Turkey, Ottomans],
      sites: [Shumla, Adrianople, Rustchuk] }
