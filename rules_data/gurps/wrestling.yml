title: Wrestling and Sumo Wrestling
names: [Sumo Wrestling, Wrestling, Sumo]
section: skills
pages: [B228, B223]
aliases: [wrestler, sumo, grappling skill, wrestling st bonus]
summary: Skill at either one adds to your ST in two steps.

numbers:
  lesser_over_dx: 1
  lesser_st: 1
  greater_over_dx: 2
  greater_st: 2

glance:
  ST: >-
    {{ lesser_st|signed }} at DX{{ lesser_over_dx|signed }}; {{ greater_st|signed }} at DX{{ greater_over_dx|signed }}

rulings:
  - id: where_it_counts
    question: In a fight run here, which contests get the ST bonus for Wrestling or Sumo Wrestling?
    ruling: A takedown, a pin and strangling, as well as breaking free, and for both fighters.
    why: It counts in breaking free, and the others are contests of ST in a hold too.
    also_on: [grappling]

related: [grappling, kiss-the-wall, twofers]
