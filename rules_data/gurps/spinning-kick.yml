title: Spinning Kick
section: techniques
pages: [MA79]
one_source: true
aliases: [spin kick, wheel kick, tornado kick, spinning back kick, roundhouse with a spin, deceptive spinning kick]
summary: Turn full circle to hide a kick, at the risk of announcing it.

lead:
  calculator: technique
  inputs: {move: Spinning Kick}

numbers:
  default: {karate: -3}
  balance: -2
  committed: {committed_defense: -3}
  all_out: {to_hit: -2, damage: 2, dice_per_damage: 1}

play:
  shape: strike
  uses: foot
  does: a contest first, to fool their defense
  opens_with_a_contest: true

glance:
  Default: Karate{{ default.karate|signed }}; Hard †, up to skill
  First: A Quick Contest with the foe's best melee skill; the margin moves their defense
  Committed: Thrust; your defenses are at {{ committed.committed_defense|signed }}
  All-Out: "{{ all_out.to_hit|signed }} to hit; thrust{{ all_out.damage|signed }}, or +1 a die"

text: |
  Win the contest, and the foe defends at a penalty equal to your margin. Lose it, and they have their margin as a
  bonus. Then roll to hit.

  After a miss or a defense, you fall unless you roll DX{{ balance|signed }}.

examples:
  - title: Too quick to follow
    calculator: technique
    inputs: {fighter: karateka, foe: thug, move: Spinning Kick}
    story: The karateka (Karate-16) spins on a thug whose best skill is 12.
    expect: {roll: 13, contest: [13, 12], damage: 1d+1}

rulings:
  - id: no_further_option
    question: May this kick also be Determined or Strong?
    ruling: "No."
    why: Its own bonus is the option that the maneuver gives.

related: [kicking, feint, committed-attack]
