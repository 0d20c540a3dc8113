title: Drop Kick
section: techniques
pages: [MA70]
one_source: true
aliases: [two footed kick, dropkick, kick with both feet, double kick, flying two footed kick, wrestling dropkick]
summary: Slam a foe with both feet, and land on the ground.

lead:
  calculator: technique
  inputs: {move: Drop Kick, yards: 5}

numbers:
  default: {brawling: -1, sumo: -1, wrestling: -2}
  reach: 2
  damage: 2

play:
  shape: slam
  uses: foot
  does: a harder slam; you end prone
  maneuver: move_and_attack
  ends_prone: true

glance:
  Default: >-
    Brawling{{ default.brawling|signed }}, Sumo{{ default.sumo|signed }} or Wrestling{{ default.wrestling|signed }};
    Hard †, up to skill
  Play: A slam on Move and Attack; reach {{ reach }}; {{ damage|signed }} damage
  Price: You end prone, and cannot dodge or retreat

examples:
  - title: Off the top step
    calculator: technique
    inputs: {fighter: wrestler, foe: thug, move: Drop Kick, yards: 5}
    story: The wrestler (Wrestling-14, HP 14) runs 5 yards.
    expect: {roll: 12, damage: 1d+1}

related: [slam, jump-kick]
