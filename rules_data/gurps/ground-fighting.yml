title: Ground Fighting
section: techniques
pages: [MA73]
one_source: true
aliases: [groundwork, bjj, ground and pound, fight from my back, attack while on my back, reduce the prone penalty,
  fight lying down, grappling on the ground, attack from the ground, defend from the ground, attack while prone,
  fighting prone]
summary: Training that lets you attack and defend while lying or crawling.

lead:
  calculator: technique
  inputs: {move: Ground Fighting}

numbers:
  default: {melee: -4}
  defense: {fair: -2, good: -1}
  from_level: {fair: -3, good: -1}

play:
  shape: built_in

glance:
  Default: Any melee skill{{ default.melee|signed }}; Hard †, up to skill
  To attack: Roll your level, in place of skill less the posture's penalty
  To defend: >-
    {{ rules.posture.defense.lying|signed }}; {{ defense.fair|signed }} from skill{{ from_level.fair|signed }};
    {{ defense.good|signed }} from skill{{ from_level.good|signed }}

examples:
  - title: Flat on her back
    calculator: technique
    inputs: {fighter: karateka, foe: thug, move: Ground Fighting}
    story: The karateka has Karate-16, and has bought none of it.
    expect: {level: 12, most: 16}

related: [posture, acrobatic-stand]
