title: Shock
names: [Shock, shock]
section: defenses
pages: [B419]
aliases: [wound penalty, pain, just got hit, injury penalty, hurt last turn]
summary: An injury lowers your DX and IQ for your next turn.

numbers:
  per_hp: -1
  worst: -4
  worst_doubled: -8

glance:
  DX and IQ: "{{ per_hp|signed }} per HP lost, to {{ worst|signed }}; next turn only"

related: [telegraphic-attack]
