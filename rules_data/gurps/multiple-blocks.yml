title: Multiple Blocks
section: defense-options
optional: true
one_source: true
pages: [MA123]
aliases: [block twice, second block, extra blocks, block again]
summary: Block more than once in a turn, at a growing penalty.

lead:
  calculator: defense
  inputs: {block: 15, blocks_made: 1, dodge: 8, parry: 9}

numbers:
  penalty: -5
  weapon_master_divisor: 2

glance:
  Each extra Block: >-
    {{ penalty|signed }}, cumulative; Weapon Master {{ (penalty // weapon_master_divisor)|signed }},
    {{ (2 * penalty // weapon_master_divisor)|signed }}, {{ (3 * penalty // weapon_master_divisor)|signed }}

related: [extra-parries]
