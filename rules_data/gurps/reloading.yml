title: Shots and Reloading
names: []
section: ranged-options
pages: [B270]
aliases: [reload, ammunition, ammo, magazine, nock an arrow, load a gun, shots left, reload time, reload a crossbow,
  change magazine, empty gun, clip]
summary: A weapon's Shots says how many it holds and, in parentheses, how many turns of Ready reload it.

numbers:
  bow_shots: 1
  bow_turns: 2

glance:
  8(3): Holds 8, and reloads in 3 turns
  A bow: "{{ bow_shots }}({{ bow_turns }})"
  (3i) †: That many turns for each round

related: [ready, quick-shooting-bows, rate-of-fire]
