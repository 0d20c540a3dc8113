title: Sacrificial Dodge
section: defense-options
one_source: true
pages: [B375]
aliases: [take a hit for a friend, take the bullet, protect an ally, jump in front, bodyguard, dodge for someone else,
  throw myself in front, shield an ally, intercept an attack on a friend]
summary: Dodge into the path of an attack on a friend who is within a step of you.

glance:
  Roll Dodge, no retreat: Succeed, and you are hit. Fail, and your friend defends

examples:
  - title: The wrestler steps in
    calculator: fight
    inputs:
      steps:
        - "Blue: fencer"
        - "Red: thug"
        - "Red: wrestler"
        - {do: act, move: Rapier (Thrust), foe: 2}
        - 10
        - {do: defend, friend: 3}
        - 8
        - 4
    story: The fencer's thrust is about to hit the thug. The wrestler makes his own Dodge roll, and takes the wound.
    expect: {hp: [10, 12, 8]}

related: [dodge]
