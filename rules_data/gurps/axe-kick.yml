title: Axe Kick
section: techniques
pages: [MA67]
aliases: [downward kick, heel drop, ax kick, heel kick from above, overhead kick]
summary: Bring your heel down through a foe's guard, as a Committed or an All-Out Attack.

lead:
  calculator: technique
  inputs: {move: Axe Kick, all_out: true}

numbers:
  default: {karate: -4}
  later_parries: -1
  committed: {damage: 1, dice_per_damage: 2}
  all_out: {damage: 2, dice_per_damage: 1}

play:
  shape: strike
  uses: foot
  does: beats down their guard

glance:
  Default: Karate{{ default.karate|signed }}; Hard †, up to skill
  Committed: Thrust{{ committed.damage|signed }}, or +1 for each {{ committed.dice_per_damage }} dice
  All-Out †: Thrust{{ all_out.damage|signed }}, or +1 a die
  Afterward †: The foe parries at {{ later_parries|signed }} until their turn

text: |
  Your skill's bonus adds to the damage. If it misses, roll DX or fall. †

examples:
  - title: Everything behind it
    calculator: technique
    inputs: {fighter: karateka, foe: thug, move: Axe Kick, all_out: true}
    story: The karateka (Karate-16, thrust 1d−1) gives up her defense.
    expect: {roll: 12, damage: 1d+3}

rulings:
  - id: no_further_option
    question: May this kick also be Determined or Strong?
    ruling: "No."
    why: Its own bonus is the option that the maneuver gives.
  - id: after_a_miss
    question: Does an Axe Kick that misses lower the foe's later parries?
    ruling: "No."
    why: It never met their guard.

related: [kicking, committed-attack]
