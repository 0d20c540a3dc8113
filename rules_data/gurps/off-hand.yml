title: Off Hand
names: [off hand]
section: weapons-and-armor
pages: [B14, B39]
aliases: [offhand, off hand penalty, left hand, left hand penalty, wrong hand, weak hand, ambidexterity, ambidextrous,
  handedness, other hand, non dominant hand, weapon in my left hand, parry with my left hand]
summary: You are clumsier with your other hand.

numbers:
  parry: -2

glance:
  Penalty: Skill {{ rules.dual_weapon_attack.off_hand|signed }}, and so Parry {{ parry|signed }}
  None: For a shield, or with Ambidexterity

related: [dual-weapon-attack, crippling]
