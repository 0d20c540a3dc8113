title: Unkillable
section: bodies
pages: [B95]
aliases: [immortal, comes back to life, no death rolls, lich, "-10 x hp", cannot be killed at all, cant be killed,
  will not die]
summary: You make no death rolls, and last until −{{ out_at_multiple }}×HP.

numbers:
  out_at_multiple: 10

glance:
  At −{{ out_at_multiple }}×HP: Level 1 dies. Levels 2 and 3 are out of the fight, and come back later

related: [losing-hp, supernatural-durability, regeneration]
