missions:
  Race for the bridge:
    chance: 8
    when: { situation: field, we are: attacker, odds: 80 to 199, invasion: yes }
    why: "{our} vanguard finds a bridge still standing, and the enemy is hurrying up to hold it."
    their ground: bridge
    groups:
      - { side: us, name: vanguard, takes: 1/3, picks: fastest }
      - { side: us, name: main body, arrives: { turn: second, edge: ours, along: 20 to 80 } }
      - { side: them, name: bridge guard, takes: 1/4, picks: lightest }
      - { side: them, name: main body, arrives: { turn: early, on: 3, edge: theirs, along: 20 to 80 } }
    objectives:
      the bridge: { at: bridge }
    deploys first: them
    moves first: us
    rules:
      - The bridge is one unit wide. Elsewhere a unit must stop at the bank, and crosses in a later turn on a roll of 4 or more.
    endings:
      thrown into the river: { if: we break, result: them }
      across in force: { if: they break, result: us }
    at nightfall:
      bridgehead won: { if: we hold 1, result: us }
      bridge saved: { if: they hold 1, result: them }
      a bank each: { result: draw }
    plans:
      us:
        aim: attack
        order: Units that find no room on the bridge line the bank, and try to cross each turn.
      them:
        aim: hold
        order: Stay on this bank. Whatever has crossed is the first target.
    weaker side: The river lets only a few across at a time. Block the bridge, and attack the bridgehead while it is small.
