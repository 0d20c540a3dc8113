title: Stamp Kick
section: techniques
pages: [MA80]
aliases: [stomp, curb stomp, stamp on him, foot stomp, stomp a prone foe, stomp his foot, kick a foe who is down,
  stomp kick]
summary: Drive your heel into a lying foe, or into the leg or foot of a standing one.

lead:
  calculator: technique
  inputs: {move: Stamp Kick, target: leg}

numbers:
  default: {brawling: -3, karate: -3}
  damage: 1

play:
  shape: strike
  uses: foot
  does: on a lying foe, a leg or a foot
  targets: [leg, foot]
  anywhere_if_lying: true
  on_miss: no_retreat

glance:
  Default: Brawling{{ default.brawling|signed }} or Karate{{ default.karate|signed }}; Hard †, up to skill
  Damage: Thrust{{ damage|signed }}, with your skill's bonus
  A miss: Roll DX, or you cannot retreat for a turn

examples:
  - title: At the shin
    calculator: technique
    inputs: {fighter: karateka, foe: thug, move: Stamp Kick, target: leg}
    story: The karateka (Karate-16, thrust 1d−1) stamps at a standing thug's leg.
    expect: {roll: 11, damage: 1d+2}

related: [kicking, posture]
