title: Brawling
section: skills
pages: [B182]
aliases: [brawl, street fighting, fistfight, brawling damage bonus]
summary: Enough skill at Brawling adds to your damage.

numbers:
  bonus_over_dx: 2
  damage_per_die: 1

glance:
  Damage: "{{ damage_per_die|signed }} a die at DX{{ bonus_over_dx|signed }}"

related: [boxing, karate, thrust-damage]
