missions:
  Cut off the tail:
    chance: 12
    when: { situation: field, odds: 20 to 55, scouting: "better, level" }
    why: "{our} army is too small for a battle, but {their} baggage and rearguard have fallen a long way behind."
    groups:
      - { side: them, name: rearguard, takes: 1/3, picks: worst, zone: { across: 5 to 50, up: 52 to 72 } }
      - { side: them, name: main body, arrives: { turn: midway, on: 4, edge: flank, along: 50 to 100 } }
      - { side: us, name: raiders, zone: { across: 5 to 75, up: 12 to 36 } }
    exit: { side: them, edge: flank, along: 50 to 90, opens: late }
    loads: { name: wagon, count: 3 }
    length: short
    deploys first: them
    moves first: us
    rules:
      - Share three wagons evenly among the rearguard's units. Each moves with its unit, at most {move} each turn, and is lost if that unit is lost or flees.
    endings:
      the baggage is taken: { if: they lose 2 loads, result: us }
      caught in the act: { if: we lose 2/3, result: them }
      wagons saved: { if: they deliver 2, result: them }
    at nightfall:
      a wagon burnt: { if: they lose 1 load, result: draw, honours: us }
      nothing gained: { result: them }
    plans:
      us:
        aim: attack
        goal: the nearest unit that has a wagon
      them:
        aim: attack
        goal: the enemy that is nearest to a wagon
        duties:
          rearguard: Units with wagons make for the exit, and leave when it opens. The others keep between them and the enemy.
    weaker side: For half of the game you face a third of the enemy, and his worst. Two wagons will send him home.
