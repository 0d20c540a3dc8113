title: Committed Attack
section: maneuvers
optional: true
pages: [MA99]
aliases: [commit, committed determined, committed strong, aggressive attack, half all out, extra step,
  between attack and all out, ca, ca determined, ca strong, committed, lunge, +2 to hit]
summary: Attack harder or more surely, and keep only weakened defenses.

lead:
  calculator: attack
  inputs: {maneuver: committed_determined, skill: 12}

numbers:
  determined_to_hit: 2
  strong_damage: 1
  own_defense: -2

glance:
  Choose: "{{ determined_to_hit|signed }} to hit, or {{ strong_damage|signed }} damage"
  Your defenses: "{{ own_defense|signed }}, no retreat"
  Lost: Parry with the attacking hand; Block after a shield attack; Dodge after a kick

combines:
  defensive-attack:
    verdict: barred
    note: Committed Attack and Defensive Attack are both maneuvers. Choose one for the turn.
  move-and-attack:
    verdict: barred
    note: Committed Attack and Move and Attack are both maneuvers. Choose one for the turn.
  combinations:
    verdict: allowed
    note: The modifiers of a Committed Attack reach every part of a Combination.
    one_source: true
  retreat:
    verdict: barred
    note: You cannot Retreat after a Committed Attack.

related: [all-out-attack, defensive-attack, grappling-after-all-out-attack]
