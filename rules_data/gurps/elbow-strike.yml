title: Elbow Strike
section: techniques
pages: [B230, B404, MA71]
aliases: [elbow, elbow him, elbow smash, elbow to the face, elbow a foe behind me, backward elbow]
summary: Jab an elbow into a foe who is right behind you.

lead:
  calculator: technique
  inputs: {move: Elbow Strike, target: face}

numbers:
  damage: -1
  aimed_to_hit: -1

play:
  shape: strike
  is_average: true
  key: elbow_strike
  uses: elbow
  does: at a foe close behind you
  default_from:
    brawling: unarmed-strikes.elbow_strike_default
    karate: unarmed-strikes.elbow_strike_default

glance:
  Default: >-
    Brawling{{ rules.unarmed_strikes.elbow_strike_default|signed }}
    or Karate{{ rules.unarmed_strikes.elbow_strike_default|signed }}; Average †, up to skill
  Damage: Thrust{{ damage|signed }}, with your skill's bonus; reach C
  Aimed †: A further {{ aimed_to_hit|signed }}

text: |
  DX alone will not do.

examples:
  - title: Over the shoulder
    calculator: technique
    inputs: {fighter: karateka, foe: thug, move: Elbow Strike, target: face}
    story: The karateka (Karate-16) goes for the face.
    expect: {roll: 8, damage: 1d}

related: [unarmed-strikes, back-kick, knee-strike]
