title: Whirlwind Attack
section: techniques
pages: [MA89]
aliases: [spin attack, attack everyone around me, hit all adjacent, cleave, hit everybody next to me, surrounded,
  attack all foes, sweeping attack]
summary: Spin round in an All-Out Attack, and strike once at every foe next to you.

lead:
  calculator: technique
  inputs: {move: Whirlwind Attack}

numbers:
  default: {boxing: -5, karate: -5, weapon: -5}

play:
  shape: built_in

glance:
  Default: >-
    Boxing{{ default.boxing|signed }}, Karate{{ default.karate|signed }} or a weapon skill{{ default.weapon|signed }};
    Hard †, up to skill
  Play: One swing, punch or kick at each foe within a yard, in order, and nothing else
  Targets †: Random, each with its penalty

text: |
  A fight run here rolls each location first, and offers each foe once. Stop when no other is within a yard.

examples:
  - title: Surrounded
    calculator: technique
    inputs: {fighter: karateka, foe: thug, move: Whirlwind Attack}
    story: The karateka has Karate-16, and has bought none of it.
    expect: {level: 11, most: 16}

related: [all-out-attack, rapid-strike]
