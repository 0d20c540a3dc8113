title: Prediction Shots
names: [Prediction Shot]
section: ranged-options
optional: true
one_source: true
pages: [MA121]
aliases: [ranged deceptive attack, lead the target, deceptive shot, shoot where he will dodge,
  deceptive with a gun or bow]
summary: Give up ranged skill to make your shot harder to dodge.

numbers:
  to_hit_per_level: -2
  foe_dodge_per_level: -1
  lowest_skill: 10

glance:
  Each level: >-
    {{ to_hit_per_level|signed }} to hit, {{ foe_dodge_per_level|signed }} to Dodge only; final skill
    {{ lowest_skill }} or more

related: [deceptive-attack]
