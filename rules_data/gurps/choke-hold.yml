title: Choke Hold
section: techniques
pages: [B230, B404]
one_source: true
aliases: [gurps choke, choke him out, rear naked choke, rnc, sleeper hold, blood choke, choke from behind,
  carotid choke, air choke, put him to sleep]
summary: Lock both arms round a foe's neck from behind.

lead:
  calculator: technique
  inputs: {move: Choke Hold}

numbers:
  fp_per_turn: 1
  strangle: 3

play:
  shape: hold
  uses: two_hands
  does: from behind; they lose FP each turn
  targets: [neck]
  pays_for_the_target: true
  from_behind: true
  default_from:
    judo: grappling.choke_hold_from_judo
    wrestling: grappling.choke_hold_from_wrestling

glance:
  Default: >-
    Judo{{ rules.grappling.choke_hold_from_judo|signed }}
    or Wrestling{{ rules.grappling.choke_hold_from_wrestling|signed }}; Hard †, up to skill
  To apply: A grapple of the neck, from behind, with both hands
  The victim: >-
    Loses {{ fp_per_turn }} FP a turn; you have {{ rules.grappling.two_handed_hold|signed }} against escape
  To strangle: "{{ strangle|signed }} to your ST"

text: |
  The changes that *Martial Arts* makes to it are left to the book (MA69).

examples:
  - title: Round the back
    calculator: technique
    inputs: {fighter: karateka, foe: thug, move: Choke Hold}
    story: The karateka (Judo-14) steps round behind the thug.
    expect: {roll: 12}

rulings:
  - id: no_penalty
    question: Does the roll to apply it take the neck's penalty?
    ruling: "No."
    why: The neck is its only target, so the default allows for it.
  - id: one_bonus
    question: Is its bonus against escape added to the one for two hands?
    ruling: No, it is that bonus.
    why: The figures are the same, and the Arm Lock says so where its own is extra.

related: [grappling, arm-lock, neck-snap]
