title: Tip Slash
section: melee-options
optional: true
one_source: true
pages: [MA113]
aliases: [cut with the point, slash with a rapier, spear slash, tip cut]
summary: Cut with the point of an impaling weapon.

numbers:
  damage: -2

glance:
  Damage: Cutting, at impaling damage {{ damage|signed }}; counts as a swing
