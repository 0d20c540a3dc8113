title: Defending Against Ranged Attacks
section: ranged-options
pages: [B373-376]
aliases: [dodge a bullet, dodge gunfire, block arrows, parry a thrown knife, deflect missiles, being shot at,
  defend against a missile, parry a missile, block a missile, dodge a missile, shield against missiles,
  defend against a thrown weapon, dodge a burst, block a thrown weapon, parry a thrown weapon, block a thrown spear,
  parry an arrow, dodge an arrow, block a crossbow bolt, retreat from a ranged attack]
summary: You can dodge any shot, but can block or parry only the slower ones.

numbers:
  parry_thrown: -1
  parry_small_thrown: -2
  small_up_to_pounds: 1
  hits_dodged: 1

glance:
  Dodge: Avoids {{ hits_dodged|counted("hit") }}, plus your margin. The only defense against bullets †
  Block: Thrown weapons and arrows
  Parry: >-
    Thrown weapons, at {{ parry_thrown|signed }}; {{ parry_small_thrown|signed }} if {{ small_up_to_pounds }} lb or less †

related: [dodge-and-drop, dodge, block, parry]
