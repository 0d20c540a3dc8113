title: Jam
section: techniques
pages: [MA74]
one_source: true
aliases: [jam a kick, stop kick, kick his attacking leg, kick as a parry, stop a kick with my foot]
summary: Parry with a kick, to hurt the limb that attacks you.

lead:
  calculator: technique
  inputs: {move: Jam}

numbers:
  default: {brawling: -1, karate: -1}
  to_strike: {leg: -2, arm: -4, foot: -4, hand: -6}
  damage: -3
  or_damage: -1
  or_per_die: -1

play:
  shape: parry
  uses: leg
  does: a leg parry that hurts
  needs: [low_attack]

glance:
  Default: >-
    The Parry of Brawling{{ default.brawling|signed }} or Karate{{ default.karate|signed }}; Hard †, up to Parry
  Then roll skill: >-
    Leg {{ to_strike.leg|signed }}; arm {{ to_strike.arm|signed }}, foot {{ to_strike.foot|signed }}; hand
    {{ to_strike.hand|signed }}
  Damage: >-
    The worse of thrust{{ damage|signed }} and thrust{{ or_damage|signed }} at {{ or_per_die|signed }} a die; add your
    skill's bonus

text: |
  It is an Aggressive Parry made as a [[parries-with-legs|leg parry]], so you cannot retreat.

examples:
  - title: Shin against shin
    calculator: technique
    inputs: {fighter: karateka, foe: thug, move: Jam}
    story: The thug kicks at the karateka's leg. Her Parry is 12.
    expect: {roll: 11, damage: 1d-2}

related: [aggressive-parry, parries-with-legs]
