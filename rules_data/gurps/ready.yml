title: Ready
section: maneuvers
pages: [B366, B382]
aliases: [ready maneuver, draw a weapon, ready a weapon, unready, pick up a weapon, switch weapons, draw my sword,
  pick up my sword, pull out a weapon, grab my weapon off the floor, ready my shield, change weapons, ready again]
summary: Spend a turn to draw a weapon, or to make an unready one ready. Until then it cannot attack.

numbers:
  turns_to_pick_up: 2

glance:
  Draw or ready: One turn, with a step
  Pick up (unofficial): >-
    {% if readings.gm_counts_picking_up %}As long as the GM says{% else %}{{ turns_to_pick_up|word|capitalize }} turns{% endif %}

text: Fast-Draw can save you the turn.

rulings:
  - id: picking_up
    question: How long does it take to pick up a weapon?
    ruling: "{{ turns_to_pick_up|word|capitalize }} Ready maneuvers."
    why: You must reach it, and then ready it. We found no source for the book's own count (B383).
    other: The GM says how long it takes to pick up a weapon
    switch: gm_counts_picking_up
  - id: full_hand
    question: In a fight run here, what if the hand is already full?
    ruling: Readying a weapon drops whatever that hand held.
    why: A hand holds one thing, and the turn goes on the new weapon.

related: [fast-draw, weapon-st, reach]
