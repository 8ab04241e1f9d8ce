missions:
  Breakout:
    chance: 14
    when: { situation: field, we are: defender, odds: 20 to 55, losses count: yes, can retreat: yes, scouting: "worse, level" }
    why: "{us are} outnumbered and all but surrounded, and the ring is thinnest towards home."
    our ground: open
    groups:
      - { side: us, name: trapped army, zone: { across: 25 to 75, up: 45 to 65 } }
      - { side: them, name: cordon, takes: 1/4, picks: lightest, zone: { across: 10 to 90, up: 8 to 24 } }
      - { side: them, name: flank guard, takes: 1/4, picks: fastest, arrives: { turn: early, on: 4, edge: flank, along: 20 to 70 } }
      - { side: them, name: main body, arrives: { turn: second, edge: theirs, along: 10 to 90 } }
    exit: { side: us, edge: ours, along: 10 to 90 }
    deploys first: them
    moves first: us
    rules:
      - "Desperation: {our} units fight as if uphill in any turn in which they charge the cordon."
      - The cordon is always in command.
    endings:
      cut their way out: { if: we leave with 1/2, result: them, honours: us }
      the ring closes: { if: we lose 2/3, result: them }
      the ring is shattered: { if: they break, result: us }
    at nightfall:
      still trapped: { result: them }
    plans:
      us: { aim: leave }
      them:
        aim: attack
        goal: the trapped army
        duties:
          cordon: Stay between the enemy and his exit, and attack only what tries to pass.
    weaker side: The cordon is thinner than your army. Hit one end of it on the first turn, and do not stop.
