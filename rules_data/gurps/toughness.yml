title: Fit, Hard to Kill and Hard to Subdue
names: [Very Fit, Hard to Kill, Hard to Subdue]
section: skills
pages: [B55, B58-59]
aliases: [htk, hts, fit, very fit, tough, bonus to ht rolls, hard to knock out, fitness, bonus to death rolls]
summary: These advantages add to the HT rolls that keep you awake and alive.

lead:
  calculator: injury
  inputs: {hp_now: -6, fitness: fit, hard_to_kill: 2}

numbers:
  fit: 1
  very_fit: 2
  hard_to_kill_per_level: 1
  hard_to_subdue_per_level: 1

glance:
  Fit, Very Fit: "{{ fit|signed }}, {{ very_fit|signed }} to every HT roll, even to shake off stun"
  Hard to Kill: "{{ hard_to_kill_per_level|signed }} a level to death rolls; if you needed it, you collapse"
  Hard to Subdue: "{{ hard_to_subdue_per_level|signed }} a level to HT rolls against unconsciousness"

text: The calculators add Hard to Subdue to the roll to stay conscious, and not to a knockdown roll.

related: [pain-threshold, knockdown, losing-hp]
