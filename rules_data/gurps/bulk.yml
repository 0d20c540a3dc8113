title: Bulk
section: ranged-options
pages: [B365, B391]
aliases: [shoot on the move, run and gun, ranged move and attack, gun in close combat, point blank, shoot in melee,
  shoot in close combat, fire while moving, bow on the move, move and shoot, move and attack with a gun]
summary: A ranged weapon's Bulk is your penalty when you use it on the move or in close combat.

numbers:
  move_and_attack: -2

glance:
  Move and Attack: The worse of {{ move_and_attack|signed }} and Bulk. No cap of {{ rules.move_and_attack.highest_skill }} †
  Close combat: Bulk, in place of the range penalty

examples:
  - title: A bow at arm's length
    calculator: attack
    inputs: {fighter: archer, foe: thug, range: 0}
    story: The archer (Bow-15) shoots in close combat, with a bow of Bulk −7.
    expect: {roll: 8}

related: [ranged-attacks, move-and-attack]
