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

examples:
  - title: Skill, or a signature move?
    calculator: spend-points
    inputs: {points: 8, measure: lands, style: boxing, skill: 14, damage: 1d, defense: 10, hp: 11, ht: 11}
    story: >-
      Odile has Boxing-{{ inputs.skill }} and {{ inputs.points }} points to spend. She wants to get past a Parry of
      {{ inputs.defense }} more often.
    expect: {worth: 0.5790, points_used: 7}

related: [targeted-attack, combinations, kicking, skill-cost]
