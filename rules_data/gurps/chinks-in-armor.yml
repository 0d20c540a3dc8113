title: Chinks in Armor
names: [chinks]
section: weapons-and-armor
pages: [B400]
aliases: [chink, gap in the armor, weak spot, between the plates, visor slit, get past plate, eye slit, find a gap,
  armor joints, bypass armor]
summary: Aim at a gap in the armor, and only {{ dr_divisor|fraction }} its DR counts.

numbers:
  torso: -8
  elsewhere: -10
  dr_divisor: 2

glance:
  To hit: Torso {{ torso|signed }}, anywhere else {{ elsewhere|signed }}
  DR: "{{ dr_divisor|fraction|capitalize }}"

limits:
  - The attack must be impaling, piercing or tight-beam burning. †

related: [hit-locations, armor-divisors]
