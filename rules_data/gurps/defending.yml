title: Active Defenses
names: []
section: defenses
source_note: A summary. Each rule that it links to gives its own pages.
aliases: [active defense, defense roll, defend, best defense, dodge or parry, avoid a hit, block or dodge,
  parry or block, defense modifiers, defense penalties, defense bonuses, list of defenses]
summary: Against a hit, roll your Dodge, Parry or Block.

steps:
  - "**Pick one** of Dodge, Parry and Block. You get none against a critical hit, or after an All-Out Attack."
  - >-
    **Add your own modifiers:** a retreat, your last maneuver, posture, [[knockdown#stun|stun]] and extra parries.
    Shock does not count.
  - "**Add the attacker's:** a Feint, a Deceptive Attack or Telegraphic Attack, or a [[facing|blow from the side]]."
  - "**Roll {{ rules.success_roll.dice_rolled }}** at or under the total. You may roll however low it is."

related: [all-out-defense, defense-while-grappling, riposte, shield-db]
