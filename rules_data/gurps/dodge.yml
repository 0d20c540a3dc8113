title: Dodge
section: defenses
pages: [B17, B374]
aliases: [dodge score, dodge formula, evade, duck, basic speed, encumbrance, dodge roll, dodges per turn,
  dodge a bullet, get out of the way]
summary: Get out of an attack's way.

numbers:
  base: 3

glance:
  Score: "{{ base }} + Basic Speed, rounded down, less encumbrance"

related: [retreat, all-out-defense]
