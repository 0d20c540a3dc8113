title: Counterattack
section: techniques
pages: [MA70]
one_source: true
aliases: [counter attack, counterattack technique, counterstrike, attack after a dodge, attack after a block,
  attack after defending, strike back after defending, attack after a parry]
summary: Strike back on the turn after you defend, while the foe is still out of line.

lead:
  calculator: technique
  inputs: {move: Counterattack}

numbers:
  default: {melee: -5}
  foe_parry: -2
  foe_dodge_or_block: -1

play:
  shape: option
  does: lowers their defense
  needs: [defense]

glance:
  Default: Any melee skill{{ default.melee|signed }}; Hard †, up to skill
  When: On the turn after you defend against that foe
  The foe: Parries at {{ foe_parry|signed }}; dodges or blocks at {{ foe_dodge_or_block|signed }}

examples:
  - title: Straight back at him
    calculator: technique
    inputs: {fighter: fencer, foe: thug, move: Counterattack}
    story: The fencer (Rapier-16) has parried. The thug would dodge at 11, with a retreat.
    expect: {roll: 11, foe_defense: 10}

related: [riposte, deceptive-attack]
