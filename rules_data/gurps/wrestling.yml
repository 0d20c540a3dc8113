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

related: [grappling, kiss-the-wall, twofers]
