missions:
  Forced crossing:
    chance: 40
    when: { situation: crossing, we are: attacker, odds: 51 to 199 }
    why: "{them hold} the far bank, so {us send} a party to cross out of sight."
    groups:
      - { side: us, name: main body, zone: { across: 5 to 95, up: 20 to 45 } }
      - { side: us, name: turning party, takes: 1/4, picks: fastest, arrives: { turn: early, on: 5, edge: flank, along: 78 to 100 } }
    objectives:
      the bridgehead: { across: 50, up: 86 }
    deploys first: them
    moves first: them
    endings:
      thrown back: { if: we break, result: them }
      the bank is cleared: { if: they break, result: us }
    at nightfall:
      across: { if: we hold 1, result: us }
      the bank is held: { if: they hold 1, result: them }
      a foothold: { result: draw }
    plans:
      us: { aim: attack }
      them: { aim: hold }
    weaker side: A weaker defender fights on the bank and keeps a reserve. A weaker attacker crosses only where the turning party has drawn the enemy off.
