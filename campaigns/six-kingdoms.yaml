# The map, the ratings and the army lists are ours, made from history. None comes from a published campaign or rulebook.
title: Six Kingdoms
rules: aggression
about: >
  Britain, AD 625. Six kings, three lands each, and no high king. A short campaign, and a good first one.
start: AD 625
tabletop: dba

house_rules:
  turns: 8

map: britain

powers:
  Northumbria:
    holds: [Deira, Bernicia, Rheged]
    leader: Edwin
    aggression: 3
    army: 1 x hearth troop (Bd) (Gen), 1 x mounted thegns (Cv), 8 x shieldwall (Sp), 2 x slingers (Ps)
  Mercia:
    holds: [Tame Valley, Hwicce, Lindsey]
    leader: Penda
    aggression: 3
    army: 1 x hearth troop (Wb) (Gen), 7 x warriors (Wb), 2 x fyrd (Sp), 2 x bowmen (Ps)
  Wessex:
    holds: [Gewisse, Somerset, Sussex]
    leader: Cynegils
    aggression: 2
    army: 1 x hearth troop (Bd) (Gen), 2 x thegns (Bd), 6 x fyrd (Sp), 1 x ceorls (Hd), 2 x bowmen (Ps)
  East Anglia:
    holds: [Suffolk, Essex, Kent]
    leader: Eorpwald
    aggression: 1
    army: 1 x hearth troop (Bd) (Gen), 7 x fyrd (Sp), 2 x fenmen (Ax), 2 x slingers (Ps)
  Welsh:
    holds: [Gwynedd, Dyfed, Dumnonia]
    leader: Cadwallon
    plural: yes
    aggression: 2
    army: 1 x teulu (Cv) (Gen), 2 x teulu (Cv), 7 x hillmen (Wb), 2 x bowmen (Ps)
  Picts:
    holds: [Fortriu, Atholl, Strathclyde]
    leader: Cinioch
    aggression: 2
    army: 1 x nobles (Cv) (Gen), 2 x riders (LH), 6 x long spears (Pk), 3 x hunters (Ps)
