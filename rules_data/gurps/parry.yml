title: Parry
section: defenses
pages: [B376]
aliases: [parry score, parry formula, calculate parry, deflect, weapon defense, active defense]
summary: Turn an attack aside with a weapon or a hand.

numbers:
  base: 3
  skill_divisor: 2

glance:
  Score: "{{ base }} + {{ skill_divisor|fraction }} skill, rounded down; then the weapon's modifier"

related: [extra-parries, enhanced-parry, retreat, riposte, parrying-heavy-weapons]
