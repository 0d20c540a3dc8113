title: High and Low Pain Threshold
names: [High Pain Threshold, Low Pain Threshold]
section: skills
pages: [B59, B142]
aliases: [hpt, lpt, ignore pain, ignore shock, no shock, feel no pain, double shock]
summary: One trait spares you shock and keeps you on your feet; the other makes both worse.

numbers:
  high_knockdown: 3
  low_knockdown: -4
  low_shock_multiplier: 2

glance:
  High: No shock; {{ high_knockdown|signed }} to knockdown rolls
  Low: >-
    Shock ×{{ low_shock_multiplier }}, to {{ rules.shock.worst_doubled|signed }}; {{ low_knockdown|signed }} to
    knockdown rolls

related: [shock, toughness]
