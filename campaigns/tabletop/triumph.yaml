# For Triumph! (Washington Grand Company), with 40 mm bases.
# The wording, the distances and the price of each stand are ours.
title: Triumph!
measure: mm
table: 960 x 640 mm
frontage: 40 mm
unit: stand

army:
  usual: 14
  fewest: 6
  most: 16
  most in commands: 36
  prices: { cheapest: 2, dearest: 4 }

deployment:
  from centre: 120 mm
  from sides: 40 mm
  deploys first: defender
  moves first: attacker

victory:
  counts: points
  breaks at: 1/3
  text: An army is beaten once it has reached its break point and has lost more points than the enemy.

terrain:
  fewest: 2
  most: 6
  largest: 360 mm
  gap: 40 mm
  quarters: 2
