title: Wait
section: maneuvers
pages: [B366]
aliases: [wait maneuver, hold action, readied action, delay my turn, interrupt, overwatch, opportunity fire,
  attack of opportunity, hold my turn, wait for him, ready an action, hit him when he comes, trigger, reaction,
  act later]
summary: Say what you are waiting for and what you will do. If it happens, you interrupt and do that.

numbers:
  stop_thrust_damage: 1
  stop_thrust_yards_divisor: 2

glance:
  Declare: A trigger and a response, which interrupts

parts:
  - title: Stop Thrust
    names: [stop thrust]
    aliases: [brace a spear, receive a charge, set a spear against a charge]
    summary: Wait with your point toward a foe, and let them run onto it.
    glance:
      Longer reach goes first: >-
        {{ stop_thrust_damage|signed }} damage for each full {{ stop_thrust_yards_divisor }} yards that the foe came

related: [stop-hit, reach, turn-order]
