title: Aim
section: maneuvers
pages: [B364]
aliases: [aiming, aim maneuver, accuracy bonus, take aim, acc, bracing, aim a bow, aim a gun, scope, sights,
  aim a crossbow, aim for several turns, lose my aim, steady my aim]
summary: Spend a turn aiming a ranged weapon, and add its Accuracy (Acc) to the shot.

numbers:
  per_further_turn: 1
  most_further: 2
  braced: 1

glance:
  Bonus: >-
    Acc; {{ per_further_turn|signed }} for each further turn, to {{ most_further|signed }}. Braced {{ braced|signed }} †
  Lost: If you defend. If injured, roll Will to keep it †

rulings:
  - id: on_the_move
    question: Does a shot made with Move and Attack get the bonus for Aim?
    ruling: "No."
    why: Our sources do not say, and running spoils an aim.

examples:
  - title: Taking her time
    calculator: attack
    inputs: {fighter: archer, foe: thug, range: 15, aim: 2}
    story: The archer (Bow-15, Acc 2) aims for {{ inputs.aim }} turns. The thug will Dodge and Drop.
    expect: {roll: 13, foe_defense: 11}

related: [ranged-attacks, range, evaluate]
