title: Unarmed Critical Miss Table
section: rolls
pages: [B557]
aliases: [unarmed fumble, fumbled punch, fumbled kick, pulled muscle, bare-handed crit fail, crit fail punch,
  crit fail kick, fumbled grapple, karate crit miss, crit miss unarmed, brawling fumble]
summary: After a critical miss with no weapon, roll {{ rules.critical_results.table_dice }} to see what goes wrong.

numbers:
  up_to:
    knocked_out: 3
    strains_limb: 4
    hits_something_hard: 5
    hits_something_lightly: 6
    stumbles_past: 7
    falls: 8
    off_balance: 11
    trips: 12
    drops_guard: 13
    stumbles_past_again: 14
    tears_muscle: 15
    hits_something_hard_again: 16
    strains_limb_again: 17
    knocked_out_again: 18
  strain_injury: 1
  broken_claw_damage: -1
  trip_after_kick: -4
  dropped_guard_defense: -2
  dropped_guard_multiplier: 2
  torn_dice: 1d-3
  torn_for_a_turn: -1
  torn_limb: -3
  torn_limb_high_pain: -1
  pain: -2
  pain_minutes_from: 20
  least_pain_minutes: 1
  cannot_fall_dice: 1d-3

text: |
  | {{ rules.critical_results.table_dice }} | Result |
  |---|---|
  {% for row, most in up_to|items %}
  {% set least, result = 3 if loop.first else loop.previtem[1] + 1, row.split("_again")[0] %}
  | {{ least }}{% if most > least %}{{ "–\N{WORD JOINER}" }}{{ most }}{% endif %} |
  {%- if result == "knocked_out" %} You knock yourself out
  {%- elif result == "strains_limb" %} A strain: {{ strain_injury }} injury, and the limb is useless for
  {{- " " }}{{ rules.critical_miss_table.useless_minutes }} minutes
  {%- elif result == "hits_something_hard" %} The limb takes your own thrust, as crushing. If the foe has an impaling
  {{- " " }}weapon ready, it takes that weapon's damage at your ST instead
  {%- elif result == "hits_something_lightly" %} As the row above, for
  {{- " " }}{{ rules.critical_miss_table.light_hit_divisor|fraction }} damage. Claws or teeth break instead, and then do
  {{- " " }}{{ broken_claw_damage|signed }} damage
  {%- elif result == "stumbles_past" %} You stumble past, and have your back to the foe. On a Parry, you fall
  {%- elif result == "falls" %} You fall
  {%- elif result == "off_balance" %} Off balance: until your next turn you take no action, and defend at
  {{- " " }}{{ rules.critical_miss_table.off_balance_defense|signed }}
  {%- elif result == "trips" %} Roll DX or fall. After a kick, the roll is at {{ trip_after_kick|signed }}
  {%- elif result == "drops_guard" %} For a turn you defend at {{ dropped_guard_defense|signed }}, and an Evaluate or Feint
  {{- " " }}against you counts ×{{ dropped_guard_multiplier }}
  {%- elif result == "tears_muscle" %} A torn muscle: {{ torn_dice }} injury to the limb, and
  {{- " " }}{{ torn_for_a_turn|signed }} to attack and defend for a turn. Until it heals the limb is at
  {{- " " }}{{ torn_limb|signed }}, or {{ torn_limb_high_pain|signed }} with High Pain Threshold
  {%- endif %} |
  {% endfor %}

  - **On a bite or a head butt,** a strain is moderate pain instead: {{ pain|signed }} for {{ pain_minutes_from }} − HT
    minutes, and at least {{ least_pain_minutes }}. A torn muscle is in the neck.
  - **A fighter who cannot fall** takes {{ cannot_fall_dice }} injury in place of a fall. †

rulings:
  - id: back_turned
    question: After you stumble past, how long is your back to the foe?
    ruling: Until your next turn.
    why: That is your first chance to turn round, and a fight run here has no map to track facing.

related: [critical-results, critical-miss-table, unarmed-strikes]
