title: Critical Miss Table
section: rolls
pages: [B556]
aliases: [fumble table, critical miss result, weapon fumble, crit fail table, dropped my weapon, hit my own leg,
  off balance, crit miss with a weapon, crit fail with a weapon, fumble result, fumbled attack,
  weapon breaks on a fumble]
summary: After a critical miss with a weapon, roll {{ rules.critical_results.table_dice }} to see what goes wrong.

numbers:
  up_to:
    breaks: 4
    hits_self: 5
    hits_self_lightly: 6
    off_balance: 7
    unready: 8
    drops: 11
    unready_again: 12
    off_balance_again: 13
    flies: 14
    strains_arm: 15
    falls: 16
    breaks_again: 18
  off_balance_defense: -2
  light_hit_divisor: 2
  flies_dice: 1d
  useless_minutes: 30

text: |
  | {{ rules.critical_results.table_dice }} | Result |
  |---|---|
  {% for row, most in up_to|items %}
  {% set least, result = 3 if loop.first else loop.previtem[1] + 1, row.split("_again")[0] %}
  | {{ least }}{% if most > least %}{{ "–\N{WORD JOINER}" }}{{ most }}{% endif %} |
  {%- if result == "breaks" %} Your weapon breaks, unless it is sturdy (see below)
  {%- elif result == "hits_self" %} You hit your own arm or leg
  {%- elif result == "hits_self_lightly" %} You hit your own arm or leg, for {{ light_hit_divisor|fraction }} damage
  {%- elif result == "off_balance" %} Off balance: until your next turn you take no action, and defend at
  {{- " " }}{{ off_balance_defense|signed }}
  {%- elif result == "unready" %} The weapon needs one more Ready
  {%- elif result == "drops" %} You drop the weapon. A cheap one breaks
  {%- elif result == "flies" %} A swung weapon flies {{ flies_dice }} yards. You drop any other
  {%- elif result == "strains_arm" %} Your weapon arm is useless for {{ useless_minutes }} minutes
  {%- elif result == "falls" %} You fall
  {%- endif %} |
  {% endfor %}

  - **A sturdy weapon** is a fine, a magic or a solid crushing one. Roll again: it breaks only if that roll says so too,
    and otherwise you drop it.
  - **If you would hit yourself** with an impaling or piercing attack, roll once more, and keep the second result.

rulings:
  - id: which_limb
    question: When you hit yourself, is it the arm or the leg?
    ruling: The GM picks.
    why: The result allows either, and we found no source for how to choose.

related: [critical-results, unarmed-critical-miss-table, ready]
