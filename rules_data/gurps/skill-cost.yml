title: Skill Cost
section: skills
pages: [B170]
aliases: [skill points, buy a skill, raise a skill, easy average hard, skill price, points per level,
  skill cost table, next skill level cost, experience cost]
summary: What a skill costs depends on its difficulty, and on how far above DX you want it.

numbers:
  first_level: {easy: 0, average: -1, hard: -2}
  first_level_points: 1
  second_level_points: 2
  third_level_points: 4
  points_per_further_level: 4

glance:
  "{{ first_level_points|counted('point') }}": >-
    From DX: Easy {{ first_level.easy|signed }}, Average {{ first_level.average|signed }}, Hard
    {{ first_level.hard|signed }}
  Higher: >-
    One more for {{ second_level_points }} points, two more for {{ third_level_points }}; then
    {{ points_per_further_level }} a level

related: [technique-cost]
