title: Meditation
section: techniques
optional: true
pages: [DR86]
aliases: [meditate, psych up, focus, concentrate, prepare for a fight, before a fight, pre-fight buff, trance,
  zen, chi, ki, inner calm, halve technique penalty]
summary: Meditate before a fight to sharpen your Oriental Martial Arts, or after it to heal.

numbers:
  penalty: -30
  least_hours: 1
  lasts_hours: 1
  attack_bonus: 10
  technique_penalty_divisor: 2
  lucky_attack_bonus: 15
  lucky_technique_penalty: -5
  lucky_waived_penalty: -10
  bad_penalty: -10
  bad_technique_penalty: -10
  bruise_healed: 1d6
  wound_healed: 1d3
  lucky_extra_healed: 2
  bruise_slowed: 1d6
  bruise_extra_hours: 1
  wound_slowed: 1d3
  wound_extra_days: 1

glance:
  Roll: Oriental Martial Arts {{ penalty|signed }}
  Before a fight: Takes {{ least_hours|counted('hour') }} or more; lasts {{ lasts_hours|counted('hour') }}
  Benefit: >-
    Attacks {{ attack_bonus|signed }}; techniques at {{ technique_penalty_divisor|fraction }} penalty,
    {% if readings.meditation_gives_both %}with the bonus too{% else %}with no bonus{% endif %}
  After a fight: Heal {{ bruise_healed }} bruise or {{ wound_healed }} wound, once

outcomes:
  lucky: >-
    Attacks are at {{ lucky_attack_bonus|signed }}, and (our ruling: both) a technique is at
    {{ lucky_technique_penalty|signed }}, or has no penalty if it is normally at {{ lucky_waived_penalty|signed }}.
    {% if readings.meditation_gives_both %}It gets the {{ lucky_attack_bonus|signed }} too.{% else %}It does not get the
    bonus.{% endif %} Healing restores {{ lucky_extra_healed|counted('more point') }}.
  success: >-
    Attacks are at {{ attack_bonus|signed }}, and techniques have {{ technique_penalty_divisor|fraction }} their
    penalty, {% if readings.meditation_gives_both %}with the bonus too{% else %}but not the bonus{% endif %}.
    Healing restores {{ bruise_healed }} bruise or {{ wound_healed }} wound.
  failure: No bonus, and no healing.
  bad: >-
    You fight distracted: {{ bad_penalty|signed }} on every Oriental Martial Arts check, and another
    {{ bad_technique_penalty|signed }} on techniques. Healing fails, and {{ bruise_slowed }} bruise takes
    {{ bruise_extra_hours|counted('hour') }} longer to mend, or {{ wound_slowed }} wound
    {{ wound_extra_days|counted('day') }} longer.

steps:
  - Before the fight, meditate for {{ least_hours|counted('hour') }} or more.
  - When you finish, roll Oriental Martial Arts at {{ penalty|signed }}.
  - >-
    Pass, and for {{ lasts_hours|counted('hour') }} your attacks in that style are at {{ attack_bonus|signed }},
    while a special technique has only {{ technique_penalty_divisor|fraction }} its penalty,
    {% if readings.meditation_gives_both %}and gets the bonus too{% else %}but does not get the bonus{% endif %}.

text: >-
  The Administrator decides how long “a fight” is: one bout, or several short clashes within a longer battle.

parts:
  - title: Healing by meditation
    aliases: [heal after fight, heal, self heal, heal myself, recover, restore hit points, regain hp,
      heal bruises, heal wounds, patch up, rest after combat]
    summary: After a fight, roll Oriental Martial Arts at {{ penalty|signed }} to heal some of what it did to you.
    glance:
      Roll: Oriental Martial Arts {{ penalty|signed }}, once a fight
      Heals: "{{ bruise_healed }} bruise or {{ wound_healed }} wound"
      Lucky Break: "{{ lucky_extra_healed|signed }} healed"
    text: You choose the area of the body, and whether to heal bruise damage or wound damage.
    limits:
      - Once for each fight.
      - You cannot heal more than you took in that fight.
      - It heals only you, never someone else.

limits:
  - You need the Oriental Martial Arts skill.

combines:
  choke-hold:
    verdict: allowed
    note: >-
      A successful Meditation leaves the grab of a Choke Hold {{ technique_penalty_divisor|fraction }} its penalty,
      {% if readings.meditation_gives_both %}and adds {{ attack_bonus|signed }}{% else %}with no bonus{% endif %}.
  crushing-blow:
    verdict: allowed
    note: >-
      A successful Meditation leaves a Crushing Blow {{ technique_penalty_divisor|fraction }} its penalty,
      {% if readings.meditation_gives_both %}and adds {{ attack_bonus|signed }}{% else %}with no bonus{% endif %}.
  disarm:
    verdict: allowed
    note: >-
      A successful Meditation leaves a Disarm {{ technique_penalty_divisor|fraction }} its penalty,
      {% if readings.meditation_gives_both %}and adds {{ attack_bonus|signed }}{% else %}with no bonus{% endif %}.
  feint:
    verdict: allowed
    note: >-
      A successful Meditation leaves a Feint {{ technique_penalty_divisor|fraction }} its penalty,
      {% if readings.meditation_gives_both %}and adds {{ attack_bonus|signed }}{% else %}with no bonus{% endif %}.
  incapacitate:
    verdict: allowed
    note: >-
      A successful Meditation leaves Incapacitate {{ technique_penalty_divisor|fraction }} its penalty,
      {% if readings.meditation_gives_both %}and adds {{ attack_bonus|signed }}{% else %}with no bonus{% endif %}.

examples:
  - title: Before the raid
    calculator: meditation
    inputs: {skill: 75, technique_penalty: 20}
    story: Lin (Oriental Martial Arts {{ inputs.skill }}) meditates in the van. She expects to need a Disarm.
    expect: {target: 45, attack_targets: [90, 85, 75, 65], technique_targets: [70, 65, 55, 35]}
  - title: After it
    calculator: meditation
    inputs: {skill: 75, technique_penalty: 20, purpose: bruise, damage: 4, rolls: [28, 6]}
    story: >-
      The raid left Lin with {{ inputs.damage }} points of bruise on one arm. She passes, and rolls more healing
      than she can use.
    expect: {target: 45, healed: 4}

rulings:
  - id: both
    question: Does a technique get the {{ attack_bonus|signed }} as well as the smaller penalty?
    ruling: No. It gets only the smaller penalty.
    why: Where modifiers add together, the text says so.
    other: A technique gets Meditation's attack bonus as well as the smaller penalty.
    switch: meditation_gives_both
  - id: rounding
    question: How does the smaller penalty round?
    ruling: Its size rounds up.
    why: Other halves in the game round up.
  - id: breaks
    question: What do the breaks do to attacks and techniques?
    ruling: >-
      A Lucky Break gives attacks {{ lucky_attack_bonus|signed }}, and also sets a technique's penalty to
      {{ lucky_technique_penalty|signed }}, or to nothing if it was {{ lucky_waived_penalty|signed }} or milder.
      A Bad Break puts a technique at {{ (bad_penalty + bad_technique_penalty)|signed }} on top of its own penalty.
    why: >-
      The article joins the two lucky benefits with “or”, but one alone could leave luck worse than plain success.
      For a Bad Break, two separate penalties are given.
  - id: lucky_with_both
    question: If your GM gives techniques the attack bonus too, what do they get on a Lucky Break?
    ruling: The {{ lucky_attack_bonus|signed }}, as well as the Lucky Break's smaller penalty.
    why: That bonus takes the place of the usual {{ attack_bonus|signed }}, so it reaches the same rolls.
  - id: healing
    question: How far does the healing go?
    ruling: One attempt a fight, on one area. It never restores CON.
    why: Only bruises and wounds are listed.
    also_on: [damage]

related: [damage, fighting-styles]
