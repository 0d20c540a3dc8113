title: Long Weapons in Close Combat
section: close-combat-options
optional: true
one_source: true
pages: [MA117]
aliases: [sword in close combat, reach c, same hex, too close to swing, spear up close, reach penalty]
summary: The longer your weapon, the worse it serves in close combat.

numbers:
  skill_per_yard: -4
  parry_per_yard: -2
  swing_damage_per_yard: -1

glance:
  Each yard of longest reach: >-
    Skill {{ skill_per_yard|signed }}, Parry {{ parry_per_yard|signed }}, swing damage
    {{ swing_damage_per_yard|signed }}

related: [pummeling]
