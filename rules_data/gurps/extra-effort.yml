title: Extra Effort
names: [Extra Effort, extra effort]
section: melee-options
pages: [B357, MA131]
aliases: [spend fp, extra effort in combat, push myself, burn fp, fp for a bonus, spend fatigue, 1 fp for +2,
  fatigue for more damage]
summary: Spend {{ fp }} FP to defend better, strike faster or hit harder.

numbers:
  fp: 1
  options_of_a_kind: 1
  critical_failure_injury: 1
  feverish_defense: 2
  flurry_divisor: 2
  mighty_damage: 2
  mighty_damage_per_die: 1

glance:
  Cost: "{{ fp }} FP for each defense or blow"
  Feverish Defense: "{{ feverish_defense|signed }} to one defense"
  Flurry of Blows: "{{ flurry_divisor|fraction|capitalize }} the Rapid Strike penalty"
  Mighty Blows: "{{ mighty_damage|signed }} damage, or {{ mighty_damage_per_die|signed }} a die if more"

limits:
  - >-
    In a turn you may use {{ options_of_a_kind|word }} offensive option and {{ options_of_a_kind|word }} defensive. †
  - A critical failure on the roll also does {{ critical_failure_injury }} HP of injury to the limb that you used.

parts:
  - title: Feverish Defense
    aliases: [desperate defense, fp to defend]
    summary: Pay {{ fp }} FP for {{ feverish_defense|signed }} to one defense roll.
    text: You cannot after an All-Out Attack. Nor can you after a Committed Attack. †
  - title: Flurry of Blows
    aliases: [fp for rapid strike, flurry]
    summary: On an Attack, pay {{ fp }} FP a blow to take only {{ flurry_divisor|fraction }} the Rapid Strike penalty.
  - title: Mighty Blows
    aliases: [fp for damage]
    summary: >-
      On an Attack in melee, pay {{ fp }} FP a blow for {{ mighty_damage|signed }} damage, or
      {{ mighty_damage_per_die|signed }} a die if that is more.

examples:
  - title: A mighty blow
    calculator: attack
    inputs: {skill: 14, damage: 1d+2, type: cutting, hp: 10, ht: 10, effort: true}
    story: A swordsman spends 1 FP on a cut that would do {{ inputs.damage }}.
    expect: {damage: 1d+4}

related: [fatigue, rapid-strike]
