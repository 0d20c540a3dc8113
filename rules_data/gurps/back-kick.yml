title: Back Kick
section: techniques
pages: [MA67]
one_source: true
aliases: [mule kick, donkey kick, kick behind me, rear kick, kick backwards, back kick penalty, kick a foe behind me]
summary: Kick a foe who you know is at your back.

lead:
  calculator: technique
  inputs: {move: Back Kick}

numbers:
  default: {karate: -4}
  own_defense: -2

play:
  shape: strike
  uses: foot
  does: at a foe behind you

glance:
  Default: Karate{{ default.karate|signed }}; Hard †, up to skill
  Price: Your defenses are at {{ own_defense|signed }} until your next turn

text: |
  It does a kick's damage. If it misses, roll DX or fall. †

examples:
  - title: Footsteps behind her
    calculator: technique
    inputs: {fighter: karateka, foe: thug, move: Back Kick}
    story: The karateka (Karate-16) has never drilled it, and hears the thug coming.
    expect: {roll: 12, damage: 1d+1}

related: [kicking, elbow-strike, facing]
