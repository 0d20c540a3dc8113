title: Hammer Fist
section: techniques
pages: [MA73]
aliases: [hammerfist, bottom fist, side of the fist, punch without hurting my hand, safe punch]
summary: Strike with the side of the fist, which does less but spares your hand.

lead:
  calculator: technique
  inputs: {move: Hammer Fist}

numbers:
  default: {brawling: -1, karate: -1}
  damage: -2
  self_damage_divisor: 10

play:
  shape: strike
  is_average: true
  uses: hand
  does: weaker, but safer on armor

glance:
  Default: Brawling{{ default.brawling|signed }} or Karate{{ default.karate|signed }}; Average †, up to skill
  Damage: Thrust{{ damage|signed }}, with your skill's bonus
  Hurting Yourself †: A point for every {{ self_damage_divisor }} of basic damage

examples:
  - title: Sparing the knuckles
    calculator: technique
    inputs: {fighter: karateka, foe: thug, move: Hammer Fist}
    story: The karateka has Karate-16, and thrusts for 1d−1.
    expect: {roll: 15, damage: 1d-1}

related: [unarmed-strikes, exotic-hand-strike]
