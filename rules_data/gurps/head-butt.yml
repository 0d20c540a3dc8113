title: Head Butt
section: techniques
pages: [MA74]
aliases: [headbutt, glasgow kiss, hit with my forehead, nut him, forehead strike]
summary: Strike with your head, which needs no free hand.

lead:
  calculator: technique
  inputs: {move: Head Butt}

numbers:
  default: {brawling: -1, karate: -1, dx: -2}
  damage: -1
  untrained_damage: -2
  helm_damage: 1

play:
  shape: strike
  uses: head
  does: needs no free hand
  no_skill_bonus_if: head_butt_without_bonus

glance:
  Default: Brawling{{ default.brawling|signed }} or Karate{{ default.karate|signed }}; Hard †, up to skill
  Damage: Thrust{{ damage|signed }}, and {{ helm_damage|signed }} in a rigid helm; reach C
  Skill's damage bonus (unofficial): "{% if readings.head_butt_without_bonus %}Not added{% else %}Added{% endif %}"
  Untrained †: DX{{ default.dx|signed }}, for thrust{{ untrained_damage|signed }}

text: |
  A parry that does damage hurts your face, and a hard target hurts your skull. †

examples:
  - title: With both hands busy
    calculator: technique
    inputs: {fighter: karateka, foe: thug, move: Head Butt}
    story: The karateka (Karate-16, thrust 1d−1) is bareheaded.
    expect: {roll: 15, damage: 1d}

rulings:
  - id: skill_bonus
    question: Does a Head Butt get the damage bonus of Brawling or Karate?
    ruling: "Yes."
    why: The other strikes do, and our sources are split.
    other: A Head Butt gets no damage bonus from skill
    switch: head_butt_without_bonus

related: [unarmed-strikes, grappling]
