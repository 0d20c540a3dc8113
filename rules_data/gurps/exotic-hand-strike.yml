title: Exotic Hand Strike
section: techniques
pages: [MA71]
aliases: [knife hand, karate chop, spear hand, knuckle strike, ridge hand, leopard fist, claw hand, edge of the hand,
  special hand strike, finger strike]
summary: A hand strike that does more than a punch, and is more likely to hurt you.

lead:
  calculator: technique
  inputs: {move: Exotic Hand Strike}

numbers:
  default: {karate: -1}
  hurts_from_dr: 1

play:
  shape: strike
  is_average: true
  uses: hand
  does: harder, but any DR hurts you

glance:
  Default: Karate{{ default.karate|signed }}; Average †, up to skill
  Damage: Thrust, with your skill's bonus
  Hurting Yourself: From DR {{ hurts_from_dr }}

examples:
  - title: The edge of the hand
    calculator: technique
    inputs: {fighter: karateka, foe: thug, move: Exotic Hand Strike}
    story: The karateka has Karate-16, and thrusts for 1d−1.
    expect: {roll: 15, damage: 1d+1}

related: [unarmed-strikes, hammer-fist]
