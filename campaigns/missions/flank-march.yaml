missions:
  Flank march:
    chance: 10
    when: { situation: field, odds: 80 to 199, scouting: "better, level", we have: mounted }
    why: "{us have} a guide who knows a way round the enemy's flank, and troops quick enough to take it."
    groups:
      - { side: us, name: main body }
      - { side: us, name: flank march, takes: 1/4, picks: fastest, arrives: { turn: early, on: 4, edge: flank, along: 45 to 85 } }
    deploys first: us
    moves first: them
    rules:
      - Until the flank march arrives, no unit of {their} army may deploy or end a move within {move} of its stretch of edge.
    endings:
      beaten in detail: { if: we break, result: them }
      rolled up: { if: they break, result: us }
    at nightfall:
      the flank is turned: { if: they lose more, result: us }
      the march miscarries: { if: we lose more, result: them }
      both lines hold: { result: draw }
    plans:
      us: { aim: hold, then: attack }
      them:
        aim: attack
        keeps clear: yes
        order: Until the flank march comes, keep {move} clear of its stretch of edge.
    weaker side: For the first turns a quarter of one army is away. If it is yours, wait for it. If not, attack then, on the wing farthest from its return.
