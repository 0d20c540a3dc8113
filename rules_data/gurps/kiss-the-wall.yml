title: Kiss the Wall
section: close-combat-options
optional: true
pages: [MA118]
aliases: [slam head into wall, wall slam, smash face into floor, bash head on ground, car door, carpet, faceplant,
  ram into table, hard surface, slam into the floor, smash into a wall, head into the bar, bounce his head,
  throw into a wall]
summary: Drive a foe that you hold with both hands into a wall, the ground or anything else massive.

numbers:
  hard_surface_damage: 1
  within_yards: 1

play:
  moves:
    kiss_the_wall: {shape: ram, does: rams them into something, needs: [firm_hold]}

glance:
  Roll: DX, Brawling, Sumo or Wrestling; full location penalty
  Damage: Thrust crushing + skill bonus; {{ hard_surface_damage|signed }} if the surface is hard
  Foe: Dodge, or Parry with a free hand
  Critical miss: Your face takes the damage; grapple lost
  Targets: Never the feet; only face or skull if lying down

steps:
  - >-
    Start on your feet or your knees, with a two-handed grapple on the foe. Something massive, such as a wall, must be
    within {{ within_yards|counted("yard") }}. For a foe who is lying down, the ground serves.
  - >-
    Pick a hit location, and attack at its full penalty with your choice of DX, Brawling, Wrestling or Sumo Wrestling.
  - The foe can Dodge, or Parry if a hand is free, under Defense While Grappling. There is no Block.
  - >-
    Deal thrust damage, crushing. Add {{ hard_surface_damage|signed }} if the surface is hard, and add the bonus of
    your skill. The ST that Wrestling or Sumo Wrestling would add counts as damage here,
    {% if readings.flat_wrestling_bonus %}added once{% else %}added for each die{% endif %}.
  - On a critical miss you slip. The grapple ends, and your own face takes that same damage.

text: You keep hold of the foe and carry them along with your own momentum, so this is no Judo Throw.

limits:
  - The feet are never a legal target.
  - Against a foe who is lying down, only the face and the skull are.

examples:
  - title: The side of a van
    calculator: kiss-the-wall
    inputs: {st: 15, dx: 11, skill: brawling, skill_level: 15, target: face, hard_surface: true}
    story: >-
      Dagny (ST {{ inputs.st }}, DX {{ inputs.dx }}, Brawling-{{ inputs.skill_level }}) has a mugger by both shoulders,
      and runs his face into a parked van.
    expect: {roll: 10, damage: 1d+3}

rulings:
  - id: wrestling_bonus
    question: Is the Wrestling or Sumo Wrestling bonus added to damage once, or for each die?
    ruling: For each die.
    why: The striking skills work that way. It matters only when thrust damage is more than one die.
    other: The Wrestling or Sumo bonus is added to damage once.
    switch: flat_wrestling_bonus
    also_on: [twofers, wrestling]
  - id: lying_down
    question: Does a foe who is lying down also defend at the penalty for that posture?
    ruling: Yes, {{ rules.posture.defense.lying|signed }} on top of the penalties for being held.
    why: The text names only Defense While Grappling, but nothing in it lifts the penalty for posture.
    also_on: [posture]

related: [grab-and-smash, twofers, thrust-damage, defense-while-grappling]
