title: Stop Hit
section: melee-options
pages: [MA108]
aliases: [strike as he attacks, simultaneous attack, intercepting blow, time hit, hit him as he swings,
  attack into his attack, strike first when he attacks, preemptive strike]
summary: Take a Wait, and strike at the same moment as the foe who attacks you.

numbers:
  defense: -1
  parry_with_same_weapon: -3

glance:
  The worse roll: Defends at {{ defense|signed }}, or {{ parry_with_same_weapon|signed }} to parry with the weapon used

steps:
  - "**Both of you roll to hit.**"
  - >-
    **Whoever missed, or hit by less,** defends at {{ defense|signed }}. On a tie you both do. The penalty is
    {{ parry_with_same_weapon|signed }} instead for a Parry with the weapon that has just attacked.

examples:
  - title: Rapier against cudgel
    calculator: fight
    inputs:
      steps:
        - "Blue: fencer"
        - "Red: thug"
        - {do: act, maneuver: wait}
        - next
        - {do: decide, "on": wait, effect: stop_hit}
        - next
        - 9
        - 10
        - 8
    story: >-
      The thug hits by 2, and the waiting fencer by 6. The fencer defends as usual, and succeeds. The thug had the worse
      roll, so his retreating Dodge takes the penalty.
    expect: {waiting_for: 2, next_target: 10}

related: [wait, riposte]
