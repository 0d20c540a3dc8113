title: Evaluate
section: maneuvers
pages: [B364]
aliases: [size up, study opponent, melee aim, evaluating, study him, observe, watch for an opening, +1 a turn, assess,
  circle him, take my time, read my opponent]
summary: Spend turns studying one foe to earn a bonus against them.

lead:
  calculator: critical-hits
  inputs: {skill: 12, evaluate: 2}

numbers:
  bonus_per_turn: 1
  most_bonus: 3

glance:
  Bonus: "{{ bonus_per_turn|signed }} a turn, up to {{ most_bonus|signed }}, against one foe"
