missions:
  Keep the road open:
    chance: 10
    when: { situation: "field, revolt, relief", odds: 51 to 199, help: ours }
    why: The help from {help} has one way to come, and {them mean} to shut it.
    our ground: road across
    groups:
      - { side: us, name: army in the field }
      - { side: us, name: help, picks: help, arrives: { turn: early, on: 5, edge: flank, along: 20 to 60 } }
    objectives:
      the milestone: { at: road across, across: 84 }
    deploys first: us
    moves first: them
    rules:
      - Add 2 to the help's roll while its side holds the objective. While the enemy holds it, the help cannot roll, but still comes on its last turn.
    endings:
      cut off: { if: we break, result: them }
      brushed aside: { if: they break, result: us }
    at nightfall:
      the road is open: { if: we hold 1, result: us }
      the road is shut: { if: they hold 1, result: them }
      still disputed: { result: draw }
    plans:
      us:
        aim: attack
        help is sooner if: we hold 1
        help is barred if: they hold 1
      them: { aim: attack }
    weaker side: All turns on one corner of the field. Mass there, and refuse the other wing.
