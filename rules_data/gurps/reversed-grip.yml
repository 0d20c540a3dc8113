title: Reversed Grip
section: melee-options
optional: true
one_source: true
pages: [MA111-112]
aliases: [reverse grip, icepick grip, underhand knife, blade down, weapon upside down, mordhau]
summary: Turn your weapon around for stronger thrusts, at a cost in swings, Parry and reach.

numbers:
  thrust_damage: 1
  swing_damage: -2
  swing_damage_per_die: -1
  parry: -2

glance:
  Damage: >-
    Thrusts {{ thrust_damage|signed }}; swings {{ swing_damage|signed }}, or {{ swing_damage_per_die|signed }} a die
  Parry, reach: "{{ parry|signed }}; a step shorter"

related: [defensive-grip]
