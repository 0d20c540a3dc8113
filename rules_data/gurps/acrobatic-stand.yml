title: Acrobatic Stand
section: techniques
pages: [MA65]
one_source: true
aliases: [kip up, spring to my feet, jump up from prone, stand up fast, leap to my feet, stand up with acrobatics,
  stand in one turn, get up quickly]
summary: Spring from the ground to your feet in one turn.

lead:
  calculator: technique
  inputs: {move: Acrobatic Stand, acrobatics: 14}

numbers:
  default: {acrobatics: -6}

play:
  shape: built_in

glance:
  Default: Acrobatics{{ default.acrobatics|signed }}, less your encumbrance level; Average †, up to skill
  From lying: Stand in one Change Posture; on a critical success, as a step
  If you fail: You are sitting; on a critical failure, still lying
  From sitting or crawling: Stand as a step; on a failure it takes the turn

examples:
  - title: Up in one motion
    calculator: technique
    inputs: {fighter: fencer, foe: thug, move: Acrobatic Stand, acrobatics: 14}
    story: The fencer has Acrobatics-14, and no load.
    expect: {level: 8, most: 14}

related: [posture, ground-fighting]
