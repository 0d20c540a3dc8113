title: Incapacitate
section: techniques
optional: true
pages: [DR86]
aliases: [joint strike, attack joints, kneecap, kick the knee, smash elbow, hit shoulder, cripple, disable,
  hobble, weaken, debuff, stacking penalty]
summary: Smash a knee, elbow, shoulder or other joint, so that your foe attacks and defends at {{ foe_penalty|signed }}.

numbers:
  penalty: -20
  foe_penalty: -10
  base_turns: 1d2
  lucky_turns_multiplier: 2
  bad_initiative: -5

glance:
  Roll: Skill {{ penalty|signed }}
  Foe: "{{ foe_penalty|signed }} to all attacks and defenses; hits stack"
  Lasts: "{{ base_turns }} + your style level, in turns"

outcomes:
  lucky: As a Success, with the duration ×{{ lucky_turns_multiplier }}.
  success: The foe attacks and defends at {{ foe_penalty|signed }}.
  failure: You miss.
  bad: You miss, and take {{ bad_initiative|signed }} on your next initiative.

steps:
  - Roll your skill at {{ penalty|signed }}.
  - >-
    On a hit, roll {{ base_turns }} and add your style level. The foe is at {{ foe_penalty|signed }} for that many
    turns, counted by our ruling from the next.
  - Strike again if you like. The penalties add up while they last.

examples:
  - title: Knee, then elbow
    calculator: incapacitate
    inputs: {skill: 70, level: 2, rolls: [31, 1, 48, 2]}
    story: >-
      Okafor (skill {{ inputs.skill }}, level {{ inputs.level }}) lands two blows in two turns on a bodyguard.
    expect: {target: 50, turns: [3, 4], lucky_turns: [6, 8], foe_penalty_now: -20}

rulings:
  - id: timing
    question: When does the penalty start and end, and does the blow do damage?
    ruling: >-
      It runs for {{ base_turns }} + style level turns, starting next turn, and a Lucky Break multiplies the
      whole of that. Each hit has its own timer. There is no damage.
    why: The article gives a duration for each use, and lists no damage.

related: [skills, withstand-blow, feint]
