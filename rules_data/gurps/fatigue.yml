title: Fatigue
section: injury
pages: [B426]
aliases: [fp, fatigue points, tired, low fp, 0 fp, zero fp, out of fp, one third fp, stamina, winded, out of breath,
  very tired, fp cost of a fight, recover fp, exhaustion, fp below a third, no fp left, worn out, fatigued, exhausted,
  fatigue penalties, half move from fatigue]
summary: As your FP run low you weaken, and at 0 you need a Will roll to keep going.

numbers:
  tired_divisor: 3
  halving_divisor: 2

glance:
  Under FP/{{ tired_divisor }}: "{{ halving_divisor|fraction|capitalize }} Move, Dodge and ST, rounded up; damage is unchanged"
  0 FP or less: Will before any maneuver but Do Nothing, or collapse
  −1×FP: Unconscious

text: |
  If you are reeling as well, both cuts apply. FP that you lose [[losing-hp#fatigue-below-zero|below zero]] also cost HP.

  For what a fight costs in FP, and how you get them back, see the book.

related: [losing-hp, damage-types]
