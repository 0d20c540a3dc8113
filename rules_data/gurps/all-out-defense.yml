title: All-Out Defense
section: maneuvers
pages: [B366]
aliases: [aod, full defense, total defense, turtle, increased dodge, increased parry, increased block, double defense,
  just defend, defend only, +2 to defense, two defenses against one attack, full parry, fight on the defensive,
  hunker down, cover up, stall, defend with everything]
summary: Spend your turn on defense alone.

lead:
  calculator: defense
  inputs: {maneuver: all_out_defense}

numbers:
  increased_defense: 2
  dodge_move_divisor: 2

glance:
  Choose: "{{ increased_defense|signed }} to one defense, or two different defenses against one attack"
  Move: A step; {{ dodge_move_divisor|fraction }} Move with Increased Dodge

rulings:
  - id: bare_hands_once
    question: In a fight run here, are two bare-handed Parries two different defenses?
    ruling: No, whatever their skills.
    why: Another skill is only another score for the same defense.

related: [defensive-attack]
