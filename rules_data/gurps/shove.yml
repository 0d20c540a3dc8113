title: Shove
section: melee-options
one_source: true
pages: [B372]
aliases: [push, push him over, push someone away, push him away, push him off a ledge, push back a foe, push him back,
  shove knockback]
summary: Push a foe back without hurting them.

numbers:
  default: {dx: 0, sumo: 0}
  multiplier: 2
  one_handed_per_die: -1

play:
  shape: shove
  uses: hand
  does: knockback, and no injury

glance:
  Knockback only: Thrust ×{{ multiplier }}; with one hand, {{ one_handed_per_die|signed }} a die first

text: The total does no injury. It counts as basic damage only to find the knockback.

rulings:
  - id: roll_to_hit
    question: What do you roll to shove?
    ruling: DX or Sumo Wrestling.
    why: Anyone can push, and Sumo trains it.

examples:
  - title: Out of the way
    calculator: technique
    inputs: {fighter: wrestler, foe: thug, move: Shove}
    story: The wrestler (DX 11, thrust 1d) uses both hands.
    expect: {roll: 11, damage: 1d}

related: [slam, damage]
