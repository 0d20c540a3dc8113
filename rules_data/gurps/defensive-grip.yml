title: Defensive Grip
section: melee-options
optional: true
one_source: true
pages: [MA109-111]
aliases: [half sword, halfswording, guard grip, grip for parrying, both hands on the weapon, hand on the blade]
summary: Hold your weapon so that it parries better to the front and attacks less freely.

numbers:
  front_parry: 1
  side_parry: -1
  one_handed_to_hit: -2
  one_handed_damage: 1
  swing_damage: -2
  swing_damage_per_die: -1

glance:
  Parry: "{{ front_parry|signed }} from the front; {{ side_parry|signed }} more from the side"
  One-handed weapon: "{{ one_handed_to_hit|signed }} to hit, {{ one_handed_damage|signed }} damage"
  Two-handed weapon: Swings {{ swing_damage|signed }} damage, or {{ swing_damage_per_die|signed }} a die

related: [reversed-grip]
