title: Critical Hit Table
section: rolls
pages: [B556]
aliases: [crit table, critical hit damage, double damage crit, triple damage, maximum damage crit, funny bone,
  rolled a crit, crit hit effects, crit ignores armor, crit damage, critical hit results, what a critical hit does]
summary: After a critical hit, roll {{ rules.critical_results.table_dice }} to see what more it does.

numbers:
  up_to:
    triple: 3
    half_dr: 4
    double: 5
    maximum: 6
    major_wound: 7
    double_shock: 8
    drops_everything: 12
    major_wound_again: 14
    maximum_again: 15
    double_again: 16
    half_dr_again: 17
    triple_again: 18
  triple: 3
  double: 2
  dr_divisor: 2
  shock_multiplier: 2
  numb_seconds_from: 16
  least_numb_seconds: 2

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
  {%- if result == "triple" %} Basic damage ×{{ triple }}
  {%- elif result == "half_dr" %} The victim has {{ dr_divisor|fraction }} DR, rounded down
  {%- elif result == "double" %} Basic damage ×{{ double }}
  {%- elif result == "maximum" %} The most damage that the dice can give
  {%- elif result == "major_wound" %} A major wound, if any damage gets past DR
  {%- elif result == "double_shock" %} Shock ×{{ shock_multiplier }}, if any damage gets past DR. A limb, hand or foot is
  {{- " " }}also crippled for {{ numb_seconds_from }} − HT seconds, and at least {{ least_numb_seconds }}
  {%- elif result == "drops_everything" %} The victim drops all that they hold
  {%- endif %} |
  {% endif %}
  {% endfor %}

  Apply any armor divisor before you cut DR for this table. For the skull, face or eye, use the
  [[critical-head-blow-table]] instead.

related: [critical-results, critical-head-blow-table, critical-miss-table]
