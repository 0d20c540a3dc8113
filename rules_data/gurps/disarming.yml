title: Disarming
section: techniques
pages: [MA70]
one_source: true
aliases: [disarming technique, better at disarming, improve disarm]
summary: Training that makes you better at knocking weapons away.

lead:
  calculator: technique
  inputs: {move: Disarming}

numbers:
  default: {melee: 0}
  cap: 5

play:
  shape: built_in

glance:
  Default: Any melee skill; Hard †, up to skill{{ cap|signed }}
  Use: In place of skill, to hit the weapon and in the Quick Contest

examples:
  - title: With no training
    calculator: technique
    inputs: {fighter: fencer, foe: thug, move: Disarming}
    story: The fencer has Rapier-16, and has bought none of it.
    expect: {level: 16, most: 21}

related: [disarm, retain-weapon]
