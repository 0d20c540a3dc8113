title: Striking at Shields
section: melee-options
optional: true
one_source: true
pages: [MA112-113]
aliases: [attack the shield, break a shield, hit his shield, sunder shield, destroy a shield, shield hp,
  shield damage]
summary: Aim at the shield itself; a bigger one is easier to hit.

numbers:
  to_hit: -4

glance:
  To hit: "{{ to_hit|signed }}, plus the shield's DB"

related: [shield-db]
