title: Dodge
section: defenses
pages: [B17, B374]
aliases: [dodge score, dodge formula, evade, duck, basic speed, encumbrance]
summary: Get out of an attack's way.

numbers:
  base: 3

glance:
  Score: "{{ base }} + Basic Speed, rounded down, less encumbrance"

related: [retreat, all-out-defense]
