title: Push Kick
section: techniques
pages: [MA77]
one_source: true
aliases: [teep, shove with a kick, sparta kick, kick him off me, kick him back, front push kick, kick him away,
  knock back with a kick]
summary: Kick a foe away from you, without hurting them.

lead:
  calculator: technique
  inputs: {move: Push Kick}

numbers:
  default: {brawling: -3, karate: -3}
  stay_up: {leg: -2, skull: -3, face: -3, neck: -3}

play:
  shape: shove
  uses: foot
  does: knockback, and no injury
  targets: [torso, leg, face, skull, neck]

glance:
  Default: Brawling{{ default.brawling|signed }} or Karate{{ default.karate|signed }}; Hard †, up to skill
  Knockback: Twice a kick's damage; no injury
  To stay up: "{{ stay_up.leg|signed }} if it hits a leg; {{ stay_up.neck|signed }} for the head or neck"

text: |
  If it misses, roll DX or fall. †

examples:
  - title: Making room
    calculator: technique
    inputs: {fighter: karateka, foe: thug, move: Push Kick}
    story: The karateka (Karate-16) wants the thug out of the doorway.
    expect: {roll: 13, damage: 1d+1}

related: [shove, kicking]
