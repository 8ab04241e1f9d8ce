missions:
  Help on the way:
    chance: 10
    when: { situation: "field, landing, crossing, relief, sally, revolt", odds: 51 to 199, help: ours }
    why: Help is hurrying from {help}, and {them mean} to win before it comes.
    groups:
      - { side: us, name: army in the field }
      - { side: us, name: help, picks: help, arrives: { turn: early, on: 4, edge: flank, along: 0 to 28 } }
    deploys first: us
    moves first: them
    endings:
      too late: { if: we break, result: them }
      in the nick of time: { if: they break, result: us }
    at nightfall:
      the armies join: { if: they lose more, result: us }
      the damage is done: { if: we lose more, result: them }
      both draw off: { result: draw }
    plans:
      us: { aim: hold, then: attack }
      them:
        aim: attack
        order: When the help comes, the nearest free units turn to meet it.
    weaker side: If the help is the enemy's, use every turn before it comes. If it is yours, refuse battle until then.
