title: Beat
section: melee-options
pages: [MA100]
aliases: [st based feint, batter his guard, beat a blade, knock his blade aside, bat his weapon away,
  smash through his guard, feint with strength, beat his shield aside]
summary: Make a Feint with ST, by forcing the foe's weapon or shield out of line.

glance:
  Quick Contest: Your ST-based skill against their ST- or DX-based skill
  Needs †: A parry or block between you in the last turn
  Lowers †: That defense, against everyone, through your next turn

examples:
  - title: Strength against skill
    calculator: technique
    inputs: {fighter: guard, foe: fencer, move: Beat}
    story: The guard (Broadsword-13, ST 12, DX 11) has just parried the fencer (Rapier-16).
    expect: {contest: [14, 16]}

related: [feint, ruse]
