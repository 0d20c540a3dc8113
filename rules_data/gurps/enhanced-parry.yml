title: Enhanced Parry
section: skills
pages: [B51]
aliases: [ep, enhanced defenses, improved parry, parry advantage]
summary: This advantage raises your Parry.

numbers:
  bonus_per_level: 1

glance:
  Parry: "{{ bonus_per_level|signed }} a level: one skill, bare hands, or all parries"

related: [riposte]
