title: Flails
names: [flail]
section: weapons-and-armor
pages: [B405]
aliases: [morningstar, chain weapon, flail penalty, nunchaku, nunchucks, kusari, parry a flail, block a flail,
  ball and chain, defend against a flail]
summary: A flail is hard to parry or to block.

numbers:
  parry: -4
  block: -2
  light_parry: -2
  light_block: -1

glance:
  Flail or kusari: Parry {{ parry|signed }}, Block {{ block|signed }}
  Nunchaku: Parry {{ light_parry|signed }}, Block {{ light_block|signed }}

limits:
  - A knife or a fencing weapon cannot parry one at all.

related: [parry, block]
