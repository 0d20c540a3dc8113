title: Breakfall
section: techniques
pages: [MA68]
one_source: true
aliases: [ukemi, fall safely, land from a throw, reduce fall damage, judo fall, soften a fall, land safely, slap out,
  roll with a fall, break my fall, take a fall, falling damage]
summary: Land so that a fall does less harm.

lead:
  calculator: technique
  inputs: {move: Breakfall}

numbers:
  default: {acrobatics: 0, judo: 0, wrestling: 0}
  cap: 5
  yards_less: 5

play:
  shape: by_hand

glance:
  Default: Acrobatics, Judo or Wrestling; Average †, up to skill{{ cap|signed }}
  Success: The fall counts as {{ yards_less }} yards less, and you may end in a crouch

text: |
  Its use against a throw is left to the book (MA68).

examples:
  - title: Off the wall
    calculator: technique
    inputs: {fighter: karateka, foe: thug, move: Breakfall}
    story: The karateka has Judo-14.
    expect: {level: 14, most: 19}

related: [judo-throw, acrobatic-stand]
