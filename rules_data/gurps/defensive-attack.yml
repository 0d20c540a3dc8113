title: Defensive Attack
section: maneuvers
optional: true
pages: [MA100]
aliases: [cautious attack, guarded attack, probing jab, fight defensively, attack and defend better,
  less damage for +1 defense, poke and stay safe, weak safe attack]
summary: Trade damage for a better Parry or Block.

lead:
  calculator: attack
  inputs: {maneuver: defensive}

numbers:
  damage: -2
  damage_per_die: -1
  own_defense: 1

glance:
  Damage: "{{ damage|signed }}, or {{ damage_per_die|signed }} a die if worse"
  Your defense: "{{ own_defense|signed }} to one Parry, or to Block"

combines:
  move-and-attack:
    verdict: barred
    note: Defensive Attack and Move and Attack are both maneuvers. Choose one for the turn.
  combinations:
    verdict: allowed
    note: The modifiers of a Defensive Attack reach every part of a Combination.
    one_source: true

rulings:
  - id: which_parry
    question: In a fight run here, which Parry gets a Defensive Attack's bonus?
    ruling: The first weapon or hand that parries, which keeps it until your next turn.
    why: The bonus is for one Parry, and this saves naming it in advance.

related: [committed-attack, all-out-defense]
