title: Sweep
section: techniques
pages: [B232, MA81]
aliases: [leg sweep, foot sweep, sweep the leg, sweeping kick, sweep with a weapon, knock his legs from under him,
  take his legs out from under him]
summary: Knock a foe's legs from under them, with your own leg or a long weapon.

lead:
  calculator: technique
  inputs: {move: Sweep}

numbers:
  default: {judo: -3, karate: -3, sumo: -3, long_weapon: -3}

play:
  shape: attack_then_contest
  also_called: [Sweeping Kick]
  uses: leg
  does: fells the foe
  needs: [upright_foe]
  targets: [leg]
  pays_for_the_target: true
  contest: {yours: [level, st], theirs: [st, dx, acrobatics, grappling]}
  on_win: [falls]

glance:
  Default: >-
    Judo{{ default.judo|signed }}, Karate{{ default.karate|signed }}, Sumo{{ default.sumo|signed }} or a long
    two-handed weapon{{ default.long_weapon|signed }}; Hard †, up to skill
  Attack: No penalty for the location; any defense
  Then: "A Quick Contest: your Sweep or ST, against their ST, DX, Acrobatics or grappling skill"

text: |
  Each side uses its best score. If you win, the foe falls. A Sweeping Kick is played in the same way.

examples:
  - title: Taking his legs
    calculator: technique
    inputs: {fighter: karateka, foe: thug, move: Sweep}
    story: The karateka (Karate-16) sweeps the thug (ST 12, DX 10).
    expect: {roll: 13, contest: [13, 12]}

related: [grappling, trip, posture]
