title: Armor Divisors
names: [armor divisor]
section: weapons-and-armor
pages: [B378-379]
aliases: [armor piercing, ap, armor penetration, ignore armor, number in brackets after damage, divide dr,
  hollow point, number in parentheses, halve dr, bodkin, (2) after damage, (5) after damage, (0.5) after damage,
  penetrate armor, divisor]
summary: A number in parentheses after the damage divides the DR that the attack meets.

numbers:
  least_dr: 1

glance:
  DR: Divided, and rounded down
  A divisor under 1: Raises DR, and DR 0 counts as {{ least_dr }}
  Bare skin (unofficial): >-
    {% if readings.bare_skin_stays_dr_1 %}Stays at that{% else %}That DR is then divided too{% endif %}

rulings:
  - id: no_dr
    question: Against a divisor under 1, is the {{ least_dr }} that stands for DR 0 then divided?
    ruling: Yes, so a divisor of (0.5) makes it {{ least_dr * 2 }}.
    why: If it were not, (0.2) would do as well as (0.5).
    other: DR 0 counts as 1 against a divisor under 1, and is not divided
    switch: bare_skin_stays_dr_1

related: [damage, chinks-in-armor]
