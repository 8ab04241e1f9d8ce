missions:
  Dawn attack:
    chance: 10
    when: { situation: field, odds: 51 to 125, scouting: better, weather: Fair }
    why: "{scouting}, and {us march} by night to reach the enemy's camp at first light."
    their ground: camp
    groups:
      - { side: them, name: pickets, takes: 1/4, picks: lightest, zone: { across: 15 to 85, up: 62 to 74 } }
      - { side: them, name: sleepers, zone: { at: camp, up: 80 to 100 } }
      - { side: us, name: storming party, zone: { across: 5 to 95, up: 20 to 48 } }
    objectives:
      the camp: { at: camp }
    deploys first: them
    moves first: us
    rules:
      - A sleeper cannot move or shoot. At the start of each of its side's moves it wakes on a roll of 5 or more. It wakes at once if attacked, and all wake on turn {midway}.
      - "Half light: in turns 1 to {early}, nothing can be shot at from more than {move} away."
    endings:
      driven off: { if: we break, result: them }
      routed from their beds: { if: they break, result: us }
      camp stormed: { if: we hold 1, result: us }
    at nightfall:
      camp held: { result: them }
    plans:
      us: { aim: attack }
      them:
        aim: hold
        order: Roll to wake each sleeper, as the sheet says. Only those who are awake obey orders.
        duties:
          pickets: Fall back slowly on the camp, staying between it and the enemy.
    weaker side: The storming party need not beat the army, only clear the camp before it wakes. A weaker army in camp spends its pickets to gain two turns.
