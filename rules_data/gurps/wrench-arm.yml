title: Wrench Arm
section: techniques
pages: [B404, MA82]
one_source: true
aliases: [wrench limb, break his arm, dislocate, snap his arm, rip his arm]
summary: Twist an arm that you have grappled, for swing damage.

lead:
  calculator: technique
  inputs: {move: Wrench Arm}

numbers:
  default: {st: -4}
  cap: 3

play:
  shape: contest
  also_called: [Wrench (Limb)]
  does: swing damage to the arm you hold
  needs: [hold_there]
  targets: [arm]
  contest: {yours: [level], theirs: [st, ht], ht_alone_if: wrench_resisted_by_ht, ruling: neck-snap.resisted_by}
  on_win: [swing_damage]

glance:
  Default: ST{{ default.st|signed }}; Hard †, up to ST{{ cap|signed }}
  Play: Grapple the arm, then win a Quick Contest
  Damage: Swing, crushing

examples:
  - title: A hold on the arm
    calculator: technique
    inputs: {fighter: wrestler, foe: thug, move: Wrench Arm}
    story: The wrestler (ST 14) has the thug (ST 12, HT 11) by the arm.
    expect: {contest: [10, 12], damage: 2d}

related: [grappling, arm-lock, choke-hold]
