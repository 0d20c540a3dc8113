title: Retreat
names: [Retreat, retreat]
section: defense-options
pages: [B377]
aliases: [step back, give ground, retreating dodge, retreating parry, fencing retreat, back off, backpedal,
  back away while defending, +3 dodge, retreat bonus, retreat twice, back up, backing away, fall back, jump back,
  retreat with karate, retreat once per turn, withdraw, step backward, dodge backward]
summary: Once a turn, give ground for a bonus to your defense.

lead:
  calculator: defense
  inputs: {retreat: true}

numbers:
  dodge: 3
  parry_or_block: 1
  mobile_parry: 3

glance:
  Once a turn: Dodge {{ dodge|signed }}; Parry or Block {{ parry_or_block|signed }}
  Boxing, Judo, Karate, fencing: Parry {{ mobile_parry|signed }}
  Not while: Stunned or grappled; kneeling or sitting †

text: The bonus lasts until your next turn, against that one foe.

limits:
  - You cannot retreat while stunned or grappled.
  - Nor can you while kneeling or sitting, though you can while lying down. †

examples:
  - title: Giving ground with a rapier
    calculator: defense
    inputs: {dodge: 9, parry: 11, parry_with: fencing, parries_made: 1, retreat: true}
    story: >-
      Ysolde has Dodge {{ inputs.dodge }} and a fencing Parry of {{ inputs.parry }}, which she has used once this turn.
      She retreats from a second blow.
    expect: {dodge: 12, parry: 12, p_best: 0.7407}

rulings:
  - id: while_holding
    question: In a fight run here, may a fighter who is holding a foe retreat?
    ruling: Not without letting go first.
    why: A retreat leaves the foe behind, and letting go is free.
    also_on: [grappling]

related: [dive-sideslip-slip, defense-while-grappling]
