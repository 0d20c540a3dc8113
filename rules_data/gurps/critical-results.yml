title: Critical Hits and Misses
names: [Critical Hit Table, Critical Miss Table]
section: rolls
pages: [B381-382, B556-557]
aliases: [crit table, critical hit table, critical miss table, fumble table, head blow table, critical parry,
  botched dodge, crit effects, critical hit damage, critical miss result, dropped my weapon, critical dodge,
  unarmed fumble, crit result, double damage crit, critical head blow, weapon fumble, crit fail table, fumbled parry,
  18 on a parry, 18 on a dodge, triple damage]
summary: A critical in combat sends you to one of the book's tables, which this site does not reproduce.

lead:
  calculator: critical-hits
  inputs: {skill: 16}

numbers:
  table_dice: 3d
  normal_damage_from: 9
  normal_damage_up_to: 11

glance:
  Hit: "{{ table_dice }} on B556; {{ normal_damage_from }}–{{ normal_damage_up_to }} is normal damage"
  Fumbled defense †: "Dodge: fall. Parry: B556. Block: ready the shield again"

text: |
  | Roll | Then |
  |---|---|
  | A critical hit | Roll {{ table_dice }} on the Critical Hit Table (B556). On {{ normal_damage_from }}–{{ normal_damage_up_to }} the damage is normal |
  | The same on the skull, face or eye | Use the Critical Head Blow Table (B556). The same totals give normal damage † |
  | A critical miss | Use the Critical Miss Table or, bare-handed, the Unarmed Critical Miss Table (B556–557) |
  | A critical failure on a Parry † | Use the Critical Miss Table |
  | A critical failure on a Dodge † | You fall |
  | A critical failure on a Block † | You must ready the shield before it blocks again |
  | A critical success on a defense | See the book (B381) |

  The calculators here count every critical hit as normal damage.

related: [success-roll, damage]
