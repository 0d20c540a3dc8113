title: Shock
names: [Shock, shock]
section: injury
pages: [B419]
aliases: [wound penalty, pain, just got hit, injury penalty, hurt last turn, shock penalty, max shock,
  penalty after taking damage, pain penalty, flinch, hit penalty next turn, dx penalty from wounds, shock stacking,
  shock duration, shock and defenses, shock for high hp]
summary: An injury lowers your DX and IQ for your next turn.

lead:
  calculator: injury
  inputs: {damage: 3, type: crushing, dr: 0}

numbers:
  per_hp: -1
  worst: -4
  worst_doubled: -8
  scaled_from_hp: 20
  hp_divisor: 10

glance:
  DX and IQ: "{{ per_hp|signed }} per HP lost, to {{ worst|signed }}; next turn only. Never on defenses"
  "{{ scaled_from_hp }} HP or more": "{{ per_hp|signed }} per full HP/{{ hp_divisor }} lost"

text: |
  Shock from several hits adds up, but still stops at {{ worst|signed }}. Your Dodge, Parry and Block do not suffer.

  If you have {{ scaled_from_hp }} HP or more, divide your full HP by {{ hp_divisor }} and round down. It takes that
  much injury to cause each {{ per_hp|signed }}.

rulings:
  - id: several_hits
    question: At {{ scaled_from_hp }} HP or more, how does shock from several hits add up?
    ruling: Work out each hit's shock by itself, and then add.
    why: One hit gives one figure.
  - id: doubled
    question: How is double shock worked out?
    ruling: Find it as usual, to {{ worst|signed }}, and then double it. It never passes {{ worst_doubled|signed }}.
    why: Low Pain Threshold and the groin both name that cap.
    also_on: [pain-threshold]

related: [pain-threshold, knockdown, telegraphic-attack]
