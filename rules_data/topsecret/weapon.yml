title: Weapon
names: [Weapon technique]
section: techniques
optional: true
pages: [DR86]
aliases: [weapon technique, two attacks, attack twice, double attack, extra attack, second attack, weapon and kick,
  weapon and punch, armed martial arts, martial arts weapon, staff and kick, sword and punch, oma with a weapon]
summary: "Attack twice in a turn: once with a weapon, and once with an Oriental Martial Arts punch or kick."

numbers:
  blend_divisor: 2
  first_penalty: -20
  second_penalty: -30
  lucky_second_penalty: -20
  lucky_foe_initiative: -5
  bad_initiative: -5

glance:
  Score: Oriental Martial Arts ÷ {{ blend_divisor }} + weapon skill ÷ {{ blend_divisor }}
  First attack: "{{ first_penalty|signed }}"
  Second attack: "{{ second_penalty|signed }}"
  Order: Announce it before initiative

outcomes:
  lucky: >-
    A hit (our ruling). First attack: the second is at only {{ lucky_second_penalty|signed }}. Second attack: the foe takes
    {{ lucky_foe_initiative|signed }} on the next initiative.
  success: The attack hits.
  failure: The attack misses. A missed first attack leaves the second as it was.
  bad: >-
    A miss (our ruling). First attack: you overreach, and lose the second. Second attack: you take {{ bad_initiative|signed }} on your
    next initiative.

steps:
  - Before initiative, say whether the weapon or the unarmed blow goes first.
  - >-
    Your score is {{ blend_divisor|fraction }} of Oriental Martial Arts plus {{ blend_divisor|fraction }} of your
    skill with the weapon.
  - Roll the first attack at {{ first_penalty|signed }}, then the second at {{ second_penalty|signed }}.

limits:
  - The unarmed attack is an ordinary punch or kick, never a special technique.
  - You need skill with the weapon itself. Neither its default nor Basic Melee will do.
  - This is hand-to-hand fighting, so ranged weapons are out.
  - Which weapons suit Oriental Martial Arts is up to the Administrator.

combines:
  choke-hold:
    verdict: barred
    note: The unarmed attack of the Weapon technique cannot be a Choke Hold.
  crushing-blow:
    verdict: barred
    note: The unarmed attack of the Weapon technique cannot be a Crushing Blow.
  disarm:
    verdict: barred
    note: The unarmed attack of the Weapon technique cannot be a Disarm.
  incapacitate:
    verdict: barred
    note: The unarmed attack of the Weapon technique cannot be Incapacitate.

examples:
  - title: Tonfa and kick
    calculator: weapon
    inputs: {skill: 75, weapon_skill: 66}
    story: >-
      Lin has Oriental Martial Arts {{ inputs.skill }} and skill {{ inputs.weapon_skill }} with a tonfa. She calls
      the tonfa first, then a kick.
    expect: {first_target: 51, second_target: 41, p_second: 0.404}

rulings:
  - id: score
    question: Which score does each attack use, and does a break hit?
    ruling: >-
      Both use the blended score, and {{ first_penalty|signed }} and {{ second_penalty|signed }} are the whole
      penalty. A Lucky Break hits, and a Bad Break misses.
    why: Only one chance of success is defined, and the other techniques' breaks work that way.

related: [weapon-display, disarm, fighting-styles]
