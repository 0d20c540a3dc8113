title: Technique Cost
names: [Technique Cost, Hard technique]
section: skills
pages: [B230]
aliases: [technique points, buy a technique, raise a technique, average technique, hard technique]
summary: A technique is bought up from its default, one level at a time.

numbers:
  points_per_level: 1
  hard_extra_points: 1

glance:
  Cost: "{{ points_per_level|counted('point') }} a level; if Hard, {{ hard_extra_points }} more in all"

related: [targeted-attack, combinations, kicking, skill-cost]
