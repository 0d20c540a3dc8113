title: Weapon Master's Damage
section: skills
pages: [B99]
aliases: [weapon master damage bonus, wm damage, weapon master bonus]
summary: A Weapon Master's skill adds to damage in two steps.

numbers:
  lesser_over_dx: 1
  lesser_damage_per_die: 1
  greater_over_dx: 2
  greater_damage_per_die: 2

glance:
  Damage: >-
    {{ lesser_damage_per_die|signed }} a die at DX{{ lesser_over_dx|signed }}; {{ greater_damage_per_die|signed }} at
    DX{{ greater_over_dx|signed }}

related: [trained-by-a-master, swing-damage, thrust-damage]
