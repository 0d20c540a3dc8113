title: Wait
section: maneuvers
pages: [B366]
aliases: [wait maneuver, hold action, readied action, delay my turn, interrupt, overwatch, opportunity fire,
  attack of opportunity, hold my turn, wait for him, ready an action, hit him when he comes, trigger, reaction,
  act later, hit him as he comes through the door]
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

rulings:
  - id: keeps_a_bonus
    question: Does the response get the bonus from an Aim, an Evaluate or a Feint on the turn before the Wait?
    ruling: Yes. It also suffers the shock and the conditions of the turn of the Wait.
    why: Our sources do not say. The response is that turn's attack, made later.

examples:
  - title: A thug runs onto the point
    calculator: fight
    inputs:
      steps:
        - "Blue: fencer"
        - "Red: thug"
        - {do: act, maneuver: wait}
        - next
        - {do: decide, "on": wait, effect: interrupts}
        - {do: act, move: Rapier (Thrust), foe: 2, yards: 4}
        - 10
        - 14
        - 3
    story: >-
      The fencer waits, and the thug comes 4 yards to attack. The rapier strikes first, with the bonus for those yards.
      The thug fails to dodge, and must make his own attack in shock.
    expect: {hp: [10, 6], next_target: 7}

related: [stop-hit, reach, turn-order]
