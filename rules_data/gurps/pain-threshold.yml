title: High and Low Pain Threshold
names: [High Pain Threshold, Low Pain Threshold, pain threshold]
section: skills
pages: [B59, B142]
aliases: [hpt, lpt, ignore pain, ignore shock, no shock, feel no pain, double shock, high pain, low pain,
  pain tolerance, pain resistance, hpt knockdown, immune to shock]
summary: One trait spares you shock and keeps you on your feet; the other makes both worse.

lead:
  calculator: injury
  inputs: {high_pain_threshold: true}

numbers:
  high_knockdown: 3
  low_knockdown: -4
  low_shock_multiplier: 2

glance:
  High: >-
    No shock; {{ high_knockdown|signed }} to knockdown rolls.
    {% if readings.high_pain_skips_lesser_knockdown %}Rolls only after a major wound{% else %}Still rolls for the head or vitals{% endif %}
  Low: >-
    Shock ×{{ low_shock_multiplier }}, to {{ rules.shock.worst_doubled|signed }}; {{ low_knockdown|signed }} to
    knockdown rolls

rulings:
  - id: lesser_hit
    question: With High Pain Threshold, does a lesser hit to the head or vitals call for a knockdown roll?
    ruling: Yes, at {{ high_knockdown|signed }}.
    why: The injury is enough for shock, though none is felt.
    other: With High Pain Threshold, only a major wound calls for a knockdown roll.
    switch: high_pain_skips_lesser_knockdown
    also_on: [knockdown]

related: [shock, knockdown, toughness]
