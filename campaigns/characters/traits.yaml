# A general's traits. The rules are ours, and are worded to suit any rule set. docs/characters.md explains the keys.
traits:
  bold:
    rule: Once in the game, the general's unit and those beside it may make a second move, towards the enemy.
    group: temper
    daring: 1
    missions: [Dawn attack, Break through, Forced crossing]
    bynames: [the Bold, the Lion, the Daring]
  rash:
    rule: The general's unit must charge whenever it can, and may re-roll its first combat.
    group: temper
    daring: 2
    guile: -1
    scouting: -2
    luck: -1
    missions: [Strike at the head, Meeting on the march, Storm the walls]
    bynames: [the Thunderbolt, the Fiery, the Wild]
  cautious:
    rule: Once in the game, one unit that is not in combat may fall back a move in the enemy's turn.
    group: temper
    daring: -1
    scouting: 1
    missions: [Behind the stakes, Hold the ridge, Fighting withdrawal]
    bynames: [the Wary, the Shield, the Delayer]
  hesitant:
    rule: In the army's first turn, only half of its units may move.
    group: temper
    daring: -2
    stubbornness: -1
    missions: [Buy a day, Hold until relieved, Rearguard action]
    bynames: [the Patient, the Slow, the Unhurried]
  stubborn:
    rule: The first time that the army would break, it fights on for one more turn on a 4 or more.
    group: will
    stubbornness: 2
    missions: [Last stand, Hold the pass, Hold the ford]
    bynames: [the Rock, the Unyielding, the Anvil]
  cunning:
    rule: When both armies have deployed, two of this army's units may change places.
    group: wit
    guile: 2
    scouting: 1
    missions: [Ambush, Feigned flight, Night raid, Flank march]
    bynames: [the Fox, the Cunning, the Serpent]
  methodical:
    rule: Once in the game, re-roll one die for orders or movement; if the rules have none, one for shooting.
    group: wit
    guile: -1
    stubbornness: 1
    missions: [Line of battle, Hammer and anvil, The breach]
    bynames: [the Wise, the Steady, the Prudent]
  watchful:
    rule: One unit may be held back, and deployed after all of the enemy's.
    group: wit
    guile: 1
    scouting: 2
    missions: [Caught divided, Foragers caught, Before they can join]
    bynames: [the Hawk, the Sleepless, the Far-sighted]
  careless:
    rule: When both armies have deployed, the enemy may move one of this army's units by one move.
    group: wit
    guile: -1
    scouting: -2
    bynames: [the Merry, the Carefree, the Gambler]
  swift:
    rule: Before the first turn, two units may each make a move.
    group: pace
    daring: 1
    stubbornness: -1
    scouting: 1
    missions: [Race for the bridge, Flank march, Cut off the tail]
    bynames: [the Swift, the Whirlwind, the Arrow]
  sickly:
    rule: The general's unit may not charge, and the general adds nothing to its combats.
    group: body
    daring: -1
    luck: -1
    bynames: [the Pale, the Lame, the Undying]
  fierce:
    rule: Once in the game, re-roll the dice of the general's unit in a combat.
    group: body
    daring: 1
    guile: -1
    missions: [Strike at the head, Storm the walls, Breakout]
    bynames: [the Fierce, the Boar, the Hammer]
  lucky:
    rule: Once in the game, make the enemy re-roll any one die.
    luck: 1
    missions: [Run the gauntlet]
    bynames: [the Lucky, the Fortunate, the Blessed]
  beloved:
    rule: Once in the game, a unit within {move} of the general is not lost, but falls back a move instead.
    group: manner
    stubbornness: 1
    missions: [The rallying point, Relief column, The rising]
    bynames: [the Beloved, the Good, the Generous]
  harsh:
    rule: Once in the game, a unit within {move} of the general that would fall back or flee stands its ground instead.
    group: manner
    stubbornness: 1
    missions: [Fire and sword, Last stand]
    bynames: [the Grim, the Terrible, the Iron]
  proud:
    rule: The general's unit must deploy in the front line and never retire by choice. It may re-roll one combat.
    group: manner
    daring: 1
    guile: -2
    stubbornness: 1
    missions: [Line of battle, Strike at the head]
    bynames: [the Proud, the Magnificent, the Great]
  grasping:
    rule: One unit, of the enemy's choice, is out plundering. It arrives at its own table edge in turn 2.
    group: manner
    guile: 1
    missions: [Fire and sword, The convoy, Fight for the village]
    bynames: [the Golden, the Wolf, the Raven]
  dashing:
    rule: Once in the game, one mounted unit may re-roll its dice in the turn that it charges.
    group: arm
    daring: 1
    guile: 1
    missions: [Hammer and anvil, Flank march, Cut off the tail]
    bynames: [the Horseman, the Falcon, the Lance]
  exacting:
    rule: Once in the game, one unit of foot that is not in combat may turn to face any way, for free.
    group: arm
    stubbornness: 1
    missions: [Fighting withdrawal, Hold the ridge, Line of battle]
    bynames: [the Stern, the Drillmaster, the Wall]
  resourceful:
    rule: Before deployment, move one piece of terrain, other than water or a road, by up to {move}.
    group: wit
    guile: 1
    stubbornness: -2
    missions: [Behind the stakes, Hold the pass, Burn the engines]
    bynames: [the Clever, the Builder, the Pathfinder]
  pious:
    rule: Before the first turn, roll a die for the omens. On 3 or more, re-roll any one die of yours in the game.
    stubbornness: 1
    bynames: [the Pious, the Just, the Anointed]
