title: Retreat
names: [Retreat, retreat]
section: defense-options
pages: [B377]
aliases: [step back, give ground, retreating dodge, retreating parry, fencing retreat, back off]
summary: Once a turn, give ground for a bonus to your defense.

numbers:
  dodge: 3
  parry_or_block: 1
  mobile_parry: 3

glance:
  Once a turn: Dodge {{ dodge|signed }}; Parry or Block {{ parry_or_block|signed }}
  Boxing, Judo, Karate, fencing: Parry {{ mobile_parry|signed }}
  Not while: Stunned or grappled; kneeling or sitting †

text: The bonus lasts until your next turn, against that one foe.

limits:
  - You cannot retreat while stunned or grappled.
  - Nor can you while kneeling or sitting, though you can while lying down. †

related: [dive-sideslip-slip, defense-while-grappling]
