title: Damage Reduction
section: bodies
pages: [MA45]
aliases: [injury tolerance damage reduction, itdr, divide injury, injury divisor, takes half injury,
  takes half damage, divide damage, injury divided]
summary: This trait divides each injury that you take.

numbers:
  least_divisor: 2
  most_divisor: 4

glance:
  Injury: >-
    Divided by {{ least_divisor }} to {{ most_divisor }}, as the sheet says; rounded down, and at least
    {{ rules.damage.least_injury }}

text: It is not DR. Take off DR and apply the wounding multiplier first, and then divide.

related: [injury-tolerance, damage]
