title: Knee Strike
section: techniques
pages: [B232, B404, MA76]
aliases: [knee, knee to the groin, knee him, knee a held foe, knee in a clinch, knee while grappling, knee penalty,
  muay thai knee]
summary: Drive a knee into a foe at close quarters, best of all one that you hold.

lead:
  calculator: technique
  inputs: {move: Knee Strike}

numbers:
  held_foe_defense: -2

play:
  shape: strike
  is_average: true
  key: knee_strike
  uses: leg
  does: best on a foe you hold
  free_target_if_held: groin
  default_from:
    brawling: unarmed-strikes.knee_strike_default
    karate: unarmed-strikes.knee_strike_default

glance:
  Default: >-
    Brawling{{ rules.unarmed_strikes.knee_strike_default|signed }}
    or Karate{{ rules.unarmed_strikes.knee_strike_default|signed }}; Average †, up to skill
  Damage: Thrust, with your skill's bonus; reach C
  A foe you hold: Defends at {{ held_foe_defense|signed }}

text: |
  DX alone will not do. If you hold them from the front, the groin is no harder to hit than the torso. †

examples:
  - title: In close
    calculator: technique
    inputs: {fighter: karateka, foe: thug, move: Knee Strike}
    story: The karateka has Karate-16, and thrusts for 1d−1.
    expect: {roll: 15, damage: 1d+1}

related: [unarmed-strikes, grappling, elbow-strike]
