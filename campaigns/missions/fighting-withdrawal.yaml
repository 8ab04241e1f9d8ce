missions:
  Fighting withdrawal:
    chance: 16
    when: { situation: field, we are: defender, odds: 20 to 60, losses count: yes, can retreat: yes }
    why: "{us are} too few to hold {region}, and must try to get the army away."
    groups:
      - { side: us, name: retreating army, zone: { across: 15 to 85, up: 35 to 55 } }
      - { side: them, name: pursuit, takes: 1/3, picks: fastest, zone: { across: 5 to 95, up: 72 to 90 } }
      - { side: them, name: main body, arrives: { turn: second, edge: theirs, along: 10 to 90 } }
    exit: { side: us, edge: ours, along: 35 to 65, opens: late }
    length: short
    deploys first: us
    moves first: them
    rules:
      - "{our} units may turn about for nothing, before or after they move."
    endings:
      got away: { if: we leave with 1/2, result: them, honours: us }
      overrun: { if: we lose 2/3, result: them }
      pursuit checked: { if: we destroy 2/3, result: draw, honours: us }
    at nightfall:
      scattered in the dark: { result: them }
    plans:
      us: { aim: leave }
      them: { aim: attack }
    weaker side: Fall back by halves, turn on any pursuers who get ahead of their friends, and be at the exit when it opens.
