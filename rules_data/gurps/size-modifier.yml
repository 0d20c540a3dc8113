title: Size Modifier
section: bodies
pages: [B19, B370]
aliases: [sm, size, hit a giant, bigger foe, smaller foe, tiny target, size difference, small target, large target,
  large creature, big monster, bonus to hit a big foe, halfling, ogre, giant, size bonus to hit, pin a smaller foe,
  pin a bigger foe]
summary: A bigger target is easier to hit, and a bigger fighter pins more easily.

numbers:
  most_in_melee: 4
  pin_per_level: 3

glance:
  To hit: Add the target's SM
  In melee: Optionally, less your own SM. That is at most {{ most_in_melee|signed }} †
  Pin: "{{ pin_per_level|signed }} for each SM that you are larger"

text: >-
  Taking off your own SM in melee is an option from the official FAQ. For what size adds to grappling and to reach, see
  the book (B402). The calculators here
  {% if readings.size_of_the_target_alone %}use the target's SM alone{% else %}take off your own SM{% endif %}.

rulings:
  - id: in_melee
    question: Whose SM counts in melee?
    ruling: The target's less the attacker's, to at most {{ most_in_melee|signed }}.
    why: Two fighters of one size should meet on even terms.
    other: In melee, add the target's SM alone
    switch: size_of_the_target_alone

related: [attacking, grappling, animal-locations]
