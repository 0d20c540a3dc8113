title: Withstand Blow
section: techniques
optional: true
pages: [DR86]
aliases: [take a punch, take a hit, brace, soak, absorb damage, reduce damage, half damage, tank, tough it out,
  endure, roll with the punch, iron body, interrogation, torture, tied up, take a beating]
summary: Steel your mind against one blow, and take {{ damage_divisor|fraction }} of its damage.

numbers:
  penalty: -20
  damage_divisor: 2
  lucky_damage_divisor: 4
  duration_divisor: 2
  bad_extra_damage: 2

glance:
  Roll: Skill {{ penalty|signed }}; no other action this turn
  Damage: ÷ {{ damage_divisor }}, rounded down, from one attack
  Against a technique: Its duration ÷ {{ duration_divisor }} too

outcomes:
  lucky: You take {{ lucky_damage_divisor|fraction }} of the damage.
  success: You take {{ damage_divisor|fraction }} of the damage, rounded down.
  failure: You take the damage as rolled.
  bad: The blow catches you unready, for {{ bad_extra_damage|counted('more point') }} of damage.

steps:
  - If several attacks come at you this turn, pick the one to withstand.
  - Roll your skill at {{ penalty|signed }}.
  - >-
    Pass, and you take {{ damage_divisor|fraction }} of the damage, rounded down. If the blow was a special
    technique, its effects also last {{ duration_divisor|fraction }} as long.

text: It is best kept for when you have no way to defend, as when you are bound for questioning.

limits:
  - You can do nothing else that turn.

combines:
  choke-hold:
    verdict: barred
    note: Withstand Blow takes your whole turn, leaving none for a Choke Hold.
  crushing-blow:
    verdict: barred
    note: Withstand Blow takes your whole turn, leaving none for a Crushing Blow.
  disarm:
    verdict: barred
    note: Withstand Blow takes your whole turn, leaving none for a Disarm.
  feint:
    verdict: barred
    note: Withstand Blow takes your whole turn, leaving none for a Feint.
  incapacitate:
    verdict: barred
    note: Withstand Blow takes your whole turn, leaving none to Incapacitate.
  weapon:
    verdict: barred
    note: Withstand Blow takes your whole turn, leaving none for the Weapon technique.
  weapon-display:
    verdict: barred
    note: Withstand Blow takes your whole turn, leaving none for a Weapon Display.

examples:
  - title: Tied to a chair
    calculator: withstand-blow
    inputs: {skill: 58, damage: 5}
    story: Okafor (skill {{ inputs.skill }}) will not talk. His questioner hits him for {{ inputs.damage }} points.
    expect: {target: 38, damage_taken: [1, 2, 5, 7]}

rulings:
  - id: skill
    question: Which skill is rolled, and how does a Lucky Break round?
    ruling: Roll the fighting style. A Lucky Break's damage rounds down like a Success's, and may come to nothing.
    why: It is a style's technique, and has a rounding rule of its own.
  - id: duration
    question: Does a Lucky Break shorten a technique's effects more than a Success does?
    ruling: No. On either, they last {{ duration_divisor|fraction }} as long, rounded down.
    why: The Lucky Break speaks only of damage, and the text treats a duration as it does a Success's damage.

related: [damage, incapacitate]
