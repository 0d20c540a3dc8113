title: Crushing Blow
section: techniques
optional: true
pages: [DR86]
aliases: [break board, board breaking, break brick, break wood, break objects, smash, karate chop, tameshiwari,
  punch through wall, kick down door, break door, snap a spear, break plank, thickness, hurt my hand]
summary: Break wood, brick or the like with a hand or foot, and bruise it in doing so.

numbers:
  penalty_per_unit: -10
  bruise_per_unit: 1
  wood_thickness_divisor: 1 # Inches of wood in one unit.
  brick_units_per_inch: 4
  bad_bruise_multiplier: 2

glance:
  Roll: Skill, {{ penalty_per_unit|signed }} a unit
  One unit: "{{ wood_thickness_divisor }}″ of wood, or 1/{{ brick_units_per_inch }}″ of brick"
  Bruise: "{{ bruise_per_unit }} a unit, to your hand or foot"

outcomes:
  lucky: It breaks, and you are not bruised.
  success: It breaks. You take the bruise.
  failure: It holds. You still take the bruise (our ruling).
  bad: It holds, and your bruise is ×{{ bad_bruise_multiplier }}.

steps:
  - >-
    Count the thickness in units: one for each {{ wood_thickness_divisor }}″ of wood, and one for each
    1/{{ brick_units_per_inch }}″ of brick.
  - Roll your skill at {{ penalty_per_unit|signed }} a unit.
  - The hand or foot that struck takes {{ bruise_per_unit|counted('point') }} of bruise damage a unit.

examples:
  - title: The cellar door
    calculator: crushing-blow
    inputs: {skill: 68, wood_inches: 2.5}
    story: Okafor (skill {{ inputs.skill }}) kicks at {{ inputs.wood_inches }} inches of oak.
    expect: {target: 38, bruise: [0, 3, 3, 6]}

rulings:
  - id: units
    question: How are part units, the bruise and the penalty counted?
    ruling: >-
      Part of a unit counts as a whole one, with wood and brick rounded apart. The bruise goes by the units, and
      a Failure bruises too. The usual {{ rules.fighting_styles.usual_penalty|signed }} for a technique is not
      added.
    why: All of the material has to break, and it is the striking that bruises.

related: [damage, check]
