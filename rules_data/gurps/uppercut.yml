title: Uppercut
section: techniques
pages: [MA81]
aliases: [upper cut, rising punch, punch from below]
summary: A rising punch to a standing foe's upper body, which hits harder than a jab.

lead:
  calculator: technique
  inputs: {move: Uppercut}

play:
  shape: strike
  is_average: true
  key: uppercut
  uses: hand
  does: a harder punch
  needs: [standing_foe]
  never_at: [groin, leg, foot]
  default_from:
    boxing: unarmed-strikes.uppercut_default
    brawling: unarmed-strikes.uppercut_default
    karate: unarmed-strikes.uppercut_default

glance:
  Default: >-
    Boxing{{ rules.unarmed_strikes.uppercut_default|signed }},
    Brawling{{ rules.unarmed_strikes.uppercut_default|signed }}
    or Karate{{ rules.unarmed_strikes.uppercut_default|signed }}; Average †, up to skill
  Damage: Thrust, with your skill's bonus; reach C

examples:
  - title: Under the guard
    calculator: technique
    inputs: {fighter: boxer, foe: thug, move: Uppercut}
    story: The boxer has Boxing-14 and DX 12, and thrusts for 1d−1.
    expect: {roll: 13, damage: 1d+1}

rulings:
  - id: upper_body
    question: What is the upper body?
    ruling: All but the groin, legs and feet.
    why: They are at or below the belt.

related: [unarmed-strikes, boxing]
