title: Retain Weapon
section: techniques
pages: [MA78]
one_source: true
aliases: [weapon retention, keep hold of my weapon, keep my grip on my weapon, avoid being disarmed, harder to disarm,
  hold on to my weapon]
summary: Training that makes you harder to disarm.

lead:
  calculator: technique
  inputs: {move: Retain Weapon}

numbers:
  default: {weapon: 0}
  cap: 5

play:
  shape: built_in

glance:
  Default: The weapon's skill, or DX for a ranged one; Hard †, up to {{ cap|signed }} over that
  Use: In place of skill, in the Quick Contest to keep the weapon

examples:
  - title: With no training
    calculator: technique
    inputs: {fighter: fencer, foe: thug, move: Retain Weapon}
    story: The fencer has Rapier-16, and has bought none of it.
    expect: {level: 16, most: 21}

related: [disarm, disarming]
