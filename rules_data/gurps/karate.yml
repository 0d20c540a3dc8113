title: Karate
section: skills
pages: [B203]
aliases: [kung fu, karate damage bonus, striking art, kick damage]
summary: Skill at Karate adds to your damage in two steps.

numbers:
  lesser_damage_per_die: 1
  greater_over_dx: 1
  greater_damage_per_die: 2

glance:
  Damage: >-
    {{ lesser_damage_per_die|signed }} a die at DX; {{ greater_damage_per_die|signed }} at
    DX{{ greater_over_dx|signed }}

related: [brawling, boxing, kicking, retreat]
