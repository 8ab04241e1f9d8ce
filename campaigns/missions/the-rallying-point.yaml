missions:
  The rallying point:
    chance: 10
    when: { situation: field, odds: 45 to 150, help: ours }
    why: "{us have} two armies, which are to meet at a hill, but the one from {help} is late, and {them are} not."
    our ground: ridge
    groups:
      - { side: us, name: first to come, zone: { at: ridge } }
      - { side: us, name: help, picks: help, arrives: { turn: early, on: 3, edge: ours, along: 10 to 90 } }
    objectives:
      the hill: { at: ridge }
    deploys first: us
    moves first: them
    rules:
      - Troops on {ground} never have to pursue or follow up.
    endings:
      scattered: { if: we break, result: them }
      hill stormed: { if: they hold 1, result: them }
      beaten off: { if: they break, result: us }
    at nightfall:
      the armies join: { if: we hold 1, result: us }
      hill disputed: { result: draw }
    plans:
      us: { aim: hold }
      them: { aim: attack }
    weaker side: If the hill is the enemy's, you win the moment that it is cleared. If it is yours, keep one unit on it until help comes.
