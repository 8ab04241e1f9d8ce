# Weather and light. No effect slows marching foot or changes the turn limit, so none can put an objective out of reach.
weather:
  Fair:
    chance: 100
    when: { situation: "field, landing, crossing, revolt, relief, sally, assault, rearguard, garrison, sea" }
  Morning mist:
    chance: 10
    when: { season: "spring, autumn, winter", country: "arable, forest, hilly, littoral, tropical" }
    effect: In turns 1 to {early}, nothing can be shot at or charged from more than {move} away.
  Rain:
    chance: 10
    when: { country: "arable, forest, hilly, littoral, tropical" }
    effect: All shooting ranges are halved.
  Mud:
    chance: 7
    when: { season: "spring, autumn", country: "arable, forest, steppe, tropical" }
    effect: Off a road, mounted troops and anything on wheels move at most {move} each turn.
  Snow:
    chance: 40
    when: { season: winter, country: "arable, forest, hilly, steppe" }
    effect: Roads are hidden and give no benefit, and no unit may move more than once in a turn.
  Great heat:
    chance: 16
    when: { season: summer, country: "dry, steppe, tropical, littoral" }
    effect: From turn {midway}, mounted troops fight as if uphill against close-order foot, and so do light foot.
  Dust:
    chance: 14
    when: { season: "summer, autumn", country: "dry, steppe" }
    effect: From turn {early}, the distance over which a general can command is halved.
  High wind:
    chance: 6
    when: { country: "hilly, steppe, dry, littoral" }
    effect: It blows from the top edge. A shot at a target that is nearer that edge has half its range.
  Low sun:
    chance: 5
    when: { season: "spring, autumn, winter" }
    effect: It rises behind the bottom edge. In turns 1 to {early}, no unit may shoot at a target that is nearer that edge.
  Failing light:
    chance: 6
    when: { season: "autumn, winter" }
    effect: From turn {late}, nothing can be shot at or charged from more than {move} away.
  Heavy swell:
    chance: 20
    when: { situation: sea }
    effect: No ship may shoot, or move more than once in a turn.
  Sea fog:
    chance: 15
    when: { situation: sea, season: "spring, autumn, winter" }
    effect: In turns 1 to {midway}, no ship can be shot at or attacked from more than {move} away.
