title: Dual-Weapon Attack
section: melee-options
optional: true
pages: [B417]
aliases: [dwa, dual wield, two weapon fighting, two swords, attack with both hands, duel wield,
  two knives, both daggers, akimbo, weapon in each hand, twf, sword and dagger,
  rapier and main gauche, two fisted, off-hand weapon, florentine]
summary: Attack once with each hand.

numbers:
  penalty: -4
  off_hand: -4
  single_foe_defense: -1

play: {shape: built_in, default_from: {melee: dual-weapon-attack.penalty}}

glance:
  To hit: "{{ penalty|signed }} each; off hand {{ off_hand|signed }} more"
  A single target: Defends at {{ single_foe_defense|signed }}

text: >-
  A Hard † technique of the same name buys off the first penalty for one melee skill, but not the off hand's (MA83). †
  A fight run here offers it with a weapon or a shield in each hand.

examples:
  - title: A rapier in each hand
    calculator: fight
    inputs:
      steps:
        - "Blue: fencer"
        - "Red: thug"
        - {do: give, who: 1, weapon: rapier}
        - {do: amend, who: 1, grips: [{item: Rapier, where: main}, {item: "Rapier #2", where: "off"}]}
        - {do: act, series: dual_weapon, move: Rapier (Thrust), foe: 2, second_foe: 2}
        - 15
    story: The fencer (Rapier-16) has missed with her main hand, and now thrusts with the other.
    expect: {next_target: 8}

related: [off-hand, rapid-strike, twofers]
