title: Dodge and Drop
section: defense-options
pages: [B377]
aliases: [hit the deck, dive for cover, drop prone, hit the dirt, duck and cover, go prone under fire,
  dive to the ground when shot at, take cover, get down]
summary: Throw yourself flat to get out of the way of a ranged attack.

numbers:
  bonus: 3

glance:
  Against a ranged attack: Dodge {{ bonus|signed }}; you end prone

examples:
  - title: Under the arrow
    calculator: attack
    inputs: {fighter: archer, foe: thug, range: 10}
    story: The thug (Dodge 8) throws himself flat.
    expect: {foe_defense: 11}

related: [dodge, retreat, ranged-defenses, posture]
