title: Injury Tolerance
section: bodies
pages: [B60-61, B380, B400, B420]
aliases: [undead, monster wounds, not alive, nonliving, body type, no organs, damage to undead, damage to a monster,
  no vital organs, construct]
summary: A body that is not living flesh, or that lacks some part, takes less injury from certain blows.

numbers:
  unliving_divisors: {impaling: 1, huge_piercing: 1, large_piercing: 2, piercing: 3, small_piercing: 5}
  homogenous_divisors: {impaling: 2, huge_piercing: 2, large_piercing: 3, piercing: 5, small_piercing: 10}
  diffuse_most_piercing: 1
  diffuse_most_other: 2

text: |
  These multipliers replace the usual wounding multiplier. A type of damage that is not listed keeps its own.

  | Damage | Unliving | Homogenous |
  |---|---|---|
  {% for type, divisor in unliving_divisors|items %}
  | {{ type|replace("_", " ")|capitalize }} | ×1{% if divisor > 1 %}/{{ divisor }}{% endif %} | ×1/{{ homogenous_divisors[type] }} |
  {% endfor %}

parts:
  - title: Unliving
    names: [Unliving]
    aliases: [zombie, skeleton, robot, machine, stab a zombie, shoot a zombie, android, walking corpse,
      impaling against unliving]
    summary: Impaling and piercing do less, except in the skull, eye and vitals, which keep their usual multipliers.
    glance:
      Multiplier: >-
        Impaling ×1{% if unliving_divisors.impaling > 1 %}/{{ unliving_divisors.impaling }}{% endif %}, piercing
        ×1/{{ unliving_divisors.piercing }}
  - title: Homogenous
    names: [Homogenous]
    aliases: [homogeneous, golem, statue, solid body, made of stone, solid all through, animated object, tree creature]
    summary: A body that is the same all through has no weak spot, and takes little from impaling or piercing.
    glance:
      Multiplier: Impaling ×1/{{ homogenous_divisors.impaling }}, piercing ×1/{{ homogenous_divisors.piercing }}
    text: >-
      It has No Brain and No Vitals. Wherever you hit it, the multiplier is the same, and the place adds no penalty to a
      knockdown roll.
  - title: Diffuse
    names: [Diffuse]
    aliases: [swarm, air elemental, ooze, made of mist, cloud body, ghost, slime, blob, gas, insect swarm, elemental]
    summary: Blows pass through such a body, so no one hit can do much.
    glance:
      Most injury: Impaling or piercing {{ diffuse_most_piercing }}, anything else {{ diffuse_most_other }}
    text: >-
      Area attacks and explosions have no such limit. The body has No Brain, No Vitals and No Blood, and is never
      crippled. The place that is hit changes neither the multiplier nor a knockdown roll.
  - title: Missing Parts
    names: [No Brain, No Vitals, No Blood]
    aliases: [no brain, no vitals, no eyes, no neck, no head, no blood, headless, eyeless, brainless, bloodless]
    summary: What a body lacks cannot be aimed at, or is no worse a place to be hit than its neighbor.
    text: |
      | Trait | Effect |
      |---|---|
      | No Brain | Treat the skull and eye as the face, though an eye can still be blinded. A head hit needs a knockdown roll only if it is a major wound, and then at no penalty † |
      | No Vitals | Treat the vitals and groin as the torso |
      | No Eyes | There is no eye to hit |
      | No Neck | There is no neck to hit or to strangle |
      | No Head | There is no skull or face to hit |
      | No Blood | There is no artery to hit, and no bleeding |

rulings:
  - id: skull_dr_stays
    question: With No Brain, does the skull keep its DR?
    ruling: Yes. Use the DR that the sheet gives it.
    why: The bone is still there.
  - id: order_of_injury
    question: In what order do these traits change an injury?
    ruling: First the multipliers, then Damage Reduction, and last the limit for Diffuse.
    why: Nothing should come after a limit.
    also_on: [damage-reduction, vulnerability]
  - id: rounding
    question: When is injury rounded?
    ruling: >-
      Round down once, after all the multipliers, and once more after Damage Reduction. The injury is still at least
      {{ rules.damage.least_injury }}.
    why: The multipliers all belong to one blow, so they share one rounding.
    also_on: [damage-reduction, vulnerability]

related: [damage, wounds-by-location, damage-reduction]
