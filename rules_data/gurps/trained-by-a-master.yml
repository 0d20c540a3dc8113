title: Trained by a Master and Weapon Master
names: [Trained by a Master, Weapon Master]
section: skills
pages: [B93, B99]
aliases: [tbam, tbm, wm, master, cinematic martial artist, halve penalties, master rapid strike, cinematic]
summary: Either advantage makes a Rapid Strike and extra parries easier.

lead:
  calculator: attack
  inputs: {skill: 18, rapid_strike: true, master: true}

numbers:
  penalty_divisor: 2

glance:
  "{{ penalty_divisor|fraction|capitalize }} penalty": >-
    Rapid Strike, Combinations{% if readings.masters_keep_each_hand_penalty %} (not two-handed){% endif %}, extra parries
  Weapon Master: Only with the weapons that it covers

related: [rapid-strike, combinations, extra-parries, multiple-blocks, quick-shooting-bows]
