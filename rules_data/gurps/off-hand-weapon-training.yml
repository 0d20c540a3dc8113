title: Off-Hand Weapon Training
section: techniques
pages: [B232]
one_source: true
aliases: [ohwt, off hand training, buy off the off hand penalty, train my left hand]
summary: Training that lets you use one weapon skill with your other hand.

lead:
  calculator: technique
  inputs: {move: Off-Hand Weapon Training}

play:
  shape: built_in
  default_from: {weapon: dual-weapon-attack.off_hand}

glance:
  Default: The weapon's skill{{ rules.dual_weapon_attack.off_hand|signed }}; Hard †, up to skill
  Use: Your level with that weapon in the off hand

examples:
  - title: Left-handed, untrained
    calculator: technique
    inputs: {fighter: fencer, foe: thug, move: Off-Hand Weapon Training}
    story: The fencer has Rapier-16, and has bought none of it.
    expect: {level: 12, most: 16}

related: [off-hand, dual-weapon-attack]
