title: Extra Parries
names: [Extra Parries, extra parries]
section: defenses
pages: [B376]
aliases: [multiple parries, second parry, parry twice, parry again, fencing parry penalty, parries per turn,
  how many parries, repeated parry, cumulative parry, third parry, -4 parry, second parry with a rapier,
  parry penalty same hand, parry several attackers, successive parries, parry more than once, weapon master parries,
  parry three times, parry two attacks, parry both attacks]
summary: Each parry after your first in a turn is harder than the last.

lead:
  calculator: defense
  inputs: {parry: 14, parries_made: 1}

numbers:
  penalty: -4
  fencing_divisor: 2

glance:
  Each, cumulative: >-
    {{ penalty|signed }}; fencing {{ (penalty // fencing_divisor)|signed }}; a master
    {{ (penalty // rules.trained_by_a_master.penalty_divisor)|signed }}; both
    {{ (penalty // fencing_divisor // rules.trained_by_a_master.penalty_divisor)|signed }}

rulings:
  - id: by_limb
    question: Are the parries of each hand counted apart?
    ruling: Yes. Each weapon has its own count, and so has each bare hand.
    why: Riposte and Committed Attack both treat the Parry of one hand as apart from the other's.

related: [parry, trained-by-a-master, multiple-blocks]
