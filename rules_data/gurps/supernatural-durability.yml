title: Supernatural Durability
section: bodies
pages: [B89]
aliases: [vampire, unstoppable, only killed by its weakness, slasher villain, immune to stun, cannot be hurt,
  kill a vampire, ignores wounds, immune to shock]
summary: Wounds barely slow you, and only your one weakness can kill you.

numbers:
  dead_from_one_injury_multiple: 10

glance:
  Never: Shock, physical stun or knockout
  Only below 0 HP: Crippling, and half Move
  Killed by: Its weakness. Or one injury of {{ dead_from_one_injury_multiple }}×HP †

rulings:
  - id: reeling
    question: When is the Dodge of such a fighter halved?
    ruling: Only below 0 HP, as their Move is.
    why: The trait names only Move, but reeling halves the two together.

related: [losing-hp, unkillable, vulnerability]
