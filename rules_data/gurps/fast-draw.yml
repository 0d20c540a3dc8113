title: Fast-Draw
section: weapons-and-armor
pages: [B194]
aliases: [fastdraw, draw and attack, draw as a free action, instant draw, quick draw, draw for free, draw instantly,
  iaijutsu, fast draw ammo]
summary: Roll this skill as you draw a weapon. On a success, the Ready takes no time. †

numbers:
  combat_reflexes: 1

glance:
  Combat Reflexes: "{{ combat_reflexes|signed }} to the roll"

rulings:
  - id: failure
    question: What does a failed Fast-Draw do?
    ruling: You draw the weapon with an ordinary Ready, which takes your turn.
    why: The roll was only for speed.

related: [ready, combat-reflexes]
