title: Cross Parry
section: defense-options
optional: true
one_source: true
pages: [MA121]
aliases: [parry with two weapons, crossed blades, x block, double parry, x parry]
summary: Meet one attack with two weapons at once.

numbers:
  bonus: 2

glance:
  Parry: The better of the two, {{ bonus|signed }}
