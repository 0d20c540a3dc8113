title: Deceptive Attack
names: [Deceptive Attack, Deceptive]
section: melee-options
optional: true
pages: [B369]
aliases: [da, deception, tricky attack, lower foe's defense, trade skill for defense penalty, beat a high parry,
  -2 skill for -1 defense, reduce his defense, get past his defense, deceptive levels, minimum skill 10, high skill,
  decep, cannot get through his parry, penalty to enemy defense, he always parries, sneaky attack, deceptive cap,
  deceptive limit, lower his dodge or parry, harder to dodge or parry]
summary: Give up skill to make your attack harder to defend against.

lead:
  calculator: best-attack
  inputs: {skill: 18, defense: 12}

numbers:
  to_hit_per_level: -2
  foe_defense_per_level: -1
  lowest_skill: 10
  most_levels: 0

glance:
  Each level: "{{ to_hit_per_level|signed }} to hit, {{ foe_defense_per_level|signed }} to the foe's defense"
  Limit: >-
    Final skill {{ lowest_skill }} or more{% if most_levels %}; at most {{ most_levels|counted("level") }}{% endif %}

text: >-
  Many tables cap the levels. To do so, set this rule's `most_levels` in your house rules, where 0 means no cap.

examples:
  - title: Past a good guard
    calculator: best-attack
    inputs: {skill: 18, defense: 12}
    story: Anselm has Spear-{{ inputs.skill }}, and faces a Block of {{ inputs.defense }}. How much skill should he give up?
    expect: {best: deceptive, deceptive_levels: 3, p_best: 0.4699}

related: [feint, prediction-shots]
