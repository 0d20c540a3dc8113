title: Extra Attack
section: skills
pages: [B53-54]
aliases: [extra attack advantage, second attack advantage, additional attack, attacks per turn, two actions]
summary: This advantage gives you one more attack each turn.

numbers:
  points: 25
  most_human_levels: 1

glance:
  One more attack: "{{ points }} points"

limits:
  - A normal human may have {{ most_human_levels|counted("level") }}. †
  - An attack with the off hand is still at {{ rules.dual_weapon_attack.off_hand|signed }}. †
  - All-Out Attack (Double) adds one attack to your total. It does not double it. †
  - You may turn just one of your attacks into a Rapid Strike. †

related: [rapid-strike, dual-weapon-attack]
