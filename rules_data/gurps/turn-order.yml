title: Turn Order
section: maneuvers
pages: [B362-363]
aliases: [initiative, who goes first, turn sequence, combat order, speed tie]
summary: Fighters act in order of Basic Speed, fastest first.

glance:
  First: Highest Basic Speed; then higher DX; then a die roll
