title: Range
names: []
section: ranged-options
pages: [B550, B378]
aliases: [range penalty, gun range, speed range table, range table, distance, yards away, long shot,
  how far can i shoot, how far can i throw, range modifier, far away, distance penalty, long range]
summary: The farther off the target, the harder it is to hit.

numbers:
  penalty:
    "0-2": 0
    "3": -1
    "4-5": -2
    "6-7": -3
    "8-10": -4
    "11-15": -5
    "16-20": -6
    "21-30": -7
    "31-50": -8
    "51-70": -9
    "71-100": -10
  half_damage_divisor: 2

glance:
  Penalty †: By the yards to the target

tables:
  - title: Penalty by yards
    rows: Yards
    columns: {To hit: penalty}

text: For greater distances, see the book (B550).

parts:
  - title: Half Damage and Maximum Range
    aliases: [1/2d, max, max range, out of range, x10/x15, range times st]
    summary: A weapon lists two ranges. Damage falls off at the first, and nothing can be hit past the second.
    glance:
      1/2D, Max: >-
        {{ half_damage_divisor|fraction|capitalize }} damage
        {% if readings.full_damage_at_half_range %}past{% else %}from{% endif %} the first; no hit past the second
    text: A range that is written with ×, such as ×10, is that many times your ST in yards.

rulings:
  - id: exactly_half_range
    question: Is damage reduced at exactly the 1/2D range?
    ruling: "Yes."
    why: Our sources differ, and the fuller one says that it is.
    other: A hit at exactly 1/2D does full damage
    switch: full_damage_at_half_range

examples:
  - title: Across the yard
    calculator: attack
    inputs: {fighter: archer, foe: thug, range: 15, foe_stands: true}
    story: The archer (Bow-15) shoots at a thug {{ inputs.range }} yards off.
    expect: {roll: 10, foe_defense: 8}

related: [ranged-attacks, aim, size-modifier]
