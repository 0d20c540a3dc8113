title: Aggressive Parry
section: techniques
pages: [MA65]
one_source: true
aliases: [damaging parry, limb destruction, strike the attacking limb, punch his arm as he swings,
  parry that does damage, parry to injure]
summary: Parry with a blow, to hurt the limb that attacks you.

lead:
  calculator: technique
  inputs: {move: Aggressive Parry}

numbers:
  default: {boxing: -1, brawling: -1, karate: -1}
  to_strike: {arm: -2, leg: -2, hand: -4, foot: -4}
  weapon_to_hit: -3
  damage: -4
  or_damage: -2
  or_per_die: -1

play:
  shape: parry
  uses: hand
  does: hurts the attacking limb

glance:
  Default: >-
    The Parry of Boxing{{ default.boxing|signed }}, Brawling{{ default.brawling|signed }} or
    Karate{{ default.karate|signed }}; Hard †, up to Parry
  Then roll skill: >-
    Arm {{ to_strike.arm|signed }}, leg {{ to_strike.leg|signed }}; hand {{ to_strike.hand|signed }}, foot
    {{ to_strike.foot|signed }}
  Damage: >-
    The worse of thrust{{ damage|signed }} and thrust{{ or_damage|signed }} at {{ or_per_die|signed }} a die; add your
    skill's bonus

text: |
  You cannot retreat. To strike a weapon, roll at {{ weapon_to_hit|signed }} with the penalty for its size, as in a
  [[disarm|disarm]]. If the parry fails, the foe may hit the limb that made it.

  A fight run here rolls the damage to a weapon, and leaves its effect to the GM.

examples:
  - title: A block that bruises
    calculator: technique
    inputs: {fighter: karateka, foe: thug, move: Aggressive Parry}
    story: The karateka's Karate-16 and Combat Reflexes give her Parry 12.
    expect: {roll: 11, damage: 1d-3}

related: [parry, jam]
