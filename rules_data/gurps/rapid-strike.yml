title: Rapid Strike
section: melee-options
optional: true
pages: [B370]
aliases: [rs, attack twice, two attacks in one turn, quick strikes, hit twice, two attacks at -6, two quick blows,
  attack two enemies, double tap, double strike, split my attack]
summary: Make two attacks in place of one, each at {{ penalty|signed }}.

lead:
  calculator: attack
  inputs: {skill: 18, rapid_strike: true}

numbers:
  penalty: -6

glance:
  Two attacks: >-
    {{ penalty|signed }} each; {{ (penalty // rules.trained_by_a_master.penalty_divisor)|signed }} with Trained by a
    Master or Weapon Master

related: [combinations, dual-weapon-attack, all-out-attack]
