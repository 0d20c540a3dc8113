title: Critical Head Blow Table
section: rolls
pages: [B556]
aliases: [head blow table, critical head blow, crit to the head, crit to the skull, deafened, scarred, headshot crit,
  head crit, crit to the face, crit to the eye]
summary: After a critical hit to the skull, face or eye, roll {{ rules.critical_results.table_dice }} here.

numbers:
  up_to:
    maximum_no_dr: 3
    half_dr_major_wound: 5
    eye: 7
    do_nothing: 8
    deafens_or_scars: 13
    drops_weapon: 14
    maximum: 15
    double: 16
    half_dr: 17
    triple: 18

text: |
  | {{ rules.critical_results.table_dice }} | Result |
  |---|---|
  {% set normal_from, normal_to = rules.critical_results.normal_damage_from, rules.critical_results.normal_damage_up_to %}
  {% for row, most in up_to|items %}
  {% set least, result = 3 if loop.first else loop.previtem[1] + 1, row.split("_again")[0] %}
  {% if least <= normal_to < most %}
  | {{ normal_from }}{{ "–\N{WORD JOINER}" }}{{ normal_to }} | Normal damage |
  {% set least = normal_to + 1 %}
  {% elif most >= normal_from and least <= normal_to %}
  {% set most = normal_from - 1 %}
  {% endif %}
  {% if least <= most %}
  | {{ least }}{% if most > least %}{{ "–\N{WORD JOINER}" }}{{ most }}{% endif %} |
  {%- if result == "maximum_no_dr" %} The most damage that the dice can give, and DR does not count
  {%- elif result == "half_dr_major_wound" %} The victim has {{ rules.critical_hit_table.dr_divisor|fraction }} DR,
  {{- " " }}rounded up. Any damage that gets past is a major wound
  {%- elif result == "eye" %} The blow lands in an eye. If it cannot, use the row above
  {%- elif result == "do_nothing" %} The victim's next turn must be Do Nothing
  {%- elif result == "deafens_or_scars" %} If it gets past DR, a crushing blow deafens, and any other leaves a scar
  {%- elif result == "drops_weapon" %} The victim drops one weapon
  {%- elif result == "maximum" %} The most damage that the dice can give
  {%- elif result == "double" %} Basic damage ×{{ rules.critical_hit_table.double }}
  {%- elif result == "half_dr" %} The victim has {{ rules.critical_hit_table.dr_divisor|fraction }} DR, rounded up
  {%- elif result == "triple" %} Basic damage ×{{ rules.critical_hit_table.triple }}
  {%- endif %} |
  {% endif %}
  {% endfor %}

  Apply any armor divisor before you cut DR for this table.

related: [critical-results, critical-hit-table]
