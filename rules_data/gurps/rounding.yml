title: Rounding
names: []
section: rolls
pages: [B9]
aliases: [round up or down, fractions, halving, odd numbers]
summary: Point costs round up, and combat results round down.

glance:
  Round: Costs up, combat results down
