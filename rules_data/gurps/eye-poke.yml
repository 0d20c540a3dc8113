title: Eye-Poke
section: techniques
pages: [MA72]
one_source: true
aliases: [eye poke, eye gouge, eye rake, finger in the eye, jab his eye, poke his eyes, thumb in the eye]
summary: Jab a finger into a foe's eye.

lead:
  calculator: technique
  inputs: {move: Eye-Poke}

numbers:
  default: {boxing: -9, brawling: -9, karate: -9}
  cap: -4
  damage: -3
  flinch: -1

play:
  shape: strike
  uses: hand
  does: may blind, and makes them flinch
  targets: [eye]
  pays_for_the_target: true
  skill_bonus: false
  stops_at_crippling: true

glance:
  Default: >-
    Boxing{{ default.boxing|signed }}, Brawling{{ default.brawling|signed }} or Karate{{ default.karate|signed }};
    Hard †, up to skill{{ cap|signed }}
  Damage: Thrust{{ damage|signed }} to the eye, with no bonus; injury stops at what blinds it
  The foe: Rolls Will, or attacks and defends at {{ flinch|signed }} through their next turn

examples:
  - title: A long shot
    calculator: technique
    inputs: {fighter: karateka, foe: thug, move: Eye-Poke}
    story: The karateka (Karate-16, thrust 1d−1) has not drilled it.
    expect: {roll: 7, damage: 1d-4}

rulings:
  - id: pays_for_the_eye
    question: Does the eye's own penalty apply as well?
    ruling: "No."
    why: The default is already that penalty.

related: [hit-locations, unarmed-strikes]
