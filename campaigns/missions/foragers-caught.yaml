missions:
  Foragers caught:
    chance: 10
    when: { situation: field, odds: 60 to 130, away from home: yes, scouting: "worse, level", season: "summer, autumn" }
    why: "{our} men are scattered over {region} in search of food when {them appear}."
    our ground: open
    groups:
      - { side: us, name: foragers, takes: 1/3, picks: lightest, zone: { across: 15 to 85, up: 42 to 58 } }
      - { side: us, name: main body, arrives: { turn: second, on: 3, edge: ours, along: 52 to 100 } }
      - { side: them, name: advance guard, takes: 1/2, picks: fastest, general: yes }
      - { side: them, name: main body, arrives: { turn: early, edge: theirs, along: 15 to 85 } }
    exit: { side: us, edge: ours, along: 10 to 48, opens: midway }
    loads: { name: herd, count: 3 }
    deploys first: us
    moves first: them
    rules:
      - No forager may deploy touching another. Share three herds among them, as evenly as you can. A herd moves with its unit, at most {half move} each turn, or {move} once the main body has come.
      - A herd may be handed to a friend that touches it. It is lost if its unit is lost, or flees.
    endings:
      left to starve: { if: we lose 2 loads, result: them }
      army broken: { if: we break, result: them }
      the tables are turned: { if: they break, result: us }
      herds brought in: { if: we deliver 2, result: us }
    at nightfall:
      short rations: { result: draw }
    plans:
      us:
        aim: hold
        goal: the ground between the enemy and the herds
        scattered: foragers
        duties:
          foragers: Drive the herds to the exit, and leave when it opens. Units with no herd keep between them and the enemy.
      them:
        aim: attack
        goal: the nearest unit that has a herd
    weaker side: The units with the herds decide the day. Catch them in the first turns, or get them behind a line.
