title: Tails, Wings and Extra Limbs
names: []
section: bodies
pages: [B421, B552-553]
aliases: [animal hit locations, tail, wing, fin, tentacle, quadruped, dragon, spider legs, octopus, foreleg, hind leg,
  nonhuman hit locations, extra arms, extra legs, horse hit locations, where to hit an animal, monster hit locations,
  snake, bird, beast anatomy, hit a tail, hit a wing]
summary: Other bodies have places to hit that a human lacks, and each works like some part of a human.

numbers:
  penalty: {tail: -3, wing: -2, fin: -4}
  brain_dr: 1
  crippled_tail_dx: -1
  crippled_tail_dx_off_the_ground: -2
  crippled_tail_move_divisor: 2
  crippled_fin_dx: -3
  many_extremities_percent: 150

glance:
  To hit: Wing {{ penalty.wing|signed }}, tail {{ penalty.tail|signed }}, fin {{ penalty.fin|signed }}
  Crippled by: Wing, over HP/{{ rules.crippling.limb_divisor }}. Tail or fin, over HP/{{ rules.crippling.extremity_divisor }}

text: |
  - **Any arm or leg** is {{ rules.hit_locations.penalty.leg|signed }} to hit. It is wounded as a human limb is, so
    impaling, large piercing and huge piercing are {{ rules.wounds_by_location.limb_percent|times }}.
  - **A wing** is a limb too. Once it is crippled, the creature cannot fly.
  - **A tail** is wounded as a hand, or as a limb if it is a Striker or an Extra Arm. Crippled, it gives
    {{ crippled_tail_dx|signed }} DX. A swimmer or flier has {{ crippled_tail_dx_off_the_ground|signed }} instead, and
    {{ crippled_tail_move_divisor|fraction }} Move.
  - **A fin** is wounded as a hand. Crippled, it gives {{ crippled_fin_dx|signed }} DX. †
  - **The brain** of an octopod or arachnoid works as the skull, but adds only DR {{ brain_dr }}.

parts:
  - title: More Than Two Arms or Legs
    aliases: [many limbs, four legs, six legs, four arms, cripple a horse's leg]
    summary: The more limbs of one kind a body has, the less it takes to cripple each. †
    glance:
      Arm or leg †: Over HP ÷ their number
      Hand or foot †: Over HP ÷ ({{ many_extremities_percent / 100 }} × their number)
      On this site: >-
        {% if readings.many_limbs_as_two %}Not used: each limb counts as a human's{% else %}Used in every calculator{% endif %}

rulings:
  - id: lacking_place
    question: What of a location that the body does not have?
    ruling: You cannot aim at it. A random hit there goes to the torso, or to the face if it was for an eye.
    why: This is how a beast with no tail is treated.
    also_on: [injury-tolerance]
  - id: many_limbs
    question: What cripples a limb when there are more than two of its kind?
    ruling: Injury of more than HP divided by their number.
    why: B421 has a section for such bodies.
    other: Cripple every limb as a human's, however many there are
    switch: many_limbs_as_two

related: [hit-locations, crippling, size-modifier]
