title: Neck Snap
section: techniques
pages: [B404]
one_source: true
aliases: [break his neck, twist his neck, snap neck, wring his neck, wrench his neck]
summary: Twist a neck that you have grappled, for swing damage.

lead:
  calculator: technique
  inputs: {move: Neck Snap}

numbers:
  default: {st: -4}
  cap: 3

play:
  shape: contest
  does: swing damage to the neck you hold
  needs: [hold_there]
  targets: [neck]
  contest: {yours: [level], theirs: [st, ht], ht_alone_if: wrench_resisted_by_ht, ruling: neck-snap.resisted_by}
  on_win: [swing_damage]

glance:
  Default: ST{{ default.st|signed }}; Hard †, up to ST{{ cap|signed }}
  Play: Grapple the neck, then win a Quick Contest
  Resisted by (unofficial): "{% if readings.wrench_resisted_by_ht %}HT{% else %}The better of ST and HT{% endif %}"
  Damage: Swing, crushing

examples:
  - title: A hold on the neck
    calculator: technique
    inputs: {fighter: wrestler, foe: thug, move: Neck Snap}
    story: The wrestler (ST 14) has the thug (ST 12, HT 11) by the neck.
    expect: {contest: [10, 12], damage: 2d}

rulings:
  - id: resisted_by
    question: What does the victim of a Neck Snap or a Wrench roll?
    ruling: The better of ST and HT.
    why: That is how a strangle is resisted.
    other: HT alone resists a Neck Snap or a Wrench
    switch: wrench_resisted_by_ht
    also_on: [wrench-arm, wrench-leg]

related: [grappling, arm-lock, choke-hold]
