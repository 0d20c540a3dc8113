title: Boxing
section: skills
pages: [B182]
aliases: [boxer, pugilism, boxing damage bonus, punch damage]
summary: Skill at Boxing adds to your damage in two steps.

numbers:
  lesser_over_dx: 1
  lesser_damage_per_die: 1
  greater_over_dx: 2
  greater_damage_per_die: 2

glance:
  Damage: >-
    {{ lesser_damage_per_die|signed }} a die at DX{{ lesser_over_dx|signed }}; {{ greater_damage_per_die|signed }} at
    DX{{ greater_over_dx|signed }}

related: [brawling, karate, retreat]
