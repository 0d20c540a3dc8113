title: Telegraphic Attack
names: [Telegraphic Attack, Telegraphic]
section: melee-options
optional: true
pages: [MA113]
aliases: [telegraph, telegraphed, telegraphic crit, obvious attack, wind up, careful attack, easy hit, +4 to hit,
  +4 to hit +2 to defend, opposite of deceptive, haymaker, bonus to hit, low skill, big swing, slow obvious blow,
  sure hit, hit a helpless foe, telegraph from behind, easier to hit, attack an unconscious foe, coup de grace]
summary: Take {{ to_hit|signed }} to hit with a blow so obvious that your foe defends at {{ foe_defense|signed }}.

lead:
  calculator: critical-hits
  inputs: {skill: 11, telegraphic: true}

numbers:
  to_hit: 4
  foe_defense: 2

glance:
  To hit: "{{ to_hit|signed }}"
  Foe's defenses: "{{ foe_defense|signed }}"
  Critical hit: >-
    From skill without the {{ to_hit|signed }}{% if readings.telegraphic_fumbles_without_bonus %}; critical failure
    too{% endif %}
  Not with: Deceptive Attack or Riposte; no gain from Feint or Evaluate

steps:
  - Add {{ to_hit|signed }} to your attack roll.
  - >-
    Look up the range of a critical hit by the skill that you had before this bonus. A critical failure goes by
    {% if readings.telegraphic_fumbles_without_bonus %}that same skill{% else %}skill with the bonus{% endif %}.
  - On a hit, the foe adds {{ foe_defense|signed }} to whichever active defense they try.

text: |
  You set the blow up as calmly as in practice, which earns the bonus for routine use of a skill (Base Skill vs.
  Effective Skill, in the book). The price is that your foe sees it coming.

  **When to use it.** It suits an attack at a penalty when you need your defenses. Committed Attack (Determined) would
  weaken them, and All-Out Attack (Determined) would take them away. The usual cases:

  - Fighting with a Combat Art or Sport skill, at {{ rules.untrained_fighters.art_default|signed }}. Athletes tend to
    be accurate but easy to read.
  - Suffering from shock.
  - Stretching your skill, as when you aim for a hard hit location.
  - Striking from behind.

limits:
  - It gains nothing from a Feint, does not add to Evaluate, and is never a Deceptive Attack or a Riposte.
  - Every other combat option goes with it.

combines:
  deceptive-attack:
    verdict: barred
    note: Telegraphic Attack and Deceptive Attack are opposites. One attack cannot be both.
  riposte:
    verdict: barred
    note: The counterattack of a Riposte cannot be a Telegraphic Attack.
  feint:
    verdict: no_benefit
    note: An earlier Feint is wasted on a Telegraphic Attack.
  evaluate:
    verdict: no_benefit
    note: The bonuses of Evaluate and a Telegraphic Attack do not add together.
  rapid-strike:
    verdict: allowed
    note: The attacks of a Rapid Strike may be Telegraphic.
  dual-weapon-attack:
    verdict: allowed
    note: The attacks of a Dual-Weapon Attack may be Telegraphic.
  defensive-grip:
    verdict: allowed
    note: An attack from a Defensive Grip may be Telegraphic.

combines_with_others:
  verdict: allowed
  note: A Telegraphic Attack goes with every combat option that its own rule does not name.

examples:
  - title: Surer, but no deadlier
    calculator: critical-hits
    inputs: {skill: 12, telegraphic: true}
    story: >-
      Osric has Staff-{{ inputs.skill }} and makes a Telegraphic Attack. The bonus helps him hit, but his critical
      hits still go by {{ inputs.skill }}.
    expect: {effective_skill: 16, critical_success_up_to: 4, p_success: 0.9815}
  - title: A long shot at the neck
    calculator: best-attack
    inputs: {skill: 8, defense: 9}
    story: >-
      Aiming at the neck leaves Bruna with skill {{ inputs.skill }}, and the guard parries at {{ inputs.defense }}. Is
      it worth letting him see the blow coming?
    expect: {best: telegraphic, p_plain: 0.1690, p_best: 0.2894}

rulings:
  - id: fumbles
    question: Does the {{ to_hit|signed }} count when checking for a critical failure?
    ruling: Yes. Use skill with the bonus.
    why: Only critical hits are excluded from it.
    other: Critical failures also use skill without the Telegraphic bonus.
    switch: telegraphic_fumbles_without_bonus
    also_on: [success-roll]
  - id: after_evaluate
    question: What does a Telegraphic Attack get after Evaluate?
    ruling: The {{ to_hit|signed }} alone. Critical hits go by skill without either bonus.
    why: The two do not stack.
    also_on: [evaluate]

related: [success-roll, deceptive-attack, all-out-attack, committed-attack]
