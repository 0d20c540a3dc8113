title: Parrying Heavy Weapons
section: defenses
pages: [B376]
aliases: [weapon breakage, will my sword break, weapon weight, parry a big weapon, weapon breaks, parry a giant,
  parry a greatsword, parry with a light weapon, too heavy to parry, basic lift, knife parries a maul]
summary: A light weapon may break when it parries a much heavier one.

numbers:
  weight_multiple: 3
  break_dice: 1d
  breaks_on: 2
  strike_weight_divisor: 10
  two_handed_lift_multiple: 2

glance:
  May break: Against {{ weight_multiple|word }} times its weight or more
  Breaks on †: "{{ breaks_on }} or less on {{ break_dice }}; one more for each further multiple"
  No Parry †: Above your Basic Lift, or {{ two_handed_lift_multiple|word }} times that with a two-handed weapon

text: An unarmed strike counts as a weapon that weighs the attacker's ST/{{ strike_weight_divisor }}. †

related: [parry, twofers]
